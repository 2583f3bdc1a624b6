//! Recruiting, Scavenging, and Locations that attack.

use crate::scenario::*;

#[test]
fn higher_charm_recruits_and_a_tie_fails() {
    let mut game = Scenario::new(&["Priss"]).courting("Leon");
    assert_eq!(game.try_with("Priss", &[]), (4, 4));
    assert_eq!(
        (game.party().len(), game.table().turn),
        (1, 2),
        "one try a turn"
    );
    game.act(Proceed);
    assert_eq!(game.try_with("Priss", &["Stunning Smile"]), (5, 4));
    assert_eq!(game.party(), cards(&["Priss", "Leon"]));
}

#[test]
fn a_second_failure_removes_the_recruit_whenever_it_comes_and_is_no_kill() {
    let mut game = Scenario::new(&["Priss", "Nene"]).courting("Sylvie");
    game.try_with("Priss", &[]);
    game.act(Move(at(7)));
    game.act(Move(at(4)));
    game.try_with("Nene", &[]);
    assert!(!game.view().has_recruit(at(4)));
    assert_eq!((game.party().len(), game.table().killed.len()), (2, 0));
}

#[test]
fn charm_does_not_fall_below_zero() {
    let mut game = Scenario::new(&["Mackie"]).courting("Lisa");
    assert_eq!(game.try_with("Mackie", &["Scandal", "Scandal"]), (0, 0));
}

#[test]
fn a_recruited_saber_comes_without_her_suit() {
    let mut game = Scenario::new(&["Priss"]).courting("Nene");
    game.try_with("Priss", &[]);
    assert_eq!(game.gear("Nene"), []);
}

fn arrived(party: &[&str], under: &[&str]) -> Scenario {
    let mut game = Scenario::new(party).under(4, under);
    game.act(Move(at(4)));
    game
}

#[test]
fn a_turn_has_a_recruit_try_or_a_scavenge_but_not_both() {
    let game = arrived(
        &["Priss"],
        &["Mackie", "Towed Vehicle", "Towed Vehicle", "Lingerie"],
    );
    let (mut recruits, mut scavenges) = (game.clone(), game);
    recruits.try_with("Priss", &[]);
    assert_eq!(recruits.table().turn, 2);
    scavenges.act(Scavenge);
    assert!(scavenges.table().turn == 1 && !scavenges.offers(Recruit(card("Priss"))));
}

#[test]
fn scavenging_needs_the_skills_but_recruiting_does_not() {
    let game = arrived(&["Linna"], &["Mackie", "Lingerie"]);
    assert!(!game.offers(Scavenge) && game.offers(Recruit(card("Linna"))));
    let (marksman, lacks) = (Need::Skill(Skill::Marksman), game.view().lacking(at(4)));
    assert_eq!((lacks.len(), &lacks[0]), (3, &vec![marksman]));
}

#[test]
fn one_turn_can_clear_both_disasters_and_take_the_item() {
    let mut game = arrived(&["Priss", "Nene"], &["Class C Boomer", "33-S", "Lingerie"]);
    game.act(Scavenge);
    game.round(&[]);
    assert_eq!(game.view().items_at(at(4)), 1);
    game.act(Scavenge);
    game.round(&[]);
    assert_eq!(game.gear("Priss"), cards(&["Priss' Hardsuit", "Lingerie"]));
    assert_eq!((game.table().turn, game.table().defeated.len()), (2, 2));
}

#[test]
fn the_party_may_stop_after_a_disaster_and_go_on_without_moving() {
    let mut game = arrived(&["Priss"], &["Towed Vehicle", "Towed Vehicle", "Lingerie"]);
    game.act(Scavenge);
    game.end_turn();
    assert_eq!(game.view().facedown[at(4)].disasters.size, 1);
    game.act(Proceed);
    game.act(Scavenge);
    assert_eq!(game.view().items_at(at(4)), 0);
}

