//! Rows of filled cells: the one form that text files, workbooks and documents are brought to.

use std::collections::BTreeMap;

use super::account::Account;
use crate::limits;
use crate::message::{Code, Error, Mention, Origin, Result};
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
    /// Tidy, and on one line.
    pub text: String,
    /// Whether a space was typed before it, as after a comma in a sentence.
    pub follows_space: bool,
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

/// A line that its form sets apart from the rows.
#[derive(Debug)]
pub(super) struct Heading {
    pub number: u32,
    pub text: String,
    /// Whether a document's style makes it one. Otherwise it begins with #, and may be a comment.
    pub is_styled: bool,
}

#[derive(Debug)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub headings: Vec<Heading>,
    pub source: Source,
    pub account: Account,
    /// What stood between the cells in a text.
    pub delimiter: Option<char>,
    /// Whether some cell holds the delimiter in quotes, which shows that the others mean it.
    pub quotes_delimiter: bool,
    /// Whether its rows stood under Across and Down.
    pub is_crossword: bool,
    cell_count: usize,
    byte_count: usize,
    /// By row and column, the few cells that have several lines, or that as clues keep an invisible
    /// character. In a `Field` this would double the memory of a large table.
    typed: BTreeMap<(u32, u32), String>,
}

impl Table {
    pub fn new(source: Source) -> Self {
        Self {
            rows: Vec::new(),
            headings: Vec::new(),
            source,
            account: Account::default(),
            delimiter: None,
            quotes_delimiter: false,
            is_crossword: false,
            cell_count: 0,
            byte_count: 0,
            typed: BTreeMap::new(),
        }
    }

    /// An empty table for the next sheet. The limits are for all of a workbook's sheets together.
    #[cfg(feature = "xlsx")]
    pub fn next_sheet(&self) -> Self {
        Self { cell_count: self.cell_count, byte_count: self.byte_count, ..Self::new(self.source) }
    }

    /// Adds a cell. Cells come in reading order.
    pub fn add(&mut self, number: u32, column: u32, typed: &str) -> Result<()> {
        let field = self.new_field(number, column, typed)?;
        if let Some(heading) = self.headings.last_mut().filter(|it| it.number == number) {
            if let Some(Field { text, .. }) = field {
                heading.text.extend(self.delimiter.filter(|mark| matches!(mark, ',' | ';')));
                heading.text.extend([" ", &text]);
            }
        } else if let Some(row) = self.rows.last_mut().filter(|row| row.number == number) {
            row.width = column + 1;
            row.cells.extend(field);
        } else if let Some(field) = field {
            // A lone # heads a column of numbers.
            if field.text.starts_with('#') && field.text != "#" {
                self.headings.push(Heading { number, text: field.text, is_styled: false });
            } else {
                limits::LIST_ENTRIES.check((self.rows.len() + 1).saturating_sub(EXTRA_ROWS))?;
                self.rows.push(Row { number, width: column + 1, cells: vec![field] });
            }
        }
        Ok(())
    }

    /// A cell for this place, unless `typed` is empty.
    pub fn new_field(&mut self, number: u32, column: u32, typed: &str) -> Result<Option<Field>> {
        let place = || self.origin(number, column).cite(typed);
        limits::TEXT_BYTES.check(typed.len()).map_err(|error| error.about_word(place()))?;
        let Some(text) = tidy(typed) else {
            let text = format!("{} holds a control character", place());
            return Err(Error::new(Code::ControlCharacter, text).naming("word", place()));
        };
        if text.is_empty() {
            return Ok(None);
        }
        self.take_room(1, text.len())?;
        if typed != text && (!typed.is_ascii() || typed.contains('\n')) {
            let lines = typed.lines().filter_map(tidy_prose).filter(|line| !line.is_empty());
            let lines = lines.collect::<Vec<_>>().join("\n");
            if lines != text {
                self.take_room(0, lines.len())?;
                self.typed.insert((number, column), lines);
            }
        }
        Ok(Some(Field { column, text, follows_space: typed.starts_with(' ') }))
    }

    /// The text of `cell` with its line ends, and with what a clue keeps of invisible characters.
    pub fn typed<'a>(&'a self, row: &Row, cell: &'a Field) -> &'a str {
        self.typed.get(&(row.number, cell.column)).unwrap_or(&cell.text)
    }

    /// Counts so many more cells and bytes, and refuses them if they are past a limit.
    pub fn take_room(&mut self, cells: usize, bytes: usize) -> Result<()> {
        self.cell_count = self.cell_count.saturating_add(cells);
        self.byte_count = self.byte_count.saturating_add(bytes);
        limits::TABLE_CELLS.check(self.cell_count)?;
        limits::TABLE_BYTES.check(self.byte_count)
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

    /// Its rows as lines, with tabs between the cells from the first column that has any.
    pub fn text(&self) -> Result<String> {
        let left = self.rows.iter().map(|row| row.cells[0].column).min().unwrap_or(0);
        let mut text = String::new();
        let mut line = 1;
        for row in &self.rows {
            let mut column = left;
            let ends = row.number.saturating_sub(line) as usize;
            limits::FILE_BYTES.check(text.len() + ends + row.width as usize)?;
            text += &"\n".repeat(ends);
            for cell in &row.cells {
                text += &"\t".repeat((cell.column - column) as usize);
                text += &cell.text;
                column = cell.column;
            }
            line = row.number;
        }
        Ok(text)
    }

    /// Whether the only empty line is the one below the first row.
    pub fn is_first_set_apart(&self) -> bool {
        let follows = |pair: &[Row]| pair[0].number + 1 == pair[1].number;
        let mut pairs = self.rows.windows(2);
        self.rows.len() > 2 && !pairs.next().is_some_and(follows) && pairs.all(follows)
    }
}
