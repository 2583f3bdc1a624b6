//! Stands in for two methods that the engine does not have yet. Its own take precedence.

use facedown_engine::battlecon::*;

pub(super) trait Preview {
    fn preview(&self, _: &Library, _: Seat, _: &Pair) -> Option<Attack> {
        None
    }
}
impl Preview for DuelView {}

pub(super) trait ToBoard {
    fn board(&self, _: &Library, _: &[Striker]) -> Result<Board, ()> {
        Err(())
    }
}
impl ToBoard for Position {}
