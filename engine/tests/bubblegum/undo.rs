//! Undo goes back as far as the last card that was shown, and no further.

use crate::scenario::*;

#[test]
fn answers_that_show_nothing_are_undone_one_by_one_under_ever_new_keys() {
    let mut game = Scenario::new(&["Priss", "Nene"])
        .hand(&["K-12", "Combat Training"])
        .under(4, &["Lingerie"]);
    let steps = [
        Play(card("K-12"), on("Nene")),
        Play(card("Combat Training"), Aim::Nothing),
        Move(at(4)),
    ];
    let (mut earlier, mut keys) = (Vec::new(), vec![game.game.key()]);
    for step in steps {
        earlier.push((game.table().clone(), game.view().log.to_vec()));
        game.act(step);
        keys.push(game.game.key());
    }
    while let Some(before) = earlier.pop() {
        game.act(Undo);
        assert_eq!((game.table().clone(), game.view().log.to_vec()), before);
        assert!(!keys.contains(&game.game.key()));
        keys.push(game.game.key());
    }
    assert_eq!(
        game.game.answer(&LIBRARY, &Undo),
        Err(Refusal::NothingToUndo)
    );
}

#[test]
fn whatever_shows_a_card_cannot_be_undone() {
    let start = Scenario::new(&["Priss", "Sylia"])
        .hand(&["Go Fish", "Taunt", "Taunt", "Taunt", "Taunt"])
        .globals(&["Surveillance", "Briefing", "Security Camera"])
        .under(3, &["Towed Vehicle", "Towed Vehicle"])
        .under(4, &["Leon"])
        .under(5, &["Lingerie"])
        .under(6, &["Dobermans"])
        .location(6, "Cest Lavie");
    let reserve_is_due = start
        .clone()
        .pile("reserve", &["Dobermans"])
        .edit(|it| it.moves = 1);
    let cases = [
        (start.clone(), vec![Play(card("Go Fish"), Aim::Nothing)]),
        (start.clone().hand(&[]), vec![Proceed]),
        (
            start.clone(),
            vec![Use(card("Surveillance"), Aim::At(at(5)))],
        ),
        (start.clone(), vec![Use(card("Briefing"), Aim::Nothing)]),
        (
            start.clone(),
            vec![Use(card("Security Camera"), Aim::Pile(PileName::Combat))],
        ),
        (start.clone(), vec![Move(at(3)), Scavenge]),
        (start.clone(), vec![Move(at(4))]),
        (start.clone(), vec![Move(at(4)), Recruit(card("Priss"))]),
        (start.clone(), vec![Move(at(5)), Scavenge]),
        (start.clone(), vec![Move(at(6))]),
        (reserve_is_due, vec![Move(at(2))]),
        (start.clone().meeting("Dobermans"), vec![Fight]),
        (start.meeting("Dobermans"), vec![Retreat(at(7))]),
    ];
    for (mut game, steps) in cases {
        steps.iter().for_each(|step| game.act(step.clone()));
        assert!(!game.offers(Undo), "{steps:?}");
    }
}

#[test]
fn a_flash_effect_is_undone_with_the_same_cards_still_in_view() {
    let mut game = Scenario::new(&["Priss"])
        .hand(&["Taunt"])
        .meeting("Dobermans");
    game.drawing(&["Punch", "Kick"], Fight);
    let before = game.table().clone();
    game.play("Taunt", Aim::Nothing);
    game.act(Undo);
    assert!(*game.table() == before && !game.offers(Undo));
}

#[test]
fn endless_fiddling_keeps_the_save_small() {
    let mut game = Scenario::new(&["Priss", "Leon"]);
    let (suit, priss, leon) = (card("Priss' Hardsuit"), card("Priss"), card("Leon"));
    for _ in 0..5000 {
        game.act(Hand(suit, priss, leon));
        game.act(Hand(suit, leon, priss));
    }
    assert!(save(&game.game).to_string().len() < 150_000);
}
