//! A book: a puzzle for each of many lists.

use std::collections::HashMap;

use super::batch::Batch;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::parallel::in_parallel;
use crate::random::derive_seed;
use crate::search::{self, Capacities, Difficulty, Puzzle, Request, Run};
use crate::sheet::FrontMatter;
use crate::watch::Watch;
use crate::wordlist::{Collection, TitledList};

/// What making a book needs from the parts of the library that stand above it.
#[derive(Clone, Copy)]
pub(crate) struct BookHelp<'a> {
    /// Sets one list's option by its name.
    pub set_option: fn(&mut Request, &str, &str) -> Result<()>,
    pub capacities: Capacities<'a>,
}

/// A puzzle for each list. Each follows from `seed` and its own list, but for an automatic size,
/// which the lists share.
pub(crate) fn make_book(
    request: &Request,
    front_matter: &FrontMatter,
    collection: &Collection,
    help: BookHelp<'_>,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    let lists = &collection.lists;
    limits::PUZZLES.check_positive(lists.len(), "the number of lists")?;
    request.check_fixed_cells(lists.len())?;
    let titles = collection.titles();
    let seeds = list_seeds(lists, &titles, seed);
    let job = Job { request, collection, set_option: help.set_option, titles: &titles, seeds };
    let mut puzzles = job.all(in_parallel(lists.len(), watch, Puzzle::area, &|nth, watch| {
        job.make(nth, None, watch)
    })?)?;

    let groups: Vec<Option<String>> = (0..lists.len()).map(|nth| job.size_group(nth)).collect();
    if groups.iter().any(Option::is_some) {
        let sides = search::sides_for_book(&puzzles, &groups, &(help.capacities)(&puzzles));
        let resized = |nth: usize, watch: Watch<'_>| match sides[nth] {
            Some(side) => job.make(nth, Some(side), watch),
            None => Ok(puzzles[nth].clone()),
        };
        puzzles =
            job.all(in_parallel(lists.len(), watch.part(&|| 1.0), Puzzle::area, &resized)?)?;
    }

    let mut notices = collection.notices.clone();
    for (puzzle, title) in puzzles.iter().zip(&titles) {
        notices.extend(puzzle.notices().into_iter().map(|notice| notice.about_list(title)));
    }
    let front = FrontMatter { title: request.title(), ..front_matter.clone() };
    Ok(Batch::new(puzzles, Some(front), notices))
}

struct Job<'a> {
    request: &'a Request,
    collection: &'a Collection,
    set_option: fn(&mut Request, &str, &str) -> Result<()>,
    titles: &'a [&'a str],
    seeds: Vec<u64>,
}

impl Job<'_> {
    /// The book's request, with the title and the options of one list.
    fn request_for(&self, nth: usize) -> Result<Request> {
        let mut request = self.request.clone();
        request.captions.set_title(self.titles[nth])?;
        if request.is_rising {
            request.is_rising = false;
            request.difficulty = Some(Difficulty::rising(nth, self.titles.len()));
        }
        for (name, value) in self.collection.options_of(nth) {
            (self.set_option)(&mut request, name, value)?;
        }
        Ok(request)
    }

    fn make(&self, nth: usize, first_side: Option<u32>, watch: Watch<'_>) -> Result<Puzzle> {
        let words = self.collection.lists[nth].words.as_ref().map_err(Error::clone)?;
        let run = Run { first_side, ..Run::new(self.seeds[nth], watch) };
        search::make_for_list(self.request_for(nth)?, words, run)
    }

    fn size_group(&self, nth: usize) -> Option<String> {
        search::size_group(
            &self.request_for(nth).ok()?,
            self.collection.lists[nth].words.as_ref().ok()?,
        )
    }

    /// The puzzles, or one error that names each list that failed.
    fn all(&self, outcomes: Vec<Result<Puzzle>>) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        let mut failures = Vec::new();
        for (outcome, title) in outcomes.into_iter().zip(self.titles) {
            match outcome {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => failures.push(error.about_list(title)),
            }
        }
        if failures.is_empty() {
            return Ok(puzzles);
        }
        let (failed, all) = (failures.len(), self.titles.len());
        Err(Error::together(
            Code::ListsFailed,
            format!("{failed} of {all} lists failed, so no book was made:"),
            failures,
        )
        .with("failed", failed)
        .with("count", all))
    }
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
