//! The seven spaces and the life bars, in monospace lines that fit a phone.

use facedown_engine::battlecon::{Board, BySeat, FighterView, Seat, Space};

/// The most characters that a phone shows on one monospace line.
const WIDTH: usize = 30;
const BAR: usize = 10;
/// Leaves a line within [`WIDTH`].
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
        let pieces = team.flat_map(|fighter| &fighter.pieces);
        lines.extend(pieces.filter_map(|piece| {
            piece_row(
                &piece.spaces,
                &format!("{} ({})", piece.name, letters[seat]),
            )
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

/// A caret under each space, with the label to the right if there is room, or else left or above.
/// `None` while no such piece is on the board.
fn piece_row(spaces: &[Space], label: &str) -> Option<String> {
    let row = row(|space| if spaces.contains(&space) { "^" } else { " " }.to_owned());
    let (indent, row) = (row.find('^')?, row.trim_end());
    let length = label.chars().count();
    Some(if row.len() + length < WIDTH {
        format!("{row} {label}")
    } else if length < indent {
        format!("{label:>width$} {}", row.trim_start(), width = indent - 1)
    } else {
        format!("{label}:\n{row}")
    })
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
    fn carets_stand_under_their_spaces_and_no_line_outgrows_a_phone() {
        let numbers = row(|space| space.to_string());
        for held in 1..1_u8 << 7 {
            let is_held = |space: &Space| held >> (space.number() - 1) & 1 == 1;
            let spaces: Vec<_> = Space::all().filter(is_held).collect();
            let drawn = piece_row(&spaces, "Projection (S)").unwrap();
            let carets = drawn.lines().last().unwrap().match_indices('^');
            let above = carets.map(|(column, _)| &numbers[column..=column]);
            assert!(above.eq(spaces.iter().map(Space::to_string)), "{drawn}");
            assert!(drawn.contains("Projection (S)"), "{drawn}");
            assert!(drawn.lines().all(|line| line.len() <= 30), "{drawn}");
        }
    }

    #[test]
    fn a_piece_off_the_board_has_no_row() {
        assert_eq!(piece_row(&[], "Trap (K)"), None);
    }
}
