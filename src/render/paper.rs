//! Sizes of paper.

use std::str::FromStr;

use crate::message::{Code, Error, Result, quoted};
use crate::named::by_name;

/// In points.
pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// A side of a page, in inches: from a pocket book's to a poster's.
const SIDES: std::ops::RangeInclusive<f32> = 3.0..=48.0;

/// A sheet of paper, or a book's trim size, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };
    pub const A4: Self = Self { width: 595.28, height: 841.89 };
    const A5: Self = Self { width: 419.53, height: 595.28 };
}

impl Default for Paper {
    fn default() -> Self {
        Self::LETTER
    }
}

impl FromStr for Paper {
    type Err = Error;

    /// A name, or a width and a height.
    fn from_str(text: &str) -> Result<Self> {
        let named = [("letter", Self::LETTER), ("a4", Self::A4), ("a5", Self::A5)];
        by_name("paper size", &named, text).or_else(|_| measured(text))
    }
}

/// The paper of `WxH` in inches, or of `WxHmm`.
fn measured(text: &str) -> Result<Paper> {
    let lower = text.trim().to_ascii_lowercase();
    let (numbers, unit) = match lower.strip_suffix("mm") {
        Some(numbers) => (numbers, MILLIMETRE),
        None => (lower.trim_end_matches("in"), INCH),
    };
    let side = |number: &str| Some(number.trim().parse::<f32>().ok()? * unit);
    let sides =
        numbers.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let Some((width, height)) = sides else {
        return Err(Error::new(Code::BadPaper, format!(
            "there is no paper size {}; choose from letter, a4, a5, 8x10, 6x9, or any such as 7x10 \
             or 170x240mm",
            quoted(text)
        )).with("value", text));
    };
    if !SIDES.contains(&(width / INCH)) || !SIDES.contains(&(height / INCH)) {
        let (least, most) = SIDES.into_inner();
        return Err(Error::new(Code::BadPaper, format!(
            "each side of the paper {} must be from {least} to {most} inches; millimetres end in mm",
            quoted(text)
        )).with("value", text));
    }
    Ok(Paper { width, height })
}
