//! Pages: one layout, in points from the top left, that the SVG and PDF writers both draw.

mod book;
mod canvas;
mod fonts;
mod grid;
mod list;
mod pdf;
mod pdf_fonts;
mod sheet;
mod svg;
mod typeset;

use super::wording::Wording;
use super::{FontFinder, Format, KeyPages, Layout, Paper, Subject};
use crate::error::Result;
use crate::search::Batch;
use canvas::{Area, Block};
use fonts::Fonts;
use sheet::Sheet;
use typeset::Typesetter;

const INCH: f32 = 72.0;

/// Office printers cannot reach the last quarter of an inch; twice that looks better.
const SHEET_MARGIN: f32 = 0.55 * INCH;

/// Finished pages of one size.
struct Document {
    title: String,
    width: f32,
    height: f32,
    pages: Vec<Block>,
}

impl Paper {
    fn points(self) -> (f32, f32) {
        match self {
            Self::Letter => (8.5 * INCH, 11.0 * INCH),
            Self::A4 => (595.28, 841.89),
            Self::EightByTen => (8.0 * INCH, 10.0 * INCH),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
        }
    }
}

pub(super) fn write(
    subject: Subject<'_>,
    format: Format,
    layout: &Layout,
    finder: FontFinder<'_>,
) -> Result<Vec<u8>> {
    let language = subject.puzzles()[0].spelling().language.code();
    let setter = Typesetter::new(Fonts::new(layout.font.as_ref(), finder, language)?);
    let key = layout.key_for(format);
    let document = match subject {
        Subject::Many(set @ Batch { book: Some(title), .. }) => {
            book::lay_out(set.puzzles(), title.as_deref(), key, layout, &setter)?
        }
        _ => worksheets(subject, key, layout, &setter)?,
    };
    match format {
        Format::Svg => Ok(svg::write(&document, &setter.into_faces()).into_bytes()),
        _ => pdf::write(&document, &setter.into_faces()),
    }
}

/// A worksheet for each puzzle, numbered if there are several, and then all their keys.
fn worksheets(
    subject: Subject<'_>,
    key: KeyPages,
    layout: &Layout,
    setter: &Typesetter<'_>,
) -> Result<Document> {
    let (puzzles, (width, height)) = (subject.puzzles(), layout.paper.points());
    let area = Area { width: width - 2.0 * SHEET_MARGIN, height: height - 2.0 * SHEET_MARGIN };
    let kinds = [(false, key != KeyPages::Only), (true, key != KeyPages::None)];
    let mut pages = Vec::new();
    for (is_key, _) in kinds.into_iter().filter(|(_, is_wanted)| *is_wanted) {
        for (puzzle, number) in puzzles.iter().zip(1..) {
            let number = (puzzles.len() > 1).then_some(number);
            let sheet = Sheet { puzzle, layout, setter, area, number, is_key };
            pages.extend(
                sheet.pages()?.into_iter().map(|page| page.moved(SHEET_MARGIN, SHEET_MARGIN)),
            );
        }
    }
    Ok(Document { title: Wording::new(&puzzles[0], layout).title().into(), width, height, pages })
}
