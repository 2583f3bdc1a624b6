//! One player's turn to attack.

use super::{Act, Beat, BeatStage, Flow, Moment, Play};
use crate::battlecon::arena::Spaces;
use crate::battlecon::cards::{Card, Passive, Range, RangeWord, Span, Timing};
use crate::battlecon::{DuelEvent, Miss, Seat};

/// Why an attack misses, without the cost of wording it.
enum Failure<'c> {
    NoAttack,
    OutOfRange(Span, u8),
    Condition(Option<&'c Card>),
    Dodged(Option<&'c Card>),
}

impl<'c> Beat<'c> {
    /// How far `me`'s attack has to go. `None` if it starts from a piece that is off the board.
    pub fn attack_distance(&self, me: Seat) -> Option<u8> {
        let origin = match self.origin(me) {
            Some((_, mut spaces)) => spaces.next()?,
            None => self[me].space,
        };
        Some(origin.distance(self[me.other()].space))
    }

    /// Where the attack starts if not from the fighter, and the card that says so.
    fn origin(&self, me: Seat) -> Option<(&'c Card, Spaces)> {
        (self.attack_hooks(me)).find_map(|(card, hooks)| Some((card, hooks.origin(self, me)?)))
    }

    /// The spaces within my range, counted from me toward the opponent and on past them.
    pub fn covered(&self, me: Seat) -> Spaces {
        let space = self[me].space;
        let in_range = self.range(me).map_or(Spaces::NONE, |it| space.within(it));
        in_range & (space.beyond(self.forward(me)) | space)
    }

    /// The distance at which the attack hits.
    fn range_check(&self, me: Seat) -> Result<u8, Failure<'c>> {
        let (turn, them) = (&self[me].turn, me.other());
        let base = turn.base.ok_or(Failure::NoAttack)?.0;
        if base.printed.range == Range::Word(RangeWord::NotApplicable) {
            return Err(Failure::NoAttack);
        }
        let distance = self.attack_distance(me);
        let distance =
            distance.ok_or_else(|| Failure::Condition(self.origin(me).map(|(card, _)| card)))?;
        let range = self.range(me);
        let in_range = range.map_or(base.printed.hits_if.is_some(), |range| {
            range.contains(distance)
        }) || self
            .attack_hooks(me)
            .any(|(_, hooks)| hooks.reaches(self, me));
        if !in_range {
            return Err(range.map_or(Failure::Condition(Some(base)), |range| {
                Failure::OutOfRange(range, distance)
            }));
        }
        let is_spoiled = |card: &&Card| {
            card.printed.hits_if.is_some_and(|it| !self.holds(me, it))
                || card.hooks.is_some_and(|hooks| !hooks.can_hit(self, me))
        };
        let mut cards = turn.stack.cards().skip(self.lowest_attack_layer(me));
        if let Some(card) = cards.find(is_spoiled) {
            return Err(Failure::Condition(Some(card)));
        }
        if let Some((_, card)) = self.forbidder(me, Act::Hit) {
            return Err(Failure::Condition(Some(card)));
        }
        if self.has(them, Passive::Dodge) {
            return Err(Failure::Dodged(self.giver(them, Passive::Dodge)));
        }
        let evades = |card: &&Card| {
            card.sum.dodges(distance)
                || card
                    .printed
                    .dodges_if
                    .is_some_and(|it| self.holds(them, it))
                || card.hooks.is_some_and(|hooks| hooks.evades(self, them))
        };
        match self[them].turn.stack.cards().find(evades) {
            Some(card) => Err(Failure::Dodged(Some(card))),
            None => Ok(distance),
        }
    }

    /// Whether the opponent is within my range, whatever else might make the attack miss.
    pub fn is_in_reach(&self, me: Seat) -> bool {
        let figures = self.range(me).zip(self.attack_distance(me));
        match self.range_check(me) {
            Ok(_) | Err(Failure::Dodged(_)) => true,
            Err(Failure::Condition(_)) => figures.is_some_and(|(range, it)| range.contains(it)),
            Err(Failure::NoAttack | Failure::OutOfRange(..)) => false,
        }
    }

    /// Whether my attack would miss for something that the opponent does, at this range or at any.
    pub fn is_dodged(&self, me: Seat) -> bool {
        self.has(me.other(), Passive::Dodge)
            || matches!(self.range_check(me), Err(Failure::Dodged(_)))
    }

    /// Whether I have an attack whose range is yet to be checked.
    pub fn has_yet_to_aim(&self, me: Seat) -> bool {
        let turn = &self[me].turn;
        let is_aiming = [BeatStage::Before(me), BeatStage::Aim(me)].contains(&self.stage);
        !turn.hit
            && (is_aiming || !turn.activated)
            && !matches!(self.range_check(me), Err(Failure::NoAttack))
    }

    /// The card on which `passive` is printed.
    pub(super) fn giver(&self, me: Seat, passive: Passive) -> Option<&'c Card> {
        let mut cards = self[me].turn.stack.cards();
        cards.find(|card| card.sum.passives.contains(passive))
    }
}

