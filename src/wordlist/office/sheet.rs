//! One sheet that is being read: its cells, and what is hidden or merged.

use std::ops::RangeInclusive;

use calamine::{Data, Dimensions};

use super::numbers::{Format, Numbers};
use super::xml::damaged;
use crate::message::{Code, Mention, Message, Result};
use crate::wordlist::account::Reason;
use crate::wordlist::table::{Row, Table};

/// A row and a column, both from 0.
pub(super) type Place = (u32, u32);

/// A sheet's name, and whether the user sees it.
pub(super) struct Tab {
    pub name: String,
    pub is_visible: bool,
}

/// Rows or columns, counted from 0.
#[derive(Default)]
pub(super) struct Hidden(Vec<RangeInclusive<u32>>);

impl Hidden {
    /// They are added in order.
    pub fn add(&mut self, range: RangeInclusive<u32>) {
        match self.0.last_mut().filter(|last| last.end().saturating_add(1) >= *range.start()) {
            Some(last) => *last = *last.start().min(range.start())..=*last.end().max(range.end()),
            None => self.0.push(range),
        }
    }

    fn has(&self, index: u32) -> bool {
        let at = self.0.partition_point(|range| *range.end() < index);
        self.0.get(at).is_some_and(|range| range.contains(&index))
    }
}

pub(super) struct Sheet {
    pub table: Table,
    pub hidden_rows: Hidden,
    pub hidden_columns: Hidden,
    merged: Vec<Dimensions>,
    last_place: Option<Place>,
    local_dates: Vec<Mention>,
}

impl Sheet {
    /// The next sheet of the workbook whose last was `previous`.
    pub fn after(previous: &Table) -> Self {
        Self {
            table: previous.next_sheet(),
            hidden_rows: Hidden::default(),
            hidden_columns: Hidden::default(),
            merged: Vec::new(),
            last_place: None,
            local_dates: Vec::new(),
        }
    }

    pub fn add_text(&mut self, place: Place, text: &str) -> Result<()> {
        if self.last_place.replace(place) >= Some(place) || place.0.max(place.1) == u32::MAX {
            return Err(damaged("its cells are out of order"));
        }
        self.table.add(place.0 + 1, place.1, text)
    }

    pub fn add_value(
        &mut self,
        place: Place,
        value: Data,
        format: &Format,
        numbers: &mut Numbers,
    ) -> Result<()> {
        let is_local_date = format.is_local_date() && matches!(value, Data::DateTime(_));
        let Some(text) = numbers.shown(value, format) else {
            return self.leave_out(place, Reason::ErrorValue);
        };
        self.add_text(place, &text)?;
        if is_local_date && self.is_shown(place) {
            self.local_dates.push(self.table.origin(place.0 + 1, place.1).cite(&text));
        }
        Ok(())
    }

    pub fn leave_out(&mut self, (row, column): Place, reason: Reason) -> Result<()> {
        let cell = self.table.origin(row.saturating_add(1), column).mention();
        self.table.account.leave_out(reason, cell);
        self.table.take_room(1, 0)
    }

    pub fn merge(&mut self, start: Place, end: Place) -> Result<()> {
        self.merged.push(Dimensions { start, end });
        self.table.take_room(1, 0)
    }

    fn is_shown(&self, (row, column): Place) -> bool {
        !self.hidden_rows.has(row) && !self.hidden_columns.has(column)
    }

    pub fn finish(mut self) -> Result<Table> {
        for area in std::mem::take(&mut self.merged) {
            self.spread(area)?;
        }
        self.leave_out_hidden();
        let text = "wrote these dates month first, since the file leaves that to each computer; give \
                    them a date format of their own to have another order";
        self.table.account.note(Message::listing(Code::LocalDates, text, &self.local_dates));
        Ok(self.table)
    }

    /// Gives a merged cell to each further row that it stands beside.
    fn spread(
        &mut self,
        Dimensions { start: (top, column), end: (bottom, _) }: Dimensions,
    ) -> Result<()> {
        let table = &mut self.table;
        let first = table.rows.partition_point(|row| row.number <= top);
        let end = table.rows.partition_point(|row| row.number - 1 <= bottom);
        let top_row = table.rows.get(first).filter(|row| row.number - 1 == top);
        let Some(text) =
            top_row.and_then(|row| Some(table.typed(row, row.field(column)?).to_owned()))
        else {
            return Ok(());
        };
        for at in first + 1..end {
            let Some(field) = table.new_field(table.rows[at].number, column, &text)? else { break };
            let Row { cells, width, .. } = &mut table.rows[at];
            match cells.binary_search_by_key(&column, |cell| cell.column) {
                Ok(covered) => cells[covered] = field,
                Err(place) => cells.insert(place, field),
            }
            *width = (column + 1).max(*width);
        }
        Ok(())
    }

    /// Each hidden row is named, and of a hidden column its first cell.
    fn leave_out_hidden(&mut self) {
        let table = &mut self.table;
        let is_hidden = |row: &mut Row| self.hidden_rows.has(row.number - 1);
        for row in Vec::from_iter(table.rows.extract_if(.., is_hidden)) {
            table.account.leave_out(Reason::Hidden, table.cite(&row));
        }
        let mut columns = std::collections::BTreeMap::new();
        for row in &mut table.rows {
            for cell in row.cells.extract_if(.., |cell| self.hidden_columns.has(cell.column)) {
                columns.entry(cell.column).or_insert((row.number, cell.text));
            }
        }
        table.rows.retain(|row| !row.cells.is_empty());
        for (column, (row, text)) in columns {
            let first = table.origin(row, column).cite(&text);
            let wording = format!("the column that begins with {first}");
            table.account.leave_out(Reason::Hidden, first.worded(wording));
        }
    }
}
