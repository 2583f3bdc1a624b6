//! Both games in a terminal, which stands in for Discord: the requests, the store, delivery and the
//! renderers are the bot's own.

mod command;
mod console;
mod demo;
mod inbox;
mod layout;
mod menu;
mod page;
mod plan;
mod samples;
mod server;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use console::{Console, Input};
pub(crate) use demo::demo;
pub(crate) use plan::Plan;
pub(crate) use samples::samples;
pub(crate) use server::LocalServer;
pub(crate) use session::play;
