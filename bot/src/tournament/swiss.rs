//! A Swiss round, as the cheapest perfect matching.

use std::collections::HashSet;

use integer_blossom::min_weight_perfect_matching;

use super::pairing::Pair;
use super::{Competition, Verdict};
use crate::model::Seat;

// Each kind of cost outweighs a whole round of those below it.
/// A second meeting, or a second bye.
const FORBIDDEN: i64 = 1 << 48;
/// A bye for someone who has missed a round, who could otherwise join late for a free point.
const BYE_AFTER_ABSENCE: i64 = 1 << 40;
const BYE_PER_HALF_POINT: i64 = 1 << 32;
const PER_SQUARED_GAP: i64 = 1 << 15;

/// Leaders first. `None` if the round cannot be paired.
pub(super) fn pairs(competition: &Competition) -> Option<Vec<Pair>> {
    let entrants = competition.entrants.len();
    let (mut points, mut rounds_paired) = (vec![0; entrants], vec![0; entrants]);
    let mut met = HashSet::new();
    for pairing in &competition.pairings {
        let verdict = pairing.verdict.unwrap_or(Verdict::DoubleForfeit);
        for seat in Seat::BOTH {
            if let Some(seed) = pairing.seeds[seat] {
                points[seed] += i64::from(verdict.half_points(seat));
                rounds_paired[seed] += 1;
                met.insert((seed, pairing.seeds[seat.other()]));
            }
        }
    }
    let mut ranking = Vec::from_iter((0..entrants).filter(|&seed| competition.is_playing(seed)));
    ranking.sort_by_key(|&seed| -points[seed]);
    let half_its_group = |seed: usize| {
        ranking
            .iter()
            .filter(|&&it| points[it] == points[seed])
            .count()
            / 2
    };
    let ideal_distances = Vec::from_iter(ranking.iter().map(|&seed| half_its_group(seed)));

    // The place after the last is the bye.
    let places = ranking.len().next_multiple_of(2);
    let cost = |higher: usize, lower: usize| {
        let (seed, opponent) = (ranking[higher], ranking.get(lower).copied());
        let distance = lower - higher;
        match opponent {
            _ if met.contains(&(seed, opponent)) => FORBIDDEN,
            None => {
                let was_absent = rounds_paired[seed] < competition.round();
                BYE_AFTER_ABSENCE * i64::from(was_absent)
                    + BYE_PER_HALF_POINT * points[seed]
                    + distance as i64
            }
            // Among equals, the top half meets the bottom half.
            Some(other) if points[other] == points[seed] => {
                distance.abs_diff(ideal_distances[higher]) as i64
            }
            Some(other) => {
                PER_SQUARED_GAP * (points[seed] - points[other]).pow(2) + distance as i64
            }
        }
    };
    let cells = (0..places).flat_map(|row| (0..places).map(move |column| (row, column)));
    let costs =
        Vec::from_iter(cells.map(|(row, column)| if row < column { cost(row, column) } else { 0 }));

    let partners = min_weight_perfect_matching(&costs, places)
        .into_iter()
        .enumerate();
    let mut matched = Vec::from_iter(partners.filter(|(higher, lower)| higher < lower));
    matched.sort_by_key(|&(_, lower)| lower == ranking.len());
    let pair = |(higher, lower)| {
        (cost(higher, lower) < FORBIDDEN)
            .then(|| [higher, lower].map(|it| ranking.get(it).copied()))
    };
    matched.into_iter().map(pair).collect()
}
