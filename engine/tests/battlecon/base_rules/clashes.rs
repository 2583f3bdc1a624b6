//! Play after a clash.

use facedown_engine::battlecon::{DuelAnswer, DuelAsk, DuelEvent, Phase};

use crate::scenario::*;

fn clash_bases(duel: &Played) -> Vec<String> {
    let Some(DuelAsk::ClashBase { bases, .. }) = duel.question(Red) else {
        panic!("there is no clash: {:#?}", duel.log);
    };
    bases.into_iter().map(|base| base.slug).collect()
}

#[test]
fn the_new_base_replaces_the_old_which_returns_to_hand() {
    let mut duel = Scenario::plain().start();
    duel.reveal((PLAIN, "strike"), (PLAIN, "strike"));
    duel.clash("shot", "scroll");
    duel.clash("drive", "shot");
    duel.choose(Red, "5");

    // Drive's 3 damage is past Shot's Stun Guard 2.
    assert_eq!(duel.lives(), [20, 17]);
    assert_eq!(duel.discard1(Red), ["drive", PLAIN]);
    assert_eq!(duel.discard1(Blue), [PLAIN, "shot"]);
    assert_eq!(duel.pair_ask(Red).bases.len(), 6);
}

#[test]
fn bases_already_shown_stay_out() {
    let mut duel = Scenario::plain()
        .discards(Red, &["dash"], &["scroll"])
        .start();
    duel.reveal((PLAIN, "strike"), (PLAIN, "strike"));
    duel.clash("shot", "shot");

    assert_eq!(clash_bases(&duel), ["drive", "burst", "grasp"]);
    let again = duel.try_answer(Red, DuelAnswer::ClashBase("strike".into()));
    assert!(again.is_err());
}

#[test]
fn styles_and_antes_stay_and_the_ante_is_not_repeated() {
    let mut duel = Scenario::against_plain("shekhtur").start();
    duel.set(Red, "jugular", "shot");
    duel.set(Blue, PLAIN, "grasp");
    duel.ante(Red, "malice-1");
    duel.pass_until_reveal();
    duel.clash("strike", "shot");

    // Strike 3, Jugular +2 and one Malice.
    assert_eq!(duel.order(), Some((Red, [6, 2])));
}

#[test]
fn a_clash_base_is_secret_until_both_are_picked() {
    let [one, other] = ["shot", "dash"].map(|base| {
        let mut duel = Scenario::plain().start();
        duel.reveal((PLAIN, "strike"), (PLAIN, "strike"));
        duel.answer(Red, DuelAnswer::ClashBase(base.into()));
        assert_eq!(duel.view().phase, Phase::Clash);
        format!("{:?} {:?} {:?}", duel.view(), duel.question(Blue), duel.log)
    });
    assert_eq!(one, other);
}

#[test]
fn a_reveal_effect_fires_once_through_a_clash() {
    let sting = TestStriker {
        assist: r#"effects = [{ when = "reveal", do = [{ opponent-loses-life = 2 }] }]"#,
        ..SPARRING
    };
    let mut duel = Scenario::plain().spaces(1, 7).holding(Red, sting).start();
    duel.set(Red, PLAIN, "strike");
    duel.set(Blue, PLAIN, "strike");
    duel.ante(Red, "assist");
    duel.pass_until_reveal();
    duel.clash("grasp", "shot");

    assert_eq!(duel.lives(), [20, 18]);
}

#[test]
fn the_new_bases_reveal_effect_fires() {
    let mut duel = Scenario::against_plain("eligor").start();
    duel.set(Red, "martial", "strike");
    duel.set(Blue, PLAIN, "shot");
    duel.ante(Red, "vengeance-2");
    duel.pass_until_reveal();
    duel.clash("aegis", "strike");
    duel.finish_beat();

    // Aegis soaks 1 for each of the two tokens.
    assert_eq!(duel.life(Red), 18);
}

#[test]
fn running_out_of_bases_skips_to_recycle_and_counts_the_beat() {
    let mut duel = Scenario::against_plain("luc")
        .discards(Blue, &["burst", "grasp", "dash"], &["scroll", "drive"])
        .start();
    duel.set(Red, "chrono", "shot");
    duel.set(Blue, PLAIN, "strike");
    duel.pass_until_reveal();
    duel.answer(Red, DuelAnswer::ClashBase("burst".into()));
    // Blue's last base is a choice that public facts force, so it may have been made already.
    let _ = duel.try_answer(Blue, DuelAnswer::ClashBase("shot".into()));

    assert!(duel.told(|event| *event == DuelEvent::OutOfBases));
    assert_eq!(
        (duel.board().beat, duel.lives(), duel.spaces()),
        (2, [20, 20], [3, 4])
    );
    assert_eq!(duel.discard1(Red), ["burst", "chrono"]);
    assert_eq!(duel.discard1(Blue), [PLAIN, "shot"]);
    // Luc's End of Beat token would have made 3.
    assert_eq!(duel.fighter(Red).tracks[0].value, "2");
}

#[test]
fn running_out_of_bases_on_the_last_beat_ends_the_duel() {
    let mut duel = Scenario::plain()
        .edit(|position| position.beat = 15)
        .life(Red, 9)
        .discards(
            Blue,
            &["burst", "grasp", "dash"],
            &["scroll", "drive", "shot"],
        )
        .start();
    duel.reveal((PLAIN, "strike"), (PLAIN, "strike"));
    assert_eq!(duel.duel.verdict().unwrap().winner, Some(Blue));
}
