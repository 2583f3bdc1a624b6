//! Starting games, and finding one's way back to them.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use serenity::all::User;

use super::deck::decks;
use super::{Context, Done, ask, person, refuse};
use crate::store::Pace;
use crate::tables::{Deal, Refusal, Request};

fn format_named(name: Option<&str>) -> Format {
    name.and_then(|name| name.parse().ok()).unwrap_or_default()
}

/// Challenge a member, or anyone, to BattleCON
#[poise::command(slash_command, guild_only)]
pub(super) async fn duel(
    context: Context<'_>,
    #[description = "Leave it out to challenge anyone"] opponent: Option<User>,
    #[description = "What to play; one duel with Strikers unless you say"]
    #[choices(
        "duel",
        "classic",
        "match",
        "character-team",
        "variable-team",
        "tag-team"
    )]
    format: Option<&'static str>,
    #[description = "Five minutes for each decision, or two days"]
    #[choices("live", "correspondence")]
    pace: Option<&'static str>,
) -> Done {
    if opponent.as_ref().is_some_and(|user| user.bot) {
        return refuse(context, Refusal::ChallengedBot).await;
    }
    let request = Request::Duel {
        opponent: opponent.map(|user| person(context, &user)),
        format: format_named(format),
        pace: pace.and_then(Pace::from_word).unwrap_or(Pace::Live),
    };
    ask(context, request).await
}

/// Play BattleCON against the computer, unrated
#[poise::command(slash_command)]
pub(super) async fn practice(
    context: Context<'_>,
    #[description = "Easy, which teaches as you play, unless you say"]
    #[choices("easy", "normal", "hard")]
    level: Option<&'static str>,
    #[description = "What to play; one duel with Strikers unless you say"]
    #[choices(
        "duel",
        "classic",
        "match",
        "character-team",
        "variable-team",
        "tag-team"
    )]
    format: Option<&'static str>,
) -> Done {
    let request = Request::Practice {
        level: level
            .and_then(|name| name.parse().ok())
            .unwrap_or(Level::Easy),
        format: format_named(format),
    };
    ask(context, request).await
}

/// Play the Bubblegum Crisis solitaire
#[poise::command(slash_command)]
pub(super) async fn bubblegum(
    context: Context<'_>,
    #[description = "A fresh shuffle, or your one ranked try at this server's deal of the day"]
    #[choices("random", "daily")]
    deal: Option<&'static str>,
    #[description = "One of your own decks; see /deck"]
    #[autocomplete = "decks"]
    deck: Option<String>,
) -> Done {
    let deal = match (deal, deck) {
        (Some("daily"), Some(_)) => return refuse(context, Refusal::DailyHasItsDeck).await,
        (Some("daily"), None) => Deal::Daily,
        (_, deck) => deck.map_or(Deal::Random, Deal::Deck),
    };
    ask(context, Request::Solitaire { deal }).await
}

/// Post this channel's game again
#[poise::command(slash_command)]
pub(super) async fn board(context: Context<'_>) -> Done {
    ask(context, Request::Board).await
}

/// Look at your cards; only you will see them
#[poise::command(slash_command)]
pub(super) async fn hand(context: Context<'_>) -> Done {
    ask(context, Request::Hand).await
}

/// List your games, those waiting for you first
#[poise::command(slash_command)]
pub(super) async fn games(context: Context<'_>) -> Done {
    ask(context, Request::Games).await
}

/// Give up a game; you will be asked to confirm
#[poise::command(slash_command)]
pub(super) async fn resign(context: Context<'_>) -> Done {
    ask(context, Request::Resign).await
}
