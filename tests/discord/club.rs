//! The setting of most tests: a server, a channel, two members and the bot.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::types::FromSql;

use crate::stand_in::{Bot, Discord, Fault, Id, Kind, Route, User, eventually};

pub struct Club {
    // The bot is dropped first, so that it never sees Discord vanish.
    pub bot: Bot,
    pub discord: Discord,
    pub server: Id,
    pub channel: Id,
    pub red: User,
    pub blue: User,
}

impl Club {
    /// With the bot running.
    pub fn open() -> Self {
        let mut club = Self::closed();
        club.bot.start();
        club
    }

    /// With the bot not yet started.
    pub fn closed() -> Self {
        let discord = Discord::start();
        let server = discord.world().add_server();
        let channel = discord.world().add_channel(Some(server), Kind::Text);
        Self {
            bot: Bot::new(&discord),
            red: discord.user("Red"),
            blue: discord.user("Blue"),
            discord,
            server,
            channel,
        }
    }

    pub fn add_channel(&self, kind: Kind) -> Id {
        self.discord.world().add_channel(Some(self.server), kind)
    }

    /// Spoils the next `times` requests of a kind: those to one channel, or with `None` to any.
    pub fn inject(&self, route: Route, channel: Option<Id>, times: usize, fault: Fault) {
        let mut world = self.discord.world();
        world.faults.plan(route, channel, times, fault);
    }

    /// Changes the bot's database behind its back.
    #[track_caller]
    pub fn sql(&self, statements: &str) {
        self.bot.database().execute_batch(statements).unwrap();
    }

    /// The one value that a query of the bot's database gives.
    #[track_caller]
    pub fn value<T: FromSql>(&self, query: &str) -> T {
        let value = self.bot.database().query_one(query, [], |row| row.get(0));
        value.unwrap()
    }

    /// Waits until the computer has moved and every message is up to date.
    #[track_caller]
    pub fn settle(&self) {
        settle(&self.bot.database());
    }

    /// The revision of every game, which any change that players should see would move on.
    pub fn revisions(&self) -> i64 {
        self.value("SELECT coalesce(sum(revision), 0) FROM games")
    }

    /// How many requests so far have counted against Discord's global limit.
    pub fn requests(&self) -> usize {
        let world = self.discord.world();
        world.requests.iter().filter(|it| it.route.counts()).count()
    }

    /// Lets time go by with the bot running, and waits for the alarms that this sets off.
    pub fn wait_minutes(&self, minutes: u64) {
        self.age(minutes);
        let ringing = "SELECT count(*) FROM clocks WHERE alarm_at <= unixepoch()";
        eventually("the alarms to ring", || {
            (self.value::<u32>(ringing) == 0).then_some(())
        });
        self.settle();
    }

    /// Moves every deadline and message into the past, since the bot reads the real clock.
    pub fn age(&self, minutes: u64) {
        self.settle();
        let seconds = minutes * 60;
        self.discord.world().skip(Duration::from_secs(seconds));
        self.sql(&format!(
            "BEGIN IMMEDIATE;
             UPDATE clocks SET due_at = due_at - {seconds}, alarm_at = alarm_at - {seconds};
             UPDATE screens SET posted_at = posted_at - {seconds}, touched_at = touched_at - {seconds};
             COMMIT;"
        ));
    }

    /// Takes a backup of the running bot's database, as a host would.
    pub fn back_up(&self, to: &Path) {
        let mut backup = self.bot.program();
        let output = backup.arg("backup").arg(to).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    /// Starts the bot on a copy of a database from another Discord, and has it post every game anew.
    ///
    /// The stand-in numbers channels and people in order, so add them as the other one did.
    pub fn start_on(&mut self, database: &Path) {
        fs::write(self.bot.file("facedown.db"), fs::read(database).unwrap()).unwrap();
        self.sql(
            "DELETE FROM screens;
             UPDATE games SET revision = revision + 1 WHERE status <> 'over';",
        );
        self.bot.start();
        self.settle();
    }
}

#[track_caller]
pub fn settle(database: &Connection) {
    let query = "SELECT 1 FROM games WHERE delivered < revision OR computer_up";
    let mut behind = database.prepare_cached(query).unwrap();
    eventually("every message to be sent", || {
        (!behind.exists([]).unwrap()).then_some(())
    });
}
