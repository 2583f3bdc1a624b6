//! A first duel that teaches: at most one short hint on a screen, each before it is needed.
//!
//! Nothing is stored. Whether an idea is new is read from the beats that have ended.

use facedown_engine::battlecon::{
    Ask, DecisionKind, DuelAsk, DuelEvent, PlayKind, STRIKER, Seat, Shown,
};

use super::ante::ASSIST;
use super::choice::Page;
use super::panel::PanelContext;
use super::{Coaching, PastBeat};
use crate::model::Pick;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Idea {
    Pair,
    Range,
    Priority,
    Discards,
    Soak,
    Tokens,
    Striker,
    Dodge,
    Timing,
    Forecast,
    Clash,
    Ante,
    Strike,
    Assist,
    Boost,
    Finisher,
}

/// For each of the first beats: with nothing selected, with one card, and with the pair.
const LESSONS: [[Idea; 3]; 3] = [
    [Idea::Pair, Idea::Range, Idea::Priority],
    [Idea::Discards, Idea::Soak, Idea::Tokens],
    [Idea::Striker, Idea::Dodge, Idea::Timing],
];

impl Idea {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Pair => {
                "Bring them to 0 life. You both secretly pick a **style** and a **base**, and add their three numbers. Tap any blue style."
            }
            Self::Range => {
                "An attack hits if the distance is within its **range**, and deals its **Power** as damage. Tap a base, with 🎯 if you can."
            }
            Self::Priority => {
                "Higher **Priority** attacks first. Damage above a fighter's **Stun Guard** (Guard) **stuns**, and their attack is lost."
            }
            Self::Discards => {
                "A played pair is away for two beats. So their hand, above, is all that they can play now."
            }
            Self::Soak => {
                "**Soak** 2 takes 2 off each hit on you. **Guard** never does: it only keeps you from being stunned."
            }
            Self::Tokens => {
                "**Tokens** stand beside a fighter's life. To spend one on this pair, tap **Lock, then ante**. **Cards** says what they do."
            }
            Self::Striker => {
                "Your **Striker** can attack in place of a pair, **Assist** one after the lock, or **Boost** it before. Then it is away for two beats."
            }
            Self::Dodge => {
                "**Dash** makes no attack, but is very fast. Move past your opponent with it and you **dodge**: their attack misses."
            }
            Self::Timing => {
                "Effects come in order: **start** of the beat, **before** the attack, on a **hit**, **after** it, **end** of the beat."
            }
            Self::Forecast => {
                "Both pairs are face up, so each button says what will follow: what you **deal**, what you **take**, or that you are **safe**."
            }
            Self::Clash => {
                "Equal Priority is a **clash**. Your styles stay, and you both pick another base in secret."
            }
            Self::Ante => {
                "An **ante** is a bonus that you add in the open, for this beat. Passing costs nothing."
            }
            Self::Strike => {
                "A **Strike** uses only the Striker's numbers. The base is just discarded, so pick one that you can spare."
            }
            Self::Assist => {
                "An **Assist** adds your Striker's effect to the pair you locked. They cannot change theirs any more."
            }
            Self::Boost => {
                "A **Boost** adds to your pair like an Assist, but they see it in time to pick against it."
            }
            Self::Finisher => {
                "At 7 life or less you have a **Finisher**. Tap **Striker** or **Special Action**, then the base marked Finisher."
            }
        }
    }
}

pub(super) fn hint(context: PanelContext, page: &Page) -> Option<String> {
    (context.scene.coaching == Coaching::Teaching).then_some(())?;
    let idea = new_idea(
        context,
        page,
        &Past(context.scene.beats(), context.view.seat),
    )?;
    Some(format!("💡 {}", idea.hint()))
}

fn new_idea(context: PanelContext, page: &Page, past: &Past) -> Option<Idea> {
    let Ask::Duel(ask) = context.ask()? else {
        return None;
    };
    match ask {
        DuelAsk::Pair(ask) if ask.locked.is_none() => while_picking(context, page, past),
        DuelAsk::ClashBase { .. } => {
            (!past.has(|event| matches!(event, DuelEvent::Clashed { .. }))).then_some(Idea::Clash)
        }
        DuelAsk::Decide(decision) if decision.kind == DecisionKind::Ante => {
            let can_assist = decision.offers.iter().any(|offer| offer.id == ASSIST);
            let assist = (can_assist && !past.has_assisted()).then_some(Idea::Assist);
            (!past.has(is_ante)).then_some(Idea::Ante).or(assist)
        }
        DuelAsk::Decide(decision) if decision.kind == DecisionKind::Space => {
            (past.0.len() < LESSONS.len()).then_some(Idea::Forecast)
        }
        _ => None,
    }
}

fn while_picking(context: PanelContext, page: &Page, past: &Past) -> Option<Idea> {
    let lesson = |step: usize| LESSONS.get(past.0.len())?.get(step).copied();
    let can_finish = context.side(past.1)?.playable_finisher.is_some();
    let Pick { top, base } = context.selected;
    match (page, top.as_deref(), base) {
        (Page::Boosts, ..) => (!past.has_boosted()).then_some(Idea::Boost),
        (Page::Threats(_), ..) => None,
        (_, None, None) if can_finish => Some(Idea::Finisher),
        (_, None, None) => lesson(0),
        (_, Some(STRIKER), None) => {
            (!past.has_played(|it| it.kind == PlayKind::Strike)).then_some(Idea::Strike)
        }
        (_, Some(_), Some(_)) => lesson(2),
        _ => lesson(1),
    }
}

fn is_ante(event: &DuelEvent) -> bool {
    matches!(event, DuelEvent::Anted { .. } | DuelEvent::Assisted { .. })
}

/// The beats that have ended, and the learner's seat.
struct Past<'a>(Vec<PastBeat<'a>>, Seat);

impl Past<'_> {
    fn has(&self, wanted: impl Fn(&DuelEvent) -> bool) -> bool {
        self.0.iter().flat_map(|past| &past.beat.log).any(wanted)
    }

    fn has_played(&self, wanted: impl Fn(&Shown) -> bool) -> bool {
        self.has(|event| matches!(event, DuelEvent::Revealed { plays } if wanted(&plays[self.1])))
    }

    fn has_boosted(&self) -> bool {
        self.has(|event| matches!(*event, DuelEvent::Boosted { seat, .. } if seat == self.1))
    }

    fn has_assisted(&self) -> bool {
        self.has(|event| matches!(*event, DuelEvent::Assisted { seat, .. } if seat == self.1))
    }
}
