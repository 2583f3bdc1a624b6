//! A Striker card and its three uses.

use serde::{Deserialize, Serialize};

use super::{Card, Printed};
use crate::text::slug;

/// A Striker. It is data alone, so a game can save its own copy and a host can write new ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "PrintedStriker", into = "PrintedStriker")]
pub struct Striker {
    pub(crate) name: String,
    pub(crate) slug: String,
    pub(crate) quote: String,
    /// Replaces the whole attack pair.
    pub(crate) attack: Card,
    /// Joins the attack pair, as the Boost does: its numbers are modifiers, like a style's.
    pub(crate) assist: Card,
    pub(crate) boost: Card,
    /// It comes from the host's pack, and is not one of Facedown's designs.
    pub(crate) hosts_own: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct PrintedStriker {
    pub name: String,
    #[serde(default)]
    pub quote: String,
    pub attack: Printed,
    pub assist: Printed,
    pub boost: Printed,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hosts_own: bool,
}

impl Striker {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn slug(&self) -> &str {
        &self.slug
    }
}

impl From<PrintedStriker> for Striker {
    fn from(printed: PrintedStriker) -> Self {
        let named = |card: Printed, role: &str| {
            let name = format!("{}'s {role}", printed.name);
            Card::from(Printed { name, ..card })
        };
        Self {
            assist: named(printed.assist, "Assist"),
            boost: named(printed.boost, "Boost"),
            attack: printed.attack.into(),
            slug: slug(&printed.name),
            name: printed.name,
            quote: printed.quote,
            hosts_own: printed.hosts_own,
        }
    }
}

impl From<Striker> for PrintedStriker {
    fn from(striker: Striker) -> Self {
        let unnamed = |card: Card| Printed {
            name: String::new(),
            ..card.printed
        };
        Self {
            name: striker.name,
            quote: striker.quote,
            attack: striker.attack.printed,
            assist: unnamed(striker.assist),
            boost: unnamed(striker.boost),
            hosts_own: striker.hosts_own,
        }
    }
}
