//! Answering one interaction, in time.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{CreateAttachment, HttpError, InteractionId, MessageFlags};
use tokio::time::{Instant, timeout, timeout_at};

use super::Bot;
use super::body::Body;
use crate::metrics::METRICS;
use crate::store::MessageId;
use crate::tables::{Output, Response};

/// Discord allows three seconds, of which the journeys both ways take their share.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const DEADLINE: Duration = Duration::from_secs(3);

const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;
const ALREADY_ACKNOWLEDGED: isize = 40060;

pub(super) struct Exchange<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: &'a str,
    arrived: Instant,
}

/// What the caller sees while a slow answer is being worked out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deferral {
    /// A private "thinking" line, which the answer replaces.
    Thinking,
    /// Nothing. Only a tap can be deferred so.
    Silent,
}

impl<'a> Exchange<'a> {
    pub fn new(bot: &'a Bot, id: InteractionId, token: &'a str) -> Self {
        let arrived = Instant::now();
        Self {
            bot,
            id,
            token,
            arrived,
        }
    }

    /// Shows what `working` comes to. If that fails, the receipt is dropped and delivery takes over.
    pub async fn answer(&self, deferral: Deferral, working: impl Future<Output = Response>) {
        let mut working = std::pin::pin!(working);
        let shown = match timeout(DEFER_AFTER, &mut working).await {
            Ok(response) => self.answer_now(response).await,
            Err(_) => {
                let (deferred, response) = tokio::join!(self.defer(deferral), working);
                match deferred {
                    Ok(()) => self.answer_late(deferral, response).await,
                    Err(error) => Err(error),
                }
            }
        };
        if let Err(error) = shown {
            // The error itself can hold the interaction's token.
            tracing::warn!(code = code(&error), "an answer did not reach Discord");
        }
    }

    async fn answer_now(&self, Response { answer, receipt }: Response) -> serenity::Result<()> {
        let lasts = receipt.wants_message();
        let (kind, body) = match answer {
            Output::Update(message) => (UPDATE, Some(Body::of(message))),
            Output::Private(message) => (NEW_MESSAGE, Some(Body::of(message.0).ephemeral(!lasts))),
            Output::Public(message) => (NEW_MESSAGE, Some(Body::of(message.0))),
            Output::Nothing => (ACKNOWLEDGE, None),
        };
        let mut response = json!({"type": kind});
        let mut files = Vec::new();
        if let Some(body) = body {
            response["data"] = json!(body);
            files = body.files;
        }
        self.respond(&response, files).await?;
        let message = match lasts {
            true => self
                .bot
                .api
                .http
                .get_original_interaction_response(self.token)
                .await
                .ok(),
            false => None,
        };
        receipt.shown(message.map(|message| MessageId(message.id.get())));
        Ok(())
    }

    async fn defer(&self, deferral: Deferral) -> serenity::Result<()> {
        let response = match deferral {
            Deferral::Thinking => {
                json!({"type": THINKING, "data": {"flags": MessageFlags::EPHEMERAL}})
            }
            Deferral::Silent => json!({"type": ACKNOWLEDGE}),
        };
        self.respond(&response, Vec::new()).await
    }

    /// A late answer that is a new message is always private, so delivery posts any lasting one.
    async fn answer_late(
        &self,
        deferral: Deferral,
        Response { answer, receipt }: Response,
    ) -> serenity::Result<()> {
        let in_place = deferral == Deferral::Thinking || matches!(answer, Output::Update(_));
        let body = match answer {
            Output::Update(message) => Body::of(message),
            Output::Private(message) => Body::of(message.0),
            Output::Public(message) => Body::of(message.0),
            Output::Nothing => return Ok(()),
        };
        let (http, files) = (&self.bot.api.http, body.files.clone());
        match in_place {
            true => {
                http.edit_original_interaction_response(self.token, &body, files)
                    .await?
            }
            false => {
                http.create_followup_message(self.token, &body.ephemeral(true), files)
                    .await?
            }
        };
        if !receipt.wants_message() {
            receipt.shown(None);
        }
        Ok(())
    }

    /// The first response. It is tried again once, since a kept connection may have gone stale.
    pub async fn respond(
        &self,
        response: &Value,
        files: Vec<CreateAttachment>,
    ) -> serenity::Result<()> {
        let http = &self.bot.api.http;
        let send =
            || http.create_interaction_response(self.id, self.token, response, files.clone());
        let sending = async {
            let _connection = self.bot.connections.acquire().await;
            match send().await {
                Err(error) if is_transient(&error) => match send().await {
                    Err(error) if code(&error) == Some(ALREADY_ACKNOWLEDGED) => Ok(()),
                    second => second,
                },
                first => first,
            }
        };
        let sent = timeout_at(self.arrived + DEADLINE, sending).await;
        METRICS
            .interaction_seconds
            .observe(self.arrived.elapsed().as_secs_f64());
        sent.unwrap_or(Err(serenity::Error::Other("too late")))
    }
}

pub(super) fn is_transient(error: &serenity::Error) -> bool {
    match error {
        serenity::Error::Http(error) => {
            (error.status_code()).is_none_or(|it| it.is_server_error() || it == 429)
        }
        _ => false,
    }
}

fn code(error: &serenity::Error) -> Option<isize> {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)) => Some(refusal.error.code),
        _ => None,
    }
}
