//! Playing a word search: claiming words, hints, and what each cell shows.

use std::collections::{BTreeSet, HashMap};

use crate::error::{Error, Result, Status};
use crate::search::grid::{
    Cell, Code, Direction, Frame, Orientation, Placement, WALL, directions_in,
};
use crate::search::puzzle::Puzzle;
use crate::search::scan::{CodedWords, Scanner};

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

/// A word, and a run of cells that spells it from its first letter on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reading {
    pub word: usize,
    pub run: Placement,
}

/// What the words have made of one cell.
#[derive(Clone, Copy, Debug, Default)]
struct CellUse {
    is_in_found_word: bool,
    /// How many unfound words are placed on it.
    unfound_words: u32,
}

/// A word search being played. It holds its own copy of the puzzle.
///
/// ```
/// use wordgames::{Claim, SearchGame, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", None)?;
/// let puzzle = spec.generate(7)?;
/// let place = puzzle.word(0).unwrap().placement;
/// let mut game = SearchGame::new(puzzle);
/// assert_eq!(game.select(place.end(), place.start())?, Claim::Found(0));
/// assert!(game.is_complete());
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchGame {
    puzzle: Puzzle,
    /// The numbers of the words with these letters: one, in a puzzle that we made.
    by_letters: HashMap<Vec<Code>, Vec<usize>>,
    /// For each word, where the player found it.
    pub(super) found: Vec<Option<Placement>>,
    /// For each word, how many hints it has had.
    pub(super) hints: Vec<u8>,
    /// Row by row.
    uses: Vec<CellUse>,
    is_all_secret: bool,
}

