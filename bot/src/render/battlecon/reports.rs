//! The lasting messages that a game leaves in its channel.

use facedown_engine::battlecon::{BySeat, Entrant, Seat};

use super::{Scene, lines, past};
use crate::message::{Embed, Message, Public, escape};
use crate::model::Report;

pub(super) const REWOUND: &str = "A rule has been corrected since this beat began, so play resumes \
    from the last step that still holds.";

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
        } => past::recap(scene, *number, cast, events),
        Report::Conceded { duel, seat } => {
            Message::text(format!("**{}** concedes duel {duel}.", scene.name(*seat)))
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
