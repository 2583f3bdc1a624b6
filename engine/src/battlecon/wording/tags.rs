//! A card's effects in a few words each, for a list that has to fit a phone.

use super::{Names, figures};
use crate::battlecon::cards::{
    Action, Amount, Card, Condition, Cost, Effect, Passive, Span, Steps, Tally, Timing,
};
use crate::battlecon::{Fighter, Striker};

/// Everything but the range, Power and Priority: "Guard 2; hit: push 1".
pub(super) fn tags(card: &Card, owner: Option<&Fighter>) -> String {
    let (printed, names) = (&card.printed, Names::of(owner));
    let defences = [("Soak", printed.soak), ("Guard", printed.stun_guard)];
    let defences = defences.into_iter().filter(|&(_, amount)| amount != 0);
    let test = |test| condition(test, names);
    let standing = (defences.map(|(name, amount)| format!("{name} {amount}")))
        .chain(printed.passives.iter().map(|&it| passive(it).to_owned()))
        .chain(printed.dodges.map(|it| format!("dodge at {}", span(it))))
        .chain(printed.dodges_if.map(|it| format!("dodge if {}", test(it))))
        .chain(printed.hits_if.map(|it| format!("hits if {}", test(it))));
    let effects = printed.effects.iter().filter_map(|it| effect(it, names));
    Vec::from_iter(standing.chain(effects).chain(printed.brief.clone())).join("; ")
}

/// The whole of an Assist or a Boost.
pub(super) fn bonus(card: &Card) -> String {
    let mut parts = figures::attack_modifiers(&card.printed);
    parts.extend(Some(tags(card, None)).filter(|tags| !tags.is_empty()));
    parts.join(", ")
}

/// A Striker's three uses on one line.
pub(crate) fn uses(striker: &Striker) -> String {
    let face = striker.face();
    let figures = face.attack.figures.iter();
    let figures = figures.map(|it| {
        format!(
            "range {}, Power {}, Priority {}",
            it.range, it.power, it.priority
        )
    });
    let mut strike = Vec::from_iter(figures);
    strike.extend(Some(face.attack.tags).filter(|tags| !tags.is_empty()));
    format!(
        "Strike: {}. Assist: {}. Boost: {}.",
        strike.join(", "),
        face.assist_tags,
        face.boost_tags
    )
}

/// `None` if all that it does is in the card's `brief`.
fn effect(effect: &Effect, names: Names) -> Option<String> {
    effect.actions.first()?;
    let test = (effect.condition).map(|it| format!("if {}", condition(it, names)));
    let price = effect.pay.map(|cost| match cost {
        Cost::Any => format!("for {}", names.many_tokens),
        Cost::Exactly(count) => format!("for {count} {}", names.tokens),
    });
    let lead = timing(effect.when).map(String::from);
    let lead = Vec::from_iter(lead.into_iter().chain(test).chain(price)).join(", ");
    let deeds = Vec::from_iter(effect.actions.iter().map(|&it| action(it, names))).join(", ");
    Some(match lead.is_empty() {
        true => deeds,
        false => format!("{lead}: {deeds}"),
    })
}

fn timing(timing: Timing) -> Option<&'static str> {
    Some(match timing {
        Timing::Now => "now",
        Timing::Reveal => return None,
        Timing::StartOfBeat => "start",
        Timing::BeforeActivating => "before",
        Timing::OnHit => "hit",
        Timing::WhenHit => "if hit",
        Timing::OnDamage => "damage",
        Timing::WhenDamaged => "if hurt",
        Timing::AfterActivating => "after",
        Timing::EndOfBeat | Timing::Recycle => "end",
    })
}

