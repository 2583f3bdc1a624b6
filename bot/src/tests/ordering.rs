//! Writes to one message that are slow, late or close together.

use std::time::Duration;

use super::stand_in::{Fault, Id, Message, Route};
use super::{Club, Host};

/// Longer than the bot waits for an answer.
const TOO_LATE: Fault = Fault::Late(Duration::from_secs(10));

fn slow(milliseconds: u64) -> Fault {
    Fault::Slow(Duration::from_millis(milliseconds))
}

/// Waits until nothing more can happen, and returns what a player then finds at the foot of a channel.
fn newest_in(club: &Club, channel: Id) -> Message {
    club.await_faults();
    (club.discord).wait_until("late requests", |world| world.faults.on_their_way == 0);
    club.settle();
    let mut screen = club.red.screen(channel).into_iter();
    screen.rfind(|it| it.only_for.is_none()).unwrap()
}

#[test]
fn a_tap_that_overtakes_the_answer_to_the_last_reply_keeps_its_half_made_pick() {
    let club = Club::open();
    let table = club.duel();
    table.lock_blue();
    let picked = table.pick(&club.red, "Sweeping", "Strike");
    club.inject(Route::Respond, None, 1, slow(300));
    let half_made = club.red.tap_each(picked, &["Lock", "Focused"]);
    assert_eq!(newest_in(&club, club.red.dm).choices(), half_made.choices());
}

#[test]
fn quick_taps_on_a_solitaire_need_no_repair_that_could_step_it_back() {
    let club = Club::open();
    let board = club.red.run(club.channel, "bubblegum");
    club.settle();
    let before = club.requests();
    club.inject(Route::Respond, None, 1, slow(300));
    let menu = club.red.tap_each(board, &["Priss", "Nene", "Arrange"]);
    assert_eq!(newest_in(&club, club.channel).choices(), menu.choices());
    assert_eq!(club.requests(), before);
}

#[test]
fn a_tap_waits_for_a_slow_edit_of_its_message_and_lands_after_it() {
    let club = Club::open();
    let board = club.red.run(club.channel, "bubblegum");
    // The reply is lost, so delivery edits the board, and the player taps again meanwhile.
    club.inject(Route::Respond, None, 2, Fault::Drop);
    club.inject(Route::Edit, None, 1, Fault::Late(Duration::from_secs(4)));
    club.red.start_tap(&board, "Priss");
    club.await_faults();
    let dealt = club.red.tap_each(board.clone(), &["Priss", "Nene"]);
    let newest = newest_in(&club, club.channel);
    assert_eq!((newest.id, newest.text()), (board.id, dealt.text()));
}

#[test]
fn a_panel_edit_that_lands_after_its_timeout_leaves_the_newest_panel_current() {
    for restarts in [false, true] {
        let mut club = Club::open();
        let table = club.duel();
        table.lock(&club.red, "Sweeping", "Drive");
        // Blue's lock has Red's panel ask where to move, by an edit, since Red is watching.
        club.inject(Route::EditReply, None, 1, TOO_LATE);
        table.lock_blue();
        let asked = club.red.finds(club.red.dm, "Space 4");
        if restarts {
            club.bot.restart();
        }
        club.red.tap(&asked, "Space 4").must_say("Beat 2 of 15");
        newest_in(&club, club.red.dm).must_say("Beat 2 of 15");
    }
}

#[test]
fn a_board_edit_that_lands_after_its_timeout_overwrites_no_recap() {
    let club = Club::open();
    let table = club.duel();
    let picked = table.pick(&club.blue, "Hydraulic", "Strike");
    club.inject(Route::Edit, Some(club.channel), 1, TOO_LATE);
    table.lock_red();
    club.await_faults();
    club.blue.tap(&picked, "Lock");
    newest_in(&club, club.channel).must_say("Beat 2 of 15");
    table.post("Beat 1: Hikaru");
}

#[test]
fn a_post_that_lands_after_its_timeout_is_not_left_below_a_later_one() {
    let club = Club::open();
    let table = club.duel();
    table.lock_red();
    club.inject(Route::Post, Some(club.red.dm), 1, TOO_LATE);
    table.lock_blue();
    club.await_faults();
    club.blue
        .tap(&club.blue.run(club.channel, "resign"), "Resign");
    newest_in(&club, club.red.dm).must_say("**Blue** resigned");
}

#[test]
fn a_half_made_pick_whose_reply_is_lost_is_shown_by_an_edit() {
    let club = Club::open();
    let table = club.duel();
    let style = table.press(&club.red, &["Sweeping"]);
    club.inject(Route::Respond, None, 2, Fault::Drop);
    club.red.start_tap(&style, "Strike");
    assert!(newest_in(&club, club.red.dm).offers("Lock"));
}

#[test]
fn a_reposted_board_whose_id_cannot_be_read_is_not_left_stale_at_the_foot() {
    let club = Club::open();
    let table = club.duel();
    club.inject(Route::ReadReply, None, 2, Fault::Refuse(500, 0));
    club.blue.run(club.channel, "board");
    table.lock_red();
    newest_in(&club, club.channel).must_say("**Red** is ready");
}

#[test]
fn a_move_on_a_board_that_a_crash_kept_off_the_record_is_shown_there_after_another() {
    let mut club = Club::open();
    club.red.run(club.channel, "bubblegum");
    club.settle();
    club.inject(Route::ReadReply, None, 1, Fault::Hang);
    let reposted = club.red.run(club.channel, "board");
    club.await_faults();
    club.bot.kill();
    club.bot.start();

    club.inject(Route::Respond, None, 1, Fault::Hang);
    club.red.start_tap(&reposted, "Priss");
    club.await_faults();
    club.bot.kill();
    club.bot.start();
    newest_in(&club, club.channel).must_say("Who goes with Priss?");
}

#[test]
fn a_board_that_a_crash_kept_off_the_record_never_comes_back_above_a_later_recap() {
    let mut club = Club::open();
    let table = club.duel();
    table.lock_red();
    table.settle();
    club.inject(Route::Post, Some(club.channel), 1, slow(6000));
    let blues = table.lock_blue();
    let reds = club.red.reads(club.red.dm, "Beat 2 of 15");
    club.red.tap_each(reds, &["Focused", "Grasp", "Lock"]);
    club.blue.tap_each(blues, &["Clockwork", "Grasp", "Lock"]);
    club.await_faults();
    club.bot.kill();
    club.bot.start();
    newest_in(&club, club.channel).must_say("Beat 3 of 15");
}
