//! The Globals.

use crate::scenario::*;

fn leon_with(globals: &[&str]) -> Scenario {
    Scenario::new(&["Leon"]).globals(globals)
}

#[test]
fn combat_training_adds_up_to_three_and_tender_moment_only_once() {
    assert_eq!(
        leon_with(&["Combat Training"]).figures("Leon"),
        [3, 3, 2, 4]
    );
    assert_eq!(
        leon_with(&["Combat Training"; 4]).figures("Leon"),
        [5, 5, 2, 4]
    );
    assert_eq!(
        leon_with(&["Tender Moment"; 2]).figures("Leon"),
        [2, 2, 2, 5]
    );
}

#[test]
fn dr_raven_and_interference_only_free_a_place_in_the_hand() {
    for name in ["Dr. Raven", "Interference"] {
        let mut game = Scenario::new(&["Leon"]).hand(&[name]);
        game.play(name, Aim::Nothing);
        assert!(game.table().hand.is_empty() && !game.offers_card(name));
    }
}

#[test]
fn dr_stingray_weakens_a_disaster_for_a_round_once_across_all_copies() {
    for (foe, attack, defense) in [("Dobermans", 3, 6), ("DD J1", 5, 5)] {
        let mut game = leon_with(&["Dr. Stingray"; 2]).meeting(foe);
        game.use_card("Dr. Stingray", Aim::Nothing);
        assert!(!game.offers_card("Dr. Stingray"));
        let round = game.round(&[]);
        assert_eq!(
            (dealt_by_foe(&round)[0], dealt_by_party(&round)[1]),
            (attack, defense)
        );
        assert!(dealt_by_foe(&game.round(&[]))[0] > attack);
    }
}

#[test]
fn a_global_leaves_the_game_with_its_last_use() {
    let mut game = leon_with(&["Dr. Stingray"]).meeting("Dobermans");
    for _ in 0..3 {
        game.use_card("Dr. Stingray", Aim::Nothing);
        game.round(&[]);
    }
    assert!(game.table().globals.is_empty() && game.table().discard.is_empty());
}

#[test]
fn the_motoslave_delivers_a_hardsuit_away_from_the_haven() {
    let mut game = leon_with(&["Mega Motoslave"])
        .hand(&["Nene's Hardsuit", "K-12"])
        .standing_at(4);
    let give = |name| Aim::Give(card(name), card("Leon"));
    assert!(!game.offers(Use(card("Mega Motoslave"), give("K-12"))));
    game.use_card("Mega Motoslave", give("Nene's Hardsuit"));
    assert_eq!(
        (game.figures("Leon"), game.table().hand.len()),
        ([3, 3, 3, 4], 1)
    );
}

#[test]
fn the_motoslave_shields_a_character_once_for_the_rest_of_a_combat() {
    let game = Scenario::new(&["Priss", "Leon"]).globals(&["Mega Motoslave"]);
    let mut game = game.meeting("Dobermans");
    game.use_card("Mega Motoslave", on("Leon"));
    game.round(&[]);
    assert!(!game.offers(Use(card("Mega Motoslave"), on("Leon"))));
    assert_eq!(dealt_by_foe(&game.retreat(7)), [5, 7, 0]);
    assert_eq!(
        dealt_by_foe(&game.meeting("Dobermans").round(&[])),
        [5, 2, 3]
    );
}

#[test]
fn surveillance_shows_disasters_and_item_once_a_turn_and_is_then_discarded() {
    let mut game = leon_with(&["Surveillance"]).under(2, &["Lisa", "33-S", "Quincy", "Lingerie"]);
    game.use_card("Surveillance", Aim::At(at(2)));
    let under = &game.view().facedown[at(2)];
    assert_eq!(under.disasters.known, cards(&["33-S", "Quincy"]));
    assert!(under.known_item == Some(card("Lingerie")) && under.recruit);
    assert!(!game.offers_card("Surveillance"));
    game.end_turn();
    game.use_card("Surveillance", Aim::At(at(2)));
    assert_eq!(game.table().discard, cards(&["Surveillance"]));
}

#[test]
fn briefing_reorders_the_top_four_cards() {
    let mut game =
        leon_with(&["Briefing"]).pile("draw", &["Taunt", "Reload", "K-12", "Go Fish", "Yukinojo"]);
    game.use_card("Briefing", Aim::Nothing);
    assert!(!game.offers(Pick(card("Yukinojo"))));
    game.act(Pick(card("Go Fish")));
    game.act(Pick(card("K-12")));
    game.act(Proceed);
    assert_eq!(game.table().stage, Stage::Equipping);
    game.end_turn();
    assert_eq!(
        game.table().hand,
        cards(&["Go Fish", "K-12", "Taunt", "Reload", "Yukinojo"])
    );
}

#[test]
fn police_reinforcements_help_one_chosen_character_while_the_party_has_police() {
    let mut game = Scenario::new(&["Mackie", "Lisa"]).hand(&["Police Reinforcements"]);
    game.play("Police Reinforcements", Aim::Nothing);
    assert_eq!(
        (game.figures("Lisa"), game.figures("Mackie")),
        ([2, 3, 3, 3], [2, 2, 3, 2])
    );
    game.use_card("Police Reinforcements", on("Mackie"));
    assert_eq!(
        (game.figures("Lisa"), game.figures("Mackie")),
        ([1, 2, 3, 3], [3, 3, 3, 2])
    );
    game.act(DropOff(card("Lisa")));
    assert_eq!(game.figures("Mackie"), [2, 2, 3, 2]);
}

#[test]
fn the_security_camera_shows_the_top_card_of_any_pile() {
    let mut game = leon_with(&["Security Camera"])
        .hand(&["Taunt"; 5])
        .pile("reserve", &["Quincy", "33-S"])
        .pile("combat", &["Smash", "Kick"]);
    for pile in [PileName::Draw, PileName::Combat, PileName::Reserve] {
        game.use_card("Security Camera", Aim::Pile(pile));
        game.end_turn();
    }
    let view = game.view();
    let known = [
        view.draw_pile.known,
        view.combat_pile.known,
        view.reserve.known,
    ];
    assert_eq!(known.concat(), cards(&["Comm Goggles", "Smash", "Quincy"]));
    assert!(view.table.globals.is_empty());
}
