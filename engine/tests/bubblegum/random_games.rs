//! Properties of whole games. The renderer's tests play 10,000 more.

use facedown_engine::Chance;
use serde_json::{Value, json};

use crate::scenario::*;

/// Far more than any game takes.
const MOST_ANSWERS: usize = 5000;

/// A legal deck drawn from all the cards, with every Character, Item, Location and Disaster.
fn wild_deck(chance: &mut Chance) -> Deck {
    let is_required =
        |face: &&Face| face.gear == Some(Gear::Hardsuit) || face.name == "Shuttle Craft";
    let playable = LIBRARY
        .faces()
        .filter(|face| face.kind.is_playable() && !is_required(face));
    let mut faces: Vec<_> = playable.flat_map(|face| [face; 3]).collect();
    chance.shuffle(&mut faces);
    faces.truncate(35 + chance.below(11));
    faces.extend(LIBRARY.faces().filter(is_required));
    faces.extend(LIBRARY.faces().filter(|face| {
        face.kind.is_disaster()
            || [Kind::Character, Kind::Item, Kind::Location].contains(&face.kind)
    }));
    read(
        &faces
            .iter()
            .map(|face| format!("{}\n", face.name))
            .collect::<String>(),
    )
}

/// Plays a game to its end, showing `inspect` every state. Its answers are a mix of random ones,
/// undos, and sensible ones that let it last.
fn play(seed: u64, mut inspect: impl FnMut(&mut Game, &mut Chance)) {
    let mut chance = Chance::from_number(seed);
    let mut game = Game::new(wild_deck(&mut chance), Chance::from_number(!seed));
    let sense = chance.fraction();
    for _ in 0..MOST_ANSWERS {
        inspect(&mut game, &mut chance);
        let view = game.view(&LIBRARY);
        let answer = match chance.fraction() {
            _ if game.outcome().is_some() => return,
            0.95.. if view.offered.contains(&Undo) => Some(Undo),
            roll if roll < sense => player::normal(&view, &mut chance),
            _ => player::random(&view, &mut chance),
        };
        game.answer(&LIBRARY, &answer.unwrap()).unwrap();
    }
    panic!("game {seed} stalled");
}

#[test]
fn games_with_every_card_end_and_conserve_their_cards_after_every_answer() {
    for seed in 0..500 {
        play(seed, |game, _| {
            assert_eq!(game.check(&LIBRARY), Ok(()), "game {seed}");
            assert!(game.view(&LIBRARY).table.party.len() <= 5 && game.turn() <= 20);
        });
    }
}

#[test]
fn a_game_reloaded_after_every_answer_is_the_same_game() {
    for seed in 0..30 {
        play(seed, |game, _| {
            let reloaded: Game =
                serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
            assert!(reloaded == *game, "game {seed}");
            *game = reloaded;
        });
    }
}

/// The same game with every card that the player has not seen swapped with another of its sort.
fn reshuffled(game: &Game, chance: &mut Chance) -> Game {
    let mut save = save(game);
    let hidden = &mut save["hidden"];
    let mut places = Vec::new();
    let mut add_pile = |path: String, pile: &Value| {
        let unseen =
            pile["seen"].as_u64().unwrap() as usize..pile["cards"].as_array().unwrap().len();
        places.extend(unseen.map(|place| format!("{path}/cards/{place}")));
    };
    for pile in ["draw", "combat", "reserve"] {
        add_pile(format!("/{pile}"), &hidden[pile]);
    }
    (0..7).for_each(|at| {
        add_pile(
            format!("/under/{at}/disasters"),
            &hidden["under"][at]["disasters"],
        )
    });
    for at in 0..7 {
        places.push(format!("/under/{at}/recruit"));
        places.extend(
            (hidden["under"][at]["item_seen"] == false).then(|| format!("/under/{at}/item")),
        );
    }
    places.extend(
        (0..hidden["unseen"].as_array().unwrap().len()).map(|place| format!("/unseen/{place}")),
    );

    let sorts: [fn(Kind) -> bool; 5] = [
        Kind::is_playable,
        Kind::is_disaster,
        |kind| kind == Kind::Combat,
        |kind| kind == Kind::Character,
        |kind| kind == Kind::Item,
    ];
    for sort in sorts {
        let found = places.iter().filter_map(|place| {
            let found: Card = serde_json::from_value(hidden.pointer(place)?.clone()).ok()?;
            (sort(LIBRARY[found].kind) && found != card("Largo")).then_some((place, found))
        });
        let (places, mut cards): (Vec<_>, Vec<_>) = found.unzip();
        chance.shuffle(&mut cards);
        for (place, card) in places.into_iter().zip(cards) {
            *hidden.pointer_mut(place).unwrap() = json!(card);
        }
    }
    serde_json::from_value(save).unwrap()
}

/// Renderers and computer players get nothing but the view, so this covers them too.
#[test]
fn no_view_depends_on_a_face_down_card_or_a_piles_order() {
    let shown = |game: &Game| format!("{:?}", game.view(&LIBRARY));
    for seed in 0..40 {
        play(seed, |game, chance| {
            let mut twin = reshuffled(game, chance);
            assert!(twin != *game || !game.is_dealt());
            assert_eq!(shown(&twin), shown(game));

            // Nor can a card be seen and the sight then taken back.
            let mut original = game.clone();
            let Some(answer) = player::random(&game.view(&LIBRARY), chance) else {
                return;
            };
            original.answer(&LIBRARY, &answer).unwrap();
            twin.answer(&LIBRARY, &answer).unwrap();
            if original.view(&LIBRARY).offered.contains(&Undo) {
                assert_eq!(shown(&twin), shown(&original));
            }
        });
    }
}

#[test]
fn the_normal_player_ends_every_game_and_wins_most_with_the_default_deck() {
    let mut wins = 0;
    for seed in 0..200 {
        let mut chance = Chance::from_number(seed);
        let deck = if seed < 100 {
            LIBRARY.default_deck().clone()
        } else {
            wild_deck(&mut chance)
        };
        let mut game = Game::new(deck, Chance::from_number(!seed));
        for _ in 0..MOST_ANSWERS {
            let Some(answer) = player::normal(&game.view(&LIBRARY), &mut chance) else {
                break;
            };
            game.answer(&LIBRARY, &answer).unwrap();
        }
        wins += usize::from(game.outcome().unwrap().won() && seed < 100);
    }
    assert!(wins > 70, "{wins}");
}
