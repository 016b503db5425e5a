//! A class set: different puzzles of the same words.

use super::fitting::Capacities;
use super::generate::make_puzzle;
use super::pick::Made;
use super::prepared::Prepared;
use crate::limits;
use crate::message::{Message, Result};
use crate::search::puzzle::Puzzle;
use crate::source::{Request, Run, different_copies};
use crate::watch::Watch;

/// `count` different puzzles of the same words, and their notices. The first is that of `seed`.
pub(crate) fn make_copies(
    request: &Request,
    prepared: &Prepared,
    capacities: Option<Capacities<'_>>,
    count: usize,
    seed: u64,
    watch: Watch<'_>,
) -> Result<(Vec<Puzzle>, Vec<Message>)> {
    limits::PUZZLES.check_positive(count, "the number of copies")?;
    request.check_fixed_cells(count)?;
    // The first is made alone, so that words that cannot be placed fail once, not once a copy.
    let (Made { puzzle, lexicon }, first_side) =
        prepared.make(request, capacities, Run::new(seed, watch.part(&|| 0.0)))?;
    let copy = |run: Run<'_>| make_puzzle(request, &lexicon, Run { first_side, ..run });
    let layout = |it: &Puzzle| {
        it.placements.iter().flat_map(|run| [run.start(), run.end()]).collect::<Vec<_>>()
    };
    let puzzles =
        different_copies(puzzle, count, Run::new(seed, watch), &copy, Puzzle::area, layout)?;

    let mut notices = lexicon.basis.notices.clone();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        for notice in &puzzle.layout_notices {
            notices.push(notice.clone().about_copy(number));
        }
    }
    Ok((puzzles, notices))
}
