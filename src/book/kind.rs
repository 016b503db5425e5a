//! The one list of kinds. A new kind is a line in each match here and in `member.rs`.

use std::fmt;
use std::str::FromStr;

use crate::crossword::{CROSSWORD_FORMAT, FILL_IN_FORMAT};
use crate::drill::{BINGO_FORMAT, MATCH_FORMAT, SCRAMBLE_FORMAT};
use crate::message::{Code, Error, Result};
use crate::saved::claimed_format;
use crate::search::PUZZLE_FORMAT;
use crate::snake::SNAKE_FORMAT;

/// A kind of puzzle that can be printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A word search.
    #[default]
    Search,
    /// Numbered empty cells, with clues across and down.
    Crossword,
    /// A crossword's cells, with its words listed by length. They fit in just one way.
    FillIn,
    /// A word search whose words bend from cell to cell.
    Snake,
    /// Each word's letters shuffled, with a box for each.
    Scramble,
    /// Words on one side, and their clues on the other.
    Match,
    /// A card of words, whose key is a list for the caller.
    Bingo,
}

impl Kind {
    /// Every kind, in the order in which a book explains them.
    pub const ALL: &[Self] = &[
        Self::Search,
        Self::Crossword,
        Self::FillIn,
        Self::Snake,
        Self::Scramble,
        Self::Match,
        Self::Bingo,
    ];

    /// What users call it, which is also its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Crossword => "crossword",
            Self::FillIn => "fill-in",
            Self::Snake => "snake",
            Self::Scramble => "scramble",
            Self::Match => "match",
            Self::Bingo => "bingo",
        }
    }

    /// What a sentence calls a puzzle of this kind.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Search => "word search",
            Self::Bingo => "bingo card",
            _ => self.name(),
        }
    }

    /// The name of the phrase that says how to play it.
    pub(super) fn rules_phrase(self) -> &'static str {
        match self {
            Self::Search => "rules",
            Self::Crossword => "crossword-rules",
            Self::FillIn => "fill-in-rules",
            Self::Snake => "snake-rules",
            Self::Scramble => "scramble-rules",
            Self::Match => "match-rules",
            Self::Bingo => "bingo-rules",
        }
    }

    /// The name of the phrase that is the title of a book of this kind.
    pub(super) fn book_phrase(self) -> &'static str {
        match self {
            Self::Search => "book",
            Self::Crossword => "crossword-book",
            Self::FillIn => "fill-in-book",
            Self::Snake => "snake-book",
            Self::Scramble => "scramble-book",
            Self::Match => "match-book",
            Self::Bingo => "bingo-book",
        }
    }

    fn format_name(self) -> &'static str {
        match self {
            Self::Search => PUZZLE_FORMAT.name,
            Self::Crossword => CROSSWORD_FORMAT.name,
            Self::FillIn => FILL_IN_FORMAT.name,
            Self::Snake => SNAKE_FORMAT.name,
            Self::Scramble => SCRAMBLE_FORMAT.name,
            Self::Match => MATCH_FORMAT.name,
            Self::Bingo => BINGO_FORMAT.name,
        }
    }

    /// The kind that `json` claims to be. If it claims none, a word search's reader says what it is.
    pub(super) fn claimed_by(json: &str) -> Self {
        let format = claimed_format(json);
        let is_claimed = |kind: &&Self| format.as_deref() == Some(kind.format_name());
        Self::ALL.iter().find(is_claimed).copied().unwrap_or_default()
    }

    /// The error for asking of this kind what only others can do. `why` follows "this is a snake, ".
    pub(crate) fn cannot(self, why: &str) -> Error {
        Error::new(Code::WrongKind, format!("this is a {}, {why}", self.noun()))
            .with("kind", self.name())
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        // A table is typed by hand, so "Fill in" and "word search" name their kinds too.
        let bare = |name: &str| name.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let is_meant = |kind: &&Self| [kind.name(), kind.noun()].map(bare).contains(&bare(name));
        let unknown =
            || Error::unknown("kind of puzzle", name, Self::ALL.iter().map(|it| it.name()));
        Self::ALL.iter().find(is_meant).copied().ok_or_else(unknown)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
