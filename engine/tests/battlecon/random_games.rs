//! Seeded random games: nothing is lost, nothing stalls, and no secret shows.

use std::collections::BTreeSet;

use facedown_engine::Chance;
use facedown_engine::battlecon::{
    Answer, Ask, Decision, DuelAnswer, DuelAsk, FighterView, Format, Phase, Place, SPECIAL_ACTION,
    STRIKER, Seat, SetupPart, Stage,
};

use rayon::prelude::*;

use crate::library::LIBRARY;
use crate::table::{Table, fighters};

const DUELS: [Format; 3] = [Format::Duel, Format::Classic, Format::TagTeam];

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

/// It fits one of Discord's menus, and each offer can be told from the others.
fn assert_answerable(decision: &Decision) {
    let offers = &decision.offers;
    let ids = BTreeSet::from_iter(offers.iter().map(|offer| &offer.id));
    assert!(
        (2..=25).contains(&offers.len()) && ids.len() == offers.len(),
        "{decision:#?}"
    );
    let fits = |text: &str, most| (1..=most).contains(&text.chars().count());
    assert!(
        offers
            .iter()
            .all(|it| fits(&it.id, 60) && fits(&it.label, 80)),
        "{decision:#?}"
    );
}

fn assert_sound(table: &Table) {
    let Some(duel) = table.public().duel else {
        return;
    };
    duel.decision.iter().for_each(assert_answerable);
    let [red, blue] = &duel.board.sides.0;
    assert!(red.fighter.life <= red.fighter.max_life && blue.fighter.life <= blue.fighter.max_life);
    assert_ne!(red.space, blue.space);
    if duel.phase == Phase::Selection && red.anted.is_empty() && blue.anted.is_empty() {
        for side in [red, blue] {
            for fighter in side.bench.iter().chain([&side.fighter]) {
                assert_whole(fighter, side.bench.is_some());
            }
        }
    }
}

#[test]
fn a_game_reloaded_after_every_answer_plays_like_one_that_never_stopped() {
    for (seed, &format) in (0..).zip(Format::ALL) {
        let mut reloaded = Table::new(format, seed);
        let mut unbroken = reloaded.clone();
        reloaded.play(&mut Chance::from_number(seed), |table| {
            table.reload();
            assert_sound(table);
            true
        });
        unbroken.play(&mut Chance::from_number(seed), |_| true);

        assert!(reloaded.game.outcome().is_some());
        assert_eq!(reloaded.log, unbroken.log, "{format}");
    }
}

#[test]
fn every_format_ends_with_every_card_accounted_for_and_no_key_repeated() {
    for &format in Format::ALL {
        for seed in 100..104 {
            let mut table = Table::new(format, seed);
            let open_question = |table: &Table| {
                let view = table.public();
                let in_duel = view.duel.map(|duel| (duel.phase, duel.decision, duel.log));
                (
                    view.key,
                    (
                        view.stage,
                        view.duel_number,
                        table.game.beats_played(),
                        in_duel,
                    ),
                )
            };
            let mut last = open_question(&table);
            table.play(&mut Chance::from_number(seed), |table| {
                assert_sound(table);
                let next = open_question(table);
                let least = last.0 + u64::from(next.1 != last.1);
                assert!(
                    next.0 >= least,
                    "{format}, seed {seed}: {last:?}, then {next:?}"
                );
                last = next;
                true
            });
        }
    }
}

/// Plays the wanted ones of the 1,378 pairings, each given by two places in the roster, with random
/// set-ups. In Tag Team each fighter has a random partner.
fn play_pairings(
    is_wanted: impl Fn(&[usize; 2]) -> bool,
    check: impl Fn(&mut Table<'static>, &mut Chance) + Sync,
) {
    let roster = Vec::from_iter(LIBRARY.fighters().iter().map(|each| each.slug()));
    let pairings =
        (0..roster.len()).flat_map(|red| (red..roster.len()).map(move |blue| [red, blue]));
    let games = pairings
        .filter(is_wanted)
        .flat_map(|pairing| DUELS.map(|format| (pairing, format)));
    Vec::from_iter((0..).zip(games))
        .into_par_iter()
        .for_each(|(seed, (pairing, format))| {
            let [mut answers, mut extras] = [seed, !seed].map(Chance::from_number);
            let [red, blue] = pairing.map(|first| {
                let partner = (first + 1 + extras.below(roster.len() - 1)) % roster.len();
                fighters(&[roster[first], roster[partner]][..format.team_size()])
            });
            let mut table = Table::new(format, seed);
            table.both(red, blue);
            for seat in [Seat::BOTH; 4].concat() {
                adjust_at_random(&mut table, seat, &mut extras);
            }
            table.play(&mut answers, |table| {
                assert_sound(table);
                check(table, &mut extras);
                true
            });
        });
}

#[test]
fn a_sample_of_the_pairings_ends_with_and_without_strikers() {
    // Each fighter meets two others.
    play_pairings(|[red, blue]| (red + blue) % 26 == 25, |_, _| {});
}

/// `cargo test -p facedown-engine --test battlecon -- --ignored every_pairing`
#[test]
#[ignore = "plays 4,134 duels"]
fn every_pairing_ends_keeps_its_secrets_and_reloads() {
    play_pairings(
        |_| true,
        |table, chance| {
            assert_secrets_hold(table, chance);
            // A save grows with every beat, so it is reloaded only now and then.
            if chance.below(16) == 0 {
                table.reload();
            }
        },
    );
}

fn adjust_at_random(table: &mut Table, seat: Seat, chance: &mut Chance) {
    if let Some(setup) = chance.pick(&table.seat(seat).setups) {
        let choice = &setup.choices[chance.below(SetupPart::ALL.len())];
        let adjust = Answer::Adjust {
            fighter: setup.fighter.slug.clone(),
            part: choice.part,
            card: chance.pick(&choice.offered).unwrap().slug.clone(),
        };
        table.answer(seat, &adjust);
    }
}

/// All that reaches the channel and the seat's opponent.
fn seen_by_others(table: &Table, seat: Seat) -> String {
    format!("{:?} {:?}", table.seat(seat.other()), table.log)
}

/// A random secret answer, with a random change of set-up where one is open.
fn with_secret(table: &Table<'static>, seat: Seat, chance: &mut Chance) -> Table<'static> {
    let mut table = table.clone();
    adjust_at_random(&mut table, seat, chance);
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

/// While both seats have a secret pick to make, two different picks look the same to others.
fn assert_secrets_hold(table: &mut Table<'static>, chance: &mut Chance) {
    let is_secret = |seat| !matches!(table.ask(seat), Some(Ask::Duel(DuelAsk::Decide(_))));
    if table.public().awaited.0 == [true, true] {
        for seat in Seat::BOTH.into_iter().filter(|&seat| is_secret(seat)) {
            let [one, other] = [(); 2].map(|()| with_secret(table, seat, chance));
            assert_eq!(seen_by_others(&one, seat), seen_by_others(&other, seat));
        }
    }
    // Older events cannot differ, and comparing them again is slow.
    table.log.clear();
}

#[test]
fn a_secret_pick_changes_nothing_that_others_see() {
    for &format in Format::ALL {
        for seed in 0..2 {
            let mut secrets = Chance::from_number(seed + 100);
            let mut check = |table: &mut Table<'static>| {
                assert_secrets_hold(table, &mut secrets);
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
