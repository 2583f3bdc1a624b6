//! What whole duels cost of Discord's global limit, with the bot's default settings.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::process::Club;
use crate::support::club::Host;
use crate::support::stand_in::ChannelLimit;

const DUELS: usize = 100;
const TAP_EVERY: Duration = Duration::from_secs(1);

/// Every table plays at once, so that each can take its time.
pub fn at_a_players_pace() {
    let mut club = Club::closed();
    club.discord.world().faults.channel_limit = ChannelLimit(5, Duration::from_secs(5));
    (club
        .bot
        .set("LOG_LEVEL", "info")
        .set("BOARD_EDIT_SECONDS", ""))
    .start();
    let tables = Vec::from_iter((0..DUELS).map(|_| club.add_table()));
    for table in &tables {
        table.blue.tap(&table.challenge("duel"), "Accept");
    }
    while club.value("SELECT count(*) > 0 FROM games WHERE status <> 'over'") {
        let round = Instant::now();
        for (table, place) in tables.iter().zip(1..) {
            if let Some((player, screen, choice)) = table.tap_on_screen() {
                player.choose(&screen, &choice).reply();
            }
            sleep((TAP_EVERY * place / DUELS as u32).saturating_sub(round.elapsed()));
        }
    }
    club.settle();
    let beats: u32 = club.value("SELECT sum(beats) FROM results");
    let requests = club.requests() as f64;
    let refused = (club.discord.world().requests.iter())
        .filter(|it| it.status == 429)
        .count();
    println!("{DUELS} whole Strikers duels at once, each with a tap every {TAP_EVERY:?}");
    println!(
        "  {:.1} requests a duel, and {:.1} a beat with the set-up and the result shared out; \
         {refused} refused with 429",
        requests / DUELS as f64,
        requests / f64::from(beats),
    );
}
