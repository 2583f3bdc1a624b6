//! `facedown doctor`, with all well, and with each thing broken in turn.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use crate::damage::damage;
use crate::process::Club;
use crate::support::club::Host;
use crate::support::stand_in::{ChannelLimit, Fault, Id, Kind, Route, check_log, permission};

/// Returns the lines that report a failure, and all of the output.
fn doctor(club: &Club, channel: Option<Id>) -> (Vec<String>, String) {
    let mut program = club.bot.program();
    program
        .arg("doctor")
        .args(channel.map(|id| format!("--channel={id}")));
    let output = program.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    check_log(&said);
    let failures = said.lines().filter(|line| line.starts_with("FAIL"));
    let failures = Vec::from_iter(failures.map(str::to_owned));
    assert_eq!(output.status.success(), failures.is_empty(), "{said}");
    (failures, said)
}

/// Requires exactly one failure, which holds all of `words`.
#[track_caller]
fn finds(club: &Club, channel: Option<Id>, words: &[&str]) {
    let (failures, said) = doctor(club, channel);
    assert_eq!(failures.len(), 1, "{said}");
    assert!(words.iter().all(|it| failures[0].contains(it)), "{said}");
}

#[test]
fn beside_a_running_bot_it_finds_all_well_and_leaves_no_trace() {
    let club = Club::open();
    let table = club.duel();
    let channel = club.add_channel(Kind::Text);
    club.discord.world().faults.channel_limit = ChannelLimit(5, Duration::from_millis(100));
    let (failures, said) = doctor(&club, Some(channel));
    assert!(failures.is_empty(), "{said}");
    for subject in [
        "Settings",
        "Database",
        "Token",
        "Application",
        "Gateway",
        "Identifies",
        "Commands",
    ] {
        assert!(said.contains(&format!("ok   {subject}: ")), "{said}");
    }
    assert_eq!(
        said.matches("posted, edited and deleted").count(),
        12,
        "{said}"
    );
    assert!(club.red.screen(channel).is_empty());
    {
        let world = club.discord.world();
        let samples = Vec::from_iter(world.history.iter().filter(|it| it.channel == channel));
        assert_eq!(samples.len(), 24);
        assert!(samples.iter().all(|it| it.pinged.is_empty()));
        let mut choices = samples.iter().flat_map(|it| it.choices());
        assert!(choices.all(|it| it.id().starts_with("sample")));
        assert!(world.requests.iter().all(|it| it.status != 429));
        assert_eq!(world.gateway.identifies, 1);
    }
    table.play_a_quiet_beat();
}

#[test]
fn it_names_a_bad_setting_or_token() {
    let mut club = Club::open();
    fs::write(club.bot.file("pack.toml"), "nonsense").unwrap();
    for (name, value, words) in [
        (
            "LOG_FORMAT",
            "yaml",
            "Settings: LOG_FORMAT must be text or json",
        ),
        ("STRIKER_PACK", "pack.toml", "unset STRIKER_PACK"),
        ("DATABASE_PATH", "games.db # ours", "move the comment"),
        (
            "DATABASE_PATH",
            "missing/games.db",
            "Database: the folder of",
        ),
        (
            "DISCORD_TOKEN",
            "an.outdated.token-0123456789",
            "Token: Discord rejected",
        ),
        ("DISCORD_TOKEN", "", "Token: DISCORD_TOKEN is not set"),
    ] {
        club.bot.set(name, value);
        finds(&club, None, &[words]);
        club.bot.set(name, "");
    }
}

#[test]
fn it_names_a_database_that_is_newer_damaged_or_empty() {
    let mut club = Club::open();
    club.sql("PRAGMA user_version = 999");
    finds(&club, None, &["Database", "upgrade Facedown"]);
    damage(&mut club, "decks");
    finds(&club, None, &["Database", "is damaged", "restore a backup"]);
    fs::write(club.bot.file("facedown.db"), "").unwrap();
    finds(&club, None, &["Database", "is an empty file"]);
}

#[test]
fn it_names_each_wrong_setting_of_the_portal() {
    let club = Club::open();
    let install = |scopes: Value, permissions: u64| {
        let params = json!({"scopes": scopes, "permissions": permissions.to_string()});
        json!({"0": {"oauth2_install_params": params}})
    };
    let without_embeds = permission::INVITED ^ permission::EMBED_LINKS;
    let sound = club.discord.world().application.clone();
    for (field, value, words) in [
        ("bot_require_code_grant", json!(true), "Code Grant"),
        (
            "interactions_endpoint_url",
            json!("https://example.org"),
            "Endpoint URL",
        ),
        (
            "integration_types_config",
            json!({"1": {}}),
            "tick Guild Install",
        ),
        (
            "integration_types_config",
            install(json!(["applications.commands"]), 0),
            "add the scope `bot`",
        ),
        (
            "integration_types_config",
            install(json!(["bot"]), without_embeds),
            "ask for Embed Links;",
        ),
    ] {
        club.discord.world().application[field] = value;
        finds(&club, None, &["Application", words]);
        club.discord.world().application = sound.clone();
    }
}

#[test]
fn it_names_trouble_with_the_network_the_gateway_the_commands_or_the_allowance() {
    let club = Club::open();
    club.inject(Route::Identity, None, 1, Fault::Drop);
    finds(
        &club,
        None,
        &["GET /users/@me: the connection failed", "network"],
    );

    club.discord.world().gateway.down = true;
    finds(&club, None, &["Gateway", "502", "firewall"]);
    club.discord.world().gateway.down = false;

    let commands = club.discord.world().commands.clone();
    club.discord
        .world()
        .commands
        .retain(|it| it["name"] != "hand");
    finds(&club, None, &["Commands: Discord lacks /hand;"]);
    club.discord.world().commands.clear();
    finds(&club, None, &["Commands: none is registered"]);
    club.discord.world().commands = commands;

    (0..900).for_each(|_| club.discord.world().spend_identify());
    finds(
        &club,
        None,
        &["Identifies: 99 of the day's 1000", "keeps restarting"],
    );
}

#[test]
fn it_names_what_a_channel_refuses_and_deletes_what_it_posted() {
    let club = Club::open();
    let channel = Some(club.channel);
    for (missing, words) in [
        (permission::VIEW_CHANNEL, "View Channel"),
        (permission::SEND_MESSAGES, "Send Messages"),
        (permission::ATTACH_FILES, "Attach Files"),
    ] {
        club.discord.world().channel(club.channel).permissions = permission::INVITED ^ missing;
        finds(&club, channel, &[words]);
    }
    club.discord.world().channel(club.channel).permissions = permission::INVITED;
    finds(&club, Some(7), &["no such channel"]);
    club.inject(Route::Edit, None, 1, Fault::Objection);
    finds(
        &club,
        channel,
        &[
            "Screen, challenge: PATCH",
            "50035; embeds.0.title: BASE_TYPE_BAD",
        ],
    );
    assert!(club.red.screen(club.channel).is_empty());
}
