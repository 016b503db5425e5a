//! Many puzzles made at once, on all cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::request::Request;
use crate::grid::Size;
use crate::limits;
use crate::message::Result;
use crate::search::puzzle::Puzzle;
use crate::watch::Watch;

/// Refuses at once what a given size is sure to take past the limit.
pub(super) fn check_fixed_cells(request: &Request, count: usize) -> Result<()> {
    let Size::Fixed(width, height) = request.size()? else { return Ok(()) };
    limits::BATCH_CELLS.check((width as usize * height as usize).saturating_mul(count))
}

/// The outcome of `make` for each number below `count`, in order, unless the work is stopped.
pub(super) fn in_parallel(
    count: usize,
    watch: Watch<'_>,
    make: &(dyn Fn(usize, Watch<'_>) -> Result<Puzzle> + Sync),
) -> Result<Vec<Result<Puzzle>>> {
    let next = AtomicUsize::new(0);
    let done = AtomicUsize::new(0);
    let cells = AtomicUsize::new(0);
    let check_cells = || limits::BATCH_CELLS.check(cells.load(Ordering::Relaxed));
    let share = || done.load(Ordering::Relaxed) as f64 / count.max(1) as f64;
    let watch = watch.part(&share);
    let outcomes = vec![OnceLock::new(); count];
    watch.on_threads(count, &|| {
        loop {
            let nth = next.fetch_add(1, Ordering::Relaxed);
            if nth >= count || watch.report(0.0).is_err() || check_cells().is_err() {
                break;
            }
            if let Ok(puzzle) = outcomes[nth].get_or_init(|| make(nth, watch)) {
                cells.fetch_add(puzzle.cells.len(), Ordering::Relaxed);
            }
            done.fetch_add(1, Ordering::Relaxed);
        }
    });
    // Work that has stopped stays stopped, so this fails if any outcome is missing or cut short.
    watch.report(0.0)?;
    check_cells()?;
    Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}
