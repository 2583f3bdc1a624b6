//! Cadenza spends Iron Body to stay on his feet.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[("iron-body", &IronBody), ("press", &Press)],
    ..Module::EMPTY
};

/// A spend could gain nothing otherwise, since he can decide again at the next damage.
fn guard_would_break(beat: &Beat, me: Seat, damage: u8) -> bool {
    damage > beat.stat(me, Stat::StunGuard).unsigned_abs()
        && beat[me].turn.anted == 0
        && !beat.has(me, Passive::UnlimitedStunGuard)
}

/// The spend is still his to make, but he should know.
fn guard_is_futile(beat: &Beat, me: Seat, by_attack: bool) -> bool {
    let opponent_has = |passive| beat.has(me.other(), passive);
    let attack = [Passive::IgnoresStunGuard, Passive::DoesNotStun];
    beat.is_stunned(me)
        || opponent_has(Passive::OpponentHasNoSoakOrStunGuard)
        || by_attack && attack.into_iter().any(opponent_has)
}

struct IronBody;

impl Hooks for IronBody {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::Wounded { damage, by_attack } = moment
            && !play[me].is_striking()
            && guard_would_break(play, me, damage)
        {
            let warning = match guard_is_futile(play, me, by_attack) {
                true => " It would make no difference against this damage.",
                false => "",
            };
            let prompt =
                format_args!("You took {damage} damage. Buy unlimited Stun Guard?{warning}");
            if play.offer_amounts(me, 1..=1, prompt)? > 0 {
                play.gain_passive(me, Passive::UnlimitedStunGuard);
            }
        }
        Ok(())
    }
}

pub(super) struct Press;

impl Hooks for Press {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, beat[me].turn.taken)
    }
}
