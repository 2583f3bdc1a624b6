//! A duel that has not begun, or never did.

use facedown_engine::battlecon::Format;

use super::notices::ping;
use super::{bold_name, count, occasion, place, relative, title};
use crate::message::{Button, Embed, Look, Message, Private, Public};
use crate::model::{
    Action, CHALLENGER, DAY, Ending, Game, INVITEE, MINUTE, Origin, Pace, Seat, Timestamp, Timing,
};

pub(crate) fn open(game: &Game, format: Format, pace: Pace, expires: Option<Timestamp>) -> Public {
    let challenger = bold_name(game, CHALLENGER);
    let invitation = match game.player(INVITEE) {
        Some(invitee) => Message::text(format!("{challenger} challenges you.")).ping(invitee.user),
        None => Message::text(format!("{challenger} challenges anyone.")),
    };
    let notes = [
        "Your cards come by DM; `/settings` turns that off.".to_owned(),
        expiry(expires),
    ];
    Public(invitation.embed(terms(game, format, pace, notes)).buttons([
        Button::new("Accept", &Action::Accept(game.id)).look(Look::Success),
        Button::new("Decline", &Action::Decline(game.id)),
    ]))
}

/// Whoever reads the code can take the seat.
pub(crate) fn with_code(
    game: &Game,
    format: Format,
    pace: Pace,
    expires: Option<Timestamp>,
) -> Private {
    let code = Vec::from_iter(game.code.iter().flat_map(|code| code.chars()));
    let code = Vec::from_iter(code.chunks(4).map(String::from_iter)).join("-");
    let text = format!(
        "Send this to a friend who can use me, on any server. You will both play by DM.\n`/duel code:{code}`"
    );
    let message = Message::text(text).embed(terms(game, format, pace, [expiry(expires)]));
    Private::new(message.buttons([Button::new("Withdraw", &Action::Decline(game.id))]))
}

/// It gives no deadline, since the wait begins only once this has been sent.
pub(crate) fn awaiting_ready(game: &Game, format: Format, pace: Pace) -> Public {
    Public(ping(
        ping(ready_check(game, format, pace), game, Seat::Blue),
        game,
        Seat::Red,
    ))
}

/// The same for a DM, which needs no ping, but the way to the thread.
pub(crate) fn awaiting_ready_by_dm(game: &Game, format: Format, pace: Pace) -> Private {
    let mut message = ready_check(game, format, pace);
    message
        .content
        .extend(place(game, None).map(|place| format!(" Your game is in {place}.")));
    Private::new(message)
}

fn ready_check(game: &Game, format: Format, pace: Pace) -> Message {
    let (wait, is_event) = (
        length(Timing::of(pace).challenge),
        game.origin == Origin::Event,
    );
    let otherwise = if is_event {
        "or forfeit"
    } else {
        "or it is called off"
    };
    let mut notes = vec![format!(
        "Tap **Ready** within {wait} of this message, {otherwise}."
    )];
    notes.extend(game.players.iter().map(|player| match player.is_seated {
        true => format!("✅ {} is ready.", bold_name(game, player.seat)),
        false => format!("⏳ {}", bold_name(game, player.seat)),
    }));
    let heading = occasion(game).unwrap_or_else(|| "The queue has paired you".into());
    let message = Message::text(format!("{heading}.")).embed(terms(game, format, pace, notes));
    let decline = (!is_event).then(|| Button::new("Decline", &Action::Decline(game.id)));
    message.buttons([ready_button(game)].into_iter().chain(decline))
}

pub(super) fn ready_button(game: &Game) -> Button {
    Button::new("Ready", &Action::Ready(game.id)).look(Look::Success)
}

pub(crate) fn closed(game: &Game) -> Public {
    let challenger = bold_name(game, CHALLENGER);
    let fate = match game.ending {
        Some(Ending::Declined) => "was declined",
        Some(Ending::Withdrawn) => "was withdrawn",
        Some(Ending::Expired) => "expired",
        _ => "was called off",
    };
    Public(Message::text(
        match (game.origin, game.ending, game.winner) {
            (Origin::Challenge | Origin::Code, ..) => {
                format!("{challenger}'s challenge {fate}. `/duel` makes a new one.")
            }
            (Origin::Queue, Some(Ending::Expired), _) => {
                "You were not both ready in time. `/queue` looks again.".into()
            }
            (Origin::Queue, ..) => "This game was called off. `/queue` looks again.".into(),
            (_, Some(Ending::NoShow), Some(seat)) => {
                format!(
                    "{} wins by forfeit: {} was not ready in time.",
                    bold_name(game, seat),
                    bold_name(game, seat.other())
                )
            }
            (_, Some(Ending::NoShow), None) => {
                "Neither player was ready in time, so both lose.".into()
            }
            _ => "This game will not be played. `/event standings` has its result.".into(),
        },
    ))
}

fn terms(
    game: &Game,
    format: Format,
    pace: Pace,
    notes: impl IntoIterator<Item = String>,
) -> Embed {
    let mut lines = vec![format.summary().to_owned(), describe_pace(pace)];
    lines.extend((!game.is_rated).then(|| "A friendly: it moves no rating.".to_owned()));
    lines.extend(notes);
    Embed::new(title(game), lines.join("\n").trim())
}

pub(crate) fn describe_pace(pace: Pace) -> String {
    let name = match pace {
        Pace::Live => "Live",
        Pace::Correspondence => "Correspondence",
    };
    format!(
        "{name}: {} for each decision.",
        length(Timing::of(pace).decision)
    )
}

fn length(seconds: i64) -> String {
    match seconds < DAY {
        true => count(seconds / MINUTE, "minute"),
        false => count(seconds / DAY, "day"),
    }
}

fn expiry(time: Option<Timestamp>) -> String {
    time.map_or_else(String::new, |time| format!("Expires {}.", relative(time)))
}
