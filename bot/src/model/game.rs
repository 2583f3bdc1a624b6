//! A game and who plays it, without its save.

use super::word::words;
use super::{
    ChannelId, DAY, GameId, GuildId, Refusal, Seat, Terms, Timestamp, TournamentId, UserId,
};

/// The seat of whoever started the game, and so a solitaire's only one.
pub(crate) const CHALLENGER: Seat = Seat::Red;
/// The seat of whoever accepted the challenge, or of the computer.
pub(crate) const INVITEE: Seat = Seat::Blue;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub id: GameId,
    pub terms: Terms,
    pub origin: Origin,
    /// `false` for a friendly.
    pub is_rated: bool,
    pub occasion: Option<Occasion>,
    /// What a friend types to accept it.
    pub code: Option<String>,
    /// Where its thread is yet to be opened.
    pub thread_parent: Option<ChannelId>,
    /// Until its first screens have been sent, a game that the bot arranged has no clocks.
    pub is_asked: bool,
    pub guild: GuildId,
    /// `None` for a private game.
    pub channel: Option<ChannelId>,
    pub status: Status,
    pub ending: Option<Ending>,
    pub winner: Option<Seat>,
    /// Random. It goes into nonces, and seeds the computer player.
    pub salt: i64,
    pub created_at: Timestamp,
    /// Grows with every change that players should see.
    pub revision: i64,
    /// Whether the players' screens show this revision.
    pub delivered: bool,
    /// The last log entry that was posted.
    pub sent: u32,
    /// The log's length when the channel last refused the bot.
    pub blocked_at: Option<u32>,
    /// The computer is not among them.
    pub players: Vec<Player>,
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub seat: Seat,
    pub user: UserId,
    pub name: String,
    /// While the game is open: whether they have agreed to play it.
    pub is_seated: bool,
    /// Set once a DM was refused: when to try another.
    pub dm_retry_at: Option<Timestamp>,
}

/// The event that a game is part of.
#[derive(Clone, Debug)]
pub(crate) struct Occasion {
    pub tournament: TournamentId,
    pub name: String,
    pub round: u32,
}

words!(Origin {
    /// Someone asked for it.
    Challenge = "challenge",
    /// The same, in a DM, for a friend on any server.
    Code = "code",
    Queue = "queue",
    Event = "event",
});

impl Origin {
    /// Whether the bot brought the two players together.
    pub fn is_arranged(self) -> bool {
        matches!(self, Self::Queue | Self::Event)
    }
}

words!(Status {
    Challenge = "challenge",
    Live = "live",
    Over = "over",
});

words!(Ending {
    /// By the rules of the game.
    Played = "played",
    Resigned = "resigned",
    TimedOut = "timed-out",
    Abandoned = "abandoned",
    /// By a server's manager.
    Stopped = "stopped",
    /// Its channel was deleted, or the bot was removed from its server.
    ChannelGone = "homeless",
    Declined = "declined",
    Withdrawn = "withdrawn",
    /// A challenge that nobody answered.
    Expired = "expired",
    /// An event's game for which a player, or both, never tapped Ready.
    NoShow = "no-show",
});

impl Game {
    pub fn is_over(&self) -> bool {
        self.status == Status::Over
    }

    /// Whether two people play it with no channel.
    pub fn is_by_dm(&self) -> bool {
        self.channel.is_none() && self.terms.pace().is_some()
    }

    pub fn awaits_ready(&self, user: UserId) -> bool {
        let is_unready = |player: &Player| player.user == user && !player.is_seated;
        self.status == Status::Challenge
            && self.origin.is_arranged()
            && self.players.iter().any(is_unready)
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let player = self.players.iter().find(|player| player.user == user);
        player.map(|player| player.seat)
    }

    /// Refuses anyone who is not playing.
    pub fn own_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        self.seat_of(user).ok_or(Refusal::Onlooker)
    }

    /// The UTC day on which the game was dealt.
    pub fn day(&self) -> i64 {
        self.created_at.div_euclid(DAY)
    }

    pub fn day_ends(&self) -> Timestamp {
        (self.day() + 1) * DAY
    }
}
