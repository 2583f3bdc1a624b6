//! Everyone plays everyone, by the circle method.

use super::pairing::Pair;
use crate::model::Pace;

/// How many turns of the circle there are. In each, a player has one game at most.
pub(super) fn turns(entrants: usize) -> u32 {
    entrants.next_multiple_of(2).saturating_sub(1) as u32
}

/// By correspondence, one game at a time would take months.
fn turns_a_round(pace: Pace) -> u32 {
    match pace {
        Pace::Live => 1,
        Pace::Correspondence => 3,
    }
}

pub(super) fn rounds(entrants: usize, pace: Pace) -> u32 {
    turns(entrants).div_ceil(turns_a_round(pace))
}

/// In an odd field everyone sits out once, so that is no bye.
pub(super) fn pairs(entrants: usize, pace: Pace, round: u32) -> Vec<Pair> {
    let (circle, per_round) = (turns(entrants) as usize, turns_a_round(pace) as usize);
    let this_round = (0..circle)
        .skip((round as usize - 1) * per_round)
        .take(per_round);
    let pairs = this_round.flat_map(|turn| {
        let across = (1..=circle / 2)
            .map(move |step| [(turn + step) % circle, (turn + circle - step) % circle]);
        across.chain([[turn, circle]])
    });
    pairs
        .filter(|pair| !pair.contains(&entrants))
        .map(|pair| pair.map(Some))
        .collect()
}
