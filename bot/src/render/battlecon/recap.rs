//! A beat in brief: the result, then a line for each attack, with its sum.

use facedown_engine::battlecon::{
    Addend, BySeat, DuelEvent, Footnotes, Library, Miss, PlayKind, Seat, Shown,
};

use super::narration::{forced_verb, guard, ignored, miss, sentence, tie_rule};
use super::{PastBeat, lines, small};
use crate::message::escape;
use crate::model::Cast;

pub(super) struct Recap {
    cast: Cast,
    /// Boosts and antes.
    added: BySeat<Vec<String>>,
    /// What came before the attacks: Cancels, clashes and partners who tag in.
    before: Vec<String>,
    attacks: Option<BySeat<AttackLine>>,
    /// Whose attack comes first, once Priorities have been compared.
    first: Option<Seat>,
    /// Life lost otherwise, and defeats.
    after: Vec<String>,
    verdict: Option<String>,
}

struct AttackLine {
    fighter: String,
    play: Shown,
    priority: Option<i8>,
    /// In order: "moves to 4", "hits for 3".
    deeds: Vec<String>,
    /// The deed that is a hit whose damage is still to come.
    open_hit: Option<usize>,
    /// The sums of its hits, and what it went without.
    notes: Vec<String>,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Untold,
    Stunned,
    Missed,
    Dodged,
    Hit { damage: u8 },
}

impl Recap {
    pub fn of(library: &Library, past: PastBeat) -> Self {
        Self::new(
            Cast::before(library, past.beat),
            &past.beat.log,
            &past.footnotes(library),
        )
    }

    /// `cast` was on the board as the events began.
    pub fn new(cast: Cast, events: &[DuelEvent], footnotes: &Footnotes) -> Self {
        let mut recap = Self {
            cast,
            added: BySeat::default(),
            before: Vec::new(),
            attacks: None,
            first: None,
            after: Vec::new(),
            verdict: None,
        };
        for (place, event) in events.iter().enumerate() {
            recap.follow_attacks(event, place, footnotes);
            recap.follow_the_rest(event);
        }
        for seat in Seat::BOTH {
            if let Some(attacks) = &mut recap.attacks {
                attacks[seat].notes.extend(ignored(footnotes, seat));
            }
        }
        recap
    }

    /// The whole of a beat that has ended.
    pub fn story(&self) -> String {
        let added = Seat::BOTH
            .into_iter()
            .filter(|&seat| !self.added[seat].is_empty());
        let added =
            added.map(|seat| format!("{} {}.", self.cast.name(seat), self.added[seat].join(", ")));
        let added = Some(Vec::from_iter(added).join(" ")).filter(|it| !it.is_empty());
        lines([
            lines(self.verdict.clone()),
            lines(added.map(|it| small(&it))),
            self.told(|_| true),
        ])
    }

    /// Of a beat in progress, whose screen shows the antes and both attacks already.
    pub fn so_far(&self) -> String {
        self.told(|attack| !attack.deeds.is_empty())
    }

    /// "Last beat: your Sweeping Shot hit for 2; Luc's Fusion Strike missed."
    pub fn in_a_sentence(&self, reader: Seat) -> String {
        let clauses = self.in_order().map(|(seat, attack)| {
            let owner = match seat == reader {
                true => "your".to_owned(),
                false => format!("{}'s", attack.fighter),
            };
            let fate = match attack.fate {
                Fate::Untold => String::new(),
                Fate::Stunned => " was stunned".into(),
                Fate::Missed => " missed".into(),
                Fate::Dodged => " was dodged".into(),
                Fate::Hit { damage } => format!(" hit for {damage}"),
            };
            format!("{owner} {}{fate}", escape(&attack.play.attack))
        });
        let clauses = Vec::from_iter(clauses).join("; ");
        lines([
            format!("Last beat: {clauses}."),
            lines(self.verdict.clone()),
        ])
    }

    fn told(&self, is_wanted: impl Fn(&AttackLine) -> bool) -> String {
        let attacks = self.in_order().zip(["1st · ", "2nd · "]);
        let attacks = (attacks.filter(|((_, attack), _)| is_wanted(attack)))
            .map(|((_, attack), place)| attack.line(self.first.map_or("", |_| place)));
        lines([
            lines(self.before.clone()),
            lines(attacks),
            lines(self.after.clone()),
        ])
    }

    fn in_order(&self) -> impl Iterator<Item = (Seat, &AttackLine)> {
        let first = self.first.unwrap_or(Seat::Red);
        let each = self.attacks.iter();
        each.flat_map(move |attacks| [first, first.other()].map(|seat| (seat, &attacks[seat])))
    }