#[test]
fn a_dealt_disaster_stays_after_a_retreat_healed_and_is_fought_before_the_next() {
    let mut game = arrived(&["Priss"], &["Class C Boomer", "33-S", "Lingerie"]);
    game.act(Scavenge);
    assert_eq!(game.round(&[]).health_left, 3);
    game.retreat(7);
    game.act(Move(at(4)));
    game.act(Scavenge);
    assert_eq!(
        (game.combat().foe.card, game.combat().health),
        (card("Class C Boomer"), 4)
    );
    assert_eq!(game.view().facedown[at(4)].disasters.size, 1);
}

#[test]
fn losing_a_skill_does_not_end_a_scavenge_which_picks_up_what_was_dropped() {
    // Only Leon has Marksman, and the Boomer's Charge Kills him: 4 + 3 - 2 = 5.
    let mut game = Scenario::new(&["Linna", "Leon"])
        .carrying("Leon", &["Hand Computer"])
        .under(4, &["Class C Boomer", "Towed Vehicle", "Lingerie"]);
    game.act(Move(at(4)));
    game.act(Scavenge);
    game.round(&["Charge", "Punch"]);
    assert_eq!(game.party(), cards(&["Linna"]));
    game.act(Scavenge);
    assert_eq!(
        game.gear("Linna"),
        cards(&["Linna's Hardsuit", "Lingerie", "Hand Computer"])
    );
}

fn damage_from_locations(game: &Scenario) -> Vec<Vec<i32>> {
    let barrages = game.view().log.iter().filter_map(|event| match event {
        Event::Barrage(_, strikes) => Some(strikes.iter().map(|(_, it)| it.damage).collect()),
        _ => None,
    });
    barrages.collect()
}

#[test]
fn a_location_strikes_everyone_in_a_party_without_its_skills_and_they_heal_by_next_turn() {
    let mut game = Scenario::new(&["Priss", "Leon"]).location(4, "A.D. Police HQ");
    let mut skilled = game
        .clone()
        .edit(|table| table.party.push(Member::new(card("Dailey"))));
    game.act(Move(at(4)));
    assert_eq!(damage_from_locations(&game), [[0, 1]]);
    assert_eq!(game.member("Leon").damage, 0);
    skilled.act(Move(at(4)));
    assert!(damage_from_locations(&skilled).is_empty());
}

#[test]
fn a_location_strikes_again_after_each_round_and_its_damage_adds_up() {
    let game = Scenario::new(&["Priss", "Leon"]).location(4, "A.D. Police HQ");
    let mut game = game.meeting("Dobermans");
    assert_eq!(game.member("Leon").damage, 1);
    game.round(&["Face Slam"]);
    // 1 on arrival, 5 - 2 - 2 from the Dobermans, and 1 after the round.
    assert_eq!(game.member("Leon").damage, 3);
}

#[test]
fn the_player_is_told_once_an_item_is_out_of_reach_and_may_end_the_game() {
    let game = Scenario::new(&["Linna", "Leon"]).under(5, &["Lingerie"]);
    let mut game = game.meeting("GD-42");
    assert!(game.table().out_of_reach.is_none() && !game.offers(GiveUp));
    game.round(&[]);
    assert_eq!(game.table().out_of_reach, Some(card("Survival Shot")));
    game.act(GiveUp);
    assert_eq!(game.ending(), Some(Ending::GaveUp));
}

#[test]
fn a_face_down_recruit_counts_as_anyone_unseen_until_turned_up() {
    // Lisa cannot open Survival Shot, but Leon, who might have been dealt in her place, could.
    let mut game = Scenario::new(&["Linna"])
        .under(5, &["Lingerie"])
        .under(4, &["Lisa"])
        .left_out(&["Leon"]);
    game.act(Move(at(6)));
    assert_eq!(game.table().out_of_reach, None);
    game.act(Move(at(4)));
    assert_eq!(game.table().out_of_reach, Some(card("Survival Shot")));
}
