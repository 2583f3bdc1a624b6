//! Short ways to set up, play and read one beat.

use std::collections::BTreeSet;

use facedown_engine::battlecon::{DecisionKind, Reading, Space};
pub use facedown_engine::battlecon::{DuelEvent, Phase, Seat};

use crate::library::LIBRARY;
pub use crate::scenario::{Blue, Played, Red, SPARRING, Scenario, TestStriker};

pub const FINISHER: &str = "special-action strike";
pub const CANCEL: &str = "special-action shot";
pub const PULSE: &str = "special-action dash";
/// A Striker Attack: by [`SPARRING`], unless the test gives another card.
pub const STRIKER: &str = "striker shot";
/// The pair that Karin sets in [`Scenario::blocked_by_jager`].
pub const COORDINATED: &str = "coordinated shot";

pub const STUNNING: TestStriker = TestStriker {
    attack: r#"range = [1, 2], power = 3, priority = 3, effects = [{ when = "on-hit", do = ["stun"] }]"#,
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
