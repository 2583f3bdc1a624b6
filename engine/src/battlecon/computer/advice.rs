//! What the computer can tell a player, from public facts alone.

use super::contest::{Contest, Strategy, best, pair_name};
use super::evaluation::Weights;
use super::search::Effort;
use super::solution::{Share, shares};
use crate::battlecon::beat::{Beat, BeatStage};
use crate::battlecon::duel::{Replay, Step};
use crate::battlecon::{BySeat, DuelView, Library, Pair, PlayedBeat, PlayedDuel, Seat, Striker};

/// How many of each side's beats a review picks out.
const MISTAKES_SHOWN: usize = 3;
/// A smaller loss is within the solver's tolerance.
const LEAST_MISTAKE: f64 = 0.005;

/// An opposing play that comes out ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// "Clockwork Shot".
    pub play: String,
    /// The change in each side's life over the beat.
    pub life: BySeat<i8>,
    /// It would end the duel in the opponent's favour.
    pub fatal: bool,
}

/// A beat in which a side's pair gave away some of its chance to win.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Both count from 1.
    pub duel: usize,
    pub beat: u8,
    pub seat: Seat,
    pub played: String,
    /// The chance of winning given up against an opponent who plays the equilibrium, from 0 to 1.
    pub cost: f64,
    /// The equilibrium's pairs, the likeliest first.
    pub better: Vec<Share>,
}

/// The opposing plays that would cost `me` more life than them, the worst first, if both sides then
/// ante and choose as well as they can. A play that would clash is not among them. `None` unless
/// `pair` can be set now.
pub fn threats(library: &Library, view: &DuelView, me: Seat, pair: &Pair) -> Option<Vec<Threat>> {
    let replay = Replay::of(library, &view.record).ok()?;
    let (beat, them) = (replay.now, me.other());
    if !matches!(beat.stage, BeatStage::Selection | BeatStage::Reselection) {
        return None;
    }
    let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Quick);
    let pair = contest.place_of(me, replay.pair(me, pair).ok()?);
    let mut threats = Vec::new();
    for theirs in 0..contest.pairs[them].len() {
        let staged = contest.best_antes(BySeat::seated(me, pair, theirs), me)?;
        let after = contest.search.play_out(staged);
        let life = |beat: &Beat, seat| beat[seat].team_life().cast_signed();
        let threat = Threat {
            play: pair_name(&beat, them, contest.pairs[them][theirs]),
            life: BySeat::from_fn(|seat| life(&after, seat) - life(&beat, seat)),
            fatal: matches!(after.stage, BeatStage::Over(verdict) if verdict.winner == Some(them)),
        };
        let loses_the_exchange =
            after.stage == BeatStage::Done && threat.life[me] < threat.life[them];
        if threat.fatal || loses_the_exchange {
            threats.push(threat);
        }
    }
    threats.sort_by_key(|threat| (!threat.fatal, threat.life[me] - threat.life[them]));
    Some(threats)
}

impl<'c> Contest<'c> {
    /// The two pairs about to be revealed, with the ante that serves `me` best against any answer.
    fn best_antes(&mut self, pairs: BySeat<usize>, me: Seat) -> Option<Beat<'c>> {
        let them = me.other();
        let answers = self.strategies_with(them, pairs[them]);
        let options = self.strategies_with(me, pairs[me]);
        let answered = |mine: Strategy| {
            let (theirs, they_get) = self.best_reply(them, &answers, &vec![(mine, 1.0)])?;
            Some((BySeat::seated(me, mine, theirs), -they_get))
        };
        let (strategies, _) = best(options.into_iter().filter_map(answered))?;
        Some(self.staged(strategies))
    }
}

/// The beats that cost each side most: Red's, worst first, then Blue's.
pub fn review(library: &Library, duels: &[PlayedDuel]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (number, duel) in (1..).zip(duels) {
        let judged = duel
            .beats
            .iter()
            .filter_map(|beat| judge(library, duel.strikers, beat, number));
        mistakes.extend(judged.flat_map(|both| both.0));
    }
    mistakes.retain(|mistake| mistake.cost >= LEAST_MISTAKE);
    mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    let worst = |seat| {
        mistakes
            .iter()
            .filter(move |it| it.seat == seat)
            .take(MISTAKES_SHOWN)
    };
    Seat::BOTH.into_iter().flat_map(worst).cloned().collect()
}

/// `None` if no pairs were revealed, or the beat was played by rules that have since changed.
fn judge(
    library: &Library,
    strikers: &[Striker],
    played: &PlayedBeat,
    duel: usize,
) -> Option<BySeat<Mistake>> {
    let locked = played
        .entries
        .iter()
        .position(|entry| entry.step == Step::Locked)?;
    let (selection, rest) = played.entries.split_at(locked);
    let replay = Replay::after(library, &played.before, strikers, selection).ok()?;
    let pairs = rest.iter().find_map(|entry| entry.step.pairs())?;
    let pairs = BySeat::all(|seat| replay.pair(seat, &pairs[seat]).ok())?;

    let beat = replay.now;
    let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Thorough);
    let equilibrium = contest.equilibrium();
    BySeat::all(|seat| {
        let pair = contest.place_of(seat, pairs[seat]);
        let options = contest.strategies_with(seat, pair);
        let (_, gets) = contest.best_reply(seat, &options, &equilibrium.mixes[seat.other()])?;
        let name = |it: Strategy| pair_name(&beat, seat, contest.pairs[seat][it.pair]);
        Some(Mistake {
            duel,
            beat: beat.number,
            seat,
            played: pair_name(&beat, seat, pairs[seat]),
            // Values run from -1 to 1, and chances from 0 to 1.
            cost: (equilibrium.value_for(seat) - gets) / 2.0,
            better: shares(&equilibrium.mixes[seat], name),
        })
    })
}
