//! Reads a puzzle's file: a grid, and perhaps a size, a title and the words as well.

use std::ops::Range;

use super::beside::with_words_below;
use super::grid::GivenGrid;
use super::lines::{DELIMITERS, LineKind, is_size};
use super::parts::{even_part, grid_candidates};
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Origin, Result};
use crate::search::puzzle::Puzzle;
use crate::text::Spelling;
use crate::wordlist::{ReadOptions, TextFile, WordList, office_text};

/// Room for the lines around the largest grid.
const MOST_LINES: usize = limits::GRID_SIDE.most + limits::PUZZLE_WORDS.most;

/// The ways in which a file can be read. There is one at least; the solver tells which is meant.
pub(crate) struct PuzzleFile(pub(super) Vec<Reading>);

pub(super) struct Reading {
    pub grid: GivenGrid,
    /// The ways in which the rest can be read as words, if they were asked for.
    pub lists: Vec<WordList>,
    pub notices: Vec<Message>,
}

impl PuzzleFile {
    /// Reads the grid, and also the words if it `needs_words`.
    pub fn read(bytes: &[u8], spelling: &Spelling, needs_words: bool) -> Result<Self> {
        // A saved puzzle may be larger than any other input.
        if let Ok(text) = str::from_utf8(bytes)
            && is_json(text)
        {
            return Self::from_json(text, spelling);
        }
        limits::FILE_BYTES.check(bytes.len())?;
        let wanted = "a grid; save it as text, CSV or xlsx";
        let decode = || TextFile::decode(bytes, None, &spelling.language, wanted);
        let (text, notice) = match office_text(bytes)? {
            Some(text) => (text, None),
            None => decode().map(|file| (file.text, file.notice))?,
        };
        if is_json(&text) {
            return Self::from_json(&text, spelling);
        }
        check_extent(&text)?;
        let text = with_words_below(&text, spelling).unwrap_or(text);
        let mut file = Text::new(&text, spelling, needs_words).read()?;
        for reading in &mut file.0 {
            reading.notices.extend(notice.clone());
        }
        Ok(file)
    }

    fn from_json(json: &str, spelling: &Spelling) -> Result<Self> {
        if !json.contains("\"wordgames.") {
            let text = "this JSON is not a wordgames puzzle; give the grid as text or CSV";
            return Err(Error::new(Code::WrongFormat, text));
        }
        let puzzle = Puzzle::from_json(json)?;
        let entries = puzzle.basis.words.iter().map(|word| word.entry.clone()).collect();
        let lists = vec![WordList { entries, ..WordList::new() }];
        let grid = GivenGrid::of_puzzle(puzzle, spelling)?;
        Ok(Self(vec![Reading { grid, lists, notices: Vec::new() }]))
    }
}

fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let opens_array = |rest: &str| rest.trim_start().starts_with(['[', '"', '{']);
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_array)
}

/// Refuses a text that has too many lines or cells however it is spaced, since working that out for
/// a vast one takes seconds.
fn check_extent(text: &str) -> Result<()> {
    if text.lines().nth(MOST_LINES).is_some() {
        return Err(limits::GRID_SIDE.error());
    }
    let is_between = |mark: char| mark.is_whitespace() || DELIMITERS.contains(&mark);
    for line in text.lines() {
        let parts = line.split(is_between).filter(|part| !part.is_empty());
        limits::GRID_SIDE.check(parts.take(limits::GRID_SIDE.most + 1).count())?;
    }
    Ok(())
}

struct Text<'a> {
    lines: Vec<&'a str>,
    kinds: Vec<LineKind>,
    spelling: &'a Spelling,
    needs_words: bool,
}

impl<'a> Text<'a> {
    fn new(text: &'a str, spelling: &'a Spelling, needs_words: bool) -> Self {
        let mut lines: Vec<&str> = text.lines().collect();
        // Numbers give sizes and counts, unless the grid itself is of digits.
        let has_digits = |line: &&str| line.contains(|digit: char| digit.is_ascii_digit());
        let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
        if 2 * lines.iter().copied().filter(has_digits).count() <= filled + 1 && filled > 1 {
            for line in lines.iter_mut().filter(|line| is_size(line)) {
                *line = "";
            }
        }
        let kinds = lines.iter().map(|line| LineKind::of(line)).collect();
        Self { lines, kinds, spelling, needs_words }
    }

