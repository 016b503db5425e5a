//! Finds the pieces that the words on a board form.

use std::cmp::Reverse;

use super::board::Board;
use super::layout::Layout;

/// A walk from word to word by their crossings, which visits each word once.
#[derive(Default)]
pub(super) struct Walk {
    is_seen: Vec<bool>,
    /// The words that were reached, piece by piece.
    pub reached: Vec<usize>,
}

impl Walk {
    /// Starts again, on a board without the words `left_out`.
    pub fn restart(&mut self, board: &Board<'_>, left_out: &[usize]) {
        self.is_seen.clear();
        self.is_seen.resize(board.spots.len(), false);
        self.reached.clear();
        for &word in left_out {
            self.is_seen[word] = true;
        }
    }

    /// Adds the piece of `word` to those reached, and gives its words. A piece that was reached
    /// before has none.
    pub fn piece_of(&mut self, board: &Board<'_>, word: usize) -> &[usize] {
        let first = self.reached.len();
        self.reach(word);
        let mut next = first;
        while let Some(&word) = self.reached.get(next) {
            board.crossers[word].iter().for_each(|&crosser| self.reach(crosser));
            next += 1;
        }
        &self.reached[first..]
    }

    #[inline]
    fn reach(&mut self, word: usize) {
        if !self.is_seen[word] {
            self.is_seen[word] = true;
            self.reached.push(word);
        }
    }

    /// The words of each piece, with the largest piece first.
    pub fn pieces(&mut self, board: &Board<'_>) -> Vec<Vec<usize>> {
        self.restart(board, &[]);
        let placed = (0..board.spots.len()).filter(|&word| board.spots[word].is_some());
        let pieces = placed.map(|word| self.piece_of(board, word).to_vec());
        let mut pieces: Vec<Vec<usize>> = pieces.filter(|piece| !piece.is_empty()).collect();
        pieces.sort_by_key(|piece| Reverse(piece.len()));
        pieces
    }

    pub fn count_pieces(&mut self, board: &Board<'_>) -> usize {
        self.restart(board, &[]);
        let placed = (0..board.spots.len()).filter(|&word| board.spots[word].is_some());
        placed.filter(|&word| !self.piece_of(board, word).is_empty()).count()
    }
}

/// The layout of a board on which no word is missing.
pub(super) fn layout_of(board: &Board<'_>) -> Layout {
    let (top, left) = board.extent.top_left();
    let spots =
        board.spots.iter().flatten().map(|spot| spot.moved(-(top as isize), -(left as isize)));
    let pieces = Walk::default().pieces(board);
    Layout { size: board.extent.size(), spots: spots.collect(), pieces }
}
