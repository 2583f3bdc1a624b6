//! What must hold whenever things have gone quiet.

use std::collections::HashMap;
use std::time::Duration;

use super::Reader;
use crate::cards::Cards;
use crate::message::{self, ButtonId};
use crate::model::{Action, Ending, LoadedGame, UserId};
use crate::render::screens;
use crate::tests::Club;
use crate::tests::player::next_choice;
use crate::tests::stand_in::Message;

/// The bot may have given up on a request that took this long, network included.
const GIVEN_UP_ON: Duration = Duration::from_secs(7);

/// The newest panel asks the current question, and the newest board shows the game as it stands.
pub fn screens_are_current(club: &Club, reader: &Reader) {
    let (cards, loaded, screen) = (Cards::built_in(), reader.load(club), reader.screen(club));
    let seat = loaded.game.seat_of(UserId(reader.user.id)).unwrap();
    let panel = screens::panel(cards, &loaded, seat).unwrap().exposed();
    let key = panel.choices().into_iter().find_map(|(_, id)| key_in(id));
    let is_current =
        key_of(&screen) == key && next_choice(&screen).is_some() == loaded.awaits(seat);
    require(club, is_current, "the newest screen is stale", &screen);

    let is_live_duel = loaded.game.terms.pace().is_some() && !loaded.game.is_over();
    if let Some(channel) = loaded.game.channel.filter(|_| is_live_duel) {
        let is_board = |it: &Message| it.offers("My hand") && !it.says("It is your turn");
        let board = reader.newest(club, channel.0, is_board).unwrap();
        let expected = screens::board(cards, &loaded).unwrap().0;
        require(
            club,
            reads_as(&board, &expected),
            "the newest board is stale",
            &board,
        );
    }
}

/// If the question has not changed since a player's last tap, what that showed is still there.
pub fn last_reply_stands(club: &Club, reader: &mut Reader) {
    let Some(reply) = reader.last_tap.take().and_then(|tap| tap.written()) else {
        return;
    };
    let newest = reader.screen(club);
    let tapped = club.discord.world().messages[&reply.id].clone();
    let stands = [&newest, &tapped]
        .iter()
        .any(|it| it.choices() == reply.choices());
    let is_outdated = key_of(&newest) != key_of(&reply) || next_choice(&reply).is_none();
    // A late edit can wipe a message that the bot has left behind, and nothing can stop it.
    let was_left_behind = newest.id != reply.id && was_written_late(club, &reply);
    require(
        club,
        stands || is_outdated || was_left_behind,
        "a half-made pick was wiped",
        &reply,
    );
}

/// No message has gone back to an earlier question or beat, unless by a request that the bot had
/// given up on. The check above shows that such a message is no longer anyone's screen.
pub fn no_screen_has_stepped_back(club: &Club, first_version: usize) {
    let history = club.discord.world().history[first_version..].to_vec();
    let mut furthest = HashMap::new();
    for version in history.iter().filter(|it| it.late_by < GIVEN_UP_ON) {
        let (key, beat) = furthest.entry(version.id).or_insert((None, None));
        for (furthest, now) in [(key, key_of(version)), (beat, beat_of(version))] {
            require(
                club,
                now.is_none() || now >= *furthest,
                "a screen stepped back",
                version,
            );
            *furthest = now.max(*furthest);
        }
    }
}

/// Whether the game is over. If so it was played out, and its channel has each beat's recap once.
pub fn has_ended_soundly(club: &Club, reader: &Reader) -> bool {
    let loaded: LoadedGame = reader.load(club);
    if !loaded.game.is_over() {
        return false;
    }
    assert_eq!(loaded.game.ending, Some(Ending::Played));
    if let (Ok(duel), Some(channel)) = (loaded.duel(), loaded.game.channel) {
        let posts = reader.user.screen(channel.0);
        let titles = posts
            .iter()
            .filter_map(|it| Some(it.text().lines().next()?.to_owned()));
        let recaps = titles.filter_map(|title| {
            title
                .strip_prefix("Beat ")?
                .split_once(": ")?
                .0
                .parse()
                .ok()
        });
        let played = duel.engine.played_duels();
        let beats = played.iter().flat_map(|duel| duel.beats);
        let beats: Vec<u8> = beats.map(|beat| beat.before.beat).collect();
        assert_eq!(recaps.collect::<Vec<u8>>(), beats);
        let results = posts.iter().filter(|it| it.says("Result:"));
        assert_eq!(results.count(), 1);
    }
    true
}

fn was_written_late(club: &Club, message: &Message) -> bool {
    let world = club.discord.world();
    let latest = world.history.iter().rfind(|it| it.id == message.id);
    latest.is_some_and(|it| it.late_by >= GIVEN_UP_ON)
}

/// Apart from deadlines, which downtime moves without a new message.
fn reads_as(shown: &Message, expected: &message::Message) -> bool {
    let fields = expected.embeds.iter().flat_map(|embed| &embed.fields);
    let descriptions = expected.embeds.iter().map(|embed| &embed.description);
    let texts = descriptions.chain(fields.map(|field| &field.value));
    let mut lines = texts.flat_map(|text| text.lines());
    let text = shown.text();
    lines.all(|line| text.contains(line.split("<t:").next().unwrap()))
}

fn key_in(id: &ButtonId) -> Option<u64> {
    match id.action()? {
        Action::Play(_, key, _) => Some(key),
        _ => None,
    }
}

fn key_of(message: &Message) -> Option<u64> {
    let choices = message.choices();
    (choices.iter()).find_map(|choice| key_in(&choice.id().to_owned().into()))
}

fn beat_of(message: &Message) -> Option<u64> {
    let text = message.text();
    let heading = |line: &str| {
        line.strip_prefix("Beat ")?
            .split_once(" of ")?
            .0
            .parse()
            .ok()
    };
    text.lines().find_map(heading)
}

#[track_caller]
fn require(club: &Club, holds: bool, otherwise: &str, message: &Message) {
    let transcript = || club.discord.world().latest_transcript();
    assert!(
        holds,
        "{}\n{otherwise}: message {}\n{message}",
        transcript(),
        message.id % 997
    );
}
