//! Every way in which a game ends.

use std::sync::Arc;

use super::tx::AfterCommit;
use super::{Tx, arranging, daily, ratings, saves, tournaments};
use crate::model::{
    BySeat, CHALLENGER, Counts, Duel, DuelResult, Ending, Game, GameId, GameState, LogEntry,
    Reckoning, Refusal, Rival, Score, ScoreBoard, Seat, Solitaire, Status, Terms,
};

/// Ends a game with no result.
pub(crate) fn end(tx: &mut Tx, game: &Game, ending: Ending) -> Result<(), Refusal> {
    close(tx, game, ending, None, Reckoning::Nothing)
}

/// Ends a game whose channel is gone, and posts nothing more there. One that the bot arranged goes
/// on by DM, unless its whole server is gone.
pub(crate) fn evict(tx: &mut Tx, id: GameId) -> Result<(), Refusal> {
    let game = tx.game(id)?;
    if !game.is_over() {
        if game.origin.is_arranged() && tx.db.left_at(game.guild)?.is_none() {
            return arranging::place(tx, id, None);
        }
        end(tx, &game, Ending::ChannelGone)?;
    }
    Ok(tx.db.mark_blocked(id, Some(u32::MAX))?)
}

/// `seat` gives up a game, or backs out of a challenge.
pub(crate) fn concede(tx: &mut Tx, game: &Game, seat: Seat) -> Result<(), Refusal> {
    match (game.status, seat) {
        (Status::Challenge, CHALLENGER) => end(tx, game, Ending::Withdrawn),
        (Status::Challenge, _) => end(tx, game, Ending::Declined),
        _ => forfeit(tx, game, seat, Ending::Resigned),
    }
}

pub(super) fn forfeit(
    tx: &mut Tx,
    game: &Game,
    loser: Seat,
    ending: Ending,
) -> Result<(), Refusal> {
    match saves::load(tx, game.id)?.state {
        GameState::Duel(duel) => finish_duel(tx, game, &duel, ending, Some(loser.other())),
        GameState::Solitaire(solitaire) => {
            let mut solitaire = Arc::unwrap_or_clone(solitaire);
            if solitaire.engine.is_dealt() {
                solitaire.engine.give_up(&tx.cards.bubblegum);
            }
            finish_solitaire(tx, game, &solitaire, ending)?;
            saves::store(tx, game.id, &GameState::Solitaire(solitaire.into()))
        }
        GameState::NotBegun | GameState::Unreadable => end(tx, game, ending),
    }
}

pub(super) fn finish_duel(
    tx: &mut Tx,
    game: &Game,
    duel: &Duel,
    ending: Ending,
    winner: Option<Seat>,
) -> Result<(), Refusal> {
    let (format, users) = match (game.terms, &game.players[..]) {
        (
            Terms::Duel {
                format,
                rival: Rival::Person(_),
            },
            [red, blue],
        ) => (format, BySeat([red.user, blue.user])),
        _ => return close(tx, game, ending, winner, Reckoning::Nothing),
    };
    let in_mid_beat = ending != Ending::Played && duel.view.duel.is_some();
    let beats = duel.engine.beats_played() as u32 + u32::from(in_mid_beat);
    let team = |seat: Seat| {
        let fighters = duel.view.teams[seat].fighters.iter();
        fighters.map(|fighter| fighter.name.clone()).collect()
    };
    let result = DuelResult {
        game: game.id,
        guild: game.guild,
        season: tx.db.current_ladder(game.guild)?.season,
        format,
        users,
        winner,
        ending,
        beats,
        counts: match game.is_rated {
            true => ratings::counts(tx.db, game.guild, users, beats)?,
            false => Counts::Friendly,
        },
        fighters: BySeat::from_fn(team),
        ended_at: tx.db.now(),
    };
    let reckoning = ratings::record(tx.db, &result)?;
    close(tx, game, ending, winner, reckoning)
}

pub(super) fn finish_solitaire(
    tx: &mut Tx,
    game: &Game,
    solitaire: &Solitaire,
    ending: Ending,
) -> Result<(), Refusal> {
    let (Some(outcome), Terms::Solitaire { board }, Some(player)) = (
        solitaire.engine.outcome(),
        game.terms,
        game.player(CHALLENGER),
    ) else {
        return end(tx, game, ending);
    };
    let score = Score {
        game: game.id,
        guild: game.guild,
        user: player.user,
        board,
        day: board.day(game.day()),
        points: outcome.points(),
        won: outcome.won(),
        ended_at: tx.db.now(),
    };
    // By the next day, the others' replays of the same deal are open.
    let reckoning = if score.day != board.day(tx.db.today()) {
        Reckoning::TooLate
    } else {
        let earlier_best = tx.db.record_score(&score)?;
        let place = (tx.db).score_rank(game.guild, player.user, board, score.day)?;
        let rank = place.map_or(1, |place| place.rank);
        match board {
            ScoreBoard::Daily => daily::reckoning(tx, &score, rank)?,
            _ => Reckoning::Scored {
                board,
                points: score.points,
                earlier_best,
                rank,
            },
        }
    };
    close(tx, game, ending, score.won.then_some(CHALLENGER), reckoning)
}

pub(super) fn close(
    tx: &mut Tx,
    game: &Game,
    ending: Ending,
    winner: Option<Seat>,
    reckoning: Reckoning,
) -> Result<(), Refusal> {
    tx.db.end_game(game.id, ending, winner)?;
    tx.after_commit(AfterCommit::Deliver(game.id));
    if game.status != Status::Challenge {
        tx.after_commit(AfterCommit::CountFinish);
        tx.log_for(&Seat::BOTH, game, &LogEntry::End(reckoning))?;
    }
    tournaments::record_result(tx, game, ending, winner)
}
