//! Code that was written against a release of the engine still compiles.
//!
//! `released_api.txt` lists every released item, and may only grow. With `RECORD_RELEASE` set, this
//! adds what is new to it.

#![allow(clippy::unwrap_used)]

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use public_api::PublicItem;
use public_api::tokens::Token;

/// Every type has these, or nobody can name them.
const UNINTERESTING_TRAITS: [&str; 5] = [
    "Freeze",
    "Unpin",
    "UnsafeUnpin",
    "UnwindSafe",
    "StructuralPartialEq",
];

#[test]
fn nothing_released_has_gone_or_changed() {
    let listing = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released_api.txt");
    let (released, present) = (fs::read_to_string(&listing).unwrap(), present_api());
    let missing: Vec<_> = released
        .lines()
        .filter(|it| !present.contains(*it))
        .collect();
    assert!(
        missing.is_empty(),
        "released, and now gone or changed: {missing:#?}"
    );
    match std::env::var_os("RECORD_RELEASE") {
        Some(_) => fs::write(listing, Vec::from_iter(present).join("\n") + "\n").unwrap(),
        None => assert!(!released.is_empty()),
    }
}

fn present_api() -> BTreeSet<String> {
    let api = public_api::Builder::from_rustdoc_json(rustdoc_json());
    let api = api.omit_blanket_impls(true).build().unwrap();
    // A trait's implementation stands for its methods.
    let is_trait_impl =
        |item: &&PublicItem| line(item).starts_with("impl") && line(item).contains(" for ");
    let trait_impls: HashSet<_> = api
        .items()
        .filter(is_trait_impl)
        .map(PublicItem::id)
        .collect();
    let items = api
        .items()
        .filter(|it| it.parent_id().is_none_or(|id| !trait_impls.contains(&id)));
    let mut lines = BTreeSet::new();
    for item in items {
        let mut text = line(item);
        let children = api.items().filter(|it| it.parent_id() == Some(item.id()));
        let members = children.filter(|it| !line(it).starts_with("impl")).count();
        // Other code may match or build an exhaustive type in full, so a new member would break it.
        if members > 0 && text.starts_with("pub") && !text.starts_with("pub mod") {
            text += &format!(" with {members} members");
        }
        if !UNINTERESTING_TRAITS
            .iter()
            .any(|name| text.contains(&format!("{name} for ")))
        {
            lines.insert(text);
        }
    }
    lines
}

/// An item, with the types that it mentions under their own names: their modules may be private.
fn line(item: &PublicItem) -> String {
    let (mut text, mut path) = (String::new(), Vec::new());
    let mut is_own_path = !item.to_string().starts_with("impl");
    for token in item.tokens().chain([&Token::Whitespace]) {
        match token {
            Token::Identifier(_) | Token::Type(_) | Token::Function(_) => path.push(token.text()),
            Token::Symbol(symbol) if symbol == "::" && !path.is_empty() => {}
            _ => {
                if let Some(last) = path.last() {
                    let whole = path
                        .strip_prefix(&["facedown_engine"])
                        .filter(|_| is_own_path);
                    text += &whole.map_or(last.to_string(), |whole| whole.join("::"));
                    is_own_path = false;
                }
                path.clear();
                is_own_path |= token.text() == "for";
                text += token.text();
            }
        }
    }
    text.trim_end().to_owned()
}

fn rustdoc_json() -> PathBuf {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    let mut rustdoc = Command::new(env!("CARGO"));
    rustdoc
        .args([
            "rustdoc",
            "--lib",
            "--package",
            "facedown-engine",
            "--target-dir",
        ])
        .arg(&target)
        .args(["--", "-Zunstable-options", "--output-format=json"])
        // The JSON is not stable yet, and this lets a stable toolchain write it.
        .env("RUSTC_BOOTSTRAP", "facedown_engine");
    assert!(rustdoc.status().unwrap().success());
    target.join("doc/facedown_engine.json")
}
