//! Standings, replays, cards, rules and one's own data.

use serenity::all::User;

use super::choices::BoardChoice;
use super::suggestions::suggested;
use super::{Context, Done, ask, person, refuse};
use crate::model::{GameId, Refusal};
use crate::requests::{Ranking, Request};

/// This server's duel ratings or solitaire scores
#[poise::command(slash_command, guild_only)]
pub(super) async fn leaderboard(
    context: Context<'_>,
    #[description = "Duel ratings, or scores if there are none, unless you say"] board: Option<
        BoardChoice,
    >,
    #[description = "The number of an earlier season"]
    #[min = 1]
    season: Option<u32>,
) -> Done {
    let ranking = match (board.map(Ranking::from), season) {
        (None | Some(Ranking::Duels), Some(season)) => Some(Ranking::Season(season)),
        (_, Some(_)) => return refuse(context, Refusal::SeasonsAreForDuels).await,
        (ranking, None) => ranking,
    };
    ask(context, Request::Leaderboard(ranking)).await
}

/// A player's record, best scores, fighters and head-to-head
#[poise::command(slash_command)]
pub(super) async fn stats(
    context: Context<'_>,
    #[description = "You unless you say"] player: Option<User>,
) -> Done {
    ask(
        context,
        Request::Stats(player.map(|user| person(context, &user))),
    )
    .await
}

/// Step through a finished game
#[poise::command(slash_command)]
pub(super) async fn replay(
    context: Context<'_>,
    #[description = "Its number; your latest game unless you say"]
    #[autocomplete = "suggested"]
    #[min = 1]
    game: Option<u32>,
) -> Done {
    ask(
        context,
        Request::Replay(game.map(|game| GameId(game.into()))),
    )
    .await
}

/// Look up a card, a Striker or a fighter's whole kit
#[poise::command(slash_command)]
pub(super) async fn card(
    context: Context<'_>,
    #[description = "Its name, or something close"]
    #[autocomplete = "suggested"]
    name: String,
) -> Done {
    ask(context, Request::Card(name)).await
}

/// Read the rules of either game
#[poise::command(slash_command)]
pub(super) async fn rules(
    context: Context<'_>,
    #[description = "Leave it out for the list of topics"]
    #[autocomplete = "suggested"]
    topic: Option<String>,
) -> Done {
    ask(context, Request::Rules(topic)).await
}

/// What this bot does, and how to begin
#[poise::command(slash_command)]
pub(super) async fn help(context: Context<'_>) -> Done {
    ask(context, Request::Help).await
}

/// Choose whether you get DMs and reminders
#[poise::command(slash_command)]
pub(super) async fn settings(context: Context<'_>) -> Done {
    ask(context, Request::Settings).await
}

/// See what is stored about you, and export or erase it
#[poise::command(slash_command)]
pub(super) async fn privacy(context: Context<'_>) -> Done {
    ask(context, Request::Privacy).await
}
