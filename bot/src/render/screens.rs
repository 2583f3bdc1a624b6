//! A stored game's messages: its own rendering, with its clocks and its result around it.

use facedown_engine::battlecon::computer::Level;
use facedown_engine::battlecon::{Format, SeatView};
use facedown_engine::bubblegum::{self as solitaire, LAST_TURN};

use super::battlecon::{self, Coaching, Openness};
use super::bubblegum::Stakes;
use super::lobby::games::GameSummary;
use super::lobby::{self, challenge, notices, replay, result};
use super::{LookBack, bubblegum};
use crate::cards::Cards;
use crate::message::{Message, Private, Public};
use crate::model::{
    BySeat, CHALLENGER, Duel, Game, GameState, KitPage, LoadedGame, LogEntry, Origin, Pace, Pick,
    Refusal, Seat, Status, Terms, Timestamp, UserId, seat_number,
};

/// `None` if the save cannot be read: the old board is then the best there is.
pub(crate) fn board(cards: &Cards, loaded: &LoadedGame) -> Option<Public> {
    Some(match &loaded.state {
        GameState::NotBegun => challenge(loaded),
        GameState::Unreadable => return None,
        GameState::Duel(duel) if loaded.game.is_over() => {
            battlecon::last_board(&duel_scene(cards, loaded, duel), &duel.view)
        }
        GameState::Duel(duel) => {
            let Public(mut board) = battlecon::board(&duel_scene(cards, loaded, duel), &duel.view);
            board.content.extend(lobby::occasion(&loaded.game));
            Public(with_claim(board, loaded, None))
        }
        GameState::Solitaire(_) => {
            let (scene, view) = solitaire_scene(cards, loaded).ok()?;
            Public(with_result(bubblegum::board(&scene, &view).0, loaded))
        }
    })
}

/// `None` for a challenge in a channel, or if the game goes on and its save cannot be read.
pub(crate) fn panel(cards: &Cards, loaded: &LoadedGame, seat: Seat) -> Option<Private> {
    let is_over = loaded.game.is_over();
    let panel = match &loaded.state {
        GameState::NotBegun => return challenge_panel(loaded),
        GameState::Solitaire(_) => return board(cards, loaded).map(Private::from),
        GameState::Unreadable => is_over.then(|| Private::new(Message::default()))?,
        // A panel would still ask its question, though nobody can answer it any more.
        GameState::Duel(duel) if is_over && duel.view.outcome.is_none() => {
            board(cards, loaded)?.into()
        }
        GameState::Duel(_) => {
            let (scene, view) = seat_scene(cards, loaded, seat).ok()?;
            battlecon::panel(&scene, &view).map(|panel| with_claim(panel, loaded, Some(seat)))
        }
    };
    Some(panel.map(|panel| with_result(panel, loaded)))
}

/// The panel with a half-made pick. `None` if there is none, or if the seat is not picking a pair.
pub(crate) fn panel_with(
    cards: &Cards,
    loaded: &LoadedGame,
    seat: Seat,
    selected: &Pick,
) -> Option<Private> {
    (*selected != Pick::NONE && !loaded.game.is_over()).then_some(())?;
    let (scene, view) = seat_scene(cards, loaded, seat).ok()?;
    battlecon::panel_with(&scene, &view, selected)
}

/// Done to a panel as it is sent, after its fingerprint is taken: a new board is no cause for an edit.
pub(crate) fn linked_to_board(panel: Private, loaded: &LoadedGame) -> Private {
    let LoadedGame { game, board, .. } = loaded;
    match lobby::place(game, None).zip(lobby::board_link(game, board.message)) {
        Some((channel, link)) => {
            panel.map(|it| it.embellished(&channel, |text| text.replace(&channel, &link)))
        }
        None => panel,
    }
}

