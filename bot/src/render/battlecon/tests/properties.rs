//! Seeded random games, in which every message fits Discord and a phone, every event is told, and
//! no secret shows.

use std::mem::discriminant;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{
    Answer, DuelAnswer, DuelEvent, Event, Fighter, Footnotes, Format, Miss, Phase, Seat, Stage,
};
use rayon::prelude::*;

use super::sitting::{Sitting, draw_teams};
use crate::cards::Cards;
use crate::message::{Message, limits, plain};
use crate::model::{KitPage, KitSection, Report};
use crate::render::LookBack;
use crate::render::battlecon::narration::narrate;
use crate::render::battlecon::{Coaching, announce, headline, kit_for_anyone};

const PHONE_WIDTH: usize = 30;
/// Rendering is slow without optimisation, so the quick tests look at one beat in this many.
const QUICK: usize = 5;

#[test]
fn every_fighter_fits_and_keeps_its_secrets() {
    let half = fighters().len() / 2;
    play_pairings((0..half).map(|red| [red, red + half]).collect(), QUICK);
}

#[test]
#[ignore = "plays 2,756 duels, which takes many minutes"]
fn every_pairing_fits_and_keeps_its_secrets_in_every_beat() {
    let count = fighters().len();
    for gap in 0..count {
        play_pairings((gap..count).map(|red| [red, red - gap]).collect(), 1);
        eprintln!("round {} of {count} passed", gap + 1);
    }
}

#[test]
fn every_format_fits_and_keeps_its_secrets() {
    play_every_format(2, QUICK);
}

#[test]
#[ignore = "plays 300 games, which takes minutes"]
fn every_format_fits_and_keeps_its_secrets_in_every_beat() {
    play_every_format(50, 1);
}

fn fighters() -> &'static [Fighter] {
    Cards::built_in().battlecon.fighters()
}

fn play_every_format(seeds: u64, stride: usize) {
    let games = Format::ALL
        .iter()
        .flat_map(|&format| (0..seeds).map(move |seed| (format, seed)));
    let secrets = games.par_bridge().map(|(format, seed)| {
        let mut sitting = Sitting::new(format, seed);
        // The longest names that Discord allows, each doubled by escaping.
        sitting.names.0 = ["*", "_"].map(|mark| mark.repeat(32));
        if seed == 0 {
            sitting.coaching = Coaching::Teaching;
        } else {
            draw_teams(&mut sitting, seed);
        }
        play_out(sitting, seed, stride)
    });
    assert_enough(secrets.collect());
}

/// Each pairing of places in the roster, with Strikers and without.
fn play_pairings(pairings: Vec<[usize; 2]>, stride: usize) {
    let games = (pairings.into_par_iter())
        .flat_map_iter(|pairing| [(pairing, Format::Duel), (pairing, Format::Classic)]);
    let secrets = games.map(|([red, blue], format)| {
        let seed = (red * fighters().len() + blue) as u64;
        let mut sitting = Sitting::new(format, seed);
        sitting.type_in(Seat::Red, fighters()[red].name());
        sitting.type_in(Seat::Blue, fighters()[blue].name());
        play_out(sitting, seed, stride)
    });
    assert_enough(secrets.collect());
}

fn assert_enough(comparisons_by_game: Vec<usize>) {
    let comparisons: usize = comparisons_by_game.iter().sum();
    assert!(
        comparisons >= 2 * comparisons_by_game.len(),
        "too few secrets were compared: {comparisons_by_game:?}"
    );
}

/// Plays the set-up and every `stride`th beat by pressing buttons, and the rest without looking.
/// Returns how many times a game and its twin were compared.
fn play_out(mut sitting: Sitting, seed: u64, stride: usize) -> usize {
    let mut chance = Chance::from_number(seed);
    let offset = chance.below(stride);
    let (mut twin, mut comparisons): (Option<Twin>, usize) = (None, 0);
    while let Some(&seat) = chance.pick(&sitting.awaited()) {
        let view = sitting.view(seat);
        if view.public.stage == Stage::Duel && sitting.game.beats_played() % stride != offset {
            let answer = computer::answer(sitting.library, &view, Level::Random, &mut chance);
            sitting.answer(seat, &answer.unwrap()).unwrap();
            twin = None;
            continue;
        }
        let answer = sitting.wander(seat, &mut chance, assert_fits);
        let fresh = twin
            .is_none()
            .then(|| Twin::fork(&sitting, seat, &answer, &mut chance));
        let events = sitting.answer(seat, &answer).unwrap();
        twin = match fresh {
            Some(fresh) => fresh.and_then(|(twin, own)| twin.compare(&sitting, &events, &own)),
            None => twin.and_then(|twin| twin.follow(&sitting, seat, &answer, &events)),
        };
        comparisons += usize::from(twin.is_some());
        let board = sitting.board();
        assert_fits(&board);
        assert!(
            board.rows.len() < limits::ROWS,
            "no row is left for the clock"
        );
    }
    assert!(sitting.game.outcome().is_some(), "nobody is awaited");
    let scene = sitting.scene();
    for report in &sitting.log {
        assert_fits(&announce(&scene, report).0);
        assert_narrated(report);
    }
    let page = chance.below(sitting.game.beats_played()) as u32;
    assert_fits(&sitting.look_back(LookBack::Replay(page)));
    assert_fits(&sitting.look_back(LookBack::FullLog(page)));
    assert_fits(&sitting.screen(Seat::Red));
    comparisons
}

