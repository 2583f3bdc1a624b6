//! The Disasters, with the Characters and Items that answer them.

use crate::scenario::*;

fn duo() -> Scenario {
    Scenario::new(&["Priss", "Nene"])
}

#[test]
fn a_man_needs_charm_7_to_attack_the_33_s_and_frees_his_place() {
    let game = Scenario::new(&["Priss", "Nene", "Leon"]);
    let beguiled = game.clone().meeting("33-S");
    assert_eq!(beguiled.target(), card("Leon"));
    assert_eq!(beguiled.combat().round.attackers, cards(&["Priss", "Nene"]));
    let charming = game
        .carrying("Leon", &["Wedding Jewels"])
        .globals(&["Tender Moment"]);
    assert_eq!(
        charming.meeting("33-S").combat().round.attackers,
        cards(&["Priss", "Leon"])
    );
    assert!(
        Scenario::new(&["Leon"])
            .meeting("33-S")
            .round(&[])
            .on_foe
            .is_none()
    );
}

#[test]
fn the_33_s_never_targets_sylvie() {
    assert_eq!(
        Scenario::new(&["Priss", "Sylvie"]).meeting("33-S").target(),
        card("Priss")
    );
    assert!(
        Scenario::new(&["Sylvie"])
            .meeting("33-S")
            .round(&[])
            .on_target
            .is_none()
    );
}

#[test]
fn the_data_disk_defeats_the_33_s_and_is_kept() {
    let game = duo().carrying("Nene", &["Data Disk"]).meeting("33-S");
    assert_eq!(
        (&game.table().defeated, game.gear("Nene")),
        (&cards(&["33-S"]), cards(&["Data Disk"]))
    );
}

#[test]
fn the_55_cs_defense_follows_the_party_but_its_health_does_not() {
    let mut game = Scenario::new(&["Priss", "Nene", "Lisa"]).meeting("55-C");
    assert_eq!(dealt_by_party(&game.round(&["Charge"])), [6, 7, 1]);
    let round = game.round(&[]);
    assert_eq!((dealt_by_party(&round), round.health_left), ([8, 6, 2], 4));
}

#[test]
fn the_bu_12b_flees_after_a_round_and_blows_up_three_turns_later_with_what_is_loose() {
    let loose = ["K-12", "Lingerie"].map(|name| Piece::new(&LIBRARY, card(name)));
    let mut game = duo()
        .edit(|table| table.sites[at(1)].loose = loose.into())
        .meeting("BU-12B");
    game.round(&[]);
    for turn in 2..=4 {
        assert_eq!(
            (game.table().turn, game.foes_at(1)),
            (turn, cards(&["BU-12B"]))
        );
        game.end_turn();
    }
    assert!(game.foes_at(1).is_empty() && game.loose_at(1).is_empty());
    assert!(
        game.can_draw("K-12") && !game.can_draw("Lingerie") && game.table().defeated.is_empty()
    );
}

#[test]
fn a_disaster_that_flees_no_longer_guards_its_item() {
    let mut game = duo().under(4, &["BU-12B", "Lingerie"]);
    game.act(Move(at(4)));
    game.act(Scavenge);
    game.round(&[]);
    assert_eq!(game.skill(Skill::Seduction), 1);
}

#[test]
fn at_position_one_nothing_flees() {
    for foe in ["BU-12B", "Class C Female Boomer"] {
        let mut game = duo().meeting_at(1, foe);
        game.round(&[]);
        assert_eq!(
            (game.combat().round.number, game.gear("Nene").len()),
            (2, 1)
        );
    }
}

#[test]
fn the_female_boomer_steals_the_worn_suit_and_gives_it_up_when_defeated() {
    let game = duo().carrying("Nene", &["Lingerie", "Hand Computer", "Nene's Hardsuit"]);
    let mut game = game.meeting("Class C Female Boomer");
    game.round(&[]);
    assert_eq!(game.gear("Nene"), cards(&["Lingerie", "Hand Computer"]));
    game.act(Move(at(1)));
    game.go_to_combat();
    game.round(&["Face Slam", "Smash"]);
    assert_eq!(game.table().defeated.len(), 1);
    assert!(game.gear("Nene").contains(&card("Nene's Hardsuit")));
}

