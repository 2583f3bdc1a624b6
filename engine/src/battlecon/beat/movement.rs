//! Moving fighters.

use std::fmt::Display;

use super::{Beat, Flow, Moment, Motion, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Span};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, Seat, Space};

/// Relative to the other fighter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Toward,
    Away,
    Either,
}

/// A move from space to space, as opposed to a direct one.
#[derive(Clone, Copy)]
pub(crate) struct Walk {
    mover: Seat,
    way: Way,
    steps: Span,
    passes: bool,
    furthest: bool,
}

impl Walk {
    pub fn new(mover: Seat, way: Way, steps: Span) -> Self {
        Self {
            mover,
            way,
            steps,
            passes: true,
            furthest: false,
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

/// A move whose possible endings are known.
struct Route {
    mover: Seat,
    direct: bool,
    legal: Spaces,
    /// Where it could end if no space were closed.
    wanted: Spaces,
    compulsory: bool,
}

impl Beat<'_> {
    pub fn unoccupied(&self) -> Spaces {
        (Spaces::ALL.without(self[Seat::Red].space)).without(self[Seat::Blue].space)
    }

    /// The spaces that `mover` can neither enter nor cross.
    pub fn closed(&self, mover: Seat, motion: Motion) -> Spaces {
        let blocker = mover.other();
        if self[blocker].carried.opponent_immobilized
            || self.has(blocker, Passive::OpponentCannotMove)
        {
            return Spaces::ALL;
        }
        let forward = self.forward(mover);
        let mut closed = Spaces::NONE;
        // A shadow is never passed, so the spaces behind it stay open.
        if !motion.direct
            && self.has(blocker, Passive::CannotBePassed)
            && !self.has(blocker, Passive::ShadowsOpponent)
        {
            closed = closed | self[blocker].space.beyond(forward);
        }
        if motion.is_own_walk() && self.has(blocker, Passive::OpponentCannotRetreat) {
            closed = closed | self[mover].space.beyond(-forward);
        }
        let by_hooks = self.hooks(blocker);
        by_hooks.fold(closed, |closed, (_, hooks)| {
            closed | hooks.closes(self, blocker, motion)
        })
    }

    /// Where `mover` can go by a direct move of their own.
    pub fn open_for_leap(&self, mover: Seat) -> Spaces {
        let motion = Motion {
            forced: false,
            direct: true,
        };
        self.unoccupied() & !self.closed(mover, motion)
    }

    fn route(&self, owner: Seat, walk: Walk) -> Route {
        let Walk { mover, steps, .. } = walk;
        let (from, other) = (self[mover].space, self[mover.other()].space);
        let motion = Motion {
            forced: owner != mover,
            direct: false,
        };
        let closed = self.closed(mover, motion);
        let shadowed = self.has(mover.other(), Passive::ShadowsOpponent);
        let most = match walk.passes {
            true => steps.max,
            false => steps.max.min(self.distance().cast_signed() - 1),
        };
        let stay = if steps.min <= 0 {
            from.into()
        } else {
            Spaces::NONE
        };
        let (mut legal, mut wanted) = (stay, Spaces::NONE);
        let forward = self.forward(mover);
        for (way, direction) in [(Way::Toward, forward), (Way::Away, -forward)] {
            if walk.way != way && walk.way != Way::Either {
                continue;
            }
            // A shadow keeps ahead, so is never passed, and needs the edge space for itself.
            let path = std::iter::successors(from.offset(direction), |at| at.offset(direction))
                .filter(|&space| shadowed || space != other)
                .take_while(|space| !(shadowed && way == Way::Toward && space.is_edge()));
            let mut open = true;
            for (count, space) in (1..=most).zip(path) {
                open &= !closed.contains(space);
                if count >= steps.min {
                    wanted = wanted | space;
                    match (open, walk.furthest) {
                        (true, true) => legal = space.into(),
                        (true, false) => legal = legal | space,
                        (false, _) => {}
                    }
                }
            }
        }
        Route {
            mover,
            direct: false,
            legal,
            wanted,
            compulsory: walk.furthest || steps.min > 0,
        }
    }
}

impl Play<'_, '_> {
    /// `owner` is the one whose effect it is, and who makes its choices.
    pub fn walk(&mut self, owner: Seat, walk: Walk) -> Flow<Moved> {
        self.follow(owner, self.route(owner, walk))
    }

    /// Moves `mover` directly to one of `spaces`. If those include their own, they may stay.
    pub fn leap(&mut self, owner: Seat, mover: Seat, spaces: Spaces) -> Flow<Moved> {
        let motion = Motion {
            forced: owner != mover,
            direct: true,
        };
        let stay = spaces & self[mover].space;
        let wanted = spaces & self.unoccupied();
        let route = Route {
            mover,
            direct: true,
            legal: (wanted & !self.closed(mover, motion)) | stay,
            wanted,
            compulsory: stay.is_empty(),
        };
        self.follow(owner, route)
    }

    fn follow(&mut self, owner: Seat, mut route: Route) -> Flow<Moved> {
        let (mover, from) = (route.mover, self[route.mover].space);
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
            false => self.choose_landing(owner, mover, prompt, route.legal)?,
        };
        let mut moved = Moved {
            resisted,
            ..Moved::default()
        };
        match to {
            Some(to) if to != from => moved = self.arrive(mover, to, route.direct)?,
            None if !resisted => {
                self.tell(|_, source| DuelEvent::Stayed {
                    seat: mover,
                    source,
                });
                self.announce(mover.other(), Moment::OpponentStuck(route.wanted))?;
            }
            _ => {}
        }
        if route.compulsory || moved.steps > 0 {
            self.announce(owner.other(), Moment::OpponentsMoveEffect)?;
        }
        Ok(moved)
    }

    fn resists(&mut self, me: Seat) -> Flow<bool> {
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

    fn arrive(&mut self, mover: Seat, to: Space, direct: bool) -> Flow<Moved> {
        let other = mover.other();
        let (from, facing) = (self[mover].space, self.forward(mover));
        self.place(mover, to);
        if !direct && self.has(other, Passive::ShadowsOpponent) {
            let shifted = self[other].space.offset_within(from.steps_to(to));
            let shadow = self.giver(other, Passive::ShadowsOpponent);
            self.credited_to(shadow, |play| play.place(other, shifted));
        }
        let switched_sides = self.forward(mover) != facing;
        let passed_me = switched_sides && !direct;
        self.announce(other, Moment::OpponentMoved { passed_me })?;
        Ok(Moved {
            steps: from.distance(to) - u8::from(passed_me),
            switched_sides,
            resisted: false,
        })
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

    /// `chooser` picks a space for `mover`.
    pub fn choose_landing(
        &mut self,
        chooser: Seat,
        mover: Seat,
        prompt: impl Display,
        spaces: Spaces,
    ) -> Flow<Option<Space>> {
        self.choose(
            chooser,
            DecisionKind::Space,
            prompt,
            spaces,
            |beat, space| {
                let offer = Offer::space(space, Some(beat[mover].space));
                match beat.has(mover.other(), Passive::ShadowsOpponent) {
                    true => offer,
                    false => offer.detail(format!(
                        "distance {}",
                        space.distance(beat[mover.other()].space)
                    )),
                }
            },
        )
    }

    /// `me` puts both fighters, and then each marker that is on the board, anywhere.
    pub fn rearrange(&mut self, me: Seat) -> Flow {
        let (them, spaces) = (me.other(), Spaces::ALL);
        let (was_mine, was_theirs) = (self[me].space, self[them].space);
        let offer = |at| move |_: &Beat, space| Offer::space(space, Some(at));
        let (kind, prompt) = (DecisionKind::Space, "Where do you stand?");
        let mine = self.choose(me, kind, prompt, spaces, offer(was_mine))?;
        let mine = mine.unwrap_or(was_mine);
        let prompt = format_args!("You will stand on {mine}. Where does the opponent stand?");
        let theirs = self.choose(me, kind, prompt, spaces.without(mine), offer(was_theirs))?;
        self.place(me, mine);
        self.place(them, theirs.unwrap_or(was_theirs));
        for owner in me.first() {
            if self[owner].fighter.marker.is_some() {
                self.choose_marker_space(me, owner, spaces)?;
            }
        }
        Ok(())
    }
}
