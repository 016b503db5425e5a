//! Finds listed and blocked words in a grid, in all eight directions, in a time that grows with
//! cells plus words.

use std::sync::Arc;

use super::automaton::Machine;
use super::blocking::{BlockLevel, Blocking};
use super::blocklist::{Blocklist, Offence};
use super::coded::CodedWords;
use super::pass::{Hit, Pass, Report};
use super::word_set::{WordSet, byte_of};
use crate::grid::{Alphabet, Code, Frame};
use crate::limits;
use crate::message::Result;
use crate::text::Spelling;

#[derive(Debug)]
pub(crate) struct Scanner {
    sets: Vec<Sought>,
}

/// A set of words, and how it sees the letters of the grid.
#[derive(Debug)]
struct Sought {
    words: Arc<WordSet>,
    /// For each code of the grid, the set's own code, and the byte that its automata read.
    codes: Vec<Code>,
    bytes: Vec<u8>,
    blocklist: Option<Arc<Blocklist>>,
}

impl Sought {
    fn new(words: Arc<WordSet>, codes: Vec<Code>, blocklist: Option<Arc<Blocklist>>) -> Self {
        Self { words, bytes: codes.iter().copied().map(byte_of).collect(), codes, blocklist }
    }
}

impl Scanner {
    /// A scanner for the `listed` words and the blocked ones, in grids of the letters of `alphabet`.
    pub fn new(
        listed: Option<&CodedWords>,
        blocklists: Vec<Arc<Blocklist>>,
        alphabet: &Alphabet,
    ) -> Result<Self> {
        let mut sets = Vec::new();
        if let Some(listed) = listed {
            let words = Arc::new(WordSet::new(listed.clone(), alphabet.end())?);
            sets.push(Sought::new(words, (0..alphabet.end() as Code).collect(), None));
        }
        for list in blocklists {
            sets.push(Sought::new(list.words.clone(), list.codes_for(alphabet), Some(list)));
        }
        Ok(Self { sets })
    }

    /// The list that blocks the word of `hit`, unless that is a listed word.
    pub fn blocklist(&self, hit: Hit) -> Option<&Blocklist> {
        self.sets[usize::from(hit.set)].blocklist.as_deref()
    }

    /// Why the word of `hit` is blocked, unless it is a listed word.
    pub fn offence(&self, hit: Hit) -> Option<Offence> {
        Some(self.blocklist(hit)?.offence(hit.word))
    }

    /// Whether the letter at `offset` cells from the low end of `hit` is what `code` spells.
    #[inline]
    pub fn spells(&self, hit: Hit, offset: usize, code: Code) -> bool {
        let set = &self.sets[usize::from(hit.set)];
        set.codes[usize::from(code)]
            == set.words.coded.letters(hit.word, hit.spot.backwards)[offset]
    }

    /// Whether `hit` can be read in `cells`.
    pub fn reads(&self, hit: Hit, frame: &Frame, cells: &[Code]) -> bool {
        let set = &self.sets[usize::from(hit.set)];
        let seen =
            frame.run(hit.spot, hit.length).map(|index| &set.codes[usize::from(cells[index])]);
        seen.eq(set.words.coded.letters(hit.word, hit.spot.backwards))
    }

    /// Calls `each` with every hit in `cells`, until it returns false.
    pub fn scan(&self, frame: &Frame, cells: &[Code], each: Report<'_>) {
        self.candidates(frame, cells, None, &mut |hit| !self.reads(hit, frame, cells) || each(hit));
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

    /// As [`Scanner::scan`], and if `through` is the index of a cell, only for the hits that take it
    /// in. Some may be false: the caller checks those that it cares about with [`Scanner::reads`].
    pub fn candidates(
        &self,
        frame: &Frame,
        cells: &[Code],
        through: Option<usize>,
        each: Report<'_>,
    ) {
        for (sought, set) in self.sets.iter().zip(0..) {
            let Sought { words, bytes, .. } = sought;
            for tier in &words.tiers {
                let longest = tier.longest;
                let mut pass =
                    Pass { set, words: &words.coded, longest, bytes, frame, cells, each };
                let is_finished = match &tier.machine {
                    Machine::Dense(automaton) => pass.run(automaton, through),
                    Machine::Sieve(automaton) => pass.run(automaton, through),
                    Machine::Compact(automaton) => pass.run(automaton, through),
                };
                if is_finished.is_none() {
                    return;
                }
            }
        }
    }
}

/// Whether a word of the strict blocklist can be read anywhere in `text`, from its start on.
pub(crate) fn reads_as_rude(text: &str, spelling: &Spelling) -> Result<bool> {
    let mut alphabet = Alphabet::new();
    let letters = alphabet.encode(text, spelling)?;
    let blocking = Blocking::at(BlockLevel::Strict);
    let scanner = Scanner::new(None, blocking.lists(&spelling.language, &alphabet)?, &alphabet)?;
    let frame = Frame::rectangle(letters.len().max(1), 1);
    Ok(scanner.all_hits(&frame, &frame.walled(&letters))?.iter().any(|hit| !hit.spot.backwards))
}
