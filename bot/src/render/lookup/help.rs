//! `/help`: what the bot is and how to begin.

use crate::message::{Button, Embed, Message, Private};
use crate::model::Action;

const INTRODUCTION: &str = "\
I referee two card games.
**BattleCON** is a duel: each beat, both players secretly pick an attack, and I reveal them together.
**Bubblegum Crisis** is a solitaire: gather a party and stop Largo in 20 turns.

New here? `/practice` teaches you as you play.";

const PLAY: &str = "\
`/practice` duel the computer
`/duel` challenge a member, or in a DM get a code for a friend
`/queue` wait for an opponent
`/event list` tournaments and leagues
`/bubblegum` start the solitaire";

const IN_A_GAME: &str = "\
Your cards come by DM. Tap a style, a base and **Lock**, or type a pair such as `focused strike`.
`/hand` reopen your cards, even with DMs closed
`/board` repost the table
`/games` your games, and who is waiting
`/resign` give up";

const LOOK_UP: &str = "\
`/card` any card, or a fighter's whole kit
`/rules` the rules, by topic
`/leaderboard`, `/stats` ratings and scores
`/replay` step through a finished game";

const YOURS: &str = "\
`/deck list` your solitaire decks
`/settings` DMs, reminders and idle questions
`/privacy` see, export or erase your data
`/admin` for server managers";

const CREDITS: &str = "\
An unofficial fan project. BattleCON is by Level 99 Games; the Strikers here are Facedown's own \
designs. The solitaire is Ed Hrzic's variant of Ani-Mayhem.";

pub(crate) fn help() -> Private {
    let embed = Embed::new("Facedown", INTRODUCTION)
        .field("Play", PLAY)
        .field("In a game", IN_A_GAME)
        .field("Look up", LOOK_UP)
        .field("Yours", YOURS)
        .footer(CREDITS);
    let topic = |label, topic: &str| Button::new(label, &Action::Rule(topic.into()));
    Private::new(Message::from(embed).buttons([
        topic("How to duel", "a-beat"),
        topic("How to play the solitaire", "bubblegum-crisis"),
    ]))
}
