//! Loading a game, and storing its save.

use std::panic::{AssertUnwindSafe, catch_unwind};

use facedown_engine::battlecon;
use serde::{Deserialize, Serialize};

use super::Tx;
use crate::metrics::METRICS;
use crate::model::{
    BySeat, Duel, Game, GameId, GameState, LoadedGame, LogEntry, Reckoning, Refusal, ScoreBoard,
    Slot, Solitaire, Terms, UserId,
};
use crate::store::{self, Packed};

const DAILY_LEADERS: u32 = 5;

/// A change of format that old saves cannot follow takes a new variant.
#[derive(Serialize, Deserialize)]
enum Save<D = battlecon::Game, S = Solitaire> {
    #[serde(rename = "battlecon-1")]
    Duel(D),
    #[serde(rename = "bubblegum-1")]
    Solitaire(S),
}

/// A game whose save cannot be read still loads, so that it can be listed and ended.
pub(crate) fn load(tx: &Tx, id: GameId) -> Result<LoadedGame, Refusal> {
    let game = tx.game(id)?;
    let state = match tx.db.save(id) {
        Ok(None) => Ok(GameState::NotBegun),
        Ok(Some(save)) => catch_unwind(AssertUnwindSafe(|| decode(tx, id, save)))
            .unwrap_or_else(|_| Err("reading it caused a panic".to_owned())),
        Err(error @ store::Error::Unreadable) => Err(error.to_string()),
        Err(error) => return Err(error.into()),
    };
    let state = state.unwrap_or_else(|cause| {
        METRICS.internal_errors.inc();
        tracing::error!(game = %id, cause, "a save cannot be read");
        GameState::Unreadable
    });
    load_around(tx, game, state)
}

/// Oldest first, with the challenges that `user` made. One that cannot be loaded is left out.
pub(crate) fn load_open_games(tx: &Tx, user: UserId) -> Result<Vec<LoadedGame>, Refusal> {
    let games = tx.db.open_games_of(user)?;
    let loaded = games.iter().map(|game| load(tx, game.id));
    (loaded.filter(|game| !matches!(game, Err(Refusal::Unreadable)))).collect()
}

pub(super) fn store(tx: &mut Tx, game: GameId, state: &GameState) -> Result<(), Refusal> {
    let save = match state {
        GameState::Duel(duel) => Save::Duel(&duel.engine),
        GameState::Solitaire(solitaire) => Save::Solitaire(&**solitaire),
        GameState::NotBegun | GameState::Unreadable => return Err(Refusal::Unreadable),
    };
    let packed = tx.db.put_save(game, &save)?;
    tx.decoded().put(game, packed, state.clone());
    Ok(())
}

/// The rest of what is stored about a game whose state is at hand.
pub(super) fn load_around(tx: &Tx, game: Game, state: GameState) -> Result<LoadedGame, Refusal> {
    let (db, id) = (tx.db, game.id);
    let log_length = db.log_length(id)?;
    let has_ended = game.is_over() && log_length > 0;
    let reckoning = match has_ended.then(|| db.log_entry(id, log_length)) {
        Some(Ok(LogEntry::End(reckoning))) => reckoning,
        Some(Err(error @ store::Error::Sql(_))) => return Err(error.into()),
        _ => Reckoning::Nothing,
    };
    Ok(LoadedGame {
        board: db.screen(id, Slot::Board)?,
        panels: BySeat::try_from_fn(|seat| db.screen(id, Slot::Panel(seat)))?,
        clocks: db.clocks(id)?,
        today: db.today(),
        daily_leaders: match game.terms == Terms::DAILY && game.is_over() {
            true => db.top_scores(game.guild, ScoreBoard::Daily, game.day(), DAILY_LEADERS)?,
            false => Vec::new(),
        },
        game,
        state,
        log_length,
        reckoning,
    })
}

/// The error is the cause, and is safe to log. The engine's own could name a face-down card.
fn decode(tx: &Tx, game: GameId, save: Packed) -> Result<GameState, String> {
    if let Some(state) = tx.decoded().get(game, &save) {
        return Ok(state);
    }
    let state = match save.unpack::<Save>()? {
        Save::Duel(engine) => {
            let duel = Duel::load(&tx.cards.battlecon, engine);
            let misfit = "the duel does not fit the cards in use; has STRIKER_PACK changed?";
            GameState::Duel(duel.map_err(|_| misfit)?.into())
        }
        Save::Solitaire(solitaire) => {
            let soundness = solitaire.engine.check(&tx.cards.bubblegum);
            soundness.map_err(|_| "the solitaire does not fit the cards in use")?;
            GameState::Solitaire(solitaire.into())
        }
    };
    tx.decoded().put(game, save, state.clone());
    Ok(state)
}
