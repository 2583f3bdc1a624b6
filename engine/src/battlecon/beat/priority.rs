//! Who goes first, and clashes.

use by_address::ByAddress;

use super::{Beat, Flow, Moment, Play, Stage};
use crate::battlecon::cards::{Passive, Slot, Slots, Timing};
use crate::battlecon::{BySeat, DuelEvent, Seat, Stat, TieBreak};

/// What wins a tie of Priority, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rung {
    LosesTies,
    Ordinary,
    WinsTies,
    StrikerAttack,
    Finisher { outranks: bool, wins_ties: bool },
}

impl Beat<'_> {
    fn rung(&self, me: Seat) -> Rung {
        let wins_ties = self.has(me, Passive::WinsTies);
        if self[me].is_finishing() {
            let outranks = self.has(me, Passive::OutranksFinishers);
            return Rung::Finisher {
                outranks,
                wins_ties,
            };
        }
        match (wins_ties, self.has(me, Passive::LosesTies)) {
            _ if self[me].is_striking() => Rung::StrikerAttack,
            (true, false) => Rung::WinsTies,
            (false, true) => Rung::LosesTies,
            _ => Rung::Ordinary,
        }
    }
}

impl Play<'_, '_> {
    /// Makes one player active, unless the two are level.
    pub(super) fn order(&mut self) -> Option<Stage> {
        let priorities = BySeat::from_fn(|seat| self.stat(seat, Stat::Priority));
        let (active, tie_break) = match priorities.higher() {
            Some(active) => (active, None),
            None => {
                let rungs = BySeat::from_fn(|seat| self.rung(seat));
                let active = rungs.higher()?;
                (active, Some(tie_break(rungs[active])))
            }
        };
        self.active = active;
        for side in &mut self.sides.0 {
            // Bases replaced in a clash go back to hand. A Finisher's stays out until it is over.
            if !side.is_finishing() {
                side.turn.withheld = Slots::NONE;
            }
        }
        self.tell(|_, _| DuelEvent::Ordered {
            active,
            priorities,
            tie_break,
        });
        Some(Stage::Start {
            seat: active,
            last: false,
        })
    }

    pub(super) fn clash(&mut self) -> Stage {
        self.tell(|beat, _| DuelEvent::Clashed {
            priority: beat.stat(Seat::Red, Stat::Priority),
        });
        let can_go_on = |seat| !self.bases_in_hand(seat).is_empty();
        if Seat::BOTH.into_iter().all(can_go_on) {
            return Stage::Clash;
        }
        self.tell(|_, _| DuelEvent::OutOfBases);
        self.waste_cards();
        Stage::Recycle
    }

    pub(super) fn reveal_bases(&mut self, bases: BySeat<Slot>) -> Flow<Stage> {
        self.tell(|beat, _| DuelEvent::BasesRevealed {
            bases: BySeat::from_fn(|seat| beat.deck(seat).name(bases[seat]).to_owned()),
        });
        for seat in Seat::BOTH {
            let replaced = self.replace_base(seat, bases[seat]);
            self[seat].turn.played -= replaced;
            self[seat].turn.withheld |= replaced;
        }
        for seat in self.active.first() {
            self.announce(seat, Moment::Shown(bases[seat.other()].into()))?;
        }
        for seat in self.active.first() {
            self.trigger(seat, Timing::Reveal)?;
        }
        Ok(self.order().unwrap_or_else(|| self.clash()))
    }

    /// Returns the old base, which is still bound for the discard.
    pub fn replace_base(&mut self, me: Seat, slot: Slot) -> Option<Slot> {
        let card = self.deck(me).card(slot)?;
        let turn = &mut self[me].turn;
        let old = turn.base.replace(ByAddress(card))?;
        turn.stack.replace(&old, card);
        turn.played |= slot;
        Some(std::mem::replace(&mut turn.pair.as_mut()?.base, slot))
    }
}

fn tie_break(winner: Rung) -> TieBreak {
    match winner {
        Rung::Finisher { .. } => TieBreak::Finisher,
        Rung::StrikerAttack => TieBreak::StrikerAttack,
        Rung::WinsTies => TieBreak::WinsTies,
        Rung::Ordinary | Rung::LosesTies => TieBreak::OpponentLosesTies,
    }
}
