//! Equipment, Enhancements and Items.

use Skill::*;

use crate::scenario::*;

#[test]
fn each_card_gives_its_figures_and_skills() {
    // Leon has 2, 2, 2 and Charm 4.
    let cases: [(&str, [i32; 4], &[Skill]); 23] = [
        ("Linna's Hardsuit", [3, 3, 3, 4], &[Flying]),
        ("Nene's Hardsuit", [3, 3, 3, 4], &[Computer]),
        ("Priss' Hardsuit", [3, 3, 3, 4], &[Strength]),
        ("Sylia's Hardsuit", [3, 3, 3, 4], &[Flying]),
        ("K-12", [5, 5, 3, 4], &[Flying, Strength]),
        (
            "Mackie's Battlesuit",
            [5, 5, 3, 4],
            &[Computer, Flying, Strength],
        ),
        ("Hand Computer", [2, 2, 2, 4], &[Computer]),
        ("Comm Goggles", [2, 2, 2, 4], &[Communications]),
        ("Jet Pack", [2, 2, 3, 4], &[Flying]),
        ("Boomer Rifle", [2, 2, 2, 4], &[]),
        ("Maid Disguise", [2, 2, 2, 4], &[Investigation]),
        ("Military Disguise", [2, 2, 2, 4], &[Military]),
        ("Police Disguise", [2, 2, 2, 4], &[Police]),
        ("Personal Training", [3, 3, 2, 4], &[]),
        ("Clean Livin'", [3, 3, 2, 2], &[]),
        ("Wedding Jewels", [2, 2, 2, 6], &[]),
        ("This Device", [2, 2, 2, 4], &[Genius]),
        ("Yukinojo", [2, 2, 2, 4], &[Pilot]),
        ("Inhuman Strength", [2, 2, 2, 4], &[Strength]),
        ("Callahan", [2, 2, 2, 4], &[Military]),
        ("Lingerie", [2, 2, 2, 4], &[Seduction]),
        ("Lisa Vanett's Camera", [2, 2, 2, 4], &[]),
        ("Piece of Cake", [2, 2, 2, 4], &[]),
    ];
    for (name, figures, gained) in cases {
        let game = Scenario::new(&["Leon"]).carrying("Leon", &[name]);
        let mut skills = [&[Driving, Police, Streetwise, Marksman, Survival], gained].concat();
        skills.sort();
        assert_eq!(
            (game.figures("Leon"), game.view().skills()),
            (figures, skills),
            "{name}"
        );
    }
}

#[test]
fn a_saber_gets_2_from_her_own_suit() {
    let game = Scenario::new(&["Linna", "Nene", "Priss", "Sylia"]);
    assert_eq!(game.figures("Linna"), [4, 4, 5, 4]);
    assert_eq!(game.figures("Nene"), [3, 4, 4, 3]);
    assert_eq!(game.figures("Priss"), [5, 4, 4, 4]);
    assert_eq!(game.figures("Sylia"), [4, 4, 4, 3]);
}

#[test]
fn linnas_suit_doubles_flat_bonuses_and_her_own_share_of_stomp() {
    let game = Scenario::new(&["Linna", "Nene"]).meeting("Dobermans");
    for (name, attack) in [
        ("Charge", 13),
        ("Stomp", 16),
        ("Smash", 14),
        ("Face Slam", 5),
    ] {
        assert_eq!(
            dealt_by_party(&game.clone().round(&[BLANK, name]))[0],
            attack,
            "{name}"
        );
    }
    let mut stands_back = game;
    stands_back.act(Attackers(cards(&["Nene"])));
    assert_eq!(dealt_by_party(&stands_back.round(&[BLANK, "Charge"]))[0], 6);
}

#[test]
fn sylias_suit_surges_every_third_round() {
    let mut game = Scenario::new(&["Sylia"]).meeting("Dobermans");
    for attack in [4, 4, 6, 4, 4, 6] {
        assert_eq!(dealt_by_party(&game.round(&["Face Slam"]))[0], attack);
    }
}

#[test]
fn a_hardsuits_trick_works_only_for_its_owner() {
    for suit in ["Priss' Hardsuit", "Linna's Hardsuit", "Sylia's Hardsuit"] {
        let mut game = Scenario::new(&["Leon"])
            .carrying("Leon", &[suit])
            .meeting("Dobermans");
        for _ in 0..3 {
            assert_eq!(
                dealt_by_party(&game.round(&["Face Slam", "Kick"])),
                [4, 8, 0]
            );
        }
    }
}

#[test]
fn a_battlesuit_takes_five_damage_that_never_heals_and_returns_to_the_draw_pile() {
    let mut game = Scenario::new(&["Leon"])
        .carrying("Leon", &["K-12"])
        .meeting("Dobermans");
    game.round(&["Charge"]);
    assert_eq!(game.member("Leon").damage, 0);
    game.retreat(7);
    let mut game = game.meeting("Dobermans");
    game.round(&["Charge"]);
    assert_eq!((game.member("Leon").damage, game.gear("Leon")), (1, vec![]));
    assert!(game.can_draw("K-12"));
}

