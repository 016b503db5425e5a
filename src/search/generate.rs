//! From a spec and a seed to a puzzle, or to an error that says why not and what would work.

use super::engine::{Board, Budget, Nearest, Problem, Stop, unused_orientations};
use super::frame::Frame;
use super::lexicon::Lexicon;
use super::sizing::{Obstacle, Sizing};
use super::{Puzzle, Size, Spec};
use crate::error::{Error, Message, Result, Status, counted};
use crate::task::{Task, Watch};

/// The effort for a size that is only being tried out, and how many such sizes are.
const PROBE_EFFORT: f64 = 0.04;
const MOST_PROBES: usize = 8;
const FINALISTS: usize = 3;

impl Spec {
    /// Makes the puzzle for `seed`. The same spec and seed give the same puzzle everywhere.
    pub fn generate(&self, seed: u64) -> Result<Puzzle> {
        self.generate_with(seed, &Task::new())
    }

    /// As [`Spec::generate`], under a task that can watch and stop the work.
    pub fn generate_with(&self, seed: u64, task: &Task) -> Result<Puzzle> {
        let watch = task.watch();
        watch.report(0.0)?;
        self.generate_watched(seed, watch)
    }

    pub(super) fn generate_watched(&self, seed: u64, watch: Watch<'_>) -> Result<Puzzle> {
        let (size, lexicon) = (self.size()?, self.lexicon()?);
        let sizing = Sizing { lexicon, shape: self.options.shape.as_ref() };
        let job = Job {
            spec: self,
            lexicon,
            sizing,
            seed,
            effort: self.options.effort.unwrap_or(1).into(),
            watch,
        };
        match size {
            Size::Fixed(width, height) => job.fixed(width as usize, height as usize),
            Size::Auto => job.automatic(),
            Size::Smallest => job.smallest(),
        }
    }
}

/// Why one size gave no puzzle.
enum Failure {
    Impossible(Obstacle),
    GaveUp(Nearest),
}

/// The outer error stops all work; after the inner one, another size may be tried.
type Attempt = Result<std::result::Result<Puzzle, Failure>>;

#[derive(Clone, Copy)]
struct Job<'a> {
    spec: &'a Spec,
    lexicon: &'a Lexicon,
    sizing: Sizing<'a>,
    seed: u64,
    effort: f64,
    watch: Watch<'a>,
}

