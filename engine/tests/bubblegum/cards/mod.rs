//! Each card's effect.

mod combat_cards;
mod disasters;
mod flash_effects;
mod gear;
mod globals;
mod locations;

use crate::scenario::*;

#[test]
fn the_library_has_every_card_and_text_for_each() {
    let sizes = [
        (Kind::Character, 10),
        (Kind::MinorDisaster, 10),
        (Kind::MajorDisaster, 8),
        (Kind::Item, 8),
        (Kind::Location, 11),
        (Kind::Haven, 2),
        (Kind::Equipment, 16),
        (Kind::Enhancement, 9),
        (Kind::Global, 10),
        (Kind::FlashEffect, 15),
        (Kind::Combat, 20),
    ];
    for (kind, size) in sizes {
        assert_eq!(
            LIBRARY.faces().filter(|face| face.kind == kind).count(),
            size,
            "{kind}"
        );
    }
    assert_eq!(LIBRARY.faces().filter(|face| face.universal).count(), 27);
    assert_eq!(LIBRARY.faces().filter(|face| face.boomer).count(), 7);
    for face in LIBRARY.faces() {
        assert!(!face.rules().is_empty() || face.fights(), "{}", face.name);
    }
}
