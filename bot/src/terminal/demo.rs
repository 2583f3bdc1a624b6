//! `facedown demo`: two computer players duel, and every message is printed as it would be sent.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::inbox::Arrival;
use super::layout::Size;
use super::page;
use super::server::{self, LocalServer};
use crate::games::opening::DuelTerms;
use crate::message::Message;
use crate::model::{Caller, MessageId, Pace};
use crate::requests::{Ranking, Request, Start};

const ENDLESS: Size = Size {
    rows: usize::MAX,
    ..Size::USUAL
};

pub(crate) fn demo(server: &LocalServer, format: Format, output: &mut dyn Write) -> Result<()> {
    let arena = server::channel("arena");
    let players = ["Alpha", "Beta"].map(|name| server::member(name, arena));
    let [challenger, invitee] = &players;
    let mut printer = Printer {
        server,
        players: &players,
        output,
        shown: HashMap::new(),
    };

    let opponent = Some(invitee.user);
    let duel = Start::Duel {
        opponent,
        terms: DuelTerms {
            format,
            pace: Pace::Live,
            is_rated: true,
        },
    };
    let challenge = printer.act(challenger, "types /duel @Beta", Request::Start(duel))?;
    let game = server
        .open_game(challenger)?
        .context("the challenge was refused")?
        .game
        .id;
    printer.act(invitee, "taps Accept", server::accept(game, challenge))?;
    while server.open_game(challenger)?.is_some() {
        let mut has_moved = false;
        for player in &players {
            has_moved |= server.autoplay(player, game, Level::Normal)?;
            printer.print_arrivals()?;
        }
        ensure!(has_moved, "the duel is waiting for nobody");
    }
    let leaderboard = Request::Leaderboard(Some(Ranking::Duels));
    printer
        .act(challenger, "types /leaderboard", leaderboard)
        .map(drop)
}

struct Printer<'a> {
    server: &'a LocalServer,
    players: &'a [Caller],
    output: &'a mut dyn Write,
    shown: HashMap<MessageId, Message>,
}

impl Printer<'_> {
    fn act(&mut self, player: &Caller, deed: &str, request: Request) -> Result<MessageId> {
        writeln!(self.output, "{} {deed}.\n", player.name)?;
        let (id, message) = self.server.ask(player, request).context("no answer came")?;
        self.print(Arrival {
            channel: player.channel,
            id,
            message,
        })?;
        self.print_arrivals()?;
        Ok(id)
    }

    fn print_arrivals(&mut self) -> Result<()> {
        let mut arrivals = self.server.settle();
        // Each place gets its messages in order, but the places are served at once.
        arrivals.sort_by_key(|it| {
            self.players
                .iter()
                .position(|player| player.user.0 == it.channel.0)
        });
        arrivals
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
            page::drop_repeats(&mut message, old);
        }
        let heading = format!("━━ {place}{} ", if old.is_some() { ", edited" } else { "" });
        let parts = [
            page::text(&message, self.players, ENDLESS).join("\n"),
            page::shown_controls(&message),
        ];
        writeln!(self.output, "{heading:━<40}")?;
        for part in parts.iter().filter(|part| !part.is_empty()) {
            writeln!(self.output, "{part}")?;
        }
        Ok(writeln!(self.output)?)
    }
}
