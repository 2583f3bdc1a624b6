//! Whole games through the renderer, tapping only what it shows.

mod ease;
mod wording;

use facedown_engine::Chance;
use facedown_engine::bubblegum::{Answer, Game, Kind, Library, Stage, View, player};
use rayon::prelude::*;
use serde_json::json;

use super::*;
use crate::cards::Cards;
use crate::message::{Message, plain};
use crate::model::{Action, GameId};
use crate::render::Meaning;

fn library() -> &'static Library {
    &Cards::built_in().bubblegum
}

fn scene() -> Scene {
    Scene {
        game: GameId(1_000_000_000),
        name: "*_".repeat(16),
        stakes: Stakes::Ordinary,
    }
}

fn new_game(seed: u64) -> Game {
    Game::new(library().default_deck().clone(), Chance::from_number(seed))
}

/// Plays to the end, showing `inspect` the view before each answer and after the last.
fn play(
    mut game: Game,
    seed: u64,
    policy: fn(&View, &mut Chance) -> Option<Answer>,
    mut inspect: impl FnMut(&View),
) -> Game {
    let mut chance = Chance::from_number(!seed);
    for _ in 0..5000 {
        let view = game.view(library());
        inspect(&view);
        let Some(answer) = policy(&view, &mut chance) else {
            assert!(game.outcome().is_some(), "game {seed} offers nothing");
            return game;
        };
        game.answer(library(), &answer).unwrap();
    }
    panic!("game {seed} stalled");
}

/// Opens every menu and page, checks each against Discord's limits, and returns the answers found.
fn explore(view: &View) -> Vec<Answer> {
    let (mut pending, mut tapped, mut answers) = (vec![board(&scene(), view).0], vec![], vec![]);
    while let Some(message) = pending.pop() {
        assert_eq!(message.check(), Ok(()));
        for (_, id) in message.choices() {
            let Some(Action::Play(_, key, choice)) = id.action() else {
                panic!("{} is no tap on this game", id.as_str());
            };
            assert_eq!(key, view.key);
            if !tapped.contains(&choice) {
                match tap(&scene(), view, &choice).unwrap() {
                    Meaning::Answer(steps) => answers.extend(steps.first().cloned()),
                    Meaning::Show(panel) => pending.push(panel.0),
                }
                tapped.push(choice);
            }
        }
    }
    answers
}

fn assert_shows_every_offer(view: &View) {
    let answers = explore(view);
    assert!(answers.iter().all(|answer| view.offered.contains(answer)));
    assert!(view.offered.iter().all(|offer| answers.contains(offer)));
}

/// Renders one board in `stride` of each game, and every last one.
fn play_random_games(count: u64, stride: u64) {
    (0..count).into_par_iter().for_each(|seed| {
        let game = play(new_game(seed), seed, player::random, |view| {
            if (view.key + seed) % stride == 0 || view.offered.is_empty() {
                assert_eq!(board(&scene(), view).0.check(), Ok(()), "game {seed}");
            }
        });
        assert_eq!(game.check(library()), Ok(()), "game {seed}");
    });
}

#[test]
fn a_thousand_random_games_end_conserve_their_cards_and_fit_discord() {
    play_random_games(1_000, 100);
}

#[test]
#[ignore = "takes minutes"]
fn every_board_of_ten_thousand_random_games_fits_discord() {
    play_random_games(10_000, 1);
}

#[test]
fn every_legal_answer_can_be_tapped_and_every_replay_page_fits() {
    for seed in 0..8 {
        let policy = if seed % 2 == 0 {
            player::normal
        } else {
            player::random
        };
        let game = play(new_game(seed), seed, policy, assert_shows_every_offer);
        for page in replay_pages(&scene(), &game.view(library())) {
            assert_eq!(Message::from(page).check(), Ok(()));
        }
    }
}

#[test]
fn a_hand_of_every_card_fits_and_each_can_still_be_played() {
    let playable = library().faces().filter(|face| face.kind.is_playable());
    let playable: Vec<_> = playable.map(|face| face.card).collect();
    for seed in 0..3 {
        let mut save = json!(Game::daily(library(), Chance::from_number(seed)).unwrap());
        save["table"]["hand"] = json!(playable);
        save["table"]["discard"] = json!(playable);
        let game: Game = serde_json::from_value(save).unwrap();
        assert!(plain::text(&board(&scene(), &game.view(library())).0).contains("Hidden Weapon"));
        play(game, seed, player::normal, |view| match view.key % 16 {
            2 => assert_shows_every_offer(view),
            _ => assert_eq!(board(&scene(), view).0.check(), Ok(())),
        });
    }
}

