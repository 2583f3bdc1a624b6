//! The solitaire on the command line.

use crate::program::{Folder, facedown};

#[test]
fn check_prints_one_sorted_list_for_a_deck_however_it_was_saved() {
    let folder = Folder::new();
    let canonical = folder
        .with_example("deck.txt")
        .run("check deck.txt")
        .succeeds();
    assert!(
        canonical.starts_with("Deck:\n2\tAmbulance\n"),
        "{canonical}"
    );

    let rows = canonical
        .lines()
        .skip(1)
        .map(|line| line.replace('\t', ";").to_uppercase());
    let rows: Vec<_> = rows.collect();
    let sheet = format!("\u{FEFF}Last stand\r\nQty;Card\r\n{}", rows.join("\r\n"));
    folder.write(
        "deck.csv",
        Vec::from_iter(sheet.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    let run = folder.run("check deck.csv");
    assert!(
        run.stderr
            .contains("line 1: \"Last stand\" is taken as a heading"),
        "{run:?}"
    );
    assert_eq!(run.succeeds(), canonical);
}

#[test]
fn check_and_play_refuse_a_bad_deck_with_every_problem() {
    let folder = Folder::new();
    folder.write("bad.txt", "3 Flyng Block\n4 Taunt\n");
    for command in ["check bad.txt", "play bubblegum --deck bad.txt"] {
        let problems = folder
            .run(command)
            .fails_with("bad.txt is not a legal deck");
        for words in [
            "line 1:",
            "Did you mean Flying Block?",
            "line 2:",
            "Nene's Hardsuit",
        ] {
            assert!(problems.contains(words), "{problems}");
        }
    }
}

#[test]
fn a_game_with_a_deck_file_is_typed_to_its_end_and_ranks_apart() {
    let input = format!(
        "priss\nsylia\n{}/leaderboard own-deck\n",
        "stay\n".repeat(20)
    );
    let folder = Folder::new();
    let command = "play bubblegum --deck deck.txt --seed 1";
    let shown = folder
        .with_example("deck.txt")
        .feed(command, &input)
        .succeeds();
    // Five cards in hand and two survivors.
    assert!(
        shown.contains("time has run out") && shown.contains("7 points · lost"),
        "{shown}"
    );
}

#[test]
fn simulate_takes_one_player_and_normal_beats_random() {
    let wins = |player| {
        let output = facedown(&format!(
            "simulate --game bubblegum --games 40 --players {player}"
        ));
        let summary = output.succeeds().lines().last().unwrap().to_owned();
        let summary: serde_json::Value = serde_json::from_str(&summary).unwrap();
        summary["wins"][0].as_u64().unwrap()
    };
    assert!(wins("normal") > wins("random") + 20);
    facedown("simulate --game bubblegum --players normal,random").fails_in_one_line("one player");
}

#[test]
fn check_gives_a_total_and_a_verdict_apart_from_its_list_and_can_add_the_pool() {
    let folder = Folder::new();
    let run = folder.with_example("deck.txt").run("check deck.txt");
    assert_eq!(
        run.stderr,
        "deck.txt is a legal deck: 40 cards, with the default set-up pool.\n"
    );
    let list = run.succeeds();
    let with_pool = folder.run("check deck.txt --pool").succeeds();
    assert!(with_pool.contains("1\tLargo\n") && !list.contains("Largo"));
    folder.write("whole.txt", with_pool);
    assert_eq!(folder.run("check whole.txt").succeeds(), list);
}

#[test]
fn simulate_measures_a_deck() {
    let folder = Folder::new();
    folder.with_example("deck.txt");
    folder.write(
        "default.txt",
        include_str!("../../data/bubblegum/default-deck.txt"),
    );
    let figures = |more: &str| {
        folder
            .run(&format!("simulate --games 20 {more}"))
            .succeeds()
    };
    let default = figures("--game bubblegum");
    assert_eq!(figures("--deck default.txt"), default);
    assert_ne!(figures("--deck deck.txt"), default);
}

#[test]
fn normal_wins_about_half_its_veteran_games_and_seldom_in_one_round_against_largo() {
    let output = Folder::new()
        .run("simulate --level veteran --games 500")
        .succeeds();
    let summary: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
    let wins = summary["wins"][0].as_u64().unwrap();
    assert!((200..=300).contains(&wins), "{output}");
    assert!(
        2 * summary["wins_over_several_rounds"].as_u64().unwrap() > wins,
        "{output}"
    );
}
