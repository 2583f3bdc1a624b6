//! Sessions at a keyboard. Those from a pipe are tested through the program, in `tests/cli`.

use facedown_engine::battlecon::Format;

use facedown_engine::battlecon::computer::Level;

use super::server::{channel, member};
use super::{Console, Input, LocalServer, Plan, play};
use crate::cards::Cards;
use crate::requests::Deal;

fn two_people(server: &LocalServer, afresh: bool, typed: &str) -> String {
    let names = ["Left", "Right"].map(String::from);
    let plan = Plan::TwoPlayers {
        names,
        format: Format::Classic,
    };
    let mut output = Vec::new();
    let mut typed = typed.as_bytes();
    let console = Console::new(Input::Stream(&mut typed), &mut output, true);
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
    assert!(rematch.contains("fighters v Right"), "{rematch}");
}

/// What each prompt has above it, when `1` is all that is typed.
fn screens(plan: &Plan) -> Vec<String> {
    let (typed, mut output) = ("1\n".repeat(400), Vec::new());
    let mut typed = typed.as_bytes();
    let console = Console::new(Input::Stream(&mut typed), &mut output, false);
    play(&server(), plan, false, console).unwrap();
    let output = String::from_utf8(output).unwrap();
    output
        .split("\n> 1\n")
        .map(|it| it.trim_start().to_owned())
        .collect()
}

#[test]
fn every_screen_of_a_game_fits_80_by_24() {
    let name = || "Player".to_owned();
    for plan in [
        Plan::Practice {
            name: name(),
            level: Level::Easy,
            format: Format::Duel,
        },
        Plan::Practice {
            name: name(),
            level: Level::Easy,
            format: Format::TagTeam,
        },
        Plan::Solitaire {
            name: name(),
            deal: Deal::Random,
        },
        Plan::Solitaire {
            name: name(),
            deal: Deal::Veteran,
        },
    ] {
        let screens = screens(&plan);
        assert!(screens.len() > 20 && screens[0].starts_with("Type a key"));
        for screen in screens {
            let widest = screen.lines().map(textwrap::core::display_width).max();
            assert!(
                screen.lines().count() < 24 && widest <= Some(80),
                "{screen}"
            );
        }
    }
}

#[test]
fn two_names_that_hash_alike_are_two_people_in_every_run() {
    let server = server();
    let [sam, sal] = ["Sam", "Sal"].map(String::from);
    assert_eq!(
        member(&sam, channel("")).user,
        member(&sal, channel("")).user
    );
    let plan = Plan::TwoPlayers {
        names: [sam.clone(), sal.clone()],
        format: Format::Classic,
    };
    let (mut typed, mut output) = (&b""[..], Vec::new());
    play(
        &server,
        &plan,
        false,
        Console::new(Input::Stream(&mut typed), &mut output, false),
    )
    .unwrap();
    let users = |names: [&String; 2]| {
        let members = server.members("duel", &names.map(String::clone)).unwrap();
        [members[0].user, members[1].user]
    };
    let [first, second] = users([&sam, &sal]);
    assert_ne!(first, second);
    assert_eq!(users([&sal, &sam]), [second, first]);
}
