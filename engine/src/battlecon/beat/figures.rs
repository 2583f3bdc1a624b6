//! An attack's numbers and passives, as they stand at this moment.

use by_address::ByAddress;

use super::itemise::bonus_from;
use super::stack::Stack;
use super::{Beat, Grant, Hooks, Play};
use crate::battlecon::cards::{Card, Passive, Power, PowerWord, Range, RangeWord, Span};
use crate::battlecon::{DuelEvent, Seat, Stat};

impl<'c> Beat<'c> {
    /// A Unique Ability adds nothing to a Striker Attack.
    pub(super) fn lowest_attack_layer(&self, me: Seat) -> usize {
        Stack::ABILITY + usize::from(self[me].is_striking())
    }

    pub(super) fn hooks(&self, me: Seat) -> impl Iterator<Item = (&'c Card, &'static dyn Hooks)> {
        self[me].turn.stack.hooks(Stack::ABILITY)
    }

    pub(super) fn attack_hooks(
        &self,
        me: Seat,
    ) -> impl Iterator<Item = (&'c Card, &'static dyn Hooks)> {
        self[me].turn.stack.hooks(self.lowest_attack_layer(me))
    }

    #[inline]
    pub fn has(&self, me: Seat, passive: Passive) -> bool {
        let turn = &self[me].turn;
        let sum = turn.stack.sum();
        (sum.passives | turn.gained).contains(passive)
            || sum.grants.contains(passive) && self.is_granted(me, passive)
    }

    fn is_granted(&self, me: Seat, passive: Passive) -> bool {
        let lowest = match passive {
            // It is the opponent's lasting wound, not part of an attack, so a Strike leaves it be.
            Passive::OpponentHasNoSoakOrStunGuard => Stack::ABILITY,
            _ => self.lowest_attack_layer(me),
        };
        let grants = |&(granted, holds): &Grant| granted == passive && holds(self, me);
        (self[me].turn.stack.hooks(lowest)).any(|(_, hooks)| hooks.grants().iter().any(grants))
    }

    /// A figure with every bonus, penalty and cap.
    pub fn stat(&self, me: Seat, stat: Stat) -> i8 {
        let them = me.other();
        let total = self.uncapped(me, stat);
        if matches!(stat, Stat::Soak | Stat::StunGuard) {
            let lost = total <= 0 || self.has(them, Passive::OpponentHasNoSoakOrStunGuard);
            return if lost { 0 } else { total };
        }
        let mut total = match self.has(them, Passive::CapsOpponent) {
            true => total.min(self.printed(me, stat)),
            false => total,
        };
        if self.has_overrides() {
            total = (self.overrides(me)).fold(total, |total, (owner, _, overrides)| {
                overrides.settle(self, owner, me, stat, total)
            });
        }
        if stat == Stat::Power {
            total.max(0)
        } else {
            total
        }
    }

    /// My Priority less the opponent's.
    pub fn priority_lead(&self, me: Seat) -> i8 {
        (self.stat(me, Stat::Priority)).saturating_sub(self.stat(me.other(), Stat::Priority))
    }

    /// All the bonuses and penalties on a figure together, before any cap.
    pub fn surplus(&self, me: Seat, stat: Stat) -> i8 {
        self.uncapped(me, stat)
            .saturating_sub(self.printed(me, stat))
    }

    pub(super) fn uncapped(&self, me: Seat, stat: Stat) -> i8 {
        let (side, them) = (&self[me], me.other());
        let turn = &side.turn;
        let (carried_bonus, carried_penalty) = match stat {
            Stat::Power => (side.carried.power, self[them].carried.opponent_power),
            Stat::Priority => (side.carried.priority, self[them].carried.opponent_priority),
            _ => (0, 0),
        };
        let mut own = i16::from(turn.stack.sum().stats[stat]) + i16::from(turn.bonus[stat]);
        let mut outside = i16::from(turn.penalty[stat]) + i16::from(carried_penalty);
        for (_, hooks) in self.attack_hooks(me) {
            own += i16::from(hooks.bonus(self, me, stat));
        }
        for (_, hooks) in self.hooks(them) {
            outside += i16::from(hooks.penalty(self, them, stat));
        }
        own += i16::from(match self.reprinted(me, stat) {
            Some(figure) => figure - self.fixed_share(me, stat),
            None => self.variable_share(me, stat),
        });
        if stat.is_range()
            && (self.has(them, Passive::NegatesStyleRange)
                || self.has(me, Passive::IgnoresStyleRange))
        {
            own -= self.style_share(me, stat);
        }
        let total = match side.is_striking() {
            true => own + outside.min(0) + i16::from(carried_bonus.min(0)),
            false => own + outside + i16::from(carried_bonus),
        };
        total.clamp(-99, 99) as i8
    }

