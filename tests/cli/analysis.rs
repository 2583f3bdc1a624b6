//! `simulate`, `solve` and `verify`.

use serde_json::Value;

use crate::program::{Folder, Run, facedown};

fn summary(output: &str) -> Value {
    serde_json::from_str(output.lines().last().unwrap()).unwrap()
}

#[test]
fn every_format_is_simulated_and_every_game_counted_once() {
    for format in [
        "duel",
        "classic",
        "match",
        "character-team",
        "variable-team",
        "tag-team",
    ] {
        let arguments = format!("simulate --game {format} --games 9 --players random,random");
        let summary = summary(&facedown(&arguments).succeeds());
        let outcomes = [&summary["wins"][0], &summary["wins"][1], &summary["draws"]];
        assert_eq!(outcomes.iter().filter_map(|it| it.as_u64()).sum::<u64>(), 9);
        assert_eq!(summary["games"], 9);
    }
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_cores() {
    let folder = Folder::new();
    let [one, three] = ["1", "3"].map(|cores| {
        let mut command = folder.command("simulate --games 30 --seed 5 --players random,random");
        command.env("RAYON_NUM_THREADS", cores).output().unwrap()
    });
    assert!(one.status.success());
    assert_eq!(one, three);
}

#[test]
fn a_simulation_that_cannot_be_run_names_what_can() {
    facedown("simulate --game chess").fails_in_one_line("tag-team");
    facedown("simulate --players master").fails_with("random, easy, normal, hard, expert");
    facedown("simulate --players easy,easy,easy").fails_in_one_line("two");
    facedown("simulate --games 0").fails_with("--games");
}

#[test]
fn each_example_position_is_solved_into_two_whole_mixes() {
    let folder = Folder::new();
    let solved = folder
        .with_example("positions.json")
        .run("solve positions.json")
        .succeeds();
    let positions: Vec<Value> =
        serde_json::from_str(include_str!("../../data/examples/positions.json")).unwrap();
    let mixes: Vec<_> = solved.split("is a sure win):").skip(1).collect();
    assert_eq!(mixes.len(), 2 * positions.len());
    for mix in mixes {
        let shares = mix
            .lines()
            .filter_map(|line| line.trim().split_once('%')?.0.parse::<f64>().ok());
        assert!((shares.sum::<f64>() - 100.0).abs() < 1.0, "{mix}");
    }
}

#[test]
fn verify_passes_the_example_and_names_each_beat_that_disagrees() {
    let folder = Folder::new();
    let beats = include_str!("../../data/examples/beats.jsonl");
    let count = beats.lines().count();
    let agreed = folder.write("beats", beats).run("verify beats").succeeds();
    assert_eq!(agreed, format!("{count} of {count} beats agree\n"));

    for (right, wrong) in [(r#""life":16"#, r#""life":17"#), ("shekhtur", "nobody")] {
        let run = folder
            .write("beats", beats.replacen(right, wrong, 1))
            .run("verify beats");
        assert!(
            run.stdout.starts_with("beats:1: iron-body-or-stun"),
            "{run:?}"
        );
        assert!(
            run.stdout
                .ends_with(&format!("{} of {count} beats agree\n", count - 1))
        );
        run.fails_with("not every beat agrees");
    }
}

#[test]
fn verify_fails_even_if_nobody_reads_its_report() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new();
    let mut command = folder
        .write("letter", "Dear Sir,\n")
        .command("verify letter");
    Run::from(command.stdout(writer).output().unwrap()).fails_with("not every beat agrees");
}

#[test]
fn a_file_that_is_missing_empty_or_something_else_is_refused() {
    let folder = Folder::new();
    folder.write("empty", "").write("letter", "Dear Sir,\n");
    for command in ["solve", "verify", "check"] {
        let refusal = folder.run(&format!("{command} missing"));
        refusal.fails_in_one_line("cannot read missing");
    }
    folder.run("solve empty").fails_in_one_line("no position");
    folder
        .run("solve letter")
        .fails_in_one_line("letter is not a list of positions");
    folder.run("verify empty").fails_with("no recorded beat");

    let run = folder.run("verify letter");
    assert!(
        run.stdout.starts_with("letter:1: not a recorded beat"),
        "{run:?}"
    );
    assert!(run.stdout.ends_with("0 of 1 beats agree\n"), "{run:?}");
    run.fails_with("not every beat agrees");
}
