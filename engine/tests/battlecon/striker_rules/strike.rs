//! "Using Strikers": the Strike. The test card's attack is range 1–2, Power 3, Priority 3.

use facedown_engine::battlecon::{
    DoubleCancel, DuelEvent, Phase, Place, SPECIAL_ACTION, STRIKER, TieBreak,
};

use crate::scenario::*;

const STRIKE: (&str, &str) = (STRIKER, "dash");

fn armed(fighter: &str) -> Scenario {
    Scenario::against_plain(fighter).holding(Red, SPARRING)
}

#[test]
fn the_base_set_with_a_striker_is_ignored() {
    for base in ["dash", "burst", "drive", "grasp", "strike", "scroll"] {
        let mut duel = armed(PLAIN_FIGHTER).start();
        duel.reveal((STRIKER, base), (PLAIN, "shot"));

        assert_eq!(duel.order(), Some((Red, [3, 2])), "{base}");
        assert_eq!((duel.lives(), duel.spaces()), ([20, 17], [3, 4]), "{base}");
    }
}

#[test]
fn the_bases_stun_guard_is_ignored_and_a_stun_stops_the_striker() {
    let mut duel = armed(PLAIN_FIGHTER).start();
    duel.play((STRIKER, "strike"), (PLAIN, "grasp"));
    assert!(duel.was_stunned(Red));
    assert_eq!(duel.lives(), [18, 20]);
}

#[test]
fn a_striker_attacks_from_its_fighters_space() {
    let mut duel = armed(PLAIN_FIGHTER).spaces(1, 4).start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!(duel.lives(), [17, 20]);
}

#[test]
fn a_striker_attack_keeps_its_own_printed_effects() {
    let card = TestStriker {
        attack: r#"range = 1, power = 3, priority = 1, soak = 1, stun-guard = 3,
            effects = [{ when = "on-hit", do = [{ power = 2 }, { push = 2 }] }]"#,
        ..SPARRING
    };
    let mut duel = Scenario::plain().holding(Red, card).start();
    duel.play(STRIKE, (PLAIN, "strike"));
    assert_eq!((duel.lives(), duel.spaces()), ([17, 15], [3, 6]));
}

#[test]
fn magdelina_does_not_apply_her_levels() {
    let mut duel = armed("magdelina").track(Red, "level", 3).start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [3, 2])), 17));

    let mut duel = armed("magdelina").track(Red, "level", 3).start();
    duel.play(STRIKE, (PLAIN, "grasp"));
    assert!(duel.was_stunned(Red));
}

#[test]
fn kehrolyn_does_not_add_her_current_form() {
    for form in ["bladed", "quicksilver", "mutating"] {
        let mut duel = armed("kehrolyn")
            .discards(Red, &[form, "grasp"], &[])
            .start();
        duel.reveal(STRIKE, (PLAIN, "shot"));

        assert_eq!(duel.order(), Some((Red, [3, 2])), "{form}");
        assert_eq!((duel.lives(), duel.board().beat), ([20, 17], 2), "{form}");
    }
}

#[test]
fn alexians_tokens_have_no_effect() {
    let facing = Scenario::new(PLAIN_FIGHTER, "alexian").spaces(3, 4);
    let mut duel = facing.holding(Red, SPARRING).start();
    duel.set(Red, STRIKER, "dash");
    duel.set(Blue, "gestalt", "shot");
    duel.ante(Red, "chivalry-1");
    duel.finish_beat();

    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [3, 1])), 17));
}

#[test]
fn an_anted_token_is_spent_and_gives_nothing() {
    for token in ["fire", "wind", "earth"] {
        let mut duel = armed("hikaru").start();
        duel.set(Red, STRIKER, "dash");
        duel.set(Blue, PLAIN, "strike");
        duel.ante(Red, token);
        duel.finish_beat();

        assert_eq!(
            (duel.order(), duel.lives()),
            (Some((Red, [3, 3])), [16, 17])
        );
        let pool = duel.fighter(Red).tracks[0].value.to_lowercase();
        assert!(!pool.contains(token), "{pool}");
    }
}

#[test]
fn a_bonus_carried_from_last_beat_gives_nothing() {
    let charged = armed(PLAIN_FIGHTER).edit(|position| {
        position.sides[Red].carried.priority = 4;
        position.sides[Red].carried.power = 1;
    });
    let mut duel = charged.start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [3, 2])), 17));
}

#[test]
fn a_unique_abilitys_effect_on_the_attack_is_left_out() {
    let mut duel = armed("shekhtur").track(Red, "malice", 0).start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!(
        (duel.life(Blue), &*duel.fighter(Red).tracks[0].value),
        (17, "0")
    );
}

