//! The terminal that both games are played in, a line at a time.
//!
//! It is never put in raw mode, and a game is saved after every move, so Ctrl-C needs no handling.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use anstream::AutoStream;
use clap::builder::styling::{AnsiColor, Style};

use crate::args::{SavingArgs, SourceArgs};
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::streams::is_standard;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();

/// No move is longer than this many bytes.
const LONGEST_LINE: u64 = 1 << 14;

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub struct Console {
    /// Drops the colours when output is piped or `NO_COLOR` is set.
    out: AutoStream<io::Stdout>,
    save: Option<PathBuf>,
}

impl Console {
    pub fn new(saving: &SavingArgs, source: &SourceArgs, inputs: &Inputs) -> Outcome<Self> {
        if source.file.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage(
                "standard input is for the moves; give the words in a file".into(),
            ));
        }
        let save = saving.save.as_ref().or(saving.resume.as_ref()).cloned();
        if let Some(save) = &save {
            inputs.check_output(save)?;
        }
        Ok(Self { out: anstream::stdout(), save })
    }

    pub fn has_colour(&self) -> bool {
        self.out.current_choice() != anstream::ColorChoice::Never
    }

    pub fn say(&mut self, text: impl Display) -> Outcome {
        writeln!(self.out, "{text}").map_err(Failure::writing)
    }

    /// The player's next line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Outcome<Option<String>> {
        write!(self.out, "{prompt} ").and_then(|()| self.out.flush()).map_err(Failure::writing)?;
        let mut line = Vec::new();
        let mut stdin = io::stdin().lock();
        let length = stdin
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .map_err(Failure::reading)?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            stdin.skip_until(b'\n').map_err(Failure::reading)?;
        }
        if length == 0 || !stdin.is_terminal() {
            self.say("")?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().into()))
    }

    /// Saves the game, if the player asked for that.
    pub fn save(&self, json: impl FnOnce() -> String) -> Outcome {
        if let Some(path) = &self.save {
            wordgames::write_file(path, json().as_bytes())?;
        }
        Ok(())
    }

    /// Tells a player who leaves early how to come back.
    pub fn say_how_to_resume(&mut self, command: &str) -> Outcome {
        let Some(path) = &self.save else { return Ok(()) };
        self.say(format!("Saved. Go on with: wordgames {command} --resume {path:?}"))
    }
}
