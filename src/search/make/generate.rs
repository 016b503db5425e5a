//! From a request and a seed to a puzzle, or to an error that says why not and what would work.

use super::engine::{self, Board, Budget, Nearest, Problem, Stop, unused_orientations};
use super::lexicon::Lexicon;
use super::request::Request;
use super::sizing::{Obstacle, Sizing};
use super::style::Amount;
use crate::error::{Error, Message, Result, Status, counted, quoted};
use crate::grid::{Frame, Orientation, Size};
use crate::scan::Hit;
use crate::search::puzzle::Puzzle;
use crate::watch::Watch;

/// The effort for a size that is only being tried out, and how many such sizes are.
const PROBE_EFFORT: f64 = 0.04;
const MOST_PROBES: usize = 8;

/// Whether words can tile a grid around an exact message is luck, and mostly shows at once. So the
/// best few sizes get a brief look, then many get a briefer one, and then the best are probed.
const GLANCE_EFFORT: f64 = 0.005;
const GLANCES: [(usize, f64); 2] = [(6, 2.0 * GLANCE_EFFORT), (100, GLANCE_EFFORT)];

/// If no probe succeeds, this many sizes share the whole effort.
const FINALISTS: usize = 3;

/// The puzzle for `seed`. `lexicon` is that of `request`.
pub(crate) fn make_puzzle(
    request: &Request,
    lexicon: &Lexicon,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Puzzle> {
    let sizing = Sizing { lexicon, shape: request.shape.as_ref(), first_side: request.first_side };
    let job = Job { request, lexicon, sizing, seed, watch };
    match request.size()? {
        Size::Fixed(width, height) => job.fixed(width as usize, height as usize),
        Size::Auto => job.automatic(),
        Size::Smallest => job.smallest(),
    }
}

/// What came of a brief try at a puzzle.
pub(super) enum Trial {
    Made(Puzzle),
    /// Counting shows that there is no puzzle of a pleasing size.
    RuledOut,
    GaveUp,
}

/// As [`make_puzzle`] with little effort, for a caller who has other words to try.
pub(super) fn try_briefly(
    request: &Request,
    lexicon: &Lexicon,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Trial> {
    let sizing = Sizing { lexicon, shape: request.shape.as_ref(), first_side: request.first_side };
    let frame = match request.size()? {
        Size::Fixed(width, height) => Some(sizing.frame(width as usize, height as usize)),
        _ => sizing.comfortable().find(|frame| sizing.may_fit(frame) && sizing.is_pleasing(frame)),
    };
    let Some(frame) = frame else { return Ok(Trial::RuledOut) };
    let job = Job { request, lexicon, sizing, seed, watch };
    let effort = if sizing.has_exact_message() { 2.0 * GLANCE_EFFORT } else { PROBE_EFFORT };
    Ok(match job.attempt(&frame, effort)? {
        Attempt::Made(puzzle) => Trial::Made(puzzle),
        Attempt::Failed(Failure::Impossible(_)) => Trial::RuledOut,
        Attempt::Failed(Failure::GaveUp(_)) => Trial::GaveUp,
    })
}

/// What came of trying one size.
enum Attempt {
    Made(Puzzle),
    Failed(Failure),
}

/// Why one size gave no puzzle.
enum Failure {
    Impossible(Obstacle),
    GaveUp(Nearest),
}

#[derive(Clone, Copy)]
struct Job<'a> {
    request: &'a Request,
    lexicon: &'a Lexicon,
    sizing: Sizing<'a>,
    seed: u64,
    watch: Watch<'a>,
}

impl Job<'_> {
    fn fixed(self, width: usize, height: usize) -> Result<Puzzle> {
        let frame = self.sizing.frame(width, height);
        match self.attempt(&frame, self.request.effort())? {
            Attempt::Made(puzzle) => Ok(puzzle),
            Attempt::Failed(failure) => {
                // The caller's work is over, however long it takes to say why it failed.
                let job = Job { watch: self.watch.part(&|| 1.0), ..self };
                Err(job.explain_and_suggest(&frame, failure)?)
            }
        }
    }

    /// Tries the fitting sizes quickly, and then shares the effort among the best few.
    fn automatic(self) -> Result<Puzzle> {
        if self.sizing.has_exact_message() {
            for (count, effort) in GLANCES {
                if let Some(puzzle) = self.first_made(self.sizing.comfortable(), count, effort)? {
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
                Attempt::Made(puzzle) => return Ok(puzzle),
                Attempt::Failed(failure) => first_failure.get_or_insert((frame, failure)),
            };
        }
        let Some((frame, failure)) = first_failure else { return Err(self.sizing.no_size()) };
        let mut error = self.explain(&frame, failure)?;
        if self.sizing.has_exact_message() {
            error = error.option("pad_message", "to allow a roomier grid");
        }
        Err(error)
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
                Attempt::Made(puzzle) => best = puzzle,
                Attempt::Failed(Failure::Impossible(Obstacle::MessageTooShort)) => {}
                Attempt::Failed(_) => break,
            }
        }
        Ok(best)
    }

    /// The puzzle of the first of `frames` that yields one with little effort.
    fn probe(self, frames: impl Iterator<Item = Frame>) -> Result<Option<Puzzle>> {
        self.first_made(frames, MOST_PROBES, PROBE_EFFORT)
    }

    /// The first puzzle that `effort` finds in one of `count` frames that counting does not rule out.
    fn first_made(
        self,
        frames: impl Iterator<Item = Frame>,
        count: usize,
        effort: f64,
    ) -> Result<Option<Puzzle>> {
        for frame in frames.filter(|frame| self.sizing.may_fit(frame)).take(count) {
            if let Attempt::Made(puzzle) = self.attempt(&frame, effort)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// An error means that the caller stopped the work.
    fn attempt(self, frame: &Frame, effort: f64) -> Result<Attempt> {
        if let Some(obstacle) = self.sizing.obstacle(frame) {
            return Ok(Attempt::Failed(Failure::Impossible(obstacle)));
        }
        let problem =
            Problem { lexicon: self.lexicon, frame, ignores_looks: self.request.ignores_looks };
        let mut budget = Budget::new(effort, self.lexicon.letter_count(), self.watch);
        match engine::lay_out(problem, self.seed, &mut budget) {
            Ok(board) => Ok(Attempt::Made(self.puzzle(problem, &board))),
            Err(Stop::GaveUp(nearest)) => Ok(Attempt::Failed(Failure::GaveUp(nearest))),
            Err(Stop::Interrupted(error)) => Err(error),
        }
    }

    fn puzzle(self, problem: Problem<'_>, board: &Board) -> Puzzle {
        let frame = problem.frame;
        let placement = |(word, &spot)| frame.placement(spot, self.lexicon.words.length(word));
        Puzzle {
            basis: self.lexicon.basis.clone(),
            width: frame.width as u32,
            height: frame.height as u32,
            seed: self.seed,
            cells: frame.unwalled(&board.cells),
            placements: board.spots.iter().enumerate().map(placement).collect(),
            message_cells: board.message.iter().map(|&index| frame.cell(index)).collect(),
            layout_notices: [mixing_notice(problem, board), decoy_notice(problem, board)]
                .into_iter()
                .flatten()
                .collect(),
        }
    }

    /// The error for a size that was given, with a size that was seen to work.
    fn explain_and_suggest(self, frame: &Frame, failure: Failure) -> Result<Error> {
        let error = self.explain(frame, failure)?;
        let working = if self.sizing.has_exact_message() {
            self.probe(self.sizing.comfortable())?
        } else {
            self.probe(self.sizing.larger_than(frame))?
        };
        Ok(match working {
            Some(puzzle) => error.suggesting(puzzle.width, puzzle.height),
            None => error,
        })
    }

    fn explain(self, frame: &Frame, failure: Failure) -> Result<Error> {
        let words = counted(self.lexicon.words.count(), "word");
        let grid = self.sizing.describe(frame);
        let gave_up = |text: String| Error::new(Status::GaveUp, format!("gave up: {text}"));
        Ok(match failure {
            Failure::Impossible(Obstacle::MessageTooShort | Obstacle::MessageTooLong) => {
                self.message_misfit(frame, Status::Impossible, self.fewest_cells(frame)?)
            }
            Failure::Impossible(obstacle) => self.sizing.explain(frame, obstacle),
            Failure::GaveUp(Nearest { fault: Some(fault), .. }) => {
                let text =
                    format!("every layout of {words} in {grid} had {}", self.describe(fault));
                self.with_fault_remedies(gave_up(text), fault)
            }
            Failure::GaveUp(Nearest { fewest_cells: Some(cells), .. }) => {
                self.message_misfit(frame, Status::GaveUp, Some(cells))
            }
            Failure::GaveUp(_) => {
                gave_up(format!("found no way to fit {words} in {grid}, though there may be one"))
                    .option("effort", "to search longer")
            }
        })
    }

    fn describe(self, fault: Hit) -> String {
        match self.lexicon.scanner.blocklist(fault) {
            Some(list) => format!("a blocked word, such as {}", quoted(&list.text(fault.word))),
            None => {
                let word = self.lexicon.basis.words[fault.word].entry.cite();
                format!("a word twice, such as {word}")
            }
        }
    }

    fn with_fault_remedies(self, mut error: Error, fault: Hit) -> Error {
        if self.request.filler.is_some() {
            error = error.option("filler", "to give more letters");
        }
        match self.lexicon.scanner.blocklist(fault) {
            Some(list) if list.is_built_in => error = error.option("no_blocklist", "to allow it"),
            Some(_) => {}
            None => error = error.option("allow_repeats", "to let words repeat"),
        }
        if self.request.filler.is_none() {
            error = error.option("effort", "to search longer");
        }
        error
    }

    /// The fewest cells that a short search packs the words into.
    fn fewest_cells(self, frame: &Frame) -> Result<Option<usize>> {
        let problem =
            Problem { lexicon: self.lexicon, frame, ignores_looks: self.request.ignores_looks };
        let mut budget = Budget::new(PROBE_EFFORT, self.lexicon.letter_count(), self.watch);
        engine::pack(problem, self.seed, &mut budget)
    }

    /// The error for a message of the wrong length, with the lengths that the words leave room for.
    fn message_misfit(self, frame: &Frame, status: Status, fewest_cells: Option<usize>) -> Error {
        let Some(message) = &self.lexicon.message else { return self.sizing.no_size() };
        let length = message.letters.len();
        let left_uncrossed = frame.cell_count.saturating_sub(self.lexicon.letter_count());
        let least = if message.is_padded { 1 } else { left_uncrossed.max(1) };
        let most = fewest_cells.map_or(0, |cells| frame.cell_count - cells).max(left_uncrossed);
        let letters = counted(length, "letter");
        let grid = self.sizing.describe(frame);
        let text = if (least..=most).contains(&length) {
            format!("gave up: found no way to leave just the message's {letters} in {grid}")
        } else if most < least {
            format!("the message has {letters}, and in {grid} these words leave no room for one")
        } else {
            format!(
                "the message has {letters}, and in {grid} these words leave room for {least} to {most}"
            )
        };
        let error = Error::new(status, text);
        if length < least {
            error.option("pad_message", "to follow it with filler")
        } else if status == Status::GaveUp {
            error.option("effort", "to search longer")
        } else {
            error
        }
    }
}

fn mixing_notice(problem: Problem<'_>, board: &Board) -> Option<Message> {
    let unused: Vec<&str> =
        unused_orientations(problem, &board.spots).map(Orientation::name).collect();
    if unused.is_empty() {
        return None;
    }
    let unused = unused.join(" or ");
    Some(Message::new(format!(
        "no word is {unused}: no layout that has one was found at this size"
    )))
}

/// A word here or there goes without its decoy in many a grid, which is worth no notice.
fn decoy_notice(problem: Problem<'_>, board: &Board) -> Option<Message> {
    let (with, all) = (board.words_with_decoys, problem.word_count());
    if problem.lexicon.style.decoys == Amount::None || 2 * with >= all {
        return None;
    }
    let notice =
        Message::new(format!("decoys were planted for only {with} of {}", counted(all, "word")));
    Some(match &problem.lexicon.message {
        Some(message) if !message.is_padded => notice.option("pad_message", "to make room"),
        _ => notice.option("size", "to make room"),
    })
}
