//! From a position's names to a beat's slots, checking all of it on the way.

use std::collections::BTreeMap;

use by_address::ByAddress;

use super::{FighterPosition, Position, PositionError, Reading, SidePosition};
use crate::battlecon::beat::{Beat, Combatant, Deck, FULL_LIFE, Side, Stage, Turn};
use crate::battlecon::cards::{MAX_TRACKS, Scale, Slots, Track};
use crate::battlecon::{BySeat, Fighter, Library, Seat, Striker};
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
        let mut beat = Beat {
            stage: Stage::Opening,
            number: self.beat,
            last_beat: self.last_beat,
            tag_team: self.tag_team,
            active: self.last_active,
            pulsed: false,
            bases: ByAddress(&library.bases),
            sides: BySeat([cards.side(red)?, cards.side(blue)?]),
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
            marker: named.marker,
            tracks: [0; MAX_TRACKS],
            tracks_on_bench: [0; MAX_TRACKS],
        };
        require(named.life <= FULL_LIFE, "a fighter has more than full life")?;
        require(
            named.marker.is_none() || sheet.marker.is_some(),
            "a marker has no owner",
        )?;
        let deck = Deck::new(&self.library.bases, &fighter, false);
        fighter.discard1 = pile(deck, &named.discard1, fighter.hand())?;
        fighter.discard2 = pile(deck, &named.discard2, fighter.hand())?;
        fighter.aside = pile(deck, &named.aside, fighter.hand() & Slots::STYLES)?;
        require(fighter.aside != Slots::STYLES, "every style is set aside")?;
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

fn tracks(
    sheet: &Fighter,
    readings: &BTreeMap<String, Reading>,
    opposing: Option<Deck>,
) -> Result<[u8; MAX_TRACKS], PositionError> {
    let mut values = [0; MAX_TRACKS];
    for (value, track) in values.iter_mut().zip(&sheet.tracks) {
        *value = match readings.get(&track.slug) {
            None => track.start,
            Some(reading) => value_of(track, reading, opposing).ok_or_else(|| {
                PositionError::Impossible(format!("{} cannot be {reading}", track.name))
            })?,
        };
    }
    let is_known = |name: &&String| sheet.tracks.iter().any(|track| track.slug == **name);
    match readings.keys().find(|name| !is_known(name)) {
        Some(name) => Err(PositionError::unknown("token or counter", name)),
        None => Ok(values),
    }
}

fn value_of(track: &Track, reading: &Reading, opposing: Option<Deck>) -> Option<u8> {
    match (&track.scale, reading) {
        (Scale::UpTo(most), Reading::Count(count)) => (count <= most).then_some(*count),
        (Scale::Flag, Reading::Flag(set)) => Some(u8::from(*set)),
        (Scale::States(states), Reading::Name(name)) => {
            let place = states.iter().position(|state| slug(state) == *name)?;
            place.try_into().ok()
        }
        (Scale::Set(_), Reading::Set(names)) => names.iter().try_fold(0, |set, name| {
            let (bit, _) = track
                .members(u8::MAX)
                .find(|(_, card)| card.slug == *name)?;
            Some(set | bit)
        }),
        (Scale::OpposingCard, Reading::Name(name)) => Some(opposing?.slot(name)?.code()),
        _ => None,
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), PositionError> {
    match holds {
        true => Ok(()),
        false => Err(PositionError::Impossible(otherwise.to_owned())),
    }
}
