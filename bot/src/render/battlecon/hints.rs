//! A first duel that teaches: one short hint as each idea first comes up.
//!
//! Nothing is stored. Whether an idea is new is read from the beats that have ended.

use facedown_engine::battlecon::{
    Ask, DecisionKind, DuelAsk, DuelEvent, PairAsk, PlayKind, PlayedBeat, STRIKER, Seat,
};

use super::Coaching;
use super::ante::ASSIST;
use super::choice::{Page, Pick};
use super::panel::PanelContext;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Idea {
    Pair,
    Range,
    Priority,
    Stun,
    Discards,
    Clash,
    Ante,
    Strike,
    Assist,
    Boost,
}

impl Idea {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Pair => {
                "Your attack is a **style** plus a **base**, their numbers added. You both pick in \
                 secret. Bring the other fighter to 0 life to win. **Read cards** \
                 explains both fighters' abilities."
            }
            Self::Range => {
                "An attack hits only if the distance is within its **range**. Some bases move you \
                 first. **Power** is the damage."
            }
            Self::Priority => {
                "The higher **Priority** attacks first, and a hit usually stops the slower attack."
            }
            Self::Stun => {
                "Damage **stuns**: a fighter who has not attacked yet loses that beat's attack. \
                 **Stun Guard** 5 prevents that for up to 5 damage."
            }
            Self::Discards => {
                "A pair you play is away for two beats: discard 1, then discard 2. So you can see \
                 what your opponent cannot play."
            }
            Self::Clash => {
                "Equal Priority is a **clash**. You have seen their style, so pick the base that \
                 beats what they have left."
            }
            Self::Ante => {
                "An **ante** is a bonus that you add in the open, before the reveal. It lasts this \
                 beat. Passing costs nothing."
            }
            Self::Strike => {
                "A **Strike** uses only the Striker's numbers, and wins Priority ties. Your styles \
                 stay in hand."
            }
            Self::Assist => {
                "An **Assist** adds your Striker's effect to the pair you locked. Your opponent \
                 cannot change theirs any more."
            }
            Self::Boost => {
                "A **Boost** comes before the pairs are locked, so the other player sees it and \
                 can pick with it in mind."
            }
        }
    }
}

pub(super) fn hints(context: PanelContext, page: &Page) -> impl Iterator<Item = String> {
    let is_teaching = context.scene.coaching == Coaching::Teaching;
    let ideas = if is_teaching {
        new_ideas(context, page)
    } else {
        Vec::new()
    };
    ideas.into_iter().map(|idea| format!("💡 {}", idea.hint()))
}

fn new_ideas(context: PanelContext, page: &Page) -> Vec<Idea> {
    let past = Past(context.scene.beats().collect());
    let seat = context.view.seat;
    let candidates = match context.ask() {
        Some(Ask::Duel(DuelAsk::Pair(ask))) => while_picking(context, ask, page, &past),
        Some(Ask::Duel(DuelAsk::ClashBase { .. })) => {
            vec![(
                Idea::Clash,
                !past.has(|event| matches!(event, DuelEvent::Clashed { .. })),
            )]
        }
        Some(Ask::Duel(DuelAsk::Decide(decision))) if decision.kind == DecisionKind::Ante => {
            let can_assist = decision.offers.iter().any(|offer| offer.id == ASSIST);
            vec![
                (Idea::Ante, !past.has(is_ante)),
                (Idea::Assist, can_assist && !past.could_assist(seat)),
            ]
        }
        _ => Vec::new(),
    };
    candidates
        .into_iter()
        .filter_map(|(idea, is_new)| is_new.then_some(idea))
        .collect()
}

fn while_picking(
    context: PanelContext,
    ask: &PairAsk,
    page: &Page,
    past: &Past,
) -> Vec<(Idea, bool)> {
    let seat = context.view.seat;
    let is_first_beat = past.0.is_empty();
    let is_boost = |event: &DuelEvent| matches!(event, DuelEvent::Boosted { .. });
    let boosted_now = context
        .duel()
        .is_some_and(|duel| duel.log.iter().any(is_boost));
    let is_own_strike = |event: &DuelEvent| matches!(event, DuelEvent::Revealed { plays } if plays[seat].kind == PlayKind::Strike);
    match page {
        _ if ask.locked.is_some() => Vec::new(),
        Page::Boosts => vec![(Idea::Boost, !past.has(is_boost) && !boosted_now)],
        Page::Question(Pick { top: None, .. }) => vec![
            (Idea::Pair, is_first_beat),
            (Idea::Discards, past.0.len() == 1),
            (
                Idea::Stun,
                past.just_met(|event| matches!(event, DuelEvent::Stunned { .. })),
            ),
            (Idea::Boost, !past.has(is_boost) && boosted_now),
        ],
        Page::Question(Pick {
            top: Some(top),
            base: None,
        }) => vec![
            (Idea::Range, is_first_beat),
            (Idea::Strike, top == STRIKER && !past.has(is_own_strike)),
        ],
        Page::Question(_) => vec![(Idea::Priority, is_first_beat)],
        _ => Vec::new(),
    }
}

fn is_ante(event: &DuelEvent) -> bool {
    matches!(event, DuelEvent::Anted { .. } | DuelEvent::Assisted { .. })
}

struct Past<'a>(Vec<&'a PlayedBeat>);

impl Past<'_> {
    fn has(&self, wanted: impl Fn(&DuelEvent) -> bool) -> bool {
        self.0.iter().flat_map(|beat| &beat.log).any(wanted)
    }

    /// It happened for the first time in the last beat.
    fn just_met(&self, wanted: impl Fn(&DuelEvent) -> bool) -> bool {
        let first = self.0.iter().position(|beat| beat.log.iter().any(&wanted));
        first.is_some_and(|index| index + 1 == self.0.len())
    }

    /// Someone anted while this seat's Striker was in hand, so the Assist has been on offer.
    fn could_assist(&self, seat: Seat) -> bool {
        self.0.iter().any(|beat| {
            let fighter = &beat.before.sides[seat].fighter;
            let mut discards = fighter.discard1.iter().chain(&fighter.discard2);
            !discards.any(|card| card == STRIKER) && beat.log.iter().any(is_ante)
        })
    }
}
