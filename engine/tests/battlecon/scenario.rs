//! A duel set up for one rule, and played through the same entry point as a real one.

use facedown_engine::battlecon::{
    Board, BySeat, CardName, Decision, DecisionKind, Duel, DuelAnswer, DuelAsk, DuelEvent,
    DuelRefusal, DuelView, FighterPosition, FighterView, Pair, PairAsk, Place, Position, Reading,
    Seat, Setup, Space, Striker,
};

use crate::library::{LIBRARY, pack};

pub use Seat::{Blue, Red};

/// Mikhail's styles are blank unless he antes, so he fights with a bare base.
pub const PLAIN_FIGHTER: &str = "mikhail";
/// One of his styles.
pub const PLAIN: &str = "sacred";
/// Another, for a second pair.
pub const OTHER_PLAIN: &str = "hallowed";

/// A position in the making. It starts as a classic duel's opening, but with empty discards.
#[derive(Clone)]
pub struct Scenario {
    position: Position,
    strikers: Vec<Striker>,
}

/// A Striker written for one test, so that no rule's test depends on a card's balance.
#[derive(Clone, Copy)]
pub struct TestStriker {
    pub name: &'static str,
    /// The inside of a TOML table, as are the other two uses.
    pub attack: &'static str,
    pub assist: &'static str,
    pub boost: &'static str,
}

pub const SPARRING: TestStriker = TestStriker {
    name: "Sparring",
    attack: "range = [1, 2], power = 3, priority = 3",
    assist: "power = 2",
    boost: "priority = 2",
};

impl From<TestStriker> for Striker {
    fn from(card: TestStriker) -> Self {
        let text = format!(
            "[[striker]]\nname = {:?}\nattack = {{ name = \"Jab\", {} }}\nassist = {{ {} }}\nboost = {{ {} }}",
            card.name, card.attack, card.assist, card.boost
        );
        pack(&text).into_iter().next().unwrap()
    }
}

impl Scenario {
    pub fn new(red: &str, blue: &str) -> Self {
        Self {
            position: opening([red, blue]),
            strikers: Vec::new(),
        }
    }

    /// Two plain fighters, side by side on spaces 3 and 4.
    pub fn plain() -> Self {
        Self::against_plain(PLAIN_FIGHTER)
    }

    /// This fighter as Red on space 3, and a plain one on space 4.
    pub fn against_plain(red: &str) -> Self {
        Self::new(red, PLAIN_FIGHTER).spaces(3, 4)
    }

    pub fn edit(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.position);
        self
    }

    pub fn fighter(self, seat: Seat, change: impl FnOnce(&mut FighterPosition)) -> Self {
        self.edit(|position| change(&mut position.sides[seat].fighter))
    }

    pub fn spaces(self, red: u8, blue: u8) -> Self {
        self.edit(|position| {
            position.sides[Red].space = Space::try_from(red).unwrap();
            position.sides[Blue].space = Space::try_from(blue).unwrap();
        })
    }

    pub fn life(self, seat: Seat, life: u8) -> Self {
        self.fighter(seat, |fighter| fighter.life = life)
    }

    pub fn finisher(self, seat: Seat, slug: &str) -> Self {
        self.fighter(seat, |fighter| fighter.finisher = slug.to_owned())
    }

    pub fn track(self, seat: Seat, track: &str, count: u8) -> Self {
        self.fighter(seat, |fighter| {
            fighter
                .tracks
                .insert(track.to_owned(), Reading::Count(count));
        })
    }

    pub fn discards(self, seat: Seat, first: &[&str], second: &[&str]) -> Self {
        self.fighter(seat, |fighter| {
            fighter.discard1 = first.iter().map(|&slug| slug.to_owned()).collect();
            fighter.discard2 = second.iter().map(|&slug| slug.to_owned()).collect();
        })
    }

    /// Puts a built-in Striker in the seat's hand, in place of the Special Action.
    pub fn striker(self, seat: Seat, slug: &str) -> Self {
        self.holding(seat, LIBRARY.striker(slug).unwrap().clone())
    }

    /// As [`Self::striker`], for any card.
    pub fn holding(mut self, seat: Seat, card: impl Into<Striker>) -> Self {
        let slug = self.add(card);
        self.fighter(seat, |fighter| {
            fighter.special = false;
            fighter.striker = Some(slug);
        })
    }

    /// Adds a team Striker that can be taken in place of a reclaimed one.
    pub fn reserve(mut self, seat: Seat, card: impl Into<Striker>) -> Self {
        let slug = self.add(card);
        self.edit(|position| position.sides[seat].reserve.push(slug))
    }

    /// Makes this a Tag Team duel. Each of the two holds a [`SPARRING`] card named after the other.
    pub fn partner(mut self, seat: Seat, partner: &str) -> Self {
        let card = |slug| TestStriker {
            name: LIBRARY.fighter(slug).unwrap().name(),
            ..SPARRING
        };
        let starter = self.position.sides[seat].fighter.slug.clone();
        let mut bench = opening([partner; 2]).sides[seat].fighter.clone();
        bench.special = false;
        bench.striker = Some(self.add(card(&starter)));
        self.holding(seat, card(partner)).edit(|position| {
            position.tag_team = true;
            position.last_beat = 30;
            position.sides[seat].bench = Some(bench);
        })
    }

    pub fn bench(self, seat: Seat, change: impl FnOnce(&mut FighterPosition)) -> Self {
        self.edit(|position| change(position.sides[seat].bench.as_mut().unwrap()))
    }

    pub fn start(self) -> Played {
        Played {
            duel: Duel::from_position(&LIBRARY, self.position, self.strikers).unwrap(),
            log: Vec::new(),
        }
    }

    fn add(&mut self, card: impl Into<Striker>) -> String {
        let card = card.into();
        let slug = card.slug().to_owned();
        self.strikers.retain(|held| held.slug() != slug);
        self.strikers.push(card);
        slug
    }
}