#[test]
fn the_opponents_penalties_do_apply() {
    let hampered = armed(PLAIN_FIGHTER).edit(|position| {
        position.sides[Blue].carried.opponent_power = -2;
        position.sides[Blue].carried.opponent_priority = -1;
    });
    let mut duel = hampered.start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!((duel.order(), duel.life(Blue)), (Some((Red, [2, 2])), 19));
}

#[test]
fn a_striker_attack_wins_a_priority_tie() {
    let mut duel = armed(PLAIN_FIGHTER).start();
    duel.reveal(STRIKE, (PLAIN, "strike"));

    assert_eq!(duel.active_player(), Some(Red));
    assert!(duel.told(|event| matches!(
        event,
        DuelEvent::Ordered {
            tie_break: Some(TieBreak::StrikerAttack),
            ..
        }
    )));
}

#[test]
fn a_striker_attack_outranks_a_card_that_wins_ties() {
    let tie_winner = TestStriker {
        name: "Tie Winner",
        assist: r#"passives = ["wins-ties"]"#,
        ..SPARRING
    };
    let mut duel = armed(PLAIN_FIGHTER).holding(Blue, tie_winner).start();
    duel.set(Red, STRIKER, "dash");
    duel.set(Blue, PLAIN, "strike");
    duel.ante(Blue, "assist");
    duel.pass_until_reveal();
    assert_eq!(duel.order(), Some((Red, [3, 3])));
}

#[test]
fn a_striker_attack_loses_a_tie_to_a_finisher() {
    let facing = Scenario::new(PLAIN_FIGHTER, "shekhtur").life(Blue, 7);
    let mut duel = facing.holding(Red, SPARRING).start();
    duel.reveal(STRIKE, (SPECIAL_ACTION, "strike"));
    assert_eq!(duel.order(), Some((Blue, [3, 3])));
}

#[test]
fn tied_striker_attacks_cancel_and_are_discarded_with_the_new_pairs() {
    let mut duel = armed(PLAIN_FIGHTER).holding(Blue, SPARRING).start();
    duel.reveal(STRIKE, (STRIKER, "shot"));

    let cause = DoubleCancel::TiedStrikers;
    assert!(duel.told(|event| *event == DuelEvent::DoubleCancel { cause }));
    assert_eq!(duel.view().phase, Phase::Reselection);
    let ask = duel.pair_ask(Blue);
    assert_eq!(
        (ask.tops.len(), ask.bases.len(), ask.can_boost),
        (5, 7, false)
    );

    duel.play((PLAIN, "strike"), (PLAIN, "shot"));
    assert_eq!(duel.discard1(Red), [PLAIN, "strike", STRIKER]);
    assert_eq!(duel.discard1(Blue), [PLAIN, "shot", STRIKER]);
}

#[test]
fn antes_stand_after_tied_striker_attacks() {
    let mut duel = armed("hikaru").holding(Blue, SPARRING).start();
    duel.set(Red, STRIKER, "dash");
    duel.set(Blue, STRIKER, "dash");
    duel.ante(Red, "fire");
    duel.pass_until_reveal();
    duel.play(("focused", "strike"), (PLAIN, "shot"));
    assert_eq!(duel.life(Blue), 13);
}

#[test]
fn striker_attacks_of_unequal_priority_are_both_played() {
    let slow = TestStriker {
        name: "Slow",
        attack: "range = 1, power = 5, priority = 1, stun-guard = 3",
        ..SPARRING
    };
    let mut duel = armed(PLAIN_FIGHTER).holding(Blue, slow).start();
    duel.play(STRIKE, STRIKE);
    assert_eq!(duel.lives(), [15, 17]);
}

#[test]
fn a_striker_cycles_with_its_base_and_leaves_an_extra_style_in_hand() {
    let mut duel = armed(PLAIN_FIGHTER).spaces(1, 7).start();
    duel.play(STRIKE, (PLAIN, "shot"));
    assert_eq!(duel.discard1(Red), ["dash", STRIKER]);
    assert_eq!(duel.fighter(Red).styles.len(), 5);
    assert!(duel.try_answer(Red, lock(STRIKER, "shot")).is_err());

    duel.play((PLAIN, "shot"), (OTHER_PLAIN, "strike"));
    assert_eq!(duel.striker_place(Red), Some(Place::Discard2));
    duel.play((OTHER_PLAIN, "strike"), ("immutable", "grasp"));
    assert_eq!(
        (duel.board().beat, duel.striker_place(Red)),
        (4, Some(Place::Hand))
    );
    duel.set(Red, STRIKER, "dash");
}

#[test]
fn a_cancelled_striker_attack_is_discarded_like_any_pair() {
    let mut duel = armed(PLAIN_FIGHTER).start();
    duel.reveal(STRIKE, (SPECIAL_ACTION, "shot"));
    assert_eq!(duel.striker_place(Red), Some(Place::Discard1));
    assert!(slugs(&duel.fighter(Red).discard1).contains(&"dash"));
}
