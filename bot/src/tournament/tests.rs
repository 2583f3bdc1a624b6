//! Whole events, over random fields, results, drops, late joins and corrections.

use std::collections::{HashMap, HashSet};

use facedown_engine::Chance;
use proptest::prelude::*;

use super::*;

const SYSTEMS: [System; 3] = [System::RoundRobin, System::Swiss, System::Knockout];
const VERDICTS: [Verdict; 8] = {
    use Verdict::*;
    [
        RedWon,
        RedWon,
        BlueWon,
        BlueWon,
        Drawn,
        RedByForfeit,
        BlueByForfeit,
        DoubleForfeit,
    ]
};

/// An event, and the number of its last game.
struct Run(Competition, i64);

impl Run {
    /// Entrant N is user N, and seed N.
    fn start(system: System, pace: Pace, entrants: u64, rounds: Option<u32>) -> Self {
        let mut run = Self(Competition::new(system, pace, rounds).unwrap(), 0);
        (0..entrants).for_each(|user| run.0.join(UserId(user)).unwrap());
        run.0.start(None, |_| 0).unwrap();
        run.advance();
        run
    }

    fn swiss(entrants: u64, rounds: u32) -> Self {
        Self::start(System::Swiss, Pace::Live, entrants, Some(rounds))
    }

    fn advance(&mut self) {
        self.0.advance();
        for pairing in self
            .0
            .pairings
            .iter_mut()
            .filter(|it| it.verdict.is_none() && it.game.is_none())
        {
            self.1 += 1;
            pairing.game = Some(GameId(self.1));
        }
    }

    fn decide(&mut self, pairing: Pairing, verdict: Verdict) {
        self.0.decide(pairing.game.unwrap(), verdict).unwrap();
        self.advance();
    }

    fn open(&self) -> Vec<Pairing> {
        self.0.undecided().copied().collect()
    }

    /// The better seed wins each game.
    fn play_round(&mut self) {
        for pairing in self.open() {
            let winner = if pairing.seeds[Seat::Red] < pairing.seeds[Seat::Blue] {
                Seat::Red
            } else {
                Seat::Blue
            };
            self.decide(pairing, Verdict::won_by(winner));
        }
    }

    fn bye(&self, round: u32) -> Option<Seed> {
        let mut byes = self
            .0
            .pairings
            .iter()
            .filter(|it| it.verdict == Some(Verdict::Bye));
        byes.find(|it| it.fixture.round == round)?.seeds[Seat::Red]
    }
}

/// Every state of one event, each after one thing has happened. It fails if the event does not end.
fn history(system: System, entrants: u64, seed: u64) -> Vec<Competition> {
    let mut chance = Chance::from_number(seed);
    let pace = *chance.pick(&[Pace::Live, Pace::Correspondence]).unwrap();
    let rounds = 1 + chance.below(round_robin::turns(entrants as usize).min(7) as usize) as u32;
    let mut run = Run::start(
        system,
        pace,
        entrants,
        (system == System::Swiss).then_some(rounds),
    );
    let mut states = vec![run.0.clone()];
    while let Some(&open) = chance.pick(&run.open()) {
        let (user, verdict) = (
            UserId(chance.below(entrants as usize + 2) as u64),
            *chance.pick(&VERDICTS).unwrap(),
        );
        let before = run.0.clone();
        let outcome = match chance.below(16) {
            0 => run.0.withdraw(user, Presence::Left).map(drop),
            1 => run.0.join(user),
            2 => run
                .0
                .decide(GameId(1 + chance.below(run.1 as usize) as i64), verdict),
            _ => run.0.decide(open.game.unwrap(), verdict),
        };
        assert!(
            outcome.is_ok() || run.0 == before,
            "a refusal changed something"
        );
        run.advance();
        states.push(run.0.clone());
        assert!(states.len() < 2000, "it never ends");
    }
    assert_eq!(run.0.phase, Phase::Over);
    states
}

fn histories(
    systems: &'static [System],
    most_entrants: u64,
) -> impl Strategy<Value = Vec<Competition>> {
    let cases = (
        prop::sample::select(systems),
        2..=most_entrants,
        any::<u64>(),
    );
    cases.prop_map(|(system, entrants, seed)| history(system, entrants, seed))
}

