//! `--help`, settings and `backup`. What needs a token is tested against the stand-in.

use rusqlite::Connection;

use crate::program::{Folder, facedown};

#[test]
fn help_explains_every_setting_of_the_example_file() {
    let help = facedown("--help").succeeds();
    let lines = include_str!("../../.env.example").lines();
    let settings: Vec<_> = lines
        .filter_map(|line| Some(line.trim_start_matches('#').split_once('=')?.0))
        .collect();
    assert!(settings.contains(&"DISCORD_TOKEN"));
    for setting in settings {
        assert!(help.contains(setting), "--help lacks {setting}");
    }
}

#[test]
fn an_unknown_command_gets_the_nearest_one() {
    facedown("bakup").fails_with("backup");
}

#[test]
fn serve_needs_a_token() {
    let folder = Folder::new();
    folder.run("serve").fails_in_one_line("DISCORD_TOKEN");
    // A host who has only copied the example file has a blank token.
    folder.write(".env", include_str!("../../.env.example"));
    folder.run("serve").fails_in_one_line("DISCORD_TOKEN");
    assert!(!folder.path("facedown.db").exists());
}

#[test]
fn a_bad_setting_is_named() {
    let folder = Folder::new();
    folder.write(".env", "LOG_FORMAT=xml\n");
    folder.run("serve").fails_in_one_line("LOG_FORMAT");
    folder.write(".env", "\nDATABASE_PATH=\"games.db\n");
    folder.run("serve").fails_in_one_line(".env, line 2");
}

fn folder_with_database(name: &str) -> Folder {
    let folder = Folder::new();
    let database = Connection::open(folder.path(name)).unwrap();
    database.execute("CREATE TABLE kept (word)", []).unwrap();
    folder
}

#[test]
fn a_file_saved_by_notepad_is_read_and_the_environment_overrides_it() {
    let folder = folder_with_database("my games.db");
    folder.write(".env", "\u{feff}DATABASE_PATH=\"my games.db\"\r\n");
    let said = folder.run("backup copy.db").succeeds();
    assert_eq!(said, "Copied my games.db to copy.db.\n");

    let mut command = folder.command("backup second.db");
    let output = command.env("DATABASE_PATH", "copy.db").output().unwrap();
    assert_eq!(output.stdout, b"Copied copy.db to second.db.\n");
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing_behind() {
    facedown("backup copy.db").fails_in_one_line("no database at facedown.db");

    let folder = folder_with_database("facedown.db");
    let refusal = folder.run("backup missing/copy.db");
    refusal.fails_in_one_line("cannot copy facedown.db to missing/copy.db");

    folder.write("facedown.db", "not a database ".repeat(100));
    let refusal = folder.run("backup copy.db");
    refusal.fails_in_one_line("not a database");
    assert_eq!(folder.path(".").read_dir().unwrap().count(), 1);
}
