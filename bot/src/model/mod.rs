//! Plain data that the other parts pass around and store. It imports only the engine.

mod action;
mod bulletin;
mod caller;
mod clock;
mod duel;
mod game;
mod ids;
pub(crate) mod limits;
mod loaded;
mod log;
mod people;
mod pick;
mod refusal;
mod report;
mod screen;
mod solitaire;
mod standings;
mod terms;
mod word;

pub(crate) use action::{Action, EventTap, KitPage, KitSection};
pub(crate) use bulletin::{Bulletin, EventNews};
pub(crate) use caller::{Access, Caller, Obstacle, Person};
pub(crate) use clock::{Alarm, Clock, DAY, HOUR, MINUTE, Timestamp, Timing};
pub(crate) use duel::Duel;
pub(crate) use facedown_engine::battlecon::{BySeat, Seat};
pub(crate) use game::{CHALLENGER, Ending, Game, INVITEE, Occasion, Origin, Player, Status};
pub(crate) use ids::{
    ChannelId, DmId, GameId, GuildId, MessageId, RoleId, TournamentId, UserId, seat_number,
};
pub(crate) use loaded::{GameState, LoadedGame};
pub(crate) use log::{LogEntry, Reckoning};
pub(crate) use people::{HostDetails, Preferences, SavedDeck, Seeker};
pub(crate) use pick::{Pick, PickingRound};
pub(crate) use refusal::{DiskTrouble, EventRefusal, Purpose, Refusal};
pub(crate) use report::{Cast, Report};
pub(crate) use screen::{Screen, Slot};
pub(crate) use solitaire::Solitaire;
pub(crate) use standings::{
    Counts, DuelResult, Ladder, Rated, Rating, RatingChange, Record, Score, ScoreBoard, Scored,
    Streak, ranked,
};
pub(crate) use terms::{Pace, Rival, Terms};
pub(crate) use word::{Word, words};
