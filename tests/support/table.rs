//! One game as its players meet it: a channel, a board and a panel for each.

use std::rc::Rc;

use super::club::{Club, Host};
use super::player::next_choice;
use super::stand_in::{Choice, Id, Kind, Message, User};

/// No game takes this many taps, so one that does is going round in circles.
const MOST_TAPS: usize = 3000;

pub struct Table {
    pub channel: Id,
    pub red: User,
    pub blue: User,
    settler: Rc<dyn Fn()>,
}

/// What one beat took.
#[derive(Debug, Default)]
pub struct Cost {
    pub taps: usize,
    /// The label of each tap that changed the game, and its requests that count against the limit.
    pub answers: Vec<(String, usize)>,
}

impl Cost {
    /// Answers other than the two pairs.
    pub fn decisions(&self) -> usize {
        self.answers.len() - 2
    }

    pub fn requests(&self) -> usize {
        self.answers.iter().map(|(_, requests)| requests).sum()
    }
}

impl<B: Host> Club<B> {
    /// The club's own channel and members, with no game yet.
    pub fn table(&self) -> Table {
        Table {
            channel: self.channel,
            red: self.red.clone(),
            blue: self.blue.clone(),
            settler: self.bot.settler(),
        }
    }

    /// A new channel and two new members.
    pub fn add_table(&self) -> Table {
        Table {
            channel: self.add_channel(Kind::Text),
            red: self.discord.user("Rose"),
            blue: self.discord.user("Navy"),
            settler: self.bot.settler(),
        }
    }

    /// A classic duel at the club's own table, which is waiting for the first pairs.
    pub fn duel(&self) -> Table {
        let table = self.table();
        table.begin_classic();
        table
    }
}

impl Table {
    pub fn players(&self) -> [&User; 2] {
        [&self.red, &self.blue]
    }

    /// Red challenges Blue. Returns the reply.
    pub fn challenge(&self, format: &str) -> Message {
        let duel = self.red.command(self.channel, "duel");
        let reply = duel.with("opponent", &self.blue).with("format", format);
        reply.run()
    }

    /// Red challenges Blue, who accepts.
    pub fn begin(&self, format: &str) {
        self.blue.tap(&self.challenge(format), "Accept");
        self.settle();
    }

    /// Red plays the computer.
    pub fn practise(&self, level: &str, format: &str) {
        let practice = self.red.command(self.channel, "practice");
        practice.with("level", level).with("format", format).run();
    }

    pub fn begin_classic(&self) {
        self.begin("classic");
        self.set_up_classic();
    }

    /// The same by correspondence.
    pub fn begin_slow_classic(&self) {
        let duel = self
            .red
            .command(self.channel, "duel")
            .with("format", "classic");
        self.blue
            .tap(&duel.with("pace", "correspondence").run(), "Accept");
        self.set_up_classic();
    }

    /// Red is Hikaru on space 2 and Blue is Cadenza on space 6, with nothing left to chance.
    pub fn set_up_classic(&self) {
        self.pick_fighters();
        for player in self.players() {
            self.press(player, &["Ready"]);
        }
        self.settle();
    }

    pub fn pick_fighters(&self) {
        self.press(&self.red, &["Hikaru", "Play Hikaru"]);
        self.press(&self.blue, &["Cadenza", "Play Cadenza"]);
    }

    pub fn settle(&self) {
        (self.settler)();
    }

    /// The newest board, once the channel is up to date.
    #[track_caller]
    pub fn board(&self) -> Message {
        self.settle();
        let is_board = |it: &Message| it.offers("My hand") && it.says("Due <t:");
        self.red.sees(self.channel, "the board", is_board)
    }

    /// The bot's newest message in a player's DM, once that is up to date.
    #[track_caller]
    pub fn panel(&self, player: &User) -> Message {
        self.settle();
        player.sees(player.dm, "a panel", |it| it.author != player.id)
    }

    /// The panel that **My hand** opens.
    #[track_caller]
    pub fn hand(&self, player: &User) -> Message {
        player.tap(&self.board(), "My hand")
    }

    /// Taps these labels in turn on a player's panel, wherever it reaches them.
    #[track_caller]
    pub fn press(&self, player: &User, labels: &[&str]) -> Message {
        let panel = match player.takes_dms() {
            true => self.panel(player),
            false => self.hand(player),
        };
        player.tap_each(panel, labels)
    }

    /// Picks a pair, and returns the panel with its Lock button.
    #[track_caller]
    pub fn pick(&self, player: &User, top: &str, base: &str) -> Message {
        self.press(player, &[top, base])
    }

    #[track_caller]
    pub fn lock(&self, player: &User, top: &str, base: &str) -> Message {
        self.press(player, &[top, base, "Lock"])
    }

