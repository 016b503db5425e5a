//! Finds listed and blocked words in a grid, in all eight directions, in one pass.
//!
//! One automaton holds every word forwards and backwards, so the time grows with cells
//! plus words. It reads a byte for each cell, in which letters that differ by an accent agree; each
//! match is then checked against the true letters.

use super::automaton::{Automaton, Compact, Dense, Sieve};
use super::frame::{Axis, Frame, Spot};
use super::lexicon::{Blocklist, Code, CodedWords, EMPTY, WALL};
use crate::error::Result;

/// A word that can be read in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hit {
    /// Which word: the sought words by their numbers, and then the blocked ones.
    pub target: usize,
    pub spot: Spot,
    pub length: usize,
}

#[derive(Debug)]
enum Machine {
    Dense(Dense),
    Sieve(Sieve),
    Compact(Compact),
}

#[derive(Debug)]
pub(super) struct Scanner {
    machine: Machine,
    /// The sought words by their codes, then the blocked words by their bare codes.
    targets: CodedWords,
    sought_count: usize,
    /// For each of the automaton's patterns, its target and whether it is that target backwards.
    patterns: Vec<(u32, bool)>,
    /// For each code, its code without accents.
    bare: Vec<Code>,
    /// For each code, the byte that the automaton reads.
    bytes: Vec<u8>,
    longest: usize,
}

impl Scanner {
    /// A scanner for `sought` and the blocked words.
    pub fn new(sought: Option<&CodedWords>, blocklist: Blocklist) -> Result<Self> {
        let Blocklist { bare, words: blocked } = blocklist;
        let byte = |&code: &Code| if code <= EMPTY { 0 } else { (code % 255) as u8 + 1 };
        let bytes: Vec<u8> = bare.iter().map(byte).collect();
        let mut targets = sought.cloned().unwrap_or_else(CodedWords::new);
        let sought_count = targets.count();
        blocked.iter().for_each(|letters| targets.push(letters));
        let senses = |target: usize| {
            let is_palindrome = targets.letters(target, false) == targets.letters(target, true);
            [(target as u32, false), (target as u32, true)].into_iter().take(if is_palindrome {
                1
            } else {
                2
            })
        };
        let patterns: Vec<(u32, bool)> = (0..targets.count()).flat_map(senses).collect();
        let texts = patterns.iter().map(|&(target, backwards)| {
            let is_sought = (target as usize) < sought_count;
            let letters = targets.letters(target as usize, backwards).iter();
            letters
                .map(|code| if is_sought { bytes[usize::from(*code)] } else { byte(code) })
                .collect::<Vec<u8>>()
        });
        let highest = bytes.iter().copied().max().unwrap_or(0);
        let dense =
            Dense::new(texts.clone(), 2 * targets.all_letters().len(), highest).map(Machine::Dense);
        let quick = dense.or_else(|| Sieve::new(texts.clone()).map(Machine::Sieve));
        let machine = quick.map_or_else(|| Compact::new(texts).map(Machine::Compact), Ok)?;
        let longest = (0..targets.count()).map(|target| targets.length(target)).max().unwrap_or(1);
        Ok(Self { machine, targets, sought_count, patterns, bare, bytes, longest })
    }

    pub fn is_blocked(&self, hit: Hit) -> bool {
        hit.target >= self.sought_count
    }

    /// Whether the letter at `offset` cells from the low end of `hit` is what `code` spells.
    #[inline]
    pub fn spells(&self, hit: Hit, offset: usize, code: Code) -> bool {
        let seen = if self.is_blocked(hit) { self.bare[usize::from(code)] } else { code };
        seen == self.targets.letters(hit.target, hit.spot.backwards)[offset]
    }

    /// Whether `hit` can be read in `cells`.
    pub fn reads(&self, hit: Hit, frame: &Frame, cells: &[Code]) -> bool {
        frame
            .run(hit.spot, hit.length)
            .enumerate()
            .all(|(offset, index)| self.spells(hit, offset, cells[index]))
    }

    /// Calls `each` with every hit in `cells`, until it returns false.
    pub fn scan(&self, frame: &Frame, cells: &[Code], each: &mut dyn FnMut(Hit) -> bool) {
        match &self.machine {
            Machine::Dense(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.all()
            }
            Machine::Sieve(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.all()
            }
            Machine::Compact(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.all()
            }
        };
    }

