//! Sizes of paper.

use std::str::FromStr;

use crate::error::{Error, Result, quoted};
use crate::named::by_name;

/// In points.
pub(super) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// A side of a page, in inches: from a pocket book's to a poster's.
const SIDES: std::ops::RangeInclusive<f32> = 3.0..=48.0;

/// A sheet of paper, or a book's trim size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 8.5 by 11 inches.
    #[default]
    Letter,
    /// 210 by 297 millimetres.
    A4,
    /// 8 by 10 inches.
    EightByTen,
    /// 6 by 9 inches.
    SixByNine,
    /// 148 by 210 millimetres.
    A5,
    /// The width and height that the layout's `paper` option was last given.
    Measured,
}

impl Paper {
    /// The width and height in points, unless they are measured.
    pub(super) fn points(self) -> Option<(f32, f32)> {
        match self {
            Self::Letter => Some((8.5 * INCH, 11.0 * INCH)),
            Self::A4 => Some((595.28, 841.89)),
            Self::EightByTen => Some((8.0 * INCH, 10.0 * INCH)),
            Self::SixByNine => Some((6.0 * INCH, 9.0 * INCH)),
            Self::A5 => Some((419.53, 595.28)),
            Self::Measured => None,
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let papers = [
            ("letter", Self::Letter),
            ("a4", Self::A4),
            ("a5", Self::A5),
            ("8.5x11", Self::Letter),
            ("8x10", Self::EightByTen),
            ("6x9", Self::SixByNine),
        ];
        by_name("paper size", &papers, name)
    }
}

/// The points of `WxH` in inches, or of `WxHmm`.
pub(super) fn measured(text: &str) -> Result<(f32, f32)> {
    let lower = text.trim().to_ascii_lowercase();
    let (numbers, unit) = match lower.strip_suffix("mm") {
        Some(numbers) => (numbers, MILLIMETRE),
        None => (lower.trim_end_matches("in"), INCH),
    };
    let side = |number: &str| Some(number.trim().parse::<f32>().ok()? * unit);
    let sides =
        numbers.split_once(['x', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let Some((width, height)) = sides else {
        return Err(Error::argument(format!(
            "there is no paper size {}; choose from letter, a4, a5, 8x10, 6x9, or any such as 7x10 \
             or 170x240mm",
            quoted(text)
        )));
    };
    if !SIDES.contains(&(width / INCH)) || !SIDES.contains(&(height / INCH)) {
        let (least, most) = SIDES.into_inner();
        return Err(Error::argument(format!(
            "each side of the paper {} must be from {least} to {most} inches; millimetres end in mm",
            quoted(text)
        )));
    }
    Ok((width, height))
}
