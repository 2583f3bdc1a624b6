//! The Flash Effects.

use crate::scenario::*;

/// Priss and Leon (Attack 7, Defense 2) against the Dobermans (5 and 8), with `names` drawn.
fn cards_in_view(hand: &[&str], names: &[&str]) -> Scenario {
    let mut game = Scenario::new(&["Priss", "Leon"])
        .hand(hand)
        .meeting("Dobermans");
    game.drawing(names, Fight);
    game
}

#[test]
fn a_round_effect_waits_for_the_cards_is_added_after_them_and_lasts_the_round() {
    for (name, ours, theirs) in [
        ("Taunt", [14, 6, 8], [4, 2, 2]),
        ("Take Your Best Shot", [15, 8, 7], [5, 3, 2]),
        ("Minor Injury", [16, 8, 8], [5, 1, 4]),
        ("Flying Block", [14, 8, 6], [5, 2, 0]),
    ] {
        assert!(
            !Scenario::new(&["Leon"])
                .hand(&[name])
                .meeting("Dobermans")
                .offers_card(name)
        );
        let mut game = cards_in_view(&[name], &[BLANK, "Smash"]);
        game.play(name, Aim::Nothing);
        let round = game.settle();
        assert_eq!(
            (dealt_by_party(&round), dealt_by_foe(&round)),
            (ours, theirs),
            "{name}"
        );
        assert_eq!(game.table().discard, cards(&[name]));
    }
    let mut game = cards_in_view(&["Taunt"], &[]);
    game.play("Taunt", Aim::Nothing);
    assert_eq!(dealt_by_foe(&game.round(&[]))[0], 5);
}

#[test]
fn flying_block_stops_a_locations_attack_on_one_character() {
    let game = Scenario::new(&["Priss", "Vision", "Linna"]).hand(&["Flying Block"]);
    let mut game = game.standing_at(2);
    game.act(Move(at(1)));
    game.play("Flying Block", on("Vision"));
    assert_eq!(
        (game.member("Vision").damage, game.member("Priss").damage),
        (0, 1)
    );
}

#[test]
fn reverse_attack_turns_the_damage_on_the_disaster() {
    let mut game = cards_in_view(&["Reverse Attack"], &["Charge"]);
    game.play("Reverse Attack", Aim::Nothing);
    // 8 - 2 reversed, and Priss's sure point.
    assert_eq!((game.combat().health, game.member("Leon").damage), (1, 0));
}

#[test]
fn medical_treatment_heals_any_damage_and_stand_up_straight_only_from_health_up() {
    let hand = ["Medical Treatment", "Stand Up Straight"];
    for (blow, may_stand) in [("Face Slam", false), (BLANK, true)] {
        let mut game = cards_in_view(&[hand[0], hand[1], "Taunt"], &[blow]);
        assert!(!game.offers_card(hand[0]), "nobody is hurt yet");
        game.settle();
        assert_eq!(game.offers_card(hand[1]), may_stand);
        game.play(hand[usize::from(may_stand)], on("Leon"));
        assert_eq!(game.member("Leon").damage, 0);
    }
}

#[test]
fn reload_saves_a_gun_as_it_runs_out() {
    let game = Scenario::new(&["Leon"])
        .carrying("Leon", &["Missle Gun"])
        .hand(&["Reload"]);
    let mut game = game.meeting("Dobermans");
    assert!(!game.offers_card("Reload"));
    game.use_card("Missle Gun", on("Leon"));
    game.drawing(&[], Fight);
    game.play("Reload", Aim::Carried(card("Missle Gun"), card("Leon")));
    assert_eq!(dealt_by_party(&game.settle())[0], 5);
    assert!(game.offers_card("Missle Gun"));
}

#[test]
fn crazy_eyes_draws_another_card_in_a_round_or_a_try() {
    let mut game = cards_in_view(&["Crazy Eyes"], &[BLANK, "Kick", "Smash"]);
    game.play("Crazy Eyes", Aim::Nothing);
    assert_eq!(dealt_by_party(&game.settle())[0], 16);

    let mut game = Scenario::new(&["Priss"])
        .hand(&["Crazy Eyes"])
        .courting("Sylvie");
    game.drawing(
        &["Great Service", BLANK, "Enchanted View"],
        Recruit(card("Priss")),
    );
    game.play("Crazy Eyes", Aim::Nothing);
    assert_eq!(game.settle_try(), (10, 6));
}

