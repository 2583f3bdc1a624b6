//! The fixed phrases of the vocabulary, in the second person.

use super::{Names, figures};
use crate::battlecon::Stat;
use crate::battlecon::cards::{Condition, Passive, Tally, Timing};

pub(crate) fn timing(timing: Timing) -> &'static str {
    match timing {
        Timing::Now => "At once",
        Timing::Reveal => "Reveal",
        Timing::StartOfBeat => "Start of Beat",
        Timing::BeforeActivating => "Before Activating",
        Timing::OnHit => "On Hit",
        Timing::WhenHit => "When you are hit",
        Timing::OnDamage => "On Damage",
        Timing::WhenDamaged => "When you take damage",
        Timing::AfterActivating => "After Activating",
        Timing::EndOfBeat => "End of Beat",
        Timing::Recycle => "Recycle",
    }
}

pub(crate) fn stat(stat: Stat) -> &'static str {
    match stat {
        Stat::MinRange => "minimum range",
        Stat::MaxRange => "maximum range",
        Stat::Power => "Power",
        Stat::Priority => "Priority",
        Stat::Soak => "Soak",
        Stat::StunGuard => "Stun Guard",
    }
}

/// Follows "if".
pub(super) fn condition(condition: Condition, names: Names) -> String {
    let phrase = match condition {
        Condition::Holding | Condition::NotHolding if let Some(forms) = names.forms => {
            return format!(
                "you are {}",
                forms[usize::from(condition == Condition::Holding)]
            );
        }
        Condition::Adjacent => "you are next to the opponent",
        Condition::NotAdjacent => "you are not next to the opponent",
        Condition::Distant => "the distance is 3 or more",
        Condition::Cornered => "you are on space 1 or 7",
        Condition::OpponentCornered => "the opponent is on space 1 or 7",
        Condition::Hit => "you hit this beat",
        Condition::NotHit => "you have not hit this beat",
        Condition::WasHit => "you were hit this beat",
        Condition::NotWasHit => "you were not hit this beat",
        Condition::Damaged => "you took damage this beat",
        Condition::NotDamaged => "you took no damage this beat",
        Condition::NotStunned => "you are not stunned",
        Condition::OpponentStunned => "the opponent is stunned",
        Condition::Active => "you are the active player",
        Condition::Reactive => "you are the reactive player",
        Condition::Behind => "you have less life than the opponent",
        Condition::Holding => return format!("you have {}", names.tokens),
        Condition::NotHolding => return format!("you have no {}", names.tokens),
        Condition::Anted(least) => {
            return format!("you anted {least} or more {}", names.many_tokens);
        }
        Condition::Distance(span) => return format!("the distance is {}", figures::span(span)),
        Condition::OnMarker => return format!("the opponent is on your {}", names.marker),
        Condition::OpponentMoved => "the opponent has moved this beat",
        Condition::OpponentUnmoved => "the opponent has not moved this beat",
        Condition::SidesSwitched => "you two have switched sides this beat",
        Condition::SidesUnswitched => "you two have not switched sides this beat",
        Condition::NotCrossed => "you have not moved to the opponent's other side this beat",
    };
    phrase.to_owned()
}

/// Follows "per".
pub(super) fn tally(tally: Tally, names: Names) -> String {
    let phrase = match tally {
        Tally::DamageTaken => "damage you took this beat",
        Tally::DamageSoaked => "damage you soaked this beat",
        Tally::DamageDealt => "damage dealt",
        Tally::SpacesBetween => "space between you and the opponent",
        Tally::SpacesMoved => "space moved",
        Tally::SideSwitched => "switch of sides",
        Tally::Held if names.tokens_are_on_opponent => {
            return format!("{} on the opponent", names.tokens);
        }
        Tally::Held => return format!("{} you have", names.tokens),
        Tally::Anted => return format!("{} anted", names.tokens),
        Tally::Paid => return format!("{} spent", names.tokens),
    };
    phrase.to_owned()
}

/// A clause with no capital and no full stop.
pub(crate) fn passive(passive: Passive) -> &'static str {
    match passive {
        Passive::StunImmunity => "you cannot be stunned",
        Passive::IgnoresSoak => "you ignore Soak",
        Passive::IgnoresStunGuard => "you ignore Stun Guard",
        Passive::DoesNotStun => "your damage does not stun",
        Passive::Dodge => "attacks miss you",
        Passive::Survives => "damage cannot take your life below 1",
        Passive::WinsTies => "you win Priority ties",
        Passive::LosesTies => "you lose Priority ties",
        Passive::Immovable => "the opponent cannot move you",
        Passive::MayRefuseBeingMoved => "you may refuse to be moved by the opponent",
        Passive::MaySkipOwnMoves => "you may skip any of your own moves",
        Passive::CannotBePassed => "the opponent cannot move past you",
        Passive::OpponentCannotRetreat => "the opponent cannot retreat",
        Passive::OpponentCannotMove => "the opponent cannot move or be moved",
        Passive::NegatesHitEffects => "hits on you set off no On Hit or On Damage effects",
        Passive::NegatesStyleRange => "the opponent's style adds nothing to their range",
        Passive::CapsOpponent => {
            "the opponent's range, Power and Priority cannot exceed their printed totals"
        }
        Passive::NegatesTokens => {
            "the opponent's anted tokens give nothing, and they cannot spend tokens or counters"
        }
        Passive::OpponentHasNoSoakOrStunGuard => "the opponent has no Soak or Stun Guard",
        Passive::IgnoresStyleRange => "your style adds nothing to your range",
        Passive::NegatesOwnTokens => "your tokens give nothing, whoever antes them",
        Passive::UnlimitedStunGuard => "you have unlimited Stun Guard",
    }
}
