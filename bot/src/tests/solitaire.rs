//! The solitaire, its score boards and its decks.

use std::sync::LazyLock;

use facedown_engine::Chance;
use facedown_engine::bubblegum::{Answer, Deck, Game, IdleQuestions, Kind, Library, Stage, player};
use serde_json::{Value, json};

use super::stand_in::{self, Id, Message, User};
use super::{Club, Host};
use crate::cards::Cards;
use crate::environment::Environment;

const OWN_LIST: &str = include_str!("../../../data/examples/deck.txt");
static LIBRARY: LazyLock<&Library> = LazyLock::new(|| &Cards::built_in().bubblegum);

/// A game on screen, and a copy of it in which the `normal` player decides what to tap.
struct Sitting {
    player: User,
    board: Message,
    copy: Game,
    chance: Chance,
}

/// The first seed with which the `normal` player wins, or loses, the game that `deal` makes of it.
fn seed_where(won: bool, deal: impl Fn(Chance) -> Game) -> [u8; 32] {
    let mut seeds = (0..=u8::MAX).map(|byte| [byte; 32]);
    let ends_so = |seed: &[u8; 32]| {
        let (mut game, mut chance) = (deal(Chance::from_seed(*seed)), Chance::from_number(0));
        while let Some(answer) = player::normal(&game.view(&LIBRARY), &mut chance) {
            game.answer_all(&LIBRARY, &[answer], IdleQuestions::Skipped)
                .unwrap();
        }
        game.outcome().unwrap().won() == won
    };
    seeds.find(ends_so).unwrap()
}

impl Sitting {
    fn new(player: &User, board: Message, copy: Game) -> Self {
        Self {
            player: player.clone(),
            board,
            copy,
            chance: Chance::from_number(0),
        }
    }

    /// Has `start` deal `deck` with a shuffle that ends as `won` says.
    fn rigged(club: &Club, deck: &Deck, won: bool, start: impl FnOnce() -> Message) -> Self {
        let deal = |mut chance: Chance| {
            // The bot's first draw is the game's salt.
            chance.below(usize::MAX);
            Game::new(deck.clone(), chance)
        };
        let chance = Chance::from_seed(seed_where(won, deal));
        club.bot.machine().rig(chance.clone());
        Self::new(&club.red, start(), deal(chance))
    }

    fn in_channel(club: &Club, won: bool) -> Self {
        let start = || club.red.run(club.channel, "bubblegum");
        Self::rigged(club, LIBRARY.default_deck(), won, start)
    }

    fn play_until(&mut self, stop: impl Fn(&Game) -> bool) {
        while !stop(&self.copy) {
            let answer = player::normal(&self.copy.view(&LIBRARY), &mut self.chance).unwrap();
            self.tap(&answer);
            self.copy
                .answer_all(&LIBRARY, &[answer], IdleQuestions::Skipped)
                .unwrap();
        }
    }

    /// Taps the control for `answer`, opening the menus that hold it.
    fn tap(&mut self, answer: &Answer) {
        let open = |menu: Value| json!({"open": [menu, 0]});
        let route = match answer {
            Answer::Play(card, _) => vec![open(json!({"play": card}))],
            Answer::Use(card, _) => vec![open(json!({"use": card}))],
            Answer::Hand(card, from, _) => {
                vec![open(json!({"hand": [card, from]})), open(json!("arrange"))]
            }
            Answer::Retreat(_) => vec![open(json!("retreat"))],
            Answer::Recruit(_) => vec![open(json!("recruiters"))],
            _ => vec![open(json!("arrange"))],
        };
        let wanted = [vec![json!(answer)], route].concat();
        loop {
            let choices = self.board.choices();
            let (place, choice) = (wanted.iter().enumerate())
                .find_map(|(place, wanted)| {
                    let id = json!(wanted.to_string()).to_string();
                    Some((place, choices.iter().find(|it| it.id().contains(&id))?))
                })
                .unwrap_or_else(|| panic!("{answer:?} is not among {choices:?}"));
            let edited = self.player.choose(&self.board, choice).reply();
            assert_eq!(edited.id, self.board.id, "the board is edited in place");
            self.board = edited;
            if place == 0 {
                return;
            }
        }
    }

