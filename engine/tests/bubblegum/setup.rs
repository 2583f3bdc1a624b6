//! The deal, and the Draw and Equip Phases.

use facedown_engine::Chance;

use crate::scenario::*;

const SABERS: [&str; 4] = ["Linna", "Nene", "Priss", "Sylia"];

fn fresh(seed: u64) -> Scenario {
    let game = dealt(LIBRARY.default_deck(), ["Sylia", "Linna"], seed);
    Scenario { game }
}

#[test]
fn the_lab_tops_the_pyramid_and_the_party_starts_at_the_garage() {
    let game = fresh(1);
    let view = game.view();
    assert_eq!(view.location(at(1)).name, "Genom Military Lab");
    assert_eq!(view.location(at(7)).name, "Raven's Garage");
    assert_eq!((view.table.at, view.table.turn), (at(7), 1));
}

#[test]
fn the_middle_positions_get_an_item_two_disasters_and_a_character() {
    let game = fresh(1);
    let view = game.view();
    for number in 1..=7 {
        let (under, is_middle) = (&view.facedown[at(number)], (2..=6).contains(&number));
        assert_eq!((under.item, under.recruit), (is_middle, is_middle));
        assert_eq!(under.disasters.size, if is_middle { 2 } else { 0 });
    }
    // 22 Disasters, less Largo and the ten dealt.
    assert_eq!(view.reserve.size, 11);
    assert_eq!(view.combat_pile.size, 40);
}

#[test]
fn largo_is_never_dealt_and_the_other_locations_are_placed_at_random() {
    let mut at_four = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let game = fresh(seed);
        let hidden = save(&game.game)["hidden"].take();
        let dealt = format!("{}{}", hidden["under"], hidden["reserve"]);
        assert!(!dealt.contains(&serde_json::to_string(&card("Largo")).unwrap()));
        at_four.insert(game.table().sites[at(4)].location);
    }
    assert_eq!(at_four.len(), 5);
}

#[test]
fn any_two_sabers_start_in_their_hardsuits() {
    for first in SABERS {
        for second in SABERS.into_iter().filter(|&it| it != first) {
            let game = dealt(LIBRARY.default_deck(), [first, second], 3);
            let game = Scenario { game };
            assert_eq!(game.party(), cards(&[first, second]));
            assert_eq!(game.gear(second), [card(&format!("{second}'s Hardsuit"))]);
            // 45 cards, less the two suits and the first hand.
            assert_eq!(
                (game.view().draw_pile.size, game.table().hand.len()),
                (38, 5)
            );
        }
    }
}

#[test]
fn only_a_knight_saber_can_be_picked_and_only_once() {
    let mut game = Game::new(LIBRARY.default_deck().clone(), Chance::from_number(1));
    let mut pick = |name| game.answer(&LIBRARY, &Pick(card(name)));
    assert_eq!(pick("Leon"), Err(Refusal::NotOffered));
    assert_eq!(pick("Priss"), Ok(()));
    assert_eq!(pick("Priss"), Err(Refusal::NotOffered));
    assert!(!game.is_dealt());
}

#[test]
fn a_daily_deal_follows_from_its_seed_sabers_and_all() {
    let daily = |seed| Game::daily(&LIBRARY, Chance::from_seed([seed; 32])).unwrap();
    assert!(daily(1) == daily(1) && daily(1) != daily(2));
    assert_eq!(daily(1).view(&LIBRARY).table.party.len(), 2);
    assert_eq!(
        daily(1).answer(&LIBRARY, &Undo),
        Err(Refusal::NothingToUndo)
    );
}

#[test]
fn spare_items_and_locations_are_left_out_at_random() {
    let deck = read(&default_list_with(&[(
        "1 Lingerie",
        "1 Lingerie\n1 Cynthia\n1 Tokyo Mega Dome",
    )]));
    let has_dome = |seed| {
        let game = dealt(&deck, ["Priss", "Sylia"], seed);
        assert_eq!(game.check(&LIBRARY), Ok(()));
        let mut sites = game.view(&LIBRARY).table.sites.iter();
        sites.any(|site| site.location == card("Tokyo Mega Dome"))
    };
    assert!((0..40).any(has_dome) && !(0..40).all(has_dome));
}

#[test]
fn a_deal_with_a_location_out_of_reach_is_dealt_again() {
    // Only Priss can open her Trailer, so with other Sabers she has to be among the recruits.
    let deck = read(&default_list_with(&[
        ("1 Hot Legs", "1 Priss' Trailer"),
        ("1 Leon McNichol\n", ""),
    ]));
    for seed in 0..40 {
        let under = save(&dealt(&deck, ["Nene", "Linna"], seed))["hidden"]["under"].take();
        let mut recruits = under
            .as_array()
            .unwrap()
            .iter()
            .map(|stack| &stack["recruit"]);
        assert!(recruits.any(|it| *it == serde_json::json!(card("Priss"))));
    }
}

