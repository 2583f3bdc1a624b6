//! What the bot does about each event of the gateway.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use poise::{FrameworkContext, FrameworkOptions};
use serenity::all::{
    ComponentInteraction, ComponentInteractionDataKind, Context, Event, FullEvent, Interaction,
    Message, MessageFlags, MessageUpdateEvent, RawEventHandler, Ready, ShardManager, Timestamp,
    UserId,
};

use super::commands::{self, Never};
use super::reply::{Deferral, InteractionReply};
use super::{Bot, caller, reparsing};
use crate::delivery::Failure;
use crate::message::{ButtonId, Letter, Tapped};
use crate::model::{Action, Caller, ChannelId, DmId, GuildId, MINUTE, MessageId};
use crate::requests::{self, Request, Response};
use crate::upkeep::departures;

/// In seconds. An older line was meant for some earlier question.
const RETYPED_WITHIN: i64 = 15 * MINUTE;

/// Hands commands to poise itself: poise's own framework can neither drop a repeated event nor
/// be waited for at shutdown.
#[derive(Clone)]
pub(crate) struct Events {
    bot: Arc<Bot>,
    commands: Arc<FrameworkOptions<Arc<Bot>, Never>>,
    shards: Arc<OnceLock<Arc<ShardManager>>>,
}

impl Events {
    pub fn new(bot: Arc<Bot>) -> Self {
        Self {
            bot,
            commands: Arc::new(commands::options()),
            shards: Arc::default(),
        }
    }

    /// poise demands it, though no command uses it.
    pub fn attach(&self, shards: Arc<ShardManager>) {
        let _ = self.shards.set(shards);
    }

    async fn run_command(&self, context: &Context, interaction: Interaction) {
        let Some(shard_manager) = self.shards.get() else {
            return;
        };
        let framework = FrameworkContext {
            serenity_context: context,
            bot_id: UserId::new(interaction.application_id().get()),
            options: &self.commands,
            user_data: &self.bot,
            shard_manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }
}

#[async_trait::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let (bot, games) = (&self.bot, &self.bot.app.games);
        let _running = bot.running.read().await;
        match reparsing::recovered(event) {
            Event::Ready(event) => connected(bot, event.ready).await,
            Event::InteractionCreate(event) => match event.interaction {
                repeat if !bot.seen.is_new(repeat.id().get()) => {}
                Interaction::Component(tap) => tapped(bot, &tap).await,
                Interaction::Modal(form) => commands::form_submitted(bot, &form).await,
                Interaction::Autocomplete(typing) => commands::suggest(bot, &typing).await,
                command => self.run_command(&context, command).await,
            },
            Event::MessageCreate(event) => typed(bot, event.message).await,
            Event::MessageUpdate(event) => retyped(bot, &event).await,
            Event::ChannelDelete(event) => {
                departures::channel_gone(games, ChannelId(event.channel.id.get())).await;
            }
            Event::ThreadDelete(event) => {
                departures::channel_gone(games, ChannelId(event.thread.id.get())).await;
            }
            // An unavailable server is having an outage, and will be back.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                departures::server_gone(games, GuildId(event.guild.id.get())).await;
            }
            event => {
                if let Some(guild) = reparsing::announced_server(&event) {
                    departures::server_present(games, guild).await;
                }
            }
        }
    }
}

/// It lists every server of its shard, even those that are having an outage.
async fn connected(bot: &Bot, ready: Ready) {
    let _ = bot.api.application.set(ready.application.id);
    let listed = HashSet::<_>::from_iter(ready.guilds.iter().map(|guild| GuildId(guild.id.get())));
    let (shard, shards) = ready.shard.map_or((0, 1), |it| (it.id.0, it.total.max(1)));
    let is_on_shard = |guild: GuildId| (guild.0 >> 22) % u64::from(shards) == u64::from(shard);
    let is_member = |guild| {
        let is_listed = listed.contains(&guild);
        (is_listed || (guild != GuildId::TERMINAL && is_on_shard(guild))).then_some(is_listed)
    };
    departures::catch_up(&bot.app.games, is_member).await;
}

async fn tapped(bot: &Bot, tap: &ComponentInteraction) {
    let id = ButtonId::from(match &tap.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.concat(),
        _ => tap.data.custom_id.clone(),
    });
    let message = MessageId(tap.message.id.get());
    let is_ephemeral = (tap.message.flags).is_some_and(|it| it.contains(MessageFlags::EPHEMERAL));
    let on = match (is_ephemeral, tap.guild_id) {
        (true, _) => Tapped::ephemeral(message),
        (false, None) => Tapped::in_dm(message),
        (false, Some(_)) => Tapped::in_channel(message),
    };
    let deferral = match id.action() {
        Some(Action::Review(_)) => Deferral::Thinking,
        _ => Deferral::Silent,
    };
    let caller = Caller::from(tap);
    let working = requests::handle(&bot.app, &caller, Request::Tap { id, on });
    let reply = InteractionReply::new(bot, tap.application_id, tap.id, &tap.token);
    reply.show(deferral, working).await;
}

/// A line that was edited soon after it was typed is read again.
async fn retyped(bot: &Bot, update: &MessageUpdateEvent) {
    // Most are the bot's own edits of its panels.
    if update.author.as_ref().is_none_or(|author| author.bot) {
        return;
    }
    let age = |edited: Timestamp| edited.unix_timestamp() - update.id.created_at().unix_timestamp();
    if update
        .edited_timestamp
        .is_some_and(|it| age(it) < RETYPED_WITHIN)
    {
        let mut message = Message::default();
        update.apply_to_message(&mut message);
        typed(bot, message).await;
    }
}

async fn typed(bot: &Bot, message: Message) {
    let is_typed = message.guild_id.is_none() && !message.author.bot && !message.content.is_empty();
    // Discord also announces an edit when it only adds a link's preview.
    let version = match message.edited_timestamp {
        None => message.id.get(),
        Some(time) => {
            let mut hasher = DefaultHasher::new();
            (message.id, time.unix_timestamp(), &message.content).hash(&mut hasher);
            hasher.finish()
        }
    };
    if !is_typed || !bot.seen.is_new(version) {
        return;
    }
    let caller = caller::in_dm(&message.author, message.channel_id);
    let replied_to = (message.message_reference).and_then(|reference| reference.message_id);
    let request = Request::Typed {
        text: message.content,
        reply_to: replied_to.map(|id| MessageId(id.get())),
    };
    let Response { reply, receipt } = requests::handle(&bot.app, &caller, request).await;
    let replaced = reply.replaced();
    let Some(reply) = reply.into_private() else {
        return;
    };
    let letter = Letter::to_dm(DmId(message.channel_id.get()), reply);
    let (delivery, nonce) = (&bot.app.delivery, version.to_string());
    if let Some(panel) = replaced {
        match delivery.edit_at_once(&letter, panel).await {
            Ok(()) => receipt.shown(None, None),
            Err(Failure::TimedOut) => receipt.timed_out(),
            Err(_) => drop(receipt),
        }
    } else if !receipt.wants_message() {
        drop(receipt);
        let _ = delivery.post(&letter, &nonce).await;
    } else if let Ok(posted) = delivery.post_at_once(&letter, &nonce).await {
        receipt.shown(Some(posted), None);
    }
}
