//! The `aho-corasick` crate's compact automaton.

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton as _, StateID};
use aho_corasick::nfa::contiguous::NFA;

use super::interface::{Automaton, Pattern};
use crate::message::{Code, Error, Result};

#[derive(Debug)]
pub(crate) struct Compact {
    nfa: Box<NFA>,
    numbers: Vec<u32>,
}

impl Compact {
    pub fn new(patterns: &[Pattern<'_>]) -> Result<Self> {
        /// Most reading stays within the first few letters of the patterns, so those get full rows.
        const FULL_ROWS_DEPTH: usize = 3;
        let nfa = NFA::builder()
            .prefilter(false)
            .dense_depth(FULL_ROWS_DEPTH)
            .build(patterns.iter().map(|pattern| pattern.bytes))
            .map_err(|cause| Error::new(Code::PastLimit, format!("too many letters: {cause}")))?;
        let numbers = patterns.iter().map(|pattern| pattern.number).collect();
        Ok(Self { nfa: Box::new(nfa), numbers })
    }
}

impl Automaton for Compact {
    type State = StateID;

    fn start(&self) -> StateID {
        self.nfa.start_state(Anchored::No).expect("the automaton is unanchored")
    }

    #[inline]
    fn next(&self, state: StateID, byte: u8) -> StateID {
        self.nfa.next_state(Anchored::No, state, byte)
    }

    #[inline]
    fn is_match(&self, state: StateID) -> bool {
        self.nfa.is_match(state)
    }

    fn matches(&self, state: StateID) -> impl Iterator<Item = u32> {
        (0..self.nfa.match_len(state))
            .map(move |nth| self.numbers[self.nfa.match_pattern(state, nth).as_usize()])
    }
}
