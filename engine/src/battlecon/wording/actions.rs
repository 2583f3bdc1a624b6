//! What an effect does, as clauses in the second person.

use super::figures::range_change;
use super::{Names, listed, terms};
use crate::battlecon::cards::{Action, Amount, Span, Steps, Tally};

/// The actions in order, or `None` if there are none.
pub(super) fn describe(actions: &[Action], names: Names) -> Option<String> {
    let clauses: Vec<_> = actions.iter().map(|&each| clause(each, names)).collect();
    (!clauses.is_empty()).then(|| clauses.join("; "))
}

fn clause(action: Action, names: Names) -> String {
    let far = |steps| distance(steps, names);
    let bonus = |amount, stat| counted(amount, names, |number| format!("{number:+} {stat}"));
    let defence = |amount, stat| counted(amount, names, |number| format!("{stat} {number}"));
    let life = |amount| counted(amount, names, |number| format!("{number} life"));
    let Names { tokens, marker, .. } = names;
    match action {
        Action::Advance(steps) => format!("advance {}", far(steps)),
        Action::Approach(steps) => format!("advance {}, never past the opponent", far(steps)),
        Action::Retreat(steps) => format!("retreat {}", far(steps)),
        Action::Move(steps) => format!("move {}", far(steps)),
        Action::Pull(steps) => format!("pull the opponent {}", far(steps)),
        Action::Push(steps) => format!("push the opponent {}", far(steps)),
        Action::MoveOpponent(steps) => format!("push or pull the opponent {}", far(steps)),
        Action::AdvanceUntilAdjacent => "advance until you are next to the opponent".into(),
        Action::AdvanceFully => "advance as far as possible".into(),
        Action::Teleport => "move directly to any empty space".into(),
        Action::TeleportAdjacent => "move directly next to the opponent".into(),
        Action::TeleportOpponent => "move the opponent directly to any empty space".into(),

        Action::Range(span) => range_change(span),
        Action::Power(amount) => bonus(amount, "Power"),
        Action::Priority(amount) => bonus(amount, "Priority"),
        Action::Soak(amount) => defence(amount, "Soak"),
        Action::StunGuard(amount) => defence(amount, "Stun Guard"),
        Action::OpponentRange(span) => format!("the opponent has {}", range_change(span)),
        Action::OpponentPower(amount) => format!("the opponent has {}", bonus(amount, "Power")),
        Action::OpponentPriority(amount) => {
            format!("the opponent has {}", bonus(amount, "Priority"))
        }
        Action::PowerNextBeat(by) => format!("you have {by:+} Power next beat"),
        Action::PriorityNextBeat(by) => format!("you have {by:+} Priority next beat"),
        Action::OpponentPowerNextBeat(by) => format!("the opponent has {by:+} Power next beat"),
        Action::OpponentPriorityNextBeat(by) => {
            format!("the opponent has {by:+} Priority next beat")
        }
        Action::ImmobilizeNextBeat => "the opponent cannot move or be moved next beat".into(),
        Action::Gain(passive) => format!("{} this beat", terms::passive(passive)),
        Action::DodgeIfSwitched => "if that switched your sides, attacks miss you this beat".into(),

        Action::Stun => "stun the opponent".into(),
        Action::Damage(amount) => counted(amount, names, |number| {
            format!("the opponent takes {number} damage")
        }),
        Action::GainLife(amount) => format!("gain {}", life(amount)),
        Action::LoseLife(amount) => format!("lose {}", life(amount)),
        Action::OpponentGainsLife(amount) => format!("the opponent gains {}", life(amount)),
        Action::OpponentLosesLife(amount) => format!("the opponent loses {}", life(amount)),
        Action::BecomeActive => "become the active player".into(),
        Action::ActivateAgain => "attack again (once a beat)".into(),
        Action::OpponentDiscardsBase => "the opponent discards a base of their choice".into(),
        Action::OpponentDiscardsToken => "the opponent discards a token of their choice".into(),

        Action::GainTokens(count) if names.tokens_are_a_set => {
            format!("regain {count} of your {tokens}")
        }
        Action::GainTokens(count) if names.tokens_are_on_opponent => {
            format!("the opponent gains {count} {tokens}")
        }
        Action::GainTokens(count) => format!("gain {count} {tokens}"),
        Action::Refill if names.tokens_are_a_set => format!("regain all your {tokens}"),
        Action::Refill => format!("your {tokens} rises to {}", names.most_tokens),
        Action::ReturnAnte => "your ante returns to your pool, and has no effect".into(),
        Action::MoveMarker(Span::ANY) => format!("move {marker} anywhere"),
        Action::MoveMarker(span) => format!("move {marker} {}", spaces(span)),
    }
}

fn counted(amount: Amount, names: Names, spell: impl Fn(i8) -> String) -> String {
    match amount {
        Amount::Fixed(number) => spell(number),
        Amount::Counted {
            each,
            per: Tally::SideSwitched,
        } => format!("{} if that switched your sides", spell(each)),
        Amount::Counted { each, per } => {
            format!("{} per {}", spell(each), terms::tally(per, names))
        }
    }
}

fn distance(steps: Steps, names: Names) -> String {
    match steps {
        Steps::Fixed(span) => spaces(span),
        Steps::UpTo { up_to } => format!("up to 1 space per {}", terms::tally(up_to, names)),
        Steps::Exactly { exactly } => format!("1 space per {}", terms::tally(exactly, names)),
    }
}

/// "1 space", "up to 2 spaces", "1, 2 or 3 spaces", "1 to 5 spaces".
fn spaces(Span { min, max }: Span) -> String {
    let counts = match i16::from(max) - i16::from(min) {
        1.. if min == 0 => format!("up to {max}"),
        3.. => format!("{min} to {max}"),
        _ => listed(&Vec::from_iter((min..=max).map(|n| n.to_string())), "or"),
    };
    let unit = if max == 1 { "space" } else { "spaces" };
    format!("{counts} {unit}")
}
