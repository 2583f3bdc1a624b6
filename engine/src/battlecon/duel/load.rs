//! From a position's names to a beat's slots, checking all of it on the way.

use std::collections::BTreeMap;

use by_address::ByAddress;

use super::position::REMOVED;
use super::{FighterPosition, Position, PositionError, Reading, SidePosition};
use crate::battlecon::arena::Spaces;
use crate::battlecon::beat::{Beat, BeatStage, Combatant, Deck, Side, Turn};
use crate::battlecon::cards::{Lasts, MAX_PIECES, MAX_TRACKS, Piece, Scale, Slots, Track, Value};
use crate::battlecon::{BySeat, Fighter, Library, Seat, Space, Striker};
use crate::text::slug;

impl Position {
    /// As [`Self::load`], for a duel that is not over.
    pub(crate) fn load_standing<'c>(
        &self,
        library: &'c Library,
        strikers: &'c [Striker],
    ) -> Result<Beat<'c>, PositionError> {
        let beat = self.load(library, strikers)?;
        let standing = |side: &Side| side.team().all(|fighter| fighter.life > 0);
        require(
            beat.sides.0.iter().all(standing),
            "a fighter has no life left",
        )?;
        Ok(beat)
    }

    pub(crate) fn load<'c>(
        &self,
        library: &'c Library,
        strikers: &'c [Striker],
    ) -> Result<Beat<'c>, PositionError> {
        let [red, blue] = &self.sides.0;
        require(red.space != blue.space, "the fighters share a space")?;
        require(
            (1..=self.last_beat).contains(&self.beat),
            "the beat is off the clock",
        )?;
        let cards = Cards { library, strikers };
        let sides = BySeat([cards.side(red)?, cards.side(blue)?]);
        let records_moves = (sides.0.iter().flat_map(Side::team)).any(|it| it.sheet.reads_moves);
        let mut beat = Beat {
            stage: BeatStage::Opening,
            number: self.beat,
            last_beat: self.last_beat,
            tag_team: self.tag_team,
            active: self.last_active,
            pulsed: false,
            records_moves,
            bases: ByAddress(&library.bases),
            sides,
        };

        // Tracks come last, because one can name an opposing card.
        for seat in Seat::BOTH {
            let decks = beat.team_decks(seat.other());
            let (side, named) = (&mut beat[seat], &self.sides[seat]);
            let named = std::iter::once(&named.fighter).chain(&named.bench);
            for (fighter, named) in side.team_mut().zip(named) {
                let sheet = fighter.sheet.0;
                fighter.tracks = tracks(sheet, &named.tracks, decks[0])?;
                fighter.tracks_on_bench = tracks(sheet, &named.tracks_on_bench, decks[1])?;
            }
        }
        Ok(beat)
    }
}

#[derive(Clone, Copy)]
struct Cards<'c> {
    library: &'c Library,
    strikers: &'c [Striker],
}

impl<'c> Cards<'c> {
    fn side(self, side: &SidePosition) -> Result<Side<'c>, PositionError> {
        require(
            side.reserve.len() <= 1,
            "a team has one Striker in reserve at most",
        )?;
        Ok(Side {
            space: side.space,
            fighter: self.combatant(&side.fighter)?,
            bench: side
                .bench
                .as_ref()
                .map(|it| self.combatant(it))
                .transpose()?,
            reserve: side
                .reserve
                .first()
                .map(|it| self.striker(it))
                .transpose()?,
            carried: side.carried,
            turn: Turn::default(),
        })
    }

    fn striker(self, slug: &str) -> Result<ByAddress<&'c Striker>, PositionError> {
        let striker = self.strikers.iter().find(|striker| striker.slug == slug);
        striker
            .map(ByAddress)
            .ok_or_else(|| PositionError::unknown("Striker", slug))
    }

    fn combatant(self, named: &FighterPosition) -> Result<Combatant<'c>, PositionError> {
        let sheet = self.library.fighter(&named.slug);
        let sheet = sheet.ok_or_else(|| PositionError::unknown("fighter", &named.slug))?;
        let finisher = sheet
            .finishers
            .iter()
            .find(|card| card.slug == named.finisher);
        let mut fighter = Combatant {
            sheet: ByAddress(sheet),
            finisher: ByAddress(
                finisher.ok_or_else(|| PositionError::unknown("Finisher", &named.finisher))?,
            ),
            striker: named
                .striker
                .as_ref()
                .map(|it| self.striker(it))
                .transpose()?,
            special: named.special,
            life: named.life,
            discard1: Slots::NONE,
            discard2: Slots::NONE,
            aside: Slots::NONE,
            removed: Slots::NONE,
            pieces: pieces(sheet, named)?,
            tracks: [0; MAX_TRACKS],
            tracks_on_bench: [0; MAX_TRACKS],
        };
        require(
            named.life <= sheet.life,
            "a fighter has more than full life",
        )?;

        let deck = Deck::new(&self.library.bases, &fighter, false);
        fighter.removed = match named.tracks.get(REMOVED) {
            Some(Reading::Set(cards)) => pile(deck, cards, Slots::KIT)?,
            Some(reading) => return Err(cannot_be("the removed cards", reading)),
            None => Slots::NONE,
        };
        fighter.discard1 = pile(deck, &named.discard1, fighter.hand())?;
        fighter.discard2 = pile(deck, &named.discard2, fighter.hand())?;
        fighter.aside = pile(deck, &named.aside, fighter.hand() & Slots::STYLES)?;
        let in_cycle = fighter.owned() - fighter.aside;
        require(
            !(in_cycle & Slots::STYLES).is_empty(),
            "every style is set aside",
        )?;
        require(
            !(in_cycle & Slots::BASES).is_empty(),
            "every base has left the duel",
        )?;
        Ok(fighter)
    }
}

