//! The lines of a grid to its cells: with or without spaces, or as CSV.

use unicode_segmentation::UnicodeSegmentation;

use super::lines::{DELIMITERS, OUTSIDE};
use crate::grid::{Alphabet, Code, WALL};
use crate::limits;
use crate::message::{self, Error, Mention, Message, Origin, Result, quoted};
use crate::search::puzzle::Puzzle;
use crate::text::{Spelling, tidy};
use crate::wordlist::split_fields;

/// These stand for a cell outside a shape, unless a number that is looked for has them.
const NUMBER_MARKS: [&str; 3] = [".", "-", "*"];

/// A grid that a user gave.
#[derive(Clone)]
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
    /// The grid in `text`, with a notice if it was taken for a shape that it might not be.
    pub fn from_text(text: &str, spelling: &Spelling) -> Result<(Self, Option<Message>)> {
        let mut rows =
            Rows { rows: Vec::new(), typed: Alphabet::new(), spelling: spelling.clone() };
        let mut notice = None;
        let is_used = |&delimiter: &char| text.lines().any(|line| line.trim().contains(delimiter));
        if let Some(delimiter) = DELIMITERS.into_iter().find(is_used) {
            split_fields(text, delimiter, |line, _, cell| rows.add(line, cell))?;
        } else if is_shaped(text) {
            rows.add_shaped_lines(text)?;
            notice = rows.pad()?;
        } else {
            rows.add_lines(text)?;
        }
        Ok((rows.into_grid()?, notice))
    }

    pub fn of_puzzle(puzzle: Puzzle, asked: &Spelling) -> Result<Self> {
        let mut spelling = puzzle.spelling().clone();
        spelling.fold_accents |= asked.fold_accents;
        Self::respelled(puzzle.width as usize, puzzle.cells, &puzzle.basis.alphabet, spelling)
    }

    /// The grid whose `cells` are codes of the letters as `typed`, with its letters in `spelling`.
    fn respelled(
        width: usize,
        mut cells: Vec<Code>,
        typed: &Alphabet,
        mut spelling: Spelling,
    ) -> Result<Self> {
        // One cell cannot become two.
        spelling.drops_umlauts =
            typed.iter().any(|(_, letter)| spelling.umlaut_written_out(letter.as_str()).is_some());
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

/// Takes the cells of each mark that none of the `sought` letters is out of the shape.
pub(super) fn drop_unsought_marks(cells: &mut [Code], alphabet: &Alphabet, sought: &[Code]) {
    let marks = NUMBER_MARKS.iter().filter_map(|mark| alphabet.code(mark));
    for mark in marks.filter(|mark| !sought.contains(mark)) {
        for cell in cells.iter_mut().filter(|cell| **cell == mark) {
            *cell = WALL;
        }
    }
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
    // One row that stands further in, and is as full as the others, was only typed so.
    let letters = |line: &str| line.split_whitespace().count();
    let is_indented = |line: &&str| every_other_mark(line, margin).next().is_some_and(is_space);
    let is_only_typed_so = lines().filter(is_indented).count() == 1
        && lines().all(|line| !line.trim().contains("  "))
        && lines().map(letters).min() == lines().map(letters).max();
    lines().all(|line| every_other_mark(line, margin + 1).all(is_space)) && !is_only_typed_so
}

struct Row {
    line: u32,
    cells: Vec<Code>,
}

/// The rows read so far, as codes of the letters exactly as they were typed.
struct Rows {
    rows: Vec<Row>,
    typed: Alphabet,
    spelling: Spelling,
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
        if tidied
            .as_deref()
            .is_some_and(|cell| OUTSIDE.contains(&cell) && !NUMBER_MARKS.contains(&cell))
        {
            return Ok(WALL);
        }
        match tidied.as_deref().and_then(|cell| self.spelling.cell(cell)) {
            Some(letter) => self.typed.intern(&letter),
            None => Err(Error::new(
                message::Code::BadGrid,
                format!("{} on line {line} is not one letter", quoted(cell)),
            )
            .with("text", cell)
            .with("line", line)),
        }
    }

    fn add_lines(&mut self, text: &str) -> Result<()> {
        let is_invisible = |mark: &str| !mark.is_ascii() && tidy(mark).as_deref() == Some("");
        let tiles = self.spelling.language.tiles().clone();
        for (line, number) in filled_lines(text) {
            let marks = line.split_whitespace().flat_map(|part| tiles.split(part));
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
        Ok(())
    }

    /// Makes the rows as wide as the widest, since missing cells at the end of a line are not
    /// printed. One inner row that is a letter off, in what is otherwise a rectangle, is a slip.
    fn pad(&mut self) -> Result<Option<Message>> {
        let usual = self.usual_width();
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let has_gaps = self.rows.iter().any(|row| row.cells.contains(&WALL))
            || NUMBER_MARKS.iter().any(|mark| self.typed.code(mark).is_some());
        let odd: Vec<usize> =
            (0..self.rows.len()).filter(|&at| self.rows[at].cells.len() != usual).collect();
        if let [at] = odd[..]
            && !has_gaps
            && (1..self.rows.len() - 1).contains(&at)
            && self.rows[at].cells.len().abs_diff(usual) == 1
        {
            return Ok(None);
        }
        let short = self.rows.iter().filter(|row| !has_gaps && row.cells.len() < widest);
        let lines: Vec<Mention> = short.map(|row| Origin::Line(row.line).mention()).collect();
        if has_gaps || !odd.is_empty() {
            self.add_empty_rows()?;
        }
        for row in &mut self.rows {
            row.cells.resize(widest, WALL);
        }
        Ok(Message::listing(
            message::Code::GridAsShape,
            "took the grid for a shape, since some rows are short",
            &lines,
        ))
    }

    /// An empty line inside a shape is a row with no cells, unless every row is followed by one.
    fn add_empty_rows(&mut self) -> Result<()> {
        if !self.rows.windows(2).any(|pair| pair[1].line == pair[0].line + 1) {
            return Ok(());
        }
        for row in std::mem::take(&mut self.rows) {
            let next_line = self.rows.last().map_or(row.line, |last| last.line + 1);
            self.rows.extend((next_line..row.line).map(|line| Row { line, cells: Vec::new() }));
            self.rows.push(row);
        }
        limits::GRID_SIDE.check(self.rows.len())
    }

    /// The median width of the rows.
    fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }

    fn into_grid(self) -> Result<GivenGrid> {
        if self.typed.iter().all(|(_, letter)| NUMBER_MARKS.contains(&letter.as_str())) {
            return Err(Error::new(message::Code::BadGrid, "there are no letters in the grid"));
        }
        let width = self.usual_width();
        for (Row { line, cells }, number) in self.rows.iter().zip(1..) {
            if cells.len() != width {
                return Err(Error::new(
                    message::Code::BadGrid,
                    format!(
                        "row {number} (line {line}) has {} cells, where other rows have {width}",
                        cells.len()
                    ),
                )
                .with("line", *line));
            }
        }
        // Only a lower-case grid can hold ß in one cell.
        let lowercase = self.typed.code("ß").is_some();
        let cells = self.rows.into_iter().flat_map(|row| row.cells).collect();
        GivenGrid::respelled(width, cells, &self.typed, Spelling { lowercase, ..self.spelling })
    }
}
