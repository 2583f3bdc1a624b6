//! Posting, editing and deleting sample screens, to learn what Discord makes of them.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serenity::all::ChannelId;
use serenity::http::{LightMethod, Route};
use tokio::time::sleep;

use super::advice;
use crate::checkup::Checkup;
use crate::delivery::Failure;
use crate::discord::api::{Answer, Api};
use crate::discord::body::Body;
use crate::discord::error::ApiError;
use crate::discord::rest::Identified;
use crate::message::{Message, plain};
use crate::model::Obstacle;
use crate::render::lobby::explain;

/// A longer wait is reported, and not sat out.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub(super) async fn check(
    checkup: &mut Checkup,
    api: &Api,
    channel: ChannelId,
    samples: Vec<(&'static str, Message)>,
) {
    for (kind, sample) in samples {
        let (subject, has_file) = (format!("Screen, {kind}"), sample.file.is_some());
        let errors = try_out(api, channel, &Body::of(api, sample)).await;
        if errors.is_empty() {
            checkup.ok(&subject, "posted, edited and deleted");
        }
        for error in errors {
            let mend = match error.failure() {
                Failure::Forbidden(Obstacle::Lacks(_)) if has_file => {
                    checkup.fail(
                        &subject,
                        format!("{error}; grant the bot Attach Files there"),
                    );
                    continue;
                }
                Failure::Forbidden(obstacle) => {
                    format!(
                        "the bot would say: {}",
                        plain::unmarked(&explain(obstacle)).concat()
                    )
                }
                Failure::ChannelGone => "there is no such channel; copy its id again".to_owned(),
                _ => {
                    checkup.fail(&subject, advice(&error));
                    continue;
                }
            };
            // It is about the channel, and would be the same for every screen.
            return checkup.fail("Channel", format!("{error}; {mend}"));
        }
    }
}

/// The message is deleted even if its edit fails.
async fn try_out(api: &Api, channel_id: ChannelId, body: &Body) -> Vec<ApiError> {
    let send = |method, route| patiently(move || api.send(method, route, body, body.file.clone()));
    let posted = send(LightMethod::Post, Route::ChannelMessages { channel_id }).await;
    let message_id = match posted.and_then(|answer| answer.json::<Identified>()) {
        Ok(posted) => posted.id.get().into(),
        Err(error) => return vec![error],
    };
    let route = Route::ChannelMessage {
        channel_id,
        message_id,
    };
    let edited = send(LightMethod::Patch, route).await;
    let deleted = patiently(|| api.ask(LightMethod::Delete, route)).await;
    [edited, deleted]
        .into_iter()
        .filter_map(Result::err)
        .collect()
}

/// Keeps within the channel's limits, which a running bot may be using too.
async fn patiently<F>(request: impl FnMut() -> F) -> Result<Answer, ApiError>
where
    F: Future<Output = Result<Answer, ApiError>>,
{
    let answer = (request.retry(ConstantBuilder::new()))
        .when(|error| matches!(error.failure(), Failure::RateLimited { wait, .. } if wait <= LONGEST_WAIT))
        .adjust(|error, again| again.map(|_| error.failure().wait()))
        .await?;
    sleep(answer.wait_for_room().unwrap_or_default().min(LONGEST_WAIT)).await;
    Ok(answer)
}
