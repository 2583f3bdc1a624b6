//! How a player is told that a request changed nothing: the cause, and the way forward.

use facedown_engine::bubblegum::Deck;

use super::bubblegum::deck;
use super::events;
use super::lobby::{self, games};
use crate::message::{Button, Look, Message, Private};
use crate::model::limits::{DECK_NAME, DECKS, OPEN_CHALLENGES, OPEN_GAMES};
use crate::model::{Action, ChannelId, DiskTrouble, GameId, GuildId, MessageId, Refusal};

pub(crate) fn refusal(refusal: Refusal) -> Private {
    let text = match refusal {
        Refusal::TooFast {
            per_minute,
            seconds,
        } => &format!(
            "Too fast: the limit is {per_minute} taps and commands a minute. \
                 Try again in {seconds} s."
        ),
        Refusal::TooManyGames => &format!(
            "You have {OPEN_GAMES} open games, which is the limit. \
                 Finish or resign one first; `/games` lists them."
        ),
        Refusal::TooManyChallenges => &format!(
            "You have {OPEN_CHALLENGES} open challenges, which is the limit. \
                 **Decline** on one of them withdraws it; `/games` lists them."
        ),
        Refusal::ChannelTaken {
            game,
            board,
            thread,
        } => return channel_taken(game, board, thread),
        Refusal::AlreadyPlaying(game) => {
            let text = format!("You are already playing game #{game}. Finish it or `/resign`.");
            let resume = Button::new("Continue", &Action::Hand(game)).look(Look::Primary);
            return Private::new(Message::text(text).buttons([resume]));
        }
        Refusal::CannotPost(obstacle) => &format!(
            "I cannot post in this channel. {}",
            lobby::explain(obstacle)
        ),
        Refusal::NoThread => "I could not open a thread. Open one yourself, and ask again there.",
        Refusal::DailyHasItsDeck => {
            "The daily deal uses the default deck. Leave out `deck` or `deal`."
        }
        Refusal::VeteranHasItsDeal => {
            "The veteran level has its own deck and a fresh shuffle. Leave out `deck` and `deal`, or `level`."
        }
        Refusal::OldDealOpen(game) => {
            let text = format!(
                "You have not finished daily deal #{game}. Its day is over, so it no longer ranks, \
                 and today's deal would abandon it."
            );
            return Private::new(Message::text(text).buttons([
                Button::new("Deal today's", &Action::DailyAfresh).look(Look::Primary),
                Button::new("Finish the old one", &Action::Hand(game)),
            ]));
        }
        Refusal::SharedElsewhere => {
            "A daily score can be shared only on the server whose deal it was."
        }
        Refusal::ServersOnly => "That only works in a server's channel.",
        Refusal::ChallengedSelf => {
            "You cannot challenge yourself. Name someone else, or try `/practice`."
        }
        Refusal::ChallengedBot => {
            "A bot cannot accept a challenge. `/practice` plays the computer."
        }
        Refusal::OwnChallenge => "This is your own challenge. **Decline** withdraws it.",
        Refusal::NotInvited => "This challenge is not addressed to you. `/duel` makes your own.",
        Refusal::ChallengeClosed => "This challenge is no longer open. `/duel` makes a new one.",
        Refusal::NotBegun => "The game has not begun: the challenge is still open.",
        Refusal::Onlooker => {
            "You are not playing in this game, so its buttons are not yours. \
                 `/duel`, `/practice` or `/bubblegum` starts your own."
        }
        Refusal::NoGameHere => {
            "There is no game in this channel. `/games` lists yours, and `/duel` starts one."
        }
        Refusal::NoOpenGame => {
            "You have no game going on here. `/practice`, `/duel` or `/bubblegum` starts one."
        }
        Refusal::NoSuchGame => "There is no such game here. `/games` lists yours.",
        Refusal::GameOver => "That game is already over. `/replay` shows how it went.",
        Refusal::DuelOver(number) => &format!("Duel {number} is already over, so nothing changed."),
        Refusal::PlayedElsewhere => {
            "A replay can be shared only on the server where it was played."
        }
        Refusal::NotOverdue => "Your opponent is not out of time now. The game goes on.",
        Refusal::MoveFirst => "The game is waiting for you. Make your own move first.",
        Refusal::NoFinishedGame => "You have no finished game to replay yet.",
        Refusal::StillPlaying => "That game is still being played. That opens once it is over.",
        Refusal::DealStillOn(until) => &format!(
            "The daily deal is one attempt, with no replay until the day ends <t:{until}:R>. \
                 `/bubblegum` deals an ordinary game."
        ),
        Refusal::OpponentErased => "Your opponent has left. `/duel` challenges someone else.",
        Refusal::ServerLeft => "I am no longer on the server where that game was played.",
        Refusal::NotAMove => "That is not one of your moves now. `/hand` shows them as buttons.",
        Refusal::NoSuchDeck => "You have no deck of that name. `/deck list` shows yours.",
        Refusal::BadDeckName => {
            &format!("A deck's name is one line of 1 to {DECK_NAME} characters.")
        }
        Refusal::TooManyDecks => {
            &format!("You have {DECKS} decks, which is the limit. `/deck delete` makes room.")
        }
        Refusal::FileTooLarge => &format!(
            "That file is over {} KB, which no deck list needs.",
            Deck::MOST_BYTES >> 10
        ),
        Refusal::NoDownload => {
            "I could not fetch that file from Discord. Attach it again, or paste the list."
        }
        Refusal::NotManager => "That needs the **Manage Server** permission.",
        Refusal::NoSuchCode => {
            "No challenge has that code. Check it against your friend's message."
        }
        Refusal::CodeExpired => {
            "That code has expired, or was withdrawn. Ask your friend for a new one."
        }
        Refusal::CodeUsed => "That code has been used already. Ask your friend for a new one.",
        Refusal::OwnCode => "That is your own code. Send it to a friend.",
        Refusal::CodeHasItsTerms => {
            "A code's game has its terms already. Give `code` and nothing else."
        }
        Refusal::EveryoneIsNoRole => {
            "I never ping everyone. Name a role that members choose for themselves."
        }
        Refusal::NoSuchSeason(open) => {
            &format!("There is no such season. This server is in season {open}.")
        }
        Refusal::SeasonsAreForDuels => {
            "Only the duel ratings have seasons. Leave out `board` or `season`."
        }
        Refusal::SeasonClosed(season) => {
            &format!("Season {season} is no longer open, so nothing changed.")
        }
        Refusal::EmptySeason => "This season has no rated duel yet, so there is nothing to close.",
        Refusal::Event(refusal) => &events::explain(&refusal),
        Refusal::NotOnTheBoards(game) => &format!(
            "Game #{game} is not on this server's boards. `/admin results` lists the duels."
        ),
        Refusal::UnknownButton => "That no longer works. `/games` lists your games.",
        Refusal::Unreadable => {
            "I cannot read this game's save. Please tell the bot's host; \
                 `/resign` closes the game with no result."
        }
        Refusal::WhichGame(user, candidates, purpose) => {
            return games::which(user, &candidates, purpose);
        }
        Refusal::BadDeck(error) => return deck::refusal(&error),
        Refusal::AgainstDuelRules(why) => &format!("Nothing changed: {why}."),
        Refusal::AgainstSolitaireRules(why) => &format!("Nothing changed: {why}."),
        Refusal::Disk { trouble, .. } => match trouble {
            DiskTrouble::Full => {
                "I could not save that, because my disk is full. Nothing was lost or changed. \
                 Please tell the bot's host, and try again later."
            }
            DiskTrouble::Damaged => {
                "I could not do that, because my database is damaged. Please tell the bot's \
                 host, who will need to restore a backup."
            }
            DiskTrouble::Other => {
                "I could not save that: my disk may be full or failing. Nothing was lost or \
                 changed. Try again, and tell the bot's host if it goes on."
            }
        },
        Refusal::Bug => {
            "Something went wrong on my side. Try again, and tell the bot's host if it goes on."
        }
    };
    Private::text(text)
}

fn channel_taken(
    game: GameId,
    (guild, channel, board): (GuildId, ChannelId, Option<MessageId>),
    thread: Option<Action>,
) -> Private {
    let link = lobby::link(guild, channel, board);
    let way_forward = match thread {
        Some(_) => "Play in a new thread, or in another channel.",
        None => "Play in another channel or thread.",
    };
    let text = format!("This channel is taken by [game #{game}](<{link}>). {way_forward}");
    let button = thread.map(|tap| Button::new("New thread", &tap).look(Look::Primary));
    Private::new(Message::text(text).buttons(button))
}
