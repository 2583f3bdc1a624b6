use super::script::*;

const EAT: &[&str] = &["spell-eater-1"];

#[test]
fn spell_eater_sends_both_styles_back_to_hand() {
    let duel = Scenario::adjacent("baenvier", "eligor").beat("curse strike", "martial shot", EAT);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 16));
    assert_eq!(
        [duel.discard1(Red), duel.discard1(Blue)],
        [["strike"], ["shot"]]
    );
}

#[test]
fn a_finisher_or_a_pulse_gives_the_token_back() {
    let scenario = Scenario::against_plain("baenvier").finishing(Blue, "the-fourth-seal");
    for pair in [FINISHER, PULSE] {
        assert_eq!(
            scenario
                .through("runic strike", pair, EAT)
                .count(Red, "spell-eater"),
            3,
            "{pair}"
        );
    }
}

#[test]
fn after_a_cancel_the_token_waits_for_the_new_pairs() {
    let mut duel = Scenario::against_plain("baenvier").beat("curse strike", CANCEL, EAT);
    duel.beat("destruction shot", "sacred strike", &[]);
    assert_eq!(
        (duel.priorities(), duel.count(Red, "spell-eater")),
        ([2, 3], 2)
    );
}

#[test]
fn spell_eater_acts_before_naturalizing_can_stop_it() {
    let duel =
        Scenario::adjacent("baenvier", "lixis").beat("curse strike", "naturalizing shot", EAT);
    assert_eq!(
        (duel.priorities(), duel.count(Red, "spell-eater")),
        ([3, 2], 2)
    );
    assert_eq!(duel.discard1(Blue), ["shot"]);
}

#[test]
fn spellforge_strips_a_styles_soak_from_its_own_hit() {
    let duel = Scenario::adjacent("baenvier", "cadenza").through(
        "spellforge strike",
        "clockwork shot",
        &[],
    );
    assert_eq!(
        (duel.life(Blue), duel.discard1(Blue)),
        (16, vec!["shot".into()])
    );
}

#[test]
fn spellforge_does_not_hand_back_a_special_action() {
    let duel = Scenario::against_plain("baenvier")
        .finishing(Blue, "the-fourth-seal")
        .through("spellforge grasp", FINISHER, &[]);
    assert_eq!(
        (duel.life(Blue), duel.fighter(Blue).special_action),
        (5, None)
    );
}

#[test]
fn runic_takes_the_power_above_the_printed_total() {
    let duel =
        Scenario::adjacent("baenvier", "hikaru").beat("runic strike", "focused strike", &["fire"]);
    assert_eq!(duel.lives(), [20 - 4, 20 - 5 - 3]);
}

#[test]
fn spellbreak_stands_its_ground_and_heals() {
    let duel = Scenario::against_plain("baenvier")
        .finishing(Red, "spellbreak")
        .beat(FINISHER, "grasp", &[]);
    assert_eq!((duel.lives(), duel.spaces()), ([7 - 2 + 4, 13], [5, 4]));
}

#[test]
fn felfire_is_not_offered() {
    assert_eq!(finishers_of("baenvier"), ["Spellbreak"]);
}

#[test]
fn against_a_striker_spell_eater_returns_only_his_own_style() {
    let duel = Scenario::facing_striker("baenvier").beat("curse shot", STRIKER, EAT);
    assert_eq!((duel.priorities(), duel.life(Red)), ([2, 3], 17));
    assert_eq!(duel.discard1(Red), ["shot"]);
    assert_eq!(duel.discard1(Blue), ["shot", "striker"]);
}

#[test]
fn spellforge_does_nothing_to_a_striker() {
    let duel = Scenario::facing_striker("baenvier").beat("spellforge strike", STRIKER, &[]);
    assert_eq!(duel.discard1(Blue), ["shot", "striker"]);
}

#[test]
fn his_strike_wastes_the_token_and_his_striker_finisher_returns_it() {
    let duel = Scenario::striking("baenvier").beat(STRIKER, "sacred shot", EAT);
    assert_eq!(duel.count(Red, "spell-eater"), 2);
    assert_eq!(duel.discard1(Blue), ["sacred", "shot"]);
    let finisher = Scenario::striking("baenvier")
        .finishing(Red, "spellbreak")
        .beat("striker spire", "shot", EAT);
    assert_eq!(finisher.count(Red, "spell-eater"), 3);
}

#[test]
fn spell_eater_returns_the_style_set_with_tag() {
    let duel = Scenario::against_plain("baenvier")
        .tag_team()
        .through("curse tag", "shot", EAT);
    assert_eq!(slugs(&duel.bench(Red).unwrap().discard1), ["tag"]);
}

#[test]
fn the_styles_stay_away_through_a_clash() {
    let mut duel =
        Scenario::adjacent("baenvier", "eligor").beat("curse strike", "martial strike", EAT);
    duel.clash("drive", "shot");
    assert_eq!(duel.priorities(), [4, 2]);
}

#[test]
fn kehrolyn_keeps_her_form_and_has_none_next_beat() {
    let scenario =
        Scenario::new("baenvier", "kehrolyn")
            .spaces(1, 7)
            .discards(Blue, &["quicksilver"], &[]);
    let mut duel = scenario.through("curse shot", "bladed strike", EAT);
    assert_eq!(duel.priorities(), [2, 5]);
    duel.open("spellforge strike", "bladed shot", &[]);
    assert_eq!(duel.priorities(), [5, 2]);
}

#[test]
fn runic_takes_nothing_from_an_attack_without_power() {
    let scenario = Scenario::adjacent("baenvier", "magdelina")
        .track(Blue, "level", 2)
        .life(Blue, 10);
    assert_eq!(
        scenario
            .through("runic strike", "spiritual blessing", &[])
            .life(Blue),
        10 + 3 - 5
    );
}
