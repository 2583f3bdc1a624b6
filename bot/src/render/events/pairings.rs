//! Who plays whom, and how it went. For a knockout, that is its bracket.

use super::{GOLD, Scene};
use crate::message::{Embed, Message, Private, escape};
use crate::model::{EventTap, Seat};
use crate::render::lobby;
use crate::tournament::{Pairing, Verdict};

const PER_PAGE: usize = 16;

/// The latest round first.
pub(crate) fn pairings(scene: &Scene, page: usize) -> Private {
    let mut all = scene.competition().pairings.clone();
    all.sort_by_key(|it| std::cmp::Reverse(it.fixture.round));
    let pages = all.len().div_ceil(PER_PAGE).max(1);
    let page = page.min(pages - 1);
    let frame = Embed::new(
        escape(&scene.tournament.name),
        format!("-# Pairings, page {} of {pages}", page + 1),
    );
    let embed = by_round(
        frame.colour(GOLD),
        scene,
        all.chunks(PER_PAGE).nth(page).unwrap_or_default(),
    );
    let buttons = scene.page_turns(page, pages, EventTap::Pairings);
    Private::new(
        Message::from(embed)
            .buttons(buttons.chain([scene.button("Standings", EventTap::Standings(0))])),
    )
}

pub(super) fn by_round(embed: Embed, scene: &Scene, pairings: &[Pairing]) -> Embed {
    let rounds = pairings.chunk_by(|one, next| one.fixture.round == next.fixture.round);
    rounds.fold(embed, |embed, round| {
        let name = scene.round_name(round.first().map_or(0, |it| it.fixture.round));
        embed.long_field(&name, round.iter().filter_map(|it| line(scene, it)))
    })
}

/// `None` for a slot that nobody reached.
pub(super) fn line(scene: &Scene, pairing: &Pairing) -> Option<String> {
    let name = |seat: Seat| pairing.seeds[seat].map(|seed| scene.name(seed));
    let (red, blue) = (name(Seat::Red)?, name(Seat::Blue).unwrap_or_default());
    let result = match pairing.verdict {
        None => format!("{red} v {blue}"),
        Some(Verdict::RedWon) => format!("**{red}** beat {blue}"),
        Some(Verdict::BlueWon) => format!("**{blue}** beat {red}"),
        Some(Verdict::RedByForfeit) => format!("**{red}** beat {blue} by forfeit"),
        Some(Verdict::BlueByForfeit) => format!("**{blue}** beat {red} by forfeit"),
        Some(Verdict::Drawn) => format!("{red} drew with {blue}"),
        Some(Verdict::DoubleForfeit) => format!("{red} and {blue} both forfeited"),
        Some(Verdict::Bye) => format!("**{red}** has a bye"),
    };
    let replay = if pairing.fixture.is_replay {
        "Replay: "
    } else {
        ""
    };
    let game = pairing.game.map(|game| match scene.threads.get(&game) {
        Some(&thread) => format!(
            " · [#{game}](<{}>)",
            lobby::link(scene.tournament.guild, thread, None)
        ),
        None => format!(" · #{game}"),
    });
    Some(format!("{replay}{result}{}", game.unwrap_or_default()))
}
