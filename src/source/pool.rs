//! The words of a list from which some are to be picked, in an order that the seed decides.

use std::collections::HashSet;

use super::request::Request;
use crate::limits;
use crate::message::{Code, Error, Message, Result, counted};
use crate::random::Random;
use crate::text::{Letter, Spelling};
use crate::wordlist::WordList;

/// A new draw stirs this many words of the pool, so that a vast pool costs no more.
const STIRRED_WORDS: usize = 2_000;

/// Each word of a draw is compared with the others, unless they are more than this.
const MOST_WORDS_TO_COMPARE: usize = 2_000;

/// An entry of the pool, as the grid would spell it.
#[derive(Clone)]
pub(crate) struct Candidate {
    /// Its place in the list.
    pub index: usize,
    pub length: usize,
    forwards: String,
    backwards: String,
    /// See [`Entry::answer`](crate::wordlist::Entry::answer).
    answer: String,
}

impl Candidate {
    /// Whether either can be read inside the other, so that finding one would find both.
    fn is_nested_with(&self, other: &Self) -> bool {
        let (short, long) = if self.length < other.length { (self, other) } else { (other, self) };
        long.forwards.contains(&short.forwards) || long.backwards.contains(&short.forwards)
    }
}

pub(crate) struct Pool<'a> {
    request: &'a Request,
    list: &'a WordList,
    count: usize,
    spelling: Spelling,
    /// The indices of the entries, in the order in which they are drawn.
    order: Vec<usize>,
    /// The letters of the secret words, which are in the puzzle whatever is drawn.
    secrets: HashSet<String>,
    notice: Option<Message>,
}

impl<'a> Pool<'a> {
    pub fn new(request: &'a Request, list: &'a WordList, count: usize, seed: u64) -> Result<Self> {
        limits::PUZZLE_WORDS.check(count.min(list.entries().len()))?;
        request.words.lengths.check()?;
        let mut order = list.shuffled(seed);
        let has_picture = |&index: &usize| list.entries()[index].picture.is_some();
        if request.words.prefers_pictures
            && order.iter().copied().filter(has_picture).count() >= count
        {
            order.retain(has_picture);
        }
        let notice = list.single_letters_notice();
        let spelling = request.words.spelling_with(list);
        let secrets =
            request.words.secrets().iter().map(|word| spelling.joined(word.text())).collect();
        // The user's own list may be faulty, which drawing could not report.
        request.words.blocking.own_list(&spelling.language)?;
        Ok(Self { request, list, count, spelling, order, secrets, notice })
    }

    /// Changes the order, so that the next draw is another.
    pub fn stir(&mut self, random: &mut Random) {
        let stirred = self.order.len().min(STIRRED_WORDS);
        random.shuffle(&mut self.order[..stirred]);
    }

    /// Moves the entry at `index` back in the order, so that the next draw has another in its place.
    pub fn put_off(&mut self, index: usize) {
        let stirred = self.order.len().min(STIRRED_WORDS);
        if let Some(at) = self.order[..stirred].iter().position(|&other| other == index) {
            self.order[at..stirred].rotate_left(1);
        }
    }

    fn candidate(&self, index: usize) -> Candidate {
        let entry = &self.list.entries()[index];
        let letters = self.spelling.letters(entry.text());
        Candidate {
            index,
            answer: entry.answer(&self.spelling.language),
            length: letters.len(),
            forwards: letters.iter().map(Letter::as_str).collect(),
            backwards: letters.iter().rev().map(Letter::as_str).collect(),
        }
    }

    fn is_passed_over(&self, word: &Candidate) -> bool {
        let text = self.list.entries()[word.index].text();
        self.secrets.contains(&word.forwards)
            || self.request.words.excluded.has(text)
            || self.request.words.blocking.blocks(text, &self.spelling.language).unwrap_or(true)
    }

    /// The first words in the pool's order that have at most `longest` letters, if there are enough.
    pub fn draw(&self, longest: usize) -> Option<Vec<Candidate>> {
        Some(self.at_most(longest)).filter(|words| words.len() == self.count)
    }

    /// Nested words are taken only if there are too few others.
    fn at_most(&self, longest: usize) -> Vec<Candidate> {
        let (mut drawn, nested) = self.sorted_out(self.count, longest);
        drawn.extend(nested.into_iter().take(self.count - drawn.len()));
        drawn
    }

    /// Up to `count` words of at most `longest` letters of which none is nested with another, and
    /// the nested ones that were met on the way.
    pub fn sorted_out(&self, count: usize, longest: usize) -> (Vec<Candidate>, Vec<Candidate>) {
        let mut seen = HashSet::new();
        let mut drawn: Vec<Candidate> = Vec::new();
        let mut nested = Vec::new();
        for word in self.order.iter().map(|&index| self.candidate(index)) {
            let fits = word.length <= longest && self.request.words.lengths.allow(word.length);
            if !fits || self.is_passed_over(&word) || !seen.insert(word.answer.clone()) {
                continue;
            }
            if count <= MOST_WORDS_TO_COMPARE && drawn.iter().any(|it| it.is_nested_with(&word)) {
                nested.push(word);
            } else {
                drawn.push(word);
            }
            if drawn.len() == count {
                break;
            }
        }
        (drawn, nested)
    }

    /// The last resort: the shortest words, or an error if there are too few.
    pub fn shortest(&mut self) -> Result<Vec<Candidate>> {
        let length = |index: usize| self.spelling.length(self.list.entries()[index].text());
        let mut order = std::mem::take(&mut self.order);
        order.sort_by_cached_key(|&index| length(index));
        let longest = order.get(self.count - 1).map_or(usize::MAX, |&index| length(index));
        self.order = order;
        // Nested words are better than long ones that do not fit.
        let words = self.draw(longest).unwrap_or_else(|| self.at_most(usize::MAX));
        if words.len() < self.count {
            let have = counted(words.len(), "different word");
            let lengths = self.request.words.lengths.describe().map(|text| format!(" {text}"));
            let mut all = self.order.iter().map(|&index| self.candidate(index));
            let has_others = all.any(|word| self.is_passed_over(&word));
            let others = if has_others { ", beside secret and blocked ones" } else { "" };
            let text = format!(
                "cannot pick {} words from a list of {have}{}{others}",
                self.count,
                lengths.unwrap_or_default()
            );
            let error = Error::new(Code::TooFewWords, text).with("count", words.len());
            return Err(if words.is_empty() { error } else { error.value("pick", words.len()) });
        }
        Ok(words)
    }

    /// The request with `words` added, and with what else the list says, such as its title.
    pub fn request_with(&self, words: &[Candidate]) -> Result<Request> {
        let indices = words.iter().map(|word| word.index).collect();
        self.request.with_list(&self.list.only(indices, self.notice.clone()))
    }
}
