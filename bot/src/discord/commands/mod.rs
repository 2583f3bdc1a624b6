//! The slash commands. Each only turns its options into a request.
//!
//! A doc comment is its command's description on Discord. A choice is sent as its position, so
//! new ones go at the end of their list.

mod admin;
mod deck;
mod look;
mod play;

use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};
use serenity::all::{CreateCommand, InstallationContext, InteractionContext, User};

use super::exchange::{Deferral, Exchange};
use super::{Bot, caller};
use crate::metrics::METRICS;
use crate::store::UserId;
use crate::tables::{Caller, Person, Refusal, Request, Response};

/// No command fails: a refusal is an answer.
pub(super) type Never = std::convert::Infallible;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Never>;
type Done = Result<(), Never>;

fn all() -> Vec<poise::Command<Arc<Bot>, Never>> {
    vec![
        play::duel(),
        play::practice(),
        play::bubblegum(),
        play::board(),
        play::hand(),
        play::games(),
        play::resign(),
        look::leaderboard(),
        look::stats(),
        look::replay(),
        look::card(),
        look::rules(),
        look::help(),
        look::settings(),
        look::privacy(),
        deck::deck(),
        admin::admin(),
    ]
}

pub(super) fn options() -> FrameworkOptions<Arc<Bot>, Never> {
    FrameworkOptions {
        commands: all(),
        on_error: |error| Box::pin(apologise(error)),
        // poise would otherwise remember every user who has run a command.
        manual_cooldowns: true,
        ..FrameworkOptions::default()
    }
}

/// For a server's install only: an app on a user's account could not post a game.
pub(super) fn registration() -> Vec<CreateCommand> {
    let everywhere = [InteractionContext::Guild, InteractionContext::BotDm];
    let commands = all().into_iter().filter_map(|mut command| {
        command.install_context = Some(vec![InstallationContext::Guild]);
        command.interaction_context = (!command.guild_only).then(|| everywhere.into());
        command.create_as_slash_command()
    });
    commands.collect()
}

async fn ask(context: Context<'_>, request: Request) -> Done {
    let caller = Caller::from(context.interaction);
    answer(context, context.data().tables.handle(&caller, request)).await
}

async fn answer(context: Context<'_>, working: impl Future<Output = Response>) -> Done {
    let interaction = context.interaction;
    let exchange = Exchange::new(context.data(), interaction.id, &interaction.token);
    exchange.answer(Deferral::Thinking, working).await;
    Ok(())
}

async fn refuse(context: Context<'_>, refusal: Refusal) -> Done {
    answer(context, async { refusal.message().into() }).await
}

fn person(context: Context<'_>, user: &User) -> Person {
    let member = context.interaction.data.resolved.members.get(&user.id);
    Person {
        user: UserId(user.id.get()),
        name: caller::name(user, member.and_then(|member| member.nick.as_deref())),
    }
}

/// poise's own handler would show the error's whole chain, which can hold a token.
async fn apologise(error: FrameworkError<'_, Arc<Bot>, Never>) {
    let refusal = match error {
        FrameworkError::GuildOnly { .. } => Refusal::ServersOnly,
        FrameworkError::CommandPanic { .. } => {
            METRICS.internal_errors.inc();
            Refusal::Bug
        }
        // A client can hold an older release's commands for a while.
        _ => Refusal::UnknownButton,
    };
    let (bot, interaction) = match (error.ctx(), &error) {
        (Some(poise::Context::Application(context)), _) => (context.data(), context.interaction),
        (
            _,
            FrameworkError::UnknownInteraction {
                framework,
                interaction,
                ..
            },
        ) => (framework.user_data, *interaction),
        _ => return,
    };
    let exchange = Exchange::new(bot, interaction.id, &interaction.token);
    exchange
        .answer(Deferral::Thinking, async { refusal.message().into() })
        .await;
}
