//! An xlsx workbook to a table.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::preamble::find_header;
use super::roles::same_name;
use super::table::{Source, Table};
use crate::error::{Error, Message, Result, printable, quoted, some_of};
use crate::limits;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged(cause: impl Display) -> Error {
    Error::data(format!("the workbook is damaged: {}", printable(&cause.to_string())))
}

pub(super) fn read_table(bytes: &[u8], sheet: Option<&str>) -> Result<Table> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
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
            let known = some_of(&names.iter().map(|name| quoted(name)).collect::<Vec<_>>());
            Err(Error::argument(format!("there is no sheet {}; there are {known}", quoted(wanted))))
        }
    }
}

/// The sizes that a zip file declares refuse most bombs at once; unpacking refuses those that lie.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let limit = &limits::WORKBOOK_BYTES;
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    limit.check(
        archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(usize::MAX)),
    )?;
    let mut total = 0;
    for index in 0..archive.len() {
        let mut part =
            archive.by_index(index).map_err(damaged)?.take((limit.most - total + 1) as u64);
        total += io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize;
        limit.check(total)?;
    }
    Ok(())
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
            headed.push(quoted(name));
        }
        if has_header || filled.is_empty() {
            chosen = table;
        }
        filled.push(quoted(name));
    }
    if filled.len() > 1 {
        let [name] = &headed[..] else {
            let text = format!("it is unclear which sheet holds the words: {}", some_of(&filled));
            return Err(Error::data(text).option("sheet", "to choose one"));
        };
        let notice = Message::new(format!("read the sheet {name}, the only one with a header"));
        chosen.notices.push(notice.option("sheet", "to choose another"));
    }
    Ok(chosen)
}

/// Reads cell by cell, since a sheet's whole range can be vast with only its corners filled.
fn read_sheet(workbook: &mut Workbook<'_>, name: &str) -> Result<Table> {
    let mut table = Table::new(Source::Sheet);
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut last = None;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        if last.replace((row, column)) >= Some((row, column)) {
            return Err(damaged("its cells are out of order"));
        }
        let row = row.saturating_add(1);
        let text = match cell.get_value() {
            DataRef::String(text) => text.clone(),
            DataRef::SharedString(text) => (*text).into(),
            DataRef::Int(number) => number.to_string(),
            DataRef::Float(number) => number.to_string(),
            // A spreadsheet turns the words "true" and "false" into values.
            DataRef::Bool(value) => value.to_string(),
            DataRef::Empty => continue,
            _ => {
                if table.notices.is_empty() {
                    let cell = table.origin(row, column);
                    let text = format!("skipped {cell}, a date or an error, and any like it");
                    table.notices.push(Message::new(text));
                }
                continue;
            }
        };
        table.add(row, column, &text)?;
    }
    Ok(table.finish())
}
