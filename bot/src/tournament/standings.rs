//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::knockout::{self, Outcome};
use super::{Competition, Pairing, Phase, Seed, System, Verdict};
use crate::model::{Record, Seat, ranked};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub seed: Seed,
    pub rank: u32,
    pub half_points: u32,
    /// Byes and forfeits included.
    pub record: Record,
    /// How many of those games were byes or forfeits, which no tie-break counts.
    pub unplayed: u32,
    /// In quarter points, in the order of [`System::tie_breaks`].
    pub tie_breaks: Vec<u32>,
    /// The last round in which they were paired. A knockout's winner has one more.
    pub reached: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TieBreak {
    /// The points of one's opponents.
    Buchholz,
    /// One's points against those who have as many.
    HeadToHead,
    /// The points of those whom one beat, and half of those of anyone drawn with.
    SonnebornBerger,
    Wins,
}

impl System {
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::{Buchholz, HeadToHead, SonnebornBerger, Wins};
        match self {
            Self::RoundRobin => &[HeadToHead, SonnebornBerger, Wins],
            Self::Swiss => &[Buchholz, SonnebornBerger, Wins],
            Self::Knockout => &[],
        }
    }
}

impl TieBreak {
    pub fn name(self) -> &'static str {
        match self {
            Self::Buchholz => "Buchholz",
            Self::HeadToHead => "Head to head",
            Self::SonnebornBerger => "Sonneborn-Berger",
            Self::Wins => "Wins played",
        }
    }

    /// What one played game adds, in quarter points, from three figures in half points.
    fn of_game(self, scored: u32, own_total: u32, opponents_total: u32) -> u32 {
        match self {
            Self::Buchholz => 2 * opponents_total,
            Self::HeadToHead => 2 * scored * u32::from(own_total == opponents_total),
            Self::SonnebornBerger => scored * opponents_total,
            Self::Wins => 4 * (scored / 2),
        }
    }
}

impl Competition {
    /// Best first. Outside a knockout, those who have left come last.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table = self.totals();
        self.add_tie_breaks(&mut table);
        let merit = |it: &Standing| match self.system {
            System::Knockout => (true, it.reached, Vec::new()),
            _ => (
                self.is_playing(it.seed),
                it.half_points,
                it.tie_breaks.clone(),
            ),
        };
        table.sort_by_cached_key(|it| Reverse(merit(it)));
        ranked(table, merit)
            .map(|(standing, rank)| Standing { rank, ..standing })
            .collect()
    }

    /// Several if no tie-break parts them, and none if it is not over or nobody won anything.
    pub fn winners(&self) -> Vec<Seed> {
        let is_winner = |it: &Standing| match self.system {
            System::Knockout => it.reached > self.rounds,
            _ => it.rank == 1 && it.half_points > 0 && self.is_playing(it.seed),
        };
        match self.phase {
            Phase::Over => self
                .standings()
                .into_iter()
                .filter(is_winner)
                .map(|it| it.seed)
                .collect(),
            _ => Vec::new(),
        }
    }

    fn totals(&self) -> Vec<Standing> {
        let tie_breaks = vec![0; self.system.tie_breaks().len()];
        let blank = |seed| Standing {
            seed,
            tie_breaks: tie_breaks.clone(),
            ..Standing::default()
        };
        let mut table = Vec::from_iter((0..self.entrants.len()).map(blank));
        for (pairing, seat, seed) in self.seats() {
            let standing = &mut table[seed];
            standing.reached = pairing.fixture.round;
            if let Some(verdict) = pairing.verdict {
                standing.half_points += verdict.half_points(seat);
                standing
                    .record
                    .add((verdict != Verdict::Drawn).then(|| verdict.winner() == Some(seat)));
                standing.unplayed += u32::from(!pairing.is_played());
            }
        }
        if self.system == System::Knockout
            && let Outcome::Decided(Some(winner)) =
                knockout::outcome(&self.pairings, self.rounds, 0)
        {
            table[winner].reached += 1;
        }
        table
    }

    fn add_tie_breaks(&self, table: &mut [Standing]) {
        for (pairing, seat, seed) in self.seats().filter(|(pairing, ..)| pairing.is_played()) {
            let (Some(verdict), Some(opponent)) = (pairing.verdict, pairing.seeds[seat.other()])
            else {
                continue;
            };
            let (own, theirs) = (table[seed].half_points, table[opponent].half_points);
            for (figure, tie_break) in table[seed]
                .tie_breaks
                .iter_mut()
                .zip(self.system.tie_breaks())
            {
                *figure += tie_break.of_game(verdict.half_points(seat), own, theirs);
            }
        }
    }

    /// Each seat that someone has had, in order.
    fn seats(&self) -> impl Iterator<Item = (&Pairing, Seat, Seed)> {
        let seats = self
            .pairings
            .iter()
            .flat_map(|pairing| Seat::BOTH.map(|seat| (pairing, seat)));
        seats.filter_map(|(pairing, seat)| Some((pairing, seat, pairing.seeds[seat]?)))
    }
}
