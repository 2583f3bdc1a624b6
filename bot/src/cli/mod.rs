//! The command line. Each subcommand is one module, with its `Args` and its `run`.

mod backup;
mod check;
mod demo;
mod doctor;
mod play;
mod serve;
mod simulate;
mod solve;
mod verify;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::logging;
use crate::settings::{self, Settings};

const HOW_TO_CONNECT: &str = "\
To connect to Discord, make a bot at https://discord.com/developers/applications and copy its token.
Put DISCORD_TOKEN=... in a .env file here and run this again. Meanwhile, here is a duel.";

/// A Discord bot that referees BattleCON with Strikers and the Bubblegum Crisis solitaire.
///
/// With no command, runs the bot if DISCORD_TOKEN is set, and otherwise plays in the terminal.
#[derive(Parser)]
#[command(version, after_help = settings::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Check the settings, the database and the way to Discord, even while the bot is running
    Doctor(doctor::Args),
    /// Play either game here, against the computer or a second person
    Play(play::Args),
    /// Watch two computer players duel, with every message as Discord would get it
    Demo(demo::Args),
    /// Replay beats recorded by another engine, and report each disagreement
    Verify(verify::Args),
    /// Validate a deck list or a Striker pack, and print it in canonical form
    Check(check::Args),
    /// Play many games between computer players, and count the results
    Simulate(simulate::Args),
    /// Print both sides' equilibrium for the coming beat of each position in a file
    Solve(solve::Args),
    /// Copy the database, even while the bot is running
    Backup(backup::Args),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    match dispatch(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_gone(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let line = logging::redact(&format!("error: {error:#}"), None);
            // With standard error gone too, only the status is left to tell.
            let _ = writeln!(io::stderr(), "{line}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Option<Command>) -> Result<()> {
    match command {
        None => run_unasked(&Settings::load()?),
        Some(Command::Serve) => serve::run(&Settings::load()?),
        Some(Command::Doctor(args)) => doctor::run(&args),
        Some(Command::Play(args)) => play::run(&Settings::load()?, &args),
        Some(Command::Demo(args)) => demo::run(&Settings::load()?, &args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Backup(args)) => backup::run(&args),
    }
}

/// The bot if there is a token, and otherwise the nearest thing to it.
fn run_unasked(settings: &Settings) -> Result<()> {
    if settings.token.is_some() {
        return serve::run(settings);
    }
    writeln!(io::stdout(), "{HOW_TO_CONNECT}")?;
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        play::run(settings, &play::Args::default())
    } else {
        demo::run(settings, &demo::Args::default())
    }
}

/// As in `facedown demo | head`.
fn reader_has_gone(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
