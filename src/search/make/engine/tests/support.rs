//! Words, grids and random drafts for the engine's tests.

use crate::grid::{AXES, Frame, Spot, WALL};
use crate::random::Random;
use crate::search::make::engine::draft::Draft;
use crate::search::make::engine::problem::Problem;
use crate::search::make::lexicon::Lexicon;
use crate::source::{Amount, Request};

/// They have few letters between them, so that they often cross, clash and overlap.
const WORDS: [&str; 12] = [
    "at", "sea", "tea", "east", "seat", "test", "state", "tease", "taste", "estate", "assets",
    "attests",
];

pub fn lexicon(crossings: Amount) -> Lexicon {
    let mut request = Request::default();
    request.crossings = Some(crossings);
    for word in WORDS {
        request.words.add_word(word, None).unwrap();
    }
    Lexicon::new(&request).unwrap()
}

/// A tight grid, one with rows longer than a vector, and one with holes.
pub fn frames() -> [Frame; 3] {
    let inside: Vec<bool> = (0..12 * 12).map(|at| at % 17 != 0).collect();
    [Frame::rectangle(7, 7), Frame::rectangle(37, 8), Frame::shaped(12, 12, &inside)]
}

/// Every spot whose low end is on a cell, whether or not a word has room there.
pub fn spots_in(frame: &Frame) -> Vec<Spot> {
    let mut spots = Vec::new();
    for low in frame.indices() {
        for axis in 0..AXES.len() {
            spots.extend([false, true].map(|backwards| Spot { low, axis, backwards }));
        }
    }
    spots
}

/// Whether `word` at `spot` stays within the grid and its shape.
pub fn has_room(problem: Problem<'_>, word: usize, spot: Spot) -> bool {
    let blank = &problem.frame.blank;
    problem.run(word, spot).all(|index| blank.get(index).is_some_and(|&code| code != WALL))
}

/// Places the lifted `word` wherever it may lie, whatever its conflicts there.
pub fn place_anywhere(draft: &mut Draft<'_>, word: usize, random: &mut Random) -> Spot {
    let mut spots = spots_in(draft.problem.frame);
    spots.retain(|&spot| draft.contact(word, spot).is_some());
    let spot = random.pick(&spots);
    draft.place(word, spot);
    spot
}
