//! Rows of filled cells: the one form that text files, workbooks and documents are brought to.

use std::collections::BTreeMap;

use crate::limits;
use crate::message::{Code, Error, Mention, Message, Origin, Result};
use crate::text::{tidy, tidy_prose};

/// Room for the rows that hold no entry: a title, a size, a header.
const EXTRA_ROWS: usize = 100;

/// What a table was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// Text that says nothing of being a table.
    Plain,
    /// Lines of the form `word - clue`.
    Glossary,
    /// Words, some with a clue after the separator that the user named.
    Separated,
    /// Columns with runs of spaces between them.
    Spaced,
    /// Text whose name or first line says that it is a table, or a table in a document.
    Csv,
    #[cfg_attr(not(feature = "xlsx"), allow(dead_code))]
    Sheet,
}

/// A filled cell.
#[derive(Debug)]
pub(super) struct Field {
    pub column: u32,
    pub text: String,
    /// Whether a space was typed before it, as after a comma in a sentence.
    pub follows_space: bool,
    /// Whether a workbook stores it as a number, and so may show it otherwise.
    pub is_stored_number: bool,
}

/// A row with at least one filled cell.
#[derive(Debug)]
pub(super) struct Row {
    pub number: u32,
    /// How many cells it has, with the empty ones.
    pub width: u32,
    pub cells: Vec<Field>,
}

impl Row {
    pub fn field(&self, column: u32) -> Option<&Field> {
        let at = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[at])
    }

    pub fn get(&self, column: u32) -> Option<&str> {
        Some(&self.field(column)?.text)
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
    /// What stood between the cells in a text.
    pub delimiter: Option<char>,
    /// Whether some cell holds the delimiter in quotes, which shows that the others mean it.
    pub quotes_delimiter: bool,
    cell_count: usize,
    /// By row and column, the few cells that as clues keep an invisible character.
    prose: BTreeMap<(u32, u32), String>,
    comments: Vec<Mention>,
    last_comment: Option<u32>,
}

impl Table {
    pub fn new(source: Source) -> Self {
        Self {
            rows: Vec::new(),
            source,
            notices: Vec::new(),
            delimiter: None,
            quotes_delimiter: false,
            cell_count: 0,
            prose: BTreeMap::new(),
            comments: Vec::new(),
            last_comment: None,
        }
    }

    /// Adds a cell, unless it is empty or part of a comment. Cells come in reading order.
    pub fn add(&mut self, number: u32, column: u32, typed: &str) -> Result<()> {
        if self.last_comment == Some(number) {
            return Ok(());
        }
        let place = || self.origin(number, column).cite(typed);
        limits::TEXT_BYTES.check(typed.len()).map_err(|error| error.about_word(place()))?;
        let Some(text) = tidy(typed) else {
            return Err(Error::new(
                Code::ControlCharacter,
                format!("{} holds a control character", place()),
            )
            .naming("word", place()));
        };
        let is_new_row = self.rows.last().is_none_or(|row| row.number != number);
        if text.is_empty() && is_new_row {
            return Ok(());
        }
        if !text.is_empty() {
            self.check_room(1)?;
            self.cell_count += 1;
        }
        if !typed.is_ascii()
            && let Some(prose) = tidy_prose(typed).filter(|prose| *prose != text)
        {
            self.prose.insert((number, column), prose);
        }
        // A lone # heads a column of numbers.
        if is_new_row && text.starts_with('#') && text != "#" {
            self.comments.push(self.origin(number, column).cite(&text));
            self.last_comment = Some(number);
            return Ok(());
        }
        if is_new_row {
            limits::LIST_ENTRIES.check((self.rows.len() + 1).saturating_sub(EXTRA_ROWS))?;
            self.rows.push(Row { number, width: 0, cells: Vec::with_capacity(1) });
        }
        if let Some(row) = self.rows.last_mut() {
            row.width = column + 1;
            if !text.is_empty() {
                let follows_space = typed.starts_with(' ');
                row.cells.push(Field { column, text, follows_space, is_stored_number: false });
            }
        }
        Ok(())
    }

    /// As [`Table::add`], for a cell that a workbook stores as a number.
    #[cfg(feature = "xlsx")]
    pub fn add_number(&mut self, number: u32, column: u32, value: f64) -> Result<()> {
        self.add(number, column, &value.to_string())?;
        let row = self.rows.last_mut().filter(|row| row.number == number);
        if let Some(field) = row.and_then(|row| row.cells.last_mut()) {
            field.is_stored_number = true;
        }
        Ok(())
    }

    /// The text of `cell` as a clue.
    pub fn clue<'a>(&'a self, row: &Row, cell: &'a Field) -> &'a str {
        self.prose.get(&(row.number, cell.column)).unwrap_or(&cell.text)
    }

    /// Refuses `more` cells if they would be past the limit.
    pub fn check_room(&self, more: usize) -> Result<()> {
        limits::TABLE_CELLS.check(self.cell_count + more)
    }

    /// Notes the comments, once all cells are in.
    pub fn finish(mut self) -> Self {
        let comments = std::mem::take(&mut self.comments);
        self.notices.extend(Message::listing(
            Code::SkippedComments,
            "skipped comments, which start with #",
            &comments,
        ));
        self
    }

    pub fn origin(&self, row: u32, column: u32) -> Origin {
        if self.source == Source::Sheet { Origin::Cell { row, column } } else { Origin::Line(row) }
    }

    /// A row's cells in quotes, with its place.
    pub fn cite(&self, row: &Row) -> Mention {
        /// More than this would be cut from the quotation anyway.
        const MOST_CELLS: usize = 30;
        let cells: Vec<&str> = row.texts().take(MOST_CELLS).collect();
        self.origin(row.number, row.cells[0].column).cite(&cells.join(", "))
    }
}
