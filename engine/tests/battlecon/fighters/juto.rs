use super::script::*;

const BAN_HAMMER: &str = "special-action flash";

fn finishing() -> Scenario {
    Scenario::against_plain("juto").finishing(Red, "ban-hammer")
}

#[test]
fn he_holds_seven_borrowed_bases_and_no_standard_one() {
    assert_eq!(
        Scenario::against_plain("juto").start().bases_in_hand(Red),
        [
            "flash",
            "lance",
            "press",
            "scythe",
            "spellbolt",
            "staff",
            "whirlpool"
        ]
    );
}

#[test]
fn each_base_gives_its_own_special_action() {
    let with = |base| finishing().open(&format!("special-action {base}"), "strike", &[]);
    for base in ["flash", "lance", "scythe"] {
        assert_eq!(with(base).priorities(), [5, 3], "{base}");
    }
    for base in ["press", "staff"] {
        assert!(with(base).was_cancelled(Blue), "{base}");
    }
    for base in ["spellbolt", "whirlpool"] {
        assert_eq!(with(base).offers().len(), 7, "{base}");
    }
}

#[test]
fn lance_stops_an_advance_until_adjacent_part_of_the_way() {
    assert_eq!(
        Scenario::new("juto", "heketch")
            .spaces(1, 6)
            .through("fuzzy lance", "psycho strike", &[])
            .space(Blue),
        3
    );
}

#[test]
fn staff_pushes_and_bars_the_advance_back() {
    let duel = Scenario::against_plain("juto").beat("cuddly staff", "drive", &[]);
    assert_eq!((duel.spaces(), duel.lives()), ([3, 5], [20, 16]));
}

#[test]
fn ban_hammer_takes_a_style_and_a_base_from_each_before_damage() {
    let mut duel = finishing().open(BAN_HAMMER, "sacred scroll", &[]);
    for (seat, card) in [
        (Blue, "fluffy"),
        (Blue, "flash"),
        (Red, "sacred"),
        (Red, "scroll"),
    ] {
        duel.choose(seat, card);
    }
    assert_eq!(
        [duel.removed(Red), duel.removed(Blue)],
        [["flash", "fluffy"], ["sacred", "scroll"]]
    );
    assert_eq!((duel.life(Blue), duel.discard1(Blue)), (15, vec![]));
    assert_eq!(finishers_of("juto"), ["Ban Hammer"]);
}

#[test]
fn without_the_base_in_play_the_opponent_makes_no_attack() {
    let scenario = Scenario::adjacent("juto", "eligor").finishing(Red, "ban-hammer");
    for (base, life) in [("dash", 3), ("shot", 7)] {
        let duel = scenario.beat(
            BAN_HAMMER,
            "vengeful shot",
            &["vengeance-2", "fluffy", "lance", "martial", base],
        );
        assert_eq!(
            (duel.space(Blue), duel.life(Red)),
            (2, life),
            "Vengeful advances either way"
        );
    }
}

#[test]
fn the_soak_that_aegis_has_gained_outlasts_ban_hammer() {
    let scenario = Scenario::adjacent("juto", "eligor").finishing(Red, "ban-hammer");
    let duel = scenario.beat(
        BAN_HAMMER,
        "martial aegis",
        &["vengeance-2", "fluffy", "lance", "chained", "aegis"],
    );
    assert_eq!((duel.was_stunned(Blue), duel.lives()), (false, [7, 17]));
}

#[test]
fn ban_hammer_cannot_take_a_striker_or_tag() {
    let mut duel = finishing()
        .benched()
        .open(CROSS_FINISHER, "sacred shot", &[]);
    for (card, choices) in [("fluffy", 5), ("lance", 6), ("sacred", 5), ("shot", 6)] {
        assert_eq!(duel.offers().len(), choices);
        assert!(!duel.is_offered("tag") && !duel.is_offered("striker"));
        duel.give(card);
    }
}

#[test]
fn spellbolts_penalty_weakens_a_striker_attack() {
    let duel = Scenario::facing_striker("juto")
        .spaces(3, 5)
        .open("cuddly spellbolt", STRIKER, &[]);
    assert_eq!(duel.endings(|end| end.life(Red)), [17, 19]);
}

#[test]
fn flash_is_his_unique_base_for_a_striker_finisher() {
    for (pair, priority) in [("striker flash", 5), ("striker lance", 3)] {
        assert_eq!(
            finishing()
                .holding(Red, SPARRING)
                .open(pair, "shot", &[])
                .priorities(),
            [priority, 2]
        );
    }
}

#[test]
fn tag_replaces_whirlpool() {
    assert_eq!(
        Scenario::against_plain("juto")
            .tag_team()
            .start()
            .bases_in_hand(Red),
        [
            "flash",
            "lance",
            "press",
            "scythe",
            "spellbolt",
            "staff",
            "tag"
        ]
    );
}

#[test]
fn ban_hammer_takes_from_the_discards_too() {
    let scenario = finishing()
        .discards(Red, &["fluffy", "whirlpool"], &[])
        .discards(Blue, &[], &["hallowed", "dash"]);
    let duel = scenario.beat(
        BAN_HAMMER,
        "sacred shot",
        &["fluffy", "whirlpool", "hallowed", "dash"],
    );
    assert!(duel.discard1(Red).is_empty());
    assert_eq!(
        duel.bases_in_hand(Blue),
        ["burst", "drive", "grasp", "scroll", "strike"]
    );
}

#[test]
fn without_the_style_in_play_the_opponent_fights_with_the_base_alone() {
    let scenario = Scenario::adjacent("juto", "eligor").finishing(Red, "ban-hammer");
    let duel = scenario.beat(
        BAN_HAMMER,
        "vengeful strike",
        &["fluffy", "lance", "vengeful", "dash"],
    );
    assert_eq!(
        (duel.space(Blue), duel.life(Red), duel.discard1(Blue)),
        (4, 3, vec!["strike".into()])
    );
}

#[test]
fn lance_binds_a_striker_attacks_move() {
    let leaper = TestStriker {
        attack: r#"range = 1, power = 3, priority = 3, effects = [{ when = "before-activating", do = [{ advance = 2 }] }]"#,
        ..SPARRING
    };
    let duel = Scenario::against_plain("juto")
        .spaces(3, 6)
        .holding(Blue, leaper)
        .beat("fuzzy lance", STRIKER, &[]);
    assert_eq!((duel.space(Blue), duel.life(Red)), (6, 20));
}
