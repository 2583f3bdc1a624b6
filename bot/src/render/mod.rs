//! Games in, messages out, as pure functions.
//!
//! Only `screens` sees a whole game. It makes the views, and the rest are given nothing else.

pub(crate) mod battlecon;
pub(crate) mod bubblegum;
pub(crate) mod events;
pub(crate) mod lobby;
pub(crate) mod lookup;
mod refusal;
pub(crate) mod screens;
pub(crate) mod search;

pub(crate) use refusal::refusal;

/// What a tap or a typed line amounts to.
pub(crate) enum Meaning<Answer, Screen> {
    /// An answer for the rules to judge.
    Answer(Answer),
    /// Something to show, such as a half-made pick. The game does not change.
    Show(Screen),
}

/// A way of looking back at a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LookBack {
    /// With a page, counting from 0. A duel has one for each beat, across a whole series.
    Replay(u32),
    /// Every event of that page.
    FullLog(u32),
    Transcript,
    Review,
}

/// The first `most` of the `items`, and then "and 3 more".
fn abridged(mut items: Vec<String>, most: usize) -> Vec<String> {
    let more = items.len().saturating_sub(most);
    items.truncate(most);
    items.extend((more > 0).then(|| format!("and {more} more")));
    items
}
