//! Which sizes are worth trying for a list, and which are ruled out by counting alone.

use super::engine::Steps;
use super::lexicon::Lexicon;
use crate::grid::{Direction, Frame, Orientation, Shape, WALL};
use crate::limits;

/// The share of a grid of automatic size that the words take. They never cross, so it can be more
/// than in a word search and still leave them hidden.
const COMFORTABLE_PERCENT: usize = 55;

/// A smaller grid hides nothing.
const SMALLEST_COMFORTABLE_SIDE: usize = 6;

/// Sizes step by one cell up to this side, and in proportion beyond.
const FINE_SIDE: usize = 25;

/// Why no snake of some size can exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    WordTooLong,
    TooFewCells,
    MessageMisfits,
    /// There is to be no filler, and cells would be left.
    TooManyCells,
    /// More cells than are spare are out of the reach of the steps.
    OutOfReach,
}

#[derive(Clone, Copy)]
pub(super) struct Sizing<'a> {
    pub lexicon: &'a Lexicon,
    pub shape: Option<&'a Shape>,
}

impl<'a> Sizing<'a> {
    pub fn frame(self, (width, height): (usize, usize)) -> Frame {
        match self.shape {
            Some(shape) => Frame::shaped(width, height, &shape.cells(width, height)),
            None => Frame::rectangle(width, height),
        }
    }

    /// The size whose longer side is `side`: a square, unless a drawn shape is of other proportions.
    pub fn square(self, side: usize) -> (usize, usize) {
        self.shape.map_or((side, side), |shape| shape.proportioned(side))
    }

    pub fn obstacle(self, frame: &Frame) -> Option<Obstacle> {
        let lexicon = self.lexicon;
        let steps = Steps::new(lexicon.directions, frame);
        let is_left_over = lexicon.is_exact && lexicon.cells_needed() < frame.cell_count;
        if !steps.can_bend && self.longest() > frame.longest_in(lexicon.directions.bits()) {
            Some(Obstacle::WordTooLong)
        } else if lexicon.letter_count() > frame.cell_count {
            Some(Obstacle::TooFewCells)
        } else if lexicon.cells_needed() > frame.cell_count
            || (is_left_over && lexicon.message.is_some())
        {
            Some(Obstacle::MessageMisfits)
        } else if is_left_over {
            Some(Obstacle::TooManyCells)
        } else {
            self.is_out_of_reach(frame, &steps).then_some(Obstacle::OutOfReach)
        }
    }

    /// Whether more cells than are spare have no neighbour, or are too many of one colour.
    fn is_out_of_reach(self, frame: &Frame, steps: &Steps) -> bool {
        let spare = frame.cell_count - self.lexicon.letter_count();
        let is_alone = |&cell: &usize| steps.neighbours(cell).all(|it| frame.blank[it] == WALL);
        let is_too_little = |slack: usize| slack + spare < imbalance(frame).unsigned_abs();
        frame.indices().filter(is_alone).count() > spare
            || self.colour_slack().is_some_and(is_too_little)
    }

    fn longest(self) -> usize {
        self.lexicon.words.length(self.lexicon.longest_word())
    }

    /// With no diagonal step, a word takes the two colours of a chessboard in turn. The words can then
    /// take only so many more cells of one than of the other.
    pub fn colour_slack(self) -> Option<usize> {
        let is_square = |step: Direction| step.orientation() != Orientation::Diagonal;
        let odd_words = self.lexicon.words.iter().filter(|letters| letters.len() % 2 == 1);
        self.lexicon.directions.iter().all(is_square).then(|| odd_words.count())
    }

    /// About the least side at which the shape has `cells` cells.
    pub fn side_for(self, cells: usize) -> usize {
        const SAMPLE_SIDE: usize = 32;
        let sampled = self.frame(self.square(SAMPLE_SIDE)).cell_count.max(1);
        let area = (cells * SAMPLE_SIDE * SAMPLE_SIDE).div_ceil(sampled);
        (area.saturating_sub(1).isqrt() + 1).min(largest_side())
    }

    /// Sizes for a snake with filler that is given none, the most fitting first. If the first would
    /// be larger than the `room` on the page, one within that comes before it.
    pub fn comfortable(self, room: Option<(usize, usize)>) -> Vec<(usize, usize)> {
        let lexicon = self.lexicon;
        // A message needs filler around it too, if it is to be mended or scattered.
        let cells = (100 * lexicon.letter_count() / COMFORTABLE_PERCENT)
            .max(lexicon.cells_needed() + lexicon.message_length() / 2);
        let can_coil = [Direction::N, Direction::E, Direction::S, Direction::W]
            .into_iter()
            .all(|step| lexicon.directions.has(step));
        let side = (self.side_for(cells))
            .max(self.shape.map_or(0, Shape::clear_side))
            .max(if can_coil { 0 } else { self.longest() })
            .clamp(SMALLEST_COMFORTABLE_SIDE, largest_side());
        let within_room = room.and_then(|room| self.within(room, side));
        within_room.into_iter().chain(sides_from(side).map(|side| self.square(side))).collect()
    }

    /// The size in `room` that is most like the square of `side`, unless that is in it.
    fn within(self, room: (usize, usize), side: usize) -> Option<(usize, usize)> {
        let is_within = |&(width, height): &(usize, usize)| width <= room.0 && height <= room.1;
        if is_within(&self.square(side)) || room.0 == 0 || room.1 == 0 {
            return None;
        }
        if self.shape.is_some() {
            return (1..side).rev().map(|side| self.square(side)).find(is_within);
        }
        let other_side = |one: usize| (side * side / one.min(side)).min(2 * side);
        Some((other_side(room.1).min(room.0), other_side(room.0).min(room.1)))
    }

    pub fn describe(self, frame: &Frame) -> String {
        let (width, height) = (frame.width, frame.height);
        let article =
            if width.to_string().starts_with('8') || matches!(width, 11 | 18) { "an" } else { "a" };
        format!("{article} {width}x{height} {}", self.shape.map_or("grid", Shape::name))
    }
}

/// The colour of `cell` on a chessboard, as 1 or -1.
pub(super) fn colour(frame: &Frame, cell: usize) -> isize {
    let cell = frame.cell(cell);
    if (cell.row + cell.column).is_multiple_of(2) { 1 } else { -1 }
}

/// How many more cells `frame` has of one colour than of the other.
pub(super) fn imbalance(frame: &Frame) -> isize {
    frame.indices().map(|cell| colour(frame, cell)).sum()
}

pub(super) fn largest_side() -> usize {
    limits::SNAKE_CELLS.most.isqrt()
}

/// Ever larger sides from `first`, up to the limit.
pub(super) fn sides_from(first: usize) -> impl Iterator<Item = usize> {
    let next = |&side: &usize| Some(side + (side / FINE_SIDE).max(1));
    std::iter::successors(Some(first), next).take_while(|&side| side <= largest_side())
}
