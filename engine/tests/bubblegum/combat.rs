//! The Combat Phase.

use crate::scenario::*;

#[test]
fn the_weakest_is_the_lowest_in_attack_then_defense_movement_and_charm_then_the_newest() {
    let target = |game: Scenario| game.meeting("Dobermans").target();
    assert_eq!(target(Scenario::new(&["Lisa", "Leon"])), card("Lisa"));
    // Vision has 3/2 against Nene's 3/4.
    assert_eq!(target(Scenario::new(&["Vision", "Nene"])), card("Vision"));
    assert_eq!(target(Scenario::new(&["Leon", "Mackie"])), card("Leon"));
    assert_eq!(target(Scenario::new(&["Leon", "Sylvie"])), card("Leon"));
    assert_eq!(target(Scenario::new(&["Leon", "Dailey"])), card("Dailey"));
    assert_eq!(target(Scenario::new(&["Dailey", "Leon"])), card("Leon"));
}

#[test]
fn suits_and_enhancements_count_towards_the_weakest_and_guns_do_not() {
    let game = Scenario::new(&["Leon", "Dailey"]);
    let target = |gear| {
        game.clone()
            .carrying("Dailey", &[gear])
            .meeting("Dobermans")
            .target()
    };
    assert_eq!(target("Nene's Hardsuit"), card("Leon"));
    assert_eq!(target("Personal Training"), card("Leon"));
    assert_eq!(target("Missle Gun"), card("Dailey"));
}

#[test]
fn two_attack_a_minor_disaster_and_three_a_major_with_the_target_among_them() {
    let party = Scenario::new(&["Priss", "Linna", "Nene", "Leon"]);
    for (foe, most, line_ups) in [("Class C Boomer", 2, 4), ("Dobermans", 3, 7)] {
        let game = party.clone().meeting(foe);
        let mut groups = vec![game.combat().round.attackers.clone()];
        groups.extend(
            game.view()
                .offered
                .into_iter()
                .filter_map(|answer| match answer {
                    Attackers(group) => Some(group),
                    _ => None,
                }),
        );
        assert_eq!((groups[0].len(), groups.len()), (most, line_ups));
        assert!(
            groups
                .iter()
                .all(|it| it.len() <= most && it.contains(&card("Leon")))
        );
    }
}

#[test]
fn helpers_add_their_attack_take_no_damage_and_are_chosen_afresh() {
    let mut game = Scenario::new(&["Priss", "Linna", "Nene"]).meeting("Class C Female Boomer");
    game = game.carrying("Nene", &["Personal Training"]);
    game.act(Attackers(cards(&["Linna", "Nene"])));
    let round = game.round(&[]);
    assert_eq!(
        (dealt_by_party(&round), dealt_by_foe(&round)),
        ([6, 5, 1], [4, 3, 1])
    );
    assert_eq!(
        (game.member("Nene").damage, game.member("Linna").damage),
        (1, 0)
    );
    assert_eq!(game.combat().round.attackers, cards(&["Priss", "Nene"]));
}

#[test]
fn damage_builds_up_and_a_disaster_falls_at_its_health() {
    let mut game = Scenario::new(&["Priss"]).meeting("Class C Boomer");
    for left in [3, 2, 1, 0] {
        assert_eq!(game.round(&[]).health_left, left);
    }
    assert_eq!(game.table().defeated, cards(&["Class C Boomer"]));
}

#[test]
fn there_is_no_bonking_and_twice_health_kills() {
    let mut game = Scenario::new(&["Priss", "Leon"]).meeting("Dobermans");
    game.round(&[]);
    assert_eq!(game.member("Leon").damage, 3);
    assert!(game.combat().round.attackers.contains(&card("Leon")));
    game.round(&["Face Slam"]);
    assert_eq!(game.table().killed, cards(&["Leon"]));
}

#[test]
fn raising_defense_leaves_health_alone() {
    let mut game = Scenario::new(&["Priss", "Nene"]).meeting("Dobermans");
    assert_eq!(dealt_by_foe(&game.round(&["Charge"])), [8, 4, 4]);
    assert_eq!(game.table().killed, cards(&["Nene"]));
}

#[test]
fn the_killed_drop_items_and_equipment_and_lose_their_enhancements() {
    let mut game = Scenario::new(&["Priss", "Leon"])
        .carrying("Leon", &["Lingerie", "Hand Computer", "Wedding Jewels"])
        .meeting("GD-42");
    game.round(&[BLANK, "Charge"]);
    assert_eq!(game.loose_at(4), cards(&["Lingerie", "Hand Computer"]));
    assert_eq!(game.table().discard, cards(&["Wedding Jewels"]));
    assert_eq!(
        game.table().defeated,
        cards(&["GD-42"]),
        "rounds are simultaneous"
    );

    assert_eq!(game.table().turn, 2, "it takes a new Scavenge");
    game.act(Proceed);
    game.act(Scavenge);
    assert_eq!(game.loose_at(4), []);
}

