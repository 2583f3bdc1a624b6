//! Choosing fighters and set-ups, and the two formats of a single duel.

use facedown_engine::battlecon::{
    Answer, Ask, Event, Format, Place, Refusal, Seat, SetupPart, Stage, Striker,
};

use super::{striker, strikers_offered};
use crate::library::{LIBRARY, load};
use crate::scenario::{Blue, Red, SPARRING, TestStriker, slugs};
use crate::table::{Table, fighters};

fn adjust(part: SetupPart, card: &str) -> Answer {
    Answer::Adjust {
        fighter: "cadenza".into(),
        part,
        card: card.into(),
    }
}

#[test]
fn a_classic_duel_takes_one_tap_each_and_gives_special_actions() {
    let mut table = Table::new(Format::Classic, 1);
    table.both(Answer::Suggested, Answer::Suggested);

    let board = table.public().duel.unwrap().board;
    assert_ne!(
        board.sides[Red].fighter.name,
        board.sides[Blue].fighter.name
    );
    for (side, space) in board.sides.0.iter().zip([2, 6]) {
        let fighter = &side.fighter;
        assert_eq!((side.space.number(), fighter.life), (space, 20));
        assert_eq!((fighter.styles.len(), fighter.bases.len()), (3, 5));
        assert_eq!(
            (&fighter.striker, fighter.special_action),
            (&None, Some(Place::Hand))
        );
    }
}

#[test]
fn a_duel_deals_five_strikers_each_and_uses_no_special_actions() {
    let mut table = Table::between(Format::Duel, &["cadenza"], &["cadenza"]);
    let [red, blue] = Seat::BOTH.map(|seat| strikers_offered(&table, seat));
    assert_eq!((red.len(), blue.len()), (5, 5));
    assert_eq!(
        table.try_answer(Red, &striker(&blue[0])),
        Err(Refusal::NotOffered)
    );

    table.both(striker(&red[4]), striker(&blue[2]));
    let board = table.public().duel.unwrap().board;
    for (side, kept) in board.sides.0.into_iter().zip([&red[4], &blue[2]]) {
        let (held, place) = side.fighter.striker.unwrap();
        assert_eq!(
            (&held.slug, place, side.fighter.special_action),
            (kept, Place::Hand, None)
        );
    }
    assert!(table.public().striker(&red[0]).is_none());

    table.fight(Some(Blue));
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.score.0), (Some(Blue), [0, 1]));
    assert_eq!(table.log.last(), Some(&Event::Finished(outcome)));
    assert_eq!(table.try_answer(Red, &Answer::Ready), Err(Refusal::Over));
}

#[test]
fn discards_and_the_finisher_can_be_changed_and_are_shown_together() {
    let mut table = Table::between(Format::Classic, &["cadenza"], &["luc"]);
    let told = table.log.len();
    table.answer(Red, &adjust(SetupPart::Finisher, "feedback-field"));
    table.answer(Red, &adjust(SetupPart::Base1, "press"));
    // Battery is the suggested discard 1, so it trades places with Clockwork.
    table.answer(Red, &adjust(SetupPart::Style2, "battery"));
    table.answer(Red, &Answer::Ready);
    assert_eq!(table.log.len(), told);
    table.answer(Blue, &Answer::Ready);

    let Some(Event::DuelBegan { entrants, .. }) = table.log.last() else {
        panic!("{:?}", table.log);
    };
    let cadenza = &entrants[Red][0];
    let shown = [&cadenza.finisher, &cadenza.discard1, &cadenza.discard2];
    assert_eq!(
        shown,
        ["Feedback Field", "Clockwork Press", "Battery Grasp"]
    );
    let board = table.public().duel.unwrap().board;
    assert_eq!(
        slugs(&board.sides[Red].fighter.discard1),
        ["clockwork", "press"]
    );
}

#[test]
fn an_opening_discard_must_be_ones_own_style_or_base() {
    let mut table = Table::between(Format::Duel, &["cadenza"], &["luc"]);
    for (part, card) in [
        (SetupPart::Style1, "striker"),
        (SetupPart::Style1, "chrono"),
        (SetupPart::Base2, "tag"),
        (SetupPart::Finisher, "strike"),
    ] {
        assert_eq!(
            table.try_answer(Red, &adjust(part, card)),
            Err(Refusal::NotOffered)
        );
    }
    let others = table.try_answer(Blue, &adjust(SetupPart::Base1, "shot"));
    assert_eq!(others, Err(Refusal::NotOffered));
}

#[test]
fn a_team_must_be_the_right_number_of_different_known_fighters() {
    let mut table = Table::new(Format::TagTeam, 1);
    for (team, refusal) in [
        (fighters(&["luc"]), Refusal::TeamSize(2)),
        (fighters(&["luc", "luc"]), Refusal::TeamSize(2)),
        (fighters(&["luc", "nobody"]), Refusal::NotOffered),
        (Answer::Ready, Refusal::NotAsked),
    ] {
        assert_eq!(table.try_answer(Red, &team), Err(refusal));
    }
    assert_eq!(table.public().awaited.0, [true, true]);
}

#[test]
fn a_secret_pick_can_change_until_both_are_made_and_keeps_the_questions_key() {
    let mut table = Table::new(Format::Duel, 1);
    let key = table.public().key;
    table.answer(Red, &Answer::Random);
    table.answer(Red, &fighters(&["luc"]));
    assert_eq!(
        (table.public().key, table.public().awaited.0),
        (key, [false, true])
    );

    table.answer(Blue, &Answer::Suggested);
    assert_eq!(slugs(&table.public().teams[Red].fighters), ["luc"]);
    assert_ne!(table.public().key, key);
}

#[test]
fn a_game_keeps_the_strikers_it_began_with() {
    let mut changed = load();
    changed.add_strikers(LIBRARY.strikers().iter().map(|card| {
        let name = card.name();
        Striker::from(TestStriker { name, ..SPARRING })
    }));
    for format in [Format::Duel, Format::Match, Format::VariableTeam] {
        let mut table = Table::new(format, 1);
        table.library = &changed;
        table.play(&mut facedown_engine::Chance::from_number(1), |table| {
            if let Some(Ask::Striker { offered, .. }) = table.ask(Red) {
                assert!(offered.iter().all(|face| face.attack.name != "Jab"));
            }
            true
        });

        assert_eq!(table.public().stage, Stage::Over);
        for card in table
            .game
            .played_duels()
            .iter()
            .flat_map(|duel| duel.strikers)
        {
            assert_eq!(card.face(), LIBRARY.striker(card.slug()).unwrap().face());
        }
    }
}
