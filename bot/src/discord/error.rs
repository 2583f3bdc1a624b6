//! Why a request failed: in full for the log, and by what can be done about it for delivery.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::delivery::Failure;
use crate::model::Obstacle;

/// It holds nothing of the request but its route, so it is safe to log.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{route}: {cause}")]
pub(super) struct ApiError {
    pub route: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("the connection failed: {0}")]
    Connection(String),
    #[error("no answer came in time")]
    TimedOut,
    #[error("the request could not be built")]
    Malformed,
    #[error("the answer cannot be read: {0}")]
    Unreadable(String),
    #[error("Discord answered {status}, with code {code}{}", .fields.concat())]
    Refused {
        status: StatusCode,
        code: i64,
        /// Such as `; embeds.0.title: BASE_TYPE_MAX_LENGTH`.
        fields: Vec<String>,
        wait: Duration,
        global: bool,
    },
}

/// The body of a refusal. Its messages are left out, since they can quote what was sent.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Complaint {
    pub code: i64,
    pub retry_after: Option<f64>,
    pub global: bool,
    errors: Value,
}

impl Complaint {
    /// The path of each field that Discord objects to, with its code for the objection.
    pub fn fields(&self) -> Vec<String> {
        fields_under(&[], &self.errors)
    }
}

fn fields_under(path: &[&str], errors: &Value) -> Vec<String> {
    let entries = errors.as_object().into_iter().flatten();
    let fields = entries.flat_map(|(key, inner)| match inner.as_array() {
        Some(objections) => (objections.iter().filter_map(|it| it["code"].as_str()))
            .map(|code| format!("; {}: {code}", path.join(".")))
            .collect(),
        None => fields_under(&[path, &[key]].concat(), inner),
    });
    fields.collect()
}

impl ApiError {
    /// Discord's own code for a refusal.
    pub fn code(&self) -> Option<i64> {
        match self.cause {
            Cause::Refused { code, .. } => Some(code),
            _ => None,
        }
    }

    /// The codes are those of Discord's "Opcodes and Status Codes" page.
    pub fn failure(&self) -> Failure {
        let (status, code, wait, global) = match self.cause {
            Cause::Connection(_) | Cause::Unreadable(_) => return Failure::Transient,
            Cause::TimedOut => return Failure::TimedOut,
            Cause::Malformed => return Failure::Invalid,
            Cause::Refused {
                status,
                code,
                wait,
                global,
                ..
            } => (status, code, wait, global),
        };
        match (code, status.as_u16()) {
            (10008 | 10015 | 30046 | 50027 | 50083, _) => Failure::Uneditable,
            (10003 | 10004, _) => Failure::ChannelGone,
            (50007 | 50278, _) => Failure::DmsClosed,
            (40003, _) => Failure::DmsTooFast,
            (50001, _) => Failure::Forbidden(Obstacle::NoAccess),
            (50013, _) => Failure::Forbidden(Obstacle::Lacks("Send Messages or Embed Links")),
            (160_005, _) => Failure::Forbidden(Obstacle::Locked),
            (40058 | 50008, _) => Failure::Forbidden(Obstacle::NoText),
            (200_000 | 240_000, _) => Failure::Filtered,
            // A server on the way gave up, and Discord's own may still be at work.
            (_, 504 | 524) => Failure::TimedOut,
            (130_000, _) | (_, 408 | 500..) => Failure::Transient,
            (_, 401) => Failure::Unauthorized,
            (_, 403) => Failure::Forbidden(Obstacle::Unexplained(code)),
            (_, 429) => Failure::RateLimited { wait, global },
            _ => Failure::Invalid,
        }
    }
}
