//! `/admin`.

use super::{confirmation, explain};
use crate::message::{Embed, Private, escape};
use crate::model::{Action, Obstacle, RoleId};

/// `permissions` are those that the bot uses, each with whether it has it.
pub(crate) fn check(permissions: &[(&str, bool)], obstacle: Option<Obstacle>) -> Private {
    let verdict = match obstacle {
        None => "I can run games in this channel.".to_owned(),
        Some(obstacle) => format!("I cannot run games in this channel. {}", explain(obstacle)),
    };
    let line = |(name, granted): &(&str, bool)| {
        format!(
            "{name}: {}",
            if *granted { "granted" } else { "**missing**" }
        )
    };
    let lines: Vec<_> = permissions.iter().map(line).collect();
    Private::new(
        Embed::new("Permission check", verdict)
            .field("Permissions", lines.join("\n"))
            .into(),
    )
}

pub(crate) fn hidden(name: &str, is_hidden: bool) -> Private {
    let name = escape(name);
    Private::text(match is_hidden {
        true => format!(
            "**{name}** is off this server's leaderboards. Their games still count for their \
             opponents, and `/admin unhide` brings them back."
        ),
        false => format!("**{name}** is on this server's leaderboards."),
    })
}

pub(crate) fn confirm_reset() -> Private {
    let question = "Delete every rating, result, score and season on this server? This cannot be undone; \
                    `/admin results` and `/admin scores` save them first. Open games go on.";
    confirmation(
        question,
        ("Reset the boards", Action::ResetBoards),
        "Keep them",
    )
}

pub(crate) fn confirm_season(season: u32) -> Private {
    let question = format!(
        "Close season {season}? Its final table is posted here and kept, and everyone's rating starts afresh. Nothing is deleted."
    );
    let yes = format!("Close season {season}");
    confirmation(question, (&yes, Action::CloseSeason(season)), "Not yet")
}

/// `cool_down` is in minutes.
pub(crate) fn queue_role(role: Option<RoleId>, cool_down: i64) -> Private {
    Private::text(match role {
        Some(role) => format!(
            "<@&{role}> will be pinged when someone joins the queue, at most once in {cool_down} minutes. \
             Let anyone mention that role, and let members choose it for themselves."
        ),
        None => "No role will be pinged for the queue.".into(),
    })
}
