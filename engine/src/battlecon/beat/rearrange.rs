//! Putting everything on the board anywhere, as a Pulse does. None of it is movement.

use super::pieces::Post;
use super::{Act, Beat, BeatStage, Flow, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::{DecisionKind, Offer, Seat};

impl Play<'_, '_> {
    pub(super) fn rearrange_for_pulse(&mut self, me: Seat) -> Flow<BeatStage> {
        self.rearrange(me)?;
        // Only a fighter with no partner left has a Special Action.
        self.rearrange_pieces(me, me.other(), Post::Bench)?;
        Ok(BeatStage::Recycle)
    }

    /// `me` puts both fighters, and then each piece that is on the board, anywhere.
    pub fn rearrange(&mut self, me: Seat) -> Flow {
        let (them, spaces) = (me.other(), Spaces::ALL);
        let (was_mine, was_theirs) = (self[me].space, self[them].space);
        let offer = |at| move |_: &Beat, space| Offer::space(space, Some(at));
        let (kind, prompt) = (DecisionKind::Space, "Where do you stand?");
        let mine = self.choose(me, kind, prompt, spaces, offer(was_mine))?;
        let mine = mine.unwrap_or(was_mine);
        let prompt = format_args!("You will stand on {mine}. Where does the opponent stand?");
        let theirs = self.choose(me, kind, prompt, spaces.without(mine), offer(was_theirs))?;
        self.place(me, mine);
        self.place(them, theirs.unwrap_or(was_theirs));
        for owner in me.first() {
            self.rearrange_pieces(me, owner, Post::Board)?;
        }
        Ok(())
    }

    /// `chooser` may put each of `owner`'s pieces that is on the board anywhere.
    fn rearrange_pieces(&mut self, chooser: Seat, owner: Seat, post: Post) -> Flow {
        let Some((sheet, pieces)) = self.posted(owner, post).map(|it| (it.sheet.0, it.pieces))
        else {
            return Ok(());
        };
        if sheet.pieces.is_empty() || !self.may(owner, Act::PlacePiece) {
            return Ok(());
        }
        let on_board: usize = pieces.iter().map(|it| it.size()).sum();
        // One tap spares a player who is content with them a question for each.
        if on_board > 1 {
            let offer = |_: &Beat, moves| match moves {
                false => Offer::new("no", "Leave them"),
                true => Offer::new("yes", "Move them"),
            };
            let prompt = format_args!("Move {}'s pieces too?", sheet.name);
            let options = [false, true].into_iter();
            if self.choose(chooser, DecisionKind::Other, prompt, options, offer)? != Some(true) {
                return Ok(());
            }
        }
        for ((kind, piece), mut from) in sheet.each_piece().zip(pieces) {
            let (name, anywhere) = (&piece.name, Spaces::ALL);
            let to = match from.size() {
                1 if piece.is_single() => Spaces::from(self.choose_piece_space(
                    chooser,
                    owner,
                    name,
                    from.next(),
                    anywhere,
                )?),
                count => self.choose_spaces(chooser, name, count, anywhere)?,
            };
            self.set_posted_pieces(owner, post, kind, to);
        }
        Ok(())
    }
}
