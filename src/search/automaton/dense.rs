//! An Aho-Corasick automaton as one full table.
//!
//! The `aho-corasick` crate has one too, but building it takes as long as making 200 puzzles.

use super::Automaton;

/// A full transition table. A state is where its row begins, with the top bit set if a pattern ends
/// in it.
#[derive(Debug)]
pub(crate) struct Dense {
    table: Vec<u32>,
    /// A row has `1 << shift` entries.
    shift: u32,
    /// For each row, the first link of its list of patterns.
    first_link: Vec<u32>,
    /// Each link is a pattern and the next link. A state's list ends in that of its longest suffix.
    links: Vec<(u32, u32)>,
}

/// A step of the trie.
struct Edge {
    parent: u32,
    byte: u8,
    child: u32,
}

const MATCH: u32 = 1 << 31;
const NO_LINK: u32 = u32::MAX;

/// Enough for some hundreds of words. A larger table outgrows the cache, and takes longer to build
/// than it saves on a puzzle.
const MOST_ENTRIES: usize = 500_000;

impl Dense {
    /// The automaton for `patterns` of `byte_count` bytes in all, unless it could be too large.
    pub fn new(
        patterns: impl Iterator<Item = Vec<u8>>,
        byte_count: usize,
        highest_byte: u8,
    ) -> Option<Self> {
        let row = (usize::from(highest_byte) + 1).next_power_of_two();
        let mut table =
            Vec::with_capacity(row.checked_mul(byte_count + 1).filter(|&it| it <= MOST_ENTRIES)?);
        table.resize(row, 0);
        let mut dense = Self {
            table,
            shift: row.trailing_zeros(),
            first_link: vec![NO_LINK],
            links: Vec::new(),
        };
        // The edges, by how many bytes they are from the start.
        let mut levels: Vec<Vec<Edge>> = Vec::new();
        for (pattern, number) in patterns.zip(0..) {
            let mut state = 0;
            levels.resize_with(levels.len().max(pattern.len() + 1), Vec::new);
            for (&byte, level) in pattern.iter().zip(&mut levels) {
                state = dense
                    .child(state, byte, |child| level.push(Edge { parent: state, byte, child }));
            }
            let (row, link) = (dense.row(state), dense.links.len() as u32);
            dense.links.push((number, std::mem::replace(&mut dense.first_link[row], link)));
        }
        dense.complete(&levels);
        Some(dense)
    }

    #[inline]
    fn row(&self, state: u32) -> usize {
        ((state & !MATCH) >> self.shift) as usize
    }

    /// The trie's state after `byte`, of which `on_new` is told if it had to be added.
    fn child(&mut self, state: u32, byte: u8, on_new: impl FnOnce(u32)) -> u32 {
        let entry = state as usize + usize::from(byte);
        if self.table[entry] == 0 {
            self.table[entry] = self.table.len() as u32;
            self.first_link.push(NO_LINK);
            self.table.resize(self.first_link.len() << self.shift, 0);
            on_new(self.table[entry]);
        }
        self.table[entry]
    }

    /// Turns the trie into the automaton, a level at a time: what a state lacks, it takes from the
    /// state of its longest proper suffix, which is shallower and so already complete. The
    /// last of `levels` is empty.
    fn complete(&mut self, levels: &[Vec<Edge>]) {
        let (mut suffixes, mut parents) = (vec![0; self.first_link.len()], &[][..]);
        let mut inherited = vec![0; 1 << self.shift];
        for level in levels {
            for &Edge { parent, byte, child, .. } in level {
                let suffix =
                    if parent == 0 { 0 } else { self.next(suffixes[self.row(parent)], byte) };
                suffixes[self.row(child)] = suffix & !MATCH;
                self.table[parent as usize + usize::from(byte)] = self.join(child, suffix);
            }
            // The rows of the level above are finished only now that their children are marked.
            for state in std::mem::replace(&mut parents, level).iter().map(|edge| edge.child) {
                let (suffix, width) = (suffixes[self.row(state)] as usize, inherited.len());
                inherited.copy_from_slice(&self.table[suffix..suffix + width]);
                for (own, &other) in self.table[state as usize..].iter_mut().zip(&inherited) {
                    *own = if *own == 0 { other } else { *own };
                }
            }
        }
    }

    /// Appends the patterns of `suffix` to those of `state`, and returns `state` as the table has it.
    fn join(&mut self, state: u32, suffix: u32) -> u32 {
        let (row, inherited) = (self.row(state), self.first_link[self.row(suffix)]);
        let mut last = self.first_link[row];
        if last == NO_LINK {
            self.first_link[row] = inherited;
        } else {
            while self.links[last as usize].1 != NO_LINK {
                last = self.links[last as usize].1;
            }
            self.links[last as usize].1 = inherited;
        }
        if self.first_link[row] == NO_LINK { state } else { state | MATCH }
    }
}

impl Automaton for Dense {
    type State = u32;

    fn start(&self) -> u32 {
        0
    }

    #[inline]
    fn next(&self, state: u32, byte: u8) -> u32 {
        self.table[(state & !MATCH) as usize + usize::from(byte)]
    }

    #[inline]
    fn is_match(&self, state: u32) -> bool {
        state & MATCH != 0
    }

    #[inline]
    fn matches(&self, state: u32) -> impl Iterator<Item = usize> {
        let first = self.links.get(self.first_link[self.row(state)] as usize);
        std::iter::successors(first, |link| self.links.get(link.1 as usize))
            .map(|link| link.0 as usize)
    }
}
