//! Delivery's requests.

use std::num::NonZeroU32;
use std::sync::Arc;

use async_trait::async_trait;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use serde_json::json;
use serenity::all::{ChannelType, GenericId};
use serenity::http::{LightMethod, Route};

use super::api::{Answer, Api};
use super::body::Body;
use super::buckets::{Bucket, Buckets, Operation};
use super::error::ApiError;
use crate::delivery::{Failure, ReplyToken, Transport};
use crate::message::{Letter, Private, Reply};
use crate::metrics::METRICS;
use crate::model::{ChannelId, DmId, MessageId, UserId};

/// In an outage every game fails every few seconds, and that must not fill the disk.
const FAILURES_LOGGED: Quota = Quota::per_minute(NonZeroU32::new(60).unwrap());

pub(super) struct Rest {
    api: Arc<Api>,
    buckets: Buckets,
    log_allowance: DefaultDirectRateLimiter,
}

/// A message or a channel.
#[derive(Deserialize)]
pub(super) struct Identified {
    pub id: GenericId,
}

impl Rest {
    pub fn new(api: Arc<Api>) -> Self {
        Self {
            api,
            buckets: Buckets::new(),
            log_allowance: RateLimiter::direct(FAILURES_LOGGED),
        }
    }

    /// Makes a request that counts against Discord's limits, if its bucket has room.
    async fn counted<T>(
        &self,
        bucket: Bucket,
        request: impl Future<Output = Result<Answer, ApiError>>,
        read: impl FnOnce(Answer) -> Result<T, ApiError>,
    ) -> Result<T, Failure> {
        if let Some(wait) = self.buckets.wait(bucket) {
            let global = false;
            return Err(Failure::RateLimited { wait, global });
        }
        let answer = (request.await).inspect(|answer| self.buckets.note_answer(bucket, answer));
        let outcome = answer.and_then(read).map_err(|error| self.logged(&error));
        let failure = outcome.as_ref().err().copied();
        self.api.reach.note(failure);
        METRICS.request(match failure {
            None => "ok",
            Some(Failure::RateLimited { .. }) => "rate_limited",
            Some(_) => "failed",
        });
        match failure {
            Some(Failure::RateLimited { wait, .. }) => self.buckets.close(bucket, wait),
            Some(Failure::Unauthorized) => self.api.reject_token(),
            _ => {}
        }
        outcome
    }

    fn logged(&self, error: &ApiError) -> Failure {
        let failure = error.failure();
        if failure == Failure::Invalid {
            METRICS.internal_errors.inc();
            tracing::error!(%error, "Discord refused a request");
        } else if self.log_allowance.check().is_ok() {
            tracing::warn!(%error, "a request to Discord failed");
        }
        failure
    }
}

fn id(answer: Answer) -> Result<u64, ApiError> {
    answer.json().map(|made: Identified| made.id.get())
}

#[async_trait]
impl Transport for Rest {
    async fn post(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure> {
        let (channel, body) = (
            letter.channel(),
            Body::of(&self.api, letter.message().clone()),
        );
        let route = Route::ChannelMessages {
            channel_id: channel.0.into(),
        };
        let body = body.once(nonce);
        let posting = self.api.send(LightMethod::Post, route, &body, None);
        (self
            .counted((Operation::Post, Some(channel)), posting, id)
            .await)
            .map(MessageId)
    }

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        let (channel, body) = (
            letter.channel(),
            Body::of(&self.api, letter.message().clone()),
        );
        let route = Route::ChannelMessage {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
        };
        let editing = self.api.send(LightMethod::Patch, route, &body, None);
        (self
            .counted((Operation::Edit, Some(channel)), editing, id)
            .await)
            .map(drop)
    }

    async fn edit_reply(&self, token: &ReplyToken, panel: Private) -> Result<(), Failure> {
        let (_, message) = Reply::Private(panel).into_parts().ok_or(Failure::Invalid)?;
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: *self.api.application.get().ok_or(Failure::Uneditable)?,
            token: &token.0,
        };
        let body = Body::of(&self.api, message);
        let edited = self.api.send(LightMethod::Patch, route, &body, None).await;
        edited.map(drop).map_err(|error| self.logged(&error))
    }

    async fn open_dm(&self, user: UserId) -> Result<DmId, Failure> {
        let (route, body) = (
            Route::UserMeDmChannels,
            json!({"recipient_id": user.to_string()}),
        );
        let opening = self.api.send(LightMethod::Post, route, &body, None);
        (self.counted((Operation::OpenDm, None), opening, id).await).map(DmId)
    }

    async fn open_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        let route = Route::ChannelThreads {
            channel_id: parent.0.into(),
        };
        let body = json!({"name": name, "type": ChannelType::PublicThread});
        let opening = self.api.send(LightMethod::Post, route, &body, None);
        (self
            .counted((Operation::OpenThread, Some(parent)), opening, id)
            .await)
            .map(ChannelId)
    }

    async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<(), Failure> {
        let route = Route::ChannelThreadMember {
            channel_id: thread.0.into(),
            user_id: user.0.into(),
        };
        let adding = self.api.ask(LightMethod::Put, route);
        self.counted((Operation::AddToThread, Some(thread)), adding, |_| Ok(()))
            .await
    }

    async fn look_into(&self, channel: ChannelId) -> Result<(), Failure> {
        let route = Route::Channel {
            channel_id: channel.0.into(),
        };
        let looking = self.api.ask(LightMethod::Get, route);
        (self
            .counted((Operation::Look, Some(channel)), looking, id)
            .await)
            .map(drop)
    }
}
