//! Everything around the games: challenges, results, clocks, standings, accounts and moderation.

pub(crate) mod account;
pub(crate) mod admin;
pub(crate) mod challenge;
pub(crate) mod daily;
pub(crate) mod games;
pub(crate) mod notices;
pub(crate) mod queue;
pub(crate) mod replay;
pub(crate) mod result;
pub(crate) mod sheets;
pub(crate) mod standings;

use crate::message::{Button, Look, Message, Private, escape, shorten};
use crate::model::{
    Action, ChannelId, Game, GuildId, MessageId, Obstacle, Rival, Seat, Terms, Timestamp, UserId,
};

/// Discord's limit, in characters.
const THREAD_NAME: usize = 100;

/// The cause, and the way forward.
pub(crate) fn explain(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Lacks(permission) => {
            format!("I lack the **{permission}** permission there. Ask a moderator for it.")
        }
        Obstacle::NoAccess => "I cannot see it. Ask a moderator for the **View Channel** \
                               permission or, in a private thread, mention me there."
            .into(),
        Obstacle::NotInThread => {
            "It is a private thread that I am not in. Mention me there, and ask again.".into()
        }
        Obstacle::Unexplained(code) => {
            format!("Discord refuses, with its code {code}. Please tell the bot's host.")
        }
        Obstacle::Locked => "The thread is locked. Ask a moderator to unlock it.".into(),
        Obstacle::NoText => "It takes no messages. Use a text channel or a thread.".into(),
    }
}

/// To a message, or with none to its channel.
pub(crate) fn link(guild: GuildId, channel: ChannelId, message: Option<MessageId>) -> String {
    let message = message.map(|id| format!("/{id}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{channel}{message}")
}

/// The game's channel, with a link to its board if it has one. `None` for a private game.
pub(crate) fn place(game: &Game, board: Option<MessageId>) -> Option<String> {
    let channel = game.channel?;
    Some(match board_link(game, board) {
        Some(link) => format!("<#{channel}> ({link})"),
        None => format!("<#{channel}>"),
    })
}

pub(crate) fn board_link(game: &Game, board: Option<MessageId>) -> Option<String> {
    let channel = game.channel.filter(|_| game.guild != GuildId::TERMINAL)?;
    Some(format!(
        "[board](<{}>)",
        link(game.guild, channel, Some(board?))
    ))
}

/// Plain text.
pub(crate) fn name(game: &Game, seat: Seat) -> String {
    match (game.player(seat), game.terms.computer()) {
        (Some(player), _) => player.name.clone(),
        (None, Some(level)) => format!("Computer ({level})"),
        (None, None) => "Anyone".into(),
    }
}

fn bold_name(game: &Game, seat: Seat) -> String {
    format!("**{}**", escape(&name(game, seat)))
}

/// Plain text: "Tag Team #12".
pub(crate) fn title(game: &Game) -> String {
    let kind = match game.terms {
        Terms::Duel { format, rival } => match rival {
            Rival::Person(_) => format.name(),
            Rival::Computer(_) => "Practice",
        },
        Terms::DAILY => "Daily deal",
        Terms::Solitaire { .. } => "Bubblegum Crisis",
    };
    format!("{kind} #{}", game.id)
}

/// Plain text: "Tag Team #12 against Ann".
pub(crate) fn title_for(game: &Game, user: UserId) -> String {
    match game.seat_of(user) {
        Some(seat) if !game.terms.is_solitaire() => {
            format!("{} against {}", title(game), name(game, seat.other()))
        }
        _ => title(game),
    }
}

/// As markdown: "Winter league, round 2".
pub(crate) fn occasion(game: &Game) -> Option<String> {
    game.occasion
        .as_ref()
        .map(|it| format!("{}, round {}", escape(&it.name), it.round))
}

/// Plain text: a name for its players, and another that no filter could object to.
pub(crate) fn thread_names(game: &Game) -> [String; 2] {
    let occasion = game
        .occasion
        .as_ref()
        .map_or_else(|| title(game), |it| it.name.clone());
    let name = format!(
        "{} v {} · {occasion}",
        name(game, Seat::Red),
        name(game, Seat::Blue)
    );
    [shorten(&name, THREAD_NAME), title(game)]
}

/// Asks before something that cannot be undone.
pub(super) fn confirmation(
    question: impl Into<String>,
    (yes, action): (&str, Action),
    no: &str,
) -> Private {
    let buttons = [
        Button::new(yes, &action).look(Look::Danger),
        Button::new(no, &Action::Dismiss),
    ];
    Private::new(Message::text(question).buttons(buttons))
}

/// Discord shows it as "in 5 minutes".
pub(super) fn relative(time: Timestamp) -> String {
    format!("<t:{time}:R>")
}

pub(super) fn count(number: impl Into<i64>, thing: &str) -> String {
    match number.into() {
        1 => format!("1 {thing}"),
        number => format!("{number} {thing}s"),
    }
}
