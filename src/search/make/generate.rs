//! From a request and a seed to a puzzle: which sizes are tried, and which of them is kept.

use super::job::{Attempt, Failure, Job, Laid, PROBE_EFFORT};
use super::lexicon::Lexicon;
use super::sizing::Obstacle;
use crate::grid::Size;
use crate::message::Result;
use crate::search::puzzle::Puzzle;
use crate::source::{Request, Run};

/// Whether words can tile a grid around an exact message is luck, and mostly shows at once. So the
/// best few sizes get a brief look, then many get a briefer one, and then the best are probed.
const GLANCE_EFFORT: f64 = 0.005;
const GLANCES: [(usize, f64); 2] = [(6, 2.0 * GLANCE_EFFORT), (100, GLANCE_EFFORT)];

/// Once a size has worked for an exact message, so many more are tried for a better look: a few as
/// a rule, and more while the best is striped.
const FURTHER_SIZES: usize = 2;
const FURTHER_SIZES_IF_STRIPED: usize = 12;

/// If no probe succeeds, this many sizes share the whole effort.
const FINALISTS: usize = 3;

/// The puzzle for `seed`. `lexicon` is that of `request`.
pub(crate) fn make_puzzle(request: &Request, lexicon: &Lexicon, run: Run<'_>) -> Result<Puzzle> {
    let job = Job::new(request, lexicon, run);
    match request.size()? {
        Size::Fixed(width, height) => job.fixed(width as usize, height as usize),
        Size::Auto => job.automatic(),
        Size::Smallest => job.smallest(),
    }
}

/// What came of a brief try at a puzzle.
pub(super) enum Trial {
    Made(Laid),
    /// Counting shows that there is no puzzle of a pleasing size.
    RuledOut,
    GaveUp,
}

/// As [`make_puzzle`] with little effort, for a caller who has other words to try.
pub(super) fn try_briefly(request: &Request, lexicon: &Lexicon, run: Run<'_>) -> Result<Trial> {
    let job = Job::new(request, lexicon, run);
    let sizing = job.sizing;
    let frame = match request.size()? {
        Size::Fixed(width, height) => Some(sizing.frame(width as usize, height as usize)),
        _ => sizing.comfortable().find(|frame| sizing.may_fit(frame) && sizing.is_pleasing(frame)),
    };
    let Some(frame) = frame else { return Ok(Trial::RuledOut) };
    let effort = if sizing.has_exact_message() { 2.0 * GLANCE_EFFORT } else { PROBE_EFFORT };
    Ok(match job.attempt(&frame, effort)? {
        Attempt::Made(laid) => Trial::Made(laid),
        Attempt::Failed(Failure::Impossible(_)) => Trial::RuledOut,
        Attempt::Failed(Failure::GaveUp(_)) => Trial::GaveUp,
    })
}

impl Job<'_> {
    fn fixed(self, width: usize, height: usize) -> Result<Puzzle> {
        let frame = self.sizing.frame(width, height);
        match self.attempt(&frame, self.request.effort())? {
            Attempt::Made(laid) => Ok(laid.puzzle),
            Attempt::Failed(failure) => {
                // The caller's work is over, however long it takes to say why it failed.
                let job =
                    Job { run: Run { watch: self.run.watch.part(&|| 1.0), ..self.run }, ..self };
                Err(job.explain_and_suggest(&frame, failure)?)
            }
        }
    }

    /// Tries the fitting sizes quickly, and then shares the effort among the best few.
    fn automatic(self) -> Result<Puzzle> {
        if self.sizing.has_exact_message() {
            for (count, effort) in GLANCES {
                if let Some(puzzle) = self.best_looking(count, effort)? {
                    return Ok(puzzle);
                }
            }
        }
        if let Some(puzzle) = self.probe(self.sizing.comfortable())? {
            return Ok(puzzle);
        }
        let possible = self.sizing.comfortable().filter(|frame| self.sizing.may_fit(frame));
        let mut first_failure = None;
        for frame in possible.take(FINALISTS) {
            match self.attempt(&frame, self.request.effort() / FINALISTS as f64)? {
                Attempt::Made(laid) => return Ok(laid.puzzle),
                Attempt::Failed(failure) => first_failure.get_or_insert((frame, failure)),
            };
        }
        let Some((frame, failure)) = first_failure else { return Err(self.sizing.no_size()) };
        let mut error = self.explain(&frame, failure)?;
        if self.sizing.has_exact_message() {
            error = error
                .without_option("pad_message")
                .option("pad_message", "to allow a roomier grid");
        }
        Err(error)
    }

    /// Of the first size among `count` that `effort` fills, and the few after it, the puzzle that
    /// looks best.
    fn best_looking(self, count: usize, effort: f64) -> Result<Option<Puzzle>> {
        let frames = self.sizing.comfortable().filter(|frame| self.sizing.may_fit(frame));
        let mut best: Option<(usize, Laid)> = None;
        let mut further = 0;
        for (nth, frame) in frames.enumerate() {
            let is_enough = match &best {
                None => nth >= count,
                Some((_, laid)) if laid.is_striped => further >= FURTHER_SIZES_IF_STRIPED,
                Some(_) => further >= FURTHER_SIZES,
            };
            if is_enough {
                break;
            }
            further += usize::from(best.is_some());
            if let Attempt::Made(laid) = self.attempt(&frame, effort)? {
                let score = laid.ugliness + self.sizing.stretch(&frame);
                if best.as_ref().is_none_or(|(least, _)| score < *least) {
                    best = Some((score, laid));
                }
            }
        }
        Ok(best.map(|(_, laid)| laid.puzzle))
    }

    /// Shrinks a working size until the search fails. Each size gets the whole effort, so the
    /// result is the puzzle that asking for that size gives; all but the last are quick.
    fn smallest(self) -> Result<Puzzle> {
        let mut best = self.automatic()?;
        let mut side = best.width.max(best.height) as usize;
        if best.width != best.height && self.sizing.shape.is_none() {
            // The square of that side has not been tried yet.
            side += 1;
        }
        while let Some(smaller) = self.sizing.next_smaller(side) {
            side = smaller;
            match self.attempt(&self.sizing.square(side), self.request.effort())? {
                Attempt::Made(laid) => best = laid.puzzle,
                Attempt::Failed(Failure::Impossible(Obstacle::MessageTooShort)) => {}
                Attempt::Failed(_) => break,
            }
        }
        Ok(best)
    }
}
