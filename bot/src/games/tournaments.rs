//! Running an event: each change, with the games, pairings and announcements that follow from it.

use std::collections::HashMap;

use super::opening::DuelTerms;
use super::{Tx, arranging, ending, saves};
use crate::message::is_blank;
use crate::model::{
    Bulletin, BySeat, Caller, Ending, EventNews, EventRefusal, Game, GameId, GuildId, Ladder,
    Origin, Refusal, Seat, Status, TournamentId, UserId, limits,
};
use crate::render::events::Scene;
use crate::store::NewTournament;
use crate::tournament::{Competition, Phase, Presence, System, Tournament, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct EventTerms {
    pub name: String,
    pub system: System,
    pub duels: DuelTerms,
    pub rounds: Option<u32>,
}

/// An organiser's result for a game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ruling {
    Win(UserId),
    /// With the winner, or with none if both lose.
    Forfeit(Option<UserId>),
    Draw,
}

/// An event is known only on its own server.
pub(crate) fn load(tx: &Tx, guild: GuildId, id: TournamentId) -> Result<Tournament, Refusal> {
    let tournament = tx.db.tournament(id)?.filter(|it| it.guild == guild);
    Ok(tournament.ok_or(EventRefusal::NoSuchEvent)?)
}

/// The same on any server, with all that its messages show.
pub(crate) fn scene(tx: &Tx, id: TournamentId) -> Result<Scene, Refusal> {
    let tournament = tx.db.tournament(id)?.ok_or(EventRefusal::NoSuchEvent)?;
    let users = tournament.competition.entrants.iter().map(|it| it.user);
    let names = users.clone().map(|user| tx.db.name(tournament.guild, user));
    let mut names = names.collect::<Result<Vec<_>, _>>()?;
    tx.db.tell_apart(users.zip(&mut names))?;
    Ok(Scene {
        threads: tx.db.threads_of(id)?,
        names,
        tournament,
    })
}

pub(crate) fn create(
    tx: &mut Tx,
    caller: &Caller,
    terms: &EventTerms,
) -> Result<Tournament, Refusal> {
    let name = terms.name.trim();
    let others = tx
        .db
        .tournaments_on(caller.guild, limits::OPEN_EVENTS as u32)?;
    if let Some(obstacle) = caller.access.obstacle {
        return Err(Refusal::CannotPost(obstacle));
    } else if is_blank(name)
        || name.contains(char::is_control)
        || name.chars().count() > limits::EVENT_NAME
    {
        return Err(EventRefusal::BadName.into());
    } else if others.iter().filter(|it| it.phase.is_open()).count() >= limits::OPEN_EVENTS {
        return Err(EventRefusal::TooManyEvents.into());
    }
    let id = tx.db.create_tournament(&NewTournament {
        guild: caller.guild,
        channel: caller.channel,
        name: name.to_owned(),
        format: terms.duels.format,
        is_rated: terms.duels.is_rated,
        has_threads: caller.access.can_open_threads,
        competition: Competition::new(terms.system, terms.duels.pace, terms.rounds)?,
    })?;
    tx.db.note_presence(caller.guild)?;
    tx.touch_tournament(id)?;
    load(tx, caller.guild, id)
}

pub(crate) fn join(
    tx: &mut Tx,
    caller: &Caller,
    tournament: Tournament,
) -> Result<Tournament, Refusal> {
    tx.db.set_name(tournament.guild, caller)?;
    change(tx, tournament, |it| it.join(caller.user).map(|()| None))
}

pub(crate) fn leave(
    tx: &mut Tx,
    user: UserId,
    tournament: Tournament,
) -> Result<Tournament, Refusal> {
    change(tx, tournament, |it| {
        it.withdraw(user, Presence::Left).map(|_| None)
    })
}

