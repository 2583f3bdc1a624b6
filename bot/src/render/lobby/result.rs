//! How a game ended, and what that did to the boards.

use facedown_engine::battlecon::computer::Level;

use super::notices::ping;
use super::standings::score_lines;
use super::{bold_name, daily, title};
use crate::message::{Button, Embed, Look, Message, Public};
use crate::model::{
    Action, CHALLENGER, Counts, Ending, Game, Origin, Rating, RatingChange, Reckoning, ScoreBoard,
    Scored, Seat, Terms,
};

/// The channel's last message about a duel.
pub(crate) fn announcement(game: &Game, reckoning: Reckoning) -> Public {
    let message = with_result(Message::default(), game, reckoning, &[]);
    Public(ping(ping(message, game, Seat::Blue), game, Seat::Red))
}

/// Adds the result to a finished game's last screen, with what can be done next.
///
/// `leaders` are the best on the same daily deal.
pub(crate) fn with_result(
    mut message: Message,
    game: &Game,
    reckoning: Reckoning,
    leaders: &[Scored],
) -> Message {
    let lines = [verdict(game), consequence(game, reckoning)];
    let text = lines.join("\n");
    if !text.trim().is_empty() {
        let result = Embed::new(format!("Result: {}", title(game)), text.trim());
        message = message.embed(result.field("The day's best", score_lines(leaders)));
    }
    let again = |label| Button::new(label, &Action::Again(game.id)).look(Look::Primary);
    let replay = Button::new("Replay", &Action::Replay(game.id, 0));
    let review = Button::new("Review", &Action::Review(game.id));
    message.rows.clear();
    message.buttons(match game.terms {
        Terms::Duel { .. } => {
            let harder = next_level(game).map(|level| {
                Button::new(format!("Try {level}"), &Action::Harder(game.id)).look(Look::Success)
            });
            let rematch = match game.origin {
                Origin::Code => Some(again("New code")),
                Origin::Event => None,
                Origin::Challenge | Origin::Queue => (!game.is_by_dm()).then(|| again("Rematch")),
            };
            harder
                .into_iter()
                .chain(rematch)
                .chain([replay, review])
                .collect()
        }
        Terms::DAILY => {
            let share = Button::new("Share", &Action::ShareDaily(game.id)).look(Look::Primary);
            let share = matches!(reckoning, Reckoning::Daily { .. }).then_some(share);
            let scores = Button::new("Scores", &Action::OpenDailyBoard(game.day()));
            share.into_iter().chain([scores, replay]).collect()
        }
        Terms::Solitaire { .. } => vec![again("Play again"), replay],
    })
}

fn verdict(game: &Game) -> String {
    let players = (game.winner).map(|seat| (bold_name(game, seat), bold_name(game, seat.other())));
    match (game.ending, players) {
        (Some(Ending::Played), _) if game.terms.is_solitaire() => String::new(),
        (Some(Ending::Resigned), _) if game.terms.is_solitaire() => "You resigned.".into(),
        (Some(Ending::Played), Some((winner, loser))) => format!("{winner} wins against {loser}."),
        (Some(Ending::Played), None) => "The game is a draw.".into(),
        (Some(Ending::Resigned), Some((winner, loser))) => {
            format!("{winner} wins: {loser} resigned.")
        }
        (Some(Ending::Resigned), None) => "The game was resigned, with no result.".into(),
        (Some(Ending::TimedOut), Some((winner, loser))) => {
            format!("{winner} wins: {loser} ran out of time.")
        }
        (Some(Ending::TimedOut), None) => "The game ran out of time, with no winner.".into(),
        (Some(Ending::Stopped), _) if game.origin == Origin::Event => {
            "An organiser ended the game. `/event standings` has its result.".into()
        }
        (Some(Ending::Abandoned), _) => "The game was abandoned, with no result.".into(),
        (Some(Ending::ChannelGone), _) => {
            "The game ended with no result: its channel is gone, or I was removed from its server."
                .into()
        }
        _ => "A moderator ended the game, with no result.".into(),
    }
}

fn consequence(game: &Game, reckoning: Reckoning) -> String {
    match reckoning {
        Reckoning::Nothing if game.terms.computer().is_some() => {
            format!("Practice is unrated. {}", next_step(game))
        }
        Reckoning::Nothing => String::new(),
        Reckoning::Unrated(Counts::PairLimit) => format!(
            "Unrated: two players get {} rated games together a day.",
            Rating::GAMES_PER_PAIR_A_DAY
        ),
        Reckoning::Unrated(Counts::Friendly) => "Unrated: a friendly.".into(),
        Reckoning::Unrated(_) => {
            format!(
                "Unrated: it ended before beat {}.",
                Rating::FIRST_RATED_BEAT
            )
        }
        Reckoning::Rated([red, blue]) => {
            let line = |seat, change| format!("{} {}", bold_name(game, seat), movement(change));
            format!("{}\n{}", line(Seat::Red, red), line(Seat::Blue, blue))
        }
        Reckoning::Scored {
            board,
            points,
            earlier_best,
            rank,
        } => {
            let record = match earlier_best {
                None if board == ScoreBoard::Daily => format!("You scored {points}."),
                None => format!("{points} is your first score, and the record to beat."),
                Some(best) if points > best => {
                    format!("A new personal best: {points} beats your {best}.")
                }
                Some(best) => format!("You scored {points}. Your personal best is {best}."),
            };
            let board = super::standings::board_name(board);
            match game.guild.is_server() {
                true => format!("{record}\n{board}: you are number {rank} on this server."),
                false => record,
            }
        }
        Reckoning::Daily {
            points,
            rank,
            par,
            streak,
        } => {
            let par = par.map(|par| format!(" Par, the computer's score on this deal, is {par}."));
            format!(
                "You scored {points}: number {rank} on this server as you finished.{}\n{}",
                par.unwrap_or_default(),
                daily::streak(streak)
            )
        }
        Reckoning::TooLate => "Not ranked: the day of this deal is over.".into(),
    }
}

/// The computer's next level, after a win against it.
fn next_level(game: &Game) -> Option<Level> {
    game.terms
        .harder_computer()
        .filter(|_| game.winner == Some(CHALLENGER))
}

fn next_step(game: &Game) -> &'static str {
    match next_level(game) {
        Some(_) => "Next, try a stronger computer, or challenge a member with `/duel`.",
        None if game.winner == Some(CHALLENGER) => "Next, challenge a member with `/duel`.",
        None => "**Review** shows the beats that cost you most. Then try a **Rematch**.",
    }
}

fn movement(change: RatingChange) -> String {
    let RatingChange { before, after, .. } = change;
    let provisional = if change.provisional {
        ", provisional"
    } else {
        ""
    };
    format!("{before} → {after} ({:+}{provisional})", after - before)
}
