//! What goes wrong between two taps.

use std::time::Duration;

use facedown_engine::Chance;

use super::Reader;
use crate::tests::stand_in::{Fault, Route};
use crate::tests::{Club, Host};

const ROUTES: [Route; 5] = [
    Route::Post,
    Route::Edit,
    Route::Respond,
    Route::EditReply,
    Route::ReadReply,
];

/// Perhaps arranges some trouble, and lets a moment pass.
pub fn stir(club: &mut Club, readers: &mut [Reader], chance: &mut Chance) {
    match chance.below(100) {
        0 => restart(club, readers, chance),
        1..=3 => {
            let gateway = &mut club.discord.world().gateway;
            gateway.stutter = !gateway.stutter;
        }
        4..=20 => {
            let route = *chance.pick(&ROUTES).unwrap();
            club.inject(route, None, 1 + chance.below(2), fault(chance));
        }
        _ => {}
    }
    club.run_for(Duration::from_millis(chance.below(400) as u64));
}

/// Ends all trouble, and waits until nothing more can happen.
pub fn subside(club: &Club) {
    club.discord.world().faults.clear();
    (club.discord).wait_until("late requests", |world| world.faults.on_their_way == 0);
    club.settle();
}

fn fault(chance: &mut Chance) -> Fault {
    // Either side of the deferral, the deadline for a reply, and the timeout for a request.
    let longest = *chance.pick(&[500, 4_000, 20_000]).unwrap();
    let time = Duration::from_millis(chance.below(longest) as u64);
    let faults = [
        Fault::Refuse(502, 0),
        Fault::RateLimit(time),
        Fault::Drop,
        Fault::DropReply,
        Fault::Hang,
        Fault::Slow(time),
        Fault::Slow(time),
        Fault::Late(time),
        Fault::Late(time),
    ];
    *chance.pick(&faults).unwrap()
}

fn restart(club: &mut Club, readers: &mut [Reader], chance: &mut Chance) {
    match chance.below(3) {
        0 => club.bot.stop(),
        _ => club.bot.kill(),
    }
    // Nothing records a request before it is sent, so the bot counts on a dead run's having landed.
    (club.discord).wait_until("late requests", |world| world.faults.on_their_way == 0);
    // A solitaire's open menu is closed if its last move was still unrecorded.
    let is_owed = "SELECT delivered < revision FROM games WHERE kind = 'solitaire'";
    if club.value(is_owed) {
        let in_channel = readers.iter_mut().filter(|it| it.place != it.user.dm);
        in_channel.for_each(|reader| reader.last_tap = None);
    }
    club.bot.start();
}
