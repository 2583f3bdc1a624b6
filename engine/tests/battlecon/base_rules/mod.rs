//! The base game's rules that recorded beats do not reach.

mod antes;
mod clashes;
mod special_actions;
mod winning;
