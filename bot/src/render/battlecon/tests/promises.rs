//! Seeded random games, in which whatever a label says comes true, and every recap adds up.

use std::collections::BTreeMap;

use facedown_engine::Chance;
use facedown_engine::battlecon::computer::{self, Level};
use facedown_engine::battlecon::{Answer, DuelAnswer, DuelEvent, Format, Miss, Seat};
use rayon::prelude::*;

use super::sitting::{Sitting, draw_teams};
use crate::message::plain;
use crate::model::Action;
use crate::render::battlecon::announce;
use crate::render::battlecon::choice::Choice;

/// How often each kind of statement was checked.
type Tally = BTreeMap<String, usize>;

#[test]
fn labels_come_true_and_recaps_add_up() {
    check_games(120);
}

#[test]
#[ignore = "plays 6,000 games, which takes minutes"]
fn labels_come_true_and_recaps_add_up_in_many_games() {
    check_games(6000);
}

fn check_games(count: u64) {
    let mut total = Tally::new();
    for tally in (0..count)
        .into_par_iter()
        .map(check_game)
        .collect::<Vec<_>>()
    {
        (tally.into_iter()).for_each(|(word, times)| *total.entry(word).or_default() += times);
    }
    println!("{total:?}");
    for word in [
        "deal", "take", "miss", "dodge", "safe", "stun", "win", "ignored", "idle", "sum",
    ] {
        assert!(total.contains_key(word), "no {word} among {total:?}");
    }
}

/// What a label said, and how things stood.
struct Promise {
    seat: Seat,
    words: String,
    events_before: usize,
    lives: [u8; 2],
}

fn check_game(seed: u64) -> Tally {
    let format = [Format::Duel, Format::Classic, Format::TagTeam][seed as usize % 3];
    let (mut sitting, mut chance) = (Sitting::new(format, seed), Chance::from_number(seed));
    let (mut tally, mut promises) = (Tally::new(), Vec::new());
    let mut count = |word: &str| *tally.entry(word.to_owned()).or_default() += 1;
    draw_teams(&mut sitting, seed);
    while let Some(&seat) = chance.pick(&sitting.awaited()) {
        let answer = computer::answer(
            sitting.library,
            &sitting.view(seat),
            Level::Random,
            &mut chance,
        );
        let (answer, beats) = (answer.unwrap(), sitting.game.beats_played());
        for promise in promises_of(&sitting, seat, &answer) {
            match promise.words.as_str() {
                "ignored" => {
                    check_is_ignored(&sitting, seat, &answer);
                    count("ignored");
                }
                _ => promises.push(promise),
            }
        }
        let duel = sitting.public().duel;
        if let Some(offer) = duel.as_ref().and_then(|it| it.idle_offer(sitting.library)) {
            check_is_idle(&sitting, seat, &answer, offer);
            count("idle");
        }
        sitting.answer(seat, &answer).unwrap();
        if sitting.game.beats_played() > beats {
            for promise in promises.drain(..) {
                count(check_kept(&sitting, &promise));
            }
        }
    }
    (0..check_sums(&sitting)).for_each(|_| count("sum"));
    tally
}

/// Those on the answer's button, and those that the panel makes for every button.
fn promises_of(sitting: &Sitting, seat: Seat, answer: &Answer) -> Vec<Promise> {
    let (Some(duel), Answer::Duel(DuelAnswer::Choose(id) | DuelAnswer::AnteThenPass(id))) =
        (sitting.public().duel, answer)
    else {
        return Vec::new();
    };
    let (screen, text) = (sitting.screen(seat), sitting.reads(seat));
    let gives_it = |action| match action {
        Some(Action::Play(_, _, choice)) => matches!(
            Choice::read(&choice),
            Some(Choice::Answer(Answer::Duel(DuelAnswer::Choose(own) | DuelAnswer::AnteThenPass(own)))) if own == *id
        ),
        _ => false,
    };
    let (label, _) = screen
        .choices()
        .into_iter()
        .find(|(_, id)| gives_it(id.action()))
        .unwrap();
    let shared = text
        .lines()
        .find_map(|it| it.strip_prefix("Whichever you pick: ")?.strip_suffix('.'));
    let words = label
        .split_once(" · ")
        .map(|(_, words)| words)
        .into_iter()
        .chain(shared);
    let life = |seat| {
        let side = &duel.board.sides[seat];
        side.fighter.life + side.bench.as_ref().map_or(0, |it| it.life)
    };
    let promise = |words: &str| Promise {
        seat,
        words: words.to_owned(),
        events_before: duel.log.len(),
        lives: [seat, seat.other()].map(life),
    };
    words
        .flat_map(|words| words.split(", "))
        .map(promise)
        .collect()
}