    /// What the played style adds, with any copy of it.
    fn style_share(&self, me: Seat, stat: Stat) -> i16 {
        let turn = &self[me].turn;
        let is_style = |card: &&Card| turn.style.is_some_and(|style| style.is(card));
        let share = |card: &Card| {
            let varying = |it: &dyn Hooks| it.bonus(self, me, stat) + it.printed(self, me, stat);
            i16::from(card.sum.stats[stat]) + i16::from(card.hooks.map_or(0, varying))
        };
        turn.stack.cards().filter(is_style).map(share).sum()
    }

    /// The style and the base alone.
    pub fn printed(&self, me: Seat, stat: Stat) -> i8 {
        let on_cards = || {
            self.fixed_share(me, stat)
                .saturating_add(self.variable_share(me, stat))
        };
        self.reprinted(me, stat).unwrap_or_else(on_cards)
    }

    pub(super) fn reprinted(&self, me: Seat, stat: Stat) -> Option<i8> {
        match stat {
            Stat::Power => self[me].turn.reprinted_power,
            Stat::Priority => self[me].turn.reprinted_priority,
            _ => None,
        }
    }

    /// The numbers on the style and the base.
    pub(super) fn fixed_share(&self, me: Seat, stat: Stat) -> i8 {
        let share = |card: Option<ByAddress<&Card>>| card.map_or(0, |card| card.sum.stats[stat]);
        share(self[me].turn.style).saturating_add(share(self[me].turn.base))
    }

    /// The value of each X on the style and the base.
    pub(super) fn variable_share(&self, me: Seat, stat: Stat) -> i8 {
        let share = |card: Option<ByAddress<&Card>>| {
            let hooks = card.and_then(|card| card.hooks);
            hooks.map_or(0, |hooks| hooks.printed(self, me, stat))
        };
        share(self[me].turn.style).saturating_add(share(self[me].turn.base))
    }

    /// As an X reads it: 0 if the revealed base or Finisher shows no number.
    pub fn printed_power(&self, me: Seat) -> i8 {
        let side = &self[me];
        let shown = side.is_finishing().then_some(side.fighter.finisher);
        match shown.or(side.turn.base).map(|card| card.printed.power) {
            Some(Power::Number(_)) => self.printed(me, Stat::Power),
            _ => 0,
        }
    }

    /// `None` for N/A.
    pub fn power(&self, me: Seat) -> Option<u8> {
        let applies = self[me].turn.base?.printed.power != Power::Word(PowerWord::NotApplicable);
        applies.then(|| self.stat(me, Stat::Power).unsigned_abs())
    }

    /// `None` unless the base shows numbers.
    pub fn range(&self, me: Seat) -> Option<Span> {
        let range = self[me].turn.base?.printed.range;
        matches!(range, Range::Span(_) | Range::Word(RangeWord::X)).then(|| Span {
            min: self.stat(me, Stat::MinRange),
            max: self.stat(me, Stat::MaxRange),
        })
    }
}

impl Play<'_, '_> {
    /// Changes one of my figures for the rest of the beat.
    pub fn boost_stat(&mut self, me: Seat, stat: Stat, by: i8) {
        self.change(me, stat, by, false, None);
        self.tell_modified(me, stat, by, false);
    }

    /// Changes one of the opponent's figures for the rest of the beat.
    pub fn hamper(&mut self, me: Seat, stat: Stat, by: i8) {
        self.change(me.other(), stat, by, true, None);
        if by > 0 && self[me.other()].is_striking() {
            let source = self.source().map(Card::name).unwrap_or_default();
            self.note_ignored(me.other(), || bonus_from(stat, by, source));
        }
        self.tell_modified(me.other(), stat, by, false);
    }

    pub(super) fn tell_modified(&mut self, seat: Seat, stat: Stat, by: i8, next_beat: bool) {
        if by != 0 {
            self.tell(|_, source| DuelEvent::Modified {
                seat,
                stat,
                by,
                next_beat,
                source,
            });
        }
    }
}
