//! A game with its cards laid out by hand, which is then played like any other.
//!
//! The layout is edited in the save format, so that the engine needs no back door.

use std::sync::LazyLock;

use facedown_engine::Chance;
pub use facedown_engine::bubblegum::Answer::*;
pub use facedown_engine::bubblegum::*;
use serde_json::{Value, json};

pub const DEFAULT_DECK: &str = include_str!("../../../data/bubblegum/default-deck.txt");
pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let cards = include_str!("../../../data/bubblegum/cards.toml");
    Library::new(cards, DEFAULT_DECK).unwrap()
});

/// A Combat card that does nothing, which no real one does.
pub const BLANK: &str = "";

pub fn card(name: &str) -> Card {
    match LIBRARY.find(name) {
        None if name == BLANK => Card::default(),
        found => found.unwrap_or_else(|| panic!("no card is called {name}")),
    }
}

pub fn cards(names: &[&str]) -> Vec<Card> {
    names.iter().map(|name| card(name)).collect()
}

pub fn at(number: u8) -> Position {
    number.try_into().unwrap()
}

pub fn on(name: &str) -> Aim {
    Aim::On(card(name))
}

pub fn dealt(deck: &Deck, sabers: [&str; 2], seed: u64) -> Game {
    let mut game = Game::new(deck.clone(), Chance::from_number(seed));
    for saber in sabers {
        game.answer(&LIBRARY, &Pick(card(saber))).unwrap();
    }
    game
}

pub fn save(game: &Game) -> Value {
    serde_json::to_value(game).unwrap()
}

#[derive(Clone)]
pub struct Scenario {
    pub game: Game,
}

/// Laying out.
impl Scenario {
    /// Turn 1 at the Haven, with an empty hand and nothing face down but fillers to draw.
    /// Knight Sabers wear their own Hardsuits, and no Location but the Lab attacks.
    pub fn new(party: &[&str]) -> Self {
        let game = dealt(LIBRARY.default_deck(), ["Priss", "Nene"], 0);
        let mut scenario = Self { game }.edit(|table| {
            table.hand.clear();
            table.party = party.iter().map(|name| suited(name)).collect();
        });
        for number in 2..=6 {
            scenario = scenario.location(number, "Survival Shot");
            scenario = scenario.under(number, &[]);
        }
        scenario
            .pile("draw", &["Comm Goggles"; 20])
            .pile("combat", &[BLANK; 60])
            .pile("reserve", &[])
    }

    fn edit_save(mut self, change: impl FnOnce(&mut Value)) -> Self {
        let mut save = save(&self.game);
        change(&mut save);
        save["undo"] = Value::Null;
        self.game = serde_json::from_value(save).unwrap();
        self
    }

    pub fn edit(self, change: impl FnOnce(&mut Table)) -> Self {
        let mut table = self.table().clone();
        change(&mut table);
        self.edit_save(|save| save["table"] = json!(table))
    }

    /// Replaces the `draw`, `combat` or `reserve` pile, top first.
    pub fn pile(self, pile: &str, names: &[&str]) -> Self {
        self.edit_save(|save| save["hidden"][pile] = json!({"cards": cards(names), "seen": 0}))
    }

    /// Deals face-down cards to a Position, each to the place for its kind.
    pub fn under(self, number: u8, names: &[&str]) -> Self {
        let of = |wanted: fn(Kind) -> bool| -> Vec<Card> {
            let all = cards(names).into_iter();
            all.filter(|&it| wanted(LIBRARY[it].kind)).collect()
        };
        self.edit_save(|save| {
            save["hidden"]["under"][usize::from(number) - 1] = json!({
                "recruit": of(|kind| kind == Kind::Character).first(),
                "disasters": {"cards": of(Kind::is_disaster), "seen": 0},
                "item": of(|kind| kind == Kind::Item).first(),
                "item_seen": false,
            });
        })
    }

    pub fn left_out(self, names: &[&str]) -> Self {
        self.edit_save(|save| save["hidden"]["unseen"] = json!(cards(names)))
    }

    pub fn location(self, number: u8, name: &str) -> Self {
        self.edit(|table| table.sites[at(number)].location = card(name))
    }

    pub fn standing_at(self, number: u8) -> Self {
        self.edit(|table| table.at = at(number))
    }

