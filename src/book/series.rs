//! What keeps the words of a book apart: from each other, and from those of earlier volumes.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use crate::limits;
use crate::message::{Code, Mention, Message, Result};
use crate::random::{Random, derive_seed};
use crate::saved::claimed_format;
use crate::source::{Request, word_key};
use crate::wordlist::{Collection, ListLayout, ReadOptions, TitledList, WordList};

/// A word that is in so many lists is one that a buyer notices.
const RECURRING: usize = 3;

/// The words of a saved puzzle or book, or of a file with one list or many.
pub(crate) fn words_in(file: &[u8]) -> Result<Vec<String>> {
    let json = str::from_utf8(file).unwrap_or_default();
    let saved = match claimed_format(json).as_deref() {
        Some("wordgames.batch") => Batch::from_json(json)?,
        Some(format) if format.starts_with("wordgames.") && format != "wordgames.list" => {
            AnyPuzzle::from_json(json)?.into()
        }
        _ => return listed_words(file),
    };
    let words = saved.members.iter().flat_map(|puzzle| puzzle.0.facts().words);
    Ok(words.map(|word| word.entry.text().into()).collect())
}

fn listed_words(file: &[u8]) -> Result<Vec<String>> {
    let mut lists = Collection::new();
    lists.add_bytes("list", file, ListLayout::Auto, &ReadOptions::default())?;
    let mut words = Vec::new();
    for list in lists.lists {
        words.extend(list.words?.entries().iter().map(|entry| entry.text().into()));
    }
    Ok(words)
}

/// `collection` with each list dealt into numbered lists of about `size` words.
pub(super) fn split(
    collection: &Collection,
    request: &Request,
    size: usize,
    seed: u64,
) -> Result<Collection> {
    let mut lists = Vec::new();
    for (list, title) in collection.lists.iter().zip(collection.titles()) {
        let random = &mut Random::new(derive_seed(seed, [title.as_bytes()]));
        let parts = match &list.words {
            Ok(words) => parts(words, request, size, random)?.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error.clone())],
        };
        let count = parts.len();
        limits::PUZZLES.check(lists.len() + count)?;
        for (words, number) in parts.into_iter().zip(1..) {
            let title = if count > 1 { format!("{title} {number}") } else { title.into() };
            lists.push(TitledList::part_of(list, &title, words));
        }
    }
    Ok(Collection { lists, account: collection.account.clone(), shared: collection.shared.clone() })
}

/// They are dealt at random, or each part of a sorted list would begin with one letter.
fn parts(
    list: &WordList,
    request: &Request,
    size: usize,
    random: &mut Random,
) -> Result<Vec<WordList>> {
    let entries = list.entries();
    let wanted = (0..entries.len()).filter(|&at| !request.words.excluded.has(entries[at].text()));
    let mut seen = HashSet::new();
    let (mut order, repeats): (Vec<usize>, Vec<usize>) = wanted
        .filter(|&at| !list.heads_an_index(at))
        .partition(|&at| seen.insert(word_key(entries[at].text())));
    if order.is_empty() {
        return Ok(vec![list.clone()]);
    }
    random.shuffle(&mut order);
    let count = ((order.len() + size / 2) / size).max(1);
    limits::PUZZLES.check(count)?;
    let repeats = Vec::from_iter(repeats.into_iter().map(|at| entries[at].cite()));
    let part = |nth: usize| {
        let notice = Message::listing(Code::MergedRepeats, "merged repeated words", &repeats);
        let mut part = list.only(order.iter().copied().skip(nth).step_by(count).collect(), notice);
        // What is said of the whole list is said once.
        part.notices.retain(|_| nth == 0);
        part
    };
    Ok((0..count).map(part).collect())
}

/// Names the words that many puzzles of different titles have, unless `request` puts them in all.
pub(super) fn recurring_notice(puzzles: &[AnyPuzzle], request: &Request) -> Option<Message> {
    let shared = request.words.list().entries().iter().chain(request.words.secrets());
    let shared: HashSet<String> = shared.map(|entry| word_key(entry.text())).collect();
    let mut lists: BTreeMap<String, (&str, BTreeSet<Option<&str>>)> = BTreeMap::new();
    for puzzle in puzzles {
        for text in puzzle.0.facts().words.iter().map(|word| word.entry.text()) {
            lists.entry(word_key(text)).or_insert((text, BTreeSet::new())).1.insert(puzzle.title());
        }
    }
    lists.retain(|key, (_, titles)| titles.len() >= RECURRING && !shared.contains(key));
    let mut recurring =
        Vec::from_iter(lists.into_values().map(|(text, titles)| (titles.len(), text)));
    recurring.sort_unstable_by_key(|&(count, text)| (std::cmp::Reverse(count), text));
    let mention = |(count, text): (usize, &str)| {
        let word = Mention::of(text);
        word.clone().worded(format!("{word} (in {count})"))
    };
    let mentions = Vec::from_iter(recurring.into_iter().map(mention));
    Message::listing(Code::RecurringWords, "these words are in many of the lists", &mentions)
}
