//! Replying to one interaction, in time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serenity::all::{
    ApplicationId, CreateInteractionResponse, CreateInteractionResponseMessage, InteractionId,
};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout, timeout_at};

use super::Bot;
use super::body::Body;
use super::error::{ApiError, Cause};
use super::rest::Identified;
use crate::delivery::{Failure, ReplyToken};
use crate::message::Placement;
use crate::metrics::METRICS;
use crate::model::MessageId;
use crate::requests::Response;

/// Discord allows three seconds, of which the journeys both ways take their share.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const DEADLINE: Duration = Duration::from_secs(3);
/// A kept connection may have gone stale.
const ONE_RETRY: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::ZERO)
    .with_max_times(1);

const ALREADY_ACKNOWLEDGED: i64 = 40060;

pub(super) struct InteractionReply<'a> {
    bot: &'a Bot,
    application_id: ApplicationId,
    id: InteractionId,
    token: &'a str,
    arrived: Instant,
    /// The first response may be that of another copy of the bot, so the original may be anything.
    is_in_doubt: AtomicBool,
}

/// What the caller sees while a slow reply is being worked out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deferral {
    /// A private "thinking" line, which the reply replaces.
    Thinking,
    /// Nothing. Only a tap can be deferred so.
    Silent,
}

impl<'a> InteractionReply<'a> {
    pub fn new(
        bot: &'a Bot,
        application_id: ApplicationId,
        id: InteractionId,
        token: &'a str,
    ) -> Self {
        Self {
            bot,
            application_id,
            id,
            token,
            arrived: Instant::now(),
            is_in_doubt: AtomicBool::new(false),
        }
    }

    /// Shows what `working` comes to. If that fails, the receipt is dropped and delivery takes over.
    pub async fn show(&self, deferral: Deferral, working: impl Future<Output = Response>) {
        let mut working = std::pin::pin!(working);
        let shown = match timeout(DEFER_AFTER, &mut working).await {
            // An upload would not end within the three seconds.
            Ok(response) if response.reply.has_file() => match self.defer(Deferral::Thinking).await
            {
                Ok(()) => self.show_late(Deferral::Thinking, response).await,
                Err(error) => Err(error),
            },
            Ok(response) => self.show_now(response).await,
            Err(_) => match tokio::join!(self.defer(deferral), working) {
                (Ok(()), response) => self.show_late(deferral, response).await,
                (Err(error), _) => Err(error),
            },
        };
        if let Err(error) = shown {
            tracing::warn!(%error, "a reply did not reach Discord");
        }
    }

    /// The first response.
    pub async fn respond(&self, response: &CreateInteractionResponse) -> Result<(), ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.id,
            token: self.token,
        };
        let mut is_retry = false;
        let send = || {
            let is_retry = std::mem::replace(&mut is_retry, true);
            let sending = (self.bot.api).send(LightMethod::Post, route, response, None);
            async move {
                match sending.await {
                    // The first try did arrive.
                    Err(error) if is_retry && error.code() == Some(ALREADY_ACKNOWLEDGED) => {
                        self.is_in_doubt.store(true, Ordering::Relaxed);
                        Ok(())
                    }
                    sent => sent.map(drop),
                }
            }
        };
        let sending = async {
            let _connection = self.bot.connections.acquire().await;
            (send
                .retry(ONE_RETRY)
                .when(|error| error.failure().may_pass()))
            .await
        };
        // Past the deadline Discord refuses it, so it cannot land on top of a later write.
        let sent = timeout_at(self.arrived + DEADLINE, sending).await;
        (METRICS.interaction_seconds).observe(self.arrived.elapsed().as_secs_f64());
        sent.unwrap_or_else(|_| {
            Err(ApiError {
                route: "the first response".to_owned(),
                cause: Cause::TimedOut,
            })
        })
    }

    async fn show_now(&self, Response { reply, receipt }: Response) -> Result<(), ApiError> {
        let Some((placement, message)) = reply.into_parts() else {
            return (self.respond(&CreateInteractionResponse::Acknowledge)).await;
        };
        let lasts = receipt.wants_message();
        let message = Body::of(&self.bot.api, message).into_response();
        let response = match placement {
            Placement::InPlaceOf(_) => CreateInteractionResponse::UpdateMessage(message),
            Placement::NewPrivate if !lasts => {
                CreateInteractionResponse::Message(message.ephemeral(true))
            }
            // A private reply that lasts is in a DM.
            Placement::NewPrivate | Placement::NewPublic => {
                CreateInteractionResponse::Message(message)
            }
        };
        let responded = self.respond(&response).await;
        // A response that was given up on may have landed, and delivery would then post it again.
        let posted = if lasts { self.posted_id().await } else { None };
        if responded.is_ok() || posted.is_some() {
            receipt.shown(posted, self.reply_token().filter(|_| responded.is_ok()));
        }
        responded
    }

    async fn defer(&self, deferral: Deferral) -> Result<(), ApiError> {
        let private = CreateInteractionResponseMessage::new().ephemeral(true);
        let response = match deferral {
            Deferral::Thinking => CreateInteractionResponse::Defer(private),
            Deferral::Silent => CreateInteractionResponse::Acknowledge,
        };
        self.respond(&response).await
    }

    /// A late reply that is a new message is always ephemeral, so delivery posts any lasting one.
    async fn show_late(
        &self,
        deferral: Deferral,
        Response { reply, receipt }: Response,
    ) -> Result<(), ApiError> {
        let Some((placement, message)) = reply.into_parts() else {
            return Ok(());
        };
        let in_place = matches!(placement, Placement::InPlaceOf(_));
        let (body, application_id, token) = (
            Body::of(&self.bot.api, message),
            self.application_id,
            self.token,
        );
        // After a silent deferral the original is the tapped message, which may be the board.
        let is_original = in_place || deferral == Deferral::Thinking;
        let (method, route, body) = match is_original {
            true => (LightMethod::Patch, self.original(), body),
            false => {
                let follow_ups = Route::WebhookFollowupMessages {
                    application_id,
                    token,
                };
                (LightMethod::Post, follow_ups, body.ephemeral())
            }
        };
        let send = || self.bot.api.send(method, route, &body, body.file.clone());
        let retrying = (send.retry(ONE_RETRY)).when(|error| error.failure() == Failure::Transient);
        let sent = retrying.await.map(drop);
        match sent.as_ref().map_err(ApiError::failure) {
            Ok(()) if !receipt.wants_message() => {
                receipt.shown(None, self.reply_token().filter(|_| is_original));
            }
            Err(Failure::TimedOut) => receipt.timed_out(),
            _ => drop(receipt),
        }
        sent
    }

    /// Of the message that the first response made.
    async fn posted_id(&self) -> Option<MessageId> {
        let read = || self.bot.api.get::<Identified>(self.original());
        let posted = (read
            .retry(ONE_RETRY)
            .when(|error| error.failure().may_pass()))
        .await
        .ok()?;
        Some(MessageId(posted.id.get()))
    }

    fn reply_token(&self) -> Option<ReplyToken> {
        (!self.is_in_doubt.load(Ordering::Relaxed)).then(|| ReplyToken(self.token.into()))
    }

    fn original(&self) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id,
            token: self.token,
        }
    }
}
