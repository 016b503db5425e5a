//! The sizes past which a request is refused, before any large allocation.

use crate::message::{Code, Error, Result};

/// The most that there may be of something.
pub(crate) struct Limit {
    pub most: usize,
    of: &'static str,
}

const MIB: usize = 1 << 20;

pub(crate) const FILE_BYTES: Limit = Limit { most: 32 * MIB, of: "bytes (32 MiB) in an input" };
#[cfg(feature = "xlsx")]
pub(crate) const UNPACKED_BYTES: Limit =
    Limit { most: 256 * MIB, of: "bytes (256 MiB) in a workbook or document once unpacked" };
/// Fonts for Chinese and Japanese come as collections that are larger than any other input.
pub(crate) const FONT_BYTES: Limit = Limit { most: 256 * MIB, of: "bytes (256 MiB) in a font" };
/// Saved files hold a whole grid, so the largest puzzle is more than an ordinary input.
pub(crate) const SAVED_BYTES: Limit =
    Limit { most: 128 * MIB, of: "bytes (128 MiB) in a saved file" };
pub(crate) const SAVED_BATCH_BYTES: Limit =
    Limit { most: 512 * MIB, of: "bytes (512 MiB) in a saved class set or book" };
pub(crate) const BATCH_CELLS: Limit =
    Limit { most: 50_000_000, of: "cells in a class set or book" };
pub(crate) const LIST_ENTRIES: Limit = Limit { most: 1_000_000, of: "entries in a list" };
pub(crate) const TABLE_CELLS: Limit =
    Limit { most: 4_000_000, of: "values in a table or JSON list" };
/// A workbook can show one long text in every cell.
pub(crate) const TABLE_BYTES: Limit =
    Limit { most: 128 * MIB, of: "bytes (128 MiB) of text in a table" };
#[cfg(feature = "xlsx")]
pub(crate) const NESTING: Limit =
    Limit { most: 256, of: "levels of nesting in a workbook or document" };
pub(crate) const PUZZLE_WORDS: Limit = Limit { most: 200_000, of: "words in a puzzle" };
pub(crate) const SNAKE_WORDS: Limit = Limit { most: 1_000, of: "words in a snake" };
pub(crate) const DRILL_WORDS: Limit =
    Limit { most: 500, of: "words in a scramble, a match or a game of bingo" };
pub(crate) const SNAKE_CELLS: Limit = Limit { most: 40_000, of: "cells in a snake" };
pub(crate) const BLOCKED_WORDS: Limit = Limit { most: 200_000, of: "blocked words" };
pub(crate) const WORD_CLUES: Limit = Limit { most: 101, of: "clues for one word" };
pub(crate) const SHARERS: Limit = Limit { most: 100, of: "entries with the same letters" };
pub(crate) const ENTRY_LETTERS: Limit = Limit { most: 256, of: "letters in an entry" };
/// Checked before text is tidied and its letters are counted, which would take seconds.
pub(crate) const TEXT_BYTES: Limit =
    Limit { most: MIB, of: "bytes (1 MiB) in a cell, clue, title or message" };
pub(crate) const DISTINCT_LETTERS: Limit = Limit { most: 65_000, of: "different letters" };
pub(crate) const TILES: Limit = Limit { most: 100, of: "tiles" };
pub(crate) const GRID_SIDE: Limit = Limit { most: 2_000, of: "cells along a grid's side" };
pub(crate) const PATH_CELLS: Limit = Limit { most: 4_000_000, of: "cells in a path" };
pub(crate) const CROSSWORD_WORDS: Limit =
    Limit { most: 500, of: "words in a crossword or fill-in" };
pub(crate) const CROSSWORD_LETTERS: Limit =
    Limit { most: 10_000, of: "letters in a crossword or fill-in" };
pub(crate) const CROSSWORD_WORD_LETTERS: Limit =
    Limit { most: 50, of: "letters in a word of a crossword or fill-in" };
pub(crate) const CROSSWORD_SIDE: Limit =
    Limit { most: 250, of: "cells along the side of a crossword or fill-in" };
pub(crate) const PUZZLES: Limit = Limit { most: 2_000, of: "puzzles in a book or class set" };
pub(crate) const PICTURE_BYTES: Limit = Limit {
    most: 32 * MIB,
    of: "bytes (32 MiB) in the pictures of a list, once they are made small",
};
pub(crate) const IMAGE_PIXELS: Limit = Limit { most: 25_000_000, of: "pixels in a picture" };
#[cfg(feature = "pdf")]
pub(crate) const DRAWN_PIXELS: Limit = Limit { most: 100_000_000, of: "pixels in a PNG" };
#[cfg(feature = "pdf")]
pub(crate) const DRAWN_SIDE: Limit = Limit { most: 500, of: "cells along the side of a bare grid" };
#[cfg(feature = "pdf")]
pub(crate) const TAGGED_CELLS: Limit = Limit { most: 250_000, of: "cells in a tagged PDF" };
pub(crate) const INTROS: Limit = Limit { most: 100, of: "introductions in a book" };
pub(crate) const OCCURRENCES: Limit = Limit { most: 2_000_000, of: "occurrences in a solution" };
pub(crate) const EFFORT: Limit = Limit { most: 100_000, of: "for the effort" };
pub(crate) const STRIKES: Limit = Limit { most: 1_000, of: "strikes in a game" };
pub(crate) const THREADS: Limit = Limit { most: 256, of: "threads" };

impl Limit {
    /// Refuses a `count` that is past the limit.
    pub fn check(&self, count: usize) -> Result<()> {
        if count <= self.most { Ok(()) } else { Err(self.error()) }
    }

    pub fn error(&self) -> Error {
        Error::new(
            Code::PastLimit,
            format!("past the limit of {} {}", with_commas(self.most), self.of),
        )
        .with("limit", self.most)
        .with("of", self.of)
    }

    /// Refuses zero as well, calling the number `name`.
    pub fn check_positive(&self, count: usize, name: &str) -> Result<()> {
        if count == 0 {
            return Err(Error::new(
                Code::BadNumber,
                format!("{name} is 0, and must be at least 1"),
            )
            .with("name", name)
            .with("value", "0"));
        }
        self.check(count).map_err(|error| error.about(format_args!("{name} is {count}")))
    }
}

/// `1,000,000` for a million.
fn with_commas(number: usize) -> String {
    if number < 1_000 {
        return number.to_string();
    }
    format!("{},{:03}", with_commas(number / 1_000), number % 1_000)
}
