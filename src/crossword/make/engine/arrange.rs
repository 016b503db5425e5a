//! Which searches are run, in which frames, to get from words to a layout.
//!
//! Most lists go straight into a comfortable frame. Those that do not are first laid out with room
//! to spare, to learn how few pieces they can make, and that layout is packed and then squeezed a
//! line at a time. So a tight size never costs a piece.

use super::frame::Frame;
use super::layout::Layout;
use super::letters::Letters;
use super::packing::packed;
use super::search::Search;
use crate::limits;
use crate::message::Result;
use crate::random::derive_seed;
use crate::watch::Watch;

/// The steps for each word, in a search that has another to fall back on.
const BRIEF_STEPS: u64 = 500;
/// The steps for each word, at an effort of 1, before a size is given up.
const FITTING_STEPS: u64 = 10_000;
/// The same, before it is given up that there can be a piece fewer.
const JOINING_STEPS: u64 = 2_000;
/// The same, to find more crossings.
const IMPROVING_STEPS: u64 = 5_000;

/// A step takes longer on a large board, so words beyond these bring no more steps.
const MOST_WORDS_COUNTED: usize = 50;

pub(crate) struct Arranger<'a> {
    letters: &'a Letters,
    seed: u64,
    effort: u64,
    watch: Watch<'a>,
    /// The layout with room to spare, once it has been needed.
    loose: Option<Layout>,
}

impl<'a> Arranger<'a> {
    pub fn new(letters: &'a Letters, seed: u64, effort: u32, watch: Watch<'a>) -> Self {
        Self { letters, seed, effort: effort.into(), watch, loose: None }
    }

    /// The first layout found, which is larger than `most` only if the whole effort found no other.
    pub fn fit(&mut self, most: Frame) -> Result<Layout> {
        self.fit_in_steps(most, FITTING_STEPS * self.effort)
    }

    /// As [`Arranger::fit`], but soon given up. Where this fits `most`, so does that.
    pub fn fit_briefly(&mut self, most: Frame) -> Result<Layout> {
        self.fit_in_steps(most, BRIEF_STEPS)
    }

    fn fit_in_steps(&mut self, most: Frame, steps: u64) -> Result<Layout> {
        let comfortable = Frame::comfortable(self.letters, most);
        if let Some(layout) = self.straight_into(comfortable, self.letters.fewest_pieces)? {
            return Ok(self.tidied(layout, most));
        }
        let loose = self.loose()?;
        let layout = self.squeeze(self.packed_towards(loose, most), most, steps)?;
        if most.holds(layout.size) {
            self.squeeze(layout, comfortable, BRIEF_STEPS)
        } else {
            Ok(layout)
        }
    }

    /// A layout within `most` that need not be compact, if one is soon found.
    pub fn sprawling(&self, most: Frame) -> Result<Option<Layout>> {
        self.straight_into(Frame::roomy(self.letters).within(most), self.letters.fewest_pieces)
    }

    /// `layout`, squeezed into the smallest square that the effort finds.
    pub fn smallest(&self, mut layout: Layout) -> Result<Layout> {
        while layout.size.longer_side() > self.letters.longest() {
            let square = Frame::square(layout.size.longer_side() - 1);
            let squeezed = self.squeeze(layout.clone(), square, FITTING_STEPS * self.effort)?;
            if !square.holds(squeezed.size) {
                break;
            }
            layout = squeezed;
        }
        Ok(layout)
    }

    /// A layout within `most`, with as many crossings as the effort finds, starting from `layout`.
    pub fn improve(&self, layout: &Layout, most: Frame) -> Result<Layout> {
        let frame = Frame::comfortable(self.letters, most).around(layout.size);
        let steps = self.for_all_words(IMPROVING_STEPS * self.effort);
        let improved =
            self.resume(layout, frame, layout.pieces.len()).improve(steps, self.watch)?;
        Ok(self.tidied(improved, most))
    }

    /// `layout` with its pieces packed to suit `most`, or in a square if that sticks out less.
    fn packed_towards(&self, layout: Layout, most: Frame) -> Layout {
        if most.holds(layout.size) {
            return self.tidied(layout, most);
        }
        let suited = packed(&layout, self.letters, most);
        let square = packed(&layout, self.letters, Frame::LARGEST);
        let reach = |size: Frame| size.width.max(most.width) + size.height.max(most.height);
        if reach(square.size) < reach(suited.size) { square } else { suited }
    }

    /// `layout` with its pieces packed, if that takes fewer cells within `most`.
    fn tidied(&self, layout: Layout, most: Frame) -> Layout {
        if layout.pieces.len() == 1 {
            return layout;
        }
        let packed = packed(&layout, self.letters, most);
        let is_better = most.holds(packed.size) && packed.size.cells() < layout.size.cells();
        if is_better { packed } else { layout }
    }

    fn straight_into(&self, frame: Frame, pieces: usize) -> Result<Option<Layout>> {
        self.watch.report(0.0)?;
        if frame.longer_side() < self.letters.longest() {
            return Ok(None);
        }
        let mut search = Search::fresh(self.letters, frame, pieces, self.seed);
        search.complete(self.for_all_words(BRIEF_STEPS), self.watch)
    }

    /// A layout with room to spare, in as few pieces as the effort finds.
    fn loose(&mut self) -> Result<Layout> {
        if let Some(layout) = &self.loose {
            return Ok(layout.clone());
        }
        let frame = Frame::roomy(self.letters);
        let first = self.straight_into(frame, usize::MAX)?;
        let mut layout = first.ok_or_else(|| limits::CROSSWORD_SIDE.error())?;
        let steps = self.for_all_words(JOINING_STEPS * self.effort);
        while layout.pieces.len() > self.letters.fewest_pieces {
            let mut search = self.resume(&layout, frame, layout.pieces.len() - 1);
            let Some(joined) = search.complete(steps, self.watch)? else { break };
            layout = joined;
        }
        Ok(self.loose.insert(layout).clone())
    }

    /// `layout`, made smaller by a row or a column until `goal` holds it, or `steps` find no way.
    fn squeeze(&self, mut layout: Layout, goal: Frame, steps: u64) -> Result<Layout> {
        while !goal.holds(layout.size) {
            self.watch.report(0.0)?;
            let Frame { width, height } = layout.size;
            let smaller = if width + goal.height > height + goal.width {
                Frame { width: width - 1, height }
            } else {
                Frame { width, height: height - 1 }
            };
            let mut search = self.resume(&layout, smaller.around(goal), layout.pieces.len());
            let Some(squeezed) = search.complete(self.for_all_words(steps), self.watch)? else {
                break;
            };
            layout = squeezed;
        }
        Ok(layout)
    }

    fn resume(&self, layout: &Layout, frame: Frame, pieces: usize) -> Search<'a> {
        let parts = [frame.width, frame.height, pieces].map(|part| (part as u32).to_le_bytes());
        let seed = derive_seed(self.seed, [parts.as_flattened()]);
        Search::resume(self.letters, layout, frame, pieces, seed)
    }

    fn for_all_words(&self, steps: u64) -> u64 {
        steps * self.letters.count().min(MOST_WORDS_COUNTED) as u64
    }
}
