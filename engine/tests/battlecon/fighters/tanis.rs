use super::script::*;

/// She was last Mephisto, on space 2. Eris is on 3, Loki on 4 and the opponent on 5.
fn facing(opponent: &str) -> Scenario {
    Scenario::new("tanis", opponent)
        .spaces(2, 5)
        .state(Red, "possessed", "mephisto")
        .track(Red, "eris", 3)
        .track(Red, "loki", 4)
}

fn possessing(puppet: &str, scenario: Scenario) -> Played {
    let mut duel = scenario.start();
    duel.choose(Red, puppet);
    duel
}

fn puppets(duel: &Played) -> [Vec<u8>; 3] {
    ["Eris", "Loki", "Mephisto"].map(|puppet| duel.pieces(Red, puppet))
}

#[test]
fn she_lines_up_on_three_spaces_in_any_order_and_starts_in_any_puppet() {
    let duel = Scenario::new("tanis", "mikhail").start();
    assert_eq!(duel.endings(|end| end.space(Red)), [2, 3, 4]);
    assert_eq!(duel.endings(puppets).len(), 6 * 3);
}

#[test]
fn she_must_possess_another_puppet_and_the_last_stays_behind() {
    assert_eq!(facing("mikhail").start().offers(), ["eris", "loki"]);
    let duel = possessing("loki", facing("mikhail"));
    assert_eq!(
        (duel.space(Red), puppets(&duel)),
        (4, [vec![3], vec![], vec![2]])
    );
}

#[test]
fn a_puppet_under_the_opponent_cannot_be_possessed() {
    let one_free = facing("mikhail").track(Red, "loki", 5);
    assert_eq!(one_free.clone().start().endings(|end| end.space(Red)), [3]);
    assert_eq!(
        one_free
            .track(Red, "eris", 5)
            .start()
            .endings(|end| end.space(Red)),
        [2]
    );
}

#[test]
fn valiant_stops_an_advance_until_adjacent_short_of_loki() {
    let mut duel = possessing("eris", facing("heketch").spaces(2, 7));
    duel.open("valiant strike", "psycho strike", &[]);
    assert_eq!(duel.space(Blue), 5);
}

#[test]
fn valiant_soaks_behind_loki() {
    let mut duel = possessing("eris", facing("mikhail").holding(Blue, SNIPER));
    duel.open("valiant strike", STRIKER, &[]);
    assert_eq!(duel.lives(), [20, 16]);
}

#[test]
fn playful_takes_a_bonus() {
    let mut duel = possessing("loki", facing("hikaru"));
    duel.open("playful strike", "focused strike", &["fire"]);
    assert_eq!(duel.lives(), [20 - 4, 20 - 7]);
}

#[test]
fn playful_takes_no_penalty() {
    let mut duel = possessing("loki", facing("larimore"));
    duel.open("playful strike", "dire shot", &["charge-2"]);
    assert_eq!((duel.priorities(), duel.life(Blue)), ([3, 0], 16));
}

#[test]
fn curtain_call_counts_each_puppet_beside_her() {
    for (puppet, life) in [("eris", 10), ("loki", 14)] {
        let mut duel = possessing(puppet, facing("mikhail").finishing(Red, "curtain-call"));
        duel.open(FINISHER, "shot", &[]);
        assert_eq!(duel.life(Blue), life);
    }
}

#[test]
fn empathy_strings_is_not_offered() {
    assert_eq!(finishers_of("tanis"), ["Curtain Call"]);
}

#[test]
fn a_pulse_places_both_puppets_and_she_must_change_again() {
    let mut duel = possessing("eris", facing("mikhail"));
    duel.open(PULSE, "shot", &["1", "7", "yes", "6", "5"]);
    assert_eq!(puppets(&duel), [vec![], vec![6], vec![5]]);
    assert_eq!(duel.offers(), ["loki", "mephisto"]);
}

#[test]
fn her_strike_starts_from_the_possessed_puppet() {
    let mut duel = possessing("eris", facing("mikhail").holding(Red, SPARRING));
    duel.open(STRIKER, "shot", &[]);
    assert_eq!(duel.life(Blue), 17);
}

#[test]
fn she_tags_out_and_back_in_the_same_puppet_while_the_others_stay() {
    let mut duel = possessing("eris", facing("mikhail").spaces(2, 7).tag_team());
    duel.beat("valiant tag", "sacred shot", &["1"]);
    duel.open("tag", "hallowed strike", &["3"]);
    assert_eq!(
        (duel.space(Red), puppets(&duel)),
        (3, [vec![], vec![4], vec![2]])
    );
    assert_eq!(duel.offers(), ["loki", "mephisto"]);
}

#[test]
fn starting_on_the_bench_she_enters_as_mephisto_with_the_others_ahead() {
    let duel = Scenario::new("tanis", "mikhail")
        .benched()
        .open("tag", "strike", &["1"]);
    assert_eq!(
        (duel.space(Red), puppets(&duel)),
        (1, [vec![2], vec![3], vec![]])
    );
    assert_eq!(duel.offers(), ["eris", "loki"]);
}

#[test]
fn in_a_mirror_the_first_to_ante_possesses_first() {
    for first in [Red, Blue] {
        let mirror = facing("tanis")
            .state(Blue, "possessed", "eris")
            .track(Blue, "loki", 6)
            .track(Blue, "mephisto", 7);
        assert_eq!(
            mirror
                .edit(|position| position.last_active = first)
                .start()
                .decider(),
            first
        );
    }
}

#[test]
fn a_cancel_brings_no_new_puppet() {
    let mut duel = possessing("eris", facing("mikhail"));
    duel.open("valiant strike", CANCEL, &[]);
    assert_eq!((duel.was_cancelled(Red), duel.space(Red)), (true, 3));
}

#[test]
fn possessing_does_not_draw_the_shadow_or_count_as_a_move() {
    let mut duel = possessing("loki", facing("alumis").marker(Blue, 1));
    assert_eq!(duel.marker(Blue), Some(1));
    duel = possessing("loki", facing("larimore").finishing(Blue, "the-jump"));
    duel.open("storyteller strike", FINISHER, &[]);
    assert_eq!(duel.life(Blue), 7);
}

#[test]
fn drive_may_free_mephistos_space_for_climactic() {
    let mut duel = possessing("eris", facing("mikhail").spaces(3, 5));
    duel.open("climactic drive", "strike", &[]);
    assert!(
        duel.endings(|end| (end.hits().contains(&Red), end.pieces(Red, "Mephisto")))
            .contains(&(false, vec![4]))
    );
}

#[test]
fn two_playfuls_cap_each_other_and_take_nothing() {
    let mirror = facing("tanis")
        .state(Blue, "possessed", "eris")
        .track(Blue, "loki", 5)
        .track(Blue, "mephisto", 4)
        .holding(Red, SPARRING);
    let mut duel = possessing("loki", mirror.clone());
    duel.open("playful strike", "playful shot", &["assist"]);
    assert_eq!(duel.life(Blue), 20 - 4);
    let mut duel = possessing("loki", mirror);
    duel.open("playful shot", "playful strike", &["assist"]);
    assert_eq!(duel.life(Red), 20 - 4);
}
