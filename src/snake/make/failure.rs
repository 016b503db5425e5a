//! Why an attempt gave no snake, in words.

use super::engine::Cause;
use super::lexicon::Lexicon;
use super::sizing::{Obstacle, Sizing};
use crate::grid::Frame;
use crate::message::{Code, Error, Mention, counted};
use crate::scan::Offence;
use crate::snake::puzzle::Snake;
use crate::source::Request;

/// What came of an attempt that was not cut short by an error.
pub(super) type Outcome = Result<Snake, Failure>;

pub(super) struct Failure {
    /// It has only those ways out that need no trying.
    pub error: Error,
    /// The cells that the words and the message take.
    pub cells_needed: usize,
    /// If no pick had just the letters to fill the grid, the counts of words that can.
    pub other_picks: Vec<usize>,
}

impl Failure {
    fn new(error: Error, lexicon: &Lexicon, frame: &Frame) -> Self {
        let error = error.with("width", frame.width).with("height", frame.height);
        Self { error, cells_needed: lexicon.cells_needed(), other_picks: Vec::new() }
    }

    pub fn impossible(sizing: Sizing<'_>, frame: &Frame, obstacle: Obstacle) -> Self {
        let lexicon = sizing.lexicon;
        let grid = sizing.describe(frame);
        let words = counted(lexicon.words.count(), "word");
        let (letters, cells) = (lexicon.letter_count(), frame.cell_count);
        let error = match obstacle {
            Obstacle::WordTooLong => {
                let word = lexicon.listed[lexicon.longest_word()].entry.cite();
                let letters = lexicon.words.length(lexicon.longest_word());
                let text = format!(
                    "{word} has {letters} letters, too long for {grid} in the allowed directions"
                );
                Error::new(Code::WordTooLong, text).naming("word", word).with("letters", letters)
            }
            Obstacle::TooFewCells => {
                let text = format!(
                    "impossible: {letters} cells are needed for {words}, and {grid} has {cells}"
                );
                Error::new(Code::TooFewCells, text).with("needed", letters).with("cells", cells)
            }
            Obstacle::MessageMisfits => {
                let length = lexicon.message_length();
                let text = format!(
                    "the message has {}, and in {grid} these words leave {}",
                    counted(length, "letter"),
                    counted(cells - letters, "cell")
                );
                let error = Error::new(Code::MessageMisfits, text);
                error.with("letters", length).with("cells", cells - letters)
            }
            Obstacle::TooManyCells => {
                let text = format!(
                    "impossible: {letters} letters cannot fill the {cells} cells of {grid}"
                );
                Error::new(Code::TooManyCells, text).with("needed", letters).with("cells", cells)
            }
            Obstacle::OutOfReach => {
                let text = format!(
                    "impossible: with these steps, {words} cannot take {letters} cells of {grid}"
                );
                let error = Error::new(Code::TooManyCells, text).with("needed", letters);
                error.with("cells", cells).option("directions", "to allow more steps")
            }
        };
        Self::new(error, lexicon, frame)
    }

    /// `cause` is that of the last fault, if the words ever had their paths.
    pub fn gave_up(
        request: &Request,
        sizing: Sizing<'_>,
        frame: &Frame,
        cause: Option<Cause>,
    ) -> Self {
        let lexicon = sizing.lexicon;
        let words = counted(lexicon.words.count(), "word");
        let grid = sizing.describe(frame);
        let always = |code, what: &str, word: Mention| {
            let text =
                format!("gave up: every layout of {words} in {grid} had {what}, such as {word}");
            let error = Error::new(code, text).naming("word", word);
            match request.filler {
                Some(_) => error.option("filler", "to give more letters"),
                None => error,
            }
        };
        let error = match cause {
            Some(Cause::Repeat(word)) => {
                always(Code::AlwaysRepeated, "a word twice", lexicon.listed[word].entry.cite())
            }
            Some(Cause::Blocked { list, word }) => {
                let list = &lexicon.blocked[list].list;
                let text = Mention::of(&list.text(word));
                let error = always(Code::AlwaysBlocked, "a blocked word", text);
                if list.offence(word) == Offence::Foreign {
                    error.option("language", "to block only its words and English ones")
                } else if list.is_built_in {
                    error.option("blocklist", "to block fewer words")
                } else {
                    error
                }
            }
            Some(Cause::Tangle) | None => Error::new(
                Code::NoFitFound,
                format!("gave up: found no way to fit {words} in {grid}, though there may be one"),
            ),
        };
        Self::new(error.option("effort", "to search longer"), lexicon, frame)
    }

    /// No `count` words of the list have just so many `letters`, though `other_picks` of them do.
    pub fn no_pick(
        sizing: Sizing<'_>,
        frame: &Frame,
        count: usize,
        letters: usize,
        other_picks: Vec<usize>,
    ) -> Self {
        let mut text = format!(
            "found no {} in the list with just the {} to fill {}",
            counted(count, "word"),
            counted(letters, "letter"),
            sizing.describe(frame)
        );
        match other_picks[..] {
            [] => {}
            [only] => text += &format!(", which {} can", counted(only, "word")),
            [first, .., last] if last - first + 1 == other_picks.len() => {
                text += &format!(", which {first} to {last} words can");
            }
            [ref others @ .., last] => {
                let others: Vec<String> = others.iter().map(usize::to_string).collect();
                text += &format!(", which {} or {last} words can", others.join(", "));
            }
        }
        let needed = sizing.lexicon.cells_needed();
        let code = if needed < frame.cell_count { Code::TooManyCells } else { Code::TooFewCells };
        let error = Error::new(code, text)
            .with("needed", needed)
            .with("cells", frame.cell_count)
            .with("picks", other_picks.clone());
        Self { other_picks, ..Self::new(error, sizing.lexicon, frame) }
    }
}
