//! Setting up (rulings 1 to 7).

use super::{Referee, reach};
use crate::Chance;
use crate::bubblegum::cards::Effect;
use crate::bubblegum::hidden::{Hidden, Pile};
use crate::bubblegum::table::take;
use crate::bubblegum::{Card, Deck, Kind, Library, Member, Piece, Position, Refusal, Table};

/// After this many deals with a Location out of reach, the pair is taken to have no other kind.
const MOST_DEALS: usize = 500;

impl Referee<'_> {
    pub(super) fn pick_saber(&mut self, deck: &Deck, saber: Card) -> Result<(), Refusal> {
        let Some(first) = self.table.party.first().map(|member| member.card) else {
            self.table.party.push(Member::new(saber));
            return Ok(());
        };
        let mut chance = self.hidden.chance.clone();
        for _ in 0..MOST_DEALS {
            let (table, hidden) = deal(self.library, deck, [first, saber], chance);
            if reach::is_sound_deal(self.library, &table, &hidden) {
                (*self.table, *self.hidden) = (table, hidden);
                self.revealed = true;
                self.begin_turn();
                return Ok(());
            }
            chance = hidden.chance;
        }
        Err(Refusal::HopelessPair)
    }
}

fn deal(library: &Library, deck: &Deck, sabers: [Card; 2], chance: Chance) -> (Table, Hidden) {
    let (mut table, mut hidden) = (Table::empty(), Hidden::empty(chance));
    let mut cards = deck.everything(library);
    let mut set_out = |wanted: &dyn Fn(Card) -> bool| take(&mut cards, |&card| wanted(card));
    for saber in sabers {
        let mut member = Member::new(saber);
        set_out(&|card| card == saber);
        let suit = set_out(&|card| library.is_made_for(card, saber));
        member
            .gear
            .extend(suit.map(|suit| Piece::new(library, suit)));
        table.party.push(member);
    }
    for (at, part) in [
        (Position::ONE, Effect::Lair),
        (Position::HAVEN, Effect::Home),
    ] {
        table.sites[at].location = set_out(&|card| library[card].has(&part)).unwrap_or_default();
    }
    // Largo is not in play until his fight begins (ruling 36).
    let largo = set_out(&|card| library[card].has(&Effect::Nemesis));
    hidden.unseen.extend(largo);

    let mut shuffled = |wanted: fn(Kind) -> bool| {
        let of_kind = cards.iter().filter(|&&card| wanted(library[card].kind));
        Pile::shuffled(of_kind.copied().collect(), &mut hidden.chance)
    };
    let mut items = shuffled(|kind| kind == Kind::Item);
    let mut locations = shuffled(|kind| kind == Kind::Location);
    let mut characters = shuffled(|kind| kind == Kind::Character);
    hidden.reserve = shuffled(Kind::is_disaster);
    hidden.draw = shuffled(Kind::is_playable);
    hidden.combat = shuffled(|kind| kind == Kind::Combat);

    for at in Position::middle() {
        table.sites[at].location = locations.draw().unwrap_or_default();
        let stack = &mut hidden.under[at];
        stack.item = items.draw();
        stack.disasters.cards = (0..2).filter_map(|_| hidden.reserve.draw()).collect();
        stack.recruit = characters.draw();
    }
    let left_out = [items, locations, characters].map(|pile| pile.cards);
    hidden.unseen.extend(left_out.concat());
    (table, hidden)
}
