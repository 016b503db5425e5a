//! The options that settle what a word list's file leaves ambiguous.

use std::ffi::OsStr;

use super::info::{Form, OptionInfo};
use super::table::{Row, Setter, parsed, set_by_name};
use crate::message::{Code, Error, Result};
use crate::named::by_name;
use crate::wordlist::ReadOptions;

const READER: &[Row<ReadOptions>] = &[
    Row::<ReadOptions>::new(
        "header",
        "yes|no",
        "Whether the first row names the columns [default: guessed]",
        Setter::Value(|reader, text| {
            let answers = [("yes", true), ("no", false), ("true", true), ("false", false)];
            reader.header = Some(by_name("setting of header", &answers, text)?);
            Ok(())
        }),
    )
    .form(Form::YesOrNo),
    Row::<ReadOptions>::new(
        "column",
        "NAME",
        "The column of words: its header, letter or number, or several as 1,3; `all` for every \
         cell; `line` for whole lines; `spaces` for each word between spaces",
        Setter::Value(|reader, text| {
            reader.column = Some(text.into());
            Ok(())
        }),
    )
    .form(Form::NameOrNumber),
    Row::<ReadOptions>::new(
        "clue-column",
        "NAME",
        "The column of clues: its header, letter or number; `none` for no clues",
        Setter::Value(|reader, text| {
            reader.clue_column = Some(text.into());
            Ok(())
        }),
    )
    .form(Form::NameOrNumber),
    Row::<ReadOptions>::new(
        "sheet",
        "NAME",
        "A workbook's sheet, by name or number",
        Setter::Value(|reader, text| {
            reader.sheet = Some(text.into());
            Ok(())
        }),
    )
    .form(Form::NameOrNumber),
    Row::new(
        "encoding",
        "NAME",
        "The file's encoding, such as windows-1252 [default: detected]",
        Setter::Value(|reader, text| {
            reader.encoding = Some(text.into());
            Ok(())
        }),
    ),
    Row::new(
        "separator",
        "TEXT",
        "What stands between a word and its clue; `space` for the first run of spaces; `line` for a \
         line end",
        Setter::Text(separator),
    ),
    Row::new(
        "language",
        "TAG",
        "The words' language, which also guides the guess of a legacy encoding",
        Setter::Value(|reader, text| {
            reader.language = parsed(text)?;
            Ok(())
        }),
    ),
];

fn separator(reader: &mut ReadOptions, text: &str) -> Result<()> {
    if text.is_empty() {
        let empty = Error::new(Code::BadText, "the separator is empty");
        return Err(empty.with("name", "the separator").malformed());
    }
    reader.separator = Some(text.into());
    Ok(())
}

/// Every option of the reader.
pub fn reader_options() -> Vec<OptionInfo> {
    READER.iter().map(|row| row.info("Words")).collect()
}

impl ReadOptions {
    /// Sets an option by name, as [`Spec::set_option`](crate::Spec::set_option) does for a puzzle.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take `value`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        set_by_name(READER.iter(), self, name, value.as_ref())
    }
}
