//! The requests that count against Discord's limits, and what their failures mean.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, Response, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{self as discord, ChannelType, Http, HttpBuilder};
use serenity::http::{LightMethod, Ratelimiter, Request, Route};
use tokio::sync::Notify;

use super::body::Body;
use crate::delivery::{Failure, Letter, Transport};
use crate::render::lobby::Obstacle;
use crate::settings::Token;
use crate::store::{ChannelId, MessageId, UserId};

/// serenity sets no timeout of its own.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);
/// serenity's limiter sits out one 429 after another, without end.
const PATIENCE: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// Nor does it ever forget a bucket.
const BUCKETS_KEPT: usize = 10_000;

/// The way to Discord's API, or to the proxy that stands for it.
pub(super) struct Api {
    pub client: Client,
    /// For interactions and the gateway.
    pub http: Http,
    rejected: Notify,
}

impl Api {
    pub fn new(token: &Token, proxy: Option<String>) -> Result<Self> {
        let client = Client::builder().timeout(REQUEST_TIMEOUT).build();
        let client = client.context("cannot set up HTTPS")?;
        Ok(Self {
            http: http(token.expose(), &client, proxy),
            client,
            rejected: Notify::new(),
        })
    }

    /// The same again, for serenity's client to own.
    pub fn another_http(&self) -> Http {
        http(self.http.token(), &self.client, self.http.proxy.clone())
    }

    pub async fn token_rejected(&self) {
        self.rejected.notified().await;
    }
}

/// With its limiter on, serenity would ignore the proxy, and keep a bucket for every interaction.
fn http(token: &str, client: &Client, proxy: Option<String>) -> Http {
    let builder = HttpBuilder::new(token)
        .client(client.clone())
        .ratelimiter_disabled(true);
    proxy.into_iter().fold(builder, HttpBuilder::proxy).build()
}

pub(super) struct Rest {
    api: Arc<Api>,
    /// Follows each route's limit. A proxy does that itself.
    limiter: Option<Ratelimiter>,
}

#[derive(Deserialize)]
struct Created {
    id: discord::GenericId,
}

/// The body of a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    pub fn new(api: Arc<Api>) -> Self {
        let direct = api.http.proxy.is_none();
        let limiter = direct.then(|| Ratelimiter::new(api.client.clone(), api.http.token()));
        Self { api, limiter }
    }

    pub async fn open_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Failure> {
        let route = Route::ChannelThreads {
            channel_id: parent.0.into(),
        };
        let thread = json!({"name": name, "type": ChannelType::PublicThread});
        self.call(LightMethod::Post, route, &thread)
            .await
            .map(ChannelId)
    }

    /// Returns the id of what was made or changed.
    async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &impl Serialize,
    ) -> Result<u64, Failure> {
        let body = serde_json::to_vec(body).map_err(|_| Failure::Invalid)?;
        let sending = self.send(Request::new(route, method).body(Some(body)));
        // An error's text is dropped, since it can quote the request.
        let Ok(Ok(response)) = tokio::time::timeout(PATIENCE, sending).await else {
            return Err(Failure::Transient);
        };
        let (status, headers) = (response.status(), response.headers().clone());
        if status.is_success() {
            let created = response.json::<Created>().await;
            return created
                .map(|created| created.id.get())
                .map_err(|_| Failure::Transient);
        }
        let complaint = response.json::<Complaint>().await.unwrap_or_default();
        let failure = failure(status, &headers, &complaint);
        match failure {
            Failure::Unauthorized => self.api.rejected.notify_one(),
            Failure::Invalid => {
                tracing::error!(%status, code = complaint.code, "Discord refused a request")
            }
            _ => {}
        }
        Err(failure)
    }

    async fn send(&self, request: Request<'_>) -> serenity::Result<Response> {
        let Api { client, http, .. } = &*self.api;
        let Some(limiter) = &self.limiter else {
            return Ok(request
                .build(client, http.token(), http.proxy.as_deref())?
                .send()
                .await?);
        };
        let buckets = limiter.routes();
        if buckets.read().await.len() > BUCKETS_KEPT {
            buckets
                .write()
                .await
                .retain(|_, bucket| Arc::strong_count(bucket) > 1);
        }
        limiter.perform(request).await
    }
}

impl Transport for Rest {
    async fn post(&self, letter: &Letter, nonce: &str) -> Result<MessageId, Failure> {
        let route = Route::ChannelMessages {
            channel_id: letter.channel().0.into(),
        };
        let body = Body::of(letter.message().clone()).once(nonce);
        self.call(LightMethod::Post, route, &body)
            .await
            .map(MessageId)
    }

    async fn edit(&self, letter: &Letter, message: MessageId) -> Result<(), Failure> {
        let route = Route::ChannelMessage {
            channel_id: letter.channel().0.into(),
            message_id: message.0.into(),
        };
        let body = Body::of(letter.message().clone());
        self.call(LightMethod::Patch, route, &body).await.map(drop)
    }

    async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        let recipient = json!({"recipient_id": user.to_string()});
        self.call(LightMethod::Post, Route::UserMeDmChannels, &recipient)
            .await
            .map(ChannelId)
    }
}

/// The codes are those of Discord's "Opcodes and Status Codes" page.
fn failure(status: StatusCode, headers: &HeaderMap, complaint: &Complaint) -> Failure {
    match (complaint.code, status.as_u16()) {
        (10008 | 30046 | 50083, _) => Failure::Uneditable,
        (10003 | 10004, _) => Failure::ChannelGone,
        (50007 | 50278, _) => Failure::DmsClosed,
        (40003, _) => Failure::DmsTooFast,
        (50001, _) => Failure::Forbidden(Obstacle::Lacks("View Channel")),
        (160_005, _) => Failure::Forbidden(Obstacle::Locked),
        (40058 | 50008, _) => Failure::Forbidden(Obstacle::NoText),
        (200_000 | 240_000, _) => Failure::Filtered,
        (130_000, _) | (_, 408 | 500..) => Failure::Transient,
        (_, 401) => Failure::Unauthorized,
        (_, 403) => Failure::Forbidden(Obstacle::Lacks("Send Messages or Embed Links")),
        (_, 429) => {
            let header = headers
                .get(RETRY_AFTER)
                .and_then(|value| value.to_str().ok()?.parse().ok());
            let seconds = complaint.retry_after.or(header).unwrap_or(1.0);
            Failure::RateLimited {
                wait: Duration::try_from_secs_f64(seconds)
                    .unwrap_or_default()
                    .min(LONGEST_WAIT),
                global: complaint.global,
            }
        }
        _ => Failure::Invalid,
    }
}