/// On every server.
pub(crate) fn leave_all(tx: &mut Tx, user: UserId) -> Result<(), Refusal> {
    for entered in tx
        .db
        .tournaments_of(user)?
        .into_iter()
        .filter(|it| it.phase.is_open())
    {
        match leave(tx, user, load(tx, entered.guild, entered.id)?) {
            Ok(_) | Err(Refusal::Event(EventRefusal::NotIn)) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(())
}

pub(crate) fn remove(
    tx: &mut Tx,
    user: UserId,
    tournament: Tournament,
) -> Result<Tournament, Refusal> {
    change(tx, tournament, |it| {
        let seed = it.withdraw(user, Presence::Removed)?;
        Ok((it.phase != Phase::SignUp).then_some(EventNews::Removed(seed)))
    })
}

/// Seeds go by this season's ratings, and then by those of all time.
pub(crate) fn start(
    tx: &mut Tx,
    rounds: Option<u32>,
    tournament: Tournament,
) -> Result<Tournament, Refusal> {
    let ladders = [
        tx.db.current_ladder(tournament.guild)?,
        Ladder::all_time(tournament.guild),
    ];
    let mut ratings = HashMap::<UserId, Vec<i32>>::new();
    for entrant in &tournament.competition.entrants {
        for ladder in ladders {
            let rating = tx.db.rating(ladder, entrant.user)?.unwrap_or_default();
            ratings
                .entry(entrant.user)
                .or_default()
                .push(rating.points());
        }
    }
    change(tx, tournament, |it| {
        it.start(rounds, |user| ratings.get(&user)).map(|()| None)
    })
}

pub(crate) fn cancel(tx: &mut Tx, tournament: Tournament) -> Result<Tournament, Refusal> {
    change(tx, tournament, |it| {
        it.cancel().map(|()| Some(EventNews::Cancelled))
    })
}

pub(crate) fn cancel_all(tx: &mut Tx, guild: GuildId) -> Result<(), Refusal> {
    let latest = tx.db.tournaments_on(guild, u32::MAX)?;
    for open in latest.into_iter().filter(|it| it.phase.is_open()) {
        cancel(tx, load(tx, guild, open.id)?)?;
    }
    Ok(())
}

/// It changes the standings alone, and no rating.
pub(crate) fn rule(
    tx: &mut Tx,
    guild: GuildId,
    id: GameId,
    ruling: Ruling,
) -> Result<Tournament, Refusal> {
    let game = tx.db.game(id)?.filter(|game| game.guild == guild);
    let found = game.and_then(|game| Some((game.occasion.clone()?, game)));
    let (occasion, game) = found.ok_or(EventRefusal::NotItsGame(id))?;
    let seat = |user| game.seat_of(user).ok_or(EventRefusal::WrongWinner);
    let verdict = match ruling {
        Ruling::Win(winner) => Verdict::won_by(seat(winner)?),
        Ruling::Forfeit(winner) => Verdict::forfeited_to(winner.map(seat).transpose()?),
        Ruling::Draw => Verdict::Drawn,
    };
    let tournament = load(tx, guild, occasion.tournament)?;
    change(tx, tournament, |it| {
        it.decide(id, verdict).map(|()| Some(EventNews::Ruling(id)))
    })
}

/// A game that ends with no result is lost by both, so that its round still ends.
pub(super) fn record_result(
    tx: &mut Tx,
    game: &Game,
    ending: Ending,
    winner: Option<Seat>,
) -> Result<(), Refusal> {
    let Some(id) = tx.db.tournament_awaiting(game.id)? else {
        return Ok(());
    };
    let has_had_a_beat = || {
        Ok::<_, Refusal>(
            saves::load(tx, game.id)?
                .duel()
                .is_ok_and(|it| it.engine.beats_played() > 0),
        )
    };
    let verdict = match (ending, winner) {
        (Ending::Played, None) => Verdict::Drawn,
        (Ending::Played | Ending::Resigned, Some(seat)) => Verdict::won_by(seat),
        (Ending::TimedOut, Some(seat)) if has_had_a_beat()? => Verdict::won_by(seat),
        _ => Verdict::forfeited_to(winner),
    };
    let news = game.is_by_dm().then_some(EventNews::Result(game.id));
    let tournament = load(tx, game.guild, id)?;
    change(tx, tournament, |it| {
        it.decide(game.id, verdict).map(|()| news)
    })
    .map(drop)
}

/// The one path of every change. `apply` returns what there is to announce of it.
fn change(
    tx: &mut Tx,
    mut tournament: Tournament,
    apply: impl FnOnce(&mut Competition) -> Result<Option<EventNews>, EventRefusal>,
) -> Result<Tournament, Refusal> {
    let before = tournament.competition.clone();
    let news = apply(&mut tournament.competition)?;
    tournament.competition.advance();
    open_games(tx, &mut tournament)?;
    let after = &tournament.competition;
    tx.db.save_competition(tournament.id, &before, after)?;
    end_needless_games(tx, &before, after)?;

    let progress = match after.phase {
        Phase::Running if after.round() > before.round() => Some(EventNews::Round(after.round())),
        Phase::Over if before.phase != Phase::Over || before.winners() != after.winners() => {
            Some(EventNews::Finished)
        }
        _ => None,
    };
    tx.touch_tournament(tournament.id)?;
    for news in news.into_iter().chain(progress) {
        tx.post(
            tournament.guild,
            tournament.channel,
            &Bulletin::Event(tournament.id, news),
        )?;
    }
    Ok(tournament)
}

fn open_games(tx: &mut Tx, tournament: &mut Tournament) -> Result<(), Refusal> {
    let Competition {
        pairings,
        entrants,
        pace,
        ..
    } = &mut tournament.competition;
    let place = (
        tournament.guild,
        tournament.has_threads.then_some(tournament.channel),
    );
    let terms = DuelTerms {
        format: tournament.format,
        pace: *pace,
        is_rated: tournament.is_rated,
    };
    for pairing in pairings
        .iter_mut()
        .filter(|it| it.verdict.is_none() && it.game.is_none())
    {
        let user = |seat| Some(entrants.get(pairing.seeds[seat]?)?.user);
        let users = BySeat::try_from_fn(|seat: Seat| user(seat).ok_or(Refusal::Bug))?;
        pairing.game = Some(arranging::arrange(tx, place, Origin::Event, terms, users)?);
    }
    Ok(())
}

/// Leaving is resigning, or it would be a way out of a rated loss.
fn end_needless_games(
    tx: &mut Tx,
    before: &Competition,
    after: &Competition,
) -> Result<(), Refusal> {
    let needed = Vec::from_iter(after.undecided().filter_map(|it| it.game));
    for id in before
        .undecided()
        .filter_map(|it| it.game)
        .filter(|id| !needed.contains(id))
    {
        let game = tx.game(id)?;
        let mut leavers = after
            .entrants
            .iter()
            .filter(|it| it.presence == Presence::Left);
        match (game.status, leavers.find_map(|it| game.seat_of(it.user))) {
            (Status::Over, _) => {}
            (Status::Live, Some(seat)) => ending::concede(tx, &game, seat)?,
            (Status::Challenge, Some(_)) => ending::end(tx, &game, Ending::Withdrawn)?,
            (_, None) => ending::end(tx, &game, Ending::Stopped)?,
        }
    }
    Ok(())
}
