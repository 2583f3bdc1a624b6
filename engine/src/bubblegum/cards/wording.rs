//! The text that players read, generated from a card's entry so that each number stands once.

use super::{Blow, Effect, Face, Figures, Flirt, Gear, Kind, Need, Skill};

impl Face {
    /// What the card does, a sentence or two to a line.
    pub fn rules(&self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(self.standing_bonus());
        if !self.skills.is_empty() {
            lines.push(format!("Skills: {}.", Skill::list(&self.skills)));
        }
        if !self.needs.is_empty() {
            let groups: Vec<_> = self.needs.iter().map(|group| Need::list(group)).collect();
            lines.push(format!("Needs {}.", groups.join(", or ")));
        }
        if self.kind == Kind::Location && self.figures.attack > 0 {
            lines.push(format!(
                "A party that stops here without that faces Attack {} on each member, every turn \
                 and every round.",
                self.figures.attack
            ));
        }
        lines.extend(self.effects.iter().map(|effect| self.word(effect)));
        if self.kind == Kind::Combat {
            let (fight, charm) = self.halves();
            lines.push(format!("In a fight ({fight}): {}.", self.fight_text()));
            lines.push(format!(
                "In a Recruit try ({charm}): {}.",
                self.charm_text()
            ));
        }
        match self.uses {
            0 => {}
            1 => lines.push("1 use.".into()),
            uses => lines.push(format!("{uses} uses.")),
        }
        lines.extend(self.note.clone());
        lines
    }

    fn fight_text(&self) -> String {
        let parts = self.fight.iter().map(|blow| match blow {
            Blow::Attack(amount) => format!("{amount:+} Attack"),
            Blow::AttackEach(amount) => format!("{amount:+} Attack for each attacker"),
            Blow::DoubleAttack => "Attack is doubled".into(),
            Blow::Defense(amount) => format!("{amount:+} Defense"),
            Blow::TheirAttack(amount) => format!("the other side has {amount:+} Attack"),
            Blow::TheirDefense(amount) => format!("the other side has {amount:+} Defense"),
            Blow::DrawAgain => "this side draws another card".into(),
            Blow::StopAttack => "the other side does not attack".into(),
            Blow::Cancel => "the other side's Combat cards are cancelled".into(),
        });
        parts.collect::<Vec<_>>().join(", and ")
    }

    fn charm_text(&self) -> String {
        let parts = self.charm.iter().map(|flirt| match flirt {
            Flirt::Own(amount) => format!("{amount:+} Charm"),
            Flirt::ByGender { male, female } => {
                format!("{male:+} Charm for a man, {female:+} for a woman")
            }
            Flirt::Double => "Charm is doubled".into(),
            Flirt::Halve => "Charm is halved, rounding down".into(),
            Flirt::Theirs(amount) => format!("the other side has {amount:+} Charm"),
            Flirt::Eclipse => "the other side's Charm ends as 0".into(),
            Flirt::NoFlash => "this side may play no Flash Effect".into(),
        });
        parts.collect::<Vec<_>>().join(", and ")
    }

    fn standing_bonus(&self) -> Option<String> {
        let bonus = changes(self.bonus);
        let Figures {
            attack,
            defense,
            movement,
            ..
        } = self.figures;
        match self.gear {
            Some(Gear::Battlesuit) => Some(format!(
                "Its wearer has Attack {attack}, Defense {defense} and Movement {movement}. It \
                 takes the wearer's first {defense} damage, never heals, and is then destroyed."
            )),
            Some(Gear::Gun) => Some(format!(
                "{bonus} for a round, in place of a suit that turn. Discarded when empty."
            )),
            Some(Gear::Pack) => Some(format!("{bonus}, in place of a suit.")),
            Some(Gear::Vehicle) => Some("A flying vehicle.".into()),
            _ if bonus.is_empty() || self.kind == Kind::Global => None,
            _ => Some(format!("{bonus}.")),
        }
    }

