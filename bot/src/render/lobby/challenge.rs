//! A challenge, open or closed.

use facedown_engine::battlecon::Format;

use super::{LobbyTap, bold_name, count, relative, title};
use crate::message::{Button, Embed, Look, Message, Public};
use crate::store::{DAY, Ending, GameRow, MINUTE, Pace, Timestamp};

/// `decision` is the time that a player gets for each, in seconds.
pub(crate) fn open(game: &GameRow, decision: i64, expires: Option<Timestamp>) -> Public {
    let challenger = bold_name(game, 0);
    let invitation = match game.seat(1) {
        Some(invitee) => {
            Message::text(format!("{challenger} challenges you.")).ping(invitee.user.0)
        }
        None => Message::text(format!("{challenger} challenges anyone.")),
    };
    let pace = match game.pace {
        Pace::Live => format!("Live: {}", count(decision / MINUTE, "minute")),
        Pace::Correspondence => format!("Correspondence: {}", count(decision / DAY, "day")),
    };
    let lines = [
        game.variant.parse().map_or("", Format::summary).to_owned(),
        format!("{pace} for each decision."),
        "Your cards come by DM; `/settings` turns that off.".to_owned(),
        expires.map_or_else(String::new, |time| format!("Expires {}.", relative(time))),
    ];
    let terms = Embed::new(title(game), lines.join("\n").trim());
    Public(invitation.embed(terms).buttons([
        Button::new("Accept", &LobbyTap::Accept(game.id)).look(Look::Success),
        Button::new("Decline", &LobbyTap::Decline(game.id)),
    ]))
}

pub(crate) fn closed(game: &GameRow) -> Public {
    let fate = match game.ending {
        Some(Ending::Declined) => "was declined",
        Some(Ending::Withdrawn) => "was withdrawn",
        Some(Ending::Expired) => "expired",
        _ => "was called off",
    };
    let challenger = bold_name(game, 0);
    Public(Message::text(format!(
        "{challenger}'s challenge {fate}. `/duel` makes a new one."
    )))
}
