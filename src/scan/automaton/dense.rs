//! An Aho-Corasick automaton as one full table.
//!
//! The `aho-corasick` crate has one too, but building it takes as long as making 200 puzzles.

use wide::u16x8;

use super::interface::{Automaton, Pattern, longest};

/// The number of a row, with the top bit set if a pattern ends there. It is this short so that the
/// rows in common use stay in the nearest cache.
type State = u16;

/// A full transition table.
#[derive(Debug)]
pub(crate) struct Dense {
    table: Vec<State>,
    /// A row has `1 << shift` entries.
    shift: u32,
    /// For each row, the first link of its list of patterns.
    first_link: Vec<u32>,
    /// A state's list ends in that of its longest suffix.
    links: Vec<Link>,
}

#[derive(Debug)]
struct Link {
    pattern: u32,
    next: u32,
}

/// A step of the trie.
struct Edge {
    parent: State,
    byte: u8,
    child: State,
}

const MATCH: State = 1 << 15;
const NO_LINK: u32 = u32::MAX;

/// Enough for some hundreds of words. A larger table outgrows the cache, and takes longer to build
/// than it saves on a puzzle.
const MOST_ENTRIES: usize = 500_000;

/// The same for a table that is built once for all puzzles. Chance reaches only its first levels, and
/// those stay in the cache.
const MOST_SHARED_ENTRIES: usize = 2_000_000;

/// So many entries of a row are worked on at once.
const LANES: usize = 8;

fn row_length(highest_byte: u8) -> usize {
    (usize::from(highest_byte) + 1).next_power_of_two().max(LANES)
}

#[inline]
fn row(state: State) -> usize {
    usize::from(state & !MATCH)
}

impl Dense {
    /// How many bytes the patterns may have in all.
    pub fn capacity(highest_byte: u8) -> usize {
        (MOST_ENTRIES / row_length(highest_byte)).min(usize::from(MATCH)) - 1
    }

    /// Whether `patterns` fit a table that many puzzles share.
    pub fn may_be_shared(patterns: &[Pattern<'_>], highest_byte: u8) -> bool {
        let mut sorted: Vec<&[u8]> = patterns.iter().map(|pattern| pattern.bytes).collect();
        sorted.push(&[]);
        sorted.sort_unstable();
        // Each pattern takes a row for every byte past what it shares with the one before.
        let new_rows = |pair: &[&[u8]]| {
            pair[1].len() - pair[0].iter().zip(pair[1]).take_while(|(a, b)| a == b).count()
        };
        let rows: usize = sorted.windows(2).map(new_rows).sum();
        rows < (MOST_SHARED_ENTRIES / row_length(highest_byte)).min(usize::from(MATCH))
    }

    /// The automaton for `patterns`, which are within the [`Dense::capacity`] or may be shared.
    pub fn new(patterns: &[Pattern<'_>], highest_byte: u8) -> Self {
        let width = row_length(highest_byte);
        let byte_count: usize = patterns.iter().map(|pattern| pattern.bytes.len()).sum();
        let mut table = Vec::with_capacity(width * (byte_count + 1));
        table.resize(width, 0);
        let shift = width.trailing_zeros();
        let mut dense = Self { table, shift, first_link: vec![NO_LINK], links: Vec::new() };
        // The trie grows a level at a time, so that the rows which are read most lie together.
        let mut levels = Vec::new();
        let mut growing: Vec<(Pattern<'_>, State)> = patterns.iter().map(|&it| (it, 0)).collect();
        for depth in 0..=longest(patterns) {
            let mut level = Vec::with_capacity(growing.len());
            for (pattern, state) in &mut growing {
                *state = dense.child(*state, pattern.bytes[depth], &mut level);
                if pattern.bytes.len() == depth + 1 {
                    dense.end_pattern(*state, pattern.number);
                }
            }
            growing.retain(|(pattern, _)| pattern.bytes.len() > depth + 1);
            levels.push(level);
        }
        dense.complete(&levels);
        dense
    }

    #[inline]
    fn entry(&self, state: State, byte: u8) -> usize {
        (row(state) << self.shift) + usize::from(byte)
    }

    /// The trie's state after `byte`. If that is new, the step to it is added to `level`.
    fn child(&mut self, parent: State, byte: u8, level: &mut Vec<Edge>) -> State {
        let entry = self.entry(parent, byte);
        if self.table[entry] == 0 {
            self.table[entry] = self.first_link.len() as State;
            self.first_link.push(NO_LINK);
            self.table.resize(self.first_link.len() << self.shift, 0);
            level.push(Edge { parent, byte, child: self.table[entry] });
        }
        self.table[entry]
    }

    fn end_pattern(&mut self, state: State, pattern: u32) {
        let next = self.first_link[row(state)];
        self.first_link[row(state)] = self.links.len() as u32;
        self.links.push(Link { pattern, next });
    }

    /// Turns the trie into the automaton, a level at a time: what a state lacks, it takes from the
    /// state of its longest proper suffix, which is shallower and so already complete. The last of
    /// `levels` is empty.
    fn complete(&mut self, levels: &[Vec<Edge>]) {
        let mut suffixes = vec![0; self.first_link.len()];
        let mut level_above: &[Edge] = &[];
        let mut inherited = vec![0; 1 << self.shift];
        for level in levels {
            for &Edge { parent, byte, child } in level {
                let suffix = if parent == 0 { 0 } else { self.next(suffixes[row(parent)], byte) };
                suffixes[row(child)] = suffix;
                let entry = self.entry(parent, byte);
                self.table[entry] = self.join(child, suffix);
            }
            // The rows of the level above are finished only now that their children are marked.
            for &Edge { child: state, .. } in level_above {
                let own_row = self.entry(state, 0);
                let suffix_row = self.entry(suffixes[row(state)], 0);
                inherited.copy_from_slice(&self.table[suffix_row..][..1 << self.shift]);
                let own = self.table[own_row..].as_chunks_mut::<LANES>().0;
                for (own, &other) in own.iter_mut().zip(inherited.as_chunks().0) {
                    let entries = u16x8::new(*own);
                    let lacking = entries.simd_eq(u16x8::ZERO);
                    *own = (entries | (lacking & u16x8::new(other))).to_array();
                }
            }
            level_above = level;
        }
    }

    /// Appends the patterns of `suffix` to those of `state`, and returns `state` as the table has it.
    fn join(&mut self, state: State, suffix: State) -> State {
        let inherited = self.first_link[row(suffix)];
        let row = row(state);
        let mut last = self.first_link[row];
        if last == NO_LINK {
            self.first_link[row] = inherited;
        } else {
            while self.links[last as usize].next != NO_LINK {
                last = self.links[last as usize].next;
            }
            self.links[last as usize].next = inherited;
        }
        if self.first_link[row] == NO_LINK { state } else { state | MATCH }
    }
}

impl Automaton for Dense {
    type State = State;

    fn start(&self) -> State {
        0
    }

    #[inline]
    fn next(&self, state: State, byte: u8) -> State {
        self.table[self.entry(state, byte)]
    }

    #[inline]
    fn is_match(&self, state: State) -> bool {
        state & MATCH != 0
    }

    #[inline]
    fn matches(&self, state: State) -> impl Iterator<Item = u32> {
        let first = self.links.get(self.first_link[row(state)] as usize);
        std::iter::successors(first, |link| self.links.get(link.next as usize))
            .map(|link| link.pattern)
    }
}
