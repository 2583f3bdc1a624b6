//! Moving fighters.

use std::fmt::Display;

use super::{Beat, Flow, Moment, Move, Path, Play, Walk, Way};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Span};
use crate::battlecon::duel::Footnote;
use crate::battlecon::{DecisionKind, DuelEvent, ForcedMove, Offer, Seat, Space};

/// One fighter's change of space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    /// Whose effect it is.
    pub owner: Seat,
    pub mover: Seat,
    pub from: Space,
    pub to: Space,
    pub direct: bool,
    pub switches_sides: bool,
}

impl Step {
    /// Over the other fighter, and not directly to their far side.
    pub fn passes(self) -> bool {
        self.switches_sides && !self.direct
    }

    fn forced(self, owners_space: Space) -> ForcedMove {
        match self.from.direction_to(self.to) == self.from.direction_to(owners_space) {
            _ if self.direct => ForcedMove::Direct,
            true => ForcedMove::Pull,
            false => ForcedMove::Push,
        }
    }

    /// The spaces between its ends, which a direct move does not touch.
    pub fn crossed(self) -> Spaces {
        Spaces::ALL.keep(|space| !self.direct && space.is_between(self.from, self.to))
    }
}

/// What came of a move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moved {
    /// A fighter who is passed over does not count.
    pub steps: u8,
    pub switched_sides: bool,
    /// The mover was immune to it, or turned it down.
    pub resisted: bool,
}

impl Beat<'_> {
    /// `mover`'s step from where they stand, while the other fighter stays put.
    pub fn step_to(&self, owner: Seat, mover: Seat, to: Space, direct: bool) -> Step {
        let from = self[mover].space;
        let switches_sides = self[mover.other()].space.is_between(from, to);
        Step {
            owner,
            mover,
            from,
            to,
            direct,
            switches_sides,
        }
    }

    /// How the opponent would have to be moved to go toward `space`. `None` if they are on it.
    pub fn way_toward(&self, me: Seat, space: Space) -> Option<Way> {
        match self[me.other()].space.direction_to(space) * self.forward(me) {
            0 => None,
            1 => Some(Way::Away),
            _ => Some(Way::Toward),
        }
    }
}

impl Play<'_, '_> {
    /// `owner` is the one whose effect it is, and who makes its choices.
    pub fn walk(&mut self, owner: Seat, walk: Walk) -> Flow<Moved> {
        self.make_move(&self.plan_move(owner, Path::Walk(walk)))
    }

    /// Moves `mover` directly to one of `spaces`. If those include their own, they may stay.
    pub fn leap(&mut self, owner: Seat, mover: Seat, spaces: Spaces) -> Flow<Moved> {
        self.make_move(&self.plan_move(owner, Path::Direct(mover, spaces)))
    }

    /// Moves me directly to an empty space that my attack covers, if there is one.
    pub fn leap_within_range(&mut self, me: Seat) -> Flow {
        let spaces = self.covered(me) & self.unoccupied();
        if !spaces.is_empty() {
            self.leap(me, me, spaces)?;
        }
        Ok(())
    }

    pub fn advance(&mut self, me: Seat, steps: Span) -> Flow<Moved> {
        self.walk(me, Walk::new(me, Way::Toward, steps))
    }

    pub fn move_opponent(&mut self, me: Seat, way: Way, steps: Span) -> Flow<Moved> {
        self.walk(me, Walk::new(me.other(), way, steps))
    }

    /// Nothing happens without a `target`, or if the opponent is on it.
    pub fn move_opponent_toward(&mut self, me: Seat, target: Option<Space>, steps: Span) -> Flow {
        if let Some(way) = target.and_then(|space| self.way_toward(me, space)) {
            self.move_opponent(me, way, steps)?;
        }
        Ok(())
    }

    /// The move as the cards in force leave it.
    pub fn plan_move(&self, owner: Seat, path: Path) -> Move {
        let mut planned = Move::new(owner, path);
        if self.has_overrides() {
            for (seat, _, overrides) in self.overrides(owner) {
                overrides.rewrite(self, seat, &mut planned);
            }
        }
        planned
    }

