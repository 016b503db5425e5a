//! The options for reading word lists.

use super::c_types::c_char;

use super::boundary::{boxed, given, status, text};
use crate::message::{Result, Status};
use crate::wordlist::ReadOptions;

/// Options that settle what a word list's file leaves ambiguous.
#[derive(Default)]
pub struct WordgamesReader(ReadOptions);

pub(super) fn options(reader: Option<&WordgamesReader>) -> ReadOptions {
    reader.map(|reader| reader.0.clone()).unwrap_or_default()
}

/// A typed setter is the option of that name.
fn set(reader: Option<&mut WordgamesReader>, name: &str, value: Result<&str>) -> Status {
    status(|| given(reader, "reader")?.0.set_option(name, value?))
}

/// New options, all left to be guessed. Free them with wordgames_reader_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_reader_new() -> Option<Box<WordgamesReader>> {
    boxed(|| Ok(WordgamesReader::default()))
}

/// Sets any option for reading by name, such as "separator", as ws_spec_set_option does for a puzzle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_option(
    reader: Option<&mut WordgamesReader>,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    status(|| {
        let reader = &mut given(reader, "reader")?.0;
        reader.set_option(unsafe { text(name, "name") }?, unsafe { text(value, "value") }?)
    })
}

/// Names the text encoding, such as "windows-1252". Reading fails if there is no such encoding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_encoding(
    reader: Option<&mut WordgamesReader>,
    encoding: *const c_char,
) -> Status {
    set(reader, "encoding", unsafe { text(encoding, "encoding") })
}

/// Names the column of words: its header, letter or number from 1; "all" for every cell; "line" for
/// whole lines; or "spaces" for each word between spaces. Reading fails if there is no such column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_column(
    reader: Option<&mut WordgamesReader>,
    column: *const c_char,
) -> Status {
    set(reader, "column", unsafe { text(column, "column") })
}

/// Names a workbook's sheet, or gives its number from 1. Reading fails if there is no such sheet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_sheet(
    reader: Option<&mut WordgamesReader>,
    sheet: *const c_char,
) -> Status {
    set(reader, "sheet", unsafe { text(sheet, "sheet") })
}

/// Gives the lists that are read a language, which also guides the guess of a legacy encoding.
/// Fails if `tag` is no language tag, such as "es".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_language(
    reader: Option<&mut WordgamesReader>,
    tag: *const c_char,
) -> Status {
    set(reader, "language", unsafe { text(tag, "tag") })
}

/// Frees the options.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_reader_free(reader: Option<Box<WordgamesReader>>) {
    drop(reader);
}