    pub fn hand(self, names: &[&str]) -> Self {
        self.edit(|table| table.hand = cards(names))
    }

    pub fn waiting(self, names: &[&str]) -> Self {
        self.edit(|table| table.haven = names.iter().map(|name| suited(name)).collect())
    }

    pub fn globals(self, names: &[&str]) -> Self {
        let pieces = cards(names).into_iter().map(|it| Piece::new(&LIBRARY, it));
        self.edit(|table| table.globals = pieces.collect())
    }

    /// Replaces a Character's Equipment, Items and Enhancements.
    pub fn carrying(self, who: &str, names: &[&str]) -> Self {
        self.edit(|table| {
            let mut living = table.party.iter_mut().chain(&mut table.haven);
            let member = living.find(|it| it.card == card(who)).unwrap();
            let is_enhancement = |it: &Card| LIBRARY[*it].kind == Kind::Enhancement;
            let (enhancements, gear): (_, Vec<_>) =
                cards(names).into_iter().partition(is_enhancement);
            member.enhancements = enhancements;
            member.gear = gear.iter().map(|&it| Piece::new(&LIBRARY, it)).collect();
        })
    }

    /// Moves to Position 4 and meets `disaster` from the Reserve. A fight stops before round 1.
    pub fn meeting(self, disaster: &str) -> Self {
        self.meeting_at(4, disaster)
    }

    pub fn meeting_at(self, number: u8, disaster: &str) -> Self {
        let mut scenario = self
            .pile("reserve", &[disaster])
            .standing_at(if number == 2 { 4 } else { 2 })
            .edit(|table| table.moves = 1);
        scenario.act(Move(at(number)));
        scenario.go_to_combat();
        scenario
    }

    /// Stops at Position 4, where `recruit` is turned up.
    pub fn courting(self, recruit: &str) -> Self {
        let mut scenario = self.under(4, &[recruit]);
        scenario.act(Move(at(4)));
        scenario
    }
}

fn suited(name: &str) -> Member {
    let mut member = Member::new(card(name));
    let suit = LIBRARY.find(&format!("{name}'s Hardsuit"));
    member.gear.extend(suit.map(|it| Piece::new(&LIBRARY, it)));
    member
}

/// Playing.
impl Scenario {
    #[track_caller]
    pub fn act(&mut self, answer: Answer) {
        let outcome = self.game.answer(&LIBRARY, &answer);
        assert_eq!(outcome, Ok(()), "{answer:?} at {:?}", self.table().stage);
    }

    #[track_caller]
    pub fn play(&mut self, name: &str, aim: Aim) {
        self.act(Play(card(name), aim));
    }

    #[track_caller]
    pub fn use_card(&mut self, name: &str, aim: Aim) {
        self.act(Use(card(name), aim));
    }

    pub fn go_to_combat(&mut self) {
        if self.table().combat.is_none() && self.table().is_fight_due() {
            self.act(Proceed);
        }
    }

    /// Declines everything until the next turn begins.
    pub fn end_turn(&mut self) {
        let turn = self.table().turn;
        while self.table().turn == turn && self.game.outcome().is_none() {
            self.act(Proceed);
        }
    }

    /// Gives `answer` with `names` on top of the Combat pile.
    #[track_caller]
    pub fn drawing(&mut self, names: &[&str], answer: Answer) {
        *self = self.clone().pile("combat", &[names, &[BLANK; 20]].concat());
        self.act(answer);
    }

    /// Fights a whole round, playing nothing. The Disaster's cards come first.
    #[track_caller]
    pub fn round(&mut self, names: &[&str]) -> Exchange {
        self.drawing(names, Fight);
        self.settle()
    }

    #[track_caller]
    pub fn retreat(&mut self, to: u8) -> Exchange {
        self.drawing(&[], Retreat(at(to)));
        self.settle()
    }

    /// Lets the round's cards stand.
    pub fn settle(&mut self) -> Exchange {
        if self.table().stage == Stage::Fighting {
            self.act(Proceed);
        }
        self.last(|event| match event {
            Event::Fought(exchange) => Some((**exchange).clone()),
            _ => None,
        })
    }

    /// A whole Recruit try, with the party member's card first. Returns both sides' Charm.
    #[track_caller]
    pub fn try_with(&mut self, who: &str, names: &[&str]) -> (i32, i32) {
        self.drawing(names, Recruit(card(who)));
        self.settle_try()
    }

