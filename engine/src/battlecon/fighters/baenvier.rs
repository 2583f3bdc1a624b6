//! Baenvier sends styles back to hand.

use super::prelude::*;

handles! {
    tracks: SPELL_EATER, WARDED;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("spell-eater", &React(spell_eater)),
        ("spellforge", &Trigger(spellforge)),
        ("runic", &Runic),
    ],
    overrides: &[("runic", &Runic)],
};

fn spell_eater(play: &mut Play, me: Seat, moment: Moment) -> Flow {
    let has_finisher = Seat::BOTH.into_iter().any(|seat| play[seat].is_finishing());
    match moment {
        _ if play.anted(me) == 0 => {}
        Moment::Assembled if has_finisher => play.return_ante(me),
        Moment::Assembled => {
            play.return_style(me)?;
            play.return_style(me.other())?;
        }
        Moment::BeatEnds if play.pulsed => play.return_ante(me),
        _ => {}
    }
    Ok(())
}

fn spellforge(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.return_style(me.other())
}

struct Runic;

impl Hooks for Runic {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        if play.power(me.other()).is_some() {
            play.raise(me, WARDED);
            play.boost_stat(
                me,
                Stat::Power,
                play.surplus(me.other(), Stat::Power).max(0),
            );
        }
        Ok(())
    }
}

impl Overrides for Runic {
    fn settle(&self, beat: &Beat, me: Seat, whose: Seat, stat: Stat, total: i8) -> i8 {
        match whose != me && stat == Stat::Power && beat.flag(me, WARDED) {
            true => total.min(beat.printed(whose, stat)),
            false => total,
        }
    }
}
