//! Lays a document out as worksheets, a book or its cover, and has the pages written.

use std::cell::RefCell;

use super::document::{book, cover, worksheets};
use super::drawing::Pages;
use super::press::Press;
use super::sheet::Arrangement;
use super::text::Fonts;
use super::typeset::Typesetter;
use super::writers::{pdf, png, svg};
use crate::message::{Code, Error, Message, Result};
use crate::render::font_file::FontFinder;
use crate::render::format::Format;
use crate::render::layout::{KeyPages, Layout};
use crate::render::sink::Sink;
use crate::sheet::{Document, Side};
use crate::watch::Watch;

/// Writes the pages, and returns notices of what they had to give up. With no `sink` they are only
/// laid out.
pub(crate) fn write(
    document: &Document<'_>,
    format: Format,
    layout: &Layout,
    finder: FontFinder<'_>,
    watch: Watch<'_>,
    sink: Option<Sink<'_>>,
) -> Result<Vec<Message>> {
    let setter = Typesetter::new(Fonts::new(layout, finder, document)?);
    let notices = RefCell::default();
    let pages =
        lay_out(Press { document, layout, setter: &setter, watch, notices: &notices }, format)?;
    let fonts = setter.fonts();
    match (sink, format) {
        (None, _) => {}
        (Some(sink), Format::Svg) => svg::write(pages, fonts, watch, sink)?,
        (Some(sink), Format::Png) => sink(&png::write(pages, fonts, layout.dpi(), watch)?)?,
        (Some(sink), _) => sink(&pdf::write(pages, fonts, watch)?)?,
    }
    Ok(notices.take())
}

fn lay_out<'a>(press: Press<'a>, format: Format) -> Result<Pages<'a>> {
    let layout = press.layout;
    let key = layout.key_for(format);
    match press.document.front_matter {
        Some(front) if format == Format::Cover => cover::lay_out(press, front, key),
        None if format == Format::Cover => {
            Err(Error::new(Code::NotABook, "only a book has a cover"))
        }
        _ if layout.grid_only => worksheets::bare_grids(press, key),
        Some(_) if layout.two_per_page => Err(Error::clash(
            &["per_page"],
            "a book has one puzzle to a page; two are for worksheets",
        )),
        Some(front) => {
            let book = book::lay_out(press, front, key)?;
            if format == Format::Pdf && key != KeyPages::Only {
                press.note(book::page_count_notice(layout.paper, book.pages.len()));
            }
            Ok(book)
        }
        None => worksheets::worksheets(press, key),
    }
}

/// For each puzzle, the columns and rows of the largest grid that would share a page with its list.
pub(crate) fn capacities(
    document: &Document<'_>,
    layout: &Layout,
    finder: FontFinder<'_>,
    watch: Watch<'_>,
) -> Result<Vec<(u32, u32)>> {
    let setter = Typesetter::new(Fonts::new(layout, finder, document)?);
    let puzzles = &document.puzzles;
    let press = Press { document, layout, setter: &setter, watch, notices: &RefCell::default() };
    let area = if document.front_matter.is_some() {
        book::likely_area(layout, puzzles.len())
    } else {
        worksheets::sheet_area(layout)
    };
    let mut capacities = Vec::new();
    for (&puzzle, number) in puzzles.iter().zip(1..) {
        watch.report(1.0)?;
        let arrangement = Arrangement::new(press, puzzle, Side::Puzzle, area, Some(number))?;
        capacities.push(arrangement.capacity()?);
    }
    Ok(capacities)
}
