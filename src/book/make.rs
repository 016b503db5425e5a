//! A book: a puzzle for each of many lists.

use std::collections::HashMap;

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use super::kind::Kind;
use super::order::{Order, Rooms, overflows};
use super::series::{recurring_notice, split};
use crate::grid::Shape;
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Result, quoted};
use crate::parallel::in_parallel;
use crate::random::derive_seed;
use crate::search;
use crate::sheet::FrontMatter;
use crate::source::{Difficulty, Request, Run};
use crate::watch::Watch;
use crate::wordlist::{Collection, TitledList};

/// What making a book needs from the parts of the library that stand above it.
#[derive(Clone, Copy)]
pub(crate) struct BookHelp<'a> {
    /// Sets one list's option by its name.
    pub set_option: fn(&mut Request, &str, &str) -> Result<()>,
    /// The names of the options that a request has set, and that do not suit a kind.
    pub unsuited: fn(&Request, Kind) -> Vec<&'static str>,
    pub rooms: Rooms<'a>,
}

/// A puzzle for each list, of each of `kinds` in turn. Each follows from `seed` and its own list, but
/// for the automatic size of word searches, which they share.
pub(crate) fn make_book(
    request: &Request,
    kinds: &[Kind],
    front_matter: &FrontMatter,
    collection: &Collection,
    help: BookHelp<'_>,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    let parts = request.split.map(|size| split(collection, request, size, seed)).transpose()?;
    let collection = parts.as_ref().unwrap_or(collection);
    let lists = &collection.lists;
    limits::PUZZLES.check_positive(lists.len(), "the number of lists")?;
    request.check_fixed_cells(lists.len())?;
    let titles = collection.titles();
    let seeds = list_seeds(lists, &titles, seed);
    let set_option = help.set_option;
    let job = Job { request, kinds, collection, set_option, titles: &titles, seeds };
    let mut puzzles =
        job.all(watch, &|nth, watch| job.make(nth, Run::new(job.seeds[nth], watch)))?;

    let sizes = job.better_sizes(&puzzles, help.rooms)?;
    if sizes.iter().any(Option::is_some) {
        puzzles = job.all(watch.part(&|| 1.0), &|nth, watch| {
            let run = Run::new(job.seeds[nth], watch);
            match sizes[nth] {
                Some(Resize::ToSide(side)) => job.make(nth, Run { first_side: Some(side), ..run }),
                Some(Resize::Within(room)) => job.make(nth, Run { room: Some(room), ..run }),
                None => Ok(puzzles[nth].clone()),
            }
        })?;
    }

    let mut notices = collection.shared_notices();
    notices.extend(job.unused_options(help.unsuited)?);
    for (puzzle, title) in puzzles.iter().zip(&titles) {
        notices.extend(puzzle.notices().into_iter().map(|notice| notice.about_list(title)));
    }
    notices.extend(recurring_notice(&puzzles, request));
    let front = FrontMatter { title: request.title(), ..front_matter.clone() };
    Ok(Batch::new(puzzles, Some(front), notices))
}

/// How a puzzle of automatic size is to be made again.
#[derive(Clone, Copy)]
enum Resize {
    ToSide(u32),
    Within((u32, u32)),
}

struct Job<'a> {
    request: &'a Request,
    kinds: &'a [Kind],
    collection: &'a Collection,
    set_option: fn(&mut Request, &str, &str) -> Result<()>,
    titles: &'a [&'a str],
    seeds: Vec<u64>,
}

