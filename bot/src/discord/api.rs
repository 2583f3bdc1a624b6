//! The one way in which a request reaches Discord's API, or the proxy that stands for it.

use std::time::Duration;

use async_trait::async_trait;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Client, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, CreateAttachment, Http, HttpBuilder};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::sync::{Notify, SetOnce};

use crate::delivery::Failure;
use crate::model::Obstacle;

/// For a request and the whole of its answer.
pub(super) const TIMEOUT: Duration = Duration::from_secs(8);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

/// Carries a request. In tests it leads to a stand-in in the same process.
#[async_trait]
pub(crate) trait Network: Send + Sync + 'static {
    /// `None` if the connection failed. The cause is dropped, since it can quote a token.
    async fn send(&self, request: reqwest::Request) -> Option<reqwest::Response>;
}

#[async_trait]
impl Network for Client {
    async fn send(&self, request: reqwest::Request) -> Option<reqwest::Response> {
        self.execute(request).await.ok()
    }
}

pub(crate) struct Api {
    pub(super) network: Box<dyn Network>,
    /// Only builds requests.
    pub(super) client: Client,
    /// Known once the gateway is ready.
    pub(super) application: SetOnce<ApplicationId>,
    authorization: String,
    proxy: Option<String>,
    rejected: Notify,
}

/// A successful answer.
pub(super) struct Answer {
    pub headers: HeaderMap,
    body: Vec<u8>,
}

/// It holds nothing of the request, so it is safe to log.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum ApiError {
    #[error("the connection failed")]
    Connection,
    #[error("no answer came in time")]
    TimedOut,
    #[error("the request could not be built")]
    Malformed,
    #[error("Discord answered {status}, with code {code}")]
    Refused {
        status: StatusCode,
        code: i64,
        wait: Duration,
        global: bool,
    },
}

/// The body of a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    retry_after: Option<f64>,
    global: bool,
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
            authorization: format!("Bot {token}"),
            proxy,
            rejected: Notify::new(),
        }
    }

    /// For serenity's own two requests: the gateway's address, and autocomplete's choices.
    pub(super) fn serenity_http(&self) -> reqwest::Result<Http> {
        let client = Client::builder().timeout(TIMEOUT).build()?;
        // With its limiter on, serenity would ignore the proxy.
        let builder = HttpBuilder::new(&self.authorization)
            .client(client)
            .ratelimiter_disabled(true);
        Ok(self.proxy.iter().fold(builder, HttpBuilder::proxy).build())
    }

    pub(super) fn reject_token(&self) {
        self.rejected.notify_one();
    }

    pub(super) async fn token_rejected(&self) {
        self.rejected.notified().await;
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.call(Request::new(route, LightMethod::Get))
            .await?
            .json()
    }

    pub(super) async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &(impl Serialize + Sync),
        file: Option<CreateAttachment>,
    ) -> Result<Answer, ApiError> {
        let json = serde_json::to_string(body).map_err(|_| ApiError::Malformed)?;
        let request = Request::new(route, method);
        let request = match file {
            None => request.body(Some(json.into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
        };
        self.call(request).await
    }

    async fn call(&self, request: Request<'_>) -> Result<Answer, ApiError> {
        let request = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        let request = request.ok().and_then(|request| request.build().ok());
        let request = request.ok_or(ApiError::Malformed)?;
        let exchanging = async {
            let response = self.network.send(request).await?;
            let (status, headers) = (response.status(), response.headers().clone());
            let body = response.bytes().await.ok()?.into();
            Some((status, Answer { headers, body }))
        };
        let answered = tokio::time::timeout(TIMEOUT, exchanging).await;
        match answered.map_err(|_| ApiError::TimedOut)? {
            Some((status, answer)) if status.is_success() => Ok(answer),
            Some((status, answer)) => Err(answer.refusal(status)),
            None => Err(ApiError::Connection),
        }
    }
}

impl Answer {
    /// A body that does not parse was cut short, or is not Discord's.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        serde_json::from_slice(&self.body).map_err(|_| ApiError::Connection)
    }

    /// A header's value as a wait.
    pub fn seconds(&self, header: &str) -> Option<Duration> {
        wait_of(self.headers.get(header)?.to_str().ok()?.parse().ok()?)
    }

    fn refusal(&self, status: StatusCode) -> ApiError {
        let complaint: Complaint = self.json().unwrap_or_default();
        let wait = complaint.retry_after.and_then(wait_of);
        let wait = wait.or_else(|| self.seconds(RETRY_AFTER.as_str()));
        ApiError::Refused {
            status,
            code: complaint.code,
            wait: wait.unwrap_or(Duration::from_secs(1)),
            global: complaint.global,
        }
    }
}

fn wait_of(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}

/// The codes are those of Discord's "Opcodes and Status Codes" page.
impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        let (status, code, wait, global) = match error {
            ApiError::Connection => return Self::Transient,
            ApiError::TimedOut => return Self::TimedOut,
            ApiError::Malformed => return Self::Invalid,
            ApiError::Refused {
                status,
                code,
                wait,
                global,
            } => (status, code, wait, global),
        };
        match (code, status.as_u16()) {
            (10008 | 30046 | 50083, _) => Self::Uneditable,
            (10003 | 10004, _) => Self::ChannelGone,
            (50007 | 50278, _) => Self::DmsClosed,
            (40003, _) => Self::DmsTooFast,
            (50001, _) => Self::Forbidden(Obstacle::Lacks("View Channel")),
            (160_005, _) => Self::Forbidden(Obstacle::Locked),
            (40058 | 50008, _) => Self::Forbidden(Obstacle::NoText),
            (200_000 | 240_000, _) => Self::Filtered,
            // A server on the way gave up, and Discord's own may still be at work.
            (_, 504 | 524) => Self::TimedOut,
            (130_000, _) | (_, 408 | 500..) => Self::Transient,
            (_, 401) => Self::Unauthorized,
            (_, 403) => Self::Forbidden(Obstacle::Lacks("Send Messages or Embed Links")),
            (_, 429) => Self::RateLimited { wait, global },
            _ => Self::Invalid,
        }
    }
}
