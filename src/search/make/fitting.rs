//! Suits automatic sizes to the page, and gives a book's puzzles one size where their lists allow.

use std::collections::HashMap;

use crate::grid::Size;
use crate::search::puzzle::Puzzle;
use crate::source::Request;

/// For each puzzle, the side of the largest grid that would share a page with its list.
pub(crate) type Capacities<'a> = &'a dyn Fn(&[Puzzle]) -> Vec<u32>;

/// For the sake of a page, the words' letters may be up to this share of a grid's cells.
const FULLEST_PERCENT: u64 = 105;

/// For the sake of one size in a book, they may be from the first share to the second.
const EMPTIEST_COMMON_PERCENT: u64 = 15;
const FULLEST_COMMON_PERCENT: u64 = 65;

/// Whether `request` leaves the size open. An exact message settles it.
pub(super) fn is_size_open(request: &Request) -> bool {
    matches!(request.size(), Ok(Size::Auto)) && !request.has_exact_message()
}

/// No page holds a longer list beside its grid, and to measure one would take longer than to place it.
pub(super) fn may_fit_a_page(puzzle: &Puzzle) -> bool {
    const MOST_WORDS: usize = 2_000;
    puzzle.word_count() <= MOST_WORDS
}

pub(super) fn side_of(puzzle: &Puzzle) -> u32 {
    puzzle.width.max(puzzle.height)
}

/// About the side at which the letters of `puzzle` would be `percent` of its cells.
fn side_at(puzzle: &Puzzle, percent: u64) -> u32 {
    let lengths = puzzle.placements.iter().map(|run| run.length);
    let letters = lengths.clone().map(u64::from).sum::<u64>() + puzzle.message_cells.len() as u64;
    let area =
        u64::from(side_of(puzzle)).pow(2) * letters * 100 / (percent * puzzle.cell_count() as u64);
    (area.isqrt() as u32 + 1).max(lengths.max().unwrap_or(0))
}

/// `capacity`, unless the words could hardly fit so small a grid.
fn within_reach(puzzle: &Puzzle, capacity: u32) -> u32 {
    if capacity >= side_at(puzzle, FULLEST_PERCENT) { capacity } else { u32::MAX }
}

/// The side at which `puzzle` should be made again, if it is larger than `capacity`.
pub(super) fn side_for_page(puzzle: &Puzzle, capacity: u32) -> Option<u32> {
    Some(within_reach(puzzle, capacity)).filter(|&side| side < side_of(puzzle))
}

/// For each puzzle of a book, the side at which it should be made again, if any. `groups` has a
/// name for each that is open to that, and those of one name are to be alike.
pub(crate) fn sides_for_book(
    puzzles: &[&Puzzle],
    groups: &[Option<String>],
    capacities: &[u32],
) -> Vec<Option<u32>> {
    let mut members: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, group) in groups.iter().enumerate() {
        if let Some(group) = group {
            members.entry(group).or_default().push(at);
        }
    }
    let capacity = |at: usize| within_reach(puzzles[at], capacities[at]);
    let mut sides = vec![None; puzzles.len()];
    for group in members.values() {
        let mut usual: Vec<u32> = group.iter().map(|&at| side_of(puzzles[at])).collect();
        usual.sort_unstable();
        let median = usual[usual.len() / 2];
        // A list that is far longer than the rest keeps its own size, and does not set theirs.
        let needed = group.iter().map(|&at| side_at(puzzles[at], FULLEST_COMMON_PERCENT));
        let roomy = needed.filter(|&side| 2 * side <= 3 * median).fold(median, u32::max);
        let common = group
            .iter()
            .map(|&at| capacity(at))
            .filter(|&side| side >= 2 * roomy / 3)
            .fold(roomy, u32::min);
        for &at in group {
            let puzzle = puzzles[at];
            let suits = side_at(puzzle, FULLEST_COMMON_PERCENT) <= roomy
                && common <= side_at(puzzle, EMPTIEST_COMMON_PERCENT);
            let side = if suits { common } else { side_of(puzzle) }.min(capacity(at));
            sides[at] = Some(side).filter(|&side| side != side_of(puzzle));
        }
    }
    sides
}
