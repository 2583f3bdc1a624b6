//! Choosing among the fighters.

use facedown_engine::battlecon::Seat::{Blue, Red};
use facedown_engine::battlecon::{Archetype, Fighter, Format};

use super::sitting::Sitting;

/// The names in the fighters' menus.
fn listed(sitting: &Sitting) -> Vec<String> {
    let labels = sitting.labels(Red);
    let names = labels.iter().filter_map(|label| label.split_once(" ★"));
    names.map(|(name, _)| name.to_owned()).collect()
}

fn names(sitting: &Sitting, is_wanted: impl Fn(&Fighter) -> bool) -> Vec<String> {
    let wanted = sitting.library.fighters().iter().filter(|it| is_wanted(it));
    wanted.map(|fighter| fighter.name().to_owned()).collect()
}

#[test]
fn the_first_panel_lists_all_52_and_labels_the_four_with_a_caveat() {
    let sitting = Sitting::new(Format::Duel, 1);
    assert_eq!(sitting.screen(Red).check(), Ok(()));
    assert_eq!(listed(&sitting).len(), 52);
    let labels = sitting.labels(Red);
    let labelled = labels
        .iter()
        .filter_map(|label| Some((label.split_once(' ')?.0, label.split_once(" · ")?.1)));
    assert!(labelled.eq([
        ("Abarene", "Unfinished in our source"),
        ("Borneo", "Weak promo"),
        ("Clive", "Unfinished in our source"),
        ("Juto", "Weak promo"),
    ]));
}

#[test]
fn a_group_lists_its_own_fighters_and_no_others() {
    let mut sitting = Sitting::new(Format::Duel, 1);
    for (level, label) in (1..).zip(["Easy", "Medium", "Hard"]) {
        sitting.press(Red, &[label]);
        assert_eq!(
            listed(&sitting),
            names(&sitting, |it| it.difficulty() == level)
        );
        assert_eq!(sitting.screen(Red).check(), Ok(()));
    }
    for &archetype in Archetype::ALL {
        sitting.type_in(Red, archetype.name());
        assert_eq!(
            listed(&sitting),
            names(&sitting, |it| it.archetype() == archetype)
        );
        assert!(sitting.reads(Red).contains(archetype.summary()));
    }
    sitting.press(Red, &["All fighters"]);
    assert_eq!(listed(&sitting).len(), 52);
}

#[test]
fn a_team_is_kept_from_one_group_to_the_next() {
    let mut sitting = Sitting::new(Format::TagTeam, 1);
    sitting.press(Red, &["Easy", "Hikaru ★☆☆ easy", "Hard", "Gerard ★★★ hard"]);
    sitting.press(Red, &["Play Hikaru, Gerard"]);
    assert!(sitting.reads(Red).contains("You picked Hikaru, Gerard"));
}

#[test]
fn every_fighter_can_be_typed_and_a_caveat_is_then_told() {
    let mut sitting = Sitting::new(Format::Duel, 1);
    for fighter in sitting.library.fighters() {
        sitting.type_in(Red, fighter.slug());
        let caveat = fighter.standing().caveat().map(|it| format!(" ({it})"));
        let told = format!(
            "You picked {}{}\n",
            fighter.name(),
            caveat.unwrap_or_default()
        );
        assert!(sitting.reads(Red).contains(&told), "{told}");
    }
}

#[test]
fn a_teams_kits_are_read_one_at_a_time() {
    let mut sitting = Sitting::new(Format::CharacterTeam, 1);
    sitting.type_in(Red, "random");
    sitting.type_in(Blue, "gerard clive borneo");
    sitting.press(Red, &["Cards"]);
    for (button, shown, hidden) in [
        ("Clive's cards", "Megaton", "Larceny"),
        ("Gerard's cards", "Larceny", "Megaton"),
    ] {
        sitting.press(Red, &[button]);
        let page = sitting.reads(Red);
        assert!(page.contains(shown) && !page.contains(hidden), "{page}");
    }
}
