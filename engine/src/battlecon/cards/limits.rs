//! How much a fighter can have. A beat is plain data of a fixed size, so a file that needs more is
//! refused on loading.

use super::{Card, Fighter, InForce, Lasts, POOL, Scale, Track, TrackId, Value};

pub(crate) const MAX_TRACKS: usize = 6;
/// Kinds of piece.
pub(crate) const MAX_PIECES: usize = 3;
/// A card's effects are tracked in the bits of one byte.
pub(crate) const MAX_EFFECTS: usize = 8;
pub(crate) const MAX_IN_FORCE: usize = 16;
/// The Unique Ability, the style, the base and an Assist or a Boost.
const ALWAYS_IN_FORCE: usize = 4;
/// A menu holds 25: these, Pass, an Assist and three of the opponent's tokens.
const MAX_ANTE_OFFERS: usize = 20;
const MAX_GIFT_OFFERS: usize = 3;
/// The life of two teams together still fits a byte.
const MAX_LIFE: usize = 60;

pub(super) fn check_fighter(fighter: &Fighter) -> Result<(), String> {
    if fighter.finishers.is_empty() || fighter.life == 0 {
        return Err("a fighter needs a Finisher and some life".to_owned());
    }
    at_most(MAX_LIFE, fighter.life.into(), "life")?;
    at_most(MAX_TRACKS, fighter.tracks.len(), "tracks")?;
    at_most(MAX_PIECES, fighter.pieces.len(), "kinds of piece")?;
    let total = |count: fn(&Track) -> usize| fighter.tracks.iter().map(count).sum::<usize>();
    let in_force = ALWAYS_IN_FORCE + total(most_in_force);
    at_most(MAX_IN_FORCE, in_force, "cards in force at once")?;
    at_most(MAX_ANTE_OFFERS, total(ante_offers), "antes to choose from")?;
    fighter.each_track().try_for_each(|(id, track)| {
        check_track(id, track).map_err(|problem| format!("{}: {problem}", track.name))
    })
}

pub(super) fn check_card(card: &Card) -> Result<(), String> {
    at_most(MAX_EFFECTS, card.printed.effects.len(), "effects on a card")
        .map_err(|problem| format!("{}: {problem}", card.name()))
}

fn check_track(id: TrackId, track: &Track) -> Result<(), String> {
    at_most(Value::BITS as usize, track.cards().len(), "cards in a set")?;
    if track.on_opponent {
        at_most(
            MAX_GIFT_OFFERS,
            ante_offers(track),
            "antes for the opponent",
        )?;
    }
    let highest = match &track.scale {
        Scale::States(states) => states.len().saturating_sub(1),
        _ => track.full().into(),
    };
    at_most(highest, track.start.into(), "at the start")?;
    match track.ante.is_empty() || id == POOL || track.lasts == Lasts::ThisBeat {
        true => Ok(()),
        false => Err("an ante draws on the first track, or fills one that lasts this beat".into()),
    }
}

fn most_in_force(track: &Track) -> usize {
    match track.in_force {
        InForce::Anted | InForce::Held => track.cards().len() + track.tiers.len().min(1),
        InForce::AsPair | InForce::Never => 0,
    }
}

fn ante_offers(track: &Track) -> usize {
    track.raises(track.full(), 0).count()
}

fn at_most(limit: usize, found: usize, what: &str) -> Result<(), String> {
    match found <= limit {
        true => Ok(()),
        false => Err(format!("the limit is {limit} {what}, not {found}")),
    }
}
