//! What panels and boards show, and what their buttons do.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{Format, Pair, Stage, StrikerPack};
use proptest::prelude::*;

use super::sitting::Sitting;
use crate::message::{ButtonId, MenuEntry, plain};
use crate::model::{Action, GameId, Pick};
use crate::render::Meaning;
use crate::render::battlecon::roster::fighter_menus;
use crate::render::battlecon::{announce, headline, tap};

fn opening() -> Sitting<'static> {
    Sitting::duel(Format::Duel, "hikaru", "cadenza")
}

#[test]
fn the_board_shows_the_arena_life_tokens_and_discards() {
    let sitting = opening();
    let board = plain::text(&sitting.board());
    for line in [
        "Beat 1 of 15",
        " 1  2  3  4  5  6  7\n .  H  .  .  .  C  .",
        "H Hikaru     20 ##########",
        "Left: Hikaru (H)",
        "Earth, Fire, Water, Wind",
        "Discard 1: Trance, Dash",
        "Discard 2: Focused, Grasp",
        "Right is picking a pair",
    ] {
        assert!(board.contains(line), "no {line:?} in\n{board}");
    }
    assert_eq!(
        headline(&sitting.public()),
        "Beat 1 of 15: Hikaru 20, Cadenza 20"
    );
}

#[test]
fn a_quiet_beat_takes_three_taps_each() {
    let mut sitting = opening();
    sitting.press(Red, &["Geomantic", "Strike", "Lock"]);
    assert_eq!(
        sitting.view(Red).facedown,
        Some(Pair::new("geomantic", "strike"))
    );
    sitting.press(Red, &["Unlock", "Sweeping", "Strike", "Lock"]);
    sitting.press(Blue, &["Hydraulic", "Shot", "Lock"]);
    assert!(
        sitting.reads(Red).contains("Beat 2 of 15"),
        "{}",
        sitting.reads(Red)
    );
}

#[test]
fn a_pair_shows_its_combined_figures_before_it_is_locked() {
    let mut sitting = opening();
    // Sweeping is +0, -1, +3, and Shot is 1–4, 3, 2 with Stun Guard 2.
    sitting.press(Red, &["Shot", "Sweeping"]);
    let panel = sitting.reads(Red);
    assert!(
        panel.contains("Range 1–4 · Power 2 · Priority 5 · Stun Guard 2"),
        "{panel}"
    );
    // She stands on 2, so a range of 1 to 4 covers all but 7.
    assert!(
        panel.contains(" x     x  x  x  x reach") && panel.contains("in reach on 6"),
        "{panel}"
    );
    sitting.press(Red, &["Strike"]);
    assert!(sitting.reads(Red).contains("out of reach on 6"));
    assert_eq!(sitting.view(Red).facedown, None);
}

#[test]
fn a_panel_stands_still_while_the_opponent_locks_and_unlocks() {
    let mut sitting = opening();
    let before = sitting.screen(Blue);
    sitting.type_in(Red, "lock sweeping shot");
    assert_eq!(sitting.screen(Blue), before);
    assert!(plain::text(&sitting.board()).contains("Left is ready"));
    sitting.press(Red, &["Unlock"]);
    assert_eq!(sitting.screen(Blue), before);
}

#[test]
fn reading_the_cards_keeps_a_half_made_pick() {
    let mut sitting = opening();
    sitting.press(Red, &["Sweeping", "Cards"]);
    assert!(sitting.reads(Red).contains("Hydraulic"));
    sitting.press(Red, &["My cards", "Back"]);
    assert!(sitting.labels(Red).contains(&"✓ Sweeping".to_owned()));
}

