//! What the automata have in common.

/// Bytes to look for, none of them zero, and the number to report them by.
#[derive(Clone, Copy)]
pub(crate) struct Pattern<'a> {
    pub bytes: &'a [u8],
    pub number: u32,
}

/// The length of the longest of `patterns`, or 0 if there are none.
pub(super) fn longest(patterns: &[Pattern<'_>]) -> usize {
    patterns.iter().map(|pattern| pattern.bytes.len()).max().unwrap_or(0)
}

/// Reads bytes one by one, and knows which patterns end at each.
pub(crate) trait Automaton {
    type State: Copy + Eq;

    fn start(&self) -> Self::State;

    fn next(&self, state: Self::State, byte: u8) -> Self::State;

    fn is_match(&self, state: Self::State) -> bool;

    /// Whether some earlier byte can still be part of a match. `state` has read that byte, and
    /// `without` began to read just after it.
    fn remembers(&self, state: Self::State, without: Self::State) -> bool {
        state != without
    }

    /// The numbers of the patterns that end in `state`, and perhaps of some that only nearly do.
    fn matches(&self, state: Self::State) -> impl Iterator<Item = u32>;
}
