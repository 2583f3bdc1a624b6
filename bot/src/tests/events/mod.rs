//! Events, from `/event create` to their titles.

mod refusals;
mod whole;

use super::stand_in::{Command, Id, Message, User};
use super::{Club, Host};

/// An event whose entrants are named P0, P1 and so on. Nobody has a rating, so that is their seed.
struct Event {
    club: Club,
    organiser: User,
    players: Vec<User>,
}

/// One of its games that is not over.
#[derive(Clone, Copy, Debug, PartialEq)]
struct OpenGame {
    number: i64,
    thread: Option<Id>,
    /// The better seed first.
    seeds: [usize; 2],
}

impl Event {
    fn new(club: Club, system: &str, pace: &str, entrants: usize) -> Self {
        let organiser = club.discord.user("Organiser");
        club.discord.world().person(organiser.id).manages_events = true;
        let players = (0..entrants)
            .map(|seed| club.discord.user(&format!("P{seed}")))
            .collect();
        let event = Self {
            club,
            organiser,
            players,
        };
        let create = event
            .order("create")
            .with("name", "Winter cup")
            .with("system", system);
        create
            .with("format", "classic")
            .with("pace", pace)
            .run()
            .must_be_private();
        let message = event.message();
        for player in &event.players {
            player.tap(&message, "Join").must_be_private();
        }
        event
    }

    fn order(&self, name: &str) -> Command {
        self.organiser
            .command(self.club.channel, &format!("event {name}"))
    }

    fn start(&self) {
        self.order("start").run().must_say("has started");
    }

    /// The one message that is the event.
    #[track_caller]
    fn message(&self) -> Message {
        self.club.table().post("-# Event 1 ·")
    }

    fn open_games(&self) -> Vec<OpenGame> {
        self.club.settle();
        let database = self.club.bot.database();
        let query = "SELECT id, channel, min(user), max(user) FROM games JOIN seats ON game = id
                     WHERE status <> 'over' GROUP BY id";
        let seed = |user: i64| {
            self.players
                .iter()
                .position(|it| it.id == user as Id)
                .unwrap()
        };
        let mut query = database.prepare(query).unwrap();
        let games = query.query_map([], |row| {
            let (number, thread, better, worse): (_, Option<i64>, _, _) = row.try_into()?;
            Ok(OpenGame {
                number,
                thread: thread.map(|it| it as Id),
                seeds: [seed(better), seed(worse)],
            })
        });
        games.unwrap().map(Result::unwrap).collect()
    }

    fn game_of(&self, seed: usize) -> OpenGame {
        self.open_games()
            .into_iter()
            .find(|it| it.seeds.contains(&seed))
            .unwrap()
    }

    fn ready(&self, game: OpenGame, seed: usize) {
        let player = &self.players[seed];
        self.club.settle();
        player.press(game.thread.unwrap_or(player.dm), "Ready");
    }

    fn resign(&self, game: OpenGame, seed: usize) {
        let player = &self.players[seed];
        let mut question = player.run(game.thread.unwrap_or(player.dm), "resign");
        if question.says("Which game") {
            let is_it = |label: &str| label.contains(&format!("#{} ", game.number));
            let choice = question
                .choices()
                .into_iter()
                .find(|it| is_it(&it.label))
                .unwrap();
            question = player.choose(&question, &choice).reply();
        }
        player.tap(question.must_say(&format!("#{} ", game.number)), "Resign");
    }

    /// At a live pace, both come, and the worse seed resigns.
    fn play_live(&self, game: OpenGame) {
        game.seeds
            .into_iter()
            .for_each(|seed| self.ready(game, seed));
        self.resign(game, game.seeds[1]);
    }

    fn rule(&self, game: OpenGame) -> Command {
        self.order("result").with("game", game.number)
    }

    /// Each row's rank, name and points.
    fn standings(&self) -> Vec<String> {
        let page = self.players[0].run(self.club.channel, "event standings");
        let sheet = self.players[0].tap(&page, "CSV");
        let rows = sheet
            .file_text()
            .lines()
            .skip(1)
            .map(|row| Vec::from_iter(row.split(',')));
        rows.map(|row| [row[1], row[2], row[6]].join(" ")).collect()
    }

    fn count(&self, rows: &str) -> usize {
        self.club
            .value::<u32>(&format!("SELECT count(*) FROM {rows}")) as usize
    }
}
