//! What a line typed at the terminal asks for.

use super::Plan;
use super::menu::Menu;
use crate::message::ButtonId;
use crate::model::{GameId, ScoreBoard, Word};
use crate::render::search::{self, Fit};
use crate::requests::{Ranking, Request};

const ANSWERING: &str = "Answer with a key in [brackets], or with what it says.";
const PAIRS: &str = "A whole pair works too: `sweeping shot` shows it, and `lock` locks it.";
const PLACES: &str = "A position's number moves the party there. `rules bubblegum` is how to play.";
const COMMANDS: &str = "\
At any time:
  card NAME      any card
  rules [TOPIC]  the rules
  leaderboard [duels|solitaire|veteran|own-deck]
  stats, games, replay [GAME], resign
  board          the game again (so does an empty line)
  quit           stop; the game is saved";

pub(super) fn help(plan: &Plan) -> String {
    let game = match plan {
        Plan::Solitaire { .. } => PLACES,
        Plan::Practice { .. } | Plan::TwoPlayers { .. } => PAIRS,
    };
    [ANSWERING, game, COMMANDS].join("\n")
}

/// Fewer letters than this must spell a whole label.
const SHORTEST_ABBREVIATION: usize = 3;

pub(super) enum Command {
    Tap(ButtonId),
    /// For the game to read.
    Typed(String),
    /// Its answer is printed, and the screen stays.
    LookUp(Request),
    /// Its answer takes over the screen.
    Open(Request),
    /// Shows the entries of the list with this number.
    List(usize),
    Help,
    Board,
    Quit,
    /// With what to do instead.
    Mistake(String),
}

impl Command {
    /// `scores` is the board that a bare `leaderboard` shows.
    pub fn read(line: &str, menu: &Menu, scores: Ranking, is_attended: bool) -> Self {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        // So that `yes 1` plays a whole game, where choices are lettered too.
        let first = menu
            .choices()
            .first()
            .map(|(_, id)| *id)
            .filter(|_| line == "1" && !is_attended);
        if let Some(id) = menu.keyed(line).or(first) {
            return Self::Tap(id.clone());
        } else if let Ok(number) = line.parse::<usize>() {
            return Self::Mistake(format!(
                "There is no [{number}]. Type a key in brackets, or `help`."
            ));
        } else if let Some(number) = line.strip_prefix(['m', 'M']).and_then(|it| it.parse().ok()) {
            return Self::List(number);
        }
        let tap = |worst| labelled(line, menu, worst).map(Self::Tap);
        if let Some(command) = line.strip_prefix('/') {
            let unknown = || Self::Mistake("There is no such command. `help` lists them.".into());
            return Self::named(command, scores).unwrap_or_else(unknown);
        }
        tap(Fit::Exact)
            .or_else(|| Self::named(line, scores))
            .or_else(|| tap(Fit::Typos(1)).filter(|_| line.len() >= SHORTEST_ABBREVIATION))
            .unwrap_or_else(|| Self::Typed(line.to_owned()))
    }

    fn named(line: &str, scores: Ranking) -> Option<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        Some(match (word.to_lowercase().as_str(), rest) {
            ("" | "board" | "hand", "") => Self::Board,
            ("help" | "?", _) => Self::Help,
            ("quit" | "exit" | "q", "") => Self::Quit,
            ("card", "") => Self::Mistake("Name the card, as in `card shot`.".into()),
            ("card", name) => Self::LookUp(Request::Card(name.into())),
            ("rules", topic) => Self::LookUp(Request::Rules(Some(topic.into()))),
            ("stats", "") => Self::LookUp(Request::Stats(None)),
            ("games", "") => Self::LookUp(Request::Games),
            ("leaderboard", board) => match ranking(board, scores) {
                Some(ranking) => Self::LookUp(Request::Leaderboard(Some(ranking))),
                None => {
                    Self::Mistake("The boards are duels, solitaire, veteran and own-deck.".into())
                }
            },
            ("replay", "") => Self::Open(Request::Replay(None)),
            ("replay", game) => match game.parse() {
                Ok(game) => Self::Open(Request::Replay(Some(GameId(game)))),
                Err(_) => Self::Mistake("Give the game's number, as in `replay 3`.".into()),
            },
            ("duel" | "practice" | "bubblegum", "") => Self::Mistake(
                "To start another kind of game, `quit` and see `facedown play --help`.".into(),
            ),
            ("resign", "") => Self::Open(Request::Resign),
            _ => return None,
        })
    }
}

/// The one choice whose label fits best, if it fits no worse than `worst`.
fn labelled(line: &str, menu: &Menu, worst: Fit) -> Option<ButtonId> {
    let fit = |(label, _): &(&str, &ButtonId)| search::fit(line, label).filter(|&fit| fit <= worst);
    let [(_, id)] = search::best(menu.choices(), fit).try_into().ok()?;
    Some(id.clone())
}

fn ranking(board: &str, default: Ranking) -> Option<Ranking> {
    Some(match facedown_engine::text::slug(board).as_str() {
        "" => default,
        "duels" => Ranking::Duels,
        "solitaire" | "bubblegum" => Ranking::Scores(ScoreBoard::Standard),
        other => Ranking::Scores(ScoreBoard::from_word(other)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{Button, Message};
    use crate::model::Action;

    fn read(line: &str) -> Command {
        let buttons = ["Strike", "Palm Strike", "Resign"]
            .map(|label| Button::new(label, &Action::Card(label.into())));
        Command::read(
            line,
            &Menu::of(&Message::default().buttons(buttons)),
            Ranking::Duels,
            true,
        )
    }

    #[test]
    fn a_choice_is_named_by_number_or_label() {
        for (line, label) in [
            ("2\r", "Palm Strike"),
            ("\u{FEFF}1", "Strike"),
            ("STRIKE", "Strike"),
            ("palm", "Palm Strike"),
            ("resign", "Resign"),
        ] {
            assert!(
                matches!(read(line), Command::Tap(id) if id == ButtonId::of(&Action::Card(label.into()))),
                "{line}"
            );
        }
    }

    #[test]
    fn a_slash_always_means_a_command() {
        assert!(matches!(read("/resign"), Command::Open(Request::Resign)));
        assert!(
            matches!(read("/Card Full Moon"), Command::LookUp(Request::Card(name)) if name == "Full Moon")
        );
    }

    #[test]
    fn a_mistake_is_never_played() {
        for line in [
            "0",
            "4",
            "/strike",
            "card",
            "replay last",
            "leaderboard best",
        ] {
            assert!(matches!(read(line), Command::Mistake(_)), "{line}");
        }
        assert!(matches!(read("lock sweeping strike"), Command::Typed(_)));
    }
}
