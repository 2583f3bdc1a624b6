//! Pieces on the board that are not fighters.

use super::{Act, Beat, Combatant, Flow, Moved, Path, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{MARKER, Piece, PieceId, Span};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, Seat, Space};

/// Where the owner of some pieces is. Theirs stay on the board while they are on the bench.
#[derive(Clone, Copy)]
pub(super) enum Post {
    Board,
    Bench,
}

impl<'c> Beat<'c> {
    pub(super) fn posted(&mut self, seat: Seat, post: Post) -> Option<&mut Combatant<'c>> {
        self[seat].team_mut().nth(post as usize)
    }

    /// Where my pieces of one kind are.
    pub fn pieces(&self, me: Seat, kind: PieceId) -> Spaces {
        let pieces = &self[me].fighter.pieces;
        pieces.get(kind.index()).copied().unwrap_or_default()
    }

    /// Where a piece is, of which I have only one.
    pub fn piece(&self, me: Seat, kind: PieceId) -> Option<Space> {
        self.pieces(me, kind).next()
    }

    pub fn marker(&self, me: Seat) -> Option<Space> {
        self.piece(me, MARKER)
    }

    /// How far the opponent is from my piece.
    pub fn piece_gap(&self, me: Seat, kind: PieceId) -> Option<u8> {
        Some(self.piece(me, kind)?.distance(self[me.other()].space))
    }

    pub fn marker_gap(&self, me: Seat) -> Option<u8> {
        self.piece_gap(me, MARKER)
    }

    /// The spaces strictly between the fighters.
    pub fn between(&self) -> Spaces {
        let [red, blue] = Seat::BOTH.map(|seat| self[seat].space.beyond(self.forward(seat)));
        red & blue
    }

    pub fn piece_is_between(&self, me: Seat, kind: PieceId) -> bool {
        !(self.pieces(me, kind) & self.between()).is_empty()
    }

    pub fn marker_is_between(&self, me: Seat) -> bool {
        self.piece_is_between(me, MARKER)
    }

    fn piece_sheet(&self, me: Seat, kind: PieceId) -> Option<&'c Piece> {
        self[me].fighter.sheet.0.pieces.get(kind.index())
    }

    pub fn piece_name(&self, me: Seat, kind: PieceId) -> &'c str {
        self.piece_sheet(me, kind).map_or("", |piece| &piece.name)
    }

    /// The offer of one of my pieces, with its space if it is on the board.
    pub fn piece_offer(&self, me: Seat, kind: PieceId) -> Offer {
        let slug = self.piece_sheet(me, kind).map(Piece::slug);
        let space = self
            .piece(me, kind)
            .map(|space| format!("on space {space}"));
        Offer::new(slug.unwrap_or_default(), self.piece_name(me, kind))
            .detail(space.unwrap_or_default())
    }
}

impl Play<'_, '_> {
    /// My pieces of one kind are now on just these spaces.
    pub fn set_pieces(&mut self, me: Seat, kind: PieceId, spaces: impl Into<Spaces>) {
        self.set_posted_pieces(me, Post::Board, kind, spaces.into());
    }

    pub(super) fn set_posted_pieces(
        &mut self,
        me: Seat,
        post: Post,
        kind: PieceId,
        mut spaces: Spaces,
    ) {
        let Some(owner) = self.posted(me, post) else {
            return;
        };
        let Some(piece) = owner.sheet.0.pieces.get(kind.index()) else {
            return;
        };
        if std::mem::replace(&mut owner.pieces[kind.index()], spaces) == spaces {
            return;
        }
        if piece.is_single() {
            return self.tell(|_, source| DuelEvent::MarkerMoved {
                seat: me,
                marker: piece.name.clone(),
                to: spaces.next(),
                source,
            });
        }
        let name = piece.kind();
        match spaces.is_empty() {
            true => self.note(me, format_args!("has no {name} left")),
            false => self.note(me, format_args!("has {name} on {spaces}")),
        }
    }

    pub fn add_pieces(&mut self, me: Seat, kind: PieceId, spaces: impl Into<Spaces>) {
        self.set_pieces(me, kind, self.pieces(me, kind) | spaces);
    }

