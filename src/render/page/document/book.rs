//! A book: front matter, chapters of puzzles, and the solutions, bound with mirrored margins.

use super::front::FrontPages;
use super::printer::{FEWEST_PAGES, gutter};
use super::prose::Section;
use crate::message::{Code, Error, Result};
use crate::render::layout::{KeyPages, Layout};
use crate::render::page::drawing::{Area, Bookmark, Drawing, Pages, Tag};
use crate::render::page::press::Press;
use crate::render::page::sheet::{Arrangement, Fit, Solutions, note_shortfalls};
use crate::render::page::trim::footer_height;
use crate::render::page::typeset::{Align, LEADING, LEAST_LARGE_PRINT, Style};
use crate::render::paper::INCH;
use crate::sheet::{FrontMatter, Printable, Side};

/// Added to the least gutter, so that a pencil can reach the inner column.
const GUTTER_COMFORT: f32 = 0.25 * INCH;
const OUTER_MARGIN: f32 = 0.5 * INCH;

const FOLIO_SIZE: f32 = 10.0;
const GAP_ABOVE_FOLIO: f32 = 8.0;

const USUAL_KEYS_PER_PAGE: usize = 4;

/// A page before it is bound.
#[derive(Default)]
struct Leaf<'a> {
    drawing: Drawing<'a>,
    has_folio: bool,
    /// The puzzle that it shows, counted from 0.
    puzzle: Option<usize>,
}

/// All the pages, with what refers to them.
#[derive(Default)]
struct Contents<'a> {
    leaves: Vec<Leaf<'a>>,
    bookmarks: Vec<Bookmark>,
    /// For each puzzle, the page of its solution, counted from 0.
    solution_pages: Vec<usize>,
}

impl<'a> Contents<'a> {
    fn add(&mut self, drawings: Vec<Drawing<'a>>, has_folio: bool, puzzle: Option<usize>) {
        self.leaves.extend(drawings.into_iter().map(|drawing| Leaf { drawing, has_folio, puzzle }));
    }

    fn add_sections(&mut self, sections: Vec<Section<'a>>) {
        for Section { heading, pages } in sections {
            self.bookmark(&heading, false);
            self.add(pages, true, None);
        }
    }

    /// Marks the page that comes next.
    fn bookmark(&mut self, text: &str, is_nested: bool) {
        if !text.is_empty() {
            self.bookmarks.push(Bookmark { text: text.into(), page: self.leaves.len(), is_nested });
        }
    }

    /// Adds a blank page if the next would be the back of a leaf.
    fn turn_to_recto(&mut self) {
        self.leaves.resize_with(self.leaves.len().next_multiple_of(2), Leaf::default);
    }

    /// Adds a blank page if the next would be the front of a leaf.
    fn turn_to_verso(&mut self) {
        if self.leaves.len().is_multiple_of(2) {
            self.leaves.push(Leaf::default());
        }
    }
}

pub(crate) fn lay_out<'a>(
    press: Press<'a>,
    front: &'a FrontMatter,
    key: KeyPages,
) -> Result<Pages<'a>> {
    let layout = press.layout;
    let puzzles = &press.document.puzzles;
    // The gutter depends on the number of pages, which a wider gutter can raise.
    let mut page_count = if key == KeyPages::Only { 0 } else { puzzles.len() };
    loop {
        press.notices.take();
        let area = area(layout, page_count);
        let book = Book { press, puzzles, front: FrontPages { press, front, area }, area };
        let contents = book.contents(key)?;
        let is_settled = gutter(contents.leaves.len()) <= gutter(page_count);
        if !is_settled {
            page_count = contents.leaves.len();
            continue;
        }
        let bookmarks = contents.bookmarks.clone();
        let document = Pages::new(book.front.title(), layout.page_size(), book.bind(contents)?);
        return Ok(Pages { author: front.author.clone(), bookmarks, ..document });
    }
}

/// The room on a page of a book of so many puzzles, erring on the small side.
pub(crate) fn likely_area(layout: &Layout, puzzle_count: usize) -> Area {
    area(layout, 2 * puzzle_count + FEWEST_PAGES)
}

