use super::script::*;

fn projected(space: u8) -> Scenario {
    Scenario::against_plain("sarafina").marker(Red, space)
}

#[test]
fn a_jump_past_the_opponent_sets_up_locus() {
    for (projection, priority) in [(6, 6), (1, 2)] {
        let duel = projected(projection).open("locus strike", "dash", &["jump-1"]);
        assert_eq!(
            (duel.space(Red), duel.marker(Red), duel.priorities()),
            (projection, None, [priority, 9])
        );
    }
}

#[test]
fn under_a_lock_the_jump_only_removes_the_projection() {
    let duel = Scenario::new("sarafina", "eligor")
        .marker(Red, 4)
        .immobilized()
        .open("locus strike", "martial dash", &["jump-1"]);
    assert_eq!((duel.space(Red), duel.marker(Red)), (2, None));
}

#[test]
fn she_projects_at_the_styles_distance_or_leaves_it_in_place() {
    let duel = projected(6)
        .spaces(3, 7)
        .open("hollow strike", "strike", &[]);
    assert_eq!(duel.endings(|end| end.marker(Red)), [2, 4, 6].map(Some));
}

#[test]
fn field_hits_beside_the_projection_but_not_on_it() {
    for (projection, life) in [(5, 17), (4, 20)] {
        assert_eq!(
            projected(projection)
                .through("locus field", "shot", &[])
                .life(Blue),
            life
        );
    }
}

#[test]
fn grasp_may_set_up_hollows_distance() {
    let duel = Scenario::against_plain("sarafina")
        .spaces(1, 3)
        .open("hollow grasp", "shot", &[]);
    assert_eq!(duel.endings(|end| end.life(Blue)), [16, 18]);
}

#[test]
fn ritherwhyte_takes_hold_on_a_miss_and_costs_a_life_a_beat() {
    let mut duel = Scenario::against_plain("sarafina")
        .spaces(1, 5)
        .finishing(Red, "ritherwhyte-infusion")
        .beat(FINISHER, "sacred strike", &[]);
    duel.through("hollow strike", "hallowed grasp", &[]);
    assert_eq!(duel.lives(), [6, 16]);
}

#[test]
fn fulminating_vortex_hits_at_three_and_projects_nothing() {
    let duel = Scenario::against_plain("sarafina")
        .spaces(1, 4)
        .finishing(Red, "fulminating-vortex")
        .beat(FINISHER, "shot", &[]);
    assert_eq!((duel.life(Blue), duel.marker(Red)), (12, None));
}

#[test]
fn a_pulse_places_the_projection() {
    assert_eq!(
        projected(2)
            .beat("locus strike", PULSE, &["7", "1", "5"])
            .marker(Red),
        Some(5)
    );
}

#[test]
fn her_strike_starts_where_she_lands_and_pays_for_range_it_does_not_get() {
    let duel = projected(1)
        .flag(Red, "ritherwhyte")
        .holding(Red, SPARRING)
        .beat(STRIKER, "strike", &["jump-1"]);
    assert_eq!(
        (duel.space(Red), duel.lives(), duel.marker(Red)),
        (1, [19, 20], None)
    );
}

#[test]
fn on_the_bench_the_projection_stays_unused_and_ritherwhyte_pauses() {
    let mut duel = projected(6).flag(Red, "ritherwhyte").benched().start();
    duel.lock("strike", "shot");
    assert!(!duel.antes(Red).contains(&"jump-1".to_owned()));
    duel.finish_beat();
    assert_eq!(
        (duel.bench_life(Red), duel.pieces(Red, "Projection")),
        (20, vec![6])
    );
}

#[test]
fn haste_stops_the_jump_only_when_she_is_adjacent() {
    for (from, to) in [(3, 3), (2, 6)] {
        let scenario = Scenario::new("sarafina", "zaamassal")
            .spaces(from, 4)
            .marker(Red, 6)
            .members(Blue, "paradigms", &["haste"]);
        assert_eq!(
            scenario
                .open("hollow strike", "sturdy dash", &["jump-1"])
                .space(Red),
            to
        );
    }
}

#[test]
fn the_trap_reads_where_she_lands() {
    let scenario = Scenario::new("sarafina", "khadath")
        .marker(Red, 4)
        .marker(Blue, 4);
    assert_eq!(
        scenario
            .open("tactical strike", "hunters dash", &["jump-1"])
            .priorities()[0],
        1
    );
}

#[test]
fn lance_does_not_stop_the_jump() {
    assert_eq!(
        Scenario::new("sarafina", "lixis")
            .marker(Red, 5)
            .open("hollow strike", "vine lance", &["jump-1"])
            .space(Red),
        5
    );
}

#[test]
fn in_a_mirror_each_jumps_to_her_own_projection_in_ante_order() {
    let mirror = Scenario::new("sarafina", "sarafina")
        .marker(Red, 4)
        .marker(Blue, 4);
    let duel = mirror.open("hollow strike", "hollow dash", &["jump-1", "jump-1"]);
    assert_eq!((duel.spaces(), duel.marker(Blue)), ([4, 6], None));
}
