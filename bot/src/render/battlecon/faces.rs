//! Cards as markdown.

use facedown_engine::battlecon::{Attack, CardFace, Fighter, Figures, Kit, Library, StrikerFace};

use super::lines;
use crate::message::{Embed, escape};

const DIFFICULTIES: [&str; 3] = ["★☆☆ easy", "★★☆ medium", "★★★ hard"];

/// "★☆☆ easy".
pub(crate) fn difficulty(fighter: &Fighter) -> &'static str {
    let level = usize::from(fighter.difficulty().saturating_sub(1));
    DIFFICULTIES.get(level).copied().unwrap_or_default()
}

/// A fighter's name, and a line on how they play.
pub(super) fn sketch(fighter: &Fighter) -> String {
    titled(fighter.name(), fighter.plays())
}

/// A card's effects, run together.
pub(crate) fn text(face: &CardFace) -> String {
    escape(&face.text.join(" "))
}

/// "Range 1–4 · Power 3 · Priority 2". A style's figures are left out where they change nothing.
pub(crate) fn figures(face: &CardFace) -> String {
    let Some(Figures {
        range,
        power,
        priority,
        ..
    }) = &face.figures
    else {
        return String::new();
    };
    let all = [("Range", range), ("Power", power), ("Priority", priority)];
    let telling = all.into_iter().filter(|(_, figure)| *figure != "+0");
    let parts: Vec<_> = telling
        .map(|(name, figure)| format!("{name} {figure}"))
        .collect();
    parts.join(" · ")
}

/// "**Drive:** Advance 1 or 2." The text is markdown already.
pub(super) fn titled(name: &str, text: &str) -> String {
    format!("**{}:** {text}", escape(name))
}

/// The name and figures on one line, and the effects below.
pub(crate) fn card(face: &CardFace) -> String {
    match figures(face).as_str() {
        "" => titled(&face.name, &text(face)),
        figures => lines([titled(&face.name, figures), text(face)]),
    }
}

pub(crate) fn cards<'a>(faces: impl IntoIterator<Item = &'a CardFace>) -> String {
    lines(faces.into_iter().map(card))
}

/// A Striker's three uses.
pub(crate) fn striker(face: &StrikerFace) -> String {
    let attack = &face.attack;
    lines([
        format!("**Strike:** {}", escape(&attack.name)),
        figures(attack),
        text(attack),
        format!("**Assist:** {}", escape(&face.assist)),
        format!("**Boost:** {}", escape(&face.boost)),
    ])
}

/// "Range 1 · Power 4 · Priority 3 · Stun Guard 5".
pub(super) fn totals(attack: &Attack) -> String {
    let Attack {
        range,
        power,
        priority,
        ..
    } = attack;
    let defences = [("Soak", attack.soak), ("Stun Guard", attack.stun_guard)];
    let held = defences.into_iter().filter(|(_, amount)| *amount > 0);
    let held: String = held
        .map(|(name, amount)| format!(" · {name} {amount}"))
        .collect();
    format!("Range {range} · Power {power} · Priority {priority}{held}")
}

/// Bases side by side in monospace. Each row is a name, a range, a Power and a Priority.
pub(super) fn table(rows: impl IntoIterator<Item = [String; 4]>) -> String {
    let heading = ["", "Range", "Power", "Prio"].map(String::from);
    let rows = [heading].into_iter().chain(rows);
    let rows = rows.map(|[name, range, power, priority]| {
        format!("{name:<12.12}{range:>7.7}{power:>6}{priority:>5}")
    });
    format!("```\n{}\n```", lines(rows))
}

/// A fighter's Unique Ability and tokens, line by line.
fn ability(kit: &Kit) -> impl Iterator<Item = String> {
    let tokens = kit.tokens.iter().flat_map(|token| {
        let heading = (token.name != kit.ability.name).then(|| format!("**{}:**", token.name));
        heading
            .into_iter()
            .chain(token.text.iter().map(|line| escape(line)))
    });
    [card(&kit.ability)].into_iter().chain(tokens)
}

/// Every card of a fighter, or all but the Finishers that were not chosen.
pub(crate) fn kit(fighter: &Fighter, finisher: Option<&str>) -> Embed {
    let kit = fighter.kit();
    let is_held = |face: &&CardFace| finisher.is_none_or(|chosen| face.slug == chosen);
    let caveat = fighter
        .standing()
        .caveat()
        .map(|caveat| format!("⚠️ **{caveat}**, so never suggested or drawn at random."));
    let introduction = lines([
        fighter.plays().to_owned(),
        format!("{} · {}", difficulty(fighter), fighter.archetype().name()),
        caveat.unwrap_or_default(),
    ]);
    Embed::new(fighter.name(), introduction)
        .long_field("Unique Ability", ability(&kit))
        .long_field("Styles", kit.styles.iter().map(card))
        .field("Unique Base", card(&kit.base))
        .long_field(
            "In place of the standard bases",
            kit.own_bases.iter().map(card),
        )
        .field(
            "Finishers, at 7 life or less",
            cards(kit.finishers.iter().filter(is_held)),
        )
}

/// The styles, bases and Finishers that a fighter can hold.
pub(super) struct Deck(Vec<CardFace>);

impl Deck {
    pub fn of(library: &Library, fighter: &str) -> Self {
        let mut faces = Vec::new();
        // A fighter's own cards come first, since one may share a standard base's name.
        if let Some(kit) = library.fighter(fighter).map(Fighter::kit) {
            faces.extend([kit.styles, vec![kit.base], kit.own_bases, kit.finishers].concat());
        }
        faces.extend(library.standard_bases());
        faces.push(CardFace::special_action());
        Self(faces)
    }

    pub fn face(&self, slug: &str) -> Option<&CardFace> {
        self.0.iter().find(|face| face.slug == slug)
    }
}
