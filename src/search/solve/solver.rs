//! Finds the words in a grid that has been read.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::grid::{GivenGrid, drop_unsought_marks};
use super::reader::PuzzleFile;
use super::solution::{Finding, Solution};
use crate::grid::{Alphabet, Code, Frame, Placement, WALL};
use crate::message::Result;
use crate::scan::{Hit, Listed, Offence, Scanner, Wanted, Words};
use crate::search::puzzle::rating;

/// Looks for the `wanted` words, or if there are none for the file's own. Of the ways to read a
/// file, the one that is meant is that in which the most is found.
pub(crate) fn solve(file: PuzzleFile, wanted: &Wanted<'_>) -> Result<Solution> {
    let mut solutions = Vec::new();
    for reading in file.0 {
        let mut add = |wanted: &Wanted<'_>| {
            solutions.push(solve_grid(reading.grid.clone(), wanted).map(|mut solution| {
                solution.notices.extend_from_slice(&reading.notices);
                solution
            }));
        };
        if !wanted.is_empty() {
            add(wanted);
            continue;
        }
        for list in &reading.lists {
            add(&Wanted { list: list.needing_no_size(), ..*wanted });
        }
    }
    let found = |solution: &Result<Solution>| solution.as_ref().ok().map(letters_found);
    let best = solutions.into_iter().min_by_key(|solution| Reverse(found(solution)));
    best.expect("a file is read in one way at least")
}

fn letters_found(solution: &Solution) -> u32 {
    solution.words.iter().filter_map(|word| word.occurrences.first()).map(|run| run.length).sum()
}

fn solve_grid(grid: GivenGrid, wanted: &Wanted<'_>) -> Result<Solution> {
    let GivenGrid { width, height, mut cells, mut alphabet, spelling } = grid;
    let words = Words::new(wanted, &spelling, &mut alphabet)?;
    drop_unsought_marks(&mut cells, &alphabet, words.coded.all_letters());
    let blocklists = wanted.blocking.lists(&spelling.language, &alphabet)?;
    let scanner = Scanner::new(Some(&words.coded), blocklists, &alphabet)?;
    let frame = Frame::rectangle(width, height);
    let cells = frame.walled(&cells);
    let (mut blocked, found): (Vec<Hit>, Vec<Hit>) = scanner
        .all_hits(&frame, &cells)?
        .into_iter()
        .partition(|&hit| scanner.offence(hit).is_some());

    let cover = Cover::new(&frame, &found);
    blocked.retain(|&hit| scanner.offence(hit) == Some(Offence::Blocked) && !cover.hides(hit));
    let right_to_left = alphabet.is_right_to_left(words.coded.all_letters());
    let leftover: Vec<Code> = frame
        .reading_order(right_to_left)
        .filter(|&index| cells[index] != WALL && !cover.takes(index))
        .map(|index| cells[index])
        .collect();
    let occurrences = occurrences(words.coded.count(), &found, &frame);
    let finding = |(word, &run): (&Listed, &usize)| Finding {
        text: word.entry.text().into(),
        occurrences: occurrences[run].clone(),
    };
    let mut present = Vec::new();
    for (letters, places) in words.coded.iter().zip(&occurrences) {
        if !places.is_empty() {
            present.push(letters);
        }
    }
    Ok(Solution {
        rating: (!present.is_empty()).then(|| rating(&frame, &cells, &present, right_to_left)),
        words: words.listed.iter().zip(&words.runs).map(finding).collect(),
        blocked: blocked_findings(&blocked, &frame, &cells, &alphabet),
        leftover_count: leftover.len(),
        leftover: alphabet.text(leftover),
        notices: words.notices,
    })
}

/// For each cell and axis, the most cells from there on that one found word takes.
struct Cover(Vec<[u16; 4]>);

impl Cover {
    fn new(frame: &Frame, found: &[Hit]) -> Self {
        let mut reach = vec![[0_u16; 4]; frame.blank.len()];
        for hit in found {
            for (offset, index) in frame.run(hit.spot, hit.length).enumerate() {
                let reach = &mut reach[index][hit.spot.axis];
                *reach = (*reach).max((hit.length - offset) as u16);
            }
        }
        Self(reach)
    }

    /// Whether a found word takes the cell at `index`.
    fn takes(&self, index: usize) -> bool {
        self.0[index] != [0; 4]
    }

    /// Whether `hit` lies wholly inside one found word.
    fn hides(&self, hit: Hit) -> bool {
        usize::from(self.0[hit.spot.low][hit.spot.axis]) >= hit.length
    }
}

/// For each of `count` runs of letters, its places from the top left.
fn occurrences(count: usize, hits: &[Hit], frame: &Frame) -> Vec<Vec<Placement>> {
    let mut occurrences = vec![Vec::new(); count];
    for hit in hits {
        occurrences[hit.word].push(frame.placement(hit.spot, hit.length));
    }
    for places in &mut occurrences {
        places.sort_unstable();
    }
    occurrences
}

/// Each blocked word as the grid first spells it, with all its places.
fn blocked_findings(
    hits: &[Hit],
    frame: &Frame,
    cells: &[Code],
    alphabet: &Alphabet,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut numbers = HashMap::new();
    let mut seen = HashSet::new();
    for hit in hits {
        let placement = frame.placement(hit.spot, hit.length);
        // A word may be on both the user's list and a built-in one.
        if !seen.insert(placement) {
            continue;
        }
        let number = *numbers.entry((hit.set, hit.word)).or_insert(findings.len());
        if number == findings.len() {
            let text = alphabet.text(placement.cells().map(|cell| cells[frame.index_of(cell)]));
            findings.push(Finding { text, occurrences: Vec::new() });
        }
        findings[number].occurrences.push(placement);
    }
    findings
}
