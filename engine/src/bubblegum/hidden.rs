//! Everything that lies face down.

use serde::{Deserialize, Serialize};

use super::{ByPosition, Card, PileName};
use crate::Chance;

/// The part of a game that its player cannot see. It has no `Debug`, to stay out of logs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Hidden {
    pub chance: Chance,
    pub draw: Pile,
    pub combat: Pile,
    pub reserve: Pile,
    pub under: ByPosition<Stack>,
    /// Combat cards that wait for their pile to run out.
    pub used_combat: Vec<Card>,
    /// Cards that were left out of the deal, or destroyed face down.
    pub unseen: Vec<Card>,
}

/// The face-down cards of one Position.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stack {
    pub recruit: Option<Card>,
    pub disasters: Pile,
    pub item: Option<Card>,
    pub item_seen: bool,
}

impl Stack {
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let ends = self.recruit.into_iter().chain(self.item);
        ends.chain(self.disasters.cards.iter().copied())
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pile {
    /// Top first.
    pub cards: Vec<Card>,
    /// How many of the top cards the player has looked at.
    pub seen: usize,
}

impl Pile {
    pub fn shuffled(mut cards: Vec<Card>, chance: &mut Chance) -> Self {
        chance.shuffle(&mut cards);
        Self { cards, seen: 0 }
    }

    pub fn draw(&mut self) -> Option<Card> {
        self.seen = self.seen.saturating_sub(1);
        (!self.cards.is_empty()).then(|| self.cards.remove(0))
    }

    /// Shows the player up to `count` cards from the top.
    pub fn look(&mut self, count: usize) -> Vec<Card> {
        self.seen = self.seen.max(count).min(self.cards.len());
        self.cards.iter().take(count).copied().collect()
    }

    pub fn known(&self) -> &[Card] {
        self.cards.get(..self.seen).unwrap_or_default()
    }
}

impl Hidden {
    pub fn empty(chance: Chance) -> Self {
        Self {
            chance,
            draw: Pile::default(),
            combat: Pile::default(),
            reserve: Pile::default(),
            under: ByPosition::default(),
            used_combat: Vec::new(),
            unseen: Vec::new(),
        }
    }

    pub fn pile_mut(&mut self, name: PileName) -> &mut Pile {
        match name {
            PileName::Draw => &mut self.draw,
            PileName::Combat => &mut self.combat,
            PileName::Reserve => &mut self.reserve,
        }
    }

    pub fn shuffle_into_draw_pile(&mut self, cards: impl IntoIterator<Item = Card>) {
        let mut all = std::mem::take(&mut self.draw.cards);
        all.extend(cards);
        self.draw = Pile::shuffled(all, &mut self.chance);
    }

    pub fn draw_combat_card(&mut self) -> Option<Card> {
        let card = self.combat.draw();
        self.refill_combat_pile();
        card
    }

    pub fn discard_combat_cards(&mut self, cards: impl Iterator<Item = Card>) {
        self.used_combat.extend(cards);
        self.refill_combat_pile();
    }

    fn refill_combat_pile(&mut self) {
        if self.combat.cards.is_empty() {
            self.combat = Pile::shuffled(std::mem::take(&mut self.used_combat), &mut self.chance);
        }
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let piles = [
            &self.draw.cards,
            &self.combat.cards,
            &self.reserve.cards,
            &self.used_combat,
            &self.unseen,
        ];
        let piled = piles.into_iter().flatten().copied();
        piled.chain(self.under.iter().flat_map(Stack::cards))
    }
}
