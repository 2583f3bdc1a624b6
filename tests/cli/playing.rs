//! `demo`, `play`, and `facedown` with no command.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::program::{Folder, Run, facedown};

/// The first choice always moves a game on.
fn first_choices() -> String {
    "1\n".repeat(500)
}

#[test]
fn with_no_token_and_no_terminal_it_says_how_to_connect_and_shows_a_duel() {
    let folder = Folder::new();
    folder.write(".env", "DISCORD_TOKEN= \n");
    let shown = folder.run("").succeeds();
    let opening: String = shown.lines().take(2).collect();
    assert!(opening.contains("discord.com/developers") && opening.contains("DISCORD_TOKEN"));
    for part in [
        "DM to Alpha",
        "DM to Beta",
        "1st · ",
        "Result:",
        "Duel ratings",
    ] {
        assert!(shown.contains(part), "no {part:?} in:\n{shown}");
    }
    assert_eq!(
        folder.path(".").read_dir().unwrap().count(),
        1,
        "a demo stores nothing"
    );
}

#[test]
fn a_demos_seed_fixes_its_duel() {
    let [one, again, other] =
        [1, 1, 2].map(|seed| facedown(&format!("demo --seed {seed}")).succeeds());
    assert!(one == again && one != other);
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let folder = Folder::new();
    let mut demo = folder.command("demo");
    let mut demo = demo
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(demo.stdout.take().unwrap()).lines().next();
    let run = Run::from(demo.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_duel_against_the_computer_is_played_from_a_pipe_in_a_database_of_its_own() {
    let folder = Folder::new();
    let shown = folder.feed("play --seed 1", &first_choices()).succeeds();
    assert_eq!(shown.matches("Result: Practice #1").count(), 1, "{shown}");
    assert!(folder.path("facedown-play.db").exists() && !folder.path("facedown.db").exists());
}

#[test]
fn two_people_resume_their_duel_and_reach_the_leaderboard() {
    let folder = Folder::new();
    let play = |input: &str| {
        let arguments = "play --format classic --name Ann --opponent Bo --seed 1";
        folder.feed(arguments, input).succeeds()
    };
    let first = play("hikaru\n1\ncadenza\n1\nready\nready\nlock sweeping strike\n");
    let (_, after_hand_over) = first.rsplit_once("You: Cadenza").unwrap();
    assert!(!after_hand_over.contains("Sweeping Strike"), "{first}");

    let resumed = play("lock hydraulic strike\n");
    assert!(resumed.contains("Sweeping Strike missed"), "{resumed}");
    assert!(play(&first_choices()).contains("Result: Classic duel #1"));
    let boards = play("leaderboard\n");
    let (_, ratings) = boards.split_once("Duel ratings").unwrap();
    assert!(
        ratings.contains("Ann") && ratings.contains("Bo"),
        "{ratings}"
    );
}

#[test]
fn look_ups_work_in_mid_game_and_nonsense_changes_nothing() {
    let input = "card cadensa\n/rules clash\n999\nxyzzy\ngames\nquit\nxyzzy\n";
    let shown = Folder::new().feed("play", input).succeeds();
    for part in ["Clockwork", "Priority", "Waiting for you"] {
        assert!(shown.contains(part), "no {part:?} in:\n{shown}");
    }
    assert_eq!(shown.matches("“xyzzy”").count(), 1, "{shown}");
    assert!(!shown.contains("Pick your Striker"), "{shown}");
}

#[test]
fn options_that_make_no_sense_are_refused() {
    facedown("play --format blitz").fails_with("tag-team");
    facedown("play --level master").fails_with("hard and expert");
    facedown("play bubblegum --level hard").fails_in_one_line("for a duel");
    facedown("play --name Ann --opponent ann").fails_in_one_line("different names");
    facedown("play --database missing/play.db").fails_in_one_line("cannot write");
}
