use super::script::*;

fn concentrating(counters: u8) -> Scenario {
    Scenario::against_plain("marmelee").track(Red, "concentration", counters)
}

#[test]
fn she_gains_a_counter_even_from_a_pulse() {
    let duel = concentrating(2).beat("barrier strike", PULSE, &["4", "3"]);
    assert_eq!(duel.count(Red, "concentration"), 3);
}

#[test]
fn she_gains_a_counter_when_clashes_exhaust_a_hand() {
    let piles = (["shot", "drive", "burst"], ["grasp", "dash", "scroll"]);
    let duel =
        concentrating(2)
            .discards(Blue, &piles.0, &piles.1)
            .beat("barrier strike", "strike", &[]);
    assert_eq!((duel.hits(), duel.count(Red, "concentration")), (vec![], 3));
}

#[test]
fn a_stun_takes_every_counter_and_meditations_new_one_can_pay_sorceress() {
    let duel = concentrating(5).open("sorceress meditation", "strike", &["no"]);
    let endings = duel.endings(|end| (end.space(Red), end.count(Red, "concentration")));
    assert_eq!(endings, [(2, 1), (3, 2), (5, 1)]);
}

#[test]
fn meditation_gives_the_soak_paid_for() {
    let duel = concentrating(4).beat("sorceress meditation", "strike", &["4", "no"]);
    assert_eq!(duel.lives(), [20, 18]);
}

#[test]
fn petrifying_seizes_the_lead_and_stuns() {
    let duel = concentrating(5).beat("petrifying strike", "strike", &["3", "2"]);
    assert_eq!(duel.lives(), [20, 15]);
}

#[test]
fn she_may_pay_for_a_push_that_does_not_fit() {
    let duel = concentrating(2)
        .spaces(6, 7)
        .beat("barrier strike", "shot", &["2"]);
    assert_eq!((duel.space(Blue), duel.count(Red, "concentration")), (7, 1));
}

#[test]
fn she_may_pay_for_range_with_dash() {
    let duel = concentrating(1).beat("sorceress dash", "strike", &["1", "2"]);
    assert_eq!((duel.hits(), duel.count(Red, "concentration")), (vec![], 1));
}

#[test]
fn against_naturalizing_astral_cannon_discards_for_nothing() {
    let scenario = Scenario::new("marmelee", "lixis")
        .spaces(3, 5)
        .finishing(Red, "astral-cannon");
    let duel = scenario.beat(FINISHER, "naturalizing shot", &["dash"]);
    assert_eq!((duel.life(Blue), duel.count(Red, "concentration")), (20, 1));
}

#[test]
fn a_stun_during_a_strike_still_takes_her_counters() {
    let duel = concentrating(4)
        .holding(Red, SPARRING)
        .beat(STRIKER, "grasp", &["2"]);
    assert_eq!(duel.count(Red, "concentration"), 1);
}

#[test]
fn a_strikers_stun_denies_astral_trance_its_refill() {
    let scenario = concentrating(2)
        .finishing(Red, "astral-trance")
        .holding(Blue, STUNNING);
    let duel = scenario.beat(FINISHER, STRIKER, &[]);
    assert_eq!((duel.life(Red), duel.count(Red, "concentration")), (7, 1));
}
