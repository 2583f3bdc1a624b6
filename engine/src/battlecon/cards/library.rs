//! Every card that a game can use.

use super::{Card, Fighter, MAX_TRACKS, StandardBases, Striker};
use crate::battlecon::beat::TagBase;
use crate::battlecon::fighters;
use crate::text::slug;

/// The fighters, the standard bases and the Strikers.
#[derive(Debug)]
pub struct Library {
    pub(crate) bases: StandardBases,
    fighters: Vec<Fighter>,
    strikers: Vec<Striker>,
}

/// A built-in card file that does not fit the engine.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct LibraryError {
    file: String,
    problem: String,
}

impl Library {
    /// Reads the text of `bases.toml` and of each fighter's file. It starts with no Strikers.
    pub fn new<'a>(
        bases: &str,
        fighters: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, LibraryError> {
        let mut bases: StandardBases = toml::from_str(bases).map_err(|error| LibraryError {
            file: "the standard bases".to_owned(),
            problem: error.to_string(),
        })?;
        bases.tag.hooks = Some(&TagBase);
        let fighters = fighters.into_iter().map(|text| {
            read_fighter(text).map_err(|problem| LibraryError {
                file: format!(
                    "the fighter file that begins {:?}",
                    text.lines().next().unwrap_or("")
                ),
                problem,
            })
        });
        let mut fighters = fighters.collect::<Result<Vec<_>, _>>()?;
        fighters.sort_by(|one, other| one.slug.cmp(&other.slug));
        Ok(Self {
            bases,
            fighters,
            strikers: Vec::new(),
        })
    }

    /// Adds Strikers, each replacing any of the same name.
    pub fn add_strikers(&mut self, strikers: impl IntoIterator<Item = Striker>) {
        for striker in strikers {
            self.strikers.retain(|held| held.slug != striker.slug);
            self.strikers.push(striker);
        }
        self.strikers
            .sort_by(|one, other| one.slug.cmp(&other.slug));
    }

    /// In alphabetical order.
    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    /// In alphabetical order.
    pub fn strikers(&self) -> &[Striker] {
        &self.strikers
    }

    pub fn fighter(&self, slug: &str) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.slug == slug)
    }

    pub fn striker(&self, slug: &str) -> Option<&Striker> {
        self.strikers.iter().find(|striker| striker.slug == slug)
    }
}

fn read_fighter(text: &str) -> Result<Fighter, String> {
    let mut fighter: Fighter = toml::from_str(text).map_err(|error| error.to_string())?;
    fighter.slug = slug(&fighter.name);
    for track in &mut fighter.tracks {
        track.slug = slug(&track.name);
    }
    if fighter.finishers.is_empty() || fighter.tracks.len() > MAX_TRACKS {
        return Err(format!(
            "a fighter needs a Finisher, and has at most {MAX_TRACKS} tracks"
        ));
    }
    for (name, hooks) in fighters::module(&fighter.slug) {
        let card = fighter.cards_mut().find(|card| card.slug == *name);
        card.ok_or_else(|| format!("its module names {name}, which the file lacks"))?
            .hooks = Some(*hooks);
    }
    if let Some(card) = fighter.cards_mut().find(|card| lacks_its_rules(card)) {
        return Err(format!(
            "{} has an effect of its own, which the module lacks",
            card.name()
        ));
    }
    Ok(fighter)
}

fn lacks_its_rules(card: &Card) -> bool {
    card.hooks.is_none()
        && card
            .printed
            .effects
            .iter()
            .any(|effect| effect.own.is_some())
}
