//! What a pair would do, asked before it is revealed and answered from public facts alone.

use super::board::attack;
use super::walk::Walk;
use super::{Attack, DuelView, Pair, PlayKind, Replay};
use crate::battlecon::beat::{Beat, BeatStage, Combatant, FINISHER_LIFE, SlotPair};
use crate::battlecon::{Library, Seat, Space};

/// Where an attack could catch an opponent who did nothing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// The spaces in range after any of the attacker's own effects that come before the attack.
    pub spaces: Vec<Space>,
    /// The opponent is in range before any of those effects.
    pub is_direct: bool,
}

impl DuelView {
    /// What `pair` would be if it were revealed now. In a clash, only its base counts. `None` if
    /// the cards are not in hand.
    pub fn preview(&self, library: &Library, seat: Seat, pair: &Pair) -> Option<Attack> {
        let (beat, pair) = self.with_pair(library, seat, pair)?;
        let revealed = beat.with_only(seat, pair);
        let attack = attack(&revealed, seat, false)?;
        let tags_in = matches!(attack.kind, PlayKind::CrossTag | PlayKind::CrossFinisher);
        let finisher = beat
            .would_finish(seat, pair)
            .filter(|_| !revealed[seat].is_finishing());
        Some(Attack {
            enters: (beat[seat].bench.filter(|_| tags_in))
                .map(|it| (it.sheet.name.clone(), it.life)),
            why_no_finisher: finisher.map(why_no_finisher),
            ..attack
        })
    }

    /// `None` as for [`Self::preview`], or if there are too many ways to try.
    pub fn reach(&self, library: &Library, seat: Seat, pair: &Pair) -> Option<Reach> {
        let (beat, pair) = self.with_pair(library, seat, pair)?;
        let (mut walk, mut spaces) = (Walk::new(), Vec::new());
        for space in Space::all().filter(|&space| space != beat[seat].space) {
            let mut supposed = beat;
            supposed[seat.other()].space = space;
            spaces.extend(
                can_reach(supposed.with_only(seat, pair), seat, &mut walk)?.then_some(space),
            );
        }
        let is_direct = beat.with_only(seat, pair).is_in_reach(seat);
        Some(Reach { spaces, is_direct })
    }

    /// The ids of the antes on offer that would be spent for nothing, since `pair` is a Striker
    /// Attack.
    pub fn wasted_antes(&self, library: &Library, pair: &Pair) -> Vec<&str> {
        let wasted = || {
            let decision = self.decision.as_ref()?;
            let (beat, pair) = self.with_pair(library, decision.seat, pair)?;
            matches!(beat.stage, BeatStage::AnteTurn { .. }).then_some(())?;
            let antes = beat.antes(decision.seat).into_iter().zip(&decision.offers);
            let wasted = antes.filter(|&(ante, _)| beat.ante_is_wasted(decision.seat, ante, pair));
            Some(wasted.map(|(_, offer)| offer.id.as_str()).collect())
        };
        wasted().unwrap_or_default()
    }

    fn with_pair<'c>(
        &'c self,
        library: &'c Library,
        seat: Seat,
        pair: &Pair,
    ) -> Option<(Beat<'c>, SlotPair)> {
        let replay = Replay::of(library, &self.record).ok()?;
        let beat = replay.now;
        let pair = match beat[seat].turn.pair {
            Some(revealed) if beat.stage == BeatStage::Clash => SlotPair {
                base: replay.base(seat, &pair.base).ok()?,
                ..revealed
            },
            Some(_) => return None,
            None => replay.pair(seat, pair).ok()?,
        };
        Some((beat, pair))
    }
}

/// Plays `seat`'s stages alone, as far as the range check.
fn can_reach(revealed: Beat, seat: Seat, walk: &mut Walk) -> Option<bool> {
    let mut states = vec![revealed];
    for stage in [
        BeatStage::Start { seat, last: false },
        BeatStage::Before(seat),
        BeatStage::Aim(seat),
    ] {
        let endings = states
            .iter()
            .map(|state| walk.endings(&state.at(stage), &[]));
        states = endings
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect();
    }
    Some(
        states
            .iter()
            .any(|state| state[seat].turn.hit || state.is_in_reach(seat)),
    )
}

fn why_no_finisher(fighter: &Combatant) -> String {
    let (name, life) = (&fighter.sheet.name, fighter.life);
    match life > FINISHER_LIFE {
        true => format!("{name} has {life} life, and a Finisher needs {FINISHER_LIFE} or less"),
        false => format!("the condition on {} is not met", fighter.finisher.name()),
    }
}
