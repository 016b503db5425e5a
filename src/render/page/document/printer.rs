//! What a print-on-demand service accepts. The figures are Amazon KDP's, as publishers' guides
//! restate them.

use std::ops::RangeInclusive;

use crate::message::{Code, Message};
use crate::render::layout::Layout;
use crate::render::paper::{INCH, Paper};

/// The least gutter in inches, by the most pages that it is for.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];

pub(super) const FEWEST_PAGES: usize = 24;

/// The most pages on white stock and on cream: of the large trims, and of any other.
const LARGE_TRIMS: [(Paper, [usize; 2]); 3] = [
    (Paper::LETTER, [590, 550]),
    (Paper { width: 8.5 * INCH, height: 8.5 * INCH }, [590, 550]),
    (Paper::A4, [780, 730]),
];
const MOST_PAGES: [usize; 2] = [828, 776];

/// What each page adds to the spine, on white stock and on cream, in inches.
const PAGE_THICKNESS: [f32; 2] = [0.002_252, 0.002_5];

/// In inches.
const WIDTHS: RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: RangeInclusive<f32> = 6.0..=11.69;

/// A size that was given in whole millimetres may be this many points off.
const ROUNDING: f32 = 1.5;

pub(super) fn gutter(page_count: usize) -> f32 {
    GUTTERS.iter().find(|(most, _)| page_count <= *most).map_or(0.0, |(_, inches)| inches * INCH)
}

pub(super) fn spine(layout: &Layout, page_count: usize) -> f32 {
    page_count as f32 * PAGE_THICKNESS[usize::from(layout.is_cream)] * INCH
}

/// Says if a printer would refuse a book of `count` pages.
pub(crate) fn page_count_notice(layout: &Layout, count: usize) -> Option<Message> {
    let is_near = |trim: Paper| {
        (trim.width - layout.paper.width).abs().max((trim.height - layout.paper.height).abs())
            < ROUNDING
    };
    let by_stock =
        LARGE_TRIMS.into_iter().find(|&(trim, _)| is_near(trim)).map_or(MOST_PAGES, |it| it.1);
    let most = by_stock[usize::from(layout.is_cream)];
    let text = format!(
        "the book has {count} pages, and Amazon KDP prints from {FEWEST_PAGES} to {most} at this size"
    );
    let notice = Message::new(Code::PageCount, text).with("count", count);
    let notice = notice.with("least", FEWEST_PAGES).with("most", most);
    (!(FEWEST_PAGES..=most).contains(&count)).then_some(notice)
}

/// Says if a printer would refuse a book of this size.
pub(crate) fn trim_notice(trim: Paper) -> Option<Message> {
    let is_within = |side: f32, inches: RangeInclusive<f32>| {
        (inches.start() * INCH - ROUNDING..=inches.end() * INCH + ROUNDING).contains(&side)
    };
    let text = format!(
        "Amazon KDP prints books from {} to {} in wide, and from {} to {} in tall",
        WIDTHS.start(),
        WIDTHS.end(),
        HEIGHTS.start(),
        HEIGHTS.end()
    );
    let notice = Message::new(Code::TrimSize, text).option("paper", "to choose such a size");
    (!is_within(trim.width, WIDTHS) || !is_within(trim.height, HEIGHTS)).then_some(notice)
}
