//! Both halves of the twenty Combat cards.

use crate::scenario::*;

/// Sylia and Nene (Attack 7, Defense 4) against a Class C Boomer (4 and 4). Returns the party's
/// Attack and Defense, then the Boomer's.
fn figures(names: &[&str]) -> [i32; 4] {
    let round = Scenario::new(&["Sylia", "Nene"])
        .meeting("Class C Boomer")
        .round(names);
    let (ours, theirs) = (dealt_by_party(&round), dealt_by_foe(&round));
    [ours[0], theirs[1], theirs[0], ours[1]]
}

#[test]
fn each_physical_half_changes_the_figures_for_either_side() {
    for (name, for_party, for_disaster) in [
        ("Assault", [9, 4, 4, 4], [7, 4, 6, 4]),
        ("Bash", [8, 4, 4, 4], [7, 4, 5, 4]),
        ("Charge", [10, 4, 4, 4], [7, 4, 7, 4]),
        ("Club", [9, 4, 4, 4], [7, 4, 6, 4]),
        ("Deception", [7, 4, 2, 4], [5, 4, 4, 4]),
        ("Dodge", [7, 5, 4, 4], [7, 4, 4, 5]),
        ("Face Slam", [5, 4, 4, 4], [7, 4, 2, 4]),
        ("Hammer", [7, 4, 4, 3], [7, 3, 4, 4]),
        ("Kick", [8, 4, 4, 4], [7, 4, 5, 4]),
        ("Knee Slam", [7, 2, 4, 4], [7, 4, 4, 2]),
        ("Panic", [7, 1, 4, 4], [7, 4, 4, 1]),
        ("Paralyse", [7, 4, 1, 4], [4, 4, 4, 4]),
        ("Parry", [7, 6, 4, 4], [7, 4, 4, 6]),
        ("Punch", [9, 4, 4, 4], [7, 4, 6, 4]),
        ("Shaken Up", [7, 6, 4, 4], [7, 4, 4, 6]),
        ("Slam", [7, 3, 4, 4], [7, 4, 4, 3]),
        ("Slap", [8, 4, 4, 4], [7, 4, 5, 4]),
        ("Smash", [14, 4, 4, 4], [7, 4, 8, 4]),
        ("Stomp", [13, 4, 4, 4], [7, 4, 7, 4]),
    ] {
        assert_eq!(figures(&[BLANK, name]), for_party, "{name}");
        assert_eq!(figures(&[name]), for_disaster, "{name}");
    }
}

#[test]
fn deception_draws_again_and_own_cards_apply_before_the_other_sides() {
    // The Boomer draws Deception and Parry; the party's Smash doubles 7 before it loses 2.
    assert_eq!(figures(&["Deception", "Parry", "Smash"]), [12, 4, 4, 6]);
}

#[test]
fn hammer_cancels_the_other_sides_cards_and_two_cancel_everything() {
    assert_eq!(figures(&["Deception", "Smash", "Hammer"]), [7, 4, 4, 3]);
    assert_eq!(figures(&["Hammer", "Deception", "Hammer"]), [7, 4, 4, 4]);
}

#[test]
fn gas_attack_stops_the_other_sides_attack_even_priss_sure_point() {
    let game = Scenario::new(&["Priss", "Leon"]).meeting("Dobermans");
    let round = game.clone().round(&["Gas Attack"]);
    assert_eq!((round.health_left, round.damage_to_target()), (8, 3));
    let round = game.clone().round(&["Charge", "Gas Attack"]);
    assert_eq!(
        (dealt_by_party(&round), round.damage_to_target()),
        ([7, 8, 1], 0)
    );
    assert_eq!(
        game.clone()
            .round(&["Hammer", "Gas Attack"])
            .damage_to_target(),
        4
    );
}

#[test]
fn each_charm_half_changes_the_charm_for_either_side() {
    // Vision and Leon, with Charm 5 and 4.
    let game = Scenario::new(&["Vision"]).courting("Leon");
    for (name, for_party, for_recruit) in [
        ("Shining Knight", (7, 4), (5, 6)),
        ("Broken Heart", (4, 4), (5, 3)),
        ("Scandal", (2, 4), (5, 1)),
        ("Stunning Smile", (6, 4), (5, 5)),
        ("Tied Up", (3, 4), (5, 2)),
        ("Puppy Dog Eyes", (7, 4), (5, 6)),
        ("Beautiful Queen", (8, 4), (5, 7)),
        ("Incomparable Beauty", (5, 0), (0, 4)),
        ("Lover's Kiss", (7, 4), (5, 6)),
        ("Awfully Cute", (5, 3), (4, 4)),
        ("Special Gift", (3, 4), (5, 2)),
        ("Enchanted View", (10, 4), (5, 8)),
        ("Captivate", (4, 4), (5, 3)),
        ("Handsome Lad", (5, 3), (4, 4)),
        ("Lovely Hair", (3, 4), (5, 2)),
        ("Singing Sensation", (7, 4), (5, 6)),
        ("Great Service", (6, 4), (5, 5)),
        ("Beautiful Redhead", (5, 2), (3, 4)),
        ("Stupefaction", (2, 4), (5, 2)),
        ("Cool Dude", (6, 4), (5, 6)),
    ] {
        assert_eq!(
            game.clone().try_with("Vision", &[name]),
            for_party,
            "{name}"
        );
        assert_eq!(
            game.clone().try_with("Vision", &[BLANK, name]),
            for_recruit,
            "{name}"
        );
    }
}

#[test]
fn tied_up_forbids_flash_effects_to_the_side_that_drew_it() {
    let game = Scenario::new(&["Priss"])
        .hand(&["Bad Reputation"])
        .courting("Leon");
    for (names, may_play) in [(["Tied Up", BLANK], false), ([BLANK, "Tied Up"], true)] {
        let mut game = game.clone();
        game.drawing(&names, Recruit(card("Priss")));
        assert_eq!(game.offers_card("Bad Reputation"), may_play);
    }
}
