//! A grid as JSON has it: a list for each row, with a letter or `null` for each cell.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::alphabet::{Alphabet, Code, WALL};
use crate::message::{Error, Result, quoted};
use crate::text::Spelling;

#[derive(Serialize, Deserialize)]
pub(crate) struct Rows<'a>(#[serde(borrow)] Vec<Vec<Option<Text<'a>>>>);

/// Borrowed from the file where it can be, since a grid has up to four million of these.
#[derive(Serialize, Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Rows<'a> {
    pub fn new(cells: &[Code], width: u32, alphabet: &'a Alphabet) -> Self {
        let text = |&code| alphabet.letter(code).map(|letter| Text(letter.as_str().into()));
        Self(cells.chunks(width as usize).map(|row| row.iter().map(text).collect()).collect())
    }

    /// The code of each cell, row by row, if the grid is of this size and holds only letters.
    pub fn cells(
        &self,
        width: u32,
        height: u32,
        spelling: &Spelling,
        alphabet: &mut Alphabet,
    ) -> Result<Vec<Code>> {
        if self.0.len() != height as usize {
            return Err(Error::damaged(format!(
                "it has {} rows, but its height is {height}",
                self.0.len()
            )));
        }
        let mut cells = Vec::new();
        for (number, row) in self.0.iter().enumerate() {
            if row.len() != width as usize {
                let count = row.len();
                return Err(Error::damaged(format!(
                    "row {number} has {count} cells, but its width is {width}"
                )));
            }
            for cell in row {
                cells.push(match cell {
                    Some(Text(text)) => code_of(text, number, spelling, alphabet)?,
                    None => WALL,
                });
            }
        }
        Ok(cells)
    }
}

fn code_of(text: &str, row: usize, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Code> {
    if let Some(code) = alphabet.code(text) {
        return Ok(code);
    }
    let no_letter = || Error::damaged(format!("{} in row {row} is not one letter", quoted(text)));
    alphabet.intern(&spelling.cell(text).ok_or_else(no_letter)?)
}
