//! `facedown demo`: two computer players duel, and every message is printed as it would be sent.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::page;
use super::venue::{self, Arrival, Venue};
use crate::message::Message;
use crate::store::{MessageId, Pace};
use crate::tables::{Caller, Ranking, Request};

pub(crate) fn demo(venue: &Venue, format: Format, output: &mut dyn Write) -> Result<()> {
    let arena = venue::channel("arena");
    let players = ["Alpha", "Beta"].map(|name| venue::member(name, arena));
    let [challenger, invitee] = &players;
    let mut stage = Stage {
        venue,
        players: &players,
        output,
        shown: HashMap::new(),
    };

    let opponent = Some(venue::person(invitee));
    let duel = Request::Duel {
        opponent,
        format,
        pace: Pace::Live,
    };
    let challenge = stage.act(challenger, "types /duel @Beta", duel)?;
    let game = venue
        .open_game(challenger)?
        .context("the challenge was refused")?
        .id;
    stage.act(invitee, "taps Accept", venue::accept(game, challenge))?;
    while venue.open_game(challenger)?.is_some() {
        let mut has_moved = false;
        for player in &players {
            has_moved |= venue.autoplay(player, game, Level::Normal)?;
            stage.print_arrivals()?;
        }
        ensure!(has_moved, "the duel is waiting for nobody");
    }
    let leaderboard = Request::Leaderboard(Ranking::Duels);
    stage
        .act(challenger, "types /leaderboard", leaderboard)
        .map(drop)
}

struct Stage<'a> {
    venue: &'a Venue,
    players: &'a [Caller],
    output: &'a mut dyn Write,
    shown: HashMap<MessageId, Message>,
}

impl Stage<'_> {
    fn act(&mut self, player: &Caller, deed: &str, request: Request) -> Result<MessageId> {
        writeln!(self.output, "{} {deed}.\n", player.name)?;
        let (id, message) = self.venue.ask(player, request).context("no answer came")?;
        self.print(Arrival {
            channel: player.channel,
            id,
            message,
        })?;
        self.print_arrivals()?;
        Ok(id)
    }

    fn print_arrivals(&mut self) -> Result<()> {
        self.venue
            .settle()
            .into_iter()
            .try_for_each(|arrival| self.print(arrival))
    }

    /// Of an edit, only the embeds that it changed.
    fn print(
        &mut self,
        Arrival {
            channel,
            id,
            mut message,
        }: Arrival,
    ) -> Result<()> {
        let reader = self
            .players
            .iter()
            .find(|player| player.user.0 == channel.0);
        let place = reader.map_or("#arena".into(), |player| format!("DM to {}", player.name));
        let old = self.shown.insert(id, message.clone());
        if let Some(old) = &old {
            message.embeds.retain(|embed| !old.embeds.contains(embed));
        }
        let heading = format!("━━ {place}{} ", if old.is_some() { ", edited" } else { "" });
        let parts = [
            page::text(&message, self.players),
            page::shown_controls(&message),
        ];
        writeln!(self.output, "{heading:━<40}")?;
        for part in parts.iter().filter(|part| !part.is_empty()) {
            writeln!(self.output, "{part}")?;
        }
        Ok(writeln!(self.output)?)
    }
}
