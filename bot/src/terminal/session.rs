//! `facedown play`: one person against the computer or the solitaire, or two at one keyboard.

use anyhow::{Result, bail, ensure};

use super::command::{self, Command};
use super::menu::Menu;
use super::server::{self, LocalServer};
use super::{Console, Plan, page};
use crate::message::{ButtonId, Message, plain};
use crate::model::{Action, Caller, GameId, MessageId};
use crate::requests::Request;

/// Stands for the message of a tap that the terminal makes by itself.
const NO_MESSAGE: MessageId = MessageId(0);

/// Takes up the unfinished game of this kind, unless `afresh`, and plays until the input ends.
pub(crate) fn play(
    server: &LocalServer,
    plan: &Plan,
    afresh: bool,
    console: Console,
) -> Result<()> {
    let (first, second) = plan.players(server)?;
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
        let mut greeting = Vec::new();
        match self.server.open_game(&self.player)? {
            Some(unfinished) if !afresh => {
                ensure!(
                    !self.plan.has_another_deck(&unfinished, self.server),
                    "your unfinished game has another deck: leave out --deck and --level to resume it, or add --new to resign it"
                );
                greeting.push("Resuming your unfinished game. `--new` would resign it.");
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
        greeting.push("Type a key or a name to answer, `help` for more, or `quit` to stop.");
        // A hand-over would wipe the greeting.
        let screen = self.game_screen()?;
        self.console.say(&greeting.join("\n"));
        screen.into_iter().for_each(|screen| self.show(screen));
        Ok(())
    }

    fn run(&mut self) -> Result<()> {
        while let Some(line) = self.console.next_line()? {
            let (is_attended, menu) = (self.console.is_attended, Menu::of(&self.screen.1));
            // A script's surplus answers must not start game after game.
            let is_surplus = self.is_over && !is_attended;
            match Command::read(&line, &menu, self.plan.ranking(), is_attended) {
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
                Command::LookUp(request) => self.look_up(request),
                Command::List(number) => match menu.list(number, self.console.room().columns) {
                    Some(entries) => self.console.show(entries),
                    None => self.console.say(&format!("There is no [m{number}] here.")),
                },
                Command::Help => {
                    self.console.say(&command::help(self.plan));
                    self.repeat_choices();
                }
                Command::Mistake(advice) => self.console.say(&advice),
            }
        }
        self.console.say(match self.is_over {
            true => "Thanks for playing.",
            false => "The game is saved. Run the same command to carry on.",
        });
        self.console.print(usize::MAX)
    }

    fn request(&mut self, request: Request) -> Result<()> {
        let answer = self.server.ask(&self.player, request);
        let has_news = !self.server.settle().is_empty();
        let is_rematch = self.is_over && self.server.open_game(&self.player)?.is_some();
        match answer.filter(|_| !has_news && !is_rematch) {
            Some(screen) if !screen.1.rows.is_empty() => {
                self.show(screen);
                return Ok(());
            }
            Some((_, remark)) => self.print(&remark),
            None => {}
        }
        self.show_game()
    }

    fn look_up(&mut self, request: Request) {
        let lists_topics = matches!(request, Request::Rules(_));
        if let Some((_, answer)) = self.server.ask(&self.player, request) {
            self.print(&answer);
            if lists_topics {
                let topics = Vec::from_iter(answer.choices().into_iter().map(|(label, _)| label));
                self.console.say(&format!("Topics: {}.", topics.join(", ")));
            }
        }
        self.repeat_choices();
    }

    fn repeat_choices(&mut self) {
        let listing = Menu::of(&self.screen.1).listing(self.console.room().columns, false);
        self.console.show(listing);
    }

    fn show_game(&mut self) -> Result<()> {
        if let Some(screen) = self.game_screen()? {
            self.show(screen);
        }
        Ok(())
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
            self.console.say(&notice);
            return self.console.print(usize::MAX);
        }
        (self.console).wipe(&format!(
            "{notice} Press Enter when only they are looking. "
        ))
    }

    fn tap(&self, action: &Action) -> Option<(MessageId, Message)> {
        self.server
            .ask(&self.player, server::tap(ButtonId::of(action), NO_MESSAGE))
    }

    fn show(&mut self, screen: (MessageId, Message)) {
        let lines = page::screen(&screen.1, &self.people(), self.console.room());
        self.console.show(lines);
        self.print_file(&screen.1);
        self.screen = screen;
    }

    /// Without its choices.
    fn print(&mut self, message: &Message) {
        let lines = page::text(message, &self.people(), self.console.room());
        self.console.show(lines);
        self.print_file(message);
    }

    fn print_file(&mut self, message: &Message) {
        if let Some(file) = &message.file {
            self.console.say(&file.text);
        }
    }

    fn people(&self) -> Vec<Caller> {
        [&self.player]
            .into_iter()
            .chain(&self.waiting)
            .cloned()
            .collect()
    }
}
