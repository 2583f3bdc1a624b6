//! The small types that columns hold.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

/// Unix seconds.
pub(crate) type Timestamp = i64;

pub(crate) const MINUTE: i64 = 60;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

/// 0 or 1: whoever started the game, and their opponent.
pub(crate) type SeatNumber = u8;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($integer:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) struct $name(pub $integer);

        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(i64::from_ne_bytes(self.0.to_ne_bytes()).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Ok(Self(<$integer>::from_ne_bytes(value.as_i64()?.to_ne_bytes())))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

id!(GameId(i64));
id!(UserId(u64));
id!(
    /// A server.
    GuildId(u64)
);
id!(
    /// A channel, a thread or a DM.
    ChannelId(u64)
);
id!(MessageId(u64));

impl GuildId {
    /// Where games that were started in a DM belong.
    pub const NONE: Self = Self(0);

    pub fn is_server(self) -> bool {
        self != Self::NONE
    }
}

impl UserId {
    /// Whether this is the stand-in for someone whose data was erased. Discord's ids fit 63 bits.
    pub fn is_erased(self) -> bool {
        self.0.cast_signed() < 0
    }
}

/// An enum that is stored as a word. A released word never changes.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum $name {
            $($(#[$variant_doc])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.word().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::from_word(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    };
}

words!(Kind {
    Duel = "duel",
    Practice = "practice",
    Solitaire = "solitaire",
    Daily = "daily",
});

impl Kind {
    pub fn is_solitaire(self) -> bool {
        matches!(self, Self::Solitaire | Self::Daily)
    }
}

words!(Pace {
    Live = "live",
    Correspondence = "correspondence",
});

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
    /// By a server's admin.
    Stopped = "stopped",
    /// Its channel was deleted, or the bot was removed from its server.
    Homeless = "homeless",
    Declined = "declined",
    Withdrawn = "withdrawn",
    /// A challenge that nobody answered.
    Expired = "expired",
});

words!(
    /// What a clock does next.
    Alarm {
        Remind = "remind",
        Expire = "expire",
        Abandon = "abandon",
    }
);

words!(
    /// Whether a result moves ratings, and if not, why.
    Counts {
        Rated = "rated",
        TooShort = "too-short",
        PairLimit = "pair-limit",
        Void = "void",
    }
);

words!(
    /// Solitaire scores that rank against each other.
    ScoreBoard {
        Standard = "standard",
        OwnDeck = "own-deck",
        Daily = "daily",
    }
);

impl ScoreBoard {
    /// The day under which this board files a game that was dealt on `day`.
    pub fn day(self, day: i64) -> i64 {
        if self == Self::Daily { day } else { 0 }
    }
}
