//! What the screens say of suits, odds and consequences, on tables set up for it.

use facedown_engine::bubblegum::{Aim, Event, IdleQuestions, Member, Piece, Position};
use serde_json::Value;

use super::*;
use crate::message::Row;

fn named(name: &str) -> Card {
    library().find(name).unwrap()
}

/// Priss and Nene in their Hardsuits, on turn 1 with `hand`, after a `change` to the saved table.
fn table(hand: &[&str], change: impl FnOnce(&mut Value)) -> Game {
    let mut game = new_game(1);
    for saber in ["Priss", "Nene"] {
        game.answer(library(), &Answer::Pick(named(saber))).unwrap();
    }
    let mut save = json!(game);
    save["table"]["hand"] = json!(Vec::from_iter(hand.iter().map(|it| named(it))));
    change(&mut save["table"]);
    serde_json::from_value(save).unwrap()
}

fn add(list: &mut Value, item: impl serde::Serialize) {
    list.as_array_mut().unwrap().push(json!(item));
}

fn piece(name: &str) -> Piece {
    Piece::new(library(), named(name))
}

/// A Class C Boomer attacks at the Haven.
fn fight(hand: &[&str], change: impl FnOnce(&mut Value)) -> Game {
    let mut game = table(hand, |table| {
        let mut foe = json!(facedown_engine::bubblegum::Foe::default());
        foe["card"] = json!(named("Class C Boomer"));
        add(&mut table["sites"][6]["foes"], foe);
        change(table);
    });
    game.answer_all(library(), &[Answer::Proceed], IdleQuestions::Skipped)
        .unwrap();
    game
}

/// The board's text, and then a line for each control.
fn screen(game: &Game) -> String {
    let message = board(&scene(), &game.view(library())).0;
    let controls = message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => {
            Vec::from_iter(buttons.iter().map(|it| format!("\n[{}]", it.label)))
        }
        Row::Select(list) => Vec::from_iter(
            list.entries
                .iter()
                .map(|it| format!("\n{}: {}", it.label, it.description)),
        ),
    });
    plain::text(&message) + &String::from_iter(controls)
}

#[track_caller]
fn assert_says(game: &Game, phrases: &[&str]) {
    let screen = screen(game);
    for phrase in phrases {
        assert!(screen.contains(phrase), "{phrase:?} is not in:\n{screen}");
    }
}

#[test]
fn the_first_screens_offer_how_to_play_and_a_score_runs() {
    assert_says(&new_game(1), &["[How to play]"]);
    // Two survivors, and three cards in hand.
    assert_says(&table(&["Taunt"; 3], |_| {}), &["[How to play]", "score 5"]);
}

#[test]
fn a_battlesuit_says_what_it_replaces_before_and_after() {
    let mut game = table(&["K-12"], |_| {});
    assert_says(
        &game,
        &["K-12 on Nene: Nene +2 Attack, +1 Defense, out of Nene's Hardsuit"],
    );
    game.answer(
        library(),
        &Answer::Play(named("K-12"), Aim::On(named("Nene"))),
    )
    .unwrap();
    assert_says(
        &game,
        &[
            "Nene now wears K-12 in place of Nene's Hardsuit.",
            "Nene 5/5 in K-12 (Health 5) · spare Nene's Hardsuit",
        ],
    );
}

#[test]
fn a_saber_whose_battlesuit_broke_is_told_why_she_has_no_suit() {
    let game = table(&[], |table| {
        table["party"][1]["committed"] = json!(named("K-12"))
    });
    assert_says(
        &game,
        &["Nene 1/2, no suit till next turn (one suit or gun a turn)"],
    );
}

#[test]
fn a_spare_suit_reaches_a_recruit_in_one_tap() {
    let game = table(&[], |table| {
        add(&mut table["party"][0]["gear"], piece("Linna's Hardsuit"));
        add(&mut table["party"], Member::new(named("Leon")));
    });
    assert_says(
        &game,
        &["Leon 2/2, no suit", "[Linna's Hardsuit from Priss to Leon]"],
    );
}

#[test]
fn a_fight_names_its_foes_kind_and_what_each_use_would_do() {
    let game = fight(&[], |table| {
        add(&mut table["globals"], piece("Mega Motoslave"));
        add(&mut table["party"][1]["gear"], piece("Boomer Rifle"));
    });
    // The rifle's +2 only makes up for the Hardsuit's, and Nene's Defense falls from 4 to 2.
    assert_says(
        &game,
        &[
            "Minor Disaster, Boomer",
            "Mega Motoslave on Priss: Priss +5 Defense",
            "Nene fires Boomer Rifle: adds no damage · Nene takes 2",
        ],
    );
}

