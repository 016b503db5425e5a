//! The options that overrule the reader's guesses.

use super::named_files::Folder;
use crate::text::Language;

/// Overrules the reader's guesses. The default guesses, and says what it guessed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text encoding, by a label such as `windows-1252`.
    pub encoding: Option<String>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// Where the words are: a column's header, letter or number from 1, or several with commas
    /// between them; `all` for every cell; `line` for whole lines; or `spaces` for each word between
    /// spaces.
    pub column: Option<String>,
    /// Where the clues are, in the same way, or `none`.
    pub clue_column: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// What stands between a word and its clue: any text, `space` for the first run of spaces, or
    /// `line` for a line end. A dash between spaces stands for a dash of any length.
    pub separator: Option<String>,
    /// The list's language, which also guides the guess of a legacy encoding.
    pub language: Language,
    /// Only a list that is read from a file has one.
    pub(crate) folder: Option<Folder>,
}

impl ReadOptions {
    pub(super) fn names_columns(&self) -> bool {
        self.column.is_some() || self.clue_column.as_deref().is_some_and(|name| name != "none")
    }
}
