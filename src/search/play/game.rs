//! The state of a word search being played: the moves so far, and what follows from them.

use std::collections::{HashMap, HashSet};

use super::answers::{CellState, Find};
use super::bonus::Bonus;
use crate::dictionary::Dictionary;
use crate::grid::{Cell, Code, Placement, WALL};
use crate::message::{self, Error, Result};
use crate::search::puzzle::Puzzle;

/// Something that changed the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SearchMove {
    Find(Find),
    /// A hint that told more about the word with this number.
    Hint(usize),
    GiveUp,
}

/// What the words have made of one cell.
#[derive(Clone, Copy, Debug, Default)]
struct CellUse {
    /// How many of the puzzle's words were found on it.
    found_words: u32,
    /// How many unfound words are placed on it.
    unfound_words: u32,
}

/// A word search being played. It holds its own copy of the puzzle.
///
/// ```
/// use wordgames::{SearchGame, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", None)?;
/// let puzzle = spec.generate(7)?;
/// let place = puzzle.word(0).unwrap().placement;
/// let mut game = SearchGame::new(puzzle);
/// assert_eq!(game.select(place.end(), place.start())?.as_deref(), Some("otter"));
/// assert!(game.is_complete());
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchGame {
    puzzle: Puzzle,
    /// The numbers of the words with these letters. Several share one place, and are found together.
    pub(super) by_letters: HashMap<Vec<Code>, Vec<usize>>,
    is_all_secret: bool,
    pub(super) bonus: Bonus,
    pub(super) moves: Vec<SearchMove>,
    finds: Vec<Find>,
    /// For each word, where the player found it.
    pub(super) found: Vec<Option<Placement>>,
    /// The bonus words that were found.
    pub(super) bonus_found: HashSet<String>,
    /// For each word, how many hints it has had.
    pub(super) hints: Vec<u8>,
    /// The same, with those that were taken back.
    pub(super) hints_seen: Vec<u8>,
    /// How many words are still to find.
    left_count: usize,
    /// Row by row.
    uses: Vec<CellUse>,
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
        let is_all_secret = puzzle.words().all(|word| word.is_secret);
        let left_count = puzzle.words().filter(|word| is_all_secret || !word.is_secret).count();
        Self {
            by_letters,
            left_count,
            hints_seen: vec![0; puzzle.word_count()],
            is_all_secret,
            bonus: Bonus::default(),
            moves: Vec::new(),
            finds: Vec::new(),
            found: vec![None; puzzle.word_count()],
            bonus_found: HashSet::new(),
            hints: vec![0; puzzle.word_count()],
            uses,
            puzzle,
        }
    }

    /// Makes any word of `dictionary` that the grid spells and the puzzle does not list a bonus,
    /// unless it is one that the puzzle blocks.
    ///
    /// # Errors
    /// Once the game has begun.
    pub fn set_bonus(&mut self, dictionary: &Dictionary) -> Result<()> {
        if !self.moves.is_empty() {
            let text = "bonus words are fixed from the first move on";
            return Err(Error::new(message::Code::GameBegun, text));
        }
        self.bonus = Bonus::new(dictionary.spelled(self.puzzle.spelling()));
        Ok(())
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the word with this number has been found.
    pub fn is_found(&self, word: usize) -> bool {
        self.found.get(word).is_some_and(Option::is_some)
    }

    /// Whether this word is still to find. Secret words are an extra, unless all words are secret.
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

    /// The words found, in that order, bonus words included.
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    /// Whether no word is left.
    pub fn is_complete(&self) -> bool {
        self.left_count == 0
    }

    /// The hidden message, once the game is complete or given up.
    pub fn message(&self) -> Option<&str> {
        self.puzzle.message().filter(|_| self.is_complete() || self.has_given_up())
    }

    /// The state of `cell`.
    ///
    /// # Errors
    /// If it is beyond the grid's width or height.
    pub fn cell_state(&self, cell: Cell) -> Result<CellState> {
        let offset = self.puzzle.offset(cell).ok_or_else(|| self.puzzle.outside(cell))?;
        Ok(if self.puzzle.cells[offset] == WALL {
            CellState::Outside
        } else if self.uses[offset].found_words == 0 {
            CellState::Open
        } else if self.uses[offset].unfound_words > 0 {
            CellState::Shared
        } else {
            CellState::Found
        })
    }

    /// Ends the game, so that the answers may be shown. Claims and hints then fail.
    pub fn give_up(&mut self) {
        if !self.has_given_up() {
            self.play(SearchMove::GiveUp);
        }
    }

    /// Whether the player gave up.
    pub fn has_given_up(&self) -> bool {
        self.moves.last() == Some(&SearchMove::GiveUp)
    }

    /// Takes back the last find, hint or giving up. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(played) = self.moves.pop() else { return false };
        match played {
            SearchMove::Find(find) => self.unmark(&find),
            SearchMove::Hint(word) => self.hints[word] -= 1,
            SearchMove::GiveUp => {}
        }
        true
    }

    /// Starts again, with the same puzzle and bonus words. This cannot be undone.
    pub fn reset(&mut self) {
        while self.undo() {}
    }

    /// Makes a move that the rules allow.
    pub(super) fn play(&mut self, played: SearchMove) {
        match &played {
            SearchMove::Find(find) => self.mark(find),
            &SearchMove::Hint(word) => {
                self.hints[word] += 1;
                self.hints_seen[word] = self.hints_seen[word].max(self.hints[word]);
            }
            SearchMove::GiveUp => {}
        }
        self.moves.push(played);
    }

    /// The numbers of the words that have the place of the one numbered `word`, itself among them.
    pub(crate) fn sharers(&self, word: usize) -> &[usize] {
        &self.by_letters[&self.puzzle.along(self.puzzle.placements[word])]
    }

    fn mark(&mut self, find: &Find) {
        let Some(word) = find.index else {
            self.finds.push(find.clone());
            self.bonus_found.insert(find.word.clone());
            return;
        };
        for word in self.sharers(word).to_vec() {
            let text = self.puzzle.basis.words[word].entry.text().into();
            self.finds.push(Find { word: text, index: Some(word), placement: find.placement });
            self.left_count -= usize::from(self.is_left(word));
            self.found[word] = Some(find.placement);
            for offset in self.puzzle.offsets(find.placement) {
                self.uses[offset].found_words += 1;
            }
            for offset in self.puzzle.offsets(self.puzzle.placements[word]) {
                self.uses[offset].unfound_words -= 1;
            }
        }
    }

    fn unmark(&mut self, last: &Find) {
        let Some(word) = last.index else {
            self.finds.pop();
            self.bonus_found.remove(&last.word);
            return;
        };
        for word in self.sharers(word).to_vec() {
            self.finds.pop();
            self.found[word] = None;
            self.left_count += usize::from(self.is_left(word));
            for offset in self.puzzle.offsets(last.placement) {
                self.uses[offset].found_words -= 1;
            }
            for offset in self.puzzle.offsets(self.puzzle.placements[word]) {
                self.uses[offset].unfound_words += 1;
            }
        }
    }

    pub(super) fn check_not_given_up(&self) -> Result<()> {
        if self.has_given_up() {
            return Err(Error::new(
                message::Code::GameOver,
                "the game is over: the player gave up",
            ));
        }
        Ok(())
    }

    pub(super) fn check_inside(&self, cell: Cell) -> Result<()> {
        match self.puzzle.letter(cell) {
            Some(_) => Ok(()),
            None => Err(self.puzzle.outside(cell)),
        }
    }
}
