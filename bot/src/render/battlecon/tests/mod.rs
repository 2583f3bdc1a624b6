//! Games played through the renderers alone, by pressing what is on screen.

mod coaching;
mod mechanics;
mod panels;
mod properties;
mod roster;
mod sitting;
mod spellings;
mod story;
mod transcript;
mod typing;
