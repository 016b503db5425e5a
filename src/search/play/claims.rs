//! Which word a run of cells claims.

use std::collections::BTreeSet;

use super::answers::{ClaimOutcome, Find, Verdict};
use super::game::{SearchGame, SearchMove};
use crate::grid::{Cell, Frame, Orientation, Placement, directions_in};
use crate::message::Result;
use crate::scan::{CodedWords, Scanner};

impl SearchGame {
    /// Claims the word between two end cells, given in either order, and returns it if it was found
    /// just now.
    ///
    /// # Errors
    /// If a cell is outside the grid or its shape, or the player gave up.
    pub fn select(&mut self, start: Cell, end: Cell) -> Result<Option<String>> {
        let verdict = self.claim_cells(start, end)?;
        Ok(verdict.word.filter(|_| verdict.outcome != ClaimOutcome::AlreadyFound))
    }

    /// As [`SearchGame::select`], telling listed, secret and bonus words and those found before apart.
    ///
    /// # Errors
    /// As [`SearchGame::select`].
    pub fn claim_cells(&mut self, start: Cell, end: Cell) -> Result<Verdict> {
        let reading = self.reading_between(start, end)?;
        Ok(self.credit(reading))
    }

    /// What [`SearchGame::claim_cells`] would answer. It changes nothing.
    ///
    /// # Errors
    /// As [`SearchGame::select`].
    pub fn peek(&self, start: Cell, end: Cell) -> Result<Verdict> {
        Ok(self.verdict(self.reading_between(start, end)?.as_ref()))
    }

    /// Claims that `word` begins at `start` and runs in `orientation`, either way.
    ///
    /// # Errors
    /// If `start` is outside the grid or its shape, or the player gave up.
    pub fn claim(&mut self, word: &str, start: Cell, orientation: Orientation) -> Result<Verdict> {
        self.check_not_given_up()?;
        self.check_inside(start)?;
        let puzzle = self.puzzle();
        let letters = puzzle.basis.alphabet.lookup(word, puzzle.spelling()).unwrap_or_default();
        let mut readings = Vec::new();
        for direction in directions_in(orientation.bits()) {
            let run = Placement::from(start, direction, letters.len() as u32);
            if run.length > 1 && puzzle.along(run) == letters {
                readings.extend(self.readings(run).into_iter().filter(|it| it.placement == run));
            }
        }
        Ok(self.credit(self.first_unfound(readings)))
    }

    fn reading_between(&self, start: Cell, end: Cell) -> Result<Option<Find>> {
        self.check_not_given_up()?;
        self.check_inside(start)?;
        self.check_inside(end)?;
        let readings = Placement::between(start, end).map(|run| self.readings(run));
        Ok(self.first_unfound(readings.unwrap_or_default()))
    }

    /// The puzzle's words that `run` spells from either end, the one that was placed there first.
    /// If there is none, the bonus word that it spells, or else the one that it spells backwards.
    pub(super) fn readings(&self, run: Placement) -> Vec<Find> {
        let puzzle = self.puzzle();
        let ways = [run, run.reversed()];
        let mut words = Vec::new();
        for run in ways {
            let known = self.by_letters.get(&puzzle.along(run)).into_iter().flatten();
            words.extend(known.map(|&word| (word, run)));
        }
        if words.is_empty() {
            return Vec::from_iter(ways.into_iter().find_map(|run| self.bonus.find(puzzle, run)));
        }
        words.sort_by_key(|&(word, run)| puzzle.placements[word] != run);
        let find = |(word, placement): (usize, Placement)| Find {
            word: puzzle.basis.words[word].entry.text().into(),
            index: Some(word),
            placement,
        };
        words.into_iter().map(find).collect()
    }

    /// The first of `readings` that is not found yet, or else the first.
    fn first_unfound(&self, readings: Vec<Find>) -> Option<Find> {
        readings.into_iter().min_by_key(|reading| self.has_found(reading))
    }

    pub(super) fn has_found(&self, reading: &Find) -> bool {
        match reading.index {
            Some(word) => self.is_found(word),
            None => self.bonus_found.contains(&reading.word),
        }
    }

    fn verdict(&self, reading: Option<&Find>) -> Verdict {
        let Some(reading) = reading else {
            return Verdict { outcome: ClaimOutcome::NoWord, word: None, index: None };
        };
        let outcome = match reading.index {
            _ if self.has_found(reading) => ClaimOutcome::AlreadyFound,
            None => ClaimOutcome::BonusFound,
            Some(word) if self.puzzle().basis.words[word].is_secret => ClaimOutcome::SecretFound,
            Some(_) => ClaimOutcome::Found,
        };
        Verdict { outcome, word: Some(reading.word.clone()), index: reading.index }
    }

    fn credit(&mut self, reading: Option<Find>) -> Verdict {
        let verdict = self.verdict(reading.as_ref());
        if let Some(find) = reading.filter(|reading| !self.has_found(reading)) {
            self.play(SearchMove::Find(find));
        }
        verdict
    }

    /// Every pair of end cells that claims a word, lower cell first, with the words that it claims
    /// in turn. A page that has this table needs no rule of its own.
    pub(crate) fn selections(&self) -> Result<Vec<(Cell, Cell, Vec<usize>)>> {
        let puzzle = self.puzzle();
        let mut words = CodedWords::new();
        for letters in self.by_letters.keys() {
            words.push(letters);
        }
        let scanner = Scanner::new(Some(&words), Vec::new(), &puzzle.basis.alphabet)?;
        let frame = Frame::rectangle(puzzle.width as usize, puzzle.height as usize);
        let mut runs = BTreeSet::new();
        for hit in scanner.all_hits(&frame, &frame.walled(&puzzle.cells))? {
            let run = frame.placement(hit.spot, hit.length);
            runs.insert(if run.start() < run.end() { run } else { run.reversed() });
        }
        let words = |run| self.readings(run).iter().filter_map(|reading| reading.index).collect();
        Ok(runs.into_iter().map(|run| (run.start(), run.end(), words(run))).collect())
    }
}
