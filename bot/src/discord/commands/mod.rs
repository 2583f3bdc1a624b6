//! The slash commands. Each only turns its options into a request.
//!
//! A doc comment is its command's description on Discord.

mod admin;
mod choices;
mod deck;
mod event;
mod look;
mod play;
mod suggestions;

pub(super) use deck::form_submitted;
pub(super) use suggestions::suggest;

use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};
use serenity::all::{
    CommandInteraction, CreateCommand, InstallationContext, InteractionContext, User,
};

use super::reply::{Deferral, InteractionReply};
use super::{Bot, caller};
use crate::metrics::METRICS;
use crate::model::{Caller, Person, Refusal, UserId};
use crate::requests::{self, Request, Response};

/// No command fails: a refusal is an answer.
pub(super) type Never = std::convert::Infallible;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Never>;
type Done = Result<(), Never>;

fn all() -> Vec<poise::Command<Arc<Bot>, Never>> {
    vec![
        play::duel(),
        play::queue(),
        event::event(),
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

/// Everything that can be run, such as `duel` and `deck list`.
pub(super) fn paths() -> Vec<String> {
    let paths = all()
        .into_iter()
        .flat_map(|command| match &command.subcommands[..] {
            [] => vec![command.name.to_string()],
            inner => Vec::from_iter(
                inner
                    .iter()
                    .map(|it| format!("{} {}", command.name, it.name)),
            ),
        });
    paths.collect()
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
    answer(
        context,
        requests::handle(&context.data().app, &caller, request),
    )
    .await
}

async fn answer(context: Context<'_>, working: impl Future<Output = Response>) -> Done {
    let reply = reply_to(context.data(), context.interaction);
    reply.show(Deferral::Thinking, working).await;
    Ok(())
}

fn reply_to<'a>(bot: &'a Bot, command: &'a CommandInteraction) -> InteractionReply<'a> {
    InteractionReply::new(bot, command.application_id, command.id, &command.token)
}

async fn refuse(context: Context<'_>, refusal: Refusal) -> Done {
    answer(context, async { refusal.into() }).await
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
    reply_to(bot, interaction)
        .show(Deferral::Thinking, async { refusal.into() })
        .await;
}
