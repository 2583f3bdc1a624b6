//! The player who picks anything legal.

use crate::Chance;
use crate::battlecon::{CardName, DuelAnswer, DuelAsk, Pair};

pub(super) fn answer(ask: &DuelAsk, chance: &mut Chance) -> Option<DuelAnswer> {
    let pick = |cards: &[CardName], chance: &mut Chance| Some(chance.pick(cards)?.slug.clone());
    Some(match ask {
        DuelAsk::Pair(ask) => {
            // A Boost is as likely as any one pair, and so is an Emergency Boost.
            let unlocked = ask.locked.is_none();
            match chance.below(ask.tops.len() * ask.bases.len() + 2) {
                0 if unlocked && ask.can_boost => DuelAnswer::Boost,
                1 if unlocked && ask.can_emergency_boost => DuelAnswer::EmergencyBoost,
                _ => DuelAnswer::Lock {
                    pair: Pair::new(pick(&ask.tops, chance)?, pick(&ask.bases, chance)?),
                    pass: false,
                },
            }
        }
        DuelAsk::ClashBase { bases, .. } => DuelAnswer::ClashBase(pick(bases, chance)?),
        DuelAsk::Decide(decision) => DuelAnswer::Choose(chance.pick(&decision.offers)?.id.clone()),
    })
}
