//! Reading Striker packs, good and bad.

use facedown_engine::battlecon::StrikerPack;
use proptest::prelude::*;

use crate::library::{built_in_strikers, pack, workspace_file};

const CLEAN: &str = r#"[[striker]]
name = "Zoë"
quote = "Hello."
[striker.attack]
name = "Jab"
range = [1, 2]
power = 3
priority = 4
effects = [
  { when = "on-hit", do = [{ push = 1 }] },
]
[striker.assist]
stun-guard = 2
[striker.boost]
passives = ["wins-ties"]
"#;

fn report(text: &str) -> String {
    let error = StrikerPack::read(text.as_bytes()).expect_err(text);
    error.report("p.toml")
}

fn canonical(bytes: &[u8]) -> String {
    StrikerPack::read(bytes).unwrap().canonical().unwrap()
}

#[test]
fn a_pack_becomes_a_card_with_generated_text() {
    let face = pack(CLEAN).into_iter().next().unwrap().face();
    assert_eq!((&*face.name, &*face.attack.name), ("Zoë", "Jab"));
    assert_eq!(face.attack.figures.unwrap().range, "1–2");
    assert_eq!(face.attack.text, ["On Hit: Push the opponent 1 space."]);
    assert_eq!(face.assist, "Stun Guard 2.");
    assert_eq!(face.boost, "You win Priority ties.");
}

#[test]
fn each_fault_is_named_with_its_file_and_line() {
    let long_name = format!("\"{}\"", "x".repeat(31));
    let long_quote = "x".repeat(121);
    let wordy = r#"passives = ["caps-opponent", "negates-tokens", "negates-style-range", "negates-hit-effects"]"#;
    #[rustfmt::skip]
    let faults = [
        ("power = 3", "power = ", 7, "string values must be quoted"),
        ("power = 3", "powr = 3", 7, "unknown key `powr`; did you mean `power`?"),
        ("power = 3", "power = 3\nPOWER = 4", 7, "`power` is given twice"),
        ("power = 3", "power = 9000", 7, "numbers run from -20 to 20, not 9000"),
        ("power = 3", "power = 99999999999999999999999", 7, "numbers run from -20 to 20"),
        ("power = 3", "power = -1", 7, "Power cannot be negative"),
        ("power = 3", "power = 2.5", 7, "expected a Power such as 3"),
        ("power = 3", "power = \"X\"", 7, "expected a Power such as 3"),
        ("power = 3\n", "", 4, "the attack's `power` is missing"),
        ("priority = 4", "priority = \"fast\"", 8, "expected a whole number"),
        ("[1, 2]", "[3, 1]", 6, "the smaller first"),
        ("[1, 2]", "[1, 9]", 6, "a distance is 1 to 6"),
        ("[1, 2]", "\"special\"", 6, "cannot use `special`"),
        ("push", "psuh", 10, "unknown word `psuh`; did you mean `push`?"),
        ("push", "explode", 10, "unknown word `explode`; docs/striker-packs.md lists"),
        ("{ push = 1 }", "\"push\"", 10, "needs a value"),
        ("{ push = 1 }", "{ push = 7 }", 10, "a distance is 1 to 6"),
        ("{ push = 1 }", "{ damage = -2 }", 10, "must be at least 1"),
        ("{ push = 1 }", "\"refill\"", 10, "cannot use `refill`"),
        ("{ push = 1 }", "", 10, "`do` lists 1 to 4 actions"),
        ("on-hit", "whenever", 10, "unknown word `whenever`; use one of now, reveal,"),
        ("on-hit", "now", 10, "only an Assist or a Boost"),
        ("stun-guard = 2", "", 12, "must do something"),
        ("stun-guard = 2", "soak = -1", 13, "`soak` cannot be negative"),
        ("stun-guard = 2", "range = \"N/A\"", 13, "must be a number"),
        ("stun-guard = 2", "own = \"Win.\"", 13, "cannot use `own`"),
        ("stun-guard = 2", wordy, 12, "240 fit in Discord"),
        ("[striker.assist]\nstun-guard = 2\n", "", 1, "`assist` is missing"),
        ("\"Zoë\"", &long_name, 2, "31 characters, and 30 fit in Discord"),
        ("\"Zoë\"", "\"???\"", 2, "needs a letter or a digit"),
        ("\"Zoë\"", "\"Special Action\"", 2, "reserved"),
        ("Hello.", &long_quote, 3, "120 fit in Discord"),
        ("Hello.", "One\\nTwo", 3, "must be one line"),
        ("[[striker]]", "[striker]", 1, "each begins with the line [[striker]]"),
    ];
    for (good, bad, line, cause) in faults {
        let report = report(&CLEAN.replace(good, bad));
        let is_placed = report.starts_with(&format!("p.toml, line {line}: "));
        assert!(is_placed && report.contains(cause), "{bad}: {report}");
    }
}