    pub fn make_move(&mut self, planned: &Move) -> Flow<Moved> {
        let Some(mut route) = self.route(planned) else {
            return Ok(Moved::default());
        };
        let (owner, mover) = (planned.owner, planned.mover());
        let from = self[mover].space;
        if owner == mover && self.has(mover, Passive::MaySkipOwnMoves) {
            route.legal = route.legal | from;
            route.compulsory = false;
        }
        let resisted = owner != mover && !route.wanted.is_empty() && self.resists(mover)?;
        let prompt = match owner == mover {
            true => "Where do you move?",
            false => "Where does the opponent go?",
        };
        let to = match resisted {
            true => None,
            false => self.choose_ending(planned, prompt, route.legal)?,
        };
        let mut moved = Moved {
            resisted,
            ..Moved::default()
        };
        match to {
            Some(to) if to != from => {
                let mut step = self.step_to(owner, mover, to, planned.is_direct());
                step.switches_sides &= planned.hops;
                moved = self.take_step(step)?;
            }
            None if !resisted => {
                self.tell(|_, source| DuelEvent::Stayed {
                    seat: mover,
                    source,
                });
                self.announce(mover, Moment::Stuck(route.wanted))?;
            }
            _ => {}
        }
        if route.compulsory || moved.steps > 0 {
            self.announce(owner, Moment::MadeMoveEffect)?;
        }
        Ok(moved)
    }

    /// Whether `me` is immune to being moved by the opponent, or turns it down.
    pub fn resists(&mut self, me: Seat) -> Flow<bool> {
        let (resists, passive) = if self.has(me, Passive::Immovable) {
            (true, Passive::Immovable)
        } else if self.has(me, Passive::MayRefuseBeingMoved) {
            let refuses = self.confirm(me, "The opponent would move you. Refuse?")?;
            (refuses, Passive::MayRefuseBeingMoved)
        } else {
            return Ok(false);
        };
        if resists {
            self.credited_to(self.giver(me, passive), |play| {
                play.note(me, "is not moved")
            });
        }
        Ok(resists)
    }

    fn take_step(&mut self, step: Step) -> Flow<Moved> {
        if !self.has_overrides() {
            return self.arrive(step);
        }
        let (source, mut steered) = (self.source(), None);
        for seat in step.mover.other().first() {
            self.each_override(seat, |play, overrides| {
                if steered.is_none() {
                    steered = play.credited_to(source, |play| overrides.steer(play, seat, step))?;
                }
                Ok(())
            })?;
        }
        steered.map_or_else(|| self.arrive(step), Ok)
    }

    /// Makes the step, which nothing can now block or change.
    pub fn arrive(&mut self, step: Step) -> Flow<Moved> {
        if step.owner != step.mover && step.from != step.to {
            self.footnote(|beat, event| {
                Footnote::Forced(event, step.forced(beat[step.owner].space))
            });
        }
        self.place(step.mover, step.to);
        if self.records_moves {
            let turn = &mut self[step.mover].turn;
            turn.has_moved = true;
            turn.has_crossed |= step.switches_sides;
        }
        self.announce(step.mover, Moment::Moved(step))?;
        Ok(Moved {
            steps: step.from.distance(step.to) - u8::from(step.passes()),
            switched_sides: step.switches_sides,
            resisted: false,
        })
    }

    /// A direct move in the ante, to one of `spaces`. Locks hold, but it is no movement effect.
    pub fn jump(&mut self, me: Seat, spaces: Spaces) -> Flow {
        let open = spaces & (self.open_for_leap(me) | self[me].space);
        let planned = Move::new(me, Path::Direct(me, open));
        let to = self.choose_ending(&planned, "Where do you appear?", open)?;
        if let Some(to) = to.filter(|&to| to != self[me].space) {
            self.arrive(self.step_to(me, me, to, true))?;
        }
        Ok(())
    }

    /// Not movement: nothing blocks it or reacts to it.
    pub fn place(&mut self, seat: Seat, to: Space) {
        let from = std::mem::replace(&mut self[seat].space, to);
        if from != to {
            self.tell(|_, source| DuelEvent::Moved {
                seat,
                from,
                to,
                source,
            });
        }
    }

    fn choose_ending(
        &mut self,
        planned: &Move,
        prompt: impl Display,
        spaces: Spaces,
    ) -> Flow<Option<Space>> {
        let mover = planned.mover();
        let offer = |beat: &Beat, space| {
            let offer = Offer::space(space, Some(beat[mover].space));
            let distance = space.distance(beat[mover.other()].space);
            match planned.hops {
                true => offer.detail(format!("distance {distance}")),
                false => offer,
            }
        };
        self.choose(planned.owner, DecisionKind::Space, prompt, spaces, offer)
    }
}
