//! Looking back at finished duels: how each beat swung, and what each pair was worth.

use super::advice::{Outlook, life_change, likeliest, outlook_of};
use super::contest::{Contest, Strategy, pair_name};
use super::evaluation::Weights;
use super::expert::{self, solver::Solved};
use super::search::Effort;
use super::solution::{Share, shares};
use crate::battlecon::beat::{Beat, BeatStage, SlotPair};
use crate::battlecon::duel::{Replay, Step};
use crate::battlecon::{BySeat, Library, PlayedBeat, PlayedDuel, Seat, Striker};

/// How many of each side's beats a review picks out.
const MISTAKES_SHOWN: usize = 3;
/// The evaluation cannot be trusted with a smaller loss.
const LEAST_MISTAKE: f64 = 0.05;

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

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedBeat {
    /// Both count from 1.
    pub duel: usize,
    pub beat: u8,
    /// Red's estimated chance to win the duel before it and after it, from 0 to 1.
    pub chances: [f64; 2],
    /// The change in each side's life.
    pub life: BySeat<i8>,
    /// Who won the duel in it.
    pub winner: Option<Seat>,
    pub picks: BySeat<JudgedPick>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedPick {
    pub played: String,
    /// As [`Mistake::cost`]. `None` for a sound pair, and for one that won the duel.
    pub cost: Option<f64>,
    /// For each side's costliest few.
    pub alternative: Option<Alternative>,
}

/// A better pair, and how it compares with the one that was played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alternative {
    pub play: String,
    pub outlook: Outlook,
    pub outlook_as_played: Outlook,
    /// The change in life against the opponent's real pair, unless the beat would not have ended.
    pub life: Option<BySeat<i8>>,
}

impl JudgedBeat {
    /// [`Self::chances`], for either side.
    pub fn chances_of(&self, seat: Seat) -> [f64; 2] {
        self.chances
            .map(|reds| if seat == Seat::Red { reds } else { 1.0 - reds })
    }
}

/// A judged beat, with what it takes to say more of it.
struct Studied<'c> {
    judged: JudgedBeat,
    selection: Beat<'c>,
    played: BySeat<SlotPair>,
    likeliest: BySeat<SlotPair>,
    mixes: BySeat<Vec<Share>>,
}

/// The beats that cost each side most: Red's, worst first, then Blue's.
pub fn review(library: &Library, duels: &[PlayedDuel]) -> Vec<Mistake> {
    let solved = solve_all(library, duels);
    let mistake = |(place, seat): (usize, Seat)| {
        let Studied { judged, mixes, .. } = &solved[place];
        Some(Mistake {
            duel: judged.duel,
            beat: judged.beat,
            seat,
            played: judged.picks[seat].played.clone(),
            cost: judged.picks[seat].cost?,
            better: mixes[seat].clone(),
        })
    };
    costliest(&solved).into_iter().filter_map(mistake).collect()
}

/// Every beat in which pairs were revealed, but for those played by rules that have since changed.
pub fn commentary(library: &Library, duels: &[PlayedDuel]) -> Vec<JudgedBeat> {
    let mut solved = solve_all(library, duels);
    for (place, seat) in costliest(&solved) {
        solved[place].judged.picks[seat].alternative = solved[place].alternative(seat);
    }
    solved.into_iter().map(|it| it.judged).collect()
}

fn solve_all<'c>(library: &'c Library, duels: &[PlayedDuel<'c>]) -> Vec<Studied<'c>> {
    let mut all: Vec<Studied> = Vec::new();
    for (number, duel) in (1..).zip(duels) {
        for solved in duel
            .beats
            .iter()
            .filter_map(|beat| solve(library, duel.strikers, beat, number))
        {
            // A solved beat is a better estimate than the evaluation of its start.
            if let Some(last) = all.last_mut().filter(|last| last.judged.duel == number) {
                last.judged.chances[1] = solved.judged.chances[0];
            }
            all.push(solved);
        }
    }
    all
}

/// The places of each side's worst beats.
fn costliest(solved: &[Studied]) -> Vec<(usize, Seat)> {
    let worst = |seat: Seat| {
        let costs = solved
            .iter()
            .enumerate()
            .filter_map(|(place, it)| Some((place, it.judged.picks[seat].cost?)));
        let mut costs = Vec::from_iter(costs);
        costs.sort_by(|one, other| other.1.total_cmp(&one.1));
        costs
            .into_iter()
            .take(MISTAKES_SHOWN)
            .map(move |(place, _)| (place, seat))
    };
    Seat::BOTH.into_iter().flat_map(worst).collect()
}

fn solve<'c>(
    library: &'c Library,
    strikers: &'c [Striker],
    beat: &PlayedBeat,
    duel: usize,
) -> Option<Studied<'c>> {
    let locked = beat
        .entries
        .iter()
        .position(|entry| entry.step == Step::Locked)?;
    let (until_locked, rest) = beat.entries.split_at(locked);
    let replay = Replay::after(library, &beat.before, strikers, until_locked).ok()?;
    let pairs = rest.iter().find_map(|entry| entry.step.pairs())?;
    let played = BySeat::all(|seat| replay.pair(seat, &pairs[seat]).ok())?;
    let (selection, end) = (
        replay.now,
        Replay::after(library, &beat.before, strikers, &beat.entries)
            .ok()?
            .now,
    );
    let winner = match end.stage {
        BeatStage::Over(verdict) => verdict.winner,
        _ => None,
    };

    let mut solved = expert::study(selection);
    let picks = BySeat::all(|seat| {
        let gets = expert::worth_of_pair(&mut solved, seat, played[seat])?;
        let cost = chance(solved.equilibrium.value_for(seat)) - chance(gets);
        Some(JudgedPick {
            played: pair_name(&selection, seat, played[seat]),
            cost: (cost >= LEAST_MISTAKE && winner != Some(seat)).then_some(cost),
            alternative: None,
        })
    })?;
    let Solved {
        mut contest,
        equilibrium,
    } = solved;
    let judged = JudgedBeat {
        duel,
        beat: selection.number,
        chances: [equilibrium.value, contest.search.valuer.value(&end).into()].map(chance),
        life: life_change(&selection, &end),
        winner,
        picks,
    };
    let pair = |seat: Seat, strategy: Strategy| contest.pairs[seat][strategy.pair];
    Some(Studied {
        likeliest: BySeat::all(|seat| Some(pair(seat, likeliest(&equilibrium.mixes[seat])?)))?,
        mixes: BySeat::from_fn(|seat| {
            shares(&equilibrium.mixes[seat], |it| {
                pair_name(&selection, seat, pair(seat, it))
            })
        }),
        judged,
        selection,
        played,
    })
}

impl Studied<'_> {
    fn alternative(&self, me: Seat) -> Option<Alternative> {
        let (beat, better) = (self.selection, self.likeliest[me]);
        let mut contest = Contest::new(Weights::tuned(), beat, &[], Effort::Quick);
        let exchange = contest.exchange(BySeat::seated(me, better, self.played[me.other()]), me)?;
        Some(Alternative {
            play: pair_name(&beat, me, better),
            outlook: outlook_of(beat, me, better)?,
            outlook_as_played: outlook_of(beat, me, self.played[me])?,
            life: matches!(exchange.stage, BeatStage::Done | BeatStage::Over(_))
                .then_some(exchange.life),
        })
    }
}

/// Values run from -1 to 1.
fn chance(value: f64) -> f64 {
    (value + 1.0) / 2.0
}
