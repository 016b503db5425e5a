//! The options of a page.

use std::ffi::OsStr;
use std::fmt::Display;
use std::str::FromStr;

use super::info::{Form, OptionInfo};
use super::look::{COVER, LAID_OUT, LOOK, PRINTED, has_file, set_builtin};
use super::table::{
    GRIDDED, HIDDEN, Row, SEARCH, Setter, Short, find_row, one_of, parsed, whole_number,
};
use crate::book::Kind;
use crate::message::{Code, Error, Result, quoted};
use crate::render::{Format, Layout, OnlyPage, PdfKind, WORDING_PREFIX};
use crate::saved::PageOptions;
use crate::sheet::{Case, Show};

const SHOWN: &[Format] = &[Format::Csv, Format::Svg, Format::Pdf, Format::Png, Format::Html];
const KEYED: &[Format] =
    &[Format::Text, Format::Csv, Format::Svg, Format::Pdf, Format::Png, Format::Html];

/// The kinds whose lists may keep their words back, and those that list words to tick off.
const ASKING: &[Kind] = &[Kind::Search, Kind::Crossword, Kind::Snake, Kind::Scramble];
const LISTING: &[Kind] = &[Kind::Search, Kind::FillIn, Kind::Snake];

/// The kinds in which each puzzle has answers of its own.
const SOLVED: &[Kind] =
    &[Kind::Search, Kind::Crossword, Kind::FillIn, Kind::Snake, Kind::Scramble, Kind::Match];

