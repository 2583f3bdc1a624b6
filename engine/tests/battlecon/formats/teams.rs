//! Character Team, Variable Team and Tag Team.

use facedown_engine::battlecon::{Format, Place, Refusal, Seat, Stage};

use super::{fighter, striker, strikers_offered};
use crate::scenario::{Blue, Red, slugs};
use crate::table::{Table, fighters};

const REDS: &[&str] = &["luc", "cadenza", "hikaru"];
const BLUES: &[&str] = &["eligor", "marmelee", "luc"];

fn character_team() -> Table<'static> {
    let mut table = Table::between(Format::CharacterTeam, REDS, BLUES);
    table.both(fighters(&["hikaru", "luc", "cadenza"]), fighters(BLUES));
    table
}

fn variable_team() -> Table<'static> {
    let mut table = Table::between(Format::VariableTeam, REDS, BLUES);
    table.both(fighter("hikaru"), fighter("eligor"));
    table
}

fn fighting(table: &Table) -> [String; 2] {
    table
        .public()
        .teams
        .0
        .map(|team| team.fighting.unwrap().slug)
}

#[test]
fn a_player_has_the_teams_strikers_but_never_the_active_fighters() {
    for mut table in [character_team(), variable_team()] {
        assert_eq!(strikers_offered(&table, Red), ["cadenza", "luc"]);
        assert_eq!(
            table.try_answer(Red, &striker("hikaru")),
            Err(Refusal::NotOffered)
        );

        table.both(striker("luc"), striker("luc"));
        let side = &table.public().duel.unwrap().board.sides[Red];
        let (held, place) = side.fighter.striker.clone().unwrap();
        assert_eq!((&*held.slug, place), ("luc", Place::Hand));
        assert_eq!(slugs(&side.reserve), ["cadenza"]);
    }
}

#[test]
fn every_duel_offers_the_teams_other_strikers_afresh() {
    let mut table = character_team();
    table.both(striker("cadenza"), striker("luc"));
    table.fight(Some(Red));
    assert_eq!(strikers_offered(&table, Red), ["cadenza", "hikaru"]);
}

#[test]
fn a_character_teams_order_must_name_the_whole_team() {
    let mut table = Table::between(Format::CharacterTeam, REDS, BLUES);
    assert_eq!(
        table.try_answer(Red, &fighters(BLUES)),
        Err(Refusal::NotOffered)
    );
    assert_eq!(
        table.try_answer(Red, &fighters(&REDS[..2])),
        Err(Refusal::TeamSize(3))
    );
}

#[test]
fn each_of_a_character_team_fights_once_in_the_fixed_order() {
    let mut table = character_team();
    for (pairing, winner) in [
        (["hikaru", "eligor"], Some(Red)),
        (["luc", "marmelee"], None),
        (["cadenza", "luc"], Some(Blue)),
    ] {
        assert_eq!(fighting(&table), pairing);
        table.prepare_and_fight(winner);
    }
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.score.0), (None, [1, 1]));
}

#[test]
fn two_wins_take_a_character_team_match() {
    let mut table = character_team();
    table.prepare_and_fight(Some(Blue));
    table.prepare_and_fight(Some(Blue));
    assert_eq!(table.game.outcome().unwrap().winner, Some(Blue));
}

#[test]
fn in_variable_team_the_winner_stays_and_the_loser_picks_another() {
    let mut table = variable_team();
    table.prepare_and_fight(Some(Red));

    let view = table.public();
    assert_eq!(
        (view.stage, view.awaited.0),
        (Stage::NextFighter, [false, true])
    );
    assert_eq!(slugs(&view.teams[Blue].out), ["eligor"]);
    assert_eq!(
        table.try_answer(Red, &fighter("luc")),
        Err(Refusal::NotAsked)
    );
    assert_eq!(
        table.try_answer(Blue, &fighter("eligor")),
        Err(Refusal::NotOffered)
    );

    table.answer(Blue, &fighter("luc"));
    assert_eq!(fighting(&table), ["hikaru", "luc"]);
    // A beaten fighter's Striker still serves.
    assert_eq!(strikers_offered(&table, Blue), ["eligor", "marmelee"]);
}

#[test]
fn after_a_draw_both_stay_for_four_duels_at_most() {
    let mut table = variable_team();
    for _ in 0..4 {
        assert_eq!(fighting(&table), ["hikaru", "eligor"]);
        table.prepare_and_fight(None);
    }
    assert_eq!(table.game.outcome().unwrap().winner, None);
}

#[test]
fn each_tag_striker_begins_in_the_partners_discard_one() {
    let mut table = Table::between(Format::TagTeam, &["karin", "marmelee"], &["luc", "hikaru"]);
    assert_eq!(table.seat(Red).setups.len(), 2);
    table.both(fighter("marmelee"), fighter("hikaru"));

    let board = table.public().duel.unwrap().board;
    assert_eq!(board.last_beat, 30);
    for (seat, [starter, partner]) in Seat::BOTH
        .into_iter()
        .zip([["marmelee", "karin"], ["hikaru", "luc"]])
    {
        let side = board.sides[seat].clone();
        let team = [
            (side.fighter, starter, partner),
            (side.bench.unwrap(), partner, starter),
        ];
        for (member, own, other) in team {
            let (card, place) = member.striker.unwrap();
            assert_eq!(
                (&*member.name.slug, &*card.slug, place),
                (own, other, Place::Discard1)
            );
            assert!(slugs(&member.discard1).contains(&"tag"));
            assert_eq!((member.life, member.special_action), (20, None));
        }
    }
    table.fight(Some(Red));
    assert_eq!(table.game.outcome().unwrap().winner, Some(Red));
}
