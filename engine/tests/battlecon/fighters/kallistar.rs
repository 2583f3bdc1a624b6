use super::script::*;

fn elemental() -> Scenario {
    Scenario::against_plain("kallistar").state(Red, "form", "elemental")
}

#[test]
fn ignition_changes_her_form_even_when_stunned() {
    let duel = Scenario::against_plain("kallistar").beat("ignition shot", "strike", &[]);
    assert_eq!(duel.lives(), [20 - (4 - 1), 20]);
    assert_eq!(duel.reading(Red, "form"), "elemental");
}

#[test]
fn the_elemental_form_pays_even_with_no_life_left_to_lose() {
    for (before, after) in [(20, 19), (1, 1)] {
        let duel = elemental()
            .life(Red, before)
            .beat("blazing strike", "shot", &[]);
        assert_eq!((duel.priorities(), duel.lives()), ([6, 2], [after, 14]));
    }
}

#[test]
fn neither_a_cancel_nor_a_clash_charges_her_again() {
    let mut duel = elemental().beat("caustic drive", CANCEL, &[]);
    duel.beat("blazing shot", "grasp", &[]);
    duel.clash("strike", "shot");
    assert_eq!(duel.lives(), [19, 14]);
}

#[test]
fn a_pulse_charges_the_ante_but_skips_her_style() {
    let duel = elemental().beat("ignition strike", PULSE, &["4", "3"]);
    assert_eq!(duel.life(Red), 19);
}

#[test]
fn flares_reveal_effect_happens_once_and_lasts_through_a_clash() {
    let mut duel = Scenario::against_plain("kallistar").beat("flare shot", "grasp", &[]);
    duel.clash("strike", "shot");
    assert_eq!((duel.priorities(), duel.lives()), ([6, 2], [17, 13]));
}

#[test]
fn turned_human_by_flare_she_has_no_soak_against_psychos_repeat() {
    let scenario = Scenario::adjacent("kallistar", "heketch").state(Red, "form", "elemental");
    let duel = scenario.beat("flare spellbolt", "psycho strike", &["1"]);
    assert_eq!(duel.life(Red), 20 - 1 - 4 - 4);
}

#[test]
fn supernova_is_open_from_eight_life_and_defeats_her_unless_they_fall_first() {
    for (life, winner) in [(11, Blue), (10, Red)] {
        let scenario = elemental().finisher(Red, "supernova").life(Red, 8);
        let duel = scenario.life(Blue, life).beat(FINISHER, "shot", &[]);
        assert_eq!(duel.winner(), Some(winner));
    }
}

#[test]
fn a_finisher_in_the_wrong_form_is_a_cancel() {
    let human = Scenario::against_plain("kallistar").finishing(Red, "supernova");
    for scenario in [human, elemental().finishing(Red, "chain-of-destruction")] {
        assert_eq!(
            scenario.beat(FINISHER, "shot", &[]).view().phase,
            Phase::Reselection
        );
    }
}

#[test]
fn a_striker_finisher_in_the_wrong_form_is_a_plain_strike() {
    let scenario = Scenario::striking("kallistar").finishing(Red, "supernova");
    assert_eq!(
        scenario.beat("striker spellbolt", "shot", &[]).lives(),
        [7, 17]
    );
}

#[test]
fn chain_of_destruction_repeats_while_she_can_pay() {
    let scenario = Scenario::new("kallistar", "mikhail").finishing(Red, "chain-of-destruction");
    assert_eq!(
        scenario.beat(FINISHER, "shot", &["yes", "yes"]).lives(),
        [1, 8]
    );
}

#[test]
fn a_strike_gets_nothing_from_either_form_but_she_still_burns() {
    let duel = elemental()
        .holding(Red, SPARRING)
        .beat(STRIKER, "shot", &[]);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 2], [19, 17]));
    assert_eq!(
        Scenario::striking("kallistar")
            .beat(STRIKER, "grasp", &["2"])
            .life(Red),
        18
    );
}

#[test]
fn human_caustic_soaks_three_of_a_striker_attack() {
    let duel = Scenario::facing_striker("kallistar").beat("caustic shot", STRIKER, &[]);
    assert_eq!(duel.lives(), [20, 16]);
}
