//! A host's Striker pack: checking it, starting with it, and its balance report.

use crate::program::Folder;

fn example() -> (Folder, String) {
    let folder = Folder::new();
    folder.with_example("striker-pack.toml");
    let text = std::fs::read_to_string(folder.path("striker-pack.toml")).unwrap();
    (folder, text)
}

#[test]
fn a_pack_saved_by_notepad_checks_the_same_as_a_clean_one() {
    let (folder, text) = example();
    let clean = folder.run("check striker-pack.toml").succeeds();
    assert!(clean.contains("# On Hit: Push the opponent 1 or 2 spaces."));

    let saved = format!(
        "\u{feff}{}",
        text.replace("Cadenza", "CADENZA").replace('\n', "\r\n")
    );
    let bytes: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("pack.toml.txt", bytes);
    assert_eq!(folder.run("check pack.toml.txt").succeeds(), clean);
}

#[test]
fn a_bad_pack_is_refused_at_start_with_file_line_and_cause() {
    let (folder, text) = example();
    let line = text.lines().position(|line| line == "soak = 2").unwrap() + 1;
    folder.write("bad.toml", text.replace("soak = 2", "saok = 2"));
    folder.write(".env", "STRIKER_PACK=bad.toml");

    let cause = format!("bad.toml, line {line}: unknown key `saok`; did you mean `soak`?");
    for command in ["check bad.toml", "simulate --games 1"] {
        folder.run(command).fails_in_one_line(&cause);
    }
}

#[test]
fn a_missing_or_huge_pack_is_refused() {
    let folder = Folder::new();
    folder.write(".env", "STRIKER_PACK=pack.toml");
    let run = || folder.run("simulate --games 1");
    run().fails_in_one_line("cannot read the Striker pack pack.toml");

    folder.write("pack.toml", "#".repeat(3 << 20));
    run().fails_in_one_line("pack.toml: a Striker pack can be at most 1 MB");
}

#[test]
fn a_packs_new_card_is_dealt_and_shows_in_the_balance_report() {
    let (folder, _) = example();
    folder.write(".env", "STRIKER_PACK=striker-pack.toml");
    let report = folder
        .run("simulate --games 200 --players random --strikers")
        .succeeds();

    let duels = |line: &str| {
        line.get(16..)?
            .split_whitespace()
            .next()?
            .parse::<u32>()
            .ok()
    };
    let rows = report.lines().filter(|line| line.contains("%  "));
    assert_eq!(rows.filter_map(duels).sum::<u32>(), 400);
    assert!(report.contains("\nSparring Partner "));
}
