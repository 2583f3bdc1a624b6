//! Challenges that a friend on any server accepts by typing a code.

use facedown_engine::Chance;

use super::{Tx, opening};
use crate::model::{CHALLENGER, Caller, Ending, LoadedGame, Refusal, Status};

/// Without those that are mistaken for each other.
const CHARACTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Nearly 59 bits.
const LENGTH: usize = 12;

pub(super) fn draw(chance: &mut Chance) -> String {
    (0..LENGTH)
        .filter_map(|_| chance.pick(CHARACTERS).map(|&it| char::from(it)))
        .collect()
}

/// Case, spaces and dashes do not matter.
pub(crate) fn redeem(tx: &mut Tx, caller: &Caller, typed: &str) -> Result<LoadedGame, Refusal> {
    let code = typed
        .replace(|it: char| !it.is_alphanumeric(), "")
        .to_uppercase();
    let game = tx.db.game_with_code(&code)?.ok_or(Refusal::NoSuchCode)?;
    match (game.status, game.ending) {
        (Status::Challenge, _) if game.seat_of(caller.user) == Some(CHALLENGER) => {
            return Err(Refusal::OwnCode);
        }
        (Status::Challenge, _) => {}
        (_, Some(Ending::Expired | Ending::Withdrawn)) => return Err(Refusal::CodeExpired),
        _ => return Err(Refusal::CodeUsed),
    }
    // A nickname is shown only on its own server.
    let name = caller.username.clone().filter(|_| !caller.in_dm());
    let friend = Caller {
        name: name.unwrap_or_else(|| caller.name.clone()),
        ..caller.clone()
    };
    if let Some(dm) = caller.dm() {
        tx.db.set_dm_channel(caller.user, Some(dm))?;
    }
    opening::take_seat(tx, &game, &friend)
}
