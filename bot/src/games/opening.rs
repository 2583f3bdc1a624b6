//! Challenges and new games, and the limits on them.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use facedown_engine::bubblegum::Deck;
use facedown_engine::{Chance, battlecon, bubblegum};

use super::tx::AfterCommit;
use super::{Tx, clocks, codes, ending, playing, saves};
use crate::model::{
    Action, CHALLENGER, Caller, Duel, Ending, Game, GameId, INVITEE, LoadedGame, Origin, Pace,
    Refusal, Rival, ScoreBoard, Slot, Solitaire, Status, Terms, UserId, limits,
};
use crate::store::NewGame;

/// What a duel between people is played for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DuelTerms {
    pub format: Format,
    pub pace: Pace,
    pub is_rated: bool,
}

impl From<DuelTerms> for Terms {
    fn from(DuelTerms { format, pace, .. }: DuelTerms) -> Self {
        Self::Duel {
            format,
            rival: Rival::Person(pace),
        }
    }
}

/// With no `opponent`, anyone may accept. In a DM, anyone who is given its code.
pub(crate) fn challenge(
    tx: &mut Tx,
    caller: &Caller,
    opponent: Option<UserId>,
    terms: DuelTerms,
) -> Result<LoadedGame, Refusal> {
    let DuelTerms {
        format,
        pace,
        is_rated,
    } = terms;
    if opponent == Some(caller.user) {
        return Err(Refusal::ChallengedSelf);
    }
    let thread = match is_rated {
        true => Action::ThreadDuel(opponent, format, pace),
        false => Action::ThreadFriendly(opponent, format, pace),
    };
    let code = caller.in_dm().then(|| codes::draw(&mut tx.fresh_chance()));
    let (game, _) = open_with(tx, caller, terms.into(), Some(thread), |new| match code {
        Some(_) => NewGame {
            origin: Origin::Code,
            is_rated: false,
            code,
            ..new
        },
        None => NewGame { is_rated, ..new },
    })?;
    if let Some(opponent) = opponent.filter(|_| !caller.in_dm()) {
        tx.db.offer_seat(game.id, INVITEE, opponent)?;
    }
    clocks::run_for_challenge(tx, &game, pace)?;
    tx.touch(game.id)?;
    saves::load(tx, game.id)
}

pub(crate) fn accept(tx: &mut Tx, caller: &Caller, id: GameId) -> Result<LoadedGame, Refusal> {
    let game = open_challenge(tx, id)?;
    match game.seat_of(caller.user) {
        _ if game.origin != Origin::Challenge => return Err(Refusal::NotInvited),
        Some(CHALLENGER) => return Err(Refusal::OwnChallenge),
        None if game.player(INVITEE).is_some() => return Err(Refusal::NotInvited),
        _ => {}
    }
    take_seat(tx, &game, caller)
}

pub(super) fn take_seat(tx: &mut Tx, game: &Game, caller: &Caller) -> Result<LoadedGame, Refusal> {
    check_limits(tx, caller.user, false)?;
    tx.db.seat_player(game.id, INVITEE, caller.user)?;
    tx.db.set_name(game.guild, caller)?;
    begin_agreed(tx, game.id)
}

/// Begins a duel whose players are both seated.
pub(super) fn begin_agreed(tx: &mut Tx, id: GameId) -> Result<LoadedGame, Refusal> {
    tx.db.clear_clocks(id)?;
    let (game, chance) = (tx.game(id)?, tx.fresh_chance());
    begin_duel(tx, &game, chance)
}

/// By the challenger, this withdraws it.
pub(crate) fn decline(tx: &mut Tx, user: UserId, id: GameId) -> Result<LoadedGame, Refusal> {
    let game = open_challenge(tx, id)?;
    if game.origin == Origin::Event {
        return Err(Refusal::UnknownButton);
    }
    ending::concede(tx, &game, game.seat_of(user).ok_or(Refusal::NotInvited)?)?;
    saves::load(tx, id)
}

pub(crate) fn practice(
    tx: &mut Tx,
    caller: &Caller,
    level: Level,
    format: Format,
) -> Result<LoadedGame, Refusal> {
    let (rival, thread) = (
        Rival::Computer(level),
        Action::ThreadPractice(level, format),
    );
    let (game, chance) = open(tx, caller, Terms::Duel { format, rival }, Some(thread))?;
    begin_duel(tx, &game, chance)
}

/// `own_list` is the list of a player's own `deck`. `thread` asks for the same again.
pub(crate) fn solitaire(
    tx: &mut Tx,
    caller: &Caller,
    (board, deck): (ScoreBoard, Deck),
    own_list: Option<String>,
    thread: Option<Action>,
) -> Result<LoadedGame, Refusal> {
    let (game, chance) = open(tx, caller, Terms::Solitaire { board }, thread)?;
    begin_solitaire(tx, &game, bubblegum::Game::new(deck, chance), own_list)
}

