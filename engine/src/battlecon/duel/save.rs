//! From a beat's slots back to a position's names.

use std::collections::BTreeMap;

use super::{FighterPosition, Position, Reading, SidePosition};
use crate::battlecon::beat::{Beat, Combatant, Deck};
use crate::battlecon::cards::{Scale, Slot, Slots, Track};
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
        FighterPosition {
            slug: fighter.sheet.slug.clone(),
            finisher: fighter.finisher.slug.clone(),
            life: fighter.life,
            discard1: slugs(fighter.discard1),
            discard2: slugs(fighter.discard2),
            aside: slugs(fighter.aside),
            special: fighter.special,
            striker: fighter.striker.map(|striker| striker.slug.clone()),
            marker: fighter.marker,
            tracks: readings(tracks.zip(fighter.tracks), opposing[0]),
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
    tracks: impl Iterator<Item = (&'c Track, u8)>,
    opposing: Option<Deck>,
) -> BTreeMap<String, Reading> {
    let reading = |(track, value): (&Track, u8)| {
        let opposing = opposing?;
        let reading = match &track.scale {
            Scale::UpTo(_) => Reading::Count(value),
            Scale::Flag => Reading::Flag(value > 0),
            Scale::States(states) => Reading::Name(slug(states.get(usize::from(value))?)),
            Scale::Set(_) => Reading::Set(
                track
                    .members(value)
                    .map(|(_, card)| card.slug.clone())
                    .collect(),
            ),
            Scale::OpposingCard => Reading::Name(opposing.slug(Slot::from_code(value)?).to_owned()),
        };
        Some((track.slug.clone(), reading))
    };
    tracks.filter_map(reading).collect()
}