fn meetings(pairings: &[Pairing]) -> Vec<[Seed; 2]> {
    let pairs = pairings
        .iter()
        .filter_map(|it| it.seeds.0[0].zip(it.seeds.0[1]));
    pairs
        .map(|(one, other)| [one.min(other), one.max(other)])
        .collect()
}

/// A win, by any means, is 2 and a draw 1.
fn half_points(pairings: &[Pairing], seed: Seed) -> i64 {
    let each =
        pairings.iter().map(
            |it| match (it.verdict, it.seeds.0.map(|it| it == Some(seed))) {
                (Some(Verdict::RedWon | Verdict::RedByForfeit | Verdict::Bye), [true, _]) => 2,
                (Some(Verdict::BlueWon | Verdict::BlueByForfeit), [_, true]) => 2,
                (Some(Verdict::Drawn), [true, _] | [_, true]) => 1,
                _ => 0,
            },
        );
    each.sum()
}

/// What a Swiss minimises, in order: a bye after an absence, a bye's points, and the squared gaps.
type Cost = [i64; 3];

/// `None` for a second meeting or a second bye.
fn cost(earlier: &[Pairing], [seed, opponent]: [Option<Seed>; 2]) -> Option<Cost> {
    let is_repeat = |it: &Pairing| it.seeds.0 == [seed, opponent] || it.seeds.0 == [opponent, seed];
    let (seed, rounds) = (
        seed?,
        earlier.last().map_or(0, |it| it.fixture.round) as usize,
    );
    let was_absent = earlier.iter().filter(|it| it.has(seed)).count() < rounds;
    (!earlier.iter().any(is_repeat)).then(|| match opponent {
        Some(other) => [
            0,
            0,
            (half_points(earlier, seed) - half_points(earlier, other)).pow(2),
        ],
        None => [was_absent.into(), half_points(earlier, seed), 0],
    })
}

fn sum(one: Cost, other: Cost) -> Cost {
    [0, 1, 2].map(|it| one[it] + other[it])
}

