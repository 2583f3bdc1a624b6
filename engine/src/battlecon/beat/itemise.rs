//! Saying where an attack's Power came from, and what a Striker Attack did without.

use super::narration::Change;
use super::{Beat, Play};
use crate::battlecon::cards::{Card, Passive};
use crate::battlecon::duel::Footnote;
use crate::battlecon::{Addend, DuelEvent, Seat, Stat, wording};

const POWER: Stat = Stat::Power;
const LAST_BEAT: &str = "last beat";

/// "+1 Power from Royal Answer".
pub(super) fn bonus_from(stat: Stat, by: i8, source: &str) -> String {
    format!("{by:+} {} from {source}", wording::stat(stat))
}

fn total(addends: &[Addend]) -> i16 {
    addends.iter().map(|addend| addend.amount).sum()
}

impl Beat<'_> {
    /// What each of my cards in force adds: the base, the style, then the rest.
    fn power_on_cards(&self, me: Seat) -> Vec<Addend> {
        let turn = &self[me].turn;
        let pair = Vec::from_iter([turn.base, turn.style].into_iter().flatten());
        let mut addends = Vec::new();
        for card in &pair {
            let varying = card.hooks.map_or(0, |it| it.printed(self, me, POWER));
            addends.push(Addend::new(card.name(), varying));
        }
        let printed = turn.stack.cards();
        addends.extend(printed.map(|card| Addend::new(card.name(), card.sum.stats[POWER])));
        let bonuses = self.attack_hooks(me);
        addends
            .extend(bonuses.map(|(card, it)| Addend::new(card.name(), it.bonus(self, me, POWER))));
        if let Some(figure) = self.reprinted(me, POWER) {
            let before = self
                .fixed_share(me, POWER)
                .saturating_add(self.variable_share(me, POWER));
            addends.push(Addend::new("changed Power", figure.saturating_sub(before)));
        }
        addends
    }

    /// The card that keeps my Power from being the sum of its parts.
    fn power_limiter(&self, me: Seat) -> &str {
        let (them, sum) = (me.other(), self.uncapped(me, POWER));
        let mut overrides = self.overrides(me);
        let settler =
            overrides.find(|(owner, _, it)| it.settle(self, *owner, me, POWER, sum) != sum);
        let card = settler
            .map(|(_, card, _)| card)
            .or(self.giver(them, Passive::CapsOpponent));
        card.map_or(if sum < 0 { "never below 0" } else { "cap" }, Card::name)
    }
}

impl Play<'_, '_> {
    /// The parts of my Power. Empty if nobody is listening.
    #[inline]
    pub(super) fn itemise_power(&self, me: Seat) -> Vec<Addend> {
        match self.narration() {
            Some(narration) => self.power_parts(me, &narration.changes, &narration.log),
            None => Vec::new(),
        }
    }

    #[cold]
    fn power_parts(&self, me: Seat, changes: &[Change], log: &[DuelEvent]) -> Vec<Addend> {
        let them = me.other();
        // A partner who tags in inherits the penalties alone.
        let is_entry =
            |event: &DuelEvent| matches!(event, DuelEvent::TaggedIn { seat, .. } if *seat == me);
        let entered = log.iter().rposition(is_entry).map_or(0, |place| place + 1);
        let changed = |is_imposed: bool| {
            let counts = move |it: &&Change| {
                (it.seat, it.stat, it.is_imposed) == (me, POWER, is_imposed)
                    && (is_imposed || it.after >= entered)
            };
            changes
                .iter()
                .filter(counts)
                .map(|it| Addend::new(&it.source, it.by))
        };
        let mut outside = Vec::from_iter(changed(true));
        outside.push(Addend::new(LAST_BEAT, self[them].carried.opponent_power));
        let penalties = self.hooks(them);
        outside.extend(
            penalties.map(|(card, it)| Addend::new(card.name(), it.penalty(self, them, POWER))),
        );
        let carried = vec![Addend::new(LAST_BEAT, self[me].carried.power)];

        let mut parts = self.power_on_cards(me);
        parts.extend(changed(false));
        let applies = |group: &Vec<Addend>| !self[me].is_striking() || total(group) < 0;
        parts.extend([outside, carried].into_iter().filter(applies).flatten());
        let limit = self
            .stat(me, POWER)
            .saturating_sub(self.uncapped(me, POWER));
        parts.push(Addend::new(self.power_limiter(me), limit));
        parts
    }

    #[inline]
    pub(super) fn note_ignored(&mut self, seat: Seat, bonus: impl FnOnce() -> String) {
        self.footnote(|_, _| Footnote::Ignored(seat, bonus()));
    }

    /// What was in force before my Striker Attack was revealed.
    pub(super) fn note_bonuses_ignored(&mut self, me: Seat) {
        let Some(narration) = self.narration() else {
            return;
        };
        let side = &self[me];
        let cards = side.turn.stack.cards().skip(self.lowest_attack_layer(me));
        let imposed = narration
            .changes
            .iter()
            .filter(|it| it.seat == me && it.is_imposed);
        let carried = [
            (POWER, side.carried.power),
            (Stat::Priority, side.carried.priority),
        ];
        let bonuses = (imposed.map(|it| (it.stat, it.by, it.source.as_str())))
            .chain(carried.map(|(stat, by)| (stat, by, LAST_BEAT)))
            .filter(|&(_, by, _)| by > 0)
            .map(|(stat, by, source)| bonus_from(stat, by, source));
        for bonus in Vec::from_iter(cards.map(|card| card.name().to_owned()).chain(bonuses)) {
            self.note_ignored(me, || bonus);
        }
    }
}
