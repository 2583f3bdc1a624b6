//! What makes a deck and a pool legal.

use crate::scenario::*;

fn problems_with(changes: &[(&str, &str)]) -> Vec<String> {
    problems(&default_list_with(changes))
}

#[test]
fn a_deck_has_40_to_50_cards() {
    let shorter = [("3 Flying Block\n", ""), ("2 Taunt\n", "")];
    let longer = [("2 Taunt", "3 Taunt\n3 Crazy Eyes\n1 Jet Pack")];
    for (changes, one_more, size) in [
        (&shorter[..], ("2 Reload", "1 Reload"), 39),
        (&longer[..], ("2 Reload", "3 Reload"), 51),
    ] {
        read(&default_list_with(changes));
        assert_eq!(
            problems_with(&[changes, &[one_more]].concat()),
            [format!(
                "The deck has {size} Equipment, Enhancement, Global and Flash cards; it needs 40 to 50."
            )]
        );
    }
}

#[test]
fn the_required_cards_are_required() {
    for (name, place, filler) in [
        ("Nene's Hardsuit", "deck", "Jet Pack"),
        ("Sylia Stingray", "pool", "Jet Pack"),
        ("Largo", "pool", "Quincy"),
        ("Genom Military Lab", "pool", "Tokyo Mega Dome"),
    ] {
        assert_eq!(
            problems_with(&[(name, filler)]),
            [format!("The {place} must include {name}.")]
        );
    }
}

#[test]
fn a_pool_needs_enough_of_each_kind() {
    let lines = [
        "1 Sylvie",
        "1 Lisa Vannett",
        "1 Lingerie",
        "1 Hot Legs",
        "2 Class C Boomer",
        "2 BU-12B Cyberdroid",
        "1 33-S Sexaroid",
        "2 Dobermans",
        "2 GD-42 Crab Mech",
        "2 DD J1 Battlemover",
    ];
    assert_eq!(
        problems_with(&lines.map(|line| (line, ""))),
        [
            "The pool needs at least 9 Characters, and has 8.",
            "The pool needs at least 10 Minor Disasters, and has 7.",
            "The pool needs at least 5 Boomers among its Minor Disasters, and has 4.",
            "The pool needs at least 5 Major Disasters, and has 4.",
            "The pool needs at least 5 Items, and has 4.",
            "The pool needs at least 6 Locations, and has 5.",
        ]
    );
}

#[test]
fn characters_locations_and_largo_are_single_and_other_cards_come_in_threes() {
    let found = problems_with(&[
        ("1 Sylvie", "2 Sylvie"),
        ("1 Bad Reputation", "2 Taunt"),
        ("1 Hot Legs", "2 Hot Legs"),
        ("1 Largo", "2 Largo"),
    ]);
    assert_eq!(
        found,
        [
            "line 13: 2 copies of Sylvie; the most is 1.",
            "line 42: 4 copies of Taunt in all; the most is 3.",
            "line 59: 2 copies of Hot Legs; the most is 1.",
            "line 71: 2 copies of Largo; the most is 1.",
        ]
    );
}

#[test]
fn a_deck_holds_no_disasters_characters_or_items() {
    let list = format!(
        "Largo\nLeon\nLingerie\n{}",
        LIBRARY.default_deck().export(&LIBRARY)
    );
    let found = problems(&list);
    assert_eq!(found.len(), 3);
    assert!(found[1].starts_with("line 2: Leon McNichol (Character) cannot be in a deck."));
}

#[test]
fn the_haven_is_ravens_garage() {
    assert_eq!(
        &read(&default_list_with(&[("1 Raven's Garage", "")])),
        LIBRARY.default_deck()
    );
    assert_eq!(
        problems_with(&[("Raven's Garage", "The Silky Doll")]),
        ["line 45: the Haven is always Raven's Garage, not The Silky Doll."]
    );
}

#[test]
fn a_location_that_no_deal_can_open_is_named() {
    let genaros = ("Hot Legs", "Genaros Station");
    assert!(problems_with(&[genaros])[0].starts_with("line 59: Genaros Station could never be"));
    read(&default_list_with(&[
        genaros,
        ("1 Briefing", "1 Shuttle Craft"),
    ]));
}

#[test]
fn a_files_combat_cards_are_noted_and_not_used() {
    let list = format!("{DEFAULT_DECK}Combats:\n3\tAssault / Shining Knight\n1\tParalyze\n");
    let reading = Deck::read(&LIBRARY, list.as_bytes()).unwrap();
    assert_eq!(&reading.deck, LIBRARY.default_deck());
    assert!(reading.notes[0].contains("Combat cards listed are not used"));
}
