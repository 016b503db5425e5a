//! The words and the score, which stand beside the grid or under it.

use unicode_width::UnicodeWidthStr;
use wordgames::for_the_command::Phrases;
use wordgames::{SearchGame, Word};

use super::moves::cell_name;
use crate::console::{DIM, GOOD, NOTE, styled};

/// The room between two columns.
const GAP: usize = 2;

/// What the list shows for `word`.
pub fn prompt(word: Word<'_>, clues: bool) -> String {
    if !clues {
        return word.text.into();
    }
    format!("{} ({})", word.clues().collect::<Vec<_>>().join("; "), word.placement.length)
}

pub fn score(game: &SearchGame, phrases: Phrases<'_>) -> String {
    let found = game.words_found().count();
    let score = phrases.with("tally", &[&found, &game.words_left().count(), &game.hint_count()]);
    let is_secret_left = |&word: &usize| !game.is_found(word) && !game.is_left(word);
    match (0..game.puzzle().word_count()).filter(is_secret_left).count() {
        0 => score,
        secrets => format!("{score}. {}", phrases.counting("secret", secrets)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Missed,
    Open,
    Found,
    Bonus,
}

/// The listed words, and the secret and bonus ones that were found.
pub struct List(Vec<(Mark, String)>);

impl List {
    pub fn new(game: &SearchGame, clues: bool) -> Self {
        let mut entries = Vec::new();
        for (at, word) in game.puzzle().words().enumerate() {
            if game.is_found(at) {
                entries.push((Mark::Found, format!("✓ {}", word.text)));
            } else if game.has_given_up() {
                let start = cell_name(word.placement.start());
                let end = cell_name(word.placement.end());
                entries.push((Mark::Missed, format!("✗ {} {start}-{end}", word.text)));
            } else if !word.is_secret {
                let bullet = if clues { format!("{}.", at + 1) } else { "·".into() };
                entries.push((Mark::Open, format!("{bullet} {}", prompt(word, clues))));
            }
        }
        let bonuses = game.finds().iter().filter(|find| find.index.is_none());
        entries.extend(bonuses.map(|find| (Mark::Bonus, format!("+ {}", find.word))));
        Self(entries)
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
        Mark::Found => styled(GOOD, text),
        Mark::Missed | Mark::Bonus => styled(NOTE, text),
    }
}
