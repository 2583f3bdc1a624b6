//! Pieces on the board that are not fighters.

use super::movement::Moved;
use super::{Beat, Flow, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Passive, Span};
use crate::battlecon::{DecisionKind, DuelEvent, Offer, Seat, Space};

impl<'c> Beat<'c> {
    pub fn marker(&self, me: Seat) -> Option<Space> {
        self[me].fighter.marker
    }

    /// How far the opponent is from my marker.
    pub fn marker_gap(&self, me: Seat) -> Option<u8> {
        Some(self.marker(me)?.distance(self[me.other()].space))
    }

    pub fn marker_is_between(&self, me: Seat) -> bool {
        let (mine, theirs) = (self[me].space, self[me.other()].space);
        self.marker(me)
            .is_some_and(|marker| marker.is_between(mine, theirs))
    }

    fn marker_name(&self, me: Seat) -> &'c str {
        let marker = self[me].fighter.sheet.0.marker.as_ref();
        marker.map_or("", |marker| &marker.name)
    }
}

impl Play<'_, '_> {
    /// `None` takes it off the board.
    pub fn set_marker(&mut self, me: Seat, to: Option<Space>) {
        if std::mem::replace(&mut self[me].fighter.marker, to) != to {
            self.tell(|beat, source| DuelEvent::MarkerMoved {
                seat: me,
                marker: beat.marker_name(me).to_owned(),
                to,
                source,
            });
        }
    }

    /// Puts my marker on one of `spaces`, if there is any and nothing fixes it.
    pub fn place_marker(&mut self, me: Seat, spaces: Spaces) -> Flow {
        self.choose_marker_space(me, me, spaces)
    }

    /// Moves my marker either way, if it is on the board. Every space counts, occupied or not.
    pub fn move_marker(&mut self, me: Seat, steps: Span) -> Flow {
        let Some(from) = self.marker(me) else {
            return Ok(());
        };
        self.place_marker(me, Spaces::ALL.keep(|to| steps.contains(to.distance(from))))
    }

    pub(super) fn choose_marker_space(
        &mut self,
        chooser: Seat,
        owner: Seat,
        spaces: Spaces,
    ) -> Flow {
        if self.has(owner, Passive::MarkerFixed) {
            return Ok(());
        }
        let (name, at) = (self.marker_name(owner), self.marker(owner));
        let whose = if chooser == owner { "your" } else { "their" };
        let prompt = format_args!("Where does {whose} {name} marker go?");
        let offer = |_: &Beat, space| Offer::space(space, at);
        if let Some(to) = self.choose(chooser, DecisionKind::Space, prompt, spaces, offer)? {
            self.set_marker(owner, Some(to));
        }
        Ok(())
    }

    /// A direct move to my marker's space, which takes mine. If I cannot go, neither moves.
    pub fn swap_with_marker(&mut self, me: Seat) -> Flow<Moved> {
        // With a fighter on the marker there is no move to try, so none to react to.
        if !(self.marker(me)).is_some_and(|space| self.unoccupied().contains(space)) {
            return Ok(Moved::default());
        }
        let target = self.swap_target(me);
        if target.is_some() {
            self.set_marker(me, Some(self[me].space));
        }
        self.leap(me, me, target.map_or(Spaces::NONE, Spaces::from))
    }

    pub fn offer_swap_with_marker(&mut self, me: Seat) -> Flow {
        let name = self.marker_name(me);
        if self.swap_target(me).is_some()
            && self.confirm(me, format_args!("Swap spaces with {name}?"))?
        {
            self.swap_with_marker(me)?;
        }
        Ok(())
    }

    fn swap_target(&self, me: Seat) -> Option<Space> {
        self.marker(me)
            .filter(|&space| self.open_for_leap(me).contains(space))
    }
}