const PAGE: &[Row<Layout>] = &[
    Row::<Layout>::new(
        "paper",
        "SIZE",
        "The paper, or a book's trim size; also any WxH in inches, or WxHmm [default: letter]",
        Setter::Value(|layout, text| {
            layout.paper = text.parse()?;
            Ok(())
        }),
    )
    .alias("trim")
    .choices(|| vec!["letter", "a4", "a5", "8.5x11", "8x10", "6x9"])
    .only_in(LAID_OUT),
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
    .one_of("KeyPages", || vec!["page", "none", "only"])
    .only_in(KEYED)
    .unsaved(),
    Row::<Layout>::switch(
        "hide-filler",
        "Leave filler out of the answers, where it is otherwise grey",
        |layout, on| layout.sheet.hide_filler = on,
    )
    .only_in(PRINTED)
    .kinds(HIDDEN),
    Row::<Layout>::switch("name-line", "Add a line for a name and a date", |layout, on| {
        layout.name_line = on;
    })
    .only_in(LAID_OUT),
    Row::<Layout>::new(
        "show",
        "LIST",
        "What the list shows; pairs are words with their clues [default: words, with their \
         pictures]",
        Setter::Value(|layout, text| {
            layout.sheet.listing.show = one_of("kind of list", &Show::NAMES, text)?;
            layout.sheet.listing.is_show_given = true;
            Ok(())
        }),
    )
    .one_of("Show", || Show::NAMES.map(|(name, _)| name).into())
    .only_in(SHOWN)
    .manual("See [the list](pages.md#the-list)"),
    Row::<Layout>::short(
        "clues",
        "The same as --show clues",
        Short {
            option: "show",
            value: "clues",
            is_on: |layout| layout.sheet.listing.show == Show::Clues,
            usual: "words",
        },
    )
    .only_in(SHOWN)
    .kinds(HIDDEN),
    Row::<Layout>::switch("word-bank", "Add a box of the answers to choose from", |layout, on| {
        layout.sheet.listing.word_bank = on
    })
    .only_in(SHOWN)
    .kinds(ASKING),
    Row::<Layout>::switch(
        "answer-lines",
        "Add a line to write on after each entry",
        |layout, on| layout.sheet.listing.answer_lines = on,
    )
    .only_in(LAID_OUT)
    .kinds(HIDDEN),
    Row::<Layout>::switch("tick-boxes", "Add a box to tick before each entry", |layout, on| {
        layout.sheet.listing.tick_boxes = on
    })
    .only_in(LAID_OUT)
    .kinds(LISTING),
    Row::<Layout>::switch("cell-lines", "Draw lines between the cells", |layout, on| {
        layout.sheet.cell_lines = on
    })
    .only_in(LAID_OUT)
    .kinds(HIDDEN),
    Row::<Layout>::new(
        "sort",
        "ORDER",
        "The order of the list [default: typed]",
        Setter::Value(|layout, text| {
            let orders = [("typed", false), ("alphabetical", true)];
            layout.sheet.listing.is_alphabetical = one_of("order", &orders, text)?;
            Ok(())
        }),
    )
    .one_of("Sort", || vec!["typed", "alphabetical"])
    .only_in(SHOWN)
    .kinds(HIDDEN),
    Row::<Layout>::new(
        "list-case",
        "CASE",
        "The case of the listed words [default: typed]",
        Setter::Value(|layout, text| {
            layout.sheet.listing.case = one_of("case", &Case::NAMES, text)?;
            Ok(())
        }),
    )
    .one_of("ListCase", || Case::NAMES.map(|(name, _)| name).into())
    .only_in(SHOWN),
    Row::<Layout>::new(
        "per-page",
        "N",
        "How many worksheets are on a page [default: 1]",
        Setter::Value(|layout, text| {
            layout.two_per_page = one_of("number to a page", &[("1", false), ("2", true)], text)?;
            Ok(())
        }),
    )
    .choices(|| vec!["1", "2"])
    .only_in(PRINTED)
    .form(Form::Whole),
    Row::<Layout>::new(
        "keys-per-page",
        "N",
        "The most keys on a page [default: 4 in a book, else 1]",
        Setter::Value(|layout, text| {
            let counts = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];
            layout.keys_per_page = Some(one_of("number of keys to a page", &counts, text)?);
            Ok(())
        }),
    )
    .choices(|| vec!["1", "2", "4", "6"])
    .only_in(PRINTED)
    .kinds(SOLVED)
    .form(Form::Whole),
    Row::<Layout>::new(
        "letter-size",
        "PT",
        "The smallest size that the grid's letters may have, in points",
        Setter::Value(|layout, text| {
            layout.letter_size = Some(within(text, 4.0, 200.0, "the size of letters")?);
            Ok(())
        }),
    )
    .only_in(LAID_OUT)
    .form(Form::Real),
    Row::<Layout>::new(
        "dpi",
        "N",
        "Pixels to the inch in a PNG [default: 200]",
        Setter::Value(|layout, text| {
            layout.dpi = Some(within(text, 20, 1_200, "the dpi")?);
            Ok(())
        }),
    )
    .only_in(&[Format::Png])
    .form(Form::Whole),
    Row::<Layout>::new(
        "only-page",
        "N",
        "Make a picture of just this page, counted from 1, or of a book's `cover`",
        Setter::Value(|layout, text| {
            layout.only_page = Some(match text.trim() {
                "cover" => OnlyPage::Cover,
                _ => OnlyPage::Number(within(text, 1, 1_000_000, "the page")?),
            });
            Ok(())
        }),
    )
    .only_in(&[Format::Svg, Format::Png])
    .form(Form::NameOrNumber)
    .unsaved(),
    Row::<Layout>::switch("grid-only", "Draw the grid alone, cropped", |layout, on| {
        layout.grid_only = on
    })
    .only_in(PRINTED)
    .kinds(GRIDDED),
    Row::<Layout>::switch(
        "large-print",
        "Use letters of 18 pt or more for the grid and the list, and 16 pt or more for the rest",
        |layout, on| {
            layout.large_print = on;
        },
    )
    .only_in(LAID_OUT)
    .manual("See [sizes](pages.md#sizes)"),
    Row::<Layout>::new(
        "wording",
        "NAME=TEXT",
        "Replace a fixed phrase, as in instruction=\"Find them all!\"; may be given again",
        Setter::Repeated(wording),
    )
    .only_in(SHOWN)
    .form(Form::Phrases)
    .manual("See [wording](pages.md#wording)"),
    Row::<Layout>::new(
        "first-number",
        "N",
        "The number of the first puzzle, for a later volume [default: 1]",
        Setter::Value(|layout, text| {
            layout.first_number = Some(within(text, 0, 1_000_000, "the first number")?);
            Ok(())
        }),
    )
    .only_in(LAID_OUT)
    .form(Form::Whole),
    Row::<Layout>::switch(
        "show-level",
        "Print the level of difficulty [default: only in a book]",
        |layout, on| {
            layout.shows_level = Some(on);
        },
    )
    .only_in(LAID_OUT)
    .kinds(SEARCH),
    Row::<Layout>::new(
        "hints",
        "N",
        "The most hints that a page to play gives for a puzzle; 0 is none [default: no limit]",
        Setter::Value(|layout, text| {
            layout.hints = Some(whole_number(text, "the number of hints")?);
            Ok(())
        }),
    )
    .only_in(&[Format::Html])
    .kinds(SOLVED)
    .form(Form::Whole),
    Row::<Layout>::new(
        "pdf",
        "SORT",
        "Whether a PDF is tagged for screen readers; bare has no bookmarks or metadata either, as \
         some printers ask [default: tagged; for a book, untagged]",
        Setter::Value(|layout, text| {
            let kinds = [
                ("tagged", PdfKind::Tagged),
                ("untagged", PdfKind::Untagged),
                ("bare", PdfKind::Bare),
            ];
            layout.pdf = Some(one_of("sort of PDF", &kinds, text)?);
            Ok(())
        }),
    )
    .one_of("Pdf", || vec!["tagged", "untagged", "bare"])
    .only_in(&[Format::Pdf, Format::Cover])
    .manual("See [screen readers](pages.md#screen-readers)"),
];

