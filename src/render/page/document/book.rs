//! A book: front matter, chapters of puzzles, and the solutions, bound with mirrored margins.

use super::front::FrontPages;
use crate::message::{Code, Error, Message, Result};
use crate::render::layout::{KeyPages, Layout};
use crate::render::page::drawing::{Area, Bookmark, Drawing, Pages};
use crate::render::page::press::Press;
use crate::render::page::sheet::{Arrangement, Fit, Solutions, note_shortfalls};
use crate::render::page::typeset::{Align, LEADING, LEAST_LARGE_PRINT, Style};
use crate::render::paper::{INCH, Paper};
use crate::sheet::{FrontMatter, Printable, Side};

/// The least gutter that print-on-demand services accept, in inches, by the most pages that it is for.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

/// Added to the least gutter, so that a pencil can reach the inner column.
const GUTTER_COMFORT: f32 = 0.25 * INCH;
const OUTER_MARGIN: f32 = 0.5 * INCH;

/// The fewest pages that those services bind.
const FEWEST_PAGES: usize = 24;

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
        height: height - 2.0 * OUTER_MARGIN - LEADING * folio_size(layout) - GAP_ABOVE_FOLIO,
    }
}

fn folio_size(layout: &Layout) -> f32 {
    if layout.large_print { LEAST_LARGE_PRINT } else { FOLIO_SIZE }
}

fn gutter(page_count: usize) -> f32 {
    GUTTERS.iter().find(|(most, _)| page_count <= *most).map_or(0.0, |(_, inches)| inches * INCH)
}

/// Says if a printer would refuse a book of `count` pages.
pub(crate) fn page_count_notice(paper: Paper, count: usize) -> Option<Message> {
    let most = match paper {
        Paper::LETTER => 590,
        Paper::A4 => 780,
        _ => 828,
    };
    let text = format!(
        "the book has {count} pages, and Amazon KDP prints from {FEWEST_PAGES} to {most} at this size"
    );
    (!(FEWEST_PAGES..=most).contains(&count)).then(|| {
        Message::new(Code::PageCount, text)
            .with("count", count)
            .with("least", FEWEST_PAGES)
            .with("most", most)
    })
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
            for (heading, pages) in self.front.sections()? {
                body.bookmark(&heading, false);
                body.add(pages, true, None);
            }
            self.add_puzzles(&mut body)?;
        }
        if key != KeyPages::None {
            self.add_solutions(&mut body)?;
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
        Arrangement::new(self.press, self.puzzles[at], Side::Puzzle, self.area, Some(at + 1))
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
                contents.add(vec![self.front.chapter_page(name)?], false, None);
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

    /// The sizes for each puzzle, or one error that names each that cannot be printed. Grids of one
    /// size get the same cells and the same size of list.
    fn fits(self) -> Result<Vec<Fit>> {
        let mut fits = Vec::new();
        let mut failures = Vec::new();
        for (at, puzzle) in self.puzzles.iter().enumerate() {
            self.press.watch.report(0.0)?;
            match self.sheet(at).and_then(|sheet| sheet.fit()) {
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
        let style = Style::plain(folio_size(layout));
        let inner = layout.page_size().0 - self.area.width - OUTER_MARGIN;
        let foot = self.area.height + GAP_ABOVE_FOLIO;
        let mut pages = Vec::new();
        for (Leaf { mut drawing, has_folio, puzzle }, number) in
            contents.leaves.into_iter().zip(1_usize..)
        {
            // A book that is read from the right is bound there.
            let is_left_page =
                number.is_multiple_of(2) != self.press.document.locale.is_right_to_left;
            if has_folio {
                let folio = setter.paragraph(
                    &number.to_string(),
                    style,
                    self.area.width,
                    Align::start(!is_left_page),
                )?;
                drawing.put(folio, 0.0, foot);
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
                    setter.one_line(&text, Style::soft(style.size), room)?,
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
