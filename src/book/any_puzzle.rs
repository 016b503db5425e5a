//! A puzzle of any kind, as programs hold it.

use std::sync::Arc;

use super::kind::Kind;
use super::member::Member;
use crate::drill::Scramble;
use crate::grid::{Cell, Direction};
use crate::message::{Message, Result};
use crate::search::Puzzle;
use crate::text::Letter;

/// A finished puzzle of any [`Kind`], with its answers. It never changes, and clones share it.
///
/// ```
/// use wordgames::{AnyPuzzle, Kind, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", Some("It floats on its back"))?;
/// spec.add_word("heron", Some("It stands on one leg"))?;
/// spec.set_kind(Kind::Crossword);
/// let puzzle = AnyPuzzle::from_json(&spec.make(7)?.to_json())?;
/// let otter = &puzzle.words()[0];
/// let letters = otter.cells.iter().filter_map(|&cell| puzzle.letter(cell));
/// assert_eq!(letters.collect::<String>(), "OTTER");
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyPuzzle(pub(super) Arc<dyn Member>);

/// A word of an [`AnyPuzzle`], with its place.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AnyWord<'a> {
    /// As it was typed.
    pub text: &'a str,
    /// Its clue, if it has one.
    pub clue: Option<&'a str>,
    /// Any more clues that have it for their answer.
    pub other_clues: &'a [String],
    /// Its picture, if it has one: emoji, or an image as a `data:` URL.
    pub picture: Option<&'a str>,
    /// Its shuffled letters, in a scramble.
    pub shown: Option<&'a str>,
    /// From its first letter to its last. In a match, the word's place and then its clue's; in bingo,
    /// its square, if it is on the card.
    pub cells: Vec<Cell>,
    /// The way that it runs, in a word search, a crossword or a fill-in.
    pub direction: Option<Direction>,
    /// The number of its clue, in a crossword.
    pub number: Option<u32>,
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self(Arc::new(puzzle))
    }
}

impl AnyPuzzle {
    pub(crate) fn new(member: Box<dyn Member>) -> Self {
        Self(member.into())
    }

    pub(crate) fn member(&self) -> &dyn Member {
        &*self.0
    }

    /// Which kind it is.
    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    /// The word search that it is, if it is one.
    pub fn as_search(&self) -> Option<&Puzzle> {
        self.0.as_kind()
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.0.facts().width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.0.facts().height
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.0.facts().seed
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.0.facts().title
    }

    /// Whether its words are of a script that is read from the right.
    pub fn is_right_to_left(&self) -> bool {
        self.0.locale().is_right_to_left
    }

    /// The letter that belongs in `cell`; `None` where there is no cell.
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        let facts = self.0.facts();
        let code = facts.cells[cell.offset(facts.width, facts.height)?];
        facts.alphabet.letter(code).map(Letter::as_str)
    }

    /// Every word, in input order.
    pub fn words(&self) -> Vec<AnyWord<'_>> {
        let words = self.0.facts().words.iter().zip(self.0.places());
        let scramble = self.0.as_kind::<Scramble>();
        words
            .enumerate()
            .map(|(nth, (word, place))| AnyWord {
                shown: scramble.map(|scramble| scramble.shown[nth].as_str()),
                text: word.entry.text(),
                clue: word.entry.clue(),
                picture: word.entry.picture(),
                other_clues: &word.other_clues,
                cells: place.cells,
                direction: place.direction,
                number: place.number,
            })
            .collect()
    }

    /// The cells of a crossword, a fill-in or a scramble that are written in to start with.
    pub fn given_cells(&self) -> &[Cell] {
        self.0.given_cells()
    }

    /// The hidden message, as it was typed.
    pub fn message(&self) -> Option<&str> {
        self.0.facts().message.map(|(text, _)| text)
    }

    /// The cells that spell the hidden message, in order.
    pub fn message_cells(&self) -> &[Cell] {
        self.0.facts().message.map_or(&[], |(_, cells)| cells)
    }

    /// What was merged, skipped or guessed at in making it.
    pub fn notices(&self) -> Vec<Message> {
        self.0.notices()
    }

    /// Its answers as lines of text.
    pub fn key(&self) -> String {
        self.0.text_key()
    }

    /// The whole puzzle, answers included, as JSON.
    pub fn to_json(&self) -> String {
        self.0.json_for(self.0.facts().page)
    }

    /// Opens a saved puzzle of any kind, and checks its words against its grid.
    ///
    /// # Errors
    /// If it is of another format or a newer version, is damaged, or is past a limit.
    pub fn from_json(json: &str) -> Result<Self> {
        Kind::claimed_by(json).open(json).map(Self::new)
    }
}
