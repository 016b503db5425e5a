//! Which words of a finished grid cross, and at which of their letters.

use crate::grid::Placement;

/// One of a word's crossings.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// How far along the word itself it is.
    pub own_offset: usize,
    /// The other word, and how far along that it is.
    pub word: usize,
    pub offset: usize,
}

/// The crossings of each word.
pub(super) fn crossings_of(placements: &[Placement]) -> Vec<Vec<Crossing>> {
    let ends = placements.iter().flat_map(|placement| [placement.start(), placement.end()]);
    let (height, width) = ends.fold((0, 0), |(height, width), cell| {
        (height.max(cell.row + 1), width.max(cell.column + 1))
    });
    let mut firsts = vec![None; (width * height) as usize];
    let mut crossings = vec![Vec::new(); placements.len()];
    for (word, placement) in placements.iter().enumerate() {
        for (offset, cell) in placement.cells().enumerate() {
            let first = &mut firsts[(cell.row * width + cell.column) as usize];
            if let Some((other, own_offset)) = first.replace((word, offset)) {
                crossings[other].push(Crossing { own_offset, word, offset });
                crossings[word].push(Crossing {
                    own_offset: offset,
                    word: other,
                    offset: own_offset,
                });
            }
        }
    }
    crossings
}
