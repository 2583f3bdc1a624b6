//! A game as its player sees it.

use std::ops::Deref;

use super::cards::Effect;
use super::hidden::{Hidden, Pile};
use super::table::{QUORUM, distinct};
use super::{Answer, ByPosition, Card, Event, Facts, Gear, Kind, Library, Position, Table};

/// The face-up table, how many cards lie face down, and what the player may do.
#[derive(Debug)]
#[non_exhaustive]
pub struct View<'a> {
    facts: Facts<'a>,
    pub key: u64,
    pub facedown: ByPosition<Facedown<'a>>,
    pub draw_pile: PileView<'a>,
    pub combat_pile: PileView<'a>,
    pub reserve: PileView<'a>,
    /// Every legal answer. Empty once the game is over.
    pub offered: Vec<Answer>,
    pub log: &'a [Event],
    /// The end of the log: what just happened.
    pub latest: &'a [Event],
    /// Which guns are still to be drawn, as the deck list and the table tell any player.
    pub(super) guns_to_draw: Vec<Card>,
    /// The player has seen each of them drawn.
    pub(super) used_combat_cards: &'a [Card],
}

/// The face-down cards of one Position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Facedown<'a> {
    pub recruit: bool,
    pub disasters: PileView<'a>,
    pub item: bool,
    /// The Item, if the player has looked at it.
    pub known_item: Option<Card>,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PileView<'a> {
    pub size: usize,
    /// The top cards that the player has looked at, top first.
    pub known: &'a [Card],
}

/// What keeps the party out of Position One (rulings 33 and 34).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub items_missing: usize,
    pub members_missing: usize,
}

impl Gate {
    pub fn is_open(self) -> bool {
        self.items_missing == 0 && self.members_missing == 0
    }
}

impl<'a> From<&'a Pile> for PileView<'a> {
    fn from(pile: &'a Pile) -> Self {
        Self {
            size: pile.cards.len(),
            known: pile.known(),
        }
    }
}

impl<'a> Deref for View<'a> {
    type Target = Facts<'a>;

    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}

impl<'a> View<'a> {
    /// A view with no log and no offers yet.
    pub(super) fn new(library: &'a Library, table: &'a Table, hidden: &'a Hidden) -> Self {
        let to_draw = hidden.draw.cards.iter().copied();
        let mut guns = distinct(to_draw.filter(|&card| library[card].gear == Some(Gear::Gun)));
        guns.sort_unstable();
        Self {
            facts: Facts { library, table },
            key: 0,
            facedown: ByPosition::from_fn(|at| {
                let stack = &hidden.under[at];
                Facedown {
                    recruit: stack.recruit.is_some(),
                    disasters: PileView::from(&stack.disasters),
                    item: stack.item.is_some(),
                    known_item: stack.item.filter(|_| stack.item_seen),
                }
            }),
            draw_pile: PileView::from(&hidden.draw),
            combat_pile: PileView::from(&hidden.combat),
            reserve: PileView::from(&hidden.reserve),
            offered: Vec::new(),
            log: &[],
            latest: &[],
            guns_to_draw: guns,
            used_combat_cards: &hidden.used_combat,
        }
    }

    /// The same face-down cards around another table, with no offers yet.
    pub(super) fn with_table(&self, table: &'a Table) -> Self {
        Self {
            facts: Facts {
                table,
                ..self.facts
            },
            facedown: self.facedown.clone(),
            offered: Vec::new(),
            guns_to_draw: self.guns_to_draw.clone(),
            ..*self
        }
    }

    /// How many Items at one of Positions Two to Six are still to be fetched, face down or dropped.
    pub fn items_at(&self, at: Position) -> usize {
        let is_item = |card: Card| self.library[card].kind == Kind::Item;
        let loose = self.table.sites[at].loose.iter();
        loose.filter(|piece| is_item(piece.card)).count() + usize::from(self.facedown[at].item)
    }

    /// Whether a Scavenge there has anything to turn up or to take.
    pub fn has_spoils(&self, at: Position) -> bool {
        let facedown = &self.facedown[at];
        let is_dropped = !self.table.sites[at].loose.is_empty();
        Position::middle().any(|middle| middle == at)
            && (facedown.item || facedown.disasters.size > 0 || is_dropped)
    }

    pub fn has_recruit(&self, at: Position) -> bool {
        self.facedown[at].recruit || self.table.sites[at].recruit.is_some()
    }

    pub fn gate(&self) -> Gate {
        let living = self.table.living().count();
        let recruits = Position::middle().filter(|&at| self.has_recruit(at));
        let needed = if living + recruits.count() < QUORUM {
            living
        } else {
            QUORUM
        };
        Gate {
            items_missing: Position::middle().map(|at| self.items_at(at)).sum(),
            members_missing: needed.saturating_sub(self.table.party.len()),
        }
    }

    /// Whether ending the Move Phase there would bring a Reserve Disaster (ruling 16).
    pub fn draws_reserve(&self, at: Position) -> bool {
        self.counts_as_move(at) && self.table.moves % 2 == 1 && self.reserve.size > 0
    }

    pub(super) fn may_stop(&self, at: Position) -> bool {
        if at == Position::ONE {
            return self.gate().is_open();
        }
        !self.location(at).has(&Effect::InOrbit) || self.carries(&Effect::ReachesOrbit)
    }
}
