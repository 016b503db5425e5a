//! Shapes that users draw, in text or as a PNG.

use unicode_segmentation::UnicodeSegmentation;

use crate::limits;
use crate::message::{Code, Error, Result};
use crate::pixels::Pixels;

/// The characters that stand for a cell outside the shape, besides spaces.
const BLANKS: [&str; 7] = [".", "·", "-", "_", "0", "□", "⬜"];

const HALF_BRIGHT: u32 = 128;
const NEARLY_WHITE: u8 = 224;

/// A picture with this share of clear pixels has a clear background.
const CLEAR_PERCENT: usize = 5;

/// A drawing, cropped to what is inside it, which is never nothing.
#[derive(Debug)]
pub(super) struct Bitmap {
    pub width: usize,
    pub height: usize,
    inside: Vec<bool>,
}

impl Bitmap {
    pub fn from_text(text: &str) -> Result<Self> {
        let lines = text.trim_matches('\n').lines().map(str::trim_end);
        limits::GRID_SIDE.check(lines.clone().count())?;
        let lines: Vec<&str> = lines.collect();
        for line in &lines {
            limits::GRID_SIDE.check(line.graphemes(true).count() / 2)?;
        }
        let is_ink = |mark: &str| !is_space(mark) && !BLANKS.contains(&mark);
        // Where there is no other ink, a zero can only be meant as ink.
        let zero_is_ink = !text.graphemes(true).any(is_ink);
        let is_inside = |mark: &str| is_ink(mark) || (zero_is_ink && mark == "0");
        let (first, step) = spacing(&lines);
        let row =
            |line: &&str| line.graphemes(true).skip(first).step_by(step).map(is_inside).collect();
        let rows: Vec<Vec<bool>> = lines.iter().map(row).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let bitmap = Self::cropped(width, rows.len(), |x, y| rows[y].get(x) == Some(&true))?;
        limits::GRID_SIDE.check(bitmap.width)?;
        Ok(bitmap)
    }

    /// The opaque part of a picture with a clear background, or else its dark or coloured part.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let png = Pixels::from_png(bytes)?;
        let colours = png.colours();
        let Pixels { width, height, channels, bytes: pixels } = png;
        let is_clear =
            |pixel: &[u8]| pixel.get(colours).is_some_and(|&alpha| u32::from(alpha) < HALF_BRIGHT);
        let is_dark = |pixel: &[u8]| {
            pixel[..colours].iter().copied().map(u32::from).sum::<u32>()
                < HALF_BRIGHT * colours as u32
        };
        let is_coloured = |pixel: &[u8]| pixel[..colours].iter().any(|&it| it < NEARLY_WHITE);
        let all = pixels.chunks_exact(channels);
        let opaque = all.clone().filter(|pixel| !is_clear(pixel));
        let clear_count = all.len() - opaque.clone().count();
        // A stray clear pixel in a drawing on white is no background.
        let is_on_clear = clear_count > 0
            && (100 * clear_count >= CLEAR_PERCENT * all.len() || opaque.clone().all(is_coloured));
        let is_ink: &dyn Fn(&[u8]) -> bool =
            if opaque.clone().any(is_dark) { &is_dark } else { &is_coloured };
        Self::cropped(width as usize, height as usize, |x, y| {
            let pixel = &pixels[(y * width as usize + x) * channels..][..channels];
            !is_clear(pixel) && (is_on_clear || is_ink(pixel))
        })
    }

    fn cropped(
        width: usize,
        height: usize,
        is_inside: impl Fn(usize, usize) -> bool,
    ) -> Result<Self> {
        let (mut left, mut right) = (width, 0);
        let (mut top, mut bottom) = (height, 0);
        for y in 0..height {
            for x in (0..width).filter(|&x| is_inside(x, y)) {
                left = left.min(x);
                right = right.max(x + 1);
                top = top.min(y);
                bottom = y + 1;
            }
        }
        if right == 0 {
            return Err(Error::new(
                Code::EmptyShape,
                "the shape is empty: draw it with # in text, or dark or opaque in a PNG",
            ));
        }
        let mut inside = Vec::new();
        for y in top..bottom {
            inside.extend((left..right).map(|x| is_inside(x, y)));
        }
        Ok(Self { width: right - left, height: bottom - top, inside })
    }

    /// Whether a point is inside. `x` and `y` run from -1 to 1, from the left and from the top.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        let pixel =
            |place: f64, side: usize| (((place + 1.0) / 2.0 * side as f64) as usize).min(side - 1);
        self.inside[pixel(y, self.height) * self.width + pixel(x, self.width)]
    }
}

fn is_space(mark: &str) -> bool {
    mark.trim().is_empty()
}

/// Where in a line its first cell is, and the step to the next. A space between every two cells, as
/// in a printed grid, is no part of the drawing.
fn spacing(lines: &[&str]) -> (usize, usize) {
    let has_spaces_from = |first: usize| {
        lines.iter().all(|line| line.graphemes(true).skip(first).step_by(2).all(is_space))
    };
    if has_spaces_from(1) {
        (0, 2)
    } else if has_spaces_from(0) {
        (1, 2)
    } else {
        (0, 1)
    }
}