/// `None` if the entry needs no message, or no longer does.
pub(crate) fn announce(cards: &Cards, loaded: &LoadedGame, entry: &LogEntry) -> Option<Public> {
    let game = &loaded.game;
    match *entry {
        LogEntry::Duel(ref report) => {
            let scene = duel_scene(cards, loaded, loaded.duel().ok()?);
            let Public(message) = battlecon::announce(&scene, report);
            let pinged = report.pings().into_iter();
            Some(Public(
                pinged.fold(message, |it, seat| notices::ping(it, game, seat)),
            ))
        }
        LogEntry::Reminder(seat, question) => {
            let clock = (loaded.clock(seat)).filter(|clock| clock.question == question);
            clock.map(|clock| notices::reminder(game, clock))
        }
        LogEntry::Overdue(seat, question) => {
            let late = (loaded.claimable()).filter(|it| (it.seat, it.question) == (seat, question));
            late.map(|late| notices::overdue(game, late))
        }
        LogEntry::DmsClosed(seat) => (!game.is_over()).then(|| notices::dms_closed(game, seat)),
        // A solitaire's board tells its result.
        LogEntry::End(_) if loaded.solitaire().is_ok() => None,
        LogEntry::End(reckoning) => Some(result::announcement(game, reckoning)),
    }
}

pub(crate) fn kit(cards: &Cards, loaded: &LoadedGame, page: &KitPage) -> Result<Private, Refusal> {
    let duel = loaded.duel()?;
    Ok(battlecon::kit_for_anyone(
        &duel_scene(cards, loaded, duel),
        &duel.view,
        page,
    ))
}

/// `sharer` is plain text.
pub(crate) fn shared_replay(
    cards: &Cards,
    loaded: &LoadedGame,
    page: u32,
    sharer: &str,
) -> Result<Public, Refusal> {
    let duel = loaded.duel()?;
    let shared = battlecon::shared(&duel_scene(cards, loaded, duel), &duel.view, page, sharer);
    shared.ok_or(Refusal::UnknownButton)
}

pub(crate) fn past(
    cards: &Cards,
    loaded: &LoadedGame,
    wanted: LookBack,
    may_share: bool,
) -> Result<Private, Refusal> {
    if let GameState::Duel(duel) = &loaded.state {
        let openness = Openness {
            is_over: loaded.game.is_over(),
            may_share,
        };
        return Ok(battlecon::past(
            &duel_scene(cards, loaded, duel),
            &duel.view,
            wanted,
            openness,
        ));
    }
    let (game, (scene, view)) = (&loaded.game, solitaire_scene(cards, loaded)?);
    Ok(match wanted {
        LookBack::Replay(page) | LookBack::FullLog(page) => {
            replay::page(game, bubblegum::replay_pages(&scene, &view), page)
        }
        LookBack::Transcript | LookBack::Review => {
            replay::file(game, bubblegum::replay_text(&scene, &view))
        }
    })
}

/// The game's line in `user`'s list.
pub(crate) fn summary(loaded: &LoadedGame, user: UserId) -> GameSummary {
    let clock = (loaded.game.seat_of(user)).and_then(|seat| loaded.clock(seat));
    GameSummary {
        game: loaded.game.clone(),
        headline: match &loaded.state {
            GameState::NotBegun if loaded.game.origin.is_arranged() => {
                "Not both ready yet".to_owned()
            }
            GameState::NotBegun => "Challenge not answered yet".to_owned(),
            GameState::Unreadable => "Its save cannot be read".to_owned(),
            GameState::Duel(duel) => battlecon::headline(&duel.view),
            GameState::Solitaire(it) if it.engine.is_dealt() => {
                format!("Turn {} of {LAST_TURN}", it.engine.turn())
            }
            GameState::Solitaire(_) => "Picking Knight Sabers".to_owned(),
        },
        board: loaded.board.message,
        awaited: loaded.awaits_user(user) || loaded.game.awaits_ready(user),
        due: clock.map(|clock| clock.due_at),
    }
}

/// For a server whose filter objects to a player's name.
pub(crate) fn hide_names(game: &mut Game) {
    game.occasion = None;
    for player in &mut game.players {
        player.name = format!("Player {}", seat_number::of(player.seat) + 1);
    }
}

