//! Solves a two-player zero-sum game given as a matrix.
//!
//! A beat needs thousands of tiny programs solved, for which a general solver's set-up would cost
//! more than the whole of this dense simplex.

const EPSILON: f64 = 1e-10;

/// The row player maximises, and the column player minimises.
#[derive(Clone, Debug)]
pub(super) struct Mixes {
    pub value: f64,
    pub rows: Vec<f64>,
    pub columns: Vec<f64>,
}

/// `payoffs` holds `width` numbers for each row.
pub(super) fn solve(payoffs: &[f32], width: usize) -> Mixes {
    let lowest = payoffs.iter().copied().fold(f32::INFINITY, f32::min);
    let shift = 1.0 - f64::from(lowest);
    let mut tableau = Tableau::new(payoffs, width.max(1), shift);
    // The steepest column is quick but can cycle. The first one by label is slow and cannot.
    let patience = 4 * (tableau.width + tableau.height);
    for pivots in 0..100 * patience {
        let Some((row, column)) = tableau.next_pivot(pivots < patience) else {
            break;
        };
        tableau.pivot(row, column);
    }
    tableau.mixes(shift)
}

/// Maximises the sum of the column weights while no row is paid more than 1.
struct Tableau {
    width: usize,
    height: usize,
    /// One more row for the objective, and one more column for the bounds.
    cells: Vec<f64>,
    /// Labels below `width` are columns of the game, and the rest are its rows.
    row_labels: Vec<usize>,
    column_labels: Vec<usize>,
}

impl Tableau {
    fn new(payoffs: &[f32], width: usize, shift: f64) -> Self {
        let height = payoffs.len() / width;
        let mut cells = Vec::with_capacity((height + 1) * (width + 1));
        for row in payoffs.chunks_exact(width) {
            cells.extend(row.iter().map(|&payoff| f64::from(payoff) + shift));
            cells.push(1.0);
        }
        cells.extend(std::iter::repeat_n(-1.0, width));
        cells.push(0.0);
        Self {
            width,
            height,
            cells,
            row_labels: (width..width + height).collect(),
            column_labels: (0..width).collect(),
        }
    }

    fn cell(&self, row: usize, column: usize) -> f64 {
        self.cells[row * (self.width + 1) + column]
    }

    fn next_pivot(&self, steepest: bool) -> Option<(usize, usize)> {
        let slope = |column| self.cell(self.height, column);
        let improving = (0..self.width).filter(|&column| slope(column) < -EPSILON);
        let column = match steepest {
            true => improving.min_by(|&one, &other| slope(one).total_cmp(&slope(other))),
            false => improving.min_by_key(|&column| self.column_labels[column]),
        }?;
        let ratio = |row| self.cell(row, self.width) / self.cell(row, column);
        let limiting = (0..self.height).filter(|&row| self.cell(row, column) > EPSILON);
        let row = limiting.min_by(|&one, &other| {
            let by_label = self.row_labels[one].cmp(&self.row_labels[other]);
            ratio(one).total_cmp(&ratio(other)).then(by_label)
        })?;
        Some((row, column))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let stride = self.width + 1;
        let (above, rest) = self.cells.split_at_mut(row * stride);
        let (pivot_row, below) = rest.split_at_mut(stride);
        let scale = 1.0 / std::mem::replace(&mut pivot_row[column], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell *= scale);
        for other in above
            .chunks_exact_mut(stride)
            .chain(below.chunks_exact_mut(stride))
        {
            let factor = std::mem::take(&mut other[column]);
            for (cell, by) in other.iter_mut().zip(&*pivot_row) {
                *cell -= factor * by;
            }
        }
        std::mem::swap(&mut self.row_labels[row], &mut self.column_labels[column]);
    }

    fn mixes(&self, shift: f64) -> Mixes {
        let total = self.cell(self.height, self.width).max(EPSILON);
        let share = |weight: f64| {
            if weight > EPSILON {
                weight / total
            } else {
                0.0
            }
        };
        let (mut rows, mut columns) = (vec![0.0; self.height], vec![0.0; self.width]);
        for (row, &label) in self.row_labels.iter().enumerate() {
            if let Some(column) = columns.get_mut(label) {
                *column = share(self.cell(row, self.width));
            }
        }
        for (column, &label) in self.column_labels.iter().enumerate() {
            if let Some(row) = label.checked_sub(self.width) {
                rows[row] = share(self.cell(self.height, column));
            }
        }
        Mixes {
            value: 1.0 / total - shift,
            rows,
            columns,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[track_caller]
    fn assert_solution(game: &[&[f32]], value: f64, rows: &[f64], columns: &[f64]) {
        let found = solve(&game.concat(), game[0].len());
        let found = [&[found.value][..], &found.rows, &found.columns].concat();
        let known = [&[value][..], rows, columns].concat();
        assert_eq!(found.len(), known.len());
        let close = found.iter().zip(&known).all(|(a, b)| (a - b).abs() < 1e-9);
        assert!(close, "found {found:?}, but the solution is {known:?}");
    }

    #[test]
    fn rock_paper_scissors_is_played_evenly() {
        let game: &[&[f32]] = &[&[0., -1., 1.], &[1., 0., -1.], &[-1., 1., 0.]];
        assert_solution(game, 0.0, &[1. / 3.; 3], &[1. / 3.; 3]);
    }

    #[test]
    fn two_finger_morra_favours_odd_by_a_twelfth() {
        let mix = [7. / 12., 5. / 12.];
        assert_solution(&[&[-2., 3.], &[3., -4.]], 1. / 12., &mix, &mix);
    }

    #[test]
    fn a_saddle_point_is_played_purely() {
        let game: &[&[f32]] = &[&[4., 1., -3.], &[3., 2., 5.], &[0., 1., 6.]];
        assert_solution(game, 2.0, &[0., 1., 0.], &[0., 1., 0.]);
    }

    #[test]
    fn a_dominated_column_is_never_played() {
        let game: &[&[f32]] = &[&[1., -1., 2.], &[-1., 1., 2.]];
        assert_solution(game, 0.0, &[0.5, 0.5], &[0.5, 0.5, 0.]);
    }

    proptest! {
        /// Few distinct payoffs make many ties, which is where a simplex goes wrong.
        #[test]
        fn neither_side_gains_by_deviating(
            width in 1..12usize,
            cells in prop::collection::vec(-2..=2i8, 12..144),
        ) {
            let payoffs = Vec::from_iter(cells.iter().map(|&cell| f32::from(cell)));
            let payoffs = &payoffs[..payoffs.len() / width * width];
            let Mixes { value, rows, columns } = solve(payoffs, width);
            let payoff = |row: usize, column| f64::from(payoffs[row * width + column]);
            for mix in [&rows, &columns] {
                prop_assert!((mix.iter().sum::<f64>() - 1.0).abs() < 1e-8);
            }
            for row in 0..rows.len() {
                let gets: f64 = (0..width).map(|at| payoff(row, at) * columns[at]).sum();
                prop_assert!(gets <= value + 1e-8);
            }
            for column in 0..width {
                let pays: f64 = (0..rows.len()).map(|at| payoff(at, column) * rows[at]).sum();
                prop_assert!(pays >= value - 1e-8);
            }
        }
    }
}
