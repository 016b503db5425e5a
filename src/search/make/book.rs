//! A book: a puzzle for each of many lists.

use std::collections::HashMap;

use super::fitting::{Capacities, is_size_open, sides_for_book};
use super::generate::make_puzzle;
use super::lexicon::Lexicon;
use super::parallel::{check_fixed_cells, in_parallel};
use super::pick::make_picked;
use super::request::Request;
use crate::grid::Shape;
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::random::derive_seed;
use crate::saved::PageOptions;
use crate::search::puzzle::{Batch, BatchKind, Difficulty, FrontMatter, Puzzle};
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
    collection: &Collection,
    help: BookHelp<'_>,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    let lists = &collection.lists;
    limits::PUZZLES.check_positive(lists.len(), "the number of lists")?;
    check_fixed_cells(request, lists.len())?;
    let titles = collection.titles();
    let seeds = list_seeds(lists, &titles, seed);
    let job = Job { request, collection, set_option: help.set_option, titles: &titles, seeds };
    let mut puzzles =
        job.all(in_parallel(lists.len(), watch, &|nth, watch| job.make(nth, None, watch))?)?;

    let groups: Vec<Option<String>> = (0..lists.len()).map(|nth| job.size_group(nth)).collect();
    if groups.iter().any(Option::is_some) {
        let sides = sides_for_book(&puzzles, &groups, &(help.capacities)(&puzzles));
        let resized = |nth: usize, watch: Watch<'_>| match sides[nth] {
            Some(side) => job.make(nth, Some(side), watch),
            None => Ok(puzzles[nth].clone()),
        };
        puzzles = job.all(in_parallel(lists.len(), watch.part(&|| 1.0), &resized)?)?;
    }

    let mut notices = collection.notices.clone();
    for (puzzle, title) in puzzles.iter().zip(&titles) {
        notices.extend(puzzle.notices().into_iter().map(|notice| notice.about_list(title)));
    }
    let front = FrontMatter { title: request.title(), ..request.front_matter.clone() };
    Ok(Batch { puzzles, notices, kind: BatchKind::Book(front), page: PageOptions::new() })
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
        request.set_title(self.titles[nth])?;
        if std::mem::take(&mut request.is_rising) {
            request.difficulty = Some(Difficulty::rising(nth, self.titles.len()));
        }
        for (name, value) in &self.collection.lists[nth].options.0 {
            (self.set_option)(&mut request, name, value)?;
        }
        Ok(request)
    }

    fn make(&self, nth: usize, first_side: Option<u32>, watch: Watch<'_>) -> Result<Puzzle> {
        let words = self.collection.lists[nth].words.as_ref().map_err(Error::clone)?;
        let mut request = self.request_for(nth)?;
        request.first_side = first_side;
        if let Some(count) = request.pick.filter(|_| !words.entries().is_empty()) {
            return Ok(make_picked(&request, words, count, self.seeds[nth], watch)?.puzzle);
        }
        request.add_list(words)?;
        make_puzzle(&request, &Lexicon::new(&request)?, self.seeds[nth], watch)
    }

    /// A name for the puzzles that are to have the same size as this one, if its size is open.
    fn size_group(&self, nth: usize) -> Option<String> {
        let request = self.request_for(nth).ok()?;
        let has_own_size = self.collection.lists[nth].words.as_ref().ok()?.size.is_some();
        let shape = request.shape.as_ref().map_or("", Shape::name);
        let level = request.difficulty.map_or("", Difficulty::name);
        (is_size_open(&request) && !has_own_size).then(|| format!("{shape} {level}"))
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
