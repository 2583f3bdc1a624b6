//! Button ids that say everything about a tap, so that they outlive a restart.

use serde::Serialize;

use crate::model::Action;

/// An [`Action`] as compact JSON, such as `{"play":[12,3,"lock"]}`.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct ButtonId(String);

impl ButtonId {
    pub fn of(action: &Action) -> Self {
        // Only maps with odd keys fail to serialise, and the limits refuse an empty id.
        Self(serde_json::to_string(action).unwrap_or_default())
    }

    /// `None` if this release has no such button.
    pub fn action(&self) -> Option<Action> {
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

#[cfg(test)]
mod tests {
    use facedown_engine::battlecon::Format;
    use facedown_engine::battlecon::computer::Level;

    use super::*;
    use crate::message::limits;
    use crate::model::{
        self, EventTap, GameId, KitPage, KitSection, Pace, Seat, TournamentId, UserId,
    };

    /// Every shape of id that a release has put on a message. This list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        let (game, text) = (GameId(7), String::from);
        let event = |tap| Action::Event(TournamentId(3), tap);
        for (id, action) in [
            (
                r#"{"play":[7,3,"lock"]}"#,
                Action::Play(game, 3, text("lock")),
            ),
            (r#"{"hand":7}"#, Action::Hand(game)),
            (r#"{"again":7}"#, Action::Again(game)),
            (r#"{"accept":7}"#, Action::Accept(game)),
            (r#"{"decline":7}"#, Action::Decline(game)),
            (r#"{"ask_resign":7}"#, Action::AskResign(game)),
            (r#"{"resign":7}"#, Action::Resign(game)),
            (r#"{"claim":[7,3]}"#, Action::Claim(game, 3)),
            (r#"{"give_time":[7,3]}"#, Action::GiveTime(game, 3)),
            (
                r#"{"thread_duel":[9,"tag-team","correspondence"]}"#,
                Action::ThreadDuel(Some(UserId(9)), Format::TagTeam, Pace::Correspondence),
            ),
            (
                r#"{"thread_duel":[null,"duel","live"]}"#,
                Action::ThreadDuel(None, Format::Duel, Pace::Live),
            ),
            (
                r#"{"thread_practice":["hard","match"]}"#,
                Action::ThreadPractice(Level::Hard, Format::Match),
            ),
            (
                r#"{"thread_solitaire":null}"#,
                Action::ThreadSolitaire(None),
            ),
            (
                r#"{"thread_solitaire":"Mine"}"#,
                Action::ThreadSolitaire(Some(text("Mine"))),
            ),
            (r#"{"replay":[7,2]}"#, Action::Replay(game, 2)),
            (r#"{"full_log":[7,2]}"#, Action::FullLog(game, 2)),
            (r#"{"share_replay":[7,2]}"#, Action::ShareReplay(game, 2)),
            (
                r#"{"kit":[7,["blue","luc","ability"]]}"#,
                Action::Kit(
                    game,
                    KitPage(Seat::Blue, Some(text("luc")), KitSection::Ability),
                ),
            ),
            (r#"{"harder":7}"#, Action::Harder(game)),
            (r#"{"concede_duel":[7,2]}"#, Action::ConcedeDuel(game, 2)),
            (r#"{"idle_questions":true}"#, Action::IdleQuestions(true)),
            (r#"{"transcript":7}"#, Action::Transcript(game)),
            (r#"{"review":7}"#, Action::Review(game)),
            (r#"{"card":"shot"}"#, Action::Card(text("shot"))),
            (r#"{"rule":"clash"}"#, Action::Rule(text("clash"))),
            (r#"{"dm_panels":false}"#, Action::DmPanels(false)),
            (r#"{"reminders":true}"#, Action::Reminders(true)),
            (r#"{"deck_cards":2}"#, Action::DeckCards(2)),
            (r#"{"scores":7}"#, Action::Scores(GameId(7))),
            (r#""thread_veteran""#, Action::ThreadVeteran),
            (
                r#"{"thread_friendly":[null,"duel","live"]}"#,
                Action::ThreadFriendly(None, Format::Duel, Pace::Live),
            ),
            (r#"{"ready":7}"#, Action::Ready(game)),
            (
                r#"{"queue":["duel","live"]}"#,
                Action::Queue(Format::Duel, Pace::Live),
            ),
            (r#""leave_queue""#, Action::LeaveQueue),
            (r#"{"close_season":2}"#, Action::CloseSeason(2)),
            (r#"{"event":[3,"join"]}"#, event(EventTap::Join)),
            (r#"{"event":[3,"ask_leave"]}"#, event(EventTap::AskLeave)),
            (r#"{"event":[3,"leave"]}"#, event(EventTap::Leave)),
            (r#"{"event":[3,"my_games"]}"#, event(EventTap::MyGames)),
            (
                r#"{"event":[3,{"standings":1}]}"#,
                event(EventTap::Standings(1)),
            ),
            (
                r#"{"event":[3,{"pairings":1}]}"#,
                event(EventTap::Pairings(1)),
            ),
            (r#"{"event":[3,"sheet"]}"#, event(EventTap::Sheet)),
            (r#"{"event":[3,"cancel"]}"#, event(EventTap::Cancel)),
            (r#""daily""#, Action::Daily),
            (r#""daily_afresh""#, Action::DailyAfresh),
            (r#"{"daily_board":20816}"#, Action::DailyBoard(20816)),
            (r#"{"open_daily_board":1}"#, Action::OpenDailyBoard(1)),
            (r#"{"share_daily":7}"#, Action::ShareDaily(game)),
            (r#""export""#, Action::Export),
            (r#""ask_erase""#, Action::AskErase),
            (r#""erase""#, Action::Erase),
            (r#"{"paste_deck":"Mine"}"#, Action::PasteDeck(text("Mine"))),
            (r#""reset_boards""#, Action::ResetBoards),
            (r#"{"results":40}"#, Action::Results(40)),
            (r#""dismiss""#, Action::Dismiss),
        ] {
            assert_eq!(ButtonId::of(&action).as_str(), id);
            assert!(ButtonId::from(text(id)).action() == Some(action), "{id}");
        }
    }

    #[test]
    fn the_longest_actions_fit_an_id() {
        let deck = "\"".repeat(model::limits::DECK_NAME);
        for action in [
            Action::ThreadDuel(
                Some(UserId(u64::MAX)),
                Format::CharacterTeam,
                Pace::Correspondence,
            ),
            Action::ThreadSolitaire(Some(deck.clone())),
            Action::PasteDeck(deck),
            Action::GiveTime(GameId(i64::MAX), i64::MAX),
        ] {
            assert!(ButtonId::of(&action).as_str().len() <= limits::BUTTON_ID);
        }
    }
}
