//! Short ways to set up, play and read one beat.

use std::collections::BTreeSet;
use std::mem;

use facedown_engine::battlecon::{CardName, DecisionKind, DuelAsk, Reading, Space};
pub use facedown_engine::battlecon::{DuelEvent, Phase, Seat};

use crate::library::LIBRARY;
use crate::scenario::PLAIN_FIGHTER;
pub use crate::scenario::{Blue, Played, Red, SPARRING, Scenario, TestStriker, slugs};

pub const FINISHER: &str = "special-action strike";
pub const CANCEL: &str = "special-action shot";
pub const PULSE: &str = "special-action dash";
/// A Striker Attack: by [`SPARRING`], unless the test gives another card.
pub const STRIKER: &str = "striker shot";
pub const CROSS_TAG: &str = "striker tag";
/// What the plain partner sets to bring in a [`Scenario::benched`] fighter's Finisher.
pub const CROSS_FINISHER: &str = "striker scroll";
/// The pair that Karin sets in [`Scenario::blocked_by_jager`].
pub const COORDINATED: &str = "coordinated shot";

pub const STUNNING: TestStriker = TestStriker {
    attack: r#"range = [1, 2], power = 3, priority = 3, effects = [{ when = "on-hit", do = ["stun"] }]"#,
    ..SPARRING
};

/// Hits first from any distance.
pub const SNIPER: TestStriker = TestStriker {
    attack: "range = [1, 6], power = 3, priority = 6",
    ..SPARRING
};

/// Its On Hit effect shows in the target's life: 5 with it, 3 without.
pub const DRAINING: TestStriker = TestStriker {
    attack: r#"range = [1, 2], power = 3, priority = 3, effects = [{ when = "on-hit", do = [{ opponent-loses-life = 2 }] }]"#,
    ..SPARRING
};

impl Scenario {
    /// Side by side, on spaces 3 and 4.
    pub fn adjacent(red: &str, blue: &str) -> Self {
        Self::new(red, blue).spaces(3, 4)
    }

    /// This fighter holds [`SPARRING`], next to a plain one.
    pub fn striking(red: &str) -> Self {
        Self::against_plain(red).holding(Red, SPARRING)
    }

    /// The plain fighter next to this one holds [`SPARRING`].
    pub fn facing_striker(red: &str) -> Self {
        Self::against_plain(red).holding(Blue, SPARRING)
    }

    /// Any advance runs this fighter into Jager, while Karin is too far away to hit.
    pub fn blocked_by_jager(red: &str) -> Self {
        Self::new(red, "karin").spaces(1, 7).marker(Blue, 2)
    }

    /// The Trap, on space 3, lies between this fighter and Khadath.
    pub fn behind_the_trap(red: &str) -> Self {
        Self::new(red, "khadath").spaces(1, 6).marker(Blue, 3)
    }

    /// Next to Shekhtur, whose Soul Breaker has hit.
    pub fn soul_broken(red: &str) -> Self {
        Self::adjacent(red, "shekhtur").flag(Blue, "soul-breaker")
    }

    /// Out of reach of Lixis, whose Virulent Miasma has hit.
    pub fn in_miasma(red: &str) -> Self {
        Self::new(red, "lixis")
            .spaces(1, 7)
            .flag(Blue, "virulent-miasma")
    }

    /// What Red may ante once this pair is set against any other.
    #[track_caller]
    pub fn antes_with(&self, red: &str) -> Vec<String> {
        let mut duel = self.clone().start();
        duel.lock(red, "dash");
        duel.antes(Red)
    }

    /// Red's partner is a plain fighter, and Blue's is Hikaru.
    pub fn tag_team(self) -> Self {
        self.partner(Red, PLAIN_FIGHTER).partner(Blue, "hikaru")
    }

    /// As [`Self::tag_team`], with Red's fighter, as set up so far, on the bench.
    pub fn benched(self) -> Self {
        self.tag_team().edit(|position| {
            let side = &mut position.sides[Red];
            mem::swap(&mut side.fighter, side.bench.as_mut().unwrap());
        })
    }

    pub fn on_beat(self, beat: u8) -> Self {
        self.edit(|position| position.beat = beat)
    }

    /// Red cannot move, as after Blue's Sheet Lightning.
    pub fn immobilized(self) -> Self {
        self.edit(|position| position.sides[Blue].carried.opponent_immobilized = true)
    }