#[test]
fn the_female_boomer_takes_the_oldest_equipment_but_no_item_and_else_fights_on() {
    let after = |gear: &[&str]| {
        let mut game = duo()
            .carrying("Nene", gear)
            .meeting("Class C Female Boomer");
        game.round(&[]);
        (game.gear("Nene"), game.table().combat.is_some())
    };
    let kept = cards(&["Lingerie", "Boomer Rifle"]);
    assert_eq!(
        after(&["Lingerie", "Hand Computer", "Boomer Rifle"]),
        (kept, false)
    );
    assert_eq!(after(&["Lingerie"]), (cards(&["Lingerie"]), true));
}

#[test]
fn the_replicants_stop_next_turns_move_unless_priss_or_the_poster_is_there() {
    let concert = |game: Scenario| game.meeting("Priss and the Replicants");
    let mut game = concert(Scenario::new(&["Nene"])).hand(&["Ambulance"]);
    assert!(game.destinations().is_empty() && !game.offers_card("Ambulance"));
    game.end_turn();
    assert!(!game.destinations().is_empty());
    let fan = Scenario::new(&["Nene"]).carrying("Nene", &["Concert Poster"]);
    assert!(!concert(fan).destinations().is_empty() && !concert(duo()).destinations().is_empty());
}

#[test]
fn red_tape_swaps_the_hand_unless_dailey_is_there() {
    let hand = ["Taunt"; 7];
    let game = duo().hand(&hand).meeting("Red Tape");
    assert!(game.table().hand.len() == 7 && game.table().hand != cards(&hand));
    assert_eq!(
        (game.view().draw_pile.size, game.table().discard.len()),
        (20, 0)
    );
    let game = Scenario::new(&["Dailey"]).hand(&hand).meeting("Red Tape");
    assert_eq!(game.table().hand, cards(&hand));
}

#[test]
fn shuttle_crash_destroys_the_partys_vehicle_else_the_havens() {
    let game = duo()
        .waiting(&["Leon"])
        .carrying("Leon", &["Shuttle Craft"]);
    let game = game
        .carrying("Nene", &["Private Jet"])
        .meeting("Shuttle Crash");
    assert!(game.can_draw("Private Jet") && game.gear("Leon").len() == 1);
    assert!(game.meeting("Shuttle Crash").can_draw("Shuttle Craft"));
}

#[test]
fn towed_vehicle_finds_nothing_to_tow() {
    let game = duo()
        .carrying("Nene", &["Private Jet"])
        .meeting("Towed Vehicle");
    assert_eq!(game.gear("Nene"), cards(&["Private Jet"]));
}

#[test]
fn a_traffic_ticket_holds_movement_at_1_for_two_more_turns_even_by_jet() {
    let game = Scenario::new(&["Sylia"]).carrying("Sylia", &["Private Jet"]);
    let mut game = game.meeting("Traffic Ticket");
    for movement in [1, 1, 4] {
        assert_eq!(game.view().movement(), movement);
        game.end_turn();
    }
}

/// The DD J1 has ended two rounds at Health 2, with a recruit and an Item at its Position.
fn about_to_explode() -> Scenario {
    let game = Scenario::new(&["Sylia", "Nene"])
        .waiting(&["Leon"])
        .under(4, &["Lisa", "33-S", "Lingerie"]);
    let mut game = game.meeting("DD J1");
    assert_eq!(game.round(&["Face Slam", "Charge"]).health_left, 2);
    assert!(!game.view().is_melting_down(game.combat()));
    game.round(&["Parry", "Gas Attack"]);
    assert!(game.view().is_melting_down(game.combat()));
    game
}

#[test]
fn the_dd_j1_explodes_killing_the_party_and_destroying_everything_there() {
    let mut game = about_to_explode();
    game.round(&["Parry", "Gas Attack"]);
    assert_eq!(game.table().killed, cards(&["Sylia", "Nene"]));
    let view = game.view();
    assert!(!view.has_recruit(at(4)) && !view.has_spoils(at(4)) && game.foes_at(4).is_empty());
    assert!(game.can_draw("Nene's Hardsuit") && game.table().defeated.is_empty());
    assert!(view.gate().is_open(), "a destroyed Item counts as used");
}

