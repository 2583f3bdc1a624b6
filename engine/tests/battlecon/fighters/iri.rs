use super::script::*;

fn in_form(form: &str) -> Scenario {
    Scenario::against_plain("iri").state(Red, "form", form)
}

fn atamos(form: &str) -> Scenario {
    in_form(form).finishing(Red, "final-galaxy-spear-atamos")
}

#[test]
fn changing_form_gives_up_the_standing_effect() {
    let scenario = in_form("magical").spaces(1, 5);
    assert_eq!(
        scenario.through("aurora strike", "grasp", &[]).lives(),
        [20, 14]
    );
    let changed = scenario.beat("aurora strike", "grasp", &["cosmic"]);
    assert_eq!(
        (changed.lives(), changed.reading(Red, "form")),
        ([19, 20], "cosmic".into())
    );
}

#[test]
fn galactic_gives_both_effects_whether_or_not_she_changed() {
    for (form, answers) in [("cosmic", &[][..]), ("knight", &["cosmic"])] {
        let duel = in_form(form).beat("galactic shot", "drive", answers);
        assert_eq!((duel.priorities(), duel.lives()), ([2, 1], [19, 15]));
    }
}

#[test]
fn aurora_cannot_take_the_base_set_with_a_finisher() {
    let mut duel = in_form("knight")
        .spaces(3, 5)
        .finishing(Blue, "the-fourth-seal")
        .open("aurora shot", FINISHER, &[]);
    assert_eq!((duel.decider(), duel.is_offered("strike")), (Blue, false));
    duel.give("dash");
    assert_eq!(duel.discard1(Blue), ["dash"]);
}

#[test]
fn aurora_takes_nothing_from_an_empty_hand() {
    let scenario = in_form("knight").spaces(3, 5).discards(
        Blue,
        &["strike", "drive", "burst"],
        &["grasp", "dash", "scroll"],
    );
    assert_eq!(
        scenario
            .beat("aurora strike", "sacred shot", &[])
            .discard1(Blue),
        ["sacred", "shot"]
    );
}

#[test]
fn limit_exceed_stuns_and_gives_her_all_three_forms() {
    let mut duel =
        in_form("knight")
            .finishing(Red, "limit-exceed")
            .beat(FINISHER, "sacred strike", &[]);
    assert_eq!(duel.lives(), [7, 19]);
    duel.beat("magical starlight", "hallowed shot", &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, -1], 14));
}

#[test]
fn magical_atamos_is_quicker_and_reaches_closer() {
    let duel = atamos("magical").spaces(3, 5).beat(FINISHER, "strike", &[]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([4, 3], 13));
}

#[test]
fn knight_atamos_guards_and_cosmic_atamos_dodges() {
    for (form, lives) in [
        ("knight", [4, 13]),
        ("cosmic", [7, 13]),
        ("magical", [4, 20]),
    ] {
        assert_eq!(
            atamos(form)
                .spaces(1, 5)
                .holding(Blue, SNIPER)
                .beat(FINISHER, STRIKER, &[])
                .lives(),
            lives,
            "{form}"
        );
    }
}

#[test]
fn her_strike_gets_nothing_from_a_change_but_cosmic_still_costs() {
    let scenario = Scenario::striking("iri");
    assert_eq!(
        scenario.beat(STRIKER, "shot", &["cosmic"]).lives(),
        [19, 17]
    );
    assert_eq!(
        scenario.beat(STRIKER, "shot", &["knight"]).priorities(),
        [3, 2]
    );
}

#[test]
fn her_strike_gets_no_standing_effect() {
    let duel = in_form("cosmic")
        .holding(Red, SPARRING)
        .beat(STRIKER, "shot", &[]);
    assert_eq!(duel.priorities(), [3, 2]);
    assert_eq!(
        Scenario::striking("iri")
            .spaces(1, 4)
            .beat(STRIKER, "strike", &[])
            .life(Blue),
        20
    );
}

#[test]
fn her_cross_finisher_has_her_forms_standing_effect() {
    let duel = in_form("cosmic")
        .finishing(Red, "limit-exceed")
        .benched()
        .beat(CROSS_FINISHER, "strike", &[]);
    assert_eq!(duel.priorities(), [7, 0]);
}

#[test]
fn cosmics_loss_comes_before_the_finishers_life_check() {
    let duel = in_form("knight")
        .finisher(Red, "limit-exceed")
        .life(Red, 8)
        .beat(FINISHER, "shot", &["cosmic"]);
    assert_eq!(duel.lives(), [7, 17]);
}

#[test]
fn cosmics_penalty_applies_once_through_a_clash() {
    let mut duel = in_form("cosmic").beat("aurora shot", "grasp", &[]);
    duel.clash("strike", "drive");
    assert_eq!(duel.priorities(), [3, 1]);
}

#[test]
fn with_her_limit_exceeded_galactic_gives_every_effect_once() {
    for answers in [&[][..], &["cosmic"]] {
        let duel =
            in_form("magical")
                .flag(Red, "limit-exceeded")
                .beat("galactic strike", "shot", answers);
        assert_eq!(
            (duel.priorities(), duel.lives()),
            ([3 + 1 - 2, 2 - 3], [19, 20 - (4 - 1 + 2)])
        );
    }
}

#[test]
fn in_a_pulse_the_change_stands_and_cosmic_still_costs() {
    let duel = Scenario::against_plain("iri").through("aurora shot", PULSE, &["cosmic"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "form")),
        (19, "cosmic".into())
    );
}

#[test]
fn soul_breaker_bars_changing() {
    assert!(
        Scenario::soul_broken("iri")
            .antes_with("aurora shot")
            .is_empty()
    );
}

#[test]
fn naturalizing_leaves_knights_stun_guard() {
    let duel = Scenario::adjacent("iri", "lixis").through(
        "aurora burst",
        "naturalizing strike",
        &["knight", "2"],
    );
    assert_eq!((duel.life(Red), duel.was_stunned(Red)), (17, false));
}
