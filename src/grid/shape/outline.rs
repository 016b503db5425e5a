//! A shape of any kind, and which cells of a grid it takes.

use std::sync::Arc;

use super::builtin::{BUILTIN, Figure};
use super::drawn::Bitmap;
use crate::limits;
use crate::message::{Error, Result};
use crate::pixels::is_png;
use crate::text::Language;
use crate::wordlist::TextFile;

/// A cell is in a shape if this share of it is. Under half keeps the tips of stars and hearts.
const INSIDE_PERCENT: usize = 40;

/// Points tested along each side of a cell: several on small grids, where each cell matters.
const SAMPLES: usize = 6;
const SAMPLES_ALONG_A_SIDE: usize = 600;

/// Which cells of a grid hold letters. It stretches to any size.
///
/// ```
/// use wordgames::{Cell, Shape, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("ox", None)?;
/// spec.set_shape(Shape::from_bytes(b"#.\n##")?);
/// assert_eq!(spec.generate(1)?.letter(Cell { row: 0, column: 1 }), None);
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shape(Outline);

#[derive(Clone, Debug)]
enum Outline {
    Builtin(&'static Figure),
    /// Drawn in text, one character a cell, so that it has a size of its own.
    Drawing(Arc<Bitmap>),
    Picture(Arc<Bitmap>),
}

impl Shape {
    /// The names of the built-in shapes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILTIN.iter().map(|figure| figure.name)
    }

    /// The built-in shape called `name`.
    ///
    /// # Errors
    /// If there is none. The error lists those that there are.
    pub fn named(name: &str) -> Result<Self> {
        match BUILTIN.iter().find(|figure| figure.name.eq_ignore_ascii_case(name.trim())) {
            Some(figure) => Ok(Self(Outline::Builtin(figure))),
            None => Err(Error::unknown("shape", name, Self::names())),
        }
    }

    /// A shape from a PNG, where it is dark or opaque, or from text, where it is not a space or a dot.
    ///
    /// # Errors
    /// If it is neither, or is empty, damaged or past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        limits::FILE_BYTES.check(bytes.len())?;
        if is_png(bytes) {
            return Ok(Self(Outline::Picture(Bitmap::from_png(bytes)?.into())));
        }
        let wanted = "a shape; use a PNG or a text file";
        let file = TextFile::decode(bytes, None, &Language::default(), wanted)?;
        Ok(Self(Outline::Drawing(Bitmap::from_text(&file.text)?.into())))
    }

    pub(crate) fn name(&self) -> &'static str {
        match &self.0 {
            Outline::Builtin(figure) => figure.name,
            _ => "shape",
        }
    }

    /// The least side at which it can be told for what it is.
    pub(crate) fn clear_side(&self) -> usize {
        /// As much as the most intricate built-in shape needs.
        const FOR_A_PICTURE: usize = 15;
        match &self.0 {
            Outline::Builtin(figure) => figure.clear_side,
            Outline::Drawing(bitmap) | Outline::Picture(bitmap) => {
                bitmap.width.max(bitmap.height).min(FOR_A_PICTURE)
            }
        }
    }

    pub(crate) fn own_size(&self) -> Option<(u32, u32)> {
        match &self.0 {
            Outline::Drawing(bitmap) => Some((bitmap.width as u32, bitmap.height as u32)),
            _ => None,
        }
    }

    /// The width and height in the shape's own proportions whose larger is `side`.
    pub(crate) fn proportioned(&self, side: usize) -> (usize, usize) {
        let (Outline::Drawing(bitmap) | Outline::Picture(bitmap)) = &self.0 else {
            return (side, side);
        };
        let longer = bitmap.width.max(bitmap.height);
        let scaled = |own: usize| {
            ((own as u64 * side as u64 + longer as u64 / 2) / longer as u64).max(1) as usize
        };
        (scaled(bitmap.width), scaled(bitmap.height))
    }

    /// Whether each cell of a grid is inside, row by row.
    pub(crate) fn cells(&self, width: usize, height: usize) -> Vec<bool> {
        let samples = (SAMPLES_ALONG_A_SIDE / width.max(height)).clamp(1, SAMPLES);
        // From -1 to 1, by whole numbers first, so that opposite points are exact opposites.
        let place = |point: usize, side: usize| {
            (2.0 * point as f64 + 1.0 - (side * samples) as f64) / (side * samples) as f64
        };
        let is_inside = |row: usize, column: usize| {
            let mut inside = 0;
            for y in row * samples..(row + 1) * samples {
                for x in column * samples..(column + 1) * samples {
                    inside += usize::from(self.contains(place(x, width), place(y, height)));
                }
            }
            100 * inside >= INSIDE_PERCENT * samples * samples
        };
        (0..width * height).map(|offset| is_inside(offset / width, offset % width)).collect()
    }

    /// `x` runs from -1 at the left to 1 at the right, and `y` from -1 at the top to 1 at the bottom.
    fn contains(&self, x: f64, y: f64) -> bool {
        match &self.0 {
            Outline::Builtin(figure) => (figure.contains)(x, y),
            Outline::Drawing(bitmap) | Outline::Picture(bitmap) => bitmap.contains(x, y),
        }
    }
}
