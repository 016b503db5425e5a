//! From a file's bytes to a list: chooses the reader, and runs it.

use file_format::FileFormat;

use super::decode::TextFile;
use super::kind::workbook_kind;
use super::list::WordList;
#[cfg(feature = "xlsx")]
use super::office;
use super::plain::{self, NamedAs};
use super::table::Table;
use super::{columns, json};
use crate::limits;
use crate::message::{Code, Error, Message, Result};
use crate::text::Language;

/// Settles what a file leaves ambiguous. The default guesses, and says what it guessed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The text encoding, by a label such as `windows-1252`.
    pub encoding: Option<String>,
    /// Where the words are: a column's header, letter or number from 1; `all` for every cell;
    /// `line` for whole lines; or `spaces` for each word between spaces.
    pub column: Option<String>,
    /// A workbook's sheet, by name or by number from 1.
    pub sheet: Option<String>,
    /// What begins a clue, on any line of a text that has it. A dash between spaces stands for a
    /// dash of any length. A table is read as it would be without.
    pub separator: Option<String>,
    /// The list's language, which also guides the guess of a legacy encoding.
    pub language: Language,
}

impl WordList {
    /// Reads plain text, CSV, TSV, JSON, a workbook (xlsx, ods or xls) or a Word document (docx).
    ///
    /// # Errors
    /// If the file is of another kind, is damaged or past a limit, or has no words. If it is
    /// ambiguous, the error names the option that settles it.
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        Self::parse(bytes, options, NamedAs::Anything)
    }

    pub(crate) fn parse(bytes: &[u8], options: &ReadOptions, named_as: NamedAs) -> Result<Self> {
        Parsed::new(bytes, options, named_as, false)?.into_list(options)
    }
}

/// What a file comes to before its columns are chosen.
pub(super) enum Parsed {
    Lists(Vec<WordList>, Vec<Message>),
    Table(Table),
}

impl Parsed {
    /// There may be several lists only if they are `for_book`.
    pub fn new(
        bytes: &[u8],
        options: &ReadOptions,
        named_as: NamedAs,
        for_book: bool,
    ) -> Result<Self> {
        limits::FILE_BYTES.check(bytes.len())?;
        let column = options.column.as_deref();
        let separator = options.separator.as_deref();
        let format = FileFormat::from_bytes(bytes);
        if let Some(kind) = workbook_kind(format) {
            return office::read_workbook(bytes, kind, options.sheet.as_deref()).map(Self::Table);
        }
        let mut notices = Vec::new();
        if options.sheet.is_some() {
            notices
                .push(Message::new(Code::NoWorkbook, "a sheet was named, but this is no workbook"));
        }
        let mut table = if format == FileFormat::OfficeOpenXmlDocument {
            office::read_document(bytes, column, separator)?
        } else {
            let wanted = "a word list; save the words as text, CSV or xlsx";
            let TextFile { text, notice } =
                TextFile::decode(bytes, options.encoding.as_deref(), &options.language, wanted)?;
            notices.extend(notice);
            if let Some(json) = json::json_in(&text) {
                let (lists, more) = json::read_lists(&json, column, for_book)?;
                return Ok(Self::Lists(lists, [notices, more].concat()));
            }
            plain::read_table(&text, column, separator, named_as)?
        };
        table.notices.splice(..0, notices);
        Ok(Self::Table(table))
    }

    pub fn into_list(self, options: &ReadOptions) -> Result<WordList> {
        let mut list = match self {
            Self::Lists(mut lists, notices) => {
                WordList { notices, ..lists.pop().unwrap_or_default() }
            }
            Self::Table(table) => columns::read_list(table, options.column.as_deref())?,
        };
        if list.entries.is_empty() {
            // What was skipped may be just what the user took for words.
            let skipped: String =
                list.notices.iter().map(|notice| format!(" ({notice})")).collect();
            return Err(Error::new(Code::NoWords, format!("there are no words in it{skipped}")));
        }
        list.language = options.language.clone();
        Ok(list)
    }
}

/// What stands in for the readers of office files in a build that has none.
#[cfg(not(feature = "xlsx"))]
mod office {
    use crate::message::{Code, Error, Result};
    use crate::wordlist::kind::WorkbookKind;
    use crate::wordlist::table::Table;

    fn unsupported(kind: &str) -> Error {
        let text = format!(
            "{kind} is unsupported in this build, which lacks the xlsx feature; save as CSV"
        );
        Error::new(Code::NotInThisBuild, text).with("feature", "xlsx")
    }

    pub fn read_workbook(_: &[u8], _: WorkbookKind, _: Option<&str>) -> Result<Table> {
        Err(unsupported("a workbook"))
    }

    pub fn read_document(_: &[u8], _: Option<&str>, _: Option<&str>) -> Result<Table> {
        Err(unsupported("a Word document"))
    }
}
