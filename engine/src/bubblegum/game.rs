//! A whole game: answers in, a view out, and undo.

use serde::{Deserialize, Serialize};

use super::cards::Effect;
use super::hidden::Hidden;
use super::referee::{self, Referee};
use super::{Answer, Deck, Ending, Event, Library, Outcome, Refusal, Stage, Table, View};
use crate::Chance;

const SAVE_VERSION: u32 = 1;
// A player can hand one card back and forth for ever. These keep the save small even so.
const MOST_UNDONE: usize = 200;
const MOST_EVENTS: usize = 4000;

/// A game of the solitaire. It can be saved after any answer.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    version: u32,
    key: u64,
    deck: Deck,
    table: Table,
    hidden: Hidden,
    log: Vec<Event>,
    /// Where the latest answer's events begin in the log.
    latest: usize,
    undo: Option<Box<Checkpoint>>,
}

/// The game as it stood when something hidden was last shown, and the answers since.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Checkpoint {
    table: Table,
    hidden: Hidden,
    events: usize,
    latest: usize,
    answers: Vec<Answer>,
}

/// A save that cannot be played on.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damaged {
    #[error("the game was saved by a newer release, in format {0}")]
    Newer(u32),
    #[error("the game's cards are not those of its deck")]
    Cards,
}

/// What becomes of a question that would only cost a tap, such as whether to play a Flash Effect
/// on a fight that is won already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IdleQuestions {
    Asked,
    Skipped,
}

impl Game {
    /// A game that opens on the choice of Knight Sabers, and is dealt once they are picked.
    pub fn new(deck: Deck, chance: Chance) -> Self {
        Self {
            version: SAVE_VERSION,
            key: 0,
            deck,
            table: Table::empty(),
            hidden: Hidden::empty(chance),
            log: Vec::new(),
            latest: 0,
            undo: None,
        }
    }

    /// A game with the default deck in which `chance` picks the Knight Sabers too.
    pub fn daily(library: &Library, mut chance: Chance) -> Result<Self, Refusal> {
        let mut sabers: Vec<_> = library.with(Effect::KnightSaber).collect();
        chance.shuffle(&mut sabers);
        let mut game = Self::new(library.default_deck().clone(), chance);
        for saber in sabers.into_iter().take(2) {
            game.answer(library, &Answer::Pick(saber))?;
        }
        Ok(game)
    }

    /// Names the open question. It changes with every answer, an undo included, and never repeats.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn turn(&self) -> u8 {
        self.table.turn
    }

    pub fn is_dealt(&self) -> bool {
        self.table.stage != Stage::Choosing
    }

    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.table.outcome.as_ref()
    }

    pub fn view<'a>(&'a self, library: &'a Library) -> View<'a> {
        let mut view = View::new(library, &self.table, &self.hidden);
        view.key = self.key;
        view.log = &self.log;
        view.latest = self.log.get(self.latest..).unwrap_or_default();
        view.offered = referee::offers(&view);
        view.offered
            .extend(self.undo.is_some().then_some(Answer::Undo));
        view
    }

    /// Takes one of the view's offers, and plays on to the next decision.
    pub fn answer(&mut self, library: &Library, answer: &Answer) -> Result<(), Refusal> {
        self.answer_all(library, std::slice::from_ref(answer), IdleQuestions::Asked)
    }

    /// The same for several in a row, all of whose events are then the view's `latest`.
    ///
    /// If one is refused, those before it stand.
    pub fn answer_all(
        &mut self,
        library: &Library,
        answers: &[Answer],
        idle: IdleQuestions,
    ) -> Result<(), Refusal> {
        let events = self.log.len();
        for answer in answers {
            match answer {
                _ if self.outcome().is_some() => return Err(Refusal::Over),
                Answer::Undo => self.take_back(library)?,
                _ => self.play(library, answer)?,
            }
            self.key = self.key.wrapping_add(1);
        }
        // An undo may be how the player gets back to such a question.
        let skips = idle == IdleQuestions::Skipped && !answers.contains(&Answer::Undo);
        while skips && referee::is_idle_question(&View::new(library, &self.table, &self.hidden)) {
            self.play(library, &Answer::Proceed)?;
        }
        if self.log.len() > events {
            self.latest = events;
        }
        self.forget_oldest_events();
        Ok(())
    }

    /// Ends the game, which scores as if time had run out.
    pub fn give_up(&mut self, library: &Library) {
        if self.outcome().is_none() {
            self.table.outcome = Some(Outcome::new(library, &self.table, Ending::GaveUp));
            self.undo = None;
            self.key = self.key.wrapping_add(1);
        }
    }

    /// Whether a loaded game is sound: in a known format, with each of its cards in one place.
    pub fn check(&self, library: &Library) -> Result<(), Damaged> {
        if self.version > SAVE_VERSION {
            return Err(Damaged::Newer(self.version));
        }
        let mut expected = self.deck.everything(library);
        let all_known = expected.iter().all(|&card| library.holds(card));
        let mut found = self.table.cards();
        found.extend(self.hidden.cards());
        found.sort_unstable();
        expected.sort_unstable();
        let is_sound = all_known && (found == expected || !self.is_dealt());
        is_sound.then_some(()).ok_or(Damaged::Cards)
    }

    fn play(&mut self, library: &Library, answer: &Answer) -> Result<(), Refusal> {
        let view = View::new(library, &self.table, &self.hidden);
        if !referee::offers(&view).contains(answer) {
            return Err(Refusal::NotOffered);
        }
        let events = self.log.len();
        let is_full = |undo: &Checkpoint| undo.answers.len() >= MOST_UNDONE;
        let fresh = self
            .undo
            .as_deref()
            .is_none_or(is_full)
            .then(|| Checkpoint {
                table: self.table.clone(),
                hidden: self.hidden.clone(),
                events,
                latest: self.latest,
                answers: Vec::new(),
            });
        let mut referee = Referee {
            library,
            table: &mut self.table,
            hidden: &mut self.hidden,
            log: &mut self.log,
            revealed: false,
        };
        referee.apply(&self.deck, answer)?;
        let is_final = referee.revealed || self.outcome().is_some();

        if self.log.len() > events {
            self.latest = events;
        }
        let undo = fresh.map(Box::new).or(self.undo.take());
        self.undo = undo.filter(|_| !is_final).map(|mut undo| {
            undo.answers.push(answer.clone());
            undo
        });
        Ok(())
    }

    fn take_back(&mut self, library: &Library) -> Result<(), Refusal> {
        let mut undo = *self.undo.take().ok_or(Refusal::NothingToUndo)?;
        undo.answers.pop();
        self.table = undo.table;
        self.hidden = undo.hidden;
        self.log.truncate(undo.events);
        self.latest = undo.latest;
        // If a corrected rule refuses one of these, play goes on from the part that still holds.
        let mut answers = undo.answers.iter();
        let _ = answers.try_for_each(|answer| self.play(library, answer));
        Ok(())
    }

    fn forget_oldest_events(&mut self) {
        if self.log.len() > MOST_EVENTS {
            let forgotten = MOST_EVENTS / 4;
            self.log.drain(..forgotten);
            self.latest = self.latest.saturating_sub(forgotten);
            self.undo = None;
        }
    }
}