    /// Gives the seat this Finisher, and 7 life.
    pub fn finishing(self, seat: Seat, finisher: &str) -> Self {
        self.finisher(seat, finisher).life(seat, 7)
    }

    pub fn marker(self, seat: Seat, space: u8) -> Self {
        self.fighter(seat, |fighter| fighter.marker = Space::try_from(space).ok())
    }

    pub fn flag(self, seat: Seat, track: &str) -> Self {
        self.reading(seat, track, Reading::Flag(true))
    }

    pub fn state(self, seat: Seat, track: &str, state: &str) -> Self {
        self.reading(seat, track, Reading::Name(state.to_owned()))
    }

    pub fn members(self, seat: Seat, track: &str, members: &[&str]) -> Self {
        let members = members.iter().map(|&member| member.to_owned());
        self.reading(seat, track, Reading::Set(members.collect()))
    }

    fn reading(self, seat: Seat, track: &str, reading: Reading) -> Self {
        self.fighter(seat, |fighter| {
            fighter.tracks.insert(track.to_owned(), reading);
        })
    }

    /// As [`Played::open`], leaving the scenario free for another try.
    #[track_caller]
    pub fn open(&self, red: &str, blue: &str, answers: &[&str]) -> Played {
        let mut duel = self.clone().start();
        duel.open(red, blue, answers);
        duel
    }

    /// As [`Played::beat`], leaving the scenario free for another try.
    #[track_caller]
    pub fn beat(&self, red: &str, blue: &str, answers: &[&str]) -> Played {
        let mut duel = self.clone().start();
        duel.beat(red, blue, answers);
        duel
    }

    /// As [`Played::through`], leaving the scenario free for another try.
    #[track_caller]
    pub fn through(&self, red: &str, blue: &str, answers: &[&str]) -> Played {
        let mut duel = self.clone().start();
        duel.through(red, blue, answers);
        duel
    }
}

impl Played {
    /// Sets both pairs. A base alone goes with the first style in hand, for a plain fighter.
    #[track_caller]
    pub fn lock(&mut self, red: &str, blue: &str) {
        for (seat, pair) in [(Red, red), (Blue, blue)] {
            let first_style = self.pair_ask(seat).tops.remove(0).slug;
            let (top, base) = pair.split_once(' ').unwrap_or((&first_style, pair));
            self.set(seat, top, base);
        }
    }

    /// Sets both pairs, gives `answers` in turn, and stops at the next question after the ante.
    #[track_caller]
    pub fn open(&mut self, red: &str, blue: &str, answers: &[&str]) {
        self.lock(red, blue);
        for answer in answers {
            self.give(answer);
        }
        self.pass_until_reveal();
    }

    /// As [`Self::open`], but `answers` must be all that is asked, short of new pairs or bases.
    #[track_caller]
    pub fn beat(&mut self, red: &str, blue: &str, answers: &[&str]) {
        self.open(red, blue, answers);
        while let Some(decision) = self.view().decision {
            assert_eq!(decision.kind, DecisionKind::Order, "{decision:#?}");
            self.choose(decision.seat, &decision.offers[0].id);
        }
    }

    /// As [`Self::open`], then takes first offers: for a beat whose later choices do not matter.
    #[track_caller]
    pub fn through(&mut self, red: &str, blue: &str, answers: &[&str]) {
        self.open(red, blue, answers);
        self.finish_beat();
    }

    /// What the seat may ante at its next turn, if it gets one.
    pub fn antes(&self, seat: Seat) -> Vec<String> {
        let mut duel = self.clone();
        while duel.ante_turn() == Some(seat.other()) {
            duel.choose(seat.other(), "pass");
        }
        match duel.question(seat) {
            Some(DuelAsk::Decide(ask)) if ask.kind == DecisionKind::Ante => {
                let ids = ask.offers.into_iter().map(|offer| offer.id);
                ids.filter(|id| id != "pass").collect()
            }
            _ => Vec::new(),
        }
    }

    /// Who must answer the open decision.
    #[track_caller]
    pub fn decider(&self) -> Seat {
        self.view().decision.expect("no decision is open").seat
    }

    pub fn is_offered(&self, id: &str) -> bool {
        self.offers().iter().any(|offer| offer == id)
    }

    /// Whether the seat's pair went to its discard while the first beat goes on.
    pub fn was_cancelled(&self, seat: Seat) -> bool {
        let sets_again = matches!(self.question(seat), Some(DuelAsk::Pair(_)));
        sets_again && self.board().beat == 1 && !self.fighter(seat).discard1.is_empty()
    }

