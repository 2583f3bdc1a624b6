//! How a game goes from one stage to the next.

use super::state::{self, Bout};
use super::{DRAFT_ROUNDS, Event, Format, Game, Outcome, Stage, WINS_NEEDED, setups};
use crate::battlecon::Duel;
use crate::battlecon::duel::Corner;
use crate::battlecon::{BySeat, Library, PositionError, Seat, Verdict};

type Told = Result<Vec<Event>, PositionError>;

impl Game {
    /// Acts on the secret picks, once nobody owes one.
    pub(super) fn reveal_picks(&mut self, library: &Library) -> Told {
        if Seat::BOTH.iter().any(|&seat| self.owes_pick(seat)) {
            return Ok(Vec::new());
        }
        match self.stage {
            Stage::Fighters => self.form_teams(library),
            Stage::Draft { round } => self.keep_and_pass(library, round),
            Stage::Order => {
                for side in &mut self.sides.0 {
                    side.order = side.pick.take().unwrap_or_default();
                }
                self.line_up(library)
            }
            Stage::NextFighter => {
                for side in &mut self.sides.0 {
                    side.fighting = side.picked().or(side.fighting.as_ref()).cloned();
                }
                self.prepare(library)
            }
            Stage::Prepare => self.begin_duel(library),
            Stage::Duel | Stage::Over => Ok(Vec::new()),
        }
    }

    /// Scores the duel just ended, then ends the game or sets up its next duel.
    pub(super) fn close_duel(&mut self, library: &Library, verdict: Verdict) -> Told {
        let score = self.score();
        let mut events = Vec::from_iter(self.format.is_series().then(|| Event::Scored {
            duel: self.duel_number(),
            winner: verdict.winner,
            score,
        }));
        if score.0.contains(&WINS_NEEDED) || self.bouts.len() >= self.format.most_duels() {
            self.enter(Stage::Over);
            self.strikers.clear();
            for side in &mut self.sides.0 {
                side.drafted.clear();
            }
            events.push(Event::Finished(Outcome::of(score)));
        } else {
            events.extend(self.line_up(library)?);
        }
        Ok(events)
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.step = self.step.saturating_add(1);
        for side in &mut self.sides.0 {
            side.pick = None;
        }
    }

    fn form_teams(&mut self, library: &Library) -> Told {
        for side in &mut self.sides.0 {
            side.team = side.pick.take().unwrap_or_default();
            side.team.sort();
            side.lot.clear();
            if let [only] = side.team.as_slice() {
                side.fighting = Some(only.clone());
            }
        }
        if self.format.has_teams() {
            let sides = &self.sides.0;
            let is_fielded = |slug| sides.iter().any(|side| side.team.contains(&slug));
            self.strikers.retain(|each| is_fielded(each.slug.clone()));
            // A game saved by an earlier release has no Striker for a fighter added since.
            for slug in sides.iter().flat_map(|side| &side.team) {
                if state::striker(&self.strikers, slug).is_err() {
                    self.strikers.push(state::team_striker(library, slug)?);
                }
            }
        }
        let teams = BySeat::try_from_fn(|seat| {
            let team = state::fighter_names(library, &self.sides[seat].team)?;
            Ok::<_, PositionError>(team.into_iter().map(|member| member.name).collect())
        })?;
        let mut events = vec![Event::FightersChosen { teams }];
        match self.format {
            Format::Match => self.enter(Stage::Draft { round: 1 }),
            Format::CharacterTeam => self.enter(Stage::Order),
            _ => events.extend(self.line_up(library)?),
        }
        Ok(events)
    }

    fn keep_and_pass(&mut self, library: &Library, round: u8) -> Told {
        for side in &mut self.sides.0 {
            let kept = side.pick.take().unwrap_or_default();
            side.pack.retain(|slug| !kept.contains(slug));
            side.drafted.extend(kept);
        }
        let [red, blue] = &mut self.sides.0;
        std::mem::swap(&mut red.pack, &mut blue.pack);
        let mut events = vec![Event::Drafted {
            round,
            rounds: DRAFT_ROUNDS,
        }];
        if round < DRAFT_ROUNDS {
            self.enter(Stage::Draft { round: round + 1 });
        } else {
            events.extend(self.prepare(library)?);
        }
        Ok(events)
    }

