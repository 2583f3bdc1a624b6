//! Loading a saved duel: as it was, after a rule has changed, and damaged.

use facedown_engine::battlecon::{
    Duel, DuelAnswer, DuelAsk, DuelEvent, DuelRefusal, Library, Pair, Phase, Seat,
};
use serde_json::{Value, json};

use crate::library::{LIBRARY, workspace_file};
use crate::scenario::{Blue, PLAIN, Played, Red, SPARRING, Scenario, lock};

/// Hikaru, Luc and Mikhail, with `from` replaced by `to` wherever their files or the bases have it.
fn corrected(from: &str, to: &str) -> Library {
    let files = [
        "bases",
        "fighters/hikaru",
        "fighters/luc",
        "fighters/mikhail",
    ];
    let texts = files.map(|file| workspace_file(&format!("data/battlecon/{file}.toml")));
    assert!(
        texts.iter().any(|text| text.contains(from)),
        "no card has {from}"
    );
    let [bases, fighters @ ..] = texts.map(|text| text.replace(from, to));
    Library::new(&bases, fighters.iter().map(String::as_str)).unwrap()
}

fn reloaded(played: &Played) -> Duel {
    serde_json::from_value(json!(played.duel)).unwrap()
}

/// The first option of the first seat that is awaited.
fn first_answer(duel: &Duel, library: &Library) -> Result<Option<(Seat, DuelAnswer)>, DuelRefusal> {
    let awaited = duel.view(library)?.awaited;
    let Some(seat) = Seat::BOTH.into_iter().find(|&seat| awaited[seat]) else {
        return Ok(None);
    };
    let answer = match duel.question(library, seat)? {
        Some(DuelAsk::Pair(ask)) => lock(&ask.tops[0].slug, &ask.bases[0].slug),
        Some(DuelAsk::ClashBase { bases, .. }) => DuelAnswer::ClashBase(bases[0].slug.clone()),
        Some(DuelAsk::Decide(decision)) => DuelAnswer::Choose(decision.offers[0].id.clone()),
        other => panic!("{seat:?} is awaited, but asked {other:?}"),
    };
    Ok(Some((seat, answer)))
}

/// Plays until `beats` have ended, or the duel has.
fn play_on(duel: &mut Duel, library: &Library, beats: usize) -> Result<(), DuelRefusal> {
    while duel.history().len() < beats
        && let Some((seat, answer)) = first_answer(duel, library)?
    {
        duel.answer(library, seat, &answer)?;
    }
    Ok(())
}

#[track_caller]
fn assert_plays_to_the_end(mut duel: Duel, library: &Library) {
    assert_eq!(duel.repair(library), Ok(vec![]), "one repair is enough");
    play_on(&mut duel, library, usize::MAX).unwrap();
    assert!(duel.verdict().is_some());
}

/// Hikaru has anted Fire, driven from 2 to 4 and hit. Luc is asked whether to buy Soak.
fn hikaru_and_luc() -> Played {
    let mut duel = Scenario::new("hikaru", "luc").spaces(2, 5).start();
    duel.set(Red, "geomantic", "drive");
    duel.set(Blue, "eternal", "strike");
    duel.ante(Red, "fire");
    duel.pass_until_reveal();
    duel.choose(Red, "no");
    duel.choose(Red, "4");
    duel
}

#[test]
fn an_intact_save_needs_no_repair_at_any_point_of_a_duel() {
    let mut duel = Scenario::new("hikaru", "luc").start().duel;
    while let Some((seat, answer)) = first_answer(&duel, &LIBRARY).unwrap() {
        duel.answer(&LIBRARY, seat, &answer).unwrap();
        let saved = json!(duel);
        assert_eq!(duel.repair(&LIBRARY), Ok(vec![]));
        assert_eq!(json!(duel), saved);
    }
    assert!(duel.verdict().is_some());
}

#[test]
fn a_change_that_the_beat_has_not_met_goes_unremarked() {
    let library = corrected("name = \"Fire\"\npower = 3", "name = \"Fire\"\npower = 1");
    let mut duel = reloaded(&hikaru_and_luc());
    assert_eq!(duel.repair(&library), Ok(vec![]));

    duel.answer(&library, Blue, &DuelAnswer::Choose("no".to_owned()))
        .unwrap();
    assert_eq!(
        duel.position().sides[Blue].fighter.life,
        20 - (3 + 1 + 1 - 1)
    );
}

#[test]
fn a_choice_that_is_no_longer_offered_is_asked_again() {
    let library = corrected("advance = [1, 2]", "advance = [0, 1]");
    let played = hikaru_and_luc();
    let mut duel = reloaded(&played);
    assert!(duel.view(&library).is_err());
    assert_eq!(duel.repair(&library), Ok(vec![DuelEvent::Rewound]));

    let view = duel.view(&library).unwrap();
    let offers = view.decision.unwrap().offers;
    assert_eq!(
        Vec::from_iter(offers.iter().map(|offer| &offer.id)),
        ["2", "3"]
    );
    assert_eq!(view.board.sides[Red].anted, ["Fire"]);
    assert!(view.serial > played.view().serial, "old buttons go stale");
    assert_plays_to_the_end(duel, &library);
}

