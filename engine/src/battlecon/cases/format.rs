//! The recorded form of a position and of a beat.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::battlecon::cards::{Scale, Track};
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
    pub ante: BTreeMap<String, RecordedValue>,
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
    carried: RecordedCarried,
    /// The fighter's tracks and pieces, by slug.
    #[serde(flatten)]
    own: BTreeMap<String, Option<RecordedValue>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
struct RecordedCarried {
    #[serde(flatten)]
    stock: StockCarried,
    /// The fighter's tracks that last until the next beat.
    #[serde(flatten)]
    own: BTreeMap<String, Option<RecordedValue>>,
}

/// [`Carried`] refuses keys that it does not know, so it cannot share an object.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct StockCarried {
    power: i8,
    priority: i8,
    opponent_power: i8,
    opponent_priority: i8,
    opponent_immobilized: bool,
}

/// The value of a track, a piece or an ante.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum RecordedValue {
    Reading(Reading),
    Negative(i8),
    Spaces(Vec<Space>),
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

    /// Their slugs, as the file gives them.
    pub fn fighters(&self) -> &BySeat<String> {
        &self.fighters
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
        let entries = || self.own.iter().chain(&self.carried.own);
        let names = entries().filter_map(|(_, entry)| match entry {
            Some(RecordedValue::Reading(Reading::Name(name))) => Some(name),
            _ => None,
        });
        // The format also gives a space to the piece that the fighter is in, which is not on the board.
        let is_body = |key| names.clone().any(|name| name == key);
        for (key, entry) in entries().filter(|&(key, _)| !is_body(key)) {
            let track = sheet.tracks.iter().find(|track| track.slug == *key);
            let reading = reading(track, entry.as_ref());
            fighter.tracks.extend(reading.map(|it| (key.clone(), it)));
        }
        let StockCarried {
            power,
            priority,
            opponent_power,
            opponent_priority,
            opponent_immobilized,
        } = self.carried.stock;
        Ok(SidePosition {
            space: self.space,
            fighter,
            bench: None,
            reserve: Vec::new(),
            carried: Carried {
                power,
                priority,
                opponent_power,
                opponent_priority,
                opponent_immobilized,
            },
        })
    }
}

/// As a position holds it. `None` leaves a track at its start, and a piece off the board.
fn reading(track: Option<&Track>, entry: Option<&RecordedValue>) -> Option<Reading> {
    Some(match (track.map(|track| &track.scale), entry) {
        (Some(Scale::Set(_)), None) => Reading::Set(Vec::new()),
        (_, None) => return None,
        (Some(Scale::Set(_)), Some(RecordedValue::Reading(Reading::Name(name)))) => {
            Reading::Set(vec![name.clone()])
        }
        // The format writes the state "discard 1" as it does the pile, `discard1`.
        (Some(Scale::States(states)), Some(RecordedValue::Reading(Reading::Name(name)))) => {
            let mut slugs = states.iter().map(|state| slug(state));
            let found = slugs.find(|state| state.replace('-', "") == *name);
            Reading::Name(found.unwrap_or_else(|| name.clone()))
        }
        (_, Some(RecordedValue::Reading(reading))) => reading.clone(),
        (_, Some(RecordedValue::Negative(number))) => Reading::Name(number.to_string()),
        (_, Some(RecordedValue::Spaces(spaces))) => {
            Reading::Set(spaces.iter().map(Space::to_string).collect())
        }
    })
}
