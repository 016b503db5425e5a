//! The eight ways that a word can run, and sets of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message::{Code, Error, Result};
use crate::named::by_name;

/// The way that a word runs from its first letter, as on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up.
    N,
    /// Up and right.
    NE,
    /// Right.
    E,
    /// Down and right.
    SE,
    /// Down.
    S,
    /// Down and left.
    SW,
    /// Left.
    W,
    /// Up and left.
    NW,
}

/// A direction without its sense, and with the two diagonals as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// Along either diagonal.
    Diagonal,
}

impl Direction {
    /// Clockwise from up, which is the order of their bits.
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// The short name: `n`, `ne` and so on.
    pub fn name(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    /// The name in plain words: `up`, `up-right` and so on.
    pub fn in_words(self) -> &'static str {
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"]
            [self as usize]
    }

    /// An arrow that points this way.
    pub fn arrow(self) -> &'static str {
        ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"][self as usize]
    }

    /// The change in row and in column from one letter to the next.
    pub fn step(self) -> (i32, i32) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// Horizontal, vertical or diagonal.
    pub fn orientation(self) -> Orientation {
        match self {
            Self::E | Self::W => Orientation::Horizontal,
            Self::N | Self::S => Orientation::Vertical,
            _ => Orientation::Diagonal,
        }
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) fn reversed(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    pub(crate) fn mirrored(self) -> Self {
        Self::ALL[(8 - self as usize) % 8]
    }
}

impl Orientation {
    pub(crate) const ALL: [Self; 3] = [Self::Horizontal, Self::Vertical, Self::Diagonal];

    /// `horizontal`, `vertical` or `diagonal`.
    pub fn name(self) -> &'static str {
        ["horizontal", "vertical", "diagonal"][self as usize]
    }

    /// The bits of the directions that have this orientation.
    pub(crate) fn bits(self) -> u8 {
        [0b0100_0100, 0b0001_0001, 0b1010_1010][self as usize]
    }
}

impl FromStr for Orientation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_initial = |known: &Self| known.name()[..1].eq_ignore_ascii_case(name);
        match Self::ALL.into_iter().find(is_initial) {
            Some(orientation) => Ok(orientation),
            None => by_name("orientation", &Self::ALL.map(|known| (known.name(), known)), name),
        }
    }
}

/// The directions that words may take. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions {
    bits: u8,
    /// Whether left and right swap for words that are read from the right, as in the presets.
    follows_script: bool,
}

impl Directions {
    /// Forwards, down, and diagonally down and forwards: the default.
    pub const CLASSIC: Self = Self {
        bits: Direction::E.bit() | Direction::S.bit() | Direction::SE.bit(),
        follows_script: true,
    };
    /// Forwards and down.
    pub const EASY: Self =
        Self { bits: Direction::E.bit() | Direction::S.bit(), follows_script: true };
    /// The classic ones, and diagonally up and forwards: all that are read the way the script is.
    pub(crate) const FORWARDS: Self =
        Self { bits: Self::CLASSIC.bits | Direction::NE.bit(), follows_script: true };
    /// All eight.
    pub const ALL: Self = Self { bits: u8::MAX, follows_script: false };

    /// Exactly these directions, whatever the script.
    ///
    /// # Errors
    /// If there are none.
    pub fn of(directions: impl IntoIterator<Item = Direction>) -> Result<Self> {
        Self::from_bits(
            directions.into_iter().fold(0, |bits, direction| bits | direction.bit()),
            false,
        )
    }

    pub(crate) fn from_bits(bits: u8, follows_script: bool) -> Result<Self> {
        if bits == 0 {
            return Err(Error::new(Code::NoDirections, "at least one direction must be allowed"));
        }
        Ok(Self { bits, follows_script })
    }

    pub(crate) fn bits(self) -> u8 {
        self.bits
    }

    pub(crate) fn has(self, direction: Direction) -> bool {
        self.bits & direction.bit() != 0
    }

    pub(crate) fn follows_script(self) -> bool {
        self.follows_script
    }

    /// The directions on the page, for words of a script that does or does not run right to left.
    pub(crate) fn on_page(self, right_to_left: bool) -> Self {
        let mirrored = self.iter().fold(0, |bits, direction| bits | direction.mirrored().bit());
        let bits = if self.follows_script && right_to_left { mirrored } else { self.bits };
        Self { bits, follows_script: false }
    }

    /// Each direction, clockwise from up.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        directions_in(self.bits)
    }
}

pub(crate) fn directions_in(bits: u8) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |direction| bits & direction.bit() != 0)
}

impl Default for Directions {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Directions {
    type Err = Error;

    /// A preset (`classic`, `easy`, `all`), or short names with commas between (`e,s,se`).
    fn from_str(names: &str) -> Result<Self> {
        let mut table = vec![("classic", Self::CLASSIC), ("easy", Self::EASY), ("all", Self::ALL)];
        for direction in Direction::ALL {
            table.push((direction.name(), Self { bits: direction.bit(), follows_script: false }));
        }
        let mut bits = 0;
        let mut follows_script = true;
        for name in names.split([',', ' ']).filter(|name| !name.is_empty()) {
            let set = by_name("direction", &table, name)?;
            bits |= set.bits;
            follows_script &= set.follows_script;
        }
        Self::from_bits(bits, follows_script)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
