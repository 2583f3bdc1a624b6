//! Joining a fighter's code to their data file.

use super::{Card, Fighter, PieceId, TrackId, Value};
use crate::battlecon::beat::{Hooks, Overrides};
use crate::text::slug;

/// A fighter's own rules. Cards are given by slug.
pub(crate) struct Module {
    pub handles: &'static [Handle],
    pub hooks: &'static [(&'static str, &'static dyn Hooks)],
    pub overrides: &'static [(&'static str, &'static dyn Overrides)],
}

/// A constant of a module, with the name that the data file must give to what it stands for.
pub(crate) enum Handle {
    Track(TrackId, &'static str),
    /// A card of a set, or a state.
    Value(TrackId, Value, &'static str),
    Piece(PieceId, &'static str),
}

impl Module {
    pub const EMPTY: Self = Self {
        handles: &[],
        hooks: &[],
        overrides: &[],
    };

    pub(super) fn join(&self, fighter: &mut Fighter) -> Result<(), String> {
        self.handles.iter().try_for_each(|it| it.check(fighter))?;
        for &(slug, hooks) in self.hooks {
            card(fighter, slug)?.give_hooks(hooks);
        }
        for &(slug, overrides) in self.overrides {
            card(fighter, slug)?.overrides = Some(overrides);
        }
        match fighter.cards_mut().find(|card| lacks_its_rules(card)) {
            Some(card) => Err(format!(
                "{} has an effect of its own, which the module lacks",
                card.name()
            )),
            None => Ok(()),
        }
    }
}

impl Handle {
    fn check(&self, fighter: &Fighter) -> Result<(), String> {
        let (name, found) = match *self {
            Self::Track(id, name) => (name, fighter.track(id).map(|track| track.slug.clone())),
            Self::Piece(id, name) => (name, fighter.pieces.get(id.index()).map(|it| it.slug())),
            Self::Value(id, value, name) => {
                let found = fighter.track(id).map(|track| slug(&track.reading(value)));
                (name, found)
            }
        };
        match found == Some(slug(name)) {
            true => Ok(()),
            false => Err(format!(
                "its module expects {} where the file has {}",
                slug(name),
                found.as_deref().unwrap_or("nothing")
            )),
        }
    }
}

fn card<'f>(fighter: &'f mut Fighter, slug: &str) -> Result<&'f mut Card, String> {
    let card = fighter.cards_mut().find(|card| card.slug == slug);
    card.ok_or_else(|| format!("its module names {slug}, which the file lacks"))
}

fn lacks_its_rules(card: &Card) -> bool {
    let mut effects = card.printed.effects.iter();
    card.hooks.is_none() && effects.any(|effect| effect.own.is_some())
}
