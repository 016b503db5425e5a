//! Word lists: from bytes, in the forms that people keep them, to entries.
//!
//! A file is sniffed, decoded and split into a [`table::Table`]. The rows above the words are then
//! set aside, and the columns of words and clues are chosen.

mod builtin;
mod collection;
mod columns;
mod decode;
mod delimited;
mod entry;
mod json;
mod preamble;
mod sniff;
mod table;
#[cfg(feature = "xlsx")]
mod workbook;

use std::collections::HashSet;

pub(crate) use builtin::blocked_words;
pub use builtin::{Theme, themes};
pub use collection::{Collection, ListLayout};
pub(crate) use decode::decode;
pub(crate) use delimited::split_fields;
pub use entry::Entry;
pub(crate) use entry::Origin;
pub(crate) use sniff::{Content, sniff};

use crate::error::{Error, Message, Result, counted};
use crate::limits;
use crate::order::sorted;
use crate::random::Random;
use crate::text::{Language, Spelling};
use table::Table;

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

/// Entries in order, with what else their file said: a size, a title, a language.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(crate) entries: Vec<Entry>,
    pub(crate) size: Option<(u32, u32, Origin)>,
    pub(crate) title: Option<String>,
    pub(crate) language: Language,
    pub(crate) notices: Vec<Message>,
}

impl WordList {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads plain text, CSV, TSV, xlsx or JSON.
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        Self::parse(bytes, options, false)
    }

    /// `named_table` is set where the file's name says that it is a table, as `.csv` does.
    pub(crate) fn parse(bytes: &[u8], options: &ReadOptions, named_table: bool) -> Result<Self> {
        Self::from_parsed(parse(bytes, options, named_table)?, options)
    }

    fn from_parsed(parsed: Parsed, options: &ReadOptions) -> Result<Self> {
        let mut list = match parsed {
            Parsed::List(list) => list,
            Parsed::Table(table) => columns::read_list(table, options.column.as_deref())?,
        };
        if list.entries.is_empty() {
            return Err(Error::data("there are no words in it"));
        }
        list.language = options.language.clone();
        Ok(list)
    }

    /// Adds an entry at the end.
    pub fn add(&mut self, text: &str, clue: Option<&str>) -> Result<()> {
        self.push(Entry::new(text, clue, Origin::Typed)?)
    }

    /// Gives the list a language, which puzzles and games from it then have.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    pub(crate) fn push(&mut self, entry: Entry) -> Result<()> {
        limits::LIST_ENTRIES.check(self.entries.len() + 1)?;
        self.entries.push(entry);
        Ok(())
    }

    /// This list with only `count` different entries, drawn by `seed`, in their order.
    pub fn pick(&self, count: usize, seed: u64) -> Result<Self> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        let spelling = Spelling { language: self.language.clone(), ..Spelling::default() };
        let mut seen = HashSet::new();
        let is_new = |&index: &usize| {
            let mut letters = String::new();
            spelling.spell(self.entries[index].text(), |letter| letters.push_str(letter));
            seen.insert(letters)
        };
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        Random::new(seed).shuffle(&mut order);
        let picked = sorted(order.into_iter().filter(is_new).take(count));
        if picked.len() < count {
            let have = counted(picked.len(), "different word");
            let text = format!("cannot pick {count} words from a list of {have}");
            return Err(Error::argument(text).value("pick", picked.len()));
        }
        let entries = picked.into_iter().map(|index| self.entries[index].clone()).collect();
        let (title, language) = (self.title.clone(), self.language.clone());
        Ok(Self { entries, size: self.size, title, language, notices: self.notices.clone() })
    }

    /// The entries, in file order, repeats kept.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The title that stood above the words, or a theme's title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// A theme's language, or the one that the list was given or read with.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// What the reader skipped or guessed at.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }
}

enum Parsed {
    List(WordList),
    Table(Table),
}

fn parse(bytes: &[u8], options: &ReadOptions, named_table: bool) -> Result<Parsed> {
    limits::FILE_BYTES.check(bytes.len())?;
    match sniff(bytes) {
        Content::Workbook => return read_workbook(bytes, options).map(Parsed::Table),
        Content::Text => {}
        other => return Err(other.refusal("a word list; save the words as text, CSV or xlsx")),
    }
    let (text, guess) = decode(bytes, options.encoding.as_deref(), &options.language)?;
    let mut parsed = if let Some(text) = json::json_in(&text) {
        Parsed::List(json::read_list(&text, options.column.as_deref())?)
    } else {
        Parsed::Table(delimited::read_table(&text, options.column.as_deref(), named_table)?)
    };
    let (Parsed::List(WordList { notices, .. }) | Parsed::Table(Table { notices, .. })) =
        &mut parsed;
    notices.splice(..0, guess);
    Ok(parsed)
}

#[cfg(feature = "xlsx")]
fn read_workbook(bytes: &[u8], options: &ReadOptions) -> Result<Table> {
    workbook::read_table(bytes, options.sheet.as_deref())
}

#[cfg(not(feature = "xlsx"))]
fn read_workbook(_: &[u8], _: &ReadOptions) -> Result<Table> {
    let text = "workbooks are unsupported in this build, which lacks the xlsx feature; save as CSV";
    Err(Error::new(crate::Status::Unsupported, text))
}