#[test]
fn answers_given_to_a_different_board_are_dropped() {
    let mut played = Scenario::new("luc", "mikhail").spaces(3, 5).start();
    played.reveal(("feinting", "drive"), (PLAIN, "grasp"));
    played.choose(Red, "3");
    assert_eq!(played.offers(), ["4", "6"], "Feinting's advance");

    // The recorded move to 3 would still be legal, but Luc chose it standing on 2.
    let library = corrected("do = [{ retreat = 1 }]", "do = [{ retreat = 2 }]");
    let mut duel = reloaded(&played);
    assert_eq!(duel.repair(&library), Ok(vec![DuelEvent::Rewound]));
    let view = duel.view(&library).unwrap();
    assert_eq!(view.board.sides[Red].space.number(), 1);
    assert_eq!(view.decision.unwrap().source, "Drive");
    assert_plays_to_the_end(duel, &library);
}

#[test]
fn a_rewind_into_the_ante_puts_the_revealed_pairs_back_face_down() {
    let library = corrected("name = \"Fire\"", "name = \"Flame\"");
    let mut duel = reloaded(&hikaru_and_luc());
    assert_eq!(duel.repair(&library), Ok(vec![DuelEvent::Rewound]));

    assert_eq!(duel.view(&library).unwrap().phase, Phase::Ante);
    assert_eq!(duel.facedown(Red), Some(&Pair::new("geomantic", "drive")));
    assert_eq!(duel.facedown(Blue), Some(&Pair::new("eternal", "strike")));
    assert_plays_to_the_end(duel, &library);
}

#[test]
fn a_pair_that_no_longer_exists_starts_the_beat_afresh() {
    let saved = json!(hikaru_and_luc().duel)
        .to_string()
        .replace("geomantic", "withdrawn");
    let mut duel: Duel = serde_json::from_str(&saved).unwrap();
    assert_eq!(duel.repair(&LIBRARY), Ok(vec![DuelEvent::Rewound]));

    let view = duel.view(&LIBRARY).unwrap();
    assert_eq!(
        (view.phase, view.awaited.0),
        (Phase::Selection, [true, true])
    );
    assert_plays_to_the_end(duel, &LIBRARY);
}

#[test]
fn a_change_that_leaves_nothing_to_ask_ends_the_beat_and_retells_it() {
    let mut played = Scenario::plain().start();
    played.reveal((PLAIN, "grasp"), (PLAIN, "strike"));
    let library = corrected("move-opponent = 1", "push = 1");
    let mut duel = reloaded(&played);

    let events = duel.repair(&library).unwrap();
    assert_eq!(events.first(), Some(&DuelEvent::Rewound));
    assert_eq!(events.last(), Some(&DuelEvent::BeatEnded { beat: 1 }));
    assert_eq!(duel.position().sides[Blue].space.number(), 5);
    assert_plays_to_the_end(duel, &library);
}

#[test]
fn a_position_that_cannot_be_is_refused_by_its_cause() {
    for (field, value, cause) in [
        (
            "/sides/0/fighter/slug",
            json!("nobody"),
            r#"unknown fighter "nobody""#,
        ),
        (
            "/sides/0/fighter/life",
            json!(0),
            "a fighter has no life left",
        ),
        (
            "/sides/0/fighter/life",
            json!(21),
            "a fighter has more than full life",
        ),
        ("/sides/0/space", json!(5), "the fighters share a space"),
        ("/beat", json!(16), "the beat is off the clock"),
    ] {
        let mut saved = json!(hikaru_and_luc().duel);
        *saved["record"]["start"].pointer_mut(field).unwrap() = value;
        let mut duel: Duel = serde_json::from_value(saved).unwrap();
        let before = json!(duel);
        assert_eq!(duel.repair(&LIBRARY).unwrap_err().to_string(), cause);
        assert_eq!(json!(duel), before, "a refused save is left as it was");
    }
}

/// The JSON pointer of `value` and of everything inside it.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..)
            .map(|index: u32| index.to_string())
            .zip(items)
            .collect(),
        _ => Vec::new(),
    };
    let inner = children
        .iter()
        .flat_map(|(key, child)| pointers(child, &format!("{at}/{key}")));
    inner.chain([at.to_owned()]).collect()
}

#[test]
fn a_save_damaged_in_any_one_field_is_refused_or_plays_on() {
    let scenario = Scenario::new("hikaru", "luc").spaces(2, 5);
    let mut played = scenario
        .holding(Red, SPARRING)
        .track(Blue, "time", 3)
        .start();
    played.set(Red, "geomantic", "drive");
    played.set(Blue, "eternal", "strike");
    played.ante(Red, "assist");
    let in_the_ante = json!(played.duel);
    played.pass_until_reveal();
    played.choose(Red, "fire");

    let damage = [
        json!(null),
        json!(true),
        json!(0),
        json!(7),
        json!(-128),
        json!(127),
        json!(255),
        json!(u32::MAX),
        json!("blue"),
        json!("striker"),
        json!([]),
        json!(["dash"]),
        json!({}),
    ];
    let (mut refused, mut played_on) = (0, 0);
    for saved in [in_the_ante, json!(played.duel)] {
        for pointer in pointers(&saved, "") {
            for value in &damage {
                let mut damaged = saved.clone();
                *damaged.pointer_mut(&pointer).unwrap() = value.clone();
                let mut loaded = serde_json::from_value::<Duel>(damaged).ok();
                let Some(duel) = loaded
                    .as_mut()
                    .and_then(|it| it.repair(&LIBRARY).ok().map(|_| it))
                else {
                    refused += 1;
                    continue;
                };
                assert_eq!(play_on(duel, &LIBRARY, 2), Ok(()), "{pointer} = {value}");
                played_on += 1;
            }
        }
    }
    assert!(
        refused > 100 && played_on > 100,
        "{refused} and {played_on}"
    );
}
