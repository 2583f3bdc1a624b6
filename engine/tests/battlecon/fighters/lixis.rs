use super::script::*;

#[test]
fn each_hit_makes_the_opponent_discard_a_base() {
    let duel =
        Scenario::against_plain("lixis").beat("naturalizing strike", "sacred shot", &["dash"]);
    assert_eq!(duel.discard1(Blue), ["dash", "sacred", "shot"]);
}

#[test]
fn pruning_counts_discarded_bases_and_takes_a_second() {
    let scenario = Scenario::against_plain("lixis").discards(Blue, &["drive"], &["burst"]);
    let duel = scenario.beat("pruning strike", "sacred shot", &["dash", "grasp"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 2], 15));
    assert_eq!(duel.discard1(Blue), ["dash", "grasp", "sacred", "shot"]);
}

#[test]
fn a_finishers_user_keeps_its_base_and_adds_another_to_discard_one() {
    let scenario = Scenario::against_plain("lixis").finishing(Blue, "the-fourth-seal");
    let mut duel =
        scenario
            .discards(Blue, &["drive"], &[])
            .open("naturalizing strike", FINISHER, &[]);
    assert_eq!(duel.offers(), ["scroll", "shot", "burst", "grasp", "dash"]);
    duel.give("dash");
    assert_eq!(duel.discard1(Blue), ["dash", "drive"]);
}

#[test]
fn an_opponent_with_no_base_in_hand_discards_nothing() {
    let piles = (["strike", "drive", "burst"], ["grasp", "dash", "scroll"]);
    let scenario = Scenario::against_plain("lixis").discards(Blue, &piles.0, &piles.1);
    let duel = scenario.beat("naturalizing strike", "sacred shot", &[]);
    assert_eq!(duel.discard1(Blue), ["sacred", "shot"]);
}

#[test]
fn naturalizing_caps_figures_and_uses_up_the_ante() {
    let scenario = Scenario::adjacent("lixis", "demitras");
    let mut duel = scenario.open("naturalizing shot", "vapid grasp", &["crescendo-1", "2"]);
    assert_eq!((duel.priorities(), duel.life(Red)), ([3, 5], 19));
    duel.finish_beat();
    assert_eq!(
        duel.count(Blue, "crescendo"),
        2,
        "one left, and one for the hit"
    );
}

#[test]
fn lance_keeps_the_opponent_off_the_spaces_next_to_her() {
    let duel = Scenario::against_plain("lixis")
        .spaces(3, 6)
        .open("vine lance", "drive", &[]);
    assert_eq!((duel.space(Blue), duel.hits()), (5, vec![Red]));
}

#[test]
fn rooted_may_skip_her_own_move() {
    let duel = Scenario::against_plain("lixis").open("rooted drive", "burst", &["5"]);
    assert_eq!(duel.offers(), ["3", "4", "6"]);
}

#[test]
fn miasma_drains_before_the_finishers_life_check() {
    let scenario = Scenario::against_plain("lixis").flag(Red, "virulent-miasma");
    let scenario = scenario.finisher(Blue, "the-fourth-seal").life(Blue, 10);
    assert_eq!(
        scenario.open("vine strike", FINISHER, &[]).priorities(),
        [1, 6]
    );
}

#[test]
fn miasma_slows_only_an_opponent_who_began_the_beat_on_one_life() {
    for (life, priority) in [(2, 5), (1, 2)] {
        let scenario = Scenario::against_plain("lixis")
            .spaces(1, 7)
            .flag(Red, "virulent-miasma");
        let duel = scenario.life(Blue, life).beat("vine strike", "grasp", &[]);
        assert_eq!((duel.priorities(), duel.life(Blue)), ([1, priority], 1));
    }
}

#[test]
fn life_virus_charges_for_each_named_card_that_is_revealed() {
    let scenario = Scenario::new("lixis", "mikhail").finishing(Red, "life-virus");
    let mut duel = scenario.beat(FINISHER, "strike", &["hallowed", "drive", "dash"]);
    assert_eq!(duel.life(Blue), 16);
    duel.open("vine shot", "hallowed drive", &[]);
    assert_eq!(duel.life(Blue), 16 - 3 - 3);
}

#[test]
fn life_virus_charges_for_a_base_shown_in_a_clash() {
    let scenario = Scenario::against_plain("lixis").state(Red, "infected-base", "drive");
    let mut duel = scenario.beat("venomous shot", "shot", &[]);
    duel.clash("strike", "drive");
    assert_eq!(duel.life(Blue), 17);
}

#[test]
fn her_strikers_hit_discards_no_base() {
    let duel = Scenario::striking("lixis").beat(STRIKER, "sacred shot", &[]);
    assert_eq!(duel.discard1(Blue), ["sacred", "shot"]);
}

#[test]
fn the_base_under_a_striker_cannot_be_the_one_discarded() {
    let duel = Scenario::facing_striker("lixis").open("naturalizing strike", STRIKER, &[]);
    assert_eq!(
        duel.offers(),
        ["scroll", "strike", "drive", "burst", "grasp", "dash"]
    );
}

#[test]
fn life_virus_charges_for_the_base_under_a_striker() {
    let scenario = Scenario::facing_striker("lixis").state(Red, "infected-base", "shot");
    assert_eq!(scenario.open("venomous shot", STRIKER, &[]).life(Blue), 17);
}
