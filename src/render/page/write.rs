//! Lays a subject out as worksheets or as a book, and has the pages written.

use super::canvas::Area;
use super::document::{Document, INCH};
use super::fonts::Fonts;
use super::sheet::Sheet;
use super::typeset::Typesetter;
use super::{book, pdf, svg};
use crate::error::Result;
use crate::render::font_file::FontFinder;
use crate::render::format::Format;
use crate::render::layout::{KeyPages, Layout};
use crate::render::subject::{Sink, Subject};
use crate::search::{Batch, BatchKind, Puzzle};
use crate::watch::Watch;

/// Office printers cannot reach the last quarter of an inch; twice that looks better.
const SHEET_MARGIN: f32 = 0.55 * INCH;

pub(crate) fn write(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    finder: FontFinder<'_>,
    watch: Watch<'_>,
    sink: Sink<'_>,
) -> Result<()> {
    let puzzles = subject.puzzles();
    let language = puzzles[0].spelling().language.code();
    let setter = Typesetter::new(Fonts::new(layout.font.as_ref(), finder, language)?);
    let key = layout.key_for(format);
    let document = match subject {
        Subject::Many(Batch { kind: BatchKind::Book { title }, .. }) => {
            book::lay_out(puzzles, title.as_deref(), key, layout, &setter, watch)?
        }
        _ => worksheets(puzzles, key, layout, &setter, watch)?,
    };
    match format {
        Format::Svg => svg::write(document, setter.fonts(), watch, sink),
        _ => sink(&pdf::write(document, setter.fonts(), watch)?),
    }
}

/// A worksheet for each puzzle, numbered if there are several, and then all their keys.
fn worksheets<'a>(
    puzzles: &'a [Puzzle],
    key: KeyPages,
    layout: &'a Layout,
    setter: &'a Typesetter<'a>,
    watch: Watch<'_>,
) -> Result<Document<'a>> {
    let (width, height) = layout.paper.points();
    let area = Area { width: width - 2.0 * SHEET_MARGIN, height: height - 2.0 * SHEET_MARGIN };
    let mut pages = Vec::new();
    let mut add_sheets = |is_key: bool| -> Result<()> {
        for (puzzle, number) in puzzles.iter().zip(1..) {
            watch.report(0.0)?;
            let number = (puzzles.len() > 1).then_some(number);
            let sheet = Sheet { puzzle, layout, setter, area, number, is_key };
            for page in sheet.pages()? {
                pages.push(page.moved(SHEET_MARGIN, SHEET_MARGIN));
            }
        }
        Ok(())
    };
    if key != KeyPages::Only {
        add_sheets(false)?;
    }
    if key != KeyPages::None {
        add_sheets(true)?;
    }
    Ok(Document { title: layout.wording(&puzzles[0]).title().into(), width, height, pages })
}
