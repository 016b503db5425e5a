//! Worksheets, one or two to a page, with their keys after them; or bare grids.

use super::canvas::{Area, Block, Pen, Shade};
use super::document::Document;
use super::grid::{GridDrawing, Showing};
use super::press::Press;
use super::sheet::{LARGE_PRINT, Sheet, note_shortfalls};
use super::solutions::Solutions;
use crate::limits;
use crate::message::Result;
use crate::render::layout::{KeyPages, Layout};
use crate::render::paper::INCH;
use crate::search::Puzzle;

/// Office printers cannot reach the last quarter of an inch; twice that looks better.
const MARGIN: f32 = 0.55 * INCH;

/// The side of a cell in a bare grid, unless its letters need more.
const BARE_CELL: f32 = 28.0;

/// A worksheet for each puzzle, numbered if there are several, and then all their keys.
pub(super) fn worksheets<'a>(
    press: Press<'a>,
    puzzles: &'a [Puzzle],
    key: KeyPages,
) -> Result<Document<'a>> {
    let layout = press.layout;
    let (width, height) = layout.page_size();
    let whole = Area { width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN };
    let sheets_of = |area: Area| {
        let numbered = puzzles.iter().zip(1..);
        numbered.map(move |(it, number)| {
            Sheet::new(press, it, area, (puzzles.len() > 1).then_some(number))
        })
    };
    let mut pages = Vec::new();
    if key != KeyPages::Only {
        let mut fits = Vec::new();
        for sheet in sheets_of(sheet_area(layout)) {
            press.watch.report(0.0)?;
            let fit = sheet.fit()?;
            pages.extend(sheet.pages(fit)?);
            // A lone sheet is there twice, so that half a class's pages serve all of it.
            if layout.two_per_page && puzzles.len() == 1 {
                pages.extend(sheet.pages(fit)?);
            }
            fits.push(fit);
        }
        note_shortfalls(press, puzzles, &fits);
        if layout.two_per_page {
            pages = in_pairs(pages, whole);
        }
    }
    match layout.keys_per_page.unwrap_or(1) {
        _ if key == KeyPages::None => {}
        1 => {
            for sheet in sheets_of(whole).map(Sheet::key) {
                press.watch.report(0.0)?;
                pages.extend(sheet.pages(sheet.fit()?)?);
            }
        }
        per_page => {
            let solutions = Solutions { press, puzzles, area: whole, per_page }.pages()?;
            pages.extend(solutions.into_iter().map(|(page, _)| page));
        }
    }
    let pages = pages.into_iter().map(|page| page.moved(MARGIN, MARGIN)).collect();
    Ok(Document::new(layout.wording(&puzzles[0]).title(), (width, height), pages))
}

/// The room for one worksheet.
pub(super) fn sheet_area(layout: &Layout) -> Area {
    let (width, height) = layout.page_size();
    let height =
        if layout.two_per_page { height / 2.0 - 1.5 * MARGIN } else { height - 2.0 * MARGIN };
    Area { width: width - 2.0 * MARGIN, height }
}

/// Half pages two to a page, with a line to cut along.
fn in_pairs(halves: Vec<Block<'_>>, whole: Area) -> Vec<Block<'_>> {
    let mut pages = Vec::new();
    let mut halves = halves.into_iter();
    while let Some(mut page) = halves.next() {
        page.rule((0.0, whole.height / 2.0), whole.width, Pen { shade: Shade::FAINT, ..Pen::THIN });
        page.put(halves.next().unwrap_or_default(), 0.0, (whole.height + MARGIN) / 2.0);
        pages.push(page);
    }
    pages
}

/// Each grid alone, on pages that are just as large as the largest.
pub(super) fn bare_grids<'a>(
    press: Press<'a>,
    puzzles: &'a [Puzzle],
    key: KeyPages,
) -> Result<Document<'a>> {
    let layout = press.layout;
    let mut showings = Vec::new();
    if key != KeyPages::Only {
        showings.push(Showing::Puzzle { cell_lines: layout.cell_lines });
    }
    if key != KeyPages::None {
        showings.push(Showing::Key { hide_filler: layout.hide_filler });
    }
    let least = layout.letter_size.unwrap_or(if layout.large_print { LARGE_PRINT } else { 0.0 });
    let mut size = (0.0_f32, 0.0_f32);
    let mut pages = Vec::new();
    for showing in showings {
        for puzzle in puzzles {
            press.watch.report(0.0)?;
            let grid = GridDrawing::new(puzzle, press.setter, showing, least)?;
            let cell = BARE_CELL.max(grid.least_cell());
            let Area { width, height } = grid.area(cell);
            limits::DRAWN_SIDE.check(puzzle.width().max(puzzle.height()) as usize)?;
            size = (size.0.max(width), size.1.max(height));
            pages.push(grid.place(cell, width));
        }
    }
    Ok(Document::new(layout.wording(&puzzles[0]).title(), size, pages))
}
