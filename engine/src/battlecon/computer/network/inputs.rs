//! Which of the network's rows a position calls on.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::attacks::{Attack, Attacks};
use super::features::{self, Cursor};
use crate::battlecon::beat::{Beat, Combatant, Deck};
use crate::battlecon::computer::evaluation::{Evaluator, Weights};
use crate::battlecon::computer::model::sign;
use crate::battlecon::{BySeat, Fighter, Seat, Striker};

/// Whose each row is, by slug. A card that is not listed is judged by the shared rows alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    pub rows: usize,
    shared: Range<usize>,
    fighters: BTreeMap<String, Range<usize>>,
    strikers: BTreeMap<String, Range<usize>>,
}

/// What one duel's positions need, looked up once.
pub(crate) struct Inputs<'c> {
    weighted_sum: Evaluator<'c>,
    shared: Range<usize>,
    fighters: BySeat<Vec<Entry<'c, Fighter, Attacks>>>,
    strikers: Vec<Entry<'c, Striker, Attack>>,
}

/// A fighter or a Striker of the duel.
struct Entry<'c, Card, Threat> {
    card: &'c Card,
    rows: Range<usize>,
    threat: Threat,
}

fn entry_of<'e, 'c, Card, Threat>(
    entries: &'e [Entry<'c, Card, Threat>],
    card: &Card,
) -> Option<&'e Entry<'c, Card, Threat>> {
    entries.iter().find(|entry| std::ptr::eq(entry.card, card))
}

impl<'c> Inputs<'c> {
    pub fn new(layout: &Layout, beat: &Beat<'c>) -> Self {
        let fighters = BySeat::from_fn(|seat| {
            let has_partner = beat[seat].bench.is_some();
            let entry = |fighter: &Combatant<'c>| Entry {
                card: fighter.sheet.0,
                rows: layout
                    .fighters
                    .get(&fighter.sheet.slug)
                    .cloned()
                    .unwrap_or_default(),
                threat: Attacks::of(Deck::new(beat.bases.0, fighter, has_partner), fighter),
            };
            beat[seat].team().map(entry).collect()
        });
        let strikers = beat.sides.0.iter().flat_map(|side| {
            let held = side.team().filter_map(|fighter| fighter.striker);
            held.chain(side.reserve).map(|striker| striker.0)
        });
        let entry = |card: &'c Striker| {
            // A host's card may have the name of one of ours, and nothing else in common.
            let rows = layout.strikers.get(&card.slug).filter(|_| !card.hosts_own);
            Entry {
                card,
                rows: rows.cloned().unwrap_or_default(),
                threat: Attack::of(&[&card.attack]),
            }
        };
        Self {
            weighted_sum: Evaluator::new(Weights::tuned(), beat),
            shared: layout.shared.clone(),
            fighters,
            strikers: strikers.map(entry).collect(),
        }
    }

    /// Reports each feature's owner, row and amount, and returns Red's lead by the weighted sum.
    pub fn read(&self, beat: &Beat, mut report: impl FnMut(Seat, usize, f32)) -> f32 {
        let lead = self.weighted_sum.lead(beat);
        let fighters = BySeat::from_fn(|it| entry_of(&self.fighters[it], beat[it].fighter.sheet.0));
        let strikers = BySeat::from_fn(|it| entry_of(&self.strikers, beat[it].fighter.striker?.0));
        let in_reach = BySeat::from_fn(|seat| {
            let strike = strikers[seat].map(|it| it.threat).unwrap_or_default();
            let in_reach =
                |attacks: &Attacks| attacks.in_reach(&beat[seat].fighter, strike, beat.distance());
            fighters[seat]
                .map(|it| in_reach(&it.threat))
                .unwrap_or_default()
        });
        for me in Seat::BOTH {
            let (mut report, them) = (|row, amount| report(me, row, amount), me.other());
            let (their_life, mut shared) =
                (beat[them].fighter.life, cursor(&self.shared, &mut report));
            features::of_side(beat, me, lead * sign(me), &mut shared);
            features::of_attacks(&in_reach[me], &in_reach[them], their_life, &mut shared);
            drop(shared);
            if let Some(fighter) = fighters[me] {
                features::of_fighter(beat, me, &mut cursor(&fighter.rows, &mut report));
            }
            if let Some(striker) = strikers[me] {
                features::of_striker(beat, me, &mut cursor(&striker.rows, &mut report));
            }
            if let Some(partner) = beat[me]
                .bench
                .and_then(|it| entry_of(&self.fighters[me], it.sheet.0))
            {
                features::of_partner(&mut cursor(&partner.rows, &mut report));
            }
        }
        lead
    }
}

/// Features beyond `rows` have no weights, and go unreported.
fn cursor(
    rows: &Range<usize>,
    report: &mut impl FnMut(usize, f32),
) -> Cursor<impl FnMut(usize, f32)> {
    Cursor {
        next: rows.start,
        report: move |row, amount| {
            if row < rows.end {
                report(row, amount);
            }
        },
    }
}

#[cfg(any(test, feature = "tuning"))]
impl Layout {
    /// Rows for every feature of the library's fighters and Strikers.
    pub fn of(library: &crate::battlecon::Library) -> Option<Self> {
        use crate::battlecon::{Position, Setup};

        let mut layout = Self::default();
        let report = |_, _| {};
        let mut cursor = Cursor { next: 0, report };
        let mut rows_for = |features: &dyn Fn(&mut Cursor<_>)| {
            let start = cursor.next;
            features(&mut cursor);
            start..cursor.next
        };
        for (place, fighter) in library.fighters().iter().enumerate() {
            let setups = BySeat::from_fn(|_| Setup::suggested(fighter));
            let beat = Position::opening(library, setups)
                .ok()?
                .load(library, &[])
                .ok()?;
            if place == 0 {
                layout.shared = rows_for(&|out| {
                    features::of_side(&beat, Seat::Red, 0.0, out);
                    features::of_attacks(&Default::default(), &Default::default(), 0, out);
                });
                for striker in library.strikers() {
                    let rows = rows_for(&|out| features::of_striker(&beat, Seat::Red, out));
                    layout.strikers.insert(striker.slug.clone(), rows);
                }
            }
            let rows = rows_for(&|out| features::of_fighter(&beat, Seat::Red, out));
            layout.fighters.insert(fighter.slug.clone(), rows);
        }
        layout.rows = cursor.next;
        Some(layout)
    }
}
