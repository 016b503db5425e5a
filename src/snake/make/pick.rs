//! Settles a snake's words: all of a list, or a draw from it that suits the grid.

use super::failure::{Failure, Outcome};
use super::job::{Job, PROBE_EFFORT};
use super::lexicon::Lexicon;
use super::sum::{counts_that_sum, words_that_sum};
use crate::grid::{Frame, Size};
use crate::limits;
use crate::message::Result;
use crate::random::Random;
use crate::source::{Candidate, Pool, Request, Run};
use crate::wordlist::WordList;

/// Before the last resort, so many draws are tried briefly.
const MOST_DRAWS: usize = 12;

/// With filler, a draw is passed over if it would take more than this share of the cells.
const FULLEST_PERCENT: usize = 80;

/// To fill a grid exactly, there are so many more words to choose from than are picked.
const MOST_OTHER_WORDS: usize = 300;

/// The snake with the words of `request` and of `list`, or with a pick from `list`.
pub(super) fn attempt(
    request: &Request,
    list: &WordList,
    run: Run<'_>,
    effort: f64,
) -> Result<Outcome> {
    let Some(count) = request.words.pick().filter(|_| !list.entries().is_empty()) else {
        let request = request.with_list(list)?;
        return Job::new(&request, &Lexicon::new(&request)?, run).attempt(effort);
    };
    limits::SNAKE_WORDS.check(count.min(list.entries().len()))?;
    let list = request.as_used(list);
    let mut pool = Pool::new(request, &list, count, run.seed)?;
    let words = match pool.draw(usize::MAX) {
        Some(words) => words,
        None => pool.shortest()?,
    };
    let first = Draw::new(&pool, &words)?;
    let Size::Fixed(width, height) = first.request.size()? else {
        return first.job(run).attempt(effort);
    };
    let frame = first.job(run).given_frame(width, height)?;
    let picker = Picker { pool, count, frame, run, effort };
    if first.lexicon.is_exact { picker.fill(first) } else { picker.fit(first) }
}

/// Some of the pool's words, and the request that has them.
struct Draw {
    request: Request,
    lexicon: Lexicon,
    /// The letters of the drawn words alone, in all and in the longest.
    letters: usize,
    longest: usize,
}

impl Draw {
    fn new(pool: &Pool<'_>, words: &[Candidate]) -> Result<Self> {
        let request = pool.request_with(words)?;
        let lengths = words.iter().map(|word| word.length);
        let (letters, longest) = (lengths.clone().sum(), lengths.max().unwrap_or(1));
        Ok(Self { lexicon: Lexicon::new(&request)?, request, letters, longest })
    }

    fn job<'a>(&'a self, run: Run<'a>) -> Job<'a> {
        Job::new(&self.request, &self.lexicon, run)
    }
}

/// Draws `count` words for a `frame` that was given.
struct Picker<'a> {
    pool: Pool<'a>,
    count: usize,
    frame: Frame,
    run: Run<'a>,
    effort: f64,
}

impl Picker<'_> {
    /// If a draw does not fit, the next has shorter words, and the last resort is the shortest.
    fn fit(mut self, mut draw: Draw) -> Result<Outcome> {
        loop {
            if 100 * draw.lexicon.letter_count() <= FULLEST_PERCENT * self.frame.cell_count
                && let Ok(snake) = draw.job(self.run).attempt(PROBE_EFFORT)?
            {
                return Ok(Ok(snake));
            }
            self.run.watch.report(0.0)?;
            let Some(words) = self.pool.draw(draw.longest - 1) else { break };
            draw = Draw::new(&self.pool, &words)?;
        }
        let words = self.pool.shortest()?;
        Draw::new(&self.pool, &words)?.job(self.run).attempt(self.effort)
    }

    /// Draws words that leave no cell over. `draw` shows how many the request's own words and its
    /// message take.
    fn fill(self, mut draw: Draw) -> Result<Outcome> {
        let (mut words, nested) = self.pool.sorted_out(self.count + MOST_OTHER_WORDS, usize::MAX);
        let apart = words.len();
        words.extend(nested);
        let lengths: Vec<usize> = words.iter().map(|word| word.length).collect();
        let mut random = Random::new(self.run.seed);
        for _ in 0..MOST_DRAWS {
            self.run.watch.report(0.0)?;
            let letters =
                (self.frame.cell_count + draw.letters).saturating_sub(draw.lexicon.cells_needed());
            // Nested words are taken only if the others will not do.
            let chosen = words_that_sum(&lengths[..apart], self.count, letters, &mut random)
                .or_else(|| words_that_sum(&lengths, self.count, letters, &mut random));
            let Some(chosen) = chosen else {
                let others = counts_that_sum(&lengths, letters, &mut random);
                let sizing = draw.job(self.run).sizing;
                return Ok(Err(Failure::no_pick(sizing, &self.frame, self.count, letters, others)));
            };
            let chosen: Vec<Candidate> = chosen.into_iter().map(|at| words[at].clone()).collect();
            draw = Draw::new(&self.pool, &chosen)?;
            if let Ok(snake) = draw.job(self.run).attempt(PROBE_EFFORT)? {
                return Ok(Ok(snake));
            }
        }
        draw.job(self.run).attempt(self.effort)
    }
}
