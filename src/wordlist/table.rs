//! Rows of filled cells: the one form that text files and workbooks are both brought to.

use super::entry::Origin;
use crate::error::{Error, Message, Result, counted};
use crate::limits;
use crate::text::tidy;

/// Room for the rows that hold no entry: a title, a size, a header.
const EXTRA_ROWS: usize = 100;

/// What a table was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// Text that says nothing of being a table.
    Plain,
    /// Lines of the form `word - clue`.
    Glossary,
    /// Text whose name or first line says that it is a table.
    Csv,
    #[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
    Sheet,
}

/// A filled cell.
#[derive(Debug)]
pub(super) struct Field {
    pub column: u32,
    pub text: String,
}

/// A row with at least one filled cell.
#[derive(Debug)]
pub(super) struct Row {
    pub number: u32,
    pub cells: Vec<Field>,
}

impl Row {
    pub fn get(&self, column: u32) -> Option<&str> {
        let at = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[at].text)
    }

    pub fn first(&self) -> &str {
        &self.cells[0].text
    }

    pub fn is_single(&self) -> bool {
        self.cells.len() == 1
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }
}

#[derive(Debug)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub source: Source,
    pub notices: Vec<Message>,
    cell_count: usize,
    comments: Vec<u32>,
}

impl Table {
    pub fn new(source: Source) -> Self {
        Self { rows: Vec::new(), source, notices: Vec::new(), cell_count: 0, comments: Vec::new() }
    }

    /// Adds a cell, unless it is empty or part of a comment. Cells come in reading order.
    pub fn add(&mut self, number: u32, column: u32, text: &str) -> Result<()> {
        if self.comments.last() == Some(&number) {
            return Ok(());
        }
        let place = || self.origin(number, column).cite(text);
        limits::TEXT_BYTES.check(text.len()).map_err(|error| error.about(&place()))?;
        let Some(text) = tidy(text) else {
            return Err(Error::data(format!("{} holds a control character", place())));
        };
        if text.is_empty() {
            return Ok(());
        }
        self.cell_count += 1;
        limits::TABLE_CELLS.check(self.cell_count)?;
        match self.rows.last_mut().filter(|row| row.number == number) {
            Some(row) => row.cells.push(Field { column, text }),
            // A lone # heads a column of numbers.
            None if text.starts_with('#') && text != "#" => self.comments.push(number),
            None => self.rows.push(Row { number, cells: vec![Field { column, text }] }),
        }
        limits::LIST_ENTRIES.check(self.rows.len().saturating_sub(EXTRA_ROWS))
    }

    /// Notes the comments, once all cells are in.
    pub fn finish(mut self) -> Self {
        if let Some(&first) = self.comments.first() {
            let count = counted(self.comments.len(), "comment");
            let first = self.origin(first, 0);
            self.notices
                .push(Message::new(format!("skipped {count} starting with #, from {first}")));
        }
        self
    }

    pub fn origin(&self, row: u32, column: u32) -> Origin {
        if self.source == Source::Sheet { Origin::Cell { row, column } } else { Origin::Line(row) }
    }

    /// A row's first cell in quotes, with its place.
    pub fn cite(&self, row: &Row) -> String {
        self.origin(row.number, row.cells[0].column).cite(row.first())
    }
}