impl Job<'_> {
    fn attempt(self, frame: &Frame, effort: f64) -> Attempt {
        match self.sizing.obstacle(frame) {
            Some(obstacle) => Ok(Err(Failure::Impossible(obstacle))),
            None => self.search(frame, effort),
        }
    }

    fn search(self, frame: &Frame, effort: f64) -> Attempt {
        let problem = Problem { lexicon: self.lexicon, frame };
        let mut budget = Budget::new(effort, self.lexicon.words.all_letters().len(), self.watch);
        match problem.solve(self.seed, &mut budget) {
            Ok(board) => Ok(Ok(self.puzzle(problem, &board))),
            Err(Stop::GaveUp(nearest)) => Ok(Err(Failure::GaveUp(nearest))),
            Err(Stop::Interrupted(error)) => Err(error),
        }
    }

    fn puzzle(self, problem: Problem<'_>, board: &Board<'_>) -> Puzzle {
        let (frame, words) = (problem.frame, &self.lexicon.words);
        let spots = board.spots.iter().flatten().enumerate();
        let unused: Vec<&str> =
            unused_orientations(problem, &board.spots).map(|it| it.name()).collect();
        let unmixed = || {
            format!(
                "no word is {}: no layout that has one was found at this size",
                unused.join(" or ")
            )
        };
        Puzzle {
            content: self.lexicon.content.clone(),
            width: frame.width as u32,
            height: frame.height as u32,
            seed: self.seed,
            cells: frame.unwalled(&board.cells),
            placements: spots
                .map(|(word, &spot)| frame.placement(spot, words.length(word)))
                .collect(),
            message_cells: board.message.iter().map(|&index| frame.cell(index)).collect(),
            notice: (!unused.is_empty()).then(|| Message::new(unmixed())),
        }
    }

    /// The puzzle of the first of `frames` that yields one with little effort.
    fn probe(self, frames: impl Iterator<Item = Frame>) -> Result<Option<Puzzle>> {
        let frames = frames.filter(|frame| self.sizing.obstacle(frame).is_none()).take(MOST_PROBES);
        frames
            .map(|frame| self.search(&frame, PROBE_EFFORT))
            .find_map(|it| it.map(|it| it.ok()).transpose())
            .transpose()
    }

    fn fixed(self, width: usize, height: usize) -> Result<Puzzle> {
        let frame = self.sizing.frame(width, height);
        let failure = match self.attempt(&frame, self.effort)? {
            Ok(puzzle) => return Ok(puzzle),
            Err(failure) => failure,
        };
        let aftermath = Job { watch: self.watch.part(&|| 1.0), ..self };
        let error = aftermath.explain(&frame, failure)?;
        let working = match self.sizing.has_exact_message() {
            true => aftermath.probe(self.sizing.comfortable())?,
            false => aftermath.probe(self.sizing.larger_than(&frame))?,
        };
        Err(match working {
            Some(puzzle) => error.suggesting(puzzle.width, puzzle.height),
            None => error,
        })
    }

    /// Tries the fitting sizes quickly, and then shares the effort among the best few.
    fn automatic(self) -> Result<Puzzle> {
        if let Some(puzzle) = self.probe(self.sizing.comfortable())? {
            return Ok(puzzle);
        }
        let possible = self.sizing.comfortable().filter(|it| self.sizing.obstacle(it).is_none());
        let mut first_failure = None;
        for frame in possible.take(FINALISTS) {
            match self.search(&frame, self.effort / FINALISTS as f64)? {
                Ok(puzzle) => return Ok(puzzle),
                Err(failure) => first_failure = first_failure.or(Some((frame, failure))),
            }
        }
        let Some((frame, failure)) = first_failure else { return Err(self.sizing.no_size()) };
        let error = self.explain(&frame, failure)?;
        Err(match self.sizing.has_exact_message() {
            true => error.option("pad_message", "to allow a roomier grid"),
            false => error,
        })
    }

    /// Shrinks a working size until the search fails. Each size gets the whole effort, so the
    /// result is the puzzle that asking for that size gives; all but the last are quick.
    fn smallest(self) -> Result<Puzzle> {
        let mut best = self.automatic()?;
        let mut side = best.width.max(best.height) as usize;
        side += usize::from(best.width != best.height && self.sizing.shape.is_none());
        while let Some(smaller) = self.sizing.next_smaller(side) {
            side = smaller;
            match self.attempt(&self.sizing.square(side), self.effort)? {
                Ok(puzzle) => best = puzzle,
                Err(Failure::Impossible(Obstacle::MessageTooShort)) => {}
                Err(_) => break,
            }
        }
        Ok(best)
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
            Failure::GaveUp(Nearest { had_faults: true, .. }) => {
                let text =
                    format!("every layout of {words} in {grid} had a word twice or a blocked word");
                self.with_fault_remedies(gave_up(text))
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

    fn with_fault_remedies(self, mut error: Error) -> Error {
        let options = &self.spec.options;
        if options.filler.is_some() {
            error = error.option("filler", "to give more letters");
        }
        if !options.allow_repeats {
            error = error.option("allow_repeats", "to let words repeat");
        }
        error.option("effort", "to search longer")
    }

    /// The fewest cells that a short search packs the words into.
    fn fewest_cells(self, frame: &Frame) -> Result<Option<usize>> {
        let problem = Problem { lexicon: self.lexicon, frame };
        let mut budget =
            Budget::new(PROBE_EFFORT, self.lexicon.words.all_letters().len(), self.watch);
        match problem.pack(self.seed, &mut budget) {
            Stop::GaveUp(nearest) => Ok(nearest.fewest_cells),
            Stop::Interrupted(error) => Err(error),
        }
    }

    /// The error for a message of the wrong length, with the lengths that the words leave room for.
    fn message_misfit(self, frame: &Frame, status: Status, fewest_cells: Option<usize>) -> Error {
        let Some(message) = &self.lexicon.message else { return self.sizing.no_size() };
        let uncrossed = frame.cell_count.saturating_sub(self.lexicon.words.all_letters().len());
        let least = if message.is_padded { 1 } else { uncrossed.max(1) };
        let most = fewest_cells.map_or(0, |cells| frame.cell_count - cells).max(uncrossed);
        let room = if most < least {
            "no room for one".into()
        } else {
            format!("room for {least} to {most}")
        };
        let (length, grid) =
            (counted(message.letters.len(), "letter"), self.sizing.describe(frame));
        let text = match (least..=most).contains(&message.letters.len()) {
            true => format!("gave up: found no way to leave just the message's {length} in {grid}"),
            false => format!("the message has {length}, and in {grid} these words leave {room}"),
        };
        let error = Error::new(status, text);
        match (message.letters.len() < least, status) {
            (true, _) => error.option("pad_message", "to follow it with filler"),
            (_, Status::GaveUp) => error.option("effort", "to search longer"),
            _ => error,
        }
    }
}
