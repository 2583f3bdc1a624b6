//! Ottavia names the opponent's Priority at every ante.

use super::prelude::*;

handles! {
    tracks: DOUBLE_BARREL, LOCKED_ON, RENAME, NUMBER;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("target-lock", &TargetLock),
        ("snapback", &Snapback),
        ("demolition", &Trigger(demolition)),
        ("anti-personnel", &AntiPersonnel),
        ("extreme-prejudice", &Reaches(extreme_prejudice)),
        ("double-barrel", &Raises(DOUBLE_BARREL)),
    ],
    overrides: &[("target-lock", &TargetLock)],
};

/// As many as one menu holds. Her track keeps the place among them, counting from 1.
const NUMBERS: std::ops::RangeInclusive<i8> = -6..=18;

fn number(beat: &Beat, me: Seat) -> Option<i8> {
    NUMBERS
        .clone()
        .nth(beat.track(me, NUMBER).checked_sub(1)?.into())
}

fn name_number(play: &mut Play, me: Seat) -> Flow {
    let offer =
        |_: &Beat, (_, number): (Value, i8)| Offer::new(number.to_string(), number.to_string());
    let prompt = "What will the opponent's Priority be?";
    if let Some((place, number)) =
        play.choose(me, DecisionKind::Other, prompt, (1..).zip(NUMBERS), offer)?
    {
        play.set_track(me, NUMBER, place);
        play.note(me, format_args!("names Priority {number}"));
    }
    Ok(())
}

fn check_lock(play: &mut Play, me: Seat) {
    // After a clash, the figure is read without the penalty of the last check.
    let before = play.track(me, LOCKED_ON);
    play.set_quietly(me, LOCKED_ON, 0);
    let priority = play.stat(me.other(), Stat::Priority);
    play.set_quietly(me, LOCKED_ON, before);
    let spread = play.count(me, DOUBLE_BARREL).cast_signed();
    let is_right =
        number(play, me).is_some_and(|named| (named..=named + spread).contains(&priority));
    play.set_flag(me, LOCKED_ON, is_right);
}

struct TargetLock;

impl Hooks for TargetLock {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::AnteOpens | Moment::Anted(Ante::Own(RENAME, _)) => name_number(play, me)?,
            Moment::Comparing => check_lock(play, me),
            _ => {}
        }
        Ok(())
    }

    fn penalty(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Priority && beat.flag(me, LOCKED_ON), -10)
    }

    fn reminder(&self, beat: &Beat, me: Seat) -> Option<TrackView> {
        Some(TrackView {
            name: "Target Lock".to_owned(),
            value: number(beat, me)?.to_string(),
            on_opponent: false,
        })
    }
}

impl Overrides for TargetLock {
    fn overhear(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        // Two Ottavias would otherwise answer each other for ever.
        if matches!(moment, Moment::Anted(ante) if !play.is_amendment(me.other(), ante)) {
            play.set_flag(me, RENAME, false);
        }
        Ok(())
    }
}

struct Snapback;

impl Hooks for Snapback {
    fn grants(&self) -> &'static [Grant] {
        &[(Passive::OpponentCannotMove, |beat, me| {
            beat.priority_lead(me) > 0
        })]
    }
}

fn demolition(play: &mut Play, me: Seat, _: Cue) -> Flow {
    match play.stat(me.other(), Stat::Priority) {
        ..=1 => play.stun(me.other()),
        _ => Ok(()),
    }
}

struct AntiPersonnel;

impl Hooks for AntiPersonnel {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::WasHit => play.stun(me),
            _ => Ok(()),
        }
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.leap_within_range(me)
    }
}

fn extreme_prejudice(beat: &Beat, me: Seat) -> bool {
    beat.flag(me, LOCKED_ON)
}
