//! The tables with a real store and real delivery, and a Discord that is only a list of messages.

mod clocks;
mod daily;
mod faults;
mod races;
mod room;
mod secrecy;
