//! The cards in force for one side.

use by_address::ByAddress;

use super::Hooks;
use crate::battlecon::cards::{Card, Sum, Timing};

/// More than any fighter can have in force at once.
const CAPACITY: usize = 12;

/// The Unique Ability, then whatever has joined it: the pair, tokens, forms, an Assist.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stack<'c> {
    cards: [Option<ByAddress<&'c Card>>; CAPACITY],
    /// For each layer, one bit for each effect that has had its turn.
    resolved: [u8; CAPACITY],
    /// One bit for each layer whose card has hooks.
    hooked: u16,
    height: u8,
    sum: Sum,
}

impl<'c> Stack<'c> {
    /// The layer of the Unique Ability.
    pub const ABILITY: usize = 0;

    pub fn sum(&self) -> &Sum {
        &self.sum
    }

    pub fn get(&self, layer: usize) -> Option<&'c Card> {
        self.cards.get(layer)?.map(|card| card.0)
    }

    pub fn cards(&self) -> impl Iterator<Item = &'c Card> + Clone {
        self.cards.iter().map_while(|card| card.map(|card| card.0))
    }

    /// The cards from layer `lowest` up that have hooks.
    pub fn hooks(&self, lowest: usize) -> impl Iterator<Item = (&'c Card, &'static dyn Hooks)> {
        self.hooked_layers(lowest).filter_map(|layer| {
            let card = self.get(layer)?;
            Some((card, card.hooks?))
        })
    }

    /// It borrows nothing, so that the stack may change along the way.
    pub fn hooked_layers(&self, lowest: usize) -> impl Iterator<Item = usize> + use<> {
        let mut layers = self.hooked >> lowest << lowest;
        std::iter::from_fn(move || {
            let layer = (layers != 0).then(|| layers.trailing_zeros() as usize)?;
            layers &= layers - 1;
            Some(layer)
        })
    }

    pub fn push(&mut self, card: &'c Card) {
        self.push_layer(card, 0);
    }

    /// Keeps the layers for which `wanted(layer, card)` holds.
    pub fn retain(&mut self, mut wanted: impl FnMut(usize, &Card) -> bool) {
        let old = std::mem::take(self);
        for (layer, (card, resolved)) in old.cards().zip(old.resolved).enumerate() {
            if wanted(layer, card) {
                self.push_layer(card, resolved);
            }
        }
    }

    /// `new` takes the place of `old`, with none of its effects resolved.
    pub fn replace(&mut self, old: &Card, new: &'c Card) {
        let before = std::mem::take(self);
        for (card, resolved) in before.cards().zip(before.resolved) {
            match card.is(old) {
                true => self.push(new),
                false => self.push_layer(card, resolved),
            }
        }
    }

    pub fn keep_only_the_ability(&mut self) {
        self.retain(|layer, _| layer == Self::ABILITY);
    }

    pub fn resolved(&self, layer: usize) -> u8 {
        self.resolved.get(layer).copied().unwrap_or_default()
    }

    pub fn set_resolved(&mut self, layer: usize, effects: u8) {
        if let Some(resolved) = self.resolved.get_mut(layer) {
            *resolved = effects;
        }
    }

    /// Lets the effects with this timing resolve again, as they do in a second activation.
    pub fn renew(&mut self, timing: Timing) {
        let cards = self.cards.iter().map_while(|card| *card);
        for (card, resolved) in cards.zip(&mut self.resolved) {
            *resolved &= !card.triggers(timing);
        }
    }

    fn push_layer(&mut self, card: &'c Card, resolved: u8) {
        let layer = usize::from(self.height);
        let Some(place) = self.cards.get_mut(layer) else {
            return;
        };
        *place = Some(ByAddress(card));
        self.set_resolved(layer, resolved);
        self.hooked |= u16::from(card.hooks.is_some()) << layer;
        self.height += 1;
        self.sum.add(&card.sum);
    }
}