#[test]
fn only_a_location_that_can_hurt_is_marked() {
    let police = |table: &mut Value| table["sites"][3]["location"] = json!(named("Police HQ"));
    // Its Attack of 3 is under both Sabers' Defense of 4, and over a recruit's 2.
    assert_says(&table(&[], police), &["[4 Police HQ]"]);
    let with_lisa = table(&[], |table| {
        police(table);
        add(&mut table["party"], Member::new(named("Lisa")));
    });
    assert_says(&with_lisa, &["[4 Police HQ ⚠]"]);
}

#[test]
fn the_log_says_who_fired_and_where_a_bomb_went_off() {
    let events = [
        Event::Used(named("Missle Gun"), Aim::On(named("Priss"))),
        Event::Exploded(named("BU-12B")),
    ];
    assert_eq!(
        story::lines(library(), &events),
        [
            "Priss fires Missile Gun.",
            "**BU-12B explodes at Position 1.**"
        ]
    );
}

#[test]
fn an_ambulance_holds_up_the_end_of_a_turn_only_if_it_could_take_gear_home() {
    let to = Position::try_from(5).unwrap();
    let turn_after_staying = |hand: &[&str], idle| {
        let mut save = json!(table(hand, |table| table["at"] = json!(to)));
        save["hidden"]["under"][4] = save["hidden"]["under"][6].clone();
        let mut game: Game = serde_json::from_value(save).unwrap();
        game.answer_all(library(), &[Answer::Proceed], idle)
            .unwrap();
        game.turn()
    };
    assert_eq!(
        turn_after_staying(&["Ambulance"], IdleQuestions::Skipped),
        2
    );
    assert_eq!(turn_after_staying(&["Ambulance"], IdleQuestions::Asked), 1);
    assert_eq!(
        turn_after_staying(&["Ambulance", "K-12"], IdleQuestions::Skipped),
        1
    );
}

#[test]
fn no_flash_effect_is_asked_for_in_a_fight_that_is_won_unhurt() {
    let mut won_unhurt = 0;
    for seed in 0..20 {
        let mut save = json!(fight(&["Taunt"], |_| {}));
        Chance::from_number(seed)
            .shuffle(save["hidden"]["combat"]["cards"].as_array_mut().unwrap());
        let mut skipping: Game = serde_json::from_value(save).unwrap();
        let mut asking = skipping.clone();
        asking.answer(library(), &Answer::Fight).unwrap();
        skipping
            .answer_all(library(), &[Answer::Fight], IdleQuestions::Skipped)
            .unwrap();
        let view = asking.view(library());
        let round = view.exchange(view.table.combat.as_ref().unwrap());
        if round.health_left > 0 {
            assert!(skipping == asking);
        } else if round.damage_to_target() == 0 {
            won_unhurt += 1;
            assert_says(&skipping, &["You defeat Class C Boomer."]);
        }
    }
    assert!(won_unhurt > 0);
}

#[test]
fn charm_odds_are_the_share_of_all_draws_that_succeed() {
    let mut save = json!(table(&[], |table| {
        table["stage"] = json!("arrived");
        table["sites"][6]["recruit"] = json!({"card": named("Leon"), "refused_once": false});
    }));
    let mut pile = save["hidden"]["combat"]["cards"]
        .as_array()
        .unwrap()
        .clone();
    save["hidden"]["used_combat"] = json!(pile.split_off(12));
    let (mut successes, mut shown) = (0, Vec::new());
    for (ours, theirs) in (0..12).flat_map(|ours| (0..11).map(move |theirs| (ours, theirs))) {
        let mut rest = pile.clone();
        let top = vec![rest.remove(ours), rest.remove(theirs)];
        save["hidden"]["combat"]["cards"] = json!([top, rest].concat());
        let mut game: Game = serde_json::from_value(save.clone()).unwrap();
        shown.push(screen(&game));
        game.answer(library(), &Answer::Recruit(named("Priss")))
            .unwrap();
        successes += game.view(library()).table.party.len() - 2;
    }
    let label = format!(
        "[Recruit with Priss · {:.0}%]",
        100.0 * successes as f64 / 132.0
    );
    assert!(
        shown.iter().all(|it| it.contains(&label)),
        "{label}\n{}",
        shown[0]
    );
}
