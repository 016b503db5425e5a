//! A finished crossword or fill-in, and its numbering.

use crate::filled::FilledGrid;
use crate::grid::{Cell, Direction, Placement};

/// Each run of two letters or more in its grid is the place of one listed word.
#[derive(Clone, Debug)]
pub(crate) struct Crossword {
    pub grid: FilledGrid,
    /// A fill-in lists its words, where a crossword gives their clues.
    pub is_fill_in: bool,
    /// In the order of the words.
    pub placements: Vec<Placement>,
    /// The cells that are written in to start with, in order.
    pub given: Vec<Cell>,
}

impl Crossword {
    /// The way that its words across run.
    pub fn across(&self) -> Direction {
        if self.grid.right_to_left { Direction::W } else { Direction::E }
    }

    /// The number of each word. First cells are counted from 1, in the order of reading.
    pub fn numbers(&self) -> Vec<u32> {
        let rank = |place: &Placement| {
            let from_right = self.grid.width - place.column;
            (place.row, if self.grid.right_to_left { from_right } else { place.column })
        };
        let mut starts: Vec<(u32, u32)> = self.placements.iter().map(rank).collect();
        starts.sort_unstable();
        starts.dedup();
        let number = |place| starts.partition_point(|&start| start <= rank(place)) as u32;
        self.placements.iter().map(number).collect()
    }

    /// The index and the number of each word that runs in `direction`, by their numbers.
    pub fn numbered(&self, direction: Direction) -> Vec<(usize, u32)> {
        let mut words: Vec<(usize, u32)> = self.numbers().into_iter().enumerate().collect();
        words.retain(|&(word, _)| self.placements[word].direction == direction);
        words.sort_by_key(|&(_, number)| number);
        words
    }

    /// The indices of the words by length and then by alphabet, which tells nothing of their places.
    pub fn by_length(&self) -> Vec<usize> {
        let mut words: Vec<usize> = (0..self.placements.len()).collect();
        let key = |word: usize| self.grid.spelling.language.key(self.grid.words[word].entry.text());
        words.sort_by_cached_key(|&word| (self.placements[word].length, key(word)));
        words
    }

    /// What stands for a word among the clues: its own clue, and any others that it was listed with.
    pub fn clue(&self, word: usize) -> String {
        self.grid.words[word].clues().collect::<Vec<_>>().join(" / ")
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.given.binary_search(&cell).is_ok()
    }
}
