//! Collects the entries of a table, and keeps account of every cell that gives none.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::list::WordList;
use super::markers::Markers;
use super::table::{Field, Row, Table};
use crate::message::{Code, Mention, Message, Result, quoted};

/// Which cells hold the words.
#[derive(Clone, Copy, Debug)]
pub(super) enum Columns {
    EveryCell,
    Chosen(Chosen),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chosen {
    pub word: u32,
    pub clue: Option<u32>,
    /// The column of a book's titles.
    pub title: Option<u32>,
    /// How many columns the table has. A row that has more goes on with what its last column holds.
    pub width: u32,
}

impl Chosen {
    fn is_word(self, cell: &Field) -> bool {
        let is_book_row = self.title.is_some() && self.word + 1 == self.width;
        cell.column == self.word || (is_book_row && cell.column > self.word)
    }
}

pub(super) struct Collector<'a> {
    table: &'a Table,
    header: Option<&'a Row>,
    columns: Columns,
    /// Whether the user asked for lines just as they stand.
    is_literal: bool,
    no_words: Vec<Mention>,
    unmarked_lines: Vec<Mention>,
    unmarked_words: Vec<Mention>,
    counters: Vec<Mention>,
    stored_numbers: Vec<Mention>,
    /// For each column that was not used, its name and where it begins.
    unused: BTreeMap<u32, Mention>,
}

impl<'a> Collector<'a> {
    pub fn new(table: &'a Table, header: Option<&'a Row>, columns: Columns) -> Self {
        Self {
            table,
            header,
            columns,
            is_literal: false,
            no_words: Vec::new(),
            unmarked_lines: Vec::new(),
            unmarked_words: Vec::new(),
            counters: Vec::new(),
            stored_numbers: Vec::new(),
            unused: BTreeMap::new(),
        }
    }

    /// Keeps every line, and all of it but a bullet or a number such as `1.`.
    pub fn literal(self, is_literal: bool) -> Self {
        Self { is_literal, ..self }
    }

    /// The entries in `rows`, as one list.
    pub fn list(&mut self, rows: &[&Row]) -> Result<WordList> {
        let columns = self.columns;
        let is_word = |cell: &&Field| match columns {
            Columns::EveryCell => true,
            Columns::Chosen(chosen) => chosen.is_word(cell),
        };
        let items = rows.iter().flat_map(|row| &row.cells).filter(is_word);
        let markers = if self.is_literal {
            Markers::default()
        } else {
            Markers::of(items.map(|cell| cell.text.as_str()))
        };
        let mut list = WordList::new();
        for row in rows {
            if !row.cells.iter().any(|cell| is_word(&cell)) {
                self.no_words.push(self.table.cite(row));
                continue;
            }
            let clue = self.clue(row);
            for cell in row.cells.iter().filter(is_word) {
                if let Some(word) = self.word(row, cell, markers, clue.is_some()) {
                    let origin = self.table.origin(row.number, cell.column);
                    list.push(Entry::new(word, clue.as_deref(), origin)?)?;
                }
            }
        }
        Ok(list)
    }

    /// The word in `cell`, if it holds one.
    fn word<'r>(
        &mut self,
        row: &Row,
        cell: &'r Field,
        markers: Markers,
        has_clue: bool,
    ) -> Option<&'r str> {
        let origin = self.table.origin(row.number, cell.column);
        // A clue is lost with its word.
        let cited = || if has_clue { self.table.cite(row) } else { origin.cite(&cell.text) };
        let stripped = markers.strip(&cell.text);
        let word = stripped.unwrap_or(&cell.text);
        let is_heading = row.is_single() && word.trim_end_matches(['_', ' ']).ends_with(':');
        if is_heading || !word.contains(char::is_alphanumeric) {
            self.no_words.push(cited());
            return None;
        }
        if markers.mark_most && stripped.is_none() {
            if word.contains(' ') {
                self.unmarked_lines.push(cited());
                return None;
            }
            self.unmarked_words.push(origin.cite(word));
        }
        if markers.has_counters && stripped != Markers::default().strip(&cell.text) {
            self.counters.push(Mention::of(cell.text[..cell.text.len() - word.len()].trim_end()));
        }
        self.note_stored_number(row, cell);
        Some(word)
    }

    /// The clue of `row`. What is neither word nor clue is noted as unused.
    fn clue(&mut self, row: &Row) -> Option<String> {
        let Columns::Chosen(chosen) = self.columns else { return None };
        let mut clue: Option<String> = None;
        for cell in &row.cells {
            if chosen.is_word(cell) || Some(cell.column) == chosen.title {
                continue;
            }
            if Some(cell.column) == chosen.clue {
                self.note_stored_number(row, cell);
                clue = Some(self.table.clue(row, cell).to_owned());
            } else if let Some(clue) = &mut clue
                && let Some(mark) = self.punctuation_before(cell, chosen)
            {
                clue.push(mark);
                clue.extend([
                    if cell.follows_space { " " } else { "" },
                    self.table.clue(row, cell),
                ]);
            } else {
                self.note_unused(row, cell);
            }
        }
        clue
    }

    /// The comma or semicolon before `cell`, if it was typed as part of a clue in the last column.
    fn punctuation_before(&self, cell: &Field, chosen: Chosen) -> Option<char> {
        let is_past_clue = chosen.clue == Some(chosen.width - 1) && cell.column >= chosen.width;
        let is_prose = cell.follows_space || !self.table.quotes_delimiter;
        self.table.delimiter.filter(|mark| is_past_clue && is_prose && matches!(mark, ',' | ';'))
    }

    fn note_stored_number(&mut self, row: &Row, cell: &Field) {
        if cell.is_stored_number {
            self.stored_numbers.push(self.table.origin(row.number, cell.column).cite(&cell.text));
        }
    }

    fn note_unused(&mut self, row: &Row, cell: &Field) {
        self.unused.entry(cell.column).or_insert_with(|| {
            let first = self.table.origin(row.number, cell.column).cite(&cell.text);
            let wording = match self.header.and_then(|header| header.get(cell.column)) {
                Some(name) => format!("{} from {first} on", quoted(name)),
                None => format!("column {} from {first} on", cell.column + 1),
            };
            first.worded(wording)
        });
    }

    /// As [`Collector::notices`], for a book's table, which whole lines would leave without titles.
    pub fn notices_for_book(self) -> Vec<Message> {
        self.notices().into_iter().map(|notice| notice.without_option("column")).collect()
    }

    /// A notice for each kind of cell that gave no entry, or may have given a wrong one.
    pub fn notices(self) -> Vec<Message> {
        let unused: Vec<Mention> = self.unused.into_values().collect();
        let to_keep = |notice: Message| notice.value_for("column", "line", "to keep them");
        let notices = [
            Message::listing(Code::SkippedNoWord, "skipped what is no word", &self.no_words),
            Message::listing(
                Code::SkippedUnmarked,
                "skipped lines that lack the list's marker",
                &self.unmarked_lines,
            )
            .map(to_keep),
            Message::listing(
                Code::KeptUnmarked,
                "kept words that lack the list's marker",
                &self.unmarked_words,
            ),
            Message::listing(Code::ItemNumbers, "took for item numbers", &self.counters)
                .map(to_keep),
            Message::listing(Code::UnusedColumns, "left columns unused", &unused),
            Message::listing(
                Code::StoredNumbers,
                "read numbers as they are stored, so that 50% is 0.5 and 007 is 7; format them as \
                 text to keep them as they are shown",
                &self.stored_numbers,
            ),
        ];
        notices.into_iter().flatten().collect()
    }
}
