//! A book: a title page, a puzzle a page, and the solutions at the back, with mirrored margins.

use super::canvas::{Area, Block};
use super::document::{Document, INCH};
use super::grid::{GridDrawing, Showing};
use super::sheet::{LARGE_PRINT, Sheet};
use super::typeset::{Align, LEADING, Style, Typesetter};
use crate::error::{Error, Result, Status, quoted};
use crate::render::layout::{KeyPages, Layout};
use crate::render::wording::{Phrase, Wording};
use crate::search::Puzzle;
use crate::watch::Watch;

/// The least gutter that print-on-demand services accept, in inches, by the most pages that it is for.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

/// Added to the least gutter, so that a pencil can reach the inner column.
const GUTTER_COMFORT: f32 = 0.25 * INCH;
const OUTER_MARGIN: f32 = 0.5 * INCH;

const FOLIO_SIZE: f32 = 10.0;
const BOOK_TITLE_SIZES: [f32; 4] = [44.0, 34.0, 26.0, 18.0];
const HEADING_SIZE: f32 = 16.0;
const CAPTION_SIZE: f32 = 10.0;

/// Solutions go four to a page unless their letters would be smaller than this.
const LEAST_SOLUTION_LETTER: f32 = 4.5;
const LARGEST_SOLUTION_CELL: f32 = 26.0;
const GAP: f32 = 16.0;

#[derive(Clone, Copy)]
struct Book<'a> {
    puzzles: &'a [Puzzle],
    layout: &'a Layout,
    setter: &'a Typesetter<'a>,
    wording: Wording<'a>,
    area: Area,
    watch: Watch<'a>,
}

pub(super) fn lay_out<'a>(
    puzzles: &'a [Puzzle],
    title: Option<&str>,
    key: KeyPages,
    layout: &'a Layout,
    setter: &'a Typesetter<'a>,
    watch: Watch<'a>,
) -> Result<Document<'a>> {
    let (width, height) = layout.paper.points();
    let wording = layout.wording(&puzzles[0]);
    let title = title.unwrap_or(wording.get(Phrase::Book));
    let folio = Style::plain(if layout.large_print { LARGE_PRINT } else { FOLIO_SIZE });
    let folio_top = height - 2.0 * OUTER_MARGIN - LEADING * folio.size;
    // The gutter depends on the number of pages, which a wider gutter can raise.
    let mut page_count = if key == KeyPages::Only { 0 } else { puzzles.len() };
    loop {
        let inner = gutter(page_count) + GUTTER_COMFORT;
        let area = Area { width: width - inner - OUTER_MARGIN, height: folio_top - GAP / 2.0 };
        let pages = Book { puzzles, layout, setter, wording, area, watch }.pages(title, key)?;
        if gutter(pages.len()) > gutter(page_count) {
            page_count = pages.len();
            continue;
        }
        let bind = |(mut page, number): (Block<'a>, usize)| {
            let (left, align) = if number.is_multiple_of(2) {
                (OUTER_MARGIN, Align::LEFT)
            } else {
                (inner, Align::RIGHT)
            };
            if number > 1 {
                page.put(
                    setter.paragraph(&number.to_string(), folio, area.width, align)?,
                    0.0,
                    folio_top,
                );
            }
            Ok(page.moved(left, OUTER_MARGIN))
        };
        let pages = pages.into_iter().zip(1..).map(bind).collect::<Result<_>>()?;
        return Ok(Document { title: title.into(), width, height, pages });
    }
}

fn gutter(page_count: usize) -> f32 {
    GUTTERS.iter().find(|(most, _)| page_count <= *most).map_or(0.0, |(_, inches)| inches * INCH)
}