#[test]
fn training_partner_needs_a_personal_training_and_raises_one_ability() {
    let name = "Training Partner";
    assert!(!cards_in_view(&[name, "Taunt"], &[]).offers_card(name));
    let trained = Scenario::new(&["Leon"])
        .carrying("Leon", &["Personal Training"])
        .hand(&[name]);
    for (stat, figures) in [(Stat::Attack, (5, 3)), (Stat::Defense, (3, 5))] {
        let mut game = trained.clone().meeting("Dobermans");
        game.drawing(&[], Fight);
        game.play(name, Aim::Raise(stat, card("Leon")));
        let round = game.settle();
        assert_eq!(
            (dealt_by_party(&round)[0], dealt_by_foe(&round)[1]),
            figures
        );
    }
    let mut game = trained.courting("Vision");
    game.drawing(&[], Recruit(card("Leon")));
    game.play(name, Aim::Raise(Stat::Charm, card("Leon")));
    assert_eq!(game.settle_try(), (6, 5));
}

#[test]
fn bad_reputation_lowers_the_recruits_charm() {
    let mut game = Scenario::new(&["Priss"])
        .hand(&["Bad Reputation"])
        .courting("Vision");
    game.drawing(&[], Recruit(card("Priss")));
    game.play("Bad Reputation", Aim::Nothing);
    assert_eq!((game.settle_try(), game.party().len()), ((4, 3), 2));
}

#[test]
fn an_ambulance_adds_a_move_in_the_move_phase_that_the_reserve_does_not_count() {
    let game = Scenario::new(&["Leon", "Dailey", "Sylvie", "Vision"]).hand(&["Ambulance"]);
    let mut game = game.under(5, &["Lisa"]);
    game.play("Ambulance", Aim::At(at(5)));
    game.act(Move(at(1)));
    assert_eq!((game.table().at, game.table().moves), (at(1), 1));
    assert!(game.view().facedown[at(5)].recruit);
}

#[test]
fn an_ambulance_moves_after_combat_but_not_after_a_retreat_and_what_it_finds_waits() {
    let game = Scenario::new(&["Priss", "Nene"])
        .hand(&["Ambulance"])
        .under(5, &["Lisa"]);
    let mut game = game.meeting("Class C Boomer");
    let mut runs = game.clone();
    runs.retreat(7);
    assert_eq!(runs.table().turn, 2);

    game.round(&[]);
    game.play("Ambulance", Aim::At(at(5)));
    assert_eq!(
        (game.table().turn, game.table().at, game.table().moves),
        (2, at(5), 2)
    );
    assert!(game.view().facedown[at(5)].recruit);
}

#[test]
fn angel_of_mercy_returns_two_discards_or_a_character() {
    let name = "Angel of Mercy";
    assert!(!Scenario::new(&["Priss"]).hand(&[name]).offers_card(name));
    let mut game = Scenario::new(&["Priss"]).hand(&[name, name]).edit(|table| {
        table.discard = cards(&["Taunt", "Reload", "K-12"]);
        table.killed = cards(&["Nene"]);
    });
    game.play(name, Aim::Nothing);
    game.act(Pick(card("K-12")));
    game.act(Pick(card("Taunt")));
    assert!(game.can_draw("K-12") && game.can_draw("Taunt"));
    assert_eq!(game.table().discard, cards(&["Reload", name]));
    game.play(name, on("Nene"));
    assert!(game.table().killed.is_empty() && game.table().haven == [Member::new(card("Nene"))]);
}

#[test]
fn go_fish_draws_a_card() {
    let mut game = Scenario::new(&["Priss"])
        .hand(&["Go Fish"])
        .pile("draw", &["Taunt", "K-12"]);
    game.play("Go Fish", Aim::Nothing);
    assert_eq!(game.table().hand, cards(&["Taunt"]));
}

#[test]
fn hidden_weapon_arms_a_character_anywhere_from_the_hand_or_the_draw_pile() {
    let game = Scenario::new(&["Leon"]).hand(&["Hidden Weapon", "Hidden Weapon", "Missle Gun"]);
    let mut game = game
        .pile("draw", &["Taunt", "Boomer Rifle"])
        .meeting("Dobermans");
    game.play("Hidden Weapon", Aim::Give(card("Missle Gun"), card("Leon")));
    game.play(
        "Hidden Weapon",
        Aim::Fetch(card("Boomer Rifle"), card("Leon")),
    );
    assert_eq!(game.gear("Leon"), cards(&["Missle Gun", "Boomer Rifle"]));
    assert!(game.table().hand.is_empty() && game.view().draw_pile.size == 1);
}
