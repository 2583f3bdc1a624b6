//! A fighter file that needs more room than a beat has, or does not fit its module, is refused.

use facedown_engine::battlecon::Library;

use crate::library::workspace_file;

const PLAINEST: &str = r#"
name = "Nobody"
plays = "Plainly."
difficulty = 1
archetype = "control"
ability = { name = "Nothing" }
style = [{ name = "A" }, { name = "B" }, { name = "C" }, { name = "D" }, { name = "E" }]
base = { name = "Base" }
"#;
const FINISHER: &str = r#"finisher = [{ name = "End" }]"#;

fn load(fighter: &str) -> Result<(), String> {
    let loaded = Library::new(&workspace_file("data/battlecon/bases.toml"), [fighter]);
    loaded.map(|_| ()).map_err(|error| error.to_string())
}

/// `count` tables with different names, each with `more` in it.
fn tables(count: usize, more: &str) -> String {
    let tables = (0..count).map(|number| format!(r#"{{ name = "N{number}", {more} }}"#));
    format!("[{}]", Vec::from_iter(tables).join(", ")).replace(",  }", " }")
}

#[track_caller]
fn assert_limit(limit: usize, of: &str, lines: impl Fn(usize) -> String) {
    let with = |count| {
        let lines = lines(count);
        let finisher = if lines.starts_with("finisher") {
            ""
        } else {
            FINISHER
        };
        load(&format!("{PLAINEST}{finisher}\n{lines}"))
    };
    assert_eq!(with(limit), Ok(()));
    let refusal = with(limit + 1).unwrap_err();
    assert!(refusal.contains(of), "{refusal}");
}

#[test]
fn each_limit_can_be_reached_and_not_passed() {
    let set = |count, in_force| {
        let cards = tables(count, "");
        format!(r#"track = [{{ name = "Set", in-force = "{in_force}", scale.set = {cards} }}]"#)
    };
    let pool = |count, more| {
        let totals = Vec::from_iter(1..=count);
        format!(r#"track = [{{ name = "Pool", scale.up-to = 30, ante = {totals:?}{more} }}]"#)
    };
    assert_limit(60, "life", |life| format!("life = {life}"));
    assert_limit(6, "tracks", |count| {
        format!("track = {}", tables(count, ""))
    });
    assert_limit(3, "kinds of piece", |count| {
        format!("pieces = {}", tables(count, ""))
    });
    assert_limit(16, "cards in a set", |count| set(count, "never"));
    assert_limit(12, "cards in force", |count| set(count, "held"));
    assert_limit(20, "antes to choose from", |count| pool(count, ""));
    assert_limit(3, "antes for the opponent", |count| {
        pool(count, ", on-opponent = true")
    });
    assert_limit(5, "at the start", |start| {
        format!(r#"track = [{{ name = "Pool", scale.up-to = 5, start = {start} }}]"#)
    });
    assert_limit(8, "effects on a card", |count| {
        let effects = vec![r#"{ when = "on-hit", do = ["stun"] }"#; count].join(", ");
        format!(r#"finisher = [{{ name = "End", effects = [{effects}] }}]"#)
    });
}

#[test]
fn only_the_first_lasting_track_can_be_anted() {
    let tracks = r#"track = [{ name = "First" }, { name = "Second", ante = [1] }]"#;
    let refusal = load(&format!("{PLAINEST}{FINISHER}\n{tracks}")).unwrap_err();
    assert!(
        refusal.contains("Second: an ante draws on the first track"),
        "{refusal}"
    );
}

#[test]
fn a_file_must_have_what_its_module_names_and_in_that_order() {
    for (fighter, from, to, complaint) in [
        (
            "cesar",
            "\"Defeat immunity\"",
            "\"Luck\"",
            "expects defeat-immunity where the file has luck",
        ),
        (
            "zaamassal",
            "\"Pain\"",
            "\"Ache\"",
            "expects pain where the file has ache",
        ),
        (
            "tanis",
            "{ name = \"Eris\" }, ",
            "",
            "expects eris where the file has loki",
        ),
        (
            "cadenza",
            "\"Press\"",
            "\"Push\"",
            "names press, which the file lacks",
        ),
    ] {
        let text = workspace_file(&format!("data/battlecon/fighters/{fighter}.toml"));
        let refusal = load(&text.replace(from, to)).unwrap_err();
        assert!(refusal.contains(complaint), "{refusal}");
    }
}
