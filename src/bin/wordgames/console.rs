//! The terminal that both games are played in, a line at a time.
//!
//! A game is saved after every move, so Ctrl-C loses nothing.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use clap::builder::styling::{AnsiColor, Style};
use terminal_size::terminal_size_of;
use unicode_segmentation::UnicodeSegmentation;
use wordgames::for_the_command::{Phrases, for_shell};

use crate::args::{SavingArgs, SourceArgs};
use crate::failure::{Failure, Outcome};
use crate::files::Inputs;
use crate::prompt::Prompt;
use crate::save_file::SaveFile;
use crate::streams::is_standard;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The size of a terminal.
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

pub struct Console {
    /// Drops the colours when output is piped or `NO_COLOR` is set.
    out: AutoStream<io::Stdout>,
    prompt: Prompt,
    save: Option<SaveFile>,
}

impl Console {
    pub fn new(saving: &SavingArgs, source: &SourceArgs, inputs: &Inputs) -> Outcome<Self> {
        if source.file.as_deref().is_some_and(is_standard) {
            return Err(Failure::Usage(
                "standard input is for the moves; give the words in a file".into(),
            ));
        }
        let save = SaveFile::new(saving, inputs)?;
        Ok(Self { out: anstream::stdout(), prompt: Prompt::new()?, save })
    }

    pub fn has_colour(&self) -> bool {
        self.out.current_choice() != anstream::ColorChoice::Never
    }

    /// The size of the terminal now, if the output goes to one.
    pub fn screen(&self) -> Option<Screen> {
        let (width, height) = terminal_size_of(io::stdout())?;
        Some(Screen { columns: width.0.into(), rows: height.0.into() })
    }

    /// Says a sentence, which a terminal would otherwise break in the middle of a word.
    pub fn say_wrapped(&mut self, text: &str) -> Outcome {
        match self.screen() {
            Some(screen) => self.say(textwrap::fill(text, screen.columns)),
            None => self.say(text),
        }
    }

    pub fn say(&mut self, text: impl Display) -> Outcome {
        writeln!(self.out, "{text}").map_err(Failure::writing)
    }

    /// The player's next line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Outcome<Option<String>> {
        self.prompt.ask(prompt)
    }

    /// Asks until the player says yes or no, in their language or in English. Leaving is no.
    pub fn agrees(&mut self, question: &str, phrases: Phrases<'_>) -> Outcome<bool> {
        let yes = phrases.get("yes").to_lowercase();
        let no = phrases.get("no").to_lowercase();
        let initial = |word: &str| String::from_iter(word.graphemes(true).next());
        let question = format!("{} ({}/{})", phrases.get(question), initial(&yes), initial(&no));
        while let Some(line) = self.ask(&question)? {
            let answer = line.to_lowercase();
            if [&yes, &initial(&yes), "yes", "y"].contains(&answer.as_str()) {
                return Ok(true);
            }
            if [&no, &initial(&no), "no", "n", "quit", "/quit"].contains(&answer.as_str()) {
                break;
            }
        }
        Ok(false)
    }

    /// Saves the game, if the player asked for that.
    pub fn save(&mut self, json: impl FnOnce() -> String) -> Outcome {
        self.save.as_mut().map_or(Ok(()), |file| file.write(json()))
    }

    /// Tells a player who leaves early how to come back.
    pub fn say_how_to_resume(&mut self, command: &str, phrases: Phrases<'_>) -> Outcome {
        let Some(SaveFile { path, .. }) = &self.save else { return Ok(()) };
        let path = for_shell(&path.to_string_lossy());
        self.say(phrases.with("saved", &[&format!("wordgames {command} --resume {path}")]))
    }
}
