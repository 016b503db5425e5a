//! A document as it looks, whatever program wrote it: paragraphs, headings and the rows of tables.

use super::blocks::{Cell, Line, Style, TableRow};
use crate::limits;
use crate::message::{Mention, Result};
use crate::wordlist::account::Reason;
use crate::wordlist::labels::Label;
use crate::wordlist::markers::is_certain_marker;
use crate::wordlist::plain;
use crate::wordlist::read_options::ReadOptions;
use crate::wordlist::roles::is_crossword_heading;
use crate::wordlist::table::{Heading, Source, Table};

#[derive(Default)]
pub(super) struct Paragraph {
    pub style: Style,
    text: String,
    hidden: String,
}

/// A document that is being read. A text box is a paragraph within another.
#[derive(Default)]
pub(super) struct Document {
    lines: Vec<Line>,
    hidden: Vec<String>,
    open_paragraphs: Vec<Paragraph>,
    open_tables: Vec<Vec<TableRow>>,
    /// Text whose paragraph mark was deleted, and which so begins the next paragraph.
    carried: String,
    part_count: usize,
    byte_count: usize,
}

impl Document {
    pub fn paragraph(&mut self) -> Option<&mut Paragraph> {
        self.open_paragraphs.last_mut()
    }

    pub fn row(&mut self) -> Option<&mut TableRow> {
        self.open_tables.last_mut()?.last_mut()
    }

    pub fn cell(&mut self) -> Option<&mut Cell> {
        self.row()?.cells.last_mut()
    }

    pub fn open_paragraph(&mut self, style: Style) {
        let text = std::mem::take(&mut self.carried);
        self.open_paragraphs.push(Paragraph { style, text, hidden: String::new() });
    }

    /// Adds to the paragraph. A line end in `text` begins a line of it.
    pub fn write(&mut self, text: &str, is_hidden: bool) -> Result<()> {
        if let Some(paragraph) = self.paragraph() {
            *if is_hidden { &mut paragraph.hidden } else { &mut paragraph.text } += text;
        }
        self.take_room(usize::from(text == "\n"), text.len())
    }

    pub fn close_paragraph(&mut self, runs_on: bool) -> Result<()> {
        let Some(Paragraph { style, text, hidden }) = self.open_paragraphs.pop() else {
            return Ok(());
        };
        self.hidden.extend(Some(hidden).filter(|hidden| !hidden.trim().is_empty()));
        if runs_on {
            self.carried = text;
            return Ok(());
        }
        self.add_paragraph(&text, style)
    }

    fn add_paragraph(&mut self, text: &str, style: Style) -> Result<()> {
        for line in text.split('\n') {
            // A typed number has a tab after it, which parts no cells.
            let numbered =
                line.split_once('\t').filter(|(first, _)| is_certain_marker(first.trim()));
            let line =
                numbered.map_or_else(|| line.into(), |(number, item)| format!("{number} {item}"));
            self.add(Line::Text(line, style))?;
        }
        Ok(())
    }

    pub fn open_table(&mut self) -> Result<()> {
        self.end_carried()?;
        self.open_tables.push(Vec::new());
        Ok(())
    }

    pub fn open_row(&mut self) -> Result<()> {
        if let Some(rows) = self.open_tables.last_mut() {
            rows.push(TableRow::default());
        }
        self.take_room(1, 0)
    }

    pub fn open_cell(&mut self) -> Result<()> {
        if let Some(row) = self.row() {
            row.cells.push(Cell { span: 1, ..Cell::default() });
        }
        self.take_room(1, 0)
    }

    /// Nothing runs on into a table, or past the end of a cell.
    pub fn end_carried(&mut self) -> Result<()> {
        let text = std::mem::take(&mut self.carried);
        if text.is_empty() { Ok(()) } else { self.add_paragraph(&text, Style::Body) }
    }

    pub fn close_table(&mut self) -> Result<()> {
        let mut rows = self.open_tables.pop().unwrap_or_default();
        rows.retain(|row| !row.is_deleted);
        let widest = rows.iter().rev().max_by_key(|row| row.cells.len());
        let starts: Vec<u32> = widest.map(|row| row.starts().collect()).unwrap_or_default();
        let has_merged = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.continues);
        let mut above = Vec::new();
        for row in rows {
            let filled = || row.cells.iter().filter(|cell| cell.is_filled());
            let holds_table =
                |cell: &Cell| cell.lines.iter().any(|line| matches!(line, Line::Row(_)));
            // Such a table only lays out what is in it.
            if starts.len() == 1 || (filled().next().is_some() && filled().all(holds_table)) {
                let lines = row.cells.into_iter().flat_map(|cell| cell.lines);
                lines.into_iter().try_for_each(|line| self.add(line))?;
            } else {
                let texts = row.texts(&starts, &above);
                self.take_room(0, texts.iter().map(|(_, text)| text.len()).sum())?;
                if has_merged {
                    above.clone_from(&texts);
                }
                let has_own = filled().next().is_some();
                self.add(Line::Row(if has_own { texts } else { Vec::new() }))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, line: Line) -> Result<()> {
        match self.cell() {
            Some(cell) => cell.lines.push(line),
            None => self.lines.push(line),
        }
        self.take_room(1, 0)
    }

    fn take_room(&mut self, parts: usize, bytes: usize) -> Result<()> {
        self.part_count += parts;
        self.byte_count += bytes;
        limits::TABLE_CELLS.check(self.part_count)?;
        limits::TABLE_BYTES.check(self.byte_count)
    }

    /// Without a table, the lines are cut as those of any text are.
    pub fn into_table(mut self, options: &ReadOptions) -> Result<Table> {
        self.end_carried()?;
        let has_table =
            self.lines.iter().any(|line| matches!(line, Line::Row(cells) if cells.len() > 1))
                && options.column.as_deref() != Some("spaces");
        let mut table = Table::new(if has_table { Source::Csv } else { Source::Plain });
        let mut headings = Vec::new();
        let mut text = String::new();
        for (line, number) in self.lines.into_iter().zip(1..) {
            let cells = match line {
                Line::Text(text, _) if text.trim().is_empty() => Vec::new(),
                Line::Text(text, Style::Heading)
                    if Label::in_text(&text).is_none() && !is_crossword_heading(&text) =>
                {
                    let field = table.new_field(number, 0, &text)?;
                    headings.extend(field.map(|it| Heading {
                        number,
                        text: it.text,
                        is_styled: true,
                    }));
                    Vec::new()
                }
                Line::Text(text, _) if has_table && text.trim().contains('\t') => (0..)
                    .zip(text.split('\t').filter(|it| !it.is_empty()).map(String::from))
                    .collect(),
                Line::Text(text, Style::Item) => vec![(0, format!("• {text}"))],
                Line::Text(text, _) => vec![(0, text)],
                Line::Row(cells) => cells,
            };
            if has_table {
                cells.iter().try_for_each(|(column, cell)| table.add(number, *column, cell))?;
            } else {
                text.extend(cells.iter().flat_map(|(_, cell)| [cell, " "]));
                text.push('\n');
            }
        }
        if !has_table {
            plain::add_text(&mut table, &text, options)?;
        }
        table.headings.append(&mut headings);
        table.headings.sort_by_key(|heading| heading.number);
        for hidden in &self.hidden {
            table.account.leave_out(Reason::Hidden, Mention::of(hidden.trim()));
        }
        Ok(table)
    }
}
