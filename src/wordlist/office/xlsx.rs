//! An xlsx workbook. calamine reads the cells, and the sheet's XML says what is hidden or merged.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};

use super::numbers::{Format, Numbers};
use super::package::Package;
use super::sheet::{Place, Sheet, Tab};
use super::xml::{Node, damaged, walk};
use crate::message::Result;
use crate::wordlist::account::Reason;
use crate::wordlist::table::Table;

pub(super) struct Workbook<'a> {
    cells: Xlsx<Cursor<&'a [u8]>>,
    package: Package,
    /// The part that holds each sheet, by the sheet's name.
    parts: HashMap<String, String>,
    numbers: Numbers,
    formats: Vec<Format>,
}

pub(super) fn tabs(sheets: &[calamine::Sheet]) -> Vec<Tab> {
    let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let tab = |it: &calamine::Sheet| Tab {
        name: it.name.clone(),
        is_visible: it.visible == SheetVisible::Visible,
    };
    sheets.map(tab).collect()
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<(Vec<Tab>, Self)> {
        let package = Package::open(bytes)?;
        let parts = sheet_parts(&package)?;
        let cells = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let numbers = Numbers::new(cells.has_1904_epoch());
        Ok((
            tabs(cells.sheets_metadata()),
            Self { cells, package, parts, numbers, formats: Vec::new() },
        ))
    }

    pub fn sheet(&mut self, name: &str, previous: &Table) -> Result<Table> {
        let mut sheet = Sheet::after(previous);
        let part = self.parts.get(name).ok_or_else(|| damaged("a sheet is missing"))?;
        add_look(&mut sheet, self.package.part(part)?)?;
        // Cell by cell, since a sheet's whole range can be vast with only its corners filled.
        let mut cells = self.cells.worksheet_cells_reader(name).map_err(damaged)?;
        if self.formats.is_empty() {
            let format = |style: &calamine::Style| {
                let format = style.number_format.clone().unwrap_or_default();
                Format { id: format.format_id.unwrap_or(0), code: Some(format.format_code) }
            };
            self.formats = cells.styles().iter().map(format).collect();
        }
        let general = Format::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = self.formats.get(style).unwrap_or(&general);
            let value = cell.get_value().clone().into();
            sheet.add_value(cell.get_position(), value, format, &mut self.numbers)?;
        }
        sheet.finish()
    }
}

fn sheet_parts(package: &Package) -> Result<HashMap<String, String>> {
    let main = package.main_part("xl/workbook.xml")?;
    let mut links: HashMap<String, String> =
        package.links(&main)?.into_iter().map(|link| (link.id, link.part)).collect();
    let mut parts = HashMap::new();
    walk(package.part(&main)?, &[], |node| {
        if let Node::Open("sheet", sheet) = node {
            parts.extend(sheet.get("name").zip(sheet.get("id").and_then(|id| links.remove(&id))));
        }
        Ok(())
    })?;
    Ok(parts)
}

/// Notes what is hidden and merged, and the formulas that have no stored value.
fn add_look(sheet: &mut Sheet, xml: &str) -> Result<()> {
    let signs = ["hidden=\"1", "hidden=\"t", "hidden='", "mergeCell", "<f>", "<f ", ":f>", ":f "];
    if !signs.iter().any(|sign| memchr::memmem::find(xml.as_bytes(), sign.as_bytes()).is_some()) {
        return Ok(());
    }
    let (mut row, mut column) = (0_u32, 0_u32);
    let (mut is_text, mut lacks_value, mut is_in_value) = (false, false, false);
    walk(xml, &["is", "extLst"], |node| {
        match node {
            Node::Open("col", it) if it.is("hidden", &["1", "true"]) => {
                let [first, last] =
                    ["min", "max"].map(|end| it.number(end).unwrap_or(1).saturating_sub(1));
                sheet.hidden_columns.add(first..=last);
                sheet.table.take_room(1, 0)?;
            }
            Node::Open("row", it) => {
                (row, column) = (it.number("r").map_or(row, |number| number.saturating_sub(1)), 0);
                if it.is("hidden", &["1", "true"]) {
                    sheet.hidden_rows.add(row..=row);
                }
            }
            Node::Close("row") => row = row.saturating_add(1),
            Node::Open("c", it) => {
                (row, column) =
                    it.get("r").and_then(|name| place_of(&name)).unwrap_or((row, column));
                (is_text, lacks_value) = (it.is("t", &["str", "inlineStr"]), false);
            }
            Node::Open("f", _) => lacks_value = !is_text,
            Node::Open("v", _) => is_in_value = true,
            Node::Text(_) => lacks_value &= !is_in_value,
            Node::Close("v") => is_in_value = false,
            Node::Close("c") => {
                if lacks_value {
                    sheet.leave_out((row, column), Reason::Formula)?;
                }
                column = column.saturating_add(1);
            }
            Node::Open("mergeCell", it) => {
                let area = it.get("ref").unwrap_or_default();
                let corners =
                    area.split_once(':').map(|(start, end)| (place_of(start), place_of(end)));
                if let Some((Some(start), Some(end))) = corners {
                    sheet.merge(start, end)?;
                }
            }
            _ => {}
        }
        Ok(())
    })
}

/// The place of a cell such as `B2`.
fn place_of(name: &str) -> Option<Place> {
    let (letters, digits) = name.split_at(name.find(|mark: char| mark.is_ascii_digit())?);
    let mut letters = letters.chars().map(|letter| letter.to_digit(36)?.checked_sub(9));
    let column =
        letters.try_fold(0_u32, |column, letter| column.checked_mul(26)?.checked_add(letter?))?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
