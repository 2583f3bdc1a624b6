//! `/settings` and `/privacy`.

use super::confirmation;
use crate::message::{Button, Embed, Look, Message, Private};
use crate::model::limits::DAYS_KEPT_AFTER_REMOVAL;
use crate::model::{Action, HostDetails, Preferences};

const KEPT: &str = "\
Your Discord id and username, your name on each server where you played, and the id of our DM.
Your games, results, ratings, scores, events, decks and preferences.
What you type here is read as a pick, and not kept.";

const SEEN: &str = "\
Members of a server see its games, ratings and scores. Whoever hosts this bot can read its \
database. Nothing is sold or passed on.";

const CHOICES: &str = "\
**Export** gives you a file of it all, and **Erase** deletes it. Your name updates with your next \
command.";

const ERASURE: &str = "\
Erase your names, ratings, scores, decks and settings, on every server? This cannot be undone.
Your open games are resigned, and you leave your events. Duels stay in your opponents' records, against \"Former player\". \
That you tried today's deal is kept until midnight UTC. Messages already on Discord stay there.";

pub(crate) fn settings(preferences: Preferences) -> Private {
    let (panels, other_panels) = match preferences.dm_panels {
        true => ("Your cards come by DM.", "Panels in the channel only"),
        false => ("No DMs: tap **My hand** on the board.", "Panels by DM"),
    };
    let (reminders, other_reminders) = match preferences.reminders {
        true => (
            "On: one ping when a duel has waited for you.",
            "Turn reminders off",
        ),
        false => ("Off. Your clock still runs.", "Turn reminders on"),
    };
    let (idle, other_idle) = match preferences.idle_questions {
        true => (
            "Asked, so that you can spend a token or a card for nothing.",
            "Skip idle questions",
        ),
        false => (
            "Skipped: when no answer would change a beat or a fight, you spend nothing.",
            "Ask idle questions",
        ),
    };
    let embed = Embed::new("Settings", "")
        .field("Panels", panels)
        .field("Reminders", reminders)
        .field("Idle questions", idle);
    Private::new(Message::from(embed).buttons([
        Button::new(other_panels, &Action::DmPanels(!preferences.dm_panels)),
        Button::new(other_reminders, &Action::Reminders(!preferences.reminders)),
        Button::new(
            other_idle,
            &Action::IdleQuestions(!preferences.idle_questions),
        ),
    ]))
}

pub(crate) fn privacy(host: &HostDetails) -> Private {
    let kept = format!(
        "{KEPT}\nA server's data is deleted {DAYS_KEPT_AFTER_REMOVAL} days after I am removed from it."
    );
    let contact = match &host.contact {
        Some(contact) => format!("To report a problem, contact {contact}"),
        None => "To report a problem, ask a manager of your server to contact the host.".into(),
    };
    let policy = (host.policy_url.iter()).map(|url| format!("[Privacy policy](<{url}>)\n"));
    let embed = Embed::new(
        "Privacy",
        "I keep what it takes to referee your games and rank them.",
    )
    .field("What is stored", kept)
    .field("Who sees it", SEEN)
    .field("Your choices", CHOICES)
    .field(
        "This bot's host",
        policy.chain([contact]).collect::<String>(),
    );
    Private::new(Message::from(embed).buttons([
        Button::new("Export", &Action::Export),
        Button::new("Erase", &Action::AskErase).look(Look::Danger),
    ]))
}

pub(crate) fn export(json: String) -> Private {
    let text = "Here is your data. Face-down cards are left out; `/replay` has finished games.";
    Private::new(Message::text(text).file("facedown-data.json", json))
}

pub(crate) fn confirm_erasure() -> Private {
    confirmation(ERASURE, ("Erase everything", Action::Erase), "Keep my data")
}
