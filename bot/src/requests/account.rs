//! A player's preferences, and the export and erasure of their data.

use serde_json::{Value, json};

use super::Outcome;
use crate::delivery::WriteGate;
use crate::games::{Games, Tx, ending, tournaments};
use crate::message::{Letter, Private};
use crate::model::{
    Game, GameId, GuildId, MessageId, Preferences, Rating, Refusal, Seat, Slot, UserId,
};
use crate::render::lobby::{self, account, notices};
use crate::store::{self, Db};

/// Few enough that the taps which wait behind them do not notice.
const GAMES_DELETED_PER_JOB: u32 = 50;

/// A message with buttons that will stop working, and what takes its place.
type LastEdit = (GameId, MessageId, Letter);

pub(super) async fn show_preferences(games: &Games, user: UserId) -> Outcome {
    let preferences = games.read(move |tx| Ok(tx.db.preferences(user)?));
    Ok(account::settings(preferences.await?).into())
}

pub(super) async fn change_preferences(
    games: &Games,
    user: UserId,
    change: impl FnOnce(&mut Preferences) + Send + 'static,
) -> Result<Private, Refusal> {
    let changing = games.write(move |tx| {
        let before = tx.db.preferences(user)?;
        let mut preferences = before;
        change(&mut preferences);
        tx.db.set_preferences(user, preferences)?;
        if preferences.dm_panels && !before.dm_panels {
            tx.db.resume_dms(user)?;
            for game in tx.db.open_games_of(user)? {
                tx.touch(game.id)?;
            }
        }
        Ok(preferences)
    });
    Ok(account::settings(changing.await?))
}

pub(super) async fn export(games: &Games, user: UserId) -> Outcome {
    let reading = games.read_history(move |tx| Ok(format!("{:#}\n", data_of(tx.db, user)?)));
    Ok(account::export(reading.await?).into())
}

pub(super) async fn erase(
    games: &Games,
    gate: &WriteGate,
    user: UserId,
) -> Result<Private, Refusal> {
    let _history = games.lock_history().await;
    let delete_some = || {
        games.write(move |tx| {
            Ok(tx
                .db
                .delete_finished_solo_games(user, GAMES_DELETED_PER_JOB)?)
        })
    };
    while delete_some().await? {}
    for (game, message, letter) in games.write(move |tx| erase_the_rest(tx, user)).await? {
        gate.leave_last_edit(game, message, letter);
    }
    // The data is gone even if its old pages are not. A later checkpoint does the same.
    let _ = games.checkpoint().await;
    Ok(Private::text("Your data is erased."))
}

fn erase_the_rest(tx: &mut Tx, user: UserId) -> Result<Vec<LastEdit>, Refusal> {
    let mut last_edits = Vec::new();
    let db = tx.db;
    let open_games =
        || Ok::<_, Refusal>([db.open_games_of(user)?, db.challenges_to(user)?].concat());
    for game in open_games()? {
        last_edits.extend(forgotten_messages(db, &game, game.own_seat(user)?, user)?);
    }
    // First, or a game's end could have them paired for the next round.
    tournaments::leave_all(tx, user)?;
    for game in open_games()? {
        ending::concede(tx, &game, game.own_seat(user)?)?;
    }
    let alias = UserId::alias(tx.fresh_chance().below(usize::MAX) as u64);
    tx.db.erase(user, alias)?;
    Ok(last_edits)
}

/// The messages of an open game that delivery will know nothing of once `user` is erased.
fn forgotten_messages(
    db: &Db,
    game: &Game,
    seat: Seat,
    user: UserId,
) -> store::Result<Vec<LastEdit>> {
    let own_channel = game.channel.filter(|_| game.terms.pace().is_none());
    let board = own_channel.map(|channel| Letter::to_channel(channel, notices::erased()));
    let panel = (db.dm_channel(user)?).map(|dm| Letter::to_dm(dm, notices::erased().into()));
    let mut last_edits = Vec::new();
    for (slot, letter) in [(Slot::Board, board), (Slot::Panel(seat), panel)] {
        let message = db.screen(game.id, slot)?.live_message();
        last_edits.extend(
            message
                .zip(letter)
                .map(|(id, letter)| (game.id, id, letter)),
        );
    }
    Ok(last_edits)
}

fn rating_json(rating: Rating) -> Value {
    json!({"points": rating.points(), "provisional": rating.is_provisional(), "record": rating.record})
}

/// Reads no save, so it cannot hold a face-down card. Ids are strings, which JSON readers keep whole.
fn data_of(db: &Db, user: UserId) -> store::Result<Value> {
    let server = |guild: GuildId| guild.is_server().then(|| guild.to_string());
    let mut servers = Vec::new();
    for (guild, name) in db.names_of(user)? {
        let rating = db.rating(db.current_ladder(guild)?, user)?.map(rating_json);
        let ratings = db.ratings_of(guild, user)?.into_iter();
        let seasons = Value::from_iter(
            ratings.map(|(season, it)| json!({"season": season, "rating": rating_json(it)})),
        );
        let hidden = db.is_hidden(guild, user)?;
        servers.push(
            json!({"server": server(guild), "name": name, "rating": rating, "seasons": seasons, "hidden": hidden}),
        );
    }
    let game = |game: Game| {
        json!({
            "game": game.id, "title": lobby::title_for(&game, user), "server": server(game.guild),
            "channel": game.channel.map(|channel| channel.to_string()), "variant": game.terms.variant(),
            "status": game.status, "ending": game.ending, "created_at": game.created_at,
        })
    };
    let results = db
        .results_of(user, GuildId::NONE)?
        .into_iter()
        .map(|result| {
            let seat = result.seat_of(user);
            json!({
                "game": result.game, "won": result.winner.map(|winner| winner == seat),
                "fighters": result.fighters[seat], "beats": result.beats,
                "counts": result.counts, "ended_at": result.ended_at,
            })
        });
    let scores = db.scores_of(user, GuildId::NONE)?.into_iter().map(|score| {
        json!({
            "game": score.game, "board": score.board, "points": score.points, "won": score.won,
            "ended_at": score.ended_at,
        })
    });
    let titles = Vec::from_iter(db.titles(user, GuildId::NONE)?.into_iter().map(|it| it.id));
    let events = db.tournaments_of(user)?.into_iter().map(|it| {
        json!({"event": it.id, "server": server(it.guild), "name": it.name, "won": titles.contains(&it.id)})
    });
    let queues = db.queues_of(user)?.into_iter().map(|it| {
        json!({"server": server(it.guild), "format": it.format, "pace": it.pace, "until": it.leaves_at})
    });
    Ok(json!({
        "user": user.to_string(),
        "username": db.username(user)?,
        "dm_channel": db.dm_channel(user)?.map(|channel| channel.to_string()),
        "settings": db.preferences(user)?,
        "servers": servers,
        "games": db.games_of(user)?.into_iter().map(game).collect::<Value>(),
        "results": results.collect::<Value>(),
        "scores": scores.collect::<Value>(),
        "events": events.collect::<Value>(),
        "queues": queues.collect::<Value>(),
        "decks": db.decks(user)?,
    }))
}
