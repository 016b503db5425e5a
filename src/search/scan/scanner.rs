//! Finds listed and blocked words in a grid, in all eight directions, in one pass.
//!
//! Automata hold every word forwards and backwards, so the time grows with cells plus words.
//! They read a byte for each cell, in which letters that differ by an accent agree; each
//! match is then checked against the true letters.

use std::ops::Range;

use super::automaton::{Automaton, Machine, Pattern, Tier};
use super::blocklist::Blocklist;
use super::coded::CodedWords;
use crate::error::Result;
use crate::limits;
use crate::search::grid::{Axis, Code, EMPTY, Frame, Spot, WALL};

/// A word that can be read in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    /// Which word: the sought words by their numbers, and then the blocked ones.
    pub target: usize,
    pub spot: Spot,
    pub length: usize,
}

/// Is told each hit, and returns whether to go on.
type Report<'a> = &'a mut dyn FnMut(Hit) -> bool;

#[derive(Debug)]
pub(crate) struct Scanner {
    /// A pattern's number is twice its target's, plus one if it is that target backwards.
    tiers: Vec<Tier>,
    /// The sought words by their codes, then the blocked words by their bare codes.
    targets: CodedWords,
    sought_count: usize,
    /// For each code, its code without accents.
    bare: Vec<Code>,
    /// For each code, the byte that the automata read.
    bytes: Vec<u8>,
}

impl Scanner {
    /// A scanner for `sought` and the blocked words.
    pub fn new(sought: Option<&CodedWords>, blocklist: Blocklist) -> Result<Self> {
        let Blocklist { bare, words: blocked } = blocklist;
        let byte = |&code: &Code| if code <= EMPTY { 0 } else { (code % 255) as u8 + 1 };
        let bytes: Vec<u8> = bare.iter().map(byte).collect();
        let mut targets = sought.cloned().unwrap_or_else(CodedWords::new);
        let sought_count = targets.count();
        let mut forwards: Vec<u8> =
            targets.all_letters().iter().map(|&code| bytes[usize::from(code)]).collect();
        for letters in &blocked {
            targets.push(letters);
            forwards.extend(letters.iter().map(byte));
        }
        let backwards: Vec<u8> = forwards.iter().rev().copied().collect();
        let mut patterns = Vec::new();
        let mut start = 0;
        for target in 0..targets.count() {
            let length = targets.length(target);
            let number = 2 * target as u32;
            patterns.push(Pattern { bytes: &forwards[start..][..length], number });
            start += length;
            if targets.letters(target, false) != targets.letters(target, true) {
                let bytes = &backwards[backwards.len() - start..][..length];
                patterns.push(Pattern { bytes, number: number + 1 });
            }
        }
        let tiers = Tier::all(&patterns, bytes.iter().copied().max().unwrap_or(0))?;
        Ok(Self { tiers, targets, sought_count, bare, bytes })
    }

    pub fn is_blocked(&self, hit: Hit) -> bool {
        hit.target >= self.sought_count
    }

    /// Whether the letter at `offset` cells from the low end of `hit` is what `code` spells.
    #[inline]
    pub fn spells(&self, hit: Hit, offset: usize, code: Code) -> bool {
        self.seen_as(hit, code) == self.targets.letters(hit.target, hit.spot.backwards)[offset]
    }

    #[inline]
    fn seen_as(&self, hit: Hit, code: Code) -> Code {
        if self.is_blocked(hit) { self.bare[usize::from(code)] } else { code }
    }

    /// Whether `hit` can be read in `cells`.
    pub fn reads(&self, hit: Hit, frame: &Frame, cells: &[Code]) -> bool {
        let mut pairs = frame
            .run(hit.spot, hit.length)
            .zip(self.targets.letters(hit.target, hit.spot.backwards));
        pairs.all(|(index, &letter)| self.seen_as(hit, cells[index]) == letter)
    }

    /// The words are in one tier, or in one of short words and then one of long words.
    pub fn tiers(&self) -> Range<usize> {
        0..self.tiers.len()
    }

    /// Calls `each` with every hit in `cells`, until it returns false.
    pub fn scan(&self, frame: &Frame, cells: &[Code], each: Report<'_>) {
        let checked = &mut |hit| !self.reads(hit, frame, cells) || each(hit);
        self.candidates(self.tiers(), frame, cells, None, checked);
    }

    /// Every hit in `cells`, unless they are past the limit.
    pub fn all_hits(&self, frame: &Frame, cells: &[Code]) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        self.scan(frame, cells, &mut |hit| {
            hits.push(hit);
            hits.len() <= limits::OCCURRENCES.most
        });
        limits::OCCURRENCES.check(hits.len())?;
        Ok(hits)
    }

    /// As [`Scanner::scan`], for the words of some `tiers`, and if `through` is the index of a cell,
    /// for the hits that take it in. Some may be false: the caller checks those that it cares about
    /// with [`Scanner::reads`].
    pub fn candidates(
        &self,
        tiers: Range<usize>,
        frame: &Frame,
        cells: &[Code],
        through: Option<usize>,
        each: Report<'_>,
    ) {
        self.tiers[tiers].iter().try_for_each(|tier| {
            let mut pass = Pass { scanner: self, frame, cells, longest: tier.longest, each };
            match &tier.machine {
                Machine::Dense(automaton) => pass.run(automaton, through),
                Machine::Sieve(automaton) => pass.run(automaton, through),
                Machine::Compact(automaton) => pass.run(automaton, through),
            }
        });
    }
}

/// One reading of a grid. Its methods return `None` once the caller has had enough.
struct Pass<'a> {
    scanner: &'a Scanner,
    frame: &'a Frame,
    cells: &'a [Code],
    longest: usize,
    each: Report<'a>,
}

impl Pass<'_> {
    fn run(&mut self, automaton: &impl Automaton, through: Option<usize>) -> Option<()> {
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
                let byte = self.scanner.bytes[usize::from(code)];
                let next = |state| automaton.next(state, byte);
                *states = [next(left), next(above[0][1]), next(above[1][2]), next(above[2][3])];
                left = states[0];
                // One branch for all four, since a match is rare.
                if states.iter().fold(false, |any, &state| any | automaton.is_match(state)) {
                    for axis in (0..4).filter(|&axis| automaton.is_match(states[axis])) {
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
        let Self { scanner, cells, .. } = *self;
        let steps = self.frame.steps;
        let next = |state, at: usize| automaton.next(state, scanner.bytes[usize::from(cells[at])]);
        let cells_before = steps.map(|step| {
            (1..self.longest).take_while(|back| cells[index - back * step] != WALL).count()
        });
        let mut states = [automaton.start(); 4];
        for back in (1..=cells_before.into_iter().max().unwrap_or(0)).rev() {
            for axis in (0..4).filter(|&axis| back <= cells_before[axis]) {
                states[axis] = next(states[axis], index - back * steps[axis]);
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
            let target = number as usize / 2;
            let backwards = number % 2 == 1;
            let length = self.scanner.targets.length(target);
            let Some(low) = index.checked_sub((length - 1) * self.frame.steps[axis]) else {
                continue;
            };
            let spot = Spot { low, axis, backwards };
            let hit = Hit { target, spot, length };
            if index - low >= reach && !(self.each)(hit) {
                return None;
            }
        }
        Some(())
    }
}
