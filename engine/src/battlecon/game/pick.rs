//! Taking a seat's secret answer outside a duel.

use super::{Answer, Format, Game, Refusal, Stage, setups};
use crate::battlecon::{Library, Seat};

impl Game {
    /// Records the answer, in place of any earlier one to the same question.
    pub(super) fn pick(
        &mut self,
        library: &Library,
        seat: Seat,
        answer: &Answer,
    ) -> Result<(), Refusal> {
        if !self.picks(seat) {
            return Err(Refusal::NotAsked);
        }
        if let Answer::Adjust {
            fighter,
            part,
            card,
        } = answer
        {
            if self.stage != Stage::Prepare {
                return Err(Refusal::NotAsked);
            }
            let mut setups = self.sides[seat].setups.iter_mut();
            let setup = setups.find(|setup| setup.fighter == *fighter);
            let setup = setup.ok_or(Refusal::NotOffered)?;
            return setups::adjust(library, self.format, setup, *part, card);
        }
        let pick = self.checked_pick(library, seat, answer)?;
        self.sides[seat].pick = Some(pick);
        self.sides[seat].took_default = *answer == Answer::Suggested;
        Ok(())
    }

    fn checked_pick(
        &self,
        library: &Library,
        seat: Seat,
        answer: &Answer,
    ) -> Result<Vec<String>, Refusal> {
        let side = &self.sides[seat];
        let size = self.format.team_size();
        match (self.stage, self.format, answer) {
            (Stage::Fighters, _, Answer::Suggested) => Ok(self.suggested_fighters(library, seat)),
            (Stage::Fighters, _, Answer::Random) => Ok(side.lot.clone()),
            (Stage::Fighters, _, Answer::Fighters(team)) => {
                different(size, team, |slug| library.fighter(slug).is_some())
            }
            (Stage::Draft { .. }, _, Answer::Striker(slug)) => one_of(&side.pack, slug),
            (Stage::Order, _, Answer::Fighters(order)) => {
                different(size, order, |slug| side.team.contains(slug))
            }
            (Stage::NextFighter, _, Answer::Fighter(slug))
            | (Stage::Prepare, Format::TagTeam, Answer::Fighter(slug)) => {
                one_of(&self.available_fighters(seat), slug)
            }
            (Stage::Prepare, Format::Classic, Answer::Ready) => Ok(Vec::new()),
            (Stage::Prepare, Format::Classic | Format::TagTeam, _) => Err(Refusal::NotAsked),
            (Stage::Prepare, _, Answer::Striker(slug)) => {
                one_of(&self.available_strikers(seat), slug)
            }
            _ => Err(Refusal::NotAsked),
        }
    }
}

fn one_of(offered: &[String], slug: &String) -> Result<Vec<String>, Refusal> {
    let pick = offered.contains(slug).then(|| vec![slug.clone()]);
    pick.ok_or(Refusal::NotOffered)
}

fn different(
    size: usize,
    slugs: &[String],
    is_offered: impl Fn(&String) -> bool,
) -> Result<Vec<String>, Refusal> {
    let is_repeated = |slug| slugs.iter().filter(|&other| other == slug).count() > 1;
    if slugs.len() != size || slugs.iter().any(is_repeated) {
        Err(Refusal::TeamSize(size))
    } else if slugs.iter().all(is_offered) {
        Ok(slugs.to_vec())
    } else {
        Err(Refusal::NotOffered)
    }
}
