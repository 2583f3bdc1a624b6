//! `/admin`.

use serenity::all::{Role, User};

use super::{Context, Done, ask, person};
use crate::model::{GameId, RoleId};
use crate::requests::{AdminOrder, Request};

/// Manage this server's games and boards
#[poise::command(
    slash_command,
    guild_only,
    default_member_permissions = "MANAGE_GUILD",
    subcommands(
        "check", "end", "void", "hide", "unhide", "daily", "role", "season", "reset", "results",
        "scores"
    )
)]
pub(super) async fn admin(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::Check)).await
}

/// Check the bot's permissions in this channel
#[poise::command(slash_command)]
async fn check(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::Check)).await
}

/// End a game, with no result
#[poise::command(slash_command)]
async fn end(
    context: Context<'_>,
    #[description = "Its number; this channel's game unless you say"]
    #[min = 1]
    game: Option<u32>,
) -> Done {
    let game = game.map(|game| GameId(game.into()));
    ask(context, Request::Admin(AdminOrder::End(game))).await
}

/// Strike a finished game off the boards, and recompute the ratings
#[poise::command(slash_command)]
async fn void(
    context: Context<'_>,
    #[description = "Its number"]
    #[min = 1]
    game: u32,
) -> Done {
    ask(
        context,
        Request::Admin(AdminOrder::Void(GameId(game.into()))),
    )
    .await
}

/// Take a member off the leaderboards, and keep their games
#[poise::command(slash_command)]
async fn hide(
    context: Context<'_>,
    #[description = "Paste their id if they have left; /admin results has it"] member: User,
) -> Done {
    let order = AdminOrder::Hide(person(context, &member));
    ask(context, Request::Admin(order)).await
}

/// Put a hidden member back on the leaderboards
#[poise::command(slash_command)]
async fn unhide(context: Context<'_>, #[description = "Who it is"] member: User) -> Done {
    let order = AdminOrder::Unhide(person(context, &member));
    ask(context, Request::Admin(order)).await
}

/// Post each day's winners and new solitaire deal in this channel
#[poise::command(slash_command)]
async fn daily(
    context: Context<'_>,
    #[description = "False stops the posts"] post: Option<bool>,
) -> Done {
    ask(
        context,
        Request::Admin(AdminOrder::PostDaily(post.unwrap_or(true))),
    )
    .await
}

/// Name the role to ping when someone joins the queue
#[poise::command(slash_command)]
async fn role(
    context: Context<'_>,
    #[description = "Leave it out to ping none"] role: Option<Role>,
) -> Done {
    let role = role.map(|role| RoleId(role.id.get()));
    ask(context, Request::Admin(AdminOrder::QueueRole(role))).await
}

/// Close the season, post its table and start the ladder afresh; you will be asked to confirm
#[poise::command(slash_command)]
async fn season(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::AskCloseSeason)).await
}

/// Delete this server's ratings, results and scores; you will be asked to confirm
#[poise::command(slash_command)]
async fn reset(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::AskReset)).await
}

/// Download this server's duel results as CSV
#[poise::command(slash_command)]
async fn results(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::Results(0))).await
}

/// Download this server's solitaire scores as CSV
#[poise::command(slash_command)]
async fn scores(context: Context<'_>) -> Done {
    ask(context, Request::Admin(AdminOrder::Scores(GameId(0)))).await
}
