//! How each Striker fares over many duels, and how it is used.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::Sum;

use facedown_engine::battlecon::{BySeat, DuelEvent, Event, PlayKind, Seat};

use super::interval;

/// A Striker is out of balance if the whole of its interval lies outside these scores.
const FAIR: (f64, f64) = (0.4, 0.6);

/// By the Striker's name.
#[derive(Default)]
pub(super) struct Balance(BTreeMap<String, Record>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Record {
    /// Those that it began in its owner's hand.
    duels: u32,
    /// A draw is half a win.
    wins: f64,
    strikes: u32,
    assists: u32,
    boosts: u32,
}

impl Balance {
    /// Of one game.
    pub fn of(events: &[Event]) -> Self {
        let mut balance = Self::default();
        let mut held = BySeat([None; 2]);
        for event in events {
            match event {
                Event::DuelBegan { entrants, .. } => {
                    held = BySeat::from_fn(|seat| entrants[seat].first()?.striker.as_deref());
                }
                Event::Duel(event) => balance.count(event, held),
                _ => {}
            }
        }
        balance
    }

    fn count(&mut self, event: &DuelEvent, held: BySeat<Option<&str>>) {
        match event {
            DuelEvent::Assisted { striker, .. } => self.record(striker).assists += 1,
            DuelEvent::Boosted { striker, .. } => self.record(striker).boosts += 1,
            DuelEvent::Revealed { plays } => {
                for play in &plays.0 {
                    if matches!(play.kind, PlayKind::Strike | PlayKind::CrossTag) {
                        self.record(&play.top).strikes += 1;
                    }
                }
            }
            DuelEvent::Ended { verdict } => {
                for seat in Seat::BOTH {
                    if let Some(record) = held[seat].map(|striker| self.record(striker)) {
                        record.duels += 1;
                        record.wins += verdict.winner.map_or(0.5, |won| f64::from(won == seat));
                    }
                }
            }
            _ => {}
        }
    }

    fn record(&mut self, striker: &str) -> &mut Record {
        self.0.entry(striker.to_owned()).or_default()
    }
}

impl Record {
    fn score(self) -> f64 {
        self.wins / f64::from(self.duels.max(1))
    }

    fn interval(self) -> (f64, f64) {
        interval::wilson(self.wins, self.duels)
    }

    fn is_unfair(self) -> bool {
        let (low, high) = self.interval();
        high < FAIR.0 || low > FAIR.1
    }

    fn has_idle_use(self) -> bool {
        [self.strikes, self.assists, self.boosts].contains(&0)
    }
}

impl Sum for Balance {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        let mut total = Self::default();
        for (striker, more) in games.flat_map(|game| game.0) {
            let record = total.record(&striker);
            record.duels += more.duels;
            record.wins += more.wins;
            record.strikes += more.strikes;
            record.assists += more.assists;
            record.boosts += more.boosts;
        }
        total
    }
}

impl fmt::Display for Balance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.keys().map(|name| name.chars().count());
        let width = names.max().unwrap_or(0).max("Striker".len());
        let columns = "Duels   Wins  95% interval  Strikes  Assists  Boosts";
        writeln!(out, "{:width$}  {columns}", "Striker")?;
        for (name, record) in &self.0 {
            let (low, high) = record.interval();
            let [score, low, high] = [record.score(), low, high].map(|share| 100.0 * share);
            writeln!(
                out,
                "{name:width$}  {:5}  {score:4.1}%  {low:5.1}–{high:4.1}%   {:7}  {:7}  {:6}",
                record.duels, record.strikes, record.assists, record.boosts
            )?;
        }
        let uses = [
            |it: &Record| it.strikes,
            |it: &Record| it.assists,
            |it: &Record| it.boosts,
        ]
        .map(|count: fn(&Record) -> u32| self.0.values().map(count).sum::<u32>());
        let total: u32 = uses.iter().sum();
        let [strike, assist, boost] =
            uses.map(|it| 100.0 * f64::from(it) / f64::from(total.max(1)));
        writeln!(
            out,
            "Of {total} uses: Strike {strike:.1}%, Assist {assist:.1}%, Boost {boost:.1}%"
        )?;
        let named = |test: fn(Record) -> bool| {
            let found = self.0.iter().filter(|(_, record)| test(**record));
            let names = Vec::from_iter(found.map(|(name, _)| name.as_str())).join(", ");
            if names.is_empty() {
                "none".to_owned()
            } else {
                names
            }
        };
        writeln!(out, "Wholly outside 40–60%: {}", named(Record::is_unfair))?;
        writeln!(
            out,
            "With a use never played: {}",
            named(Record::has_idle_use)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(wins: f64, duels: u32) -> Record {
        Record {
            duels,
            wins,
            ..Record::default()
        }
    }

    #[test]
    fn the_shares_of_uses_are_summed_over_every_striker() {
        let used = |strikes, assists, boosts| Record {
            strikes,
            assists,
            boosts,
            ..record(1.0, 2)
        };
        let records = [("Luc", used(1, 0, 4)), ("Seth", used(1, 3, 1))];
        let balance = Balance(records.map(|(name, it)| (name.to_owned(), it)).into());
        let shares = "Of 10 uses: Strike 20.0%, Assist 30.0%, Boost 50.0%";
        assert!(balance.to_string().contains(shares), "{balance}");
    }

    #[test]
    fn only_a_whole_interval_outside_the_band_is_unfair() {
        let verdicts = [130.0, 150.0, 250.0, 270.0].map(|wins| record(wins, 400).is_unfair());
        assert_eq!(verdicts, [true, false, false, true]);
    }
}
