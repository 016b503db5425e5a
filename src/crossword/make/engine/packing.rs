//! Moves the pieces of a layout close together, each as a whole, so that none touches another.

use super::frame::Frame;
use super::layout::Layout;
use super::letters::Letters;

/// Each width that is tried is larger than the last by this part of it, and by one.
const WIDTH_GROWTH: usize = 16;

/// A piece, as it would lie in the top left corner.
struct Piece<'a> {
    words: &'a [usize],
    /// Where its own corner is in the layout.
    top: usize,
    left: usize,
    size: Frame,
    cells: Vec<(usize, usize)>,
}

/// `layout` with its pieces in about a square, or as wide as it takes to stay within `most`. It may
/// still be larger than `most`.
pub(super) fn packed(layout: &Layout, letters: &Letters, most: Frame) -> Layout {
    let pieces: Vec<Piece<'_>> =
        layout.pieces.iter().map(|words| Piece::new(words, layout, letters)).collect();
    let least = pieces.iter().fold(Frame::square(0), |size, piece| size.around(piece.size));
    // Each letter needs about one empty cell beside it.
    let mut width = least.width.max((2 * letters.total()).isqrt().min(most.width));
    loop {
        let packed = in_width(&pieces, layout, width);
        let is_low_enough = packed.size.height <= width.min(most.height).max(least.height);
        if is_low_enough || width >= most.width {
            return packed;
        }
        width = most.width.min(width + 1 + width / WIDTH_GROWTH);
    }
}

/// Puts each piece, the largest first, at the first place in reading order where it has room.
fn in_width(pieces: &[Piece<'_>], layout: &Layout, width: usize) -> Layout {
    let mut packed = Layout { size: Frame::square(0), ..layout.clone() };
    // The cells that hold a letter or lie beside one, with a border of one cell.
    let mut is_taken = Vec::new();
    let stride = width + 2;
    for piece in pieces {
        is_taken.resize((packed.size.height + piece.size.height + 3) * stride, false);
        let cells = |(top, left): (usize, usize)| {
            piece
                .cells
                .iter()
                .map(move |(row, column)| (top + row + 1) * stride + left + column + 1)
        };
        let mut corners =
            (0..).flat_map(|top| (0..=width - piece.size.width).map(move |left| (top, left)));
        let (top, left) =
            corners.find(|&corner| cells(corner).all(|cell| !is_taken[cell])).unwrap_or_default();
        for cell in cells((top, left)) {
            is_taken[cell - 1..=cell + 1].fill(true);
            is_taken[cell - stride] = true;
            is_taken[cell + stride] = true;
        }
        let (rows, columns) =
            (top as isize - piece.top as isize, left as isize - piece.left as isize);
        for &word in piece.words {
            packed.spots[word] = layout.spots[word].moved(rows, columns);
        }
        let reach = Frame { width: left + piece.size.width, height: top + piece.size.height };
        packed.size = packed.size.around(reach);
    }
    packed
}

impl<'a> Piece<'a> {
    fn new(words: &'a [usize], layout: &Layout, letters: &Letters) -> Self {
        let mut cells = Vec::new();
        for &word in words {
            cells.extend((0..letters.of(word).len()).map(|offset| layout.spots[word].cell(offset)));
        }
        let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let mut size = Frame::square(0);
        for (row, column) in &mut cells {
            *row -= top;
            *column -= left;
            size = size.around(Frame { width: *column + 1, height: *row + 1 });
        }
        Self { words, top, left, size, cells }
    }
}
