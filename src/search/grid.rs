//! Reads a grid of letters from anywhere: with or without spaces, as CSV, or as a saved puzzle.

use unicode_segmentation::UnicodeSegmentation;

use super::Puzzle;
use super::lexicon::{Alphabet, Code, WALL};
use crate::error::{Error, Result, quoted};
use crate::limits;
use crate::order::sorted;
use crate::text::{Letter, Spelling, tidy};
use crate::wordlist::{Content, decode, sniff, split_fields};

/// What may stand for a cell outside a shape.
const OUTSIDE: [&str; 7] = ["", ".", "·", "-", "_", "*", "#"];

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<Code>,
    pub alphabet: Alphabet,
    /// How words are to be spelled to match its letters.
    pub spelling: Spelling,
}

/// The rows read so far, as codes of the letters exactly as they were typed.
struct Rows {
    rows: Vec<(u32, Vec<Code>)>,
    typed: Alphabet,
}

impl Grid {
    pub fn read(bytes: &[u8], spelling: Spelling) -> Result<Self> {
        if bytes.trim_ascii_start().starts_with(b"{")
            && let Ok(json) = std::str::from_utf8(bytes)
        {
            return Self::from_json(json, spelling);
        }
        limits::FILE_BYTES.check(bytes.len())?;
        if sniff(bytes) != Content::Text {
            return Err(sniff(bytes).refusal("a grid; save it as text or CSV"));
        }
        let (text, _) = decode(bytes, None, &spelling.language)?;
        if text.trim_start().starts_with('{') {
            return Self::from_json(&text, spelling);
        }
        // Our own CSV has the words below the grid.
        let text = ["\n\ntitle,", "\n\nword,"]
            .iter()
            .find_map(|list| text.split_once(list))
            .map_or(&*text, |(grid, _)| grid);
        check_extent(text)?;
        let mut rows = Rows { rows: Vec::new(), typed: Alphabet::new() };
        match DELIMITERS.into_iter().find(|&it| text.lines().any(|line| line.trim().contains(it))) {
            Some(delimiter) => {
                split_fields(text, delimiter, |line, _, field| rows.add(line, field))?
            }
            None => rows.add_lines(text)?,
        }
        rows.into_grid(spelling)
    }

    fn from_json(json: &str, asked: Spelling) -> Result<Self> {
        let puzzle = Puzzle::from_json(json)?;
        let own = puzzle.spelling().clone();
        let spelling = Spelling { fold_accents: own.fold_accents || asked.fold_accents, ..own };
        Self::respelled(puzzle.width as usize, puzzle.cells, &puzzle.content.alphabet, spelling)
    }

    fn respelled(
        width: usize,
        mut cells: Vec<Code>,
        typed: &Alphabet,
        spelling: Spelling,
    ) -> Result<Self> {
        let (mut alphabet, mut codes) = (Alphabet::new(), vec![WALL; typed.end()]);
        for (code, letter) in typed.iter() {
            let spelled = <[Letter; 1]>::try_from(spelling.letters(letter.as_str()));
            codes[usize::from(code)] =
                alphabet.intern(spelled.as_ref().map_or(letter, |[one]| one))?;
        }
        cells.iter_mut().for_each(|cell| *cell = codes[usize::from(*cell)]);
        Ok(Self { width, height: cells.len() / width, cells, alphabet, spelling })
    }
}

/// Refuses a text that has too many rows or cells however it is spaced, since working that out for
/// a vast one takes seconds.
fn check_extent(text: &str) -> Result<()> {
    let is_between = |mark: char| mark.is_whitespace() || DELIMITERS.contains(&mark);
    for (line, count) in text.lines().filter(|line| !line.trim().is_empty()).zip(1..) {
        let parts = line.split(is_between).filter(|part| !part.is_empty());
        limits::GRID_SIDE.check(parts.take(limits::GRID_SIDE.most + 1).count().max(count))?;
    }
    Ok(())
}

impl Rows {
    fn add(&mut self, line: u32, cell: &str) -> Result<()> {
        let code = match self.typed.code(cell) {
            Some(code) => code,
            None if tidy(cell).is_some_and(|cell| OUTSIDE.contains(&cell.as_str())) => WALL,
            None => {
                let no_letter =
                    || Error::data(format!("{} on line {line} is not one letter", quoted(cell)));
                self.typed
                    .intern(&tidy(cell).as_deref().and_then(Letter::new).ok_or_else(no_letter)?)?
            }
        };
        match self.rows.last_mut().filter(|(last, _)| *last == line) {
            Some((_, row)) => row.push(code),
            None => self.rows.push((line, vec![code])),
        }
        limits::GRID_SIDE.check(self.rows.len().max(self.rows[self.rows.len() - 1].1.len()))
    }

    fn add_lines(&mut self, text: &str) -> Result<()> {
        let lines =
            || text.lines().map(str::trim_end).zip(1..).filter(|(line, _)| !line.is_empty());
        let is_gap = |mark: &str| mark.trim().is_empty();
        let indent = |line: &str| line.graphemes(true).take_while(|mark| is_gap(mark)).count();
        let margin = lines().map(|(line, _)| indent(line)).min().unwrap_or(0);
        let marks = |line, skip| str::graphemes(line, true).skip(margin + skip).step_by(2);
        // A shaped grid is printed with spaces for its missing cells, and none at the end of a line.
        let is_shaped = lines().all(|(line, _)| marks(line, 1).all(is_gap))
            && lines().filter(|(line, _)| marks(line, 0).any(is_gap)).count() > 1;
        for (line, number) in lines() {
            if is_shaped {
                marks(line, 0).try_for_each(|mark| self.add(number, mark))?;
            } else {
                let cells = line.split_whitespace().flat_map(|part| part.graphemes(true));
                cells
                    .filter(|mark| mark.is_ascii() || tidy(mark).is_none_or(|it| !it.is_empty()))
                    .try_for_each(|mark| self.add(number, mark))?;
            }
        }
        let width = self.rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
        self.rows.iter_mut().filter(|_| is_shaped).for_each(|(_, row)| row.resize(width, WALL));
        Ok(())
    }

    fn into_grid(self, asked: Spelling) -> Result<Grid> {
        if self.typed.iter().next().is_none() {
            return Err(Error::data("there are no letters in the grid"));
        }
        let widths = sorted(self.rows.iter().map(|(_, row)| row.len()));
        let width = widths[widths.len() / 2];
        if let Some((at, (line, row))) =
            self.rows.iter().enumerate().find(|(_, (_, row))| row.len() != width)
        {
            let text = format!(
                "row {} (line {line}) has {} cells, where other rows have {width}",
                at + 1,
                row.len()
            );
            return Err(Error::data(text));
        }
        // Only a lower-case grid can hold ß in one cell.
        let lowercase = self.typed.code("ß").is_some();
        let cells = self.rows.into_iter().flat_map(|(_, row)| row).collect();
        Grid::respelled(width, cells, &self.typed, Spelling { lowercase, ..asked })
    }
}
