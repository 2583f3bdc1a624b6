//! What the computer can tell a player who is picking a pair, from public facts alone.

use super::contest::{Contest, Mix, Strategy, best, pair_name};
use super::evaluation::Weights;
use super::expert::{self, solver::Solved};
use super::search::Effort;
use crate::battlecon::beat::{Beat, BeatStage, Narration, Script, SlotPair};
use crate::battlecon::duel::Replay;
use crate::battlecon::{BySeat, DuelEvent, DuelView, Library, Miss, Pair, Seat};

/// How one pair fares against each of the opponent's, with the best antes and choices on both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// How many plays the opponent has.
    pub options: usize,
    /// Those that would end in a clash, and so are not judged.
    pub clashes: usize,
    /// Those that would cost the player more life than the opponent, the worst first.
    pub threats: Vec<Threat>,
}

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
    pub reason: Reason,
}

/// Why the player's own attack does not make up for a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    Stunned,
    Dodged,
    OutOfRange,
    /// It is never made, or cannot hit, for any other cause.
    NoHit,
    /// It hits, and takes less life.
    Outdamaged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    pub pair: Pair,
    /// It is meant to be played with an ante.
    pub has_ante: bool,
    pub outlook: Outlook,
}

/// What two pairs come to.
pub(super) struct Exchange {
    pub life: BySeat<i8>,
    pub stage: BeatStage,
    log: Vec<DuelEvent>,
}

/// `None` unless `pair` can be set now.
pub fn outlook(library: &Library, view: &DuelView, me: Seat, pair: &Pair) -> Option<Outlook> {
    let replay = picking(library, view)?;
    outlook_of(replay.now, me, replay.pair(me, pair).ok()?)
}

/// The threats of [`outlook`].
pub fn threats(library: &Library, view: &DuelView, me: Seat, pair: &Pair) -> Option<Vec<Threat>> {
    outlook(library, view, me, pair).map(|outlook| outlook.threats)
}

/// The pair that `expert` would most often set in `me`'s place. `None` unless pairs are being picked.
pub fn suggestion(library: &Library, view: &DuelView, me: Seat) -> Option<Suggestion> {
    let beat = picking(library, view)?.now;
    let Solved {
        contest,
        equilibrium,
    } = expert::study(beat);
    let strategy = likeliest(&equilibrium.mixes[me])?;
    let pair = contest.pairs[me][strategy.pair];
    Some(Suggestion {
        pair: beat.deck(me).pair(pair),
        has_ante: !contest.plans[me][strategy.plan].antes.is_empty(),
        outlook: outlook_of(beat, me, pair)?,
    })
}

fn picking<'c>(library: &'c Library, view: &'c DuelView) -> Option<Replay<'c>> {
    let replay = Replay::of(library, &view.record).ok()?;
    matches!(
        replay.now.stage,
        BeatStage::Selection | BeatStage::Reselection
    )
    .then_some(replay)
}

/// The likeliest pair of a mix, with its likeliest plan.
pub(super) fn likeliest(mix: &Mix) -> Option<Strategy> {
    let with_pair = |pair| mix.iter().copied().filter(move |(it, _)| it.pair == pair);
    let shares = mix
        .iter()
        .map(|(it, _)| (it.pair, with_pair(it.pair).map(|(_, chance)| chance).sum()));
    best(with_pair(best(shares)?.0)).map(|(strategy, _)| strategy)
}

pub(super) fn outlook_of(beat: Beat, me: Seat, pair: SlotPair) -> Option<Outlook> {
    let (mut contest, them) = (
        Contest::new(Weights::tuned(), beat, &[], Effort::Quick),
        me.other(),
    );
    let options = contest.pairs[them].clone();
    let mut outlook = Outlook {
        options: options.len(),
        clashes: 0,
        threats: Vec::new(),
    };
    for theirs in options {
        let Exchange { life, stage, log } =
            contest.exchange(BySeat::seated(me, pair, theirs), me)?;
        let fatal = matches!(stage, BeatStage::Over(verdict) if verdict.winner == Some(them));
        outlook.clashes += usize::from(stage == BeatStage::Clash);
        if fatal || stage == BeatStage::Done && life[me] < life[them] {
            let (play, reason) = (pair_name(&beat, them, theirs), reason(&log, me));
            outlook.threats.push(Threat {
                play,
                life,
                fatal,
                reason,
            });
        }
    }
    outlook
        .threats
        .sort_by_key(|threat| (!threat.fatal, threat.life[me] - threat.life[them]));
    Some(outlook)
}

fn reason(log: &[DuelEvent], me: Seat) -> Reason {
    let reason = |event: &DuelEvent| match event {
        DuelEvent::Hit { seat, .. } if *seat == me => Some(Reason::Outdamaged),
        DuelEvent::Skipped { seat } if *seat == me => Some(Reason::Stunned),
        DuelEvent::Missed { seat, why, .. } if *seat == me => match why {
            Miss::Dodged { .. } => Some(Reason::Dodged),
            Miss::OutOfRange { .. } => Some(Reason::OutOfRange),
            _ => None,
        },
        _ => None,
    };
    log.iter().find_map(reason).unwrap_or(Reason::NoHit)
}

pub(super) fn life_change(before: &Beat, after: &Beat) -> BySeat<i8> {
    let life = |beat: &Beat, seat| beat[seat].team_life().cast_signed();
    BySeat::from_fn(|seat| life(after, seat) - life(before, seat))
}

impl<'c> Contest<'c> {
    /// With the ante that serves `me` best against any answer.
    pub fn exchange(&mut self, pairs: BySeat<SlotPair>, me: Seat) -> Option<Exchange> {
        let them = me.other();
        let places = BySeat::from_fn(|seat| self.place_of(seat, pairs[seat]));
        let answers = self.strategies_with(them, places[them]);
        let options = self.strategies_with(me, places[me]);
        let answered = |mine: Strategy| {
            let (theirs, they_get) = self.best_reply(them, &answers, &vec![(mine, 1.0)])?;
            Some((BySeat::seated(me, mine, theirs), -they_get))
        };
        let (strategies, _) = best(options.into_iter().filter_map(answered))?;
        let (staged, mut narration) = (self.staged(strategies), Narration::default());
        let after =
            self.search
                .play_out_with(staged, Vec::new(), |mut stage: Beat<'c>, choices| {
                    let _ = stage.step(Script::Then(choices), Some(&mut narration));
                });
        Some(Exchange {
            life: life_change(&self.beat, &after),
            stage: after.stage,
            log: narration.log,
        })
    }
}
