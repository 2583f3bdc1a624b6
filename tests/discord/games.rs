//! One whole game of each kind, and the parts of the wire format that they leave out.

use crate::process::Club;

#[test]
fn a_duel_is_played_to_its_result() {
    let club = Club::open();
    let table = club.table();
    table.begin("duel");
    let replay = club.red.tap(&table.finish(), "Replay");
    let file = club.red.tap(&replay, "Text file");
    assert!(file.file_text().contains("Beat 1"));
    assert_eq!(club.value::<u32>("SELECT count(*) FROM results"), 1);
}

#[test]
fn a_solitaire_is_played_to_its_score_with_an_uploaded_deck() {
    let club = Club::open();
    let list = include_bytes!("../../data/examples/deck.txt");
    let import = club
        .red
        .command(club.channel, "deck import")
        .with("name", "Mine");
    import
        .attach("file", "deck.txt", list)
        .run()
        .must_say("Saved");
    let deal = || club.red.command(club.channel, "bubblegum");
    assert_eq!(deal().suggestions("deck", "mi"), ["Mine"]);
    deal().with("deck", "Mine").run();
    club.table().finish().must_say("Solitaire, own decks");
}

#[test]
fn autocomplete_forgives_typos_and_stays_within_its_limit() {
    let club = Club::open();
    let card = || club.red.command(club.channel, "card");
    let suggested = card().suggestions("name", "hika");
    assert!(suggested[0].contains("Hikaru"), "{suggested:?}");
    assert!((1..=25).contains(&card().suggestions("name", "").len()));
}
