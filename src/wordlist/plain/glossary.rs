//! Lines of the form `word - clue`.

use super::delimited::DELIMITERS;
use crate::message::Result;
use crate::wordlist::table::{Source, Table};

/// The ways of typing one separator, the plainest first.
pub(super) type Marks = &'static [&'static str];

const SEPARATORS: [Marks; 7] = [
    &[" - ", " – ", " — ", " -- ", "--", "- ", " -", "–", "—"],
    &[": ", ":"],
    &[" -> ", " => ", " → ", "->", "=>", "→"],
    &[" = ", "="],
    &[" / "],
    &[" ("],
    &["-"],
];

/// The separator that splits most of the lines in two, if one does.
pub(super) fn marks_of(sample: &[&str]) -> Option<Marks> {
    // One that is followed by a space is likelier than a dash inside a clue.
    let with_space = |marks: Marks| marks.iter().copied().filter(|mark| is_spaced(mark)).collect();
    let splits_most = |marks: Vec<&str>| {
        let count = sample.iter().filter(|line| is_glossed(line, &marks)).count();
        count >= 2 && 2 * count > sample.len()
    };
    let spaced = SEPARATORS.into_iter().find(|&marks| splits_most(with_space(marks)));
    spaced.or_else(|| SEPARATORS.into_iter().find(|marks| splits_most(marks.to_vec())))
}

fn is_spaced(mark: &str) -> bool {
    mark == ": " || (mark.starts_with(' ') && mark.ends_with(' '))
}

fn is_glossed(line: &str, marks: &[&str]) -> bool {
    split(line, marks).is_some_and(|(word, _)| !word.contains(DELIMITERS) && !word.contains('"'))
}

/// The word and the clue of `line`, at the plainest of `marks` that it has.
fn split<'a>(line: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    // What comes before the first letter is a bullet.
    let start = line.find(char::is_alphanumeric)?;
    marks.iter().find_map(|&mark| {
        let (word, rest) = line.split_at(start + line[start..].find(mark)?);
        let clue = &rest[mark.len()..];
        let is_in_number = word.ends_with(char::is_numeric) && clue.starts_with(char::is_numeric);
        match mark {
            " (" => Some((word, clue.strip_suffix(')')?)),
            // A bare hyphen is part of X-RAY, unless a phrase follows it.
            "-" if clue.split(' ').count() < 3 => None,
            _ if clue.is_empty() || (is_in_number && !is_spaced(mark)) => None,
            _ => Some((word, clue)),
        }
    })
}

pub(super) fn add_lines(table: &mut Table, text: &str, marks: Marks) -> Result<()> {
    table.source = Source::Glossary;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let (word, clue) = split(line, marks).unwrap_or((line, ""));
        table.add(number, 0, word)?;
        table.add(number, 1, clue)?;
    }
    Ok(())
}
