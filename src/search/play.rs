//! Playing a word search: claiming words, hints, and what each cell shows.

use std::collections::HashMap;

use super::direction::directions_in;
use super::frame::Frame;
use super::lexicon::{Blocklist, Code, CodedWords, WALL};
use super::scanner::Scanner;
use super::{Cell, Direction, Orientation, Placement, Puzzle};
use crate::error::{Error, Result, Status};
use crate::limits;
use crate::order::{distinct, sorted_by_key};

/// The hint that gives a word away whole.
pub(super) const LAST_HINT: u8 = 3;

/// What a claim came to, with the number of the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// No word of the puzzle is there.
    NoWord,
    /// A listed word, found just now.
    Found(usize),
    /// A word that was found before.
    AlreadyFound(usize),
    /// A secret word, found just now.
    SecretFound(usize),
}

impl Claim {
    /// The number of the word, unless there is none.
    pub fn word(self) -> Option<usize> {
        match self {
            Self::NoWord => None,
            Self::Found(word) | Self::AlreadyFound(word) | Self::SecretFound(word) => Some(word),
        }
    }
}

/// What has become of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    /// It is outside the shape.
    Outside,
    /// No found word uses it.
    Open,
    /// A found word uses it, and an unfound word still needs it.
    Shared,
    /// A found word uses it, and no other needs it.
    Found,
}

/// Help towards one word. Each hint for the same word tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The number of the word.
    pub word: usize,
    /// Its first cell.
    pub start: Cell,
    /// Its direction, from the second hint on.
    pub direction: Option<Direction>,
    /// Its last cell, from the third hint on.
    pub end: Option<Cell>,
}

/// A word search being played. It holds its own copy of the puzzle.
#[derive(Clone, Debug)]
pub struct SearchGame {
    puzzle: Puzzle,
    /// The numbers of the words with these letters: one, in a puzzle that we made.
    by_letters: HashMap<Vec<Code>, Vec<usize>>,
    /// For each word, where the player found it.
    pub(super) found: Vec<Option<Placement>>,
    /// For each word, how many hints it has had.
    pub(super) hints: Vec<u8>,
    /// For each cell, whether a found word uses it, and how many unfound words are placed on it.
    marks: Vec<(bool, u32)>,
    is_all_secret: bool,
}

