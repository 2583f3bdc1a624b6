//! A game with two players at their panels.

use facedown_engine::Chance;
use facedown_engine::battlecon::{
    Answer, BySeat, Event, Format, Game, Library, PublicView, Refusal, Seat, SeatView,
};

use crate::cards::Cards;
use crate::message::{ButtonId, Look, Message, Row, plain};
use crate::model::{Action, GameId, Pick, Report};
use crate::render::battlecon::{
    Coaching, Openness, Reading, Scene, announce, board, panel, past, tap, typed,
};
use crate::render::{LookBack, Meaning};

#[derive(Clone)]
pub struct Sitting<'a> {
    pub library: &'a Library,
    /// The game's number, which lengthens every button's id.
    pub number: i64,
    pub game: Game,
    pub names: BySeat<String>,
    pub place: String,
    pub deadlines: BySeat<Option<i64>>,
    pub coaching: Coaching,
    pub log: Vec<Report>,
    /// A page that a player has turned to. Otherwise they see their panel.
    pages: BySeat<Option<Message>>,
    /// Until either player answers.
    selected: BySeat<Pick>,
}

impl Sitting<'static> {
    pub fn new(format: Format, seed: u64) -> Self {
        Sitting::with(&Cards::built_in().battlecon, format, seed)
    }

    /// A duel at its first beat, each side with its suggested set-up.
    pub fn duel(format: Format, red: &str, blue: &str) -> Self {
        let mut sitting = Self::new(format, 1);
        sitting.type_in(Seat::Red, red);
        sitting.type_in(Seat::Blue, blue);
        for seat in Seat::BOTH {
            sitting.press_first(seat);
        }
        sitting
    }
}

impl<'a> Sitting<'a> {
    pub fn with(library: &'a Library, format: Format, seed: u64) -> Self {
        Self {
            library,
            number: 1_000_000_000,
            game: Game::new(library, format, Chance::from_number(seed)).unwrap(),
            names: BySeat(["Left", "Right"].map(String::from)),
            place: String::new(),
            deadlines: BySeat::default(),
            coaching: Coaching::Off,
            log: Vec::new(),
            pages: BySeat::default(),
            selected: BySeat::default(),
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            library: self.library,
            game: GameId(self.number),
            names: self.names.clone(),
            place: self.place.clone(),
            deadlines: self.deadlines,
            coaching: self.coaching,
            history: self.game.played_duels(),
        }
    }

    pub fn public(&self) -> PublicView {
        self.game.public_view(self.library).unwrap()
    }

    pub fn view(&self, seat: Seat) -> SeatView {
        self.game.seat_view(self.library, seat).unwrap()
    }

    pub fn awaited(&self) -> Vec<Seat> {
        let awaited = self.public().awaited;
        Seat::BOTH
            .into_iter()
            .filter(|&seat| awaited[seat])
            .collect()
    }

    pub fn board(&self) -> Message {
        board(&self.scene(), &self.public()).0
    }

    pub fn screen(&self, seat: Seat) -> Message {
        let page = self.pages[seat].clone();
        page.unwrap_or_else(|| panel(&self.scene(), &self.view(seat)).exposed())
    }

    pub fn reads(&self, seat: Seat) -> String {
        plain::text(&self.screen(seat))
    }

    pub fn labels(&self, seat: Seat) -> Vec<String> {
        let screen = self.screen(seat);
        screen
            .choices()
            .iter()
            .map(|(label, _)| label.to_string())
            .collect()
    }

    /// The channel's latest lasting message.
    pub fn last_report(&self) -> String {
        plain::text(&announce(&self.scene(), self.log.last().unwrap()).0)
    }

    /// As once the game is over.
    pub fn look_back(&self, wanted: LookBack) -> Message {
        let openness = Openness {
            is_over: true,
            may_share: true,
        };
        past(&self.scene(), &self.public(), wanted, openness).exposed()
    }

    /// Of the latest beat that has ended.
    pub fn full_log(&self) -> String {
        plain::text(&self.look_back(LookBack::FullLog(u32::MAX)))
    }

    pub fn answer(&mut self, seat: Seat, answer: &Answer) -> Result<Vec<Event>, Refusal> {
        let before = self.public();
        let events = self.game.answer(self.library, seat, answer)?;
        self.log.extend(Report::all_of(&before, &events));
        (self.pages, self.selected) = Default::default();
        Ok(events)
    }