    /// In a classic duel's first beat these both miss, and leave nothing to decide.
    pub fn lock_red(&self) -> Message {
        self.lock(&self.red, "Sweeping", "Strike")
    }

    pub fn lock_blue(&self) -> Message {
        self.lock(&self.blue, "Hydraulic", "Strike")
    }

    /// What everyone in the channel can read, of the messages that hold `words`.
    pub fn posts(&self, words: &str) -> Vec<Message> {
        self.settle();
        let mut posts = self.red.screen(self.channel);
        posts.retain(|post| post.only_for.is_none() && post.says(words));
        posts
    }

    /// The one message in the channel that holds `words`.
    #[track_caller]
    pub fn post(&self, words: &str) -> Message {
        let mut posts = self.posts(words);
        if posts.len() != 1 {
            let screen = self.red.screen(self.channel);
            let screen: String = screen.iter().map(|it| format!("{it}\n---\n")).collect();
            panic!("{screen}{} messages say {words:?}", posts.len());
        }
        posts.remove(0)
    }

    /// The next tap that someone at this table can make, on the message that shows it.
    pub fn next_tap(&self) -> Option<(&User, Message, Choice)> {
        self.settle();
        self.tap_on_screen()
    }

    /// The same without waiting, so the screen may be behind the game.
    pub fn tap_on_screen(&self) -> Option<(&User, Message, Choice)> {
        self.players().into_iter().find_map(|player| {
            // A duel is played from the DM, and a solitaire on its board.
            let screen = player.newest(player.dm).or(player.newest(self.channel))?;
            let choice = next_choice(&screen)?;
            Some((player, screen, choice))
        })
    }

    /// Plays until a message that is about to be tapped fits. `false` if nobody can move first.
    pub fn play_until(&self, mut fits: impl FnMut(&Message) -> bool) -> bool {
        for _ in 0..MOST_TAPS {
            let Some((player, screen, choice)) = self.next_tap() else {
                return false;
            };
            if fits(&screen) {
                return true;
            }
            player.choose(&screen, &choice).reply();
        }
        panic!("the game goes round in circles");
    }

    /// Plays until `words` are on a panel.
    #[track_caller]
    pub fn play_to(&self, words: &str) {
        let reached = self.play_until(|screen| screen.says(words));
        assert!(reached, "the game ended before {words:?}");
    }

    /// Plays to the end, and returns the result.
    #[track_caller]
    pub fn finish(&self) -> Message {
        self.play_until(|_| false);
        self.result()
    }

    /// Plays a single duel from the start of a beat to its end, with no other game going on.
    pub fn finish_counting(&self, club: &Club<impl Host>) -> Vec<Cost> {
        let recaps = || {
            self.posts("Beat")
                .iter()
                .filter(|it| it.offers("Full log"))
                .count()
        };
        let (mut costs, mut cost) = (Vec::new(), Cost::default());
        let earlier = recaps();
        while let Some((player, screen, choice)) = self.next_tap() {
            let (revisions, requests) = (club.revisions(), club.requests());
            player.choose(&screen, &choice).reply();
            self.settle();
            cost.taps += 1;
            let requests = club.requests() - requests;
            if requests > 0 || club.revisions() != revisions {
                cost.answers.push((choice.label, requests));
            }
            if recaps() > earlier + costs.len() {
                costs.push(std::mem::take(&mut cost));
            }
        }
        self.result();
        costs
    }

    #[track_caller]
    pub fn result(&self) -> Message {
        self.settle();
        self.red.finds(self.channel, "Replay")
    }

    /// Plays the first beat of a classic duel, and requires each of its messages exactly once.
    pub fn play_a_quiet_beat(&self) {
        let dms = || self.players().map(|it| it.screen(it.dm).len());
        let [reds, blues] = dms();
        self.lock_red();
        self.lock_blue();
        self.post("Beat 1: Hikaru");
        self.post("Beat 2 of 15");
        self.panel(&self.red).must_say("Beat 2 of 15");
        // The player who locked last is shown the next beat in the reply.
        assert_eq!(dms(), [reds + 1, blues]);
    }

    /// Plays a classic duel to its third beat, the first that is rated.
    pub fn play_to_a_rated_beat(&self) {
        self.begin_classic();
        self.lock_red();
        self.lock_blue();
        self.lock(&self.red, "Focused", "Grasp");
        self.lock(&self.blue, "Clockwork", "Grasp");
    }

    /// The same, and there `loser` resigns.
    pub fn rated_duel(&self, loser: &User) -> Message {
        self.play_to_a_rated_beat();
        self.resign(loser)
    }

    pub fn resign(&self, player: &User) -> Message {
        player.tap(&player.run(self.channel, "resign"), "Resign");
        self.result()
    }
}
