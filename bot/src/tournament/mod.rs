//! Who plays whom in an event, and who is ahead. It knows nothing of Discord or the store.
//!
//! A change only records a fact. [`Competition::advance`] then works out all that follows, and
//! finds nothing more when it is called again, so no round can be paired twice.

mod knockout;
mod pairing;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub(crate) use pairing::{Fixture, Pairing, Seed, Verdict};
pub(crate) use standings::Standing;

use facedown_engine::battlecon::Format;

use crate::model::{
    ChannelId, EventRefusal, GameId, GuildId, MessageId, Pace, Seat, TournamentId, UserId, limits,
    words,
};

words!(System {
    RoundRobin = "round-robin",
    Swiss = "swiss",
    Knockout = "knockout",
});

words!(Phase {
    SignUp = "sign-up",
    Running = "running",
    Over = "over",
    Cancelled = "cancelled",
});

words!(Presence {
    Playing = "playing",
    Left = "left",
    /// By the organiser.
    Removed = "removed",
});

/// An event as it is stored.
#[derive(Clone, Debug)]
pub(crate) struct Tournament {
    pub id: TournamentId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub name: String,
    pub format: Format,
    pub is_rated: bool,
    pub has_threads: bool,
    pub salt: i64,
    pub message: Option<MessageId>,
    pub revision: i64,
    pub competition: Competition,
}

/// An event without its entrants and pairings.
pub(crate) struct TournamentSummary {
    pub id: TournamentId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub name: String,
    pub phase: Phase,
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Competition {
    pub system: System,
    pub pace: Pace,
    pub phase: Phase,
    /// 0 until it is settled, which is at the start at the latest.
    pub rounds: u32,
    /// By [`Seed`]. Nobody is taken out once it has started.
    pub entrants: Vec<Entrant>,
    /// In order of their fixtures.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entrant {
    pub user: UserId,
    pub presence: Presence,
}

impl Phase {
    pub fn is_open(self) -> bool {
        matches!(self, Self::SignUp | Self::Running)
    }
}

impl Competition {
    /// `rounds` is for a Swiss.
    pub fn new(system: System, pace: Pace, rounds: Option<u32>) -> Result<Self, EventRefusal> {
        if rounds.is_some() && system != System::Swiss {
            return Err(EventRefusal::RoundsAreForSwiss);
        }
        Ok(Self {
            system,
            pace,
            phase: Phase::SignUp,
            rounds: rounds.unwrap_or(0),
            entrants: Vec::new(),
            pairings: Vec::new(),
        })
    }

    /// The latest that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |it| it.fixture.round)
    }

    pub fn seed_of(&self, user: UserId) -> Option<Seed> {
        self.entrants.iter().position(|it| it.user == user)
    }

    pub fn user(&self, seed: Seed) -> Option<UserId> {
        self.entrants.get(seed).map(|it| it.user)
    }

    pub fn is_playing(&self, seed: Seed) -> bool {
        self.entrants
            .get(seed)
            .is_some_and(|it| it.presence == Presence::Playing)
    }

    pub fn takes_entrants(&self) -> bool {
        let has_a_round_to_join = self.system == System::Swiss && self.round() < self.rounds;
        self.phase == Phase::SignUp || self.phase == Phase::Running && has_a_round_to_join
    }

    /// The pairings whose games go on.
    pub fn undecided(&self) -> impl Iterator<Item = &Pairing> {
        let is_running = self.phase == Phase::Running;
        self.pairings
            .iter()
            .filter(move |it| is_running && it.verdict.is_none())
    }

    pub fn pairings_in(&self, round: u32) -> impl Iterator<Item = &Pairing> {
        self.pairings
            .iter()
            .filter(move |it| it.fixture.round == round)
    }

    pub fn pairing_of(&self, game: GameId) -> Option<&Pairing> {
        self.pairings.iter().find(|it| it.game == Some(game))
    }

    /// Someone who comes back to a Swiss keeps their record, and so gets no second bye.
    pub fn join(&mut self, user: UserId) -> Result<(), EventRefusal> {
        self.require_open()?;
        let (takes_entrants, is_full) = (
            self.takes_entrants(),
            self.entrants.len() >= limits::ENTRANTS,
        );
        match self.entrants.iter_mut().find(|it| it.user == user) {
            Some(it) if it.presence == Presence::Playing => return Err(EventRefusal::AlreadyIn),
            Some(it) if it.presence == Presence::Removed => return Err(EventRefusal::WasRemoved),
            _ if !takes_entrants => return Err(EventRefusal::AlreadyStarted),
            Some(returning) => returning.presence = Presence::Playing,
            None if is_full => return Err(EventRefusal::Full),
            None => self.entrants.push(Entrant {
                user,
                presence: Presence::Playing,
            }),
        }
        Ok(())
    }

