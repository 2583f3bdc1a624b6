//! Kajia's insects travel through the opponent's discards.

use super::prelude::*;

handles! {
    tracks: INSECTS1, INSECTS2, IMAGO_EMERGENCE, INSECTS_ON_PAIR;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("insects", &Insects),
        ("stinging", &Trigger(stinging)),
        ("swarming", &Swarming),
        ("burrowing", &Trigger(burrowing)),
        ("parasitic", &Parasitic),
        ("biting", &Trigger(biting)),
        ("mandibles", &Trigger(mandibles)),
        ("wormwood", &Trigger(wormwood)),
        ("imago-emergence", &Trigger(imago_emergence)),
    ],
    overrides: &[("insects", &Insects)],
};

fn infested_piles(beat: &Beat, me: Seat) -> u8 {
    u8::from(beat.flag(me, INSECTS1)) + u8::from(beat.flag(me, INSECTS2))
}

fn discarded_insects(beat: &Beat, me: Seat) -> u8 {
    beat.count(me, INSECTS1) + beat.count(me, INSECTS2)
}

fn infest(play: &mut Play, me: Seat) {
    play.increase(me, INSECTS_ON_PAIR, 1);
}

struct Insects;

impl Hooks for Insects {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.flag(me, IMAGO_EMERGENCE) {
            infest(play, me);
        }
        Ok(())
    }
}

impl Overrides for Insects {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Moved(step) if step.switches_sides => infest(play, me),
            Moment::Cycled => {
                play.lose_life(me.other(), play.count(me, INSECTS2));
                play.set_quietly(me, INSECTS2, play.track(me, INSECTS1));
                play.set_quietly(me, INSECTS1, 0);
            }
            Moment::BeatEnds => {
                play.increase(me, INSECTS1, play.count(me, INSECTS_ON_PAIR));
                play.set_quietly(me, INSECTS_ON_PAIR, 0);
            }
            _ => {}
        }
        Ok(())
    }
}

fn stinging(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::OnHit {
        infest(play, me);
        return Ok(());
    }
    let passives = [Passive::IgnoresSoak, Passive::IgnoresStunGuard].into_iter();
    for passive in passives.take(infested_piles(play, me).into()) {
        play.gain_passive(me, passive);
    }
    Ok(())
}

struct Swarming;

impl Hooks for Swarming {
    fn evades(&self, beat: &Beat, me: Seat) -> bool {
        let swarm = 1..=infested_piles(beat, me);
        (beat.attack_distance(me.other())).is_some_and(|distance| swarm.contains(&distance))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        infest(play, me);
        Ok(())
    }
}

fn burrowing(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let piles = infested_piles(play, me).cast_signed();
    play.boost_stat(me, Stat::Power, piles);
    play.boost_stat(me, Stat::Priority, piles);
    Ok(())
}

struct Parasitic;

impl Hooks for Parasitic {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange, discarded_insects(beat, me))
    }
}

fn biting(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.hamper(me, Stat::Power, -infested_piles(play, me).cast_signed());
    Ok(())
}

fn mandibles(play: &mut Play, me: Seat, _: Cue) -> Flow {
    match infested_piles(play, me) {
        2 => play.stun(me.other()),
        _ => Ok(()),
    }
}

fn wormwood(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    let insects = discarded_insects(play, me);
    if cue.timing == Timing::OnHit {
        play.boost_stat(me, Stat::Power, insects.cast_signed());
    } else if insects > 0 {
        play.lose_life(me.other(), insects);
        play.move_opponent(me, Way::Toward, Span::exactly(insects.cast_signed()))?;
    }
    Ok(())
}

fn imago_emergence(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.increase(me, INSECTS1, 1);
    play.raise(me, IMAGO_EMERGENCE);
    Ok(())
}
