//! What follows from each offer of an open choice. After the reveal nothing is hidden, so the rest
//! of the beat can be played every way that it can go.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::state::phase;
use super::walk::Walk;
use super::{DuelView, Phase, Replay};
use crate::battlecon::beat::{Beat, BeatStage};
use crate::battlecon::cards::{POOL, Value};
use crate::battlecon::{BySeat, Library, Seat};

/// What holds at the end of the beat, whatever either player chooses in the meantime.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// For each seat whose attack is still to come.
    pub attacks: BySeat<Option<Prospect>>,
    /// The least and the most, from now on. A gain counts against it.
    pub life_lost: BySeat<RangeInclusive<u8>>,
    /// Set if this seat is sure to win the duel.
    pub winner: Option<Seat>,
}

/// What becomes of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prospect {
    Hits,
    /// A later choice decides.
    MayHit,
    Dodged,
    Stunned,
    /// It does not hit, for any other reason.
    Misses,
}

/// A state, and what has become of each attack on the way to it.
type Way<'c> = (Beat<'c>, BySeat<Option<Prospect>>);

impl DuelView {
    /// One for each offer of the open choice. `None` if a secret pick is still to come, or if there
    /// are too many ways to try.
    pub fn forecasts(&self, library: &Library) -> Option<Vec<Forecast>> {
        self.decision.as_ref()?;
        let replay = Replay::of(library, &self.record).ok()?;
        let ways = replay.ways_by_offer(&mut Walk::new())?;
        ways.iter()
            .map(|ways| forecast(&replay.now, ways))
            .collect()
    }

    /// The id of the offer to take if the open choice changes nothing: every other ends the beat
    /// just the same, or with only fewer of the chooser's tokens. It rests on public facts alone.
    pub fn idle_offer(&self, library: &Library) -> Option<&str> {
        let decision = self.decision.as_ref()?;
        let (me, first) = (decision.seat, decision.offers.first()?);
        let (replay, mut walk) = (Replay::of(library, &self.record).ok()?, Walk::new());
        let ways = replay.ways_by_offer(&mut walk)?;
        let endings = Vec::from_iter(ways.iter().map(|ways| {
            let each = ways
                .iter()
                .map(|(beat, _)| beat.without_tokens(&replay.now, me, first.declines_payment));
            Vec::from_iter(each)
        }));
        let (plain, others) = endings.split_first()?;
        let is_set = replay.now.pool(me).is_some_and(|pool| pool.is_set());
        let includes = |more: Value, fewer: Value| match is_set {
            true => more & fewer == fewer,
            false => more >= fewer,
        };
        let is_matched = |other: &Vec<(Beat, Value)>| {
            let gains_nothing = other.iter().all(|(beat, left)| {
                plain
                    .iter()
                    .any(|(own, kept)| own == beat && includes(*kept, *left))
            });
            // Another offer may matter by leaving the opponent less to pick from.
            let takes_nothing = plain
                .iter()
                .all(|(own, _)| other.iter().any(|(it, _)| it == own));
            gains_nothing && (takes_nothing || first.declines_payment && !walk.choosers[me.other()])
        };
        others.iter().all(is_matched).then_some(&first.id)
    }
}

impl<'c> Beat<'c> {
    /// All that matters of a beat's ending, with `me`'s tokens apart if the choice `is_payment`.
    fn without_tokens(mut self, now: &Self, me: Seat, is_payment: bool) -> (Self, Value) {
        if let BeatStage::Over(_) = self.stage {
            return (now.at(self.stage), 0);
        }
        let chooser = now[me].fighter.sheet;
        let fighter = self[me]
            .team_mut()
            .find(|it| is_payment && it.sheet == chooser);
        let tokens = fighter.map_or(0, |it| std::mem::take(&mut it.tracks[POOL.index()]));
        (self, tokens)
    }
}

impl<'c> Replay<'c> {
    fn ways_by_offer(&self, walk: &mut Walk) -> Option<Vec<Vec<Way<'c>>>> {
        let decision = (self.decision()).filter(|_| phase(self.now.stage) == Phase::Resolution)?;
        let places = (0..=u8::MAX).take(decision.offers.len());
        places.map(|place| self.ways_after(place, walk)).collect()
    }

    fn ways_after(&self, place: u8, walk: &mut Walk) -> Option<Vec<Way<'c>>> {
        let mut open = vec![(
            (self.checkpoint, BySeat::default()),
            self.script_with(place),
        )];
        let (mut seen, mut ended) = (HashSet::new(), Vec::new());
        while let Some(((stage, attacks), script)) = open.pop() {
            for next in walk.endings(&stage, &script)? {
                let way = (
                    next,
                    BySeat::from_fn(|seat| attack(&stage, &next, seat, attacks[seat])),
                );
                match next.stage {
                    _ if !seen.insert(way) => {}
                    BeatStage::Done | BeatStage::Over(_) => ended.push(way),
                    stage if stage.rests() => return None,
                    _ => open.push((way, Vec::new())),
                }
            }
        }
        Some(ended)
    }
}

/// What has become of `me`'s attack once the stage `before` has led to `after`.
fn attack(before: &Beat, after: &Beat, me: Seat, so_far: Option<Prospect>) -> Option<Prospect> {
    let is_skipped = after[me].turn.activated && !before[me].turn.activated && after.is_stunned(me);
    Some(match () {
        // A defeated fighter's own record is gone.
        () if after[me].turn.hit || after[me.other()].turn.was_hit => Prospect::Hits,
        () if so_far.is_some() => return so_far,
        () if is_skipped => Prospect::Stunned,
        () if before.stage != BeatStage::Aim(me) => return None,
        () if after.is_dodged(me) => Prospect::Dodged,
        () => Prospect::Misses,
    })
}

fn forecast(now: &Beat, ways: &[Way]) -> Option<Forecast> {
    let prospect = |seat: Seat| {
        let each = ways
            .iter()
            .map(|(_, attacks)| attacks[seat].unwrap_or(Prospect::Misses));
        let prospect = each.reduce(|one, other| match (one, other) {
            _ if one == other => one,
            (Prospect::Hits | Prospect::MayHit, _) | (_, Prospect::Hits) => Prospect::MayHit,
            _ => Prospect::Misses,
        });
        let is_old_news = prospect == Some(Prospect::Stunned) && now.is_stunned(seat);
        prospect.filter(|_| now.has_yet_to_aim(seat) && !is_old_news)
    };
    let life_lost = |seat: Seat| {
        let lost = ways
            .iter()
            .map(|(end, _)| now[seat].team_life().saturating_sub(end[seat].team_life()));
        Some(lost.clone().min()?..=lost.max()?)
    };
    let wins = |&seat: &Seat| {
        let is_won =
            |(end, _): &Way| matches!(end.stage, BeatStage::Over(it) if it.winner == Some(seat));
        ways.iter().all(is_won)
    };
    Some(Forecast {
        attacks: BySeat::from_fn(prospect),
        life_lost: BySeat::all(life_lost)?,
        winner: Seat::BOTH.into_iter().find(wins),
    })
}
