//! The score chart (ruling 39).

use serde::{Deserialize, Serialize};

use super::cards::Effect;
use super::{Kind, LAST_TURN, Library, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    LargoDestroyed,
    AllKilled,
    OutOfTime,
    GaveUp,
}

/// How a game ended, and what there was to count at that moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    cards_in_hand: i32,
    survivors: i32,
    items: i32,
    minor_disasters: i32,
    major_disasters: i32,
    turns_to_spare: i32,
    killed: i32,
}

impl Outcome {
    pub(super) fn new(library: &Library, table: &Table, ending: Ending) -> Self {
        let defeated = |kind| {
            let faces = table.defeated.iter().map(|&card| &library[card]);
            count(faces.filter(|face| face.kind == kind && !face.has(&Effect::Nemesis)))
        };
        let items = table
            .owned()
            .filter(|&card| library[card].kind == Kind::Item);
        Self {
            ending,
            cards_in_hand: count(&table.hand),
            survivors: count(table.living()),
            items: count(items),
            minor_disasters: defeated(Kind::MinorDisaster),
            major_disasters: defeated(Kind::MajorDisaster),
            turns_to_spare: match ending {
                Ending::GaveUp => 0,
                _ => LAST_TURN.saturating_sub(table.turn).into(),
            },
            killed: count(&table.killed),
        }
    }

    pub fn won(&self) -> bool {
        self.ending == Ending::LargoDestroyed
    }

    /// Each line of the chart: what is counted, how many there were, and the points for them.
    pub fn lines(&self) -> [(&'static str, i32, i32); 8] {
        let each = |what, count: i32, points: i32| (what, count, count.saturating_mul(points));
        [
            each("Cards in hand", self.cards_in_hand, 1),
            each("Survivors", self.survivors, 1),
            each("Items kept", self.items, 1),
            each("Minor Disasters", self.minor_disasters, 1),
            each("Major Disasters", self.major_disasters, 2),
            each("Largo destroyed", self.won().into(), 3),
            (
                "Turns to spare",
                self.turns_to_spare,
                self.turns_to_spare / 5,
            ),
            each("Killed", self.killed, -1),
        ]
    }

    pub fn points(&self) -> i32 {
        self.lines().iter().map(|(_, _, points)| points).sum()
    }
}

pub(super) fn count(things: impl IntoIterator) -> i32 {
    things.into_iter().fold(0, |count, _| count + 1)
}
