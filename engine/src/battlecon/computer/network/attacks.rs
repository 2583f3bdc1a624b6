//! A rough picture of what a hand threatens, from the printed cards alone.
//!
//! It lets what is learned about one fighter carry over to the rest, and to a host's Strikers.

use crate::battlecon::beat::{Combatant, Deck};
use crate::battlecon::cards::{Action, Card, Passive, Range, RangeWord, Slot, Slots, Stat};
use crate::battlecon::cards::{Steps, Sum, Timing};

const FARTHEST: i8 = 6;
/// What Stun Immunity counts as.
const MOST_GUARD: i8 = 8;

/// One bit for each distance between the fighters.
type Distances = u8;
const EVERY_DISTANCE: Distances = 0b111_1110;

#[derive(Clone, Copy, Default)]
pub(super) struct Attack {
    /// Those that it can hit from, after its own moves, if the opponent stays put.
    hits_from: Distances,
    pub power: i8,
    pub priority: i8,
    /// The damage that it takes without being stunned.
    pub guard: i8,
}

/// Every attack that one fighter could make.
pub(super) struct Attacks {
    /// By style, then by base.
    pairs: Vec<Vec<Attack>>,
    finisher: Attack,
}

impl Attacks {
    pub fn of(deck: Deck, fighter: &Combatant) -> Self {
        let cards = |slots: Slots| slots.filter_map(move |slot| deck.card(slot));
        let with_bases = |style| cards(Slots::BASES).map(move |base| Attack::of(&[style, base]));
        Self {
            pairs: Vec::from_iter(cards(Slots::STYLES).map(|it| with_bases(it).collect())),
            finisher: Attack::of(&[&fighter.finisher]),
        }
    }

    /// Those in the fighter's hand that can hit from `distance`. `strike` is the Striker's.
    pub fn in_reach(&self, fighter: &Combatant, strike: Attack, distance: u8) -> InReach {
        let (hand, mut found) = (fighter.hand(), InReach::new());
        let mut offer = |attack: Attack| {
            if attack.hits_from & 1 << distance != 0 {
                found.push(attack);
            }
        };
        for style in hand & Slots::STYLES {
            for base in hand & Slots::BASES {
                offer(self.pairs[style.index()][base.index() - Slot::UNIQUE_BASE.index()]);
            }
        }
        if hand.contains(Slot::STRIKER) {
            offer(strike);
        }
        let has_unique_base = hand.contains(Slot::UNIQUE_BASE);
        let has_card =
            hand.contains(Slot::SPECIAL_ACTION) || hand.contains(Slot::STRIKER) && has_unique_base;
        if has_card && fighter.can_finish() {
            offer(self.finisher);
        }
        found
    }
}

/// Room for five styles with seven bases, a Striker and a Finisher.
pub(super) type InReach = tinyvec::ArrayVec<[Attack; 37]>;

impl Attack {
    pub fn of(cards: &[&Card]) -> Self {
        let mut sum = Sum::default();
        cards.iter().for_each(|card| sum.add(&card.sum));
        let has = |word| (cards.iter()).any(|card| card.printed.range == Range::Word(word));
        let range = match () {
            () if has(RangeWord::NotApplicable) => 0,
            () if has(RangeWord::Special) || has(RangeWord::X) => EVERY_DISTANCE,
            () => distances(sum.stats[Stat::MinRange]..=sum.stats[Stat::MaxRange]),
        };
        let effects = cards.iter().flat_map(|card| &card.printed.effects);
        let early = effects.filter(|effect| {
            matches!(effect.when, Timing::StartOfBeat | Timing::BeforeActivating)
                && effect.condition.is_none()
                && effect.pay.is_none()
        });
        let actions = early.flat_map(|effect| &effect.actions);
        let reached = |from: i8| actions.clone().fold(1 << from, after_action);
        Self {
            hits_from: distances((1..=FARTHEST).filter(|&from| reached(from) & range != 0)),
            power: sum.stats[Stat::Power],
            priority: sum.stats[Stat::Priority],
            guard: match sum.passives.contains(Passive::StunImmunity) {
                true => MOST_GUARD,
                false => sum.stats[Stat::Soak].saturating_add(sum.stats[Stat::StunGuard]),
            },
        }
    }
}

/// The edges of the arena are left out of account.
fn after_action(before: Distances, action: &Action) -> Distances {
    let (steps, directions): (_, &[i8]) = match *action {
        Action::Advance(steps) | Action::Approach(steps) | Action::Pull(steps) => (steps, &[-1]),
        Action::Retreat(steps) | Action::Push(steps) => (steps, &[1]),
        Action::Move(steps) | Action::MoveOpponent(steps) => (steps, &[-1, 1]),
        Action::AdvanceUntilAdjacent | Action::TeleportAdjacent => return 1 << 1,
        Action::Teleport | Action::TeleportOpponent => return EVERY_DISTANCE,
        _ => return before,
    };
    let Steps::Fixed(span) = steps else {
        return before;
    };
    let changes = (span.min..=span.max.min(FARTHEST))
        .flat_map(|steps| directions.iter().map(move |direction| steps * direction));
    let starts = (1..=FARTHEST).filter(|from| before & 1 << from != 0);
    let ends = starts.flat_map(|from| changes.clone().map(move |change| from + change));
    // The opponent's space is not counted on the way past.
    distances(ends.map(|end| if end < 1 { 1 - end } else { end.min(FARTHEST) }))
}

fn distances(each: impl Iterator<Item = i8>) -> Distances {
    let possible = each.filter(|distance| (1..=FARTHEST).contains(distance));
    possible.fold(0, |all, distance| all | 1 << distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battlecon::computer::tests::whole_library;

    #[test]
    fn an_attack_reaches_as_far_as_its_own_moves_take_it() {
        let bases = whole_library().bases.six;
        let hits_from = |card| Attack::of(&[card]).hits_from;
        assert_eq!(hits_from(&bases.shot), distances(1..=4));
        assert_eq!(hits_from(&bases.drive), distances(1..=3));
        assert_eq!(hits_from(&bases.burst), distances(1..=2));
        assert_eq!(hits_from(&bases.dash), 0);
    }
}
