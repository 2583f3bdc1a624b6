use super::script::*;

fn with_trap(space: u8) -> Scenario {
    Scenario::against_plain("khadath").marker(Red, space)
}

#[test]
fn the_trap_slows_an_opponent_on_it_or_next_to_it() {
    for (trap, priority) in [(4, 1), (5, 3), (6, 4)] {
        assert_eq!(
            with_trap(trap)
                .open("lure strike", "drive", &[])
                .priorities(),
            [2, priority]
        );
    }
}

#[test]
fn the_penalty_applies_once_through_a_clash() {
    let mut duel = with_trap(5).beat("lure strike", "strike", &[]);
    duel.clash("shot", "drive");
    assert_eq!(duel.priorities(), [1, 3]);
}

#[test]
fn a_move_may_end_on_the_trap_but_not_beyond_it() {
    let duel = with_trap(4).spaces(1, 5).open("lure strike", "dash", &[]);
    assert_eq!(duel.offers(), ["4", "6", "7"]);
}

#[test]
fn the_trap_stops_nothing_while_he_stands_on_it() {
    assert_eq!(
        with_trap(3).open("lure strike", "dash", &[]).offers(),
        ["1", "2", "5", "6", "7"]
    );
}

#[test]
fn blight_counts_range_behind_him_too() {
    let duel = Scenario::against_plain("khadath")
        .spaces(6, 7)
        .open("blight strike", "shot", &[]);
    assert_eq!(duel.offers(), ["3", "4", "5"]);
}

#[test]
fn blight_places_nothing_with_dash() {
    let duel = Scenario::against_plain("khadath").beat("blight dash", "strike", &["1"]);
    assert_eq!(duel.marker(Red), None);
}

#[test]
fn snare_fixes_the_trap_while_evacuation_still_moves_him() {
    let duel = with_trap(4).beat("evacuation snare", "shot", &[]);
    assert_eq!((duel.marker(Red), duel.space(Red)), (Some(4), 2));
    assert_eq!(duel.lives(), [20, 17]);
}

#[test]
fn planar_crossing_rearranges_everything_and_then_deals_its_damage() {
    let duel =
        with_trap(6)
            .finishing(Red, "planar-crossing")
            .beat(FINISHER, "shot", &["1", "7", "2"]);
    assert_eq!(
        (duel.spaces(), duel.marker(Red), duel.life(Blue)),
        ([1, 7], Some(2), 16)
    );
}

#[test]
fn in_a_mirror_snare_holds_its_trap_against_planar_crossing() {
    let mirror = Scenario::adjacent("khadath", "khadath").marker(Blue, 6);
    let duel =
        mirror
            .finishing(Red, "planar-crossing")
            .beat(FINISHER, "hunters snare", &["1", "7"]);
    assert_eq!(duel.marker(Blue), Some(6));
}

#[test]
fn a_pulse_places_the_trap_only_if_it_is_on_the_board() {
    let placed = with_trap(4).beat("hunters snare", PULSE, &["7", "1", "2"]);
    assert_eq!(placed.marker(Red), Some(2));
    let unplaced = Scenario::against_plain("khadath").beat(PULSE, "shot", &["1", "7"]);
    assert_eq!(unplaced.marker(Red), None);
}

#[test]
fn the_trap_still_slows_the_opponent_during_a_strike() {
    let duel = with_trap(4)
        .holding(Red, SPARRING)
        .beat(STRIKER, "drive", &[]);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 1], [20, 17]));
}

#[test]
fn the_trap_slows_a_striker_attack() {
    let duel = with_trap(4)
        .holding(Blue, SPARRING)
        .beat("hunters shot", STRIKER, &[]);
    assert_eq!((duel.priorities(), duel.lives()), ([4, 0], [20, 15]));
}
