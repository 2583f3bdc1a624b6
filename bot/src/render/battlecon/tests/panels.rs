//! What panels and boards show, and what their buttons do.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{Format, Pair, Stage, StrikerPack};
use proptest::prelude::*;

use super::sitting::Sitting;
use crate::message::{ButtonId, MenuEntry, plain};
use crate::model::{Action, GameId};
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
        "Distance 4",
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
    assert!(panel.contains("Distance 4 is in range"));
    sitting.press(Red, &["Strike"]);
    assert!(sitting.reads(Red).contains("Distance 4 is out of range"));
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
    sitting.press(Red, &["Sweeping", "Read cards"]);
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
    assert!(
        sitting
            .reads(Blue)
            .starts_with("That button was for an earlier step")
    );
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
    assert!(
        sitting
            .reads(Blue)
            .starts_with("The game is waiting for Left")
    );
    sitting.tap(Red, fire);
    assert!(plain::text(&sitting.board()).contains("Hikaru antes Fire"));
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
        picks
            && panel.contains("your Striker, instead")
            && panel.contains("Finisher: Wrath of Elements")
    };
    let found = (0..50).any(|seed| {
        sitting = opening();
        sitting.play_until(seed, is_offered)
    });
    assert!(found);
    sitting.type_in(Red, "striker palm strike");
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
    assert!(sitting.reads(Red).contains("Discard 1: Trance, Burst"));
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
    for screen in [plain::text(&sitting.board()), sitting.reads(Red)] {
        assert!(
            screen.contains(&score) && screen.contains(&spent),
            "{screen}"
        );
    }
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
        choice in "(pick|lock|team|setup|set|threats|mine|clash|ante|fighters|\\PC*)( (-|shot|sweeping|hikaru|style1|\\PC{0,4})){0,4}",
        in_duel: bool,
    ) {
        let mut sitting = if in_duel { opening() } else { Sitting::new(Format::TagTeam, 1) };
        let view = sitting.view(Red);
        match tap(&sitting.scene(), &view, view.public.key, &choice) {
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
    sitting.press(Red, &["Read cards"]);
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
