//! Many puzzles made at once, on all cores: a class set, or the puzzles of a book.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::pick::{Made, make_picked};
use super::prepared::Prepared;
use super::request::Request;
use crate::error::{Error, Result, Status, quoted};
use crate::limits;
use crate::random::derive_seed;
use crate::search::grid::Size;
use crate::search::puzzle::{Batch, BatchKind, Puzzle};
use crate::watch::Watch;
use crate::wordlist::{Collection, TitledList};

/// How many seeds in a row may repeat an earlier copy before the words are taken to allow no more.
const MOST_REPEATS: usize = 200;

/// A small grid has few handsome layouts, so after this many repeats any other will do.
const CAREFUL_REPEATS: usize = 10;

/// `count` different puzzles of the same words. The first is that of `seed`.
pub(crate) fn make_copies(
    request: &Request,
    prepared: &Prepared,
    count: usize,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    limits::PUZZLES.check_positive(count, "the number of copies")?;
    check_fixed_cells(request, count)?;
    // The first is made alone, so that words that cannot be placed fail once, not once a copy.
    let Made { puzzle, lexicon } = prepared.make(request, seed, watch.part(&|| 0.0))?;
    let copy = |request: &Request, nth: usize, watch: Watch<'_>| {
        let seed = derive_seed(seed, [&(nth as u64).to_le_bytes()[..]]);
        make_puzzle(request, &lexicon, seed, watch)
    };
    let mut puzzles = vec![puzzle];
    limits::BATCH_CELLS.check(puzzles[0].cells.len().saturating_mul(count))?;
    for puzzle in in_parallel(count - 1, watch, &|nth, watch| copy(request, nth, watch))? {
        puzzles.push(puzzle?);
    }

    let mut careless = request.clone();
    careless.ignores_looks = true;
    let mut seen = HashSet::new();
    let mut next_copy = count;
    for (different, puzzle) in puzzles.iter_mut().enumerate() {
        let last_try = next_copy + MOST_REPEATS;
        while !seen.insert(puzzle.placements.clone()) {
            watch.report(1.0)?;
            if next_copy == last_try {
                let text =
                    format!("these words gave only {different} different puzzles at this size");
                return Err(Error::new(Status::GaveUp, text).option("size", "to make room"));
            }
            let is_careful = last_try - next_copy > MOST_REPEATS - CAREFUL_REPEATS;
            let request = if is_careful { request } else { &careless };
            *puzzle = copy(request, next_copy, watch.part(&|| 1.0))?;
            next_copy += 1;
        }
    }

    let mut notices = lexicon.basis.notices.clone();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        for notice in &puzzle.layout_notices {
            notices.push(notice.clone().about(&format!("copy {number}")));
        }
    }
    Ok(Batch { puzzles, notices, kind: BatchKind::ClassSet })
}

/// A puzzle for each list, each from `seed` and its own list alone.
pub(crate) fn make_book(
    request: &Request,
    collection: &Collection,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    let lists = &collection.lists;
    limits::PUZZLES.check_positive(lists.len(), "the number of lists")?;
    check_fixed_cells(request, lists.len())?;
    let titles = collection.titles();
    let seeds = list_seeds(lists, &titles, seed);
    let outcomes = in_parallel(lists.len(), watch, &|nth, watch| {
        let words = lists[nth].words.as_ref().map_err(Error::clone)?;
        let mut request = request.clone();
        request.set_title(titles[nth])?;
        if let Some(count) = collection.pick.or(request.pick) {
            return Ok(make_picked(&request, words, count, seeds[nth], watch)?.puzzle);
        }
        request.add_list(words)?;
        make_puzzle(&request, &Lexicon::new(&request)?, seeds[nth], watch)
    })?;

    let mut puzzles = Vec::new();
    let mut failures = Vec::new();
    let mut notices = collection.notices.clone();
    for (outcome, title) in outcomes.into_iter().zip(titles) {
        let title = quoted(title);
        match outcome {
            Ok(puzzle) => {
                notices.extend(puzzle.notices().into_iter().map(|notice| notice.about(&title)));
                puzzles.push(puzzle);
            }
            Err(error) => failures.push(error.about(&title)),
        }
    }
    if !failures.is_empty() {
        let heading =
            format!("{} of {} lists failed, so no book was made:", failures.len(), lists.len());
        return Err(Error::together(heading, failures));
    }
    Ok(Batch { puzzles, notices, kind: BatchKind::Book { title: request.title() } })
}

/// Refuses at once what a given size is sure to take past the limit.
fn check_fixed_cells(request: &Request, count: usize) -> Result<()> {
    let Size::Fixed(width, height) = request.size()? else { return Ok(()) };
    limits::BATCH_CELLS.check((width as usize * height as usize).saturating_mul(count))
}

/// A seed for each list, from its title and words. A list that comes twice gets another each time.
fn list_seeds(lists: &[TitledList], titles: &[&str], seed: u64) -> Vec<u64> {
    let mut times_seen: HashMap<u64, u64> = HashMap::new();
    let mut seeds = Vec::new();
    for (list, &title) in lists.iter().zip(titles) {
        let entries = list.words.iter().flat_map(|words| words.entries());
        let texts = [title].into_iter().chain(entries.map(|entry| entry.text()));
        let own = derive_seed(seed, texts.map(str::as_bytes));
        let times = times_seen.entry(own).or_default();
        seeds.push(derive_seed(own, [&times.to_le_bytes()[..]]));
        *times += 1;
    }
    seeds
}

/// The outcome of `make` for each number below `count`, in order, unless the work is stopped.
fn in_parallel(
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
