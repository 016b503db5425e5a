//! What each line of a puzzle's file looks like.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::tidy;

pub(super) const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// What may stand for a cell outside a shape.
pub(super) const OUTSIDE: [&str; 7] = ["", ".", "·", "-", "_", "*", "#"];

/// Lines that only say what follows, in lower case.
const HEADINGS: [&str; 12] = [
    "grid",
    "puzzle",
    "board",
    "words",
    "word list",
    "wordlist",
    "word bank",
    "words to find",
    "find these words",
    "palabras",
    "mots",
    "wörter",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Empty,
    /// A heading or a rule, which stands between the parts of a file.
    Divider,
    /// So many letters with spaces or delimiters between them.
    Spaced(usize),
    /// So many letters with nothing between them: a row, or a word.
    Solid(usize),
    Other,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let line = tidy(&line.replace('\t', " ")).unwrap_or_else(|| line.into());
        if line.is_empty() {
            return Self::Empty;
        }
        let is_between = |mark: char| mark == ' ' || mark == '"' || DELIMITERS.contains(&mark);
        let lengths: Vec<usize> =
            line.split(is_between).map(letter_count).filter(|&length| length > 0).collect();
        let singles = lengths.iter().filter(|&&length| length == 1).count();
        match lengths[..] {
            // A row may end in the colon of a time.
            _ if singles < lengths.len().max(1) && is_divider(&line) => Self::Divider,
            [] => Self::Spaced(0),
            [length] if length > 1 => Self::Solid(length),
            _ if 2 * singles > lengths.len() => Self::Spaced(lengths.len()),
            _ => Self::Other,
        }
    }
}

fn letter_count(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).count() }
}

fn is_divider(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|mark| "-=_~─━═—".contains(mark));
    let name = line.trim_matches(|mark: char| !mark.is_alphanumeric());
    // A row of a grid may well spell WORDS.
    let is_plainly_no_row = name.contains(char::is_lowercase) || name.contains(' ') || name != line;
    let is_heading = is_plainly_no_row && HEADINGS.contains(&name.to_lowercase().as_str());
    is_rule || is_heading || line.ends_with(':')
}

/// Whether `line` is one or two numbers, which may be labelled as a size.
pub(super) fn is_size(line: &str) -> bool {
    let numbers = line.rsplit(':').next().unwrap_or_default();
    let mut parts =
        numbers.split([' ', '\t', 'x', 'X', '×', ',', ';']).filter(|part| !part.is_empty());
    (1..=2).contains(&parts.clone().take(3).count())
        && parts.all(|part| part.parse::<u32>().is_ok())
}
