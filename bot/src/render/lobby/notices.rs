//! What the bot says unprompted about clocks, and about messages that it cannot send.

use super::{bold_name, explain, relative, title};
use crate::message::{Button, Look, Message, Private, Public, limits};
use crate::model::{Action, Clock, Game, Obstacle, Seat};

pub(crate) fn hand_button(game: &Game) -> Button {
    Button::new("My hand", &Action::Hand(game.id)).look(Look::Primary)
}

/// Mentions the person in `seat`, if there is one.
pub(crate) fn ping(message: Message, game: &Game, seat: Seat) -> Message {
    match game.player(seat).filter(|player| !player.user.is_erased()) {
        Some(player) => message.ping(player.user),
        None => message,
    }
}

pub(crate) fn reminder(game: &Game, clock: &Clock) -> Public {
    let text = format!(
        "It is your turn. Your time runs out {}.",
        relative(clock.due_at)
    );
    let message = Message::text(text).buttons([hand_button(game)]);
    Public(ping(message, game, clock.seat))
}

/// Tells the opponent of whoever is late.
pub(crate) fn overdue(game: &Game, late: &Clock) -> Public {
    let message = with_claim(Message::default(), game, late);
    Public(ping(message, game, late.seat.other()))
}

/// Adds who is late, and what their opponent can do about it.
pub(crate) fn with_claim(mut message: Message, game: &Game, late: &Clock) -> Message {
    message.content = format!("{} is out of time.", bold_name(game, late.seat));
    // A full panel, such as the pick of a fighter, gives up its last row to the claim.
    message.rows.truncate(limits::ROWS - 1);
    message.buttons([
        Button::new("Claim win", &Action::Claim(game.id, late.question)).look(Look::Danger),
        Button::new("Give time", &Action::GiveTime(game.id, late.question)),
    ])
}

pub(crate) fn dms_closed(game: &Game, seat: Seat) -> Public {
    let text = "I cannot send you a DM. Tap **My hand** on the board for your cards: \
                only you will see them.";
    let message = Message::text(text).buttons([hand_button(game)]);
    Public(ping(message, game, seat))
}

pub(crate) fn channel_blocked(game: &Game, obstacle: Obstacle) -> Private {
    let place = game.channel.map(|channel| format!(" in <#{channel}>"));
    Private::text(format!(
        "I cannot post {}{}. {} You can play on here; `/board` in the channel catches it up.",
        title(game),
        place.unwrap_or_default(),
        explain(obstacle),
    ))
}

/// In place of a board or a panel that Discord would not take. It holds nothing to object to.
pub(crate) fn refused_screen(game: &Game) -> Public {
    let text = format!(
        "Discord refused my last screen of {}. Nothing is lost: tap **My hand** to play on.",
        title(game)
    );
    Public(Message::text(text).buttons([hand_button(game)]))
}

/// In place of a panel that a newer one has replaced.
pub(crate) fn superseded(game: &Game) -> Private {
    Private::text(format!("-# {} goes on below.", title(game)))
}

/// In place of a screen that erasure has left with no game behind it.
pub(crate) fn erased() -> Public {
    Public(Message::text(
        "This game is over, and its data has been erased.",
    ))
}

/// In place of a message that the server's filter objects to. It keeps the pings and the buttons.
pub(crate) fn without_names(Public(message): Public) -> Public {
    let text =
        "There is news, but this server's filter objects to a name in it. The buttons still work.";
    let plain = Message {
        rows: message.rows,
        ..Message::text(text)
    };
    Public(message.pings.into_iter().fold(plain, Message::ping))
}
