//! What each word of the effect vocabulary does.

use super::{Beat, Cue, Flow, Play, Walk, Way};
use crate::battlecon::cards::{Action, Amount, MARKER, POOL, Passive, Span, Steps, Tally, Timing};
use crate::battlecon::{DuelEvent, Seat, Stat, wording};

impl Beat<'_> {
    fn tally(&self, me: Seat, tally: Tally, cue: &Cue) -> i8 {
        let turn = &self[me].turn;
        let tokens = |value| self.pool(me).map_or(0, |pool| pool.count(value));
        let count = match tally {
            Tally::DamageTaken => turn.taken,
            Tally::DamageSoaked => turn.soaked,
            Tally::DamageDealt => turn.dealt,
            Tally::SpacesBetween => self.distance() - 1,
            Tally::SpacesMoved => cue.moved.steps,
            Tally::SideSwitched => cue.moved.switched_sides.into(),
            Tally::Held => self.held(me),
            Tally::Anted => self.anted(me),
            Tally::Paid => tokens(cue.paid),
        };
        count.try_into().unwrap_or(i8::MAX)
    }

    fn amount(&self, me: Seat, amount: Amount, cue: &Cue) -> i8 {
        match amount {
            Amount::Fixed(number) => number,
            Amount::Counted { each, per } => each.saturating_mul(self.tally(me, per, cue)),
        }
    }

    fn steps(&self, me: Seat, steps: Steps, cue: &Cue) -> Span {
        match steps {
            Steps::Fixed(span) => span,
            Steps::UpTo { up_to } => Span::up_to(self.tally(me, up_to, cue)),
            Steps::Exactly { exactly } => Span::exactly(self.tally(me, exactly, cue)),
        }
    }

    /// Stock effects give one repeat a beat.
    pub(super) fn can_repeat(&self, me: Seat) -> bool {
        !self[me].turn.repeated && !self.is_stunned(me)
    }
}

impl Play<'_, '_> {
    pub(super) fn act(&mut self, me: Seat, action: Action, cue: &mut Cue) -> Flow {
        let them = me.other();
        let walk = |mover, way, steps| Walk::new(mover, way, self.steps(me, steps, cue));
        let signed = |amount| self.amount(me, amount, cue);
        let count = |amount| signed(amount).max(0).unsigned_abs();
        let all_the_way = Walk::new(me, Way::Toward, Span::ANY).furthest();
        match action {
            Action::Advance(steps) => cue.moved = self.walk(me, walk(me, Way::Toward, steps))?,
            Action::Approach(steps) => {
                cue.moved = self.walk(me, walk(me, Way::Toward, steps).never_passing())?;
            }
            Action::Retreat(steps) => cue.moved = self.walk(me, walk(me, Way::Away, steps))?,
            Action::Move(steps) => cue.moved = self.walk(me, walk(me, Way::Either, steps))?,
            Action::Pull(steps) => cue.moved = self.walk(me, walk(them, Way::Toward, steps))?,
            Action::Push(steps) => cue.moved = self.walk(me, walk(them, Way::Away, steps))?,
            Action::MoveOpponent(steps) => {
                cue.moved = self.walk(me, walk(them, Way::Either, steps))?;
            }
            Action::AdvanceUntilAdjacent => {
                cue.moved = self.walk(me, all_the_way.never_passing())?
            }
            Action::AdvanceFully => cue.moved = self.walk(me, all_the_way)?,
            Action::Teleport => cue.moved = self.leap(me, me, self.unoccupied())?,
            Action::TeleportAdjacent => {
                cue.moved = self.leap(me, me, self[them].space.neighbours())?
            }
            Action::TeleportOpponent => cue.moved = self.leap(me, them, self.unoccupied())?,

            Action::Range(span) => self.boost_range(me, span),
            Action::Power(by) => self.boost_stat(me, Stat::Power, signed(by)),
            Action::Priority(by) => self.boost_stat(me, Stat::Priority, signed(by)),
            Action::Soak(by) => self.boost_stat(me, Stat::Soak, signed(by)),
            Action::StunGuard(by) => self.boost_stat(me, Stat::StunGuard, signed(by)),
            Action::OpponentRange(span) => {
                self.hamper(me, Stat::MinRange, span.min);
                self.hamper(me, Stat::MaxRange, span.max);
            }
            Action::OpponentPower(by) => self.hamper(me, Stat::Power, signed(by)),
            Action::OpponentPriority(by) => self.hamper(me, Stat::Priority, signed(by)),
            Action::PowerNextBeat(by) => self.carry(me, me, Stat::Power, by),
            Action::PriorityNextBeat(by) => self.carry(me, me, Stat::Priority, by),
            Action::OpponentPowerNextBeat(by) => self.carry(me, them, Stat::Power, by),
            Action::OpponentPriorityNextBeat(by) => self.carry(me, them, Stat::Priority, by),
            Action::ImmobilizeNextBeat => {
                self[me].turn.next_beat.opponent_immobilized = true;
                self.note(them, "cannot move or be moved next beat");
            }
            Action::Gain(passive) => self.gain_passive(me, passive),
            Action::DodgeIfSwitched if cue.moved.switched_sides => {
                self.gain_passive(me, Passive::Dodge);
            }
            Action::DodgeIfSwitched => {}

            Action::Stun => self.stun(them)?,
            Action::Damage(amount) => self.damage(them, count(amount))?,
            Action::GainLife(amount) => self.gain_life(me, count(amount)),
            Action::LoseLife(amount) => self.lose_life(me, count(amount)),
            Action::OpponentGainsLife(amount) => self.gain_life(them, count(amount)),
            Action::OpponentLosesLife(amount) => self.lose_life(them, count(amount)),
            Action::BecomeActive => self.become_active(me, cue.timing),
            Action::ActivateAgain => self.activate_again(me, cue.timing)?,
            Action::OpponentDiscardsBase => self.discard_base(them)?,
            Action::OpponentDiscardsToken => _ = self.discard_token(them)?,

            Action::GainTokens(count) => self.gain_tokens(me, count)?,
            Action::Refill => self.set_track(me, POOL, self.pool(me).map_or(0, |pool| pool.full())),
            Action::ReturnAnte => self.return_ante(me),
            Action::MoveMarker(steps) => self.move_piece(me, MARKER, steps)?,
        }
        Ok(())
    }

