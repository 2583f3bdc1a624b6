//! Everything that a beat knows. All of it is public: a pair enters only as it is revealed.

use std::ops::{Index, IndexMut};

use by_address::ByAddress;

use super::stack::Stack;
use super::{BeatStage, Deck, SlotPair};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{
    Card, MAX_PIECES, MAX_TRACKS, Passives, Slot, Slots, StandardBases, Stats, Value,
};
use crate::battlecon::{BySeat, Carried, Fighter, PlayKind, Seat, Space, Striker};

const _: () = assert!(MAX_TRACKS <= u8::BITS as usize, "`Turn::renewed` is a byte");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Beat<'c> {
    pub stage: BeatStage,
    pub number: u8,
    pub last_beat: u8,
    pub tag_team: bool,
    /// Until priorities are compared, whoever was active last.
    pub active: Seat,
    pub pulsed: bool,
    /// Some fighter's cards ask who has moved. Otherwise that goes unrecorded, so that two ways to
    /// one space end in equal states.
    pub records_moves: bool,
    pub bases: ByAddress<&'c StandardBases>,
    pub sides: BySeat<Side<'c>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Side<'c> {
    pub space: Space,
    pub fighter: Combatant<'c>,
    pub bench: Option<Combatant<'c>>,
    /// The team's other Striker.
    pub reserve: Option<ByAddress<&'c Striker>>,
    /// Set up by this side last beat.
    pub carried: Carried,
    pub turn: Turn<'c>,
}

/// What one fighter keeps from beat to beat.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Combatant<'c> {
    pub sheet: ByAddress<&'c Fighter>,
    pub finisher: ByAddress<&'c Card>,
    pub striker: Option<ByAddress<&'c Striker>>,
    pub special: bool,
    pub life: u8,
    pub discard1: Slots,
    pub discard2: Slots,
    pub aside: Slots,
    /// Out of the duel.
    pub removed: Slots,
    pub pieces: [Spaces; MAX_PIECES],
    pub tracks: [Value; MAX_TRACKS],
    /// What the tracks that sit on an opponent read for the benched one.
    pub tracks_on_bench: [Value; MAX_TRACKS],
}

/// What one side forgets when the beat ends.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn<'c> {
    pub stack: Stack<'c>,
    pub pair: Option<SlotPair>,
    pub kind: PlayKind,
    /// The played style, unless it is blank.
    pub style: Option<ByAddress<&'c Card>>,
    /// The base, or the Finisher or Striker Attack that replaces the pair.
    pub base: Option<ByAddress<&'c Card>>,
    /// Another card attacks in place of the one that was revealed.
    pub is_replaced: bool,
    /// What counts as the attack's printed total, if an effect has changed that.
    pub reprinted_power: Option<i8>,
    pub reprinted_priority: Option<i8>,
    /// Bound for discard 1.
    pub played: Slots,
    /// Out of the hand for now, but not to be discarded.
    pub withheld: Slots,
    /// Thrown onto discard 1 by a Cancel.
    pub cancelled: Slots,
    pub keeps_piles: bool,
    pub tags_out: bool,

    /// From the fighter's own pool, as a value of that track.
    pub anted: Value,
    /// Tokens that the opponent gave.
    pub gifts_anted: Value,
    pub bonus: Stats,
    /// Imposed by the opponent, so that even a Striker Attack suffers it.
    pub penalty: Stats,
    pub gained: Passives,
    pub next_beat: Carried,
    /// One bit for each track that has been set for the next beat.
    pub renewed: u8,

    pub has_moved: bool,
    /// To the opponent's far side.
    pub has_crossed: bool,

    pub stunned: bool,
    pub activated: bool,
    pub activates_again: bool,
    /// The one repeat that stock effects allow is used up.
    pub repeated: bool,
    pub hit: bool,
    pub was_hit: bool,
    /// By the latest hit.
    pub dealt: u8,
    pub taken: u8,
    pub soaked: u8,
}

impl Combatant<'_> {
    pub fn owned(&self) -> Slots {
        (Slots::KIT - self.removed)
            | self.special.then_some(Slot::SPECIAL_ACTION)
            | self.striker.map(|_| Slot::STRIKER)
    }

    /// The hand between beats.
    pub fn hand(&self) -> Slots {
        self.owned() - self.discard1 - self.discard2 - self.aside
    }
}

impl<'c> Side<'c> {
    /// The fighter on the board, then any partner.
    pub fn team(&self) -> impl Iterator<Item = &Combatant<'c>> {
        std::iter::once(&self.fighter).chain(&self.bench)
    }

    pub fn team_mut(&mut self) -> impl Iterator<Item = &mut Combatant<'c>> {
        std::iter::once(&mut self.fighter).chain(&mut self.bench)
    }

    pub fn hand(&self) -> Slots {
        self.fighter.hand() - self.turn.played - self.turn.withheld
    }

    pub fn team_life(&self) -> u8 {
        self.team().map(|fighter| fighter.life).sum()
    }

    /// The attack is the Striker's, so nothing of the fighter's adds to it.
    pub fn is_striking(&self) -> bool {
        matches!(self.turn.kind, PlayKind::Strike | PlayKind::CrossTag)
    }

    pub fn is_finishing(&self) -> bool {
        matches!(self.turn.kind, PlayKind::Finisher | PlayKind::CrossFinisher)
    }
}

impl<'c> Beat<'c> {
    pub fn deck(&self, seat: Seat) -> Deck<'c> {
        let side = &self[seat];
        Deck::new(self.bases.0, &side.fighter, side.bench.is_some())
    }

    /// That of the fighter on the board, then that of any partner.
    pub fn team_decks(&self, seat: Seat) -> [Option<Deck<'c>>; 2] {
        let benched = self[seat].bench.as_ref();
        let benched = benched.map(|partner| Deck::new(self.bases.0, partner, true));
        [Some(self.deck(seat)), benched]
    }

    /// Between the fighters.
    pub fn distance(&self) -> u8 {
        self[Seat::Red].space.distance(self[Seat::Blue].space)
    }

    pub fn adjacent(&self) -> bool {
        self.distance() == 1
    }

    /// 1 if the opponent is to the right, -1 if to the left.
    pub fn forward(&self, me: Seat) -> i8 {
        self[me].space.direction_to(self[me.other()].space)
    }
}

impl<'c> Index<Seat> for Beat<'c> {
    type Output = Side<'c>;

    fn index(&self, seat: Seat) -> &Side<'c> {
        &self.sides[seat]
    }
}

impl<'c> IndexMut<Seat> for Beat<'c> {
    fn index_mut(&mut self, seat: Seat) -> &mut Side<'c> {
        &mut self.sides[seat]
    }
}