/// Returns the kind of promise.
fn check_kept<'p>(sitting: &Sitting, promise: &'p Promise) -> &'p str {
    let (me, them, scene) = (promise.seat, promise.seat.other(), sitting.scene());
    let rest = &scene.beats().pop().unwrap().beat.log[promise.events_before..];
    let board = sitting.public().duel.unwrap().board;
    // The next beat may have begun by costing life.
    let since = sitting.public().duel.unwrap().log;
    let lost = |seat: Seat, before: u8| {
        let changes = since.iter().map(|event| match *event {
            DuelEvent::LifeChanged {
                seat: whose, by, ..
            } if whose == seat => i16::from(by),
            _ => 0,
        });
        let side = &board.sides[seat];
        let now = side.fighter.life + side.bench.as_ref().map_or(0, |it| it.life);
        (i16::from(before) - i16::from(now) + changes.sum::<i16>()).max(0)
    };
    let (taken, dealt) = (lost(me, promise.lives[0]), lost(them, promise.lives[1]));
    let hits = |by| {
        rest.iter()
            .any(|it| matches!(*it, DuelEvent::Hit { seat, .. } if seat == by))
    };
    let is_stunned = |seat| rest.contains(&DuelEvent::Skipped { seat });
    let wins = |seat| {
        rest.iter()
            .any(|it| matches!(it, DuelEvent::Ended { verdict } if verdict.winner == Some(seat)))
    };
    let is_within = |amount: i16, span: &str| {
        let (least, most) = span.split_once('–').unwrap_or((span, span));
        (least.parse().unwrap()..=most.parse().unwrap()).contains(&amount)
    };
    let words = Vec::from_iter(promise.words.split(' '));
    let is_kept = match words[..] {
        ["may", ..] => true,
        ["deal", life] => is_within(dealt, life),
        ["take", life] => is_within(taken, life) && hits(them),
        ["lose", life, "life"] => is_within(taken, life),
        ["hit"] => hits(me),
        ["miss"] => !hits(me),
        ["get", "stunned"] => is_stunned(me),
        ["get", "hit"] => hits(them),
        ["stun"] => is_stunned(them),
        ["dodge"] => !hits(them) && rest.iter().any(|it| matches!(it, DuelEvent::Missed { seat, why, .. } if *seat == them && *why != Miss::NoAttack)),
        ["safe"] => !hits(them) && taken == 0,
        ["not", "hit"] => !hits(them),
        ["win"] => wins(me),
        ["lose", "the", "duel"] => wins(them),
        _ => false,
    };
    assert!(
        is_kept,
        "{me:?} was told {:?}, and then:\n{}",
        promise.words,
        sitting.full_log()
    );
    words[0]
}