#[test]
fn the_draw_phase_fills_the_hand_to_five_and_there_is_no_maximum() {
    for (held, after) in [(0, 5), (3, 5), (5, 5), (8, 8)] {
        let mut game = Scenario::new(&["Priss"]).hand(&vec!["Taunt"; held]);
        game.end_turn();
        assert_eq!(game.table().hand.len(), after);
    }
}

#[test]
fn an_empty_draw_pile_is_made_anew_from_the_discards() {
    let mut game = Scenario::new(&["Priss"])
        .pile("draw", &["Taunt"])
        .edit(|table| table.discard = cards(&["Reload", "Reload"]));
    game.end_turn();
    assert_eq!(game.table().hand, cards(&["Taunt", "Reload", "Reload"]));
    assert_eq!(game.table().discard, []);
}

#[test]
fn any_number_of_cards_are_equipped_at_the_haven_and_none_elsewhere() {
    let mut game = Scenario::new(&["Priss"]).hand(&["Hand Computer", "Wedding Jewels"]);
    let away = game.clone().standing_at(4);
    assert!(!away.offers_card("Hand Computer") && !away.offers_card("Wedding Jewels"));
    game.play("Hand Computer", on("Priss"));
    game.play("Wedding Jewels", on("Priss"));
    assert_eq!(game.table().hand, []);
}

#[test]
fn a_party_that_arrives_at_the_haven_equips_next_turn() {
    let mut game = Scenario::new(&["Priss"])
        .hand(&["Hand Computer", "Ambulance"])
        .standing_at(4);
    game.act(Move(at(7)));
    assert!(game.table().turn == 1 && !game.offers_card("Hand Computer"));
    game.end_turn();
    assert!(game.offers_card("Hand Computer"));
}

#[test]
fn characters_at_the_haven_can_be_equipped_while_the_party_is_away() {
    let game = Scenario::new(&["Priss"])
        .waiting(&["Leon"])
        .hand(&["K-12"])
        .standing_at(2);
    assert!(game.offers(Play(card("K-12"), on("Leon"))));
    assert!(!game.offers(Play(card("K-12"), on("Priss"))));
}

#[test]
fn one_global_a_turn_is_played_anywhere() {
    let mut game = Scenario::new(&["Priss"])
        .hand(&["Combat Training", "Tender Moment"])
        .standing_at(2);
    game.play("Combat Training", Aim::Nothing);
    assert!(!game.offers_card("Tender Moment"));
    game.end_turn();
    assert!(game.offers_card("Tender Moment"));
}

#[test]
fn equipment_and_items_change_hands_outside_combat_but_enhancements_do_not() {
    let gear = ["K-12", "Lingerie", "Wedding Jewels"];
    let mut game = Scenario::new(&["Priss", "Leon"])
        .carrying("Priss", &gear)
        .standing_at(5);
    let hand = |name| Hand(card(name), card("Priss"), card("Leon"));
    assert!(!game.offers(hand("Wedding Jewels")));
    assert!(!game.clone().meeting("Dobermans").offers(hand("K-12")));
    game.act(hand("K-12"));
    game.act(hand("Lingerie"));
    assert_eq!(game.gear("Leon"), cards(&["K-12", "Lingerie"]));
}

#[test]
fn things_can_be_left_at_the_haven_and_nowhere_else() {
    let mut game = Scenario::new(&["Priss"]).carrying("Priss", &["Lingerie"]);
    let leave = Hand(card("Lingerie"), card("Priss"), card("Raven's Garage"));
    assert!(!game.clone().standing_at(4).offers(leave.clone()));
    game.act(leave);
    assert_eq!(
        (game.skill(Skill::Seduction), game.loose_at(7)),
        (0, cards(&["Lingerie"]))
    );
    game.act(Hand(
        card("Lingerie"),
        card("Raven's Garage"),
        card("Priss"),
    ));
    assert_eq!(game.skill(Skill::Seduction), 1);
}

#[test]
fn a_save_with_a_card_missing_or_from_a_newer_release_is_refused() {
    let game = fresh(1);
    assert_eq!(game.game.check(&LIBRARY), Ok(()));
    assert_eq!(
        game.clone().hand(&[]).game.check(&LIBRARY),
        Err(Damaged::Cards)
    );
    let mut newer = save(&game.game);
    newer["version"] = 2.into();
    let newer: Game = serde_json::from_value(newer).unwrap();
    assert_eq!(newer.check(&LIBRARY), Err(Damaged::Newer(2)));
}