    pub fn settle_try(&mut self) -> (i32, i32) {
        if matches!(self.table().stage, Stage::Charming(_)) {
            self.act(Proceed);
        }
        self.last(|event| match event {
            Event::Tried(contest) => Some((contest.ours.total(), contest.theirs.total())),
            _ => None,
        })
    }

    fn last<T>(&self, wanted: impl Fn(&Event) -> Option<T>) -> T {
        self.view().log.iter().rev().find_map(wanted).unwrap()
    }
}

/// Looking.
impl Scenario {
    pub fn view(&self) -> View<'_> {
        self.game.view(&LIBRARY)
    }

    pub fn table(&self) -> &Table {
        self.view().table
    }

    pub fn offers(&self, answer: Answer) -> bool {
        self.view().offered.contains(&answer)
    }

    /// Whether the card can be played or used on anything.
    pub fn offers_card(&self, name: &str) -> bool {
        let mut offered = self.view().offered.into_iter();
        offered.any(|it| matches!(it, Play(it, _) | Use(it, _) if it == card(name)))
    }

    pub fn destinations(&self) -> Vec<u8> {
        (1..=7).filter(|&to| self.offers(Move(at(to)))).collect()
    }

    pub fn member(&self, who: &str) -> &Member {
        self.table().member(card(who)).unwrap()
    }

    pub fn party(&self) -> Vec<Card> {
        self.table().party.iter().map(|it| it.card).collect()
    }

    pub fn gear(&self, who: &str) -> Vec<Card> {
        self.member(who).gear.iter().map(|it| it.card).collect()
    }

    /// Attack, Defense, Movement and Charm.
    pub fn figures(&self, who: &str) -> [i32; 4] {
        let it = self.view().figures(self.member(who));
        [it.attack, it.defense, it.movement, it.charm]
    }

    pub fn skill(&self, skill: Skill) -> usize {
        self.view()
            .skills()
            .iter()
            .filter(|&&it| it == skill)
            .count()
    }

    pub fn combat(&self) -> &Combat {
        self.table().combat.as_ref().unwrap()
    }

    pub fn target(&self) -> Card {
        self.combat().round.target.unwrap()
    }

    pub fn foes_at(&self, number: u8) -> Vec<Card> {
        let foes = self.table().sites[at(number)].foes.iter();
        foes.map(|foe| foe.card).collect()
    }

    pub fn loose_at(&self, number: u8) -> Vec<Card> {
        let loose = self.table().sites[at(number)].loose.iter();
        loose.map(|piece| piece.card).collect()
    }

    /// Whether a card has gone back into the Draw Pile, from which it may since have been drawn.
    pub fn can_draw(&self, name: &str) -> bool {
        let pile = save(&self.game)["hidden"]["draw"]["cards"].take();
        let pile: Vec<Card> = serde_json::from_value(pile).unwrap();
        pile.contains(&card(name)) || self.table().hand.contains(&card(name))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.outcome().map(|outcome| outcome.ending)
    }
}

/// Attack, Defense and damage of the party's attack.
pub fn dealt_by_party(exchange: &Exchange) -> [i32; 3] {
    totals(exchange.on_foe.as_ref().unwrap())
}

/// Attack, Defense and damage of the Disaster's attack.
pub fn dealt_by_foe(exchange: &Exchange) -> [i32; 3] {
    totals(&exchange.on_target.as_ref().unwrap().1)
}

fn totals(strike: &Strike) -> [i32; 3] {
    [strike.attack.total(), strike.defense.total(), strike.damage]
}

/// The default list, with each `(old, new)` replacement made once.
pub fn default_list_with(changes: &[(&str, &str)]) -> String {
    changes
        .iter()
        .fold(DEFAULT_DECK.into(), |list: String, (old, new)| {
            assert!(list.contains(old), "{old}");
            list.replacen(old, new, 1)
        })
}

pub fn read(list: &str) -> Deck {
    Deck::read(&LIBRARY, list.as_bytes()).unwrap().deck
}

pub fn problems(list: &str) -> Vec<String> {
    Deck::read(&LIBRARY, list.as_bytes()).unwrap_err().problems
}
