//! The one path that every answer takes, a person's or the computer's.

use facedown_engine::{battlecon, bubblegum};

use super::tx::AfterCommit;
use super::{Tx, clocks, ending, idle, saves};
use crate::model::{
    Duel, Ending, Game, GameId, GameState, INVITEE, LoadedGame, LogEntry, Refusal, Seat, Solitaire,
};

/// How an answer fared once it had the game to itself.
pub(crate) enum Ruling {
    Applied,
    /// Another answer, or the end of the game, came first.
    Overtaken,
    Illegal(battlecon::Refusal),
}

/// Applies an answer to the question with `key`, and returns the game as it then stands.
pub(crate) fn answer_duel(
    tx: &mut Tx,
    id: GameId,
    seat: Seat,
    key: u64,
    answer: &battlecon::Answer,
) -> Result<(LoadedGame, Ruling), Refusal> {
    let loaded = saves::load(tx, id)?;
    if loaded.game.is_over() || loaded.duel()?.view.key != key {
        return Ok((loaded, Ruling::Overtaken));
    }
    let mut duel = loaded.duel()?.clone();
    match duel.answer(&tx.cards.battlecon, seat, answer) {
        Ok(()) => Ok((advance_duel(tx, &loaded.game, duel)?, Ruling::Applied)),
        Err(Refusal::AgainstDuelRules(refusal)) => Ok((loaded, Ruling::Illegal(refusal))),
        Err(other) => Err(other),
    }
}

/// `seat` gives up the duel of a series that has this `number`, if it is still being fought.
pub(crate) fn concede_duel(tx: &mut Tx, id: GameId, seat: Seat, number: u8) -> Result<(), Refusal> {
    let loaded = saves::load(tx, id)?;
    let mut duel = loaded.duel()?.clone();
    if duel.concedable() != Some(number) {
        return Err(Refusal::DuelOver(number));
    }
    duel.concede(&tx.cards.battlecon, seat)?;
    advance_duel(tx, &loaded.game, duel).map(drop)
}

/// As [`answer_duel`], for the solitaire. Answers that another has overtaken change nothing.
pub(crate) fn answer_solitaire(
    tx: &mut Tx,
    id: GameId,
    key: u64,
    answers: &[bubblegum::Answer],
) -> Result<LoadedGame, Refusal> {
    let loaded = saves::load(tx, id)?;
    if loaded.game.is_over() || loaded.solitaire()?.engine.key() != key {
        return Ok(loaded);
    }
    let mut solitaire = loaded.solitaire()?.clone();
    let idle = idle::in_solitaire(tx, &loaded.game)?;
    solitaire
        .engine
        .answer_all(&tx.cards.bubblegum, answers, idle)?;
    advance_solitaire(tx, &loaded.game, solitaire)
}

/// Whether a corrected rule has changed the beat in progress, and the players are yet to be told.
pub(crate) fn is_rewound(loaded: &LoadedGame) -> bool {
    !loaded.game.is_over() && loaded.duel().is_ok_and(|duel| duel.rewound)
}

/// Loads a game, and stores what a corrected rule has changed in it.
pub(crate) fn load_repaired(tx: &mut Tx, id: GameId) -> Result<LoadedGame, Refusal> {
    let loaded = saves::load(tx, id)?;
    match is_rewound(&loaded) {
        true => advance_duel(tx, &loaded.game, loaded.duel()?.clone()),
        false => Ok(loaded),
    }
}

/// Stores a duel that has begun or moved on, with its log and its clocks or its result.
pub(super) fn advance_duel(
    tx: &mut Tx,
    game: &Game,
    mut duel: Duel,
) -> Result<LoadedGame, Refusal> {
    duel.rewound = false;
    idle::skip_questions(tx, game, &mut duel)?;
    for report in std::mem::take(&mut duel.unlogged) {
        tx.log(game.id, &LogEntry::Duel(Box::new(report)))?;
    }
    if let Some(outcome) = duel.view.outcome {
        ending::finish_duel(tx, game, &duel, Ending::Played, outcome.winner)?;
    } else {
        let awaits_computer = game.terms.computer().is_some() && duel.view.awaited[INVITEE];
        if awaits_computer {
            tx.after_commit(AfterCommit::PromptComputer(game.id));
        }
        tx.db.advance_game(game.id, awaits_computer)?;
        clocks::run_for_duel(tx, game, &duel)?;
    }
    save(tx, game.id, GameState::Duel(duel.into()))
}

/// Stores a solitaire that has begun or moved on, with its clock or its score.
pub(super) fn advance_solitaire(
    tx: &mut Tx,
    game: &Game,
    solitaire: Solitaire,
) -> Result<LoadedGame, Refusal> {
    if solitaire.engine.outcome().is_some() {
        ending::finish_solitaire(tx, game, &solitaire, Ending::Played)?;
    } else {
        tx.db.advance_game(game.id, false)?;
        clocks::run_for_solo_game(tx, game)?;
    }
    save(tx, game.id, GameState::Solitaire(solitaire.into()))
}

fn save(tx: &mut Tx, game: GameId, state: GameState) -> Result<LoadedGame, Refusal> {
    tx.after_commit(AfterCommit::Deliver(game));
    saves::store(tx, game, &state)?;
    saves::load_around(tx, tx.game(game)?, state)
}
