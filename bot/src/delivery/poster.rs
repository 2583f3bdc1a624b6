//! One channel's delivery of the messages that are no game's.

use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use tokio::time::sleep;

use super::{Delivery, Failure, bulletins, recovery};
use crate::games::tournaments;
use crate::message::{Letter, Public};
use crate::model::{ChannelId, MessageId, Refusal, TournamentId};
use crate::render::events;
use crate::render::lobby::notices;
use crate::tournament::Tournament;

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
        let channel = self.channel;
        let stale = self
            .delivery
            .games
            .read(move |tx| Ok(tx.db.stale_tournaments(channel)?));
        let stale = stale.await.unwrap_or_default();
        for &tournament in &stale {
            let _ = self.show_tournament(tournament).await;
        }
        while let Ok(true) = self.post_oldest_bulletin().await {}
        if !stale.is_empty() {
            // Changes meanwhile then share one edit.
            sleep(Duration::from_secs(self.delivery.board_edit_seconds.into())).await;
        }
    }

    /// If the channel refuses the bot, the event's next change tries again.
    async fn show_tournament(&self, id: TournamentId) -> Result<(), Refusal> {
        let games = &self.delivery.games;
        let scene = games.read(move |tx| tournaments::scene(tx, id)).await?;
        let Tournament {
            message: old,
            salt,
            revision,
            ..
        } = scene.tournament;
        let content = events::overview(&scene);
        let edited = match old {
            Some(message) => self.edit(content.clone(), message).await,
            None => Err(Failure::Uneditable),
        };
        let (message, shown) = match edited {
            Err(Failure::Unauthorized) => return Ok(()),
            Err(Failure::Uneditable) => {
                let nonce = format!("{:016x}", salt.cast_unsigned() ^ old.map_or(0, |it| it.0));
                match self.post(content.clone(), &nonce).await {
                    // The nonce may have brought back an older version, from before a crash.
                    Ok(new) => (Some(new), self.edit(content, new).await),
                    Err(failure) => (old, Err(failure)),
                }
            }
            edited => (old, edited),
        };
        let revision = if shown == Err(Failure::Unauthorized) {
            0
        } else {
            revision
        };
        games
            .write(move |tx| Ok(tx.db.mark_tournament_shown(id, message, revision)?))
            .await
    }

    async fn edit(&self, content: Public, message: MessageId) -> Result<(), Failure> {
        let edit = |letter| async move { self.delivery.transport.edit(&letter, message).await };
        self.send(content, edit).await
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
        let post = |letter| async move { self.delivery.transport.post(&letter, nonce).await };
        self.send(message, post).await
    }

    /// Without its names, if the server's filter objects to it.
    async fn send<T, F>(&self, content: Public, request: impl Fn(Letter) -> F) -> Result<T, Failure>
    where
        F: Future<Output = Result<T, Failure>>,
    {
        let request = |content: &Public| request(Letter::to_channel(self.channel, content.clone()));
        match self.persist(|| request(&content)).await {
            Err(Failure::Filtered) => {
                let content = notices::without_names(content);
                self.persist(|| request(&content)).await
            }
            sent => sent,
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
