//! Button ids that say everything about a tap, so that they outlive a restart.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// An action as compact JSON, such as `{"play":[12,3,"lock"]}`.
///
/// Each part of the bot declares its actions as an enum with tuple variants, whose names no other
/// such enum uses. Ids stay on old messages, so a released variant keeps its name and shape.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ButtonId(String);

impl ButtonId {
    pub fn of(action: &impl Serialize) -> Self {
        // Only maps with odd keys fail to serialise, and the limits refuse an empty id.
        Self(serde_json::to_string(action).unwrap_or_default())
    }

    /// The action, if it is one of `Action`'s.
    pub fn action<Action: DeserializeOwned>(&self) -> Option<Action> {
        serde_json::from_str(&self.0).ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for ButtonId {
    fn from(received: String) -> Self {
        Self(received)
    }
}

// The id of a Lock button names a face-down pair, so it stays out of logs.
impl std::fmt::Debug for ButtonId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("ButtonId(..)")
    }
}

/// A tap on a game's board, panel or result. The seat comes from who tapped.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameTap {
    /// Game, question key, and a choice that only that game's renderer reads.
    Play(i64, u64, String),
    /// Opens the tapper's private panel of this game.
    Hand(i64),
    /// Rematch or Play again, after this game.
    Again(i64),
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn released_ids_keep_their_meaning() {
        let id = ButtonId::from(r#"{"play":[12,3,"lock"]}"#.to_owned());
        assert!(id.action() == Some(GameTap::Play(12, 3, "lock".into())));
    }

    proptest! {
        #[test]
        fn a_tap_survives_the_trip(game: i64, key: u64, choice: String) {
            let tap = GameTap::Play(game, key, choice);
            prop_assert!(ButtonId::of(&tap).action() == Some(tap));
        }

        #[test]
        fn a_truncated_id_is_no_action(game: i64, key: u64, choice in "[a-z ]{0,20}", cut in 1..9usize) {
            let mut id = ButtonId::of(&GameTap::Play(game, key, choice)).0;
            id.truncate(id.len() - cut);
            prop_assert!(ButtonId::from(id).action::<GameTap>().is_none());
        }
    }
}
