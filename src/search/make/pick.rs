//! Makes a puzzle of only some of a list's words: a draw of words that suit the grid.

use std::collections::HashSet;
use std::sync::Arc;

use super::generate::{Trial, make_puzzle, try_briefly};
use super::job::Laid;
use super::lexicon::Lexicon;
use super::request::Request;
use super::run::Run;
use super::sizing::frame_of;
use crate::grid::Size;
use crate::limits;
use crate::message::{Code, Error, Message, Result, counted};
use crate::random::Random;
use crate::search::puzzle::Puzzle;
use crate::text::{Letter, Spelling};
use crate::wordlist::WordList;

/// Most draws that fail are ruled out by counting, at no cost. Only a few are searched.
const MOST_DRAWS: usize = 800;
const MOST_SEARCHES: usize = 250;

/// A draw whose words come out striped is kept only if so many give no better.
const MOST_SEARCHES_FOR_LOOKS: usize = 30;

/// For a message, the longest words are left out after each so many draws.
const DRAWS_PER_SHORTENING: usize = 16;

/// Drawing again is for the words of a page. With more, one draw is much like another.
const MOST_WORDS_TO_REDRAW: usize = 200;

/// A new draw stirs this many words of the pool, so that a vast pool costs no more.
const STIRRED_WORDS: usize = 2_000;

/// Each word of a draw is compared with the others, unless they are more than this.
const MOST_WORDS_TO_COMPARE: usize = 2_000;

/// A puzzle, and the lexicon from which more of the same words can be made.
pub(crate) struct Made {
    pub puzzle: Puzzle,
    pub(super) lexicon: Arc<Lexicon>,
}

/// The puzzle for `seed`, with the words of `request` and `count` of those in `list`.
///
/// If a draw does not fit a given size, the next has shorter words, and the last resort is the
/// shortest. If it does not suit an exact message, the next is another, and in time of shorter words.
pub(super) fn make_picked(
    request: &Request,
    list: &WordList,
    count: usize,
    run: Run<'_>,
) -> Result<Made> {
    let list = request.as_used(list);
    let mut pool = Pool::new(request, &list, count, run.seed)?;
    let mut longest = usize::MAX;
    let mut may_redraw = request.has_exact_message();
    let size = pool.request_with(&[])?.size()?;
    match size {
        Size::Fixed(width, height) => {
            let frame = frame_of(request.shape.as_ref(), width as usize, height as usize);
            longest = frame.longest_in(request.style().directions.bits());
            may_redraw = true;
        }
        Size::Smallest => may_redraw = false,
        Size::Auto => {}
    }

    let draws = if may_redraw && count <= MOST_WORDS_TO_REDRAW { MOST_DRAWS } else { 0 };
    let mut random = Random::new(run.seed);
    let mut searches = 0;
    let mut striped = None;
    for nth in 0..draws {
        let Some(words) = pool.draw(longest) else { break };
        let request = pool.request_with(&words)?;
        let lexicon = Arc::new(Lexicon::new(&request)?);
        match try_briefly(&request, &lexicon, run)? {
            Trial::Made(Laid { puzzle, is_striped: false, .. }) => {
                return Ok(Made { puzzle, lexicon });
            }
            Trial::Made(Laid { puzzle, .. }) => {
                striped.get_or_insert(Made { puzzle, lexicon });
                searches += 1;
            }
            Trial::GaveUp => searches += 1,
            Trial::RuledOut => run.watch.report(0.0)?,
        }
        let shorter = words.iter().map(|word| word.length).max().unwrap_or(1) - 1;
        if !request.has_exact_message() {
            longest = shorter;
            continue;
        }
        if searches >= if striped.is_some() { MOST_SEARCHES_FOR_LOOKS } else { MOST_SEARCHES } {
            break;
        }
        let stirred = pool.order.len().min(STIRRED_WORDS);
        random.shuffle(&mut pool.order[..stirred]);
        // Short words tile more easily, where the grid can shrink with them.
        let is_due = size == Size::Auto && (nth + 1) % DRAWS_PER_SHORTENING == 0;
        if is_due {
            longest = if pool.draw(shorter).is_some() { shorter } else { usize::MAX };
        }
    }
    if let Some(made) = striped {
        return Ok(made);
    }

    let words = match pool.draw(longest) {
        Some(words) => words,
        None => pool.shortest()?,
    };
    let request = pool.request_with(&words)?;
    let lexicon = Arc::new(Lexicon::new(&request)?);
    Ok(Made { puzzle: make_puzzle(&request, &lexicon, run)?, lexicon })
}

/// An entry of the pool, as the grid would spell it.
struct Candidate {
    index: usize,
    length: usize,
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

struct Pool<'a> {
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
    fn new(request: &'a Request, list: &'a WordList, count: usize, seed: u64) -> Result<Self> {
        limits::PUZZLE_WORDS.check(count.min(list.entries().len()))?;
        request.words.lengths.check()?;
        let order = list.shuffled(seed);
        let notice = list.single_letters_notice();
        let spelling = request.words.spelling_with(list);
        let secrets =
            request.words.secrets().iter().map(|word| spelling.joined(word.text())).collect();
        // The user's own list may be faulty, which drawing could not report.
        request.words.blocking.own_list(&spelling.language)?;
        Ok(Self { request, list, count, spelling, order, secrets, notice })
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
            || self.request.words.blocking.blocks(text, &self.spelling.language).unwrap_or(true)
    }

    /// The first words in the pool's order that have at most `longest` letters, if there are enough.
    fn draw(&self, longest: usize) -> Option<Vec<Candidate>> {
        Some(self.at_most(longest)).filter(|words| words.len() == self.count)
    }

    /// Nested words are taken only if there are too few others.
    fn at_most(&self, longest: usize) -> Vec<Candidate> {
        let mut seen = HashSet::new();
        let mut drawn: Vec<Candidate> = Vec::new();
        let mut nested = Vec::new();
        for word in self.order.iter().map(|&index| self.candidate(index)) {
            let fits = word.length <= longest && self.request.words.lengths.allow(word.length);
            if !fits || self.is_passed_over(&word) || !seen.insert(word.answer.clone()) {
                continue;
            }
            if self.count <= MOST_WORDS_TO_COMPARE
                && drawn.iter().any(|it| it.is_nested_with(&word))
            {
                nested.push(word);
            } else {
                drawn.push(word);
            }
            if drawn.len() == self.count {
                break;
            }
        }
        drawn.extend(nested.into_iter().take(self.count - drawn.len()));
        drawn
    }

    fn shortest(&mut self) -> Result<Vec<Candidate>> {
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
    fn request_with(&self, words: &[Candidate]) -> Result<Request> {
        let indices = words.iter().map(|word| word.index).collect();
        let mut request = self.request.clone();
        request.words.add_list(&self.list.only(indices, self.notice.clone()))?;
        Ok(request)
    }
}
