//! The setting of most tests: a server, a channel, two members and the bot.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rusqlite::Connection;
use rusqlite::types::FromSql;

use super::stand_in::{Discord, Fault, Id, Kind, Route, User};

/// Counts the computer's moves that are yet to be made, and the places that are owed a message.
pub const OWED: &str =
    "SELECT (SELECT count(*) FROM games WHERE delivered < revision OR computer_up)
    + (SELECT count(*) FROM bulletins) + (SELECT count(*) FROM tournaments WHERE delivered < revision)";

/// A way of running the bot: in this process, or as the real program.
pub trait Host: Sized {
    /// A bot that has not been started yet, and its Discord.
    fn with_discord() -> (Self, Discord);

    /// Returns once it has connected and registered its commands.
    fn start(&mut self);

    /// A path in the bot's working folder.
    fn file(&self, name: &str) -> PathBuf;

    /// What waits until the computer has moved and every message is up to date.
    fn settler(&self) -> Rc<dyn Fn()>;

    /// A connection of the test's own to the bot's database.
    fn database(&self) -> Connection {
        Connection::open(self.file("facedown.db")).unwrap()
    }
}

pub struct Club<B> {
    // The bot is dropped first, so that it never sees Discord vanish.
    pub bot: B,
    pub discord: Discord,
    pub server: Id,
    pub channel: Id,
    pub red: User,
    pub blue: User,
}

impl<B: Host> Club<B> {
    /// With the bot running.
    pub fn open() -> Self {
        let mut club = Self::closed();
        club.bot.start();
        club
    }

    /// With the bot not yet started.
    pub fn closed() -> Self {
        let (bot, discord) = B::with_discord();
        let server = discord.world().add_server();
        let channel = discord.world().add_channel(Some(server), Kind::Text);
        Self {
            bot,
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

    pub fn add_manager(&self) -> User {
        let manager = self.discord.user("Manager");
        self.discord.world().person(manager.id).manages_server = true;
        manager
    }

    /// Spoils the next `times` requests of a kind: those to one channel, or with `None` to any.
    pub fn inject(&self, route: Route, channel: Option<Id>, times: usize, fault: Fault) {
        let mut world = self.discord.world();
        world.faults.plan(route, channel, times, fault);
    }

    /// Waits until every injected fault has struck.
    #[track_caller]
    pub fn await_faults(&self) {
        (self.discord).wait_until("the faults to strike", |world| world.faults.spent());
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
    pub fn settle(&self) {
        self.bot.settler()();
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