impl SearchGame {
    /// A game with nothing found yet.
    pub fn new(puzzle: Puzzle) -> Self {
        let mut by_letters: HashMap<_, Vec<_>> = HashMap::new();
        let mut uses = vec![CellUse::default(); puzzle.cells.len()];
        for (word, &placement) in puzzle.placements.iter().enumerate() {
            by_letters.entry(puzzle.along(placement)).or_default().push(word);
            for offset in puzzle.offsets(placement) {
                uses[offset].unfound_words += 1;
            }
        }
        let found = vec![None; puzzle.word_count()];
        let hints = vec![0; puzzle.word_count()];
        let is_all_secret = puzzle.words().all(|word| word.is_secret);
        Self { puzzle, by_letters, found, hints, uses, is_all_secret }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Claims the word between two end cells, given in either order.
    ///
    /// # Errors
    /// If a cell is outside the grid or its shape.
    pub fn select(&mut self, start: Cell, end: Cell) -> Result<Claim> {
        self.check_inside(start)?;
        self.check_inside(end)?;
        let readings = Placement::between(start, end).map(|run| self.readings(run));
        Ok(self.credit(&readings.unwrap_or_default()))
    }

    /// Claims that `word` begins at `start` and runs in `orientation`, either way.
    ///
    /// # Errors
    /// If `start` is outside the grid or its shape.
    pub fn claim(&mut self, word: &str, start: Cell, orientation: Orientation) -> Result<Claim> {
        self.check_inside(start)?;
        let Some(letters) = self.puzzle.basis.alphabet.lookup(word, self.puzzle.spelling()) else {
            return Ok(Claim::NoWord);
        };
        let mut readings = Vec::new();
        for direction in directions_in(orientation.bits()) {
            let run = Placement::from(start, direction, letters.len() as u32);
            if self.puzzle.along(run) == letters {
                readings.extend(self.readings(run).into_iter().filter(|read| read.run == run));
            }
        }
        Ok(self.credit(&readings))
    }

    /// The words that `run` spells from either end. The word that was placed there comes first.
    pub(super) fn readings(&self, run: Placement) -> Vec<Reading> {
        let mut readings = Vec::new();
        for run in [run, run.reversed()] {
            if let Some(words) = self.by_letters.get(&self.puzzle.along(run)) {
                readings.extend(words.iter().map(|&word| Reading { word, run }));
            }
        }
        readings.sort_by_key(|reading| self.puzzle.placements[reading.word] != reading.run);
        readings
    }

    /// Marks the first of `readings` that is not found yet.
    fn credit(&mut self, readings: &[Reading]) -> Claim {
        let Some(&Reading { word, run }) = readings.iter().find(|read| !self.is_found(read.word))
        else {
            return readings.first().map_or(Claim::NoWord, |read| Claim::AlreadyFound(read.word));
        };
        self.mark_found(word, run);
        if self.puzzle.basis.words[word].is_secret {
            Claim::SecretFound(word)
        } else {
            Claim::Found(word)
        }
    }

    pub(super) fn mark_found(&mut self, word: usize, run: Placement) {
        self.found[word] = Some(run);
        for offset in self.puzzle.offsets(run) {
            self.uses[offset].is_in_found_word = true;
        }
        for offset in self.puzzle.offsets(self.puzzle.placements[word]) {
            self.uses[offset].unfound_words -= 1;
        }
    }

    /// Whether the word with this number has been found.
    pub fn is_found(&self, word: usize) -> bool {
        self.found.get(word).is_some_and(Option::is_some)
    }

    /// Whether this word is still to find. Secret words are a bonus, unless all words are secret.
    pub fn is_left(&self, word: usize) -> bool {
        let is_needed =
            self.puzzle.word(word).is_some_and(|word| self.is_all_secret || !word.is_secret);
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

    /// The state of `cell`.
    ///
    /// # Errors
    /// If it is beyond the grid's width or height.
    pub fn cell_state(&self, cell: Cell) -> Result<CellState> {
        let offset = self.puzzle.offset(cell).ok_or_else(|| self.puzzle.outside(cell))?;
        Ok(if self.puzzle.cells[offset] == WALL {
            CellState::Outside
        } else if !self.uses[offset].is_in_found_word {
            CellState::Open
        } else if self.uses[offset].unfound_words > 0 {
            CellState::Shared
        } else {
            CellState::Found
        })
    }

    /// The next hint for the first word that is left: its first cell, then its direction, then its end.
    ///
    /// # Errors
    /// If the game is complete.
    pub fn hint(&mut self) -> Result<Hint> {
        let Some(word) = self.words_left().next() else {
            return Err(Error::new(Status::InvalidState, "the puzzle is complete"));
        };
        let level = (self.hints[word] + 1).min(LAST_HINT);
        self.hints[word] = level;
        let run = self.puzzle.placements[word];
        Ok(Hint {
            word,
            start: run.start(),
            direction: (level > 1).then_some(run.direction),
            end: (level == LAST_HINT).then(|| run.end()),
        })
    }

    /// How many hints have told something new.
    pub fn hint_count(&self) -> usize {
        self.hints.iter().copied().map(usize::from).sum()
    }

    /// Every pair of end cells that claims a word, lower cell first, with the words that it claims
    /// in turn. A page that has this table needs no rule of its own.
    pub(crate) fn selections(&self) -> Result<Vec<(Cell, Cell, Vec<usize>)>> {
        let mut words = CodedWords::new();
        for letters in self.by_letters.keys() {
            words.push(letters);
        }
        let scanner = Scanner::new(Some(&words), Vec::new(), &self.puzzle.basis.alphabet)?;
        let frame = Frame::rectangle(self.puzzle.width as usize, self.puzzle.height as usize);
        let mut runs = BTreeSet::new();
        for hit in scanner.all_hits(&frame, &frame.walled(&self.puzzle.cells))? {
            let run = frame.placement(hit.spot, hit.length);
            runs.insert(if run.start() < run.end() { run } else { run.reversed() });
        }
        let words = |run| self.readings(run).iter().map(|reading| reading.word).collect();
        Ok(runs.into_iter().map(|run| (run.start(), run.end(), words(run))).collect())
    }

    fn check_inside(&self, cell: Cell) -> Result<()> {
        match self.puzzle.letter(cell) {
            Some(_) => Ok(()),
            None => Err(self.puzzle.outside(cell)),
        }
    }
}
