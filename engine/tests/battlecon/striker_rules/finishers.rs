//! "Finishers and Strikers". Shekhtur's Unique Base is Brand, and her Finisher is Coffin Nails.

use facedown_engine::battlecon::{DoubleCancel, DuelEvent, Place, SPECIAL_ACTION, STRIKER, Seat};

use crate::scenario::*;

const FINISH: (&str, &str) = (STRIKER, "brand");

fn shekhtur_at(life: u8) -> Scenario {
    let scenario = Scenario::against_plain("shekhtur").holding(Red, SPARRING);
    scenario.life(Red, life)
}

fn attack_of(duel: &Played, seat: Seat) -> &str {
    let revealed = duel.log.iter().find_map(|event| match event {
        DuelEvent::Revealed { plays } => Some(&plays[seat].attack),
        _ => None,
    });
    revealed.unwrap()
}

#[test]
fn striker_and_unique_base_at_seven_life_is_the_selected_finisher() {
    for (slug, name) in [
        ("coffin-nails", "Coffin Nails"),
        ("soul-breaker", "Soul Breaker"),
    ] {
        let mut duel = shekhtur_at(7).finisher(Red, slug).start();
        duel.play(FINISH, (PLAIN, "strike"));

        assert_eq!(attack_of(&duel, Red), name);
        // It wins the tie, and stuns through Strike's Stun Guard.
        assert_eq!(duel.lives(), [7, 17]);
    }
}

#[test]
fn above_seven_life_or_with_another_base_it_is_a_striker_attack() {
    for (life, base) in [(8, "brand"), (7, "strike"), (7, "drive")] {
        let mut duel = shekhtur_at(life).start();
        duel.play((STRIKER, base), (PLAIN, "shot"));

        assert_eq!(attack_of(&duel, Red), "Jab");
        assert_eq!(duel.striker_place(Red), Some(Place::Discard1));
    }
}

#[test]
fn life_is_read_at_the_reveal() {
    let drain = TestStriker {
        name: "Drain",
        assist: r#"effects = [{ when = "now", do = [{ opponent-loses-life = 1 }] }]"#,
        ..SPARRING
    };
    let mut duel = shekhtur_at(8).holding(Blue, drain).start();
    duel.set(Red, STRIKER, "brand");
    duel.set(Blue, PLAIN, "shot");
    duel.ante(Blue, "assist");
    duel.finish_beat();
    assert_eq!(attack_of(&duel, Red), "Coffin Nails");
}

#[test]
fn the_striker_leaves_the_game_and_only_the_unique_base_cycles() {
    let piles = shekhtur_at(7).discards(Red, &["spiral", "dash"], &["jugular", "grasp"]);
    let mut duel = piles.start();
    duel.play(FINISH, (PLAIN, "shot"));

    assert_eq!(duel.striker_place(Red), None);
    assert_eq!(duel.fighter(Red).special_action, None);
    assert_eq!(duel.discard1(Red), ["brand"]);
    assert_eq!(duel.discard2(Red), ["dash", "spiral"]);
}

#[test]
fn a_finisher_keeps_its_bonuses() {
    let mut duel = shekhtur_at(7).start();
    duel.set(Red, STRIKER, "brand");
    duel.set(Blue, PLAIN, "grasp");
    duel.ante(Red, "malice-3");
    duel.pass_until_reveal();
    assert_eq!(duel.order(), Some((Red, [6, 5])));
}

#[test]
fn tied_striker_finishers_do_not_happen_and_the_strikers_are_discarded() {
    let mirror = Scenario::new("shekhtur", "shekhtur")
        .life(Red, 7)
        .life(Blue, 7);
    let mut duel = mirror
        .holding(Red, SPARRING)
        .holding(Blue, SPARRING)
        .start();
    duel.reveal(FINISH, FINISH);
    let cause = DoubleCancel::TiedFinishers;
    assert!(duel.told(|event| *event == DuelEvent::DoubleCancel { cause }));

    duel.play(("jugular", "strike"), ("combination", "grasp"));
    duel.clash("brand", "strike");
    duel.finish_beat();
    for seat in Seat::BOTH {
        assert!(matches!(
            duel.striker_place(seat),
            Some(Place::Discard1 | Place::Discard2)
        ));
    }
}

#[test]
fn a_cancelled_or_pulsed_finisher_discards_the_striker() {
    for base in ["shot", "dash"] {
        let mut duel = shekhtur_at(7).start();
        duel.play(FINISH, (SPECIAL_ACTION, base));
        assert_eq!(
            (duel.life(Blue), duel.striker_place(Red)),
            (20, Some(Place::Discard1))
        );
    }
}
