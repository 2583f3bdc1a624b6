//! What one member is told about events.

use crate::message::{Embed, Private, escape};
use crate::model::limits::{ENTRANTS, EVENT_NAME, OPEN_EVENTS};
use crate::model::{Action, EventRefusal, EventTap, Word};
use crate::render::lobby::{self, confirmation, count};
use crate::tournament::{Phase, Tournament, TournamentSummary};

pub(crate) fn created(tournament: &Tournament) -> Private {
    let place = match tournament.has_threads {
        true => "Each game will have a thread here.",
        false => "I cannot open threads here, so its games will be played by DM.",
    };
    Private::text(format!(
        "Event {} is open for sign-up, and `/event start` begins it. {place}",
        tournament.id
    ))
}

pub(crate) fn joined(tournament: &Tournament) -> Private {
    let when = match tournament.competition.phase {
        Phase::SignUp => "I will ping you when it starts.",
        _ => "You will be paired from the next round.",
    };
    Private::text(format!(
        "You are in **{}**. {when}",
        escape(&tournament.name)
    ))
}

pub(crate) fn confirm_leaving(tournament: &Tournament) -> Private {
    let question = format!(
        "Leave **{}**? You resign your games in it, and cannot win it.",
        escape(&tournament.name)
    );
    confirmation(
        question,
        (
            "Leave the event",
            Action::Event(tournament.id, EventTap::Leave),
        ),
        "Stay",
    )
}

pub(crate) fn confirm_cancelling(tournament: &Tournament) -> Private {
    let question = format!(
        "Cancel **{}**? Its open games end with no result, and nobody wins it.",
        escape(&tournament.name)
    );
    confirmation(
        question,
        (
            "Cancel the event",
            Action::Event(tournament.id, EventTap::Cancel),
        ),
        "Keep it",
    )
}

pub(crate) fn list(tournaments: &[TournamentSummary]) -> Private {
    if tournaments.is_empty() {
        return Private::text(
            "This server has had no event. An organiser opens one with `/event create`.",
        );
    }
    let line = |it: &TournamentSummary| {
        let link = lobby::link(it.guild, it.channel, it.message);
        format!(
            "[Event {}](<{link}>) · **{}** · {}",
            it.id,
            escape(&it.name),
            it.phase.word()
        )
    };
    Private::new(
        Embed::new(
            "Events",
            Vec::from_iter(tournaments.iter().map(line)).join("\n"),
        )
        .into(),
    )
}

/// The cause, and the way forward.
pub(crate) fn explain(refusal: &EventRefusal) -> String {
    let text = match refusal {
        EventRefusal::NotOrganiser => {
            "That needs the **Manage Server** or **Manage Events** permission."
        }
        EventRefusal::BadName => {
            &format!("An event's name is one line of 1 to {EVENT_NAME} characters.")
        }
        EventRefusal::TooManyEvents => &format!(
            "This server has {OPEN_EVENTS} open events, which is the limit. `/event cancel` ends one."
        ),
        EventRefusal::NoSuchEvent => {
            "There is no such event here. `/event list` shows this server's."
        }
        EventRefusal::WhichEvent(events) => {
            let each = Vec::from_iter(
                events
                    .iter()
                    .map(|(id, name)| format!("`event:{id}` {}", escape(name))),
            );
            &format!(
                "Several events are open. Add one of these:\n{}",
                each.join("\n")
            )
        }
        EventRefusal::AlreadyStarted => "That event has already started, so nothing changed.",
        EventRefusal::Ended => "That event has ended, so nothing changed.",
        EventRefusal::Full => &format!("That event has {ENTRANTS} entrants, which is the limit."),
        EventRefusal::AlreadyIn => "You are in that event already.",
        EventRefusal::NotIn => "That member is not playing in this event.",
        EventRefusal::WasRemoved => {
            "An organiser removed you from that event, so you cannot rejoin it."
        }
        EventRefusal::TooFewEntrants => "An event needs at least two entrants. Sign-up stays open.",
        EventRefusal::RoundsAreForSwiss => {
            "Only a Swiss takes `rounds`. The others have as many as they need."
        }
        EventRefusal::TooManyRounds { entrants, most } => &format!(
            "{entrants} entrants can be paired for {} at most. Wait for more, or give `/event start` fewer `rounds`.",
            count(*most, "round")
        ),
        EventRefusal::NotItsGame(game) => {
            &format!("Game #{game} is not in an event here. **Pairings** has each game's number.")
        }
        EventRefusal::WrongWinner => {
            "A win or a forfeit needs a `winner` who played in that game. The other outcomes take none."
        }
        EventRefusal::LaterGamePlayed => {
            "A later game of the knockout has been played on that result. Set that one to a double forfeit first."
        }
        EventRefusal::NoGameNow => {
            "You have no game to play in this event now. **Pairings** shows the round."
        }
    };
    text.to_owned()
}
