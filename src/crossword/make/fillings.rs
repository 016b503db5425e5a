//! The solver that says whether a fill-in's words fit its cells in a second way.
//!
//! A *place* has the number of the word that belongs in it. The solver fills the place that has the
//! fewest words left to choose from, and tries its own word first. So the first other filling that it
//! meets differs in few places, which says best where a word must be written in.

use super::crossings::Crossing;
use crate::grid::Code;

/// A set of words has a bit for each, in blocks of this many.
const BLOCK: usize = u64::BITS as usize;

pub(super) enum Verdict {
    OneFilling,
    /// There is another filling, which has other letters in these places.
    Rival(Vec<usize>),
    /// The steps ran out.
    Unknown,
}

pub(super) struct Solver<'a> {
    words: &'a [Vec<Code>],
    crossings: &'a [Vec<Crossing>],
    /// For each word, the first that has the same letters, which stands for it in the sets.
    firsts: Vec<usize>,
    blocks: usize,
    /// For each offset, and each letter that some word has there, the set of those words.
    having: Vec<Vec<(Code, Vec<u64>)>>,
    /// For each place, the set of words that agree with the letters written across it.
    choices: Vec<u64>,
    /// The blocks of `choices` that were changed, and what they held.
    trail: Vec<(usize, u64)>,
    /// How many of each word are still to be written, and the set of those with any.
    left: Vec<usize>,
    unused: Vec<u64>,
    written: Vec<Option<usize>>,
    /// The words written in all calls so far.
    pub steps: u64,
}

impl<'a> Solver<'a> {
    pub fn new(words: &'a [Vec<Code>], crossings: &'a [Vec<Crossing>]) -> Self {
        let blocks = words.len().div_ceil(BLOCK);
        let first_like = |word| words.iter().position(|other| other == word).unwrap_or_default();
        let mut solver = Self {
            words,
            crossings,
            firsts: words.iter().map(first_like).collect(),
            blocks,
            having: vec![Vec::new(); words.iter().map(Vec::len).max().unwrap_or(0)],
            choices: vec![0; words.len() * blocks],
            trail: Vec::new(),
            left: vec![0; words.len()],
            unused: vec![0; blocks],
            written: vec![None; words.len()],
            steps: 0,
        };
        for place in 0..words.len() {
            solver.add_word(solver.firsts[place]);
        }
        solver
    }

    fn add_word(&mut self, word: usize) {
        let (block, bit) = (word / BLOCK, 1 << (word % BLOCK));
        self.left[word] += 1;
        self.unused[block] |= bit;
        for (sets, &letter) in self.having.iter_mut().zip(&self.words[word]) {
            let at = sets.partition_point(|set| set.0 < letter);
            if sets.get(at).is_none_or(|set| set.0 != letter) {
                sets.insert(at, (letter, vec![0; self.blocks]));
            }
            sets[at].1[block] |= bit;
        }
        for (place, letters) in self.words.iter().enumerate() {
            if letters.len() == self.words[word].len() {
                self.choices[place * self.blocks + block] |= bit;
            }
        }
    }

    /// What `steps` can tell of the puzzle in which the words `given` are written in.
    pub fn solve(&mut self, given: &[usize], steps: u64) -> Verdict {
        given.iter().for_each(|&place| self.write(place, self.firsts[place]));
        let verdict = self.fill(self.steps + steps);
        given.iter().for_each(|&place| self.rub_out(place, 0));
        verdict
    }

    /// Tries each way to go on from what is written, until one ends in a rival.
    fn fill(&mut self, last_step: u64) -> Verdict {
        let Some(place) = self.tightest_place() else { return self.verdict_when_full() };
        for word in self.choices_for(place) {
            if self.steps >= last_step {
                return Verdict::Unknown;
            }
            let trail = self.trail.len();
            self.write(place, word);
            let verdict = self.fill(last_step);
            self.rub_out(place, trail);
            if !matches!(verdict, Verdict::OneFilling) {
                return verdict;
            }
        }
        Verdict::OneFilling
    }

    fn verdict_when_full(&self) -> Verdict {
        let differs = |&place: &usize| self.written[place] != Some(self.firsts[place]);
        let places: Vec<usize> = (0..self.words.len()).filter(differs).collect();
        if places.is_empty() { Verdict::OneFilling } else { Verdict::Rival(places) }
    }

    fn blocks_for(&self, place: usize) -> impl Iterator<Item = u64> {
        let choices = &self.choices[place * self.blocks..];
        choices.iter().zip(&self.unused).map(|(choices, unused)| choices & unused)
    }

    /// The empty place with the fewest choices.
    fn tightest_place(&self) -> Option<usize> {
        let empty = (0..self.words.len()).filter(|&place| self.written[place].is_none());
        empty.min_by_key(|&place| self.blocks_for(place).map(u64::count_ones).sum::<u32>())
    }

    /// The words that `place` can take, with its own first.
    fn choices_for(&self, place: usize) -> Vec<usize> {
        let mut words = Vec::new();
        for (block, mut bits) in self.blocks_for(place).enumerate() {
            while bits != 0 {
                words.push(block * BLOCK + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        if let Some(own) = words.iter().position(|&word| word == self.firsts[place]) {
            words.swap(0, own);
        }
        words
    }

    fn write(&mut self, place: usize, word: usize) {
        self.steps += 1;
        self.written[place] = Some(word);
        self.left[word] -= 1;
        if self.left[word] == 0 {
            self.unused[word / BLOCK] &= !(1 << (word % BLOCK));
        }
        for crossing in &self.crossings[place] {
            let letter = self.words[word][crossing.own_offset];
            let sets = &self.having[crossing.offset];
            let agreeing =
                sets.binary_search_by_key(&letter, |set| set.0).ok().map(|at| &sets[at].1);
            for block in 0..self.blocks {
                let at = crossing.word * self.blocks + block;
                self.trail.push((at, self.choices[at]));
                self.choices[at] &= agreeing.map_or(0, |words| words[block]);
            }
        }
    }

    /// Empties `place`, and takes the trail back to the length `trail`.
    fn rub_out(&mut self, place: usize, trail: usize) {
        let Some(word) = self.written[place].take() else { return };
        self.left[word] += 1;
        self.unused[word / BLOCK] |= 1 << (word % BLOCK);
        for (at, block) in self.trail.drain(trail..).rev() {
            self.choices[at] = block;
        }
    }
}
