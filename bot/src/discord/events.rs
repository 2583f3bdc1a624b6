//! What the bot does about each event of the gateway.

use std::sync::{Arc, OnceLock};

use poise::{FrameworkContext, FrameworkOptions};
use serenity::all::{
    ComponentInteraction, ComponentInteractionDataKind, Context, Event, EventHandler, FullEvent,
    Guild, GuildChannel, Interaction, Message, MessageFlags, PartialGuildChannel, RawEventHandler,
    Ready, ResumedEvent, ShardManager, UnavailableGuild, UserId,
};
use tokio::sync::watch;

use super::commands::{self, Never};
use super::exchange::{Deferral, Exchange};
use super::{Bot, caller};
use crate::delivery::{Failure, Letter, Transport};
use crate::message::{self, ButtonId, Private};
use crate::render::battlecon::PastTap;
use crate::render::lobby::ThreadTap;
use crate::store::{ChannelId, GuildId, MessageId};
use crate::tables::{Caller, Output, Refusal, Request, Response, Source, SourceKind};

/// Hands commands to poise itself: poise's own framework can neither drop a repeated event nor
/// be waited for at shutdown.
pub(super) struct Events {
    bot: Arc<Bot>,
    commands: FrameworkOptions<Arc<Bot>, Never>,
    shards: OnceLock<Arc<ShardManager>>,
    ready: watch::Sender<bool>,
}

impl Events {
    pub fn new(bot: Arc<Bot>, ready: watch::Sender<bool>) -> Self {
        Self {
            bot,
            commands: commands::options(),
            shards: OnceLock::new(),
            ready,
        }
    }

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

// The tables log their own failures, and delivery notices a deletion that could not be stored.
#[serenity::async_trait]
impl EventHandler for Events {
    async fn ready(&self, _: Context, ready: Ready) {
        self.bot.api.http.set_application_id(ready.application.id);
        self.ready.send_replace(true);
        let _ = self.bot.tables.resume().await;
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        let _ = self.bot.tables.resume().await;
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _running = self.bot.running.read().await;
        self.bot
            .api
            .http
            .set_application_id(interaction.application_id());
        match interaction {
            _ if !self.bot.seen.is_new(interaction.id().get()) => {}
            Interaction::Component(tap) => self.bot.tapped(&tap).await,
            Interaction::Modal(form) => self.bot.form_submitted(&form).await,
            _ => self.run_command(&context, interaction).await,
        }
    }

    async fn message(&self, _: Context, message: Message) {
        let _running = self.bot.running.read().await;
        let is_typed =
            message.guild_id.is_none() && !message.author.bot && !message.content.is_empty();
        if is_typed && self.bot.seen.is_new(message.id.get()) {
            self.bot.typed(message).await;
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        let _ = self
            .bot
            .tables
            .channel_gone(ChannelId(channel.id.get()))
            .await;
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        let _ = self
            .bot
            .tables
            .channel_gone(ChannelId(thread.id.get()))
            .await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is having an outage, and will be back.
        if !guild.unavailable {
            let _ = self.bot.tables.server_gone(GuildId(guild.id.get())).await;
        }
    }
}

/// serenity drops an event that it cannot parse, without a word.
pub(super) struct Unparsed;

#[serenity::async_trait]
impl RawEventHandler for Unparsed {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Unknown(event) = event
            && event.kind == "INTERACTION_CREATE"
        {
            tracing::warn!("an interaction could not be read, and goes unanswered");
        }
    }
}

impl Bot {
    async fn tapped(&self, tap: &ComponentInteraction) {
        let (caller, exchange) = (Caller::from(tap), Exchange::new(self, tap.id, &tap.token));
        let id = ButtonId::from(match &tap.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.concat(),
            _ => tap.data.custom_id.clone(),
        });
        let is_ephemeral = tap
            .message
            .flags
            .is_some_and(|it| it.contains(MessageFlags::EPHEMERAL));
        let on = Source {
            message: MessageId(tap.message.id.get()),
            kind: match (is_ephemeral, tap.guild_id) {
                (true, _) => SourceKind::Ephemeral,
                (false, None) => SourceKind::Dm,
                (false, Some(_)) => SourceKind::Channel,
            },
        };
        if let Some(start) = id.action() {
            let starting = async {
                let started = self.start_in_thread(caller, start, on).await;
                started.unwrap_or_else(|refusal| refusal.message().into())
            };
            return exchange.answer(Deferral::Silent, starting).await;
        }
        let deferral = match id.action() {
            Some(PastTap::Review(_)) => Deferral::Thinking,
            _ => Deferral::Silent,
        };
        exchange
            .answer(
                deferral,
                self.tables.handle(&caller, Request::Tap { id, on }),
            )
            .await;
    }

    async fn start_in_thread(
        &self,
        mut caller: Caller,
        start: ThreadTap,
        on: Source,
    ) -> Result<Response, Refusal> {
        self.tables.admit(&caller)?;
        if !self.seen.is_new(on.message.0) {
            return Err(Refusal::UnknownButton);
        }
        let (parent, name) = (caller.channel, start.thread_name());
        let opening = self
            .delivery
            .request(async |rest| rest.open_thread(parent, name).await);
        caller.channel = opening.await.map_err(|_| Refusal::NoThread)?;
        // With the receipt dropped, delivery posts the game's first message in the thread.
        let text = match self.tables.handle(&caller, start.into()).await.answer {
            Output::Private(refusal) => refusal.0,
            _ => message::Message::text(format!("Your game is in <#{}>.", caller.channel)),
        };
        Ok(Output::Update(text).into())
    }

    async fn typed(&self, message: Message) {
        let caller = caller::in_dm(&message.author, message.channel_id);
        let replied_to = message
            .message_reference
            .and_then(|reference| reference.message_id);
        let request = Request::Typed {
            text: message.content,
            reply_to: replied_to.map(|id| MessageId(id.get())),
        };
        let Response { answer, receipt } = self.tables.handle(&caller, request).await;
        let reply = match answer {
            Output::Private(reply) => reply,
            Output::Public(reply) => Private::from(reply),
            Output::Update(_) | Output::Nothing => return,
        };
        let (letter, nonce) = (Letter::to_dm(caller.channel, reply), message.id.to_string());
        let post = || {
            self.delivery
                .request(async |rest| rest.post(&letter, &nonce).await)
        };
        let posted = match post().await {
            Err(Failure::Transient) => post().await,
            first => first,
        };
        if let Ok(reply) = posted {
            receipt.shown(Some(reply));
        }
    }
}
