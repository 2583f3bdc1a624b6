//! What a duel leaves in its log. All of this is stored.

use facedown_engine::battlecon::{
    BySeat, DuelEvent, Entrant, Event, Library, PlayedBeat, PublicView, Seat,
};
use serde::{Deserialize, Serialize};

/// It is complete in itself, and names no player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Report {
    Opening {
        /// Which duel of a series.
        duel: Option<u8>,
        entrants: BySeat<Vec<Entrant>>,
    },
    Boost {
        seat: Seat,
        striker: String,
        /// `None` for an Emergency Boost.
        effect: Option<String>,
    },
    Beat {
        number: u8,
        cast: Cast,
        events: Vec<DuelEvent>,
    },
    Score {
        duel: u8,
        winner: Option<Seat>,
        score: BySeat<u8>,
    },
    Rewound,
    /// `seat` gives up one duel of a series. Its score follows.
    Conceded {
        duel: u8,
        seat: Seat,
    },
}

impl Report {
    /// Whether it takes over the board's message, so that a new board must follow.
    pub fn replaces_board(&self) -> bool {
        matches!(
            self,
            Self::Opening { .. } | Self::Beat { .. } | Self::Conceded { .. }
        )
    }

    /// Who must hear of it at once.
    pub fn pings(&self) -> Option<Seat> {
        match self {
            Self::Boost { seat, .. } => Some(seat.other()),
            _ => None,
        }
    }

    /// What one answer adds to the log, given the game `before` it and the `events` that it caused.
    pub fn all_of(before: &PublicView, events: &[Event]) -> Vec<Self> {
        let mut reports = Vec::from_iter(recap(before, events));
        reports.extend(events.iter().filter_map(|event| match event {
            Event::DuelBegan { duel, entrants, .. } => Some(Self::Opening {
                duel: before.format.is_series().then_some(*duel),
                entrants: entrants.clone(),
            }),
            Event::Duel(DuelEvent::Boosted { seat, striker }) => Some(Self::Boost {
                seat: *seat,
                striker: striker.clone(),
                effect: Some(boost_of(before, *seat)?),
            }),
            Event::Duel(DuelEvent::EmergencyBoosted { seat, striker }) => Some(Self::Boost {
                seat: *seat,
                striker: striker.clone(),
                effect: None,
            }),
            Event::Duel(DuelEvent::Rewound) => Some(Self::Rewound),
            &Event::Scored {
                duel,
                winner,
                score,
            } => Some(Self::Score {
                duel,
                winner,
                score,
            }),
            _ => None,
        }));
        reports
    }
}

fn boost_of(view: &PublicView, seat: Seat) -> Option<String> {
    let fighter = &view.duel.as_ref()?.board.sides[seat].fighter;
    let (card, _) = fighter.striker.as_ref()?;
    Some(view.striker(&card.slug)?.boost)
}

/// The whole of the beat that these events end, if they end one.
fn recap(before: &PublicView, events: &[Event]) -> Option<Report> {
    let duel = before.duel.as_ref()?;
    let fresh: Vec<_> = (events.iter())
        .filter_map(|event| match event {
            Event::Duel(event) => Some(event),
            _ => None,
        })
        .collect();
    let is_end =
        |event: &&DuelEvent| matches!(event, DuelEvent::BeatEnded { .. } | DuelEvent::Ended { .. });
    let length = fresh.iter().rposition(is_end)? + 1;
    Some(Report::Beat {
        number: duel.board.beat,
        cast: Cast::of_this_beat(before)?,
        events: duel
            .log
            .iter()
            .chain(fresh.into_iter().take(length))
            .cloned()
            .collect(),
    })
}

/// The names of the two fighters on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cast(pub BySeat<String>);

impl Cast {
    pub fn before(library: &Library, beat: &PlayedBeat) -> Self {
        Self(BySeat::from_fn(|seat| {
            let slug = &beat.before.sides[seat].fighter.slug;
            let fighter = library.fighter(slug);
            fighter
                .map_or(slug.as_str(), |known| known.name())
                .to_owned()
        }))
    }

    /// Who began the beat in progress. In Tag Team that may not be who is on the board now.
    pub fn of_this_beat(view: &PublicView) -> Option<Self> {
        let duel = view.duel.as_ref()?;
        Some(Self(BySeat::from_fn(|seat| {
            let entrant = duel.log.iter().find_map(|event| match event {
                DuelEvent::TaggedIn { seat: by, fighter } if *by == seat => Some(fighter),
                _ => None,
            });
            let mut team = view.teams[seat].fighters.iter();
            let leaver = entrant.and_then(|entrant| team.find(|member| member.name != *entrant));
            let standing = &duel.board.sides[seat].fighter.name;
            leaver.unwrap_or(standing).name.clone()
        })))
    }

    /// In a mirror match the seat's colour tells the two apart.
    pub fn name(&self, seat: Seat) -> String {
        let name = &self.0[seat];
        match seat {
            _ if *name != self.0[seat.other()] => name.clone(),
            Seat::Red => format!("Red {name}"),
            Seat::Blue => format!("Blue {name}"),
        }
    }
}
