//! How beats are told: in the channel, in a replay and in a file.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{DuelEvent, Format};

use super::sitting::Sitting;
use crate::message::plain;
use crate::model::{Action, Cast, Report};
use crate::render::LookBack;
use crate::render::battlecon::PastBeat;

fn after(red: &str, blue: &str) -> Sitting<'static> {
    let mut sitting = Sitting::duel(Format::Duel, "hikaru", "luc");
    sitting.type_in(Red, &format!("lock {red}"));
    sitting.type_in(Blue, &format!("lock {blue}"));
    sitting
}

#[test]
fn a_clash_is_told_and_each_base_shows_what_it_would_make() {
    let mut sitting = after("sweeping shot", "fusion drive");
    let panel = sitting.reads(Red);
    assert!(panel.contains("Clash at Priority 5"), "{panel}");
    // Sweeping is +0, -1, +3, and Strike is 1, 4, 3.
    assert!(panel.contains("Strike 1 3 6 · Guard 5"), "{panel}");
    // Fusion is +0, +0, +1, and Shot is 1–4, 3, 2.
    assert!(panel.contains("Shot 1–4 3 3 🎯"), "{panel}");
    sitting.press(Red, &["Strike"]);
    sitting.press(Blue, &["Strike"]);
    assert!(
        sitting
            .full_log()
            .contains("Hikaru switches to Strike.\nLuc switches to Strike.")
    );
}

#[test]
fn a_recap_leads_with_the_result_and_gives_each_attack_a_line_and_a_sum() {
    let recap = "\
Beat 1: Hikaru 20, Luc 20 → 18
1st · Hikaru's Sweeping Shot (Priority 5): hits for 2.
Shot 3 − Sweeping 1. Stun Guard 5 holds.
2nd · Luc's Fusion Strike (Priority 4): misses (range 1, distance 4).";
    assert_eq!(after("sweeping shot", "fusion strike").last_report(), recap);
}

#[test]
fn a_pull_is_told_as_the_pullers_deed() {
    let mut sitting = Sitting::duel(Format::Classic, "hikaru", "cadenza");
    sitting.type_in(Red, "lock geomantic burst");
    sitting.type_in(Blue, "lock grapnel shot");
    sitting.press(Red, &["Spend nothing"]);
    sitting.press(Blue, &["Space 3"]);
    let recap = sitting.last_report();
    assert!(recap.contains("hits for 3, pulls Hikaru to 3."), "{recap}");
    assert!(sitting.full_log().contains("Cadenza pulls Hikaru 1 → 3"));
}

#[test]
fn the_full_log_gives_every_event_its_reason() {
    let story = "\
Full log of beat 1
Hikaru reveals Sweeping Shot.
Luc reveals Fusion Strike.
Hikaru goes first: Priority 5 against 4.
Hikaru's Sweeping Shot hits at distance 4.
Luc takes 2 damage: 18 life left. Stun Guard 5 holds.
Luc's Fusion Strike misses: range 1, distance 4.";
    let report = after("sweeping shot", "fusion strike").full_log();
    assert!(report.starts_with(story), "{report}");
}

#[test]
fn the_channel_and_the_replay_tell_the_same_beats() {
    for format in [
        Format::Duel,
        Format::Classic,
        Format::TagTeam,
        Format::Match,
    ] {
        let mut sitting = Sitting::new(format, 5);
        sitting.play_until(5, |_| false);
        let scene = sitting.scene();
        let told = sitting.log.iter().filter_map(|report| match report {
            Report::Beat {
                number,
                cast,
                events,
            } => Some((*number, cast.clone(), events.clone())),
            _ => None,
        });
        let kept = scene.beats().into_iter().map(|PastBeat { beat, .. }| {
            (
                beat.before.beat,
                Cast::before(scene.library, beat),
                beat.log.clone(),
            )
        });
        assert_eq!(told.collect::<Vec<_>>(), kept.collect::<Vec<_>>());
        let last = scene.beats().pop().unwrap().beat;
        assert!(
            last.log
                .iter()
                .any(|event| matches!(event, DuelEvent::Ended { .. }))
        );
    }
}

#[test]
fn a_replay_steps_through_every_beat_and_the_file_holds_them_all() {
    let mut sitting = Sitting::new(Format::Duel, 2);
    sitting.play_until(2, |_| false);
    let file = sitting.look_back(LookBack::Transcript).file.unwrap();
    let (mut next, mut pages) = (Some(LookBack::Replay(0)), 0);
    while let Some(tap) = next {
        let mut page = sitting.look_back(tap);
        let step = page
            .choices()
            .into_iter()
            .find(|(label, _)| *label == "Next");
        next = step.map(|(_, id)| match id.action() {
            Some(Action::Replay(_, page)) => LookBack::Replay(page),
            _ => panic!("Next leads to no page"),
        });
        page.content.clear();
        assert!(file.text.contains(&plain::text(&page)));
        pages += 1;
    }
    assert_eq!(pages, sitting.game.beats_played());
}

#[test]
fn a_game_with_no_beat_has_nothing_to_replay() {
    let sitting = Sitting::new(Format::Duel, 1);
    for tap in [LookBack::Replay(9), LookBack::Transcript, LookBack::Review] {
        let message = sitting.look_back(tap);
        assert!(message.content.contains("no finished beat"));
    }
}

#[test]
fn a_stored_report_keeps_its_meaning() {
    let stored =
        r#"{"beat":{"number":3,"cast":["Luc","Karin"],"events":[{"skipped":{"seat":"blue"}}]}}"#;
    let mut sitting = Sitting::new(Format::Duel, 1);
    sitting.log.push(serde_json::from_str(stored).unwrap());
    assert_eq!(
        sitting.last_report(),
        "Beat 3\nKarin is stunned, so does not attack."
    );
}
