//! How near each cell is to words, so that the next word goes where the grid is bare.

use wide::u8x16;

use super::draft::LANES;
use super::problem::Problem;
use crate::grid::Spot;

/// Beyond this many cells, a word does not crowd another however empty the grid is. A row of the
/// cone then fits one vector.
const MOST_REACH: usize = 7;

pub(super) struct Crowding {
    /// The price of each cell, indexed as the frame is.
    pub plane: Vec<u8>,
    reach: usize,
    /// What a word adds around each of its [`landmarks`]: a cone, in a square of rows, padded.
    cone: Vec<u8>,
}

/// The offsets of the cells that stand for a word of `length`: its two ends and its middle.
#[inline]
pub(super) fn landmarks(length: usize) -> [usize; 3] {
    [0, length / 2, length - 1]
}

impl Crowding {
    /// For a grid with no words, where `price` is that of one landmark right on top of another.
    pub fn new(problem: Problem<'_>, price: u8) -> Self {
        // About the distance between neighbouring words, if they were spread evenly.
        let spacing = (problem.frame.cell_count / problem.word_count()).isqrt();
        let reach = if price == 0 { 0 } else { spacing.min(MOST_REACH) };
        let side = 2 * reach + 1;
        let mut cone = vec![0; side * side + LANES];
        for (row, heights) in cone.chunks_mut(side).take(side).enumerate() {
            for (column, height) in heights.iter_mut().enumerate() {
                let squared = row.abs_diff(reach).pow(2) + column.abs_diff(reach).pow(2);
                let nearness = 1.0 - (squared as f32).sqrt() / (reach + 1) as f32;
                *height = (f32::from(price) * nearness + 0.5) as u8;
            }
        }
        Self { plane: vec![0; problem.frame.blank.len() + LANES], reach, cone }
    }

    /// The price for `word` at `spot`.
    pub fn price(&self, problem: Problem<'_>, word: usize, spot: Spot) -> usize {
        let step = problem.frame.steps[spot.axis];
        let at = |offset: usize| usize::from(self.plane[spot.low + offset * step]);
        landmarks(problem.length(word)).into_iter().map(at).sum()
    }

    pub fn add(&mut self, problem: Problem<'_>, word: usize, spot: Spot) {
        self.change(problem, word, spot, |prices, heights| prices + heights);
    }

    pub fn remove(&mut self, problem: Problem<'_>, word: usize, spot: Spot) {
        self.change(problem, word, spot, |prices, heights| prices - heights);
    }

    /// Sums wrap, so that removing a word always undoes adding it.
    fn change(
        &mut self,
        problem: Problem<'_>,
        word: usize,
        spot: Spot,
        by: impl Fn(u8x16, u8x16) -> u8x16,
    ) {
        let frame = problem.frame;
        let reach = self.reach;
        if reach == 0 {
            return;
        }
        let lane_numbers = u8x16::new(std::array::from_fn(|lane| lane as u8));
        for offset in landmarks(problem.length(word)) {
            let centre = frame.cell(spot.low + offset * frame.steps[spot.axis]);
            let (row, column) = (centre.row as usize, centre.column as usize);
            let left = column.saturating_sub(reach);
            let width = (column + reach + 1).min(frame.width) - left;
            let within = lane_numbers.simd_lt(u8x16::splat(width as u8));
            for near_row in row.saturating_sub(reach)..(row + reach + 1).min(frame.height) {
                let in_cone = (near_row + reach - row) * (2 * reach + 1) + left + reach - column;
                let first = frame.index(near_row, left);
                let prices = by(row_of(&self.plane, first), row_of(&self.cone, in_cone) & within);
                self.plane[first..][..prices.as_array().len()].copy_from_slice(prices.as_array());
            }
        }
    }
}

#[inline]
fn row_of(bytes: &[u8], start: usize) -> u8x16 {
    u8x16::new(*bytes[start..].first_chunk().expect("the plane and the cone are padded"))
}
