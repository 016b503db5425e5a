//! The runs of a class set, which are tried until no two puzzles are alike.

use std::collections::HashSet;
use std::hash::Hash;

use super::run::Run;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::parallel::in_parallel;
use crate::random::derive_seed;
use crate::watch::Watch;

/// How many seeds in a row may repeat an earlier copy before the words are taken to allow no more.
const MOST_REPEATS: usize = 200;

/// A small grid has few layouts that look good, so after this many repeats any other will do.
const CAREFUL_REPEATS: usize = 10;

/// `first`, which is the puzzle of `run`, and more from `make`, up to `count` that all differ in
/// what `layout` gives.
pub(crate) fn different_copies<P: Send + Sync, K: Hash + Eq>(
    first: P,
    count: usize,
    Run { seed, watch, .. }: Run<'_>,
    make: &(dyn Fn(Run<'_>) -> Result<P> + Sync),
    area: fn(&P) -> usize,
    layout: fn(&P) -> K,
) -> Result<Vec<P>> {
    let copy = |nth: usize, ignores_looks: bool, watch: Watch<'_>| {
        let seed = derive_seed(seed, [&(nth as u64).to_le_bytes()[..]]);
        make(Run { ignores_looks, ..Run::new(seed, watch) })
    };
    limits::BATCH_CELLS.check(area(&first).saturating_mul(count))?;
    let mut puzzles = vec![first];
    for puzzle in in_parallel(count - 1, watch, area, &|nth, watch| copy(nth, false, watch))? {
        puzzles.push(puzzle?);
    }

    let mut seen = HashSet::new();
    let mut next_copy = count;
    for (different, puzzle) in puzzles.iter_mut().enumerate() {
        let last_try = next_copy + MOST_REPEATS;
        while !seen.insert(layout(puzzle)) {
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
    Ok(puzzles)
}
