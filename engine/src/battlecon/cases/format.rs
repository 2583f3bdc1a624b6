//! The recorded form of a position and of a beat.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::battlecon::cards::Scale;
use crate::battlecon::{
    BySeat, Carried, Fighter, FighterPosition, Library, Position, PositionError, Reading, Seat,
    SidePosition, Space,
};
use crate::text::slug;

/// A named position of a classic duel.
#[derive(Clone, Debug, Deserialize)]
pub struct Situation {
    id: String,
    fighters: BySeat<String>,
    finishers: BySeat<String>,
    before: Recorded,
}

/// A position, the pairs and antes played from it, and everything that could follow.
#[derive(Clone, Debug, Deserialize)]
pub struct Case {
    #[serde(flatten)]
    pub(super) situation: Situation,
    pub(super) plays: BySeat<RecordedPlay>,
    pub(super) priorities: Option<BySeat<i8>>,
    pub(super) clash: bool,
    pub(super) active: Option<SideNumber>,
    pub(super) complete: bool,
    pub(super) outcomes: Vec<Recorded>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct RecordedPlay {
    pub style: String,
    pub base: String,
    #[serde(default)]
    pub ante: BTreeMap<String, Reading>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Recorded {
    beat: u8,
    last_active: Option<SideNumber>,
    pub winner: Option<Winner>,
    pub sides: BySeat<RecordedSide>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct RecordedSide {
    pub life: u8,
    pub space: Space,
    discard1: Vec<String>,
    discard2: Vec<String>,
    special: bool,
    #[serde(default)]
    carried: Carried,
    /// The fighter's tracks and marker, by name.
    #[serde(flatten)]
    own: BTreeMap<String, Option<Reading>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "u8")]
pub(super) struct SideNumber(pub Seat);

impl TryFrom<u8> for SideNumber {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let seat = Seat::BOTH.get(usize::from(number));
        seat.map(|&seat| Self(seat)).ok_or("a side is 0 or 1")
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Winner {
    Draw,
    #[serde(untagged)]
    Side(SideNumber),
}

impl Case {
    pub fn id(&self) -> &str {
        self.situation.id()
    }
}

impl Situation {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn position(&self, library: &Library) -> Result<Position, PositionError> {
        self.translate(library, &self.before)
    }

    /// In the form that a duel would save it, so that equal positions compare equal.
    pub(super) fn translate(
        &self,
        library: &Library,
        recorded: &Recorded,
    ) -> Result<Position, PositionError> {
        let side = |seat: Seat| {
            let name = &self.fighters[seat];
            let sheet = library.fighter(name);
            let sheet = sheet.ok_or_else(|| PositionError::unknown("fighter", name))?;
            recorded.sides[seat].translate(sheet, &self.finishers[seat])
        };
        let position = Position {
            beat: recorded.beat,
            last_beat: Position::BEATS,
            last_active: recorded.last_active.map_or(Seat::Red, |side| side.0),
            tag_team: false,
            sides: BySeat::try_from_fn(side)?,
        };
        Ok(Position::of(&position.load(library, &[])?))
    }
}

impl RecordedSide {
    fn translate(&self, sheet: &Fighter, finisher: &str) -> Result<SidePosition, PositionError> {
        let mut fighter = FighterPosition {
            slug: sheet.slug.clone(),
            finisher: finisher.to_owned(),
            life: self.life,
            discard1: self.discard1.clone(),
            discard2: self.discard2.clone(),
            special: self.special,
            ..FighterPosition::default()
        };
        let marker = sheet.marker.as_ref().map(|marker| slug(&marker.name));
        for (key, reading) in &self.own {
            match reading {
                None => {}
                Some(Reading::Count(number)) if Some(key) == marker.as_ref() => {
                    let space = Space::try_from(*number);
                    let space = space.map_err(|error| PositionError::Impossible(error.to_string()));
                    fighter.marker = Some(space?);
                }
                Some(reading) => _ = fighter.tracks.insert(key.clone(), respell(sheet, reading)),
            }
        }
        Ok(SidePosition {
            space: self.space,
            fighter,
            bench: None,
            reserve: Vec::new(),
            carried: self.carried,
        })
    }
}

/// The format writes the state "discard 1" as it does the pile, `discard1`.
fn respell(sheet: &Fighter, reading: &Reading) -> Reading {
    let Reading::Name(name) = reading else {
        return reading.clone();
    };
    let states = sheet.tracks.iter().flat_map(|track| match &track.scale {
        Scale::States(states) => states.as_slice(),
        _ => &[],
    });
    let mut slugs = states.map(|state| slug(state));
    let found = slugs.find(|state| state.replace('-', "") == *name);
    Reading::Name(found.unwrap_or_else(|| name.clone()))
}