    pub fn read_tap(&self, view: &SeatView, id: &ButtonId) -> Reading {
        let Some(Action::Play(_, key, choice)) = id.action() else {
            panic!("{} is no move", id.as_str());
        };
        tap(&self.scene(), view, &self.selected[view.seat], key, &choice)
    }

    pub fn tap(&mut self, seat: Seat, id: &ButtonId) {
        let reply = self.read_tap(&self.view(seat), id);
        self.follow(seat, reply);
    }

    pub fn id(&self, seat: Seat, label: &str) -> ButtonId {
        let screen = self.screen(seat);
        let mut choices = screen.choices().into_iter();
        // What follows from a choice is no part of its name.
        let found = choices.find(|(shown, _)| {
            let rest = shown.strip_prefix(label);
            rest.is_some_and(|it| it.is_empty() || it.starts_with(" · ") || it.starts_with(": "))
        });
        let missing = || panic!("no {label:?} among {:?}", self.labels(seat));
        found.unwrap_or_else(missing).1.clone()
    }

    pub fn press(&mut self, seat: Seat, labels: &[&str]) {
        for label in labels {
            self.tap(seat, &self.id(seat, label));
        }
    }

    /// Presses the first button that leads on.
    pub fn press_first(&mut self, seat: Seat) {
        self.tap(seat, &leading_on(&self.screen(seat))[0]);
    }

    pub fn type_in(&mut self, seat: Seat, text: &str) {
        let reply = typed(&self.scene(), &self.view(seat), &self.selected[seat], text);
        self.follow(seat, reply);
    }

    fn follow(&mut self, seat: Seat, reply: Reading) {
        if let Some(pick) = reply.selected {
            self.selected[seat] = pick;
        }
        match reply.meaning {
            Meaning::Answer(answer) => drop(self.answer(seat, &answer).unwrap()),
            Meaning::Show(page) => self.pages[seat] = Some(page.exposed()),
        }
    }

    /// Presses buttons at random, mostly those that lead on, until they make an answer.
    pub fn wander(&self, seat: Seat, chance: &mut Chance, mut see: impl FnMut(&Message)) -> Answer {
        let view = self.view(seat);
        let mut screen = panel(&self.scene(), &view).exposed();
        for _ in 0..200 {
            see(&screen);
            let mut ids = leading_on(&screen);
            if ids.is_empty() || chance.below(6) == 0 {
                ids = screen
                    .choices()
                    .into_iter()
                    .map(|(_, id)| id.clone())
                    .collect();
            }
            match self
                .read_tap(&view, chance.pick(&ids).expect("nothing to press"))
                .meaning
            {
                Meaning::Answer(answer) => return answer,
                Meaning::Show(page) => screen = page.exposed(),
            }
        }
        panic!("no answer can be reached from:\n{}", plain::text(&screen));
    }

    /// Plays on at random until `stop` holds, and says whether it did before the game ended.
    pub fn play_until(&mut self, seed: u64, mut stop: impl FnMut(&Self) -> bool) -> bool {
        let mut chance = Chance::from_number(seed);
        while !stop(self) {
            let Some(&seat) = chance.pick(&self.awaited()) else {
                return false;
            };
            let answer = self.wander(seat, &mut chance, |_| {});
            self.answer(seat, &answer).unwrap();
        }
        true
    }
}

/// Each team is drawn from the whole roster, which the Random button does not use.
pub fn draw_teams(sitting: &mut Sitting, seed: u64) {
    let mut chance = Chance::from_number(seed);
    for seat in Seat::BOTH {
        let ask = sitting.view(seat).question.unwrap().ask;
        let team = ask.random_answer(&mut chance).unwrap();
        sitting.answer(seat, &team).unwrap();
    }
}

/// The green buttons, or else the blue ones.
fn leading_on(screen: &Message) -> Vec<ButtonId> {
    let buttons = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.as_slice(),
        Row::Select(_) => &[],
    });
    let of = |look| buttons.clone().filter(move |button| button.look == look);
    let look = if of(Look::Success).next().is_some() {
        Look::Success
    } else {
        Look::Primary
    };
    of(look).map(|button| button.id.clone()).collect()
}
