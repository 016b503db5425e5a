//! A finished puzzle: its grid, its words and its key.

use std::collections::BTreeSet;
use std::sync::Arc;

use icu_properties::props::Script;

use super::rating::rating;
use crate::grid::{Alphabet, Cell, Code, Directions, Frame, Placement, WALL};
use crate::message::{Error, Message, Phrases, Result};
use crate::saved::PageOptions;
use crate::scan::{Blocking, Listed, Scanner};
use crate::source::Difficulty;
use crate::text::{Letter, Spelling, scripts_in};
use crate::wordlist::sign_of;

/// All of a puzzle that its seed does not change, which puzzles from one spec share.
#[derive(Clone, Debug)]
pub(crate) struct Basis {
    pub alphabet: Alphabet,
    pub words: Vec<Listed>,
    pub title: Option<String>,
    pub spelling: Spelling,
    pub right_to_left: bool,
    pub directions: Directions,
    pub message: Option<String>,
    pub is_message_scattered: bool,
    pub difficulty: Option<Difficulty>,
    pub note: Option<String>,
    pub passage: Option<String>,
    pub chapter: Option<String>,
    /// What it was made clean of, which counts as no bonus word.
    pub blocking: Blocking,
    pub notices: Vec<Message>,
}

/// A word search. Its key always agrees with its grid.
///
/// ```
/// use wordgames::{Puzzle, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("polar bear", None)?;
/// let puzzle = Puzzle::from_json(&spec.generate(7)?.to_json())?;
/// for word in puzzle.words() {
///     let letters = word.placement.cells().filter_map(|cell| puzzle.letter(cell));
///     assert_eq!(letters.collect::<String>(), "POLARBEAR");
/// }
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) basis: Arc<Basis>,
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) seed: u64,
    /// Row by row.
    pub(crate) cells: Vec<Code>,
    /// In the order of the words.
    pub(crate) placements: Vec<Placement>,
    pub(crate) message_cells: Vec<Cell>,
    pub(crate) page: PageOptions,
    /// What is worth knowing about this layout, beyond the basis's notices.
    pub(crate) layout_notices: Vec<Message>,
}

/// A word of a puzzle, with its place.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Word<'a> {
    /// As it was typed.
    pub text: &'a str,
    /// Its clue, if it has one.
    pub clue: Option<&'a str>,
    /// Any more clues that have it for their answer.
    pub other_clues: &'a [String],
    /// Its picture, if it has one: emoji, or an image as a `data:` URL.
    pub picture: Option<&'a str>,
    /// Whether it is left off the player's list.
    pub is_secret: bool,
    /// Where it stands.
    pub placement: Placement,
}

impl<'a> Word<'a> {
    /// All its clues, in order. Its picture stands in where it has none.
    pub fn clues(self) -> impl Iterator<Item = &'a str> {
        let first = self.clue.or(self.picture.map(sign_of));
        first.into_iter().chain(self.other_clues.iter().map(String::as_str))
    }

    /// What stands for it in a passage while it is hidden.
    pub(crate) fn blank(self) -> String {
        "_".repeat(self.placement.length as usize)
    }
}

