//! Both games in a terminal, which stands in for Discord: the requests, the store, delivery and the
//! renderers are the bot's own.

mod command;
mod demo;
mod inbox;
mod page;
mod samples;
mod server;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use demo::demo;
pub(crate) use samples::samples;
pub(crate) use server::LocalServer;
pub(crate) use session::{Console, Plan, play};
