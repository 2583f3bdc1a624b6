//! Runika's artifacts are active, deactivated or gone. Her three sets list them in one order.

use super::prelude::*;

handles! {
    tracks: ARTIFACTS, DEACTIVATED, OVERCHARGE, WAS_HIT, CHANNELED, TINKERED;
    members of ARTIFACTS: AUTODEFLECTOR, BATTLEFIST, HOVER_BOOTS;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("artifacts", &React(artifacts)),
        ("channeled", &Trigger(channeled)),
        ("maintenance", &Bonus(maintenance)),
        ("explosive", &Trigger(explosive)),
        ("overcharged", &Trigger(overcharged)),
        ("tinker", &Trigger(tinker)),
        ("artifice-avarice", &ArtificeAvarice),
        ("udstad-beam", &React(udstad_beam)),
    ],
    overrides: &[("overcharged-autodeflector", &OverchargedAutodeflector)],
};

fn activate(play: &mut Play, me: Seat, artifacts: Value) {
    play.set_quietly(me, DEACTIVATED, play.track(me, DEACTIVATED) & !artifacts);
    play.include(me, ARTIFACTS, artifacts);
}

fn deactivate(play: &mut Play, me: Seat, artifact: Value) {
    play.set_quietly(me, ARTIFACTS, play.track(me, ARTIFACTS) & !artifact);
    play.include(me, DEACTIVATED, artifact);
}

/// Activates one of her choice, and remembers it on `track`.
fn repair(play: &mut Play, me: Seat, track: TrackId) -> Flow {
    let artifact = play.choose_held(me, DEACTIVATED, "Which artifact do you activate?")?;
    activate(play, me, artifact);
    play.include(me, track, artifact);
    Ok(())
}

fn overcharge(play: &mut Play, me: Seat, timing: Timing) -> Flow {
    let active = play.track(me, ARTIFACTS);
    let artifact =
        play.choose_member(me, OVERCHARGE, "Which artifact do you overcharge?", active)?;
    play.suspend(me, ARTIFACTS, artifact);
    play.set_track(me, OVERCHARGE, artifact);
    if artifact == HOVER_BOOTS {
        play.become_active(me, timing);
    }
    Ok(())
}

fn artifacts(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    if moment == Moment::WasHit && play.raise(me, WAS_HIT) {
        let exposed =
            play.track(me, ARTIFACTS) & !play.track(me, OVERCHARGE) & !play.track(me, TINKERED);
        let exposed = match exposed & play.track(me, CHANNELED) {
            0 => exposed,
            channeled => channeled,
        };
        let artifact = play.impose_member(
            me,
            ARTIFACTS,
            "Which of their artifacts do you deactivate?",
            exposed,
        )?;
        deactivate(play, me, artifact);
    }
    Ok(())
}

struct OverchargedAutodeflector;

impl Overrides for OverchargedAutodeflector {
    fn suffer(&self, _: &mut Play, _: Seat, harm: Harm, amount: u8) -> u8 {
        if harm == Harm::LifeLoss { 0 } else { amount }
    }
}

fn channeled(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::StartOfBeat {
        return repair(play, me, CHANNELED);
    }
    let artifact = play.choose_held(me, ARTIFACTS, "Which artifact do you deactivate?")?;
    deactivate(play, me, artifact);
    Ok(())
}

fn maintenance(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(stat == Stat::Soak, beat.count(me, DEACTIVATED))
}

fn explosive(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let (prompt, active) = (
        "Deactivate an artifact for +2 Power?",
        play.track(me, ARTIFACTS),
    );
    if let artifact @ 1.. = play.offer_member(me, ARTIFACTS, prompt, active)? {
        deactivate(play, me, artifact);
        play.boost_stat(me, Stat::Power, 2);
    }
    Ok(())
}

fn overcharged(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::StartOfBeat {
        return overcharge(play, me, cue.timing);
    }
    play.exclude(me, ARTIFACTS, play.track(me, OVERCHARGE));
    play.set_quietly(me, OVERCHARGE, 0);
    Ok(())
}

fn tinker(play: &mut Play, me: Seat, _: Cue) -> Flow {
    repair(play, me, TINKERED)
}

struct ArtificeAvarice;

impl Hooks for ArtificeAvarice {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        if moment == Moment::Assembled {
            play.raise(me, WAS_HIT);
        }
        Ok(())
    }

    fn trigger(&self, play: &mut Play, me: Seat, cue: Cue) -> Flow {
        activate(play, me, play.track(me, DEACTIVATED));
        overcharge(play, me, cue.timing)
    }
}

fn udstad_beam(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    if moment == Moment::Assembled {
        play.suspend(me, ARTIFACTS, Value::MAX);
    }
    Ok(())
}