fn cheapest_by_brute_force(earlier: &[Pairing], unpaired: &[Option<Seed>]) -> Option<Cost> {
    let Some((&first, others)) = unpaired.split_first() else {
        return Some([0; 3]);
    };
    let with = |place: usize| {
        let mut rest = others.to_vec();
        let own = cost(earlier, [first, rest.remove(place)])?;
        Some(sum(own, cheapest_by_brute_force(earlier, &rest)?))
    };
    (0..others.len()).filter_map(with).min()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    /// So no leader gets a bye that another could have, and no pairable round is given up.
    #[test]
    fn a_swiss_round_is_as_good_as_brute_force_finds(states in histories(&[System::Swiss], 7)) {
        for (before, now) in states.iter().zip(&states[1..]) {
            let is_cut_short = now.phase == Phase::Over && now.round() < now.rounds;
            if now.round() > before.round() || is_cut_short {
                let (earlier, new) = now.pairings.split_at(before.pairings.len());
                let mut field = Vec::from_iter((0..now.entrants.len()).filter(|&it| now.is_playing(it)).map(Some));
                let has_two = field.len() >= 2;
                field.resize(field.len().next_multiple_of(2), None);
                let chosen = new.iter().map(|it| cost(earlier, it.seeds.0).unwrap()).reduce(sum);
                prop_assert_eq!(chosen, cheapest_by_brute_force(earlier, &field).filter(|_| has_two));
            }
        }
    }

    #[test]
    fn nobody_gets_two_byes_in_a_swiss_even_by_leaving_and_rejoining(states in histories(&[System::Swiss], 11)) {
        let byes = states[states.len() - 1].pairings.iter().filter(|it| it.verdict == Some(Verdict::Bye));
        let mut seen = HashSet::new();
        prop_assert!(byes.into_iter().all(|it| seen.insert(it.seeds.0)));
    }

    #[test]
    fn a_bye_scores_as_a_win_and_a_no_show_as_a_loss(states in histories(&SYSTEMS[..2], 11)) {
        let last = &states[states.len() - 1];
        prop_assert_eq!(last.standings().len(), last.entrants.len());
        for standing in last.standings() {
            prop_assert_eq!(i64::from(standing.half_points), half_points(&last.pairings, standing.seed));
            prop_assert_eq!(standing.record.games() as usize, last.pairings.iter().filter(|it| it.has(standing.seed)).count());
        }
    }

    #[test]
    fn no_two_meet_twice_and_nobody_meets_themself(states in histories(&SYSTEMS[..2], 12)) {
        let mut seen = HashSet::new();
        for [one, other] in meetings(&states[states.len() - 1].pairings) {
            prop_assert!(one != other && seen.insert([one, other]));
        }
    }

    #[test]
    fn no_round_waits_on_anyone_who_has_left(states in histories(&SYSTEMS, 12)) {
        for state in states {
            let mut awaited = state.undecided().flat_map(|it| it.seeds.0);
            prop_assert!(awaited.all(|seed| state.is_playing(seed.unwrap())));
        }
    }

    #[test]
    fn no_round_starts_twice(states in histories(&SYSTEMS, 12)) {
        for state in states {
            let mut again = state.clone();
            again.advance();
            prop_assert_eq!(&again, &state);
            prop_assert!(state.pairings.is_sorted_by(|one, next| one.fixture < next.fixture));
        }
    }

    #[test]
    fn a_swiss_round_has_each_player_once_late_entries_included(states in histories(&[System::Swiss], 12)) {
        for (_, now) in states.iter().zip(&states[1..]).filter(|(before, now)| now.round() > before.round()) {
            let round = now.pairings.iter().filter(|it| it.fixture.round == now.round());
            let mut paired = Vec::from_iter(round.flat_map(|it| it.seeds.0).flatten());
            paired.sort_unstable();
            prop_assert_eq!(paired, Vec::from_iter((0..now.entrants.len()).filter(|&it| now.is_playing(it))));
        }
    }

    #[test]
    fn tie_breaks_count_only_played_games_and_the_others_are_shown(states in histories(&[System::Swiss], 12)) {
        let last = &states[states.len() - 1];
        for standing in last.standings() {
            let own = last.pairings.iter().filter(|it| it.has(standing.seed)).copied();
            let (played, unplayed): (Vec<_>, Vec<_>) = own.partition(Pairing::is_played);
            let opponents = meetings(&played).concat().into_iter().filter(|&it| it != standing.seed);
            let buchholz: i64 = opponents.map(|it| half_points(&last.pairings, it)).sum();
            prop_assert_eq!(i64::from(standing.tie_breaks[0]), 2 * buchholz);
            prop_assert_eq!(standing.unplayed as usize, unplayed.len());
        }
    }

    #[test]
    fn in_a_knockout_only_winners_go_on_and_one_at_most_wins(states in histories(&[System::Knockout], 20)) {
        let last = &states[states.len() - 1];
        prop_assert!(last.winners().len() <= 1 && last.round() == last.rounds);
        for pairing in last.pairings.iter().filter(|it| it.fixture.round > 1) {
            for seed in pairing.seeds.0.into_iter().flatten() {
                let came_from = last.pairings.iter().rfind(|it| it.fixture.round + 1 == pairing.fixture.round && it.has(seed)).unwrap();
                let is_higher_after_draws = came_from.fixture.is_replay && meetings(&[*came_from])[0][0] == seed;
                prop_assert!(half_points(&[*came_from], seed) + i64::from(is_higher_after_draws) >= 2);
                prop_assert_eq!(came_from.fixture.slot / 2, pairing.fixture.slot);
            }
        }
    }
}

#[test]
fn in_any_knockout_the_best_seeds_get_the_byes_and_no_bye_meets_another() {
    for entrants in 2..=128_u64 {
        let mut run = Run::start(System::Knockout, Pace::Live, entrants, None);
        let byes = run.0.pairings.iter().filter(|it| it.verdict.is_some());
        let mut byes = Vec::from_iter(byes.map(|it| it.seeds[Seat::Red].unwrap() as u64));
        byes.sort_unstable();
        assert_eq!(
            byes,
            Vec::from_iter(0..entrants.next_power_of_two() - entrants)
        );
        if entrants <= 20 {
            (0..run.0.rounds).for_each(|_| run.play_round());
            assert_eq!((run.1 as u64, run.0.winners()), (entrants - 1, vec![0]));
            assert_eq!(meetings(&run.0.pairings).last(), Some(&[0, 1]));
        }
    }
}