    /// Plays to the end, and returns the score by the variant's chart.
    fn finish(&mut self) -> i64 {
        self.play_until(|game| game.outcome().is_some());
        let table = self.copy.view(&LIBRARY).table;
        let won = self.copy.outcome().unwrap().won();
        let gear = table.living().flat_map(|member| &member.gear);
        let items = gear
            .filter(|piece| LIBRARY[piece.card].kind == Kind::Item)
            .count();
        let disasters = table.defeated.iter().map(|&card| match &LIBRARY[card] {
            largo if largo.name == "Largo" => 3,
            face if face.kind == Kind::MajorDisaster => 2,
            _ => 1,
        });
        let gained = table.hand.len() + table.living().count() + items + disasters.sum::<usize>();
        let score = gained as i64 + i64::from(20 - table.turn) / 5 - table.killed.len() as i64;
        self.board
            .must_say(if won { "You win" } else { "You lose" });
        self.board.must_say(&format!("Score{score:>20}"));
        score
    }
}

fn leaderboard(club: &Club, board: &str) -> Message {
    club.blue
        .command(club.channel, "leaderboard")
        .with("board", board)
        .run()
}

/// Requires Red's score to be on that board and on no other.
#[track_caller]
fn assert_ranked(club: &Club, expected: &str, score: i64, outcome: &str) {
    for board in ["solitaire", "own-deck", "daily", "veteran"] {
        leaderboard(club, board).must_say(&match board == expected {
            true => format!("**Red** {score} points · {outcome}"),
            false => "No score yet".to_owned(),
        });
    }
}

fn import(user: &User, channel: Id, name: &str, bytes: &[u8]) -> Message {
    let command = user.command(channel, "deck import").with("name", name);
    command.attach("file", "deck.txt", bytes).run()
}

#[test]
fn a_game_is_lost_then_one_is_won_and_the_better_is_the_personal_best() {
    let club = Club::open();
    let mut lost = Sitting::in_channel(&club, false);
    let low = lost.finish();
    lost.board.must_say("your first score");
    club.settle();
    assert_eq!(
        club.blue.screen(club.channel).len(),
        1,
        "a game is one message"
    );
    assert_ranked(&club, "solitaire", low, "lost");

    let again = || club.red.tap(&lost.board, "Play again");
    let mut won = Sitting::rigged(&club, LIBRARY.default_deck(), true, again);
    let high = won.finish();
    won.board
        .must_say(&format!("A new personal best: {high} beats your {low}"));
    assert_ranked(&club, "solitaire", high, "won");
    club.red
        .run(club.channel, "stats")
        .must_say("1 won, 1 lost");
    club.red
        .tap(&won.board, "Replay")
        .must_say("Genom Military Lab");
}

#[test]
fn a_game_resumes_from_its_old_buttons_after_a_crash_in_mid_combat() {
    let mut club = Club::open();
    let mut game = Sitting::in_channel(&club, true);
    game.play_until(|game| game.view(&LIBRARY).table.stage == Stage::Fighting);
    game.board
        .must_say("round 1")
        .must_say("you drew")
        .must_say("Defense");
    club.bot.kill();
    club.bot.start();
    club.settle();
    let score = game.finish();
    assert_ranked(&club, "solitaire", score, "won");
}

#[test]
fn only_the_owners_taps_count_and_a_stale_one_shows_the_board() {
    let club = Club::open();
    let first = club.red.run(club.channel, "bubblegum");
    club.blue
        .tap(&first, "Priss")
        .must_be_private()
        .must_say("not playing");
    let second = club.red.tap(&first, "Priss");
    club.red
        .tap(&first, "Nene")
        .must_say("Who goes with Priss?");
    let undone = club.red.tap(&second, "Undo");
    let dealt = club.red.tap_each(undone, &["Linna", "Sylia"]);
    assert!(dealt.says("turn 1 of 20") && dealt.says("**Linna** 4/4") && !dealt.offers("Undo"));
    let menu = club.red.tap(&dealt, "Arrange");
    club.blue.tap(&menu, "Back").must_be_private();
}

