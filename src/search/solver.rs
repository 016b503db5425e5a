//! Finds words in any grid, ours or not.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;

use super::frame::Frame;
use super::grid::Grid;
use super::lexicon::{Blocklist, Code, WALL, Words};
use super::scanner::{Hit, Scanner};
use super::{Placement, Spec};
use crate::error::{Message, Result};
use crate::limits;
use crate::order::sorted;
use crate::saved::to_json;

/// A word, and every place where it can be read.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// A listed word as it was typed, or a blocked word as the grid spells it.
    pub text: String,
    /// From the top left. A palindrome counts once.
    pub occurrences: Vec<Placement>,
}

/// What a grid holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Each listed word, in order.
    pub words: Vec<Finding>,
    /// The blocked words that can be read outside the listed ones.
    pub blocked: Vec<Finding>,
    /// The letters that no listed word uses, in reading order.
    pub leftover: String,
    /// How many cells those letters take.
    pub leftover_count: usize,
    /// What was merged, skipped or guessed at in the list.
    pub notices: Vec<Message>,
}

impl Spec {
    /// Looks for this spec's words in `grid`, in all eight directions. The grid is text with or
    /// without spaces, CSV, or a puzzle's JSON. The spec's language, folding and blocklist apply.
    pub fn solve(&self, grid: &[u8]) -> Result<Solution> {
        let Grid { width, height, cells, mut alphabet, spelling } =
            Grid::read(grid, self.spelling())?;
        let Words { listed, coded, notices } = Words::new(self, &spelling, &mut alphabet)?;
        let scanner = Scanner::new(Some(&coded), Blocklist::new(self, &spelling, &alphabet)?)?;
        let frame = Frame::rectangle(width, height);
        let cells = frame.walled(&cells);
        let mut hits = Vec::new();
        scanner.scan(&frame, &cells, &mut |hit| {
            hits.push(hit);
            hits.len() <= limits::OCCURRENCES.most
        });
        limits::OCCURRENCES.check(hits.len())?;
        let (blocked, found): (Vec<Hit>, Vec<Hit>) =
            hits.into_iter().partition(|&hit| scanner.is_blocked(hit));
        let cover = Cover::new(&frame, &found);
        let finding = |text: &str| Finding { text: text.into(), occurrences: Vec::new() };
        let mut words: Vec<Finding> =
            listed.iter().map(|word| finding(word.entry.text())).collect();
        found.iter().for_each(|hit| {
            words[hit.target].occurrences.push(frame.placement(hit.spot, hit.length))
        });
        words.iter_mut().for_each(|word| word.occurrences = sorted(word.occurrences.drain(..)));
        let exposed = blocked.into_iter().filter(|&hit| !cover.hides(hit));
        let blocked = grouped(exposed, &frame, &cells, |codes| alphabet.text(codes));
        let order = frame.reading_order(alphabet.is_right_to_left(coded.all_letters()));
        let unused = order.filter(|&index| cells[index] != WALL && cover.0[index] == [0; 4]);
        let unused: Vec<Code> = unused.map(|index| cells[index]).collect();
        Ok(Solution {
            words,
            blocked,
            leftover_count: unused.len(),
            leftover: alphabet.text(unused),
            notices,
        })
    }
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

    fn hides(&self, hit: Hit) -> bool {
        usize::from(self.0[hit.spot.low][hit.spot.axis]) >= hit.length
    }
}

fn grouped(
    hits: impl Iterator<Item = Hit>,
    frame: &Frame,
    cells: &[Code],
    text: impl Fn(Vec<Code>) -> String,
) -> Vec<Finding> {
    let (mut findings, mut places) = (Vec::new(), HashMap::new());
    for hit in hits {
        let place = *places.entry(hit.target).or_insert(findings.len());
        if place == findings.len() {
            let mut codes: Vec<Code> =
                frame.run(hit.spot, hit.length).map(|index| cells[index]).collect();
            if hit.spot.backwards {
                codes.reverse();
            }
            findings.push(Finding { text: text(codes), occurrences: Vec::new() });
        }
        findings[place].occurrences.push(frame.placement(hit.spot, hit.length));
    }
    findings
}

impl Solution {
    /// The listed words that the grid does not have.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.words.iter().filter(|word| word.occurrences.is_empty()).map(|word| word.text.as_str())
    }

    /// The whole report as JSON.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Report<'a> {
            format: &'static str,
            version: u64,
            words: &'a [Finding],
            missing: Vec<&'a str>,
            blocked: &'a [Finding],
            leftover: &'a str,
        }
        let (words, blocked, missing) =
            (&self.words[..], &self.blocked[..], self.missing().collect());
        let leftover = &self.leftover;
        to_json(&Report {
            format: "wordgames.solution",
            version: 1,
            words,
            missing,
            blocked,
            leftover,
        })
    }
}

impl fmt::Display for Solution {
    /// A line for each occurrence, each missing word and each blocked word, then the leftover letters.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Finding { text, occurrences } in &self.words {
            if occurrences.is_empty() {
                writeln!(f, "{text} is missing")?;
            }
            occurrences.iter().try_for_each(|place| writeln!(f, "{text} is at {place}"))?;
        }
        for Finding { text, occurrences } in
            self.words.iter().filter(|word| word.occurrences.len() > 1)
        {
            writeln!(f, "repeated: {text} occurs {} times", occurrences.len())?;
        }
        for Finding { text, occurrences } in &self.blocked {
            occurrences
                .iter()
                .try_for_each(|place| writeln!(f, "blocked: {text} is at {place}"))?;
        }
        writeln!(
            f,
            "{}",
            format!("leftover ({}): {}", self.leftover_count, self.leftover).trim_end()
        )
    }
}
