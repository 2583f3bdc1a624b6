//! One channel's delivery of the messages that are no game's.

use std::sync::Arc;

use backon::Retryable;

use super::{Delivery, Failure, bulletins, recovery};
use crate::message::{Letter, Public};
use crate::model::{ChannelId, MessageId, Refusal};
use crate::render::lobby::notices;

pub(super) struct Poster {
    delivery: Arc<Delivery>,
    channel: ChannelId,
}

impl Poster {
    pub fn new(delivery: &Arc<Delivery>, channel: ChannelId) -> Self {
        Self {
            delivery: Arc::clone(delivery),
            channel,
        }
    }

    /// A failure of the database is logged, and the sweep tries again.
    pub async fn run(self) {
        while let Ok(true) = self.post_oldest_bulletin().await {}
    }

    /// `false` if there is none, or if nothing more can be sent.
    async fn post_oldest_bulletin(&self) -> Result<bool, Refusal> {
        let (games, channel) = (&self.delivery.games, self.channel);
        let Some(unposted) = games
            .read(move |tx| Ok(tx.db.oldest_bulletin(channel)?))
            .await?
        else {
            return Ok(false);
        };
        if let Some(bulletin) = unposted.bulletin {
            let messages = games.read(move |tx| bulletins::messages(tx, unposted.guild, &bulletin));
            let messages = messages.await.or_else(|it| {
                if it.is_disk_trouble() {
                    Err(it)
                } else {
                    Ok(Vec::new())
                }
            })?;
            for (part, message) in messages.into_iter().enumerate() {
                let nonce = format!("{:016x}-{part}", unposted.salt);
                // A channel that refuses the bot goes without, or its bulletins would pile up.
                if self.post(message, &nonce).await == Err(Failure::Unauthorized) {
                    return Ok(false);
                }
            }
        }
        games
            .write(move |tx| Ok(tx.db.delete_bulletin(unposted.id)?))
            .await?;
        Ok(true)
    }

    async fn post(&self, message: Public, nonce: &str) -> Result<MessageId, Failure> {
        let post = |message| async {
            let letter = Letter::to_channel(self.channel, message);
            self.persist(|| self.delivery.transport.post(&letter, nonce))
                .await
        };
        match post(message.clone()).await {
            Err(Failure::Filtered) => post(notices::without_names(message)).await,
            posted => posted,
        }
    }

    /// Repeats a request for as long as its failure may pass.
    async fn persist<T, F>(&self, request: impl Fn() -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let attempt = || self.delivery.once(request());
        (attempt.retry(recovery::backoff(self.channel.0)))
            .when(|failure| failure.may_pass())
            .adjust(|failure, backoff| Some(backoff?.max(failure.wait())))
            .await
    }
}