#[test]
fn it_plays_in_a_thread_and_by_typing_in_a_dm() {
    let club = Club::open();
    let thread = club.add_channel(stand_in::Kind::Thread {
        parent: club.channel,
    });
    let board = club.blue.run(thread, "bubblegum");
    club.blue
        .tap_each(board, &["Priss", "Nene"])
        .must_say("turn 1 of 20");

    club.red.run(club.red.dm, "bubblegum");
    club.settle();
    club.red
        .says("priss", None)
        .must_say("Who goes with Priss?");
    club.red.says("sylia", None).must_say("turn 1 of 20");
    club.red.says("move 5", None).must_say("[5]");
}

fn daily(club: &Club, user: &User) -> Message {
    user.command(club.channel, "bubblegum")
        .with("deal", "daily")
        .run()
}

/// What a daily board shows of the deal: all that follows the player's name.
fn deal_on(club: &Club, user: &User) -> String {
    let board = daily(club, user).must_be_private().text();
    board.split_once("```").unwrap().1.to_owned()
}

#[test]
fn the_daily_deal_is_one_shuffle_for_a_server_that_the_date_does_not_predict() {
    let (club, elsewhere) = (Club::seeded(1), Club::seeded(2));
    let deal = deal_on(&club, &club.red);
    assert_eq!(deal_on(&club, &club.blue), deal);
    assert_ne!(deal_on(&elsewhere, &elsewhere.red), deal);
    assert!(club.discord.user("Green").screen(club.channel).is_empty());
}

#[test]
fn the_daily_deal_ranks_apart_and_cannot_be_tried_again_or_replayed_even_after_erasure() {
    let club = Club::open();
    let deal = |chance| Game::daily(&LIBRARY, chance).unwrap();
    let seed = seed_where(true, deal);
    let plant = "INSERT INTO daily_deals VALUES (? / 86400, ?, ?)";
    club.bot
        .database()
        .execute(plant, (club.bot.machine().now(), club.server as i64, seed))
        .unwrap();
    daily(&club, &club.red);
    // Asking again leads back to the same game, as when Discord has dropped the private message.
    let board = club.red.tap(&daily(&club, &club.red), "Continue");
    let mut game = Sitting::new(&club.red, board, deal(Chance::from_seed(seed)));
    let score = game.finish();
    assert_ranked(&club, "daily", score, "won");
    let (mut computers, mut chance) = (deal(Chance::from_seed(seed)), Chance::from_number(0));
    while let Some(answer) = player::normal(&computers.view(&LIBRARY), &mut chance) {
        computers.answer(&LIBRARY, &answer).unwrap();
    }
    game.board.must_say(&format!(
        "on this deal, is {}.",
        computers.outcome().unwrap().points()
    ));

    daily(&club, &club.red).must_say("one attempt");
    club.red.run(club.channel, "replay").must_say("one attempt");
    let privacy = club.red.run(club.channel, "privacy");
    club.red.tap_each(privacy, &["Erase", "Erase everything"]);
    daily(&club, &club.red).must_say("one attempt");
}

#[test]
fn a_game_with_ones_own_deck_ranks_apart() {
    let club = Club::open();
    import(&club.red, club.channel, "Mine", OWN_LIST.as_bytes())
        .must_be_private()
        .must_say("Saved");
    let command = club.red.command(club.channel, "bubblegum");
    let start = || command.with("deck", "mine").run();
    let deck = Deck::read(&LIBRARY, OWN_LIST.as_bytes()).unwrap().deck;
    let score = Sitting::rigged(&club, &deck, true, start).finish();
    assert_ranked(&club, "own-deck", score, "won");
}

