//! One whole duel as its readers see it, checked in so that any change of wording or rules shows
//! as a diff. After an intended change, run this test with `INSTA_UPDATE=always`.

use std::fmt::Write;

use facedown_engine::Chance;
use facedown_engine::battlecon::{Format, Seat, StrikerPack};

use super::sitting::Sitting;
use crate::message::{Message, plain};
use crate::render::battlecon::announce;

/// Strikers of its own, so that tuning the built-in ones leaves the transcript alone.
fn strikers() -> StrikerPack {
    let names = [
        "Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Oak", "Pine", "Yew",
    ];
    let cards = names.map(|name| {
        format!(
            "[[striker]]\nname = '{name}'\n\
             attack = {{ name = '{name} Branch', range = [1, 3], power = 4, priority = 3 }}\n\
             assist = {{ priority = 2 }}\nboost = {{ power = 2, soak = 1 }}\n"
        )
    });
    StrikerPack::read(cards.concat().as_bytes()).unwrap()
}

fn record(transcript: &mut String, place: &str, message: &Message) {
    let labels = message
        .choices()
        .into_iter()
        .map(|(label, _)| format!("[{label}]"));
    let text = format!(
        "{}\n{}",
        plain::text(message),
        labels.collect::<Vec<_>>().join(" ")
    );
    writeln!(transcript, "==== {place}\n{}\n", text.trim_end()).unwrap();
}

#[test]
fn a_whole_duel() {
    let mut library = crate::cards::fighters().unwrap();
    library.add_strikers(strikers());
    let mut sitting = Sitting::with(&library, Format::Duel, 1);
    sitting.number = 1;
    sitting.type_in(Seat::Red, "hikaru");
    sitting.type_in(Seat::Blue, "cadenza");
    let (mut transcript, mut chance) = (String::new(), Chance::from_number(1));
    while let Some(&seat) = sitting.awaited().first() {
        let is_early = sitting.game.beats_played() < 2;
        if is_early {
            record(&mut transcript, "channel: board", &sitting.board());
        }
        let answer = sitting.wander(seat, &mut chance, |screen| {
            if is_early && seat == Seat::Red {
                record(&mut transcript, "DM to Left", screen);
            }
        });
        let told = sitting.log.len();
        sitting.answer(seat, &answer).unwrap();
        for report in &sitting.log[told..] {
            record(
                &mut transcript,
                "channel",
                &announce(&sitting.scene(), report).0,
            );
        }
    }
    record(&mut transcript, "DM to Left", &sitting.screen(Seat::Red));
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.bind(|| insta::assert_snapshot!("duel", transcript));
}
