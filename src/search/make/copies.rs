//! A class set: different puzzles of the same words.

use std::collections::HashSet;

use super::fitting::Capacities;
use super::generate::make_puzzle;
use super::pick::Made;
use super::prepared::Prepared;
use super::request::Request;
use super::run::Run;
use crate::limits;
use crate::message::{Code, Error, Message, Result};
use crate::parallel::in_parallel;
use crate::random::derive_seed;
use crate::search::puzzle::Puzzle;
use crate::watch::Watch;

/// How many seeds in a row may repeat an earlier copy before the words are taken to allow no more.
const MOST_REPEATS: usize = 200;

/// A small grid has few layouts that look good, so after this many repeats any other will do.
const CAREFUL_REPEATS: usize = 10;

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
    let copy = |nth: usize, ignores_looks: bool, watch: Watch<'_>| {
        let seed = derive_seed(seed, [&(nth as u64).to_le_bytes()[..]]);
        make_puzzle(request, &lexicon, Run { seed, watch, first_side, ignores_looks })
    };
    limits::BATCH_CELLS.check(puzzle.area().saturating_mul(count))?;
    let mut puzzles = vec![puzzle];
    for puzzle in
        in_parallel(count - 1, watch, Puzzle::area, &|nth, watch| copy(nth, false, watch))?
    {
        puzzles.push(puzzle?);
    }

    let mut seen = HashSet::new();
    let mut next_copy = count;
    for (different, puzzle) in puzzles.iter_mut().enumerate() {
        let last_try = next_copy + MOST_REPEATS;
        while !seen.insert(puzzle.placements.clone()) {
            watch.report(1.0)?;
            if next_copy == last_try {
                let text =
                    format!("these words gave only {different} different puzzles at this size");
                return Err(Error::new(Code::TooFewCopies, text)
                    .with("count", different)
                    .option("size", "to make room"));
            }
            let is_careful = last_try - next_copy > MOST_REPEATS - CAREFUL_REPEATS;
            *puzzle = copy(next_copy, !is_careful, watch.part(&|| 1.0))?;
            next_copy += 1;
        }
    }

    let mut notices = lexicon.basis.notices.clone();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        for notice in &puzzle.layout_notices {
            notices.push(notice.clone().about(format_args!("copy {number}")).with("copy", number));
        }
    }
    Ok((puzzles, notices))
}