    /// Settles who fights the next duel, asking whoever has a choice.
    fn line_up(&mut self, library: &Library) -> Told {
        for seat in Seat::BOTH {
            let out = self.out(seat);
            let side = &mut self.sides[seat];
            side.fighting.take_if(|fighter| out.contains(fighter));
            if self.format == Format::CharacterTeam {
                side.fighting = side.order.get(self.bouts.len()).cloned();
            }
        }
        let is_open = self.sides.0.iter().any(|side| side.fighting.is_none());
        if self.format == Format::VariableTeam && is_open {
            self.enter(Stage::NextFighter);
            Ok(Vec::new())
        } else {
            self.prepare(library)
        }
    }

    fn prepare(&mut self, library: &Library) -> Told {
        self.enter(Stage::Prepare);
        let suggested = |fighter| setups::suggested(fighter, library, self.format);
        for side in &mut self.sides.0 {
            let entering = match &side.fighting {
                Some(fighter) => std::slice::from_ref(fighter),
                None => &side.team,
            };
            let fighters = entering.iter().map(|slug| state::fighter(library, slug));
            let setups = fighters.map(|fighter| fighter.map(suggested));
            side.setups = setups.collect::<Result<_, _>>()?;
            if self.format == Format::Classic && side.took_default {
                side.pick = Some(Vec::new());
            }
        }
        let mut events = Vec::new();
        if self.format.is_series() && self.format.has_teams() {
            let fighters = BySeat::try_from_fn(|seat| {
                let slug = self.sides[seat].fighting.as_deref().unwrap_or_default();
                state::fighter_name(library, slug).map(|fighter| fighter.name)
            })?;
            let duel = self.duel_number();
            events.push(Event::Matched { duel, fighters });
        }
        events.extend(self.reveal_picks(library)?);
        Ok(events)
    }

    fn begin_duel(&mut self, library: &Library) -> Told {
        let corners = BySeat::try_from_fn(|seat| self.corner(seat))?;
        let entrants = BySeat::try_from_fn(|seat| {
            setups::entrants(library, self.format, &corners[seat], &self.strikers)
        })?;
        let first = self.openers.get(self.bouts.len()).copied();
        let first = first.unwrap_or(Seat::Red);
        let fighters = BySeat::from_fn(|seat| setups::starter(&corners[seat]).fighter.clone());
        let strikers = BySeat::from_fn(|seat| match &corners[seat] {
            Corner::Striker { striker, .. } => Some(striker.clone()),
            Corner::Classic(_) | Corner::TagTeam(_) => None,
        });
        // A duel is public, so it gets no Striker that is still someone's secret.
        let is_used = |slug: &String| corners.0.iter().any(|corner| setups::uses(corner, slug));
        let used = self.strikers.iter().filter(|each| is_used(&each.slug));
        let used = used.cloned().collect();
        let duel = Duel::new(library, corners, used, first)?;

        for seat in Seat::BOTH {
            let side = &mut self.sides[seat];
            let spent = strikers[seat].as_ref();
            side.drafted.retain(|slug| Some(slug) != spent);
            side.pack.clear();
            side.setups.clear();
        }
        self.bouts.push(Bout {
            fighters,
            strikers,
            duel,
        });
        self.enter(Stage::Duel);
        Ok(vec![Event::DuelBegan {
            duel: self.duel_number(),
            entrants,
            first,
        }])
    }

    fn corner(&self, seat: Seat) -> Result<Corner, PositionError> {
        let side = &self.sides[seat];
        match (side.setups.as_slice(), side.picked()) {
            ([setup], None) => Ok(Corner::Classic(setup.clone())),
            ([setup], Some(striker)) => {
                let mut reserve = self.available_strikers(seat);
                reserve.retain(|slug| self.format.has_teams() && slug != striker);
                Ok(Corner::Striker {
                    setup: setup.clone(),
                    striker: striker.clone(),
                    reserve,
                })
            }
            ([one, other], Some(starter)) => {
                let mut team = [one.clone(), other.clone()];
                team.sort_by_key(|setup| setup.fighter != *starter);
                Ok(Corner::TagTeam(team))
            }
            _ => Err(PositionError::Impossible(
                "a side has no fighter to send in".to_owned(),
            )),
        }
    }
}
