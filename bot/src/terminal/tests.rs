//! Sessions at a keyboard. Those from a pipe are tested through the program, in `tests/cli`.

use facedown_engine::battlecon::Format;

use super::{Console, LocalServer, Plan, play};
use crate::cards::Cards;

fn two_people(server: &LocalServer, afresh: bool, typed: &str) -> String {
    let names = ["Left", "Right"].map(String::from);
    let plan = Plan::TwoPlayers {
        names,
        format: Format::Classic,
    };
    let mut output = Vec::new();
    let console = Console {
        input: &mut typed.as_bytes(),
        output: &mut output,
        is_attended: true,
    };
    play(server, &plan, afresh, console).unwrap();
    String::from_utf8(output).unwrap()
}

fn server() -> LocalServer {
    LocalServer::open(None, Cards::load(None).unwrap(), Some(1)).unwrap()
}

/// Left picks, and then Right picks and goes on to the next question. Empty lines end hand-overs.
const TO_BEAT_1: &str = "hikaru\n1\n\nluc\n1\nready\n\nready\n";

#[test]
fn a_locked_pair_is_wiped_before_the_other_player_looks() {
    let output = two_people(
        &server(),
        false,
        &format!("{TO_BEAT_1}sweeping shot\nlock\n\n"),
    );
    let (before, after) = output.rsplit_once("\x1B[3J").unwrap();
    assert!(before.contains("Sweeping Shot"), "{before}");
    assert!(after.starts_with("Pass the keyboard to Right."), "{after}");
    assert!(
        after.contains("You: Luc") && !after.contains("Sweeping Shot"),
        "{after}"
    );
}

#[test]
fn a_resumed_game_opens_for_whoever_it_waits_for_and_shows_no_pick() {
    let server = server();
    two_people(&server, false, &format!("{TO_BEAT_1}lock sweeping shot\n"));
    let output = two_people(&server, false, "\n");
    assert!(
        output.contains("Resuming") && output.contains("You: Luc"),
        "{output}"
    );
    assert!(!output.contains("Sweeping Shot"));
    assert!(two_people(&server, true, "").contains("Pick your fighter"));
}

#[test]
fn a_rematch_seats_both_players_again() {
    let output = two_people(
        &server(),
        false,
        &format!("{TO_BEAT_1}resign\n1\nrematch\n"),
    );
    let (_, rematch) = output.rsplit_once("Left resigned").unwrap();
    assert!(rematch.contains("Game 2 against Right"), "{rematch}");
}
