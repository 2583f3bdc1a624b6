//! The seven spaces and the life bars, in monospace lines that fit a phone.

use facedown_engine::battlecon::{Board, BySeat, FighterView, Seat, Space};

/// The most characters that a phone shows on one monospace line.
const WIDTH: usize = 30;
const BAR: usize = 10;
/// Leaves a line within [`WIDTH`].
const NAME_WIDTH: usize = 13;

/// With a life bar for each fighter.
pub(super) fn arena(board: &Board) -> String {
    let (letters, mut lines) = (letters(board), spaces(board));
    for seat in Seat::BOTH {
        let side = &board.sides[seat];
        lines.push(life_row(letters[seat], &side.fighter));
        lines.extend(side.bench.iter().map(|partner| life_row('+', partner)));
    }
    monospace(&lines)
}

/// With a mark under each space that an attack can reach.
pub(super) fn arena_with_reach(board: &Board, reach: &[Space]) -> String {
    let mut lines = spaces(board);
    lines.extend(marked_row(reach, "x", "reach"));
    monospace(&lines)
}

fn monospace(lines: &[String]) -> String {
    format!("```\n{}\n```", lines.join("\n"))
}

/// The numbers, the fighters, and a row for each kind of piece.
fn spaces(board: &Board) -> Vec<String> {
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
        for piece in team.flat_map(|fighter| &fighter.pieces) {
            let label = format!("{} ({})", piece.name, letters[seat]);
            lines.extend(marked_row(&piece.spaces, "^", &label));
        }
    }
    lines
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

/// A mark under each space, with the label to the right if there is room, or else left or above.
/// `None` if there are no spaces.
fn marked_row(spaces: &[Space], mark: &str, label: &str) -> Option<String> {
    let row = row(|space| if spaces.contains(&space) { mark } else { " " }.to_owned());
    let (indent, row) = (row.find(mark)?, row.trim_end());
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
            let drawn = marked_row(&spaces, "^", "Projection (S)").unwrap();
            let carets = drawn.lines().last().unwrap().match_indices('^');
            let above = carets.map(|(column, _)| &numbers[column..=column]);
            assert!(above.eq(spaces.iter().map(Space::to_string)), "{drawn}");
            assert!(drawn.contains("Projection (S)"), "{drawn}");
            assert!(drawn.lines().all(|line| line.len() <= 30), "{drawn}");
        }
    }

    #[test]
    fn a_piece_off_the_board_has_no_row() {
        assert_eq!(marked_row(&[], "^", "Trap (K)"), None);
    }
}