/// Only the end of a beat and the miss of a pair that makes no attack go without saying.
fn assert_narrated(report: &Report) {
    let Report::Beat { cast, events, .. } = report else {
        return;
    };
    for event in events {
        let is_silent = matches!(
            event,
            DuelEvent::BeatEnded { .. }
                | DuelEvent::Missed {
                    why: Miss::NoAttack,
                    ..
                }
        );
        let told = narrate(cast, std::slice::from_ref(event), &Footnotes::default());
        assert_eq!(told.is_empty(), is_silent, "{event:?}");
    }
}

fn assert_fits(message: &Message) {
    assert_eq!(message.check(), Ok(()), "{}", plain::text(message));
    for embed in &message.embeds {
        let values = embed.fields.iter().map(|field| &field.value);
        for text in values.chain([&embed.description]) {
            assert!(!text.contains('…'), "built-in text was cut:\n{text}");
            for line in text.split("```").skip(1).step_by(2).flat_map(str::lines) {
                assert!(line.chars().count() <= PHONE_WIDTH, "too wide: {line}");
            }
        }
    }
}

/// A copy of a game in which one player made one secret choice differently.
struct Twin<'a> {
    sitting: Sitting<'a>,
    keeper: Seat,
    /// The two differ in an advance pass, which shows once its turn comes.
    passes_differ: bool,
    /// The opponent has been passed a draft pack, which rightly tells them what was taken.
    pack_passed: bool,
}

impl<'a> Twin<'a> {
    fn fork(
        original: &Sitting<'a>,
        keeper: Seat,
        answer: &Answer,
        chance: &mut Chance,
    ) -> Option<(Self, Vec<Event>)> {
        let kind = secret_kind(answer)?;
        let other = original.wander(keeper, chance, assert_fits);
        (secret_kind(&other) == Some(kind) && other != *answer).then_some(())?;
        let mut sitting = original.clone();
        let events = sitting.answer(keeper, &other).unwrap();
        let passes =
            |answer: &Answer| matches!(answer, Answer::Duel(DuelAnswer::Lock { pass: true, .. }));
        let passes_differ = passes(answer) != passes(&other);
        Some((
            Self {
                sitting,
                keeper,
                passes_differ,
                pack_passed: false,
            },
            events,
        ))
    }

    fn follow(
        mut self,
        original: &Sitting,
        seat: Seat,
        answer: &Answer,
        events: &[Event],
    ) -> Option<Self> {
        match self.sitting.answer(seat, answer) {
            Ok(own) => self.compare(original, events, &own),
            Err(refusal) => {
                let may_differ = seat == self.keeper || self.pack_passed;
                assert!(may_differ, "a refusal gave the secret away: {refusal}");
                None
            }
        }
    }

    /// `None` once the secret has been revealed.
    fn compare(mut self, original: &Sitting, events: &[Event], own: &[Event]) -> Option<Self> {
        let phase = original.public().duel.map(|duel| duel.phase);
        if self.passes_differ && (phase != Some(Phase::Selection) || events.iter().any(is_reveal)) {
            return None;
        }
        if events != own {
            let shared = events
                .iter()
                .zip(own)
                .take_while(|(one, other)| one == other)
                .count();
            assert!(
                events.get(shared).is_some_and(is_reveal),
                "{events:?} against {own:?}"
            );
            return None;
        }
        self.pack_passed |= events
            .iter()
            .any(|event| matches!(event, Event::Drafted { .. }));
        assert_eq!(original.log, self.sitting.log);
        assert_eq!(self.seen_in(original), self.seen_in(&self.sitting));
        Some(self)
    }

    /// Everything that the channel and the opponent can look at, button ids included.
    fn seen_in(&self, sitting: &Sitting) -> (String, Vec<Message>) {
        let (scene, view) = (sitting.scene(), sitting.public());
        let last_pages = [LookBack::Replay(u32::MAX), LookBack::FullLog(u32::MAX)];
        let mut messages = Vec::from(last_pages.map(|page| sitting.look_back(page)));
        messages.push(sitting.board());
        messages.extend([KitSection::Attacks, KitSection::Ability].map(|section| {
            kit_for_anyone(&scene, &view, &KitPage(self.keeper, None, section)).exposed()
        }));
        messages.extend((!self.pack_passed).then(|| sitting.screen(self.keeper.other())));
        (headline(&view), messages)
    }
}

/// Two answers of the same kind look alike from outside.
fn secret_kind(answer: &Answer) -> Option<impl PartialEq + use<>> {
    match answer {
        Answer::Duel(secret @ (DuelAnswer::Lock { .. } | DuelAnswer::ClashBase(_))) => {
            Some((discriminant(answer), Some(discriminant(secret))))
        }
        Answer::Duel(_) => None,
        Answer::Suggested | Answer::Random => Some((discriminant(&Answer::Fighters(vec![])), None)),
        _ => Some((discriminant(answer), None)),
    }
}

fn is_reveal(event: &Event) -> bool {
    matches!(
        event,
        Event::FightersChosen { .. }
            | Event::Matched { .. }
            | Event::DuelBegan { .. }
            | Event::Duel(DuelEvent::Revealed { .. } | DuelEvent::BasesRevealed { .. })
    )
}
