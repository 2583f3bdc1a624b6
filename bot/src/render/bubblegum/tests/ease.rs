//! How tall whole games are on a phone, and how many taps they take.

use std::collections::VecDeque;

use facedown_engine::bubblegum::IdleQuestions;

use super::*;

const GAMES: u64 = 100;
/// This same player's mean on the screens of the first release: 9,479 taps in 87 wins.
const TAPS_ON_THE_FIRST_RELEASE: f64 = 109.0;

/// The screen of each tap of one game, and whether the `normal` player won it.
fn tapped_screens(seed: u64) -> (Vec<Message>, bool) {
    let (mut game, mut chance, mut screens) =
        (new_game(seed), Chance::from_number(!seed), Vec::new());
    while let Some(answer) = player::normal(&game.view(library()), &mut chance) {
        let mut ahead = game.clone();
        ahead.answer(library(), &answer).unwrap();
        let next = player::normal(&ahead.view(library()), &mut chance.clone());
        let view = game.view(library());
        let next = next
            .filter(|it| answer == Answer::Proceed && view.ventures_after_staying().contains(it));
        let both = next.map(|next| vec![answer.clone(), next]);
        let mut routes = both.into_iter().chain([vec![answer]]);
        let (steps, route) = routes
            .find_map(|steps| route_to(&view, &steps).map(|it| (steps, it)))
            .unwrap();
        screens.extend(route);
        game.answer_all(library(), &steps, IdleQuestions::Skipped)
            .unwrap();
    }
    (screens, game.outcome().unwrap().won())
}

/// The fewest screens that lead to a control for `steps`.
fn route_to(view: &View, steps: &[Answer]) -> Option<Vec<Message>> {
    let mut routes = VecDeque::from([vec![board(&scene(), view).0]]);
    let mut tapped = Vec::new();
    while let Some(route) = routes.pop_front() {
        let ids = route
            .last()?
            .choices()
            .into_iter()
            .filter_map(|(_, id)| id.action());
        let choices = Vec::from_iter(ids.filter_map(|action| match action {
            Action::Play(_, _, choice) if !tapped.contains(&choice) => Some(choice),
            _ => None,
        }));
        let (menus, answers): (Vec<_>, Vec<_>) =
            choices.iter().partition(|it| it.starts_with(r#"{"open""#));
        if answers.iter().any(
            |it| matches!(tap(&scene(), view, it), Some(Meaning::Answer(given)) if given == steps),
        ) {
            return Some(route);
        }
        for menu in menus {
            if let Some(Meaning::Show(screen)) = tap(&scene(), view, menu) {
                routes.push_back([route.clone(), vec![screen.0]].concat());
            }
        }
        tapped.extend(choices);
    }
    None
}

#[test]
fn whole_solitaires_fit_a_phone_and_take_a_quarter_fewer_taps_than_at_first() {
    let games = (0..GAMES)
        .into_par_iter()
        .map(tapped_screens)
        .collect::<Vec<_>>();
    let wins = Vec::from_iter(
        games
            .iter()
            .filter(|(_, won)| *won)
            .map(|(screens, _)| screens.len()),
    );
    let taps = wins.iter().sum::<usize>() as f64 / wins.len() as f64;
    let mut screens = Vec::from_iter(games.into_iter().flat_map(|(screens, _)| screens));
    screens.sort_by_cached_key(Message::phone_lines);
    let [median, tall] =
        [50, 95].map(|percent| &screens[(screens.len() * percent).div_ceil(100) - 1]);
    println!(
        "solitaire: {} screens, median {}, 95% within {}; {taps:.1} taps in each of {} wins",
        screens.len(),
        median.phone_lines(),
        tall.phone_lines(),
        wins.len()
    );
    assert!(tall.phone_lines() <= 44, "{}", plain::text(tall));
    assert!(taps <= 0.75 * TAPS_ON_THE_FIRST_RELEASE);
}