fn action(action: Action, names: Names) -> String {
    let far = |steps| match steps {
        Steps::Fixed(steps) => span(steps),
        Steps::UpTo { up_to: per } | Steps::Exactly { exactly: per } => {
            format!("1 per {}", tally(per, names))
        }
    };
    let counted = |amount, spell: &dyn Fn(i8) -> String| match amount {
        Amount::Fixed(number) => spell(number),
        Amount::Counted {
            each,
            per: Tally::SideSwitched,
        } => format!("{} if past", spell(each)),
        Amount::Counted { each, per } => format!("{} per {}", spell(each), tally(per, names)),
    };
    let signed = |amount, stat: &str| counted(amount, &|number| format!("{number:+} {stat}"));
    let named = |name: &str, amount| counted(amount, &|number| format!("{name} {number}"));
    match action {
        Action::Advance(steps) => format!("advance {}", far(steps)),
        Action::Approach(steps) => format!("close in {}", far(steps)),
        Action::Retreat(steps) => format!("retreat {}", far(steps)),
        Action::Move(steps) => format!("move {}", far(steps)),
        Action::Pull(steps) => format!("pull {}", far(steps)),
        Action::Push(steps) => format!("push {}", far(steps)),
        Action::MoveOpponent(steps) => format!("move foe {}", far(steps)),
        Action::AdvanceUntilAdjacent => "close in fully".into(),
        Action::AdvanceFully => "advance fully".into(),
        Action::Teleport => "leap anywhere".into(),
        Action::TeleportAdjacent => "leap next to foe".into(),
        Action::TeleportOpponent => "place foe anywhere".into(),

        Action::Range(by) => format!("{} range", figures::span_modifier(by)),
        Action::Power(amount) => signed(amount, "Power"),
        Action::Priority(amount) => signed(amount, "Priority"),
        Action::Soak(amount) => named("Soak", amount),
        Action::StunGuard(amount) => named("Guard", amount),
        Action::OpponentRange(by) => format!("foe {} range", figures::span_modifier(by)),
        Action::OpponentPower(amount) => format!("foe {}", signed(amount, "Power")),
        Action::OpponentPriority(amount) => format!("foe {}", signed(amount, "Priority")),
        Action::PowerNextBeat(by) => format!("{by:+} Power next beat"),
        Action::PriorityNextBeat(by) => format!("{by:+} Priority next beat"),
        Action::OpponentPowerNextBeat(by) => format!("foe {by:+} Power next beat"),
        Action::OpponentPriorityNextBeat(by) => format!("foe {by:+} Priority next beat"),
        Action::ImmobilizeNextBeat => "foe can't move next beat".into(),
        Action::Gain(gained) => passive(gained).into(),
        Action::DodgeIfSwitched => "dodge if past".into(),

        Action::Stun => "stun".into(),
        Action::Damage(amount) => named("deal", amount),
        Action::GainLife(amount) => named("heal", amount),
        Action::LoseLife(amount) => named("lose", amount),
        Action::OpponentGainsLife(amount) => named("foe heals", amount),
        Action::OpponentLosesLife(amount) => named("foe loses", amount),
        Action::BecomeActive => "go first".into(),
        Action::ActivateAgain => "attack again".into(),
        Action::OpponentDiscardsBase => "foe discards a base".into(),
        Action::OpponentDiscardsToken => "foe loses a token".into(),

        Action::GainTokens(count) if names.tokens_are_a_set => format!("regain {count}"),
        Action::GainTokens(count) if names.tokens_are_on_opponent => {
            format!("foe +{count} {}", names.tokens)
        }
        Action::GainTokens(count) => format!("+{count} {}", names.tokens),
        Action::Refill => format!("refill {}", names.tokens),
        Action::ReturnAnte => "ante returns unused".into(),
        Action::MoveMarker(Span::ANY) => format!("place {}", names.marker),
        Action::MoveMarker(steps) => format!("{} moves {}", names.marker, span(steps)),
    }
}

/// No distance is above 6, so one that reaches it has no upper end.
fn span(span: Span) -> String {
    match span.max {
        6.. if span.min < span.max => format!("{}+", span.min),
        _ => figures::span(span),
    }
}

fn tally(tally: Tally, names: Names) -> String {
    match tally {
        Tally::DamageTaken => "damage taken".into(),
        Tally::DamageSoaked => "damage soaked".into(),
        Tally::DamageDealt => "damage".into(),
        Tally::SpacesBetween => "space between".into(),
        Tally::SpacesMoved => "space".into(),
        Tally::SideSwitched => "pass".into(),
        Tally::Held | Tally::Paid => names.tokens.into(),
        Tally::Anted => format!("{} anted", names.tokens),
    }
}

