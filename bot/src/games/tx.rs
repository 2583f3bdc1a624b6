//! What a job works with.

use facedown_engine::Chance;

use super::Shared;
use super::cache::Cache;
use crate::cards::Cards;
use crate::model::{
    Bulletin, ChannelId, Game, GameId, GuildId, LogEntry, Refusal, Seat, TournamentId,
};
use crate::store::Db;

/// A transaction, and a list of what must follow its commit. Only a writing job gets it mutably.
pub(crate) struct Tx<'a> {
    pub db: &'a Db<'a>,
    pub cards: &'a Cards,
    shared: &'a Shared,
    effects: Vec<AfterCommit>,
}

pub(super) enum AfterCommit {
    Deliver(GameId),
    PromptComputer(GameId),
    Post(ChannelId),
    CountStart,
    CountFinish,
}

impl<'a> Tx<'a> {
    pub(super) fn new(db: &'a Db<'a>, shared: &'a Shared) -> Self {
        Self {
            db,
            cards: &shared.cards,
            shared,
            effects: Vec::new(),
        }
    }

    pub fn game(&self, id: GameId) -> Result<Game, Refusal> {
        self.db.game(id)?.ok_or(Refusal::NoSuchGame)
    }

    pub fn fresh_chance(&self) -> Chance {
        self.shared.environment.fresh_chance()
    }

    pub fn log(&mut self, game: GameId, entry: &LogEntry) -> Result<(), Refusal> {
        self.after_commit(AfterCommit::Deliver(game));
        Ok(self.db.append_to_log(game, entry)?)
    }

    /// The same, and in a duel with no channel, `readers` get the entry by DM.
    pub fn log_for(
        &mut self,
        readers: &[Seat],
        game: &Game,
        entry: &LogEntry,
    ) -> Result<(), Refusal> {
        self.log(game.id, entry)?;
        let players = readers
            .iter()
            .filter(|_| game.is_by_dm())
            .filter_map(|&seat| game.player(seat));
        for player in players {
            if let Some(dm) = self.db.dm_channel(player.user)? {
                self.post(
                    game.guild,
                    dm.into(),
                    &Bulletin::LogEntry(game.id, self.db.log_length(game.id)?),
                )?;
            }
        }
        Ok(())
    }

    /// Has an event's message brought up to date.
    pub fn touch_tournament(&mut self, id: TournamentId) -> Result<(), Refusal> {
        self.after_commit(AfterCommit::Post(self.db.touch_tournament(id)?));
        Ok(())
    }

    /// Has delivery look at the game's screens again.
    pub fn touch(&mut self, game: GameId) -> Result<(), Refusal> {
        self.after_commit(AfterCommit::Deliver(game));
        Ok(self.db.touch_game(game)?)
    }

    pub fn post(
        &mut self,
        guild: GuildId,
        channel: ChannelId,
        bulletin: &Bulletin,
    ) -> Result<(), Refusal> {
        self.after_commit(AfterCommit::Post(channel));
        Ok(self.db.add_bulletin(guild, channel, bulletin)?)
    }

    pub(super) fn decoded(&self) -> &Cache {
        &self.shared.decoded
    }

    pub(super) fn after_commit(&mut self, effect: AfterCommit) {
        self.effects.push(effect);
    }

    pub(super) fn into_effects(self) -> Vec<AfterCommit> {
        self.effects
    }
}