/// Claims the caller's channel for a game, or their private place. Returns the game's chance too.
pub(super) fn open(
    tx: &mut Tx,
    caller: &Caller,
    terms: Terms,
    thread: Option<Action>,
) -> Result<(Game, Chance), Refusal> {
    open_with(tx, caller, terms, thread, |new| new)
}

fn open_with(
    tx: &mut Tx,
    caller: &Caller,
    terms: Terms,
    thread: Option<Action>,
    adjust: impl FnOnce(NewGame) -> NewGame,
) -> Result<(Game, Chance), Refusal> {
    let is_private = caller.in_dm() || terms == Terms::DAILY;
    if !is_private {
        make_room_in_channel(tx, caller)?;
    }
    check_limits(tx, caller.user, terms.pace().is_some())?;
    let mut chance = tx.fresh_chance();
    let (channel, salt) = (
        (!is_private).then_some(caller.channel),
        chance.below(usize::MAX) as i64,
    );
    let new = adjust(NewGame::new(
        terms,
        caller.guild,
        channel,
        caller.user,
        salt,
    ));
    let Some(id) = tx.db.create_game(&new)? else {
        return Err(match is_private {
            true => already_playing(&tx.db.open_games_of(caller.user)?, &new),
            false => channel_taken(tx, caller, thread)?,
        });
    };
    tx.db.set_name(caller.guild, caller)?;
    tx.db.note_presence(caller.guild)?;
    if let Some(dm) = caller.dm() {
        tx.db.set_dm_channel(caller.user, Some(dm))?;
    }
    Ok((tx.game(id)?, chance))
}

fn make_room_in_channel(tx: &mut Tx, caller: &Caller) -> Result<(), Refusal> {
    if let Some(obstacle) = caller.access.obstacle {
        return Err(Refusal::CannotPost(obstacle));
    }
    match tx.db.open_game_in(caller.channel)? {
        Some(idle) if clocks::gives_way(tx, &idle)? => ending::end(tx, &idle, Ending::Abandoned),
        _ => Ok(()),
    }
}

fn already_playing(own: &[Game], new: &NewGame) -> Refusal {
    let place = (new.terms.kind(), new.guild, None);
    let same = (own.iter()).find(|game| (game.terms.kind(), game.guild, game.channel) == place);
    same.map_or(Refusal::Unreadable, |game| Refusal::AlreadyPlaying(game.id))
}

fn channel_taken(tx: &Tx, caller: &Caller, thread: Option<Action>) -> Result<Refusal, Refusal> {
    let game = tx.db.open_game_in(caller.channel)?.ok_or(Refusal::Bug)?.id;
    let board = tx.db.screen(game, Slot::Board)?.message;
    Ok(Refusal::ChannelTaken {
        game,
        board: (caller.guild, caller.channel, board),
        thread: thread.filter(|_| caller.access.can_open_threads),
    })
}

/// Refuses a user who may not have one more game. An event's games count toward no limit.
pub(crate) fn check_limits(tx: &Tx, user: UserId, is_challenge: bool) -> Result<(), Refusal> {
    let mut own = tx.db.open_games_of(user)?;
    own.retain(|game| game.origin != Origin::Event);
    let challenges = own.iter().filter(|game| game.status == Status::Challenge);
    if own.len() >= limits::OPEN_GAMES {
        Err(Refusal::TooManyGames)
    } else if is_challenge && challenges.count() >= limits::OPEN_CHALLENGES {
        Err(Refusal::TooManyChallenges)
    } else {
        Ok(())
    }
}

pub(super) fn open_challenge(tx: &Tx, id: GameId) -> Result<Game, Refusal> {
    let game = tx.game(id)?;
    (game.status == Status::Challenge)
        .then_some(game)
        .ok_or(Refusal::ChallengeClosed)
}

fn begin_duel(tx: &mut Tx, game: &Game, chance: Chance) -> Result<LoadedGame, Refusal> {
    let Terms::Duel { format, .. } = game.terms else {
        return Err(Refusal::Unreadable);
    };
    let library = &tx.cards.battlecon;
    let duel = Duel::load(library, battlecon::Game::new(library, format, chance)?)?;
    tx.after_commit(AfterCommit::CountStart);
    playing::advance_duel(tx, game, duel)
}

pub(super) fn begin_solitaire(
    tx: &mut Tx,
    game: &Game,
    engine: bubblegum::Game,
    own_deck: Option<String>,
) -> Result<LoadedGame, Refusal> {
    tx.after_commit(AfterCommit::CountStart);
    playing::advance_solitaire(tx, game, Solitaire { engine, own_deck })
}
