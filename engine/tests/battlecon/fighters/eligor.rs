use super::script::*;

#[test]
fn he_gains_a_token_per_damage_even_when_stunned() {
    let scenario = Scenario::against_plain("eligor").track(Red, "vengeance", 0);
    let duel = scenario.beat("martial shot", "strike", &[]);
    assert_eq!(
        (duel.was_stunned(Red), duel.count(Red, "vengeance")),
        (true, 4)
    );
}

#[test]
fn anted_tokens_guard_him_and_leave_room_to_refill() {
    let duel = Scenario::against_plain("eligor").beat("martial shot", "strike", &["vengeance-2"]);
    assert_eq!((duel.lives(), duel.count(Red, "vengeance")), ([16, 14], 4));
}

#[test]
fn only_five_anted_tokens_stop_an_outright_stun() {
    let scenario = Scenario::adjacent("eligor", "kehrolyn").track(Red, "vengeance", 5);
    let stunned_after = |ante| {
        scenario
            .beat("martial shot", "whip strike", &[ante])
            .was_stunned(Red)
    };
    assert!(stunned_after("vengeance-4"));
    assert!(!stunned_after("vengeance-5"));
}

#[test]
fn jagers_damage_earns_no_token() {
    let mut duel = Scenario::blocked_by_jager("eligor").open("vengeful strike", COORDINATED, &[]);
    duel.finish_beat();
    assert_eq!((duel.life(Red), duel.count(Red, "vengeance")), (18, 2));
}

#[test]
fn aegis_shown_in_a_clash_gains_its_soak_and_reads_the_new_base() {
    let mut duel =
        Scenario::against_plain("eligor").beat("martial shot", "burst", &["vengeance-2"]);
    duel.clash("aegis", "strike");
    assert_eq!(duel.lives(), [18, 20 - (4 + 1 + 2)]);
}

#[test]
fn aegis_replaced_in_a_clash_leaves_its_soak() {
    let scenario = Scenario::adjacent("eligor", "cadenza");
    let mut duel = scenario.beat("martial aegis", "clockwork shot", &["vengeance-2"]);
    duel.clash("shot", "strike");
    assert_eq!(duel.life(Red), 20 - (7 - 2));
}

#[test]
fn in_a_mirror_x_reads_x_as_zero() {
    let duel = Scenario::adjacent("eligor", "eligor").beat(
        "martial aegis",
        "vengeful aegis",
        &["pass", "vengeance-2"],
    );
    assert_eq!(duel.life(Red), 19, "Vengeful's +1 alone");
}

#[test]
fn counter_stuns_the_same_base() {
    let duel = Scenario::against_plain("eligor").beat("counter strike", "strike", &[]);
    assert_eq!(duel.lives(), [20, 15]);
}

#[test]
fn counter_never_matches_the_base_under_a_finisher() {
    let scenario = Scenario::against_plain("eligor")
        .spaces(3, 5)
        .finishing(Blue, "magnus-malleus");
    let duel = scenario.open("counter strike", FINISHER, &["no"]);
    assert_eq!(duel.life(Red), 18);
}

#[test]
fn he_orders_vengeful_and_drive() {
    let duel = Scenario::against_plain("eligor").open("vengeful drive", "shot", &[]);
    assert_eq!(duel.endings(|end| end.space(Red)), [2, 3, 5]);
}

#[test]
fn chained_takes_the_tokens_for_a_pull_that_does_not_fit() {
    let scenario = Scenario::against_plain("eligor").spaces(1, 3);
    let duel = scenario.beat("chained strike", "strike", &["2"]);
    assert_eq!((duel.spaces(), duel.count(Red, "vengeance")), ([1, 3], 0));
}

#[test]
fn sheet_lightning_stops_on_the_trap_and_locks_the_next_beat() {
    let scenario = Scenario::behind_the_trap("eligor").finishing(Red, "sheet-lightning");
    let mut duel = scenario.beat(FINISHER, "hunters strike", &[]);
    duel.beat("martial strike", "lure dash", &[]);
    assert_eq!(duel.spaces(), [3, 6]);
}

#[test]
fn a_strike_has_no_guard_from_tokens_but_still_earns_them() {
    let duel = Scenario::striking("eligor").beat(STRIKER, "grasp", &["vengeance-1", "2"]);
    assert_eq!(
        (duel.was_stunned(Red), duel.count(Red, "vengeance")),
        (true, 1 + 2)
    );
}

#[test]
fn aegis_reads_a_strikers_printed_power() {
    let duel = Scenario::facing_striker("eligor").beat("martial aegis", STRIKER, &["vengeance-2"]);
    assert_eq!(duel.lives(), [19, 20 - (3 + 1 + 2)]);
}

#[test]
fn counter_never_matches_the_base_under_a_striker() {
    let duel = Scenario::facing_striker("eligor").beat("counter shot", STRIKER, &[]);
    assert_eq!(duel.lives(), [17, 20]);
}
