use super::script::*;

fn with_time(tokens: u8) -> Scenario {
    Scenario::against_plain("luc").track(Red, "time", tokens)
}

#[test]
fn he_antes_one_three_or_five() {
    let mut duel = with_time(4).start();
    duel.lock("eternal strike", "shot");
    assert_eq!(duel.offers(), ["pass", "time-1", "time-3"]);
}

#[test]
fn five_tokens_seize_the_lead_and_he_gains_one_at_end_of_beat() {
    let duel = with_time(5).beat("eternal strike", "shot", &["time-5"]);
    assert_eq!((duel.priorities(), duel.lives()), ([-1, 2], [20, 16]));
    assert_eq!(duel.count(Red, "time"), 1);
}

#[test]
fn five_tokens_do_not_prevent_a_clash_but_outlast_it() {
    let mut duel = with_time(5).beat("memento shot", "strike", &["time-5"]);
    duel.clash("strike", "grasp");
    assert_eq!(duel.hits(), [Red]);
}

#[test]
fn when_both_seize_the_lead_the_later_one_has_it() {
    let mirror = Scenario::adjacent("luc", "luc")
        .track(Red, "time", 5)
        .track(Blue, "time", 5);
    let duel = mirror.beat("memento strike", "eternal strike", &["time-5", "time-5"]);
    assert_eq!(duel.hits(), [Blue, Red]);
}

#[test]
fn a_pulse_wastes_the_ante_and_gives_no_token() {
    let duel = with_time(2).beat(PULSE, "shot", &["time-1", "3", "4"]);
    assert_eq!(duel.count(Red, "time"), 1);
}

#[test]
fn soak_bought_with_eternal_adds_up_over_two_hits() {
    let duel =
        Scenario::adjacent("luc", "luc").beat("eternal strike", "memento strike", &["1", "2", "1"]);
    assert_eq!(duel.life(Red), 20 - (4 - 2) - (4 - 3));
}

#[test]
fn memento_repeats_nothing_once_he_is_stunned() {
    let duel = Scenario::blocked_by_jager("luc").open("memento drive", COORDINATED, &["2"]);
    assert_eq!(
        duel.life(Red),
        18,
        "a second Drive would run into Jager again"
    );
}

#[test]
fn chrono_takes_the_tokens_for_a_move_that_does_not_fit() {
    let duel = with_time(2)
        .spaces(3, 5)
        .beat("chrono strike", "strike", &["2"]);
    assert_eq!((duel.space(Red), duel.count(Red, "time")), (3, 1));
}

#[test]
fn fusion_costs_two_life_if_the_push_does_not_fit() {
    let duel = with_time(2).spaces(5, 6).beat("fusion strike", "shot", &[]);
    assert_eq!((duel.space(Blue), duel.life(Blue)), (7, 20 - 4 - 2));
}

#[test]
fn refusing_fusion_avoids_the_loss_except_on_the_edge() {
    let lixis_on = |space: u8| Scenario::new("luc", "lixis").spaces(space - 1, space);
    assert_eq!(
        lixis_on(6)
            .open("fusion strike", "rooted shot", &["yes"])
            .life(Blue),
        18
    );
    assert_eq!(
        lixis_on(7)
            .open("fusion strike", "rooted shot", &[])
            .life(Blue),
        16
    );
}

#[test]
fn temporal_recursion_decides_on_each_repeat_as_it_comes() {
    let scenario = with_time(2).finishing(Red, "temporal-recursion");
    let duel = scenario.beat(FINISHER, "shot", &["3", "1", "3", "no"]);
    assert_eq!((duel.life(Blue), duel.count(Red, "time")), (14, 2));
}

#[test]
fn stasis_charge_trades_each_triggered_effect_for_a_token() {
    let duel = with_time(0)
        .finishing(Red, "stasis-charge")
        .beat(FINISHER, "drive", &[]);
    assert_eq!((duel.spaces(), duel.lives()), ([3, 4], [4, 16]));
    assert_eq!(duel.count(Red, "time"), 1 + 1);
}

#[test]
fn stasis_charge_negates_an_effect_for_being_hit_but_no_unique_ability() {
    let mirror = Scenario::adjacent("luc", "luc").finishing(Red, "stasis-charge");
    let duel = mirror.beat(FINISHER, "eternal shot", &[]);
    assert_eq!(duel.life(Blue), 20 - (4 - 1));
    assert_eq!([duel.count(Red, "time"), duel.count(Blue, "time")], [4, 3]);
}

#[test]
fn time_does_not_speed_a_strike_but_he_still_gains_it() {
    let duel = with_time(5)
        .holding(Red, SPARRING)
        .beat(STRIKER, "grasp", &["time-5", "2"]);
    assert_eq!((duel.lives(), duel.count(Red, "time")), ([18, 20], 1));
}

#[test]
fn eternal_buys_soak_against_a_striker_attack() {
    let duel = Scenario::facing_striker("luc").beat("eternal shot", STRIKER, &["2"]);
    assert_eq!(duel.lives(), [20, 17]);
}
