//! One beat as a simultaneous game: each side picks a pair and an ante plan at once.

use foldhash::HashMap;

use super::model::{Model, sign};
use super::plans::Plan;
use super::search::{Effort, Search};
use crate::battlecon::beat::{Beat, BeatStage, SlotPair};
use crate::battlecon::cards::Slot;
use crate::battlecon::{BySeat, PlayKind, Seat};

/// A pair and a plan, each by its place in the side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Strategy {
    pub pair: usize,
    pub plan: usize,
}

/// Strategies with their chances of being played.
pub(super) type Mix = Vec<(Strategy, f64)>;

pub(super) struct Contest<'c> {
    pub beat: Beat<'c>,
    pub pairs: BySeat<Vec<SlotPair>>,
    pub plans: BySeat<Vec<Plan>>,
    pub search: Search<'c>,
    /// The beat after each two plans, by their places.
    anted: HashMap<BySeat<usize>, Beat<'c>>,
    /// For Red, of the pairings searched so far.
    payoffs: HashMap<BySeat<Strategy>, f32>,
}

impl<'c> Contest<'c> {
    /// `begun` holds the choices already made in the present stage.
    pub fn new(model: &'c dyn Model, beat: Beat<'c>, begun: &[u8], effort: Effort) -> Self {
        Self {
            beat,
            pairs: BySeat::from_fn(|seat| pairs(&beat, seat)),
            plans: BySeat::from_fn(|seat| Plan::all(&beat, seat, begun)),
            search: Search::new(model, &beat, effort),
            anted: HashMap::default(),
            payoffs: HashMap::default(),
        }
    }

    /// The place of `pair` in my list, to which it is added if another base stood for it.
    pub fn place_of(&mut self, me: Seat, pair: SlotPair) -> usize {
        let pairs = &mut self.pairs[me];
        pairs
            .iter()
            .position(|&listed| listed == pair)
            .unwrap_or_else(|| {
                pairs.push(pair);
                pairs.len() - 1
            })
    }

    /// The pair with each plan that it allows.
    pub fn strategies_with(&self, me: Seat, pair: usize) -> Vec<Strategy> {
        let top = self.pairs[me][pair].top;
        let suits = |ante| self.beat.ante_suits(me, ante, top);
        let plans = self.plans[me].iter().enumerate();
        let possible = plans.filter(|(_, plan)| plan.chosen().all(suits));
        possible.map(|(plan, _)| Strategy { pair, plan }).collect()
    }

    pub fn strategies(&self, me: Seat) -> Vec<Strategy> {
        let pairs = 0..self.pairs[me].len();
        pairs
            .flat_map(|pair| self.strategies_with(me, pair))
            .collect()
    }

    /// The beat once the antes are made, about to reveal.
    pub fn staged(&mut self, strategies: BySeat<Strategy>) -> Beat<'c> {
        let places = BySeat::from_fn(|seat| strategies[seat].plan);
        let mut beat = *self.anted.entry(places).or_insert_with(|| {
            Plan::carry_out(
                self.beat,
                BySeat::from_fn(|seat| &self.plans[seat][places[seat]]),
            )
        });
        if beat.stage == BeatStage::FaceDown {
            beat.stage = BeatStage::Reveal(BySeat::from_fn(|seat| {
                self.pairs[seat][strategies[seat].pair]
            }));
        }
        beat
    }

    /// For Red.
    pub fn search_pairing(&mut self, strategies: BySeat<Strategy>) -> f32 {
        let beat = self.staged(strategies);
        self.search.pairing(&beat, beat.stage)
    }

    pub fn has_searched(&self, strategies: BySeat<Strategy>) -> bool {
        self.payoffs.contains_key(&strategies)
    }

    /// For `me`.
    pub fn payoff(&mut self, me: Seat, mine: Strategy, theirs: Strategy) -> f32 {
        let strategies = BySeat::seated(me, mine, theirs);
        let payoff = self.payoffs.get(&strategies).copied().unwrap_or_else(|| {
            let payoff = self.search_pairing(strategies);
            self.payoffs.insert(strategies, payoff);
            payoff
        });
        payoff * sign(me)
    }

    /// What `mine` gets against the opponent's mix.
    pub fn against(&mut self, me: Seat, mine: Strategy, theirs: &Mix) -> f64 {
        let share =
            |&(theirs, chance): &(_, f64)| f64::from(self.payoff(me, mine, theirs)) * chance;
        theirs.iter().map(share).sum()
    }

    /// The one of `options` that does best against the opponent's mix, and what it gets.
    pub fn best_reply(
        &mut self,
        me: Seat,
        options: &[Strategy],
        theirs: &Mix,
    ) -> Option<(Strategy, f64)> {
        best(
            options
                .iter()
                .map(|&mine| (mine, self.against(me, mine, theirs))),
        )
    }
}

/// The first of those with the highest worth.
pub(super) fn best<T>(options: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    options.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Every pair in hand, but only one base for each of the Special Action's three uses.
fn pairs(beat: &Beat, me: Seat) -> Vec<SlotPair> {
    let uses = [
        &[Slot::STRIKE, Slot::DRIVE, Slot::UNIQUE_BASE][..],
        &[Slot::SHOT, Slot::GRASP],
        &[Slot::BURST, Slot::DASH],
    ];
    let bases = beat.bases_in_hand(me);
    let first_in_hand = |among: &&[Slot]| among.iter().copied().find(|&base| bases.contains(base));
    let mut pairs = Vec::new();
    for top in beat.tops(me) {
        let pair = |base| SlotPair { top, base };
        match top {
            Slot::SPECIAL_ACTION => pairs.extend(uses.iter().filter_map(first_in_hand).map(pair)),
            _ => pairs.extend(bases.map(pair)),
        }
    }
    pairs
}

/// "Focused Strike", "Pulse" or "Luc with Burst".
pub(super) fn pair_name(beat: &Beat, me: Seat, pair: SlotPair) -> String {
    let deck = beat.deck(me);
    let (top, base) = (deck.name(pair.top), deck.name(pair.base));
    match beat.kind_of(me, pair) {
        PlayKind::Pair => format!("{top} {base}"),
        PlayKind::Strike => format!("{top} with {base}"),
        PlayKind::Finisher => beat[me].fighter.finisher.name().to_owned(),
        PlayKind::Cancel => "Cancel".to_owned(),
        PlayKind::Pulse => "Pulse".to_owned(),
        PlayKind::CrossTag => "Cross Tag".to_owned(),
        PlayKind::CrossFinisher => "Cross Finisher".to_owned(),
    }
}
