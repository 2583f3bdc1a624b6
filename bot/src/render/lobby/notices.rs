//! What the bot says unprompted about clocks, closed DMs and closed channels.

use super::{LobbyTap, Obstacle, bold_name, relative, title};
use crate::message::{Button, GameTap, Look, Message, Private, Public};
use crate::store::{Clock, GameRow, SeatNumber};

pub(crate) fn hand_button(game: &GameRow) -> Button {
    Button::new("My hand", &GameTap::Hand(game.id.0)).look(Look::Primary)
}

/// Mentions the person in `seat`, if there is one.
pub(crate) fn ping(message: Message, game: &GameRow, seat: SeatNumber) -> Message {
    match game.seat(seat).filter(|seat| !seat.user.is_erased()) {
        Some(seat) => message.ping(seat.user.0),
        None => message,
    }
}

pub(crate) fn reminder(game: &GameRow, clock: &Clock) -> Public {
    let text = format!(
        "It is your turn. Your time runs out {}.",
        relative(clock.due_at)
    );
    let message = Message::text(text).buttons([hand_button(game)]);
    Public(ping(message, game, clock.seat))
}

/// Tells the opponent of whoever is late.
pub(crate) fn overdue(game: &GameRow, late: &Clock) -> Public {
    let message = with_claim(Message::default(), game, late);
    Public(ping(message, game, late.seat ^ 1))
}

/// Adds who is late, and what their opponent can do about it.
pub(crate) fn with_claim(mut message: Message, game: &GameRow, late: &Clock) -> Message {
    message.content = format!("{} is out of time.", bold_name(game, late.seat));
    message.buttons([
        Button::new("Claim win", &LobbyTap::Claim(game.id, late.question)).look(Look::Danger),
        Button::new("Give time", &LobbyTap::GiveTime(game.id, late.question)),
    ])
}

pub(crate) fn dms_closed(game: &GameRow, seat: SeatNumber) -> Public {
    let text = "I cannot send you a DM. Tap **My hand** on the board for your cards: \
                only you will see them.";
    let message = Message::text(text).buttons([hand_button(game)]);
    Public(ping(message, game, seat))
}

pub(crate) fn channel_blocked(game: &GameRow, obstacle: Obstacle) -> Private {
    let place = game.channel.map(|channel| format!(" in <#{channel}>"));
    Private::text(format!(
        "I cannot post {}{}. {} You can play on here; `/board` in the channel catches it up.",
        title(game),
        place.unwrap_or_default(),
        obstacle.explanation(),
    ))
}
