//! Standings, replays, cards, rules and one's own data.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, User};

use super::choices::BoardChoice;
use super::{Context, Done, ask, person};
use crate::message::{limits, shorten};
use crate::model::{Caller, GameId};
use crate::render::lookup::{self, Suggestion};
use crate::render::{lobby, search};
use crate::requests::{Ranking, Request, past};

/// This server's duel ratings or solitaire scores
#[poise::command(slash_command, guild_only)]
pub(super) async fn leaderboard(
    context: Context<'_>,
    #[description = "Duel ratings unless you say"] board: Option<BoardChoice>,
) -> Done {
    let ranking = board.map_or(Ranking::Duels, Ranking::from);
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
    #[autocomplete = "finished_games"]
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
    #[autocomplete = "cards"]
    name: String,
) -> Done {
    ask(context, Request::Card(name)).await
}

/// Read the rules of either game
#[poise::command(slash_command)]
pub(super) async fn rules(
    context: Context<'_>,
    #[description = "Leave it out for the list of topics"]
    #[autocomplete = "topics"]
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

async fn cards(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    offer(lookup::suggest_cards(
        context.data().app.games.cards(),
        typed,
    ))
}

async fn topics(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    offer(lookup::suggest_topics(typed))
}

async fn finished_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let caller = Caller::from(context.interaction);
    let games = past::finished_games(&context.data().app.games, &caller).await;
    let titled = (games.unwrap_or_default().into_iter())
        .map(|game| (game.id, lobby::title_for(&game, caller.user)));
    let fitting = titled.filter(|(_, title)| search::holds(title, typed));
    let choices = fitting
        .map(|(game, title)| AutocompleteChoice::new(shorten(&title, limits::ENTRY_TEXT), game.0));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

pub(super) fn offer(suggestions: Vec<Suggestion>) -> CreateAutocompleteResponse {
    let choices = suggestions
        .into_iter()
        .map(|it| AutocompleteChoice::new(it.label, it.value));
    CreateAutocompleteResponse::new().set_choices(choices.take(limits::ENTRIES).collect())
}
