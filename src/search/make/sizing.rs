//! Which sizes are worth trying for a list, and which are ruled out by counting alone.

use std::collections::BTreeSet;

use super::lexicon::Lexicon;
use crate::grid::{Frame, Shape};
use crate::limits;
use crate::message::{Code, Error, counted};

/// Beyond this many letters, only a roomy size can be tried out at once.
const MANY_LETTERS: usize = 2_000;
const ROOMY_PERCENT: usize = 60;

/// A smaller grid hides nothing.
const SMALLEST_COMFORTABLE_SIDE: usize = 6;

/// Sizes step by one cell up to this side, and in proportion beyond.
const FINE_SIDE: usize = 25;

/// For a message, sides within this many cells of the expected ones are counted too.
const NEAR: usize = 3;

/// Where other words can be drawn, a grid that is stretched further than this is passed over.
const MOST_PLEASING_STRETCH_PERCENT: usize = 40;

/// A rectangle that is stretched further than this is a strip, and is never an automatic size.
const MOST_STRETCH_PERCENT: usize = 100;

/// Why no puzzle of some size can exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    WordTooLong,
    TooFewCells,
    MessageTooShort,
    MessageTooLong,
}

#[derive(Clone, Copy)]
pub(super) struct Sizing<'a> {
    pub lexicon: &'a Lexicon,
    pub shape: Option<&'a Shape>,
    /// Where automatic sizes begin, if not at a comfortable one.
    pub first_side: Option<u32>,
}

impl<'a> Sizing<'a> {
    pub fn frame(self, width: usize, height: usize) -> Frame {
        frame_of(self.shape, width, height)
    }

    /// The frame whose longer side is `side`: a square, unless a drawn shape is of other proportions.
    pub fn square(self, side: usize) -> Frame {
        let (width, height) = self.proportioned(side);
        self.frame(width, height)
    }

    fn proportioned(self, side: usize) -> (usize, usize) {
        self.shape.map_or((side, side), |shape| shape.proportioned(side))
    }

    fn longest_word(self) -> usize {
        self.lexicon.words.length(self.lexicon.by_length[0])
    }

    fn message_length(self) -> usize {
        self.lexicon.message.as_ref().map_or(0, |message| message.letters.len())
    }

    pub fn has_exact_message(self) -> bool {
        self.lexicon.message.as_ref().is_some_and(|message| !message.is_padded)
    }

    pub fn may_fit(self, frame: &Frame) -> bool {
        self.obstacle(frame).is_none()
    }

    /// Whether `frame` is near enough to the proportions of its shape, or of a square.
    pub fn is_pleasing(self, frame: &Frame) -> bool {
        self.stretch(frame) <= MOST_PLEASING_STRETCH_PERCENT
    }

    /// By how many percent `frame` is wider or taller than its shape, or than a square.
    pub fn stretch(self, frame: &Frame) -> usize {
        let ideal = self.proportioned(frame.width.max(frame.height));
        stretch_percent((frame.width, frame.height), ideal)
    }

    pub fn obstacle(self, frame: &Frame) -> Option<Obstacle> {
        let fewest = self.lexicon.fewest_cells;
        let message = self.message_length();
        if self.longest_word() > frame.longest_in(self.lexicon.basis.directions.bits()) {
            Some(Obstacle::WordTooLong)
        } else if fewest > frame.cell_count {
            Some(Obstacle::TooFewCells)
        } else if fewest + message > frame.cell_count {
            Some(Obstacle::MessageTooLong)
        } else if self.has_exact_message()
            && self.lexicon.letter_count() + message < frame.cell_count
        {
            Some(Obstacle::MessageTooShort)
        } else {
            None
        }
    }

