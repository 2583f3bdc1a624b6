//! Events: the message that is one, its pages, and its announcements.

mod news;
mod overview;
mod pairings;
mod replies;
mod table;

pub(crate) use news::news;
pub(crate) use overview::overview;
pub(crate) use pairings::pairings;
pub(crate) use replies::{confirm_cancelling, confirm_leaving, created, explain, joined, list};
pub(crate) use table::{sheet, standings};

use std::collections::HashMap;

use super::lobby;
use crate::message::{Button, escape};
use crate::model::{Action, ChannelId, EventTap, GameId};
use crate::tournament::{Competition, Seed, System, Tournament};

const GOLD: u32 = 0xF1_C40F;

/// An event, with all that its messages show.
pub(crate) struct Scene {
    pub tournament: Tournament,
    /// By seed, as plain text.
    pub names: Vec<String>,
    pub threads: HashMap<GameId, ChannelId>,
}

impl Scene {
    fn competition(&self) -> &Competition {
        &self.tournament.competition
    }

    fn name(&self, seed: Seed) -> String {
        self.names
            .get(seed)
            .map(|name| escape(name))
            .unwrap_or_default()
    }

    /// What follows their name in the standings.
    fn remark(&self, seed: Seed) -> &'static str {
        match self.competition().is_playing(seed) {
            true => "",
            false => " · withdrawn",
        }
    }

    fn button(&self, label: &str, tap: EventTap) -> Button {
        Button::new(label, &Action::Event(self.tournament.id, tap))
    }

    /// Its name, as a link to its message.
    fn linked_name(&self) -> String {
        let Tournament {
            guild,
            channel,
            message,
            ref name,
            ..
        } = self.tournament;
        format!(
            "**{}** ([event](<{}>))",
            escape(name),
            lobby::link(guild, channel, message)
        )
    }

    fn round_name(&self, round: u32) -> String {
        let Competition { system, rounds, .. } = *self.competition();
        match (system, rounds.saturating_sub(round)) {
            (System::Knockout, 0) => "Final".into(),
            (System::Knockout, 1) => "Semi-finals".into(),
            (System::Knockout, 2) => "Quarter-finals".into(),
            _ => format!("Round {round} of {rounds}"),
        }
    }

    /// Previous and Next, where there is such a page.
    fn page_turns(
        &self,
        page: usize,
        pages: usize,
        tap: fn(usize) -> EventTap,
    ) -> impl Iterator<Item = Button> + use<> {
        let previous = page
            .checked_sub(1)
            .map(|page| self.button("Previous", tap(page)));
        previous
            .into_iter()
            .chain((page + 1 < pages).then(|| self.button("Next", tap(page + 1))))
    }
}

/// "2.5", and "2" with no fraction.
fn points(quarters: u32) -> String {
    (f64::from(quarters) / 4.0).to_string()
}
