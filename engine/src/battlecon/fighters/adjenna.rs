//! Adjenna wins by putting six Petrification on the opponent.

use super::prelude::*;

handles! {
    tracks: PETRIFICATION, GAZED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("petrification", &Petrification),
        ("arresting", &Arresting),
        ("beckoning", &Beckoning),
        ("gaze", &Gaze),
        ("basilisk-gaze", &BasiliskGaze),
        ("fossilize", &Fossilize),
    ],
    overrides: &[("pacifying", &Pacifying)],
};

const FATAL: u8 = 6;

fn petrify(play: &mut Play, me: Seat) -> Flow {
    if !play.flag(me, GAZED) {
        play.gain_tokens(me, 1)?;
    }
    if play.held(me) == FATAL {
        play.defeat(me.other())?;
    }
    Ok(())
}

struct Petrification;

impl Hooks for Petrification {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if !play.is_stunned(me) {
            petrify(play, me)?;
        }
        Ok(())
    }
}

struct Arresting;

impl Hooks for Arresting {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Soak, beat.held(me))
    }

    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        let Moment::Soaked(soaked) = moment else {
            return Ok(());
        };
        let push = Walk::new(me, Way::Away, Span::exactly(soaked.cast_signed()));
        // It counts as the opponent's push, and can run her into more damage to soak.
        play.once_removed(|play| play.walk(me.other(), push).map(|_| ()))
    }
}

struct Pacifying;

impl Overrides for Pacifying {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if let Moment::Moved(_) = moment {
            play.lose_life(me.other(), play.held(me));
        }
        Ok(())
    }
}

struct Beckoning;

impl Hooks for Beckoning {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        -when(stat == Stat::StunGuard, beat.held(me).min(5))
    }
}

struct Gaze;

impl Hooks for Gaze {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        petrify(play, me)?;
        play.raise(me, GAZED);
        Ok(())
    }
}

struct BasiliskGaze;

impl Hooks for BasiliskGaze {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.defeat(me.other())
    }
}

struct Fossilize;

impl Hooks for Fossilize {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::WasHit => petrify(play, me),
            _ => Ok(()),
        }
    }
}