#[test]
fn a_boost_pings_the_opponent_and_their_old_lock_is_stale() {
    let mut sitting = opening();
    sitting.press(Blue, &["Hydraulic", "Shot"]);
    let lock = sitting.id(Blue, "Lock");
    sitting.tap(Blue, &lock);
    sitting.press(Red, &["Boost…"]);
    assert!(sitting.reads(Red).contains("for the rest of the duel"));
    sitting.press(Red, &["Emergency Boost"]);
    assert_eq!(sitting.log.last().unwrap().pings(), Some(Blue));
    assert!(sitting.labels(Red).contains(&"Special Action".to_owned()));

    sitting.tap(Blue, &lock);
    assert!(sitting.reads(Blue).contains("A Boost came first"));
    assert!(sitting.labels(Blue).contains(&"✓ Hydraulic".to_owned()));
    assert_eq!(sitting.view(Blue).facedown, None);
}

#[test]
fn an_ante_is_made_from_the_board_by_its_owner_alone() {
    let mut sitting = Sitting::duel(Format::Classic, "hikaru", "eligor");
    sitting.type_in(Red, "lock sweeping shot then ante");
    sitting.press_first(Blue);
    sitting.press(Blue, &["Strike", "Lock"]);
    let board = sitting.board();
    let (_, fire) = *board
        .choices()
        .iter()
        .find(|(label, _)| label.contains("Fire"))
        .unwrap();
    sitting.tap(Blue, fire);
    assert!(sitting.reads(Blue).contains("The game is waiting for Left"));
    sitting.tap(Red, fire);
    assert!(plain::text(&sitting.board()).contains("Anted: Fire"));
}

#[test]
fn a_special_action_says_what_it_costs() {
    let mut sitting = Sitting::duel(Format::Classic, "hikaru", "cadenza");
    sitting.type_in(Red, "lock special action burst");
    assert_eq!(sitting.view(Red).facedown, None);
    assert!(
        sitting
            .reads(Red)
            .contains("This uses up your Special Action")
    );
}

#[test]
fn a_finisher_says_that_it_costs_the_striker() {
    let mut sitting = opening();
    let is_offered = |sitting: &Sitting| {
        let picks = sitting.labels(Red).contains(&"Palm Strike".to_owned());
        let panel = sitting.reads(Red);
        picks && panel.contains("your Finisher, Wrath of Elements")
    };
    let found = (0..50).any(|seed| {
        sitting = opening();
        sitting.play_until(seed, is_offered)
    });
    assert!(found);
    sitting.press(Red, &["Striker", "Palm Strike: Finisher"]);
    assert!(sitting.reads(Red).contains("costs you your Striker"));
}

#[test]
fn a_set_up_can_be_changed_before_the_striker_is_picked() {
    let mut sitting = Sitting::new(Format::Duel, 1);
    sitting.press(Red, &["Hikaru ★☆☆ easy", "Play Hikaru"]);
    sitting.press(Blue, &["Random"]);
    sitting.press(Red, &["Hikaru: Finisher", "Four Winds"]);
    sitting.press(Red, &["Hikaru: Discard 1 base", "Burst"]);
    sitting.press_first(Red);
    sitting.press_first(Blue);
    assert!(sitting.last_report().contains("Finisher: Four Winds"));
    assert!(plain::text(&sitting.board()).contains("Discard 1: Trance, Burst"));
}

#[test]
fn a_mirror_match_tells_the_fighters_apart() {
    let board = plain::text(&Sitting::duel(Format::Duel, "luc", "luc").board());
    for line in [
        " .  R  .  .  .  B  .",
        "Left: Red Luc (R)",
        "Right: Blue Luc (B)",
    ] {
        assert!(board.contains(line), "{board}");
    }
}

#[test]
fn a_marker_has_a_row_of_its_own() {
    let board = plain::text(&Sitting::duel(Format::Duel, "karin", "luc").board());
    assert!(
        board.contains(" .  K  .  .  .  L  .\n       ^ Jager"),
        "{board}"
    );
}

#[test]
fn a_tag_team_board_shows_the_bench() {
    let sitting = Sitting::duel(Format::TagTeam, "cadenza hikaru", "eligor luc");
    let board = plain::text(&sitting.board());
    for line in ["Beat 1 of 30", "+ Hikaru     20", "Bench: Luc"] {
        assert!(board.contains(line), "{board}");
    }
}

