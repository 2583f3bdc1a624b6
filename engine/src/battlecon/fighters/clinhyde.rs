//! Clinhyde switches on Stim Packs, and pays life for each in every beat.

use super::prelude::*;

handles! {
    tracks: PACKS, FRESH_PACK, VITAL_SILVER, RITHERWHYTE;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("stim-packs", &StimPacks),
        ("toxic", &Toxic),
        ("diffusion", &Trigger(diffusion)),
        ("shock", &Trigger(shock)),
        ("frenzy", &Frenzy),
        ("vital-silver-infusion", &Raises(VITAL_SILVER)),
        ("ritherwhyte-infusion", &Raises(RITHERWHYTE)),
    ],
    overrides: &[("stim-packs", &StimPacks)],
};

struct StimPacks;

impl Hooks for StimPacks {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::Anted(Ante::Own(_, pack)) => play.include(me, PACKS, pack),
            Moment::AnteCloses => {
                let drains = [PACKS, VITAL_SILVER, RITHERWHYTE].map(|track| play.count(me, track));
                play.lose_life(me, drains.iter().sum());
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::MaxRange && beat.flag(me, RITHERWHYTE), 2)
    }
}

impl Overrides for StimPacks {
    fn forbids(&self, beat: &Beat, me: Seat, who: Seat, act: Act) -> bool {
        who == me && matches!(act, Act::Ante(Ante::Own(_, pack)) if beat.includes(me, PACKS, pack))
    }
}

struct Toxic;

impl Hooks for Toxic {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        beat.printed_on(me, PACKS, stat)
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        for _ in 0..=play.count(me, PACKS) {
            play.advance(me, Span::exactly(1))?;
        }
        Ok(())
    }
}

fn diffusion(play: &mut Play, me: Seat, cue: Cue) -> Flow {
    if cue.timing == Timing::OnDamage {
        let pack = play.choose_held(me, PACKS, "Which pack do you switch off?")?;
        play.exclude(me, PACKS, pack);
    } else if play[me.other()].space.is_edge() {
        play.lose_life(me.other(), 2);
    }
    Ok(())
}

fn shock(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let leap = Walk::new(me, Way::Either, Span { min: 3, max: 5 }).optional();
    play.walk(me, leap).map(|_| ())
}

struct Frenzy;

impl Hooks for Frenzy {
    fn printed(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::Power, 1 + beat.count(me, PACKS))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let packs = play.choose_members(
            me,
            PACKS,
            "Which packs do you switch off?",
            play.track(me, PACKS),
        )?;
        play.exclude(me, PACKS, packs);
        Ok(())
    }
}
