//! The command line. Each subcommand is one module, with its `Args` and its `run`.

mod backup;
mod check;
mod serve;
mod simulate;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::logging;
use crate::settings::{self, Settings};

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
    /// Replay beats recorded by another engine, and report each disagreement
    Verify(verify::Args),
    /// Validate a deck list or a Striker pack, and print it in canonical form
    Check(check::Args),
    /// Play many games between computer players, and count the results
    Simulate(simulate::Args),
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
        None | Some(Command::Serve) => serve::run(&Settings::load()?),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Backup(args)) => backup::run(&args),
    }
}

/// As in `facedown demo | head`.
fn reader_has_gone(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
