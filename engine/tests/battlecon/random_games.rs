//! Seeded random games: nothing is lost, nothing stalls, and no secret shows.

use facedown_engine::Chance;
use facedown_engine::battlecon::{
    Answer, Ask, DuelAnswer, DuelAsk, FighterView, Format, Phase, Place, SPECIAL_ACTION, STRIKER,
    Seat, SetupPart, Stage,
};

use crate::library::LIBRARY;
use crate::table::{Table, fighters};

/// Every card of the kit lies in exactly one place.
fn assert_whole(fighter: &FighterView, has_partner: bool) {
    let kit = LIBRARY.fighter(&fighter.name.slug).unwrap().kit();
    let standard = LIBRARY.standard_bases();
    let six = if kit.own_bases.is_empty() {
        &standard
    } else {
        &kit.own_bases
    };
    let sixth = if has_partner { &standard[6] } else { &six[5] };
    let bases = six[..5]
        .iter()
        .chain([sixth, &kit.base])
        .map(|base| base.slug.as_str());
    let styles = kit.styles.iter().map(|style| style.slug.as_str());
    let mut expected: Vec<_> = styles.chain(bases).collect();

    let piles = [&fighter.discard1, &fighter.discard2];
    let places = [
        &fighter.styles,
        &fighter.bases,
        &fighter.aside,
        &fighter.removed,
    ];
    let cards = places.into_iter().chain(piles).flatten();
    let mut found: Vec<_> = cards.map(|card| card.slug.as_str()).collect();
    let striker = fighter.striker.as_ref().map(|(_, place)| *place);
    for (slug, place) in [(STRIKER, striker), (SPECIAL_ACTION, fighter.special_action)] {
        if matches!(place, Some(Place::Discard1 | Place::Discard2)) {
            expected.push(slug);
        }
    }
    found.sort_unstable();
    expected.sort_unstable();
    assert_eq!(found, expected, "{fighter:#?}");
    assert!(striker.is_none() || fighter.special_action.is_none());
}

fn assert_sound(table: &Table) {
    let Some(duel) = table.public().duel else {
        return;
    };
    let [red, blue] = &duel.board.sides.0;
    assert!(red.fighter.life <= red.fighter.max_life && blue.fighter.life <= blue.fighter.max_life);
    if duel.phase == Phase::Selection && duel.log.is_empty() {
        assert_ne!(red.space, blue.space);
        for side in [red, blue] {
            for fighter in side.bench.iter().chain([&side.fighter]) {
                assert_whole(fighter, side.bench.is_some());
            }
        }
    }
}

#[test]
fn a_game_reloaded_after_every_answer_plays_like_one_that_never_stopped() {
    for &format in Format::ALL {
        for seed in 0..2 {
            let mut reloaded = Table::new(format, seed);
            let mut unbroken = reloaded.clone();
            reloaded.play(&mut Chance::from_number(seed), |table| {
                table.reload();
                assert_sound(table);
                true
            });
            unbroken.play(&mut Chance::from_number(seed), |_| true);

            assert!(reloaded.game.outcome().is_some());
            assert_eq!(reloaded.log, unbroken.log, "{format}, seed {seed}");
        }
    }
}

#[test]
fn every_format_ends_with_every_card_accounted_for_and_no_key_repeated() {
    for &format in Format::ALL {
        for seed in 100..112 {
            let mut table = Table::new(format, seed);
            let mut key = table.public().key;
            table.play(&mut Chance::from_number(seed), |table| {
                assert_sound(table);
                let next = table.public().key;
                assert!(next >= key, "{format}, seed {seed}");
                key = next;
                true
            });
        }
    }
}

#[test]
fn every_pairing_ends_with_and_without_strikers() {
    let roster: Vec<_> = LIBRARY.fighters().iter().map(|each| each.slug()).collect();
    let mut seeds = 0..;
    for (index, red) in roster.iter().enumerate() {
        for blue in &roster[index..] {
            for (format, seed) in [Format::Duel, Format::Classic].into_iter().zip(&mut seeds) {
                let mut table = Table::new(format, seed);
                table.both(fighters(&[red]), fighters(&[blue]));
                table.play(&mut Chance::from_number(seed), |table| {
                    assert_sound(table);
                    true
                });
            }
        }
    }
}

/// All that reaches the channel and the seat's opponent.
fn seen_by_others(table: &Table, seat: Seat) -> String {
    format!("{:?} {:?}", table.seat(seat.other()), table.log)
}

/// A random secret answer, with a random change of set-up where one is open.
fn with_secret(table: &Table<'static>, seat: Seat, chance: &mut Chance) -> Table<'static> {
    let mut table = table.clone();
    if let Some(setup) = chance.pick(&table.seat(seat).setups) {
        let choice = &setup.choices[chance.below(SetupPart::ALL.len())];
        let adjust = Answer::Adjust {
            fighter: setup.fighter.slug.clone(),
            part: choice.part,
            card: chance.pick(&choice.offered).unwrap().slug.clone(),
        };
        table.answer(seat, &adjust);
    }
    let is_public = |answer: &Answer| {
        matches!(
            answer,
            Answer::Duel(DuelAnswer::Boost | DuelAnswer::EmergencyBoost)
        )
    };
    let mut answers = std::iter::repeat_with(|| table.random_answer(seat, chance));
    let answer = answers.find(|answer| !is_public(answer)).unwrap();
    table.answer(seat, &answer);
    table
}

#[test]
fn a_secret_pick_changes_nothing_that_others_see() {
    for &format in Format::ALL {
        for seed in 0..3 {
            let mut secrets = Chance::from_number(seed + 100);
            let mut check = |table: &mut Table<'static>| {
                let is_secret =
                    |seat| !matches!(table.ask(seat), Some(Ask::Duel(DuelAsk::Decide(_))));
                if table.public().awaited.0 == [true, true] {
                    for seat in Seat::BOTH.into_iter().filter(|&seat| is_secret(seat)) {
                        let [one, other] = [(); 2].map(|()| with_secret(table, seat, &mut secrets));
                        assert_eq!(seen_by_others(&one, seat), seen_by_others(&other, seat));
                    }
                }
                // Older events cannot differ, and comparing them again is slow.
                table.log.clear();
                true
            };
            let mut table = Table::new(format, seed);
            check(&mut table);
            table.play(&mut Chance::from_number(seed), check);
        }
    }
}

#[test]
fn the_rest_of_a_fighting_order_stays_secret_through_the_first_duel() {
    let orders = [["luc", "cadenza", "hikaru"], ["luc", "hikaru", "cadenza"]];
    let [one, other] = orders.map(|order| {
        let mut table = Table::between(Format::CharacterTeam, &order, &orders[0]);
        table.both(fighters(&order), fighters(&orders[0]));
        let mut seen = Vec::new();
        table.play(&mut Chance::from_number(1), |table| {
            let view = table.public();
            let is_first = view.duel_number == 1;
            seen.extend(is_first.then(|| format!("{:?}", table.seat(Seat::Blue))));
            is_first && view.stage != Stage::Over
        });
        seen
    });
    assert!(one.len() > 20 && one == other);
}
