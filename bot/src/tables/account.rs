//! A player's settings, and the export and erasure of their data.

use serde_json::{Value, json};

use super::{Caller, Output, Refusal, Response, Tables};
use crate::message::Message;
use crate::render::lobby::{self, account};
use crate::store::{self, Db, GameRow, GuildId, Settings, Status, UserId};

impl Tables {
    pub(super) async fn show_settings(&self, caller: Caller) -> Result<Response, Refusal> {
        let settings = self.read(move |_, db| Ok(db.settings(caller.user)?));
        Ok(account::settings(settings.await?).into())
    }

    pub(super) async fn change_settings(
        &self,
        caller: Caller,
        change: impl FnOnce(&mut Settings) + Send + 'static,
    ) -> Result<Response, Refusal> {
        let changing = self.write(move |referee| {
            let (db, user) = (referee.db, caller.user);
            let before = db.settings(user)?;
            let mut settings = before;
            change(&mut settings);
            db.set_settings(user, settings)?;
            if settings.dm_panels && !before.dm_panels {
                db.resume_dms(user)?;
                db.open_games_of(user)?
                    .iter()
                    .try_for_each(|game| referee.touch(game.id))?;
            }
            Ok(settings)
        });
        Ok(Output::Update(account::settings(changing.await?).0).into())
    }

    pub(super) async fn export(&self, caller: Caller) -> Result<Response, Refusal> {
        let data = self
            .read(move |_, db| Ok(data_of(db, caller.user)?))
            .await?;
        Ok(account::export(format!("{data:#}\n")).into())
    }

    pub(super) async fn erase(&self, caller: Caller) -> Result<Response, Refusal> {
        let user = caller.user;
        self.write(move |referee| {
            for game in referee.db.games_of(user)? {
                if let Some(seat) = game.seat_of(user).filter(|_| game.status != Status::Over) {
                    referee.concede(&game, seat)?;
                }
            }
            Ok(referee.db.erase(user)?)
        })
        .await?;
        Ok(Output::Update(Message::text("Your data is erased.")).into())
    }
}

/// Reads no save, so it cannot hold a face-down card. Ids are strings, which JSON readers keep whole.
fn data_of(db: &Db, user: UserId) -> store::Result<Value> {
    let server = |guild: GuildId| guild.is_server().then(|| guild.to_string());
    let mut servers = Vec::new();
    for (guild, name) in db.names_of(user)? {
        let rating = db.rating(guild, user)?.map(|rating| {
            json!({"points": rating.points(), "provisional": rating.is_provisional(), "record": rating.record})
        });
        servers.push(json!({"server": server(guild), "name": name, "rating": rating}));
    }
    let game = |game: GameRow| {
        json!({
            "game": game.id, "title": lobby::title_for(&game, user), "server": server(game.guild),
            "channel": game.channel.map(|channel| channel.to_string()), "variant": game.variant,
            "status": game.status, "ending": game.ending, "created_at": game.created_at,
        })
    };
    let results = db
        .results_of(user, GuildId::NONE)?
        .into_iter()
        .map(|result| {
            let seat = u8::from(result.users[0] != user);
            json!({
                "game": result.game, "won": result.winner.map(|winner| winner == seat),
                "fighters": result.fighters.get(usize::from(seat)), "beats": result.beats,
                "counts": result.counts, "ended_at": result.ended_at,
            })
        });
    let scores = db.scores_of(user, GuildId::NONE)?.into_iter().map(|score| {
        json!({
            "game": score.game, "board": score.board, "points": score.points, "won": score.won,
            "ended_at": score.ended_at,
        })
    });
    Ok(json!({
        "user": user.to_string(),
        "dm_channel": db.dm_channel(user)?.map(|channel| channel.to_string()),
        "settings": db.settings(user)?,
        "servers": servers,
        "games": db.games_of(user)?.into_iter().map(game).collect::<Value>(),
        "results": results.collect::<Value>(),
        "scores": scores.collect::<Value>(),
        "decks": db.decks(user)?,
    }))
}
