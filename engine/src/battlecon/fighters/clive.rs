//! Clive makes modules active one by one, and a stun discards them.

use super::prelude::*;

handles! {
    tracks: STACK, MODULES, JUST_LOST;
    members of MODULES: AFTER_BURNER, ATOMIC_REACTOR, AUTO_REPAIR;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("modules", &React(modules)),
        ("auto-repair", &Trigger(auto_repair)),
        ("upgradeable", &Bonus(upgradeable)),
        ("burnout", &Burnout),
        ("megaton", &Trigger(megaton)),
        ("leaping", &Trigger(leaping)),
        ("wrench", &Wrench),
        ("system-reset", &Trigger(system_reset)),
        ("system-shock", &SystemShock),
    ],
    ..Module::EMPTY
};

const MOST_COUNTED: u8 = 4;

fn counted(beat: &Beat, me: Seat) -> u8 {
    beat.count(me, MODULES).min(MOST_COUNTED)
}

fn activate(play: &mut Play, me: Seat, modules: Value) {
    play.set_quietly(me, STACK, play.track(me, STACK) & !modules);
    play.include(me, MODULES, modules);
}

fn restack(play: &mut Play, me: Seat, modules: Value) {
    play.exclude(me, MODULES, modules);
    play.include(me, STACK, modules);
}

fn modules(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    match moment {
        Moment::Anted(Ante::Own(_, module)) => activate(play, me, module),
        Moment::Stunned => {
            play.set_track(me, JUST_LOST, play.count(me, MODULES).into());
            play.set_track(me, MODULES, 0);
        }
        _ => {}
    }
    Ok(())
}

fn auto_repair(play: &mut Play, me: Seat, _: Cue) -> Flow {
    restack(play, me, AUTO_REPAIR);
    Ok(())
}

fn upgradeable(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(stat == Stat::Power, counted(beat, me)) - when(stat == Stat::Priority, counted(beat, me))
}

struct Burnout;

impl Hooks for Burnout {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Stunned && play.adjacent() {
            play.lose_life(me.other(), play.count(me, JUST_LOST));
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let module = play.choose_held(me, MODULES, "Which module do you discard?")?;
        play.exclude(me, MODULES, module);
        play.boost_stat(me, Stat::Power, when(module != 0, 2));
        Ok(())
    }
}

fn megaton(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.walk(me, Walk::new(me, Way::Away, Span::ANY).furthest())?;
    play.move_opponent(me, Way::Away, Span::exactly(1))?;
    Ok(())
}

fn leaping(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    play.boost_stat(me, Stat::Power, when(cue.moved.steps == 3, 2));
    Ok(())
}

struct Wrench;

impl Hooks for Wrench {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, counted(beat, me))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let prompt = "Which of these modules return to your stack?";
        let modules = play.choose_members(me, MODULES, prompt, play.track(me, MODULES))?;
        restack(play, me, modules);
        Ok(())
    }
}

fn system_reset(play: &mut Play, me: Seat, _: Cue) -> Flow {
    restack(play, me, play.pool(me).map_or(0, |stack| stack.full()));
    for _ in 0..2 {
        let module = play.choose_held(me, STACK, "Which module becomes active?")?;
        activate(play, me, module);
    }
    Ok(())
}

struct SystemShock;

impl Hooks for SystemShock {
    fn may_finish(&self, fighter: &Combatant) -> bool {
        fighter.track(STACK) | fighter.track(MODULES) == 0
    }
}