    pub fn withdraw(&mut self, user: UserId, presence: Presence) -> Result<Seed, EventRefusal> {
        self.require_open()?;
        let seed = self.seed_of(user).filter(|&seed| self.is_playing(seed));
        let seed = seed.ok_or(EventRefusal::NotIn)?;
        match self.phase {
            Phase::SignUp => _ = self.entrants.remove(seed),
            _ => self.entrants[seed].presence = presence,
        }
        Ok(seed)
    }

    /// Seeds the strongest first, and of equals whoever joined first. `rounds` is for a Swiss.
    pub fn start<S: Ord>(
        &mut self,
        rounds: Option<u32>,
        strength: impl Fn(UserId) -> S,
    ) -> Result<(), EventRefusal> {
        self.require_open()?;
        let entrants = self.entrants.len();
        if self.phase != Phase::SignUp {
            return Err(EventRefusal::AlreadyStarted);
        } else if entrants < 2 {
            return Err(EventRefusal::TooFewEntrants);
        }
        self.rounds = match (
            self.system,
            rounds.or((self.rounds > 0).then_some(self.rounds)),
        ) {
            (System::Swiss, Some(rounds)) => {
                let most = round_robin::turns(entrants).min(limits::SWISS_ROUNDS);
                (rounds <= most)
                    .then_some(rounds)
                    .ok_or(EventRefusal::TooManyRounds { entrants, most })?
            }
            (_, Some(_)) => return Err(EventRefusal::RoundsAreForSwiss),
            (System::RoundRobin, None) => round_robin::rounds(entrants, self.pace),
            (System::Swiss | System::Knockout, None) => knockout::rounds(entrants),
        };
        self.entrants
            .sort_by_cached_key(|it| std::cmp::Reverse(strength(it.user)));
        self.phase = Phase::Running;
        Ok(())
    }

    /// Sets or corrects a game's result.
    pub fn decide(&mut self, game: GameId, verdict: Verdict) -> Result<(), EventRefusal> {
        if self.phase == Phase::Cancelled {
            return Err(EventRefusal::Ended);
        }
        let mut pairings = self.pairings.clone();
        let pairing = pairings.iter_mut().find(|it| it.game == Some(game));
        let pairing = pairing.ok_or(EventRefusal::NotItsGame(game))?;
        pairing.verdict = Some(verdict);
        let fixture = pairing.fixture;
        if self.system == System::Knockout {
            knockout::unpair_after(fixture, &self.pairings, &mut pairings)?;
        }
        self.pairings = pairings;
        Ok(())
    }

    pub fn cancel(&mut self) -> Result<(), EventRefusal> {
        self.require_open()?;
        self.phase = Phase::Cancelled;
        Ok(())
    }

    /// Goes on until there is a game to play, or no round is left that can be paired.
    pub fn advance(&mut self) {
        if !matches!(self.phase, Phase::Running | Phase::Over) {
            return;
        }
        self.phase = Phase::Running;
        loop {
            if self.system == System::Knockout {
                knockout::fill_gaps(self);
            }
            if self.forfeit_the_absent() {
                continue;
            } else if self.undecided().next().is_some() {
                return;
            }
            match self.next_round() {
                Some(pairings) => self.pairings.extend(pairings),
                None => break,
            }
        }
        self.phase = Phase::Over;
    }

    fn next_round(&self) -> Option<Vec<Pairing>> {
        let round = Some(self.round() + 1).filter(|&round| round <= self.rounds)?;
        let playing = (0..self.entrants.len()).filter(|&seed| self.is_playing(seed));
        let pairs = match self.system {
            System::Knockout => knockout::pairs(self, round),
            _ if playing.count() < 2 => return None,
            System::RoundRobin => round_robin::pairs(self.entrants.len(), self.pace, round),
            System::Swiss => swiss::pairs(self)?,
        };
        let pairings = pairs
            .into_iter()
            .zip(0..)
            .map(|(pair, slot)| Pairing::new(Fixture::first(round, slot), pair));
        Some(pairings.collect())
    }

    /// Whether there were any.
    fn forfeit_the_absent(&mut self) -> bool {
        let playing = Vec::from_iter((0..self.entrants.len()).map(|seed| self.is_playing(seed)));
        let mut has_forfeits = false;
        for pairing in self.pairings.iter_mut().filter(|it| it.verdict.is_none()) {
            let is_present = |seat: Seat| {
                pairing.seeds[seat].is_some_and(|seed| playing.get(seed) == Some(&true))
            };
            pairing.verdict = match Seat::BOTH.map(is_present) {
                [true, true] => continue,
                [true, false] => Some(Verdict::RedByForfeit),
                [false, true] => Some(Verdict::BlueByForfeit),
                [false, false] => Some(Verdict::DoubleForfeit),
            };
            has_forfeits = true;
        }
        has_forfeits
    }

    pub fn require_open(&self) -> Result<(), EventRefusal> {
        self.phase
            .is_open()
            .then_some(())
            .ok_or(EventRefusal::Ended)
    }
}
