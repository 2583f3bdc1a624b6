//! Delivery's requests, which count against Discord's limits.

use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{ChannelType, GenericId};
use serenity::http::{LightMethod, Route};

use super::api::Api;
use super::body::Body;
use super::buckets::{Bucket, Buckets};
use crate::delivery::{Failure, Transport};
use crate::message::Letter;
use crate::metrics::METRICS;
use crate::model::{ChannelId, DmId, MessageId, UserId};

pub(super) struct Rest {
    api: Arc<Api>,
    buckets: Buckets,
}

/// A message or a channel.
#[derive(Deserialize)]
pub(super) struct Identified {
    pub id: GenericId,
}

impl Rest {
    pub fn new(api: Arc<Api>) -> Self {
        let buckets = Buckets::new();
        Self { api, buckets }
    }

    /// Returns the id of what was made or changed.
    async fn call(
        &self,
        bucket: Bucket,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
    ) -> Result<u64, Failure> {
        if let Some(wait) = self.buckets.wait(bucket) {
            let global = false;
            return Err(Failure::RateLimited { wait, global });
        }
        let answer = self.api.send(method, route, body, None).await;
        let answer = answer.inspect(|answer| self.buckets.note_answer(bucket, answer));
        let error = match answer.and_then(|answer| answer.json::<Identified>()) {
            Ok(made) => {
                METRICS.request("ok");
                return Ok(made.id.get());
            }
            Err(error) => error,
        };
        let failure = Failure::from(error);
        METRICS.request(match failure {
            Failure::RateLimited { .. } => "rate_limited",
            _ => "failed",
        });
        match failure {
            Failure::RateLimited { wait, .. } => self.buckets.close(bucket, wait),
            Failure::Unauthorized => self.api.reject_token(),
            Failure::Invalid => {
                METRICS.internal_errors.inc();
                tracing::error!(route = ?bucket, %error, "Discord refused a request");
            }
            _ => {}
        }
        Err(failure)
    }
}

#[async_trait]
impl Transport for Rest {
    async fn post(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure> {
        let (channel, body) = (letter.channel(), Body::of(letter.message().clone()));
        let route = Route::ChannelMessages {
            channel_id: channel.0.into(),
        };
        let body = body.once(nonce);
        let posting = self.call(Bucket::Post(channel), LightMethod::Post, route, &body);
        posting.await.map(MessageId)
    }

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        let (channel, body) = (letter.channel(), Body::of(letter.message().clone()));
        let route = Route::ChannelMessage {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
        };
        let editing = self.call(Bucket::Edit(channel), LightMethod::Patch, route, &body);
        editing.await.map(drop)
    }

    async fn open_dm(&self, user: UserId) -> Result<DmId, Failure> {
        let (route, body) = (
            Route::UserMeDmChannels,
            json!({"recipient_id": user.to_string()}),
        );
        let opening = self.call(Bucket::OpenDm, LightMethod::Post, route, &body);
        opening.await.map(DmId)
    }

    async fn open_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        let route = Route::ChannelThreads {
            channel_id: parent.0.into(),
        };
        let body = json!({"name": name, "type": ChannelType::PublicThread});
        let opening = self.call(Bucket::OpenThread(parent), LightMethod::Post, route, &body);
        opening.await.map(ChannelId)
    }
}
