//! Reads the player's lines: with editing and history at a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::failure::{Failure, Outcome};
use crate::signals;

/// No move is longer than this many bytes.
const LONGEST_LINE: u64 = 1 << 14;

pub enum Prompt {
    Editing(Box<DefaultEditor>),
    Plain,
}

impl Prompt {
    pub fn new() -> Outcome<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self::Plain);
        }
        // Pasted lines are then moves, one after another.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = signals::keeping_sigint(|| DefaultEditor::with_config(config));
        Ok(Self::Editing(Box::new(editor.map_err(unreadable)?)))
    }

    /// The player's next line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Outcome<Option<String>> {
        let prompt = format!("{prompt} ");
        let Self::Editing(editor) = self else { return ask_plainly(&prompt) };
        match editor.readline(&prompt) {
            Ok(line) => Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => {
                signals::interrupt();
                Ok(None)
            }
            Err(cause) => Err(unreadable(cause)),
        }
    }
}

fn unreadable(cause: ReadlineError) -> Failure {
    Failure::reading(io::Error::other(cause))
}

fn ask_plainly(prompt: &str) -> Outcome<Option<String>> {
    let mut out = io::stdout();
    write!(out, "{prompt}").and_then(|()| out.flush()).map_err(Failure::writing)?;
    let mut line = Vec::new();
    let mut stdin = io::stdin().lock();
    let length =
        stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(Failure::reading)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n').map_err(Failure::reading)?;
    }
    if length == 0 || !stdin.is_terminal() {
        writeln!(out).map_err(Failure::writing)?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().into()))
}
