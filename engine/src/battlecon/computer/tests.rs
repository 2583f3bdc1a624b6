//! The short cuts must not change any answer.

use std::sync::LazyLock;

use super::contest::Contest;
use super::evaluation::{Evaluator, Weights, sign};
use super::search::Effort;
use crate::battlecon::beat::{Beat, BeatStage, Script};
use crate::battlecon::{BySeat, Library, Position, Seat, Setup, Space};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let fighters = [
        include_str!("../../../../data/battlecon/fighters/luc.toml"),
        include_str!("../../../../data/battlecon/fighters/lixis.toml"),
        include_str!("../../../../data/battlecon/fighters/karin.toml"),
        include_str!("../../../../data/battlecon/fighters/marmelee.toml"),
    ];
    Library::new(
        include_str!("../../../../data/battlecon/bases.toml"),
        fighters,
    )
    .unwrap()
});

/// Close quarters, where there are most choices to make.
fn beats() -> impl Iterator<Item = Beat<'static>> {
    let meetings = [["luc", "lixis"], ["karin", "marmelee"], ["marmelee", "luc"]];
    meetings.into_iter().map(|slugs| {
        let setups = slugs.map(|slug| Setup::suggested(LIBRARY.fighter(slug).unwrap()));
        let mut position = Position::opening(&LIBRARY, BySeat(setups)).unwrap();
        position.sides[Seat::Blue].space = Space::try_from(4).unwrap();
        let mut beat = position.load(&LIBRARY, &[]).unwrap();
        beat.rehearse(&[]);
        beat
    })
}

fn minimax(evaluator: &Evaluator, beat: &Beat, choices: &[u8]) -> f32 {
    let mut next = *beat;
    match next.step(Script::Then(choices), None) {
        Ok(()) if next.stage.rests() => evaluator.value(&next),
        Ok(()) => minimax(evaluator, &next, &[]),
        Err(fork) => {
            let value = |option| minimax(evaluator, beat, &[choices, &[option]].concat());
            let values = (0..fork.options).map(|option| value(option) * sign(fork.seat));
            values.fold(-1.0, f32::max) * sign(fork.seat)
        }
    }
}

#[test]
fn pruning_finds_the_value_that_trying_everything_does() {
    for beat in beats() {
        let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Exact);
        let evaluator = Evaluator::new(Weights::tuned(), &beat);
        for red in contest.strategies(Seat::Red) {
            for blue in contest.strategies(Seat::Blue) {
                let staged = contest.staged(BySeat([red, blue]));
                let mut revealed = staged;
                revealed.rehearse(&[]);
                if revealed.stage != BeatStage::Clash {
                    let pruned = contest.payoff(Seat::Red, red, blue);
                    assert_eq!(pruned, minimax(&evaluator, &staged, &[]));
                }
            }
        }
    }
}

#[test]
fn no_strategy_gains_a_hundredth_of_the_range_against_the_mix_that_hard_plays() {
    for beat in beats() {
        let found = Contest::new(Weights::tuned(), beat, &[], Effort::Thorough).equilibrium();
        let mut exact = Contest::new(Weights::tuned(), beat, &[], Effort::Exact);
        let (mut lowest, mut highest) = (1.0, -1.0);
        for red in exact.strategies(Seat::Red) {
            for blue in exact.strategies(Seat::Blue) {
                let payoff = f64::from(exact.payoff(Seat::Red, red, blue));
                (lowest, highest) = (payoff.min(lowest), payoff.max(highest));
            }
        }
        for me in Seat::BOTH {
            let options = exact.strategies(me);
            let (_, gets) = exact
                .best_reply(me, &options, &found.mixes[me.other()])
                .unwrap();
            assert!(gets - found.value_for(me) <= (highest - lowest) / 100.0);
        }
    }
}
