//! From a beat's slots back to a position's names.

use std::collections::BTreeMap;

use super::position::REMOVED;
use super::{FighterPosition, Position, Reading, SidePosition};
use crate::battlecon::beat::{Beat, Combatant, Deck};
use crate::battlecon::cards::{Lasts, MARKER, Scale, Slot, Slots, Track, Value};
use crate::battlecon::{BySeat, Seat};
use crate::text::slug;

impl Position {
    pub(crate) fn of(beat: &Beat) -> Self {
        Self {
            beat: beat.number,
            last_beat: beat.last_beat,
            last_active: beat.active,
            tag_team: beat.tag_team,
            sides: BySeat::from_fn(|seat| side(beat, seat)),
        }
    }
}

fn side(beat: &Beat, seat: Seat) -> SidePosition {
    let side = &beat[seat];
    let opposing = beat.team_decks(seat.other());
    let named = |fighter: &Combatant| {
        let deck = Deck::new(&beat.bases, fighter, side.bench.is_some());
        let slugs = |pile: Slots| pile.map(|slot| deck.slug(slot).to_owned()).collect();
        let tracks = fighter.sheet.tracks.iter();
        let on_bench = tracks.clone().zip(fighter.tracks_on_bench);
        let mut by_slug = readings(tracks.zip(fighter.tracks), opposing[0]);
        let mut marker = None;
        for ((kind, piece), mut spaces) in fighter.sheet.each_piece().zip(fighter.pieces) {
            let reading = match piece.is_single() {
                true if kind == MARKER => {
                    marker = spaces.next();
                    None
                }
                true => spaces.next().map(|space| Reading::Count(space.number())),
                false => Some(Reading::Set(spaces.map(|it| it.to_string()).collect())),
            };
            by_slug.extend(reading.map(|reading| (piece.slug(), reading)));
        }
        if !fighter.removed.is_empty() {
            by_slug.insert(REMOVED.to_owned(), Reading::Set(slugs(fighter.removed)));
        }
        FighterPosition {
            slug: fighter.sheet.slug.clone(),
            finisher: fighter.finisher.slug.clone(),
            life: fighter.life,
            discard1: slugs(fighter.discard1),
            discard2: slugs(fighter.discard2),
            aside: slugs(fighter.aside),
            special: fighter.special,
            striker: fighter.striker.map(|striker| striker.slug.clone()),
            marker,
            tracks: by_slug,
            tracks_on_bench: readings(on_bench.filter(|(it, _)| it.on_opponent), opposing[1]),
        }
    };
    SidePosition {
        space: side.space,
        fighter: named(&side.fighter),
        bench: side.bench.as_ref().map(named),
        reserve: side
            .reserve
            .iter()
            .map(|striker| striker.slug.clone())
            .collect(),
        carried: side.carried,
    }
}

/// Nothing is kept for an opponent who is not there.
fn readings<'c>(
    tracks: impl Iterator<Item = (&'c Track, Value)>,
    opposing: Option<Deck>,
) -> BTreeMap<String, Reading> {
    let kept = tracks.filter(|(track, _)| track.lasts != Lasts::ThisBeat);
    kept.filter_map(|(track, value)| Some((track.slug.clone(), reading(track, value, opposing?)?)))
        .collect()
}

fn reading(track: &Track, value: Value, opposing: Deck) -> Option<Reading> {
    Some(match &track.scale {
        Scale::UpTo(_) => Reading::Count(track.count(value)),
        Scale::Flag => Reading::Flag(value > 0),
        Scale::States(states) => Reading::Name(slug(states.get(usize::from(value))?)),
        Scale::Set(_) | Scale::SameAs(_) => Reading::Set(
            track
                .members(value)
                .map(|(_, card)| card.slug.clone())
                .collect(),
        ),
        Scale::OpposingCard => Reading::Name(opposing.slug(Slot::from_code(value)?).to_owned()),
    })
}
