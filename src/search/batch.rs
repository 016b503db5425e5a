//! Many puzzles made at once, on all cores: a class set, or the puzzles of a book.

use std::collections::{HashMap, HashSet};
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

use super::{Puzzle, Spec};
use crate::error::{Error, Message, Result, Status, quoted};
use crate::limits;
use crate::random::derive_seed;
use crate::task::{Task, Watch};
use crate::wordlist::{Collection, WordList};

/// How many seeds in a row may repeat an earlier copy before the words are taken to allow no more.
const MOST_REPEATS: usize = 200;

/// Puzzles that are printed together.
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) notices: Vec<Message>,
    /// `Some` for a book, with its title if it has one.
    pub(crate) book: Option<Option<String>>,
}

impl Batch {
    /// The puzzles, in order. There is at least one.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// What was merged, skipped or guessed at in making them.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }
}

impl Spec {
    /// A class set: `count` different puzzles of the same words. The first is that of `seed`.
    pub fn generate_copies(&self, count: usize, seed: u64, task: &Task) -> Result<Batch> {
        limits::PUZZLES.check_positive(count, "the number of copies")?;
        let watch = task.watch();
        watch.report(0.0)?;
        let copy = |nth: usize, watch: Watch<'_>| {
            self.generate_watched(derive_seed(seed, [&(nth as u64).to_le_bytes()[..]]), watch)
        };
        // The first is made alone, so that words that cannot be placed fail once, not once a copy.
        let first = self.generate_watched(seed, watch.part(&|| 0.0))?;
        let rest = in_parallel(count - 1, task, watch, &copy)?;
        let mut puzzles: Vec<Puzzle> =
            [Ok(first)].into_iter().chain(rest).collect::<Result<_>>()?;
        let (mut seen, mut spare) = (HashSet::new(), count..);
        for (number, puzzle) in puzzles.iter_mut().enumerate() {
            let mut spares = spare.by_ref().take(MOST_REPEATS);
            while !seen.insert(puzzle.placements.clone()) {
                watch.report(1.0)?;
                let too_few =
                    format!("these words gave only {number} different puzzles at this size");
                let nth = spares.next().ok_or_else(|| {
                    Error::new(Status::GaveUp, too_few).option("size", "to make room")
                })?;
                *puzzle = copy(nth, watch.part(&|| 1.0))?;
            }
        }
        let mut notices = puzzles[0].content.notices.clone();
        let numbered = puzzles
            .iter()
            .zip(1..)
            .filter_map(|(it, number)| Some(it.notice.clone()?.about(&format!("copy {number}"))));
        notices.extend(numbered);
        Ok(Batch { puzzles, notices, book: None })
    }

    /// A book: a puzzle for each list, under this spec's options. The spec's title is the book's,
    /// and its own words, if any, go into every puzzle.
    ///
    /// A puzzle depends on `seed` and on its own list alone, so the others may change around it.
    pub fn generate_book(&self, lists: &Collection, seed: u64, task: &Task) -> Result<Batch> {
        limits::PUZZLES.check_positive(lists.lists.len(), "the number of lists")?;
        let watch = task.watch();
        watch.report(0.0)?;
        let seeds = list_seeds(lists, seed);
        let outcomes = in_parallel(seeds.len(), task, watch, &|nth, watch| {
            let (title, list) = &lists.lists[nth];
            let spec = self.for_list(title, list.clone()?, lists.pick, seeds[nth])?;
            spec.generate_watched(seeds[nth], watch)
        })?;
        let (mut puzzles, mut failures, mut notices) =
            (Vec::new(), Vec::new(), lists.notices.clone());
        for (outcome, (title, _)) in outcomes.into_iter().zip(&lists.lists) {
            match outcome {
                Ok(puzzle) => {
                    notices.extend(
                        puzzle.notices().into_iter().map(|notice| notice.about(&quoted(title))),
                    );
                    puzzles.push(puzzle);
                }
                Err(error) => failures.push(error.about(&quoted(title))),
            }
        }
        if !failures.is_empty() {
            let heading =
                format!("{} of {} lists failed, so no book was made:", failures.len(), seeds.len());
            return Err(Error::together(heading, failures));
        }
        Ok(Batch { puzzles, notices, book: Some(self.title()) })
    }

    fn for_list(
        &self,
        title: &str,
        mut list: WordList,
        pick: Option<usize>,
        seed: u64,
    ) -> Result<Spec> {
        if let Some(count) = pick {
            list = list.pick(count, seed)?;
        }
        let mut spec = self.clone();
        spec.add_list(&list)?;
        spec.set_title(title)?;
        Ok(spec)
    }
}

/// A seed for each list, from its title and words. A list that comes twice gets another each time.
fn list_seeds(lists: &Collection, seed: u64) -> Vec<u64> {
    let mut counts = HashMap::new();
    let seed_of = |(title, list): &(String, Result<WordList>)| {
        let words = list.iter().flat_map(WordList::entries).map(|entry| entry.text().as_bytes());
        let own = derive_seed(seed, [title.as_bytes()].into_iter().chain(words));
        let count = counts.entry(own).and_modify(|count| *count += 1).or_insert(0_u64);
        derive_seed(own, [&count.to_le_bytes()[..]])
    };
    lists.lists.iter().map(seed_of).collect()
}

/// The outcome of `make` for each number below `count`, in order, unless the task is stopped.
fn in_parallel(
    count: usize,
    task: &Task,
    watch: Watch<'_>,
    make: &(dyn Fn(usize, Watch<'_>) -> Result<Puzzle> + Sync),
) -> Result<Vec<Result<Puzzle>>> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let share = || done.load(Ordering::Relaxed) as f64 / count as f64;
    let (watch, outcomes) = (watch.part(&share), vec![OnceLock::new(); count]);
    let work = || {
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for nth in numbers.take_while(|&nth| nth < count && watch.report(0.0).is_ok()) {
            outcomes[nth].get_or_init(|| make(nth, watch));
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    on_threads(task.threads().min(count), &work);
    // A task that has stopped stays stopped, so this fails if any outcome is missing or cut short.
    watch.report(0.0)?;
    Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// Runs `work` on this thread and on others, `count` in all, or as many as the system gives.
///
/// Nothing outlasts the call. A pool such as rayon's leaves threads or memory behind in the host.
fn on_threads(count: usize, work: &(dyn Fn() + Sync)) {
    if count <= 1 {
        return work();
    }
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..count).map_while(spawn).collect();
        work();
        helpers.into_iter().for_each(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
    });
}
