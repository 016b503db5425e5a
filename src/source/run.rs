//! What sets one making of a puzzle apart from another of the same request.

use crate::watch::Watch;

#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub seed: u64,
    pub watch: Watch<'a>,
    /// The side at which a word search's automatic size begins, to suit a page or a book.
    pub first_side: Option<u32>,
    /// The columns and rows that the page holds, within which an automatic size stays if it can.
    pub room: Option<(u32, u32)>,
    /// A class set resorts to this when the layouts that look good are used up.
    pub ignores_looks: bool,
}

impl<'a> Run<'a> {
    pub fn new(seed: u64, watch: Watch<'a>) -> Self {
        Self { seed, watch, first_side: None, room: None, ignores_looks: false }
    }
}
