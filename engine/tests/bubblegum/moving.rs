//! The Move Phase, the Reserve, the Haven and the gate of Position One.

use crate::scenario::*;

const FOUR: [&str; 4] = ["Priss", "Sylia", "Sylvie", "Leon"];

#[test]
fn the_party_moves_as_far_as_its_slowest_member() {
    let suited = Scenario::new(&["Priss", "Nene", "Linna", "Sylia"]);
    assert_eq!(suited.destinations(), [1, 2, 3, 4, 5, 6]);
    // Leon's Movement of 2 falls one short of Position One.
    assert_eq!(Scenario::new(&FOUR).destinations(), [2, 3, 4, 5, 6]);
}

#[test]
fn positions_that_touch_are_adjacent() {
    let touching: [&[u8]; 7] = [
        &[2, 3],
        &[1, 3, 4, 5],
        &[1, 2, 5, 6],
        &[2, 5, 7],
        &[2, 3, 4, 6, 7],
        &[3, 5, 7],
        &[4, 5, 6],
    ];
    let slowed = Scenario::new(&FOUR).meeting("Traffic Ticket");
    for (from, neighbours) in (1..).zip(touching) {
        assert_eq!(slowed.clone().standing_at(from).destinations(), neighbours);
    }
}

#[test]
fn every_second_move_to_a_location_brings_a_reserve_disaster() {
    let mut game = Scenario::new(&["Priss"]).pile("reserve", &["Towed Vehicle"; 3]);
    // Staying put and going to the Haven do not count.
    let moves = [
        Move(at(4)),
        Proceed,
        Move(at(7)),
        Move(at(5)),
        Move(at(6)),
        Move(at(4)),
    ];
    for (step, left) in moves.into_iter().zip([3, 3, 3, 2, 2, 1]) {
        game.act(step);
        assert_eq!(game.view().reserve.size, left);
    }
}

#[test]
fn an_empty_reserve_brings_nothing() {
    let mut game = Scenario::new(&["Priss"]).edit(|table| table.moves = 1);
    game.act(Move(at(4)));
    assert_eq!((game.table().turn, game.foes_at(4)), (2, vec![]));
}

#[test]
fn a_recruit_try_comes_before_the_fight_with_a_reserve_disaster() {
    let mut game = Scenario::new(&["Priss"])
        .pile("reserve", &["Class C Boomer"])
        .edit(|table| table.moves = 1)
        .courting("Mackie");
    game.try_with("Priss", &[]);
    game.go_to_combat();
    assert_eq!(game.combat().round.attackers, cards(&["Priss", "Mackie"]));
}

#[test]
fn a_reserve_disaster_that_the_party_retreats_from_goes_to_position_one() {
    let mut game = Scenario::new(&["Priss"]).meeting("Class C Boomer");
    game.retreat(7);
    assert_eq!(
        (game.foes_at(4), game.foes_at(1)),
        (vec![], cards(&["Class C Boomer"]))
    );
    game.end_turn();
    assert_eq!(game.foes_at(1), cards(&["Class C Boomer"]));
}

#[test]
fn a_slow_disaster_drifts_by_the_lower_numbered_route_each_turn() {
    let mut game = Scenario::new(&["Priss"]).meeting_at(5, "F.G. Frederick");
    game.retreat(7);
    assert_eq!(game.foes_at(2), cards(&["F.G. Frederick"]));
    game.end_turn();
    assert_eq!(game.foes_at(1), cards(&["F.G. Frederick"]));
}

#[test]
fn characters_are_left_and_collected_only_at_the_haven() {
    let mut game = Scenario::new(&["Priss", "Leon"]);
    assert!(!game.clone().standing_at(4).offers(DropOff(card("Leon"))));
    game.act(DropOff(card("Leon")));
    assert!(
        !game.offers(DropOff(card("Priss"))),
        "the party is never empty"
    );
    game.act(Move(at(4)));
    assert!(!game.offers(PickUp(card("Leon"))));
    game.act(Move(at(7)));
    game.act(PickUp(card("Leon")));
    assert_eq!(game.party(), cards(&["Priss", "Leon"]));
}

#[test]
fn the_party_holds_five() {
    let game = Scenario::new(&["Priss", "Nene", "Leon", "Lisa", "Mackie"]).waiting(&["Dailey"]);
    assert!(!game.offers(PickUp(card("Dailey"))));
    assert!(!game.courting("Sylvie").offers(Recruit(card("Priss"))));
}

fn may_enter(game: Scenario) -> bool {
    game.standing_at(2).offers(Move(at(1)))
}

#[test]
fn position_one_needs_every_item_and_four_characters() {
    let game = Scenario::new(&FOUR);
    assert!(may_enter(game.clone()));
    assert!(!may_enter(game.under(6, &["Lingerie"])));
    assert!(!may_enter(Scenario::new(&FOUR[..3]).waiting(&["Leon"])));
}

#[test]
fn a_dropped_item_shuts_the_gate_unless_it_lies_at_position_one_or_the_haven() {
    for (number, is_open) in [(1, true), (3, false), (7, true)] {
        let item = Piece::new(&LIBRARY, card("Lingerie"));
        let game = Scenario::new(&FOUR).edit(|table| table.sites[at(number)].loose.push(item));
        assert_eq!(may_enter(game), is_open);
    }
}

#[test]
fn the_gate_asks_for_fewer_only_when_four_are_impossible() {
    let pair = Scenario::new(&["Priss", "Sylia"]).under(4, &["Leon"]);
    assert!(
        may_enter(pair.clone()),
        "the last recruit need not be tried"
    );
    assert!(!may_enter(pair.clone().under(5, &["Lisa"])));
    assert!(
        !may_enter(pair.clone().under(4, &[]).waiting(&["Lisa"])),
        "everyone must come"
    );
    assert!(
        !may_enter(pair.under(6, &["Lingerie"])),
        "the Items are never waived"
    );
}

#[test]
fn a_shut_gate_cannot_be_retreated_into() {
    let game = Scenario::new(&["Priss"])
        .under(6, &["Lingerie"])
        .meeting_at(2, "Dobermans");
    assert!(game.offers(Retreat(at(3))) && !game.offers(Retreat(at(1))));
}

#[test]
fn a_quiet_turn_is_one_answer() {
    let mut game = Scenario::new(&["Priss"]).hand(&["Taunt", "Go Fish"]);
    game.act(Move(at(4)));
    assert_eq!(
        (game.table().turn, &game.table().stage),
        (2, &Stage::Equipping)
    );
}
