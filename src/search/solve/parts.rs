//! Finds the lines of a file that may be its grid, among its title, size, headings and words.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::LineKind;

/// A block of words can look like a grid with no spaces, so this many blocks are tried.
const MOST_CANDIDATES: usize = 3;

/// The ranges of lines that may be the grid, the likeliest first.
pub(super) fn grid_candidates(kinds: &[LineKind]) -> Vec<Range<usize>> {
    let mut spaced = spaced_blocks(kinds);
    spaced.sort_by_key(|block| Reverse(area(&kinds[block.clone()])));
    let mut solid = blocks(kinds, |kind| matches!(kind, LineKind::Solid(_)));
    solid.sort_by_key(|block| Reverse(even_area(&kinds[block.clone()])));
    // No list looks like rows of letters with spaces between them.
    if let Some(block) = spaced.first().filter(|block| block.len() > 1 || solid.is_empty()) {
        return vec![block.clone()];
    }
    solid.retain(|block| block.len() > 1);
    solid.truncate(MOST_CANDIDATES);
    solid
}

/// The longest part of a `block` whose lines are all as long, for a grid with words right below it.
pub(super) fn even_part(kinds: &[LineKind], block: Range<usize>) -> Range<usize> {
    let mut start = block.start;
    let mut best = start..start;
    for run in kinds[block].chunk_by(PartialEq::eq) {
        if run.len() > 1 && area(run) > area(&kinds[best.clone()]) {
            best = start..start + run.len();
        }
        start += run.len();
    }
    best
}

fn blocks(kinds: &[LineKind], is_in: impl Fn(LineKind) -> bool) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = 0;
    for run in kinds.chunk_by(|&one, &next| is_in(one) == is_in(next)) {
        if is_in(run[0]) {
            blocks.push(start..start + run.len());
        }
        start += run.len();
    }
    blocks
}

/// Blocks of spaced rows, which may have empty lines inside. A lone letter past an empty line is the
/// heading of an index.
fn spaced_blocks(kinds: &[LineKind]) -> Vec<Range<usize>> {
    let mut joined: Vec<Range<usize>> = Vec::new();
    for block in blocks(kinds, |kind| matches!(kind, LineKind::Spaced(_))) {
        let is_lone_letter = kinds[block.clone()] == [LineKind::Spaced(1)];
        match joined.last_mut() {
            _ if is_lone_letter => {}
            Some(last) if kinds[last.end..block.start].iter().all(|&it| it == LineKind::Empty) => {
                last.end = block.end;
            }
            _ => joined.push(block),
        }
    }
    joined
}

fn area(kinds: &[LineKind]) -> usize {
    let letters = |kind: &LineKind| match *kind {
        LineKind::Spaced(count) | LineKind::Solid(count) => count,
        _ => 0,
    };
    kinds.iter().map(letters).sum()
}

/// The letters in those lines that are as long as a neighbour.
fn even_area(kinds: &[LineKind]) -> usize {
    kinds.chunk_by(PartialEq::eq).filter(|run| run.len() > 1).map(area).sum()
}
