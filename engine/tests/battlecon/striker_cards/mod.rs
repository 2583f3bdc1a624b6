//! Each built-in Striker, used in all three ways.

mod case;
mod devastation;
mod guests;
mod team_only;
mod war;

use crate::library::LIBRARY;

/// One test for each Striker, named after it, and the list of those names.
macro_rules! strikers {
    ($($name:ident: [$($case:expr),+ $(,)?])+) => {
        pub const TESTED: &[&str] = &[$(stringify!($name)),+];
        $(
            #[test]
            fn $name() {
                super::case::check(stringify!($name), &[$($case),+]);
            }
        )+
    };
}
use strikers;

#[test]
fn every_striker_is_tested() {
    let mut tested = [war::TESTED, devastation::TESTED, guests::TESTED].concat();
    tested.sort_unstable();
    let built_in = LIBRARY.strikers().iter().map(|striker| striker.slug());
    assert_eq!(tested, Vec::from_iter(built_in));
    let for_teams = LIBRARY.fighters().iter().filter_map(|it| it.team_striker());
    assert_eq!(
        team_only::TESTED,
        Vec::from_iter(for_teams.map(|it| it.slug()))
    );
}

#[test]
fn every_fighter_has_a_striker() {
    for fighter in LIBRARY.fighters() {
        assert!(
            LIBRARY.striker(fighter.slug()).is_some(),
            "{}",
            fighter.name()
        );
    }
}
