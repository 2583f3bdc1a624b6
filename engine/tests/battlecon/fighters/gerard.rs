use super::script::*;

fn with_gold(gold: u8) -> Scenario {
    Scenario::against_plain("gerard").track(Red, "gold", gold)
}

fn may_ante(scenario: Scenario, id: &str) -> bool {
    let mut duel = scenario.start();
    duel.lock("gilded shot", "shot");
    duel.antes(Red).iter().any(|offer| offer == id)
}

#[test]
fn a_mage_can_be_hired_and_activated_in_one_ante() {
    let duel = with_gold(5).beat("initiation strike", "shot", &["mage", "mage", "3"]);
    assert_eq!(
        (duel.priorities(), duel.life(Blue), duel.count(Red, "gold")),
        ([5, 2], 15, 1)
    );
    assert_eq!(duel.reading(Red, "mercenaries"), "[mage]");
}

#[test]
fn he_is_offered_only_what_he_can_afford() {
    assert!(may_ante(with_gold(3), "brawler") && !may_ante(with_gold(2), "brawler"));
}

#[test]
fn initiation_pays_for_a_hire_but_never_for_an_activation() {
    let discounted = with_gold(1).flag(Red, "initiation");
    assert!(may_ante(discounted.clone(), "brawler"));
    assert!(!may_ante(
        discounted.members(Red, "mercenaries", &["mage"]),
        "mage"
    ));
}

#[test]
fn the_lackey_soaks_for_one_beat_and_never_returns() {
    let duel = with_gold(7).through("villainous shot", "strike", &["lackey"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "mercenaries")),
        (20, "[]".into())
    );
    assert_eq!(duel.reading(Red, "lackey-gone"), "true");
    assert!(!may_ante(with_gold(10).flag(Red, "lackey-gone"), "lackey"));
}

#[test]
fn darkheart_takes_one_gold() {
    let duel =
        Scenario::adjacent("gerard", "hepzibah").through("gilded shot", "darkheart strike", &[]);
    assert_eq!(duel.count(Red, "gold"), 3 - 1 + 1);
}

#[test]
fn hooked_retreats_as_far_as_a_monster_allows() {
    let scenario = Scenario::new("gerard", "danny")
        .spaces(5, 6)
        .members(Blue, "monsters", &["2"]);
    assert_eq!(
        scenario
            .open("hooked strike", "shackled shot", &[])
            .space(Red),
        3
    );
}

#[test]
fn windfall_counts_gold_without_spending_it() {
    let duel = with_gold(6)
        .spaces(1, 3)
        .finishing(Red, "windfall")
        .beat(FINISHER, "shot", &["2"]);
    assert_eq!((duel.life(Blue), duel.count(Red, "gold")), (14, 7));
}

#[test]
fn ultra_beatdown_attacks_again_for_each_mercenary_dismissed() {
    let scenario = with_gold(0)
        .members(Red, "mercenaries", &["brawler", "mage"])
        .finishing(Red, "ultra-beatdown");
    let duel = scenario.beat(FINISHER, "strike", &["brawler", "mage"]);
    assert_eq!(
        duel.life(Blue),
        20 - 3 * 2,
        "the Brawler leaves before he can act"
    );
    assert_eq!(duel.reading(Red, "mercenaries"), "[]");
}

#[test]
fn a_lackey_that_ultra_beatdown_dismisses_is_gone_for_good() {
    let duel = with_gold(7).finishing(Red, "ultra-beatdown").beat(
        FINISHER,
        "strike",
        &["lackey", "lackey"],
    );
    assert_eq!(
        (duel.lives(), duel.reading(Red, "lackey-gone")),
        ([3, 16], "true".into())
    );
}

#[test]
fn his_strike_gets_nothing_from_any_mercenary() {
    let scenario = with_gold(7)
        .members(Red, "mercenaries", &["bookie", "brawler"])
        .holding(Red, SPARRING);
    let duel = scenario.beat(STRIKER, "strike", &["lackey"]);
    assert_eq!(
        (duel.lives(), duel.reading(Red, "mercenaries")),
        ([16, 17], "[brawler, bookie]".into())
    );
    assert_eq!(scenario.beat(STRIKER, "shot", &[]).count(Red, "gold"), 8);
}

#[test]
fn in_a_cross_tag_the_lackey_leaves_and_no_gold_comes() {
    let duel = with_gold(7)
        .tag_team()
        .beat(CROSS_TAG, "strike", &["lackey"]);
    assert_eq!(duel.life(Red), 16);
    assert_eq!(
        ["gold", "mercenaries", "lackey-gone"].map(|track| duel.bench_reading(track)),
        ["0", "[]", "true"]
    );
}

#[test]
fn in_a_pulse_hires_stay_the_lackey_is_wasted_and_no_gold_comes() {
    let duel = with_gold(10).through("gilded shot", PULSE, &["archer", "lackey"]);
    assert_eq!(
        ["gold", "mercenaries", "lackey-gone"].map(|track| duel.reading(Red, track)),
        ["0", "[archer]", "true"]
    );
}

#[test]
fn mercenaries_work_against_naturalizing() {
    let scenario = Scenario::adjacent("gerard", "lixis").track(Red, "gold", 7);
    assert_eq!(
        scenario
            .through("villainous shot", "naturalizing strike", &["lackey"])
            .life(Red),
        20
    );
    let knight = scenario.open(
        "villainous shot",
        "naturalizing dash",
        &["heavy-knight", "heavy-knight"],
    );
    assert_eq!(knight.offers(), ["5", "6", "7"]);
}

#[test]
fn soul_breaker_bars_hiring_and_activating() {
    let scenario = Scenario::soul_broken("gerard").members(Red, "mercenaries", &["mage"]);
    assert!(scenario.antes_with("gilded shot").is_empty());
}

#[test]
fn an_activation_holds_through_a_cancel() {
    let mut duel = with_gold(5).beat("gilded shot", CANCEL, &["mage", "mage"]);
    duel.open("villainous strike", "sacred shot", &[]);
    assert_eq!(duel.priorities(), [4, 2]);
}

#[test]
fn on_the_bench_he_gains_no_gold_and_his_mercenaries_rest() {
    let duel = with_gold(3)
        .members(Red, "mercenaries", &["brawler"])
        .benched()
        .beat("strike", "shot", &[]);
    assert_eq!(
        (duel.life(Blue), duel.bench_reading("gold")),
        (16, "3".into())
    );
}

#[test]
fn he_may_drive_before_gildeds_pull() {
    let duel = Scenario::against_plain("gerard")
        .spaces(1, 3)
        .open("gilded drive", "shot", &[]);
    assert!(duel.endings(Played::spaces).contains(&[4, 5]));
}
