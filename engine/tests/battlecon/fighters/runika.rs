use super::script::*;

#[test]
fn the_opponent_deactivates_an_artifact_before_damage() {
    for (artifact, life) in [("autodeflector", 17), ("battlefist", 19)] {
        let mut duel = Scenario::against_plain("runika")
            .holding(Blue, SNIPER)
            .open("impact shot", STRIKER, &[]);
        duel.choose(Blue, artifact);
        duel.finish_beat();
        assert_eq!(
            (duel.life(Red), duel.reading(Red, "deactivated")),
            (life, format!("[{artifact}]"))
        );
    }
}

#[test]
fn overcharged_hover_boots_seize_the_lead_and_leave_the_duel() {
    let duel = Scenario::against_plain("runika").beat(
        "overcharged shot",
        "grasp",
        &["overcharged-hover-boots"],
    );
    assert_eq!(duel.lives(), [20, 16]);
    assert_eq!(
        ["artifacts", "deactivated"].map(|track| duel.reading(Red, track)),
        [
            "[autodeflector, battlefist, phase-goggles, shield-amulet]",
            "[]"
        ]
    );
}

#[test]
fn artifice_avarice_keeps_what_it_overcharges_and_leaves_the_removed() {
    let scenario = Scenario::against_plain("runika")
        .members(Red, "artifacts", &["battlefist"])
        .members(Red, "deactivated", &["autodeflector"])
        .finishing(Red, "artifice-avarice");
    let duel = scenario.beat(FINISHER, "shot", &["overcharged-battlefist"]);
    assert_eq!(
        (duel.life(Blue), duel.reading(Red, "artifacts")),
        (14, "[autodeflector, battlefist]".into())
    );
}

#[test]
fn a_hit_deactivates_nothing_during_artifice_avarice() {
    let duel = Scenario::against_plain("runika")
        .finishing(Red, "artifice-avarice")
        .holding(Blue, SNIPER)
        .beat(FINISHER, STRIKER, &["overcharged-battlefist"]);
    assert_eq!(
        (duel.life(Red), duel.reading(Red, "deactivated")),
        (6, "[]".into())
    );
}

#[test]
fn udstad_beam_gets_nothing_from_artifacts_and_still_loses_one() {
    let duel = Scenario::against_plain("runika")
        .spaces(1, 5)
        .finishing(Red, "udstad-beam")
        .holding(Blue, SNIPER)
        .beat(FINISHER, STRIKER, &["phase-goggles"]);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 6], [4, 13]));
}

#[test]
fn artifacts_give_her_strike_nothing_and_a_hit_still_takes_one() {
    let duel = Scenario::striking("runika").beat(STRIKER, "strike", &["phase-goggles"]);
    assert_eq!((duel.priorities(), duel.lives()), ([3, 3], [16, 17]));
    assert_eq!(duel.reading(Red, "deactivated"), "[phase-goggles]");
}

#[test]
fn hits_on_her_partner_leave_her_artifacts_alone() {
    let duel = Scenario::against_plain("runika")
        .benched()
        .beat("shot", "strike", &[]);
    assert_eq!(
        (duel.life(Red), duel.bench_reading("deactivated")),
        (16, "[]".into())
    );
}

#[test]
fn damage_without_a_hit_deactivates_nothing() {
    let duel = Scenario::new("runika", "claus").spaces(2, 3).through(
        "maintenance shot",
        "cyclone drive",
        &[],
    );
    assert_eq!(
        (duel.space(Blue), duel.reading(Red, "deactivated")),
        (3, "[]".into())
    );
}

#[test]
fn overcharged_autodeflector_stops_life_loss() {
    let duel = Scenario::against_plain("runika")
        .holding(Blue, DRAINING)
        .through("overcharged shot", STRIKER, &["overcharged-autodeflector"]);
    assert_eq!(duel.life(Red), 20);
}

#[test]
fn overcharged_shield_amulet_lifts_counters_stun() {
    let scenario = Scenario::adjacent("runika", "eligor").members(
        Red,
        "artifacts",
        &["shield-amulet", "battlefist"],
    );
    let duel = scenario
        .edit(|position| position.sides[Blue].carried.priority = 3)
        .through(
            "overcharged strike",
            "counter strike",
            &["overcharged-shield-amulet"],
        );
    assert_eq!(duel.hits(), [Blue, Red]);
}

#[test]
fn mighty_leaves_phase_goggles_alone() {
    assert_eq!(
        Scenario::new("runika", "alexian")
            .spaces(3, 5)
            .through("maintenance strike", "mighty shot", &[])
            .life(Blue),
        17
    );
}