#[test]
fn a_round_robin_has_every_pair_once_and_three_games_at_a_time_by_correspondence() {
    for (pace, at_once) in [(Pace::Live, 1), (Pace::Correspondence, 3)] {
        for entrants in 2..=13 {
            let mut run = Run::start(System::RoundRobin, pace, entrants, None);
            while run.0.phase == Phase::Running {
                let mut games = HashMap::<Seed, u32>::new();
                meetings(&run.open())
                    .concat()
                    .into_iter()
                    .for_each(|it| *games.entry(it).or_default() += 1);
                assert!(games.values().all(|&count| count <= at_once));
                run.play_round();
            }
            assert_eq!(
                HashSet::<_>::from_iter(meetings(&run.0.pairings)).len() as u64,
                entrants * (entrants - 1) / 2
            );
        }
    }
}

#[test]
fn four_players_get_the_only_third_round_that_is_left() {
    let mut run = Run::swiss(4, 3);
    (0..3).for_each(|_| run.play_round());
    assert_eq!(
        meetings(&run.0.pairings),
        [[0, 2], [1, 3], [0, 1], [2, 3], [0, 3], [1, 2]]
    );
}

#[test]
fn a_late_entry_is_the_last_to_get_a_bye() {
    let mut run = Run::swiss(4, 3);
    run.0.join(UserId(4)).unwrap();
    run.play_round();
    assert_eq!(run.bye(2), Some(3));
}

#[test]
fn when_everyone_withdraws_nobody_is_paired_and_nobody_wins() {
    for system in SYSTEMS {
        let mut run = Run::start(system, Pace::Live, 6, None);
        (0..6).for_each(|user| _ = run.0.withdraw(UserId(user), Presence::Left).unwrap());
        let games = run.1;
        run.advance();
        assert_eq!(
            (run.0.phase, run.1, run.0.winners()),
            (Phase::Over, games, vec![])
        );
    }
}

#[test]
fn a_round_that_cannot_be_paired_ends_the_event() {
    let mut run = Run::swiss(4, 3);
    run.play_round();
    // The two who are left are playing each other.
    for user in [2, 3] {
        run.0.withdraw(UserId(user), Presence::Left).unwrap();
    }
    run.advance();
    run.play_round();
    assert_eq!(
        (run.0.phase, run.0.round(), run.0.winners()),
        (Phase::Over, 2, vec![0])
    );
}

#[test]
fn a_tie_in_a_round_robin_goes_to_whoever_won_the_game_between_them() {
    // 0 and 1 end on two wins, and 2 and 3 on one.
    let wins = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    let mut run = Run::start(System::RoundRobin, Pace::Correspondence, 4, None);
    for pairing in run.open() {
        let red_won = wins.contains(&pairing.seeds.0.map(Option::unwrap));
        run.decide(
            pairing,
            if red_won {
                Verdict::RedWon
            } else {
                Verdict::BlueWon
            },
        );
    }
    let table = run
        .0
        .standings()
        .into_iter()
        .map(|it| (it.rank, it.seed, it.tie_breaks));
    assert_eq!(
        Vec::from_iter(table),
        [
            (1, 1, vec![4, 12, 8]),
            (2, 0, vec![0, 8, 8]),
            (3, 2, vec![4, 4, 4]),
            (4, 3, vec![0, 8, 4])
        ]
    );
}

#[test]
fn a_knockouts_result_is_corrected_only_until_the_next_game_is_played() {
    let mut run = Run::start(System::Knockout, Pace::Live, 4, None);
    let first = run.open()[0];
    run.play_round();
    run.decide(first, Verdict::BlueWon);
    assert_eq!(meetings(&run.open()), [[1, 3]]);
    run.play_round();
    assert_eq!(
        run.0.decide(first.game.unwrap(), Verdict::RedWon),
        Err(EventRefusal::LaterGamePlayed)
    );
}
