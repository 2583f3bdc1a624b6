//! One card: a style, a base, a Finisher, a token, an ability or one use of a Striker.

use serde::{Deserialize, Serialize};

use super::{Condition, Effect, MAX_EFFECTS, Passive, Passives, Power, Range, Span, Stats, Timing};
use crate::battlecon::beat::{Hooks, Overrides};
use crate::text::slug;

const _: () = assert!(MAX_EFFECTS <= u8::BITS as usize && Timing::COUNT <= u16::BITS as usize);

/// A card as a data file gives it. Every number that is left out is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Printed {
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub range: Range,
    #[serde(skip_serializing_if = "is_default")]
    pub power: Power,
    #[serde(skip_serializing_if = "is_default")]
    pub priority: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub soak: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub stun_guard: i8,
    #[serde(skip_serializing_if = "is_default")]
    pub passives: Vec<Passive>,
    /// Attacks made from these distances miss. No distance is above 6.
    #[serde(skip_serializing_if = "is_default")]
    pub dodges: Option<Span>,
    /// Attacks miss while this holds. Fighters only.
    #[serde(skip_serializing_if = "is_default")]
    pub dodges_if: Option<Condition>,
    /// The attack misses unless this holds. With a special range, it is all that a hit needs.
    /// Fighters only.
    #[serde(skip_serializing_if = "is_default")]
    pub hits_if: Option<Condition>,
    /// What the fighter's module charges for the card. Fighters only.
    #[serde(skip_serializing_if = "is_default")]
    pub price: u8,
    /// The wording of the standing rules that the fighter's module gives this card.
    #[serde(skip_serializing_if = "is_default")]
    pub own: Option<String>,
    /// A few words in place of every `own` text on the card, for a list of cards. Fighters only.
    #[serde(skip_serializing_if = "is_default")]
    pub brief: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Effect>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A card, with what a beat looks up worked out in advance.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Printed", into = "Printed")]
pub(crate) struct Card {
    pub printed: Printed,
    pub slug: String,
    pub sum: Sum,
    /// For each timing, one bit for each of the effects that has it.
    triggers: [u8; Timing::COUNT],
    pub hooks: Option<&'static dyn Hooks>,
    pub overrides: Option<&'static dyn Overrides>,
}

/// What a card adds to an attack, or what several add together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub stats: Stats,
    pub passives: Passives,
    /// Those that the hooks may grant.
    pub grants: Passives,
    /// One bit for each distance that is dodged.
    dodges: u8,
    /// One bit for each timing that has an effect.
    timings: u16,
}

impl Sum {
    pub fn add(&mut self, other: &Self) {
        self.stats += other.stats;
        self.passives |= other.passives;
        self.grants |= other.grants;
        self.dodges |= other.dodges;
        self.timings |= other.timings;
    }

    pub fn dodges(&self, distance: u8) -> bool {
        self.dodges & (1 << distance) != 0
    }

    pub fn triggers_at(&self, timing: Timing) -> bool {
        self.timings & (1 << timing as u16) != 0
    }
}

impl Card {
    pub fn name(&self) -> &str {
        &self.printed.name
    }

    /// One bit for each effect with this timing.
    pub fn triggers(&self, timing: Timing) -> u8 {
        self.triggers[timing as usize]
    }

    pub fn give_hooks(&mut self, hooks: &'static dyn Hooks) {
        self.hooks = Some(hooks);
        self.sum.grants = hooks.grants().iter().map(|&(passive, _)| passive).collect();
    }

    /// Everything that the card asks about the beat.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        let printed = &self.printed;
        let of_effects = printed.effects.iter().filter_map(|effect| effect.condition);
        of_effects.chain(printed.hits_if).chain(printed.dodges_if)
    }

    /// This very card, and not merely one that reads the same.
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl From<Printed> for Card {
    fn from(printed: Printed) -> Self {
        let range = match printed.range {
            Range::Span(span) => span,
            Range::Word(_) => Span::default(),
        };
        let power = match printed.power {
            Power::Number(power) => power,
            Power::Word(_) => 0,
        };
        let (priority, soak, guard) = (printed.priority, printed.soak, printed.stun_guard);
        let mut sum = Sum {
            stats: Stats([range.min, range.max, power, priority, soak, guard]),
            passives: printed.passives.iter().copied().collect(),
            ..Sum::default()
        };
        if let Some(Span { min, max }) = printed.dodges {
            sum.dodges = (min.max(0)..=max.min(6))
                .map(|distance| 1 << distance)
                .sum();
        }
        let mut triggers = [0; Timing::COUNT];
        for (index, effect) in printed.effects.iter().take(MAX_EFFECTS).enumerate() {
            triggers[effect.when as usize] |= 1 << index;
            sum.timings |= 1 << effect.when as u16;
        }
        Self {
            slug: slug(&printed.name),
            printed,
            sum,
            triggers,
            hooks: None,
            overrides: None,
        }
    }
}

impl From<Card> for Printed {
    fn from(card: Card) -> Self {
        card.printed
    }
}
