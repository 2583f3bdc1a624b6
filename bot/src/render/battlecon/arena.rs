//! The seven spaces and the life bars, in monospace lines that fit a phone.

use facedown_engine::battlecon::{Board, BySeat, FighterView, Seat, Space};

const BAR: usize = 10;
/// Leaves a line within 30 characters.
const NAME_WIDTH: usize = 13;

pub(super) fn arena(board: &Board) -> String {
    let letters = letters(board);
    let fighter_on = |space| {
        let mut standing = Seat::BOTH.into_iter();
        let seat = standing.find(|&seat| board.sides[seat].space == space);
        seat.map_or('.', |seat| letters[seat]).to_string()
    };
    let mut lines = vec![row(|space| space.to_string()), row(fighter_on)];
    for seat in Seat::BOTH {
        let side = &board.sides[seat];
        let team = [&side.fighter].into_iter().chain(&side.bench);
        let markers = team.filter_map(|fighter| fighter.marker.as_ref());
        lines.extend(markers.filter_map(|(name, space)| {
            Some(marker_row(
                (*space)?,
                &format!("{name} ({})", letters[seat]),
            ))
        }));
    }
    for seat in Seat::BOTH {
        let side = &board.sides[seat];
        lines.push(life_row(letters[seat], &side.fighter));
        lines.extend(side.bench.iter().map(|partner| life_row('+', partner)));
    }
    format!("```\n{}\n```", lines.join("\n"))
}

pub(super) fn distance(board: &Board) -> u8 {
    let [red, blue] = &board.sides.0;
    red.space.distance(blue.space)
}

/// Each fighter's initial, or the seats' where those are the same.
pub(super) fn letters(board: &Board) -> BySeat<char> {
    let initial = |seat| board.sides[seat].fighter.name.name.chars().next();
    match Seat::BOTH.map(initial) {
        [Some(red), Some(blue)] if red != blue => BySeat([red, blue]),
        _ => BySeat(['R', 'B']),
    }
}

fn row(cell: impl Fn(Space) -> String) -> String {
    let cells: Vec<_> = Space::all().map(cell).collect();
    format!(" {}", cells.join("  "))
}

/// A caret under the space, with its label on whichever side has room.
fn marker_row(space: Space, label: &str) -> String {
    let column = usize::from(space.number()) * 3 - 2;
    if label.chars().count() < column {
        format!("{label:>width$} ^", width = column - 1)
    } else {
        format!("{:column$}^ {label}", "")
    }
}

fn life_row(letter: char, fighter: &FighterView) -> String {
    let (life, most) = (usize::from(fighter.life), usize::from(fighter.max_life));
    let full = (life * BAR).div_ceil(most.max(1)).min(BAR);
    let bar = "#".repeat(full) + &".".repeat(BAR - full);
    let name = &fighter.name.name;
    format!("{letter} {name:<10.NAME_WIDTH$} {life:>2} {bar}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_markers_caret_stands_under_its_space() {
        let numbers = row(|space| space.to_string());
        for space in Space::all() {
            let marker = marker_row(space, "Jager (K)");
            assert_eq!(marker.find('^'), numbers.find(&space.to_string()));
            assert!(marker.len() <= 30, "{marker:?}");
        }
    }
}
