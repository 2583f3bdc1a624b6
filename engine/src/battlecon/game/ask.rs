//! Each seat's open question.

use super::state::{self, named};
use super::{Answer, Ask, Format, Game, Question, Stage};
use crate::Chance;
use crate::battlecon::{CardName, Library, PositionError, Seat, StrikerFace};

impl Game {
    /// What the seat can answer now. A secret pick stays open, to be changed, until both are made.
    pub fn question(
        &self,
        library: &Library,
        seat: Seat,
    ) -> Result<Option<Question>, PositionError> {
        let serial = self.shown_duel(library)?.map(|duel| duel.serial);
        self.keyed_question(library, seat, self.key(serial))
    }

    /// `serial` is the duel's, where one is shown.
    pub(super) fn key(&self, serial: Option<u32>) -> u64 {
        (u64::from(self.step) << u32::BITS) | u64::from(serial.unwrap_or(0))
    }

    pub(super) fn keyed_question(
        &self,
        library: &Library,
        seat: Seat,
        key: u64,
    ) -> Result<Option<Question>, PositionError> {
        let ask = match (self.stage, self.bouts.last()) {
            (Stage::Duel, Some(bout)) => bout.duel.question(library, seat)?.map(Ask::Duel),
            _ if self.picks(seat) => Some(self.secret_ask(library, seat)?),
            _ => None,
        };
        Ok(ask.map(|ask| Question { key, ask }))
    }

    pub(super) fn faces(&self, slugs: &[String]) -> Result<Vec<StrikerFace>, PositionError> {
        let face = |slug: &String| Ok(state::striker(&self.strikers, slug)?.face());
        slugs.iter().map(face).collect()
    }

    fn secret_ask(&self, library: &Library, seat: Seat) -> Result<Ask, PositionError> {
        let side = &self.sides[seat];
        let fighters = |slugs: &[String]| state::fighter_names(library, slugs);
        let picked_fighters = || side.pick.as_deref().map(fighters).transpose();
        let picked_striker = || {
            let name = |slug: &String| state::striker_name(&self.strikers, slug);
            side.picked().map(name).transpose()
        };
        Ok(match (self.stage, self.format) {
            (Stage::Fighters, _) => Ask::Fighters {
                count: self.format.team_size(),
                offered: roster(library),
                suggested: fighters(&self.suggested_fighters(library, seat))?,
                picked: picked_fighters()?,
            },
            (Stage::Draft { .. }, _) => Ask::Draft {
                pack: self.faces(&side.pack)?,
                picked: picked_striker()?,
            },
            (Stage::Order, _) => Ask::Order {
                team: fighters(&side.team)?,
                picked: picked_fighters()?,
            },
            (Stage::NextFighter, _) | (_, Format::TagTeam) => Ask::Fighter {
                offered: fighters(&self.available_fighters(seat))?,
                picked: picked_fighters()?.and_then(|mut picked| picked.pop()),
            },
            (_, Format::Classic) => Ask::Ready {
                ready: side.pick.is_some(),
            },
            _ => Ask::Striker {
                offered: self.faces(&self.available_strikers(seat))?,
                picked: picked_striker()?,
            },
        })
    }
}

fn roster(library: &Library) -> Vec<CardName> {
    let fighters = library.fighters().iter();
    let names = fighters.map(|fighter| named(fighter.slug(), fighter.name()));
    names.collect()
}

impl Ask {
    /// A legal answer, each as likely as the next, to any question outside a duel.
    pub fn random_answer(&self, chance: &mut Chance) -> Option<Answer> {
        let mut drawn = |fighters: &[CardName], count| {
            let mut slugs: Vec<_> = fighters.iter().map(|each| each.slug.clone()).collect();
            chance.shuffle(&mut slugs);
            slugs.truncate(count);
            slugs
        };
        match self {
            Self::Fighters { count, offered, .. } => Some(Answer::Fighters(drawn(offered, *count))),
            Self::Order { team, .. } => Some(Answer::Fighters(drawn(team, team.len()))),
            Self::Fighter { offered, .. } => drawn(offered, 1).pop().map(Answer::Fighter),
            Self::Draft { pack: offered, .. } | Self::Striker { offered, .. } => {
                Some(Answer::Striker(chance.pick(offered)?.slug.clone()))
            }
            Self::Ready { .. } => Some(Answer::Ready),
            Self::Duel(_) => None,
        }
    }
}
