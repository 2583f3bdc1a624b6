//! How tall the screens of whole games are on a phone, which holds 36 lines.

use facedown_engine::Chance;
use facedown_engine::battlecon::{Format, Seat};
use rayon::prelude::*;

use super::sitting::{Sitting, draw_teams};
use crate::cards::Cards;
use crate::message::{Message, plain};
use crate::render::battlecon::Coaching;

/// Each screen that has controls, as often as it was shown.
fn screens_of(mut sitting: Sitting, seed: u64) -> Vec<Message> {
    let (mut chance, mut screens) = (Chance::from_number(seed), Vec::new());
    sitting.place = "<#1>".into();
    sitting.number = 9999;
    sitting.deadlines.0 = [Some(0); 2];
    while let Some(&seat) = chance.pick(&sitting.awaited()) {
        let answer = sitting.wander(seat, &mut chance, |screen| screens.push(screen.clone()));
        sitting.answer(seat, &answer).unwrap();
        let waiting = (!sitting.public().awaited[seat]).then(|| sitting.screen(seat));
        screens.extend(waiting.into_iter().chain([sitting.board()]));
    }
    screens.retain(|screen| !screen.rows.is_empty());
    screens
}

/// Every fighter once, or `games` drawn teams.
fn games(format: Format, coaching: Coaching, games: Option<usize>) -> Vec<Message> {
    let fighters = Cards::built_in().battlecon.fighters();
    let half = fighters.len() / 2;
    let each = (0..games.unwrap_or(half))
        .into_par_iter()
        .flat_map_iter(|number| {
            let mut sitting = Sitting::new(format, number as u64);
            sitting.coaching = coaching;
            match games {
                Some(_) => draw_teams(&mut sitting, number as u64),
                None => {
                    sitting.type_in(Seat::Red, fighters[number].name());
                    sitting.type_in(Seat::Blue, fighters[number + half].name());
                }
            }
            screens_of(sitting, number as u64)
        });
    each.collect()
}

/// `None` for anything but a panel that asks about the arena.
fn from_the_arena_down(screen: &Message) -> Option<Message> {
    let mut lower = screen.clone();
    let table = lower.embeds.first_mut()?;
    let arena = table.description.find("```")?;
    table.description.contains("**You: ").then_some(())?;
    (table.title, table.description) = (String::new(), table.description[arena..].to_owned());
    Some(lower)
}

#[track_caller]
fn assert_percentile(name: &str, mut screens: Vec<Message>, percent: usize, most: usize) {
    screens.sort_by_cached_key(Message::phone_lines);
    let at = |percent: usize| &screens[(screens.len() * percent).div_ceil(100) - 1];
    let [median, lines] = [50, percent].map(|percent| at(percent).phone_lines());
    println!(
        "{name}: {} screens, median {median}, {percent}% within {lines}",
        screens.len()
    );
    assert!(
        lines <= most,
        "{name}: {lines} lines in\n{}",
        plain::text(at(percent))
    );
}

fn assert_fit(name: &str, screens: Vec<Message>, most: usize) {
    let panels = screens.iter().filter_map(from_the_arena_down).collect();
    assert_percentile(&format!("{name}, from the arena"), panels, 99, 36);
    assert_percentile(name, screens, 95, most);
}

#[test]
fn every_fighters_duel_fits_a_phone() {
    assert_fit("duel", games(Format::Duel, Coaching::Off, None), 44);
}

#[test]
fn every_other_format_fits_a_phone() {
    for (format, count, most) in [
        (Format::Classic, 8, 44),
        (Format::Match, 3, 44),
        (Format::CharacterTeam, 3, 44),
        (Format::VariableTeam, 3, 44),
        (Format::TagTeam, 5, 48),
    ] {
        assert_fit(
            format.slug(),
            games(format, Coaching::Off, Some(count)),
            most,
        );
    }
}

#[test]
fn practice_with_hints_fits_a_phone() {
    assert_fit(
        "hints",
        games(Format::Duel, Coaching::Teaching, Some(6)),
        48,
    );
}
