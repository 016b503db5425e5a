//! One reading of a grid by one automaton, along all four axes.

use super::automaton::Automaton;
use super::coded::CodedWords;
use crate::grid::{Axis, Code, Frame, Spot};

/// A word that can be read in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    /// Which of the scanner's sets of words it is in.
    pub set: u8,
    /// Its number in that set.
    pub word: usize,
    pub spot: Spot,
    pub length: usize,
}

/// Is told each hit, and returns whether to go on.
pub(super) type Report<'a> = &'a mut dyn FnMut(Hit) -> bool;

/// Its methods return `None` once the caller has had enough.
pub(super) struct Pass<'a> {
    pub set: u8,
    pub words: &'a CodedWords,
    /// The length of the automaton's longest word.
    pub longest: usize,
    /// For each code of the grid, the byte that the automaton reads.
    pub bytes: &'a [u8],
    pub frame: &'a Frame,
    pub cells: &'a [Code],
    pub each: Report<'a>,
}

impl Pass<'_> {
    /// Reads the whole grid, or only the lines `through` the cell at an index.
    pub fn run(&mut self, automaton: &impl Automaton, through: Option<usize>) -> Option<()> {
        match through {
            Some(index) => self.through(automaton, index),
            None => self.all(automaton),
        }
    }

    /// Follows the four axes at once, row by row: their table look-ups then overlap in time.
    fn all(&mut self, automaton: &impl Automaton) -> Option<()> {
        let start = automaton.start();
        let width = self.frame.width;
        // The states of each axis at each cell of a row, with a wall at either end.
        let mut above = vec![[start; 4]; width + 2];
        let mut current = above.clone();
        for row in 0..self.frame.height {
            let first = self.frame.index(row, 0);
            let mut left = start;
            let cells =
                self.cells[first..][..width].iter().zip(above.windows(3)).zip(&mut current[1..]);
            for (column, ((&code, above), states)) in cells.enumerate() {
                let byte = self.bytes[usize::from(code)];
                let next = |state| automaton.next(state, byte);
                *states = [next(left), next(above[0][1]), next(above[1][2]), next(above[2][3])];
                left = states[0];
                // One branch for all four, since a match is rare.
                let is_match = |axis: usize| automaton.is_match(states[axis]);
                if is_match(0) | is_match(1) | is_match(2) | is_match(3) {
                    for axis in (0..4).filter(|&axis| is_match(axis)) {
                        self.report(automaton, states[axis], first + column, axis, 0)?;
                    }
                }
            }
            std::mem::swap(&mut above, &mut current);
        }
        Some(())
    }

    /// Reads the four lines through the cell at `index`, as far as a word that takes it can reach.
    fn through(&mut self, automaton: &impl Automaton, index: usize) -> Option<()> {
        let Self { bytes, cells, .. } = *self;
        let steps = self.frame.steps;
        let next = |state, at: usize| automaton.next(state, bytes[usize::from(cells[at])]);
        // A wall clears the state, so it does no harm to begin beyond one, and saves looking for it.
        let reach = self.longest.min(self.frame.width.max(self.frame.height));
        let mut states = [automaton.start(); 4];
        for back in (1..reach).rev() {
            for (state, step) in states.iter_mut().zip(steps) {
                *state = next(*state, index.saturating_sub(back * step));
            }
        }
        for (axis, step) in steps.into_iter().enumerate() {
            let mut at = index;
            let mut state = next(states[axis], index);
            let mut without = automaton.start();
            while automaton.remembers(state, without) {
                if automaton.is_match(state) {
                    self.report(automaton, state, at, axis, at - index)?;
                }
                at += step;
                state = next(state, at);
                without = next(without, at);
            }
        }
        Some(())
    }

    /// Passes on the hits that end at `index` and begin at least `reach` before it.
    fn report<A: Automaton>(
        &mut self,
        automaton: &A,
        state: A::State,
        index: usize,
        axis: Axis,
        reach: usize,
    ) -> Option<()> {
        for number in automaton.matches(state) {
            let word = number as usize / 2;
            let backwards = number % 2 == 1;
            let length = self.words.length(word);
            let Some(low) = index.checked_sub((length - 1) * self.frame.steps[axis]) else {
                continue;
            };
            let spot = Spot { low, axis, backwards };
            let hit = Hit { set: self.set, word, spot, length };
            if index - low >= reach && !(self.each)(hit) {
                return None;
            }
        }
        Some(())
    }
}
