//! What a game keeps about each side and each duel, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Format, Game, Stage};
use crate::Chance;
use crate::battlecon::Duel;
use crate::battlecon::{BySeat, CardName, Fighter, Library, PositionError, Seat, Setup, Striker};

/// One player's cards and picks outside the duels, all by slug.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Side {
    /// The fighters that this seat gets by asking for random ones.
    pub lot: Vec<String>,
    /// In alphabetical order, so that it says nothing of how they were picked.
    pub team: Vec<String>,
    /// Character Team: the team in its secret fighting order.
    pub order: Vec<String>,
    /// Who fights the duel being prepared or fought. Nobody in Tag Team, where both do.
    pub fighting: Option<String>,
    /// The dealt Strikers that this seat holds now.
    pub pack: Vec<String>,
    /// Kept in the draft, and not yet spent.
    pub drafted: Vec<String>,
    /// For the duel being prepared.
    pub setups: Vec<Setup>,
    /// The secret answer to this stage's question. A classic duel's "ready" is an empty list.
    pub pick: Option<Vec<String>>,
    /// Took the one-tap default, which in a classic duel covers the set-up too.
    pub took_default: bool,
}

/// A duel, and who was sent into it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bout {
    /// The starters, in Tag Team.
    pub fighters: BySeat<String>,
    /// The Strikers first taken in hand.
    pub strikers: BySeat<Option<String>>,
    pub duel: Duel,
}

impl Side {
    pub fn new(
        library: &Library,
        format: Format,
        chance: &mut Chance,
    ) -> Result<Self, PositionError> {
        let mut roster: Vec<_> = library.regular_fighters().map(Fighter::slug).collect();
        chance.shuffle(&mut roster);
        let lot = roster.get(..format.team_size()).ok_or_else(|| {
            PositionError::Impossible(format!("there are too few fighters for {format}"))
        })?;
        Ok(Self {
            lot: lot.iter().map(|&slug| slug.to_owned()).collect(),
            ..Self::default()
        })
    }

    /// The pick, where the question takes one card.
    pub fn picked(&self) -> Option<&String> {
        self.pick.as_ref()?.first()
    }
}

impl Bout {
    pub fn winner(&self) -> Option<Seat> {
        self.duel.verdict()?.winner
    }
}

impl Game {
    pub(super) fn score(&self) -> BySeat<u8> {
        BySeat::from_fn(|seat| {
            let won = self.bouts.iter().filter(|bout| bout.winner() == Some(seat));
            won.fold(0, |wins: u8, _| wins.saturating_add(1))
        })
    }

    /// Of the duel being prepared or fought, or the last one. It counts from 1.
    pub(super) fn duel_number(&self) -> u8 {
        let is_begun = matches!(self.stage, Stage::Duel | Stage::Over);
        u8::try_from(self.bouts.len() + usize::from(!is_begun)).unwrap_or(u8::MAX)
    }

    pub(super) fn finished_bouts(&self) -> impl Iterator<Item = &Bout> {
        let bouts = self.bouts.iter();
        bouts.filter(|bout| bout.duel.verdict().is_some())
    }

    /// The members of a team who will fight no more.
    pub(super) fn out(&self, seat: Seat) -> Vec<String> {
        let puts_out = |bout: &&Bout| match self.format {
            Format::CharacterTeam => true,
            Format::VariableTeam => bout.winner() == Some(seat.other()),
            _ => false,
        };
        let bouts = self.finished_bouts().filter(puts_out);
        bouts.map(|bout| bout.fighters[seat].clone()).collect()
    }

    /// Whether this stage has a secret pick for the seat, made yet or not.
    pub(super) fn picks(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::Fighters | Stage::Draft { .. } | Stage::Order | Stage::Prepare => true,
            Stage::NextFighter => self.sides[seat].fighting.is_none(),
            Stage::Duel | Stage::Over => false,
        }
    }

    pub(super) fn owes_pick(&self, seat: Seat) -> bool {
        self.picks(seat) && self.sides[seat].pick.is_none()
    }

    /// The team's fighters who can be sent in.
    pub(super) fn available_fighters(&self, seat: Seat) -> Vec<String> {
        let out = self.out(seat);
        let team = self.sides[seat].team.iter();
        team.filter(|slug| !out.contains(slug)).cloned().collect()
    }

    /// The Strikers that the seat can take into the duel being prepared.
    pub(super) fn available_strikers(&self, seat: Seat) -> Vec<String> {
        let side = &self.sides[seat];
        match self.format {
            Format::Duel => side.pack.clone(),
            Format::Match => side.drafted.clone(),
            Format::CharacterTeam | Format::VariableTeam => {
                let team = side.team.iter();
                let resting = team.filter(|&slug| Some(slug) != side.fighting.as_ref());
                resting.cloned().collect()
            }
            Format::Classic | Format::TagTeam => Vec::new(),
        }
    }

    /// The easiest regular fighters. The seats take turns at them, so that two defaults make no
    /// mirror match.
    pub(super) fn suggested_fighters(&self, library: &Library, seat: Seat) -> Vec<String> {
        let mut roster: Vec<_> = library.regular_fighters().collect();
        roster.sort_by_key(|fighter| fighter.difficulty());
        let count = self.format.team_size();
        let stride = if roster.len() < 2 * count { 1 } else { 2 };
        let turns = roster.iter().cycle().skip(seat as usize).step_by(stride);
        let slugs = turns.map(|fighter| fighter.slug.clone());
        slugs.take(count).collect()
    }
}

pub(super) fn fighter<'a>(library: &'a Library, slug: &str) -> Result<&'a Fighter, PositionError> {
    let found = library.fighter(slug);
    found.ok_or_else(|| unknown("fighter", slug))
}

pub(super) fn striker<'a>(among: &'a [Striker], slug: &str) -> Result<&'a Striker, PositionError> {
    let found = among.iter().find(|striker| striker.slug == slug);
    found.ok_or_else(|| unknown("Striker", slug))
}

pub(super) fn team_striker(library: &Library, fighter: &str) -> Result<Striker, PositionError> {
    let found = library.striker(fighter).cloned();
    found.ok_or_else(|| unknown("Striker", fighter))
}

pub(super) fn fighter_name(library: &Library, slug: &str) -> Result<CardName, PositionError> {
    fighter(library, slug).map(|fighter| named(slug, fighter.name()))
}

pub(super) fn fighter_names(
    library: &Library,
    slugs: &[String],
) -> Result<Vec<CardName>, PositionError> {
    let names = slugs.iter().map(|slug| fighter_name(library, slug));
    names.collect()
}

pub(super) fn striker_name(among: &[Striker], slug: &str) -> Result<CardName, PositionError> {
    striker(among, slug).map(|striker| named(slug, striker.name()))
}

pub(super) fn named(slug: &str, name: &str) -> CardName {
    CardName {
        slug: slug.to_owned(),
        name: name.to_owned(),
    }
}

pub(super) fn unknown(kind: &'static str, slug: &str) -> PositionError {
    PositionError::Unknown {
        kind,
        name: slug.to_owned(),
    }
}
