//! The short cuts must not change any answer.

use std::sync::LazyLock;

use super::contest::Contest;
use super::equilibrium::Limits;
use super::evaluation::{Evaluator, Weights};
use super::model::{Valuer, sign};
use super::search::Effort;
use crate::battlecon::beat::{Beat, BeatStage, Script};
use crate::battlecon::{BySeat, Library, Position, Seat, Setup, Space, StrikerPack};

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

/// Every built-in card.
pub(super) fn whole_library() -> Library {
    let files = |folder| {
        let folder = format!("{}/../data/battlecon/{folder}", env!("CARGO_MANIFEST_DIR"));
        let entries = std::fs::read_dir(folder).unwrap();
        Vec::from_iter(entries.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()))
    };
    let bases = include_str!("../../../../data/battlecon/bases.toml");
    let mut library = Library::new(bases, files("fighters").iter().map(String::as_str)).unwrap();
    for pack in files("strikers") {
        library.add_strikers(StrikerPack::read(pack.as_bytes()).unwrap());
    }
    library
}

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

fn minimax(evaluator: &mut Evaluator, beat: &Beat, choices: &[u8]) -> f32 {
    let mut next = *beat;
    match next.step(Script::Then(choices), None) {
        Ok(()) if next.stage.rests() => evaluator.value(&next),
        Ok(()) => minimax(evaluator, &next, &[]),
        Err(fork) => {
            let mut value = |option| minimax(evaluator, beat, &[choices, &[option]].concat());
            let values = (0..fork.options).map(|option| value(option) * sign(fork.seat));
            values.fold(-1.0, f32::max) * sign(fork.seat)
        }
    }
}

#[test]
fn pruning_finds_the_value_that_trying_everything_does() {
    for beat in beats() {
        let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Exact);
        let mut evaluator = Evaluator::new(Weights::tuned(), &beat);
        for red in contest.strategies(Seat::Red) {
            for blue in contest.strategies(Seat::Blue) {
                let staged = contest.staged(BySeat([red, blue]));
                let mut revealed = staged;
                revealed.rehearse(&[]);
                if revealed.stage != BeatStage::Clash {
                    let pruned = contest.payoff(Seat::Red, red, blue);
                    assert_eq!(pruned, minimax(&mut evaluator, &staged, &[]));
                }
            }
        }
    }
}

#[test]
fn no_strategy_gains_a_hundredth_of_the_range_against_the_mix_that_hard_plays() {
    for beat in beats() {
        let found = Contest::new(Weights::tuned(), beat, &[], Effort::Thorough)
            .equilibrium(Limits::GENEROUS);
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
