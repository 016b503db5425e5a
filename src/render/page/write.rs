//! Lays a subject out as worksheets, a book or its cover, and has the pages written.

use std::cell::RefCell;

use super::document::Document;
use super::fonts::Fonts;
use super::press::Press;
use super::sheet::Sheet;
use super::typeset::Typesetter;
use super::{book, cover, pdf, png, svg, worksheets};
use crate::message::{Code, Error, Message, Result};
use crate::render::font_file::FontFinder;
use crate::render::format::Format;
use crate::render::layout::{KeyPages, Layout};
use crate::render::subject::{Sink, Subject};
use crate::search::Puzzle;
use crate::watch::Watch;

/// Writes the pages, and returns notices of what they had to give up. With no `sink` they are only
/// laid out.
pub(crate) fn write(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    finder: FontFinder<'_>,
    watch: Watch<'_>,
    sink: Option<Sink<'_>>,
) -> Result<Vec<Message>> {
    let setter = Typesetter::new(Fonts::new(layout, finder, subject.puzzles())?);
    let notices = RefCell::default();
    let document =
        lay_out(Press { layout, setter: &setter, watch, notices: &notices }, subject, format)?;
    let fonts = setter.fonts();
    match (sink, format) {
        (None, _) => {}
        (Some(sink), Format::Svg) => svg::write(document, fonts, watch, sink)?,
        (Some(sink), Format::Png) => sink(&png::write(document, fonts, layout.dpi(), watch)?)?,
        (Some(sink), _) => sink(&pdf::write(document, fonts, watch)?)?,
    }
    Ok(notices.take())
}

fn lay_out<'a>(press: Press<'a>, subject: Subject<'a>, format: Format) -> Result<Document<'a>> {
    let layout = press.layout;
    let puzzles = subject.puzzles();
    let key = layout.key_for(format);
    match subject.front_matter() {
        Some(front) if format == Format::Cover => cover::lay_out(press, puzzles, front, key),
        None if format == Format::Cover => {
            Err(Error::new(Code::NotABook, "only a book has a cover"))
        }
        _ if layout.grid_only => worksheets::bare_grids(press, puzzles, key),
        Some(_) if layout.two_per_page => Err(Error::new(
            Code::OptionsClash,
            "a book has one puzzle to a page; two are for worksheets",
        )),
        Some(front) => {
            let book = book::lay_out(press, puzzles, front, key)?;
            if format == Format::Pdf && key != KeyPages::Only {
                press.note(book::page_count_notice(layout.paper, book.pages.len()));
            }
            Ok(book)
        }
        None => worksheets::worksheets(press, puzzles, key),
    }
}

/// For each puzzle, the side of the largest square grid that would share a page with its list.
pub(crate) fn capacities(
    puzzles: &[Puzzle],
    is_book: bool,
    layout: &Layout,
    finder: FontFinder<'_>,
    watch: Watch<'_>,
) -> Result<Vec<u32>> {
    let setter = Typesetter::new(Fonts::new(layout, finder, puzzles)?);
    let press = Press { layout, setter: &setter, watch, notices: &RefCell::default() };
    let area = if is_book {
        book::likely_area(layout, puzzles.len())
    } else {
        worksheets::sheet_area(layout)
    };
    let mut capacities = Vec::new();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        watch.report(1.0)?;
        let (columns, rows) = Sheet::new(press, puzzle, area, Some(number)).capacity()?;
        capacities.push(columns.min(rows));
    }
    Ok(capacities)
}
