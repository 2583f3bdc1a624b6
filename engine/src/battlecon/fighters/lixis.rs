//! Lixis makes the opponent discard a base with every hit.

use super::prelude::*;

handles! {
    tracks: VIRULENT_MIASMA, INFECTED_STYLE, INFECTED_BASE;
}

pub(super) const MODULE: Module = Module {
    handles: HANDLES,
    hooks: &[
        ("poison", &Poison),
        ("pruning", &Pruning),
        ("lance", &Lance),
        ("virulent-miasma", &Raises(VIRULENT_MIASMA)),
        ("life-virus", &LifeVirus),
    ],
    ..Module::EMPTY
};

struct Poison;

impl Hooks for Poison {
    fn react(&self, play: &mut Play, me: Seat, moment: Moment) -> Flow {
        let them = me.other();
        let in_miasma = play.flag(me, VIRULENT_MIASMA);
        match moment {
            Moment::Hit => play.discard_base(them)?,
            Moment::Enters if in_miasma && play[them].fighter.life == 1 => {
                play.hamper(me, Stat::Priority, -3)
            }
            Moment::AnteOpens if in_miasma => play.lose_life(them, 3),
            Moment::Shown(cards) => {
                for track in [INFECTED_STYLE, INFECTED_BASE] {
                    if Slot::from_code(play.track(me, track))
                        .is_some_and(|card| cards.contains(card))
                    {
                        play.lose_life(them, 3);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

struct Pruning;

impl Hooks for Pruning {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let opponent = &play[me.other()].fighter;
        let discarded = ((opponent.discard1 | opponent.discard2) & Slots::BASES).size() as i8;
        play.boost_stat(me, Stat::Power, discarded);
        play.boost_stat(me, Stat::Priority, discarded);
        Ok(())
    }
}

pub(super) struct Lance;

impl Hooks for Lance {
    fn closes(&self, beat: &Beat, me: Seat, _: Motion) -> Spaces {
        beat[me].space.neighbours()
    }
}

struct LifeVirus;

impl Hooks for LifeVirus {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        for (track, cards, prompt) in [
            (
                INFECTED_STYLE,
                Slots::STYLES,
                "Which of their styles do you infect?",
            ),
            (
                INFECTED_BASE,
                Slots::BASES,
                "Which of their bases do you infect?",
            ),
        ] {
            let card = play.choose_card(me, me.other(), prompt, cards)?;
            play.set_track(me, track, card.map_or(0, Slot::code));
        }
        Ok(())
    }
}
