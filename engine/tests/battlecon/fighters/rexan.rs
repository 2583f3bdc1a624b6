use super::script::*;

fn cursed(curses: u8) -> Scenario {
    Scenario::against_plain("rexan").track(Red, "curse", curses)
}

#[test]
fn only_the_first_hit_on_him_curses_and_enervating_counts_it_at_once() {
    let duel =
        Scenario::adjacent("rexan", "luc").beat("enervating strike", "memento strike", &["2"]);
    assert_eq!((duel.lives(), duel.count(Red, "curse")), ([14, 15], 1));
}

#[test]
fn an_anted_curse_weakens_the_hit_and_is_gone_with_no_new_one() {
    let duel = cursed(2).beat("vainglorious strike", "grasp", &["curse-1", "2", "4"]);
    assert_eq!((duel.priorities(), duel.life(Red)), ([3, 4], 19));
    assert_eq!(duel.count(Red, "curse"), 1);
}

#[test]
fn anted_curses_return_if_nobody_hits() {
    let missed = cursed(2)
        .spaces(1, 7)
        .beat("enervating strike", "grasp", &["curse-2"]);
    let pulsed = cursed(2).beat("enervating strike", PULSE, &["curse-2", "4", "3"]);
    assert_eq!(
        [missed.count(Red, "curse"), pulsed.count(Red, "curse")],
        [2, 2]
    );
}

#[test]
fn a_fourth_curse_costs_two_life_instead() {
    let duel = cursed(3).beat("enervating shot", "strike", &[]);
    assert_eq!(
        (duel.lives(), duel.count(Red, "curse")),
        ([19, 20 - 2 - 6], 3)
    );
}

#[test]
fn overlords_penalty_applies_once_through_a_clash() {
    let mut duel = cursed(2).beat("overlords strike", "grasp", &[]);
    duel.clash("shot", "strike");
    assert_eq!(duel.priorities(), [2, 1]);
}

#[test]
fn unyielding_reaches_an_opponent_who_anted_a_curse() {
    let duel = cursed(1)
        .spaces(1, 7)
        .beat("unyielding strike", "shot", &["curse-1"]);
    assert_eq!(duel.life(Blue), 17);
}

#[test]
fn he_orders_malediction_and_enervating() {
    let duel = cursed(1)
        .spaces(1, 6)
        .open("enervating malediction", "strike", &[]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [16, 17]);
}

#[test]
fn devastating_advances_as_far_as_lance_allows() {
    let duel =
        Scenario::new("rexan", "lixis")
            .spaces(1, 6)
            .open("devastating strike", "vine lance", &[]);
    assert_eq!(duel.space(Red), 4);
}

#[test]
fn zero_hour_wins_on_three_curses() {
    let duel = cursed(3)
        .finishing(Red, "zero-hour")
        .beat(FINISHER, "dash", &[]);
    assert_eq!((duel.winner(), duel.lives()), (Some(Red), [7, 11]));
}

#[test]
fn zero_hours_damage_stuns_but_is_no_attack() {
    let scenario = Scenario::adjacent("rexan", "eligor").track(Red, "curse", 1);
    let duel = scenario
        .finishing(Red, "zero-hour")
        .beat(FINISHER, "martial shot", &[]);
    assert_eq!((duel.lives(), duel.count(Blue, "vengeance")), ([7, 17], 2));
}

#[test]
fn black_eclipse_is_not_offered() {
    assert_eq!(finishers_of("rexan"), ["Zero Hour"]);
}

#[test]
fn a_hit_on_him_during_a_strike_still_curses() {
    let duel = cursed(0)
        .holding(Red, SPARRING)
        .beat(STRIKER, "grasp", &["2"]);
    assert_eq!(duel.count(Red, "curse"), 1);
}

#[test]
fn anted_curses_weaken_a_striker_attack() {
    let duel = cursed(2)
        .holding(Blue, SPARRING)
        .beat("enervating strike", STRIKER, &["curse-2"]);
    assert_eq!((duel.order(), duel.life(Red)), (Some((Blue, [1, 1])), 19));
}

#[test]
fn curses_anted_against_a_cross_tag_do_not_pass_for_the_partners_tokens() {
    let teams = cursed(2).partner(Red, "alexian").partner(Blue, "luc");
    let duel = teams.open("striker tag", "shot", &["curse-2"]);
    assert_eq!(duel.priorities(), [3, 2]);
}
