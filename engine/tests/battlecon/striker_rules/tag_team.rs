//! "Tag Team Strikers", and the Tag base. Every Striker Attack here is range 1–2, Power 3, Priority 3.

use facedown_engine::battlecon::{
    DoubleCancel, DuelAnswer, DuelEvent, DuelRefusal, Place, SPECIAL_ACTION, STRIKER, Seat,
};

use crate::scenario::*;

/// Marmelee, with Karin on the bench, against a plain fighter with Luc on the bench.
fn teams() -> Scenario {
    let red = Scenario::against_plain("marmelee").partner(Red, "karin");
    red.partner(Blue, "luc")
}

fn on_board(duel: &Played, seat: Seat) -> String {
    duel.fighter(seat).name.slug
}

fn first(duel: &Played, wanted: impl Fn(&DuelEvent) -> bool) -> usize {
    duel.log.iter().position(wanted).unwrap()
}

#[test]
fn tag_replaces_dash() {
    let ask = teams().start().pair_ask(Red);
    let bases = slugs(&ask.bases);
    assert!(bases.contains(&"tag") && !bases.contains(&"dash"));
}

#[test]
fn tag_wins_ties_moves_dodges_and_swaps_at_recycle() {
    let mut duel = teams().start();
    duel.reveal(("magnificent", "tag"), (PLAIN, "drive"));
    assert_eq!(duel.order(), Some((Red, [4, 4])));
    assert_eq!(on_board(&duel, Red), "marmelee");
    duel.choose(Red, "2");
    duel.choose(Red, "no");
    // Drive ends next to her, so only Tag's protection makes it miss.
    duel.choose(Blue, "3");

    assert_eq!((on_board(&duel, Red), duel.space(Red)), ("karin".into(), 2));
    let marmelee = duel.bench(Red).unwrap();
    assert_eq!(
        (marmelee.life, slugs(&marmelee.discard1)),
        (20, vec!["magnificent", "tag"])
    );
}

#[test]
fn a_stunned_fighter_gets_no_move_but_still_swaps() {
    let mut duel = teams().start();
    duel.play(("barrier", "tag"), (PLAIN, "grasp"));
    assert_eq!(on_board(&duel, Red), "karin");
    assert_eq!((duel.life(Red), duel.bench(Red).unwrap().life), (20, 18));
}

#[test]
fn two_tags_clash() {
    let mut duel = teams().start();
    duel.reveal(("barrier", "tag"), (PLAIN, "tag"));
    assert!(duel.told(|event| *event == DuelEvent::Clashed { priority: 4 }));
}

#[test]
fn a_benched_fighters_cards_and_tokens_are_frozen() {
    let scenario = teams().spaces(1, 7).bench(Blue, |luc| {
        luc.discard1 = vec!["eternal".into(), STRIKER.into()];
    });
    let mut duel = scenario.start();
    let before = duel.bench(Blue);
    duel.play(("barrier", "strike"), (PLAIN, "shot"));
    assert_eq!((duel.board().beat, duel.bench(Blue)), (2, before));
}

/// The rulebook's example.
#[test]
fn karin_cross_tags_in_at_the_reveal_and_performs_her_strike() {
    let mut duel = teams().start();
    duel.play((STRIKER, "tag"), (PLAIN, "strike"));

    let tagged_in = first(&duel, |event| matches!(event, DuelEvent::TaggedIn { .. }));
    assert!(tagged_in < first(&duel, |event| matches!(event, DuelEvent::Hit { .. })));
    // Tag's own move, dodge and swap are ignored: Karin stays, and takes the answering hit.
    assert_eq!(
        (on_board(&duel, Red), duel.spaces()),
        ("karin".into(), [3, 4])
    );
    assert_eq!(duel.lives(), [16, 17]);
    let marmelee = duel.bench(Red).unwrap();
    assert_eq!(marmelee.life, 20);
    assert_eq!(marmelee.striker.unwrap().1, Place::Discard1);
    assert!(slugs(&marmelee.discard1).contains(&"tag"));
    assert!(duel.discard1(Red).is_empty());
}

/// The rulebook's example.
#[test]
fn karin_does_not_tag_in_if_she_clashes_with_another_striker_attack() {
    let mut duel = teams().start();
    duel.reveal((STRIKER, "tag"), (STRIKER, "shot"));

    let cause = DoubleCancel::TiedStrikers;
    assert!(duel.told(|event| *event == DuelEvent::DoubleCancel { cause }));
    assert!(!duel.told(|event| matches!(event, DuelEvent::TaggedIn { .. })));
    assert_eq!(on_board(&duel, Red), "marmelee");
}