#[test]
fn survivors_heal_between_two_disasters() {
    let mut game = Scenario::new(&["Priss", "Nene"]).under(4, &["Class C Boomer", "Dobermans"]);
    game.act(Move(at(4)));
    game.act(Scavenge);
    assert_eq!(game.round(&["Charge"]).damage_to_target(), 3);
    assert_eq!((game.table().turn, game.member("Nene").damage), (1, 0));
}

#[test]
fn a_retreat_takes_one_unanswered_attack_moves_one_position_and_ends_the_turn() {
    let mut game = Scenario::new(&["Priss", "Leon"])
        .under(5, &["Lisa"])
        .meeting("Dobermans");
    assert!(!game.offers(Retreat(at(3))));
    let round = game.retreat(5);
    assert_eq!(
        (round.on_foe.is_none(), dealt_by_foe(&round)),
        (true, [5, 2, 3])
    );
    let table = game.table();
    assert_eq!((table.at, table.turn, table.moves), (at(5), 2, 2));
    assert!(game.member("Leon").damage == 0 && game.view().facedown[at(5)].recruit);
}

#[test]
fn disasters_at_one_position_attack_in_order_of_arrival() {
    let mut game = Scenario::new(&["Priss", "Nene"]).under(4, &["33-S", "Lingerie"]);
    game.act(Move(at(4)));
    game.act(Scavenge);
    game.retreat(2);
    let mut game = game.meeting("Class C Boomer");
    game.round(&[]);
    game.round(&[]);
    assert_eq!(game.table().defeated, cards(&["33-S", "Class C Boomer"]));
}

#[test]
fn those_at_the_haven_carry_on_when_the_party_is_wiped_out() {
    let mut game = Scenario::new(&["Leon"])
        .waiting(&["Priss"])
        .meeting("GD-42");
    game.round(&[]);
    assert_eq!((game.party(), game.table().at), (cards(&["Priss"]), at(7)));
    assert_eq!((game.table().turn, game.foes_at(4)), (2, cards(&["GD-42"])));
}

#[test]
fn a_character_fights_with_one_suit_or_gun_a_turn() {
    let armed = ["Priss' Hardsuit", "Boomer Rifle", "Missle Gun"];
    let mut game = Scenario::new(&["Priss"])
        .carrying("Priss", &armed)
        .meeting("Class C Boomer");
    let mut in_suit = game.clone();
    in_suit.round(&[]);
    assert!(!in_suit.offers_card("Boomer Rifle"));

    game.use_card("Boomer Rifle", on("Priss"));
    assert!(!game.offers_card("Missle Gun") && game.skill(Skill::Strength) == 0);
    let round = game.round(&[]);
    assert_eq!(
        (dealt_by_party(&round), dealt_by_foe(&round)),
        ([5, 4, 1], [4, 2, 2])
    );
    game.drawing(&["Face Slam"], Retreat(at(7)));
    assert_eq!(
        game.figures("Priss"),
        [5, 4, 4, 4],
        "the suit is back next turn"
    );
}

#[test]
fn a_character_with_two_suits_wears_the_better_unless_told_otherwise() {
    let mut game = Scenario::new(&["Nene"]).carrying("Nene", &["Nene's Hardsuit", "K-12"]);
    assert_eq!(
        (game.figures("Nene"), game.skill(Skill::Computer)),
        ([5, 5, 3, 3], 2)
    );
    game.act(Wear(card("Nene's Hardsuit"), card("Nene")));
    assert_eq!(
        (game.figures("Nene"), game.skill(Skill::Computer)),
        ([3, 4, 4, 3], 3)
    );
}

#[test]
fn neither_attack_nor_defense_falls_below_zero() {
    let mut game = Scenario::new(&["Lisa"]).meeting("33-S");
    let round = game.round(&["Paralyse", "Panic"]);
    assert_eq!(
        (dealt_by_party(&round), dealt_by_foe(&round)),
        ([0, 3, 0], [3, 0, 3])
    );
}

#[test]
fn the_combat_pile_is_reshuffled_when_empty() {
    let mut game = Scenario::new(&["Priss"])
        .meeting("Dobermans")
        .pile("combat", &["Dodge"; 3]);
    for _ in 0..3 {
        game.act(Fight);
        let round = game.settle();
        assert_eq!(
            [round.their_cards, round.our_cards].concat(),
            cards(&["Dodge"; 2])
        );
    }
}