#[test]
fn a_match_keeps_its_score_and_spent_strikers_in_view() {
    let mut sitting = Sitting::new(Format::Match, 3);
    sitting.play_until(3, |sitting| {
        let view = sitting.public();
        view.duel_number == 2 && view.stage == Stage::Duel
    });
    let view = sitting.public();
    let score = format!(
        "Duels won: Left {}, Right {}",
        view.score[Red], view.score[Blue]
    );
    let spent = format!("Spent Strikers: {}", view.teams[Blue].spent[0].name);
    let board = plain::text(&sitting.board());
    assert!(board.contains(&score) && board.contains(&spent), "{board}");
    assert!(sitting.reads(Red).contains(&score));
}

#[test]
fn names_and_a_packs_text_stay_text() {
    let strikers = (0..10).map(|number| {
        format!(
            "[[striker]]\nname = '||@everyone|| {number}'\n\
             attack = {{ name = '[x](https://a.b)', range = [1, 6], power = 3, priority = 3 }}\n\
             assist = {{ power = 1 }}\nboost = {{ power = 2 }}\n"
        )
    });
    let pack = StrikerPack::read(strikers.collect::<String>().as_bytes()).unwrap();
    let mut library = crate::cards::fighters().unwrap();
    library.add_strikers(pack);
    let mut sitting = Sitting::with(&library, Format::Match, 1);
    sitting.names.0 = ["@everyone", "||[x](https://a.b)||"].map(String::from);
    sitting.play_until(1, |sitting| {
        let report = sitting
            .log
            .last()
            .map(|report| announce(&sitting.scene(), report).0);
        for mut message in [sitting.board(), sitting.screen(Red)]
            .into_iter()
            .chain(report)
        {
            // Labels are plain text already.
            message.rows.clear();
            let markdown = serde_json::to_string(&message).unwrap();
            for live in ["@everyone", "||", "x]("] {
                assert!(!markdown.contains(live), "{live} in {markdown}");
            }
        }
        false
    });
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn any_choice_in_an_id_is_answered(
        choice in "(pick|lock|team|setup|set|threats|mine|ability mine|last|log|strikers|clash|ante|fighters|\\PC*)( (-|shot|sweeping|hikaru|style1|\\PC{0,4})){0,4}",
        in_duel: bool,
    ) {
        let mut sitting = if in_duel { opening() } else { Sitting::new(Format::TagTeam, 1) };
        let view = sitting.view(Red);
        match tap(&sitting.scene(), &view, &Pick::NONE, view.public.key, &choice).meaning {
            Meaning::Show(panel) => prop_assert_eq!(panel.exposed().check(), Ok(())),
            Meaning::Answer(answer) => drop(sitting.answer(Red, &answer)),
        }
    }
}

#[test]
fn a_card_that_is_not_in_hand_cannot_be_shown_as_picked() {
    let mut sitting = opening();
    let key = sitting.public().key;
    sitting.tap(
        Red,
        &ButtonId::of(&Action::Play(GameId(1), key, "pick trance dash".into())),
    );
    assert!(!sitting.labels(Red).contains(&"Lock".to_owned()));
}

#[test]
fn both_kits_can_be_read_before_the_striker_is_picked() {
    let mut sitting = Sitting::new(Format::Duel, 1);
    sitting.type_in(Red, "hikaru");
    sitting.type_in(Blue, "cadenza");
    sitting.press(Red, &["Cards", "Ability, Finisher…"]);
    assert!(sitting.reads(Red).contains("Rocket Press"));
    sitting.press(Red, &["My cards"]);
    assert!(sitting.reads(Red).contains("Four Winds"));
    sitting.press(Red, &["Back"]);
    assert!(sitting.reads(Red).contains("Pick your Striker"));
}

