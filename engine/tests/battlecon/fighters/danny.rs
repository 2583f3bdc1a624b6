use super::script::*;

fn with_monsters(spaces: &[&str]) -> Scenario {
    Scenario::against_plain("danny").members(Red, "monsters", spaces)
}

fn monsters(duel: &Played) -> Vec<u8> {
    duel.pieces(Red, "Monsters")
}

#[test]
fn an_opponent_on_a_monster_is_in_range_but_no_more_spaces_are_covered() {
    let duel = with_monsters(&["6"])
        .spaces(1, 6)
        .open("fallen strike", "shot", &[]);
    assert_eq!(duel.life(Blue), 15);
    assert_eq!(duel.offers(), ["2", "3"]);
}

#[test]
fn a_miss_adds_a_monster_in_the_opponents_direction_only() {
    assert_eq!(
        with_monsters(&[])
            .open("sinners strike", "shot", &[])
            .offers(),
        ["5", "6", "7"]
    );
}

#[test]
fn he_picks_the_monster_that_an_opposing_attack_removes() {
    let duel = with_monsters(&["1", "2", "5"]).open("monstrous shot", "shot", &[]);
    assert_eq!(duel.decider(), Red);
    assert_eq!(duel.offers(), ["1", "2"]);
}

#[test]
fn shackled_stops_an_advance_until_adjacent_part_of_the_way() {
    let scenario = Scenario::new("danny", "heketch")
        .spaces(1, 6)
        .members(Red, "monsters", &["3"]);
    assert_eq!(
        scenario
            .through("shackled strike", "psycho strike", &[])
            .space(Blue),
        4
    );
}

#[test]
fn hellgate_adds_three_monsters_even_when_he_is_stunned() {
    let duel = with_monsters(&[])
        .holding(Blue, STUNNING)
        .through("fallen hellgate", STRIKER, &[]);
    assert_eq!((duel.was_stunned(Red), monsters(&duel).len()), (true, 3));
}

#[test]
fn the_dark_ride_repeats_until_it_misses() {
    let duel = with_monsters(&["4", "5"])
        .finishing(Red, "the-dark-ride")
        .beat(FINISHER, "strike", &["5", "6"]);
    assert_eq!((duel.life(Blue), monsters(&duel)), (16, vec![]));
    assert_eq!(finishers_of("danny"), ["The Dark Ride"]);
}

#[test]
fn a_pulse_puts_monsters_anywhere_but_one_to_a_space() {
    let layouts = with_monsters(&["2", "5"])
        .open(PULSE, "shot", &["1", "7"])
        .endings(monsters);
    assert_eq!(layouts.len(), 7 * 6 / 2);
    assert!(layouts.iter().all(|layout| layout.len() == 2));
}

#[test]
fn his_strike_has_no_reach_and_adds_no_monster() {
    let duel = with_monsters(&["6"])
        .spaces(1, 6)
        .holding(Red, SPARRING)
        .beat(STRIKER, "strike", &[]);
    assert_eq!((duel.life(Blue), monsters(&duel)), (20, vec![6]));
}

#[test]
fn an_opposing_striker_attack_removes_a_monster() {
    let duel =
        with_monsters(&["2", "6"])
            .holding(Blue, SPARRING)
            .beat("shackled shot", STRIKER, &[]);
    assert_eq!(monsters(&duel), [6]);
}

#[test]
fn benched_monsters_stay_and_give_no_reach() {
    let duel = with_monsters(&["2", "5"])
        .spaces(1, 5)
        .benched()
        .beat("strike", "shot", &[]);
    assert_eq!((duel.life(Blue), monsters(&duel)), (20, vec![2, 5]));
}

#[test]
fn a_pulse_may_move_benched_monsters() {
    let scenario = with_monsters(&["2"])
        .benched()
        .fighter(Blue, |plain| (plain.special, plain.striker) = (true, None));
    assert_eq!(
        monsters(&scenario.beat("strike", "special-action burst", &["7", "1", "4"])),
        [4]
    );
}

#[test]
fn in_a_mirror_the_others_monsters_give_no_reach() {
    let mirror = Scenario::new("danny", "danny").members(Blue, "monsters", &["6"]);
    assert_eq!(
        mirror
            .through("fallen strike", "shackled strike", &[])
            .lives(),
        [20, 20]
    );
}

#[test]
fn reach_does_not_defeat_a_dodge() {
    assert_eq!(
        with_monsters(&["6"])
            .spaces(1, 6)
            .through("fallen strike", "sacred shot", &["seal-1"])
            .life(Blue),
        20
    );
}

#[test]
fn howling_covers_spaces_from_karin_not_from_jager() {
    let scenario = Scenario::new("danny", "karin")
        .spaces(1, 6)
        .marker(Blue, 3)
        .members(Red, "monsters", &["2", "5"]);
    assert_eq!(
        monsters(&scenario.through("shackled dash", "howling strike", &["2"])),
        [2]
    );
}

#[test]
fn a_monster_under_him_stops_a_shackled_opponent_passing() {
    assert_eq!(
        with_monsters(&["3"])
            .open("shackled strike", "dash", &[])
            .offers(),
        ["5", "6", "7"]
    );
}
