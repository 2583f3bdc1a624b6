//! Heavy work for one member, on real threads, costs the others nothing.

use std::fs;

use crate::process::Club;
use crate::support::club::Host;
use crate::support::player::next_choice;
use crate::support::stand_in::{Colour, Pending, User};

const MOVES: usize = 200;

/// A manager who asks for the results again as soon as they have them.
struct Exporter {
    manager: User,
    running: Pending,
    finished: usize,
}

impl Exporter {
    fn start(club: &Club) -> Self {
        club.sql(&format!(
            "WITH RECURSIVE numbers (n) AS (VALUES (1000) UNION ALL SELECT n + 1 FROM numbers LIMIT 20000)
             INSERT INTO results (game, guild, format, red, blue, winner, ending, beats, counts,
                 red_fighters, blue_fighters, ended_at)
             SELECT n, {}, 'duel', n, n + 1, 0, 'played', 9, 'rated', '[]', '[]', 0 FROM numbers",
            club.server
        ));
        let manager = club.add_manager();
        let running = manager.command(club.channel, "admin results").start();
        Self {
            manager,
            running,
            finished: 0,
        }
    }

    fn keep_going(&mut self, club: &Club) {
        if let Some(export) = self.running.written() {
            export.must_say("20000 duels");
            self.running = self.manager.command(club.channel, "admin results").start();
            self.finished += 1;
        }
    }
}

#[test]
fn beside_a_running_export_every_move_is_delivered_and_no_tap_is_dropped() {
    let club = Club::open();
    let (duel, solitaire) = (club.duel(), club.add_table());
    let mut board = solitaire.red.run(solitaire.channel, "bubblegum");
    let mut panel = duel.pick(&club.red, "Sweeping", "Strike");
    let mut exporter = Exporter::start(&club);
    for number in 0..MOVES {
        exporter.keep_going(&club);
        let (taps, words, choice, question): (&[_], _, _, _) = match number % 2 {
            0 => (&["Lock"], "is ready", "Priss", "Who goes with Priss?"),
            _ => (
                &["Unlock", "Sweeping", "Strike"],
                "is picking",
                "Undo",
                "Priss",
            ),
        };
        panel = club.red.tap_each(panel, taps);
        club.blue.reads(club.channel, &format!("**Red** {words}"));
        board = solitaire.red.tap(&board, choice);
        assert_eq!(board.must_say(question).offers("Undo"), number % 2 == 0);
    }
    exporter.running.reply().must_say("20000 duels");
    println!(
        "{MOVES} moves in each game, beside {} exports",
        exporter.finished + 1
    );
}

/// Four effects of two moves each, whose orders and spaces make billions of ways through one step.
fn many_moves() -> String {
    let effect = r#"{ when = "start-of-beat", do = [{ move = [0, 6] }, { move = [0, 6] }] }"#;
    let mut pack = String::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/data/battlecon/strikers");
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for card in text.parse::<toml::Table>().unwrap()["striker"]
            .as_array()
            .unwrap()
        {
            pack += &format!(
                "[[striker]]\nname = {}\nassist = {{ power = 1 }}\nboost = {{ effects = [{}] }}\n\
                 attack = {{ name = 'Hit', range = [1, 6], power = 3, priority = 3 }}\n",
                card["name"],
                [effect; 4].join(", ")
            );
        }
    }
    pack
}

#[test]
fn a_boost_with_billions_of_orders_resolves_and_holds_up_no_other_game() {
    let mut club = Club::closed();
    fs::write(club.bot.file("pack.toml"), many_moves()).unwrap();
    club.bot.set("STRIKER_PACK", "pack.toml").start();
    let (table, stranger) = (club.table(), club.add_table());
    stranger.begin_classic();
    let strangers_pair = stranger.pick(&stranger.red, "Sweeping", "Strike");
    table.begin("duel");
    table.pick_fighters();
    for player in table.players() {
        let dealt = table.panel(player);
        let mut strikers = dealt.choices().into_iter();
        let striker = strikers.find(|it| it.colour == Some(Colour::Blue));
        player.choose(&dealt, &striker.unwrap()).reply();
    }
    table.press(&club.red, &["Boost…", "Play Boost"]);
    table.lock_blue();
    let boosted = club
        .red
        .start_tap(&table.pick(&club.red, "Sweeping", "Strike"), "Lock");

    stranger.red.tap(&strangers_pair, "Lock").must_say("Locked");
    assert!(
        next_choice(&boosted.reply()).is_some(),
        "Red has an order to choose"
    );
    assert!(table.play_until(|panel| panel.says("Beat 2 of 15")));
}
