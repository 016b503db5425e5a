//! From a file's bytes to a list: chooses the reader, and runs it.

use super::decode::TextFile;
use super::kind::is_workbook;
use super::list::WordList;
use super::table::Table;
use super::{columns, delimited, json};
use crate::error::{Error, Result};
use crate::limits;
use crate::text::Language;

/// Settles what a file leaves ambiguous. The default guesses, and says what it guessed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text encoding, by a label such as `windows-1252`.
    pub encoding: Option<String>,
    /// Where the words are: a column's header, letter or number from 1; `all` for every cell; or
    /// `line` for whole lines.
    pub column: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// The list's language, which also guides the guess of a legacy encoding.
    pub language: Language,
}

impl WordList {
    /// Reads plain text, CSV, TSV, xlsx or JSON.
    ///
    /// # Errors
    /// If the file is of another kind, is damaged or past a limit, or has no words. If it is
    /// ambiguous, the error names the option that settles it.
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        Self::parse(bytes, options, false)
    }

    /// `named_table` is set where the file's name says that it is a table, as `.csv` does.
    pub(crate) fn parse(bytes: &[u8], options: &ReadOptions, named_table: bool) -> Result<Self> {
        Parsed::new(bytes, options, named_table)?.into_list(options)
    }
}

/// What a file comes to before its columns are chosen.
pub(super) enum Parsed {
    List(WordList),
    Table(Table),
}

impl Parsed {
    pub fn new(bytes: &[u8], options: &ReadOptions, named_table: bool) -> Result<Self> {
        limits::FILE_BYTES.check(bytes.len())?;
        if is_workbook(bytes) {
            return read_workbook(bytes, options).map(Self::Table);
        }
        let wanted = "a word list; save the words as text, CSV or xlsx";
        let TextFile { text, notice } =
            TextFile::decode(bytes, options.encoding.as_deref(), &options.language, wanted)?;
        let column = options.column.as_deref();
        if let Some(json) = json::json_in(&text) {
            let mut list = json::read_list(&json, column)?;
            list.notices.splice(..0, notice);
            return Ok(Self::List(list));
        }
        let mut table = delimited::read_table(&text, column, named_table)?;
        table.notices.splice(..0, notice);
        Ok(Self::Table(table))
    }

    pub fn into_list(self, options: &ReadOptions) -> Result<WordList> {
        let mut list = match self {
            Self::List(list) => list,
            Self::Table(table) => columns::read_list(table, options.column.as_deref())?,
        };
        if list.entries.is_empty() {
            return Err(Error::data("there are no words in it"));
        }
        list.language = options.language.clone();
        Ok(list)
    }
}

#[cfg(feature = "xlsx")]
fn read_workbook(bytes: &[u8], options: &ReadOptions) -> Result<Table> {
    super::workbook::read_table(bytes, options.sheet.as_deref())
}

#[cfg(not(feature = "xlsx"))]
fn read_workbook(_: &[u8], _: &ReadOptions) -> Result<Table> {
    let text = "workbooks are unsupported in this build, which lacks the xlsx feature; save as CSV";
    Err(Error::new(crate::error::Status::Unsupported, text))
}
