//! How large a grid is.

use std::str::FromStr;

use crate::limits;
use crate::message::{Code, Error, Result, quoted};

/// How large a grid is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// A comfortable size, chosen to suit the words, the shape and the message.
    Auto,
    /// The smallest square that the search finds within its effort.
    Smallest,
    /// Width, then height.
    Fixed(u32, u32),
}

impl FromStr for Size {
    type Err = Error;

    /// `15x12`, `15`, `smallest` or `auto`.
    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => return Ok(Self::Auto),
            "smallest" => return Ok(Self::Smallest),
            _ => {}
        }
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self::Fixed(width, height)),
            _ => Err(Error::new(Code::BadSize, format!(
                "{} is no size: give a width and a height such as 20x12, one number, or smallest",
                quoted(text)
            )).with("value", text)),
        }
    }
}

/// A vast number is kept, so that it is refused for being past the limit.
fn side(digits: &str) -> Option<u32> {
    let side: u64 = digits.trim().parse().ok()?;
    Some(side.try_into().unwrap_or(u32::MAX))
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<()> {
    limits::GRID_SIDE.check_positive(width as usize, "the width")?;
    limits::GRID_SIDE.check_positive(height as usize, "the height")
}
