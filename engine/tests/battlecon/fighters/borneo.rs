use super::script::*;

fn far() -> Scenario {
    Scenario::against_plain("borneo").spaces(1, 7)
}

fn finishing() -> Scenario {
    far().finishing(Red, "mama-mazzaroth")
}

#[test]
fn he_holds_seven_borrowed_bases_and_no_standard_one() {
    assert_eq!(
        far().start().bases_in_hand(Red),
        [
            "claw",
            "divider",
            "hex",
            "knuckle",
            "master-plan",
            "scene-shift",
            "smoke"
        ]
    );
}

#[test]
fn each_base_gives_its_own_special_action() {
    let with = |base| finishing().open(&format!("special-action {base}"), "strike", &[]);
    for base in ["claw", "divider", "knuckle"] {
        assert_eq!(with(base).priorities(), [5, 3], "{base}");
    }
    for base in ["hex", "scene-shift"] {
        assert!(with(base).was_cancelled(Blue), "{base}");
    }
    for base in ["master-plan", "smoke"] {
        assert_eq!(with(base).offers().len(), 7, "{base}");
    }
}

#[test]
fn mama_mazzaroth_leaves_two_beats_and_wins_at_time() {
    for beat in [1, 15] {
        let mut duel =
            finishing()
                .on_beat(beat)
                .beat("special-action claw", "sacred strike", &["2"]);
        assert_eq!(duel.board().beat, 14);
        duel.beat("petulant knuckle", "hallowed grasp", &[]);
        duel.beat("clumsy divider", "immutable drive", &["6"]);
        assert_eq!((duel.winner(), duel.lives()), (Some(Red), [7, 20]));
    }
}

#[test]
fn fear_stops_mama_mazzaroth() {
    let scenario = Scenario::new("borneo", "arec")
        .spaces(1, 7)
        .finishing(Red, "mama-mazzaroth");
    assert_eq!(
        scenario
            .through("special-action claw", "phantom strike", &["fear"])
            .board()
            .beat,
        2
    );
}

#[test]
fn with_mama_mazzaroth_on_both_sides_time_is_judged_on_life() {
    let mirror = Scenario::new("borneo", "borneo")
        .on_beat(15)
        .life(Red, 5)
        .flag(Red, "mama-mazzaroth")
        .flag(Blue, "mama-mazzaroth");
    assert_eq!(
        mirror
            .beat("petulant knuckle", "clumsy divider", &[])
            .winner(),
        Some(Blue)
    );
}

#[test]
fn hex_stops_karins_styles_step_but_not_her_own() {
    let duel = Scenario::new("borneo", "karin")
        .spaces(1, 4)
        .marker(Blue, 6)
        .open("clumsy hex", COORDINATED, &["4"]);
    assert_eq!(duel.endings(|end| end.marker(Blue)), [5, 6, 7].map(Some));
}

#[test]
fn hex_stops_a_striker_attacks_triggered_effects() {
    let duel = Scenario::against_plain("borneo")
        .holding(Blue, DRAINING)
        .beat("weaksauce hex", STRIKER, &["4", "3"]);
    assert_eq!(duel.lives(), [17, 19]);
}

#[test]
fn dividers_gift_helps_a_pair_but_not_a_striker_attack() {
    for pair in ["hallowed shot", STRIKER] {
        let mut duel = Scenario::facing_striker("borneo").spaces(1, 3).beat(
            "petulant divider",
            "sacred strike",
            &[],
        );
        duel.beat("weaksauce knuckle", pair, &[]);
        let life = if pair == STRIKER { 17 } else { 16 };
        assert_eq!((duel.priorities(), duel.life(Red)), ([6, 3], life));
    }
}

#[test]
fn dividers_gift_is_dropped_when_the_opponent_tags_out() {
    let mut duel = far().tag_team().beat("petulant divider", "tag", &["6"]);
    duel.open("weaksauce knuckle", "focused shot", &[]);
    assert_eq!(duel.priorities(), [6, 3]);
}

#[test]
fn claw_is_his_unique_base_for_a_striker_finisher() {
    for (pair, beat) in [("striker claw", 14), ("striker knuckle", 2)] {
        assert_eq!(
            finishing()
                .holding(Red, SPARRING)
                .through(pair, "strike", &[])
                .board()
                .beat,
            beat
        );
    }
}

#[test]
fn tag_replaces_smoke_until_his_partner_falls() {
    let scenario = Scenario::against_plain("borneo").benched().life(Red, 1);
    let bench = scenario.clone().start().bench(Red).unwrap().bases;
    assert!(slugs(&bench).contains(&"tag") && !slugs(&bench).contains(&"smoke"));
    let hand = scenario.beat("shot", "strike", &[]).fighter(Red).bases;
    assert!(slugs(&hand).contains(&"smoke") && !slugs(&hand).contains(&"tag"));
}

#[test]
fn in_tag_team_mama_mazzaroth_makes_it_beat_twenty_eight() {
    assert_eq!(
        finishing()
            .benched()
            .through(CROSS_FINISHER, "strike", &[])
            .board()
            .beat,
        29
    );
}

#[test]
fn his_team_wins_at_time_only_with_him_on_the_board() {
    let last = far().life(Red, 5).flag(Red, "mama-mazzaroth");
    assert_eq!(
        last.clone()
            .tag_team()
            .on_beat(30)
            .beat("petulant knuckle", "shot", &[])
            .winner(),
        Some(Red)
    );
    assert_eq!(
        last.benched()
            .on_beat(30)
            .beat("strike", "shot", &[])
            .winner(),
        Some(Blue)
    );
}

#[test]
fn a_stun_does_not_stop_mama_mazzaroth() {
    let duel = finishing()
        .holding(Blue, SNIPER)
        .beat("special-action claw", STRIKER, &[]);
    assert_eq!((duel.was_stunned(Red), duel.board().beat), (true, 14));
}

#[test]
fn hex_leaves_lucs_token() {
    let duel = Scenario::new("borneo", "luc").through("clumsy hex", "eternal strike", &[]);
    assert_eq!(duel.count(Blue, "time"), 3);
}

#[test]
fn hex_stops_an_assists_triggered_effects() {
    let healer = TestStriker {
        assist: r#"effects = [{ when = "end-of-beat", do = [{ gain-life = 2 }] }]"#,
        ..SPARRING
    };
    assert_eq!(
        far()
            .holding(Blue, healer)
            .through("clumsy hex", "sacred shot", &["assist"])
            .life(Blue),
        16
    );
}

#[test]
fn an_ante_jump_opens_the_opponent_to_master_plan() {
    let duel = Scenario::new("borneo", "heketch").through(
        "clumsy master-plan",
        "critical burst",
        &["dark-force-1", "1"],
    );
    assert_eq!(duel.life(Blue), 15);
}

#[test]
fn dividers_gift_is_dropped_when_he_cross_tags_out() {
    let mut duel = far()
        .tag_team()
        .beat("petulant divider", "sacred strike", &[]);
    duel.open(CROSS_TAG, "hallowed grasp", &[]);
    assert_eq!(duel.priorities(), [3, 5]);
}
