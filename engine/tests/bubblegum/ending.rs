//! Largo, the clock and the score chart.

use crate::scenario::*;

/// Attack 13 among the three strongest, and the skills to quiet the Lab.
fn champions() -> Scenario {
    Scenario::new(&["Priss", "Linna", "Sylia", "Nene"])
        .carrying("Nene", &["K-12", "Military Disguise"])
        .standing_at(2)
}

fn before_largo(mut game: Scenario) -> Scenario {
    game.act(Move(at(1)));
    game.act(FaceLargo);
    game
}

fn points(game: &Scenario) -> [i32; 8] {
    game.game
        .outcome()
        .unwrap()
        .lines()
        .map(|(_, _, points)| points)
}

#[test]
fn destroying_largo_wins() {
    let mut game = before_largo(champions());
    assert_eq!(dealt_by_party(&game.round(&[])), [14, 7, 7]);
    assert!(game.game.outcome().unwrap().won() && game.view().offered.is_empty());
    assert_eq!(points(&game), [0, 4, 0, 0, 0, 3, 3, 0]);
    assert_eq!(game.game.answer(&LIBRARY, &Undo), Err(Refusal::Over));
}

#[test]
fn other_disasters_at_position_one_come_first_and_largo_may_wait_a_turn() {
    let mut game = champions().meeting_at(1, "Class C Boomer");
    assert!(!game.offers(FaceLargo));
    game.round(&[]);
    assert!(game.offers(FaceLargo));
    game.end_turn();
    game.act(Proceed);
    assert!(game.offers(FaceLargo) && !game.offers(Scavenge));
}

#[test]
fn largo_stays_and_heals_after_a_retreat() {
    let mut game = before_largo(champions());
    assert_eq!(game.round(&["Parry", "Dodge"]).health_left, 2);
    game.retreat(2);
    assert_eq!(before_largo(game).combat().health, 7);
}

#[test]
fn the_lab_strikes_a_party_without_its_skills_but_lets_it_in() {
    let game = before_largo(Scenario::new(&["Priss", "Linna", "Sylia", "Leon"]).standing_at(2));
    assert_eq!(
        (game.member("Priss").damage, game.member("Leon").damage),
        (1, 3)
    );
}

#[test]
fn the_game_is_won_even_if_the_last_character_falls_with_largo() {
    let game = Scenario::new(&["Priss"])
        .globals(&["Combat Training"; 2])
        .standing_at(2);
    let mut game = before_largo(game);
    game.round(&["Charge", "Smash"]);
    assert_eq!(
        (game.ending(), game.party()),
        (Some(Ending::LargoDestroyed), vec![])
    );
}

#[test]
fn the_game_is_lost_when_everyone_is_killed_and_is_still_scored() {
    let mut game = Scenario::new(&["Leon"]).meeting("GD-42");
    game.round(&[]);
    assert_eq!(game.ending(), Some(Ending::AllKilled));
    assert_eq!(points(&game), [0, 0, 0, 0, 0, 0, 3, -1]);
}

#[test]
fn the_twentieth_turn_is_played_in_full_and_is_the_last() {
    let mut game = champions();
    (1..20).for_each(|_| game.end_turn());
    assert_eq!((game.table().turn, game.ending()), (20, None));
    let mut winner = before_largo(game.clone());
    winner.round(&["Parry", "Dodge"]);
    winner.round(&[]);
    assert_eq!(winner.ending(), Some(Ending::LargoDestroyed));
    game.end_turn();
    assert_eq!(game.ending(), Some(Ending::OutOfTime));
}

#[test]
fn each_full_five_turns_to_spare_score_a_point_unless_the_game_is_given_up() {
    for (turn, spare) in [
        (1, 3),
        (5, 3),
        (6, 2),
        (10, 2),
        (11, 1),
        (15, 1),
        (16, 0),
        (20, 0),
    ] {
        let mut game = before_largo(champions().edit(|table| table.turn = turn));
        game.round(&[]);
        assert_eq!(points(&game)[6], spare, "turn {turn}");
    }
    let mut game = champions();
    game.game.give_up(&LIBRARY);
    assert_eq!(points(&game), [0, 4, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn only_items_and_characters_with_the_party_or_at_the_haven_score() {
    let piece = |name| Piece::new(&LIBRARY, card(name));
    let mut game = Scenario::new(&["Priss"])
        .waiting(&["Leon"])
        .carrying("Priss", &["Lingerie"])
        .carrying("Leon", &["Cynthia"])
        .under(4, &["Lisa", "Data Disk"])
        .edit(|table| {
            table.sites[at(7)].loose.push(piece("Callahan"));
            table.sites[at(5)].loose.push(piece("Clan Ring"));
        });
    game.game.give_up(&LIBRARY);
    assert_eq!(points(&game)[1..3], [2, 3]);
}

#[test]
fn disasters_without_a_fight_score_nothing() {
    let mut game = Scenario::new(&["Priss"])
        .meeting("Quincy")
        .meeting("Red Tape");
    game.game.give_up(&LIBRARY);
    assert_eq!(points(&game)[3..5], [0, 0]);
}
