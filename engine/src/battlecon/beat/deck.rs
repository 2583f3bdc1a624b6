//! Between a card's slot and its name.

use super::Combatant;
use crate::battlecon::cards::{Card, SixBases, Slot, Slots, StandardBases};
use crate::battlecon::{CardName, Fighter, Offer, Pair, SPECIAL_ACTION, STRIKER, Striker};

/// An attack pair, by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlotPair {
    pub top: Slot,
    pub base: Slot,
}

impl SlotPair {
    pub fn slots(self) -> Slots {
        Slots::from(self.top) | self.base
    }
}

/// The cards that one fighter's slots stand for.
#[derive(Clone, Copy)]
pub(crate) struct Deck<'c> {
    bases: &'c SixBases,
    tag: &'c Card,
    sheet: &'c Fighter,
    striker: Option<&'c Striker>,
    partnered: bool,
}

impl<'c> Deck<'c> {
    pub fn new(bases: &'c StandardBases, fighter: &Combatant<'c>, partnered: bool) -> Self {
        Self {
            bases: fighter.sheet.0.six_bases(bases),
            tag: &bases.tag,
            sheet: fighter.sheet.0,
            striker: fighter.striker.map(|striker| striker.0),
            partnered,
        }
    }

    /// `None` for the Special Action and the Striker, which are not one card's worth of rules.
    pub fn card(self, slot: Slot) -> Option<&'c Card> {
        Some(match slot {
            Slot::UNIQUE_BASE => &self.sheet.base,
            Slot::STRIKE => &self.bases.strike,
            Slot::SHOT => &self.bases.shot,
            Slot::DRIVE => &self.bases.drive,
            Slot::BURST => &self.bases.burst,
            Slot::GRASP => &self.bases.grasp,
            Slot::DASH if self.partnered => self.tag,
            Slot::DASH => &self.bases.dash,
            _ => return self.sheet.styles.get(slot.index()),
        })
    }

    pub fn slug(self, slot: Slot) -> &'c str {
        match self.card(slot) {
            Some(card) => &card.slug,
            None if slot == Slot::STRIKER => STRIKER,
            None => SPECIAL_ACTION,
        }
    }

    pub fn name(self, slot: Slot) -> &'c str {
        match self.card(slot) {
            Some(card) => card.name(),
            None if slot == Slot::STRIKER => self.striker.map_or("Striker", Striker::name),
            None => "Special Action",
        }
    }

    /// Dash and Tag answer to either name, since one turns into the other.
    pub fn slot(self, slug: &str) -> Option<Slot> {
        if slug == self.bases.dash.slug || slug == self.tag.slug {
            return Some(Slot::DASH);
        }
        Slots::ALL.find_slot(|slot| self.slug(slot) == slug)
    }

    pub fn card_name(self, slot: Slot) -> CardName {
        CardName::new(self.slug(slot), self.name(slot))
    }

    pub fn card_names(self, slots: Slots) -> Vec<CardName> {
        slots.map(|slot| self.card_name(slot)).collect()
    }

    pub fn pair(self, pair: SlotPair) -> Pair {
        Pair::new(self.slug(pair.top), self.slug(pair.base))
    }

    pub fn offer(self, slot: Slot) -> Offer {
        Offer::new(self.slug(slot), self.name(slot))
    }
}
