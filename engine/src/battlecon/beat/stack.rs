//! The cards in force for one side.

use std::hash::{Hash, Hasher};

use by_address::ByAddress;

use super::{Hooks, Overrides};
use crate::battlecon::cards::{Card, MAX_IN_FORCE, Sum, Timing};

/// One bit for each layer.
type Layers = u16;
const _: () = assert!(MAX_IN_FORCE <= Layers::BITS as usize);

/// The Unique Ability, then whatever has joined it: the pair, tokens, forms, an Assist.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stack<'c> {
    cards: [Option<ByAddress<&'c Card>>; MAX_IN_FORCE],
    /// For each layer, one bit for each effect that has had its turn.
    resolved: [u8; MAX_IN_FORCE],
    hooked: Layers,
    overriding: Layers,
    height: u8,
    sum: Sum,
}

/// A search hashes every pairing, and the other fields follow from these two.
impl Hash for Stack<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards().for_each(|card| std::ptr::hash(card, state));
        u128::from_le_bytes(self.resolved).hash(state);
    }
}

/// Those of `layers` from `lowest` up.
fn from_layer(layers: Layers, lowest: usize) -> impl Iterator<Item = usize> {
    let mut layers = u32::from(layers) >> lowest << lowest;
    std::iter::from_fn(move || {
        let layer = (layers != 0).then(|| layers.trailing_zeros() as usize)?;
        layers &= layers - 1;
        Some(layer)
    })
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
        from_layer(self.hooked, lowest).filter_map(|layer| {
            let card = self.get(layer)?;
            Some((card, card.hooks?))
        })
    }

    /// The first of [`Self::hooks`], with its layer, for a walk during which the stack may change.
    #[inline]
    pub fn next_hooks(&self, lowest: usize) -> Option<(usize, &'c Card, &'static dyn Hooks)> {
        let layer = from_layer(self.hooked, lowest).next()?;
        let card = self.get(layer)?;
        Some((layer, card, card.hooks?))
    }

    pub fn has_overrides(&self) -> bool {
        self.overriding != 0
    }

    pub fn overrides(&self) -> impl Iterator<Item = (&'c Card, &'static dyn Overrides)> {
        from_layer(self.overriding, Self::ABILITY).filter_map(|layer| {
            let card = self.get(layer)?;
            Some((card, card.overrides?))
        })
    }

    /// As [`Self::next_hooks`].
    #[inline]
    pub fn next_overrides(
        &self,
        lowest: usize,
    ) -> Option<(usize, &'c Card, &'static dyn Overrides)> {
        let layer = from_layer(self.overriding, lowest).next()?;
        let card = self.get(layer)?;
        Some((layer, card, card.overrides?))
    }

    pub fn push(&mut self, card: &'c Card) {
        self.push_layer(card, 0);
    }

    /// Takes out one copy of the card, if there is any.
    pub fn remove(&mut self, card: &Card) {
        let unwanted = self.cards().position(|held| held.is(card));
        self.retain(|layer| Some(layer) != unwanted);
    }

    pub fn keep_only_the_ability(&mut self) {
        self.retain(|layer| layer == Self::ABILITY);
    }

    fn retain(&mut self, wanted: impl Fn(usize) -> bool) {
        let old = std::mem::take(self);
        for (layer, (card, resolved)) in old.cards().zip(old.resolved).enumerate() {
            if wanted(layer) {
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

    #[inline]
    fn push_layer(&mut self, card: &'c Card, resolved: u8) {
        let layer = usize::from(self.height);
        // Loading counts the cards of a fighter's tracks, but cannot count those a module adds.
        debug_assert!(layer < MAX_IN_FORCE, "no room in force for {}", card.name());
        let Some(place) = self.cards.get_mut(layer) else {
            return;
        };
        *place = Some(ByAddress(card));
        self.set_resolved(layer, resolved);
        self.hooked |= Layers::from(card.hooks.is_some()) << layer;
        self.overriding |= Layers::from(card.overrides.is_some()) << layer;
        self.height += 1;
        self.sum.add(&card.sum);
    }
}
