//! The rules of one beat.
//!
//! A [`Beat`] is plain data, cheap to copy. It moves on one [`Stage`] at a time, and a stage is a
//! plain function of the state and a script of choices. When the script runs out the stage unwinds
//! with a [`Fork`], and the caller runs it again from a copy, with a longer script. The referee
//! and the computer player both work that way, so the rules exist once.
//!
//! Nothing here names a fighter: their rules come in through [`Hooks`].

mod actions;
mod activation;
mod ante;
mod damage;
mod deck;
mod figures;
mod hooks;
mod markers;
mod movement;
mod play;
mod priority;
mod recycle;
mod reveal;
mod stack;
mod stages;
mod state;
mod tag;
mod tracks;
mod triggers;

pub(crate) use ante::{ASSIST, Ante, PASS};
pub(crate) use deck::{Deck, SlotPair};
pub(crate) use hooks::{Cue, Hooks, Moment, Motion};
pub(crate) use movement::{Walk, Way};
pub(crate) use play::{Flow, Fork, Narration, Play, Script};
pub(crate) use stages::Stage;
pub(crate) use state::{Beat, Combatant, FULL_LIFE, Side, Turn};
pub(crate) use tag::TagBase;
pub(crate) use tracks::POOL;
