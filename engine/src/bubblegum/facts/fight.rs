//! Who fights, and the sums of a round (rulings 23 to 27).

use serde::{Deserialize, Serialize};

use super::{Facts, Step, Sum};
use crate::bubblegum::cards::{Blow, Effect, find_effect, has_effect};
use crate::bubblegum::score::count;
use crate::bubblegum::{Aim, Card, Combat, Figures, Foe, Kind, Member, Round, Stat};

/// One side's attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Strike {
    pub attack: Sum,
    pub defense: Sum,
    pub damage: i32,
    /// The card that made the damage something other than Attack less Defense.
    pub overruled_by: Option<Card>,
}

impl Strike {
    fn new(attack: Sum, defense: Sum) -> Self {
        Self {
            damage: (attack.total() - defense.total()).max(0),
            attack,
            defense,
            overruled_by: None,
        }
    }

    fn overrule(&mut self, by: Option<Card>, damage: i32) {
        if by.is_some() && damage != self.damage {
            self.overruled_by = by;
            self.damage = damage;
        }
    }
}

/// Both attacks of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exchange {
    pub foe: Card,
    pub round: u32,
    pub our_cards: Vec<Card>,
    pub their_cards: Vec<Card>,
    pub ours_cancelled: bool,
    pub theirs_cancelled: bool,
    /// `None` in a retreat, or if nobody may attack.
    pub on_foe: Option<Strike>,
    /// `None` if the Disaster may target nobody.
    pub on_target: Option<(Card, Strike)>,
    /// Damage that the Disaster takes in its target's place.
    pub reflected: i32,
    /// The Disaster's Health afterwards.
    pub health_left: i32,
}

impl Exchange {
    pub fn damage_to_target(&self) -> i32 {
        let strike = self.on_target.as_ref();
        strike.map_or(0, |(_, strike)| strike.damage)
    }
}

/// One side's figures in a round.
#[derive(Default)]
struct Side {
    attack: Sum,
    defense: Sum,
    attackers: i32,
    /// A suit that makes Attack bonuses on Combat cards count twice.
    doubler: Option<Card>,
}

impl Side {
    fn change(&mut self, source: Card, attack: i32, defense: i32) {
        self.attack.add(source, attack);
        self.defense.add(source, defense);
    }
}

