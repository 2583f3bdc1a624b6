//! Each format, from the choice of fighters to the result.

mod choosing;
mod draft;
mod set_up;
mod teams;

use facedown_engine::battlecon::{Answer, Ask, Seat};

use crate::table::Table;

/// The slugs of the Strikers that the seat is choosing from.
fn strikers_offered(table: &Table, seat: Seat) -> Vec<String> {
    match table.ask(seat) {
        Some(Ask::Draft { pack: offered, .. } | Ask::Striker { offered, .. }) => {
            offered.into_iter().map(|face| face.slug).collect()
        }
        other => panic!("{seat:?} is asked {other:?}"),
    }
}

fn striker(slug: &str) -> Answer {
    Answer::Striker(slug.to_owned())
}

fn fighter(slug: &str) -> Answer {
    Answer::Fighter(slug.to_owned())
}
