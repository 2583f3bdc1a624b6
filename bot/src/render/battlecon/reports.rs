//! The lasting messages that a game leaves in its channel.

use facedown_engine::battlecon::{BySeat, DuelEvent, Entrant, Event, PublicView, Seat};
use serde::{Deserialize, Serialize};

use super::narration::{Cast, narrate};
use super::{Scene, lines, sides};
use crate::message::{Embed, Message, Public, escape, fit_lines, limits};

pub(super) const REWOUND: &str = "A rule has been corrected since this beat began, so play resumes \
    from the last step that still holds.";

/// One entry of a game's stored log. It is complete in itself, and names no player.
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
}

impl Report {
    /// Whether it takes over the board's message, so that a new board must follow.
    pub fn closes_page(&self) -> bool {
        matches!(self, Self::Opening { .. } | Self::Beat { .. })
    }

    /// Who must hear of it at once.
    pub fn pings(&self) -> Option<Seat> {
        match self {
            Self::Boost { seat, .. } => Some(seat.other()),
            _ => None,
        }
    }
}

/// What one answer adds to the log, given the game `before` it and the `events` that it caused.
pub(crate) fn reports(before: &PublicView, events: &[Event]) -> Vec<Report> {
    let mut reports = Vec::from_iter(recap(before, events));
    reports.extend(events.iter().filter_map(|event| match event {
        Event::DuelBegan { duel, entrants, .. } => Some(Report::Opening {
            duel: before.format.is_series().then_some(*duel),
            entrants: entrants.clone(),
        }),
        Event::Duel(DuelEvent::Boosted { seat, striker }) => Some(Report::Boost {
            seat: *seat,
            striker: striker.clone(),
            effect: Some(sides::striker_of(before, *seat)?.boost),
        }),
        Event::Duel(DuelEvent::EmergencyBoosted { seat, striker }) => Some(Report::Boost {
            seat: *seat,
            striker: striker.clone(),
            effect: None,
        }),
        Event::Duel(DuelEvent::Rewound) => Some(Report::Rewound),
        &Event::Scored {
            duel,
            winner,
            score,
        } => Some(Report::Score {
            duel,
            winner,
            score,
        }),
        _ => None,
    }));
    reports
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

pub(crate) fn announce(scene: &Scene, report: &Report) -> Public {
    let message = match report {
        Report::Opening { duel, entrants } => opening(scene, *duel, entrants).into(),
        Report::Boost {
            seat,
            striker,
            effect,
        } => {
            let (player, striker) = (scene.name(*seat), escape(striker));
            let play = match effect {
                Some(effect) => {
                    format!("**{player}** Boosts with **{striker}**: {}", escape(effect))
                }
                None => format!(
                    "**{player}** plays an Emergency Boost, and gives up **{striker}** for a Special Action."
                ),
            };
            let opponent = scene.name(seat.other());
            Message::text(format!(
                "{play}\n{opponent} may pick with that in mind. Any pair they had locked is unlocked."
            ))
        }
        Report::Beat {
            number,
            cast,
            events,
        } => {
            let story = fit_lines(&narrate(cast, events), limits::DESCRIPTION);
            Embed::new(format!("Beat {number}"), story).into()
        }
        Report::Score {
            duel,
            winner,
            score,
        } => {
            let result = match winner {
                Some(seat) => format!("**{}** wins duel {duel}.", scene.name(*seat)),
                None => format!("Duel {duel} is a draw."),
            };
            let [red, blue] =
                Seat::BOTH.map(|seat| format!("{} {}", scene.name(seat), score[seat]));
            Message::text(format!("{result} Duels won: {red}, {blue}."))
        }
        Report::Rewound => Message::text(REWOUND),
    };
    Public(message.trimmed())
}

fn opening(scene: &Scene, duel: Option<u8>, entrants: &BySeat<Vec<Entrant>>) -> Embed {
    let title = duel.map_or("The duel begins".into(), |number| {
        format!("Duel {number} begins")
    });
    Seat::BOTH
        .into_iter()
        .fold(Embed::new(title, ""), |embed, seat| {
            embed.field(scene.name(seat), lines(entrants[seat].iter().map(entrant)))
        })
}

fn entrant(entrant: &Entrant) -> String {
    let ally = match &entrant.striker {
        Some(striker) => format!(", with {} as Striker", escape(striker)),
        None => String::new(),
    };
    format!(
        "**{}**{ally}\nFinisher: {}",
        entrant.fighter, entrant.finisher
    )
}
