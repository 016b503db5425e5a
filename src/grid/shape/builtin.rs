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

pub(super) static BUILTIN: [Figure; 18] = [
    Figure { name: "arrow", clear_side: 11, contains: |x, y| mirrored(&ARROW, x, y) },
    Figure { name: "bell", clear_side: 15, contains: bell },
    Figure { name: "circle", clear_side: 11, contains: |x, y| disc(x, y, 1.0) },
    Figure { name: "cross", clear_side: 9, contains: |x, y| x.abs().min(y.abs()) <= 0.4 },
    Figure { name: "diamond", clear_side: 9, contains: |x, y| x.abs() + y.abs() <= 1.04 },
    Figure { name: "egg", clear_side: 13, contains: |x, y| disc(x / (0.82 + 0.16 * y), y, 1.0) },
    Figure { name: "fish", clear_side: 17, contains: fish },
    Figure { name: "ghost", clear_side: 15, contains: ghost },
    Figure { name: "heart", clear_side: 13, contains: heart },
    Figure { name: "hexagon", clear_side: 13, contains: |x, y| x.abs() + y.abs() / 2.0 <= 1.02 },
    Figure { name: "house", clear_side: 13, contains: |x, y| mirrored(&HOUSE, x, y) },
    Figure {
        name: "moon",
        clear_side: 11,
        contains: |x, y| disc((x - 0.1) / 1.1, y, 1.0) && !disc(x - 0.72, y, 0.74),
    },
    Figure { name: "pumpkin", clear_side: 17, contains: pumpkin },
    Figure { name: "ring", clear_side: 11, contains: |x, y| disc(x, y, 1.0) && !disc(x, y, 0.42) },
    Figure { name: "snowman", clear_side: 19, contains: snowman },
    Figure { name: "star", clear_side: 13, contains: |x, y| mirrored(&STAR, x, y) },
    Figure { name: "tree", clear_side: 17, contains: |x, y| mirrored(&TREE, x, y) },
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
    (0.0, -1.08),
    (0.58, -0.42),
    (0.2, -0.42),
    (0.84, 0.16),
    (0.42, 0.16),
    (1.12, 0.68),
    (0.18, 0.68),
    (0.18, 1.0),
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

/// A body with an eye, which narrows to a forked tail on its right.
fn fish(x: f64, y: f64) -> bool {
    // Half of an outline again, which lies on its side.
    const TAIL: [Point; 4] = [(0.0, 0.3), (1.3, 1.08), (0.55, 1.05), (0.0, 0.82)];
    let is_body = disc((x + 0.27) / 0.74, y / 0.64, 1.0);
    (is_body || mirrored(&TAIL, y, x)) && !disc(x + 0.59, y + 0.235, 0.1)
}

/// A dome with a handle, a flared lip and a clapper.
fn bell(x: f64, y: f64) -> bool {
    const SKIRT: [Point; 6] =
        [(0.0, -0.2), (0.6, -0.2), (0.66, 0.25), (1.04, 0.58), (1.04, 0.72), (0.0, 0.72)];
    let is_dome = disc(x, y + 0.2, 0.6);
    is_dome || mirrored(&SKIRT, x, y) || disc(x, y + 0.86, 0.18) || disc(x, y - 0.76, 0.26)
}

/// A round head with two eyes, above a ragged hem.
fn ghost(x: f64, y: f64) -> bool {
    const SHEET: [Point; 7] =
        [(0.0, -0.2), (0.82, -0.2), (1.0, 1.1), (0.74, 0.95), (0.48, 0.6), (0.2, 0.95), (0.0, 1.1)];
    let is_eye = disc((x.abs() - 0.33) / 0.14, (y + 0.33) / 0.2, 1.0);
    (disc(x, y + 0.2, 0.82) || mirrored(&SHEET, x, y)) && !is_eye
}

/// A carved one, since a plain one is only an oval.
fn pumpkin(x: f64, y: f64) -> bool {
    const EYE: [Point; 3] = [(0.0, -0.36), (0.24, 0.04), (0.0, 0.04)];
    let is_body = disc((x.abs() - 0.25) / 0.76, (y - 0.16) / 0.85, 1.0);
    let is_stalk = x.abs() <= 0.14 && y <= -0.5;
    let is_mouth = disc(x / 0.56, (y - 0.22) / 0.44, 1.0) && !disc(x / 0.62, (y - 0.1) / 0.36, 1.0);
    (is_body || is_stalk) && !mirrored(&EYE, x.abs() - 0.42, y) && !is_mouth
}

/// A hat on a small ball on a large one.
fn snowman(x: f64, y: f64) -> bool {
    let is_hat = (x.abs() <= 0.28 && y <= -0.7) || (x.abs() <= 0.6 && (y + 0.74).abs() <= 0.05);
    is_hat || disc(x / 0.46, (y + 0.42) / 0.36, 1.0) || disc(x / 0.76, (y - 0.43) / 0.6, 1.0)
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
