//! What follows from the face-up cards: figures, skills, movement and the sums of a round.
//!
//! The referee, the renderer and the computer player all ask here, so they cannot disagree.

mod charm;
mod fight;
mod sum;

pub use charm::Contest;
pub use fight::{Exchange, Strike};
pub use sum::{Step, Sum, Term};

use super::cards::{Effect, find_effect, has_effect};
use super::{Card, Face, Figures, Gear, Kind, Library, Member, Need, Position, Skill, Table};

/// A table, with the cards to read it by.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub library: &'a Library,
    pub table: &'a Table,
}

impl std::fmt::Debug for Facts<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.table.fmt(formatter)
    }
}

impl<'a> Facts<'a> {
    pub fn location(&self, at: Position) -> &'a Face {
        &self.library[self.table.sites[at].location]
    }

    /// The one suit or Jet Pack from which a Character benefits now (ruling 13).
    pub fn worn(&self, member: &Member) -> Option<Card> {
        let mut wearable = self.wearable(member);
        if let Some(committed) = member.committed {
            return wearable.find(|&card| card == committed);
        }
        wearable.max_by_key(|&card| {
            let figures = self.figures_in(member.card, Some(card));
            (
                member.chosen == Some(card),
                figures.attack + figures.defense,
            )
        })
    }

    pub(super) fn wearable(&self, member: &Member) -> impl Iterator<Item = Card> {
        member.carried().filter(|&card| {
            let face = &self.library[card];
            face.is_suit() || face.gear == Some(Gear::Pack)
        })
    }

    /// The Hardsuit that a Character is wearing, if it was made for them.
    fn own_suit(&self, member: &Member) -> Option<&'a Face> {
        let worn = self.worn(member)?;
        let is_own = self.library.is_made_for(worn, member.card);
        is_own.then(|| &self.library[worn])
    }

    /// A Character's printed figures, as changed by `suit` alone.
    pub(super) fn figures_in(&self, who: Card, suit: Option<Card>) -> Figures {
        let wearer = &self.library[who];
        let Some(suit) = suit.map(|card| &self.library[card]) else {
            return wearer.figures;
        };
        if suit.gear == Some(Gear::Battlesuit) {
            return Figures {
                charm: wearer.figures.charm,
                ..suit.figures
            };
        }
        let tailored = find_effect!(suit, Effect::MadeFor { owner, bonus }
            if *owner == wearer.name => Figures::all_round(*bonus));
        wearer.figures + tailored.unwrap_or(suit.bonus)
    }

    /// A Character's figures with their suit, their Enhancements and the lasting Globals.
    pub fn figures(&self, member: &Member) -> Figures {
        let mut figures = self.figures_in(member.card, self.worn(member));
        for &enhancement in &member.enhancements {
            figures = figures + self.library[enhancement].bonus;
        }
        for (place, global) in self.table.globals.iter().enumerate() {
            let face = &self.library[global.card];
            let earlier = self.table.globals.iter().take(place);
            let earlier_copies = earlier.filter(|other| other.card == global.card).count();
            let applies = face.effects.iter().any(|effect| match effect {
                Effect::HelpsEveryone { copies } => earlier_copies < *copies,
                Effect::Escorts(skill) => {
                    global.helps == Some(member.card) && self.skills().contains(skill)
                }
                _ => false,
            });
            if applies {
                figures = figures + face.bonus;
            }
        }
        figures.charm = figures.charm.max(0);
        figures
    }

    /// Twice a Character's Health, which is their printed Defense.
    pub fn lethal_damage(&self, who: Card) -> i32 {
        2 * self.library[who].figures.defense
    }

    /// Whether that much more damage would get past any Battlesuit and be the end of them.
    pub fn would_kill(&self, who: Card, damage: i32) -> bool {
        self.table.member(who).is_some_and(|member| {
            let worn = self.worn(member);
            let suit = member.gear.iter().find(|piece| Some(piece.card) == worn);
            let armour = suit.map_or(0, |suit| {
                self.library[suit.card].figures.defense - suit.damage
            });
            member.damage + damage - armour >= self.lethal_damage(who)
        })
    }

    /// The party's pooled skills, sorted, with one entry for each level.
    pub fn skills(&self) -> Vec<Skill> {
        let mut skills = Vec::new();
        for member in &self.table.party {
            let always_on = member.carried().filter(|&card| {
                let face = &self.library[card];
                face.kind == Kind::Item || face.gear.is_none()
            });
            let sources = always_on
                .chain(self.worn(member))
                .chain(member.enhancements.iter().copied())
                .chain([member.card]);
            skills.extend(sources.flat_map(|card| &self.library[card].skills));
        }
        skills.sort_unstable();
        skills
    }

    /// For each of a Location's groups of needs, those that the party does not meet.
    pub fn lacking(&self, at: Position) -> Vec<Vec<Need>> {
        let skills = self.skills();
        let party = || self.table.party.iter();
        let is_suited_saber = |member: &&Member| {
            let suit = self.worn(member).and_then(|card| self.library[card].gear);
            self.library[member.card].has(&Effect::KnightSaber) && suit == Some(Gear::Hardsuit)
        };
        let meets = |need: &Need| match need {
            Need::Attack(least) => party().any(|member| self.figures(member).attack >= *least),
            Need::Character(name) => party().any(|member| self.library[member.card].name == *name),
            Need::SuitedSabers(count) => party().filter(is_suited_saber).count() >= *count,
            Need::Skill(_) => false,
        };
        let excused = self.table.this_turn.skill_excused;
        let groups = self.location(at).needs.iter();
        groups
            .map(|group| unmet(group, &skills, excused, meets))
            .collect()
    }

    pub fn meets_needs(&self, at: Position) -> bool {
        let lacking = self.lacking(at);
        lacking.is_empty() || lacking.iter().any(Vec::is_empty)
    }

    /// Whether the Location would attack the party for stopping there (ruling 20).
    pub fn is_hostile(&self, at: Position) -> bool {
        self.location(at).figures.attack > 0 && !self.meets_needs(at)
    }

    /// Whether that attack would also get past somebody's Defense.
    pub fn would_hurt(&self, at: Position) -> bool {
        let (attack, mut party) = (self.location(at).figures.attack, self.table.party.iter());
        self.is_hostile(at) && party.any(|member| self.defense(member).total() < attack)
    }

    /// How far the party can move this turn.
    pub fn movement(&self) -> i32 {
        let table = self.table;
        let is_grounded = table.lasting.iter().any(|lasting| {
            self.library[lasting.card].has(&Effect::Grounds) && lasting.until == Some(table.turn)
        });
        if is_grounded {
            return 0;
        }
        if self
            .lasting()
            .any(|face| has_effect!(face, Effect::Slows(_)))
        {
            return 1;
        }
        let on_foot = table
            .party
            .iter()
            .map(|member| self.figures(member).movement);
        let by_air = table.carried().filter_map(|card| {
            find_effect!(self.library[card], Effect::Flies { seats, movement }
                if table.party.len() <= *seats && self.skills().contains(&Skill::Pilot) => *movement)
        });
        on_foot.min().max(by_air.max()).unwrap_or(0)
    }

    /// Whether ending the Move Phase there counts towards the Reserve (ruling 16).
    pub(super) fn counts_as_move(&self, at: Position) -> bool {
        at != self.table.this_turn.left.unwrap_or(self.table.at) && at != Position::HAVEN
    }

    /// Whether a Disaster here stops Recruit tries and Scavenges from beginning.
    pub fn is_blockaded(&self) -> bool {
        let mut foes = self.table.here().foes.iter();
        foes.any(|foe| self.library[foe.card].has(&Effect::Blockades))
    }

    pub(super) fn carries(&self, effect: &Effect) -> bool {
        let mut carried = self.table.carried();
        carried.any(|card| self.library[card].has(effect))
    }

    /// The party's Characters and all that they carry.
    pub(super) fn present(&self) -> impl Iterator<Item = &'a Face> {
        let members = self.table.party.iter().map(|member| member.card);
        let cards = members.chain(self.table.carried());
        cards.map(|card| &self.library[card])
    }

    /// The Disasters that are in effect.
    pub(super) fn lasting(&self) -> impl Iterator<Item = &'a Face> {
        let lasting = self.table.lasting.iter();
        lasting.map(|lasting| &self.library[lasting.card])
    }
}

/// The part of `group` that is not met. `meets` judges the needs that are not skills.
pub(super) fn unmet(
    group: &[Need],
    skills: &[Skill],
    excused: bool,
    meets: impl Fn(&Need) -> bool,
) -> Vec<Need> {
    let is_skill = |need: &Need| matches!(need, Need::Skill(_));
    let mut lacking = Vec::new();
    for (place, need) in group.iter().enumerate() {
        let is_met = match need {
            Need::Skill(skill) => {
                let asked_before = group.iter().take(place).filter(|&other| other == need);
                skills.iter().filter(|&had| had == skill).count() > asked_before.count()
            }
            _ => meets(need),
        };
        if !is_met {
            lacking.push(need.clone());
        }
    }
    if excused && group.iter().filter(|need| is_skill(need)).count() >= 2 {
        super::table::take(&mut lacking, is_skill);
    }
    lacking
}
