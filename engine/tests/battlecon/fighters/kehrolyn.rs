use super::script::*;

fn in_form(style: &str) -> Scenario {
    Scenario::against_plain("kehrolyn").discards(Red, &[style], &[])
}

#[test]
fn her_form_joins_her_attack() {
    let duel = in_form("bladed").beat("quicksilver strike", "shot", &["3"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([5, 2], 14));
}

#[test]
fn mutating_doubles_the_form_and_costs_one_life() {
    assert_eq!(
        in_form("bladed")
            .beat("mutating strike", "shot", &[])
            .lives(),
        [19, 12]
    );
}

#[test]
fn a_doubled_whip_pulls_and_then_stuns() {
    let duel = in_form("mutating")
        .spaces(3, 5)
        .beat("whip strike", "scroll", &[]);
    assert_eq!((duel.space(Blue), duel.lives()), (4, [19, 17]));
}

#[test]
fn mutating_copies_once_through_a_clash() {
    let mut duel = in_form("quicksilver").beat("mutating burst", "grasp", &[]);
    duel.clash("shot", "strike");
    assert_eq!(duel.priorities(), [2 + 2 + 2, 3]);
}

#[test]
fn a_cancelled_style_becomes_her_form() {
    let mut duel = in_form("bladed").beat("quicksilver strike", CANCEL, &[]);
    duel.beat("whip shot", "strike", &["3"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 3], 17));
}

#[test]
fn a_cancelled_special_action_is_no_form() {
    let mut duel = in_form("bladed")
        .finishing(Red, "hydra-fork")
        .beat(FINISHER, CANCEL, &[]);
    duel.beat("whip shot", "burst", &["5"]);
    assert_eq!(duel.life(Blue), 15);
}

#[test]
fn overload_loses_ties_and_borrows_a_style_that_stays_in_hand() {
    let duel =
        Scenario::against_plain("kehrolyn").beat("bladed overload", "strike", &["exoskeletal"]);
    assert_eq!((duel.hits(), duel.lives()), (vec![Blue, Red], [18, 15]));
    assert_eq!(duel.discard1(Red), ["bladed", "overload"]);
}

#[test]
fn an_overloaded_mutating_copies_the_form_at_once() {
    assert_eq!(
        in_form("bladed")
            .beat("whip overload", "shot", &["mutating"])
            .lives(),
        [19, 13]
    );
}

#[test]
fn exoskeletal_refuses_before_the_direction_is_picked() {
    let duel = in_form("exoskeletal").open("bladed strike", "grasp", &[]);
    assert_eq!(
        duel.view().decision.map(|decision| decision.seat),
        Some(Red)
    );
    assert_eq!(duel.endings(|end| end.space(Red)), [2, 3, 5]);
}

#[test]
fn under_a_finisher_a_mutating_form_only_costs_life() {
    let duel = in_form("mutating")
        .finishing(Red, "hydra-fork")
        .beat(FINISHER, "shot", &[]);
    assert_eq!(duel.lives(), [7 - 3 + 5 - 1, 14]);
}

#[test]
fn the_august_strain_makes_a_style_an_extra_form_from_next_beat() {
    let scenario = in_form("quicksilver").finishing(Red, "the-august-strain");
    let mut duel = scenario.beat(FINISHER, "strike", &["bladed", "3"]);
    assert_eq!(duel.life(Blue), 16);
    assert!(
        duel.pair_ask(Red)
            .tops
            .iter()
            .all(|top| top.slug != "bladed")
    );

    duel.beat("mutating strike", "shot", &["3", "3"]);
    assert_eq!(
        duel.priorities(),
        [3 + 2 + 2, 2],
        "Mutating copies the current form"
    );
    assert_eq!(duel.life(Blue), 16 - (4 + 2), "and not the extra one");
}

/// Strikers rulebook, "Using Strikers".
#[test]
fn her_form_adds_nothing_to_a_striker_attack() {
    for form in ["mutating", "bladed", "quicksilver"] {
        let duel = in_form(form)
            .holding(Red, SPARRING)
            .beat(STRIKER, "shot", &[]);
        assert_eq!(
            (duel.priorities(), duel.lives()),
            ([3, 2], [20, 17]),
            "{form}"
        );
    }
}

#[test]
fn a_striker_is_no_form() {
    let mut duel = in_form("bladed")
        .holding(Red, SPARRING)
        .beat(STRIKER, "shot", &[]);
    duel.beat("whip strike", "scroll", &[]);
    assert_eq!(duel.life(Blue), 17 - (4 - 1));
}

#[test]
fn her_form_defends_against_a_striker_attack() {
    let duel = in_form("exoskeletal")
        .holding(Blue, SPARRING)
        .beat("bladed shot", STRIKER, &[]);
    assert_eq!(duel.lives(), [19, 15]);
}
