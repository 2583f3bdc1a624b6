//! Autocomplete. It is answered here, since poise would answer through a client of its own.

use serenity::all::{
    AutocompleteChoice, CommandInteraction, CreateAutocompleteResponse, CreateInteractionResponse,
};

use super::{Context, reply_to};
use crate::discord::Bot;
use crate::games::Games;
use crate::message::{limits, shorten};
use crate::model::Caller;
use crate::render::lookup::{self, Suggestion};
use crate::render::{lobby, search};
use crate::requests::{decks, past};

/// Naming it has poise register an option as one with suggestions. It is never called.
pub(super) async fn suggested(_: Context<'_>, _: &str) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new()
}

pub(in crate::discord) async fn suggest(bot: &Bot, command: &CommandInteraction) {
    let (games, caller) = (&bot.app.games, Caller::from(command));
    let typed = command
        .data
        .autocomplete()
        .map_or("", |option| option.value);
    let mut choices = match command.data.name.as_str() {
        "card" => offer(lookup::suggest_cards(games.cards(), typed)),
        "rules" => offer(lookup::suggest_topics(typed)),
        "replay" => finished_games(games, &caller, typed).await,
        "deck" | "bubblegum" => own_decks(games, &caller, typed).await,
        _ => Vec::new(),
    };
    choices.truncate(limits::ENTRIES);
    let response = CreateAutocompleteResponse::new().set_choices(choices);
    let response = CreateInteractionResponse::Autocomplete(response);
    if let Err(error) = reply_to(bot, command).respond(&response).await {
        tracing::warn!(%error, "suggestions did not reach Discord");
    }
}

async fn finished_games(games: &Games, caller: &Caller, typed: &str) -> Vec<AutocompleteChoice> {
    let finished = past::finished_games(games, caller)
        .await
        .unwrap_or_default();
    let titled = (finished.iter()).map(|game| (game.id, lobby::title_for(game, caller.user)));
    let fitting = titled.filter(|(_, title)| search::holds(title, typed));
    let choices = fitting
        .map(|(game, title)| AutocompleteChoice::new(shorten(&title, limits::ENTRY_TEXT), game.0));
    choices.collect()
}

async fn own_decks(games: &Games, caller: &Caller, typed: &str) -> Vec<AutocompleteChoice> {
    let names = decks::names(games, caller.user).await.unwrap_or_default();
    let fitting = names.into_iter().filter(|name| search::holds(name, typed));
    fitting.map(AutocompleteChoice::from).collect()
}

fn offer(suggestions: Vec<Suggestion>) -> Vec<AutocompleteChoice> {
    let choice = |it: Suggestion| AutocompleteChoice::new(it.label, it.value);
    suggestions.into_iter().map(choice).collect()
}
