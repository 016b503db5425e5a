//! The options of a page.

use std::ffi::OsStr;

use super::table::{OptionInfo, Row, Setter, parsed, set_by_name};
use crate::error::{Error, Result, quoted};
use crate::render::{Format, Layout};

const PRINTED: &[Format] = &[Format::Svg, Format::Pdf];
const SHOWN: &[Format] = &[Format::Svg, Format::Pdf, Format::Html];
const UNSAVED: &[Format] = &[Format::Text, Format::Csv, Format::Svg, Format::Pdf, Format::Html];

const PAGE: &[Row<Layout>] = &[
    Row::<Layout>::new(
        "paper",
        "SIZE",
        "The paper, or a book's trim size [default: letter, which is 8.5x11]",
        Setter::Value(|layout, text| {
            layout.paper = parsed(text)?;
            Ok(())
        }),
    )
    .alias("trim")
    .choices(|| vec!["letter", "a4", "8.5x11", "8x10", "6x9"])
    .only_in(PRINTED),
    Row::<Layout>::new(
        "key",
        "KEY",
        "Put the answers after the puzzles, leave them out, or write only them [default: page in \
         a PDF, else none]",
        Setter::Value(|layout, text| {
            layout.key = Some(parsed(text)?);
            Ok(())
        }),
    )
    .choices(|| vec!["page", "none", "only"])
    .only_in(UNSAVED),
    Row::<Layout>::switch(
        "hide-filler",
        "Leave filler out of the answers, where it is otherwise grey",
        |layout, on| layout.hide_filler = on,
    )
    .only_in(PRINTED),
    Row::<Layout>::switch("name-line", "Add a line for a name and a date", |layout, on| {
        layout.name_line = on;
    })
    .only_in(PRINTED),
    Row::<Layout>::switch("clues", "List the clues in place of the words", |layout, on| {
        layout.clues = on
    })
    .only_in(SHOWN),
    Row::<Layout>::switch(
        "large-print",
        "Keep all text on puzzle pages at 16 pt or more",
        |layout, on| {
            layout.large_print = on;
        },
    )
    .only_in(PRINTED),
    Row::<Layout>::new(
        "font",
        "FILE",
        "A TrueType or OpenType font to use",
        Setter::Path(|layout, path| layout.set_font(path)),
    )
    .only_in(PRINTED),
    Row::<Layout>::new(
        "wording",
        "NAME=TEXT",
        "Replace a fixed phrase, as in instruction=\"Find them all!\"; may be given again",
        Setter::Repeated(wording),
    )
    .only_in(SHOWN),
];

fn wording(layout: &mut Layout, value: &str) -> Result<()> {
    let Some((name, text)) = value.split_once('=') else {
        let text = format!("the wording {} is not of the form NAME=TEXT", quoted(value));
        return Err(Error::argument(text).malformed());
    };
    layout.set_wording(name, text)
}

/// Every option of a page.
pub fn page_options() -> Vec<OptionInfo> {
    PAGE.iter().map(|row| row.info("Page")).collect()
}

impl Layout {
    /// Sets an option by name, as [`Spec::set_option`](crate::Spec::set_option) does for a puzzle.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take `value`. The layout is then as it was.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        set_by_name(PAGE.iter(), self, name, value.as_ref())
    }
}
