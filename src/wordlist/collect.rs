//! Collects the entries of a table, and keeps account of every cell that gives none.

use std::collections::BTreeMap;

use super::account::{Account, Reason};
use super::clues::{bare_clue, clue_at_end};
use super::columns::{Chosen, Columns};
use super::entry::Entry;
use super::list::WordList;
use super::markers::{Markers, after_certain_marker, is_numbering};
use super::named_files::Pictures;
use super::plain::split_at_separator;
use super::prose::{is_form, is_instruction, is_remark};
use super::read_options::ReadOptions;
use super::table::{Field, Row, Source, Table};
use crate::message::{Code, Mention, Message, Result, quoted};

/// How many words are looked at to tell what they are like.
const SAMPLE_WORDS: usize = 2_000;

pub(super) struct Collector<'a> {
    table: &'a Table,
    header: Option<&'a Row>,
    columns: &'a Columns,
    options: &'a ReadOptions,
    account: Account,
    pictures: Pictures,
    /// What the words of the list at hand are like.
    markers: Markers,
    are_words_short: bool,
    unmarked_words: Vec<Mention>,
    counters: Vec<Mention>,
    /// For each column that was not used, its name and where it begins.
    unused: BTreeMap<u32, Mention>,
}

impl<'a> Collector<'a> {
    pub fn new(
        table: &'a Table,
        header: Option<&'a Row>,
        columns: &'a Columns,
        options: &'a ReadOptions,
    ) -> Self {
        Self {
            table,
            header,
            columns,
            options,
            account: Account::default(),
            pictures: Pictures::default(),
            markers: Markers::default(),
            are_words_short: false,
            unmarked_words: Vec::new(),
            counters: Vec::new(),
            unused: BTreeMap::new(),
        }
    }

    /// The entries in `rows`, as one list.
    pub fn list(&mut self, rows: &[Row]) -> Result<WordList> {
        // Whole lines are kept as they stand, but for a bullet or a number such as `1.`.
        if self.options.column.as_deref() != Some("line") {
            self.survey(rows);
        }
        let mut list = WordList::new();
        for row in rows {
            match self.columns {
                Columns::EveryCell if self.options.column.as_deref() == Some("line") => {
                    let line = row.texts().collect::<Vec<_>>().join(" ");
                    self.add_item(&mut list, row, &row.cells[0], &line, None)?;
                }
                Columns::EveryCell => {
                    for cell in &row.cells {
                        self.add_cell(&mut list, row, cell, None)?;
                    }
                }
                Columns::Chosen(chosen) => self.add_row(&mut list, row, chosen)?,
            }
        }
        Ok(list)
    }

    fn survey(&mut self, rows: &[Row]) {
        let is_word = |cell: &&Field| match self.columns {
            Columns::EveryCell => true,
            Columns::Chosen(chosen) => chosen.pair_of(cell).is_some(),
        };
        let table = self.table;
        let cells = rows.iter().flat_map(|row| {
            row.cells.iter().filter(is_word).flat_map(move |cell| table.typed(row, cell).lines())
        });
        let words: Vec<&str> = cells.take(SAMPLE_WORDS).collect();
        self.markers = Markers::of(words.iter().copied());
        let short = words.iter().filter(|word| word.matches(' ').count() < 2).count();
        // Whatever stands in a column that is named as the words is one.
        let is_named =
            self.options.column.is_some() || self.header.is_some_and(|it| !it.is_single());
        self.are_words_short = !is_named && 3 * short >= 2 * words.len() && short > 2;
    }

    fn add_row(&mut self, list: &mut WordList, row: &Row, chosen: &Chosen) -> Result<()> {
        if !chosen.pairs.is_empty() && row.cells.iter().all(|cell| chosen.pair_of(cell).is_none()) {
            self.account.leave_out(Reason::NoWordInColumn, self.table.cite(row));
            return Ok(());
        }
        let first_entry = list.entries.len();
        let clue_at_end = clue_at_end(self.table, row, chosen);
        for cell in &row.cells {
            if let Some(clue_column) = chosen.pair_of(cell) {
                let clue = clue_column.and_then(|column| match &clue_at_end {
                    Some((clue, _)) if column + 1 == chosen.width => Some(clue.as_str()),
                    _ => Some(self.table.typed(row, row.field(column)?)),
                });
                self.add_cell(list, row, cell, clue)?;
            } else if let Some(word) = chosen.word_of_clue(cell) {
                if row.field(word).is_none() {
                    self.account
                        .leave_out(Reason::NoWordInColumn, self.cite(row, cell, &cell.text));
                }
            } else if ![chosen.title, chosen.picture].contains(&Some(cell.column))
                && !clue_at_end
                    .as_ref()
                    .is_some_and(|(_, to)| (chosen.width..*to).contains(&cell.column))
            {
                self.note_unused(row, cell);
            }
        }
        let Some(cell) = chosen.picture.and_then(|column| row.get(column)) else { return Ok(()) };
        for entry in &mut list.entries[first_entry..] {
            let picture = self.pictures.get(cell, self.options.folder.as_ref());
            entry.picture = Some(picture.map_err(|error| error.about_word(entry.cite()))?);
        }
        Ok(())
    }

