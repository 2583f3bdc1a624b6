//! The setting of most tests: a server, a channel, two members and the bot.

use crate::stand_in::{Bot, Discord, Fault, Id, Kind, Route, User};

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
}
