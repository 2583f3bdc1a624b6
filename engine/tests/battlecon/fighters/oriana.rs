use super::script::*;

fn with_magic(magic: u8) -> Scenario {
    Scenario::against_plain("oriana").track(Red, "magic", magic)
}

#[test]
fn her_cards_read_the_ante_and_refill_the_pool_that_beat() {
    let duel = with_magic(6)
        .spaces(1, 5)
        .beat("metamagical meteor", "strike", &["magic-5"]);
    assert_eq!(
        (duel.priorities(), duel.life(Blue), duel.count(Red, "magic")),
        ([-2, 3], 13, 1 + 3 + 2)
    );
}

#[test]
fn celestial_turns_damage_into_life_loss_and_pays_for_all_of_it() {
    let duel = with_magic(2)
        .life(Red, 3)
        .beat("celestial shot", "strike", &[]);
    assert_eq!((duel.lives(), duel.count(Red, "magic")), ([1, 18], 6));
}

#[test]
fn with_seven_anted_celestial_costs_no_life() {
    let duel = with_magic(7).open("celestial shot", "strike", &["magic-7"]);
    assert_eq!(
        duel.endings(|end| (end.life(Red), end.count(Red, "magic"))),
        [(20, 4), (20, 5), (20, 6), (20, 7)]
    );
}

#[test]
fn the_opponent_picks_two_different_results_of_unstable_for_four_tokens() {
    let duel = with_magic(4).open("unstable strike", "shot", &["magic-4"]);
    assert_eq!(duel.decider(), Blue);
    assert_eq!(duel.endings(|end| end.life(Blue)), [10, 12, 13, 15]);
}

#[test]
fn with_ten_tokens_all_of_unstables_results_happen() {
    let duel = with_magic(10).through("unstable strike", "strike", &["magic-10"]);
    assert_eq!(
        (
            duel.lives(),
            duel.count(Red, "magic"),
            duel.discard1(Blue).len()
        ),
        ([20, 10], 5, 4)
    );
}

#[test]
fn unstable_leaves_a_finishers_user_the_base_set_with_it() {
    let duel = with_magic(2).finishing(Blue, "the-fourth-seal").open(
        "unstable shot",
        FINISHER,
        &["magic-2"],
    );
    let piles = duel.endings(|end| end.discard1(Blue));
    assert_eq!(
        piles.len(),
        1 + 6 * 5 / 2,
        "no base, or any two of the other six"
    );
    assert!(!piles.concat().contains(&"strike".to_owned()));
}

#[test]
fn nihil_eraser_needs_all_ten_tokens() {
    for (ante, winner) in [("magic-10", Some(Red)), ("magic-9", None)] {
        assert_eq!(
            with_magic(10)
                .finishing(Red, "nihil-eraser")
                .beat(FINISHER, "shot", &[ante])
                .winner(),
            winner
        );
    }
}

#[test]
fn galaxy_conduit_gives_life_and_twice_the_tokens() {
    let duel = with_magic(5)
        .spaces(1, 7)
        .finishing(Red, "galaxy-conduit")
        .beat(FINISHER, "shot", &["magic-4"]);
    assert_eq!((duel.life(Red), duel.count(Red, "magic")), (11, 9));
}

#[test]
fn tokens_anted_with_her_strike_are_spent_for_nothing() {
    let duel = Scenario::striking("oriana").beat(STRIKER, "shot", &["magic-4"]);
    assert_eq!((duel.life(Blue), duel.count(Red, "magic")), (17, 2));
}

#[test]
fn an_assists_soak_does_not_reduce_celestials_loss() {
    let shield = TestStriker {
        assist: "soak = 2",
        ..SPARRING
    };
    assert_eq!(
        Scenario::against_plain("oriana")
            .holding(Red, shield)
            .open("celestial shot", "strike", &["assist"])
            .life(Red),
        16
    );
}

#[test]
fn unstable_can_take_tag_but_never_a_striker() {
    let duel = with_magic(2)
        .tag_team()
        .open("unstable strike", "shot", &["magic-2"]);
    let discarded = duel.endings(|end| end.discard1(Blue)).concat();
    assert!(discarded.contains(&"tag".to_owned()) && !discarded.contains(&"striker".to_owned()));
}

#[test]
fn her_cross_finisher_counts_no_tokens() {
    let duel = with_magic(10)
        .finishing(Red, "nihil-eraser")
        .benched()
        .beat(CROSS_FINISHER, "shot", &[]);
    assert_eq!((duel.life(Blue), duel.count(Red, "magic")), (20, 10));
}

#[test]
fn miasmas_loss_in_the_ante_gives_celestial_nothing() {
    let duel = Scenario::in_miasma("oriana").open("celestial strike", "vine strike", &[]);

    assert_eq!(
        duel.endings(|end| (end.life(Red), end.count(Red, "magic")))
            .last(),
        Some(&(17, 6))
    );
}

#[test]
fn celestial_turns_damage_without_a_hit_into_life_loss() {
    let duel = Scenario::new("oriana", "claus").spaces(2, 3).open(
        "celestial grasp",
        "downdraft drive",
        &[],
    );
    assert_eq!(
        duel.endings(|end| (end.life(Red), end.count(Red, "magic"), end.was_stunned(Red)))
            .last(),
        Some(&(19, 7, false))
    );
}

#[test]
fn against_naturalizing_her_tokens_still_count() {
    let duel = Scenario::new("oriana", "lixis").through(
        "metamagical meteor",
        "naturalizing shot",
        &["magic-4"],
    );
    assert_eq!(
        (duel.was_stunned(Red), duel.count(Red, "magic")),
        (false, 2 + 3 + 2)
    );
}

#[test]
fn calamity_takes_life_from_an_opponent_without_tokens() {
    let duel = Scenario::adjacent("oriana", "larimore").beat(
        "calamity drive",
        "dire shot",
        &["magic-2", "5"],
    );
    assert_eq!(
        (duel.life(Blue), duel.count(Blue, "firepower")),
        (20 - 2 - 4, 2)
    );
}
