//! How hard a grid is, from the work of a simulated searcher. No such model has been validated on
//! people, and neither has this one.
//!
//! The searcher scans the grid for a word's first letter, and from each follows the neighbours that
//! go on to spell the word. It looks right and down first. If that fails it scans again for the
//! forward diagonals, then for words that run left or up, and last for the backward diagonals.

use crate::grid::{Code, Direction, Frame, WALL, axis_of};

/// The directions of each scan, for a script that runs to the right.
const SCANS: [[Direction; 2]; 4] = [
    [Direction::E, Direction::S],
    [Direction::SE, Direction::NE],
    [Direction::W, Direction::N],
    [Direction::SW, Direction::NW],
];

/// The work of glancing at a cell, of stopping at a first letter, and of following a false trail,
/// for its second letter and for each one after.
const GLANCE: f64 = 1.0;
const STOP: f64 = 10.0;
const SECOND_LETTER: f64 = 30.0;
const FURTHER_LETTER: f64 = 150.0;

/// The mean work for a word at the two ends of the scale, which is logarithmic between them. The
/// first is that of a small grid for beginners, and the second of a page full of decoys.
const WORK_AT_ONE: f64 = 100.0;
const WORK_AT_FIVE: f64 = 3_500.0;

/// A longer list is rated by a sample of this many words.
const MOST_WORDS: usize = 100;

/// From 1 to 5, in tenths, for `words` that can all be read in `cells`, which have their walls.
pub(crate) fn rating(frame: &Frame, cells: &[Code], words: &[&[Code]], right_to_left: bool) -> f64 {
    let cell_count = cells.iter().filter(|&&code| code != WALL).count();
    let searcher = Searcher { frame, cells, cell_count, right_to_left };
    // In a vast grid glancing alone is off the scale, and following every trail would take long.
    let mut work = GLANCE * cell_count as f64 / 2.0;
    if work < WORK_AT_FIVE {
        let sample = words.iter().step_by(words.len().div_ceil(MOST_WORDS).max(1));
        let count = sample.len().max(1);
        work = sample.map(|word| searcher.work(word)).sum::<f64>() / count as f64;
    }
    let share = libm::log(work / WORK_AT_ONE) / libm::log(WORK_AT_FIVE / WORK_AT_ONE);
    (10.0 + 40.0 * share.clamp(0.0, 1.0)).round() / 10.0
}

struct Searcher<'a> {
    frame: &'a Frame,
    cells: &'a [Code],
    cell_count: usize,
    right_to_left: bool,
}

impl Searcher<'_> {
    /// The work to find `word`. A scan starts anywhere, so the one that finds it counts half.
    fn work(&self, word: &[Code]) -> f64 {
        let firsts: Vec<usize> =
            (0..self.cells.len()).filter(|&index| self.cells[index] == word[0]).collect();
        let mut work = 0.0;
        for directions in SCANS {
            let mut scan = GLANCE * self.cell_count as f64 + STOP * firsts.len() as f64;
            let mut is_found = false;
            for &first in &firsts {
                for direction in directions {
                    match self.letters_matched(word, first, direction) {
                        all if all == word.len() => is_found = true,
                        1 => {}
                        some => scan += SECOND_LETTER + FURTHER_LETTER * (some - 2) as f64,
                    }
                }
            }
            if is_found {
                return work + scan / 2.0;
            }
            work += scan;
        }
        work
    }

    /// How many letters of `word` can be read from the cell at `first`. A wall ends the reading.
    fn letters_matched(&self, word: &[Code], first: usize, direction: Direction) -> usize {
        let on_page = if self.right_to_left { direction.mirrored() } else { direction };
        let (axis, backwards) = axis_of(on_page);
        let step = self.frame.steps[axis];
        let index = |offset| if backwards { first - offset * step } else { first + offset * step };
        (0..word.len()).take_while(|&offset| self.cells[index(offset)] == word[offset]).count()
    }
}
