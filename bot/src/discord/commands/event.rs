//! `/event`. Anyone sees it, since two of its parts are for anyone.

use serenity::all::User;

use super::choices::{FormatChoice, OutcomeChoice, PaceChoice, SystemChoice};
use super::play::duel_terms;
use super::{Context, Done, ask, refuse};
use crate::games::tournaments::{EventTerms, Ruling};
use crate::model::{EventRefusal, GameId, TournamentId, UserId};
use crate::requests::{EventOrder, Request};

async fn order(context: Context<'_>, event: Option<u32>, order: EventOrder) -> Done {
    ask(
        context,
        Request::Event(event.map(|it| TournamentId(it.into())), order),
    )
    .await
}

/// Tournaments and leagues
#[poise::command(
    slash_command,
    guild_only,
    subcommands("create", "start", "standings", "list", "result", "remove", "cancel")
)]
pub(super) async fn event(context: Context<'_>) -> Done {
    order(context, None, EventOrder::List).await
}

/// Open an event for sign-up in this channel
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[description = "What it is called"] name: String,
    #[description = "Everyone plays everyone, a Swiss, or a knockout"] system: SystemChoice,
    #[description = "What to play; one duel with Strikers unless you say"] format: Option<
        FormatChoice,
    >,
    #[description = "Five minutes for each decision, or two days"] pace: Option<PaceChoice>,
    #[description = "For a Swiss; enough to find a winner unless you say"]
    #[min = 1]
    #[max = 15]
    rounds: Option<u32>,
    #[description = "False makes its games friendlies"] rated: Option<bool>,
) -> Done {
    let terms = EventTerms {
        name,
        system: system.into(),
        duels: duel_terms(format, pace, rated),
        rounds,
    };
    order(context, None, EventOrder::Create(terms)).await
}

/// Close sign-up, and pair the first round
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Its number, if several are open"] event: Option<u32>,
    #[description = "For a Swiss, in place of those that it was created with"]
    #[min = 1]
    #[max = 15]
    rounds: Option<u32>,
) -> Done {
    order(context, event, EventOrder::Start(rounds)).await
}

/// An event's standings, with its tie-breaks, pairings and CSV
#[poise::command(slash_command)]
async fn standings(
    context: Context<'_>,
    #[description = "Its number, if several are open"] event: Option<u32>,
) -> Done {
    order(context, event, EventOrder::Standings).await
}

/// This server's events
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    order(context, None, EventOrder::List).await
}

/// Set or correct the result of an event's game
#[poise::command(slash_command)]
async fn result(
    context: Context<'_>,
    #[description = "Its number, as the pairings show it"]
    #[min = 1]
    game: u32,
    #[description = "For a win or a forfeit"] winner: Option<User>,
    #[description = "A win unless you say"] outcome: Option<OutcomeChoice>,
) -> Done {
    let winner = winner.map(|user| UserId(user.id.get()));
    let ruling = match (outcome.unwrap_or(OutcomeChoice::Win), winner) {
        (OutcomeChoice::Win, Some(winner)) => Ruling::Win(winner),
        (OutcomeChoice::Forfeit, Some(_)) | (OutcomeChoice::DoubleForfeit, None) => {
            Ruling::Forfeit(winner)
        }
        (OutcomeChoice::Draw, None) => Ruling::Draw,
        _ => return refuse(context, EventRefusal::WrongWinner.into()).await,
    };
    order(
        context,
        None,
        EventOrder::Result(GameId(game.into()), ruling),
    )
    .await
}

/// Remove a player from an event
#[poise::command(slash_command, rename = "drop")]
async fn remove(
    context: Context<'_>,
    #[description = "Who it is"] player: User,
    #[description = "Its number, if several are open"] event: Option<u32>,
) -> Done {
    order(context, event, EventOrder::Drop(UserId(player.id.get()))).await
}

/// End an event with no winner; you will be asked to confirm
#[poise::command(slash_command)]
async fn cancel(
    context: Context<'_>,
    #[description = "Its number, if several are open"] event: Option<u32>,
) -> Done {
    order(context, event, EventOrder::AskCancel).await
}
