//! Resolving one player's effects at one timing, in the order they pick.

use std::fmt;

use tinyvec::ArrayVec;

use super::play::MOST_OFFERS;
use super::stack::Stack;
use super::{Act, Beat, Cue, Flow, Moment, Moved, Play};
use crate::battlecon::cards::{Action, Card, Effect, Passive, Timing};
use crate::battlecon::{DecisionKind, Offer, Seat, wording};

/// An effect that has yet to resolve: its layer, and its place on the card.
type Pending = (u8, u8);

impl<'c> Beat<'c> {
    fn pending(&self, me: Seat, timing: Timing) -> ArrayVec<[Pending; MOST_OFFERS]> {
        let stack = &self[me].turn.stack;
        let mut pending = ArrayVec::new();
        for (layer, card) in (0..).zip(stack.cards()) {
            let mut effects = card.triggers(timing) & !stack.resolved(layer.into());
            while effects != 0 {
                let index = effects.trailing_zeros() as u8;
                effects &= effects - 1;
                // The two copies of a doubled card offer no choice of order.
                let is_twin = |&(other, other_index): &Pending| {
                    other_index == index
                        && stack.get(other.into()).is_some_and(|twin| twin.is(card))
                };
                // Any beyond what one menu holds are listed once there is room.
                if !pending.iter().any(is_twin) {
                    pending.try_push((layer, index));
                }
            }
        }
        pending
    }

    fn effect(&self, me: Seat, (layer, index): Pending) -> Option<(&'c Card, &'c Effect)> {
        let card = self[me].turn.stack.get(layer.into())?;
        Some((card, card.printed.effects.get(usize::from(index))?))
    }

    fn effect_offer(&self, me: Seat, pending: Pending) -> Offer {
        let Some((card, effect)) = self.effect(me, pending) else {
            return Offer::new("", "");
        };
        // A host's Striker can have a long name, or the same name as a style.
        let striker = self[me].fighter.striker;
        let is_face_up = striker.is_some_and(|it| it.assist.is(card) || it.boost.is(card));
        let slug = match () {
            () if is_face_up => "striker",
            () if self[me].is_striking() && usize::from(pending.0) != Stack::ABILITY => "striker",
            () => &card.slug,
        };
        Offer::new(format!("{slug}-{}", pending.1), card.name())
            .detail(wording::effect(effect, Some(&self[me].fighter.sheet)))
    }

    /// A stun bars a fresh activation, but leaves the effects of one under way their choices.
    fn may_buy_repeat(&self, me: Seat, timing: Timing) -> bool {
        match timing {
            Timing::EndOfBeat => self.can_repeat(me),
            _ => !self[me].turn.repeated,
        }
    }
}

impl<'c> Play<'_, 'c> {
    /// An effect gained along the way still resolves, and one lost before its turn does not.
    #[inline]
    pub(super) fn trigger(&mut self, me: Seat, timing: Timing) -> Flow {
        match self[me].turn.stack.sum().triggers_at(timing) {
            true => self.credited_to(None, |play| play.resolve_all(me, timing)),
            false => Ok(()),
        }
    }

    fn resolve_all(&mut self, me: Seat, timing: Timing) -> Flow {
        loop {
            let pending = self.pending(me, timing);
            if pending.is_empty() {
                break;
            }
            let offer = |beat: &Beat, effect| beat.effect_offer(me, effect);
            let (prompt, options) = ("Which effect comes first?", pending.iter().copied());
            let Some(next) = self.choose(me, DecisionKind::Order, prompt, options, offer)? else {
                break;
            };
            let (layer, stack) = (next.0.into(), &mut self[me].turn.stack);
            stack.set_resolved(layer, stack.resolved(layer) | 1 << next.1);
            if let Some((card, effect)) = self.effect(me, next) {
                self.credited_to(Some(card), |play| play.resolve(me, layer, card, effect))?;
            }
        }
        if !matches!(timing, Timing::Now | Timing::Reveal | Timing::Recycle) {
            self[me].turn.stack.renew(timing);
        }
        Ok(())
    }

    fn resolve(&mut self, me: Seat, layer: usize, card: &'c Card, effect: &'c Effect) -> Flow {
        if effect
            .condition
            .is_some_and(|condition| !self.holds(me, condition))
        {
            return Ok(());
        }
        if layer != Stack::ABILITY && self.is_negated(me, card, effect.when)? {
            return Ok(());
        }
        let mut cue = Cue {
            timing: effect.when,
            paid: 0,
            moved: Moved::default(),
        };
        if let Some(cost) = effect.pay {
            if effect.actions == [Action::ActivateAgain] && !self.may_buy_repeat(me, effect.when) {
                return Ok(());
            }
            let sheet = self[me].fighter.sheet.0;
            let prompt = fmt::from_fn(|out| out.write_str(&wording::bargain(effect, sheet)));
            cue.paid = self.offer_payment(me, cost, prompt)?;
            if cue.paid == 0 {
                return Ok(());
            }
        }
        for &action in &effect.actions {
            self.act(me, action, &mut cue)?;
        }
        match card.hooks.filter(|_| effect.own.is_some()) {
            Some(hooks) => hooks.trigger(self, me, cue),
            None => Ok(()),
        }
    }

    /// Whether an effect of my `card` is lost, which it then tells.
    fn is_negated(&mut self, me: Seat, card: &Card, timing: Timing) -> Flow<bool> {
        let tell =
            |play: &mut Self| play.note(me, format_args!("loses an effect of {}", card.name()));
        let (them, shield) = (me.other(), Passive::NegatesHitEffects);
        if matches!(timing, Timing::OnHit | Timing::OnDamage) && self.has(them, shield) {
            self.credited_to(self.giver(them, shield), tell);
        } else if let Some((owner, forbidder)) = self.forbidder(me, Act::Effect(timing)) {
            self.credited_to(Some(forbidder), tell);
            self.announce(owner, Moment::Negated)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
