//! `facedown play`: one person against the computer or the solitaire, or two at one keyboard.

use std::io::{BufRead, Write};

use anyhow::{Result, bail};
use facedown_engine::battlecon::Format;
use facedown_engine::battlecon::computer::Level;

use super::command::{Command, HELP};
use super::page::{self, Menu};
use super::server::{self, LocalServer};
use crate::message::{ButtonId, Message, plain};
use crate::model::{Action, Caller, GameId, MessageId, Pace, ScoreBoard};
use crate::requests::{Deal, Ranking, Request, Start};

/// Wipes the screen and what has scrolled off it.
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";
/// Stands for the message of a tap that the terminal makes by itself.
const NO_MESSAGE: MessageId = MessageId(0);

/// What to play, and who plays it.
pub(crate) enum Plan {
    Practice {
        name: String,
        level: Level,
        format: Format,
    },
    TwoPlayers {
        names: [String; 2],
        format: Format,
    },
    Solitaire {
        name: String,
        deal: Deal,
    },
}

pub(crate) struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    /// People are typing and watching, and not a script.
    pub is_attended: bool,
}

/// Takes up the unfinished game of this kind, unless `afresh`, and plays until the input ends.
pub(crate) fn play(
    server: &LocalServer,
    plan: &Plan,
    afresh: bool,
    console: Console,
) -> Result<()> {
    let (first, second) = plan.players();
    let mut session = Session {
        server,
        plan,
        console,
        player: first,
        waiting: second,
        game: GameId(0),
        is_over: false,
        screen: (NO_MESSAGE, Message::default()),
    };
    session.begin(afresh)?;
    session.run()
}

impl Plan {
    /// Each kind of game has a channel of its own, so one of each can be left unfinished.
    fn players(&self) -> (Caller, Option<Caller>) {
        let alone = |kind, name: &str| {
            let channel = server::channel(&format!("{kind} {name}"));
            (server::member(name, channel), None)
        };
        match self {
            Self::Practice { name, .. } => alone("practice", name),
            Self::Solitaire { name, .. } => alone("solitaire", name),
            Self::TwoPlayers {
                names: [first, second],
                ..
            } => {
                let channel = server::channel(&format!("duel {first} {second}"));
                (
                    server::member(first, channel),
                    Some(server::member(second, channel)),
                )
            }
        }
    }

    fn start(&self, opponent: Option<&Caller>) -> Request {
        Request::Start(match *self {
            Self::Practice { level, format, .. } => Start::Practice { level, format },
            Self::Solitaire { ref deal, .. } => Start::Solitaire(deal.clone()),
            Self::TwoPlayers { format, .. } => Start::Duel {
                opponent: opponent.map(|opponent| opponent.user),
                format,
                pace: Pace::Correspondence,
            },
        })
    }

    fn ranking(&self) -> Ranking {
        match self {
            Self::Solitaire {
                deal: Deal::Random, ..
            } => Ranking::Scores(ScoreBoard::Standard),
            Self::Solitaire { .. } => Ranking::Scores(ScoreBoard::OwnDeck),
            _ => Ranking::Duels,
        }
    }
}

struct Session<'a, 'b> {
    server: &'a LocalServer,
    plan: &'a Plan,
    console: Console<'b>,
    /// Who has the keyboard.
    player: Caller,
    waiting: Option<Caller>,
    game: GameId,
    is_over: bool,
    screen: (MessageId, Message),
}

impl Session<'_, '_> {
    fn begin(&mut self, afresh: bool) -> Result<()> {
        match self.server.open_game(&self.player)? {
            Some(_) if !afresh => {
                self.say("Resuming your unfinished game. `--new` would resign it.")?
            }
            unfinished => {
                if let Some(unfinished) = unfinished {
                    self.tap(&Action::Resign(unfinished.game.id));
                }
                let answer = self
                    .server
                    .ask(&self.player, self.plan.start(self.waiting.as_ref()));
                if self.server.open_game(&self.player)?.is_none() {
                    bail!(
                        answer
                            .map(|(_, refusal)| plain::text(&refusal))
                            .unwrap_or_default()
                    );
                }
            }
        }
        self.say("Type a number or a name to answer, `help` for more, or `quit` to stop.")?;
        self.show_game()
    }

    fn run(&mut self) -> Result<()> {
        while let Some(line) = self.read_line("> ")? {
            let menu = Menu::of(&self.screen.1);
            // A script's surplus answers must not start game after game.
            let is_surplus = self.is_over && !self.console.is_attended;
            match Command::read(&line, &menu, self.plan.ranking()) {
                Command::Quit => break,
                Command::Typed(_) if is_surplus => break,
                _ if is_surplus && line.trim().parse::<usize>().is_ok() => break,
                Command::Tap(id) => self.request(server::tap(id, self.screen.0))?,
                Command::Typed(text) => self.request(Request::Typed {
                    text,
                    reply_to: None,
                })?,
                Command::Open(request) => self.request(request)?,
                Command::Board => self.show_game()?,
                Command::LookUp(request) => self.look_up(request, &menu)?,
                Command::Help => self.say(&format!("{HELP}\n\n{}", menu.listing))?,
                Command::Mistake(advice) => self.say(&advice)?,
            }
        }
        self.say(match self.is_over {
            true => "Thanks for playing.",
            false => "The game is saved. Run the same command to carry on.",
        })
    }