    /// Calls `each` with every hit that takes in the cell at `index`.
    pub fn scan_through(
        &self,
        frame: &Frame,
        cells: &[Code],
        index: usize,
        mut each: impl FnMut(Hit),
    ) {
        let each = &mut |hit| {
            each(hit);
            true
        };
        match &self.machine {
            Machine::Dense(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.through(index)
            }
            Machine::Sieve(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.through(index)
            }
            Machine::Compact(automaton) => {
                Pass { scanner: self, automaton, frame, cells, each }.through(index)
            }
        }
    }
}

/// One reading of a grid.
struct Pass<'a, A> {
    scanner: &'a Scanner,
    automaton: &'a A,
    frame: &'a Frame,
    cells: &'a [Code],
    each: &'a mut dyn FnMut(Hit) -> bool,
}

impl<A: Automaton> Pass<'_, A> {
    /// Follows the four axes at once, row by row: their table look-ups then overlap in time.
    fn all(mut self) -> Option<()> {
        let (automaton, start, width) = (self.automaton, self.automaton.start(), self.frame.width);
        let (mut above, mut current) = (vec![[start; 4]; width + 2], vec![[start; 4]; width + 2]);
        for row in 0..self.frame.height {
            let (first, mut left) = (self.frame.index(row, 0), start);
            let cells =
                self.cells[first..][..width].iter().zip(above.windows(3)).zip(&mut current[1..]);
            for (column, ((&code, above), states)) in cells.enumerate() {
                let byte = self.scanner.bytes[usize::from(code)];
                let next = |state| automaton.next(state, byte);
                *states = [next(left), next(above[0][1]), next(above[1][2]), next(above[2][3])];
                left = states[0];
                if states.iter().fold(false, |any, &state| any | automaton.is_match(state)) {
                    let mut axes = (0..4).filter(|&axis| automaton.is_match(states[axis]));
                    axes.try_for_each(|axis| self.report(states[axis], first + column, axis, 0))?;
                }
            }
            std::mem::swap(&mut above, &mut current);
        }
        Some(())
    }

    fn through(mut self, index: usize) {
        let (automaton, cells, bytes) = (self.automaton, self.cells, &self.scanner.bytes);
        let (start, steps) = (automaton.start(), self.frame.steps);
        let next = |state, at: usize| automaton.next(state, bytes[usize::from(cells[at])]);
        let before = |step: usize| {
            (1..self.scanner.longest).take_while(|back| cells[index - back * step] != WALL).count()
        };
        let (counts, mut states): ([usize; 4], _) =
            (std::array::from_fn(|axis| before(steps[axis])), [start; 4]);
        for back in (1..=counts.into_iter().max().unwrap_or(0)).rev() {
            for axis in (0..4).filter(|&axis| back <= counts[axis]) {
                states[axis] = next(states[axis], index - back * steps[axis]);
            }
        }
        for (axis, step) in steps.into_iter().enumerate() {
            let (mut at, mut state, mut without) = (index, next(states[axis], index), start);
            while automaton.remembers(state, without) {
                if automaton.is_match(state) {
                    self.report(state, at, axis, at - index);
                }
                at += step;
                (state, without) = (next(state, at), next(without, at));
            }
        }
    }

    /// Passes on the hits that end at `index` and begin at least `reach` before it; `None` once the
    /// caller has had enough.
    fn report(&mut self, state: A::State, index: usize, axis: Axis, reach: usize) -> Option<()> {
        let automaton = self.automaton;
        for pattern in automaton.matches(state) {
            let (target, backwards) = self.scanner.patterns[pattern];
            let (target, length) = (target as usize, self.scanner.targets.length(target as usize));
            let Some(low) = index.checked_sub((length - 1) * self.frame.steps[axis]) else {
                continue;
            };
            let spot = Spot { low, axis, backwards };
            let hit = Hit { target, spot, length };
            if index - low >= reach
                && self.scanner.reads(hit, self.frame, self.cells)
                && !(self.each)(hit)
            {
                return None;
            }
        }
        Some(())
    }
}
