//! Many puzzles made at once, on all cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::limits;
use crate::message::Result;
use crate::watch::Watch;

/// The outcome of `make` for each number below `count`, in order, unless the work is stopped or
/// the puzzles have too many cells.
pub(crate) fn in_parallel<P: Send + Sync>(
    count: usize,
    watch: Watch<'_>,
    cell_count: fn(&P) -> usize,
    make: &(dyn Fn(usize, Watch<'_>) -> Result<P> + Sync),
) -> Result<Vec<Result<P>>> {
    let next = AtomicUsize::new(0);
    let done = AtomicUsize::new(0);
    let cells = AtomicUsize::new(0);
    let check_cells = || limits::BATCH_CELLS.check(cells.load(Ordering::Relaxed));
    let share = || done.load(Ordering::Relaxed) as f64 / count.max(1) as f64;
    let watch = watch.part(&share);
    let outcomes = Vec::from_iter((0..count).map(|_| OnceLock::new()));
    watch.on_threads(count, &|| {
        loop {
            let nth = next.fetch_add(1, Ordering::Relaxed);
            if nth >= count || watch.report(0.0).is_err() || check_cells().is_err() {
                break;
            }
            if let Ok(puzzle) = outcomes[nth].get_or_init(|| make(nth, watch)) {
                cells.fetch_add(cell_count(puzzle), Ordering::Relaxed);
            }
            done.fetch_add(1, Ordering::Relaxed);
        }
    });
    // Work that has stopped stays stopped, so this fails if any outcome is missing or cut short.
    watch.report(0.0)?;
    check_cells()?;
    Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}
