//! Lays a document out as worksheets, a book or its cover, and has the pages written.

use std::cell::RefCell;

use super::document::{book, cover, printer, worksheets};
use super::drawing::Pages;
use super::press::Press;
use super::sheet::Arrangement;
use super::text::Fonts;
use super::typeset::Typesetter;
use super::writers::{pdf, png, svg};
use crate::limits;
use crate::message::{Code, Error, Message, Result};
use crate::render::font_file::FontFinder;
use crate::render::format::Format;
use crate::render::layout::{KeyPages, Layout, OnlyPage, PdfKind};
use crate::render::sink::Sink;
use crate::sheet::{Document, Side};
use crate::watch::Watch;

/// More than this make a picture that is too tall to use.
const MOST_PAGES_IN_A_PICTURE: usize = 4;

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
    let setter = Typesetter::new(Fonts::new(layout, finder, document)?, layout.palette());
    let notices = RefCell::default();
    let press = Press { document, layout, setter: &setter, watch, notices: &notices };
    let is_pdf = matches!(format, Format::Pdf | Format::Cover);
    let pages = match layout.only_page.filter(|_| !is_pdf) {
        None => lay_out(press, format)?,
        Some(OnlyPage::Cover) => lay_out(press, Format::Cover)?,
        Some(OnlyPage::Number(number)) => only(lay_out(press, format)?, number)?,
    };
    let fonts = setter.fonts();
    let pdf_kind = is_pdf.then(|| pdf_kind(document, layout)).transpose()?;
    if format == Format::Png && pages.pages.len() > MOST_PAGES_IN_A_PICTURE {
        let count = pages.pages.len();
        let text = format!(
            "the picture has {count} pages, one below another; put {{n}} in its name for a file for each puzzle"
        );
        notices.borrow_mut().push(Message::new(Code::TallPicture, text).with("count", count));
    }
    match (sink, pdf_kind) {
        (None, _) => {}
        (Some(sink), Some(kind)) => {
            sink(&pdf::write(pages, fonts, &document.locale, kind, watch)?)?
        }
        (Some(sink), None) if format == Format::Svg => svg::write(pages, fonts, watch, sink)?,
        (Some(sink), None) => sink(&png::write(pages, fonts, layout.dpi(), watch)?)?,
    }
    Ok(notices.take())
}

fn only(mut pages: Pages<'_>, number: usize) -> Result<Pages<'_>> {
    let count = pages.pages.len();
    if number > count {
        let text = format!("there is no page {number}: the last is page {count}");
        let error = Error::new(Code::NoSuchPage, text).with("count", count);
        return Err(error.option("only_page", "to choose another"));
    }
    pages.pages = vec![pages.pages.swap_remove(number - 1)];
    Ok(pages)
}

/// Each cell is a part of a tagged PDF, which takes time and memory. So by default only worksheets
/// are tagged, and only as many as a few classes need.
fn pdf_kind(document: &Document<'_>, layout: &Layout) -> Result<PdfKind> {
    const MOST_CELLS_BY_DEFAULT: usize = 50_000;
    let cells = || {
        let boards = document.puzzles.iter().filter_map(|it| it.board(Side::Puzzle, &layout.sheet));
        boards.map(|board| board.squares.len()).sum()
    };
    match layout.pdf {
        Some(PdfKind::Tagged) => {
            limits::TAGGED_CELLS.check(cells()).map_err(|error| error.value("pdf", "untagged"))?;
            Ok(PdfKind::Tagged)
        }
        Some(kind) => Ok(kind),
        None if document.front_matter.is_none() && cells() <= MOST_CELLS_BY_DEFAULT => {
            Ok(PdfKind::Tagged)
        }
        None => Ok(PdfKind::Untagged),
    }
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
                press.note(printer::trim_notice(layout.paper));
                press.note(printer::page_count_notice(layout, book.pages.len()));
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
    let setter = Typesetter::new(Fonts::new(layout, finder, document)?, layout.palette());
    let puzzles = &document.puzzles;
    let press = Press { document, layout, setter: &setter, watch, notices: &RefCell::default() };
    let area = if document.front_matter.is_some() {
        book::likely_area(layout, puzzles.len())
    } else {
        worksheets::sheet_area(layout)
    };
    let mut capacities = Vec::new();
    for (at, &puzzle) in puzzles.iter().enumerate() {
        watch.report(1.0)?;
        let arrangement =
            Arrangement::new(press, puzzle, Side::Puzzle, area, Some(layout.number(at)))?;
        capacities.push(arrangement.capacity()?);
    }
    Ok(capacities)
}
