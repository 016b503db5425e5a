//! The first lines of a text, by which the way to cut it is chosen.

use crate::wordlist::prose::is_numeric;
use crate::wordlist::roles::is_crossword_heading;

/// How many lines are looked at, and how many characters of each.
const SAMPLE_LINES: usize = 2_000;
const SAMPLE_CHARACTERS: usize = 10_000;

/// How far down a size may stand.
const SIZE_LINES: usize = 4;

pub(super) struct Sample<'a> {
    /// The lines that may be entries.
    pub lines: Vec<&'a str>,
    /// Those of them that have letters. Among digits alone, a dash or a colon is part of a sum.
    pub wordy: Vec<&'a str>,
    /// Whether a line says Across or Down.
    pub is_crossword: bool,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Self {
        let filled = text.lines().map(|line| shortened(line.trim()));
        let filled =
            filled.filter(|line| line.contains(char::is_alphanumeric) && !is_comment(line));
        let mut sample = Self { lines: Vec::new(), wordy: Vec::new(), is_crossword: false };
        for (nth, line) in filled.take(SAMPLE_LINES).enumerate() {
            if is_crossword_heading(line) {
                sample.is_crossword = true;
            } else if !is_numeric(line) {
                sample.lines.push(line);
                sample.wordy.push(line);
            } else if !(is_one_number(line) || (nth < SIZE_LINES && may_be_size(line))) {
                sample.lines.push(line);
            }
        }
        sample
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("##")
}

fn shortened(line: &str) -> &str {
    line.char_indices().nth(SAMPLE_CHARACTERS).map_or(line, |(end, _)| &line[..end])
}

/// Whether the commas of a line with no letters are those of one number: `3,5` or `$1,250,000`.
fn is_one_number(line: &str) -> bool {
    let digits = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count();
    let mut later = line.split(',').skip(1);
    let is_decimal = later.clone().count() == 1 && later.clone().all(|part| digits(part) > 0);
    !line.contains([' ', '\t', ';', '|', 'x', '+', '×', '*', '÷'])
        && (is_decimal || later.all(|part| digits(part) == 3))
}

fn may_be_size(line: &str) -> bool {
    line.split(|mark: char| !mark.is_ascii_digit()).filter(|part| !part.is_empty()).count() <= 2
}
