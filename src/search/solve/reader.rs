//! Reads a grid of letters from anywhere: with or without spaces, as CSV, or as a saved puzzle.

use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::search::grid::{Alphabet, Code, WALL};
use crate::search::puzzle::Puzzle;
use crate::text::{Letter, Spelling, tidy};
use crate::wordlist::{TextFile, split_fields};

/// What may stand for a cell outside a shape.
const OUTSIDE: [&str; 7] = ["", ".", "·", "-", "_", "*", "#"];

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// A grid that a user gave.
pub(super) struct GivenGrid {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<Code>,
    pub alphabet: Alphabet,
    /// How words are to be spelled to match its letters.
    pub spelling: Spelling,
}

impl GivenGrid {
    pub fn read(bytes: &[u8], spelling: Spelling) -> Result<Self> {
        // A saved puzzle may be larger than any other input.
        if bytes.trim_ascii_start().starts_with(b"{")
            && let Ok(json) = str::from_utf8(bytes)
        {
            return Self::from_json(json, &spelling);
        }
        limits::FILE_BYTES.check(bytes.len())?;
        let wanted = "a grid; save it as text or CSV";
        let text = TextFile::decode(bytes, None, &spelling.language, wanted)?.text;
        if text.trim_start().starts_with('{') {
            return Self::from_json(&text, &spelling);
        }
        let text = without_our_word_list(&text);
        check_extent(text)?;
        let mut rows = Rows { rows: Vec::new(), typed: Alphabet::new() };
        let is_used = |&delimiter: &char| text.lines().any(|line| line.trim().contains(delimiter));
        match DELIMITERS.into_iter().find(is_used) {
            Some(delimiter) => split_fields(text, delimiter, |line, _, cell| rows.add(line, cell))?,
            None if is_shaped(text) => rows.add_shaped_lines(text)?,
            None => rows.add_lines(text)?,
        }
        rows.into_grid(spelling)
    }

    fn from_json(json: &str, asked: &Spelling) -> Result<Self> {
        let puzzle = Puzzle::from_json(json)?;
        let mut spelling = puzzle.spelling().clone();
        spelling.fold_accents |= asked.fold_accents;
        Self::respelled(puzzle.width as usize, puzzle.cells, &puzzle.basis.alphabet, spelling)
    }

    /// The grid whose `cells` are codes of the letters as `typed`, with its letters in `spelling`.
    fn respelled(
        width: usize,
        mut cells: Vec<Code>,
        typed: &Alphabet,
        spelling: Spelling,
    ) -> Result<Self> {
        let mut alphabet = Alphabet::new();
        let mut new_codes = vec![WALL; typed.end()];
        for (code, letter) in typed.iter() {
            let spelled = spelling.single_letter(letter.as_str());
            new_codes[usize::from(code)] = alphabet.intern(spelled.as_ref().unwrap_or(letter))?;
        }
        for cell in &mut cells {
            *cell = new_codes[usize::from(*cell)];
        }
        Ok(Self { width, height: cells.len() / width, cells, alphabet, spelling })
    }
}

/// Our own CSV has the words below the grid.
fn without_our_word_list(text: &str) -> &str {
    let end = text.find("\n\ntitle,").or_else(|| text.find("\n\nword,"));
    &text[..end.unwrap_or(text.len())]
}

/// Refuses a text that has too many rows or cells however it is spaced, since working that out for
/// a vast one takes seconds.
fn check_extent(text: &str) -> Result<()> {
    let is_between = |mark: char| mark.is_whitespace() || DELIMITERS.contains(&mark);
    for (row, (line, _)) in filled_lines(text).enumerate() {
        let parts = line.split(is_between).filter(|part| !part.is_empty());
        limits::GRID_SIDE.check(row + 1)?;
        limits::GRID_SIDE.check(parts.take(limits::GRID_SIDE.most + 1).count())?;
    }
    Ok(())
}

