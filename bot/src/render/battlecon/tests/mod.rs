//! Games played through the renderers alone, by pressing what is on screen.

mod coaching;
mod heights;
mod mechanics;
mod panels;
mod picture;
mod promises;
mod properties;
mod roster;
mod sitting;
mod spellings;
mod story;
mod transcript;
mod typing;
