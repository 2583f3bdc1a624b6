//! The one way in which a request reaches Discord's API, or the proxy that stands for it.

use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, CreateAttachment, Http, HttpBuilder};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::{Notify, SetOnce};

use super::error::{ApiError, Cause, Complaint};
use super::mentions::Mentions;
use super::reach::Reach;
use crate::logging::{redact, shape_fault};
use crate::settings::Token;

/// For a request and the whole of its answer.
pub(super) const TIMEOUT: Duration = Duration::from_secs(8);
/// For megabytes, on a home connection.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(90);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

/// Carries a request. In tests it leads to a stand-in in the same process.
#[async_trait]
pub(crate) trait Network: Send + Sync + 'static {
    /// The error says why the connection failed, and is safe to log.
    async fn send(&self, request: reqwest::Request) -> Result<reqwest::Response, String>;
}

#[async_trait]
impl Network for Client {
    async fn send(&self, request: reqwest::Request) -> Result<reqwest::Response, String> {
        self.execute(request).await.map_err(explain)
    }
}

pub(crate) struct Api {
    pub(super) network: Box<dyn Network>,
    /// Only builds requests.
    pub(super) client: Client,
    /// Known once the gateway is ready.
    pub(super) application: SetOnce<ApplicationId>,
    /// Known once the commands are registered.
    pub(super) mentions: SetOnce<Mentions>,
    pub(super) reach: Reach,
    authorization: String,
    proxy: Option<String>,
    rejected: Notify,
}

/// A successful answer.
pub(super) struct Answer {
    headers: HeaderMap,
    route: String,
    body: Vec<u8>,
}

impl Api {
    pub fn new(
        token: &str,
        proxy: Option<String>,
        client: Client,
        network: Box<dyn Network>,
    ) -> Self {
        Self {
            network,
            client,
            application: SetOnce::new(),
            mentions: SetOnce::new(),
            reach: Reach::new(),
            authorization: format!("Bot {token}"),
            proxy,
            rejected: Notify::new(),
        }
    }

    /// Over the real network.
    pub(super) fn connect(token: &Token, proxy: Option<String>) -> anyhow::Result<Self> {
        let client = Client::builder().build().context("cannot set up HTTPS")?;
        Ok(Self::new(
            token.expose(),
            proxy,
            client.clone(),
            Box::new(client),
        ))
    }

    /// serenity's shards and poise demand one. It carries the token to them, and no request.
    pub(super) fn serenity_http(&self) -> Http {
        // With its limiter on, serenity would ignore the proxy.
        let builder = HttpBuilder::new(&self.authorization)
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        self.proxy.iter().fold(builder, HttpBuilder::proxy).build()
    }

    pub(super) fn reject_token(&self) {
        self.rejected.notify_one();
    }

    pub(super) async fn token_rejected(&self) {
        self.rejected.notified().await;
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.ask(LightMethod::Get, route).await?.json()
    }

    /// A request with no body.
    pub(super) async fn ask(
        &self,
        method: LightMethod,
        route: Route<'_>,
    ) -> Result<Answer, ApiError> {
        self.call(Request::new(route, method), TIMEOUT).await
    }

    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        file: Option<CreateAttachment>,
    ) -> Result<Answer, ApiError> {
        let request = Request::new(route, method);
        let json = serde_json::to_string(body).map_err(|_| ApiError {
            route: route_of(&request),
            cause: Cause::Malformed,
        })?;
        let Some(file) = file else {
            return self
                .call(request.body(Some(json.into_bytes())), TIMEOUT)
                .await;
        };
        let upload = Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(json),
        };
        self.call(request.multipart(Some(upload)), UPLOAD_TIMEOUT)
            .await
    }

    async fn call(&self, request: Request<'_>, timeout: Duration) -> Result<Answer, ApiError> {
        let route = route_of(&request);
        let exchanging = async {
            let request = request.build(&self.client, &self.authorization, self.proxy.as_deref());
            let request = request.ok().and_then(|request| request.build().ok());
            let response = self.network.send(request.ok_or(Cause::Malformed)?).await;
            let response = response.map_err(Cause::Connection)?;
            let (status, headers) = (response.status(), response.headers().clone());
            let body = response.bytes().await.map_err(explain);
            let answer = Answer {
                headers,
                route: route.clone(),
                body: body.map_err(Cause::Connection)?.into(),
            };
            match status.is_success() {
                true => Ok(answer),
                false => Err(answer.refusal(status)),
            }
        };
        let answered = tokio::time::timeout(timeout, exchanging).await;
        (answered.unwrap_or(Err(Cause::TimedOut))).map_err(|cause| ApiError { route, cause })
    }
}

impl Answer {
    /// A body that does not parse was cut short, or is not Discord's.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        serde_json::from_slice(&self.body).map_err(|error| ApiError {
            route: self.route.clone(),
            cause: Cause::Unreadable(shape_fault(&error)),
        })
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    /// `None` unless this request used up its bucket.
    pub fn wait_for_room(&self) -> Option<Duration> {
        let is_used_up = self.header("x-ratelimit-remaining") == Some("0");
        self.seconds("x-ratelimit-reset-after")
            .filter(|_| is_used_up)
    }

    /// A header's value as a wait.
    fn seconds(&self, header: &str) -> Option<Duration> {
        wait_of(self.header(header)?.parse().ok()?)
    }

    fn refusal(&self, status: StatusCode) -> Cause {
        let complaint: Complaint = self.json().unwrap_or_default();
        let wait = complaint.retry_after.and_then(wait_of);
        let wait = wait.or_else(|| self.seconds(RETRY_AFTER.as_str()));
        Cause::Refused {
            status,
            code: complaint.code,
            fields: complaint.fields(),
            wait: wait.unwrap_or(Duration::from_secs(1)),
            global: complaint.global || self.header("x-ratelimit-scope") == Some("global"),
        }
    }
}

/// Such as `POST /channels/1/messages`, with no token in it.
fn route_of(request: &Request) -> String {
    let address = request.route_ref().path();
    let path = address.rsplit("/api/v10").next().unwrap_or_default();
    let method = request.method_ref().reqwest_method();
    format!("{method} {}", redact(path, None))
}

/// With every cause but the address, which can hold a token.
fn explain(error: reqwest::Error) -> String {
    format!("{:#}", anyhow::Error::from(error.without_url()))
}

fn wait_of(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