#[test]
fn bonuses_add_on_top_of_a_battlesuit_and_copies_add_up() {
    let gear = [
        "K-12",
        "Personal Training",
        "Wedding Jewels",
        "Wedding Jewels",
    ];
    assert_eq!(
        Scenario::new(&["Leon"])
            .carrying("Leon", &gear)
            .figures("Leon"),
        [6, 6, 3, 8]
    );
}

#[test]
fn training_and_clean_living_are_one_to_a_character() {
    for (name, may_repeat) in [
        ("Personal Training", false),
        ("Clean Livin'", false),
        ("Wedding Jewels", true),
    ] {
        let game = Scenario::new(&["Leon"])
            .carrying("Leon", &[name])
            .hand(&[name]);
        assert_eq!(game.offers_card(name), may_repeat);
    }
}

#[test]
fn a_gun_adds_attack_once_a_round_until_it_is_empty() {
    for (gun, attack, uses) in [("Boomer Rifle", 4, 3), ("Missle Gun", 5, 1)] {
        let mut game = Scenario::new(&["Leon"])
            .carrying("Leon", &[gun])
            .meeting("Dobermans");
        for _ in 0..uses {
            game.use_card(gun, on("Leon"));
            assert!(!game.offers_card(gun));
            assert_eq!(
                dealt_by_party(&game.round(&[BLANK, "Gas Attack"]))[0],
                attack
            );
        }
        assert_eq!(
            (game.gear("Leon"), &game.table().discard),
            (vec![], &cards(&[gun]))
        );
    }
}

#[test]
fn only_an_attacker_fires_and_then_cannot_stand_back() {
    let game = Scenario::new(&["Priss", "Leon", "Lisa"]).carrying("Leon", &["Missle Gun"]);
    let mut game = game.meeting("Class C Boomer");
    assert!(!game.offers_card("Missle Gun"));
    game.act(Attackers(cards(&["Leon", "Lisa"])));
    game.use_card("Missle Gun", on("Leon"));
    assert!(!game.offers(Attackers(cards(&["Priss", "Lisa"]))));
}

#[test]
fn a_jet_pack_does_nothing_under_a_suit() {
    let game = Scenario::new(&["Nene"]).carrying("Nene", &["Jet Pack", "Nene's Hardsuit"]);
    assert_eq!((game.view().movement(), game.skill(Flying)), (4, 0));
}

#[test]
fn the_transmitter_bra_summons_one_character_a_turn_twice() {
    let game = Scenario::new(&["Priss"]).carrying("Priss", &["Transmitter Bra"]);
    let mut game = game.waiting(&["Leon", "Lisa", "Dailey"]).standing_at(4);
    assert!(
        !game
            .clone()
            .meeting("Dobermans")
            .offers_card("Transmitter Bra")
    );
    for who in ["Lisa", "Leon"] {
        game.use_card("Transmitter Bra", on(who));
        assert!(!game.offers_card("Transmitter Bra"));
        game.end_turn();
    }
    assert_eq!(
        (game.party(), game.gear("Priss")),
        (cards(&["Priss", "Lisa", "Leon"]), vec![])
    );
}

#[test]
fn the_jet_carries_up_to_four_with_a_pilot() {
    let movement = |party: &[&str]| {
        let game = Scenario::new(party).carrying("Leon", &["Private Jet"]);
        game.view().movement()
    };
    assert_eq!(movement(&["Leon", "Mackie", "Lisa", "Dailey"]), 4);
    assert_eq!(movement(&["Leon", "Mackie", "Lisa", "Dailey", "Priss"]), 2);
    assert_eq!(movement(&["Leon", "Lisa"]), 2);
}

#[test]
fn the_day_planner_excuses_one_skill_of_two_for_a_turn() {
    let game = Scenario::new(&["Lisa"]).carrying("Lisa", &["Day Planner"]);
    let mut game = game.location(4, "Hot Legs").under(4, &["Lingerie"]);
    game.act(Move(at(4)));
    assert!(!game.offers(Scavenge));
    game.use_card("Day Planner", Aim::Nothing);
    assert!(game.offers(Scavenge), "one Police does for Police x2");
    assert!(
        !game.view().meets_needs(at(5)),
        "a lone skill is not excused"
    );
    game.end_turn();
    assert!(!game.view().meets_needs(at(4)));
}

#[test]
fn the_robot_slave_is_discarded_in_place_of_a_kill() {
    let game = Scenario::new(&["Leon"]).carrying("Leon", &["Robot Slave", "Lingerie"]);
    let mut fight = game.clone().meeting("Dobermans");
    fight.round(&[]);
    assert_eq!(fight.gear("Leon").len(), 2, "3 damage does not Kill");
    fight.round(&[]);
    assert_eq!(fight.member("Leon").damage, 3);
    assert_eq!(fight.table().discard, cards(&["Robot Slave"]));
    assert_eq!(
        game.meeting("Satellite Strike").gear("Leon"),
        cards(&["Lingerie"])
    );
}
