//! Building the views. Each is put together from what its reader may know.

use super::{Format, Game, PublicView, SeatView, Stage, TeamView, setups, state};
use crate::battlecon::{BySeat, DuelView, Library, PositionError, Seat};

impl Game {
    pub fn public_view(&self, library: &Library) -> Result<PublicView, PositionError> {
        let duel = self.shown_duel(library)?;
        let awaited = match (self.stage, &duel) {
            (Stage::Duel, Some(duel)) => duel.awaited,
            _ => BySeat::from_fn(|seat| self.owes_pick(seat)),
        };
        Ok(PublicView {
            format: self.format,
            stage: self.stage,
            key: self.key(duel.as_ref().map(|duel| duel.serial)),
            awaited,
            duel_number: self.duel_number(),
            score: self.score(),
            teams: BySeat::try_from_fn(|seat| self.team_view(library, seat))?,
            duel,
            outcome: self.outcome(),
        })
    }

    pub fn seat_view(&self, library: &Library, seat: Seat) -> Result<SeatView, PositionError> {
        let public = self.public_view(library)?;
        let side = &self.sides[seat];
        let bout = self.bouts.last().filter(|_| self.stage == Stage::Duel);
        let setups = side.setups.iter();
        let setups = setups.map(|setup| setups::view(library, self.format, setup));
        Ok(SeatView {
            seat,
            question: self.keyed_question(library, seat, public.key)?,
            public,
            facedown: bout.and_then(|bout| bout.duel.facedown(seat)).cloned(),
            drafted: self.faces(&side.drafted)?,
            order: state::fighter_names(library, &side.order)?,
            setups: setups.collect::<Result<_, _>>()?,
        })
    }

    /// The duel being fought, or the last one once the game is over.
    pub(super) fn shown_duel(&self, library: &Library) -> Result<Option<DuelView>, PositionError> {
        let is_shown = matches!(self.stage, Stage::Duel | Stage::Over);
        let bout = self.bouts.last().filter(|_| is_shown);
        bout.map(|bout| bout.duel.view(library)).transpose()
    }

    fn team_view(&self, library: &Library, seat: Seat) -> Result<TeamView, PositionError> {
        let side = &self.sides[seat];
        let fighting = side.fighting.as_ref();
        let fighting = fighting.map(|slug| state::fighter_name(library, slug));
        let bouts = self.finished_bouts();
        let spent = bouts
            .filter(|_| self.format == Format::Match)
            .filter_map(|bout| Some((bout.duel.strikers(), bout.strikers[seat].as_ref()?)))
            .map(|(strikers, slug)| state::striker_name(strikers, slug));
        Ok(TeamView {
            fighters: state::fighter_names(library, &side.team)?,
            fighting: fighting.transpose()?,
            out: state::fighter_names(library, &self.out(seat))?,
            spent: spent.collect::<Result<_, _>>()?,
        })
    }
}
