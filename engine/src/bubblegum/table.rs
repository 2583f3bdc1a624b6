//! Everything that lies face up.

use serde::{Deserialize, Serialize};

use super::{Aim, ByPosition, Card, Library, Outcome, Position};

pub const LAST_TURN: u8 = 20;
pub(super) const FULL_HAND: usize = 5;
pub(super) const FULL_PARTY: usize = 5;
/// How many Characters it takes to enter Position One.
pub(super) const QUORUM: usize = 4;

/// The part of a game that its player can see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// 0 before the deal.
    pub turn: u8,
    pub stage: Stage,
    pub at: Position,
    /// Oldest member first.
    pub party: Vec<Member>,
    pub haven: Vec<Member>,
    pub hand: Vec<Card>,
    pub globals: Vec<Piece>,
    pub sites: ByPosition<Site>,
    pub lasting: Vec<Lasting>,
    pub combat: Option<Combat>,
    pub errand: Option<Errand>,
    /// The moves that count towards a Reserve Disaster (ruling 16).
    pub moves: u8,
    pub discard: Vec<Card>,
    pub killed: Vec<Card>,
    /// Disasters that were beaten in Combat, and so score.
    pub defeated: Vec<Card>,
    /// Every other card that has left the game face up.
    pub spent: Vec<Card>,
    /// A Location whose Item can no longer be had (ruling 37).
    pub out_of_reach: Option<Card>,
    pub outcome: Option<Outcome>,
    pub(super) faced_largo: bool,
    pub(super) this_turn: ThisTurn,
}

/// What has been done since the last Draw Phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ThisTurn {
    /// Where the party stood before it moved.
    pub left: Option<Position>,
    pub played_global: bool,
    pub skill_excused: bool,
    pub scavenging: bool,
    pub fought: bool,
    /// After a late move, whatever is at the new Position waits until next turn.
    pub moved_late: bool,
}

/// The points at which a game can wait for its player. Those with nothing to decide are skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Picking the two Knight Sabers.
    Choosing,
    /// The Equip Phase, which the turn's move ends.
    Equipping,
    /// An extra move has been made, and the turn's own is still to come.
    Moving,
    /// The Recruit or Scavenge Phase.
    Arrived,
    /// The cards of a Recruit try are in view.
    Charming(Try),
    /// A round is about to be fought.
    Planning,
    /// A round's cards are in view.
    Fighting,
    /// The Location is about to strike.
    Barrage { blocked: Vec<Card>, after: After },
    /// Between Disasters, or after the last.
    Lull,
}

/// What a Location's attack interrupts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum After {
    Move,
    Round,
    LastRound { retreat: Option<Position> },
}

/// A card's effect that takes several picks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// Ordering the top `of` cards of the Draw Pile, of which `placed` are settled.
    Reorder { placed: usize, of: usize },
    /// Taking `left` more cards from the Discard Pile for `card`, which is then discarded.
    Recover { card: Card, left: usize },
}

/// A Character in the party or at the Haven.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    pub card: Card,
    pub damage: i32,
    /// Equipment and Items, longest held first.
    pub gear: Vec<Piece>,
    pub enhancements: Vec<Card>,
    /// The Global that adds to their Defense until this Combat ends.
    pub(super) shield: Option<Card>,
    /// What the player told them to wear, in place of the best that they carry.
    pub(super) chosen: Option<Card>,
    /// The suit or gun that they have fought with this turn (ruling 13).
    pub(super) committed: Option<Card>,
}

impl Member {
    pub fn new(card: Card) -> Self {
        Self {
            card,
            ..Self::default()
        }
    }

    pub(super) fn carried(&self) -> impl Iterator<Item = Card> + Clone {
        self.gear.iter().map(|piece| piece.card)
    }

    pub(super) fn piece_mut(&mut self, card: Card) -> Option<&mut Piece> {
        self.gear.iter_mut().find(|piece| piece.card == card)
    }
}

/// A piece of Equipment, an Item or a Global that is in play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    pub card: Card,
    pub uses: u8,
    /// Only a Battlesuit takes any.
    pub damage: i32,
    /// The Character whom a Global is helping.
    pub helps: Option<Card>,
    pub(super) used_this_turn: bool,
    pub(super) used_this_round: bool,
}

impl Piece {
    pub fn new(library: &Library, card: Card) -> Self {
        Self {
            card,
            uses: library[card].uses,
            ..Self::default()
        }
    }

    /// One use a round in Combat, and one a turn outside it.
    pub(super) fn is_ready(&self, in_combat: bool) -> bool {
        let used = if in_combat {
            self.used_this_round
        } else {
            self.used_this_turn
        };
        self.uses > 0 && !used
    }
}

/// What lies face up at a Position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Site {
    pub location: Card,
    pub recruit: Option<Recruit>,
    /// In order of arrival. Largo is never among them.
    pub foes: Vec<Foe>,
    /// Dropped by the Killed, or left at the Haven.
    pub loose: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recruit {
    pub card: Card,
    pub refused_once: bool,
}

/// A face-up Combat Disaster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Foe {
    pub card: Card,
    /// On its way to Position One.
    pub drifting: bool,
    pub loot: Option<Piece>,
    /// The turn at whose end it blows up.
    pub fuse: Option<u8>,
    pub(super) reserve: bool,
    pub(super) turned_up: u8,
}

