//! Everything that one side can do in the ante, settled in advance.

use tinyvec::TinyVec;

use crate::battlecon::beat::{Ante, Beat, BeatStage, Script};
use crate::battlecon::cards::Track;
use crate::battlecon::{BySeat, Seat};

/// The most ways through one stage that are planned for. A host's Assist can have millions.
const MOST_WAYS: usize = 32;
/// The most plans made from a fighter's own antes, the shortest first. Each tap plans afresh, so a
/// longer one can still be reached.
const MOST_OWN_PLANS: usize = 40;
const MOST_PLANS: usize = 320;

type IsOfKind = fn(&Ante) -> bool;

/// One stage of the ante step, with the choices made in it.
#[derive(Clone)]
pub(super) struct Deed {
    pub stage: BeatStage,
    pub choices: TinyVec<[u8; 6]>,
}

/// One side's whole ante: what it must do first, then each ante that it chooses to make.
#[derive(Clone, Default)]
pub(super) struct Plan {
    pub due: Option<Deed>,
    pub antes: Vec<Deed>,
}

impl Plan {
    /// The plans open to `me`. `begun` holds the choices already made in the present stage.
    pub fn all(beat: &Beat, me: Seat, begun: &[u8]) -> Vec<Self> {
        if beat.stage == BeatStage::Reselection {
            return vec![Self::default()];
        }
        let mut plans = Vec::new();
        match due(beat, me) {
            None => plans.push((*beat, Self::default())),
            Some(stage) => {
                let begun = if stage == beat.stage { begun } else { &[] };
                each_deed(beat, stage, begun, |after, deed| {
                    let (due, antes) = (Some(deed), Vec::new());
                    plans.push((*after, Self { due, antes }));
                });
            }
        }
        let kinds: [(IsOfKind, usize); 3] = [
            (|ante| matches!(ante, Ante::Own(..)), MOST_OWN_PLANS),
            (|ante| matches!(ante, Ante::Gift(_)), MOST_PLANS),
            (|ante| matches!(ante, Ante::Assist), MOST_PLANS),
        ];
        for (kind, most) in kinds {
            // The list grows as it is read, since a longer plan may be extended in its turn.
            let mut next = 0;
            while plans.len() < most
                && let Some((beat, plan)) = plans.get(next).cloned()
            {
                let antes = beat.antes(me).into_iter().filter(kind);
                for ante in antes.filter(|&ante| plan.can_go_on_with(&beat, me, ante)) {
                    each_deed(&beat, BeatStage::Anting(me, ante), &[], |after, deed| {
                        let mut longer = plan.clone();
                        longer.antes.push(deed);
                        plans.push((*after, longer));
                    });
                }
                next += 1;
            }
        }
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// The antes that it chooses to make, in order.
    pub fn chosen(&self) -> impl Iterator<Item = Ante> {
        self.antes.iter().filter_map(|deed| match deed.stage {
            BeatStage::Anting(_, ante) => Some(ante),
            _ => None,
        })
    }

    /// Whether it does nothing but what the fighter's own ability offers.
    pub fn is_all_own(&self) -> bool {
        self.chosen().all(|ante| matches!(ante, Ante::Own(..)))
    }

    /// Each selection is planned in one order only, and each total in one go.
    fn can_go_on_with(&self, beat: &Beat, me: Seat, ante: Ante) -> bool {
        match (self.chosen().last(), ante) {
            (Some(Ante::Own(last, before)), Ante::Own(track, value)) => {
                let is_set = beat.track_sheet(me, track).is_some_and(Track::is_set);
                last < track || last == track && is_set && before < value
            }
            (Some(Ante::Gift(_)), Ante::Gift(_)) => false,
            _ => true,
        }
    }

    /// Both plans, carried out as if at once. The beat then awaits its pairs, unless someone fell.
    pub fn carry_out<'c>(mut beat: Beat<'c>, plans: BySeat<&Self>) -> Beat<'c> {
        let (order, closes) = (beat.active.first(), beat.stage != BeatStage::Reselection);
        let due = order.iter().filter_map(|&seat| plans[seat].due.as_ref());
        for deed in due.chain(order.iter().flat_map(|&seat| &plans[seat].antes)) {
            // The opponent's Assist may have taken the tokens.
            if let BeatStage::Anting(seat, ante) = deed.stage
                && !beat.antes(seat).contains(&ante)
            {
                continue;
            }
            beat.stage = deed.stage;
            beat.rehearse(&deed.choices);
            if !beat.stage.is_ante() {
                return beat;
            }
        }
        if closes {
            beat.stage = BeatStage::AnteCloses;
            beat.rehearse(&[]);
        }
        beat.at(BeatStage::FaceDown)
    }
}

/// The stage that `me` has to play before choosing any ante.
fn due(beat: &Beat, me: Seat) -> Option<BeatStage> {
    match beat.stage {
        BeatStage::Selection => Some(BeatStage::AnteOpens(me)),
        BeatStage::AnteOpens(seat) if seat == me || seat == beat.active => {
            Some(BeatStage::AnteOpens(me))
        }
        stage @ BeatStage::Anting(seat, _) if seat == me => Some(stage),
        _ => None,
    }
}

/// Calls `visit` with the first [`MOST_WAYS`] ways to play `stage` that begin with `begun`.
fn each_deed<'c>(
    beat: &Beat<'c>,
    stage: BeatStage,
    begun: &[u8],
    mut visit: impl FnMut(&Beat<'c>, Deed),
) {
    let (mut open, mut ways) = (vec![TinyVec::from(begun)], 0);
    while ways < MOST_WAYS
        && let Some(choices) = open.pop()
    {
        let mut after = beat.at(stage);
        match after.step(Script::Then(&choices), None) {
            Ok(()) => {
                visit(&after, Deed { stage, choices });
                ways += 1;
            }
            Err(fork) => open.extend(
                (0..fork.options)
                    .rev()
                    .map(|option| choices.iter().copied().chain([option]).collect()),
            ),
        }
    }
}
