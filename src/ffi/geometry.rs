//! Directions, placements and the names of shapes.

use std::ffi::CString;

use super::c_types::c_char;
use once_cell::sync::Lazy;

use super::boundary::{c_string, item, number, string, text};
use crate::grid::{Direction, Directions, Placement, Shape};
use crate::message::{Code, Error, Result};

/// Up. A direction is one bit, and a set of directions is their bits together.
pub const WS_DIRECTION_N: u32 = 1;
/// Up and right.
pub const WS_DIRECTION_NE: u32 = 2;
/// Right.
pub const WS_DIRECTION_E: u32 = 4;
/// Down and right.
pub const WS_DIRECTION_SE: u32 = 8;
/// Down.
pub const WS_DIRECTION_S: u32 = 16;
/// Down and left.
pub const WS_DIRECTION_SW: u32 = 32;
/// Left.
pub const WS_DIRECTION_W: u32 = 64;
/// Up and left.
pub const WS_DIRECTION_NW: u32 = 128;
/// With this bit, left and right swap for words in a script that is read from the right.
pub const WS_DIRECTIONS_FOLLOW_SCRIPT: u32 = 16384;
/// Forwards and down.
pub const WS_DIRECTIONS_EASY: u32 = WS_DIRECTION_E | WS_DIRECTION_S | WS_DIRECTIONS_FOLLOW_SCRIPT;
/// Forwards, down, and diagonally down and forwards: the default.
pub const WS_DIRECTIONS_CLASSIC: u32 = WS_DIRECTIONS_EASY | WS_DIRECTION_SE;
/// All eight.
pub const WS_DIRECTIONS_ALL: u32 = 255;

static SHAPE_NAMES: Lazy<Vec<CString>> = Lazy::new(|| Shape::names().map(c_string).collect());

/// Where a word stands.
#[repr(C)]
pub struct WsPlacement {
    /// The row of its first letter.
    pub row: u32,
    /// The column of its first letter, counted from the left.
    pub column: u32,
    /// The row of its last letter.
    pub end_row: u32,
    /// The column of its last letter.
    pub end_column: u32,
    /// A WS_DIRECTION_ constant.
    pub direction: u32,
    /// How many cells it takes.
    pub length: u32,
}

impl From<Placement> for WsPlacement {
    fn from(run: Placement) -> Self {
        let Placement { row, column, direction, length } = run;
        let end = run.end();
        Self {
            row,
            column,
            end_row: end.row,
            end_column: end.column,
            direction: direction.bit().into(),
            length,
        }
    }
}

pub(super) fn direction(bit: u32) -> Result<Direction> {
    Direction::ALL.into_iter().find(|it| u32::from(it.bit()) == bit).ok_or_else(|| {
        Error::new(
            Code::UnknownConstant,
            format!("{bit} is not one of the WS_DIRECTION_ constants"),
        )
        .with("number", bit)
        .with("kind", "WS_DIRECTION_")
    })
}

pub(super) fn directions(bits: u32) -> Result<Directions> {
    let unknown = |_| {
        Error::new(Code::UnknownConstant, format!("{bits:#x} has bits that are no direction"))
            .with("number", bits)
            .with("kind", "direction")
    };
    let ways = u8::try_from(bits & !WS_DIRECTIONS_FOLLOW_SCRIPT).map_err(unknown)?;
    Directions::from_bits(ways, bits & WS_DIRECTIONS_FOLLOW_SCRIPT != 0)
}

/// The bits for "classic", "easy", "all", or names with commas between, such as "e,s,se". -1 if a
/// name is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ws_directions_parse(names: *const c_char) -> i32 {
    number(|| {
        let set: Directions = unsafe { text(names, "names") }?.parse()?;
        let follows = if set.follows_script() { WS_DIRECTIONS_FOLLOW_SCRIPT } else { 0 };
        Ok(u32::from(set.bits()) | follows)
    })
}

/// The number of built-in shapes. Never fails.
#[unsafe(no_mangle)]
pub extern "C" fn ws_shape_count() -> i32 {
    number(|| Ok(SHAPE_NAMES.len()))
}

/// The name of the shape at `index`. The string is static. NULL if `index` is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn ws_shape_name(index: u32) -> *const c_char {
    string(|| item(&SHAPE_NAMES, index as usize))
}
