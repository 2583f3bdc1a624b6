//! A player's open games, and the questions about them.

use super::{LobbyTap, relative, title_for};
use crate::message::{Button, Embed, GameTap, Look, Message, Private, escape};
use crate::store::{GameRow, Kind, Rating, Status, Timestamp, UserId};

/// A line of `/games`.
pub(crate) struct Listing {
    pub game: GameRow,
    /// Plain text: "Beat 4".
    pub headline: String,
    pub awaited: bool,
    pub due: Option<Timestamp>,
}

pub(crate) fn list(user: UserId, listings: &[Listing]) -> Private {
    if listings.is_empty() {
        return Private::text("You have no open games. Try `/practice`, `/duel` or `/bubblegum`.");
    }
    let section = |awaited: bool| {
        let listings = listings.iter().filter(|it| it.awaited == awaited);
        let lines: Vec<_> = listings.map(|listing| line(user, listing)).collect();
        let heading = if awaited {
            "Waiting for you"
        } else {
            "Waiting for others"
        };
        (!lines.is_empty()).then(|| Embed::new(heading, lines.join("\n\n")))
    };
    let message = Message {
        embeds: [true, false].into_iter().filter_map(section).collect(),
        ..Message::default()
    };
    let live = listings.iter().filter(|it| it.game.status == Status::Live);
    Private(message.buttons(live.map(|it| {
        Button::new(
            format!("Open #{}", it.game.id),
            &GameTap::Hand(it.game.id.0),
        )
    })))
}

fn line(user: UserId, listing: &Listing) -> String {
    let game = &listing.game;
    let title = match game.status {
        Status::Challenge => super::title(game),
        _ => title_for(game, user),
    };
    let place =
        (game.channel).map_or_else(|| "private".to_owned(), |channel| format!("<#{channel}>"));
    let due = listing.due.map(|due| format!(" · due {}", relative(due)));
    format!(
        "**{}**\n{} · {place}{}",
        escape(&title),
        escape(&listing.headline),
        due.unwrap_or_default()
    )
}

/// Asks which of several games is meant. `button` gives each one's.
pub(crate) fn which(
    user: UserId,
    games: &[GameRow],
    button: fn(String, &GameRow) -> Button,
) -> Private {
    let buttons = games.iter().map(|game| button(title_for(game, user), game));
    Private(Message::text("Which game do you mean?").buttons(buttons))
}

pub(crate) fn confirm_resignation(user: UserId, game: &GameRow) -> Private {
    let cost = match game.kind {
        Kind::Duel => format!(
            "It counts as a loss, and is rated from beat {} on.",
            Rating::FIRST_RATED_BEAT
        ),
        Kind::Practice => "It is unrated.".to_owned(),
        Kind::Solitaire => "It is scored as it stands.".to_owned(),
        Kind::Daily => "It is scored as it stands, and today's attempt is spent.".to_owned(),
    };
    let question = format!("Resign {}? {cost}", escape(&title_for(game, user)));
    Private(Message::text(question).buttons([
        Button::new("Resign", &LobbyTap::Resign(game.id)).look(Look::Danger),
        Button::new("Keep playing", &LobbyTap::Dismiss),
    ]))
}
