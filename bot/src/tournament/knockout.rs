//! A seeded bracket. Slot `n` of a round is fed by slots `2n` and `2n + 1` of the one before.

use super::pairing::Pair;
use super::{Competition, Fixture, Pairing, Seed, Verdict};
use crate::model::EventRefusal;

/// What has become of one slot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Undecided,
    /// With whoever goes on, if anyone does.
    Decided(Option<Seed>),
}

pub(super) fn rounds(entrants: usize) -> u32 {
    entrants.next_power_of_two().ilog2()
}

/// For a round whose feeders are all decided.
pub(super) fn pairs(competition: &Competition, round: u32) -> Vec<Pair> {
    slots(competition, round)
        .filter_map(|slot| pair(competition, round, slot))
        .collect()
}

/// Adds the replays of draws, and the pairings that a correction has taken back.
pub(super) fn fill_gaps(competition: &mut Competition) {
    for round in 1..=competition.round() {
        for slot in slots(competition, round) {
            let first = Fixture::first(round, slot);
            let missing = match latest(&competition.pairings, round, slot) {
                None => pair(competition, round, slot).map(|pair| Pairing::new(first, pair)),
                Some(drawn) if drawn.fixture == first && drawn.verdict == Some(Verdict::Drawn) => {
                    Some(Pairing::new(
                        Fixture {
                            is_replay: true,
                            ..first
                        },
                        drawn.seeds.0,
                    ))
                }
                Some(_) => None,
            };
            competition.pairings.extend(missing);
        }
    }
    competition.pairings.sort_by_key(|it| it.fixture);
}

/// Takes back the pairings that rested on the result at `changed` as it was `before`.
pub(super) fn unpair_after(
    changed: Fixture,
    before: &[Pairing],
    pairings: &mut Vec<Pairing>,
) -> Result<(), EventRefusal> {
    let Fixture { round, slot, .. } = changed;
    let is_drawn = |it: &Pairing| {
        it.fixture == Fixture::first(round, slot) && it.verdict == Some(Verdict::Drawn)
    };
    if !pairings.iter().any(is_drawn) {
        pairings.retain(|it| {
            it.fixture
                != Fixture {
                    is_replay: true,
                    ..changed
                }
        });
    }
    if outcome(pairings, round, slot) != outcome(before, round, slot) {
        let follows = |it: &Pairing| {
            it.fixture.round > round && it.fixture.slot == slot >> (it.fixture.round - round)
        };
        if pairings.iter().any(|it| follows(it) && it.is_played()) {
            return Err(EventRefusal::LaterGamePlayed);
        }
        pairings.retain(|it| !follows(it));
    }
    Ok(())
}

pub(super) fn outcome(pairings: &[Pairing], round: u32, slot: u32) -> Outcome {
    let Some(pairing) = latest(pairings, round, slot) else {
        return Outcome::Undecided;
    };
    match pairing.verdict {
        Some(Verdict::Drawn) if pairing.fixture.is_replay => {
            Outcome::Decided(pairing.seeds.0.into_iter().flatten().min())
        }
        Some(Verdict::Drawn) | None => Outcome::Undecided,
        Some(verdict) => Outcome::Decided(verdict.winner().and_then(|seat| pairing.seeds[seat])),
    }
}

fn slots(competition: &Competition, round: u32) -> std::ops::Range<u32> {
    0..1 << competition.rounds.saturating_sub(round)
}

/// `None` while a feeder is undecided. Someone who has left gives their opponent a bye.
fn pair(competition: &Competition, round: u32, slot: u32) -> Option<Pair> {
    let entrant = |feeder: u32| match (round, outcome(&competition.pairings, round - 1, feeder)) {
        (1, _) => Some(Some(seed_at(feeder, competition.rounds))),
        (_, Outcome::Decided(seed)) => Some(seed),
        (_, Outcome::Undecided) => None,
    };
    let pair = [entrant(2 * slot)?, entrant(2 * slot + 1)?];
    Some(pair.map(|seed| seed.filter(|&seed| competition.is_playing(seed))))
}

/// The usual order, in which the best seeds meet last and get the byes.
fn seed_at(place: u32, rounds: u32) -> Seed {
    match rounds {
        0 => 0,
        _ if place.is_multiple_of(2) => seed_at(place / 2, rounds - 1),
        _ => (1 << rounds) - 1 - seed_at(place / 2, rounds - 1),
    }
}

fn latest(pairings: &[Pairing], round: u32, slot: u32) -> Option<&Pairing> {
    let in_slot = pairings
        .iter()
        .filter(|it| (it.fixture.round, it.fixture.slot) == (round, slot));
    in_slot.max_by_key(|it| it.fixture.is_replay)
}
