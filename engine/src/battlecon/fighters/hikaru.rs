//! Hikaru antes one of four Elements, and wins them back.

use super::prelude::*;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("geomantic", &Geomantic),
        ("wrath-of-elements", &WrathOfElements),
        ("four-winds", &FourWinds),
    ],
    overrides: &[("sweeping", &Sweeping)],
    ..Module::EMPTY
};

fn channel(play: &mut Play, me: Seat, elements: Value) {
    if let Some(pool) = play.pool(me) {
        play.arm(me, pool, elements);
    }
}

struct Sweeping;

impl Overrides for Sweeping {
    fn suffer(&self, _: &mut Play, _: Seat, harm: Harm, amount: u8) -> u8 {
        match harm {
            Harm::Blow { by_attack: true } => amount + 2,
            _ => amount,
        }
    }
}

struct Geomantic;

impl Hooks for Geomantic {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let element = play.offer_amounts(me, 1..=1, "Spend an element for its effect?")?;
        channel(play, me, element);
        Ok(())
    }
}

struct WrathOfElements;

impl Hooks for WrathOfElements {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.can_spend(me) {
            let elements = play.track(me, POOL);
            play.lose_tokens(me, elements);
            channel(play, me, elements);
        }
        Ok(())
    }
}

struct FourWinds;

impl Hooks for FourWinds {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let before = play.held(me);
        play.gain_tokens(me, 1)?;
        if play.held(me) > before {
            play.repeat(me);
        }
        Ok(())
    }
}
