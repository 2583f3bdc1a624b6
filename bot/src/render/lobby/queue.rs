//! Finding a game: the queue, and what is being played on a server.

use super::challenge::ready_button;
use super::{bold_name, place, relative, title};
use crate::message::{Button, Embed, Look, Message, Private, Public, escape};
use crate::model::{Action, CHALLENGER, Game, INVITEE, MessageId, RoleId, Seeker, Status, Word};

fn wish(seeker: &Seeker) -> String {
    format!(
        "{}, {}; the wait ends {}",
        seeker.format.name(),
        seeker.pace.word(),
        relative(seeker.leaves_at)
    )
}

fn play(label: impl AsRef<str>, seeker: &Seeker) -> Button {
    Button::new(label, &Action::Queue(seeker.format, seeker.pace)).look(Look::Primary)
}

pub(crate) fn waiting(seeker: &Seeker) -> Private {
    let text = format!(
        "You are in the queue: {}. I will ping you if someone wants the same.",
        wish(seeker)
    );
    Private::new(Message::text(text).buttons([Button::new("Leave the queue", &Action::LeaveQueue)]))
}

pub(crate) fn paired(game: &Game) -> Private {
    let text = format!(
        "You are paired with {}. No clock runs until you are both ready.",
        bold_name(game, CHALLENGER)
    );
    Private::new(Message::text(text).buttons([ready_button(game)]))
}

/// For the role that wants to hear of it.
pub(crate) fn call(role: RoleId, name: &str, seeker: &Seeker) -> Public {
    let text = format!(
        "**{}** is looking for a game: {}.",
        escape(name),
        wish(seeker)
    );
    Public(
        Message::text(text)
            .ping_role(role)
            .buttons([play("Play", seeker)]),
    )
}

/// Each game comes with its board, and each seeker with their name.
pub(crate) fn server_games(
    games: &[(Game, Option<MessageId>)],
    seekers: &[(String, Seeker)],
) -> Private {
    if games.is_empty() && seekers.is_empty() {
        return Private::text(
            "Nobody is duelling or waiting here. `/queue` or `/duel` finds you a game.",
        );
    }
    let lines = |status: Status| {
        let games = games.iter().filter(move |(game, _)| game.status == status);
        games.map(|(game, board)| {
            let (red, blue) = (bold_name(game, CHALLENGER), bold_name(game, INVITEE));
            let place = place(game, *board).unwrap_or_else(|| "by DM".to_owned());
            format!("{red} v {blue} · {} · {place}", title(game))
        })
    };
    let waiting = seekers
        .iter()
        .map(|(name, it)| format!("**{}** · {}", escape(name), wish(it)));
    let embed = Embed::new("On this server", "")
        .long_field("In the queue", waiting)
        .long_field("Open challenges", lines(Status::Challenge))
        .long_field("Being played", lines(Status::Live));
    let mut buttons = Vec::<Button>::new();
    for button in seekers
        .iter()
        .map(|(name, it)| play(format!("Play {name}"), it))
    {
        if buttons.iter().all(|it| it.id != button.id) {
            buttons.push(button);
        }
    }
    Private::new(Message::from(embed).buttons(buttons))
}
