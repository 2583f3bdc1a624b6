//! The computer's advice: "What beats this?" before a lock, and Review after a game.

use facedown_engine::battlecon::computer::{self, Mistake, Threat};
use facedown_engine::battlecon::{DuelView, Pair, Seat};

use super::{Scene, lines};
use crate::message::{Embed, Message, escape};

/// A phone screen's worth.
const THREATS_SHOWN: usize = 8;
const BETTER_PLAYS_SHOWN: usize = 3;

const REVIEW_LEAD: &str = "The beats that cost each side most, as the computer sees it. A pair \
    is judged against a balanced mix of the opponent's options, not against the one they \
    happened to play.";

/// The opposing pairs that come out ahead of `pair`. It rests on public facts alone.
pub(super) fn threats(scene: &Scene, duel: &DuelView, me: Seat, pair: &Pair) -> Option<Embed> {
    let threats = computer::threats(scene.library, duel, me, pair)?;
    let lead = match threats.len() {
        0 => "None of their pairs costs you more life than it costs them.".to_owned(),
        1 => "One of their pairs costs you more life than it costs them:".to_owned(),
        count => format!("{count} of their pairs cost you more life than they cost them:"),
    };
    let shown = threats
        .iter()
        .take(THREATS_SHOWN)
        .map(|each| threat(each, me));
    let rest = threats
        .len()
        .checked_sub(THREATS_SHOWN)
        .filter(|&rest| rest > 0);
    let rest = rest.map(|rest| format!("And {rest} more, none worse."));
    let caveat = "-# With the best antes and moves on both sides. Clashes are left out.".to_owned();
    let text = lines([lead].into_iter().chain(shown).chain(rest).chain([caveat]));
    Some(Embed::new("What beats this?", text))
}

fn threat(threat: &Threat, me: Seat) -> String {
    let outcome = match (threat.life[me], threat.life[me.other()]) {
        _ if threat.fatal => "you lose the duel".to_owned(),
        (mine, 0) => format!("you {mine:+}"),
        (0, theirs) => format!("they {theirs:+}"),
        (mine, theirs) => format!("you {mine:+}, they {theirs:+}"),
    };
    format!("**{}:** {outcome}", escape(&threat.play))
}

/// This searches every beat, which can take seconds.
pub(super) fn review(scene: &Scene, is_series: bool) -> Message {
    let mistakes = computer::review(scene.library, &scene.history);
    let lead = Embed::new(format!("Review of game {}", scene.game), REVIEW_LEAD);
    Message::from(Seat::BOTH.into_iter().fold(lead, |embed, seat| {
        let own = mistakes.iter().filter(|mistake| mistake.seat == seat);
        let mut told: Vec<_> = own.map(|each| mistake(each, is_series)).collect();
        if told.is_empty() {
            told.push("No pair gave anything away.".into());
        }
        embed.long_field(&scene.name(seat), told)
    }))
}

fn mistake(mistake: &Mistake, is_series: bool) -> String {
    let Mistake { duel, beat, .. } = mistake;
    let when = if is_series {
        format!("Duel {duel}, beat {beat}")
    } else {
        format!("Beat {beat}")
    };
    let likeliest = mistake.better.iter().take(BETTER_PLAYS_SHOWN);
    let better: Vec<_> = likeliest
        .map(|share| format!("{} {}", escape(&share.play), percent(share.chance)))
        .collect();
    format!(
        "**{when}: {}** cut the chance to win by an estimated {}.\nThe equilibrium plays {}.",
        escape(&mistake.played),
        percent(mistake.cost),
        better.join(", ")
    )
}

fn percent(share: f64) -> String {
    format!("{:.0}%", (share * 100.0).max(1.0))
}
