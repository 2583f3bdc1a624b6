//! How each level answers a duel's questions.

use super::contest::{Contest, Mix, Strategy, best};
use super::equilibrium::{Limits, draw};
use super::evaluation::Weights;
use super::model::{Model, sign};
use super::network::Network;
use super::search::{Effort, Search};
use super::{Level, expert};
use crate::Chance;
use crate::battlecon::beat::{Beat, BeatStage, Script, SlotPair};
use crate::battlecon::duel::Replay;
use crate::battlecon::{BySeat, Decision, DuelAnswer, DuelAsk, Library, Seat, SeatView};

/// How often `easy` thinks of a Boost or an ante at all.
const ATTENTION: f64 = 0.4;
/// How many pairs `normal` tries with every ante, after a first look at them all.
const SHORTLIST: usize = 3;

pub(super) fn answer(
    library: &Library,
    view: &SeatView,
    ask: &DuelAsk,
    level: Level,
    chance: &mut Chance,
) -> Option<DuelAnswer> {
    let replay = Replay::of(library, &view.public.duel.as_ref()?.record).ok()?;
    let (me, beat) = (view.seat, replay.checkpoint);
    let mut player = Player { me, level, chance };
    match ask {
        DuelAsk::Pair(ask) => {
            let can_boost = ask.can_boost && ask.locked.is_none();
            match level {
                Level::Expert => expert::select(beat, me, can_boost, player.chance),
                _ => player.select(beat, can_boost),
            }
        }
        DuelAsk::ClashBase { .. } => player.clash(&beat),
        DuelAsk::Decide(decision) => match beat.stage {
            BeatStage::AnteOpens(seat)
            | BeatStage::AnteTurn { seat, .. }
            | BeatStage::Anting(seat, _)
                if seat == me =>
            {
                let pair = replay.pair(me, view.facedown.as_ref()?).ok()?;
                player.ante(&replay, pair)
            }
            _ => player.decide(&replay, decision),
        },
    }
}

struct Player<'a> {
    me: Seat,
    level: Level,
    chance: &'a mut Chance,
}

