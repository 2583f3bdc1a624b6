//! Sections, markers and annotations: what is read, what is passed over, and what is refused.

use crate::scenario::*;

/// The default deck without its pool, each card written by `line` with its place in the list.
fn written(line: impl Fn(usize, usize, &str) -> String) -> String {
    let counted = LIBRARY.default_deck().counted(&LIBRARY, Kind::is_playable);
    let lines = counted.into_iter().zip(1..);
    lines
        .map(|((card, copies), place)| line(place, copies, &LIBRARY[card].name))
        .collect()
}

fn plain() -> String {
    written(|_, copies, name| format!("{copies} {name}\n"))
}

/// Requires that it reads as the default deck, and returns the notes.
#[track_caller]
fn notes(list: &str) -> Vec<String> {
    let reading = Deck::read(&LIBRARY, list.as_bytes()).unwrap_or_else(|it| panic!("{it}\n{list}"));
    assert_eq!(&reading.deck, LIBRARY.default_deck(), "{list}");
    reading.notes
}

#[track_caller]
fn only(remarks: Vec<String>, words: &str) {
    assert!(
        remarks.len() == 1 && remarks[0].contains(words),
        "{remarks:#?}"
    );
}

#[test]
fn markers_and_annotations_are_no_part_of_a_card() {
    for pattern in [
        "% @ (R)\n",
        "@ [BGC 244] x%\n",
        "%x @ (rare) - good, but slow\n",
        "% - @ — keep 1 for the end\n",
        "%,@ (C)\n",
        "$. @ x%\n",
        "$) % @\n",
        "%. @\n",
        "Cards: @ x%,\n",
    ] {
        let line = |place: usize, copies: usize, name: &str| {
            let line = pattern.replace('$', &place.to_string());
            line.replace('%', &copies.to_string()).replace('@', name)
        };
        assert_eq!(notes(&written(line)), [""; 0], "{pattern}");
    }
    let groups = written(|_, copies, name| format!("{name} x{copies}, "));
    notes(&format!("Equipment: {groups}"));
}

#[test]
fn in_a_numbered_list_no_number_is_a_count() {
    let each_copy = written(|_, copies, name| format!("{name}\n").repeat(copies));
    let numbered = each_copy
        .lines()
        .zip(1..)
        .map(|(name, place)| format!("{place}. {name}\n"));
    notes(&numbered.collect::<String>());
}

#[test]
fn an_annotation_that_could_be_a_count_or_a_card_is_refused() {
    for line in [
        "Jet Pack (2 copies)",
        "Jet Pack - two or 3",
        "1 Jet Pack (2)",
        "1 Jet Pack (Reload)",
    ] {
        let found = problems(&format!("{}{line}", plain()));
        assert!(found[0].contains("is not a card"), "{line}: {found:?}");
    }
}

#[test]
fn a_sideboard_is_left_out_with_a_note() {
    for (before, after) in [
        ("", "\nSideboard:\n2 Jet Pack\n"),
        ("", "// Sideboard\nEquipment:\n2 Jet Pack\n1 Dracula\n"),
        ("", "Side deck (2)\n2 Jet Pack\n"),
        ("", "Maybeboard: Jet Pack x2\n"),
        ("SB: 2 Jet Pack\n", ""),
        ("Sideboard\n2 Jet Pack\nMain deck\n", ""),
    ] {
        only(notes(&format!("{before}{}{after}", plain())), "sideboard");
    }
    let swallowed = problems(&format!("Sideboard:\n{}", plain()));
    assert!(
        swallowed[0].starts_with("line 2: the sideboard"),
        "{swallowed:?}"
    );
    // From a box that takes one line, it cannot be told where a sideboard ends.
    assert!(
        !problems(&format!(
            "{} Sideboard: 2 Jet Pack",
            plain().replace('\n', " ")
        ))
        .is_empty()
    );
}

#[test]
fn prose_and_the_knight_sabers_are_passed_over_with_a_note() {
    for (more, words) in [
        ("Strategy: stay home until Go Fish turns up\n", "stay home"),
        ("First recruit, then find Largo.\n", "First recruit"),
        ("Characters:\nPriss\nSylia\nNene\nLinna\n", "Knight Sabers"),
        ("Combats:\n2 Tickle / Flail\n", "Combat cards"),
    ] {
        only(notes(&format!("{}{more}", plain())), words);
    }
    only(
        problems(&format!("{}Notes:\nJet Pakc\n", plain())),
        "Did you mean Jet Pack?",
    );
}

#[test]
fn a_deks_zones_are_sections() {
    let card = |name: &str| format!("<card><name>{name}</name></card>");
    let zone = |name, cards| format!("<superzone name=\"{name}\">{cards}</superzone>");
    let deck = zone("Deck", written(|_, copies, name| card(name).repeat(copies)));
    for (name, extra, words) in [
        ("Sideboard", "Jet Pack", "sideboard"),
        ("Combats", "Tickle / Flail", "Combat cards"),
    ] {
        only(
            notes(&format!("<deck>{}{deck}</deck>", zone(name, card(extra)))),
            words,
        );
    }
}

#[test]
fn of_several_columns_of_figures_the_decks_is_read_or_the_header_is_named() {
    let rows = written(|_, copies, name| format!("{name},3,{copies}\n"));
    for header in ["Card,Owned,In Deck", "Name,Qty,In deck"] {
        notes(&format!("{header}\n{rows}"));
        notes(&format!("{header}\n{}", rows.replace(' ', "\t")));
    }
    only(
        problems(&format!("Card,Mine,Used\n{rows}")),
        "line 1: cannot tell which of the columns \"Card, Mine, Used\"",
    );
}

#[test]
fn rich_text_is_named() {
    only(
        problems(&format!("{{\\rtf1\\ansi\n{}}}", plain())),
        "plain text",
    );
}

#[test]
fn a_name_is_suggested_only_if_it_is_close() {
    only(
        problems(&format!("Reloda\n{}", plain())),
        "Did you mean Reload?",
    );
    only(
        problems(&format!("{}1 Jet Pakc (R)\n", plain())),
        "Did you mean Jet Pack?",
    );
    let strange = problems(&format!("{}1 Ryo-Ohki\n", plain()));
    assert!(
        strange[0].ends_with("is not a card of this game."),
        "{strange:?}"
    );
}

#[test]
fn an_export_with_the_default_pool_imports_again() {
    let list = LIBRARY.default_deck().export_with_pool(&LIBRARY);
    assert!(list.contains("1\tLargo\n"));
    assert_eq!(notes(&list), [""; 0]);
}