impl Puzzle {
    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.basis.title.as_deref()
    }

    /// A fact or caption that is printed under it.
    pub fn note(&self) -> Option<&str> {
        self.basis.note.as_deref()
    }

    /// The text that stands in for its list, with stars around the words to find.
    pub fn passage(&self) -> Option<&str> {
        self.basis.passage.as_deref()
    }

    /// The chapter of a book that it is in.
    pub fn chapter(&self) -> Option<&str> {
        self.basis.chapter.as_deref()
    }

    /// The directions that its words were allowed to take.
    pub fn directions(&self) -> Directions {
        self.basis.directions
    }

    /// The letter in `cell`; `None` outside the grid or its shape.
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.basis.alphabet.letter(self.code(cell)).map(Letter::as_str)
    }

    /// The word at `index` in input order. Secret words that were not listed come last.
    pub fn word(&self, index: usize) -> Option<Word<'_>> {
        let Listed { entry, other_clues, is_secret } = self.basis.words.get(index)?;
        let placement = self.placements[index];
        Some(Word {
            text: entry.text(),
            clue: entry.clue(),
            picture: entry.picture(),
            other_clues,
            is_secret: *is_secret,
            placement,
        })
    }

    /// How many words there are, secret ones included.
    pub fn word_count(&self) -> usize {
        self.placements.len()
    }

    /// Every word, in the order of [`Puzzle::word`].
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        (0..self.word_count()).filter_map(|index| self.word(index))
    }

    /// The hidden message, as it was typed.
    pub fn message(&self) -> Option<&str> {
        self.basis.message.as_deref()
    }

    /// The cells that spell the hidden message, in order.
    pub fn message_cells(&self) -> &[Cell] {
        &self.message_cells
    }

    /// The difficulty that was asked for, if one was: `easy`, `medium`, `hard` or `expert`.
    pub fn difficulty(&self) -> Option<&'static str> {
        self.basis.difficulty.map(Difficulty::name)
    }

    /// How hard it is, from 1 to 5 in tenths, by the work of a simulated searcher. That model has
    /// not been validated on people.
    pub fn rating(&self) -> f64 {
        let frame = Frame::rectangle(self.width as usize, self.height as usize);
        let words: Vec<Vec<Code>> = self.placements.iter().map(|&run| self.along(run)).collect();
        let words: Vec<&[Code]> = words.iter().map(Vec::as_slice).collect();
        rating(&frame, &frame.walled(&self.cells), &words, self.basis.right_to_left)
    }

    /// What was merged, skipped or guessed at in making it.
    pub fn notices(&self) -> Vec<Message> {
        self.basis.notices.iter().chain(&self.layout_notices).cloned().collect()
    }

    /// The cells that a sheet marks, since the player could not tell them from filler.
    pub(crate) fn marked_cells(&self) -> &[Cell] {
        if self.basis.is_message_scattered { &self.message_cells } else { &[] }
    }

    /// Whether its words are of a script that is read from the right.
    pub fn is_right_to_left(&self) -> bool {
        self.basis.right_to_left
    }

    /// The scripts of the letters that its grid may have.
    pub(crate) fn scripts(&self) -> Vec<Script> {
        scripts_in(self.basis.alphabet.iter().map(|(_, letter)| letter.as_str()))
    }

    /// The phrases that a game of it speaks in.
    #[doc(hidden)]
    pub fn phrases(&self) -> Phrases<'static> {
        self.spelling().language.phrases(&self.scripts())
    }

    /// Whether `text` holds a word that it was made clean of.
    pub(crate) fn blocks(&self, text: &str) -> bool {
        self.basis.blocking.blocks(text, &self.spelling().language).unwrap_or(true)
    }

    /// Those of the user's own blocked words that the grid has, inside its words or its message.
    pub(super) fn own_blocked_words(&self) -> Result<BTreeSet<String>> {
        let Some(list) = self.basis.blocking.own_list(&self.spelling().language)? else {
            return Ok(BTreeSet::new());
        };
        let scanner = Scanner::new(None, vec![list.clone()], &self.basis.alphabet)?;
        let frame = Frame::rectangle(self.width as usize, self.height as usize);
        let hits = scanner.all_hits(&frame, &frame.walled(&self.cells))?;
        Ok(hits.iter().map(|hit| list.text(hit.word)).collect())
    }

    /// Its width times its height.
    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }

    /// How many cells its shape has.
    pub(crate) fn cell_count(&self) -> usize {
        self.cells.iter().filter(|&&code| code != WALL).count()
    }

    pub(crate) fn spelling(&self) -> &Spelling {
        &self.basis.spelling
    }

    /// The cells of `row`, from the left, whether or not they are in the shape.
    pub(crate) fn row(&self, row: u32) -> impl Iterator<Item = Cell> + use<> {
        (0..self.width).map(move |column| Cell { row, column })
    }

    /// Where `cell` is in an array that runs row by row, if it is within the grid's bounds.
    pub(crate) fn offset(&self, cell: Cell) -> Option<usize> {
        cell.offset(self.width, self.height)
    }

    /// The offsets of the cells of `run`.
    pub(crate) fn offsets(&self, run: Placement) -> impl Iterator<Item = usize> {
        run.cells().filter_map(|cell| self.offset(cell))
    }

    pub(crate) fn code(&self, cell: Cell) -> Code {
        self.offset(cell).map_or(WALL, |offset| self.cells[offset])
    }

    /// What can be read along `run`.
    pub(crate) fn along(&self, run: Placement) -> Vec<Code> {
        run.cells().map(|cell| self.code(cell)).collect()
    }

    /// The error for a cell that holds no letter.
    pub(crate) fn outside(&self, cell: Cell) -> Error {
        cell.outside(self.width, self.height)
    }

    /// Each different letter in the grid.
    pub(crate) fn letters_in_use(&self) -> impl Iterator<Item = &str> {
        self.basis.alphabet.letters_in(&self.cells)
    }
}
