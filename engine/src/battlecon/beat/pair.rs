//! Changing an attack pair once it is face up, and taking cards out of the duel.

use by_address::ByAddress;

use super::{Beat, Flow, Moment, Play, SlotPair};
use crate::battlecon::cards::{Card, Slot, Slots};
use crate::battlecon::{PlayKind, Seat};

impl Beat<'_> {
    /// The style and base that `me` has revealed, unless something else attacks in their place.
    pub fn attacking_pair(&self, me: Seat) -> Option<SlotPair> {
        let turn = &self[me].turn;
        (turn.pair).filter(|_| turn.kind == PlayKind::Pair && !turn.is_replaced)
    }

    /// Both attack with a pair, and the two bases have one name.
    pub fn bases_match(&self) -> bool {
        let [red, blue] = Seat::BOTH.map(|seat| {
            let base = self.attacking_pair(seat).and(self[seat].turn.base);
            base.map(|base| &base.0.slug)
        });
        red.is_some() && red == blue
    }

    /// The styles and bases that can leave the duel. A fighter keeps the last of each.
    pub fn removable(&self, me: Seat) -> Slots {
        let fighter = &self[me].fighter;
        let spare = |kind: Slots| {
            let cards = fighter.owned() & kind;
            if (cards - fighter.aside).size() > 1 {
                cards
            } else {
                cards & fighter.aside
            }
        };
        spare(Slots::STYLES) | spare(Slots::BASES)
    }
}

impl<'c> Play<'_, 'c> {
    /// Returns the old base, which is still bound for the discard.
    pub fn replace_base(&mut self, me: Seat, slot: Slot) -> Option<Slot> {
        let card = self.deck(me).card(slot)?;
        let turn = &mut self[me].turn;
        let old = turn.base.replace(ByAddress(card))?;
        turn.stack.replace(&old, card);
        turn.played |= slot;
        turn.reprinted_priority = None;
        Some(std::mem::replace(&mut turn.pair.as_mut()?.base, slot))
    }

    /// `card` attacks in place of the style and the base, which are discarded as usual.
    pub fn replace_pair(&mut self, me: Seat, card: &'c Card) {
        self.set_attack(me, None, Some(card));
        self[me].turn.is_replaced = true;
    }

    /// Undoes [`Self::replace_pair`].
    pub fn restore_pair(&mut self, me: Seat) {
        let (Some(pair), deck) = (self[me].turn.pair, self.deck(me)) else {
            return;
        };
        self.set_attack(me, deck.card(pair.top), deck.card(pair.base));
        self[me].turn.is_replaced = false;
    }

    pub(super) fn set_attack(&mut self, me: Seat, style: Option<&'c Card>, base: Option<&'c Card>) {
        let turn = &mut self[me].turn;
        for old in [turn.style, turn.base].into_iter().flatten() {
            turn.stack.remove(&old);
        }
        (turn.style, turn.base) = (style.map(ByAddress), base.map(ByAddress));
        for card in style.into_iter().chain(base) {
            turn.stack.push(card);
        }
    }

    /// The style gives nothing more this beat. What it has already done stands.
    pub fn blank_style(&mut self, me: Seat) -> Flow {
        if let Some(style) = self[me].turn.style {
            self.announce(me, Moment::LosingStyle)?;
            self[me].turn.stack.remove(&style);
            self[me].turn.style = None;
        }
        Ok(())
    }

    /// The style that `me` set goes back to hand, if there is one.
    pub fn return_style(&mut self, me: Seat) -> Flow {
        let turn = &self[me].turn;
        let top = turn.pair.map(|pair| pair.top);
        if let Some(style) = (turn.played & Slots::STYLES & top).next() {
            self.blank_style(me)?;
            self[me].turn.played -= style;
            let name = self.deck(me).name(style);
            self.note(me, format_args!("takes {name} back to hand"));
        }
        Ok(())
    }

    /// The card leaves the duel from wherever it is, and stops working at once.
    pub fn remove_card(&mut self, me: Seat, slot: Slot) -> Flow {
        if !self.removable(me).contains(slot) {
            return Ok(());
        }
        match self.attacking_pair(me) {
            Some(pair) if pair.top == slot => self.blank_style(me)?,
            Some(pair) if pair.base == slot => {
                if let Some(base) = self[me].turn.base.take() {
                    self[me].turn.stack.remove(&base);
                }
            }
            _ => {}
        }
        let side = &mut self[me];
        side.fighter.removed |= slot;
        let (fighter, turn) = (&mut side.fighter, &mut side.turn);
        let piles = [
            &mut fighter.discard1,
            &mut fighter.discard2,
            &mut fighter.aside,
        ];
        for pile in piles
            .into_iter()
            .chain([&mut turn.played, &mut turn.withheld])
        {
            *pile -= slot;
        }
        let name = self.deck(me).name(slot);
        self.note(me, format_args!("loses {name} for the rest of the duel"));
        Ok(())
    }

    /// `me` picks a base in hand, which is discarded with the pair.
    pub fn discard_base(&mut self, me: Seat) -> Flow {
        self.choose_discarded_base(me, me, "Which base do you discard?")
    }

    pub fn choose_discarded_base(&mut self, chooser: Seat, owner: Seat, prompt: &str) -> Flow {
        // Before the reveal, the pick would give away the face-down base.
        if self[owner].turn.pair.is_none() {
            return Ok(());
        }
        if let Some(base) = self.choose_card(chooser, owner, prompt, self.bases_in_hand(owner))? {
            self[owner].turn.played |= base;
            let name = self.deck(owner).name(base);
            self.note(owner, format_args!("discards {name}"));
        }
        Ok(())
    }
}
