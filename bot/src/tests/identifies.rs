//! A bot that keeps losing its session, or its life, stays under Discord's 1000 identifies a day.
//!
//! The stand-in fails any test that reaches them.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Club;
use super::stand_in::{Fault, Route};
use crate::discord::gateway::pacing::{Ended, Pacer};
use crate::discord::startup::locate_gateway;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Starts a pacer again and again for a day, and returns how many sessions began.
fn identifies_in_a_day(club: &Club, ending: fn() -> Ended, after_start: impl Fn()) -> usize {
    let api = club.bot.bare_api();
    let session = async || {
        club.discord.world().spend_identify();
        ending()
    };
    let restarting = async {
        loop {
            let gateway = locate_gateway(&api).await.unwrap();
            after_start();
            Pacer::new(Arc::clone(&api), gateway)
                .keep_open(0, session)
                .await;
            sleep(Duration::from_millis(100)).await;
        }
    };
    let _ = club
        .discord
        .block_on(async { timeout(DAY, restarting).await });
    club.discord.world().gateway.identified_at.len()
}

fn invalid_session() -> Ended {
    Ended::Lost("Invalid Session".into())
}

#[test]
fn a_day_of_invalid_sessions() {
    let identifies = identifies_in_a_day(&Club::closed(), invalid_session, || ());
    assert!((500..1000).contains(&identifies), "{identifies}");
}

#[test]
fn a_day_of_invalid_sessions_in_which_the_count_cannot_be_read() {
    let club = Club::closed();
    let outage = || club.inject(Route::Gateway, None, usize::MAX, Fault::Refuse(503, 0));
    let identifies = identifies_in_a_day(&club, invalid_session, outage);
    assert!((500..1000).contains(&identifies), "{identifies}");
}

#[test]
fn a_day_of_restarts_with_no_pause_between() {
    let club = Club::closed();
    let crash = || Ended::Refused(anyhow::anyhow!("a crash"));
    let identifies = identifies_in_a_day(&club, crash, || ());
    assert!((900..1000).contains(&identifies), "{identifies}");
    // It never goes offline for long, as it would if it spent them all first.
    let times = &club.discord.world().gateway.identified_at;
    assert!((times.windows(2)).all(|two| two[1] - two[0] < Duration::from_secs(200)));
}
