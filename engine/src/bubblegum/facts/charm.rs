//! The sums of a Recruit try (ruling 21).

use serde::{Deserialize, Serialize};

use super::{Facts, Step, Sum};
use crate::bubblegum::cards::{Effect, Flirt};
use crate::bubblegum::{Card, Try};

/// Both sides' Charm in a Recruit try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contest {
    pub our_cards: Vec<Card>,
    pub their_cards: Vec<Card>,
    pub ours: Sum,
    pub theirs: Sum,
}

impl Contest {
    /// A tie fails.
    pub fn succeeds(&self) -> bool {
        self.ours.total() > self.theirs.total()
    }
}

impl Facts<'_> {
    /// How a try comes out if nothing more is played.
    pub fn contest(&self, attempt: &Try) -> Contest {
        let (our_cards, their_cards) = (&attempt.drawn.ours, &attempt.drawn.theirs);
        let member = self.table.member(attempt.by);
        let charm = member.map_or(0, |member| self.figures(member).charm);
        let mut ours = self.charm(attempt.by, charm, our_cards, their_cards);
        let charm = self.library[attempt.recruit].figures.charm;
        let mut theirs = self.charm(attempt.recruit, charm, their_cards, our_cards);

        for &flash in &attempt.flashes {
            for effect in &self.library[flash].effects {
                match effect {
                    Effect::Coaches { bonus, .. } => ours.add(flash, *bonus),
                    Effect::Shames(amount) => theirs.add(flash, -amount),
                    _ => {}
                }
            }
        }
        for (sum, opposing) in [(&mut ours, their_cards), (&mut theirs, our_cards)] {
            let eclipses = |card: &&Card| self.library[**card].charm.contains(&Flirt::Eclipse);
            if let Some(&card) = opposing.iter().find(eclipses) {
                sum.apply(card, Step::Zero);
            }
        }
        Contest {
            our_cards: our_cards.clone(),
            their_cards: their_cards.clone(),
            ours,
            theirs,
        }
    }

    /// One side's Charm after its own cards, and then the other side's.
    fn charm(&self, who: Card, charm: i32, own: &[Card], opposing: &[Card]) -> Sum {
        let mut sum = Sum::of(who, charm);
        for &card in own {
            for flirt in &self.library[card].charm {
                match *flirt {
                    Flirt::Own(amount) => sum.add(card, amount),
                    Flirt::ByGender { male, .. } if self.library[who].male => sum.add(card, male),
                    Flirt::ByGender { female, .. } => sum.add(card, female),
                    Flirt::Double => sum.apply(card, Step::Double),
                    Flirt::Halve => sum.apply(card, Step::Halve),
                    Flirt::Theirs(_) | Flirt::Eclipse | Flirt::NoFlash => {}
                }
            }
        }
        for &card in opposing {
            for flirt in &self.library[card].charm {
                if let Flirt::Theirs(amount) = *flirt {
                    sum.add(card, amount);
                }
            }
        }
        sum
    }
}