fn opening(fighters: [&str; 2]) -> Position {
    let setups = fighters.map(|slug| Setup::suggested(LIBRARY.fighter(slug).expect(slug)));
    let mut position = Position::opening(&LIBRARY, BySeat(setups)).unwrap();
    position.last_active = Red;
    for side in &mut position.sides.0 {
        side.fighter.discard1.clear();
        side.fighter.discard2.clear();
        side.fighter.special = true;
    }
    position
}

/// A duel under way. It is saved and loaded again after every answer.
#[derive(Clone)]
pub struct Played {
    pub duel: Duel,
    /// Every event so far.
    pub log: Vec<DuelEvent>,
}

impl Played {
    pub fn try_answer(&mut self, seat: Seat, answer: DuelAnswer) -> Result<(), DuelRefusal> {
        let before = serde_json::to_string(&self.duel).unwrap();
        let result = self.duel.answer(&LIBRARY, seat, &answer);
        let after = serde_json::to_string(&self.duel).unwrap();
        assert!(
            result.is_ok() || before == after,
            "a refusal changed the duel"
        );
        self.duel = serde_json::from_str(&after).unwrap();
        self.log.extend(result?);
        Ok(())
    }

    #[track_caller]
    pub fn answer(&mut self, seat: Seat, answer: DuelAnswer) {
        if let Err(refusal) = self.try_answer(seat, answer.clone()) {
            let asked = self.question(seat);
            panic!(
                "{seat:?} cannot answer {answer:?}: {refusal}\n{asked:#?}\n{:#?}",
                self.log
            );
        }
    }

    /// Locks a pair.
    #[track_caller]
    pub fn set(&mut self, seat: Seat, top: &str, base: &str) {
        self.answer(seat, lock(top, base));
    }

    /// Answers a decision by an offer's id.
    #[track_caller]
    pub fn choose(&mut self, seat: Seat, id: &str) {
        self.answer(seat, DuelAnswer::Choose(id.to_owned()));
    }

    /// Antes an offer, once the opponent has passed if theirs is the first turn.
    #[track_caller]
    pub fn ante(&mut self, seat: Seat, id: &str) {
        if self.ante_turn() == Some(seat.other()) {
            self.choose(seat.other(), "pass");
        }
        self.choose(seat, id);
    }

    pub fn pass_until_reveal(&mut self) {
        while let Some(seat) = self.ante_turn() {
            self.choose(seat, "pass");
        }
    }

    /// Sets both pairs and passes the ante. The beat runs until it needs a decision.
    #[track_caller]
    pub fn reveal(&mut self, red: (&str, &str), blue: (&str, &str)) {
        self.set(Red, red.0, red.1);
        self.set(Blue, blue.0, blue.1);
        self.pass_until_reveal();
    }

