//! An xls workbook. calamine reads the cells but not their formats, nor what is hidden, so those come
//! from the file's records, as [MS-XLS] has them.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xls, XlsError, XlsOptions};

use super::numbers::{Format, Numbers};
use super::sheet::{Place, Sheet, Tab};
use super::xlsx::tabs;
use super::xml::damaged;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::wordlist::account::Reason;
use crate::wordlist::table::Table;

// The types of record.
const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const COLUMNS: u16 = 0x007d;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;

pub(super) struct Workbook<'a> {
    cells: Xls<Cursor<&'a [u8]>>,
    /// Empty for the files of Excel 95 and earlier, whose numbers so have the usual format.
    records: Vec<u8>,
    /// Where the records of each sheet begin, by the sheet's name.
    starts: HashMap<String, usize>,
    /// The format of each style.
    formats: Vec<Format>,
    numbers: Numbers,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<(Vec<Tab>, Self)> {
        let mut options = XlsOptions::default();
        options.max_cells = limits::TABLE_CELLS.most;
        let cells = Xls::new_with_options(Cursor::new(bytes), options).map_err(refusal)?;
        let stream = workbook_stream(bytes).unwrap_or_default();
        let mut codes = HashMap::new();
        let (mut ids, mut starts) = (Vec::new(), Vec::new());
        for (kind, data) in records(&stream) {
            match kind {
                FORMAT => codes.extend(format_code(data).map(|code| (word(data, 0), code))),
                STYLE => ids.push(word(data, 1)),
                SHEET => starts.push((word(data, 0) | word(data, 1) << 16) as usize),
                _ => {}
            }
        }
        let format = |id| Format { id, code: codes.get(&id).cloned() };
        let workbook = Self {
            records: stream,
            starts: cells.sheet_names().into_iter().zip(starts).collect(),
            formats: ids.into_iter().take(1 << 16).map(format).collect(),
            numbers: Numbers::new(cells.has_1904_epoch()),
            cells,
        };
        Ok((tabs(workbook.cells.sheets_metadata()), workbook))
    }

    pub fn sheet(&mut self, name: &str, previous: &Table) -> Result<Table> {
        let mut sheet = Sheet::after(previous);
        let values = self.cells.worksheet_range(name).map_err(damaged)?;
        let own = self.starts.get(name).and_then(|&start| self.records.get(start..));
        let mut styles: HashMap<Place, u32> = HashMap::new();
        for (kind, data) in records(own.unwrap_or_default()) {
            let (first, second) = (word(data, 0), word(data, 1));
            match kind {
                ROW if word(data, 6) & 0x20 != 0 => sheet.hidden_rows.add(first..=first),
                COLUMNS if word(data, 4) & 1 != 0 => sheet.hidden_columns.add(first..=second),
                NUMBER | SHORT_NUMBER | FORMULA => {
                    _ = styles.insert((first, second), word(data, 2))
                }
                SHORT_NUMBERS => {
                    let cells = data.get(4..).unwrap_or_default().chunks_exact(6).zip(second..);
                    styles.extend(cells.map(|(cell, column)| ((first, column), word(cell, 0))));
                }
                _ => {}
            }
            let is_empty = |value: &Data| *value == Data::Empty;
            if kind == FORMULA && values.get_value((first, second)).is_none_or(is_empty) {
                sheet.leave_out((first, second), Reason::Formula)?;
            }
        }
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            let place = (top + row as u32, left + column as u32);
            let own = styles.get(&place).and_then(|&style| self.formats.get(style as usize));
            let usual =
                Format { id: if matches!(value, Data::DateTime(_)) { 14 } else { 0 }, code: None };
            sheet.add_value(place, value.clone(), own.unwrap_or(&usual), &mut self.numbers)?;
        }
        for area in self.cells.merge_cells_by_sheet_name(name).map_err(damaged)? {
            sheet.merge(area.start, area.end)?;
        }
        sheet.finish()
    }
}

fn refusal(cause: XlsError) -> Error {
    match cause {
        XlsError::CellLimitExceeded { .. } => limits::TABLE_CELLS.error(),
        XlsError::Password => {
            Error::new(Code::Password, "this workbook is protected by a password")
        }
        XlsError::Cfb(_) => {
            Error::new(Code::Password, "this Office file is protected by a password, or is damaged")
        }
        other => damaged(other),
    }
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let mut stream = Vec::new();
    file.open_stream("Workbook").ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

/// The type and the data of each record, up to the first that ends a part of the file.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (head, rest) = stream.split_at_checked(4)?;
        let data;
        (data, stream) = rest.split_at_checked(word(head, 1) as usize)?;
        Some((word(head, 0) as u16, data)).filter(|&(kind, _)| kind != END)
    })
}

/// The `nth` number of two bytes, or 0 past the end.
fn word(data: &[u8], nth: usize) -> u32 {
    data.get(2 * nth..2 * nth + 2).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]).into())
}

/// After the format's number come its length, whether its characters take two bytes, and those.
fn format_code(data: &[u8]) -> Option<String> {
    /// No code that a spreadsheet writes is longer.
    const LONGEST: u32 = 255;
    let (is_wide, text) = data.get(4..)?.split_first()?;
    let units =
        text.chunks_exact(1 + usize::from(is_wide & 1)).take(word(data, 1).min(LONGEST) as usize);
    let unit = |bytes: &[u8]| u16::from_le_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
    String::from_utf16(&units.map(unit).collect::<Vec<_>>()).ok()
}
