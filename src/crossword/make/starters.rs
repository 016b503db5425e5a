//! Finds the fewest words that a fill-in must have written in, so that it has one filling.
//!
//! A rival filling is ruled out just when a word in which it differs is written in. So the starters
//! must include one such word for each rival.

use super::crossings::{Crossing, crossings_of};
use super::fillings::{Solver, Verdict};
use crate::grid::{Code, Placement};
use crate::message::Result;
use crate::watch::Watch;

/// A proof may take this many steps, and so many more for each word. A puzzle that needs more
/// guessing than that is too hard for a person as well, and gets another starter.
const PROOF_STEPS: u64 = 2_000;
const PROOF_STEPS_PER_WORD: u64 = 5;

/// The steps for trying every smaller set of starters, which are plenty for a page of words.
const SHRINKING_STEPS: u64 = 50_000;

/// The numbers of the words to write in. With them, it is proved that there is one filling.
pub(super) fn fewest_starters(
    words: &[Vec<Code>],
    placements: &[Placement],
    watch: Watch<'_>,
) -> Result<Vec<usize>> {
    let crossings = crossings_of(placements);
    let solver = Solver::new(words, &crossings);
    let mut finder = Finder { solver, crossings: &crossings, rivals: Vec::new(), watch };
    let enough = finder.enough()?;
    let mut starters = finder.without_needless(enough)?;
    let last_step = finder.solver.steps + SHRINKING_STEPS;
    while !starters.is_empty() {
        let mut fewer = Vec::new();
        if !finder.extend(&mut fewer, starters.len() - 1, last_step)? {
            break;
        }
        starters = fewer;
    }
    Ok(starters)
}

struct Finder<'a> {
    solver: Solver<'a>,
    crossings: &'a [Vec<Crossing>],
    /// For each rival that was met, the words in which it differs.
    rivals: Vec<Vec<usize>>,
    watch: Watch<'a>,
}

impl Finder<'_> {
    /// The solver is spared if a known rival is still possible.
    fn judge(&mut self, starters: &[usize]) -> Result<Verdict> {
        self.watch.report(1.0)?;
        let is_possible = |rival: &&Vec<usize>| !rival.iter().any(|word| starters.contains(word));
        if let Some(rival) = self.rivals.iter().filter(is_possible).min_by_key(|rival| rival.len())
        {
            self.solver.steps += self.rivals.len() as u64;
            return Ok(Verdict::Rival(rival.clone()));
        }
        let steps = PROOF_STEPS + PROOF_STEPS_PER_WORD * self.crossings.len() as u64;
        let verdict = self.solver.solve(starters, steps);
        if let Verdict::Rival(rival) = &verdict {
            self.rivals.push(rival.clone());
        }
        Ok(verdict)
    }

    /// Adds words until there is one filling, each time the one that crosses the most empty places.
    fn enough(&mut self) -> Result<Vec<usize>> {
        let mut starters = Vec::new();
        loop {
            let choices = match self.judge(&starters)? {
                Verdict::OneFilling => return Ok(starters),
                Verdict::Rival(words) => words,
                Verdict::Unknown => (0..self.crossings.len()).collect(),
            };
            let is_empty = |word: &usize| !starters.contains(word);
            let reach =
                |&word: &usize| self.crossings[word].iter().filter(|it| is_empty(&it.word)).count();
            starters.extend(choices.into_iter().filter(is_empty).max_by_key(reach));
        }
    }

    /// Drops each starter that later ones made needless.
    fn without_needless(&mut self, mut starters: Vec<usize>) -> Result<Vec<usize>> {
        for nth in (0..starters.len()).rev() {
            let word = starters.remove(nth);
            if !matches!(self.judge(&starters)?, Verdict::OneFilling) {
                starters.insert(nth, word);
            }
        }
        Ok(starters)
    }

    /// Adds words to `starters`, up to `most` in all, and returns whether that left one filling.
    fn extend(&mut self, starters: &mut Vec<usize>, most: usize, last_step: u64) -> Result<bool> {
        let rival = match self.judge(starters)? {
            Verdict::OneFilling => return Ok(true),
            Verdict::Rival(rival) if starters.len() < most => rival,
            _ => return Ok(false),
        };
        for word in rival {
            starters.push(word);
            if self.solver.steps < last_step && self.extend(starters, most, last_step)? {
                return Ok(true);
            }
            starters.pop();
        }
        Ok(false)
    }
}
