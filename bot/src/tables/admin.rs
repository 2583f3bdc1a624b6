//! What a server's managers can do. Each order reaches their own server alone.

use super::{Admin, Caller, Output, Refusal, Response, Source, Tables};
use crate::message::Private;
use crate::render::lobby::{self, admin};
use crate::store::{self, Ending, GameId, GuildId, Status};

/// About 3 MB, well within Discord's limit on uploads.
const RESULTS_PER_FILE: u32 = 20_000;

impl Tables {
    pub(super) async fn administer(
        &self,
        caller: Caller,
        order: Admin,
        on: Option<Source>,
    ) -> Result<Response, Refusal> {
        // A server can open the command to anyone, so Discord's own check is not enough.
        if caller.in_dm() {
            return Err(Refusal::ServersOnly);
        } else if !caller.access.manages_server {
            return Err(Refusal::NotManager);
        }
        let guild = caller.guild;
        let answer = match order {
            Admin::Check => admin::check(&caller.access.permissions, caller.access.obstacle),
            Admin::End(game) => self.stop_game(caller, game).await?,
            Admin::Void(game) => {
                let voided = self.write(move |referee| Ok(referee.db.void(guild, game)?));
                if !voided.await? {
                    return Err(Refusal::NotOnTheBoards(game));
                }
                Private::text(format!(
                    "Game #{game} is void, and the boards are recomputed without it."
                ))
            }
            Admin::AskReset => admin::confirm_reset(),
            Admin::Reset => {
                self.write(move |referee| Ok(referee.db.reset_boards(guild)?))
                    .await?;
                Private::text("The boards are reset.")
            }
            Admin::Results(after) => self.results(guild, after).await?,
        };
        Ok(Output::turn_page(on, answer).into())
    }

    async fn stop_game(&self, caller: Caller, game: Option<GameId>) -> Result<Private, Refusal> {
        self.write(move |referee| {
            let row = match game {
                Some(game) => referee.row(game)?,
                None => referee
                    .db
                    .open_game_in(caller.channel)?
                    .ok_or(Refusal::NoGameHere)?,
            };
            if row.guild != caller.guild {
                return Err(Refusal::NoSuchGame);
            } else if row.status == Status::Over {
                return Err(Refusal::GameOver);
            }
            referee.end(&row, Ending::Stopped)?;
            Ok(Private::text(format!(
                "{} is ended, with no result.",
                lobby::title(&row)
            )))
        })
        .await
    }

    async fn results(&self, guild: GuildId, after: i64) -> Result<Private, Refusal> {
        let reading = self.read(move |_, db| {
            let results = db.results_after(guild, after, RESULTS_PER_FILE)?;
            let is_full = results.len() == RESULTS_PER_FILE as usize;
            let more = results
                .last()
                .filter(|_| is_full)
                .map(|(position, _)| *position);
            let named = results.into_iter().map(|(_, result)| {
                let [red, blue] = result.users.map(|user| db.name(guild, user));
                Ok((result, [red?, blue?]))
            });
            Ok((named.collect::<store::Result<Vec<_>>>()?, more))
        });
        let (results, more) = reading.await?;
        self.compute(move || admin::results(&results, more)).await
    }
}
