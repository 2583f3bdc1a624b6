//! Every card that a game can use.

use super::{Condition, Fighter, InForce, Scale, StandardBases, Standing, Striker, Track, limits};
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
        bases.tag.give_hooks(&TagBase);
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

    /// Those who can be suggested or drawn by lot, in alphabetical order.
    pub fn regular_fighters(&self) -> impl Iterator<Item = &Fighter> {
        (self.fighters.iter()).filter(|fighter| fighter.standing() == Standing::Regular)
    }

    /// The deck that is dealt and drafted from, in alphabetical order.
    pub fn strikers(&self) -> &[Striker] {
        &self.strikers
    }

    pub fn fighter(&self, slug: &str) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.slug == slug)
    }

    /// From the deck, or failing that the [`Fighter::team_striker`] of that name.
    pub fn striker(&self, slug: &str) -> Option<&Striker> {
        let in_deck = self.strikers.iter().find(|striker| striker.slug == slug);
        in_deck.or_else(|| self.fighter(slug)?.team_striker())
    }
}

fn read_fighter(text: &str) -> Result<Fighter, String> {
    let mut fighter: Fighter = toml::from_str(text).map_err(|error| error.to_string())?;
    fighter.slug = slug(&fighter.name);
    let beat_tracks = fighter.beat_tracks.drain(..).map(Track::for_one_beat);
    fighter.tracks.extend(beat_tracks);
    for track in fighter.tracks.iter_mut().filter(|it| it.slug.is_empty()) {
        track.slug = slug(&track.name);
    }
    fighters::module(&fighter.slug).join(&mut fighter)?;
    copy_shared_sets(&mut fighter.tracks)?;
    limits::check_fighter(&fighter)?;
    (fighter.cards_mut()).try_for_each(|card| limits::check_card(card))?;
    let reads_moves =
        (fighter.cards_mut()).any(|card| card.conditions().any(Condition::reads_moves));
    fighter.reads_moves = reads_moves;
    Ok(fighter)
}

fn copy_shared_sets(tracks: &mut [Track]) -> Result<(), String> {
    for place in 0..tracks.len() {
        if let Scale::SameAs(slug) = &tracks[place].scale {
            let original = tracks.iter().find(|it| it.slug == *slug && it.is_set());
            let original = original.ok_or_else(|| format!("there is no set called {slug}"))?;
            tracks[place].scale = Scale::Set(original.cards().to_vec());
            tracks[place].in_force = InForce::Never;
        }
    }
    Ok(())
}
