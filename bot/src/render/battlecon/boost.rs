//! The page on which a Striker is played as a Boost.

use facedown_engine::battlecon::{DuelAnswer, PairAsk, StrikerFace};

use super::panel::PanelContext;
use crate::message::{Embed, Look, Message, escape};

pub(super) fn prompt(context: PanelContext, ask: &PairAsk, striker: &StrikerFace) -> Message {
    let (keys, name) = (context.keys, escape(&striker.name));
    let text = format!(
        "{}\n\nIt is played face up, so they may change their pair. {name} cannot then Strike or \
         Assist this beat.",
        escape(&striker.boost),
    );
    let mut embed = Embed::new(format!("{name}'s Boost"), text);
    let mut buttons = vec![
        keys.button("Play Boost", DuelAnswer::Boost)
            .look(Look::Success),
    ];
    if ask.can_emergency_boost {
        let trade = format!(
            "⚠️ Give up {name} for the rest of the duel, for one Finisher, Cancel or Pulse."
        );
        embed = embed.field("Or an Emergency Boost", trade);
        let emergency = keys.button("Emergency Boost", DuelAnswer::EmergencyBoost);
        buttons.push(emergency.look(Look::Danger));
    }
    buttons.push(context.back());
    Message::from(embed).buttons(buttons)
}
