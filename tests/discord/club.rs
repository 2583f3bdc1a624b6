//! The setting of most tests: a server, a channel, two members and the bot.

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
        let database = self.bot.database();
        let query = "SELECT 1 FROM games WHERE delivered < revision OR computer_up";
        let mut behind = database.prepare(query).unwrap();
        eventually("every message to be sent", || {
            (!behind.exists([]).unwrap()).then_some(())
        });
    }
}
