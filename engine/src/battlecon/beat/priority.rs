//! Who goes first, and clashes.

use super::{Beat, BeatStage, Flow, Moment, Play};
use crate::battlecon::cards::{Passive, Slot, Slots, Timing};
use crate::battlecon::{BySeat, DuelEvent, Seat, Stat, TieBreak};

/// What wins a tie of Priority, lowest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rung {
    Pair(Ties),
    StrikerAttack,
    Finisher(Ties),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ties {
    Loses,
    Ordinary,
    Wins,
    /// One card is the whole attack, and says so itself.
    WinsOutright,
}

impl Beat<'_> {
    fn rung(&self, me: Seat) -> Rung {
        let side = &self[me];
        let whole = side.turn.base.filter(|_| self.attacking_pair(me).is_none());
        let ties = match (
            self.has(me, Passive::WinsTies),
            self.has(me, Passive::LosesTies),
        ) {
            _ if whole.is_some_and(|it| it.sum.passives.contains(Passive::WinsTies)) => {
                Ties::WinsOutright
            }
            (true, loses) if !loses || side.is_finishing() => Ties::Wins,
            (false, true) if !side.is_finishing() => Ties::Loses,
            _ => Ties::Ordinary,
        };
        match () {
            () if side.is_finishing() => Rung::Finisher(ties),
            () if side.is_striking() => Rung::StrikerAttack,
            () => Rung::Pair(ties),
        }
    }
}

impl Play<'_, '_> {
    /// Makes one player active, unless the two are level.
    pub(super) fn order(&mut self) -> Flow<Option<BeatStage>> {
        self.announce_to_both(Moment::Comparing)?;
        let priorities = BySeat::from_fn(|seat| self.stat(seat, Stat::Priority));
        let (active, tie_break) = match priorities.higher() {
            Some(active) => (active, None),
            None => {
                let rungs = BySeat::from_fn(|seat| self.rung(seat));
                let Some(active) = rungs.higher() else {
                    return Ok(None);
                };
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
        self.announce_to_both(Moment::Ordered)?;
        Ok(Some(BeatStage::Start {
            seat: active,
            last: false,
        }))
    }

    pub(super) fn clash(&mut self) -> BeatStage {
        self.tell(|beat, _| DuelEvent::Clashed {
            priority: beat.stat(Seat::Red, Stat::Priority),
        });
        let can_go_on = |seat| !self.bases_in_hand(seat).is_empty();
        if Seat::BOTH.into_iter().all(can_go_on) {
            return BeatStage::Clash;
        }
        self.tell(|_, _| DuelEvent::OutOfBases);
        self.waste_cards();
        BeatStage::Recycle
    }

    pub(super) fn reveal_bases(&mut self, bases: BySeat<Slot>) -> Flow<BeatStage> {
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
        Ok(self.order()?.unwrap_or_else(|| self.clash()))
    }
}

fn tie_break(winner: Rung) -> TieBreak {
    match winner {
        Rung::Finisher(_) => TieBreak::Finisher,
        Rung::StrikerAttack => TieBreak::StrikerAttack,
        Rung::Pair(Ties::Wins | Ties::WinsOutright) => TieBreak::WinsTies,
        Rung::Pair(Ties::Ordinary | Ties::Loses) => TieBreak::OpponentLosesTies,
    }
}
