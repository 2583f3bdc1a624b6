//! Gaining, spending and losing tokens, and setting the other tracks.

use std::fmt::Display;

use super::{Beat, Flow, Play};
use crate::battlecon::cards::{Cost, Passive, Scale, Slot, Track};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, Seat, wording};

/// A fighter's first track: the one that antes, payments and the stock effects draw on.
pub(crate) const POOL: usize = 0;

impl<'c> Beat<'c> {
    pub fn pool(&self, me: Seat) -> Option<&'c Track> {
        self[me].fighter.sheet.0.tracks.get(POOL)
    }

    pub fn track(&self, me: Seat, track: usize) -> u8 {
        self[me]
            .fighter
            .tracks
            .get(track)
            .copied()
            .unwrap_or_default()
    }

    /// How many my pool counts.
    pub fn held(&self, me: Seat) -> u8 {
        self.pool(me)
            .map_or(0, |pool| pool.count(self.track(me, POOL)))
    }

    pub fn can_spend(&self, me: Seat) -> bool {
        !self.has(me.other(), Passive::NegatesTokens)
    }

    /// As players read `value` on one of my tracks.
    pub fn reading(&self, me: Seat, track: &Track, value: u8) -> String {
        match (&track.scale, Slot::from_code(value)) {
            (Scale::OpposingCard, Some(slot)) => self.deck(me.other()).name(slot).to_owned(),
            _ => track.reading(value),
        }
    }

    /// The offer of one member of my pool, which is a set.
    pub fn member_offer(&self, me: Seat, bit: u8) -> Offer {
        match self.pool(me).and_then(|pool| pool.members(bit).next()) {
            Some((_, card)) => Offer::new(&card.slug, card.name())
                .detail(wording::summary(card, Some(&self[me].fighter.sheet))),
            None => Offer::new("no", "No"),
        }
    }
}

impl Play<'_, '_> {
    pub fn set_track(&mut self, me: Seat, index: usize, value: u8) {
        let fighter = &mut self[me].fighter;
        let (Some(track), Some(held)) = (
            fighter.sheet.0.tracks.get(index),
            fighter.tracks.get_mut(index),
        ) else {
            return;
        };
        if std::mem::replace(held, value) != value {
            self.tell(|beat, source| DuelEvent::TrackChanged {
                seat: if track.on_opponent { me.other() } else { me },
                track: track.name.clone(),
                value: beat.reading(me, track, value),
                source,
            });
        }
    }

    /// Adds to my pool, up to its maximum. From a set I pick, but not what I anted this beat.
    pub fn gain_tokens(&mut self, me: Seat, count: u8) -> Flow {
        let Some(pool) = self.pool(me) else {
            return Ok(());
        };
        if self.has(me, Passive::GainsNoTokens) {
            return Ok(());
        }
        if !pool.is_set() {
            let gained = self.held(me).saturating_add(count);
            self.set_track(me, POOL, gained.min(pool.full()));
            return Ok(());
        }
        for _ in 0..count {
            let held = self.track(me, POOL);
            let missing = !(held | self[me].turn.anted);
            let regained = self.choose_member(me, "Which token do you regain?", missing)?;
            self.set_track(me, POOL, held | regained);
        }
        Ok(())
    }

    /// `value` is a count, or the bits of a set.
    pub fn lose_tokens(&mut self, me: Seat, value: u8) {
        self.set_track(me, POOL, self.track(me, POOL).saturating_sub(value));
    }

    /// Gives up one of my own tokens, and says whether there was one.
    pub fn discard_token(&mut self, me: Seat) -> Flow<bool> {
        let pool = self
            .pool(me)
            .filter(|pool| pool.tokens && !pool.on_opponent);
        let Some(pool) = pool.filter(|_| self.held(me) > 0) else {
            return Ok(false);
        };
        let lost = match pool.is_set() {
            true => self.choose_member(me, "Which token do you give up?", self.track(me, POOL))?,
            false => 1,
        };
        self.lose_tokens(me, lost);
        Ok(true)
    }

    /// One bit out of `among`, or 0 if it holds no member of my pool.
    pub fn choose_member(&mut self, me: Seat, prompt: impl Display, among: u8) -> Flow<u8> {
        let Some(pool) = self.pool(me) else {
            return Ok(0);
        };
        let bits = pool.members(among).map(|(bit, _)| bit);
        let offer = |beat: &Beat, bit| beat.member_offer(me, bit);
        let chosen = self.choose(me, DecisionKind::Other, prompt, bits, offer)?;
        Ok(chosen.unwrap_or_default())
    }

    /// Offers to spend from my pool, and returns what was spent, as a value of that track.
    pub fn offer_payment(&mut self, me: Seat, cost: Cost, prompt: impl Display) -> Flow<u8> {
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
    ) -> Flow<u8> {
        let (value, held) = (self.track(me, POOL), self.held(me));
        let Some(pool) = self.pool(me).filter(|_| held > 0 && self.can_spend(me)) else {
            return Ok(0);
        };
        let members = pool.members(value).map(|(bit, _)| bit);
        let amounts = amounts.take_while(|&amount| amount <= held && !pool.is_set());
        let options = std::iter::once(0).chain(members).chain(amounts);
        let paid = self.choose(me, DecisionKind::Other, prompt, options, |_, paid| {
            let label = format!("Spend {}", pool.describe(paid));
            match pool.members(paid).next() {
                Some((_, token)) => Offer::new(&token.slug, label),
                None if paid == 0 => Offer::new("no", "Spend nothing"),
                None => Offer::new(paid.to_string(), label),
            }
        })?;
        let paid = paid.unwrap_or_default();
        if paid > 0 && pool.is_set() {
            // What is left of a set does not tell a reader which token went.
            self.tell(|_, source| DuelEvent::Noted {
                seat: me,
                text: format!("spends {}", pool.describe(paid)),
                source,
            });
        }
        self.lose_tokens(me, paid);
        Ok(paid)
    }
}