#[test]
fn the_dd_j1_does_not_explode_if_defeated_or_left_in_time() {
    let (mut wins, mut runs) = (about_to_explode(), about_to_explode());
    wins.round(&[BLANK, "Kick"]);
    runs.retreat(7);
    assert_eq!((wins.party().len(), wins.table().defeated.len()), (2, 1));
    assert_eq!(
        (runs.party().len(), runs.foes_at(1)),
        (2, cards(&["DD J1"]))
    );
}

#[test]
fn a_discarded_vehicle_defeats_the_dobermans_and_nothing_else() {
    let game = duo().carrying("Nene", &["Shuttle Craft"]);
    assert!(!game.clone().meeting("GD-42").offers_card("Shuttle Craft"));
    let mut game = game.meeting("Dobermans");
    game.use_card("Shuttle Craft", Aim::Nothing);
    assert_eq!(game.table().defeated, cards(&["Dobermans"]));
    assert_eq!(game.table().discard, cards(&["Shuttle Craft"]));
}

#[test]
fn frederick_grows_each_turn_and_blocks_his_position() {
    let mut game = duo().under(4, &["Leon", "Frederick", "Lingerie"]);
    game.act(Move(at(4)));
    game.act(Scavenge);
    game.retreat(7);
    game.end_turn();
    game.act(Move(at(4)));
    assert!(!game.offers(Scavenge) && !game.offers(Recruit(card("Priss"))));
    game.go_to_combat();
    let round = game.round(&[]);
    assert_eq!(
        (dealt_by_foe(&round), dealt_by_party(&round)),
        ([6, 4, 2], [8, 6, 2])
    );
    assert_eq!(round.health_left, 2);
}

#[test]
fn the_gd_42_spares_vision_and_the_rings_carrier_and_the_ring_defeats_it() {
    let game = Scenario::new(&["Priss", "Vision", "Lisa"]).carrying("Lisa", &["Clan Ring"]);
    let mut game = game.meeting("GD-42");
    assert_eq!(game.target(), card("Priss"));
    assert!(!game.offers_card("Vision"), "not without Quincy");
    game.use_card("Clan Ring", Aim::Nothing);
    assert_eq!(
        (&game.table().defeated, game.gear("Lisa")),
        (&cards(&["GD-42"]), vec![])
    );
    assert!(
        game.table().discard.is_empty(),
        "a used Item is never drawn"
    );
}

#[test]
fn vision_can_die_to_defeat_the_gd_42_and_quincy() {
    let mut game = Scenario::new(&["Priss", "Vision"])
        .meeting("Quincy")
        .meeting("GD-42");
    game.use_card("Vision", Aim::Nothing);
    let table = game.table();
    assert_eq!(
        (&table.killed, &table.defeated),
        (&cards(&["Vision"]), &cards(&["GD-42"]))
    );
    assert!(table.lasting.is_empty());
}

#[test]
fn mason_gives_disasters_a_second_card_until_largo_is_faced() {
    let mut game = duo().meeting("Mason").meeting("Class C Boomer");
    assert_eq!(
        dealt_by_foe(&game.round(&["Kick", "Punch", "Dodge"])),
        [7, 5, 2]
    );
    game.act(Move(at(1)));
    game.act(FaceLargo);
    assert_eq!(game.round(&["Kick", "Punch"]).their_cards, cards(&["Kick"]));
}

#[test]
fn quincy_strengthens_disasters_for_three_more_turns_but_not_their_health() {
    let mut game = duo().meeting("Quincy");
    for (boomer, other) in [(6, 7), (6, 7), (6, 7), (4, 6)] {
        let figures = |foe| {
            let game = game.clone().meeting(foe);
            let it = game.view().foe_figures(&game.combat().foe);
            [it.attack, it.defense, game.combat().health]
        };
        assert_eq!(figures("Class C Boomer"), [boomer, boomer, 4]);
        assert_eq!(figures("DD J1"), [other, other, 6]);
        game.end_turn();
    }
}

#[test]
fn a_satellite_strike_kills_all_but_a_party_with_cynthia_the_shuttle_or_four_computers() {
    // Nene in her suit has Computer x3.
    let survives = |gear| {
        let game = duo().carrying("Priss", &[gear]).meeting("Satellite Strike");
        game.ending().is_none()
    };
    assert!(survives("Cynthia") && survives("Shuttle Craft") && survives("Hand Computer"));
    assert!(!survives("Private Jet"));
}