#[test]
fn a_striker_with_another_base_swaps_nobody() {
    let mut duel = teams().start();
    duel.play((STRIKER, "strike"), (PLAIN, "shot"));
    assert_eq!(
        (on_board(&duel, Red), duel.life(Blue)),
        ("marmelee".into(), 17)
    );
}

/// The rulebook's example. Red Moon Rage needs Karin and Jager on either side of the opponent.
#[test]
fn marmelee_can_cross_finish_when_karins_life_is_seven_or_below() {
    let scenario = teams().bench(Red, |karin| {
        karin.life = 7;
        karin.marker = 5.try_into().ok();
    });
    let mut duel = scenario.start();
    duel.play((STRIKER, "meditation"), (PLAIN, "strike"));

    assert_eq!(
        (on_board(&duel, Red), duel.lives()),
        ("karin".into(), [7, 10])
    );
    let marmelee = duel.bench(Red).unwrap();
    assert_eq!(
        (marmelee.striker, slugs(&marmelee.discard1)),
        (None, vec!["meditation"])
    );
    assert_eq!(duel.fighter(Red).striker.unwrap().0.slug, "marmelee");
}

#[test]
fn with_the_partner_above_seven_it_is_a_striker_attack_whatever_ones_own_life() {
    let mut duel = teams()
        .life(Red, 5)
        .bench(Red, |karin| karin.life = 8)
        .start();
    duel.play((STRIKER, "meditation"), (PLAIN, "shot"));

    assert_eq!(
        (on_board(&duel, Red), duel.life(Blue)),
        ("marmelee".into(), 17)
    );
    assert_eq!(duel.striker_place(Red), Some(Place::Discard1));
}

#[test]
fn there_is_no_emergency_boost_but_the_boost_remains() {
    let mut duel = teams().start();
    let ask = duel.pair_ask(Red);
    assert_eq!((ask.can_boost, ask.can_emergency_boost), (true, false));
    let refusal = duel.try_answer(Red, DuelAnswer::EmergencyBoost);
    assert_eq!(refusal, Err(DuelRefusal::NoEmergencyBoost));
}

#[test]
fn a_defeat_removes_both_strikers_and_gives_the_survivor_a_special_action() {
    let scenario = teams().life(Red, 2).bench(Red, |karin| {
        karin.discard1 = vec!["howling".into(), "tag".into(), STRIKER.into()];
    });
    let mut duel = scenario.start();
    duel.play(("barrier", "shot"), (PLAIN, "strike"));

    let karin = duel.fighter(Red);
    assert_eq!(
        (&*karin.name.slug, karin.life, duel.space(Red)),
        ("karin", 20, 3)
    );
    assert_eq!(
        (karin.striker, karin.special_action),
        (None, Some(Place::Hand))
    );
    assert_eq!((duel.bench(Red), duel.duel.verdict()), (None, None));
    assert_eq!(duel.discard1(Red), ["dash", "howling"]);
    // The beat counts, and the other side recycles and keeps its Strikers.
    assert_eq!(duel.board().beat, 2);
    assert_eq!(duel.discard1(Blue), [PLAIN, "strike"]);
    assert_eq!(duel.striker_place(Blue), Some(Place::Hand));
}

#[test]
fn the_survivor_can_finish_with_the_special_action() {
    let scenario = Scenario::plain()
        .partner(Red, "shekhtur")
        .partner(Blue, "luc");
    let mut duel = scenario
        .life(Red, 1)
        .bench(Red, |shekhtur| shekhtur.life = 7)
        .start();
    duel.play((PLAIN, "shot"), (PLAIN, "strike"));
    duel.play((SPECIAL_ACTION, "strike"), (OTHER_PLAIN, "shot"));
    assert_eq!(
        (duel.lives(), duel.fighter(Red).special_action),
        ([7, 17], None)
    );
}

#[test]
fn a_team_loses_when_both_are_defeated() {
    let mut duel = teams()
        .life(Red, 1)
        .bench(Red, |karin| karin.life = 1)
        .start();
    duel.play(("barrier", "shot"), (PLAIN, "strike"));
    duel.play(("dual", "shot"), (OTHER_PLAIN, "grasp"));
    assert_eq!(duel.duel.verdict().unwrap().winner, Some(Blue));
}

#[test]
fn after_thirty_beats_the_higher_team_life_wins() {
    for (karins_life, winner) in [(19, Some(Blue)), (20, None)] {
        let scenario = teams().spaces(1, 7).edit(|position| position.beat = 30);
        let scenario = scenario.life(Blue, 15).life(Red, 15);
        let mut duel = scenario
            .bench(Red, |karin| karin.life = karins_life)
            .start();
        duel.play(("barrier", "strike"), (PLAIN, "shot"));
        assert_eq!(duel.duel.verdict().unwrap().winner, winner);
    }
}
