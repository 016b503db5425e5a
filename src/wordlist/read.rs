//! From a file's bytes to a list: chooses the reader, and runs it.

use file_format::FileFormat;

use super::account::Account;
use super::decode::TextFile;
use super::kind::{NamedAs, OfficeKind, check_is_no_crossword, office_kind};
use super::list::WordList;
use super::read_options::ReadOptions;
use super::sheets::Sheets;
use super::table::Table;
use super::{json, office, one_list, plain};
use crate::limits;
use crate::message::{Code, Error, Message, Result};

impl WordList {
    /// Reads plain text, CSV, TSV, JSON, ipuz, a workbook (xlsx, ods or xls) or a document (docx or odt).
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
    Lists(Vec<WordList>, Account),
    Table(Table),
    Sheets(Sheets),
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
        let format = FileFormat::from_bytes(bytes);
        check_is_no_crossword(bytes, format, named_as)?;
        let mut account = Account::default();
        let kind = office_kind(format);
        if let Some(OfficeKind::Workbook(kind)) = kind {
            return office::read_workbook(bytes, kind, options).map(Self::Sheets);
        }
        if options.sheet.is_some() {
            let text = "a sheet was named, but this is no workbook";
            account.note([Message::new(Code::NoWorkbook, text)]);
        }
        let mut table = if let Some(OfficeKind::Document(kind)) = kind {
            office::read_document(bytes, kind, options)?
        } else {
            let text = decoded(bytes, options, &mut account)?;
            if let Some(json) = json::json_in(&text) {
                let lists = json::read_lists(&json, options, for_book, &mut account)?;
                return Ok(Self::Lists(lists, account));
            }
            plain::read_table(&text, options, named_as)?
        };
        account.append(std::mem::take(&mut table.account));
        table.account = account;
        Ok(Self::Table(table))
    }

    pub fn into_list(self, options: &ReadOptions) -> Result<WordList> {
        let mut list = match self {
            Self::Lists(mut lists, account) => {
                let mut list = lists.pop().unwrap_or_default();
                list.set_account(account);
                list
            }
            Self::Table(table) => one_list::read_list(table, options)?,
            Self::Sheets(sheets) => one_list::read_list(sheets.only_list()?, options)?,
        };
        if list.entries.is_empty() {
            return Err(no_words(&list.notices));
        }
        list.language = options.language.or(&list.language);
        Ok(list)
    }
}

fn decoded(bytes: &[u8], options: &ReadOptions, account: &mut Account) -> Result<String> {
    let wanted = "a word list; save the words as text, CSV, xlsx or docx";
    let file = TextFile::decode(bytes, options.encoding.as_deref(), &options.language, wanted)?;
    account.choose("encoding", format!("the text is in {}", file.encoding), None);
    account.note(file.notice);
    Ok(file.text)
}

pub(super) fn no_words(notices: &[Message]) -> Error {
    // What was skipped may be just what the user took for words.
    let skipped: String = notices.iter().map(|notice| format!(" ({notice})")).collect();
    Error::new(Code::NoWords, format!("there are no words in it{skipped}"))
}

/// A workbook or a document as text, with tabs between its cells. `None` for any other file.
pub(crate) fn office_text(bytes: &[u8]) -> Result<Option<String>> {
    let as_it_stands = ReadOptions { column: Some("line".into()), ..ReadOptions::default() };
    let tables = match office_kind(FileFormat::from_bytes(bytes)) {
        None => return Ok(None),
        Some(OfficeKind::Document(kind)) => {
            vec![office::read_document(bytes, kind, &as_it_stands)?]
        }
        Some(OfficeKind::Workbook(kind)) => {
            let sheets = office::read_workbook(bytes, kind, &as_it_stands)?;
            sheets.filled.into_iter().map(|(_, table)| table).collect()
        }
    };
    let texts: Result<Vec<String>> = tables.iter().map(Table::text).collect();
    Ok(Some(texts?.join("\n\n")))
}
