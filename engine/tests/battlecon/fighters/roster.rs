//! What players read about the fighters, and what holds for all of them.

use facedown_engine::Chance;
use facedown_engine::battlecon::{Format, Kit, Seat, Stage, Standing};

use crate::library::{LIBRARY, workspace_file};
use crate::table::Table;

/// The lines of every card of this name, the ability's before its token's.
fn text(fighter: &str, card: &str) -> Vec<String> {
    let Kit {
        ability,
        tokens,
        styles,
        base,
        finishers,
        ..
    } = LIBRARY.fighter(fighter).unwrap().kit();
    let cards = [vec![ability], tokens, styles, vec![base], finishers].concat();
    let named = cards.into_iter().filter(|face| face.slug == card);
    named.flat_map(|face| face.text).collect()
}

#[test]
fn stock_and_own_wording_join_into_sentences() {
    for (fighter, card, line) in [
        (
            "kallistar",
            "flare",
            "End of Beat: If you are Elemental, become Human.",
        ),
        (
            "rukyuk",
            "fully-automatic",
            "On Hit: You may spend 1 Ammo: attack again.",
        ),
        (
            "magdelina",
            "apotheosis",
            "On Hit: Stun the opponent. Gain 1 Level.",
        ),
        (
            "marmelee",
            "astral-trance",
            "After Activating: Your Concentration rises to 5.",
        ),
        (
            "voco",
            "shred",
            "Hits only if the opponent is on your Zombie.",
        ),
        (
            "larimore",
            "dragonbreath",
            "On Hit: If the distance is 3, you may spend 2 Firepower: +2 Power.",
        ),
        (
            "mikhail",
            "magnus-malleus",
            "On Hit: You may spend any of your Seals: +3 Power per Seal spent.",
        ),
        ("luc", "time", "You may ante 1, 3 or 5 a beat."),
        ("shekhtur", "malice", "You may ante any number."),
        ("vanaah", "divine-rush", "You may ante it."),
    ] {
        let lines = text(fighter, card);
        assert!(lines.iter().any(|it| it == line), "{lines:?}");
    }
}

#[test]
fn the_manual_lists_every_fighter_as_the_cards_do() {
    let manual = workspace_file("docs/fighters.md");
    for fighter in LIBRARY.fighters() {
        let (name, difficulty, plays) = (fighter.name(), fighter.difficulty(), fighter.plays());
        let style = fighter.archetype().name();
        let row = format!("| {name} | {difficulty} | {style} | {plays} |");
        assert!(manual.contains(&row), "docs/fighters.md lacks {row}");
    }
}

#[test]
fn four_fighters_carry_a_caveat_and_are_not_regulars() {
    let irregular = LIBRARY
        .fighters()
        .iter()
        .filter(|it| it.standing() != Standing::Regular);
    assert_eq!(
        Vec::from_iter(irregular.map(|it| (it.name(), it.standing()))),
        [
            ("Abarene", Standing::Unfinished),
            ("Borneo", Standing::WeakPromo),
            ("Clive", Standing::Unfinished),
            ("Juto", Standing::WeakPromo)
        ]
    );
    assert_eq!(LIBRARY.regular_fighters().count(), 52 - 4);
}

#[test]
fn the_manual_names_each_team_strikers_attack() {
    let manual = workspace_file("docs/fighters.md");
    let strikers = LIBRARY.fighters().iter().filter_map(|it| it.team_striker());
    let faces = Vec::from_iter(strikers.map(|striker| striker.face()));
    assert_eq!(faces.len(), 5);
    for face in faces {
        let row = format!("| {} | {} |", face.name, face.attack.name);
        assert!(manual.contains(&row), "docs/fighters.md lacks {row}");
    }
}

#[test]
fn every_fighter_starts_the_second_duel_of_a_match_fresh() {
    for pair in LIBRARY.fighters().chunks(2) {
        let mut table = Table::between(Format::Match, &[pair[0].slug()], &[pair[1].slug()]);
        let mut chance = Chance::from_number(1);
        let mut next_opening = || {
            table.play(&mut chance, |table| table.public().stage != Stage::Duel);
            let sides = table.public().duel.unwrap().board.sides;
            table.play(&mut chance, |table| table.public().stage == Stage::Duel);
            Seat::BOTH.map(|seat| {
                let fighter = sides[seat].fighter.clone();
                (
                    fighter.life,
                    fighter.tracks,
                    fighter.pieces,
                    fighter.removed,
                )
            })
        };
        assert_eq!(next_opening(), next_opening());
    }
}
