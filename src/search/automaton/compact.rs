//! The `aho-corasick` crate's compact automaton.

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton as _, StateID};
use aho_corasick::nfa::contiguous::NFA;

use super::Automaton;
use crate::error::{Error, Result, Status};

#[derive(Debug)]
pub(crate) struct Compact(Box<NFA>);

impl Compact {
    pub fn new(patterns: impl Iterator<Item = Vec<u8>>) -> Result<Self> {
        /// Most reading stays within the first few letters of the patterns, so those get full rows.
        const FULL_ROWS_DEPTH: usize = 3;
        let built = NFA::builder().prefilter(false).dense_depth(FULL_ROWS_DEPTH).build(patterns);
        built
            .map(|nfa| Self(Box::new(nfa)))
            .map_err(|cause| Error::new(Status::Limit, format!("too many letters: {cause}")))
    }
}

impl Automaton for Compact {
    type State = StateID;

    fn start(&self) -> StateID {
        self.0.start_state(Anchored::No).expect("the automaton is unanchored")
    }

    #[inline]
    fn next(&self, state: StateID, byte: u8) -> StateID {
        self.0.next_state(Anchored::No, state, byte)
    }

    #[inline]
    fn is_match(&self, state: StateID) -> bool {
        self.0.is_match(state)
    }

    fn matches(&self, state: StateID) -> impl Iterator<Item = usize> {
        (0..self.0.match_len(state)).map(move |nth| self.0.match_pattern(state, nth).as_usize())
    }
}
