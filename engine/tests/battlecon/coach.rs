//! The computer's advice.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::computer::{self, Level, Reason};
use facedown_engine::battlecon::{BySeat, Format, Pair, Position};

use crate::computer::play;
use crate::library::LIBRARY;
use crate::scenario::{Played, Scenario};
use crate::table::Table;

fn cadenzas(spaces: [u8; 2]) -> Played {
    let classic = |position: &mut Position| position.sides[Blue].fighter.special = false;
    Scenario::new("cadenza", "cadenza")
        .spaces(spaces[0], spaces[1])
        .edit(classic)
        .start()
}

/// Clockwork Strike cannot reach from distance 4. What can must get through Soak 3, and Mechanical
/// Shot would clash.
#[test]
fn the_threats_to_a_pair_are_the_plays_that_win_the_exchange() {
    let duel = cadenzas([2, 6]);
    let pair = Pair::new("clockwork", "strike");
    let threats = computer::threats(&LIBRARY, &duel.view(), Red, &pair).unwrap();
    let found = Vec::from_iter(threats.iter().map(|it| (it.play.as_str(), it.life.0)));
    let expected = [
        ("Clockwork Shot", [-3, 0]),
        ("Hydraulic Shot", [-2, 0]),
        ("Battery Shot", [-1, 0]),
        ("Grapnel Strike", [-1, 0]),
    ];
    assert_eq!(found, expected);
    assert!(threats.iter().all(|it| it.reason == Reason::OutOfRange));
}

#[test]
fn a_review_finds_more_fault_with_random_play_than_with_the_equilibrium() {
    let review = |seed| {
        let mut table = Table::between(Format::Classic, &["marmelee"], &["cadenza"]);
        play(&mut table, BySeat([Level::Expert, Level::Random]), seed);
        computer::review(&LIBRARY, &table.game.played_duels())
    };
    let reviews = [1, 2, 3, 4].map(review);
    assert!(
        reviews.iter().any(|mistakes| mistakes.len() > 1),
        "{reviews:#?}"
    );
    for mistakes in reviews {
        assert!(mistakes.is_sorted_by(|one, other| one.cost >= other.cost));
        for mistake in mistakes {
            assert!(mistake.seat == Blue && mistake.cost >= 0.05, "{mistake:#?}");
            assert!(
                mistake
                    .better
                    .iter()
                    .all(|share| share.play != mistake.played)
            );
        }
    }
}

#[test]
fn a_threat_says_why_it_wins_and_the_outlook_counts_every_option() {
    let duel = Scenario::new("luc", "cadenza")
        .spaces(2, 5)
        .track(Red, "time", 0)
        .start();
    let outlook =
        computer::outlook(&LIBRARY, &duel.view(), Red, &Pair::new("eternal", "drive")).unwrap();
    // Five styles with seven bases, and the Special Action's three uses.
    assert_eq!(outlook.options, 5 * 7 + 3);
    let reason = |play| {
        outlook
            .threats
            .iter()
            .find(|it| it.play == play)
            .map(|it| it.reason)
    };
    // Battery Drive has Priority 3 against 0, and its 4 Power gets past Eternal's Soak 1.
    assert_eq!(reason("Battery Drive"), Some(Reason::Stunned));
}

/// In the last beat the side with more life wins, and a Pulse ends it with no attack made.
#[test]
fn the_suggestion_keeps_a_win_that_is_there_to_be_kept() {
    let last_beat = |position: &mut Position| {
        position.beat = 15;
        position.sides[Blue].fighter.special = false;
    };
    let duel = Scenario::new("cadenza", "marmelee")
        .spaces(3, 4)
        .life(Red, 4)
        .life(Blue, 1)
        .edit(last_beat)
        .start();
    let fatal = |pair: &Pair| {
        computer::threats(&LIBRARY, &duel.view(), Red, pair)
            .unwrap()
            .iter()
            .filter(|it| it.fatal)
            .count()
    };
    assert!(fatal(&Pair::new("grapnel", "burst")) > 0);
    assert_eq!(
        fatal(
            &computer::suggestion(&LIBRARY, &duel.view(), Red)
                .unwrap()
                .pair
        ),
        0
    );
}

#[test]
fn a_review_never_faults_the_pair_that_won_and_its_chances_run_from_beat_to_beat() {
    for seed in 0..12 {
        let mut table = Table::between(Format::Classic, &["cadenza"], &["hikaru"]);
        let winner = play(&mut table, BySeat([Level::Random; 2]), seed);
        let beats = computer::commentary(&LIBRARY, &table.game.played_duels());
        let last = beats.last().unwrap();
        assert_eq!(last.winner, winner);
        if let Some(winner) = winner {
            assert_eq!(
                (last.picks[winner].cost, last.chances_of(winner)[1]),
                (None, 1.0)
            );
        }
        assert!(
            beats
                .windows(2)
                .all(|two| two[0].chances[1] == two[1].chances[0])
        );
        for seat in [Red, Blue] {
            let lost: i8 = beats.iter().map(|it| it.life[seat]).sum();
            let life = table.public().duel.unwrap().board.sides[seat].fighter.life;
            assert_eq!(20 + lost, life.cast_signed());
        }
    }
}
