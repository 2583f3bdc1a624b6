//! A BattleCON game, of any format.

use facedown_engine::battlecon::{self, Answer, Library, PublicView, SeatView};

use super::{Refusal, Report, Seat};

#[derive(Clone)]
pub(crate) struct Duel {
    pub engine: battlecon::Game,
    pub view: PublicView,
    /// What has happened since the save was read.
    pub unlogged: Vec<Report>,
    /// A corrected rule has changed the beat in progress, and the save does not say so yet.
    pub rewound: bool,
}

impl Duel {
    pub fn load(library: &Library, mut engine: battlecon::Game) -> Result<Self, Refusal> {
        let repairs = engine.repair(library)?;
        let view = engine.public_view(library)?;
        Ok(Self {
            unlogged: Report::all_of(&view, &repairs),
            rewound: !repairs.is_empty(),
            engine,
            view,
        })
    }

    pub fn seat_view(&self, library: &Library, seat: Seat) -> Result<SeatView, Refusal> {
        Ok(self.engine.seat_view(library, seat)?)
    }

    /// An answer that the rules refuse changes nothing.
    pub fn answer(
        &mut self,
        library: &Library,
        seat: Seat,
        answer: &Answer,
    ) -> Result<(), Refusal> {
        let events = self.engine.answer(library, seat, answer)?;
        self.unlogged.extend(Report::all_of(&self.view, &events));
        self.view = self.engine.public_view(library)?;
        Ok(())
    }
}