/// The lines that hold something, with their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (&str, u32)> {
    text.lines().map(str::trim_end).zip(1..).filter(|(line, _)| !line.is_empty())
}

fn is_space(mark: &str) -> bool {
    mark.trim().is_empty()
}

/// How many spaces begin every line.
fn margin(text: &str) -> usize {
    let indent = |line: &str| line.graphemes(true).take_while(|mark| is_space(mark)).count();
    filled_lines(text).map(|(line, _)| indent(line)).min().unwrap_or(0)
}

fn every_other_mark(line: &str, first: usize) -> impl Iterator<Item = &str> {
    line.graphemes(true).skip(first).step_by(2)
}

/// Whether this is a shaped grid as we print it: a space between cells, and spaces for missing ones.
fn is_shaped(text: &str) -> bool {
    let margin = margin(text);
    let lines = || filled_lines(text).map(|(line, _)| line);
    lines().all(|line| every_other_mark(line, margin + 1).all(is_space))
        && lines().filter(|line| every_other_mark(line, margin).any(is_space)).count() > 1
}

struct Row {
    line: u32,
    cells: Vec<Code>,
}

/// The rows read so far, as codes of the letters exactly as they were typed.
struct Rows {
    rows: Vec<Row>,
    typed: Alphabet,
}

impl Rows {
    fn add(&mut self, line: u32, cell: &str) -> Result<()> {
        let code = self.code_of(line, cell)?;
        match self.rows.last_mut() {
            Some(row) if row.line == line => {
                row.cells.push(code);
                limits::GRID_SIDE.check(row.cells.len())
            }
            _ => {
                self.rows.push(Row { line, cells: vec![code] });
                limits::GRID_SIDE.check(self.rows.len())
            }
        }
    }

    fn code_of(&mut self, line: u32, cell: &str) -> Result<Code> {
        if let Some(code) = self.typed.code(cell) {
            return Ok(code);
        }
        let tidied = tidy(cell);
        if tidied.as_deref().is_some_and(|cell| OUTSIDE.contains(&cell)) {
            return Ok(WALL);
        }
        match tidied.as_deref().and_then(Letter::new) {
            Some(letter) => self.typed.intern(&letter),
            None => Err(Error::data(format!("{} on line {line} is not one letter", quoted(cell)))),
        }
    }

    fn add_lines(&mut self, text: &str) -> Result<()> {
        let is_invisible = |mark: &str| !mark.is_ascii() && tidy(mark).as_deref() == Some("");
        for (line, number) in filled_lines(text) {
            let marks = line.split_whitespace().flat_map(|part| part.graphemes(true));
            for mark in marks.filter(|mark| !is_invisible(mark)) {
                self.add(number, mark)?;
            }
        }
        Ok(())
    }

    fn add_shaped_lines(&mut self, text: &str) -> Result<()> {
        let margin = margin(text);
        for (line, number) in filled_lines(text) {
            for mark in every_other_mark(line, margin) {
                self.add(number, mark)?;
            }
        }
        // Missing cells at the end of a line are not printed.
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        for row in &mut self.rows {
            row.cells.resize(width, WALL);
        }
        Ok(())
    }

    fn into_grid(self, asked: Spelling) -> Result<GivenGrid> {
        if self.typed.iter().next().is_none() {
            return Err(Error::data("there are no letters in the grid"));
        }
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let width = widths[widths.len() / 2];
        for (Row { line, cells }, number) in self.rows.iter().zip(1..) {
            if cells.len() != width {
                return Err(Error::data(format!(
                    "row {number} (line {line}) has {} cells, where other rows have {width}",
                    cells.len()
                )));
            }
        }
        // Only a lower-case grid can hold ß in one cell.
        let lowercase = self.typed.code("ß").is_some();
        let cells = self.rows.into_iter().flat_map(|row| row.cells).collect();
        GivenGrid::respelled(width, cells, &self.typed, Spelling { lowercase, ..asked })
    }
}