impl<'a> Book<'a> {
    fn pages(self, title: &str, key: KeyPages) -> Result<Vec<Block<'a>>> {
        let mut pages = vec![self.title_page(title)?];
        if key != KeyPages::Only {
            pages.extend(self.puzzle_pages()?);
        }
        let mut solved = 0;
        while key != KeyPages::None && solved < self.puzzles.len() {
            self.watch.report(0.0)?;
            let (page, count) = self.solutions(solved)?;
            pages.push(page);
            solved += count;
        }
        Ok(pages)
    }

    /// The pages of all the puzzles, or one error that names each that cannot be printed.
    fn puzzle_pages(self) -> Result<Vec<Block<'a>>> {
        let Self { puzzles, layout, setter, area, .. } = self;
        let mut pages = Vec::new();
        let mut failures = Vec::new();
        for (puzzle, number) in puzzles.iter().zip(1..) {
            self.watch.report(0.0)?;
            let sheet = Sheet { puzzle, layout, setter, area, number: Some(number), is_key: false };
            match sheet.pages() {
                Ok(sheet) => pages.extend(sheet),
                Err(error) => failures.push(error.about(&quoted(layout.wording(puzzle).title()))),
            }
        }
        if failures.is_empty() {
            return Ok(pages);
        }
        let heading = format!(
            "{} of {} puzzles cannot be printed, so no book was made:",
            failures.len(),
            puzzles.len()
        );
        Err(Error::together(heading, failures))
    }

    fn centred(self, text: &str, style: Style, width: f32) -> Result<Block<'a>> {
        self.setter.paragraph(text, style, width, Align::CENTRE)
    }

    fn title_page(self, title: &str) -> Result<Block<'a>> {
        /// The title's middle stands this far down the page, a little above the centre.
        const OPTICAL_MIDDLE: f32 = 0.38;
        let Area { width, height } = self.area;
        let mut page = Block::default();
        let longest = self.setter.widest(title.split(' '), Style::bold(1.0))?;
        for size in BOOK_TITLE_SIZES {
            page = self.centred(title, Style::bold(size), width)?;
            if page.height <= height / 3.0 && longest * size <= width {
                break;
            }
        }
        page.rule((0.4 * width, page.height + GAP), 0.2 * width, 1.2);
        let count = if self.puzzles.len() > 1 {
            self.wording.with(Phrase::Count, self.puzzles.len())
        } else {
            String::new()
        };
        page.stack(2.0 * GAP, self.centred(&count, Style::soft(LARGE_PRINT + 2.0), width)?);
        if page.height + GAP > height {
            return Err(Error::new(
                Status::Impossible,
                format!("the title {} is too long for a page", quoted(title)),
            ));
        }
        let top = (height - page.height - GAP) * OPTICAL_MIDDLE;
        Ok(page.moved(0.0, top))
    }

    /// A page of solutions from the puzzle at `first`, and how many it holds: four, or one if those
    /// would be too small to read.
    fn solutions(self, first: usize) -> Result<(Block<'a>, usize)> {
        let mut page = self.centred(
            self.wording.get(Phrase::Solutions),
            Style::bold(HEADING_SIZE),
            self.area.width,
        )?;
        let top = page.height + GAP / 2.0;
        let numbers = first..self.puzzles.len().min(first + 4);
        let whole = Area { height: self.area.height - top, ..self.area };
        let quarter = Area { width: (whole.width - GAP) / 2.0, height: (whole.height - GAP) / 2.0 };
        let quarters =
            numbers.clone().map(|at| self.solution(at, quarter)).collect::<Result<Vec<_>>>()?;
        if quarters.iter().any(Option::is_none) {
            let too_large = || {
                Error::new(
                    Status::Impossible,
                    format!("the solution of puzzle {} does not fit a page", first + 1),
                )
            };
            page.put(self.solution(first, whole)?.ok_or_else(too_large)?, 0.0, top);
            return Ok((page, 1));
        }
        let tallest =
            quarters.iter().flatten().fold(0.0, |tallest: f32, it| tallest.max(it.height));
        let top = top + (quarter.height - tallest) / 3.0;
        for (place, block) in quarters.into_iter().flatten().enumerate() {
            let (across, down) = ((place % 2) as f32, (place / 2) as f32);
            page.put(block, across * (quarter.width + GAP), top + down * (quarter.height + GAP));
        }
        Ok((page, numbers.len()))
    }

    /// The key of the puzzle at `at` with its caption, if it fits `area` legibly.
    fn solution(self, at: usize, area: Area) -> Result<Option<Block<'a>>> {
        let puzzle = &self.puzzles[at];
        let caption = format!("{}. {}", at + 1, self.layout.wording(puzzle).title());
        let mut block = self.centred(&caption, Style::bold(CAPTION_SIZE), area.width)?;
        let message = self.centred(
            puzzle.message().unwrap_or_default(),
            Style::plain(CAPTION_SIZE - 1.0),
            area.width,
        )?;
        let grid = GridDrawing::new(
            puzzle,
            self.setter,
            Showing::Key { hide_filler: self.layout.hide_filler },
            LEAST_SOLUTION_LETTER,
        )?;
        let cell = grid.cell_within(Area {
            height: area.height - block.height - message.height - GAP / 2.0,
            ..area
        });
        if cell < grid.least_cell() {
            return Ok(None);
        }
        block.stack(GAP / 4.0, grid.place(cell.min(LARGEST_SOLUTION_CELL), area.width));
        block.stack(GAP / 4.0, message);
        Ok(Some(block))
    }
}