    fn request(&mut self, request: Request) -> Result<()> {
        let answer = self.server.ask(&self.player, request);
        let has_news = !self.server.settle().is_empty();
        let is_rematch = self.is_over && self.server.open_game(&self.player)?.is_some();
        match answer.filter(|_| !has_news && !is_rematch) {
            Some(screen) if !screen.1.rows.is_empty() => self.turn_page(screen),
            Some((_, remark)) => {
                self.print(&remark)?;
                self.game_screen()?
                    .map_or(Ok(()), |screen| self.turn_page(screen))
            }
            None => self.show_game(),
        }
    }

    fn look_up(&mut self, request: Request, menu: &Menu) -> Result<()> {
        let lists_topics = matches!(request, Request::Rules(_));
        if let Some((_, answer)) = self.server.ask(&self.player, request) {
            self.print(&answer)?;
            if lists_topics {
                let topics: Vec<_> = answer
                    .choices()
                    .into_iter()
                    .map(|(label, _)| label)
                    .collect();
                self.say(&format!("Topics: {}.", topics.join(", ")))?;
            }
        }
        self.say(&menu.listing)
    }

    fn show_game(&mut self) -> Result<()> {
        self.game_screen()?
            .map_or(Ok(()), |screen| self.show(screen))
    }

    /// The game as it stands, for whoever it waits for.
    fn game_screen(&mut self) -> Result<Option<(MessageId, Message)>> {
        self.server.settle();
        let own = self.server.open_game(&self.player)?;
        self.is_over = own.is_none();
        self.game = own.as_ref().map_or(self.game, |own| own.game.id);
        if let (Some(own), Some(other)) = (own, self.waiting.clone()) {
            if self.server.open_game(&other)?.is_none() {
                self.server
                    .ask(&other, server::accept(self.game, NO_MESSAGE));
                self.server.settle();
            } else if !own.awaits_user(self.player.user) {
                self.hand_over(other)?;
            }
        }
        let screen = self.tap(&Action::Hand(self.game));
        self.server.settle();
        Ok(screen)
    }

    /// Nothing of the last player's stays on the screen.
    fn hand_over(&mut self, next: Caller) -> Result<()> {
        let notice = plain::printable(&format!("Pass the keyboard to {}.", next.name));
        self.waiting = Some(std::mem::replace(&mut self.player, next));
        if !self.console.is_attended {
            return self.say(&notice);
        }
        self.read_line(&format!(
            "{CLEAR}{notice} Press Enter when only they are looking. "
        ))?;
        Ok(())
    }

    fn tap(&self, action: &Action) -> Option<(MessageId, Message)> {
        self.server
            .ask(&self.player, server::tap(ButtonId::of(action), NO_MESSAGE))
    }

    /// Leaves out the embeds that were just printed, so that a pick does not scroll the table away.
    fn turn_page(&mut self, screen: (MessageId, Message)) -> Result<()> {
        let mut news = screen.1.clone();
        page::drop_repeats(&mut news, &self.screen.1);
        self.show((screen.0, news))?;
        self.screen = screen;
        Ok(())
    }

    fn show(&mut self, screen: (MessageId, Message)) -> Result<()> {
        self.print(&screen.1)?;
        self.say(&Menu::of(&screen.1).listing)?;
        self.screen = screen;
        Ok(())
    }

    /// An attached file is printed too.
    fn print(&mut self, message: &Message) -> Result<()> {
        let people: Vec<_> = [&self.player]
            .into_iter()
            .chain(&self.waiting)
            .cloned()
            .collect();
        self.say(&page::text(message, &people))?;
        message
            .file
            .as_ref()
            .map_or(Ok(()), |file| self.say(&file.text))
    }

    fn say(&mut self, text: &str) -> Result<()> {
        Ok(writeln!(self.console.output, "\n{text}")?)
    }

    /// `None` at the end of the input. A script's line is echoed, so that its output reads whole.
    fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
        let Console {
            input,
            output,
            is_attended,
        } = &mut self.console;
        write!(output, "{prompt}")?;
        output.flush()?;
        let mut bytes = Vec::new();
        if input.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&bytes).into_owned();
        if !*is_attended {
            writeln!(output, "{}", plain::printable(&line))?;
        }
        Ok(Some(line))
    }
}
