//! An xlsx, ods or xls workbook to a table.

use std::io::Cursor;

use calamine::{
    Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
};

use super::archive::{check_unpacked_size, damaged};
use super::ods;
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Result, quoted, some_of};
use crate::wordlist::kind::WorkbookKind;
use crate::wordlist::preamble::find_header;
use crate::wordlist::roles::same_name;
use crate::wordlist::table::{Source, Table};

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

const KIND: &str = "a workbook";

fn unreadable(cause: impl std::fmt::Display) -> Error {
    damaged(KIND, cause)
}

pub(crate) fn read_workbook(
    bytes: &[u8],
    kind: WorkbookKind,
    sheet: Option<&str>,
) -> Result<Table> {
    let mut workbook = open(bytes, kind)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = sheets
        .filter(|found| sheet.is_some() || found.visible == SheetVisible::Visible)
        .map(|found| found.name.clone())
        .collect();
    let Some(wanted) = sheet else { return only_list(&mut workbook, &names) };
    let numbered = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    match names.iter().find(|name| same_name(name, wanted)).or_else(numbered) {
        Some(name) => read_sheet(&mut workbook, name),
        None => {
            let sheets: Vec<Mention> = names.iter().map(|name| Mention::of(name)).collect();
            let known = some_of(&sheets);
            Err(Error::new(
                Code::NoSuchSheet,
                format!("there is no sheet {}; there are {known}", quoted(wanted)),
            )
            .with("sheet", wanted)
            .items(&sheets))
        }
    }
}

fn open(bytes: &[u8], kind: WorkbookKind) -> Result<Workbook<'_>> {
    let file = Cursor::new(bytes);
    match kind {
        WorkbookKind::Xlsx => {
            check_unpacked_size(bytes, KIND)?;
            Xlsx::new(file).map(Sheets::Xlsx).map_err(unreadable)
        }
        WorkbookKind::Ods => {
            check_unpacked_size(bytes, KIND)?;
            ods::check_extent(bytes, KIND)?;
            Ods::new(file).map(Sheets::Ods).map_err(unreadable)
        }
        WorkbookKind::Xls => {
            let mut options = XlsOptions::default();
            options.max_cells = limits::TABLE_CELLS.most;
            Xls::new_with_options(file, options).map(Sheets::Xls).map_err(|cause| match cause {
                XlsError::CellLimitExceeded { .. } => limits::TABLE_CELLS.error(),
                XlsError::Password => {
                    Error::new(Code::Password, "this workbook is protected by a password")
                }
                XlsError::Cfb(_) => Error::new(
                    Code::Password,
                    "this Office file is protected by a password, or is damaged",
                ),
                other => unreadable(other),
            })
        }
    }
}

/// The only sheet with anything on it, or else the only one with a header.
fn only_list(workbook: &mut Workbook<'_>, names: &[String]) -> Result<Table> {
    let mut filled = Vec::new();
    let mut headed = Vec::new();
    let mut chosen = Table::new(Source::Sheet);
    for name in names {
        let table = read_sheet(workbook, name)?;
        if table.rows.is_empty() {
            continue;
        }
        let has_header = find_header(&table, None, false).is_some();
        if has_header {
            headed.push(Mention::of(name));
        }
        if has_header || filled.is_empty() {
            chosen = table;
        }
        filled.push(Mention::of(name));
    }
    if filled.len() > 1 {
        let [name] = &headed[..] else {
            let text = format!("it is unclear which sheet holds the words: {}", some_of(&filled));
            return Err(Error::new(Code::UnclearSheet, text)
                .items(&filled)
                .option("sheet", "to choose one"));
        };
        let notice = Message::new(
            Code::GuessedSheet,
            format!("read the sheet {name}, the only one with a header"),
        )
        .with("sheet", name.text());
        chosen.notices.push(notice.option("sheet", "to choose another"));
    }
    Ok(chosen)
}

fn read_sheet(workbook: &mut Workbook<'_>, name: &str) -> Result<Table> {
    let mut sheet = Sheet::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell, since a sheet's whole range can be vast with only its corners filled.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            sheet.add(cell.pos, &cell.value.into(), cell.formula.is_some())?;
        }
    } else {
        let values = workbook.worksheet_range(name).map_err(unreadable)?;
        let formulas = workbook.worksheet_formula(name).map_err(unreadable)?;
        let (top, left) = values.start().unwrap_or_default();
        for (row, column, value) in values.used_cells() {
            sheet.add((top + row as u32, left + column as u32), value, false)?;
        }
        let (top, left) = formulas.start().unwrap_or_default();
        for (row, column, _) in formulas.used_cells() {
            let place = (top + row as u32, left + column as u32);
            if values.get_value(place).is_none_or(|value| *value == Data::Empty) {
                sheet.formulas.push(sheet.table.origin(place.0 + 1, place.1).mention());
            }
        }
    }
    Ok(sheet.finish())
}

/// A sheet that is being read, and the cells of it that hold no text.
struct Sheet {
    table: Table,
    last_place: Option<(u32, u32)>,
    formulas: Vec<Mention>,
    dates: Vec<Mention>,
}

impl Sheet {
    fn new() -> Self {
        let table = Table::new(Source::Sheet);
        Self { table, last_place: None, formulas: Vec::new(), dates: Vec::new() }
    }

    fn add(&mut self, place: (u32, u32), value: &Data, is_formula: bool) -> Result<()> {
        if self.last_place >= Some(place) {
            return Err(unreadable("its cells are out of order"));
        }
        self.last_place = Some(place);
        let (row, column) = (place.0.saturating_add(1), place.1);
        match value {
            Data::String(text) => return self.table.add(row, column, text),
            Data::Int(number) => return self.table.add_number(row, column, *number as f64),
            Data::Float(number) => return self.table.add_number(row, column, *number),
            // A spreadsheet turns the words "true" and "false" into values.
            Data::Bool(value) => return self.table.add(row, column, &value.to_string()),
            Data::Empty if is_formula => {
                self.formulas.push(self.table.origin(row, column).mention())
            }
            Data::Empty => {}
            _ => self.dates.push(self.table.origin(row, column).mention()),
        }
        self.table.check_room(self.formulas.len() + self.dates.len())
    }

    fn finish(mut self) -> Table {
        let formulas =
            "skipped formulas with no stored value; open and save the file to store them";
        self.table.notices.extend(Message::listing(
            Code::SkippedFormulas,
            formulas,
            &self.formulas,
        ));
        let dates = "skipped dates and errors; format a date as text to keep it";
        self.table.notices.extend(Message::listing(Code::SkippedDates, dates, &self.dates));
        self.table.finish()
    }
}
