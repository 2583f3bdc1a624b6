//! A BattleCON game, of any format.

use facedown_engine::battlecon::{
    self, Answer, DuelEvent, Event, Library, PublicView, SeatView, Stage,
};

use super::{PickingRound, Refusal, Report, Seat};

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
        self.follow(library, &events)
    }

    /// Of a series, the duel being fought.
    pub fn concede(&mut self, library: &Library, seat: Seat) -> Result<(), Refusal> {
        let events = self.engine.concede_duel(library, seat)?;
        let duel = self.view.duel_number;
        self.unlogged.push(Report::Conceded { duel, seat });
        self.follow(library, &events)
    }

    /// The number of the duel that can be conceded without the series.
    pub fn concedable(&self) -> Option<u8> {
        (self.view.format.is_series() && self.view.stage == Stage::Duel)
            .then_some(self.view.duel_number)
    }

    pub fn picking_round(&self) -> PickingRound {
        let log = self.view.duel.iter().flat_map(|duel| &duel.log);
        PickingRound {
            duel: self.view.duel_number,
            beats_played: self.engine.beats_played(),
            reveals: log
                .filter(|it| matches!(it, DuelEvent::Revealed { .. }))
                .count(),
        }
    }

    fn follow(&mut self, library: &Library, events: &[Event]) -> Result<(), Refusal> {
        self.unlogged.extend(Report::all_of(&self.view, events));
        self.view = self.engine.public_view(library)?;
        Ok(())
    }
}
