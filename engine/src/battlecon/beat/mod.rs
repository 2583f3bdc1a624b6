//! The rules of one beat.
//!
//! A [`Beat`] is plain data, cheap to copy. It moves on one [`BeatStage`] at a time, and a stage is a
//! plain function of the state and a script of choices. When the script runs out the stage unwinds
//! with a [`Fork`], and the caller runs it again from a copy, with a longer script. The referee
//! and the computer player both work that way, so the rules exist once.
//!
//! Nothing here names a fighter: their rules come in through [`Hooks`] and [`Overrides`].

mod actions;
mod activation;
mod ante;
mod choices;
mod conditions;
mod damage;
mod deck;
mod figures;
mod hooks;
mod itemise;
mod movement;
mod narration;
mod overrides;
mod pair;
mod pieces;
mod play;
mod priority;
mod rearrange;
mod recycle;
mod reveal;
mod route;
mod stack;
mod stages;
mod state;
mod strikers;
mod tag;
mod tokens;
mod tracks;
mod triggers;

pub(crate) use ante::{After, Ante, PASS};

pub(crate) use deck::{Deck, SlotPair};
pub(crate) use hooks::{Cue, Grant, Hooks, Moment};
pub(crate) use movement::{Moved, Step};
pub(crate) use narration::{Bookmark, Narration};
pub(crate) use overrides::{Act, Harm, Overrides};
pub(crate) use play::{Flow, Fork, Play, Script};
pub(crate) use reveal::FINISHER_LIFE;
pub(crate) use route::{Motion, Move, Path, Walk, Way};
pub(crate) use stages::BeatStage;
pub(crate) use state::{Beat, Combatant, Side, Turn};
pub(crate) use tag::TagBase;
