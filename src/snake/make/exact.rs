//! Grids with just the cells that the words and the message take: the nearest rectangles, or sizes
//! of the shape, with their corners trimmed.

use std::cmp::Reverse;

use super::engine::Steps;
use super::sizing::{Sizing, colour, imbalance, largest_side};
use crate::grid::{Frame, WALL};
use crate::limits;

/// To trim a cell looks as bad as to stretch a small grid by so many percent, and to trim any at all
/// as bad again.
const PERCENT_PER_TRIMMED_CELL: usize = 20;

/// A size that the page does not hold comes after all that it does, but for those that are strips.
const PERCENT_OFF_THE_PAGE: usize = 300;

/// A shape is tried with each side up to so many cells from its own proportions. Counting its cells
/// takes time, and stretching it spoils it.
const SHAPE_LEEWAY: usize = 2;

/// Frames that have just the cells needed, the best looking first.
pub(super) fn exact_frames(
    sizing: Sizing<'_>,
    room: Option<(usize, usize)>,
) -> impl Iterator<Item = Frame> {
    let needed = sizing.lexicon.cells_needed();
    let ideal = sizing.square(least_side(sizing));
    let mut ranked = Vec::new();
    for (width, height) in sizes_near(sizing, ideal) {
        let cells = match sizing.shape {
            Some(_) => sizing.frame((width, height)).cell_count,
            None => width * height,
        };
        if cells < needed || width * height > limits::SNAKE_CELLS.most {
            continue;
        }
        let (wide, tall) = (width * ideal.1, height * ideal.0);
        let stretch = 100 * wide.abs_diff(tall) / wide.min(tall);
        let trimmed = cells - needed + usize::from(cells > needed);
        let is_off_the_page = room.is_some_and(|room| width > room.0 || height > room.1);
        let ugliness = stretch
            + PERCENT_PER_TRIMMED_CELL * trimmed
            + PERCENT_OFF_THE_PAGE * usize::from(is_off_the_page);
        ranked.push((ugliness, height, width));
    }
    ranked.sort_unstable();
    ranked.into_iter().map(move |(_, height, width)| trimmed(sizing, sizing.frame((width, height))))
}

/// The least side at which the shape has cells enough. For a thin one, the estimate may be far out.
fn least_side(sizing: Sizing<'_>) -> usize {
    let needed = sizing.lexicon.cells_needed();
    let has_enough = |side: usize| sizing.frame(sizing.square(side)).cell_count >= needed;
    let mut side = sizing.side_for(needed);
    while side > 1 && has_enough(side - 1) {
        side -= 1;
    }
    while side < largest_side() && !has_enough(side) {
        side += 1;
    }
    side
}

fn sizes_near(sizing: Sizing<'_>, ideal: (usize, usize)) -> Vec<(usize, usize)> {
    let needed = sizing.lexicon.cells_needed();
    if sizing.shape.is_some() {
        let near = |side: usize| side.saturating_sub(SHAPE_LEEWAY).max(1)..=side + SHAPE_LEEWAY;
        return near(ideal.0).flat_map(|width| near(ideal.1).map(move |it| (width, it))).collect();
    }
    // Up to four times as wide as tall, or as tall as wide, and with no row or column all trimmed.
    let widths = (ideal.0 / 2).max(1)..=2 * ideal.0;
    let sizes = widths.map(|width| (width, needed.div_ceil(width)));
    sizes.filter(|&(width, height)| (width - 1) * height < needed).collect()
}

/// The cells of `frame`: first those with the fewest neighbours, and of those the farthest from the
/// middle.
fn outermost_first(sizing: Sizing<'_>, frame: &Frame) -> Vec<usize> {
    let steps = Steps::new(sizing.lexicon.directions, frame);
    let mut cells: Vec<usize> = frame.indices().collect();
    cells.sort_by_cached_key(|&cell| {
        let neighbours = steps.around(cell).filter(|&it| frame.blank[it] != WALL).count();
        let (row, column) = (frame.cell(cell).row as usize, frame.cell(cell).column as usize);
        let down = (2 * row + 1).abs_diff(frame.height);
        let across = (2 * column + 1).abs_diff(frame.width);
        // Opposite corners go one after the other, which keeps the outline in balance.
        let is_rising = (2 * row < frame.height) != (2 * column < frame.width);
        (neighbours, Reverse(down + across), Reverse(down), is_rising)
    });
    cells
}

/// `frame` without the cells that are too many: the outermost ones that keep its colours in balance.
fn trimmed(sizing: Sizing<'_>, frame: Frame) -> Frame {
    let mut cells = outermost_first(sizing, &frame);
    // To use all the slack, every odd word would have to begin on the same colour.
    let message = sizing.lexicon.message_length();
    let slack = sizing.colour_slack().map_or(usize::MAX, |slack| (slack + message) / 2);
    let mut surplus = imbalance(&frame);
    for left in (0..cells.len() - sizing.lexicon.cells_needed()).rev() {
        let can_end_in_balance = |&cell: &usize| {
            (surplus - colour(&frame, cell)).unsigned_abs().saturating_sub(left) <= slack
        };
        let is_of_the_surplus = |&cell: &usize| colour(&frame, cell) * surplus >= 0;
        let at = cells.iter().position(|cell| can_end_in_balance(cell) || is_of_the_surplus(cell));
        surplus -= colour(&frame, cells.remove(at.unwrap_or(0)));
    }
    let mut inside = vec![false; frame.width * frame.height];
    for at in cells.into_iter().map(|cell| frame.cell(cell)) {
        inside[at.row as usize * frame.width + at.column as usize] = true;
    }
    Frame::shaped(frame.width, frame.height, &inside)
}