    fn follow_attacks(&mut self, event: &DuelEvent, place: usize, footnotes: &Footnotes) {
        use DuelEvent as E;
        let cast = &self.cast;
        if let E::Revealed { plays } = event {
            self.attacks = Some(BySeat::from_fn(|seat| {
                AttackLine::new(cast.name(seat), &plays[seat])
            }));
        }
        let Some(attacks) = &mut self.attacks else {
            return;
        };
        match *event {
            E::BasesRevealed { ref bases } => {
                for seat in Seat::BOTH {
                    let play = &mut attacks[seat].play;
                    play.attack = format!("{} {}", play.top, bases[seat]);
                }
            }
            E::Ordered {
                active,
                priorities,
                tie_break,
            } => {
                self.first = Some(active);
                for seat in Seat::BOTH {
                    attacks[seat].fighter = cast.name(seat);
                    attacks[seat].priority = Some(priorities[seat]);
                }
                attacks[active]
                    .notes
                    .extend(tie_break.map(|it| format!("First, as {}.", tie_rule(it))));
            }
            E::BecameActive { seat, ref source } => {
                self.first = Some(seat);
                attacks[seat]
                    .notes
                    .push(format!("First by {}.", escape(source)));
            }
            // A Pulse places both fighters, and that is nobody's move.
            E::Moved { seat, to, .. } if self.first.is_some() => match footnotes.forced_move(place)
            {
                Some(how) => {
                    let deed = format!("{} {} to {to}", forced_verb(how), cast.name(seat));
                    attacks[seat.other()].deeds.push(deed);
                }
                None => attacks[seat].deeds.push(format!("moves to {to}")),
            },
            E::Moved { .. } => self.after.extend(sentence(cast, event, None, "")),
            E::Skipped { seat } => attacks[seat].end("stunned, no attack".into(), Fate::Stunned),
            E::Hit {
                seat, ref attack, ..
            } => attacks[seat].hit(attack),
            E::Missed {
                why: Miss::NoAttack,
                ..
            } => {}
            E::Missed {
                seat,
                why: Miss::Dodged { .. },
                ..
            } => {
                attacks[seat].end("is dodged".into(), Fate::Dodged);
            }
            E::Missed { seat, ref why, .. } => {
                attacks[seat].end(format!("misses ({})", miss(why, "")), Fate::Missed);
            }
            E::Damaged {
                seat,
                power,
                soaked,
                damage,
                ref source,
                ..
            } => {
                let attack = &mut attacks[seat.other()];
                let itemised = footnotes.sum(place);
                match attack
                    .open_hit
                    .take_if(|_| itemised.is_some() || *source == attack.play.attack)
                {
                    Some(deed) => {
                        let sum = itemised.map_or_else(|| plain_sum(power, soaked), |it| sum(&it));
                        attack.wound(deed, damage, sum);
                    }
                    None => self.after.extend(sentence(cast, event, None, "")),
                }
            }
            // It is no news once the fighter has attacked.
            E::ResistedStun { seat, stun_guard }
                if self.first == Some(seat.other()) && attacks[seat].fate == Fate::Untold =>
            {
                attacks[seat.other()]
                    .notes
                    .push(format!("{} holds.", guard(stun_guard)));
            }
            _ => {}
        }
    }

    fn follow_the_rest(&mut self, event: &DuelEvent) {
        use DuelEvent as E;
        let told = || sentence(&self.cast, event, None, "");
        let met = self.attacks.as_ref().map(|attacks| {
            let [red, blue] = attacks.0.each_ref().map(AttackLine::name);
            format!("{red} meets {blue}.")
        });
        match *event {
            E::Boosted { seat, ref striker } => {
                self.added[seat].push(format!("Boosts with {}", escape(striker)))
            }
            E::Assisted { seat, ref striker } => {
                self.added[seat].push(format!("calls {} to Assist", escape(striker)))
            }
            E::Anted { seat, ref tokens } => {
                self.added[seat].push(format!("antes {}", escape(tokens)))
            }
            E::EmergencyBoosted { seat, .. } => {
                self.added[seat].push("takes a Special Action".into())
            }
            E::Clashed { priority } => self
                .before
                .extend(met.map(|it| format!("**Clash** at Priority {priority}: {it}"))),
            E::Cancelled { .. } | E::DoubleCancel { .. } => {
                self.before.extend(met.into_iter().chain(told()));
                self.attacks = None;
            }
            E::Ended { .. } => self.verdict = told(),
            E::TaggedIn { seat, ref fighter } => {
                let lines = if self.first.is_some() {
                    &mut self.after
                } else {
                    &mut self.before
                };
                lines.extend(told());
                self.cast.0[seat].clone_from(fighter);
            }
            E::LifeChanged { .. }
            | E::Defeated { .. }
            | E::Pulsed { .. }
            | E::OutOfBases
            | E::Rewound => {
                self.after.extend(told());
            }
            E::Damaged { .. } if self.attacks.is_none() => self.before.extend(told()),
            _ => {}
        }
    }
}