impl Job<'_> {
    /// The book's request, with the kind, the title, the options and the words of one list.
    fn order(&self, nth: usize) -> Result<Order<'_>> {
        let list = self.collection.lists[nth].words.as_ref().map_err(Error::clone)?;
        let mut kind = self.kinds[nth % self.kinds.len()];
        let mut request = self.request.clone();
        request.captions.set_title(self.titles[nth])?;
        request.split = None;
        if request.is_rising {
            request.is_rising = false;
            request.difficulty = Some(Difficulty::rising(nth, self.titles.len()));
        }
        for (name, value) in self.collection.options_of(nth) {
            match (*name, &self.collection.lists[nth].shape_file) {
                ("kind", _) => kind = value.parse()?,
                ("seed", _) => drop(own_seed(value)?),
                ("shape", Some(file)) => request.shape = Some(Shape::from_bytes(file)?),
                _ => (self.set_option)(&mut request, name, value)?,
            }
        }
        Ok(Order { kind, request, list })
    }

    fn make(&self, nth: usize, run: Run<'_>) -> Result<AnyPuzzle> {
        self.order(nth)?.among_others()?.make(run).map(AnyPuzzle::new)
    }

    /// What `make` gives for each list, or one error that names each list that failed.
    fn all(
        &self,
        watch: Watch<'_>,
        make: &(dyn Fn(usize, Watch<'_>) -> Result<AnyPuzzle> + Sync),
    ) -> Result<Vec<AnyPuzzle>> {
        let outcomes = in_parallel(self.titles.len(), watch, |it: &AnyPuzzle| it.0.area(), make)?;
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

    /// Word searches get one size where their lists allow, and other kinds stay within their pages.
    fn better_sizes(&self, puzzles: &[AnyPuzzle], rooms: Rooms<'_>) -> Result<Vec<Option<Resize>>> {
        let orders = (0..puzzles.len()).map(|nth| self.order(nth)).collect::<Result<Vec<_>>>()?;
        let mut sizes = vec![None; puzzles.len()];
        if !orders.iter().any(Order::is_size_open) {
            return Ok(sizes);
        }
        let rooms = rooms(&Vec::from_iter(puzzles.iter().map(AnyPuzzle::member)));
        let mut places = Vec::new();
        let mut searches = Vec::new();
        for (nth, (puzzle, order)) in puzzles.iter().zip(&orders).enumerate() {
            if let Some(search) = puzzle.as_search() {
                places.push(nth);
                searches.push(search);
            } else if order.is_size_open() && overflows(puzzle.member(), rooms[nth]) {
                sizes[nth] = Some(Resize::Within(rooms[nth]));
            }
        }
        let group = |&nth: &usize| search::size_group(&orders[nth].request, orders[nth].list);
        let groups: Vec<Option<String>> = places.iter().map(group).collect();
        let capacities: Vec<u32> =
            places.iter().map(|&nth| rooms[nth].0.min(rooms[nth].1)).collect();
        for (&nth, side) in
            places.iter().zip(search::sides_for_book(&searches, &groups, &capacities))
        {
            sizes[nth] = side.map(Resize::ToSide);
        }
        Ok(sizes)
    }

    /// Names the book's options that suit none of its puzzles, and each list's own that do not suit
    /// its kind.
    fn unused_options(
        &self,
        unsuited: fn(&Request, Kind) -> Vec<&'static str>,
    ) -> Result<Vec<Message>> {
        let notice = |heading: &str, names: &[&str]| {
            let names: Vec<Mention> = names.iter().map(|name| Mention::of(name)).collect();
            Message::listing(Code::UnusedOptions, heading, &names)
        };
        let mut unused = unsuited(self.request, self.order(0)?.kind);
        let mut notices = Vec::new();
        for (nth, title) in self.titles.iter().enumerate() {
            let Order { kind, request, .. } = self.order(nth)?;
            let mut names = unsuited(&request, kind);
            unused.retain(|name| names.contains(name));
            names.retain(|name| self.collection.options_of(nth).any(|(own, _)| own == name));
            let own = notice(&format!("a {} has no use for", kind.noun()), &names);
            notices.extend(own.map(|notice| notice.about_list(title)));
        }
        notices.extend(notice("no puzzle of this book has a use for", &unused));
        Ok(notices)
    }
}

fn own_seed(value: &str) -> Result<u64> {
    value.trim().parse().map_err(|_| {
        let text = format!("a seed must be a whole number, not {}", quoted(value));
        Error::new(Code::BadNumber, text).with("name", "a seed").with("value", value)
    })
}

/// A seed for each list: its own, or one from its title and words. A list that comes twice gets another each time.
fn list_seeds(lists: &[TitledList], titles: &[&str], seed: u64) -> Vec<u64> {
    let mut times_seen: HashMap<u64, u64> = HashMap::new();
    let mut seeds = Vec::new();
    for (list, &title) in lists.iter().zip(titles) {
        let entries = list.words.iter().flat_map(|words| words.entries());
        let texts = [title].into_iter().chain(entries.map(|entry| entry.text()));
        let own = derive_seed(seed, texts.map(str::as_bytes));
        let times = times_seen.entry(own).or_default();
        let given = list.options.0.iter().find(|(name, _)| *name == "seed");
        let given = given.and_then(|(_, value)| own_seed(value).ok());
        seeds.push(given.unwrap_or_else(|| derive_seed(own, [&times.to_le_bytes()[..]])));
        *times += 1;
    }
    seeds
}