#[test]
fn code_blocks_fit_a_phone() {
    for face in library().faces().filter(|face| face.kind == Kind::Location) {
        assert!(face.short().len() <= 9, "{}", face.name);
    }
    play(new_game(1), 1, player::normal, |view| {
        let embed = board(&scene(), view).0.embeds.remove(0);
        let fields = embed.fields.into_iter().map(|field| field.value);
        for text in fields.chain([embed.description]) {
            let block = text.split("```").nth(1).unwrap_or_default();
            assert!(
                block
                    .lines()
                    .all(|line| line.is_ascii() && line.len() <= 30)
            );
        }
    });
}

#[test]
fn a_turn_without_a_fight_a_try_or_a_card_is_at_most_three_taps() {
    for seed in 0..20 {
        let mut game = Game::daily(library(), Chance::from_number(seed)).unwrap();
        let mut taps = 0;
        // The first move brings no Reserve Disaster.
        while game.turn() == 1 {
            let view = game.view(library());
            let step = view.offered.iter().find(|it| matches!(it, Answer::Move(_)));
            let step = step.cloned().unwrap_or(Answer::Proceed);
            game.answer(library(), &step).unwrap();
            taps += 1;
        }
        assert!(taps <= 3, "game {seed} took {taps}");
    }
}

#[test]
fn typed_text_names_one_answer_or_none() {
    let game = Game::daily(library(), Chance::from_number(1)).unwrap();
    let view = game.view(library());
    let five = Some(vec![Answer::Move(5.try_into().unwrap())]);
    for text in ["move 5", "GO 5", " go to 5 "] {
        assert_eq!(typed(&view, text), five);
    }
    assert_eq!(typed(&view, "stay"), Some(vec![Answer::Proceed]));
    for text in ["go", "move", "move 9", "stau", "fight", ""] {
        assert_eq!(typed(&view, text), None, "{text}");
    }
}

#[test]
fn released_choices_keep_their_meaning() {
    let (game, card) = (new_game(1), |name| library().find(name).unwrap());
    let read = |choice| match tap(&scene(), &game.view(library()), choice) {
        Some(Meaning::Answer(mut steps)) => steps.pop(),
        _ => None,
    };
    let on_priss = facedown_engine::bubblegum::Aim::On(card("Priss"));
    assert_eq!(
        read(r#"{"play":[182,{"on":72}]}"#),
        Some(Answer::Play(card("K-12"), on_priss))
    );
    assert_eq!(read(r#""proceed""#), Some(Answer::Proceed));
    assert_eq!(read(r#"{"move":9}"#), None);
}

#[test]
fn every_card_and_skill_fits() {
    let cards = library().faces().map(card);
    for embed in cards.chain(
        library()
            .skills()
            .into_iter()
            .map(|it| skill(library(), it)),
    ) {
        assert!(!embed.description.is_empty(), "{}", embed.title);
        assert_eq!(Message::from(embed).check(), Ok(()));
    }
}

/// A change to a rule or to the wording shows here as a diff.
#[test]
fn a_whole_game_reads_as_checked_in() {
    let scene = Scene {
        game: GameId(1),
        name: "Player".into(),
        stakes: Stakes::Ordinary,
    };
    let (mut boards, mut shown) = (String::new(), Vec::new());
    let game = play(new_game(2), 2, player::normal, |view| {
        // The first board of each kind, and the last.
        let kind = (
            std::mem::discriminant::<Stage>(&view.table.stage),
            view.offered.is_empty(),
        );
        if !shown.contains(&kind) {
            shown.push(kind);
            let message = board(&scene, view).0;
            let labels: Vec<_> = message.choices().iter().map(|(label, _)| *label).collect();
            boards += &format!("{}\n[{}]\n\n", plain::text(&message), labels.join("] ["));
        }
    });
    insta::assert_snapshot!(boards + &replay_text(&scene, &game.view(library())));
}
