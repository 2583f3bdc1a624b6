//! Channels that are deleted, and servers that the bot is removed from or returns to.

use crate::games::{Games, Tx, ending, tournaments};
use crate::model::limits::DAYS_KEPT_AFTER_REMOVAL;
use crate::model::{ChannelId, DAY, GameId, GuildId, Refusal, Timestamp};
use crate::store::{self, Db};

/// Few enough that the taps which wait behind them do not notice.
const DELETED_PER_JOB: u32 = 50;

/// Ends the game of a channel or thread that was deleted.
pub(crate) async fn channel_gone(games: &Games, channel: ChannelId) {
    let looking = games.read(move |tx| Ok(tx.db.open_game_in(channel)?));
    evict(games, looking.await.ok().flatten().map(|game| game.id)).await;
}

/// Ends the events and the games in the channels of a server that the bot was removed from, and starts its days.
pub(crate) async fn server_gone(games: &Games, guild: GuildId) {
    let noting = games.write(move |tx| {
        tx.db.note_removal(guild)?;
        Ok(tx.db.open_games_on(guild)?)
    });
    let open = noting.await.unwrap_or_default();
    // First, or each game that ended would have its event go on.
    let _ = games
        .write(move |tx| tournaments::cancel_all(tx, guild))
        .await;
    evict(games, open).await;
}

/// Keeps the data of a server that the bot is on, perhaps again.
pub(crate) async fn server_present(games: &Games, guild: GuildId) {
    // Every connection announces every server, so most of these need no write.
    if let Ok(Some(_)) = games.read(move |tx| Ok(tx.db.left_at(guild)?)).await {
        let _ = games.write(move |tx| Ok(tx.db.note_presence(guild)?)).await;
    }
}

/// Catches up with the removals and returns that the bot was not connected to hear of.
///
/// `is_member` gives `None` for a server that it knows nothing about.
pub(crate) async fn catch_up(games: &Games, is_member: impl Fn(GuildId) -> Option<bool>) {
    let known = games.read(|tx| Ok(tx.db.servers()?)).await;
    for (guild, was_member) in known.unwrap_or_default() {
        match (was_member, is_member(guild)) {
            (true, Some(false)) => server_gone(games, guild).await,
            (false, Some(true)) => server_present(games, guild).await,
            _ => {}
        }
    }
}

/// Deletes the data of each server whose days are up.
pub(crate) async fn forget_those_due(games: &Games) {
    let due = games.read(|tx| Ok(tx.db.servers_left_by(last_kept(tx))?));
    for guild in due.await.unwrap_or_default() {
        // A failure is logged, and the next call goes on from there.
        let _ = forget(games, guild).await;
    }
}

async fn forget(games: &Games, guild: GuildId) -> Result<(), Refusal> {
    let _history = games.lock_history().await;
    let played = (games.read_history(move |tx| Ok(tx.db.all_games_on(guild)?))).await?;
    for some in played.chunks(DELETED_PER_JOB as usize).map(Vec::from) {
        let delete = move |db: &Db| some.into_iter().try_for_each(|game| db.delete_game(game));
        unless_returned(games, guild, delete).await?;
    }
    let delete = move |db: &Db| db.delete_standings(guild, DELETED_PER_JOB);
    while unless_returned(games, guild, delete).await? == Some(true) {}
    if (unless_returned(games, guild, move |db| db.delete_server(guild)).await?).is_some() {
        tracing::info!(%guild, "deleted the data of a server that the bot was removed from");
    }
    games.checkpoint().await
}

async fn unless_returned<T: Send + 'static>(
    games: &Games,
    guild: GuildId,
    job: impl FnOnce(&Db) -> store::Result<T> + Send + 'static,
) -> Result<Option<T>, Refusal> {
    let deleting = games.write(move |tx| {
        let is_due = (tx.db.left_at(guild)?).is_some_and(|time| time <= last_kept(tx));
        Ok(is_due.then(|| job(tx.db)).transpose()?)
    });
    deleting.await
}

/// A server that was left at this time or earlier is due.
fn last_kept(tx: &Tx) -> Timestamp {
    tx.db.now() - DAYS_KEPT_AFTER_REMOVAL * DAY
}

async fn evict(games: &Games, evicted: impl IntoIterator<Item = GameId>) {
    for game in evicted {
        // If this fails, delivery meets the missing channel at the game's next change.
        let _ = games.write(move |tx| ending::evict(tx, game)).await;
    }
}