impl Facts<'_> {
    /// A Disaster's figures before any Combat card.
    pub fn foe_figures(&self, foe: &Foe) -> Figures {
        let side = self.foe_side(foe);
        let printed = self.library[foe.card].figures;
        Figures {
            attack: side.attack.total(),
            defense: side.defense.total(),
            movement: printed.movement + self.growth(foe),
            ..printed
        }
    }

    /// Its printed Defense, which for one Disaster counts the party.
    pub(crate) fn full_health(&self, foe: Card) -> i32 {
        let face = &self.library[foe];
        let matched = face.has(&Effect::MatchesParty).then_some(&self.table.party);
        face.figures.defense + matched.map_or(0, count)
    }

    /// Whether the Disaster explodes unless this round defeats it or is a retreat.
    pub fn is_melting_down(&self, combat: &Combat) -> bool {
        has_effect!(self.library[combat.foe.card], Effect::MeltsDown { rounds, .. }
            if combat.critical_rounds >= *rounds)
    }

    pub(crate) fn most_attackers(&self, foe: Card) -> usize {
        match self.library[foe].kind {
            Kind::MinorDisaster => 2,
            _ => 3,
        }
    }

    pub(crate) fn may_attack(&self, member: &Member, foe: Card) -> bool {
        let foe = &self.library[foe];
        let is_beguiled = foe.has(&Effect::Beguiles) && self.library[member.card].male;
        !is_beguiled || self.figures(member).charm >= foe.figures.charm
    }

    /// The weakest Character whom `foe` may target, and of equals the newest.
    pub(crate) fn target(&self, foe: Card, round: u32) -> Option<Card> {
        let name = &self.library[foe].name;
        let evades = |card: Card| has_effect!(self.library[card], Effect::Evades(it) if it == name);
        let exposed = |member: &&Member| !evades(member.card) && !member.carried().any(evades);
        let newest_first = self.table.party.iter().rev().filter(exposed);
        let weakest = newest_first.min_by_key(|member| self.figures_in_round(member, round));
        weakest.map(|member| member.card)
    }

    pub(crate) fn figures_in_round(&self, member: &Member, round: u32) -> Figures {
        let mut figures = self.figures(member);
        let surge = self.own_suit(member).and_then(|suit| {
            find_effect!(suit, Effect::Surges { every, attack }
                if round.is_multiple_of(*every) => *attack)
        });
        figures.attack += surge.unwrap_or(0);
        figures
    }

    /// How the round comes out with the cards drawn so far, if nothing more is played.
    pub fn exchange(&self, combat: &Combat) -> Exchange {
        let round = &combat.round;
        let (our_cards, their_cards) = (&round.drawn.ours, &round.drawn.theirs);
        let ours_cancelled = self.with_blow(their_cards, Blow::Cancel).is_some();
        let theirs_cancelled = self.with_blow(our_cards, Blow::Cancel).is_some();
        let ours: &[Card] = if ours_cancelled { &[] } else { our_cards };
        let theirs: &[Card] = if theirs_cancelled { &[] } else { their_cards };

        let mut party = self.party_side(round);
        let mut foe = self.foe_side(&combat.foe);
        self.apply_uses(combat, &mut party, &mut foe);
        self.apply_cards(&mut party, ours, theirs);
        self.apply_cards(&mut foe, theirs, ours);
        self.apply_flashes(round, &mut party, &mut foe);

        let mut on_foe = Strike::new(party.attack, foe.defense);
        let sure_hit = self.attacker_suit(round, &Effect::AlwaysWounds);
        on_foe.overrule(sure_hit, on_foe.damage.max(1));
        on_foe.overrule(self.with_blow(theirs, Blow::StopAttack), 0);
        let on_foe = (round.retreat.is_none() && !round.attackers.is_empty()).then_some(on_foe);

        let mut on_target = Strike::new(foe.attack, party.defense);
        on_target.overrule(self.with_blow(ours, Blow::StopAttack), 0);
        on_target.overrule(self.spent_with(round, &Effect::Blocks), 0);
        let mirror = round.target.and(self.spent_with(round, &Effect::Reflects));
        let reflected = mirror.map_or(0, |_| on_target.damage);
        on_target.overrule(mirror, 0);

        let dealt = on_foe.as_ref().map_or(0, |strike| strike.damage);
        Exchange {
            foe: combat.foe.card,
            round: round.number,
            our_cards: our_cards.clone(),
            their_cards: their_cards.clone(),
            ours_cancelled,
            theirs_cancelled,
            on_foe,
            on_target: round.target.map(|target| (target, on_target)),
            reflected,
            health_left: (combat.health - dealt - reflected).max(0),
        }
    }

    /// The Location's attack on each party member, if it makes one (ruling 20).
    pub fn barrage(&self, blocked: &[Card]) -> Vec<(Card, Strike)> {
        if !self.is_hostile(self.table.at) {
            return Vec::new();
        }
        let location = self.location(self.table.at);
        let strikes = self.table.party.iter().map(|member| {
            let attack = Sum::of(location.card, location.figures.attack);
            let mut strike = Strike::new(attack, self.defense(member));
            if blocked.contains(&member.card) {
                strike.overrule(self.library.with(Effect::Blocks).next(), 0);
            }
            (member.card, strike)
        });
        strikes.collect()
    }

    fn growth(&self, foe: &Foe) -> i32 {
        let turns = self.table.turn.saturating_sub(foe.turned_up);
        let grows = self.library[foe.card].has(&Effect::Grows);
        if grows { turns.into() } else { 0 }
    }

    fn foe_side(&self, foe: &Foe) -> Side {
        let (face, growth) = (&self.library[foe.card], self.growth(foe));
        let mut side = Side {
            attack: Sum::of(foe.card, face.figures.attack + growth),
            defense: Sum::of(foe.card, self.full_health(foe.card) + growth),
            attackers: 1,
            doubler: None,
        };
        for lasting in self.lasting() {
            let bonus = find_effect!(lasting, Effect::Rallies { boomers, others, .. }
                => if face.boomer { *boomers } else { *others });
            side.change(lasting.card, bonus.unwrap_or(0), bonus.unwrap_or(0));
        }
        side
    }

    fn party_side(&self, round: &Round) -> Side {
        let mut attack = Sum::default();
        for member in self.attackers(round) {
            let figures = self.figures_in_round(member, round.number);
            attack.apply(member.card, Step::Add(figures.attack));
        }
        let target = round.target.and_then(|who| self.table.member(who));
        Side {
            attack,
            defense: target
                .map(|member| self.defense(member))
                .unwrap_or_default(),
            attackers: count(&round.attackers),
            doubler: self.attacker_suit(round, &Effect::DoublesBonuses),
        }
    }

    /// With whatever shields them in this Combat.
    pub fn defense(&self, member: &Member) -> Sum {
        let mut defense = Sum::of(member.card, self.figures(member).defense);
        if let Some(shield) = member.shield {
            let amount = find_effect!(self.library[shield], Effect::Shields(amount) => *amount);
            defense.add(shield, amount.unwrap_or(0));
        }
        defense
    }

    /// Guns and Globals are spent before the cards are drawn, so a doubling counts them.
    fn apply_uses(&self, combat: &Combat, party: &mut Side, foe: &mut Side) {
        let is_boomer = self.library[combat.foe.card].boomer;
        for &(card, _) in &combat.round.spent {
            let face = &self.library[card];
            party.attack.add(card, face.bonus.attack);
            let penalty = find_effect!(face, Effect::Weakens { boomers, others }
                => if is_boomer { -boomers } else { -others });
            foe.change(card, penalty.unwrap_or(0), penalty.unwrap_or(0));
        }
    }

    fn apply_cards(&self, side: &mut Side, own: &[Card], opposing: &[Card]) {
        for (card, blow) in self.blows(own) {
            match blow {
                Blow::Attack(amount) => side.attack.add(card, amount),
                Blow::AttackEach(amount) => side.attack.add(card, amount * side.attackers),
                Blow::DoubleAttack => side.attack.apply(card, Step::Double),
                Blow::Defense(amount) => side.defense.add(card, amount),
                _ => {}
            }
            if let (Blow::Attack(bonus) | Blow::AttackEach(bonus), Some(suit)) =
                (blow, side.doubler)
            {
                side.attack.add(suit, bonus.max(0));
            }
        }
        for (card, blow) in self.blows(opposing) {
            match blow {
                Blow::TheirAttack(amount) => side.attack.add(card, amount),
                Blow::TheirDefense(amount) => side.defense.add(card, amount),
                _ => {}
            }
        }
    }

    fn apply_flashes(&self, round: &Round, party: &mut Side, foe: &mut Side) {
        for &(card, aim) in &round.spent {
            for effect in &self.library[card].effects {
                match (effect, aim) {
                    (Effect::ChangesFoe(by), _) => foe.change(card, by.attack, by.defense),
                    (Effect::ChangesParty(by), _) => party.change(card, by.attack, by.defense),
                    (Effect::Coaches { bonus, .. }, Aim::Raise(Stat::Attack, _)) => {
                        party.attack.add(card, *bonus);
                    }
                    (Effect::Coaches { bonus, .. }, _) => party.defense.add(card, *bonus),
                    _ => {}
                }
            }
        }
    }

    fn attackers(&self, round: &Round) -> impl Iterator<Item = &Member> {
        let party = self.table.party.iter();
        party.filter(|member| round.attackers.contains(&member.card))
    }

    fn attacker_suit(&self, round: &Round, effect: &Effect) -> Option<Card> {
        let attackers = self.attackers(round);
        let mut suits = attackers.filter_map(|member| self.own_suit(member));
        suits.find(|suit| suit.has(effect)).map(|suit| suit.card)
    }

    fn blows(&self, cards: &[Card]) -> impl Iterator<Item = (Card, Blow)> {
        cards.iter().flat_map(|&card| {
            let blows = self.library[card].fight.iter();
            blows.map(move |&blow| (card, blow))
        })
    }

    fn with_blow(&self, cards: &[Card], wanted: Blow) -> Option<Card> {
        let found = self.blows(cards).find(|&(_, blow)| blow == wanted);
        found.map(|(card, _)| card)
    }

    fn spent_with(&self, round: &Round, effect: &Effect) -> Option<Card> {
        let mut spent = round.spent.iter().map(|&(card, _)| card);
        spent.find(|&card| self.library[card].has(effect))
    }
}
