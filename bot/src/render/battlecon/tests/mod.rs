//! Games played through the renderers alone, by pressing what is on screen.

mod coaching;
mod panels;
mod properties;
mod sitting;
mod story;
mod transcript;
mod typing;
