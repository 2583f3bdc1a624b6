//! Plays a recorded beat in every way that the referee allows, as two players would.

use std::collections::BTreeSet;

use super::Case;
use super::antes::Wanted;
use super::format::{Recorded, Winner};
use crate::battlecon::{
    BySeat, Duel, DuelAnswer, DuelEvent, DuelRefusal, Library, Pair, Phase, Position,
    PositionError, Seat, Space,
};

/// How the referee differs from a recorded beat.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Disagreement {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("a recorded play is refused: {0}")]
    Refused(#[from] DuelRefusal),
    #[error("the ante {0} is never offered")]
    Ante(String),
    #[error("the record has {recorded}, but the referee has {found}")]
    Order { recorded: String, found: String },
    #[error("{}", describe(.unreachable, .unlisted))]
    Outcomes {
        /// Recorded, but out of the referee's reach.
        unreachable: Vec<String>,
        /// Within the referee's reach, but missing from a list said to be complete.
        unlisted: Vec<String>,
    },
}

fn describe(unreachable: &[String], unlisted: &[String]) -> String {
    let missing = unreachable
        .iter()
        .map(|it| format!("\n  cannot be reached: {it}"));
    let extra = unlisted
        .iter()
        .map(|it| format!("\n  is not recorded: {it}"));
    format!(
        "the outcomes differ{}",
        String::from_iter(missing.chain(extra))
    )
}

/// The result of comparing priorities.
#[derive(Clone, Copy, PartialEq)]
struct Order {
    priorities: Option<BySeat<i8>>,
    clash: bool,
    active: Option<Seat>,
}

impl Case {
    pub fn check(&self, library: &Library) -> Result<(), Disagreement> {
        let position = self.situation.position(library)?;
        let mut duel = Duel::from_position(library, position, Vec::new())?;
        self.play_to_the_reveal(library, &mut duel)?;

        let recorded = self
            .outcomes
            .iter()
            .map(|it| self.recorded_outcome(library, it));
        let recorded = recorded.collect::<Result<BTreeSet<_>, _>>()?;
        let reached = self.reach(library, &duel, &recorded)?;
        let unreachable = Vec::from_iter(recorded.difference(&reached).cloned());
        let unlisted = reached.difference(&recorded).filter(|_| self.complete);
        let unlisted = Vec::from_iter(unlisted.cloned());
        match unreachable.is_empty() && unlisted.is_empty() {
            true => Ok(()),
            false => Err(Disagreement::Outcomes {
                unreachable,
                unlisted,
            }),
        }
    }

    fn play_to_the_reveal(&self, library: &Library, duel: &mut Duel) -> Result<(), Disagreement> {
        let mut wanted = BySeat::from_fn(|seat| Wanted::of(&self.plays[seat]));
        let mut answer_all = |duel: &mut Duel, phase| -> Result<(), Disagreement> {
            loop {
                let view = duel.view(library)?;
                let Some(decision) = view.decision.filter(|_| view.phase == phase) else {
                    return Ok(());
                };
                let id = wanted[decision.seat].take(&decision);
                duel.answer(library, decision.seat, &DuelAnswer::Choose(id))?;
            }
        };
        answer_all(duel, Phase::Selection)?;
        for seat in Seat::BOTH {
            let pair = Pair::new(&self.plays[seat].style, &self.plays[seat].base);
            duel.answer(library, seat, &DuelAnswer::Lock { pair, pass: false })?;
        }
        answer_all(duel, Phase::Ante)?;
        let unmade = wanted.0.into_iter().find_map(Wanted::unmade);
        unmade.map_or(Ok(()), |id| Err(Disagreement::Ante(id)))
    }

    /// Every outcome, or for an incomplete record enough of them to hold those that it lists.
    fn reach(
        &self,
        library: &Library,
        duel: &Duel,
        recorded: &BTreeSet<String>,
    ) -> Result<BTreeSet<String>, Disagreement> {
        let mut reached = BTreeSet::new();
        // A Pulse among many pieces ends in a million ways, and a record lists the plainest.
        let mut detours = if self.complete { usize::MAX } else { 2 };
        while !self.explore(library, duel, detours, &mut reached)? && !recorded.is_subset(&reached)
        {
            detours += 1;
        }
        Ok(reached)
    }

