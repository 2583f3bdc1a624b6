//! The log of the bot on this thread.

use std::cell::RefCell;
use std::io::{self, Write};
use std::sync::Once;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::tests::stand_in::check_log;

thread_local! {
    static LOG: RefCell<String> = const { RefCell::new(String::new()) };
}

struct ThisThread;

impl Write for ThisThread {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.with_borrow_mut(|log| log.push_str(&String::from_utf8_lossy(bytes)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Nothing is redacted here, so a secret that only the real log's last defence hides is found.
pub fn begin() {
    static SUBSCRIBED: Once = Once::new();
    SUBSCRIBED.call_once(|| {
        let layer = tracing_subscriber::fmt::layer().with_ansi(false);
        let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::DEBUG);
        let registry = tracing_subscriber::registry();
        (registry.with(layer.with_writer(|| ThisThread)).with(ours)).init();
    });
}

pub fn text() -> String {
    LOG.with_borrow(String::clone)
}

/// Checks the log, and empties it.
pub fn check(may_hold_errors: bool) {
    let log = LOG.take();
    if std::thread::panicking() {
        let lines: Vec<_> = log.lines().collect();
        let latest = lines[lines.len().saturating_sub(30)..].join("\n");
        return eprintln!("The bot's log ends:\n{latest}");
    }
    check_log(&log);
    assert!(may_hold_errors || !log.contains("ERROR"), "{log}");
}