    /// Passes antes, and takes effects in their cards' order, until `answer` is on offer.
    #[track_caller]
    pub fn give(&mut self, answer: &str) {
        loop {
            let Some(decision) = self.view().decision else {
                panic!("nothing asks for {answer}: {:#?}", self.log);
            };
            if decision.offers.iter().any(|offer| offer.id == answer) {
                return self.choose(decision.seat, answer);
            }
            let skippable = matches!(decision.kind, DecisionKind::Ante | DecisionKind::Order);
            assert!(skippable, "{answer} is not offered: {decision:#?}");
            self.choose(decision.seat, &decision.offers[0].id);
        }
    }

    /// What `read` gives after each way to finish the beat, in order and without repeats.
    pub fn endings<T: Ord>(&self, read: impl Fn(&Self) -> T) -> Vec<T> {
        let (mut endings, mut open) = (BTreeSet::new(), vec![self.clone()]);
        while let Some(duel) = open.pop() {
            let Some(decision) = duel.view().decision else {
                endings.insert(read(&duel));
                continue;
            };
            for offer in decision.offers {
                let mut branch = duel.clone();
                branch.choose(decision.seat, &offer.id);
                open.push(branch);
            }
        }
        endings.into_iter().collect()
    }

    /// A track once the beat has ended: "3", "true", "elemental" or "[fire, wind]".
    #[track_caller]
    pub fn reading(&self, seat: Seat, track: &str) -> String {
        assert_eq!(self.view().log, [], "the beat is still under way");
        self.duel.position().sides[seat].fighter.tracks[track].to_string()
    }

    #[track_caller]
    pub fn count(&self, seat: Seat, track: &str) -> u8 {
        self.reading(seat, track).parse().unwrap()
    }

    pub fn marker(&self, seat: Seat) -> Option<u8> {
        self.fighter(seat).marker?.1.map(Space::number)
    }

    /// The spaces of the pieces of this name, whether their owner is on the board or the bench.
    #[track_caller]
    pub fn pieces(&self, seat: Seat, name: &str) -> Vec<u8> {
        let team = [Some(self.fighter(seat)), self.bench(seat)];
        let mut kinds = team.into_iter().flatten().flat_map(|it| it.pieces);
        let kind = kinds.find(|kind| kind.name == name).expect(name);
        kind.spaces.into_iter().map(Space::number).collect()
    }

    /// As [`Self::reading`], for Red's benched fighter.
    #[track_caller]
    pub fn bench_reading(&self, track: &str) -> String {
        let bench = self.duel.position().sides[Red].bench.as_ref();
        bench.unwrap().tracks[track].to_string()
    }

    #[track_caller]
    pub fn bench_life(&self, seat: Seat) -> u8 {
        self.bench(seat).unwrap().life
    }

    pub fn on_board(&self, seat: Seat) -> String {
        self.fighter(seat).name.slug
    }

    /// The cards that have left the duel, in alphabetical order.
    pub fn removed(&self, seat: Seat) -> Vec<String> {
        sorted_slugs(self.fighter(seat).removed)
    }

    /// In alphabetical order.
    pub fn bases_in_hand(&self, seat: Seat) -> Vec<String> {
        sorted_slugs(self.fighter(seat).bases)
    }

    pub fn winner(&self) -> Option<Seat> {
        self.duel.verdict()?.winner
    }

    /// At the latest priority check that was no clash.
    #[track_caller]
    pub fn priorities(&self) -> [i8; 2] {
        self.order().expect("nobody has been made active").1
    }

    /// Who made each hit so far.
    pub fn hits(&self) -> Vec<Seat> {
        let hitter = |event: &DuelEvent| match event {
            DuelEvent::Hit { seat, .. } => Some(*seat),
            _ => None,
        };
        self.log.iter().filter_map(hitter).collect()
    }
}

pub fn finishers_of(fighter: &str) -> Vec<String> {
    let kit = LIBRARY.fighter(fighter).unwrap().kit();
    kit.finishers.into_iter().map(|face| face.name).collect()
}

fn sorted_slugs(cards: Vec<CardName>) -> Vec<String> {
    let mut slugs = Vec::from_iter(cards.into_iter().map(|card| card.slug));
    slugs.sort();
    slugs
}
