//! The slash commands and the flags that were released keep working.
//!
//! Each is one line of a listing in `tests/released`, which may only grow.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::process::Club;

/// With `RECORD_RELEASE` set, it adds what is new to the listing.
fn require_listing(name: &str, present: BTreeSet<String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/released")
        .join(name);
    let listing = fs::read_to_string(&path).unwrap();
    let missing: Vec<_> = listing
        .lines()
        .filter(|it| !present.contains(*it))
        .collect();
    assert!(
        missing.is_empty(),
        "released, and now gone or changed: {missing:#?}"
    );
    match std::env::var_os("RECORD_RELEASE") {
        Some(_) => fs::write(path, Vec::from_iter(present).join("\n") + "\n").unwrap(),
        None => assert!(!listing.is_empty()),
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// All that a client which holds the command relies on.
fn describe(path: &str, command: &Value, lines: &mut BTreeSet<String>) {
    let path = format!("{path}{}", command["name"].as_str().unwrap());
    let options = list(&command["options"]);
    let required = options.iter().filter(|it| it["required"] == true);
    let required: Value = required.map(|it| it["name"].clone()).collect();
    lines.insert(format!(
        "{path}: type {}, requires {required}",
        command["type"]
    ));
    for context in list(&command["contexts"]) {
        lines.insert(format!("{path}: context {context}"));
    }
    for choice in list(&command["choices"]) {
        lines.insert(format!("{path}: {} is {}", choice["name"], choice["value"]));
    }
    for option in options {
        describe(&format!("{path} "), option, lines);
    }
}

#[test]
fn slash_commands() {
    let (club, mut lines) = (Club::open(), BTreeSet::new());
    for command in &club.discord.world().commands {
        describe("/", command, &mut lines);
    }
    require_listing("commands.txt", lines);
}

/// Reads the help of a subcommand, and of those within it.
fn gather_flags(path: &[&str], lines: &mut BTreeSet<String>) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_facedown"));
    let help = String::from_utf8(program.args(path).arg("-h").output().unwrap().stdout).unwrap();
    let name = [&["facedown"], path].concat().join(" ");
    for section in help.split("\n\n") {
        let (heading, rows) = section.split_once('\n').unwrap_or_default();
        // A row names something, and after two spaces describes it.
        let named = rows.lines().filter_map(|row| row.trim().split("  ").next());
        for named in named {
            match heading.split([':', ' ']).next() {
                Some("Commands") if named != "help" => {
                    gather_flags(&[path, &[named]].concat(), lines)
                }
                Some("Options" | "Arguments" | "Settings") => {
                    _ = lines.insert(format!("{name}: {named}"))
                }
                _ => {}
            }
        }
    }
}

#[test]
fn flags_and_settings() {
    let mut lines = BTreeSet::new();
    gather_flags(&[], &mut lines);
    require_listing("flags.txt", lines);
}
