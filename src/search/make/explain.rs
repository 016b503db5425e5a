//! Says why there is no puzzle, and what would give one.

use super::engine::{self, Budget, Nearest};
use super::job::{Attempt, Failure, Job, PROBE_EFFORT};
use super::lexicon::Lexicon;
use super::sizing::{Obstacle, sized};
use crate::grid::Frame;
use crate::message::{Code, Error, Mention, Result, counted};
use crate::scan::{Hit, Offence};

impl Job<'_> {
    /// The error for a size that was given, with a size that was seen to work.
    pub fn explain_and_suggest(self, frame: &Frame, failure: Failure) -> Result<Error> {
        let error = self.explain(frame, failure)?;
        let working = if self.sizing.has_exact_message() {
            self.probe(self.sizing.comfortable())?
        } else {
            self.probe(self.sizing.larger_than(frame))?
        };
        match working {
            Some(puzzle) => Ok(error.suggesting(puzzle.width, puzzle.height)),
            None if self.sizing.has_exact_message() => self.suggest_padding(frame, error),
            None => Ok(error),
        }
    }

    /// Where no size leaves just the message's cells, the way out is filler, and perhaps more room.
    fn suggest_padding(self, frame: &Frame, error: Error) -> Result<Error> {
        let mut padded = self.request.clone();
        padded.pad_message = true;
        let lexicon = Lexicon::new(&padded)?;
        let job = Job::new(&padded, &lexicon, self.run);
        let error = error.without_option("pad_message");
        if matches!(job.attempt(frame, PROBE_EFFORT)?, Attempt::Made(_)) {
            return Ok(error.value_for("pad_message", true, "to follow it with filler"));
        }
        let Some(puzzle) = job.probe(job.sizing.larger_than(frame))? else { return Ok(error) };
        let size = format!("{}x{}", puzzle.width, puzzle.height);
        Ok(error.value_for("pad_message", true, "to follow it with filler").and_value("size", size))
    }

    pub fn explain(self, frame: &Frame, failure: Failure) -> Result<Error> {
        let words = counted(self.lexicon.words.count(), "word");
        let grid = self.sizing.describe(frame);
        let gave_up =
            |code, text: String| sized(Error::new(code, format!("gave up: {text}")), frame);
        Ok(match failure {
            Failure::Impossible(Obstacle::MessageTooShort | Obstacle::MessageTooLong) => {
                self.message_misfit(frame, Code::MessageMisfits, self.fewest_cells(frame)?)
            }
            Failure::Impossible(obstacle) => self.sizing.explain(frame, obstacle),
            Failure::GaveUp(Nearest { fault: Some(fault), .. }) => {
                let (code, what, word) = self.describe(fault);
                let text = format!("every layout of {words} in {grid} had {what}, such as {word}");
                self.with_fault_remedies(gave_up(code, text).naming("word", word), fault)
            }
            Failure::GaveUp(Nearest { fewest_cells: Some(cells), .. }) => {
                self.message_misfit(frame, Code::MessageNotFitted, Some(cells))
            }
            Failure::GaveUp(_) => gave_up(
                Code::NoFitFound,
                format!("found no way to fit {words} in {grid}, though there may be one"),
            )
            .option("effort", "to search longer"),
        })
    }

    /// The code for a `fault`, what it is in words, and the word that was read.
    fn describe(self, fault: Hit) -> (Code, &'static str, Mention) {
        match self.lexicon.scanner.blocklist(fault) {
            Some(list) => {
                (Code::AlwaysBlocked, "a blocked word", Mention::of(&list.text(fault.word)))
            }
            None => {
                (Code::AlwaysRepeated, "a word twice", self.lexicon.listed(fault.word).entry.cite())
            }
        }
    }

    fn with_fault_remedies(self, mut error: Error, fault: Hit) -> Error {
        if self.request.filler.is_some() {
            error = error.option("filler", "to give more letters");
        }
        match self.lexicon.scanner.blocklist(fault) {
            Some(list) if list.offence(fault.word) == Offence::Foreign => {
                error = error.option("language", "to block only its words and English ones");
            }
            Some(list) if list.is_built_in => error = error.value("blocklist", "none"),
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
        let problem = self.problem(frame);
        let mut budget = Budget::new(PROBE_EFFORT, self.lexicon.letter_count(), self.run.watch);
        engine::pack(problem, self.run.seed, &mut budget)
    }

    /// The error for a message of the wrong length, with the lengths that the words leave room for.
    fn message_misfit(self, frame: &Frame, code: Code, fewest_cells: Option<usize>) -> Error {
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
        let error = sized(Error::new(code, text), frame).with("letters", length);
        if length < least {
            error.option("pad_message", "to follow it with filler")
        } else if code == Code::MessageNotFitted {
            error.option("effort", "to search longer")
        } else {
            error
        }
    }
}
