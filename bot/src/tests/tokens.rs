//! Panels that are edited through the token of a player's last interaction.

use std::time::Duration;

use super::player::next_choice;
use super::stand_in::{Fault, INTERACTION_TOKEN, Route, User};
use super::{Club, Host};

fn counted_edits_of_reds_dm(club: &Club) -> usize {
    let world = club.discord.world();
    let edits = world.requests.iter().filter(|it| it.route == Route::Edit);
    edits.filter(|it| it.channel == Some(club.red.dm)).count()
}

/// Blue's lock has Red's panel ask where to move. Returns how many counted edits that took.
fn edits_to_ask_red(mut club: Club, meanwhile: impl FnOnce(&mut Club)) -> usize {
    let table = club.duel();
    table.lock(&club.red, "Sweeping", "Drive");
    table.settle();
    meanwhile(&mut club);
    let before = counted_edits_of_reds_dm(&club);
    table.lock_blue();
    assert!(table.panel(&club.red).offers("Space 4"));
    counted_edits_of_reds_dm(&club) - before
}

#[test]
fn a_panel_that_was_just_tapped_is_edited_for_free() {
    assert_eq!(edits_to_ask_red(Club::open(), |_| ()), 0);
}

#[test]
fn a_token_that_fails_falls_back_to_an_ordinary_edit() {
    for fault in [
        Fault::Refuse(401, 50027),
        Fault::Refuse(404, 10015),
        Fault::Refuse(500, 0),
        Fault::RateLimit(Duration::from_secs(90)),
    ] {
        let spoil = |club: &mut Club| club.inject(Route::EditReply, None, 1, fault);
        assert_eq!(edits_to_ask_red(Club::open(), spoil), 1, "{fault:?}");
    }
}

#[test]
fn a_token_is_never_stored() {
    let edits = edits_to_ask_red(Club::open(), |club| {
        club.bot.restart();
        let stored = std::fs::read(club.bot.file("facedown.db")).unwrap();
        assert!(!String::from_utf8_lossy(&stored).contains(INTERACTION_TOKEN));
    });
    assert_eq!(edits, 1);
}

/// Plays a whole duel, in which a player without DMs taps **My hand** only if their hand is stale.
fn taps_in_a_duel(has_dms: bool) -> usize {
    let club = Club::open();
    let table = club.table();
    if !has_dms {
        table.players().into_iter().for_each(User::close_dms);
    }
    table.begin("duel");
    if !has_dms {
        for player in table.players() {
            table.hand(player);
        }
    }
    let next_tap = || {
        table.settle();
        table.players().into_iter().find_map(|player| {
            let place = if has_dms { player.dm } else { table.channel };
            let mut screen = player.screen(place).into_iter();
            let panel = screen.rfind(|it| has_dms || it.only_for.is_some())?;
            Some(player.choose(&panel, &next_choice(&panel)?).reply())
        })
    };
    let taps = std::iter::from_fn(next_tap).count();
    assert_eq!(club.value::<String>("SELECT ending FROM games"), "played");
    taps
}

#[test]
fn with_dms_closed_a_duel_takes_no_more_taps_than_with_them_open() {
    assert_eq!(taps_in_a_duel(false), taps_in_a_duel(true));
}

#[test]
fn a_hand_whose_token_has_expired_is_left_and_the_board_opens_another() {
    let club = Club::open();
    club.red.close_dms();
    let table = club.duel();
    let locked = table.lock_red();
    club.inject(Route::EditReply, None, 1, Fault::Refuse(401, 50027));
    table.lock_blue();
    table.hand(&club.red).must_say("Beat 2 of 15");
    let stale = club.discord.world().messages[&locked.id].clone();
    stale.must_say("Beat 1 of 15");
}

#[test]
fn a_hand_that_came_late_never_leads_to_an_edit_of_the_board() {
    let mut club = Club::open();
    club.red.close_dms();
    let table = club.duel();
    table.lock_red();
    // So slow that the tap is deferred, with the board as its original.
    club.bot.delays.thread = 2000;
    club.bot.restart();
    let hand = table.hand(&club.red);
    assert!(
        club.discord
            .world()
            .requests
            .iter()
            .any(|it| it.route == Route::FollowUp)
    );
    hand.must_be_private();
    table.resign(&club.blue);
    let world = club.discord.world();
    let mut public =
        (world.history.iter()).filter(|it| it.channel == club.channel && it.only_for.is_none());
    assert!(public.all(|it| !it.says("-# Game 1 ·")));
}
