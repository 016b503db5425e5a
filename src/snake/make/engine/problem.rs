//! What stays the same while a layout is sought.

use super::steps::Steps;
use crate::grid::Frame;
use crate::snake::make::lexicon::Lexicon;

pub(crate) struct Problem<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) frame: &'a Frame,
    pub(super) steps: Steps,
    /// The index of every cell, in reading order.
    pub(super) cells: Vec<usize>,
    /// How many cells no word takes.
    pub(super) spare_count: usize,
    /// See [`Run::ignores_looks`](crate::source::Run::ignores_looks).
    pub(super) ignores_looks: bool,
}

impl<'a> Problem<'a> {
    /// `frame` must have cells enough for the words and the message.
    pub fn new(lexicon: &'a Lexicon, frame: &'a Frame, ignores_looks: bool) -> Self {
        Self {
            lexicon,
            frame,
            steps: Steps::new(lexicon.directions, frame),
            cells: frame.reading_order(lexicon.right_to_left).collect(),
            spare_count: frame.cell_count - lexicon.words.all_letters().len(),
            ignores_looks,
        }
    }
}
