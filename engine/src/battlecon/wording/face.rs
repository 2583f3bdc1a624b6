//! Whole cards as players read them.

use super::{figures, lines, listed, on_track, sentence, summary, tags};
use crate::battlecon::cards::{Card, InForce, Lasts, Scale, SixBases, Track};
use crate::battlecon::{Fighter, Library, SPECIAL_ACTION, Striker};
use crate::text::slug;

/// The front of one card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardFace {
    pub slug: String,
    pub name: String,
    /// `None` for a card that is no part of an attack pair's sum, such as a Unique Ability.
    pub figures: Option<Figures>,
    /// Everything else, Soak and Stun Guard first, a sentence or two to a line.
    pub text: Vec<String>,
    /// The same in a few words, which leave details out. Empty for a card without figures.
    pub tags: String,
}

/// A base's numbers are plain ("1–4"). A style's are signed, and its range may change the minimum
/// and the maximum apart ("+0/+1").
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    pub range: String,
    pub power: String,
    pub priority: String,
}

/// The front of a Striker card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrikerFace {
    pub slug: String,
    pub name: String,
    /// May be empty.
    pub quote: String,
    pub attack: CardFace,
    pub assist: String,
    pub boost: String,
    /// It comes from the host's pack. Every other Striker is Facedown's own design.
    pub hosts_own: bool,
    /// `assist` in a few words.
    pub assist_tags: String,
    pub boost_tags: String,
}

/// Every card of one fighter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kit {
    pub ability: CardFace,
    /// The tokens, counters and forms that the ability speaks of.
    pub tokens: Vec<CardFace>,
    pub styles: Vec<CardFace>,
    pub base: CardFace,
    /// The six that the fighter holds in place of the standard bases. Empty for most.
    pub own_bases: Vec<CardFace>,
    pub finishers: Vec<CardFace>,
}

impl Fighter {
    pub fn kit(&self) -> Kit {
        let owner = Some(self);
        let attack = |card| CardFace::attack(card, owner);
        let tokens = self.tracks.iter().map(|track| CardFace::track(track, self));
        let styles = self.styles.iter().map(|card| CardFace::style(card, owner));
        Kit {
            ability: CardFace::ability(self),
            tokens: tokens.filter(|face| !face.text.is_empty()).collect(),
            styles: styles.collect(),
            base: attack(&self.base),
            own_bases: self
                .own_bases
                .iter()
                .flat_map(SixBases::each)
                .map(attack)
                .collect(),
            finishers: self.finishers.iter().map(attack).collect(),
        }
    }
}

impl Striker {
    pub fn face(&self) -> StrikerFace {
        StrikerFace {
            slug: self.slug.clone(),
            name: self.name.clone(),
            quote: self.quote.clone(),
            attack: CardFace::attack(&self.attack, None),
            assist: summary(&self.assist, None),
            boost: summary(&self.boost, None),
            hosts_own: self.hosts_own,
            assist_tags: tags::bonus(&self.assist),
            boost_tags: tags::bonus(&self.boost),
        }
    }
}

impl Library {
    /// The six standard bases, then Tag.
    pub fn standard_bases(&self) -> Vec<CardFace> {
        let bases = self.bases.six.each().into_iter().chain([&self.bases.tag]);
        bases.map(|card| CardFace::attack(card, None)).collect()
    }
}

impl CardFace {
    pub fn special_action() -> Self {
        let text = [
            "Set it in place of a style, once a duel. The base set with it picks what it does.",
            "Strike, Drive or your Unique Base: your Finisher, at 7 life or less. Otherwise a Cancel.",
            "Shot or Grasp: Cancel. The opponent's pair is discarded, and both of you set new pairs.",
            "Burst or Dash: Pulse. Nobody attacks, you rearrange the board, and the beat is not counted.",
        ];
        Self {
            slug: SPECIAL_ACTION.to_owned(),
            name: "Special Action".to_owned(),
            figures: None,
            text: text.map(String::from).into(),
            tags: String::new(),
        }
    }

    pub(crate) fn attack(card: &Card, owner: Option<&Fighter>) -> Self {
        let figures = Figures {
            range: figures::range(card.printed.range, figures::span),
            power: figures::power(card.printed.power, |power| power.to_string()),
            priority: card.printed.priority.to_string(),
        };
        Self::with_figures(figures, card, owner)
    }

    fn style(card: &Card, owner: Option<&Fighter>) -> Self {
        let figures = Figures {
            range: figures::range(card.printed.range, figures::span_modifier),
            power: figures::power(card.printed.power, figures::signed),
            priority: figures::signed(card.printed.priority),
        };
        Self::with_figures(figures, card, owner)
    }

    fn with_figures(figures: Figures, card: &Card, owner: Option<&Fighter>) -> Self {
        let defences = figures::defences(&card.printed).map(|defence| sentence(&defence));
        Self {
            figures: Some(figures),
            tags: tags::tags(card, owner),
            ..Self::plain(card.name(), defences.chain(lines(card, owner)).collect())
        }
    }

    fn ability(fighter: &Fighter) -> Self {
        let card = &fighter.ability;
        let modifiers = figures::modifiers(&card.printed);
        let modifiers = modifiers.iter().map(|modifier| sentence(modifier));
        let text = modifiers.chain(lines(card, Some(fighter)));
        Self::plain(card.name(), text.collect())
    }

    /// It has no text if the track is only a reminder of some card's lasting effect.
    fn track(track: &Track, fighter: &Fighter) -> Self {
        let gives = |card| on_track(card, track, fighter);
        let mut text = Vec::from_iter(start(track).into_iter().chain(antes(track)));
        text.extend(track.own.clone());
        let each = match track.full() {
            1 => "Anted",
            _ => "Each one anted",
        };
        text.extend(
            track
                .each
                .iter()
                .map(|card| format!("{each}: {}", gives(card))),
        );
        let tiers = track.tiers.iter();
        text.extend(tiers.map(|tier| format!("{} anted: {}", tier.anted, gives(&tier.gives))));
        // Another track lists the same cards.
        let members = track
            .members(track.full())
            .filter(|_| track.in_force != InForce::Never);
        text.extend(members.map(|(_, card)| format!("{}: {}", card.name(), gives(card))));
        Self::plain(&track.name, text)
    }

    fn plain(name: &str, text: Vec<String>) -> Self {
        Self {
            slug: slug(name),
            name: name.to_owned(),
            figures: None,
            text,
            tags: String::new(),
        }
    }
}

fn start(track: &Track) -> Option<String> {
    match track.scale {
        _ if track.lasts != Lasts::Duel || track.hidden => None,
        Scale::UpTo(most) if most > 1 => Some(format!(
            "Starts at {}, and holds up to {most}.",
            track.start
        )),
        Scale::Set(_) if track.start == track.full() => Some("You start with one of each.".into()),
        _ if track.tokens && track.count(track.start) == 1 => Some("You start with it.".into()),
        _ => None,
    }
}

fn antes(track: &Track) -> Option<String> {
    let totals = match track.ante.as_slice() {
        [] => return None,
        [_] if track.full() == 1 => "it".to_owned(),
        every
            if every.iter().copied().eq(1..=track.count(track.full()))
                && (track.is_set() || track.lasts == Lasts::Duel) =>
        {
            "any number".to_owned()
        }
        some => listed(&Vec::from_iter(some.iter().map(u8::to_string)), "or") + " a beat",
    };
    let who = if track.on_opponent {
        "The opponent"
    } else {
        "You"
    };
    Some(format!("{who} may ante {totals}."))
}