#[test]
fn tokens_and_an_assist_can_both_be_anted() {
    let mut sitting = opening();
    sitting.type_in(Red, "lock sweeping shot then ante");
    sitting.type_in(Blue, "lock hydraulic strike");
    sitting.press(Red, &["Ante several…", "Ante Fire"]);
    // Any ante asks the opponent again.
    sitting.press(Blue, &["Pass"]);
    assert!(
        sitting
            .labels(Red)
            .iter()
            .any(|label| label.ends_with("'s Assist"))
    );
}

#[test]
fn more_than_25_fighters_run_on_into_a_second_menu() {
    let entry = |number| {
        (
            format!("F{number:02}"),
            MenuEntry::new("a", "", &Action::Results(number)),
        )
    };
    let menus: Vec<_> = fighter_menus(&(1..=26).map(entry).collect::<Vec<_>>()).collect();
    let menus = menus
        .iter()
        .map(|menu| (menu.placeholder.as_str(), menu.entries.len()));
    assert!(menus.eq([("Fighters, F01 to F13", 13), ("Fighters, F14 to F26", 13)]));
}

#[test]
fn the_opponents_hand_has_its_figures_and_tags_above_the_arena() {
    let panel = opening().reads(Red);
    let (above, _) = panel.split_once(" 1  2  3").unwrap();
    for line in [
        "Grapnel +2/+4 +0 +0 · hit: pull 0–3",
        "Press 1–2 1 0 · Guard 6",
        "Strike 1 4 3, Shot 1–4 3 2",
    ] {
        assert!(above.contains(line), "no {line} in\n{panel}");
    }
}

#[test]
fn reach_counts_the_pairs_own_moves() {
    let mut sitting = opening();
    // From 2, Advancing takes her to 3 and Drive to 5 at most.
    sitting.press(Red, &["Advancing"]);
    assert!(
        sitting.reads(Red).contains("Drive 1 4 5 🎯"),
        "{}",
        sitting.reads(Red)
    );
    sitting.press(Red, &["Drive"]);
    assert!(sitting.reads(Red).contains("can bring 6 into reach"));
}

#[test]
fn each_base_says_what_it_makes_of_a_special_action_and_why() {
    let mut sitting = Sitting::duel(Format::Classic, "hikaru", "cadenza");
    sitting.press(Red, &["Special Action"]);
    for label in ["Strike: Cancel", "Shot: Cancel", "Burst: Pulse"] {
        assert!(sitting.labels(Red).contains(&label.to_owned()));
    }
    sitting.press(Red, &["Strike"]);
    assert!(
        sitting
            .reads(Red)
            .contains("Hikaru has 20 life, and a Finisher needs 7 or less")
    );
}

#[test]
fn a_cross_tag_says_who_enters() {
    let mut sitting = Sitting::duel(Format::TagTeam, "cadenza hikaru", "eligor luc");
    let has_both = |it: &Sitting| {
        ["Striker", "Tag"]
            .iter()
            .all(|card| it.labels(Red).contains(&card.to_string()))
    };
    assert!(sitting.play_until(1, has_both));
    let partner = sitting.public().duel.unwrap().board.sides[Red]
        .bench
        .clone()
        .unwrap();
    let (name, life) = (partner.name.name, partner.life);
    sitting.press(Red, &["Striker", &format!("Tag: {name} enters")]);
    assert!(
        sitting
            .reads(Red)
            .contains(&format!("{name} enters, on {life} life"))
    );
}

#[test]
fn an_ante_that_a_strike_ignores_says_so_before_and_after() {
    let mut sitting = opening();
    sitting.type_in(Red, "lock striker strike then ante");
    sitting.type_in(Blue, "lock hydraulic strike");
    let panel = sitting.reads(Red);
    assert!(
        panel.contains("Your Strike ignores") && !panel.contains("+3 Power"),
        "{panel}"
    );
    assert!(!plain::text(&sitting.board()).contains("ignore"));
    sitting.press(Red, &["Ante Fire · ignored"]);
    sitting.play_until(1, |it| it.game.beats_played() == 1);
    for told in [sitting.last_report(), sitting.full_log()] {
        assert!(told.contains("The Strike ignores Fire."), "{told}");
    }
}
