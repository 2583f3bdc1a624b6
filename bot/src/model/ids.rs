//! Numbers that name things, each of its own type.

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($integer:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) struct $name(pub $integer);

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

id!(GameId(i64));
id!(TournamentId(i64));
id!(UserId(u64));
id!(RoleId(u64));
id!(
    /// A server.
    GuildId(u64)
);
id!(
    /// A channel, a thread or a DM.
    ChannelId(u64)
);
id!(
    /// A channel that is known to be one user's DM with the bot.
    DmId(u64)
);
id!(
    /// Later messages have higher ids.
    MessageId(u64)
);

impl GuildId {
    /// Where games that were started in a DM belong.
    pub const NONE: Self = Self(0);
    /// Where games that were played in a terminal belong.
    pub const TERMINAL: Self = Self(1);

    pub fn is_server(self) -> bool {
        self != Self::NONE
    }
}

impl UserId {
    /// What stands for someone whose data was erased. Discord's own ids fit 63 bits.
    pub fn alias(random: u64) -> Self {
        Self(random | 1 << 63)
    }

    pub fn is_erased(self) -> bool {
        self.0.cast_signed() < 0
    }
}

impl From<DmId> for ChannelId {
    fn from(dm: DmId) -> Self {
        Self(dm.0)
    }
}

/// A seat as it is stored: 0 for Red and 1 for Blue.
pub(crate) mod seat_number {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::model::Seat;

    pub fn of(seat: Seat) -> u8 {
        u8::from(seat == Seat::Blue)
    }

    pub fn seat(number: u8) -> Option<Seat> {
        Seat::BOTH.get(usize::from(number)).copied()
    }

    pub fn serialize<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(of(*seat))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        seat(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no such seat"))
    }
}
