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

/// A fighter's Unique Ability and tokens, line by line.
pub(super) fn ability(kit: &Kit) -> impl Iterator<Item = String> {
    let tokens = kit.tokens.iter().flat_map(|token| {
        let heading = (token.name != kit.ability.name).then(|| format!("**{}:**", token.name));
        heading
            .into_iter()
            .chain(token.text.iter().map(|line| escape(line)))
    });
    [card(&kit.ability)].into_iter().chain(tokens)
}

/// Every card of a fighter.
pub(crate) fn kit(fighter: &Fighter) -> Embed {
    let kit = fighter.kit();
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
        .field("Finishers, at 7 life or less", cards(&kit.finishers))
}

/// The styles, bases and Finishers that a fighter can hold.
pub(super) struct Deck {
    own: Vec<CardFace>,
    standard: Vec<CardFace>,
}

impl Deck {
    pub fn of(library: &Library, fighter: &str) -> Self {
        let kit = library.fighter(fighter).map(Fighter::kit);
        let own =
            kit.map(|kit| [kit.styles, vec![kit.base], kit.own_bases, kit.finishers].concat());
        Self {
            own: own.unwrap_or_default(),
            standard: library.standard_bases(),
        }
    }

    /// A fighter's own card may share a standard base's name.
    pub fn face(&self, slug: &str) -> Option<&CardFace> {
        self.own
            .iter()
            .chain(&self.standard)
            .find(|face| face.slug == slug)
    }

    pub fn is_standard(&self, slug: &str) -> bool {
        self.own.iter().all(|face| face.slug != slug)
    }
}
