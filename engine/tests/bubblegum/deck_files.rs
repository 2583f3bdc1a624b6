//! Deck lists as people really save them.

use proptest::prelude::*;

use crate::scenario::*;

/// The default deck and pool, each card written by `line`.
fn written(line: impl Fn(usize, &str) -> String) -> String {
    let counted = LIBRARY
        .default_deck()
        .counted(&LIBRARY, |_| true)
        .into_iter();
    counted
        .map(|(card, copies)| line(copies, &LIBRARY[card].name))
        .collect()
}

#[track_caller]
fn assert_is_default(bytes: impl AsRef<[u8]>) {
    match Deck::read(&LIBRARY, bytes.as_ref()) {
        Ok(reading) => assert_eq!(&reading.deck, LIBRARY.default_deck()),
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

#[test]
fn every_way_of_writing_a_line_reads_the_same() {
    for pattern in [
        "N C\n",
        "Nx C\n",
        "N x C\n",
        "NX C\n",
        "N× C\n",
        "NxC\n",
        "xN C\n",
        "C xN\n",
        "C x N\n",
        "C N\n",
        "C (N)\n",
        "C: N\n",
        "N\tC\n",
        "C\tN\n",
        "N,C\n",
        "C,N\n",
        "N;C\n",
        "C; N;;\n",
        "N.0,C\n",
        "  N   C  \n\n",
        "N\u{A0}C\n",
        "- N C\n",
        "* C xN\n",
        "| N | C |\n",
        "N C # why\n",
        "N C // why\n",
        "N C\r\n",
        "N C\r",
        "N C, ",
        "N C ",
        "C xN ",
        "N C,,\n",
        "N,C,Flash Effect\n",
        "N,C,my favourite\n",
    ] {
        assert_is_default(written(|copies, name| {
            pattern.replace('N', &copies.to_string()).replace('C', name)
        }));
    }
}

#[test]
fn case_quotes_and_repeated_lines_make_no_difference() {
    assert_is_default(DEFAULT_DECK.to_uppercase());
    assert_is_default(DEFAULT_DECK.to_lowercase());
    assert_is_default(DEFAULT_DECK.replace('\'', "’"));
    assert_is_default(DEFAULT_DECK.replace('\'', ""));
    assert_is_default(written(|copies, name| format!("{name}\n").repeat(copies)));
    assert_is_default(written(|copies, name| {
        format!("\"{copies}\",\"{}\"\n", name.replace('"', "\"\""))
    }));
}

#[test]
fn titles_headers_and_headings_are_not_cards() {
    let rows = written(|copies, name| format!("{copies},{name}\n"));
    for top in [
        "Priss's last stand",
        "Knight Sabers deck 2",
        "2024 league deck",
        "Count,Name",
        "Qty;Card",
        "sep=,\nQuantity,Card name",
        "Equipment (12)",
        "Things I like:",
        "```",
    ] {
        assert_is_default(format!("{top}\n{rows}Total,89\n"));
    }
    let columns = written(|copies, name| format!("244,{name},\"good, mostly\",{copies}\n"));
    assert_is_default(format!(
        "No.,Card,Notes,Copies\n{columns}7,Jet Pack,,0\n,Total,,89\n"
    ));
}

#[test]
fn a_line_that_is_passed_over_is_noted() {
    let list = format!("Dracula\n{DEFAULT_DECK}");
    let notes = Deck::read(&LIBRARY, list.as_bytes()).unwrap().notes;
    assert_eq!(
        notes,
        ["line 1: \"Dracula\" is taken as a heading, not a card."]
    );
}

#[test]
fn every_encoding_reads_the_same() {
    let text = DEFAULT_DECK.replace('\'', "’").replace('\n', "\r\n");
    let marked = format!("\u{FEFF}{text}");
    assert_is_default(&marked);
    assert_is_default(Vec::from_iter(
        marked.encode_utf16().flat_map(u16::to_le_bytes),
    ));
    assert_is_default(Vec::from_iter(
        marked.encode_utf16().flat_map(u16::to_be_bytes),
    ));
    assert_is_default(encoding_rs::WINDOWS_1252.encode(&text).0);
}

#[test]
fn the_spellings_in_circulation_are_accepted() {
    for (shown, others) in [
        ("Leon's Missile Gun", "Leon's Missile Gun|Leon's Missle Gun"),
        ("Dailey Wong", "Daley Wong|Dailey"),
        ("Maid Disguise", "Maid Disguise|Maid Disquise"),
        ("Military Disguise", "Military Disguise|Military Disquise"),
        ("Police Disguise", "Police Disquise"),
        ("Cest Lavie", "C'est La Vie"),
        ("Lisa Vannett", "Lisa Vanett|Lisa Vanette|Lisa"),
        (
            "Lisa Vanett's Camera",
            "Lisa Vannett's Camera|Lisa Vanette's Camera",
        ),
        (
            "Reika \"Vision\" Chang",
            "Vision|Reika Chang|Reika|Reika “Vision” Chang",
        ),
        ("Priss' Hardsuit", "Priss's Hardsuit"),
        ("Priss' Trailer", "Priss's Trailer"),
        (
            "Priss' First Live Concert Poster",
            "Priss Live Concert Poster|Concert Poster",
        ),
        ("Priss and the Replicants", "Priss & The Replicants"),
        ("DD J1 Battlemover", "D.D. J1|Battlemover"),
        ("GD-42 Crab Mech", "GD-42"),
        ("33-S Sexaroid", "33-S"),
        ("Paralyse / Captivate", "Paralyze|Paralyse|Captivate"),
        ("Clean Livin'", "Clean Living"),
    ] {
        for other in others.split('|') {
            assert_eq!(LIBRARY[card(other)].name, shown);
        }
    }
}

#[test]
fn an_export_keeps_the_misprints_by_which_lackey_knows_its_cards() {
    let list = LIBRARY.default_deck().export(&LIBRARY);
    assert!(list.contains("2\tLeon's Missle Gun\n") && list.contains("2\tMilitary Disquise\n"));
}

fn dek() -> String {
    let cards = written(|copies, name| {
        let name = name
            .replace('\'', "&apos;")
            .replace('"', "&#34;")
            .replace(" and ", " &amp; ");
        format!("<card><name id=\"card244,purple\">{name}</name><set>Set_Zero</set></card>\n")
            .repeat(copies)
    });
    format!(
        "<deck version=\"0.8\">\n<meta><game>Ani-Mayhem_Classic</game></meta>\n\
         <superzone name=\"Deck\">\n{cards}</superzone>\n</deck>\n"
    )
}

#[test]
fn a_lackey_dek_is_read_by_name() {
    assert_is_default(dek());
    assert_is_default(format!(
        "<?xml version=\"1.0\"?>\r\n{}",
        dek().replace("<set>Set_Zero</set>", "")
    ));
    assert_is_default(dek().replace("&amp;", "&"));
    let found = problems(&dek().replacen("33-S Sexaroid", "Ryoko", 1));
    assert!(
        found[0].starts_with("line 4: \"Ryoko\" is not a card of this game."),
        "{found:?}"
    );
}

#[test]
fn broken_xml_entity_declarations_binary_and_large_files_are_refused_at_once() {
    let entities = format!("<!DOCTYPE deck [<!ENTITY a \"Taunt\">]>{}", dek());
    for (file, cause) in [
        (entities, "entities"),
        (dek().replace("</deck>", ""), "ends before"),
        (dek().replace("</superzone>", "</zone>"), "XML is broken"),
        ("PK\u{3}\u{4}\0\0some spreadsheet".to_owned(), "not text"),
        ("\n".repeat((256 << 10) + 1), "over 256 KB"),
        (String::new(), "No cards"),
    ] {
        let found = problems(&file);
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
    assert_is_default(format!(
        "{DEFAULT_DECK}{}",
        "\n".repeat((256 << 10) - DEFAULT_DECK.len())
    ));
}

#[test]
fn every_problem_comes_at_once_by_line_with_the_nearest_name() {
    let list = default_list_with(&[
        ("1 Priss' Hardsuit", "1 Pris Hardsiut"),
        ("3 Flying Block", "4 Flying Block"),
        ("2 Taunt", "two,Taunt"),
        ("2 Reload", "-2 Reload"),
        ("2 Go Fish", "2.5;Go Fish"),
    ]);
    let found = problems(&list);
    let expected = [
        "line 18: \"Pris Hardsiut\" is not a card of this game. Did you mean Priss' Hardsuit?",
        "line 35: 4 copies of Flying Block; the most is 3.",
        "line 37: \"two\" is not a card",
        "line 39: ",
        "line 41: \"Go Fish\" needs a count from 1 to 3, not \"2.5\".",
        "The deck must include Priss' Hardsuit.",
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (problem, start) in found.iter().zip(expected) {
        assert!(problem.starts_with(start), "{problem}");
    }
}

#[test]
fn a_typo_or_a_strange_card_on_the_first_line_is_no_title() {
    for first in [
        "Flyng Block",
        "2 Dracula",
        "Dracula x2",
        "Dracula,2",
        "2 Flash",
        "2,Haven",
        "#N/A,Taunt",
    ] {
        assert!(
            problems(&format!("{first}\n{DEFAULT_DECK}"))[0].starts_with("line 1: "),
            "{first}"
        );
    }
}

#[test]
fn an_export_imports_again_with_or_without_a_pool() {
    let own_deck = read(&default_list_with(&[("1 Briefing", "1 Jet Pack")]));
    let own_pool = read(&default_list_with(&[("1 Quincy", "1 Satellite Strike")]));
    assert!(!own_deck.has_own_pool(&LIBRARY) && own_pool.has_own_pool(&LIBRARY));
    for deck in [own_deck, own_pool] {
        assert_eq!(read(&deck.export(&LIBRARY)), deck);
    }
}

proptest! {
    #[test]
    fn a_mangled_file_is_read_or_refused_with_a_reason(
        is_xml: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "\\PC{0,3}|[<>&\"\n,;x0-9#]{1,4}"), 1..6),
    ) {
        let mut bytes = if is_xml { dek() } else { DEFAULT_DECK.to_owned() }.into_bytes();
        for (place, text) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, text.bytes());
        }
        match Deck::read(&LIBRARY, &bytes) {
            Ok(reading) => prop_assert_eq!(read(&reading.deck.export(&LIBRARY)), reading.deck),
            Err(error) => prop_assert!(!error.problems.is_empty()),
        }
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes: Vec<u8>) {
        prop_assert!(Deck::read(&LIBRARY, &bytes).is_err());
    }
}
