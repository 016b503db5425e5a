//! An ods workbook, which keeps the text that each cell shows.

use std::collections::HashSet;

use super::odt::SKIPPED;
use super::package::Package;
use super::sheet::{Sheet, Tab};
use super::xml::{Element, Node, walk};
use crate::limits;
use crate::message::Result;
use crate::wordlist::account::Reason;
use crate::wordlist::table::{Source, Table};

pub(super) fn read(bytes: &[u8]) -> Result<(Vec<Tab>, Vec<Table>)> {
    let package = Package::open(bytes)?;
    let mut reader = Reader::new();
    // A drawing may hold text, and a chart a table.
    let skipped = [SKIPPED, &["shapes", "frame", "custom-shape", "dde-links"]].concat();
    walk(package.part("content.xml")?, &skipped, |node| reader.visit(node))?;
    Ok((reader.tabs, reader.tables))
}

#[derive(Default)]
struct Cell {
    column: u32,
    repeats: u32,
    text: String,
    /// What a program that writes no text stored, or why there is nothing to read.
    value: Option<std::result::Result<String, Reason>>,
}

struct Reader {
    tabs: Vec<Tab>,
    tables: Vec<Table>,
    style: String,
    hiding_styles: HashSet<String>,
    sheet: Sheet,
    row: u32,
    row_repeats: u32,
    column: u32,
    cell: Cell,
    is_in_paragraph: bool,
    /// The filled cells of the row at hand.
    cells: Vec<Cell>,
}

impl Reader {
    fn new() -> Self {
        Self {
            tabs: Vec::new(),
            tables: Vec::new(),
            style: String::new(),
            hiding_styles: HashSet::new(),
            sheet: Sheet::after(&Table::new(Source::Sheet)),
            row: 0,
            row_repeats: 1,
            column: 0,
            cell: Cell::default(),
            is_in_paragraph: false,
            cells: Vec::new(),
        }
    }

    fn visit(&mut self, node: Node<'_>) -> Result<()> {
        match node {
            Node::Open(name, element) => return self.open(name, element),
            Node::Text(text) if self.is_in_paragraph => self.cell.text += text,
            Node::Close("p" | "h") => {
                self.is_in_paragraph = false;
                self.cell.text.push('\n');
            }
            Node::Close("table-cell") => self.close_cell()?,
            Node::Close("table-row") => self.close_row()?,
            Node::Close("table") => {
                let next = Sheet::after(&self.sheet.table);
                self.tables.push(std::mem::replace(&mut self.sheet, next).finish()?);
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, element: Element<'_>) -> Result<()> {
        let count = |attribute| element.number(attribute).unwrap_or(1).max(1);
        let is_hidden = || element.is("visibility", &["collapse", "filter"]);
        match name {
            "style" => self.style = element.get("name").unwrap_or_default(),
            "table-properties" if element.is("display", &["false"]) => {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            "table" => {
                limits::PUZZLES.check(self.tabs.len() + 1)?;
                let is_visible =
                    element.get("style-name").is_none_or(|it| !self.hiding_styles.contains(&it));
                self.tabs.push(Tab { name: element.get("name").unwrap_or_default(), is_visible });
                (self.row, self.column) = (0, 0);
            }
            "table-column" => {
                let first = self.column;
                self.column = first.saturating_add(count("number-columns-repeated"));
                if is_hidden() {
                    self.sheet.hidden_columns.add(first..=self.column - 1);
                }
            }
            "table-row" => {
                (self.row_repeats, self.column) = (count("number-rows-repeated"), 0);
                if is_hidden() {
                    self.sheet
                        .hidden_rows
                        .add(self.row..=self.row.saturating_add(self.row_repeats - 1));
                }
            }
            "table-cell" | "covered-table-cell" => {
                let (column, repeats) = (self.column, count("number-columns-repeated"));
                self.cell =
                    Cell { column, repeats, text: String::new(), value: stored_value(element) };
                self.column = column.saturating_add(repeats);
                let rows = count("number-rows-spanned");
                if rows > 1 {
                    self.sheet
                        .merge((self.row, column), (self.row.saturating_add(rows - 1), column))?;
                }
            }
            "p" | "h" => self.is_in_paragraph = true,
            "s" | "tab" => self.cell.text.push(' '),
            "line-break" => self.cell.text.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<()> {
        let mut cell = std::mem::take(&mut self.cell);
        let has_paragraph = cell.text.pop().is_some();
        match cell.value.take() {
            Some(Err(reason)) if reason == Reason::ErrorValue || !has_paragraph => {
                return self.sheet.leave_out((self.row, cell.column), reason);
            }
            Some(Ok(value)) if !has_paragraph => cell.text = value,
            _ => {}
        }
        if !cell.text.trim().is_empty() {
            limits::TABLE_CELLS.check(self.cells.len() + 1)?;
            self.cells.push(cell);
        }
        Ok(())
    }

    fn close_row(&mut self) -> Result<()> {
        let cells = std::mem::take(&mut self.cells);
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        // A few bytes can ask for billions of cells, which take long to count one by one.
        let in_row: u64 = cells.iter().map(|cell| u64::from(cell.repeats)).sum();
        let count = in_row.saturating_mul(self.row_repeats.into());
        limits::TABLE_CELLS.check(count.try_into().unwrap_or(usize::MAX))?;
        for row in rows.take_while(|_| count > 0) {
            for cell in &cells {
                for column in cell.column..cell.column.saturating_add(cell.repeats) {
                    self.sheet.add_text((row, column), &cell.text)?;
                }
            }
        }
        Ok(())
    }
}

fn stored_value(cell: Element<'_>) -> Option<std::result::Result<String, Reason>> {
    if cell.has("value-type=\"error\"") {
        return Some(Err(Reason::ErrorValue));
    }
    if !cell.has("value=") && !cell.has("formula=") {
        return None;
    }
    let value =
        ["string-value", "value", "date-value", "boolean-value"].iter().find_map(|it| cell.get(it));
    Some(value.ok_or(Reason::Formula))
}
