//! The worked examples of `docs/bubblegum-rulings.md`.

use crate::scenario::*;

#[test]
fn priss_and_nene_defeat_a_class_c_boomer() {
    let mut game = Scenario::new(&["Priss", "Nene"]).meeting("Class C Boomer");
    assert_eq!(game.target(), card("Nene"));
    let round = game.round(&["Punch", "Dodge"]);
    assert_eq!(
        (dealt_by_foe(&round), dealt_by_party(&round)),
        ([6, 5, 1], [8, 4, 4])
    );
    assert_eq!(game.table().defeated, cards(&["Class C Boomer"]));
}

#[test]
fn only_priss_sure_point_gets_through_to_the_dobermans() {
    let mut game = Scenario::new(&["Priss", "Nene"]).meeting("Dobermans");
    let round = game.round(&["Shaken Up", "Knee Slam"]);
    assert_eq!(
        (dealt_by_foe(&round), dealt_by_party(&round)),
        ([5, 2, 3], [8, 10, 1])
    );
    assert_eq!((game.member("Nene").damage, game.combat().health), (3, 7));
}

#[test]
fn linna_doubles_bash_and_the_gd_42_falls_with_leon() {
    let mut game = Scenario::new(&["Linna", "Sylia", "Leon"]).meeting("GD-42");
    let round = game.round(&["Parry", "Bash"]);
    assert_eq!(
        (dealt_by_party(&round), dealt_by_foe(&round)),
        ([12, 7, 5], [6, 2, 4])
    );
    assert_eq!(game.table().defeated, cards(&["GD-42"]));
    assert_eq!(game.table().killed, cards(&["Leon"]));
}

#[test]
fn priss_recruits_sylvie_or_fails_by_sylvies_card() {
    for (hers, charms, size) in [("Broken Heart", (6, 5), 2), ("Awfully Cute", (5, 6), 1)] {
        let mut game = Scenario::new(&["Priss"]).courting("Sylvie");
        assert_eq!(game.try_with("Priss", &["Singing Sensation", hers]), charms);
        assert_eq!(game.party().len(), size);
    }
}

#[test]
fn a_win_on_turn_14_scores_25() {
    let mut game = Scenario::new(&["Priss", "Linna", "Sylia", "Nene"])
        .carrying(
            "Nene",
            &["K-12", "Callahan", "Lingerie", "Cynthia", "Data Disk"],
        )
        .hand(&["Hand Computer"; 3])
        .standing_at(2)
        .edit(|table| {
            table.turn = 14;
            table.killed = cards(&["Leon"]);
            table.defeated = cards(&[["33-S"; 5].as_slice(), &["Dobermans"; 3]].concat());
        });
    game.act(Move(at(1)));
    game.act(FaceLargo);
    game.round(&[]);
    let outcome = game.game.outcome().unwrap();
    assert_eq!(
        outcome.lines().map(|line| line.2),
        [3, 4, 4, 5, 6, 3, 1, -1]
    );
    assert_eq!(outcome.points(), 25);
}
