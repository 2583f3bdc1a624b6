//! Juto has seven bases of his own, and a Finisher that takes cards out of the duel.

use super::prelude::*;

handles! {
    tracks: HOLDING_OFF;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("lance", &super::lixis::Lance),
        ("press", &super::cadenza::Press),
        ("spellbolt", &Spellbolt),
        ("staff", &Staff),
        ("ban-hammer", &Trigger(ban_hammer)),
    ],
    ..Module::EMPTY
};

struct Spellbolt;

impl Hooks for Spellbolt {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let offer = |_: &Beat, pulls| match pulls {
            true => Offer::new("pull", "Pull 1 or 2 spaces"),
            false => Offer::new("weaken", "They have -2 Power"),
        };
        let options = [true, false].into_iter();
        if play.choose(me, DecisionKind::Other, "Pull, or weaken?", options, offer)? == Some(true) {
            play.move_opponent(me, Way::Toward, Span { min: 1, max: 2 })?;
        } else {
            play.hamper(me, Stat::Power, -2);
        }
        Ok(())
    }
}

struct Staff;

impl Hooks for Staff {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        play.raise(me, HOLDING_OFF);
        play.note(me.other(), "cannot advance this beat");
        Ok(())
    }

    fn closes(&self, beat: &Beat, me: Seat, motion: Motion) -> Spaces {
        match motion.is_own_walk() && beat.flag(me, HOLDING_OFF) {
            true => beat[me.other()].space.beyond(-beat.forward(me)),
            false => Spaces::NONE,
        }
    }
}

fn ban_hammer(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let prompts = [
        (Slots::STYLES, "Which of their styles leaves the duel?"),
        (Slots::BASES, "Which of their bases leaves the duel?"),
    ];
    for owner in me.first() {
        let tag = play[owner].bench.map(|_| Slot::DASH);
        for (kind, prompt) in prompts {
            let cards = (play.removable(owner) & kind) - tag;
            if let Some(card) = play.choose_card(owner.other(), owner, prompt, cards)? {
                play.remove_card(owner, card)?;
            }
        }
    }
    Ok(())
}
