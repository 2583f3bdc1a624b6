//! The picks before a duel, each judged by the value of the opening that it leads to.

use super::solver::Solver;
use crate::battlecon::beat::Beat;
use crate::battlecon::computer::contest::best;
use crate::battlecon::computer::model::{Model, sign};
use crate::battlecon::computer::network::Network;
use crate::battlecon::duel::Corner;
use crate::battlecon::{Answer, Ask, BySeat, CardName, Format, Library, Position, SeatView};
use crate::battlecon::{Setup, SetupView, StrikerFace};

/// `None` where it has nothing to go by, as in a secret fighting order.
pub(crate) fn answer(library: &Library, view: &SeatView, ask: &Ask) -> Option<Answer> {
    let judge = Judge { library, view };
    match ask {
        Ask::Draft { pack, .. } => judge.striker(pack).map(Answer::Striker),
        Ask::Striker { offered, .. } => {
            let adjustment = judge.adjustment(Some(&offered.first()?.slug));
            adjustment.or_else(|| judge.striker(offered).map(Answer::Striker))
        }
        Ask::Ready { .. } => judge.adjustment(None),
        Ask::Fighter { offered, .. } => judge.fighter(offered).map(Answer::Fighter),
        _ => None,
    }
}

struct Judge<'a> {
    library: &'a Library,
    view: &'a SeatView,
}

impl Judge<'_> {
    fn striker(&self, offered: &[StrikerFace]) -> Option<String> {
        let team = &self.view.public.teams[self.view.seat];
        let mut setup = self.suggested(team.fighting.as_ref().or(team.fighters.first())?)?;
        for choice in self.view.setups.iter().flat_map(|it| &it.choices) {
            setup.set_card(choice.part, &choice.chosen.slug);
        }
        let worth = |slug| Some((slug, self.worth(&corner(setup.clone(), Some(slug)), solve)?));
        let (slug, _) = best(offered.iter().filter_map(|it| worth(it.slug.as_str())))?;
        Some(slug.to_owned())
    }

    fn fighter(&self, offered: &[CardName]) -> Option<String> {
        let worth = |(place, name): (usize, &CardName)| {
            Some((
                name.slug.clone(),
                self.worth(&self.led_by(offered, place)?, solve)?,
            ))
        };
        best(offered.iter().enumerate().filter_map(worth)).map(|(slug, _)| slug)
    }

    /// The next change on the way to the best set-up, or `None` once it is reached.
    fn adjustment(&self, striker: Option<&str>) -> Option<Answer> {
        let view = self.view.setups.first()?;
        let wanted = self.best_setup(view, striker)?;
        let mut choices = view.choices.iter();
        let part = choices
            .find(|it| it.chosen.slug != wanted.card(it.part))?
            .part;
        Some(Answer::Adjust {
            card: wanted.card(part).to_owned(),
            fighter: wanted.fighter,
            part,
        })
    }

    /// It starts from the suggested set-up every time, so that each answer aims at the same one.
    fn best_setup(&self, view: &SetupView, striker: Option<&str>) -> Option<Setup> {
        let mut setup = self.suggested(&view.fighter)?;
        // Twice over, since the best card for one pile depends on those in the other.
        for choice in view.choices.iter().chain(&view.choices) {
            let changed = choice.offered.iter().filter_map(|card| {
                let mut changed = setup.clone();
                changed.set_card(choice.part, &card.slug);
                Some((
                    changed.clone(),
                    self.worth(&corner(changed, striker), estimate)?,
                ))
            });
            setup = best(changed)?.0;
        }
        Some(setup)
    }

    /// The mean over every fighter that the opponent may send.
    fn worth(&self, mine: &Corner, value: fn(Beat) -> f64) -> Option<f64> {
        let me = self.view.seat;
        let team = &self.view.public.teams[me.other()];
        let left = team.fighters.iter().filter(|it| !team.out.contains(it));
        let rivals = match &team.fighting {
            Some(fighting) => vec![fighting.clone()],
            None => left.cloned().collect(),
        };
        let against = |place| {
            let corners = BySeat::seated(me, mine.clone(), self.led_by(&rivals, place)?);
            let position = Position::from_corners(self.library, corners, me).ok()?;
            let sides = position.sides.0.iter();
            let fighters = sides.flat_map(|side| std::iter::once(&side.fighter).chain(&side.bench));
            let strikers = fighters.filter_map(|it| self.library.striker(it.striker.as_ref()?));
            let strikers = Vec::from_iter(strikers.cloned());
            let beat = position.load(self.library, &strikers).ok()?;
            Some(value(beat) * f64::from(sign(me)))
        };
        let total: f64 = (0..rivals.len()).map(against).sum::<Option<_>>()?;
        Some(total / rivals.len().max(1) as f64)
    }

    /// A Special Action stands in for a Striker that is not yet known.
    fn led_by(&self, team: &[CardName], place: usize) -> Option<Corner> {
        let setup = |place: usize| self.suggested(team.get(place % team.len())?);
        Some(match self.view.public.format {
            Format::TagTeam => Corner::TagTeam([setup(place)?, setup(place + 1)?]),
            _ => Corner::Classic(setup(place)?),
        })
    }

    fn suggested(&self, fighter: &CardName) -> Option<Setup> {
        self.library.fighter(&fighter.slug).map(Setup::suggested)
    }
}

/// For Red.
fn estimate(opening: Beat) -> f64 {
    Network::trained().valuer(&opening).value(&opening).into()
}

/// For Red. It plays the cards, so it also judges those that the network has not met.
fn solve(opening: Beat) -> f64 {
    Solver::brisk(Network::trained())
        .solve_next_pairs(opening)
        .equilibrium
        .value
}

fn corner(setup: Setup, striker: Option<&str>) -> Corner {
    match striker {
        Some(striker) => Corner::Striker {
            setup,
            striker: striker.to_owned(),
            reserve: Vec::new(),
        },
        None => Corner::Classic(setup),
    }
}