#[test]
fn a_name_used_twice_is_refused_whatever_its_case() {
    let twice = CLEAN.to_owned() + &CLEAN.replace("Zoë", "ZOË");
    let expected = "p.toml, line 17: there is already a Striker named ZOË";
    assert_eq!(report(&twice), expected);
}

#[test]
fn every_cards_problem_is_reported_at_once_up_to_a_screenful() {
    let report = report(&CLEAN.replace("power", "might").repeat(25));
    let lines: Vec<_> = report.lines().collect();
    assert!(lines[1].starts_with("p.toml, line 22: unknown key `might`"));
    assert_eq!((lines.len(), lines[20]), (21, "and 5 more"));
}

#[test]
fn an_empty_or_huge_file_is_refused() {
    assert!(report("# Nothing yet\n").starts_with("p.toml: the file has no Striker"));
    let padded = |size: usize| CLEAN.to_owned() + &"#".repeat(size - CLEAN.len());
    assert_eq!(pack(&padded(1 << 20)).into_iter().count(), 1);
    let expected = "p.toml: a Striker pack can be at most 1 MB";
    assert_eq!(report(&padded((1 << 20) + 1)), expected);
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    for opener in ["[", "{ a = ", "{ a.a.a.a.a.a.a.a.a.a = "] {
        let text = format!("[[striker]]\nname = {}", opener.repeat(20_000));
        assert!(report(&text).starts_with("p.toml"));
    }
    let dotted = format!("[[striker]]\n{}a = 1", "a.".repeat(200_000));
    assert!(report(&dotted).starts_with("p.toml"));
}

#[test]
fn encodings_line_ends_and_letter_case_read_the_same() {
    let windows = CLEAN.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let shouted = CLEAN
        .replace("striker", "Striker")
        .replace("on-hit", "On Hit")
        .replace("push", "PUSH")
        .replace("stun-guard", "Stun_Guard");
    for bytes in [
        windows.into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        shouted.into_bytes(),
    ] {
        assert_eq!(canonical(&bytes), canonical(CLEAN.as_bytes()));
    }
}

#[test]
fn the_canonical_form_reads_back_as_the_same_cards() {
    let faces = |text: &str| Vec::from_iter(pack(text).into_iter().map(|card| card.face()));
    for file in [
        "data/examples/striker-pack.toml",
        "data/battlecon/strikers/war.toml",
        "data/battlecon/strikers/devastation.toml",
        "data/battlecon/strikers/guests.toml",
    ] {
        let original = workspace_file(file);
        let written = canonical(original.as_bytes());
        assert_eq!(faces(&written), faces(&original));
        assert_eq!(canonical(written.as_bytes()), written);
    }
}

#[test]
fn no_two_built_in_uses_are_the_same_but_for_their_numbers() {
    let strikers = built_in_strikers();
    assert_eq!(strikers.len(), 56);
    let mut seen = std::collections::BTreeMap::new();
    for face in strikers.iter().map(|striker| striker.face()) {
        assert!(!face.quote.is_empty() && !face.hosts_own);
        let attack = face.attack.text.join(" ");
        for (role, text) in [
            ("attack", attack),
            ("assist", face.assist),
            ("boost", face.boost),
        ] {
            let shape = text.replace(|letter: char| letter.is_ascii_digit(), "");
            let twin = seen.insert((role, shape), face.name.clone());
            assert_eq!(twin, None, "{}'s {role}", face.name);
        }
    }
}

proptest! {
    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>) {
        prop_assert!(StrikerPack::read(&bytes).is_err());
    }

    #[test]
    fn a_damaged_pack_is_read_or_refused_on_one_of_its_lines(
        edits in prop::collection::vec(
            (0..CLEAN.len(), 0..6usize, r#"[\[\]{}=,."'#\\\n a-z0-9é-]{0,4}"#),
            1..4,
        ),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (at, length, patch) in edits {
            let end = (at + length).min(bytes.len());
            bytes.splice(at.min(end)..end, patch.bytes());
        }
        match StrikerPack::read(&bytes) {
            Ok(read) => {
                let written = read.canonical().unwrap();
                prop_assert_eq!(canonical(written.as_bytes()), written);
            }
            Err(error) => {
                let lines = bytes.split(|&byte| byte == b'\n').count();
                prop_assert!(error.problems.iter().all(|problem| problem.line <= Some(lines)));
            }
        }
    }
}
