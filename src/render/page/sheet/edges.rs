//! The lines around and between a board's cells, from corner to corner.

use std::collections::BTreeMap;

use crate::grid::Cell;
use crate::sheet::{Board, Square};

/// How many cells lie to its left, and how many above it.
pub(super) type Corner = (i32, i32);

/// The closed outlines of the shape and of its holes.
pub(super) fn outlines(board: &Board<'_>) -> Vec<Vec<Corner>> {
    // Each side that a cell shares with no other, clockwise, by the corner where it begins.
    let mut sides: BTreeMap<Corner, Vec<Corner>> = BTreeMap::new();
    for (Cell { row, column }, _) in board.cells().filter(|&(_, square)| square != Square::Wall) {
        let (x, y) = (column as i32, row as i32);
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
        let neighbours = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
        for (side, neighbour) in corners.windows(2).zip(neighbours) {
            if !board.has_cell(neighbour.0, neighbour.1) {
                sides.entry(side[0]).or_default().push(side[1]);
            }
        }
    }
    let mut outlines = Vec::new();
    for start in sides.keys().copied().collect::<Vec<_>>() {
        let mut corners = Vec::new();
        let mut at = start;
        while let Some(next) = sides.get_mut(&at).and_then(Vec::pop) {
            corners.push(at);
            at = next;
        }
        if !corners.is_empty() {
            outlines.push(corners);
        }
    }
    outlines
}

/// The straight lines that part neighbouring cells, each as long as it can be.
pub(super) fn inner_lines(board: &Board<'_>) -> Vec<[Corner; 2]> {
    let (width, height) = (board.width as i32, board.height as i32);
    let mut lines: Vec<[Corner; 2]> = Vec::new();
    let mut add = |from: Corner, to: Corner| match lines.last_mut() {
        Some([start, end]) if *end == from && (start.0 == to.0 || start.1 == to.1) => *end = to,
        _ => lines.push([from, to]),
    };
    for y in 1..height {
        for x in (0..width).filter(|&x| board.has_cell(x, y - 1) && board.has_cell(x, y)) {
            add((x, y), (x + 1, y));
        }
    }
    for x in 1..width {
        for y in (0..height).filter(|&y| board.has_cell(x - 1, y) && board.has_cell(x, y)) {
            add((x, y), (x, y + 1));
        }
    }
    lines
}
