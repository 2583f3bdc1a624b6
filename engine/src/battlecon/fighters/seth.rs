//! Seth guesses the opponent's base at every ante.

use super::prelude::*;

pub(super) const MODULE: Module = &[
    ("foresight", &Foresight),
    ("fools", &Fools),
    ("wyrding", &Wyrding),
    ("omen", &Omen),
    ("fortune-buster", &FortuneBuster),
];

const GUESS: usize = 0;

/// In the memo.
const RIGHT: u8 = 1;

fn guessed_right(beat: &Beat, me: Seat) -> bool {
    beat[me].turn.memo == RIGHT
}

fn check_guess(play: &mut Play, me: Seat, shown: Slots) {
    let guess = Slot::from_code(play.track(me, GUESS));
    let right = play[me.other()].turn.kind == PlayKind::Pair
        && guess.is_some_and(|base| shown.contains(base));
    play[me].turn.memo = if right { RIGHT } else { 0 };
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
            Moment::Shown(cards) => check_guess(play, me, cards),
            Moment::BeatEnds => play[me].fighter.tracks[GUESS] = 0,
            _ => {}
        }
        Ok(())
    }

    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        let raised = matches!(stat, Stat::Power | Stat::Priority);
        when(raised && guessed_right(beat, me), 2)
    }

    fn grants(&self, beat: &Beat, me: Seat, passive: Passive) -> bool {
        passive == Passive::WinsTies && guessed_right(beat, me)
    }
}

struct Fools;

impl Hooks for Fools {
    fn penalty(&self, _: &Beat, _: Seat, stat: Stat) -> i8 {
        when(stat.is_range(), -1)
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
