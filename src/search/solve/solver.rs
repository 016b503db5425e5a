//! Finds the words in a grid that has been read.

use std::collections::HashMap;

use super::reader::GivenGrid;
use super::solution::{Finding, Solution};
use crate::error::Result;
use crate::search::grid::{Alphabet, Code, Frame, WALL};
use crate::search::scan::{Blocklist, Hit, Listed, Scanner, Wanted, Words};
use crate::text::Spelling;

/// Looks for the `wanted` words in the bytes of a grid.
pub(crate) fn solve(grid: &[u8], wanted: &Wanted<'_>, spelling: Spelling) -> Result<Solution> {
    let GivenGrid { width, height, cells, mut alphabet, spelling } =
        GivenGrid::read(grid, spelling)?;
    let words = Words::new(wanted, &spelling, &mut alphabet)?;
    let scanner = Scanner::new(Some(&words.coded), Blocklist::new(wanted, &spelling, &alphabet)?)?;
    let frame = Frame::rectangle(width, height);
    let cells = frame.walled(&cells);
    let (mut blocked, found): (Vec<Hit>, Vec<Hit>) =
        scanner.all_hits(&frame, &cells)?.into_iter().partition(|&hit| scanner.is_blocked(hit));

    let cover = Cover::new(&frame, &found);
    blocked.retain(|&hit| !cover.hides(hit));
    let leftover: Vec<Code> = frame
        .reading_order(alphabet.is_right_to_left(words.coded.all_letters()))
        .filter(|&index| cells[index] != WALL && !cover.takes(index))
        .map(|index| cells[index])
        .collect();
    Ok(Solution {
        words: listed_findings(&words.listed, &found, &frame),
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

fn listed_findings(listed: &[Listed], hits: &[Hit], frame: &Frame) -> Vec<Finding> {
    let unfound = |word: &Listed| Finding { text: word.entry.text().into(), occurrences: vec![] };
    let mut findings: Vec<Finding> = listed.iter().map(unfound).collect();
    for hit in hits {
        findings[hit.target].occurrences.push(frame.placement(hit.spot, hit.length));
    }
    for finding in &mut findings {
        finding.occurrences.sort_unstable();
    }
    findings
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
    for hit in hits {
        let placement = frame.placement(hit.spot, hit.length);
        let number = *numbers.entry(hit.target).or_insert(findings.len());
        if number == findings.len() {
            let text = alphabet.text(placement.cells().map(|cell| cells[frame.index_of(cell)]));
            findings.push(Finding { text, occurrences: Vec::new() });
        }
        findings[number].occurrences.push(placement);
    }
    findings
}