    /// Takes an offer other than the first at most `detours` times on the way to each outcome, and
    /// says whether that left nothing untried.
    fn explore(
        &self,
        library: &Library,
        duel: &Duel,
        detours: usize,
        reached: &mut BTreeSet<String>,
    ) -> Result<bool, Disagreement> {
        if let Some(beat) = duel.history().first() {
            if !self.has_clashed(&beat.log)? {
                let winner = duel.verdict().map(|verdict| verdict.winner);
                reached.insert(outcome(duel.position(), winner));
            }
            return Ok(true);
        }
        let view = duel.view(library)?;
        let Some(decision) = view.decision else {
            return self.has_clashed(&view.log).map(|_| true);
        };
        let mut is_exhausted = true;
        for (place, offer) in decision.offers.into_iter().enumerate() {
            let Some(detours) = detours.checked_sub(place.min(1)) else {
                return Ok(false);
            };
            let mut branch = duel.clone();
            branch.answer(library, decision.seat, &DuelAnswer::Choose(offer.id))?;
            is_exhausted &= self.explore(library, &branch, detours, reached)?;
        }
        Ok(is_exhausted)
    }

    /// Checks the order of play on the way.
    fn has_clashed(&self, log: &[DuelEvent]) -> Result<bool, Disagreement> {
        let found = log.iter().find_map(|event| match *event {
            DuelEvent::Ordered {
                active, priorities, ..
            } => Some((priorities, Some(active))),
            DuelEvent::Clashed { priority } => Some((BySeat([priority; 2]), None)),
            _ => None,
        });
        let found = Order {
            priorities: found.map(|(priorities, _)| priorities),
            clash: found.is_some_and(|(_, active)| active.is_none()),
            active: found.and_then(|(_, active)| active),
        };
        let recorded = Order {
            priorities: self.priorities,
            clash: self.clash,
            active: self.active.map(|side| side.0),
        };
        match found == recorded {
            true => Ok(found.clash),
            false => Err(Disagreement::Order {
                recorded: recorded.describe(),
                found: found.describe(),
            }),
        }
    }

    fn recorded_outcome(
        &self,
        library: &Library,
        recorded: &Recorded,
    ) -> Result<String, PositionError> {
        let standings =
            BySeat::from_fn(|seat| (recorded.sides[seat].life, recorded.sides[seat].space));
        Ok(match recorded.winner {
            Some(Winner::Draw) => ending(None, standings),
            Some(Winner::Side(side)) => ending(Some(side.0), standings),
            None => outcome(&self.situation.translate(library, recorded)?, None),
        })
    }
}

/// One line, which is the same for outcomes that the format counts as the same.
fn outcome(position: &Position, verdict: Option<Option<Seat>>) -> String {
    let sides = &position.sides;
    match verdict {
        Some(winner) => ending(
            winner,
            BySeat::from_fn(|seat| (sides[seat].fighter.life, sides[seat].space)),
        ),
        None => serde_json::to_string(position).unwrap_or_default(),
    }
}

fn ending(winner: Option<Seat>, BySeat([red, blue]): BySeat<(u8, Space)>) -> String {
    let result = winner.map_or("a draw".to_owned(), |seat| {
        format!("side {} wins", seat as u8)
    });
    format!(
        "{result}, with life {} and {} on spaces {} and {}",
        red.0, blue.0, red.1, blue.1
    )
}

impl Order {
    fn describe(self) -> String {
        let Some(BySeat([red, blue])) = self.priorities else {
            return "no comparison of priorities".to_owned();
        };
        match self.active {
            Some(seat) => format!(
                "priorities {red} and {blue}, with side {} active",
                seat as u8
            ),
            None => format!("a clash of priorities {red} and {blue}"),
        }
    }
}
