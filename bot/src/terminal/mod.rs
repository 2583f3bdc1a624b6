//! Both games in a terminal, which stands in for Discord: the tables, the store, delivery and the
//! renderers are the bot's own.

mod command;
mod demo;
mod page;
mod session;
#[cfg(test)]
mod tests;
mod venue;

pub(crate) use demo::demo;
pub(crate) use session::{Console, Plan, play};
pub(crate) use venue::Venue;