#[test]
fn a_veteran_game_ranks_apart_and_is_played_again_at_its_level() {
    let club = Club::open();
    let veteran = || {
        club.red
            .command(club.channel, "bubblegum")
            .with("level", "veteran")
    };
    veteran()
        .with("deal", "daily")
        .run()
        .must_be_private()
        .must_say("its own deck");
    let mut game = Sitting::rigged(&club, &Cards::built_in().veteran_deck, true, || {
        veteran().run()
    });
    let score = game.finish();
    assert_ranked(&club, "veteran", score, "won");
    club.red
        .tap(&game.board, "Play again")
        .must_say("veteran game #2");
}

#[test]
fn a_deck_is_pasted_exported_imported_again_and_deleted() {
    let club = Club::open();
    let named = |command, name| club.red.command(club.channel, command).with("name", name);
    named("deck import", "Pasted")
        .start()
        .fill_in(&[OWN_LIST])
        .reply()
        .must_say("Saved");
    let exported = named("deck export", "pasted").run();
    let copy = import(
        &club.red,
        club.channel,
        "Copy",
        exported.file_text().as_bytes(),
    );
    assert_eq!(copy.file_text(), exported.file_text());

    named("deck delete", "Pasted").run().must_say("deleted");
    named("deck show", "Ｃópy").run().must_say("Copy");
    let list = club.red.run(club.channel, "deck list");
    assert!(list.says("Copy") && !list.says("Pasted"));
    assert!(!club.blue.run(club.channel, "deck list").says("Copy"));
}

#[test]
fn a_bad_deck_gets_every_problem_and_replaces_nothing() {
    let club = Club::open();
    let import = |list: &str| import(&club.red, club.channel, "Mine", list.as_bytes());
    let saved = import(OWN_LIST);
    let refusal = import("3 Flyng Block\n4 Taunt\n1 @everyone **Largo**\n");
    refusal
        .must_be_private()
        .must_say("line 1: \"Flyng Block\"")
        .must_say("Did you mean Flying Block?");
    refusal
        .must_say("line 2: 4 copies of Taunt")
        .must_say(r"\*\*Largo\*\*")
        .must_say("40 to 50");
    assert_eq!(
        import(&"1 Dracula\n".repeat(500))
            .file_text()
            .matches("Dracula")
            .count(),
        500
    );
    import(&" ".repeat(257 << 10)).must_say("256 KB");
    import("<!DOCTYPE d [<!ENTITY a \"b\">]><deck/>").must_say("entities");
    let shown = club
        .red
        .command(club.channel, "deck show")
        .with("name", "Mine")
        .run();
    assert_eq!(shown.file_text(), saved.file_text());
}

#[test]
fn cards_and_rules_of_the_solitaire_can_be_looked_up() {
    let club = Club::open();
    for (command, option, typed, words) in [
        ("card", "name", "leons missile gun", "+3 Attack"),
        ("card", "name", "Paralyze", "Captivate"),
        ("card", "name", "c'est la vie", "Streetwise"),
        ("card", "name", "teaching", "Linna Yamazaki"),
        ("rules", "topic", "knight sabres", "Largo"),
        ("rules", "topic", "scavenge", "Disasters"),
        ("rules", "topic", "boomer", "Dr. Stingray"),
        ("rules", "topic", "daily", "one attempt"),
    ] {
        club.red
            .command(club.channel, command)
            .with(option, typed)
            .run()
            .must_say(words);
    }
}

#[test]
fn the_workshop_browses_the_cards_and_exports_the_pool() {
    let club = Club::open();
    let cards = club.red.run(club.channel, "deck cards");
    cards.must_be_private().must_say("Equipment: 1 to 6");
    let next = club.red.tap(&cards, "Next");
    assert_eq!(next.must_say("Equipment: 7 to 12").id, cards.id);
    club.red.tap(&next, "Flash Effect").must_say("Ambulance");

    let export = || {
        club.red
            .command(club.channel, "deck export")
            .with("name", "default")
    };
    assert!(!export().run().file_text().contains("Largo"));
    assert!(
        export()
            .with("pool", true)
            .run()
            .file_text()
            .contains("Largo")
    );
}
