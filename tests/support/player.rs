//! A player who knows no rules, and follows the colours of the buttons.

use siphasher::sip::SipHasher13;

use super::stand_in::{Choice, Colour, Message};

/// Grey buttons that lead to more of the rules, and one time in how many each is taken.
const DETOURS: [(&str, u64); 3] = [("Random", 1), ("Lock, then ante", 4), ("Boost…", 12)];

/// The tap that moves the game on from `panel`, or `None` if it is waiting for someone else.
///
/// The choice looks random, but the same buttons always get the same answer.
pub fn next_choice(panel: &Message) -> Option<Choice> {
    if panel.says("You can change it until they are ready") {
        return None;
    }
    let mut choices = panel.choices();
    choices.retain(|choice| choice.id().starts_with(r#"{"play""#));
    let dice = roll(&choices);
    let taken = |choice: &&Choice| {
        let mut detours = DETOURS.iter();
        detours.any(|(label, odds)| choice.label == *label && (dice >> 32).is_multiple_of(*odds))
    };
    let coloured = |colour| choices.iter().filter(move |it| it.colour == colour);
    let ranks: [Vec<_>; 4] = [
        choices.iter().filter(taken).collect(),
        coloured(Some(Colour::Green)).collect(),
        coloured(Some(Colour::Blue)).collect(),
        fallback(&choices),
    ];
    let best = ranks.into_iter().find(|rank| !rank.is_empty())?;
    Some(best[dice as usize % best.len()].clone())
}

/// A duel's long list of offers is a menu. A solitaire's first control always leads on.
fn fallback(choices: &[Choice]) -> Vec<&Choice> {
    let is_solitaire = choices.iter().any(|choice| choice.id().contains(r#"\""#));
    let mut choices = choices.iter();
    match is_solitaire {
        true => Vec::from_iter(choices.next()),
        false => choices.filter(|choice| choice.colour.is_none()).collect(),
    }
}

fn roll(choices: &[Choice]) -> u64 {
    let ids: String = choices.iter().map(Choice::id).collect();
    SipHasher13::new().hash(ids.as_bytes())
}