    /// Adds a word for each line of `cell`. Lines with no markers and one clue are one phrase.
    fn add_cell(
        &mut self,
        list: &mut WordList,
        row: &Row,
        cell: &Field,
        clue: Option<&str>,
    ) -> Result<()> {
        let typed = self.table.typed(row, cell);
        if !typed.contains('\n') {
            return self.add_item(list, row, cell, &cell.text, clue);
        }
        let is_marked = typed.lines().all(|line| self.markers.strip(line).is_some());
        match clue {
            Some(clues) if clues.lines().count() == typed.lines().count() => {
                let mut pairs = typed.lines().zip(clues.lines());
                pairs.try_for_each(|(word, clue)| {
                    let clue = after_certain_marker(clue).filter(|_| is_marked).unwrap_or(clue);
                    self.add_item(list, row, cell, word, Some(clue))
                })
            }
            Some(_) if !is_marked => self.add_item(list, row, cell, &cell.text, clue),
            _ => typed.lines().try_for_each(|word| self.add_item(list, row, cell, word, clue)),
        }
    }

    fn add_item(
        &mut self,
        list: &mut WordList,
        row: &Row,
        cell: &Field,
        item: &str,
        clue: Option<&str>,
    ) -> Result<()> {
        let (item, clue) = self.parted(row, cell, item, clue);
        let Some(word) = self.word(row, cell, item, clue.is_some()) else { return Ok(()) };
        let comes_first = cell.column > row.cells[0].column;
        let clue =
            clue.map(|clue| if comes_first { bare_clue(self.table, clue, word) } else { clue });
        let origin = self.table.origin(row.number, cell.column);
        list.push(Entry::new(word, clue, origin).map_err(|error| match item.contains(' ') {
            true => error.option("separator", "if it holds a clue too"),
            false => error,
        })?)
    }

    /// The word and the clue, where a cell holds both, or begins with a lead-in: `Find these: cat`.
    fn parted<'t>(
        &mut self,
        row: &Row,
        cell: &Field,
        item: &'t str,
        clue: Option<&'t str>,
    ) -> (&'t str, Option<&'t str>) {
        if clue.is_some() || self.options.column.as_deref() == Some("line") {
            return (item, clue);
        }
        // The lines of a text have been cut there already.
        let is_uncut = self.table.source != Source::Separated;
        let separator = self.options.separator.as_deref().filter(|&it| is_uncut && it != "line");
        if let Some((word, clue)) = separator.and_then(|it| split_at_separator(item, it)) {
            return (word.trim_end(), Some(clue));
        }
        let opens_line = matches!(self.columns, Columns::EveryCell)
            && !row.is_single()
            && cell.column == row.cells[0].column
            && !row.cells[1].text.contains(": ");
        match item.split_once(": ").filter(|_| opens_line) {
            Some((lead, word)) => {
                self.account.leave_out(Reason::Heading, self.cite(row, cell, lead));
                (word, None)
            }
            None => (item, None),
        }
    }

    /// The word in `item`, if it holds one.
    fn word<'t>(
        &mut self,
        row: &Row,
        cell: &Field,
        item: &'t str,
        has_clue: bool,
    ) -> Option<&'t str> {
        let stripped = self.markers.strip(item);
        let word = stripped.unwrap_or(item);
        let is_unmarked = self.markers.mark_most && stripped.is_none();
        let is_alone = row.is_single() && !has_clue;
        let reason = if !word.contains(char::is_alphanumeric) || (!has_clue && is_form(word)) {
            Some(Reason::NoWord)
        } else if !has_clue && word.ends_with(':') {
            Some(Reason::Heading)
        } else if is_alone && stripped.is_none() && self.is_remark(word, is_unmarked) {
            Some(Reason::Sentence)
        } else {
            None
        };
        if let Some(reason) = reason {
            // A clue is lost with its word.
            let cited = if has_clue { self.table.cite(row) } else { self.cite(row, cell, item) };
            self.account.leave_out(reason, cited);
            return None;
        }
        if is_unmarked {
            self.unmarked_words.push(self.cite(row, cell, word));
        }
        if self.markers.has_counters && stripped != Markers::default().strip(item) {
            self.counters.push(Mention::of(item[..item.len() - word.len()].trim_end()));
        }
        Some(word)
    }

    fn is_remark(&self, line: &str, is_unmarked: bool) -> bool {
        (is_unmarked && is_remark(line)) || (self.are_words_short && is_instruction(line))
    }

    fn cite(&self, row: &Row, cell: &Field, text: &str) -> Mention {
        self.table.origin(row.number, cell.column).cite(text)
    }

    fn note_unused(&mut self, row: &Row, cell: &Field) {
        if !self.unused.contains_key(&cell.column) {
            let first = self.cite(row, cell, &cell.text);
            let wording = match self.header.and_then(|header| header.get(cell.column)) {
                Some(name) => format!("{}, which begins with {first}", quoted(name)),
                None => format!("column {}, which begins with {first}", cell.column + 1),
            };
            self.unused.insert(cell.column, first.worded(wording));
        }
    }

    /// The account of the cells that gave no entry, or may have given a wrong one.
    pub fn finish(mut self) -> Account {
        for (column, first) in self.unused {
            let cells = self.table.rows.iter().take(SAMPLE_WORDS).filter_map(|row| row.get(column));
            let is_first = self.table.rows.first().is_some_and(|row| row.cells[0].column == column);
            let only_numbers_rows = is_first && is_numbering(&Vec::from_iter(cells));
            let reason = if only_numbers_rows { Reason::Numbering } else { Reason::UnusedColumn };
            self.account.leave_out(reason, first);
        }
        let unmarked = "kept words with no bullet or number, though the others have one";
        self.account.note(Message::listing(Code::KeptUnmarked, unmarked, &self.unmarked_words));
        let numbers = Message::listing(
            Code::ItemNumbers,
            "dropped these as the numbers of the items",
            &self.counters,
        );
        self.account.note(numbers.map(|it| it.value_for("column", "line", "to keep them")));
        self.account
    }
}
