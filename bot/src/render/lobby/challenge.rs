//! A challenge, open or closed.

use facedown_engine::battlecon::Format;

use super::{bold_name, count, relative, title};
use crate::message::{Button, Embed, Look, Message, Public};
use crate::model::{
    Action, CHALLENGER, DAY, Ending, Game, INVITEE, MINUTE, Pace, Timestamp, Timing,
};

pub(crate) fn open(game: &Game, format: Format, pace: Pace, expires: Option<Timestamp>) -> Public {
    let challenger = bold_name(game, CHALLENGER);
    let invitation = match game.player(INVITEE) {
        Some(invitee) => Message::text(format!("{challenger} challenges you.")).ping(invitee.user),
        None => Message::text(format!("{challenger} challenges anyone.")),
    };
    let decision = Timing::of(pace).decision;
    let pace = match pace {
        Pace::Live => format!("Live: {}", count(decision / MINUTE, "minute")),
        Pace::Correspondence => format!("Correspondence: {}", count(decision / DAY, "day")),
    };
    let lines = [
        format.summary().to_owned(),
        format!("{pace} for each decision."),
        "Your cards come by DM; `/settings` turns that off.".to_owned(),
        expires.map_or_else(String::new, |time| format!("Expires {}.", relative(time))),
    ];
    let terms = Embed::new(title(game), lines.join("\n").trim());
    Public(invitation.embed(terms).buttons([
        Button::new("Accept", &Action::Accept(game.id)).look(Look::Success),
        Button::new("Decline", &Action::Decline(game.id)),
    ]))
}

pub(crate) fn closed(game: &Game) -> Public {
    let fate = match game.ending {
        Some(Ending::Declined) => "was declined",
        Some(Ending::Withdrawn) => "was withdrawn",
        Some(Ending::Expired) => "expired",
        _ => "was called off",
    };
    let challenger = bold_name(game, CHALLENGER);
    Public(Message::text(format!(
        "{challenger}'s challenge {fate}. `/duel` makes a new one."
    )))
}
