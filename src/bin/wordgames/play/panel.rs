//! The list of words or clues, which stands beside the grid or under it.

use unicode_width::UnicodeWidthStr;

use crate::console::{Console, DIM, GOOD, NOTE, styled};
use crate::failure::{Failure, Outcome};

/// The width of the list where there is no terminal to ask.
const LINE_WIDTH: usize = 76;

/// The room between two columns.
const GAP: usize = 2;

/// Refuses a word with no clue, which would have to be listed as its own.
pub fn check_clues<'a>(mut words: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Outcome {
    match words.find(|(_, clue)| clue.is_none()) {
        Some((word, _)) => Err(Failure::Other(format!(
            "clues were asked for, but there is none for {word:?}; give it one, or leave out --clues"
        ))),
        None => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Missed,
    Open,
    /// A place that is full, rightly or not.
    Filled,
    Found,
    Bonus,
}

pub struct List(pub Vec<(Mark, String)>);

impl List {
    /// The whole list, across the whole width.
    pub fn across(&self, console: &Console) -> String {
        self.lines(console.screen().map_or(LINE_WIDTH, |screen| screen.columns)).join("\n")
    }

    /// The lines of the list, in as many columns as `width` holds.
    pub fn lines(&self, width: usize) -> Vec<String> {
        let column = self.0.iter().map(|(_, text)| text.width()).max().unwrap_or(0) + GAP;
        if column > width + GAP {
            let options = textwrap::Options::new(width).subsequent_indent("  ");
            let wrapped = |(mark, text): &(Mark, String)| {
                textwrap::wrap(text, &options)
                    .iter()
                    .map(|it| marked(*mark, it))
                    .collect::<Vec<_>>()
            };
            return self.0.iter().flat_map(wrapped).collect();
        }
        let padded = |(mark, text): &(Mark, String)| {
            marked(*mark, text) + &" ".repeat(column - text.width())
        };
        let line = |entries: &[(Mark, String)]| entries.iter().map(padded).collect::<String>();
        self.0.chunks((width + GAP) / column).map(|it| line(it).trim_end().into()).collect()
    }

    /// As [`List::lines`], in at most `height` of them. Found words are the first to give way.
    pub fn lines_within(mut self, width: usize, height: usize) -> Vec<String> {
        let lines = self.lines(width);
        if lines.len() <= height {
            return lines;
        }
        self.0.sort_by_key(|(mark, _)| *mark);
        let mut lines = self.lines(width);
        lines.truncate(height.saturating_sub(1));
        lines.push(styled(DIM, "… (words)"));
        lines
    }
}

fn marked(mark: Mark, text: &str) -> String {
    match mark {
        Mark::Open => text.into(),
        Mark::Filled => styled(DIM, text),
        Mark::Found => styled(GOOD, text),
        Mark::Missed | Mark::Bonus => styled(NOTE, text),
    }
}
