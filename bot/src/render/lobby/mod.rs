//! Everything around the games: challenges, results, clocks, standings, accounts and moderation.

pub(crate) mod account;
pub(crate) mod admin;
pub(crate) mod challenge;
pub(crate) mod games;
pub(crate) mod notices;
pub(crate) mod replay;
pub(crate) mod result;
pub(crate) mod standings;

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use serde::{Deserialize, Serialize};

use crate::message::escape;
use crate::store::{GameId, GameRow, Kind, Pace, SeatNumber, Timestamp, UserId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LobbyTap {
    Accept(GameId),
    Decline(GameId),
    /// Asks whether to resign.
    AskResign(GameId),
    Resign(GameId),
    /// With the key of the question that is overdue.
    Claim(GameId, i64),
    GiveTime(GameId, i64),
    DmPanels(bool),
    Reminders(bool),
    Export,
    AskErase,
    Erase,
    ResetBoards,
    /// The part of a server's results that follows this position.
    Results(i64),
    /// Backs out of a confirmation.
    Dismiss,
}

/// Starts a game in a new thread, because its channel was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ThreadTap {
    #[serde(rename = "thread_duel")]
    Duel(Option<UserId>, Format, Pace),
    #[serde(rename = "thread_practice")]
    Practice(Level, Format),
    /// With the name of a saved deck.
    #[serde(rename = "thread_solitaire")]
    Solitaire(Option<String>),
}

impl ThreadTap {
    pub fn thread_name(&self) -> &'static str {
        match self {
            Self::Duel(_, format, _) => format.name(),
            Self::Practice(..) => "Practice",
            Self::Solitaire(_) => "Bubblegum Crisis",
        }
    }
}

/// Why the bot cannot run a game in some channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A permission, as Discord's settings name it.
    Lacks(&'static str),
    Locked,
    NoText,
}

impl Obstacle {
    /// The cause, and the way forward.
    pub fn explanation(self) -> String {
        match self {
            Self::Lacks(permission) => {
                format!("I lack the **{permission}** permission there. Ask a moderator for it.")
            }
            Self::Locked => "The thread is locked. Ask a moderator to unlock it.".into(),
            Self::NoText => "It takes no messages. Use a text channel or a thread.".into(),
        }
    }
}

/// Plain text.
pub(crate) fn name(game: &GameRow, seat: SeatNumber) -> String {
    match (game.seat(seat), &game.level) {
        (Some(seat), _) => seat.name.clone(),
        (None, Some(level)) => format!("Computer ({level})"),
        (None, None) => "Anyone".into(),
    }
}

fn bold_name(game: &GameRow, seat: SeatNumber) -> String {
    format!("**{}**", escape(&name(game, seat)))
}

/// Plain text: "Tag Team #12".
pub(crate) fn title(game: &GameRow) -> String {
    let kind = match game.kind {
        Kind::Duel => game.variant.parse().map_or("Duel", Format::name),
        Kind::Practice => "Practice",
        Kind::Solitaire => "Bubblegum Crisis",
        Kind::Daily => "Daily deal",
    };
    format!("{kind} #{}", game.id)
}

/// Plain text: "Tag Team #12 against Ann".
pub(crate) fn title_for(game: &GameRow, user: UserId) -> String {
    match game.seat_of(user) {
        Some(seat) if !game.kind.is_solitaire() => {
            format!("{} against {}", title(game), name(game, seat ^ 1))
        }
        _ => title(game),
    }
}

/// Discord shows it as "in 5 minutes".
fn relative(time: Timestamp) -> String {
    format!("<t:{time}:R>")
}

fn count(number: impl Into<i64>, thing: &str) -> String {
    match number.into() {
        1 => format!("1 {thing}"),
        number => format!("{number} {thing}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{ButtonId, limits};

    #[test]
    fn released_ids_keep_their_meaning() {
        let game = GameId(7);
        for (id, tap) in [
            (r#"{"accept":7}"#, LobbyTap::Accept(game)),
            (r#"{"decline":7}"#, LobbyTap::Decline(game)),
            (r#"{"resign":7}"#, LobbyTap::Resign(game)),
            (r#"{"claim":[7,3]}"#, LobbyTap::Claim(game, 3)),
            (r#"{"give_time":[7,3]}"#, LobbyTap::GiveTime(game, 3)),
            (r#"{"dm_panels":false}"#, LobbyTap::DmPanels(false)),
            (r#""erase""#, LobbyTap::Erase),
        ] {
            assert_eq!(ButtonId::from(id.to_owned()).action(), Some(tap));
        }
    }

    #[test]
    fn the_longest_requests_for_a_thread_fit_an_id() {
        for tap in [
            ThreadTap::Duel(
                Some(UserId(u64::MAX)),
                Format::CharacterTeam,
                Pace::Correspondence,
            ),
            ThreadTap::Solitaire(Some("\"".repeat(32))),
        ] {
            assert!(ButtonId::of(&tap).as_str().len() <= limits::BUTTON_ID);
        }
    }
}
