//! Where a move can end.

use super::Beat;
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Span};
use crate::battlecon::{Seat, Space};

/// Relative to the other fighter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Toward,
    Away,
    Either,
}

/// A move from space to space, as opposed to a direct one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(super) mover: Seat,
    way: Way,
    steps: Span,
    passes: bool,
    furthest: bool,
    optional: bool,
}

impl Walk {
    pub fn new(mover: Seat, way: Way, steps: Span) -> Self {
        Self {
            mover,
            way,
            steps,
            passes: true,
            furthest: false,
            optional: steps.min <= 0,
        }
    }

    pub fn never_passing(mut self) -> Self {
        self.passes = false;
        self
    }

    /// The longest legal count is the only one.
    pub fn furthest(mut self) -> Self {
        self.furthest = true;
        self
    }

    /// The mover may stay put.
    pub fn optional(mut self) -> Self {
        self.optional = true;
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Path {
    Walk(Walk),
    /// The mover goes straight to one of the spaces. If those include their own, they may stay.
    Direct(Seat, Spaces),
    /// Nothing happens, and nothing reacts.
    Skipped,
}

/// One movement effect, as cards may rewrite it.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    /// Whose effect it is. They make its choices.
    pub owner: Seat,
    pub path: Path,
    /// Closed to this move, besides what the mover's opponent closes.
    pub barred: Spaces,
    /// A walk that enters one of these ends there.
    pub stops: Spaces,
    /// The other fighter stays where they are, so a walk hops over them.
    pub hops: bool,
    /// It can end on the other fighter's far side.
    pub crosses: bool,
}

impl Move {
    pub fn new(owner: Seat, path: Path) -> Self {
        Self {
            owner,
            path,
            barred: Spaces::NONE,
            stops: Spaces::NONE,
            hops: true,
            crosses: true,
        }
    }

    pub fn mover(&self) -> Seat {
        match self.path {
            Path::Walk(Walk { mover, .. }) | Path::Direct(mover, _) => mover,
            Path::Skipped => self.owner,
        }
    }

    pub fn is_direct(&self) -> bool {
        matches!(self.path, Path::Direct(..))
    }

    /// It counts something that stands at 0, or has no space to aim for.
    pub fn is_void(&self) -> bool {
        match self.path {
            Path::Walk(walk) => walk.steps.max <= 0,
            Path::Direct(_, spaces) => spaces.is_empty(),
            Path::Skipped => true,
        }
    }
}

/// How the opponent is about to move.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    /// By my effect, and not their own.
    pub forced: bool,
    pub direct: bool,
}

impl Motion {
    pub fn is_own_walk(self) -> bool {
        !self.forced && !self.direct
    }
}

/// The endings of a move.
pub(super) struct Route {
    pub legal: Spaces,
    /// Where it could end if no space were closed.
    pub wanted: Spaces,
    pub compulsory: bool,
}

impl Beat<'_> {
    pub fn unoccupied(&self) -> Spaces {
        (Spaces::ALL.without(self[Seat::Red].space)).without(self[Seat::Blue].space)
    }

    /// Every space on the far side of `me`'s opponent.
    pub fn far_side(&self, me: Seat) -> Spaces {
        self[me.other()].space.beyond(self.forward(me))
    }

    /// Where `mover` can go by a direct move of their own.
    pub fn open_for_leap(&self, mover: Seat) -> Spaces {
        self.unoccupied() & !self.closed(&Move::new(mover, Path::Direct(mover, Spaces::ALL)))
    }

    /// The spaces that the mover can neither enter nor cross.
    fn closed(&self, planned: &Move) -> Spaces {
        let mover = planned.mover();
        let blocker = mover.other();
        if self[blocker].carried.opponent_immobilized
            || self.has(blocker, Passive::OpponentCannotMove)
        {
            return Spaces::ALL;
        }
        let motion = Motion {
            forced: planned.owner != mover,
            direct: planned.is_direct(),
        };
        let mut closed = planned.barred;
        let is_walled = !motion.direct && self.has(blocker, Passive::CannotBePassed);
        if planned.hops && (is_walled || !planned.crosses) {
            closed = closed | self.far_side(mover);
        }
        if motion.is_own_walk() && self.has(blocker, Passive::OpponentCannotRetreat) {
            closed = closed | self[mover].space.beyond(-self.forward(mover));
        }
        self.hooks(blocker).fold(closed, |closed, (_, hooks)| {
            closed | hooks.closes(self, blocker, motion)
        })
    }

    /// `None` for a move that is skipped.
    pub(super) fn route(&self, planned: &Move) -> Option<Route> {
        match planned.path {
            Path::Walk(walk) => Some(self.walking_route(planned, walk)),
            Path::Direct(mover, spaces) => {
                let (stay, wanted) = (spaces & self[mover].space, spaces & self.unoccupied());
                Some(Route {
                    legal: (wanted & !self.closed(planned)) | stay,
                    wanted,
                    compulsory: stay.is_empty(),
                })
            }
            Path::Skipped => None,
        }
    }

    fn walking_route(&self, planned: &Move, walk: Walk) -> Route {
        let Walk { mover, steps, .. } = walk;
        let (from, other) = (self[mover].space, self[mover.other()].space);
        let closed = self.closed(planned);
        let most = match walk.passes {
            true => steps.max,
            false => steps.max.min(self.distance().cast_signed() - 1),
        };
        let mut route = Route {
            legal: walk.optional.then_some(from).into(),
            wanted: Spaces::NONE,
            compulsory: walk.furthest || !walk.optional,
        };
        let forward = self.forward(mover);
        for (way, direction) in [(Way::Toward, forward), (Way::Away, -forward)] {
            if walk.way != way && walk.way != Way::Either {
                continue;
            }
            let (mut at, mut count, mut open) = (from, 0, true);
            let mut stopped_on: Option<Space> = None;
            while count < most
                && let Some(space) = at.offset(direction)
            {
                at = space;
                open &= stopped_on.is_some() || !closed.contains(space);
                if planned.hops && space == other {
                    continue;
                }
                count += 1;
                stopped_on = stopped_on.or(planned.stops.contains(space).then_some(space));
                if count >= steps.min {
                    let end = stopped_on.unwrap_or(space);
                    route.wanted = route.wanted | end;
                    match (open, walk.furthest) {
                        (true, true) => route.legal = end.into(),
                        (true, false) => route.legal = route.legal | end,
                        (false, _) => {}
                    }
                }
            }
        }
        route
    }
}