fn area(layout: &Layout, page_count: usize) -> Area {
    let (width, height) = layout.page_size();
    Area {
        width: width - gutter(page_count) - GUTTER_COMFORT - OUTER_MARGIN,
        height: height
            - 2.0 * OUTER_MARGIN
            - LEADING * folio_size(layout)
            - GAP_ABOVE_FOLIO
            - footer_height(layout),
    }
}

fn folio_size(layout: &Layout) -> f32 {
    if layout.large_print { LEAST_LARGE_PRINT } else { FOLIO_SIZE }
}

#[derive(Clone, Copy)]
struct Book<'a> {
    press: Press<'a>,
    puzzles: &'a [&'a dyn Printable],
    front: FrontPages<'a>,
    area: Area,
}

impl<'a> Book<'a> {
    fn contents(self, key: KeyPages) -> Result<Contents<'a>> {
        let mut body = Contents::default();
        if key != KeyPages::Only {
            body.add_sections(self.front.opening_sections()?);
            self.add_puzzles(&mut body)?;
        }
        if key != KeyPages::None {
            self.add_solutions(&mut body)?;
        }
        if key != KeyPages::Only {
            body.add_sections(self.front.closing_sections()?);
        }
        body.turn_to_recto();

        // What comes before the body fills whole leaves, so each of its pages keeps its side.
        let mut whole = Contents::default();
        whole.add(vec![self.front.title_page()?, self.front.copyright_page()?], false, None);
        let offset =
            (whole.leaves.len() + self.front.contents(&body.bookmarks)?.len()).next_multiple_of(2);
        for page in body.bookmarks.iter_mut().map(|it| &mut it.page).chain(&mut body.solution_pages)
        {
            *page += offset;
        }
        whole.add(self.front.contents(&body.bookmarks)?, true, None);
        whole.turn_to_recto();
        whole.leaves.append(&mut body.leaves);
        Ok(Contents { leaves: whole.leaves, ..body })
    }

    fn sheet(self, at: usize) -> Result<Arrangement<'a>> {
        Arrangement::new(
            self.press,
            self.puzzles[at],
            Side::Puzzle,
            self.area,
            Some(self.press.number(at)),
        )
    }

    fn add_puzzles(self, contents: &mut Contents<'a>) -> Result<()> {
        let fits = self.fits()?;
        note_shortfalls(self.press, &fits);
        let mut chapter = None;
        for (at, puzzle) in self.puzzles.iter().enumerate() {
            self.press.watch.report(0.0)?;
            let mut is_first = at == 0;
            if let Some(name) = puzzle.chapter().filter(|&name| Some(name) != chapter) {
                chapter = Some(name);
                contents.turn_to_recto();
                contents.bookmark(name, false);
                contents.add(vec![self.front.chapter_page(name, *puzzle)?], false, None);
                is_first = true;
            }
            if fits[at].needs_facing_page() {
                contents.turn_to_verso();
            } else if is_first {
                contents.turn_to_recto();
            }
            let title = puzzle.shown_title(&self.press.layout.sheet);
            contents.bookmark(&self.press.caption(at), chapter.is_some());
            let pages = self.sheet(at)?.pages(fits[at]).map_err(|error| error.about_list(title))?;
            contents.add(pages, true, Some(at));
        }
        Ok(())
    }

    /// The sizes for each puzzle. All lists of words have the same columns, as wide as the longest
    /// word needs, unless narrower ones keep more pages whole.
    fn fits(self) -> Result<Vec<Fit>> {
        /// A word that is so many times as wide as is usual keeps its wide columns to itself.
        const FREAK: f32 = 1.7;
        let mut widths = Vec::new();
        for at in 0..self.puzzles.len() {
            self.press.watch.report(0.0)?;
            // What cannot be set is reported below, with all else that cannot.
            widths.extend(self.sheet(at).and_then(|sheet| sheet.widest_word()).ok().flatten());
        }
        widths.sort_unstable_by(f32::total_cmp);
        let usual = widths.get(widths.len() / 2).copied().unwrap_or(0.0);
        let widest = widths.into_iter().rfind(|&ems| ems <= FREAK * usual).unwrap_or(0.0);
        let shortfalls = |fits: &[Fit]| {
            fits.iter().filter(|fit| fit.falls_short(self.press.layout.large_print)).count()
        };
        let mut best = self.fits_for(widest)?;
        for word_ems in [usual, 0.0] {
            if shortfalls(&best) > 0 {
                let fits = self.fits_for(word_ems)?;
                best = std::cmp::min_by_key(best, fits, |fits| shortfalls(fits));
            }
        }
        Ok(best)
    }

    /// The sizes with columns of `word_ems`, or one error that names each puzzle that cannot be
    /// printed. Grids of one size get the same cells and the same size of list.
    fn fits_for(self, word_ems: f32) -> Result<Vec<Fit>> {
        let mut fits = Vec::new();
        let mut failures = Vec::new();
        for (at, puzzle) in self.puzzles.iter().enumerate() {
            self.press.watch.report(0.0)?;
            match self.sheet(at).and_then(|sheet| sheet.fit(word_ems)) {
                Ok(fit) => fits.push(fit),
                Err(error) => {
                    failures.push(error.about_list(puzzle.shown_title(&self.press.layout.sheet)))
                }
            }
        }
        if failures.is_empty() {
            return Ok(Fit::evened(&fits));
        }
        let (failed, all) = (failures.len(), self.puzzles.len());
        let heading = format!("{failed} of {all} puzzles cannot be printed, so no book was made:");
        Err(Error::together(Code::ListsFailed, heading, failures)
            .with("failed", failed)
            .with("count", all))
    }

    fn add_solutions(self, contents: &mut Contents<'a>) -> Result<()> {
        let Self { press, area, .. } = self;
        let per_page = press.layout.keys_per_page.unwrap_or(USUAL_KEYS_PER_PAGE);
        contents.bookmark(press.phrases(&press.document.locale).get("solutions"), false);
        for (page, count) in (Solutions { press, area, per_page }).pages()? {
            contents.solution_pages.extend(std::iter::repeat_n(contents.leaves.len(), count));
            contents.add(vec![page], true, None);
        }
        Ok(())
    }

    /// Puts each leaf between its margins, with its number and the page of its solution at its foot.
    fn bind(self, contents: Contents<'a>) -> Result<Vec<Drawing<'a>>> {
        let Press { layout, setter, .. } = self.press;
        let style = Style::plain(folio_size(layout)).shaded(setter.palette.ink);
        let inner = layout.page_size().0 - self.area.width - OUTER_MARGIN;
        let foot = self.area.height + GAP_ABOVE_FOLIO;
        let mut pages = Vec::new();
        for (Leaf { mut drawing, has_folio, puzzle }, number) in
            contents.leaves.into_iter().zip(1_usize..)
        {
            // A book that is read from the right is bound there.
            let is_left_page =
                number.is_multiple_of(2) != self.press.document.locale.is_right_to_left;
            if !drawing.is_blank() {
                drawing.put(self.press.footer(self.area.width)?, 0.0, foot + LEADING * style.size);
            }
            if has_folio {
                let folio = setter.paragraph(
                    &number.to_string(),
                    style,
                    self.area.width,
                    Align::start(!is_left_page),
                )?;
                drawing.put(folio.tagged(Tag::Artifact), 0.0, foot);
            }
            if let Some(at) = puzzle
                && let Some(page) = contents.solution_pages.get(at)
            {
                let text = self
                    .press
                    .phrases(&self.puzzles[at].locale())
                    .with("solution-page", &[&(page + 1)]);
                let room = self.area.width - 6.0 * style.size;
                drawing.put(
                    setter.one_line(&text, "the wording", Style::soft(style.size), room)?,
                    3.0 * style.size,
                    foot,
                );
            }
            pages
                .push(drawing.moved(if is_left_page { OUTER_MARGIN } else { inner }, OUTER_MARGIN));
        }
        Ok(pages)
    }
}
