//! What each Location asks, and its own rules.

use crate::scenario::*;

/// `cards` names the party, each Character followed by what they carry besides their suit.
fn qualifies(location: &str, names: &[&str]) -> bool {
    let is_character = |name: &&str| LIBRARY[card(name)].kind == Kind::Character;
    let party: Vec<_> = names.iter().copied().filter(is_character).collect();
    let mut game = Scenario::new(&party).location(4, location);
    for member in names
        .chunk_by(|_, next| !is_character(next))
        .filter(|it| it.len() > 1)
    {
        game = game.carrying(member[0], &member[1..]);
    }
    game.view().meets_needs(at(4))
}

#[test]
fn any_one_whole_group_of_needs_opens_a_location() {
    type Party<'a> = &'a [&'a str];
    let cases: [(&str, &[Party], Party); 11] = [
        (
            "Genom Military Lab",
            &[&["Mackie", "Callahan"], &["Sylvie"]],
            &["Mackie"],
        ),
        (
            "A.D. Police HQ",
            &[&["Lisa", "Sylia"], &["Sylvie"]],
            &["Nene"],
        ),
        ("Cest Lavie", &[&["Priss"], &["Vision"]], &["Nene"]),
        ("Genaros Station", &[&["Mackie"], &["Lisa"]], &["Priss"]),
        (
            "Genom Research Center",
            &[&["Sylvie"], &["Sylia"]],
            &["Mackie"],
        ),
        (
            "Genom Tower",
            &[&["Mackie"], &["Lisa", "Priss"]],
            &["Lisa", "Sylvie"],
        ),
        (
            "Hot Legs",
            &[&["Priss"], &["Lisa", "Leon"], &["Dailey"]],
            &["Leon"],
        ),
        (
            "Priss' Trailer",
            &[&["Vision", "Leon"], &["Priss"]],
            &["Vision", "Sylia"],
        ),
        ("Survival Shot", &[&["Vision"], &["Sylia"]], &["Linna"]),
        (
            "Tokyo Mega Dome",
            &[
                &["Vision", "Mackie"],
                &["Lisa", "Police Disguise"],
                &["Dailey"],
                &["Leon"],
            ],
            &["Vision", "Lisa"],
        ),
        (
            "U.S.S.D. Military HQ",
            &[
                &["Nene", "Callahan"],
                &["Mackie"],
                &["Priss", "Linna", "Nene's Hardsuit"],
            ],
            &["Priss", "Linna", "K-12", "Leon", "Nene's Hardsuit"],
        ),
    ];
    for (location, enough, too_little) in cases {
        for party in enough {
            assert!(qualifies(location, party), "{location}: {party:?}");
        }
        assert!(!qualifies(location, too_little), "{location}");
    }
}

#[test]
fn sylia_sees_the_disasters_under_cest_lavie_but_not_its_item() {
    for (who, seen) in [("Sylia", cards(&["33-S", "Quincy"])), ("Priss", vec![])] {
        let game = Scenario::new(&[who]).location(4, "Cest Lavie");
        let mut game = game.under(4, &["33-S", "Quincy", "Lingerie"]);
        game.act(Move(at(4)));
        let under = &game.view().facedown[at(4)];
        assert_eq!((under.disasters.known, under.known_item), (&seen[..], None));
    }
}

#[test]
fn genaros_station_is_passed_freely_but_takes_the_shuttle_and_a_short_move_to_stop_at() {
    let game = Scenario::new(&["Leon"]).location(5, "Genaros Station");
    assert_eq!(game.destinations(), [2, 3, 4, 6]);
    assert!(!game.clone().meeting("Dobermans").offers(Retreat(at(5))));
    let game = game
        .carrying("Leon", &["Shuttle Craft"])
        .location(2, "Genaros Station");
    assert_eq!(game.destinations(), [3, 4, 5, 6]);
}
