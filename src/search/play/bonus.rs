//! Bonus words: real words that the grid happens to spell.

use std::collections::BTreeSet;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::answers::Find;
use crate::grid::{Cell, Direction, Placement};
use crate::search::puzzle::Puzzle;
use crate::text::Spelling;
use crate::wordlist::SpelledWords;

/// The words that count, which games with one dictionary share.
#[derive(Clone, Debug, Default)]
pub(super) struct Bonus {
    words: Option<Arc<SpelledWords>>,
    in_grid: OnceCell<Vec<String>>,
    /// True only while a saved game is played again, which may be from before such words were left out.
    pub allows_blocked: bool,
}

impl Bonus {
    pub fn new(words: Arc<SpelledWords>) -> Self {
        Self { words: Some(words), ..Self::default() }
    }

    /// The `words` of a saved game, which are those that its grid has.
    pub fn restored(words: Vec<String>, spelling: &Spelling) -> Self {
        let spelled = SpelledWords::new(words.iter().map(String::as_str), spelling);
        Self { words: Some(Arc::new(spelled)), in_grid: words.into(), allows_blocked: true }
    }

    /// The word that `run` spells from its first cell on.
    pub fn find(&self, puzzle: &Puzzle, run: Placement) -> Option<Find> {
        let words = self.words.as_ref()?;
        let letters: Option<String> = run.cells().map(|cell| puzzle.letter(cell)).collect();
        let word =
            words.word(&letters?).filter(|word| self.allows_blocked || is_clean(word, puzzle))?;
        Some(Find { word: word.into(), index: None, placement: run })
    }

    /// Those of the words that the grid has, which are all that a saved game needs.
    pub fn in_grid(&self, puzzle: &Puzzle) -> &[String] {
        let Some(words) = &self.words else { return &[] };
        self.in_grid.get_or_init(|| {
            let mut found = BTreeSet::new();
            for start in (0..puzzle.height()).flat_map(|row| puzzle.row(row)) {
                for direction in Direction::ALL {
                    found.extend(words_from(start, direction, puzzle, words));
                }
            }
            found.into_iter().filter(|word| is_clean(word, puzzle)).map(String::from).collect()
        })
    }
}

/// A dictionary may have a harmless entry with an apostrophe whose letters are a blocked word.
fn is_clean(word: &str, puzzle: &Puzzle) -> bool {
    !puzzle.blocks(word) && !puzzle.blocks(&puzzle.spelling().joined(word))
}

/// The words of two cells or more that begin at `start`.
fn words_from<'a>(
    start: Cell,
    direction: Direction,
    puzzle: &Puzzle,
    words: &'a SpelledWords,
) -> Vec<&'a str> {
    let cells = Placement::from(start, direction, u32::MAX).cells();
    let mut letters = String::new();
    let mut found = Vec::new();
    for (nth, letter) in cells.map_while(|cell| puzzle.letter(cell)).enumerate() {
        letters.push_str(letter);
        if !words.has_beginning(&letters) {
            break;
        }
        found.extend(words.word(&letters).filter(|_| nth > 0));
    }
    found
}
