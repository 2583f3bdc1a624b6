//! A whole game, played by answers that a test gives or that chance picks.

use facedown_engine::Chance;
use facedown_engine::battlecon::{
    Answer, Ask, DecisionKind, DuelAnswer, DuelAsk, Event, Format, Game, Library, Pair, PairAsk,
    PublicView, Refusal, Seat, SeatView, Stage,
};

use crate::library::LIBRARY;

/// Far more than the longest game takes.
const MOST_ANSWERS: usize = 5_000;

#[derive(Clone)]
pub struct Table<'a> {
    pub library: &'a Library,
    pub game: Game,
    pub log: Vec<Event>,
}

impl<'a> Table<'a> {
    pub fn new(format: Format, seed: u64) -> Self {
        Self::with(&LIBRARY, format, seed)
    }

    pub fn with(library: &'a Library, format: Format, seed: u64) -> Self {
        Self {
            library,
            game: Game::new(library, format, Chance::from_number(seed)).unwrap(),
            log: Vec::new(),
        }
    }

    /// A game whose teams are chosen.
    pub fn between(format: Format, red: &[&str], blue: &[&str]) -> Self {
        let mut table = Self::new(format, 1);
        table.both(fighters(red), fighters(blue));
        table
    }

    pub fn try_answer(&mut self, seat: Seat, answer: &Answer) -> Result<(), Refusal> {
        let events = self.game.answer(self.library, seat, answer)?;
        self.log.extend(events);
        Ok(())
    }

    #[track_caller]
    pub fn answer(&mut self, seat: Seat, answer: &Answer) {
        if let Err(refusal) = self.try_answer(seat, answer) {
            panic!(
                "{seat:?} cannot answer {answer:?}: {refusal}\n{:#?}",
                self.seat(seat)
            );
        }
    }

    /// Both seats answer, with a restart between them.
    #[track_caller]
    pub fn both(&mut self, red: Answer, blue: Answer) {
        self.answer(Seat::Red, &red);
        self.reload();
        self.answer(Seat::Blue, &blue);
    }

    pub fn reload(&mut self) {
        let saved = serde_json::to_string(&self.game).unwrap();
        self.game = serde_json::from_str(&saved).unwrap();
        assert_eq!(self.game.repair(self.library).unwrap(), []);
    }

    pub fn public(&self) -> PublicView {
        self.game.public_view(self.library).unwrap()
    }

    pub fn seat(&self, seat: Seat) -> SeatView {
        self.game.seat_view(self.library, seat).unwrap()
    }

    pub fn ask(&self, seat: Seat) -> Option<Ask> {
        let question = self.game.question(self.library, seat).unwrap();
        question.map(|question| question.ask)
    }

    /// One of the awaited seats. `None` only once the game is over.
    pub fn awaited(&self, chance: &mut Chance) -> Option<Seat> {
        let view = self.public();
        let awaited = Vec::from_iter(Seat::BOTH.into_iter().filter(|&seat| view.awaited[seat]));
        assert_eq!(awaited.is_empty(), view.outcome.is_some(), "{view:#?}");
        chance.pick(&awaited).copied()
    }

    /// Any answer that the seat's open question offers.
    pub fn random_answer(&self, seat: Seat, chance: &mut Chance) -> Answer {
        match self.ask(seat).expect("an awaited seat has a question") {
            Ask::Duel(ask) => random_duel_answer(&ask, chance).into(),
            ask => ask.random_answer(chance).unwrap(),
        }
    }

    /// Answers at random, calling `after_each` as it goes, until that says to stop or the game ends.
    pub fn play(&mut self, chance: &mut Chance, mut after_each: impl FnMut(&mut Self) -> bool) {
        for _ in 0..MOST_ANSWERS {
            let Some(seat) = self.awaited(chance) else {
                return;
            };
            let answer = self.random_answer(seat, chance);
            self.answer(seat, &answer);
            if !after_each(self) {
                return;
            }
        }
        panic!("the game has stalled: {:#?}", self.public());
    }

    /// Plays the duel under way at random, taking back each beat that leads away from this result.
    pub fn fight(&mut self, winner: Option<Seat>) {
        assert_eq!(self.public().stage, Stage::Duel);
        let mut chance = Chance::from_number(1);
        for _ in 0..MOST_ANSWERS {
            let (mut next, beats) = (self.clone(), self.game.beats_played());
            next.play(&mut chance, |table| table.game.beats_played() == beats);
            match next.game.played_duels().last().unwrap().verdict {
                Some(verdict) if verdict.winner == winner => return *self = next,
                None if [None, winner].contains(&next.leader()) => *self = next,
                _ => {}
            }
        }
        panic!("{winner:?} cannot win: {:#?}", self.public());
    }

    /// Whose team has more life.
    fn leader(&self) -> Option<Seat> {
        let sides = self.public().duel?.board.sides;
        let life = |seat: Seat| {
            let team = sides[seat].bench.iter().chain([&sides[seat].fighter]);
            team.map(|fighter| fighter.life).sum::<u8>()
        };
        Seat::BOTH
            .into_iter()
            .find(|&seat| life(seat) > life(seat.other()))
    }

    /// Both seats take any Striker, and the duel is fought.
    pub fn prepare_and_fight(&mut self, winner: Option<Seat>) {
        assert_eq!(self.public().stage, Stage::Prepare);
        let mut chance = Chance::from_number(0);
        let [red, blue] = Seat::BOTH.map(|seat| self.random_answer(seat, &mut chance));
        self.both(red, blue);
        self.fight(winner);
    }
}

pub fn fighters(slugs: &[&str]) -> Answer {
    Answer::Fighters(slugs.iter().map(|&slug| slug.to_owned()).collect())
}

fn random_duel_answer(ask: &DuelAsk, chance: &mut Chance) -> DuelAnswer {
    match ask {
        DuelAsk::Pair(ask) => random_selection(ask, chance),
        DuelAsk::ClashBase { bases, .. } => {
            DuelAnswer::ClashBase(chance.pick(bases).unwrap().slug.clone())
        }
        DuelAsk::Decide(decision) => {
            let id = chance.pick(&decision.offers).unwrap().id.clone();
            if decision.kind == DecisionKind::Ante && chance.below(3) == 0 {
                DuelAnswer::AnteThenPass(id)
            } else {
                DuelAnswer::Choose(id)
            }
        }
        _ => panic!("no answer is known to {ask:?}"),
    }
}

fn random_selection(ask: &PairAsk, chance: &mut Chance) -> DuelAnswer {
    match chance.below(40) {
        0 if ask.can_emergency_boost => DuelAnswer::EmergencyBoost,
        1..=10 if ask.can_boost => DuelAnswer::Boost,
        _ => {
            let [top, base] = [&ask.tops, &ask.bases].map(|cards| chance.pick(cards).unwrap());
            DuelAnswer::Lock {
                pair: Pair::new(&top.slug, &base.slug),
                pass: chance.below(3) == 0,
            }
        }
    }
}
