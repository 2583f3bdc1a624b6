//! A player's open games, and the questions about them.

use super::{place, relative, title_for};
use crate::message::{Button, Embed, Look, Message, Private, escape, limits};
use crate::model::{
    Action, Game, MessageId, Origin, Purpose, Rating, Rival, Status, Terms, Timestamp, UserId,
};

/// A line of `/games`.
pub(crate) struct GameSummary {
    pub game: Game,
    /// Plain text: "Beat 4".
    pub headline: String,
    pub board: Option<MessageId>,
    pub awaited: bool,
    pub due: Option<Timestamp>,
}

pub(crate) fn list(user: UserId, summaries: &[GameSummary]) -> Private {
    if summaries.is_empty() {
        return Private::text("You have no open games. Try `/practice`, `/duel` or `/bubblegum`.");
    }
    let section = |awaited: bool| {
        let summaries = summaries.iter().filter(|it| it.awaited == awaited);
        let lines: Vec<_> = summaries.map(|summary| line(user, summary)).collect();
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
    let has_panel = |game: &Game| game.status == Status::Live || game.origin != Origin::Challenge;
    let live = summaries.iter().filter(|it| has_panel(&it.game));
    Private::new(message.buttons(
        live.map(|it| Button::new(format!("Open #{}", it.game.id), &Action::Hand(it.game.id))),
    ))
}

fn line(user: UserId, summary: &GameSummary) -> String {
    let game = &summary.game;
    let title = match game.status {
        Status::Challenge if !game.origin.is_arranged() => super::title(game),
        _ => title_for(game, user),
    };
    let place = place(game, summary.board).unwrap_or_else(|| "private".to_owned());
    let due = summary.due.map(|due| format!(" · due {}", relative(due)));
    format!(
        "**{}**\n{} · {place}{}",
        escape(&title),
        escape(&summary.headline),
        due.unwrap_or_default()
    )
}

/// Asks which of several games is meant.
pub(crate) fn which(user: UserId, games: &[Game], purpose: Purpose) -> Private {
    let action = match purpose {
        Purpose::Play => Action::Hand,
        Purpose::Resign => Action::AskResign,
    };
    let buttons = (games.iter().take(limits::ROWS * limits::BUTTONS_PER_ROW))
        .map(|game| Button::new(title_for(game, user), &action(game.id)));
    Private::new(Message::text("Which game do you mean?").buttons(buttons))
}

/// `duel` is the number of the duel that could be conceded by itself.
pub(crate) fn confirm_resignation(user: UserId, game: &Game, duel: Option<u8>) -> Private {
    let cost = match game.terms {
        Terms::Duel { rival, .. } => match rival {
            Rival::Person(_) if !game.is_rated => "It counts as a loss, and is unrated.".to_owned(),
            Rival::Person(_) => format!(
                "It counts as a loss, and is rated from beat {} on.",
                Rating::FIRST_RATED_BEAT
            ),
            Rival::Computer(_) => "It is unrated.".to_owned(),
        },
        Terms::DAILY => "It is scored as it stands, and today's attempt is spent.".to_owned(),
        Terms::Solitaire { .. } => "It is scored as it stands.".to_owned(),
    };
    let other_way = duel.map(|number| {
        format!(
            "\nOr concede duel {number} alone: it counts as lost, and the series goes on if it can."
        )
    });
    let question = format!(
        "Resign {}? {cost}{}",
        escape(&title_for(game, user)),
        other_way.unwrap_or_default()
    );
    let resign = Button::new("Resign", &Action::Resign(game.id)).look(Look::Danger);
    let concede = duel.map(|number| {
        Button::new(
            format!("Concede duel {number}"),
            &Action::ConcedeDuel(game.id, number),
        )
    });
    let keep = Button::new("Keep playing", &Action::Dismiss);
    Private::new(Message::text(question).buttons([resign].into_iter().chain(concede).chain([keep])))
}
