//! Where a search gets the worth of the positions that it stops at.

use crate::battlecon::Seat;
use crate::battlecon::beat::Beat;

/// A way to value positions, with weights for every fighter.
pub(super) trait Model {
    /// Looks up what the duel that `beat` belongs to needs.
    fn valuer<'c>(&'c self, beat: &Beat<'c>) -> Box<dyn Valuer + 'c>;
}

/// Values the positions of one duel.
pub(super) trait Valuer {
    /// From -1, a sure win for Blue, to 1, a sure win for Red.
    fn value(&mut self, beat: &Beat) -> f32;
}

/// Turns Red's values into `seat`'s.
pub(super) fn sign(seat: Seat) -> f32 {
    match seat {
        Seat::Red => 1.0,
        Seat::Blue => -1.0,
    }
}

/// It never quite reaches 1, so a side that is far ahead still plays to win.
pub(super) fn squash(score: f32) -> f32 {
    score / (1.0 + score * score).sqrt()
}
