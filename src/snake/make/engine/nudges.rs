//! The smallest changes to paths. They move few letters, and so seldom spell a new fault. Whether
//! they make two paths cross is for the caller to see.

use super::board::{Board, Change, Holder};
use super::steps::Steps;
use crate::random::Random;

/// Most nudges would need a step that is not allowed, so this many are drawn.
const DRAWS: usize = 6;

/// A change to the word that takes `cell`, which moves its letter there.
pub(super) fn nudge(
    steps: &Steps,
    board: &Board,
    cell: usize,
    random: &mut Random,
) -> Option<Change> {
    let Holder::Word { word, offset } = board.holders[cell] else { return None };
    let (word, offset) = (word as usize, offset as usize);
    let path = &board.paths[word];
    for _ in 0..DRAWS {
        let paths = if random.chance(50) {
            let other_offset = (offset + 1 + random.below(path.len() - 1)) % path.len();
            let mut twisted = path.clone();
            twisted[offset.min(other_offset)..=offset.max(other_offset)].reverse();
            vec![(word, twisted)]
        } else {
            // The letter's new cell must be beside that of the letter before or after it.
            let next = path[if offset == 0 { 1 } else { offset - 1 }];
            traded(board, word, offset, random.pick(&steps.all).from(next))
        };
        if !paths.is_empty() && paths.iter().all(|(_, path)| steps.lead_along(path)) {
            return Some(Change::Paths(paths));
        }
    }
    None
}

/// The paths that change if the letter at `offset` in `word` trades places with that at `cell`.
fn traded(board: &Board, word: usize, offset: usize, cell: usize) -> Vec<(usize, Vec<usize>)> {
    let mut path = board.paths[word].clone();
    let left = std::mem::replace(&mut path[offset], cell);
    match board.holders[cell] {
        _ if cell == left => Vec::new(),
        Holder::Wall => Vec::new(),
        Holder::Filler | Holder::Message { .. } => vec![(word, path)],
        Holder::Word { word: other, offset } if other as usize == word => {
            path[offset as usize] = left;
            vec![(word, path)]
        }
        Holder::Word { word: other, offset } => {
            let mut other_path = board.paths[other as usize].clone();
            other_path[offset as usize] = left;
            vec![(word, path), (other as usize, other_path)]
        }
    }
}