impl Player<'_> {
    fn effort(&self) -> Effort {
        match self.level {
            Level::Hard | Level::Expert => Effort::Thorough,
            _ => Effort::Quick,
        }
    }

    fn model(&self) -> &'static dyn Model {
        match self.level {
            Level::Expert => Network::trained(),
            _ => Weights::tuned(),
        }
    }

    /// The most that this level misjudges a play by, out of a range of 2.
    fn noise(&mut self) -> f64 {
        let most = if self.level == Level::Easy {
            0.15
        } else {
            0.04
        };
        self.chance.fraction() * most
    }

    fn contest<'c>(&self, beat: Beat<'c>, begun: &[u8]) -> Contest<'c> {
        Contest::new(self.model(), beat, begun, self.effort())
    }

    fn select(&mut self, beat: Beat, can_boost: bool) -> Option<DuelAnswer> {
        let mut contest = self.contest(beat, &[]);
        let (strategy, worth) = self.pick(&mut contest)?;
        let is_attentive = self.level != Level::Easy || self.chance.fraction() < ATTENTION;
        if can_boost && is_attentive && self.worth_of_boost(&mut contest.search, beat)? > worth {
            return Some(DuelAnswer::Boost);
        }
        // `hard` draws its ante afresh, from all that the equilibrium plays with this pair.
        let is_settled = self.level != Level::Hard || contest.plans[self.me].len() == 1;
        Some(DuelAnswer::Lock {
            pair: beat
                .deck(self.me)
                .pair(contest.pairs[self.me][strategy.pair]),
            pass: !is_attentive
                || is_settled && contest.plans[self.me][strategy.plan].antes.is_empty(),
        })
    }

    fn worth_of_boost<'c>(&mut self, search: &mut Search<'c>, beat: Beat<'c>) -> Option<f64> {
        let mut boosted = search.play_out(beat.at(BeatStage::Boost(self.me)));
        match boosted.stage {
            BeatStage::Selection => Some(self.pick(&mut self.contest(boosted, &[]))?.1),
            _ => Some(f64::from(search.afresh(&mut boosted) * sign(self.me))),
        }
    }

    /// A strategy, and what this level expects from the beat.
    fn pick(&mut self, contest: &mut Contest) -> Option<(Strategy, f64)> {
        let me = self.me;
        if self.level == Level::Hard {
            let equilibrium = contest.equilibrium(Limits::GENEROUS);
            return Some((
                draw(&equilibrium.mixes[me], self.chance)?,
                equilibrium.value_for(me),
            ));
        }
        let theirs = even_mix(contest, me.other());
        let mut pairs = Vec::from_iter(0..contest.pairs[me].len());
        if self.level == Level::Easy {
            self.chance.shuffle(&mut pairs);
            pairs.truncate(1);
        } else if contest.plans[me].len() > 1 {
            pairs = shortlist(contest, me, &theirs);
        }
        let options = pairs
            .iter()
            .flat_map(|&pair| contest.strategies_with(me, pair));
        self.noisy_reply(contest, &Vec::from_iter(options), &theirs)
    }

    /// The noise is the same for every ante that goes with one pair, so that none is wasted on it.
    fn noisy_reply(
        &mut self,
        contest: &mut Contest,
        options: &[Strategy],
        theirs: &Mix,
    ) -> Option<(Strategy, f64)> {
        let by_pair = options.chunk_by(|one, other| one.pair == other.pair);
        best(by_pair.filter_map(|options| {
            let (strategy, worth) = contest.best_reply(self.me, options, theirs)?;
            Some((strategy, worth + self.noise()))
        }))
    }

    /// Nothing is remembered from the lock, so the beat is thought through again, as it now stands.
    fn plan_ante<'c>(
        &mut self,
        beat: Beat<'c>,
        begun: &[u8],
        pair: SlotPair,
    ) -> Option<(Contest<'c>, Strategy)> {
        let me = self.me;
        if self.level == Level::Expert
            && let Some(winning) = expert::winning_ante(beat, begun, me, pair)
        {
            return Some(winning);
        }
        let mut contest = self.contest(beat, begun);
        let pair = contest.place_of(me, pair);
        let mut mixes = match self.level {
            Level::Hard => contest.equilibrium(Limits::GENEROUS).mixes,
            Level::Expert => contest.equilibrium(expert::solver::CAREFUL).mixes,
            _ => BySeat::seated(me, Vec::new(), even_mix(&contest, me.other())),
        };
        mixes[me].retain(|(it, _)| it.pair == pair);
        let strategy = draw(&mixes[me], self.chance).or_else(|| {
            let options = contest.strategies_with(me, pair);
            Some(contest.best_reply(me, &options, &mixes[me.other()])?.0)
        })?;
        Some((contest, strategy))
    }

    fn ante(&mut self, replay: &Replay, pair: SlotPair) -> Option<DuelAnswer> {
        let (me, beat) = (self.me, replay.checkpoint);
        let (contest, strategy) = self.plan_ante(beat, &replay.script, pair)?;
        let plan = &contest.plans[me][strategy.plan];
        let id = |place: usize| Some(replay.decision()?.offers.get(place)?.id.clone());
        if let Some(due) = &plan.due {
            let place = *due.choices.get(replay.script.len())?;
            return id(place.into()).map(DuelAnswer::Choose);
        }
        let next = plan.chosen().next().unwrap_or_default();
        let id = id(beat.antes(me).iter().position(|&ante| ante == next)?)?;
        Some(match plan.antes.len() {
            0 | 1 => DuelAnswer::AnteThenPass(id),
            _ => DuelAnswer::Choose(id),
        })
    }

    fn clash(&mut self, beat: &Beat) -> Option<DuelAnswer> {
        let me = self.me;
        let mut search = Search::new(self.model(), beat, self.effort());
        let (mine, theirs) = (beat.bases_in_hand(me), beat.bases_in_hand(me.other()));
        let base = if self.effort() == Effort::Thorough {
            draw(&search.clash_bases(beat)[me], self.chance)?
        } else {
            let worth = |base| {
                let reveals =
                    theirs.map(|other| BeatStage::ClashReveal(BySeat::seated(me, base, other)));
                let total: f32 = reveals.map(|stage| search.pairing(beat, stage)).sum();
                (
                    base,
                    f64::from(total * sign(me)) / theirs.size() as f64 + self.noise(),
                )
            };
            best(mine.map(worth))?.0
        };
        Some(DuelAnswer::ClashBase(beat.deck(me).slug(base).to_owned()))
    }

    /// A choice with nothing hidden ahead of it.
    fn decide(&mut self, replay: &Replay, decision: &Decision) -> Option<DuelAnswer> {
        let (beat, choices) = (&replay.checkpoint, &replay.script);
        let fork = beat.clone().step(Script::Then(choices), None).err()?;
        let option = match self.level {
            Level::Expert => expert::decide(beat, choices, fork),
            _ => Search::new(self.model(), beat, self.effort()).best_option(beat, choices, fork),
        };
        let offer = decision.offers.get(usize::from(option))?;
        Some(DuelAnswer::Choose(offer.id.clone()))
    }
}

/// Each of the seat's pairs as often as the next, taking its ante plans in turn.
fn even_mix(contest: &Contest, seat: Seat) -> Mix {
    let pairs = contest.pairs[seat].len();
    let strategy = |pair| nth_around(&contest.strategies_with(seat, pair), pair);
    let strategies = (0..pairs).filter_map(strategy);
    strategies
        .map(|strategy| (strategy, 1.0 / pairs as f64))
        .collect()
}

/// The pairs that do best at a first look, in which each meets the opposing pairs with its ante
/// plans in turn.
fn shortlist(contest: &mut Contest, me: Seat, theirs: &Mix) -> Vec<usize> {
    let mut ranked = Vec::new();
    for pair in 0..contest.pairs[me].len() {
        let options = contest.strategies_with(me, pair);
        let meetings = theirs.iter().zip(options.iter().cycle());
        let total: f32 = meetings
            .map(|(&(theirs, _), &mine)| contest.payoff(me, mine, theirs))
            .sum();
        ranked.push((pair, total));
    }
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked
        .iter()
        .take(SHORTLIST)
        .map(|&(pair, _)| pair)
        .collect()
}

fn nth_around<T: Copy>(items: &[T], index: usize) -> Option<T> {
    items.get(index.checked_rem(items.len())?).copied()
}
