//! Answering the questions that would only cost a player a tap.

use facedown_engine::battlecon::{
    Answer, Ask, DecisionKind, DuelAnswer, DuelAsk, DuelEvent, Library, Offer,
};
use facedown_engine::bubblegum::IdleQuestions;

use super::Tx;
use crate::model::{CHALLENGER, Duel, Game, Refusal, Seat};

/// Plays on to the next question that is worth asking, or that its player wants asked.
pub(super) fn skip_questions(tx: &Tx, game: &Game, duel: &mut Duel) -> Result<(), Refusal> {
    let library = &tx.cards.battlecon;
    while let Some(decision) = duel.view.duel.as_ref().and_then(|it| it.decision.as_ref())
        && let Some(player) = game.player(decision.seat)
        && let Some(offer) = idle_offer(library, game, duel, player.seat)
        && !tx.db.preferences(player.user)?.idle_questions
    {
        duel.answer(
            library,
            player.seat,
            &Answer::Duel(DuelAnswer::Choose(offer)),
        )?;
    }
    Ok(())
}

pub(super) fn in_solitaire(tx: &Tx, game: &Game) -> Result<IdleQuestions, Refusal> {
    let player = game.player(CHALLENGER).ok_or(Refusal::Unreadable)?;
    Ok(match tx.db.preferences(player.user)?.idle_questions {
        true => IdleQuestions::Asked,
        false => IdleQuestions::Skipped,
    })
}

fn idle_offer(library: &Library, game: &Game, duel: &Duel, seat: Seat) -> Option<String> {
    let view = duel.view.duel.as_ref()?;
    match view.decision.as_ref()?.kind {
        // A person would learn from the skip what lies face down. The computer never notices.
        DecisionKind::Ante => game
            .terms
            .computer()
            .and_then(|_| forced_pass(library, duel, seat)),
        _ => view.idle_offer(library).map(String::from),
    }
}

/// The pass, if the face-down pair leaves nothing else. An ante that it would waste counts only for
/// a player who asked to ante, and not for one whom the opponent's ante has called back.
fn forced_pass(library: &Library, duel: &Duel, seat: Seat) -> Option<String> {
    let own = duel.seat_view(library, seat).ok()?;
    let (Ask::Duel(DuelAsk::Decide(decision)), Some(view)) = (own.question?.ask, &own.public.duel)
    else {
        return None;
    };
    let (pass, antes) = decision.offers.split_first()?;
    let wasted = view.wasted_antes(library, own.facedown.as_ref()?);
    let is_called_back = view.log.iter().any(|event| {
        matches!(event, DuelEvent::Anted { seat: by, .. } | DuelEvent::Assisted { seat: by, .. } if *by != seat)
    });
    let is_idle = |offer: &Offer| is_called_back && wasted.contains(&offer.id.as_str());
    antes.iter().all(is_idle).then(|| pass.id.clone())
}
