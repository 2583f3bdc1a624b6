//! The example beats, which were worked out from the rules.

use facedown_engine::battlecon::cases::{Case, Disagreement};
use serde_json::{Value, json};

use crate::library::{LIBRARY, workspace_file};

fn examples() -> Vec<Value> {
    let text = workspace_file("data/examples/beats.jsonl");
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn check(beat: Value) -> Result<(), Disagreement> {
    serde_json::from_value::<Case>(beat)
        .unwrap()
        .check(&LIBRARY)
}

#[test]
fn the_referee_agrees_with_every_example() {
    for beat in examples() {
        let id = beat["id"].clone();
        check(beat).unwrap_or_else(|disagreement| panic!("{id}: {disagreement}"));
    }
}

#[test]
fn a_wrong_order_or_outcome_is_a_disagreement() {
    let changed = |pointer, value| {
        let mut beat = examples().remove(0);
        *beat.pointer_mut(pointer).unwrap() = value;
        check(beat)
    };
    assert!(matches!(
        changed("/active", json!(0)),
        Err(Disagreement::Order { .. })
    ));
    assert!(matches!(
        changed("/outcomes/0/sides/0/life", json!(15)),
        Err(Disagreement::Outcomes { .. })
    ));
}

#[test]
fn only_a_complete_record_must_list_every_outcome() {
    let mut beat = examples().remove(0);
    beat["outcomes"].as_array_mut().unwrap().pop();
    assert!(check(beat.clone()).is_err());
    beat["complete"] = json!(false);
    assert!(check(beat).is_ok());
}
