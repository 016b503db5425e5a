//! The built-in shapes, each a test of a point in the square from -1 to 1, with y downwards.
//!
//! They are stouter than their namesakes, since a thin limb holds no word, and use only arithmetic
//! that is exact on every platform.

#[derive(Debug)]
pub(super) struct Figure {
    pub name: &'static str,
    /// The least side at which it is plain what it is, as seen by eye.
    pub clear_side: usize,
    pub contains: fn(f64, f64) -> bool,
}

pub(super) static BUILTIN: [Figure; 14] = [
    Figure { name: "arrow", clear_side: 11, contains: |x, y| mirrored(&ARROW, x, y) },
    Figure { name: "circle", clear_side: 11, contains: |x, y| disc(x, y, 1.0) },
    Figure { name: "cross", clear_side: 9, contains: |x, y| x.abs().min(y.abs()) <= 0.4 },
    Figure { name: "diamond", clear_side: 9, contains: |x, y| x.abs() + y.abs() <= 1.04 },
    Figure { name: "egg", clear_side: 13, contains: |x, y| disc(x / (0.82 + 0.16 * y), y, 1.0) },
    Figure { name: "fish", clear_side: 13, contains: fish },
    Figure { name: "heart", clear_side: 13, contains: heart },
    Figure { name: "hexagon", clear_side: 13, contains: |x, y| x.abs() + y.abs() / 2.0 <= 1.02 },
    Figure { name: "house", clear_side: 13, contains: |x, y| mirrored(&HOUSE, x, y) },
    Figure {
        name: "moon",
        clear_side: 11,
        contains: |x, y| disc((x - 0.1) / 1.1, y, 1.0) && !disc(x - 0.72, y, 0.74),
    },
    Figure { name: "ring", clear_side: 11, contains: |x, y| disc(x, y, 1.0) && !disc(x, y, 0.42) },
    Figure { name: "star", clear_side: 13, contains: |x, y| mirrored(&STAR, x, y) },
    Figure { name: "tree", clear_side: 15, contains: |x, y| mirrored(&TREE, x, y) },
    Figure { name: "triangle", clear_side: 9, contains: |x, y| mirrored(&TRIANGLE, x, y) },
];

type Point = (f64, f64);

// The right halves of outlines, from the top of the middle line round to its bottom.
const ARROW: [Point; 5] = [(0.0, -1.08), (1.1, 0.0), (0.42, 0.0), (0.42, 1.0), (0.0, 1.0)];
const HOUSE: [Point; 7] =
    [(0.0, -1.08), (1.12, 0.0), (0.8, 0.0), (0.8, 1.0), (0.2, 1.0), (0.2, 0.58), (0.0, 0.58)];
const STAR: [Point; 6] =
    [(0.0, -1.28), (0.32, -0.38), (1.16, -0.38), (0.5, 0.22), (0.76, 1.12), (0.0, 0.58)];
const TREE: [Point; 9] = [
    (0.0, -1.1),
    (0.56, -0.42),
    (0.28, -0.42),
    (0.84, 0.16),
    (0.5, 0.16),
    (1.12, 0.76),
    (0.2, 0.76),
    (0.2, 1.0),
    (0.0, 1.0),
];
const TRIANGLE: [Point; 3] = [(0.0, -1.16), (1.04, 1.0), (0.0, 1.0)];

fn disc(x: f64, y: f64, radius: f64) -> bool {
    x * x + y * y <= radius * radius
}

/// Two round lobes on a point.
fn heart(x: f64, y: f64) -> bool {
    const POINT: [Point; 5] = [(0.0, -0.5), (0.96, -0.3), (0.9, 0.0), (0.55, 0.5), (0.0, 1.06)];
    disc((x.abs() - 0.52) / 0.49, (y + 0.42) / 0.58, 1.0) || mirrored(&POINT, x, y)
}

/// An oval body with a tail to its right.
fn fish(x: f64, y: f64) -> bool {
    disc((x + 0.26) / 0.74, y / 0.97, 1.0) || y.abs() <= 1.5 * (x - 0.3)
}

/// Whether the point is inside the outline whose right half is `half`, by the even-odd rule.
fn mirrored(half: &[Point], x: f64, y: f64) -> bool {
    let passes_to_the_right = |edge: &&[Point]| {
        let (x0, y0) = edge[0];
        let (x1, y1) = edge[1];
        (y0 <= y) != (y1 <= y) && x.abs() < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    };
    half.windows(2).filter(passes_to_the_right).count() % 2 == 1
}
