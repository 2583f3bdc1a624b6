//! `facedown play`.

use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use facedown_engine::text;
use rustyline::DefaultEditor;

use crate::cards::Cards;
use crate::requests::Deal;
use crate::settings::Settings;
use crate::terminal::{self, Console, Input, LocalServer, Plan};

/// Apart from the bot's own, so that playing can never disturb a server's games.
const DATABASE: &str = "facedown-play.db";
/// As on Discord.
const LONGEST_NAME: usize = 32;

#[derive(Default, clap::Args)]
pub(super) struct Args {
    /// Which game [default: duel]
    #[arg(ignore_case = true)]
    game: Option<Game>,
    /// A duel's format: duel, classic, match, character-team, variable-team or tag-team
    #[arg(long)]
    format: Option<Format>,
    /// The computer's strength: easy, which gives hints, normal, hard or expert [default: easy];
    /// or the solitaire's level: standard or veteran
    #[arg(long, value_parser = level)]
    level: Option<GameLevel>,
    /// Duel a second person at this keyboard, and not the computer
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "Guest")]
    #[arg(conflicts_with = "level", value_parser = name)]
    opponent: Option<String>,
    /// Your name on the board and the leaderboard [default: Player]
    #[arg(long, value_parser = name)]
    name: Option<String>,
    /// Play the solitaire with this deck list
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// Resign any unfinished game of this kind, and start a new one
    #[arg(long)]
    new: bool,
    /// The same seed and the same answers give the same game
    #[arg(long)]
    seed: Option<u64>,
    /// Where games and records are kept [default: facedown-play.db]
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Game {
    /// BattleCON
    Duel,
    /// The Bubblegum Crisis solitaire
    Bubblegum,
}

#[derive(Clone, Copy)]
enum GameLevel {
    Computer(Level),
    Standard,
    Veteran,
}

pub(super) fn run(settings: &Settings, args: &Args) -> Result<()> {
    let cards = Cards::load(settings.striker_pack.as_deref())?;
    let plan = args.plan(&cards)?;
    let database = args.database.as_deref().unwrap_or(Path::new(DATABASE));
    let server = LocalServer::open(Some(database), cards, args.seed)?;
    let is_attended = io::stdin().is_terminal();
    let (mut stream, mut output) = (BufReader::new(io::stdin()), io::stdout());
    let input = match is_attended {
        true => Input::Keyboard(Box::new(DefaultEditor::new()?)),
        false => Input::Stream(&mut stream),
    };
    let console = Console::new(input, &mut output, is_attended);
    terminal::play(&server, &plan, args.new, console)?;
    server.close()
}

impl Args {
    fn plan(&self, cards: &Cards) -> Result<Plan> {
        let name = self.name.clone().unwrap_or_else(|| "Player".into());
        if self.game == Some(Game::Bubblegum) {
            let has_computer = matches!(self.level, Some(GameLevel::Computer(_)));
            let is_for_a_duel = self.format.is_some() || has_computer || self.opponent.is_some();
            ensure!(
                !is_for_a_duel,
                "--format, --opponent and a computer's --level are for a duel, not the solitaire"
            );
            return Ok(Plan::Solitaire {
                name,
                deal: self.deal(cards)?,
            });
        }
        ensure!(
            self.deck.is_none(),
            "--deck is for the solitaire: facedown play bubblegum"
        );
        let format = self.format.unwrap_or_default();
        Ok(match self.opponent.clone() {
            Some(opponent) if text::slug(&opponent) == text::slug(&name) => {
                bail!("the two players need different names")
            }
            Some(opponent) => Plan::TwoPlayers {
                names: [name, opponent],
                format,
            },
            None => Plan::Practice {
                name,
                level: match self.level {
                    Some(GameLevel::Computer(level)) => level,
                    Some(_) => bail!("that --level is for the solitaire: facedown play bubblegum"),
                    None => Level::Easy,
                },
                format,
            },
        })
    }

    fn deal(&self, cards: &Cards) -> Result<Deal> {
        let is_veteran = matches!(self.level, Some(GameLevel::Veteran));
        let Some(path) = &self.deck else {
            return Ok(if is_veteran {
                Deal::Veteran
            } else {
                Deal::Random
            });
        };
        ensure!(
            !is_veteran,
            "the veteran level has its own deck; leave out --deck or --level"
        );
        let deck = super::check::read_deck(path, &cards.bubblegum)?;
        Ok(Deal::List(deck.export(&cards.bubblegum)))
    }
}

fn level(typed: &str) -> Result<GameLevel, String> {
    match text::slug(typed).as_str() {
        "standard" => Ok(GameLevel::Standard),
        "veteran" => Ok(GameLevel::Veteran),
        _ => typed
            .parse()
            .map(GameLevel::Computer)
            .map_err(|error| format!("{error}")),
    }
}

fn name(typed: &str) -> Result<String, String> {
    let name = typed.trim();
    let is_fit = !text::slug(name).is_empty() && name.chars().count() <= LONGEST_NAME;
    let rule =
        || format!("a name needs a letter or a digit, and at most {LONGEST_NAME} characters");
    is_fit.then(|| name.to_owned()).ok_or_else(rule)
}