/// All that one seat of a duel may know.
pub(crate) fn seat_scene<'a>(
    cards: &'a Cards,
    loaded: &'a LoadedGame,
    seat: Seat,
) -> Result<(battlecon::Scene<'a>, SeatView), Refusal> {
    let duel = loaded.duel()?;
    Ok((
        duel_scene(cards, loaded, duel),
        duel.seat_view(&cards.battlecon, seat)?,
    ))
}

pub(crate) fn solitaire_scene<'a>(
    cards: &'a Cards,
    loaded: &'a LoadedGame,
) -> Result<(bubblegum::Scene, solitaire::View<'a>), Refusal> {
    let scene = bubblegum::Scene {
        game: loaded.game.id,
        name: lobby::name(&loaded.game, CHALLENGER),
        stakes: match loaded.game.terms {
            Terms::DAILY if loaded.game.day() < loaded.today => Stakes::Lapsed,
            Terms::DAILY => Stakes::Daily(loaded.game.day_ends()),
            Terms::VETERAN => Stakes::Veteran,
            _ => Stakes::Ordinary,
        },
    };
    Ok((scene, loaded.solitaire()?.engine.view(&cards.bubblegum)))
}

fn duel_scene<'a>(cards: &'a Cards, loaded: &LoadedGame, duel: &'a Duel) -> battlecon::Scene<'a> {
    let game = &loaded.game;
    battlecon::Scene {
        library: &cards.battlecon,
        game: game.id,
        names: BySeat::from_fn(|seat| lobby::name(game, seat)),
        place: lobby::place(game, None)
            .or(lobby::occasion(game))
            .unwrap_or_default(),
        deadlines: BySeat::from_fn(|seat| Some(loaded.clock(seat)?.due_at)),
        coaching: match game.terms.computer() {
            None => Coaching::Off,
            Some(Level::Easy) => Coaching::Teaching,
            Some(_) => Coaching::Practice,
        },
        history: duel.engine.played_duels(),
    }
}

fn challenge(loaded: &LoadedGame) -> Public {
    let game = &loaded.game;
    match open_terms(game) {
        Some((format, pace)) if game.origin.is_arranged() => {
            challenge::awaiting_ready(game, format, pace)
        }
        Some((format, pace)) => challenge::open(game, format, pace, expiry(loaded)),
        None => challenge::closed(game),
    }
}

/// `None` for a challenge that its channel alone shows.
fn challenge_panel(loaded: &LoadedGame) -> Option<Private> {
    let game = &loaded.game;
    match (game.origin, open_terms(game)) {
        (Origin::Challenge, _) => None,
        (Origin::Code, Some((format, pace))) => {
            Some(challenge::with_code(game, format, pace, expiry(loaded)))
        }
        (_, Some((format, pace))) => Some(challenge::awaiting_ready_by_dm(game, format, pace)),
        (_, None) => Some(challenge::closed(game).into()),
    }
}

fn open_terms(game: &Game) -> Option<(Format, Pace)> {
    match (game.terms, game.status) {
        (Terms::Duel { format, .. }, Status::Challenge) => Some((format, game.terms.pace()?)),
        _ => None,
    }
}

fn expiry(loaded: &LoadedGame) -> Option<Timestamp> {
    loaded.clocks.first().map(|clock| clock.due_at)
}

/// `reader` is the seat whose panel this is.
fn with_claim(message: Message, loaded: &LoadedGame, reader: Option<Seat>) -> Message {
    match loaded.claimable().filter(|late| Some(late.seat) != reader) {
        Some(late) => notices::with_claim(message, &loaded.game, late),
        None => message,
    }
}

fn with_result(message: Message, loaded: &LoadedGame) -> Message {
    match loaded.game.is_over() {
        true => result::with_result(
            message,
            &loaded.game,
            loaded.reckoning,
            &loaded.daily_leaders,
        ),
        false => message,
    }
}
