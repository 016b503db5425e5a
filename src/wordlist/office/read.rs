//! Runs the reader for each kind of office file.

use super::sheet::Tab;
use super::{docx, ods, odt, xls, xlsx};
use crate::message::{Code, Error, Mention, Result, quoted, some_of};
use crate::wordlist::account::Reason;
use crate::wordlist::kind::{DocumentKind, WorkbookKind};
use crate::wordlist::plain;
use crate::wordlist::read_options::ReadOptions;
use crate::wordlist::roles::same_name;
use crate::wordlist::sheets::Sheets;
use crate::wordlist::table::{Row, Source, Table};

pub(crate) fn read_document(
    bytes: &[u8],
    kind: DocumentKind,
    options: &ReadOptions,
) -> Result<Table> {
    match kind {
        DocumentKind::Docx => docx::read(bytes),
        DocumentKind::Odt => odt::read(bytes),
    }?
    .into_table(options)
}

pub(crate) fn read_workbook(
    bytes: &[u8],
    kind: WorkbookKind,
    options: &ReadOptions,
) -> Result<Sheets> {
    match kind {
        WorkbookKind::Xlsx => {
            let (tabs, mut workbook) = xlsx::Workbook::open(bytes)?;
            gather(&tabs, options, |at, previous| workbook.sheet(&tabs[at].name, previous))
        }
        WorkbookKind::Xls => {
            let (tabs, mut workbook) = xls::Workbook::open(bytes)?;
            gather(&tabs, options, |at, previous| workbook.sheet(&tabs[at].name, previous))
        }
        WorkbookKind::Ods => {
            let (tabs, mut tables) = ods::read(bytes)?;
            gather(&tabs, options, |at, _| {
                Ok(std::mem::replace(&mut tables[at], Table::new(Source::Sheet)))
            })
        }
    }
}

/// The sheet that the user named, or else all that the user sees. `read` gives the sheet at a place.
fn gather(
    tabs: &[Tab],
    options: &ReadOptions,
    mut read: impl FnMut(usize, &Table) -> Result<Table>,
) -> Result<Sheets> {
    let mut sheets = Sheets::default();
    let mut places: Vec<usize> = (0..tabs.len()).filter(|&at| tabs[at].is_visible).collect();
    if let Some(wanted) = &options.sheet {
        places = vec![find(tabs, &places, wanted)?];
    } else {
        for tab in tabs.iter().filter(|tab| !tab.is_visible) {
            sheets.account.leave_out(Reason::HiddenSheet, Mention::of(&tab.name));
        }
    }
    let mut previous = Table::new(Source::Sheet);
    for at in places {
        let table = read(at, &previous)?;
        previous = table.next_sheet();
        if table.rows.is_empty() {
            sheets.account.append(table.account);
        } else {
            sheets.filled.push((tabs[at].name.clone(), cut_further(table, options)?));
        }
    }
    Ok(sheets)
}

/// A hidden sheet has no number, but can be named.
fn find(tabs: &[Tab], visible: &[usize], wanted: &str) -> Result<usize> {
    let numbered = || visible.get(wanted.parse::<usize>().ok()?.checked_sub(1)?).copied();
    tabs.iter().position(|tab| same_name(&tab.name, wanted)).or_else(numbered).ok_or_else(|| {
        let names: Vec<Mention> = visible.iter().map(|&at| Mention::of(&tabs[at].name)).collect();
        let text = format!("there is no sheet {}; there are {}", quoted(wanted), some_of(&names));
        Error::new(Code::NoSuchSheet, text).with("sheet", wanted).items(&names)
    })
}

/// A sheet of one column may hold the lines of a text, such as `cat - a pet`.
fn cut_further(table: Table, options: &ReadOptions) -> Result<Table> {
    /// Enough rows to show how all are typed.
    const SAMPLE_ROWS: usize = 200;
    let column = table.rows[0].cells[0].column;
    let is_line = |row: &Row| row.is_single() && row.cells[0].column == column;
    let is_one_column = table.rows.iter().all(is_line);
    let sample: Vec<&str> = table.rows.iter().take(SAMPLE_ROWS).map(Row::first).collect();
    let is_cut = match options.column.as_deref() {
        Some("spaces") => true,
        Some("line") => false,
        _ => is_one_column && plain::cuts_cells(&sample.join("\n"), options),
    };
    if !is_cut {
        return Ok(table);
    }
    let text = table.text()?;
    let mut lines = Table::new(Source::Plain);
    plain::add_text(&mut lines, &text, options)?;
    lines.headings = table.headings;
    lines.account.append(table.account);
    Ok(lines)
}
