//! The options for reading word lists.

use super::c_types::c_char;

use super::boundary::{boxed, given, status, text};
use crate::message::Status;
use crate::wordlist::ReadOptions;

/// Options that settle what a word list's file leaves ambiguous.
#[derive(Default)]
pub struct WordgamesReader(ReadOptions);

pub(super) fn options(reader: Option<&WordgamesReader>) -> ReadOptions {
    reader.map(|reader| reader.0.clone()).unwrap_or_default()
}

unsafe fn set(
    reader: Option<&mut WordgamesReader>,
    name: &str,
    value: *const c_char,
    field: fn(&mut ReadOptions) -> &mut Option<String>,
) -> Status {
    status(|| {
        *field(&mut given(reader, "reader")?.0) = Some(unsafe { text(value, name) }?.into());
        Ok(())
    })
}

/// New options, all left to be guessed. Free them with wordgames_reader_free.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_reader_new() -> Option<Box<WordgamesReader>> {
    boxed(|| Ok(WordgamesReader::default()))
}

/// Names the text encoding, such as "windows-1252". Reading fails if there is no such encoding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_encoding(
    reader: Option<&mut WordgamesReader>,
    encoding: *const c_char,
) -> Status {
    unsafe { set(reader, "encoding", encoding, |options| &mut options.encoding) }
}

/// Names the column of words: its header, letter or number from 1; "all" for every cell; "line" for
/// whole lines; or "spaces" for each word between spaces. Reading fails if there is no such column.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_column(
    reader: Option<&mut WordgamesReader>,
    column: *const c_char,
) -> Status {
    unsafe { set(reader, "column", column, |options| &mut options.column) }
}

/// Names a workbook's sheet, or gives its number from 1. Reading fails if there is no such sheet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_sheet(
    reader: Option<&mut WordgamesReader>,
    sheet: *const c_char,
) -> Status {
    unsafe { set(reader, "sheet", sheet, |options| &mut options.sheet) }
}

/// Gives the lists that are read a language, which also guides the guess of a legacy encoding.
/// Fails if `tag` is no language tag, such as "es".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wordgames_reader_set_language(
    reader: Option<&mut WordgamesReader>,
    tag: *const c_char,
) -> Status {
    status(|| {
        given(reader, "reader")?.0.language = unsafe { text(tag, "tag") }?.parse()?;
        Ok(())
    })
}

/// Frees the options.
#[unsafe(no_mangle)]
pub extern "C" fn wordgames_reader_free(reader: Option<Box<WordgamesReader>>) {
    drop(reader);
}
