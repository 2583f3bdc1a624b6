//! What an event announces in its channel.

use super::{GOLD, Scene, overview, pairings};
use crate::message::{Embed, Look, Message, Public};
use crate::model::{EventNews, EventTap, GameId, Pace, UserId};
use crate::tournament::{Phase, Seed, System, Verdict};

/// With the text, as many as fit a message's content.
const PINGS_PER_MESSAGE: usize = 64;
const BYES_NAMED: usize = 2;

/// None, if it is no longer so.
pub(crate) fn news(scene: &Scene, news: EventNews) -> Vec<Public> {
    let (competition, event) = (scene.competition(), scene.linked_name());
    let result = |game: GameId| pairings::line(scene, competition.pairing_of(game)?);
    let text = match news {
        EventNews::Round(round)
            if round == competition.round() && competition.phase == Phase::Running =>
        {
            return new_round(scene, round);
        }
        EventNews::Finished if competition.phase == Phase::Over => return vec![finish(scene)],
        EventNews::Round(_) | EventNews::Finished => None,
        EventNews::Result(game) => result(game),
        EventNews::Ruling(game) => {
            result(game).map(|it| format!("an organiser has set a result. {it}"))
        }
        EventNews::Removed(seed) => Some(format!(
            "an organiser has removed **{}**.",
            scene.name(seed)
        )),
        EventNews::Cancelled => Some("an organiser has cancelled it.".to_owned()),
    };
    Vec::from_iter(text.map(|text| Public(Message::text(format!("{event}: {text}")))))
}

fn new_round(scene: &Scene, round: u32) -> Vec<Public> {
    let competition = scene.competition();
    let this_round = Vec::from_iter(competition.pairings_in(round));
    let is_called =
        |&seed: &Seed| competition.is_playing(seed) && this_round.iter().any(|it| it.has(seed));
    let players = users(scene, (0..competition.entrants.len()).filter(is_called));
    let how = match competition.pace {
        Pace::Live => "Open your game, and tap **Ready**.",
        Pace::Correspondence => "Your games have begun.",
    };
    let text = format!(
        "\n{} · **{}**. {how}",
        scene.linked_name(),
        scene.round_name(round)
    );
    let byes = this_round
        .iter()
        .filter(|it| it.verdict == Some(Verdict::Bye));
    let byes = Vec::from_iter(byes.filter_map(|it| pairings::line(scene, it)));
    let text = match byes.len() {
        0 => text,
        1..=BYES_NAMED => format!("{text} {}.", byes.join(". ")),
        count => format!("{text} {count} players have a bye."),
    };
    let message = Message::text(text).buttons([
        scene
            .button("My game", EventTap::MyGames)
            .look(Look::Primary),
        scene.button("Pairings", EventTap::Pairings(0)),
    ]);
    players
        .chunks(PINGS_PER_MESSAGE)
        .map(|some| pinging(message.clone(), some))
        .collect()
}

fn finish(scene: &Scene) -> Public {
    let competition = scene.competition();
    let text = format!("{} has ended.", scene.linked_name());
    let mut embed = Embed::new("", overview::outcome(scene)).colour(GOLD);
    if competition.system != System::Knockout {
        embed = overview::with_standings(embed, scene);
    }
    let message = Message::text(text)
        .embed(embed)
        .buttons([scene.button("Standings", EventTap::Standings(0))]);
    pinging(
        message,
        &users(
            scene,
            competition.winners().into_iter().take(PINGS_PER_MESSAGE),
        ),
    )
}

fn users(scene: &Scene, seeds: impl Iterator<Item = Seed>) -> Vec<UserId> {
    seeds
        .filter_map(|seed| scene.competition().user(seed))
        .filter(|user| !user.is_erased())
        .collect()
}

fn pinging(message: Message, users: &[UserId]) -> Public {
    Public(users.iter().rev().copied().fold(message, Message::ping))
}