/// A Disaster that stays in effect, to the end of turn `until` if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lasting {
    pub card: Card,
    pub until: Option<u8>,
}

/// A fight with one Disaster, which is away from its [`Site`] meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Combat {
    pub foe: Foe,
    pub full_health: i32,
    pub health: i32,
    pub round: Round,
    /// How many rounds have ended with it close to melting down.
    pub(super) critical_rounds: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    pub number: u32,
    pub target: Option<Card>,
    pub attackers: Vec<Card>,
    pub retreat: Option<Position>,
    pub(super) drawn: Drawn,
    /// Guns, Globals and Flash Effects, in the order in which they were used.
    pub(super) spent: Vec<(Card, Aim)>,
}

/// A Recruit try whose cards are in view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Try {
    pub by: Card,
    pub recruit: Card,
    pub(super) drawn: Drawn,
    pub(super) flashes: Vec<Card>,
}

/// Each side's Combat cards, in the order drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Drawn {
    pub ours: Vec<Card>,
    pub theirs: Vec<Card>,
}

impl Drawn {
    pub fn all(&self) -> impl Iterator<Item = Card> {
        self.theirs.iter().chain(&self.ours).copied()
    }
}

impl Table {
    pub(super) fn empty() -> Self {
        Self {
            turn: 0,
            stage: Stage::Choosing,
            at: Position::HAVEN,
            party: Vec::new(),
            haven: Vec::new(),
            hand: Vec::new(),
            globals: Vec::new(),
            sites: ByPosition::default(),
            lasting: Vec::new(),
            combat: None,
            errand: None,
            moves: 0,
            discard: Vec::new(),
            killed: Vec::new(),
            defeated: Vec::new(),
            spent: Vec::new(),
            out_of_reach: None,
            outcome: None,
            faced_largo: false,
            this_turn: ThisTurn::default(),
        }
    }

    /// Where the party stands.
    pub fn here(&self) -> &Site {
        &self.sites[self.at]
    }

    pub(super) fn here_mut(&mut self) -> &mut Site {
        &mut self.sites[self.at]
    }

    /// The party, then those at the Haven.
    pub fn living(&self) -> impl Iterator<Item = &Member> + Clone {
        self.party.iter().chain(&self.haven)
    }

    pub fn member(&self, who: Card) -> Option<&Member> {
        self.living().find(|member| member.card == who)
    }

    pub(super) fn member_mut(&mut self, who: Card) -> Option<&mut Member> {
        let mut living = self.party.iter_mut().chain(&mut self.haven);
        living.find(|member| member.card == who)
    }

    /// The party's Equipment and Items.
    pub(super) fn carried(&self) -> impl Iterator<Item = Card> + Clone {
        self.party.iter().flat_map(Member::carried)
    }

    /// All the Equipment and Items that are with the party or safe at the Haven.
    pub(super) fn owned(&self) -> impl Iterator<Item = Card> + Clone {
        let stored = self.sites[Position::HAVEN].loose.iter();
        let carried = self.living().flat_map(Member::carried);
        carried.chain(stored.map(|piece| piece.card))
    }

    /// Whether a face-up Disaster here is yet to attack this turn.
    pub fn is_fight_due(&self) -> bool {
        !self.here().foes.is_empty() && !self.this_turn.moved_late
    }

    /// Every face-up card.
    pub(super) fn cards(&self) -> Vec<Card> {
        let piles = [
            &self.hand,
            &self.discard,
            &self.killed,
            &self.defeated,
            &self.spent,
        ];
        let mut cards: Vec<Card> = piles.into_iter().flatten().copied().collect();
        let mut pieces: Vec<&Piece> = self.globals.iter().collect();
        let mut foes = Vec::new();
        for member in self.living() {
            cards.push(member.card);
            cards.extend(&member.enhancements);
            pieces.extend(&member.gear);
        }
        for site in self.sites.iter() {
            cards.push(site.location);
            cards.extend(site.recruit.map(|recruit| recruit.card));
            pieces.extend(&site.loose);
            foes.extend(&site.foes);
        }
        if let Some(combat) = &self.combat {
            foes.push(&combat.foe);
            cards.extend(combat.round.drawn.all());
        }
        if let Stage::Charming(attempt) = &self.stage {
            cards.extend(attempt.drawn.all());
        }
        if let Some(Errand::Recover { card, .. }) = self.errand {
            cards.push(card);
        }
        pieces.extend(foes.iter().filter_map(|foe| foe.loot.as_ref()));
        cards.extend(foes.iter().map(|foe| foe.card));
        cards.extend(pieces.iter().map(|piece| piece.card));
        cards.extend(self.lasting.iter().map(|lasting| lasting.card));
        cards
    }
}

/// Removes and returns the first of `all` that is wanted.
pub(super) fn take<T>(all: &mut Vec<T>, wanted: impl FnMut(&T) -> bool) -> Option<T> {
    let place = all.iter().position(wanted)?;
    Some(all.remove(place))
}

/// Each of `cards` once, in order of first appearance.
pub(super) fn distinct(cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
    let mut kept = Vec::new();
    for card in cards {
        if !kept.contains(&card) {
            kept.push(card);
        }
    }
    kept
}
