//! A game's public history, in the order in which it is posted. All of this is stored.

use serde::{Deserialize, Serialize};

use super::{Counts, RatingChange, Report, ScoreBoard, Seat, Streak, seat_number};

/// It holds no name, so that erasure need not rewrite it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LogEntry {
    Duel(Box<Report>),
    /// A seat, and the key of the question that it was slow to answer.
    Reminder(#[serde(with = "seat_number")] Seat, i64),
    Overdue(#[serde(with = "seat_number")] Seat, i64),
    DmsClosed(#[serde(with = "seat_number")] Seat),
    /// The last entry of every game that began.
    End(Reckoning),
}

impl LogEntry {
    /// Whether it takes the board's message for good, so that a new board must follow.
    pub fn replaces_board(&self) -> bool {
        matches!(self, Self::Duel(report) if report.replaces_board())
    }
}

/// What a finished game did to the ratings or the score boards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reckoning {
    Nothing,
    Unrated(Counts),
    Rated([RatingChange; 2]),
    Scored {
        board: ScoreBoard,
        points: i32,
        earlier_best: Option<i32>,
        /// Of the player's best score.
        rank: u32,
    },
    /// A daily deal that was finished on its day.
    Daily {
        points: i32,
        rank: u32,
        /// The computer's score on the same deal.
        par: Option<i32>,
        streak: Streak,
    },
    /// A daily deal that was finished after its day.
    TooLate,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_entries_keep_their_bytes() {
        for (json, entry) in [
            (r#"{"reminder":[1,7]}"#, LogEntry::Reminder(Seat::Blue, 7)),
            (r#"{"overdue":[0,7]}"#, LogEntry::Overdue(Seat::Red, 7)),
            (r#"{"dms-closed":1}"#, LogEntry::DmsClosed(Seat::Blue)),
            (r#"{"end":"too-late"}"#, LogEntry::End(Reckoning::TooLate)),
        ] {
            assert_eq!(serde_json::to_string(&entry).unwrap(), json);
            assert_eq!(serde_json::from_str::<LogEntry>(json).unwrap(), entry);
        }
    }
}
