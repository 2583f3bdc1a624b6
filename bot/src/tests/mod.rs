//! The whole bot in this process, against the stand-in for Discord.
//!
//! Only the gateway's socket and the real threads are missing, and `tests/discord` covers those.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod harness;
#[path = "../../../tests/support/mod.rs"]
mod support;

mod boards;
mod budget;
mod causes;
mod clocks;
mod daily;
mod damage;
mod departures;
mod duel;
mod events;
mod fighters;
mod formats;
mod friendlies;
mod identifies;
mod idle;
mod limits;
mod links;
mod names;
mod onlookers;
mod ordering;
mod outages;
mod panels;
mod people;
mod practice;
mod queue;
mod races;
mod recovery;
mod refusals;
mod seasons;
mod secrecy;
mod simulation;
mod solitaire;
mod stored;
mod threads;
mod tokens;
mod unreached;

use harness::Club;
use support::club::Host;
use support::{player, stand_in, table};