impl Play<'_, '_> {
    /// Whoever has yet to activate and is not stunned, or else End of Beat.
    pub(super) fn next_activation(&mut self) -> BeatStage {
        for seat in self.active.first() {
            if !std::mem::replace(&mut self[seat].turn.activated, true) && self.is_fit(seat) {
                return BeatStage::Before(seat);
            }
        }
        BeatStage::End {
            seat: self.active,
            last: false,
        }
    }

    pub(super) fn begins_again(&mut self, me: Seat) -> bool {
        let again = std::mem::take(&mut self[me].turn.activates_again) && self.is_fit(me);
        if again {
            self.tell(|_, _| DuelEvent::ActivatesAgain { seat: me });
        }
        again
    }

    fn is_fit(&mut self, seat: Seat) -> bool {
        let stunned = self.is_stunned(seat);
        if stunned {
            self.tell(|_, _| DuelEvent::Skipped { seat });
        }
        !stunned
    }

    /// Asks for another activation once this one is over.
    pub fn repeat(&mut self, me: Seat) {
        self[me].turn.activates_again = true;
    }

    /// Plays the repeats that are due, where no activation is under way for them to follow.
    pub(super) fn repeat_at_once(&mut self, me: Seat) -> Flow {
        while self.begins_again(me) {
            self.trigger(me, Timing::BeforeActivating)?;
            if self.aim(me)? {
                self.wound(me)?;
            }
            self.finish_activation(me)?;
        }
        Ok(())
    }

    pub(super) fn finish_activation(&mut self, me: Seat) -> Flow {
        self.announce_to_attack(me, Moment::Attacked)?;
        self.trigger(me, Timing::AfterActivating)
    }

    /// The range check and, if the attack hits, its On Hit effects.
    pub(super) fn aim(&mut self, me: Seat) -> Flow<bool> {
        self.announce_to_attack(me, Moment::Aiming)?;
        let distance = match self.range_check(me) {
            Ok(distance) => distance,
            Err(failure) => {
                self.tell(|beat, _| DuelEvent::Missed {
                    seat: me,
                    attack: beat.attack_name(me),
                    why: failure.into(),
                });
                return Ok(false);
            }
        };
        self.tell(|beat, _| DuelEvent::Hit {
            seat: me,
            attack: beat.attack_name(me),
            distance,
        });
        self[me].turn.hit = true;
        self[me].turn.dealt = 0;
        self[me.other()].turn.was_hit = true;
        self.announce_to_attack(me, Moment::Hitting)?;
        self.trigger(me, Timing::OnHit)?;
        Ok(true)
    }

    /// The rest of a hit: the target's answer, then damage.
    pub(super) fn wound(&mut self, me: Seat) -> Flow {
        let them = me.other();
        self.announce_to_attack(me, Moment::Hit)?;
        self.announce(them, Moment::WasHit)?;
        self.trigger(them, Timing::WhenHit)?;
        let Some(power) = self.power(me) else {
            return Ok(());
        };
        self.credited_to(None, |play| play.attack_damage(me, power))
    }
}

impl From<Failure<'_>> for Miss {
    fn from(failure: Failure<'_>) -> Self {
        let name = |card: Option<&Card>| card.map(|card| card.name().to_owned());
        match failure {
            Failure::NoAttack => Self::NoAttack,
            Failure::OutOfRange(Span { min, max }, distance) => {
                Self::OutOfRange { min, max, distance }
            }
            Failure::Condition(card) => Self::Condition {
                source: name(card).unwrap_or_default(),
            },
            Failure::Dodged(card) => Self::Dodged { source: name(card) },
        }
    }
}
