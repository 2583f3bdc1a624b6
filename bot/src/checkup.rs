//! The lines that `facedown doctor` prints.

use std::fmt::Display;
use std::io::{self, Write};

use crate::logging::redact;
use crate::settings::Token;

/// Prints each finding as it is made, and never the token.
#[derive(Default)]
pub(crate) struct Checkup {
    pub token: Option<Token>,
    pub failures: u32,
}

impl Checkup {
    pub fn ok(&mut self, subject: &str, finding: impl Display) {
        self.print("ok", subject, finding);
    }

    /// For what is worth knowing, though the bot works.
    pub fn note(&mut self, subject: &str, finding: impl Display) {
        self.print("note", subject, finding);
    }

    /// `finding` says what is wrong, and how to mend it.
    pub fn fail(&mut self, subject: &str, finding: impl Display) {
        self.failures += 1;
        self.print("FAIL", subject, finding);
    }

    fn print(&self, verdict: &str, subject: &str, finding: impl Display) {
        let finding = format!("{finding:#}").replace('\n', " ");
        let line = redact(
            &format!("{verdict:<4} {subject}: {finding}"),
            self.token.as_ref(),
        );
        // With nobody reading, the samples must still be deleted.
        let _ = writeln!(io::stdout(), "{line}");
    }
}