/// The Strike does just what it would have done after a pass.
fn check_is_ignored(sitting: &Sitting, seat: Seat, answer: &Answer) {
    let [one, other] = [answer.clone(), DuelAnswer::Choose("pass".into()).into()].map(|answer| {
        let mut twin = sitting.clone();
        twin.answer(seat, &answer).unwrap();
        finish_beat(&mut twin, sitting.game.beats_played());
        let log = twin
            .scene()
            .beats()
            .get(sitting.game.beats_played())?
            .beat
            .log
            .clone();
        // An ante's price in life can make a blow fatal, and then the Strike is never made.
        if log
            .iter()
            .any(|it| matches!(*it, DuelEvent::Damaged { seat: to, life: 0, .. } if to == seat))
        {
            return None;
        }
        let is_own_blow = |it: &DuelEvent| match *it {
            DuelEvent::Hit { seat: by, .. } | DuelEvent::Missed { seat: by, .. } => by == seat,
            _ => matches!(it, DuelEvent::Ordered { .. } | DuelEvent::Moved { .. }),
        };
        let damage = log.iter().filter_map(|it| match *it {
            DuelEvent::Damaged {
                seat: to, power, ..
            } if to != seat => Some(power),
            _ => None,
        });
        Some((
            Vec::from_iter(damage),
            Vec::from_iter(log.iter().filter(|it| is_own_blow(it)).cloned()),
        ))
    });
    assert!(
        one.is_none() || one == other,
        "{}\n{one:?}\n{other:?}",
        sitting.reads(seat)
    );
}

/// Whatever life and spaces the answer leads to, the idle offer can lead to as well.
fn check_is_idle(sitting: &Sitting, seat: Seat, answer: &Answer, idle: &str) {
    let [taken, skipped] = [answer.clone(), DuelAnswer::Choose(idle.into()).into()].map(|answer| {
        let mut twin = sitting.clone();
        twin.answer(seat, &answer).unwrap();
        endings(&twin, sitting.game.beats_played())
    });
    assert!(
        taken.iter().all(|it| skipped.contains(it)),
        "{}",
        sitting.reads(seat)
    );
}

fn endings(sitting: &Sitting, beats: usize) -> Vec<String> {
    let duel = sitting.public().duel.unwrap();
    if let Some(outcome) = sitting.game.outcome() {
        return vec![format!("{outcome:?}")];
    } else if sitting.game.beats_played() > beats {
        return vec![format!(
            "{:?}",
            duel.board
                .sides
                .0
                .map(|it| (it.space, it.fighter.life, it.carried))
        )];
    }
    let decision = duel.decision.unwrap();
    let each = decision.offers.iter().flat_map(|offer| {
        let mut twin = sitting.clone();
        twin.answer(decision.seat, &DuelAnswer::Choose(offer.id.clone()).into())
            .unwrap();
        endings(&twin, beats)
    });
    each.collect()
}

/// Stops short at a secret pick.
fn finish_beat(sitting: &mut Sitting, beats: usize) {
    while let Some(decision) = sitting.public().duel.and_then(|it| it.decision)
        && sitting.game.beats_played() == beats
    {
        let first = DuelAnswer::Choose(decision.offers[0].id.clone());
        sitting.answer(decision.seat, &first.into()).unwrap();
    }
}

/// Reads each recap as a player would. Returns how many hits there were.
fn check_sums(sitting: &Sitting) -> usize {
    let (scene, mut hits) = (sitting.scene(), 0);
    for report in &sitting.log {
        let recap = plain::text(&announce(&scene, report).0);
        for (line, notes) in recap.lines().zip(recap.lines().skip(1)) {
            let number = |text: &str| text.split([',', '.']).next()?.parse::<i16>().ok();
            let damages = Vec::from_iter(line.split("hits for ").skip(1).filter_map(number));
            let sums = notes
                .trim_end_matches('.')
                .split(". ")
                .filter_map(evaluated);
            if !damages.is_empty() {
                assert_eq!(Vec::from_iter(sums), damages, "{recap}");
                hits += damages.len();
            }
        }
    }
    hits
}

/// "Strike 4 + Fire 3 − Soak 1" is 6. `None` for any other sentence.
fn evaluated(sum: &str) -> Option<i16> {
    (!sum.starts_with("The Strike")).then_some(())?;
    let terms = sum.replace('−', "+ −");
    let terms = terms
        .split('+')
        .map(str::trim)
        .filter(|term| !term.is_empty());
    let value = |term: &str| {
        let amount: i16 = term.rsplit(' ').next()?.parse().ok()?;
        Some(if term.starts_with('−') {
            -amount
        } else {
            amount
        })
    };
    terms.map(value).sum()
}