fn rows() -> impl Iterator<Item = &'static Row<Layout>> + Clone {
    PAGE.iter().chain(LOOK).chain(COVER)
}

/// A number from `least` to `most`, which an error calls `name`.
fn within<T: FromStr + PartialOrd + Display>(
    text: &str,
    least: T,
    most: T,
    name: &str,
) -> Result<T> {
    let number = text.trim().parse().ok().filter(|number| least <= *number && *number <= most);
    number.ok_or_else(|| {
        Error::new(
            Code::BadNumber,
            format!("{name} must be a number from {least} to {most}, not {}", quoted(text)),
        )
        .with("name", name)
        .with("value", text)
        .malformed()
    })
}

fn wording(layout: &mut Layout, value: &str) -> Result<()> {
    let Some((name, text)) = value.split_once('=') else {
        let text = format!("the wording {} is not of the form NAME=TEXT", quoted(value));
        return Err(Error::new(Code::BadWording, text).with("value", value).malformed());
    };
    layout.set_wording(name, text)
}

/// Every option of a page.
pub fn page_options() -> Vec<OptionInfo> {
    let tables = [(PAGE, "Page"), (LOOK, "Look"), (COVER, "Cover")];
    tables
        .into_iter()
        .flat_map(|(rows, heading)| rows.iter().map(move |row| row.info(heading)))
        .collect()
}

impl Layout {
    /// Sets an option by name, as [`Spec::set_option`](crate::Spec::set_option) does for a puzzle.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take `value`. The layout is then as it was.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        let value = value.as_ref();
        let row = find_row(rows(), name)?;
        if let Some((option, value)) = row.set(self, value)? {
            return self.set_option(option, value);
        }
        // Each phrase is noted under a name of its own, and a file is never named.
        if has_file(self, row.name) {
            self.given.remove(row.name);
        } else if row.is_saved && row.name != "wording" {
            self.given.insert(row.name.replace('-', "_"), value.to_string_lossy().trim().into());
        }
        Ok(())
    }

    /// As [`Layout::set_option`] for an option that names a file, with that file's bytes.
    ///
    /// # Errors
    /// If there is no such option, or it cannot take such a file.
    pub fn set_option_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let row = find_row(rows(), name)?;
        row.set_bytes(self, bytes)?;
        self.given.remove(row.name);
        Ok(())
    }

    /// This layout, with each of the `saved` options that it does not set itself.
    pub(crate) fn over(&self, saved: &PageOptions) -> Result<Self> {
        let mut layout = self.clone();
        for (name, value) in saved.iter().filter(|(name, _)| !self.given.contains_key(*name)) {
            layout.restore(name, value).map_err(|error| {
                Error::new(
                    Code::Damaged,
                    format!("the saved page option {} is damaged: {error}", quoted(name)),
                )
                .with("option", name.as_str())
            })?;
        }
        Ok(layout)
    }

    /// A saved file may come from anyone, so it cannot have a file read or written. As with any
    /// field, an option that is not known is passed over.
    fn restore(&mut self, name: &str, value: &str) -> Result<()> {
        if let Some(phrase) = name.strip_prefix(WORDING_PREFIX) {
            return self.set_wording(phrase, value);
        }
        match find_row(rows(), name) {
            Ok(row) if has_file(self, row.name) => Ok(()),
            Ok(row) if row.is_saved && row.info("").names_file() => {
                set_builtin(self, row.name, value)?;
                self.given.insert(row.name.into(), value.into());
                Ok(())
            }
            Ok(row) if row.is_saved => self.set_option(name, value),
            _ => Ok(()),
        }
    }
}
