//! Refuses an ods file that is vast once its repeated rows and cells are written out.
//!
//! calamine holds each sheet as one full rectangle, and a few bytes can ask for gigabytes.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::{attribute, damaged, part};
use crate::limits;
use crate::message::Result;

pub(super) fn check_extent(bytes: &[u8], kind: &str) -> Result<()> {
    let xml = part(bytes, "content.xml", kind)?;
    let mut reader = Reader::from_str(&xml);
    let mut extent = Extent::default();
    loop {
        match reader.read_event().map_err(|cause| damaged(kind, cause))? {
            Event::Start(element) | Event::Empty(element) => extent.open(&element),
            Event::Text(text) => extent.add_text(text.len()),
            Event::Eof => return Ok(()),
            _ => {}
        }
        limits::TABLE_CELLS.check(extent.cells())?;
        limits::UNPACKED_BYTES.check(extent.text_bytes)?;
    }
}

/// How far the filled cells reach.
#[derive(Default)]
struct Extent {
    in_earlier_sheets: usize,
    filled_rows: usize,
    filled_columns: usize,
    /// Where the current row and cell end, and how often each is repeated.
    row: usize,
    column: usize,
    row_repeats: usize,
    cell_repeats: usize,
    text_bytes: usize,
}

impl Extent {
    fn cells(&self) -> usize {
        self.filled_rows.saturating_mul(self.filled_columns).saturating_add(self.in_earlier_sheets)
    }

    fn open(&mut self, element: &BytesStart<'_>) {
        let count = |name| attribute(element, name).parse().unwrap_or(1_usize);
        match element.name().0 {
            "table:table" => {
                let text_bytes = self.text_bytes;
                *self = Self { in_earlier_sheets: self.cells(), text_bytes, ..Self::default() };
            }
            "table:table-row" => {
                self.row_repeats = count("table:number-rows-repeated");
                self.row = self.row.saturating_add(self.row_repeats);
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = count("table:number-columns-repeated");
                self.column = self.column.saturating_add(self.cell_repeats);
                if element.contains("value") || element.contains("formula") {
                    self.filled_rows = self.row;
                    self.filled_columns = self.filled_columns.max(self.column);
                    self.add_text(element.len());
                }
            }
            "text:s" => self.add_text(count("text:c")),
            _ => {}
        }
    }

    fn add_text(&mut self, length: usize) {
        let repeats = self.row_repeats.saturating_mul(self.cell_repeats);
        self.text_bytes = self.text_bytes.saturating_add(length.saturating_mul(repeats));
    }
}
