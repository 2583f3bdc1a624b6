//! Hepzibah antes pacts, and pays for them in life.

use super::prelude::*;

handles! {
    tracks: PACTS, FREE_PACT, SEAL_THE_PACT, HAS_PAID;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("dark-pacts", &DarkPacts),
        ("pactbond", &Trigger(pactbond)),
        ("anathema", &Trigger(anathema)),
        ("necrotizing", &Trigger(necrotizing)),
        ("accursed", &Accursed),
        ("bloodlight", &Trigger(bloodlight)),
        ("altazziar", &Altazziar),
        ("seal-the-pact", &Raises(SEAL_THE_PACT)),
    ],
    overrides: &[("dark-pacts", &DarkPacts)],
};

/// Whose life a pact would cost, unless it is free.
fn payer(beat: &Beat, me: Seat, pact: Value) -> Option<Seat> {
    let is_sealed = beat.flag(me, SEAL_THE_PACT) && !beat.flag(me, HAS_PAID);
    let payer = if is_sealed { me.other() } else { me };
    (!beat.includes(me, FREE_PACT, pact)).then_some(payer)
}

struct DarkPacts;

impl Hooks for DarkPacts {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::Anted(Ante::Own(_, pact)) = moment
            && let Some(payer) = payer(play, me, pact)
        {
            play.raise(me, HAS_PAID);
            play.lose_life(payer, 1);
        }
        Ok(())
    }
}

impl Overrides for DarkPacts {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        let Act::Ante(Ante::Own(_, pact)) = act else {
            return false;
        };
        who == me && beat[me].fighter.life == 1 && payer(beat, me, pact) == Some(me)
    }
}

fn pactbond(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::Reveal {
        play.gain_life(me, play.count(me, PACTS).min(2));
        return Ok(());
    }
    let pact = play.choose_member(me, PACTS, "Which pact is free next beat?", Value::MAX)?;
    play.set_track(me, FREE_PACT, pact);
    Ok(())
}

fn anathema(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let pacts = play.count(me, PACTS).min(3).cast_signed();
    play.boost_stat(me, Stat::Power, pacts);
    play.boost_stat(me, Stat::Priority, pacts);
    Ok(())
}

fn necrotizing(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let most = (play[me].fighter.life - 1).min(3);
    let paid = play.choose_amount(me, "Pay life for +1 Power each?", most, |life| {
        format!("Pay {life} life")
    })?;
    play.lose_life(me, paid);
    play.boost_stat(me, Stat::Power, paid.cast_signed());
    Ok(())
}

struct Accursed;

impl Hooks for Accursed {
    fn grants(&self) -> &'static [Grant] {
        &[(Passive::StunImmunity, |beat, me| beat.count(me, PACTS) >= 3)]
    }
}

fn bloodlight(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.gain_life(me, play[me].turn.dealt.min(play.count(me, PACTS)));
    Ok(())
}

struct Altazziar;

impl Hooks for Altazziar {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(beat.tokens_work(me, me), beat.printed_on(me, PACTS, stat))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.lose_life(me, play[me].fighter.life - 1);
        Ok(())
    }
}
