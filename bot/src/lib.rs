//! Facedown, a Discord referee for two card games.

mod message;
mod render;
