//! A whole game in any format: the picks around its duels, the duels, and the score.

mod ask;
mod event;
mod format;
mod pick;
mod progress;
mod question;
mod setups;
mod show;
mod state;
mod view;

use serde::{Deserialize, Serialize};

pub use event::{Entrant, Event, Outcome};
pub use format::{Format, UnknownFormat};
pub use question::{Answer, Ask, Question, Refusal, SetupPart};
use state::{Bout, Side};
pub use view::{PlayedDuel, PublicView, SeatView, SetupChoice, SetupView, Stage, TeamView};

use super::{BySeat, DuelEvent, Library, PositionError, Seat, Striker};
use crate::Chance;

/// The Strikers dealt to each player, to draft from or to keep one of.
const PACK_SIZE: usize = 5;
const DRAFT_ROUNDS: u8 = 4;
const WINS_NEEDED: u8 = 2;

/// A game between two seats. It holds every secret, so only its views may be shown.
///
/// All that chance decides is drawn when the game is made. A later draw would let one seat's secret
/// pick change what the other is dealt.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Game {
    format: Format,
    stage: Stage,
    /// How many times the stage has changed.
    step: u32,
    sides: BySeat<Side>,
    /// For each duel that may be fought, who antes first in its first beat.
    openers: Vec<Seat>,
    /// The game's own copies of the Strikers still to come, which a changed pack cannot alter.
    strikers: Vec<Striker>,
    bouts: Vec<Bout>,
}

impl Game {
    /// Fails if the library has too few fighters or Strikers for the format.
    pub fn new(
        library: &Library,
        format: Format,
        mut chance: Chance,
    ) -> Result<Self, PositionError> {
        let mut sides = BySeat::try_from_fn(|_| Side::new(library, format, &mut chance))?;
        let strikers = match format {
            Format::Classic => Vec::new(),
            Format::Duel | Format::Match => deal(library, &mut sides, &mut chance)?,
            Format::CharacterTeam | Format::VariableTeam | Format::TagTeam => {
                fighters_strikers(library)?
            }
        };
        let tosses = (0..format.most_duels()).filter_map(|_| chance.pick(&Seat::BOTH));
        Ok(Self {
            format,
            stage: Stage::Fighters,
            step: 0,
            sides,
            openers: tosses.copied().collect(),
            strikers,
            bouts: Vec::new(),
        })
    }

    /// Takes one seat's answer and returns what everyone may be told of it, which for a secret pick
    /// is nothing. A refused answer changes nothing.
    pub fn answer(
        &mut self,
        library: &Library,
        seat: Seat,
        answer: &Answer,
    ) -> Result<Vec<Event>, Refusal> {
        match (self.stage, answer) {
            (Stage::Over, _) => Err(Refusal::Over),
            (Stage::Duel, Answer::Duel(answer)) => {
                let bout = self.bouts.last_mut().ok_or(Refusal::NotAsked)?;
                let told = bout.duel.answer(library, seat, answer)?;
                Ok(self.follow_duel(library, told)?)
            }
            (Stage::Duel, _) => Err(Refusal::NotAsked),
            _ => {
                // On a copy, since the next stage can still fail for want of a card.
                let mut next = self.clone();
                next.pick(library, seat, answer)?;
                let events = next.reveal_picks(library)?;
                *self = next;
                Ok(events)
            }
        }
    }

    /// `seat` gives up the duel being fought. A series goes on, unless that decides it.
    pub fn concede_duel(&mut self, library: &Library, seat: Seat) -> Result<Vec<Event>, Refusal> {
        let mut next = self.clone();
        let bout = next.bouts.last_mut().filter(|_| self.stage == Stage::Duel);
        let verdict = bout.ok_or(Refusal::NotAsked)?.duel.concede(seat);
        let events = next.close_duel(library, verdict)?;
        *self = next;
        Ok(events)
    }

    /// To be called on a loaded game. If a corrected rule has changed the beat in progress, this
    /// rewinds it to the last step that still holds; otherwise it returns no events.
    pub fn repair(&mut self, library: &Library) -> Result<Vec<Event>, PositionError> {
        let (Stage::Duel, Some(bout)) = (self.stage, self.bouts.last_mut()) else {
            return Ok(Vec::new());
        };
        let told = bout.duel.repair(library)?;
        self.follow_duel(library, told)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// `None` until the game has been played out.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.stage == Stage::Over).then(|| Outcome::of(self.score()))
    }

    /// Every duel begun, with the beats of it that have ended.
    pub fn played_duels(&self) -> Vec<PlayedDuel<'_>> {
        let duels = self.bouts.iter().map(|Bout { duel, .. }| PlayedDuel {
            beats: duel.history(),
            strikers: duel.strikers(),
            verdict: duel.verdict(),
        });
        duels.collect()
    }

    /// The beats that have ended, in all duels together.
    pub fn beats_played(&self) -> usize {
        let beats = self.bouts.iter().map(|bout| bout.duel.history().len());
        beats.sum()
    }

    fn follow_duel(
        &mut self,
        library: &Library,
        told: Vec<DuelEvent>,
    ) -> Result<Vec<Event>, PositionError> {
        let mut events: Vec<_> = told.into_iter().map(Event::Duel).collect();
        if let Some(verdict) = self.bouts.last().and_then(|bout| bout.duel.verdict()) {
            events.extend(self.close_duel(library, verdict)?);
        }
        Ok(events)
    }
}

// The state holds both seats' secrets, so it stays out of logs.
impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut game = formatter.debug_struct("Game");
        game.field("format", &self.format);
        game.field("stage", &self.stage).finish_non_exhaustive()
    }
}

/// Gives each side a pack, and returns the Strikers in them.
fn deal(
    library: &Library,
    sides: &mut BySeat<Side>,
    chance: &mut Chance,
) -> Result<Vec<Striker>, PositionError> {
    let mut deck: Vec<_> = library.strikers().iter().collect();
    chance.shuffle(&mut deck);
    let dealt = deck.get(..2 * PACK_SIZE).ok_or_else(|| {
        PositionError::Impossible("there are too few Strikers to deal two packs".to_owned())
    })?;
    for (side, pack) in sides.0.iter_mut().zip(dealt.chunks(PACK_SIZE)) {
        side.pack = pack.iter().map(|striker| striker.slug.clone()).collect();
    }
    Ok(dealt.iter().copied().cloned().collect())
}

/// The Striker of every fighter who could join a team.
fn fighters_strikers(library: &Library) -> Result<Vec<Striker>, PositionError> {
    let fighters = library.fighters().iter();
    fighters
        .map(|fighter| state::team_striker(library, fighter.slug()))
        .collect()
}
