//! Two things at once have exactly one outcome, whichever comes first.

use super::Club;
use super::stand_in::{Message, Pending, User};
use super::table::Table;

const SEEDS: u64 = 4;

/// Runs `race` with each of its two orders, and several interleavings of what they set off.
fn at_several_tables(race: impl Fn(&Club, &Table, Starter)) {
    for seed in 0..SEEDS {
        let (club, reversed) = (Club::seeded(seed), seed % 2 == 1);
        race(&club, &club.add_table(), Starter { reversed });
    }
}

#[derive(Clone, Copy)]
struct Starter {
    reversed: bool,
}

impl Starter {
    /// Sends both before either is answered, and returns their replies.
    fn both(self, one: impl Fn() -> Pending, other: impl Fn() -> Pending) -> [Message; 2] {
        let (one, other) = if self.reversed {
            let other = other();
            (one(), other)
        } else {
            (one(), other())
        };
        [one.reply(), other.reply()]
    }
}

fn tapping<'a>(user: &'a User, seen: &'a Message, label: &'a str) -> impl Fn() -> Pending {
    move || user.start_tap(seen, label)
}

#[test]
fn both_players_lock_at_once() {
    at_several_tables(|_, table, starter| {
        let Table { red, blue, .. } = table;
        table.begin_classic();
        let reds = table.pick(red, "Sweeping", "Strike");
        let blues = table.pick(blue, "Hydraulic", "Strike");
        starter.both(tapping(red, &reds, "Lock"), tapping(blue, &blues, "Lock"));
        table.post("Hikaru's **Sweeping Strike**");
        for screen in [table.board(), table.panel(red), table.panel(blue)] {
            screen.must_say("Beat 2 of 15");
        }
    });
}

#[test]
fn a_tap_arrives_twice() {
    at_several_tables(|_, table, starter| {
        let Table { red, blue, .. } = table;
        let challenge = table.challenge("classic");
        let accept = || blue.start_tap(&challenge, "Accept");
        starter.both(accept, accept);
        table.play_to("Beat 1 of 15");
        table.resign(blue);

        table.begin_classic();
        table.lock_blue();
        let picked = table.pick(red, "Sweeping", "Strike");
        let lock = || red.start_tap(&picked, "Lock");
        starter.both(lock, lock);
        table.post("Hikaru's **Sweeping Strike**");
        table
            .board()
            .must_say("Beat 2 of 15")
            .must_say("**Rose** is picking");
    });
}

#[test]
fn a_boost_meets_a_lock() {
    at_several_tables(|_, table, starter| {
        let Table { red, blue, .. } = table;
        table.begin("duel");
        table.pick_fighters();
        table.play_to("Beat 1 of 15");
        let boosting = table.press(red, &["Boost…"]);
        let picked = table.pick(blue, "Striker", "Strike");
        starter.both(
            tapping(red, &boosting, "Emergency Boost"),
            tapping(blue, &picked, "Lock"),
        );
        // Either the Boost unlocked the pair, or it made the Lock stale. No pair stands unwarned.
        table.post("Any pair they had locked is unlocked");
        table.board().must_say("**Navy** is picking a pair");
        assert!(!table.panel(blue).offers("Unlock"));
    });
}

#[test]
fn a_move_meets_a_claim_of_the_win() {
    at_several_tables(|club, table, starter| {
        let Table { red, blue, .. } = table;
        table.begin_classic();
        table.lock_red();
        club.wait_minutes(6);
        let picked = table.pick(blue, "Hydraulic", "Strike");
        let board = table.board();
        let [claim, _] = starter.both(
            tapping(red, &board, "Claim win"),
            tapping(blue, &picked, "Lock"),
        );
        let claimed = usize::from(claim.says("You claimed the win"));
        assert_eq!(table.posts("ran out of time").len(), claimed);
        assert_eq!(table.posts("Beat 1: Hikaru").len(), 1 - claimed);
    });
}

#[test]
fn a_move_made_past_its_deadline_stands_whether_or_not_the_alarm_has_rung() {
    for has_rung in [false, true] {
        let club = Club::open();
        let table = club.duel();
        table.lock_red();
        let picked = table.pick(&table.blue, "Hydraulic", "Strike");
        match has_rung {
            true => club.wait_minutes(6),
            false => club.skip_minutes(6),
        }
        table.blue.tap(&picked, "Lock");
        club.wait_minutes(0);
        assert!(!table.board().must_say("Beat 2 of 15").offers("Claim win"));
        let notices = table.posts("out of time");
        assert_eq!(notices.len(), usize::from(has_rung));
        if has_rung {
            let refusal = table.red.tap(&notices[0], "Claim win");
            refusal.must_say("not out of time");
        }
    }
}

#[test]
fn two_challenges_race_for_one_channel() {
    at_several_tables(|_, table, starter| {
        let challenge = |user: &User| user.command(table.channel, "duel").start();
        let replies = starter.both(|| challenge(&table.red), || challenge(&table.blue));
        let refusals = replies.iter().filter(|it| it.says("channel is taken"));
        assert_eq!(refusals.count(), 1);
        table.post("challenges anyone");
    });
}

#[test]
fn two_members_race_for_one_challenge() {
    at_several_tables(|club, table, starter| {
        let challenge = table.red.run(table.channel, "duel");
        let rivals = [table.blue.clone(), club.discord.user("Rival")];
        let [one, other] = rivals
            .each_ref()
            .map(|it| tapping(it, &challenge, "Accept"));
        starter.both(one, other);
        table.settle();
        let seated = rivals.iter().filter(|it| it.newest(it.dm).is_some());
        assert_eq!(seated.count(), 1);
    });
}

#[test]
fn both_players_resign_at_once() {
    at_several_tables(|club, table, starter| {
        table.begin_classic();
        let [reds, blues] = table.players().map(|it| it.run(table.channel, "resign"));
        let replies = starter.both(
            tapping(&table.red, &reds, "Resign"),
            tapping(&table.blue, &blues, "Resign"),
        );
        let refusals = replies.iter().filter(|it| it.says("already over"));
        assert_eq!(refusals.count(), 1);
        table.post("Result:");
        assert_eq!(club.value::<u32>("SELECT count(*) FROM results"), 1);
    });
}