    /// Takes the first offer of every decision, until pairs or bases are to be picked.
    pub fn finish_beat(&mut self) {
        while let Some(Decision { seat, offers, .. }) = self.view().decision {
            self.choose(seat, &offers[0].id);
        }
    }

    /// [`Self::reveal`], then [`Self::finish_beat`].
    #[track_caller]
    pub fn play(&mut self, red: (&str, &str), blue: (&str, &str)) {
        self.reveal(red, blue);
        self.finish_beat();
    }

    /// Picks both bases after a clash.
    #[track_caller]
    pub fn clash(&mut self, red: &str, blue: &str) {
        self.answer(Red, DuelAnswer::ClashBase(red.to_owned()));
        self.answer(Blue, DuelAnswer::ClashBase(blue.to_owned()));
    }

    pub fn view(&self) -> DuelView {
        self.duel.view(&LIBRARY).unwrap()
    }

    pub fn board(&self) -> Board {
        self.view().board
    }

    pub fn question(&self, seat: Seat) -> Option<DuelAsk> {
        self.duel.question(&LIBRARY, seat).unwrap()
    }

    #[track_caller]
    pub fn pair_ask(&self, seat: Seat) -> PairAsk {
        match self.question(seat) {
            Some(DuelAsk::Pair(ask)) => ask,
            other => panic!("{seat:?} is asked {other:?}"),
        }
    }

    /// The ids that the open decision offers.
    #[track_caller]
    pub fn offers(&self) -> Vec<String> {
        let offers = self.view().decision.expect("no decision is open").offers;
        offers.into_iter().map(|offer| offer.id).collect()
    }

    /// Who is asked to ante.
    pub fn ante_turn(&self) -> Option<Seat> {
        let decision = self.view().decision?;
        (decision.kind == DecisionKind::Ante).then_some(decision.seat)
    }

    pub fn fighter(&self, seat: Seat) -> FighterView {
        self.board().sides[seat].fighter.clone()
    }

    pub fn bench(&self, seat: Seat) -> Option<FighterView> {
        self.board().sides[seat].bench.clone()
    }

    pub fn life(&self, seat: Seat) -> u8 {
        self.fighter(seat).life
    }

    /// Red's, then Blue's.
    pub fn lives(&self) -> [u8; 2] {
        Seat::BOTH.map(|seat| self.life(seat))
    }

    pub fn space(&self, seat: Seat) -> u8 {
        self.board().sides[seat].space.number()
    }

    pub fn spaces(&self) -> [u8; 2] {
        Seat::BOTH.map(|seat| self.space(seat))
    }

    /// The slugs in discard 1 as the present beat began, in alphabetical order.
    pub fn discard1(&self, seat: Seat) -> Vec<String> {
        sorted(&self.duel.position().sides[seat].fighter.discard1)
    }

    pub fn discard2(&self, seat: Seat) -> Vec<String> {
        sorted(&self.duel.position().sides[seat].fighter.discard2)
    }

    /// `None` once the Striker has left the game.
    pub fn striker_place(&self, seat: Seat) -> Option<Place> {
        self.fighter(seat).striker.map(|(_, place)| place)
    }

    /// Who won the latest priority check, and with what priorities.
    pub fn order(&self) -> Option<(Seat, [i8; 2])> {
        self.log.iter().rev().find_map(|event| match event {
            DuelEvent::Ordered {
                active, priorities, ..
            } => Some((*active, priorities.0)),
            _ => None,
        })
    }

    pub fn active_player(&self) -> Option<Seat> {
        self.order().map(|(active, _)| active)
    }

    pub fn was_stunned(&self, who: Seat) -> bool {
        self.told(|event| matches!(event, DuelEvent::Stunned { seat, .. } if *seat == who))
    }

    pub fn told(&self, wanted: impl Fn(&DuelEvent) -> bool) -> bool {
        self.log.iter().any(wanted)
    }
}

pub fn lock(top: &str, base: &str) -> DuelAnswer {
    DuelAnswer::Lock {
        pair: Pair::new(top, base),
        pass: false,
    }
}

pub fn slugs(cards: &[CardName]) -> Vec<&str> {
    cards.iter().map(|card| card.slug.as_str()).collect()
}

fn sorted(slugs: &[String]) -> Vec<String> {
    let mut slugs = slugs.to_vec();
    slugs.sort();
    slugs
}