    fn word(&self, effect: &Effect) -> String {
        let bonus = changes(self.bonus);
        let who = match self.kind {
            Kind::Character => self.short(),
            _ => "its carrier",
        };
        match effect {
            Effect::KnightSaber => "A Knight Saber.".into(),
            Effect::Prevents(name) => format!("{name} does nothing while {who} is in the party."),
            Effect::Evades(name) => format!("The {name} never targets {who}."),
            Effect::Martyr { foe, during } => format!(
                "Facing the {foe} while {during} is in effect, she may be Killed to defeat both."
            ),
            Effect::BuysOff(name) => format!("Discard it before a round to defeat the {name}."),
            Effect::ShutsDown(name) => format!("Defeats the {name} before round 1, and is kept."),
            Effect::MadeFor { owner, bonus } => format!("On {owner}, {bonus:+} of each instead."),
            Effect::DoublesBonuses => {
                "When she attacks, Attack bonuses on the party's Combat cards count twice.".into()
            }
            Effect::AlwaysWounds => "An attack that she joins deals at least 1 damage.".into(),
            Effect::Surges { every, attack } => {
                format!("She has a further {attack:+} Attack once every {every} rounds.")
            }
            Effect::Summons => "Outside Combat, brings a Character from the Haven.".into(),
            Effect::ReachesOrbit => "Lets the party stop in orbit, from next door.".into(),
            Effect::Flies { seats, movement } => {
                format!("A party of up to {seats} with Pilot has Movement {movement}.")
            }
            Effect::ExcusesSkill => {
                "For a turn, a Location that asks for two skills or more asks one less.".into()
            }
            Effect::SavesCarrier => "Is discarded in place of its carrier's being Killed.".into(),
            Effect::OneEach => "One to a Character.".into(),

            Effect::Nemesis => "Waits at Position One. Destroy him to win.".into(),
            Effect::Beguiles => format!("A man needs Charm {} to attack her.", self.figures.charm),
            Effect::MatchesParty => {
                "+1 Defense for each party member. Its Health is set as the fight begins.".into()
            }
            Effect::TimeBomb(turns) => format!(
                "Unless it is there already, it flees to Position 1 after one round, and blows up \
                 {turns} turns later with whatever lies loose there."
            ),
            Effect::Steals => {
                "Unless she is there already, she flees to Position 1 after one round \
                               with a piece of her target's Equipment. Defeat her to get it back."
                    .into()
            }
            Effect::MeltsDown { health, rounds } => format!(
                "After {rounds} rounds have ended with its Health at {health} or less, defeat it \
                 or retreat in the next, or it explodes, Killing the party and destroying all \
                 that is there."
            ),
            Effect::ChasesVehicles => "Discard a vehicle before a round to defeat them.".into(),
            Effect::Grows => "Gains +1 Attack, Defense and Movement each turn.".into(),
            Effect::Blockades => "No Recruit try or Scavenge can begin where he stands.".into(),
            Effect::Grounds => "The party cannot move next turn, except to retreat.".into(),
            Effect::RedrawsHand => "Your hand is shuffled away, and you draw as many.".into(),
            Effect::WrecksVehicle => "Destroys a vehicle: the party's, else the Haven's.".into(),
            Effect::Slows(turns) => format!("Movement is 1 for {turns} turns, counting this one."),
            Effect::SecondCard => {
                "Disasters draw two Combat cards a round, until you first face Largo.".into()
            }
            Effect::Rallies {
                turns,
                boomers,
                others,
            } => format!(
                "For {turns} turns, counting this one, Boomers have {boomers:+} Attack and \
                 Defense, and other Disasters {others:+}."
            ),
            Effect::Obliterates { computers } => format!(
                "Kills the party and destroys all that is there, unless the party has Computer \
                 x{computers}, Cynthia or the Shuttle Craft."
            ),

            Effect::Lair => "Always Position One. It is never Scavenged.".into(),
            Effect::Home => "Always Position Seven.".into(),
            Effect::InOrbit => "In orbit: a party needs the Shuttle Craft to stop here.".into(),
            Effect::KnownTo(name) => format!("With {name}, you see its Disasters on arrival."),
            Effect::Salvages => "Destroyed Equipment is shuffled into the Draw Pile.".into(),

            Effect::HelpsEveryone { copies: 1 } => {
                format!("All your Characters have {bonus}. A second copy adds nothing.")
            }
            Effect::HelpsEveryone { copies } => {
                format!("All your Characters have {bonus}. Up to {copies} copies add up.")
            }
            Effect::Escorts(skill) => {
                format!("While the party has {skill}, a Character of your choice has {bonus}.")
            }
            Effect::Weakens { boomers, others } => format!(
                "For a round, a Boomer has -{boomers} Attack and Defense, or another Disaster \
                 -{others}."
            ),
            Effect::DeliversHardsuit => "Plays a Hardsuit from your hand, anywhere.".into(),
            Effect::Shields(amount) => {
                format!("Or gives a Character {amount:+} Defense for the rest of a Combat.")
            }
            Effect::Surveys => "Shows the Disasters and the Item under a Location.".into(),
            Effect::Reorders(count) => {
                format!("Shows the Draw Pile's top {count} cards, for you to reorder.")
            }
            Effect::Peeks => {
                "Shows the top card of the Draw Pile, the Combat pile or the Reserve.".into()
            }
            Effect::Recycled => "Goes to the Discard Pile when used up.".into(),

            Effect::ExtraMove => {
                "One more move: in the Move Phase, or at the end of a turn without a retreat."
                    .into()
            }
            Effect::Heals => "Removes all damage from a Character.".into(),
            Effect::HealsTheBattered => {
                "Removes all damage from a Character whose damage has reached their Health.".into()
            }
            Effect::Reloads => "Refills a gun, even as it runs out.".into(),
            Effect::Blocks => "One attack on one Character deals no damage.".into(),
            Effect::Reflects => "This round's damage to the target goes to the Disaster.".into(),
            Effect::ChangesFoe(change) => {
                format!("The Disaster has {} this round.", changes(*change))
            }
            Effect::ChangesParty(change) => {
                format!("Your side has {} this round.", changes(*change))
            }
            Effect::ExtraCard => "Your side draws one more Combat card.".into(),
            Effect::Coaches { needs, bonus } => format!(
                "With {needs} in play, a Character has {bonus:+} Attack, Defense or Charm for a \
                 round or a Recruit try."
            ),
            Effect::Recovers(count) => {
                format!("Shuffles {count} cards from the Discard Pile into the Draw Pile.")
            }
            Effect::Revives => "Or brings a Killed Character back to the Haven.".into(),
            Effect::Draws => "Draw a card.".into(),
            Effect::Shames(amount) => format!("The recruit has -{amount} Charm for this try."),
            Effect::Arms => {
                "Gives a party member a gun from your hand or the Draw Pile, anywhere.".into()
            }
        }
    }
}

/// "+1 Attack, +1 Defense".
fn changes(figures: Figures) -> String {
    let named = [
        (figures.attack, "Attack"),
        (figures.defense, "Defense"),
        (figures.movement, "Movement"),
        (figures.charm, "Charm"),
    ];
    let changed = named.iter().filter(|(amount, _)| *amount != 0);
    let parts = changed.map(|(amount, name)| format!("{amount:+} {name}"));
    parts.collect::<Vec<_>>().join(", ")
}

impl Skill {
    /// "Computer x2, Police". Repeats must stand together.
    pub fn list(skills: &[Self]) -> String {
        counted(skills).join(", ")
    }
}

impl Need {
    /// "Military + Tech", or "Police x2".
    pub fn list(group: &[Self]) -> String {
        counted(group).join(" + ")
    }
}

fn counted<T: PartialEq + std::fmt::Display>(all: &[T]) -> Vec<String> {
    let runs = all.chunk_by(T::eq).filter_map(|run| match run {
        [] => None,
        [only] => Some(only.to_string()),
        [first, ..] => Some(format!("{first} x{}", run.len())),
    });
    runs.collect()
}
