//! Oriana's cards count the Magic that she anted.

use super::prelude::*;
use crate::battlecon::wording::capitalised;

pub(super) const MODULE: Module = Module {
    hooks: &[
        ("celestial", &Celestial),
        ("unstable", &Trigger(unstable)),
        ("metamagical", &Bonus(metamagical)),
        ("calamity", &Calamity),
        ("meteor", &Bonus(meteor)),
        ("nihil-eraser", &Bonus(nihil_eraser)),
        ("galaxy-conduit", &Trigger(galaxy_conduit)),
    ],
    overrides: &[("celestial", &Celestial)],
    ..Module::EMPTY
};

struct Celestial;

impl Hooks for Celestial {
    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let most = (play[me].fighter.life - 1).min(3);
        let lost = play.choose_amount(me, "Lose life for 1 Magic each?", most, |life| {
            format!("Lose {life} life")
        })?;
        play.lose_life(me, lost);
        Ok(())
    }
}

impl Overrides for Celestial {
    fn suffer(&self, play: &mut Play, me: Seat, harm: Harm, amount: u8) -> u8 {
        match harm {
            Harm::Blow { .. } => {
                play.lose_life(me, amount);
                0
            }
            Harm::LifeLoss => {
                play.increase(me, POOL, amount);
                if play.anted(me) >= 7 { 0 } else { amount }
            }
            Harm::Damage => amount,
        }
    }
}

/// One of Unstable's results.
#[derive(Clone, Copy)]
enum Surge {
    Magic,
    Stun,
    LoseTwo,
    LoseThree,
    Bases,
}

impl Surge {
    const ALL: [Self; 5] = [
        Self::Magic,
        Self::Stun,
        Self::LoseTwo,
        Self::LoseThree,
        Self::Bases,
    ];

    fn among(set: Value) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |&surge| set & bit(surge as u8) != 0)
    }

    /// Its part of an offer's id, and its wording for the opponent.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Magic => ("magic", "they gain 5 Magic"),
            Self::Stun => ("stun", "moved and stunned"),
            Self::LoseTwo => ("2", "lose 2"),
            Self::LoseThree => ("3", "lose 3"),
            Self::Bases => ("bases", "discard 2 bases"),
        }
    }

    fn happen(self, play: &mut Play, me: Seat) -> Flow {
        let them = me.other();
        match self {
            Self::Magic => play.gain_tokens(me, 5)?,
            Self::Stun => {
                play.leap(me, them, play.unoccupied())?;
                play.stun(them)?;
            }
            Self::LoseTwo => play.lose_life(them, 2),
            Self::LoseThree => play.lose_life(them, 3),
            Self::Bases => {
                for _ in 0..2 {
                    play.choose_discarded_base(me, them, "Which base do they discard?")?;
                }
            }
        }
        Ok(())
    }
}

fn unstable(play: &mut Play, me: Seat, _: Cue) -> Flow {
    let count = u32::from(play.anted(me) / 2);
    let sets = (0..bit(Surge::ALL.len() as u8)).filter(|set| set.count_ones() == count);
    let offer = |_: &Beat, set| {
        let (ids, words): (Vec<_>, Vec<_>) = Surge::among(set).map(Surge::words).unzip();
        Offer::new(ids.join("-"), capitalised(&words.join(", ")))
    };
    let set = play.choose(
        me.other(),
        DecisionKind::Other,
        "Which results do you suffer?",
        sets,
        offer,
    )?;
    Surge::among(set.unwrap_or_default()).try_for_each(|surge| surge.happen(play, me))
}

fn metamagical(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    let magic = beat.anted(me).min(5);
    when(matches!(stat, Stat::MaxRange | Stat::Power), magic) - when(stat == Stat::Priority, magic)
}

struct Calamity;

impl Hooks for Calamity {
    fn bonus(&self, beat: &Beat, me: Seat, stat: Stat) -> i8 {
        when(stat == Stat::StunGuard, beat.anted(me).min(6))
    }

    fn trigger(&self, play: &mut Play, me: Seat, _: Cue) -> Flow {
        let them = me.other();
        let prompt = "Discard a token, rather than lose 2 life?";
        if play.has_token(them) && play.confirm(them, prompt)? {
            play.discard_token(them)?;
        } else {
            play.lose_life(them, 2);
        }
        play.gain_tokens(me, 3)?;
        if play.anted(me) >= 5 {
            play.stun(them)?;
            play.gain_tokens(me, 3)?;
        }
        Ok(())
    }
}

fn meteor(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    let magic = beat.anted(me);
    when(stat == Stat::StunGuard, magic) + when(stat == Stat::Power, magic.div_ceil(2))
}

fn nihil_eraser(beat: &Beat, me: Seat, stat: Stat) -> i8 {
    when(stat == Stat::Power && beat.anted(me) == 10, 25)
}

fn galaxy_conduit(play: &mut Play, me: Seat, _: Cue) -> Flow {
    play.gain_life(me, play.anted(me));
    play.gain_tokens(me, 2 * play.anted(me))
}
