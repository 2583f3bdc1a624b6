//! The questions that many cards ask.

use std::fmt::Display;

use super::{Beat, Flow, Play};
use crate::battlecon::cards::{Slot, Slots, TrackId, Value};
use crate::battlecon::{DecisionKind, Offer, Seat, wording};
use crate::text::slug;

/// Every selection from this many fits one menu.
const MOST_IN_ONE_SELECTION: usize = 4;

impl Beat<'_> {
    /// The offer of one member of a set, or of none.
    pub fn member_offer(&self, owner: Seat, id: TrackId, bit: Value) -> Offer {
        match (self.track_sheet(owner, id)).zip(self.member(owner, id, bit)) {
            Some((track, card)) => Offer::new(&card.slug, card.name()).detail(wording::on_track(
                card,
                track,
                &self[owner].fighter.sheet,
            )),
            None => Offer::new("no", "None"),
        }
    }

    /// The offer of several members of a set together.
    pub fn members_offer(&self, owner: Seat, id: TrackId, members: Value) -> Offer {
        match self.track_sheet(owner, id).filter(|_| members != 0) {
            Some(track) => Offer::new(slug(&track.reading(members)), track.reading(members)),
            None => Offer::new("no", "None"),
        }
    }

    /// The bit of each member of a set that is in `among`.
    pub fn bits(
        &self,
        owner: Seat,
        id: TrackId,
        among: Value,
    ) -> impl Iterator<Item = Value> + Clone + use<> {
        let among = among & self.track_sheet(owner, id).map_or(0, |track| track.full());
        let bits = (0..Value::BITS).map(|index| 1 << index);
        bits.take_while(move |&bit| bit <= among)
            .filter(move |bit| among & bit != 0)
    }
}

impl Play<'_, '_> {
    pub fn confirm(&mut self, seat: Seat, prompt: impl Display) -> Flow<bool> {
        let offer = |_: &Beat, yes| match yes {
            true => Offer::new("yes", "Yes"),
            false => Offer::new("no", "No"),
        };
        let options = [true, false].into_iter();
        let answer = self.choose(seat, DecisionKind::Other, prompt, options, offer)?;
        Ok(answer == Some(true))
    }

    /// `seat` picks one of `owner`'s cards.
    pub fn choose_card(
        &mut self,
        seat: Seat,
        owner: Seat,
        prompt: impl Display,
        cards: Slots,
    ) -> Flow<Option<Slot>> {
        let offer = |beat: &Beat, slot| beat.deck(owner).offer(slot);
        self.choose(seat, DecisionKind::Other, prompt, cards, offer)
    }

    /// One bit out of `among`, or 0 if it holds no member of my set.
    pub fn choose_member(
        &mut self,
        me: Seat,
        id: TrackId,
        prompt: impl Display,
        among: Value,
    ) -> Flow<Value> {
        self.pick_member(me, me, id, prompt, self.bits(me, id, among))
    }

    /// One of the members that my set holds, or 0 if it is empty.
    pub fn choose_held(&mut self, me: Seat, id: TrackId, prompt: impl Display) -> Flow<Value> {
        self.choose_member(me, id, prompt, self.track(me, id))
    }

    /// As [`Self::choose_member`], but I may decline.
    pub fn offer_member(
        &mut self,
        me: Seat,
        id: TrackId,
        prompt: impl Display,
        among: Value,
    ) -> Flow<Value> {
        let options = std::iter::once(0).chain(self.bits(me, id, among));
        self.pick_member(me, me, id, prompt, options)
    }

    /// As [`Self::choose_member`], but the opponent picks.
    pub fn impose_member(
        &mut self,
        me: Seat,
        id: TrackId,
        prompt: impl Display,
        among: Value,
    ) -> Flow<Value> {
        self.pick_member(me.other(), me, id, prompt, self.bits(me, id, among))
    }

    fn pick_member(
        &mut self,
        chooser: Seat,
        owner: Seat,
        id: TrackId,
        prompt: impl Display,
        options: impl Iterator<Item = Value> + Clone,
    ) -> Flow<Value> {
        let offer = |beat: &Beat, bit| beat.member_offer(owner, id, bit);
        let chosen = self.choose(chooser, DecisionKind::Other, prompt, options, offer)?;
        Ok(chosen.unwrap_or_default())
    }

    /// Any of the members in `among`, or none. A long list is asked a few at a time.
    pub fn choose_members(
        &mut self,
        me: Seat,
        id: TrackId,
        prompt: impl Display,
        mut among: Value,
    ) -> Flow<Value> {
        let mut chosen = 0;
        while let group @ 1.. = self.bits(me, id, among).take(MOST_IN_ONE_SELECTION).sum() {
            let offer = |beat: &Beat, members| beat.members_offer(me, id, members);
            let picked = self.choose(me, DecisionKind::Other, &prompt, subsets(group), offer)?;
            chosen |= picked.unwrap_or_default();
            among &= !group;
        }
        Ok(chosen)
    }

    /// A number from 0 to `most`. `label` words each but 0.
    pub fn choose_amount(
        &mut self,
        me: Seat,
        prompt: impl Display,
        most: u8,
        label: impl Fn(u8) -> String,
    ) -> Flow<u8> {
        let offer = |_: &Beat, amount: u8| match amount {
            0 => Offer::new("no", "No"),
            _ => Offer::new(amount.to_string(), label(amount)),
        };
        let chosen = self.choose(me, DecisionKind::Other, prompt, 0..=most, offer)?;
        Ok(chosen.unwrap_or_default())
    }
}

/// Every selection of the bits of `whole`, the empty one first.
fn subsets(whole: Value) -> impl Iterator<Item = Value> + Clone {
    std::iter::successors(Some(0), move |&last: &Value| {
        (last != whole).then(|| last.wrapping_sub(whole) & whole)
    })
}
