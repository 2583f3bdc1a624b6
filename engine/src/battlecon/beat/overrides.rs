//! Where a card's own code changes what the rules would do, to either side.

use super::{Ante, Beat, Flow, Moment, Move, Moved, Play, Step};
use crate::battlecon::cards::{Card, Timing};
use crate::battlecon::{Addend, Seat, Stat};

/// They hold while the card is in force, a Unique Ability's even during a Striker Attack, and `me`
/// is its owner. Few cards have any, so a beat without them pays nothing for the questions.
#[expect(unused_variables, reason = "the defaults change nothing")]
pub(crate) trait Overrides: Sync {
    /// Acts on a moment of the opponent's, after their own cards have.
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        Ok(())
    }

    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        false
    }

    /// What a range, a Power or a Priority finally is, given its `total` so far.
    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        total
    }

    /// Changes a move before its endings are worked out.
    fn rewrite(&self, play: &Play, me: Seat, planned: &mut Move) {}

    /// Carries out a chosen step in a way of its own, or leaves it to the rules with `None`.
    fn steer(&self, play: &mut Play, me: Seat, step: Step) -> Flow<Option<Moved>> {
        Ok(None)
    }

    /// How much of `amount` reaches me.
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        amount
    }
}

impl std::fmt::Debug for dyn Overrides {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Overrides")
    }
}

/// Something that a fighter does unless a card forbids it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Act {
    Ante(Ante),
    /// Resolving an effect. A Unique Ability's are never asked about.
    Effect(Timing),
    Hit,
    GainTokens,
    /// Having a piece placed by choice.
    PlacePiece,
    /// Making the stun check before the On Damage effects, and not after them.
    StunFirst,
    /// Losing at time for having less life. If neither fighter can, life decides after all.
    LoseOnTime,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harm {
    /// Damage, before Soak.
    Blow {
        by_attack: bool,
    },
    /// Damage, after Soak.
    Damage,
    LifeLoss,
}

impl<'c> Beat<'c> {
    #[inline]
    pub(super) fn has_overrides(&self) -> bool {
        (self.sides.0.iter()).any(|side| side.turn.stack.has_overrides())
    }

    /// Those that bear on `who`, each with its owner: the opponent's, then their own.
    pub(super) fn overrides(
        &self,
        who: Seat,
    ) -> impl Iterator<Item = (Seat, &'c Card, &'static dyn Overrides)> {
        let of = |owner: Seat| {
            let cards = self[owner].turn.stack.overrides();
            cards.map(move |(card, overrides)| (owner, card, overrides))
        };
        of(who.other()).chain(of(who))
    }

    /// The card that forbids `who` to do this, and its owner.
    #[inline]
    pub(super) fn forbidder(&self, who: Seat, act: Act) -> Option<(Seat, &'c Card)> {
        if !self.has_overrides() {
            return None;
        }
        let mut overrides = self.overrides(who);
        let found = overrides.find(|&(owner, _, it)| it.forbids(self, owner, who, act));
        found.map(|(owner, card, _)| (owner, card))
    }

    pub fn may(&self, who: Seat, act: Act) -> bool {
        self.forbidder(who, act).is_none()
    }
}

impl Play<'_, '_> {
    /// Calls `ask` with each of `me`'s overrides, which may change the cards in force.
    #[inline]
    pub(super) fn each_override(
        &mut self,
        me: Seat,
        mut ask: impl FnMut(&mut Self, &'static dyn Overrides) -> Flow,
    ) -> Flow {
        let mut lowest = 0;
        while let Some((layer, card, overrides)) = self[me].turn.stack.next_overrides(lowest) {
            self.credited_to(Some(card), |play| ask(play, overrides))?;
            lowest = layer + 1;
        }
        Ok(())
    }

    /// If anyone is listening, each card that changes the amount is added to `sum`.
    pub(super) fn suffer(
        &mut self,
        me: Seat,
        harm: Harm,
        mut amount: u8,
        sum: &mut Vec<Addend>,
    ) -> u8 {
        // Nothing here asks a question, so nothing stops the stage.
        let _ = self.each_override(me, |play, overrides| {
            let before = amount;
            amount = overrides.suffer(play, me, harm, amount);
            if let Some(card) = play.narration().and(play.source()) {
                sum.push(Addend::new(
                    card.name(),
                    i16::from(amount) - i16::from(before),
                ));
            }
            Ok(())
        });
        amount
    }
}