    fn read(&self) -> Result<PuzzleFile> {
        let everything = 0..self.lines.len();
        let is_row = |kind: &LineKind| *kind != LineKind::Empty;
        let is_one_block =
            self.kinds.split(|kind| !is_row(kind)).filter(|it| !it.is_empty()).count() == 1;
        let has_dividers = self.kinds.contains(&LineKind::Divider);
        let is_spaced = |kind: &LineKind| matches!(kind, LineKind::Spaced(2..));
        let may_be_all_grid = !self.needs_words
            && (is_one_block || !(has_dividers || self.kinds.iter().any(is_spaced)));
        if may_be_all_grid && let Ok(reading) = self.reading(everything.clone()) {
            return Ok(PuzzleFile(vec![reading]));
        }

        let mut candidates = grid_candidates(&self.kinds);
        if candidates.is_empty() {
            candidates.push(everything);
        }
        let mut readings = Vec::new();
        let mut first_error = None;
        for block in candidates {
            match self.reading_of_block(block) {
                Ok(reading) => readings.push(reading),
                // If the likeliest grid is faulty, another block is no answer.
                Err(error) if readings.is_empty() => first_error = first_error.or(Some(error)),
                Err(_) => {}
            }
        }
        first_error.map_or(Ok(PuzzleFile(readings)), Err)
    }

    /// If nothing stands outside `block` and words are needed, they follow the grid without a gap.
    fn reading_of_block(&self, block: Range<usize>) -> Result<Reading> {
        let even = even_part(&self.kinds, block.clone());
        let is_alone = self.rest(&block).next().is_none();
        let is_solid = matches!(self.kinds.get(block.start), Some(LineKind::Solid(_)));
        self.reading(if self.needs_words && is_alone && is_solid && !even.is_empty() {
            even
        } else {
            block
        })
    }

    /// The numbers of the lines outside the `grid` that hold something other than a heading.
    fn rest(&self, grid: &Range<usize>) -> impl Iterator<Item = usize> {
        let is_text = |&at: &usize| !matches!(self.kinds[at], LineKind::Empty | LineKind::Divider);
        (0..grid.start).chain(grid.end..self.lines.len()).filter(is_text)
    }

    fn reading(&self, lines: Range<usize>) -> Result<Reading> {
        /// With words below the grid, up to this many lines above it are a title.
        const TITLE_LINES: usize = 2;
        // Empty lines in place of the others keep the numbers of these.
        let text = "\n".repeat(lines.start) + &self.lines[lines.clone()].join("\n");
        let (grid, notice) = GivenGrid::from_text(&text, self.spelling)?;
        let mut passed_over: Vec<usize> = self.rest(&lines).collect();
        let mut lists = Vec::new();
        if self.needs_words {
            let above = passed_over.partition_point(|&at| at < lines.start);
            let has_title = above <= TITLE_LINES && above < passed_over.len();
            lists = self.lists(&passed_over.split_off(if has_title { above } else { 0 }))?;
        }
        let cite = |&at: &usize| Origin::Line(at as u32 + 1).cite(self.lines[at].trim());
        let cited: Vec<Mention> = passed_over.iter().map(cite).collect();
        let beside =
            Message::listing(Code::BesideGrid, "passed over what stands beside the grid", &cited);
        Ok(Reading { grid, lists, notices: notice.into_iter().chain(beside).collect() })
    }

    /// The words on these lines: as the reader takes them, and as single words or whole cells.
    fn lists(&self, numbers: &[usize]) -> Result<Vec<WordList>> {
        if numbers.is_empty() {
            let text = "there are no words to look for beside the grid; give them in a list";
            return Err(Error::new(Code::NoWords, text));
        }
        let mut lines = vec![""; self.lines.len()];
        for &at in numbers {
            // Our own key says where each word is.
            lines[at] = self.lines[at].split(" is at ").next().unwrap_or_default();
        }
        let text = lines.join("\n");
        let read = |column: Option<&str>| {
            let options =
                ReadOptions { column: column.map(String::from), ..ReadOptions::default() };
            WordList::from_bytes(text.as_bytes(), &options)
        };
        let others = [Some("all"), Some("spaces")].into_iter().flat_map(read);
        match read(None) {
            Ok(usual) => Ok([usual].into_iter().chain(others).collect()),
            Err(error) => {
                Some(others.collect::<Vec<_>>()).filter(|lists| !lists.is_empty()).ok_or(error)
            }
        }
    }
}