impl SearchGame {
    /// A game with nothing found yet.
    pub fn new(puzzle: Puzzle) -> Self {
        let (mut by_letters, mut marks) =
            (HashMap::<_, Vec<_>>::new(), vec![(false, 0); puzzle.cells.len()]);
        for (word, &placement) in puzzle.placements.iter().enumerate() {
            by_letters.entry(puzzle.along(placement)).or_default().push(word);
            placement
                .cells()
                .filter_map(|cell| puzzle.offset(cell))
                .for_each(|offset| marks[offset].1 += 1);
        }
        let (found, hints) = (vec![None; puzzle.word_count()], vec![0; puzzle.word_count()]);
        let is_all_secret = puzzle.words().all(|word| word.is_secret);
        Self { puzzle, by_letters, found, hints, marks, is_all_secret }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Claims the word between two end cells, given in either order.
    pub fn select(&mut self, start: Cell, end: Cell) -> Result<Claim> {
        self.check_inside(start)?;
        self.check_inside(end)?;
        let readings = Placement::between(start, end).map(|run| self.readings(run));
        Ok(self.credit(&readings.unwrap_or_default()))
    }

    /// Claims that `word` begins at `start` and runs in `orientation`, either way.
    pub fn claim(&mut self, word: &str, start: Cell, orientation: Orientation) -> Result<Claim> {
        self.check_inside(start)?;
        let letters =
            self.puzzle.content.alphabet.lookup(word, self.puzzle.spelling()).unwrap_or_default();
        let runs = directions_in(orientation.bits())
            .map(|way| Placement::from(start, way, letters.len() as u32));
        let readings = runs
            .flat_map(|run| self.readings(run).into_iter().filter(move |(_, read)| *read == run));
        let readings: Vec<_> =
            readings.filter(|(_, run)| self.puzzle.along(*run) == letters).collect();
        Ok(self.credit(&readings))
    }

    /// The words that `run` spells from either end, each with its own sense of the run. The word
    /// that was placed there comes first.
    pub(super) fn readings(&self, run: Placement) -> Vec<(usize, Placement)> {
        let words = |run: Placement| {
            self.by_letters
                .get(&self.puzzle.along(run))
                .into_iter()
                .flatten()
                .map(move |&word| (word, run))
        };
        let readings: Vec<_> = words(run).chain(words(run.reversed())).collect();
        sorted_by_key(&readings, |&(word, run)| self.puzzle.placements[word] != run)
    }

    fn credit(&mut self, readings: &[(usize, Placement)]) -> Claim {
        let Some(&(word, run)) = readings.iter().find(|(word, _)| !self.is_found(*word)) else {
            return readings.first().map_or(Claim::NoWord, |&(word, _)| Claim::AlreadyFound(word));
        };
        self.mark_found(word, run);
        if self.puzzle.content.words[word].is_secret {
            Claim::SecretFound(word)
        } else {
            Claim::Found(word)
        }
    }

    pub(super) fn mark_found(&mut self, word: usize, run: Placement) {
        self.found[word] = Some(run);
        let offsets = |run: Placement| run.cells().filter_map(|cell| self.puzzle.offset(cell));
        offsets(run).for_each(|offset| self.marks[offset].0 = true);
        offsets(self.puzzle.placements[word]).for_each(|offset| self.marks[offset].1 -= 1);
    }

    /// Whether the word with this number has been found.
    pub fn is_found(&self, word: usize) -> bool {
        self.found.get(word).is_some_and(Option::is_some)
    }

    /// Whether this word is still to find. Secret words are a bonus, unless all words are secret.
    pub fn is_left(&self, word: usize) -> bool {
        let is_needed =
            self.puzzle.word(word).is_some_and(|it| self.is_all_secret || !it.is_secret);
        is_needed && !self.is_found(word)
    }

    /// The numbers of the words still to find.
    pub fn words_left(&self) -> impl Iterator<Item = usize> {
        (0..self.found.len()).filter(|&word| self.is_left(word))
    }

    /// The numbers of the words found, secret ones included.
    pub fn words_found(&self) -> impl Iterator<Item = usize> {
        (0..self.found.len()).filter(|&word| self.is_found(word))
    }

    /// Whether no word is left.
    pub fn is_complete(&self) -> bool {
        self.words_left().next().is_none()
    }

    /// The hidden message, once the game is complete.
    pub fn message(&self) -> Option<&str> {
        self.puzzle.message().filter(|_| self.is_complete())
    }

    /// The state of `cell`, which must be within the grid's width and height.
    pub fn cell_state(&self, cell: Cell) -> Result<CellState> {
        let offset = self.puzzle.offset(cell).ok_or_else(|| self.puzzle.outside(cell))?;
        Ok(match (self.puzzle.cells[offset], self.marks[offset]) {
            (WALL, _) => CellState::Outside,
            (_, (false, _)) => CellState::Open,
            (_, (true, 0)) => CellState::Found,
            (_, (true, _)) => CellState::Shared,
        })
    }

    /// The next hint for the first word that is left: its first cell, then its direction, then its end.
    pub fn hint(&mut self) -> Result<Hint> {
        let word = self.words_left().next();
        let word =
            word.ok_or_else(|| Error::new(Status::InvalidState, "the puzzle is complete"))?;
        self.hints[word] = (self.hints[word] + 1).min(LAST_HINT);
        let (run, level) = (self.puzzle.placements[word], self.hints[word]);
        let (direction, end) =
            ((level > 1).then_some(run.direction), (level == LAST_HINT).then(|| run.end()));
        Ok(Hint { word, start: run.start(), direction, end })
    }

    /// How many hints have told something new.
    pub fn hint_count(&self) -> usize {
        self.hints.iter().copied().map(usize::from).sum()
    }

    /// Every pair of end cells that claims a word, lower cell first, with the words that it claims
    /// in turn. A page that has this table needs no rule of its own.
    pub(crate) fn selections(&self) -> Result<Vec<(Cell, Cell, Vec<usize>)>> {
        let mut words = CodedWords::new();
        self.by_letters.keys().for_each(|letters| words.push(letters));
        let bare = (0..self.puzzle.content.alphabet.end() as Code).collect();
        let scanner = Scanner::new(Some(&words), Blocklist { bare, words: Vec::new() })?;
        let frame = Frame::rectangle(self.puzzle.width as usize, self.puzzle.height as usize);
        let mut runs = Vec::new();
        scanner.scan(&frame, &frame.walled(&self.puzzle.cells), &mut |hit| {
            let run = frame.placement(hit.spot, hit.length);
            runs.push(if run.start() < run.end() { run } else { run.reversed() });
            runs.len() <= limits::OCCURRENCES.most
        });
        limits::OCCURRENCES.check(runs.len())?;
        let words = |run| self.readings(run).into_iter().map(|(word, _)| word).collect();
        Ok(distinct(runs).into_iter().map(|run| (run.start(), run.end(), words(run))).collect())
    }

    fn check_inside(&self, cell: Cell) -> Result<()> {
        self.puzzle.letter(cell).map(drop).ok_or_else(|| self.puzzle.outside(cell))
    }
}