    /// About the least side at which the shape has `cells` cells.
    fn side_for(self, cells: usize) -> usize {
        const SAMPLE_SIDE: usize = 64;
        let sampled =
            self.shape.map_or(SAMPLE_SIDE * SAMPLE_SIDE, |_| self.square(SAMPLE_SIDE).cell_count);
        let area =
            (cells as u64 * (SAMPLE_SIDE * SAMPLE_SIDE) as u64).div_ceil(sampled.max(1) as u64);
        (area.saturating_sub(1).isqrt() + 1).min(limits::GRID_SIDE.most as u64) as usize
    }

    /// Sizes for a puzzle that is given none, the most fitting first.
    pub fn comfortable(self) -> Box<dyn Iterator<Item = Frame> + 'a> {
        if self.has_exact_message() {
            return Box::new(
                self.for_message()
                    .into_iter()
                    .map(move |(width, height)| self.frame(width, height)),
            );
        }
        let cells = (100 * self.lexicon.letter_count() / self.lexicon.style.comfortable_percent)
            .max(self.lexicon.letter_count() + self.message_length());
        let smallest = self.shape.map_or(0, Shape::clear_side).max(SMALLEST_COMFORTABLE_SIDE);
        let side = self.side_for(cells).max(self.longest_word() + 1).max(smallest);
        let side = self.first_side.map_or(side, |side| side as usize);
        Box::new(sides_from(side).map(move |side| self.square(side)))
    }

    /// Sizes at which the words, crossing a natural number of times, leave just the message's cells.
    fn for_message(self) -> Vec<(usize, usize)> {
        let total = self.lexicon.letter_count() + self.message_length();
        let natural_crossings = self.lexicon.words.count() / 3;
        let ideal = self.proportioned(self.side_for(total - natural_crossings));
        let mut ranked = BTreeSet::new();
        for (width, height) in self.sizes_near(ideal, total) {
            let cells = self.cell_count(width, height);
            if cells > total || cells < self.lexicon.fewest_cells + self.message_length() {
                continue;
            }
            let stretch = stretch_percent((width, height), ideal);
            if self.shape.is_none() && stretch > MOST_STRETCH_PERCENT {
                continue;
            }
            let odd_crossings = (total - cells).abs_diff(natural_crossings);
            let awkwardness = stretch + 200 * odd_crossings / self.lexicon.letter_count();
            ranked.insert((awkwardness, height, width));
        }
        ranked.into_iter().map(|(_, height, width)| (width, height)).collect()
    }

    /// The sizes that have about `cells` cells, in any proportions. A large shape is slow to count,
    /// and has enough sizes close to `ideal`.
    fn sizes_near(self, ideal: (usize, usize), cells: usize) -> Vec<(usize, usize)> {
        let near = |side: usize| side.saturating_sub(NEAR).max(1)..=side + NEAR;
        let is_large_shape = self.shape.is_some() && ideal.0.max(ideal.1) > 2 * FINE_SIDE;
        let area = if self.shape.is_some() { ideal.0 * ideal.1 } else { cells };
        let mut sizes = Vec::new();
        if is_large_shape {
            for width in near(ideal.0) {
                sizes.extend(near(ideal.1).map(|height| (width, height)));
            }
        } else {
            let narrowest = if self.shape.is_some() { area.isqrt() * 3 / 5 } else { 1 };
            for short in narrowest.max(1)..=area.isqrt() + NEAR {
                sizes.extend(near(area / short).flat_map(|long| [(long, short), (short, long)]));
            }
        }
        sizes.retain(|&(width, height)| width.max(height) <= limits::GRID_SIDE.most);
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    fn cell_count(self, width: usize, height: usize) -> usize {
        match self.shape {
            Some(shape) => shape.cells(width, height).into_iter().filter(|&inside| inside).count(),
            None => width * height,
        }
    }

    /// `frame` grown on both sides, from the first size at which the words should soon fit.
    pub fn larger_than(self, frame: &Frame) -> impl Iterator<Item = Frame> + use<'a> {
        let percent = if self.lexicon.letter_count() > MANY_LETTERS { ROOMY_PERCENT } else { 100 };
        let cells = 100 * self.lexicon.letter_count() / percent + self.message_length();
        let (width, height) = (frame.width, frame.height);
        let longer = width.max(height);
        let grown = move |side: usize| (width + side - longer, height + side - longer);
        let least_area =
            if self.shape.is_some() { (self.side_for(cells) - 1).pow(2) } else { cells };
        let is_roomy = move |&side: &usize| grown(side).0 * grown(side).1 >= least_area;
        let first = ((longer + 1).max(self.longest_word())..).find(is_roomy).unwrap_or(longer);
        sides_from(first).map(move |side| self.frame(grown(side).0, grown(side).1))
    }

    /// The side to try after `side` has worked.
    pub fn next_smaller(self, side: usize) -> Option<usize> {
        Some(side - (side / (2 * FINE_SIDE)).max(1)).filter(|&side| side > 0)
    }

    pub fn describe(self, frame: &Frame) -> String {
        let (width, height) = (frame.width, frame.height);
        let article =
            if width.to_string().starts_with('8') || matches!(width, 11 | 18) { "an" } else { "a" };
        format!("{article} {width}x{height} {}", self.shape.map_or("grid", Shape::name))
    }

    /// The error for a grid that is too small for the words themselves.
    pub fn explain(self, frame: &Frame, obstacle: Obstacle) -> Error {
        let grid = self.describe(frame);
        let may_cross = self.lexicon.style.may_cross();
        let error = if obstacle == Obstacle::WordTooLong {
            let word = self.lexicon.listed(self.lexicon.by_length[0]).entry.cite();
            let fits_otherwise = self.longest_word() <= frame.longest_in(u8::MAX);
            let why = if fits_otherwise { " in the allowed directions" } else { "" };
            let letters = self.longest_word();
            let text = format!("{word} has {letters} letters, too long for {grid}{why}");
            Error::new(Code::WordTooLong, text).naming("word", word).with("letters", letters)
        } else {
            let words = counted(self.lexicon.words.count(), "word");
            let fewest = self.lexicon.fewest_cells;
            let cells = frame.cell_count;
            let how = if may_cross { "however they cross" } else { "with no crossings" };
            let text = format!(
                "impossible: {words} need at least {fewest} cells {how}, and {grid} has {cells}"
            );
            Error::new(Code::TooFewCells, text).with("needed", fewest).with("cells", cells)
        };
        sized(error, frame)
    }

    /// The error for words that no size suits.
    pub fn no_size(self) -> Error {
        if !self.has_exact_message() {
            let largest = self.square(limits::GRID_SIDE.most);
            return self
                .explain(&largest, self.obstacle(&largest).unwrap_or(Obstacle::TooFewCells));
        }
        let length = counted(self.message_length(), "letter");
        let text = format!(
            "gave up: found no size in which these words leave just {length} for the message"
        );
        Error::new(Code::NoSizeForMessage, text)
            .with("letters", self.message_length())
            .option("pad_message", "to follow it with filler")
    }
}

/// `error` with the size of `frame` among its values.
pub(super) fn sized(error: Error, frame: &Frame) -> Error {
    error.with("width", frame.width).with("height", frame.height)
}

pub(super) fn frame_of(shape: Option<&Shape>, width: usize, height: usize) -> Frame {
    match shape {
        Some(shape) => Frame::shaped(width, height, &shape.cells(width, height)),
        None => Frame::rectangle(width, height),
    }
}

/// By how much `size` is wider or taller than the proportions of `ideal`.
fn stretch_percent(size: (usize, usize), ideal: (usize, usize)) -> usize {
    let (wide, tall) = (size.0 * ideal.1, size.1 * ideal.0);
    100 * wide.abs_diff(tall) / wide.min(tall)
}

/// Ever larger sides from `first`, up to the limit.
fn sides_from(first: usize) -> impl Iterator<Item = usize> {
    let most = limits::GRID_SIDE.most;
    let next =
        move |&side: &usize| (side < most).then(|| (side + (side / FINE_SIDE).max(1)).min(most));
    std::iter::successors(Some(first).filter(|&first| first <= most), next)
}
