//! Reading lines and printing them, a screenful at a time.

use std::collections::VecDeque;
use std::io::{BufRead, Write};

use anyhow::Result;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::layout::{Size, wrapped};
use crate::message::plain;

/// Wipes the screen and what has scrolled off it.
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";
const PROMPT: &str = "> ";
const MORE: &str = "(Enter for more) > ";

/// Where lines come from.
pub(crate) enum Input<'a> {
    /// With line editing and a history.
    Keyboard(Box<DefaultEditor>),
    Stream(&'a mut dyn BufRead),
}

pub(crate) struct Console<'a> {
    input: Input<'a>,
    output: &'a mut dyn Write,
    /// People are typing and watching, and not a script.
    pub(super) is_attended: bool,
    /// Said, but not printed yet.
    unread: VecDeque<String>,
}

impl<'a> Console<'a> {
    pub fn new(input: Input<'a>, output: &'a mut dyn Write, is_attended: bool) -> Self {
        Self {
            input,
            output,
            is_attended,
            unread: VecDeque::new(),
        }
    }

    /// What is left of the screen above the prompt.
    pub(super) fn room(&mut self) -> Size {
        let size = self.size();
        Size {
            rows: size.rows.saturating_sub(1 + self.unread.len()),
            ..size
        }
    }

    pub(super) fn say(&mut self, text: &str) {
        let columns = self.size().columns;
        self.show(text.lines().flat_map(|line| wrapped(line, columns)));
    }

    /// Lines that fit the screen's width already.
    pub(super) fn show(&mut self, lines: impl IntoIterator<Item = String>) {
        self.unread.extend(lines);
    }

    /// `None` at the end of the input. Whatever was said is printed first, and if it is more than a
    /// screenful, an empty line turns the page.
    pub(super) fn next_line(&mut self) -> Result<Option<String>> {
        loop {
            let page = match self.is_attended {
                true => self.size().rows.saturating_sub(1).max(1),
                false => usize::MAX,
            };
            self.print(page)?;
            let has_more = !self.unread.is_empty();
            let line = self.read(if has_more { MORE } else { PROMPT })?;
            if !has_more || line.as_ref().is_none_or(|line| !line.trim().is_empty()) {
                self.unread.clear();
                return Ok(line);
            }
        }
    }

    /// Leaves nothing that the last player saw or typed, and waits for Enter.
    pub(super) fn wipe(&mut self, prompt: &str) -> Result<()> {
        self.unread.clear();
        if let Input::Keyboard(editor) = &mut self.input {
            editor.clear_history()?;
        }
        write!(self.output, "{CLEAR}")?;
        self.read(prompt).map(drop)
    }

    pub(super) fn print(&mut self, most_lines: usize) -> Result<()> {
        writeln!(self.output)?;
        for line in self.unread.drain(..most_lines.min(self.unread.len())) {
            writeln!(self.output, "{line}")?;
        }
        Ok(())
    }

    fn size(&mut self) -> Size {
        let measured = match &mut self.input {
            Input::Keyboard(editor) => editor.dimensions(),
            Input::Stream(_) => None,
        };
        measured.map_or(Size::USUAL, |(columns, rows)| Size {
            columns: columns.into(),
            rows: rows.into(),
        })
    }

    fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        let stream = match &mut self.input {
            Input::Stream(stream) => stream,
            Input::Keyboard(editor) => {
                self.output.flush()?;
                return match editor.readline(prompt) {
                    Ok(line) => Ok(editor.add_history_entry(&line).map(|_| Some(line))?),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(error.into()),
                };
            }
        };
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut bytes = Vec::new();
        if stream.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&bytes).into_owned();
        // Echoed, so that a script's output reads whole.
        writeln!(self.output, "{}", plain::printable(&line))?;
        Ok(Some(line))
    }
}