impl AttackLine {
    fn new(fighter: String, play: &Shown) -> Self {
        Self {
            fighter,
            play: play.clone(),
            priority: None,
            deeds: Vec::new(),
            open_hit: None,
            notes: Vec::new(),
            fate: Fate::Untold,
        }
    }

    /// "Luc's **Fusion Strike**".
    fn name(&self) -> String {
        let kind = match self.play.kind {
            PlayKind::Strike | PlayKind::CrossTag => "Striker Attack ",
            PlayKind::Finisher | PlayKind::CrossFinisher => "Finisher ",
            _ => "",
        };
        format!("{}'s {kind}**{}**", self.fighter, escape(&self.play.attack))
    }

    fn line(&self, place: &str) -> String {
        let priority = self
            .priority
            .map(|it| format!(" (Priority {it})"))
            .unwrap_or_default();
        let deeds = match self.deeds.as_slice() {
            [] => String::new(),
            deeds => format!(": {}", deeds.join(", ")),
        };
        let notes = (!self.notes.is_empty()).then(|| small(&self.notes.join(" ")));
        lines([
            format!("{place}{}{priority}{deeds}.", self.name()),
            lines(notes),
        ])
    }

    /// A later miss does not undo an earlier hit.
    fn end(&mut self, deed: String, fate: Fate) {
        self.deeds.push(deed);
        if self.fate == Fate::Untold {
            self.fate = fate;
        }
    }

    /// Another card may have taken the place of the one revealed.
    fn hit(&mut self, attack: &str) {
        attack.clone_into(&mut self.play.attack);
        self.open_hit = Some(self.deeds.len());
        self.deeds.push("hits".into());
        if !matches!(self.fate, Fate::Hit { .. }) {
            self.fate = Fate::Hit { damage: 0 };
        }
    }

    fn wound(&mut self, deed: usize, damage: u8, sum: String) {
        if let (Some(deed), Fate::Hit { damage: total }) =
            (self.deeds.get_mut(deed), &mut self.fate)
        {
            *deed = format!("**hits for {damage}**");
            *total = total.saturating_add(damage);
        }
        self.notes.push(sum);
    }
}

/// "Strike 4 + Fire 3 − Soak 1."
fn sum(addends: &[Addend]) -> String {
    let terms = addends.iter().map(|Addend { source, amount, .. }| {
        let sign = if *amount < 0 { '−' } else { '+' };
        format!("{sign} {} {}", escape(source), amount.unsigned_abs())
    });
    match Vec::from_iter(terms).join(" ").as_str() {
        "" => "Power 0.".to_owned(),
        terms => format!("{}.", terms.trim_start_matches("+ ")),
    }
}

/// For a beat that a corrected rule would now play differently.
fn plain_sum(power: u8, soaked: u8) -> String {
    match soaked {
        0 => format!("Power {power}."),
        _ => format!("Power {power} − Soak {soaked}."),
    }
}

/// "Hikaru 20, Luc 20 → 18". A partner is named only if their life changed.
pub(super) fn lives(library: &Library, past: PastBeat) -> String {
    let cast = Cast::before(library, past.beat);
    let told = Seat::BOTH.into_iter().flat_map(|seat| {
        let side = &past.beat.before.sides[seat];
        let (mut now, mut standing) = (
            [
                side.fighter.life,
                side.bench.as_ref().map_or(0, |it| it.life),
            ],
            0,
        );
        for event in &past.beat.log {
            match *event {
                DuelEvent::TaggedIn { seat: whose, .. } if whose == seat => standing = 1 - standing,
                DuelEvent::Damaged {
                    seat: whose, life, ..
                }
                | DuelEvent::LifeChanged {
                    seat: whose, life, ..
                } if whose == seat => now[standing] = life,
                _ => {}
            }
        }
        let change = |name: &str, before: u8, after: u8| match before == after {
            true => format!("{name} {before}"),
            false => format!("{name} {before} → {after}"),
        };
        let partner = side.bench.as_ref().filter(|it| it.life != now[1]);
        let partner =
            partner.and_then(|it| Some(change(library.fighter(&it.slug)?.name(), it.life, now[1])));
        [change(&cast.name(seat), side.fighter.life, now[0])]
            .into_iter()
            .chain(partner)
    });
    Vec::from_iter(told).join(", ")
}
