//! Gaining, spending and losing what is in a fighter's pool.

use std::fmt::Display;

use super::{Act, Beat, Flow, Play};
use crate::battlecon::cards::{Cost, POOL, Passive, Value};
use crate::battlecon::{DecisionKind, Offer, Seat};

impl Beat<'_> {
    pub fn can_spend(&self, me: Seat) -> bool {
        !self.has(me.other(), Passive::NegatesTokens)
    }

    /// Whether the opponent's effects could make me discard one.
    pub fn has_token(&self, me: Seat) -> bool {
        let is_own = (self.pool(me)).is_some_and(|pool| pool.tokens && !pool.on_opponent);
        is_own && self.held(me) > 0
    }
}

impl Play<'_, '_> {
    /// Adds to my pool, up to its maximum. From a set I pick, but not what I anted this beat.
    pub fn gain_tokens(&mut self, me: Seat, count: u8) -> Flow {
        let Some(pool) = self.pool(me).filter(|_| self.may(me, Act::GainTokens)) else {
            return Ok(());
        };
        if !pool.is_set() {
            self.increase(me, POOL, count);
            return Ok(());
        }
        for _ in 0..count {
            let missing = !(self.track(me, POOL) | self[me].turn.anted);
            let regained = self.choose_member(me, POOL, "Which token do you regain?", missing)?;
            self.include(me, POOL, regained);
        }
        Ok(())
    }

    /// `value` is a count, or the bits of a set.
    pub fn lose_tokens(&mut self, me: Seat, value: Value) {
        self.set_track(me, POOL, self.track(me, POOL).saturating_sub(value));
    }

    /// Gives up one of my own tokens, and says whether there was one.
    pub fn discard_token(&mut self, me: Seat) -> Flow<bool> {
        let Some(pool) = self.pool(me).filter(|_| self.has_token(me)) else {
            return Ok(false);
        };
        let prompt = "Which token do you give up?";
        let lost = match pool.is_set() {
            true => self.choose_held(me, POOL, prompt)?,
            false => 1,
        };
        self.lose_tokens(me, lost);
        Ok(true)
    }

    /// Offers to spend from my pool, and returns what was spent, as a value of that track.
    pub fn offer_payment(&mut self, me: Seat, cost: Cost, prompt: impl Display) -> Flow<Value> {
        match cost {
            Cost::Any => self.offer_amounts(me, 1..=u8::MAX, prompt),
            Cost::Exactly(count) => self.offer_amounts(me, count..=count, prompt),
        }
    }

    /// `amounts` ascend. A set is spent one token at a time.
    pub fn offer_amounts(
        &mut self,
        me: Seat,
        amounts: impl Iterator<Item = u8> + Clone,
        prompt: impl Display,
    ) -> Flow<Value> {
        let (value, held) = (self.track(me, POOL), self.held(me));
        let Some(pool) = self.pool(me).filter(|_| held > 0 && self.can_spend(me)) else {
            return Ok(0);
        };
        let members = pool.members(value).map(|(bit, _)| bit);
        let amounts = amounts.take_while(|&amount| amount <= held && !pool.is_set());
        let options = std::iter::once(0)
            .chain(members)
            .chain(amounts.map(Value::from));
        let paid = self.choose(me, DecisionKind::Other, prompt, options, |_, paid| {
            let label = format!("Spend {}", pool.describe(paid));
            match pool.members(paid).next() {
                Some((_, token)) => Offer::new(&token.slug, label),
                None if paid == 0 => Offer {
                    declines_payment: true,
                    ..Offer::new("no", "Spend nothing")
                },
                None => Offer::new(paid.to_string(), label),
            }
        })?;
        let paid = paid.unwrap_or_default();
        if paid > 0 && pool.is_set() {
            // What is left of a set does not tell a reader which token went.
            let spent = std::fmt::from_fn(|out| out.write_str(&pool.describe(paid)));
            self.note(me, format_args!("spends {spent}"));
        }
        self.lose_tokens(me, paid);
        Ok(paid)
    }
}