/// Follows "if".
fn condition(condition: Condition, names: Names) -> String {
    let phrase = match condition {
        Condition::Holding | Condition::NotHolding if let Some(forms) = names.forms => {
            forms[usize::from(condition == Condition::Holding)]
        }
        Condition::Adjacent => "adjacent",
        Condition::NotAdjacent => "not adjacent",
        Condition::Distant => "at 3+",
        Condition::Cornered => "cornered",
        Condition::OpponentCornered => "foe is cornered",
        Condition::Hit => "you hit",
        Condition::NotHit => "you missed",
        Condition::WasHit => "hit",
        Condition::NotWasHit => "not hit",
        Condition::Damaged => "hurt",
        Condition::NotDamaged => "unhurt",
        Condition::NotStunned => "not stunned",
        Condition::OpponentStunned => "foe is stunned",
        Condition::Active => "first",
        Condition::Reactive => "second",
        Condition::Behind => "behind on life",
        Condition::Holding => names.tokens,
        Condition::NotHolding => return format!("no {}", names.tokens),
        Condition::Anted(least) => return format!("{least}+ anted"),
        Condition::Distance(distances) => return format!("at {}", span(distances)),
        Condition::OnMarker => return format!("foe is on {}", names.marker),
        Condition::OpponentMoved => "foe moved",
        Condition::OpponentUnmoved => "foe is unmoved",
        Condition::SidesSwitched => "sides switched",
        Condition::SidesUnswitched => "sides held",
        Condition::NotCrossed => "not past",
    };
    phrase.to_owned()
}

fn passive(passive: Passive) -> &'static str {
    match passive {
        Passive::StunImmunity => "stun immune",
        Passive::IgnoresSoak => "ignores Soak",
        Passive::IgnoresStunGuard => "ignores Guard",
        Passive::DoesNotStun => "never stuns",
        Passive::Dodge => "dodge",
        Passive::Survives => "survives on 1 life",
        Passive::WinsTies => "wins ties",
        Passive::LosesTies => "loses ties",
        Passive::Immovable => "immovable",
        Passive::MayRefuseBeingMoved => "may refuse to be moved",
        Passive::MaySkipOwnMoves => "own moves optional",
        Passive::CannotBePassed => "foe can't pass",
        Passive::OpponentCannotRetreat => "foe can't retreat",
        Passive::OpponentCannotMove => "foe can't move",
        Passive::NegatesHitEffects => "negates hit effects",
        Passive::NegatesStyleRange => "negates style range",
        Passive::CapsOpponent => "caps foe's bonuses",
        Passive::NegatesTokens => "negates tokens",
        Passive::OpponentHasNoSoakOrStunGuard => "foe loses Soak and Guard",
        Passive::IgnoresStyleRange => "no style range",
        Passive::NegatesOwnTokens => "own tokens give nothing",
        Passive::UnlimitedStunGuard => "unlimited Guard",
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use crate::battlecon::Library;
    use crate::battlecon::wording::lines;

    /// A `brief` is the one place where a number is written twice.
    #[test]
    fn each_style_and_base_with_its_own_rules_has_a_brief_with_the_same_numbers() {
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/battlecon");
        let files = fs::read_dir(data.join("fighters")).unwrap();
        let sheets =
            Vec::from_iter(files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
        let bases = fs::read_to_string(data.join("bases.toml")).unwrap();
        let library = Library::new(&bases, sheets.iter().map(String::as_str)).unwrap();
        for fighter in library.fighters() {
            let bases = fighter.own_bases.iter().flat_map(|six| six.each());
            for card in fighter.styles.iter().chain([&fighter.base]).chain(bases) {
                let (printed, text) = (&card.printed, lines(card, Some(fighter)).concat());
                let mut effects = printed.effects.iter();
                let has_own = printed.own.is_some() || effects.any(|it| it.own.is_some());
                assert_eq!(printed.brief.is_some(), has_own, "{}", card.name());
                let brief = printed.brief.as_deref().unwrap_or_default();
                for digit in brief.matches(char::is_numeric) {
                    assert!(text.contains(digit), "{}: {brief}", card.name());
                }
            }
        }
    }
}