    pub fn remove_pieces(&mut self, me: Seat, kind: PieceId, spaces: impl Into<Spaces>) {
        self.set_pieces(me, kind, self.pieces(me, kind) & !spaces.into());
    }

    /// Puts a single piece on one of `spaces`, if there is any and nothing forbids it.
    pub fn place_piece(&mut self, me: Seat, kind: PieceId, spaces: Spaces) -> Flow {
        if self.may(me, Act::PlacePiece) {
            let (name, at) = (self.piece_name(me, kind), self.piece(me, kind));
            if let Some(to) = self.choose_piece_space(me, me, name, at, spaces)? {
                self.set_pieces(me, kind, to);
            }
        }
        Ok(())
    }

    pub fn place_marker(&mut self, me: Seat, spaces: Spaces) -> Flow {
        self.place_piece(me, MARKER, spaces)
    }

    /// Moves a single piece either way, if it is on the board. Every space counts, occupied or not.
    pub fn move_piece(&mut self, me: Seat, kind: PieceId, steps: Span) -> Flow {
        match self.piece(me, kind) {
            Some(from) => self.place_piece(me, kind, from.within(steps)),
            None => Ok(()),
        }
    }

    pub(super) fn choose_piece_space(
        &mut self,
        chooser: Seat,
        owner: Seat,
        name: &str,
        at: Option<Space>,
        spaces: Spaces,
    ) -> Flow<Option<Space>> {
        let whose = if chooser == owner { "your" } else { "their" };
        let prompt = format_args!("Where does {whose} {name} marker go?");
        let offer = |_: &Beat, space| Offer::space(space, at);
        self.choose(chooser, DecisionKind::Space, prompt, spaces, offer)
    }

    /// Adds `count` pieces of a kind, or as many as fit, on spaces of `among` that have none.
    pub fn place_pieces(&mut self, me: Seat, kind: PieceId, count: usize, among: Spaces) -> Flow {
        let free = among & !self.pieces(me, kind);
        let spaces = self.choose_spaces(me, self.piece_name(me, kind), count, free)?;
        self.add_pieces(me, kind, spaces);
        Ok(())
    }

    /// `count` of the spaces in `among`, or all of them, for pieces called `name`. They are picked
    /// from left to right, so that there is one way to each result.
    pub(super) fn choose_spaces(
        &mut self,
        chooser: Seat,
        name: &str,
        count: usize,
        mut among: Spaces,
    ) -> Flow<Spaces> {
        let (mut chosen, count) = (Spaces::NONE, count.min(among.size()));
        for number in 1..=count {
            let options = among.take(among.size() - (count - number));
            let prompt = std::fmt::from_fn(|out| match count {
                1 => write!(out, "Where does the {name} go?"),
                _ => write!(
                    out,
                    "Where does {name} {number} of {count} go, from left to right?"
                ),
            });
            let offer = |_: &Beat, space| Offer::space(space, None);
            if let Some(space) =
                self.choose(chooser, DecisionKind::Space, prompt, options, offer)?
            {
                chosen = chosen | space;
                among = among & space.beyond(1);
            }
        }
        Ok(chosen)
    }

    /// A direct move to my piece's space, which takes mine. If I cannot go, neither moves.
    pub fn swap_with_piece(&mut self, me: Seat, kind: PieceId) -> Flow<Moved> {
        let target = self.pieces(me, kind) & self.unoccupied();
        // With a fighter on the piece there is no move to try, so none to react to.
        if target.is_empty() {
            return Ok(Moved::default());
        }
        let planned = self.plan_move(me, Path::Direct(me, target));
        if !planned.is_direct() {
            return self.make_move(&planned);
        }
        let target = self.swap_target(me, kind);
        if !target.is_empty() {
            self.set_pieces(me, kind, self[me].space);
        }
        self.leap(me, me, target)
    }

    pub fn offer_swap_with_marker(&mut self, me: Seat) -> Flow {
        let name = self.piece_name(me, MARKER);
        if !self.swap_target(me, MARKER).is_empty()
            && self.confirm(me, format_args!("Swap spaces with {name}?"))?
        {
            self.swap_with_piece(me, MARKER)?;
        }
        Ok(())
    }

    fn swap_target(&self, me: Seat, kind: PieceId) -> Spaces {
        self.pieces(me, kind) & self.open_for_leap(me)
    }
}
