//! A player who acts on whatever their screen shows, however far behind the game that is.

use std::time::{Duration, Instant};

use facedown_engine::Chance;

use crate::model::LoadedGame;
use crate::tests::Club;
use crate::tests::player::next_choice;
use crate::tests::stand_in::{Id, Message, Pending, User};

/// After this long with no reply, they try again.
const PATIENCE: Duration = Duration::from_secs(4);

pub struct Reader {
    pub game: i64,
    pub user: User,
    /// Where they play: their DM, or a solitaire's channel.
    pub place: Id,
    /// `None` if they did several things at once, so that any of them may have the last word.
    pub last_tap: Option<Pending>,
    acted_at: Option<Instant>,
}

impl Reader {
    pub fn new(game: i64, user: &User, place: Id) -> Self {
        Self {
            game,
            user: user.clone(),
            place,
            last_tap: None,
            acted_at: None,
        }
    }

    pub fn load(&self, club: &Club) -> LoadedGame {
        club.bot.game(self.game)
    }

    /// The newest lasting message in a channel that `fits`.
    pub fn newest(
        &self,
        club: &Club,
        channel: Id,
        fits: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        let world = club.discord.world();
        let mut screen = world.visible(channel, self.user.id);
        screen
            .rfind(|it| it.only_for.is_none() && fits(it))
            .cloned()
    }

    pub fn screen(&self, club: &Club) -> Message {
        self.newest(club, self.place, |_| true).unwrap()
    }

    pub fn act(&mut self, club: &Club, chance: &mut Chance) {
        let now = club.discord.world().time.now();
        let has_reply = (self.last_tap.as_ref()).is_some_and(|tap| tap.written().is_some());
        if !has_reply && self.acted_at.is_some_and(|time| now < time + PATIENCE) {
            return;
        }
        let screen = self.screen(club);
        let Some(choice) = next_choice(&screen) else {
            return;
        };
        self.acted_at = Some(now);
        self.last_tap = match chance.below(40) {
            0 => {
                self.user.command(self.place, "board").start();
                None
            }
            1 => {
                self.user.choose(&screen, &choice);
                self.user.choose(&screen, &choice);
                None
            }
            _ => Some(self.user.choose(&screen, &choice)),
        };
    }
}
