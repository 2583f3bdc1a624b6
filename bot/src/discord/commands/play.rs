//! Starting games, and finding one's way back to them.

use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;
use serenity::all::User;

use super::choices::{DealChoice, FormatChoice, LevelChoice, PaceChoice, SolitaireLevelChoice};
use super::suggestions::suggested;
use super::{Context, Done, ask, refuse};
use crate::games::daily::OldDeal;
use crate::games::opening::DuelTerms;
use crate::model::{Pace, Refusal, UserId};
use crate::requests::{Deal, Request, Start};

/// Challenge a member, or anyone, to BattleCON; in a DM, get a code for a friend
#[poise::command(slash_command)]
pub(super) async fn duel(
    context: Context<'_>,
    #[description = "Leave it out to challenge anyone"] opponent: Option<User>,
    #[description = "What to play; one duel with Strikers unless you say"] format: Option<
        FormatChoice,
    >,
    #[description = "Five minutes for each decision, or two days"] pace: Option<PaceChoice>,
    #[description = "False makes it a friendly"] rated: Option<bool>,
    #[description = "Accept a friend's challenge by its code"] code: Option<String>,
) -> Done {
    if let Some(code) = code {
        return match (&opponent, format, pace, rated) {
            (None, None, None, None) => ask(context, Request::Redeem(code)).await,
            _ => refuse(context, Refusal::CodeHasItsTerms).await,
        };
    }
    if opponent.as_ref().is_some_and(|user| user.bot) {
        return refuse(context, Refusal::ChallengedBot).await;
    }
    let start = Start::Duel {
        opponent: opponent.map(|user| UserId(user.id.get())),
        terms: duel_terms(format, pace, rated),
    };
    ask(context, Request::Start(start)).await
}

pub(super) fn duel_terms(
    format: Option<FormatChoice>,
    pace: Option<PaceChoice>,
    rated: Option<bool>,
) -> DuelTerms {
    DuelTerms {
        format: format.map_or(Format::Duel, Format::from),
        pace: pace.map_or(Pace::Live, Pace::from),
        is_rated: rated.unwrap_or(true),
    }
}

/// Wait for a member who wants the same duel
#[poise::command(slash_command, guild_only)]
pub(super) async fn queue(
    context: Context<'_>,
    #[description = "What to play; one duel with Strikers unless you say"] format: Option<
        FormatChoice,
    >,
    #[description = "Five minutes for each decision, or two days"] pace: Option<PaceChoice>,
    #[description = "How long to wait; 30 minutes, or a day by correspondence, unless you say"]
    #[min = 1]
    #[max = 10080]
    minutes: Option<u16>,
) -> Done {
    let DuelTerms { format, pace, .. } = duel_terms(format, pace, None);
    ask(context, Request::Queue(format, pace, minutes)).await
}

/// Play BattleCON against the computer, unrated
#[poise::command(slash_command)]
pub(super) async fn practice(
    context: Context<'_>,
    #[description = "Easy, which teaches as you play, unless you say"] level: Option<LevelChoice>,
    #[description = "What to play; one duel with Strikers unless you say"] format: Option<
        FormatChoice,
    >,
) -> Done {
    let start = Start::Practice {
        level: level.map_or(Level::Easy, Level::from),
        format: format.map_or(Format::Duel, Format::from),
    };
    ask(context, Request::Start(start)).await
}

/// Play the Bubblegum Crisis solitaire
#[poise::command(slash_command)]
pub(super) async fn bubblegum(
    context: Context<'_>,
    #[description = "A fresh shuffle, or your one ranked try at this server's deal of the day"]
    deal: Option<DealChoice>,
    #[description = "One of your own decks; see /deck"]
    #[autocomplete = "suggested"]
    deck: Option<String>,
    #[description = "Veteran is harder, and ranks apart"] level: Option<SolitaireLevelChoice>,
) -> Done {
    let is_veteran = level == Some(SolitaireLevelChoice::Veteran);
    let deal = match (deal, deck) {
        (Some(DealChoice::Random) | None, None) if is_veteran => Deal::Veteran,
        _ if is_veteran => return refuse(context, Refusal::VeteranHasItsDeal).await,
        (Some(DealChoice::Daily), Some(_)) => {
            return refuse(context, Refusal::DailyHasItsDeck).await;
        }
        (Some(DealChoice::Daily), None) => Deal::Daily(OldDeal::AskFirst),
        (Some(DealChoice::Random) | None, deck) => deck.map_or(Deal::Random, Deal::Deck),
    };
    ask(context, Request::Start(Start::Solitaire(deal))).await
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
pub(super) async fn games(
    context: Context<'_>,
    #[description = "True lists this server's duels, challenges and queue instead"] server: Option<
        bool,
    >,
) -> Done {
    match server {
        Some(true) => ask(context, Request::ServerGames).await,
        _ => ask(context, Request::Games).await,
    }
}

/// Give up a game; you will be asked to confirm
#[poise::command(slash_command)]
pub(super) async fn resign(context: Context<'_>) -> Done {
    ask(context, Request::Resign).await
}