fn pile(deck: Deck, slugs: &[String], available: Slots) -> Result<Slots, PositionError> {
    slugs.iter().try_fold(Slots::NONE, |pile, slug| {
        let slot = deck
            .slot(slug)
            .ok_or_else(|| PositionError::unknown("card", slug))?;
        match (available - pile).contains(slot) {
            true => Ok(pile | slot),
            false => Err(PositionError::Impossible(format!(
                "{} is in two places, or where it cannot be",
                deck.name(slot)
            ))),
        }
    })
}

fn pieces(sheet: &Fighter, named: &FighterPosition) -> Result<[Spaces; MAX_PIECES], PositionError> {
    require(
        named.marker.is_none() || !sheet.pieces.is_empty(),
        "a marker has no owner",
    )?;
    let mut pieces = [Spaces::NONE; MAX_PIECES];
    pieces[0] = named.marker.into();
    for (spaces, piece) in pieces.iter_mut().zip(&sheet.pieces) {
        if let Some(reading) = named.tracks.get(&piece.slug()) {
            *spaces = spaces_of(piece, reading).ok_or_else(|| cannot_be(piece.kind(), reading))?;
        }
    }
    Ok(pieces)
}

fn spaces_of(piece: &Piece, reading: &Reading) -> Option<Spaces> {
    let space = |number: u8| Space::try_from(number).ok();
    match reading {
        Reading::Count(number) => space(*number).map(Spaces::from),
        Reading::Set(numbers) if !piece.is_single() => (numbers.iter())
            .try_fold(Spaces::NONE, |spaces, number| {
                Some(spaces | space(number.parse().ok()?)?)
            }),
        _ => None,
    }
}

fn tracks(
    sheet: &Fighter,
    readings: &BTreeMap<String, Reading>,
    opposing: Option<Deck>,
) -> Result<[Value; MAX_TRACKS], PositionError> {
    let mut values = [0; MAX_TRACKS];
    for (value, track) in values.iter_mut().zip(&sheet.tracks) {
        let reading = readings.get(&track.slug);
        *value = match reading.filter(|_| track.lasts != Lasts::ThisBeat) {
            None => track.start,
            Some(reading) => {
                value_of(track, reading, opposing).ok_or_else(|| cannot_be(&track.name, reading))?
            }
        };
    }
    let is_known = |name: &&String| {
        sheet.tracks.iter().any(|track| track.slug == **name)
            || sheet.pieces.iter().any(|piece| piece.slug() == **name)
            || *name == REMOVED
    };
    match readings.keys().find(|name| !is_known(name)) {
        Some(name) => Err(PositionError::unknown("token or counter", name)),
        None => Ok(values),
    }
}

fn value_of(track: &Track, reading: &Reading, opposing: Option<Deck>) -> Option<Value> {
    match (&track.scale, reading) {
        (Scale::UpTo(most), Reading::Count(count)) => (count <= most).then_some((*count).into()),
        (Scale::Flag, Reading::Flag(set)) => Some(Value::from(*set)),
        (Scale::States(states), Reading::Name(name)) => {
            let place = states.iter().position(|state| slug(state) == *name)?;
            place.try_into().ok()
        }
        (Scale::Set(_), Reading::Set(names)) => names.iter().try_fold(0, |set, name| {
            let (bit, _) = track
                .members(Value::MAX)
                .find(|(_, card)| card.slug == *name)?;
            Some(set | bit)
        }),
        (Scale::OpposingCard, Reading::Name(name)) => Some(opposing?.slot(name)?.code()),
        _ => None,
    }
}

fn cannot_be(what: &str, reading: &Reading) -> PositionError {
    PositionError::Impossible(format!("{what} cannot be {reading}"))
}

fn require(holds: bool, otherwise: &str) -> Result<(), PositionError> {
    match holds {
        true => Ok(()),
        false => Err(PositionError::Impossible(otherwise.to_owned())),
    }
}
