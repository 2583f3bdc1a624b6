//! `/event`, and the buttons of an event's messages.

use super::{EventOrder, Outcome, finding};
use crate::delivery::WriteGate;
use crate::games::{Games, Tx, tournaments};
use crate::message::{Private, Reply, Tapped, escape};
use crate::model::{Caller, EventRefusal, EventTap, GameId, Refusal, TournamentId};
use crate::render::events::{self, Scene};
use crate::tournament::{Phase, Tournament, TournamentSummary};

const LISTED: u32 = 15;

pub(super) async fn obey(
    games: &Games,
    caller: Caller,
    named: Option<TournamentId>,
    order: EventOrder,
) -> Outcome {
    let guild = caller.guild;
    if caller.in_dm() {
        return Err(Refusal::ServersOnly);
    } else if !matches!(order, EventOrder::Standings | EventOrder::List) {
        require_organiser(&caller)?;
    }
    let page = match order {
        EventOrder::Create(terms) => events::created(
            &games
                .write(move |tx| tournaments::create(tx, &caller, &terms))
                .await?,
        ),
        EventOrder::Start(rounds) => {
            let started = change(games, caller, named, move |tx, _, it| {
                tournaments::start(tx, rounds, it)
            });
            about(&started.await?, "has started")
        }
        EventOrder::Standings => events::standings(&scene(games, caller, named).await?, 0),
        EventOrder::List => events::list(
            &games
                .read(move |tx| Ok(tx.db.tournaments_on(guild, LISTED)?))
                .await?,
        ),
        EventOrder::Result(game, ruling) => {
            let ruled = games.write(move |tx| tournaments::rule(tx, guild, game, ruling));
            about(
                &ruled.await?,
                "has that result now. Ratings are as they were",
            )
        }
        EventOrder::Drop(user) => {
            let dropped = change(games, caller, named, move |tx, _, it| {
                tournaments::remove(tx, user, it)
            });
            about(&dropped.await?, "goes on without them")
        }
        EventOrder::AskCancel => {
            let Scene { tournament, .. } = scene(games, caller, named).await?;
            tournament.competition.require_open()?;
            events::confirm_cancelling(&tournament)
        }
    };
    Ok(page.into())
}

pub(super) async fn tap(
    games: &Games,
    gate: &WriteGate,
    caller: Caller,
    (id, tap): (TournamentId, EventTap),
    on: Tapped,
) -> Outcome {
    let named = Some(id);
    let page = match tap {
        EventTap::Join => events::joined(&change(games, caller, named, tournaments::join).await?),
        EventTap::AskLeave => {
            let Scene { tournament, .. } = scene(games, caller.clone(), named).await?;
            let competition = &tournament.competition;
            let is_playing = competition
                .seed_of(caller.user)
                .is_some_and(|seed| competition.is_playing(seed));
            match competition.phase == Phase::Running && is_playing {
                true => events::confirm_leaving(&tournament),
                false => leave(games, caller, id).await?,
            }
        }
        EventTap::Leave => leave(games, caller, id).await?,
        EventTap::MyGames => {
            let own = own_games(
                &scene(games, caller.clone(), named).await?.tournament,
                &caller,
            );
            return match own[..] {
                [] => Err(EventRefusal::NoGameNow.into()),
                [game] => finding::hand(games, gate, caller, Some(game)).await,
                _ => finding::list_games(games, caller.user, Some(own)).await,
            };
        }
        EventTap::Standings(page) => events::standings(&scene(games, caller, named).await?, page),
        EventTap::Pairings(page) => events::pairings(&scene(games, caller, named).await?, page),
        EventTap::Sheet => events::sheet(&scene(games, caller, named).await?),
        EventTap::Cancel => {
            require_organiser(&caller)?;
            about(
                &change(games, caller, named, |tx, _, it| {
                    tournaments::cancel(tx, it)
                })
                .await?,
                "is cancelled",
            )
        }
    };
    Ok(Reply::next_page(Some(on), page).into())
}

async fn leave(games: &Games, caller: Caller, id: TournamentId) -> Result<Private, Refusal> {
    let left = change(games, caller, Some(id), |tx, by, it| {
        tournaments::leave(tx, by.user, it)
    });
    Ok(about(&left.await?, "goes on without you"))
}

fn own_games(Tournament { competition, .. }: &Tournament, caller: &Caller) -> Vec<GameId> {
    let seed = competition.seed_of(caller.user);
    let own = competition
        .undecided()
        .filter(|it| seed.is_some_and(|seed| it.has(seed)));
    own.filter_map(|it| it.game).collect()
}

fn about(tournament: &Tournament, news: &str) -> Private {
    Private::text(format!("**{}** {news}.", escape(&tournament.name)))
}

fn require_organiser(caller: &Caller) -> Result<(), EventRefusal> {
    (caller.access.manages_server || caller.access.manages_events)
        .then_some(())
        .ok_or(EventRefusal::NotOrganiser)
}

async fn change(
    games: &Games,
    caller: Caller,
    named: Option<TournamentId>,
    job: impl FnOnce(&mut Tx, &Caller, Tournament) -> Result<Tournament, Refusal> + Send + 'static,
) -> Result<Tournament, Refusal> {
    let changing = games.write(move |tx| {
        let tournament = tournaments::load(tx, caller.guild, meant(tx, &caller, named)?)?;
        job(tx, &caller, tournament)
    });
    changing.await
}

async fn scene(
    games: &Games,
    caller: Caller,
    named: Option<TournamentId>,
) -> Result<Scene, Refusal> {
    let reading = games.read(move |tx| {
        let scene = tournaments::scene(tx, meant(tx, &caller, named)?)?;
        Ok(Some(scene)
            .filter(|it| it.tournament.guild == caller.guild)
            .ok_or(EventRefusal::NoSuchEvent)?)
    });
    reading.await
}

/// The one that is open in this channel, or else on this server, or else the latest.
fn meant(tx: &Tx, caller: &Caller, named: Option<TournamentId>) -> Result<TournamentId, Refusal> {
    if let Some(id) = named {
        return Ok(id);
    }
    let latest = tx.db.tournaments_on(caller.guild, LISTED)?;
    let nearness = |it: &TournamentSummary| (it.phase.is_open(), it.channel == caller.channel);
    let best = latest.iter().map(nearness).max();
    match &Vec::from_iter(latest.iter().filter(|it| Some(nearness(it)) == best))[..] {
        [] => Err(EventRefusal::NoSuchEvent.into()),
        several @ [first, _, ..] if first.phase.is_open() => Err(EventRefusal::WhichEvent(
            several.iter().map(|it| (it.id, it.name.clone())).collect(),
        )
        .into()),
        [first, ..] => Ok(first.id),
    }
}
