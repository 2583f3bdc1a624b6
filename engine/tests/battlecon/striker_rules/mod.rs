//! The Strikers rulebook, a module to a heading. Its "Setup" is tested with the formats.

mod assist_and_boost;
mod character_team;
mod emergency_boost;
mod finishers;
mod strike;
mod tag_team;
