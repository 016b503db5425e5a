//! Worksheets, one or two to a page, with their keys after them; or bare grids.

use crate::limits;
use crate::message::{Error, Result};
use crate::render::layout::{KeyPages, Layout};
use crate::render::page::drawing::{Area, Drawing, Pages, Pen, Shade};
use crate::render::page::press::Press;
use crate::render::page::sheet::{Arrangement, PlacedBoard, Solutions, note_shortfalls};
use crate::render::page::trim::footer_height;
use crate::render::page::typeset::LARGE_PRINT;
use crate::render::paper::INCH;
use crate::sheet::Side;

/// Office printers cannot reach the last quarter of an inch; twice that looks better.
const MARGIN: f32 = 0.55 * INCH;

/// The side of a cell in a bare grid, unless its letters need more.
const BARE_CELL: f32 = 28.0;

/// A worksheet for each puzzle, numbered if there are several, and then all their keys.
pub(crate) fn worksheets<'a>(press: Press<'a>, key: KeyPages) -> Result<Pages<'a>> {
    let layout = press.layout;
    let puzzles = &press.document.puzzles;
    let (width, height) = layout.page_size();
    let whole =
        Area { width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN - footer_height(layout) };
    let sheets_of = |side: Side, area: Area| {
        let is_needed = move |&at: &usize| side == Side::Puzzle || !press.document.repeats_key(at);
        (0..puzzles.len()).filter(is_needed).map(move |at| {
            let is_for_all =
                side == Side::Key && at + 1 < puzzles.len() && press.document.repeats_key(at + 1);
            let is_one_of_many = puzzles.len() > 1 || press.document.place.is_some();
            let is_numbered = is_one_of_many || layout.first_number.is_some();
            let number = (is_numbered && !is_for_all).then_some(press.number(at));
            let name =
                press.document.names.get(at).filter(|_| !is_for_all).map_or("", String::as_str);
            Ok::<_, Error>(Arrangement::new(press, puzzles[at], side, area, number)?.named(name))
        })
    };
    let mut pages = Vec::new();
    if key != KeyPages::Only {
        let mut fits = Vec::new();
        for sheet in sheets_of(Side::Puzzle, sheet_area(layout)) {
            press.watch.report(0.0)?;
            let sheet = sheet?;
            let fit = sheet.fit(0.0)?;
            pages.extend(sheet.pages(fit)?);
            // A lone sheet is there twice, so that half a class's pages serve all of it.
            if layout.two_per_page && puzzles.len() == 1 {
                pages.extend(sheet.pages(fit)?);
            }
            fits.push(fit);
        }
        note_shortfalls(press, &fits);
        if layout.two_per_page {
            pages = in_pairs(pages, whole);
        }
    }
    let has_one_key =
        (1..puzzles.len()).all(|at| press.document.repeats_key(at)) && puzzles.len() > 1;
    match layout.keys_per_page.filter(|_| !has_one_key).unwrap_or(1) {
        _ if key == KeyPages::None => {}
        1 => {
            for sheet in sheets_of(Side::Key, whole) {
                press.watch.report(0.0)?;
                let sheet = sheet?;
                pages.extend(sheet.pages(sheet.fit(0.0)?)?);
            }
        }
        per_page => {
            let solutions = Solutions { press, area: whole, per_page }.pages()?;
            pages.extend(solutions.into_iter().map(|(page, _)| page));
        }
    }
    for page in &mut pages {
        page.put(press.footer(whole.width)?, 0.0, whole.height);
    }
    let pages = pages.into_iter().map(|page| page.moved(MARGIN, MARGIN)).collect();
    Ok(Pages::new(press.document.title, (width, height), pages))
}

/// The room for one worksheet.
pub(crate) fn sheet_area(layout: &Layout) -> Area {
    let (width, height) = layout.page_size();
    let height = height - footer_height(layout);
    let height =
        if layout.two_per_page { height / 2.0 - 1.5 * MARGIN } else { height - 2.0 * MARGIN };
    Area { width: width - 2.0 * MARGIN, height }
}

/// Half pages two to a page, with a line to cut along.
fn in_pairs(halves: Vec<Drawing<'_>>, whole: Area) -> Vec<Drawing<'_>> {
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
pub(crate) fn bare_grids<'a>(press: Press<'a>, key: KeyPages) -> Result<Pages<'a>> {
    let layout = press.layout;
    let puzzles = &press.document.puzzles;
    let mut sides = Vec::new();
    if key != KeyPages::Only {
        sides.push(Side::Puzzle);
    }
    if key != KeyPages::None {
        sides.push(Side::Key);
    }
    let least = layout.letter_size.unwrap_or(if layout.large_print { LARGE_PRINT } else { 0.0 });
    let mut size = (0.0_f32, 0.0_f32);
    let mut pages = Vec::new();
    for side in sides {
        for &puzzle in puzzles {
            press.watch.report(0.0)?;
            let Some(grid) = PlacedBoard::of(press, puzzle, side)? else {
                return Err(Error::clash(
                    &["grid_only"],
                    "a scramble, a match or a bingo card has no bare grid",
                ));
            };
            let grid = grid.at_least(least);
            let cell = BARE_CELL.max(grid.least_cell());
            let Area { width, height } = grid.area(cell);
            limits::DRAWN_SIDE.check(grid.columns.max(grid.rows) as usize)?;
            size = (size.0.max(width), size.1.max(height));
            pages.push(grid.place(cell, width));
        }
    }
    Ok(Pages::new(press.document.title, size, pages))
}
