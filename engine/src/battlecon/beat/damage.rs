//! Damage, stun and life.

use super::play::Halt;
use super::{Act, Beat, Flow, Harm, Moment, Play};
use crate::battlecon::cards::{Passive, Timing};
use crate::battlecon::duel::Footnote;
use crate::battlecon::{Addend, DuelEvent, Seat, Stat};

impl Beat<'_> {
    /// Stun Immunity lifts a stun that came before it.
    pub fn is_stunned(&self, me: Seat) -> bool {
        self[me].turn.stunned && !self.has(me, Passive::StunImmunity)
    }

    /// For a card that lets me take at most `limit` damage in the whole beat.
    pub fn limited(&self, me: Seat, harm: Harm, amount: u8, limit: u8) -> u8 {
        match harm {
            Harm::Damage => amount.min(limit.saturating_sub(self[me].turn.taken)),
            Harm::Blow { .. } | Harm::LifeLoss => amount,
        }
    }
}

impl Play<'_, '_> {
    pub(super) fn attack_damage(&mut self, me: Seat, power: u8) -> Flow {
        let them = me.other();
        let damage = self.take_damage(them, power, true)?;
        self[me].turn.dealt = damage;
        if damage > 0 {
            let stuns_last = !self.may(me, Act::StunFirst);
            if !stuns_last {
                self.stun_check(them, damage, true)?;
            }
            self.trigger(me, Timing::OnDamage)?;
            self.announce_to_attack(me, Moment::DealtDamage(damage))?;
            if stuns_last {
                self.stun_check(them, damage, true)?;
            }
            self.trigger(them, Timing::WhenDamaged)?;
        }
        self.announce(them, Moment::DamageSettled)
    }

    /// Damage without a hit.
    pub fn damage(&mut self, target: Seat, amount: u8) -> Flow {
        if amount == 0 {
            return Ok(());
        }
        let damage = self.take_damage(target, amount, false)?;
        if damage > 0 {
            self.stun_check(target, damage, false)?;
            // Two cards that answer damage with damage would otherwise go on for ever.
            self.once_removed(|play| play.trigger(target, Timing::WhenDamaged))?;
        }
        self.announce(target, Moment::DamageSettled)
    }

    /// Returns what got through Soak and limits.
    fn take_damage(&mut self, me: Seat, power: u8, by_attack: bool) -> Flow<u8> {
        let mut sum = match by_attack {
            true => self.itemise_power(me.other()),
            false => Vec::new(),
        };
        let power = self.suffer(me, Harm::Blow { by_attack }, power, &mut sum);
        let soaked = match by_attack && self.has(me.other(), Passive::IgnoresSoak) {
            true => 0,
            false => power.min(self.stat(me, Stat::Soak).unsigned_abs()),
        };
        if soaked > 0 {
            sum.extend(
                self.narration()
                    .map(|_| Addend::new("Soak", -i16::from(soaked))),
            );
            self[me].turn.soaked = self[me].turn.soaked.saturating_add(soaked);
            self.announce(me, Moment::Soaked(soaked))?;
        }
        let damage = self.suffer(me, Harm::Damage, power - soaked, &mut sum);

        let mut life = self[me].fighter.life.saturating_sub(damage);
        if life == 0 && self.has(me, Passive::Survives) {
            life = 1;
        }
        self[me].fighter.life = life;
        self[me].turn.taken = self[me].turn.taken.saturating_add(damage);
        if by_attack {
            self.footnote(|_, event| Footnote::Sum(event, sum));
        }
        self.tell(|beat, source| DuelEvent::Damaged {
            seat: me,
            power,
            soaked,
            damage,
            life,
            source: if by_attack {
                beat.attack_name(me.other())
            } else {
                source
            },
        });
        if life == 0 {
            self.announce(me, Moment::Falling)?;
        }
        if self[me].fighter.life == 0 {
            self.credited_to(None, |play| play.defeat(me))?;
        }
        if damage > 0 {
            self.announce(me, Moment::Wounded { damage, by_attack })?;
        }
        Ok(damage)
    }

    fn stun_check(&mut self, me: Seat, damage: u8, by_attack: bool) -> Flow {
        let attack_has = |passive| by_attack && self.has(me.other(), passive);
        if attack_has(Passive::DoesNotStun) {
            return Ok(());
        }
        if !attack_has(Passive::IgnoresStunGuard) {
            let guard = self.stat(me, Stat::StunGuard).unsigned_abs();
            if damage <= guard {
                self.tell_resisted(me, Some(guard));
                return Ok(());
            }
            if self.has(me, Passive::UnlimitedStunGuard)
                && !self.has(me.other(), Passive::OpponentHasNoSoakOrStunGuard)
            {
                return Ok(());
            }
        }
        self.credited_to(None, |play| play.stun(me))
    }

    /// Ignores Stun Guard, but not Stun Immunity.
    pub fn stun(&mut self, seat: Seat) -> Flow {
        if self.has(seat, Passive::StunImmunity) {
            self.tell_resisted(seat, None);
            return Ok(());
        }
        if !std::mem::replace(&mut self[seat].turn.stunned, true) {
            self.tell(|_, source| DuelEvent::Stunned {
                seat,
                source: (!source.is_empty()).then_some(source),
            });
        }
        self.announce(seat, Moment::Stunned)
    }

    fn tell_resisted(&mut self, seat: Seat, stun_guard: Option<u8>) {
        if !self[seat].turn.stunned {
            self.tell(|_, _| DuelEvent::ResistedStun { seat, stun_guard });
        }
    }

    pub fn gain_life(&mut self, seat: Seat, amount: u8) {
        self.set_life(seat, self[seat].fighter.life.saturating_add(amount));
    }

    /// Not damage: it cannot defeat.
    pub fn lose_life(&mut self, seat: Seat, amount: u8) {
        if amount > 0 {
            let lost = self.suffer(seat, Harm::LifeLoss, amount, &mut Vec::new());
            self.set_life(seat, self[seat].fighter.life.saturating_sub(lost));
        }
    }

    /// Neither a gain nor a loss, so no card changes it.
    pub fn set_life(&mut self, seat: Seat, life: u8) {
        let life = life.clamp(1, self[seat].fighter.sheet.life);
        let before = std::mem::replace(&mut self[seat].fighter.life, life);
        if life != before {
            self.tell(|_, source| DuelEvent::LifeChanged {
                seat,
                by: life.cast_signed() - before.cast_signed(),
                life,
                source,
            });
        }
    }

    /// Ends the beat, whatever life the fighter has left.
    pub fn defeat(&mut self, seat: Seat) -> Flow {
        self.tell(|beat, source| DuelEvent::Defeated {
            seat,
            fighter: beat[seat].fighter.sheet.name.clone(),
            source: (!source.is_empty()).then_some(source),
        });
        Err(Halt::Fell(seat))
    }
}
