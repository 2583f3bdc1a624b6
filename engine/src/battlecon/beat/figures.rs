//! An attack's numbers and passives, as they stand at this moment.

use super::stack::Stack;
use super::{Beat, Hooks, Play};
use crate::battlecon::cards::{Card, Passive, Passives, Power, PowerWord, Range, Span};
use crate::battlecon::{DuelEvent, Seat, Stat};

/// These are the opponent's lasting wounds, not part of an attack, so a Strike leaves them be.
const LASTING: Passives = Passives::of(&[
    Passive::OpponentHasNoSoakOrStunGuard,
    Passive::OpponentCannotAnte,
]);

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

    pub fn has(&self, me: Seat, passive: Passive) -> bool {
        let turn = &self[me].turn;
        let lowest = match LASTING.contains(passive) {
            true => Stack::ABILITY,
            false => self.lowest_attack_layer(me),
        };
        turn.stack.sum().passives.contains(passive)
            || turn.gained.contains(passive)
            || (turn.stack.hooks(lowest)).any(|(_, hooks)| hooks.grants(self, me, passive))
    }

    /// A figure with every bonus, penalty and cap.
    pub fn stat(&self, me: Seat, stat: Stat) -> i8 {
        let them = me.other();
        let total = self.uncapped(me, stat).clamp(-99, 99) as i8;
        if matches!(stat, Stat::Soak | Stat::StunGuard) {
            let lost = total <= 0 || self.has(them, Passive::OpponentHasNoSoakOrStunGuard);
            return if lost { 0 } else { total };
        }
        let total = match self.has(them, Passive::CapsOpponent) {
            true => total.min(self.printed(me, stat)),
            false => total,
        };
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

    fn uncapped(&self, me: Seat, stat: Stat) -> i16 {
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
        if stat == Stat::Power {
            own += i16::from(self.x_power(me));
        }
        if stat.is_range() && self.has(them, Passive::NegatesStyleRange) {
            own -= self.style_share(me, stat);
        }
        match side.is_striking() {
            true => own + outside.min(0) + i16::from(carried_bonus.min(0)),
            false => own + outside + i16::from(carried_bonus),
        }
    }

    /// What the played style adds, with any copy of it.
    fn style_share(&self, me: Seat, stat: Stat) -> i16 {
        let turn = &self[me].turn;
        let is_style = |card: &&Card| turn.style.is_some_and(|style| style.is(card));
        let share = |card: &Card| {
            let bonus = card.hooks.map_or(0, |hooks| hooks.bonus(self, me, stat));
            i16::from(card.sum.stats[stat]) + i16::from(bonus)
        };
        turn.stack.cards().filter(is_style).map(share).sum()
    }

    /// The style and the base alone.
    fn printed(&self, me: Seat, stat: Stat) -> i8 {
        let turn = &self[me].turn;
        let cards = [turn.style, turn.base].into_iter().flatten();
        let x = if stat == Stat::Power {
            self.x_power(me)
        } else {
            0
        };
        cards.fold(x, |sum, card| sum.saturating_add(card.sum.stats[stat]))
    }

    /// As an X reads it: 0 if the base shows no number.
    pub fn printed_power(&self, me: Seat) -> i8 {
        match self[me].turn.base.map(|base| base.printed.power) {
            Some(Power::Number(_)) => self.printed(me, Stat::Power),
            _ => 0,
        }
    }

    fn x_power(&self, me: Seat) -> i8 {
        let hooks = self[me].turn.base.and_then(|base| base.hooks);
        hooks.map_or(0, |hooks| hooks.x_power(self, me))
    }

    /// `None` for N/A.
    pub fn power(&self, me: Seat) -> Option<u8> {
        let applies = self[me].turn.base?.printed.power != Power::Word(PowerWord::NotApplicable);
        applies.then(|| self.stat(me, Stat::Power).unsigned_abs())
    }

    /// `None` unless the base shows numbers.
    pub fn range(&self, me: Seat) -> Option<Span> {
        matches!(self[me].turn.base?.printed.range, Range::Span(_)).then(|| Span {
            min: self.stat(me, Stat::MinRange),
            max: self.stat(me, Stat::MaxRange),
        })
    }
}

impl Play<'_, '_> {
    /// Changes one of my figures for the rest of the beat.
    pub fn boost_stat(&mut self, me: Seat, stat: Stat, by: i8) {
        self[me].turn.bonus.add(stat, by);
        self.tell_modified(me, stat, by, false);
    }

    /// Changes one of the opponent's figures for the rest of the beat.
    pub fn hamper(&mut self, me: Seat, stat: Stat, by: i8) {
        self[me.other()].turn.penalty.add(stat, by);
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
