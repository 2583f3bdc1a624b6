//! Seth guesses the opponent's base at every ante.

use super::prelude::*;

handles! {
    tracks: GUESS, GUESSED_RIGHT;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("foresight", &Foresight),
        ("fools", &Fools),
        ("wyrding", &Wyrding),
        ("omen", &Omen),
        ("fortune-buster", &FortuneBuster),
    ],
    overrides: &[("mimics", &Mimics)],
};

fn guessed_right(beat: &Beat, me: Seat) -> bool {
    beat.flag(me, GUESSED_RIGHT)
}

fn check_guess(play: &mut Play, me: Seat) {
    let guess = Slot::from_code(play.track(me, GUESS));
    let right = play
        .attacking_pair(me.other())
        .is_some_and(|pair| Some(pair.base) == guess);
    play.set_flag(me, GUESSED_RIGHT, right);
    if right {
        play.note(me, "guessed right");
    }
}

struct Foresight;

impl Hooks for Foresight {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        match moment {
            Moment::AnteOpens => {
                let (them, prompt) = (me.other(), "Which base has the opponent set?");
                let guess = play.choose_card(me, them, prompt, play.bases_in_hand(them))?;
                play.set_track(me, GUESS, guess.map_or(0, Slot::code));
            }
            Moment::Assembled => check_guess(play, me),
            Moment::Shown(_) if matches!(play.stage, BeatStage::ClashReveal(_)) => {
                check_guess(play, me)
            }
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let raised = matches!(stat, Stat::Power | Stat::Priority);
        when(raised && guessed_right(beat, me), 2)
    }

    fn grants(&self) -> &'static [Grant] {
        &[(Passive::WinsTies, guessed_right)]
    }
}

struct Fools;

impl Hooks for Fools {
    fn penalty(&self, _: &Beat, _: Seat, stat: Stat) -> i8 {
        when(stat.is_range(), -1)
    }
}

struct Mimics;

impl Overrides for Mimics {
    /// He keeps ahead, so is never passed, and needs the edge space behind him for himself.
    fn rewrite(&self, play: &Play, me: Seat, planned: &mut Move) {
        if planned.mover() != me && !planned.is_direct() {
            planned.hops = false;
            let mine = play[me].space;
            let behind = mine.beyond(-play.forward(me)) | mine;
            planned.barred = planned.barred | (behind & Spaces::EDGES);
        }
    }

    fn steer(&self, play: &mut Play, me: Seat, step: Step) -> Flow<Option<Moved>> {
        if step.mover == me || step.direct {
            return Ok(None);
        }
        let shifted = play[me].space.offset_within(step.from.steps_to(step.to));
        play.place(step.mover, step.to);
        play.credited_to(play[me].turn.style.map(|style| style.0), |play| {
            play.place(me, shifted)
        });
        play.arrive(step).map(Some)
    }
}

struct Wyrding;

impl Hooks for Wyrding {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if !guessed_right(play, me) {
            return Ok(());
        }
        let options = std::iter::once(None).chain(play.bases_in_hand(me).map(Some));
        let offer = |beat: &Beat, base| match base {
            Some(base) => beat.deck(me).offer(base),
            None => Offer::new("no", "Keep my base"),
        };
        let choice = play.choose(me, DecisionKind::Other, "Change your base?", options, offer)?;
        if let Some(base) = choice.flatten() {
            play.replace_base(me, base);
            let name = play.deck(me).name(base);
            play.note(me, format_args!("changes base to {name}"));
        }
        Ok(())
    }
}

struct Omen;

impl Hooks for Omen {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if guessed_right(play, me) {
            play.stun(me.other())?;
        }
        Ok(())
    }
}

struct FortuneBuster;

impl Hooks for FortuneBuster {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play[me.other()].is_finishing() {
            play.defeat(me.other())?;
        }
        Ok(())
    }
}