    pub fn boost_range(&mut self, me: Seat, by: Span) {
        self.boost_stat(me, Stat::MinRange, by.min);
        self.boost_stat(me, Stat::MaxRange, by.max);
    }

    /// Changes a Power or a Priority for the next beat.
    pub fn carry(&mut self, me: Seat, target: Seat, stat: Stat, by: i8) {
        let next = &mut self[me].turn.next_beat;
        let figure = match (target == me, stat) {
            (true, Stat::Power) => &mut next.power,
            (true, _) => &mut next.priority,
            (false, Stat::Power) => &mut next.opponent_power,
            (false, _) => &mut next.opponent_priority,
        };
        *figure = figure.saturating_add(by);
        self.tell_modified(target, stat, by, true);
    }

    /// For the rest of the beat.
    pub fn gain_passive(&mut self, me: Seat, passive: Passive) {
        self[me].turn.gained.insert(passive);
        match passive {
            Passive::Dodge => self.note(me, "cannot be hit for the rest of the beat"),
            Passive::StunImmunity => self.note(me, "cannot be stunned this beat"),
            Passive::UnlimitedStunGuard => self.note(me, "has unlimited Stun Guard this beat"),
            Passive::OpponentCannotMove => self.note(me.other(), "cannot move again this beat"),
            _ => self.note(me, format_args!("gains \"{}\"", wording::passive(passive))),
        }
    }

    /// Before priorities are compared, there is no active player to replace.
    pub fn become_active(&mut self, me: Seat, timing: Timing) {
        if self.active != me && !matches!(timing, Timing::Now | Timing::Reveal) {
            self.active = me;
            self.tell(|_, source| DuelEvent::BecameActive { seat: me, source });
        }
    }

    fn activate_again(&mut self, me: Seat, timing: Timing) -> Flow {
        if !self.can_repeat(me) {
            return Ok(());
        }
        self[me].turn.repeated = true;
        self.repeat(me);
        match timing {
            Timing::EndOfBeat => self.repeat_at_once(me),
            _ => Ok(()),
        }
    }
}
