//! Guesses the separator of lines of the form `word - clue`.

use super::delimited::DELIMITERS;
use super::halves::{is_spaced, split_at_marks};
use super::sample::Sample;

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

/// What a hurried typist uses in turn.
pub(super) const MIXED: Marks = &[" - ", " – ", " — ", ": ", " = ", "\t", "- ", " -"];

/// The separator that splits most of the lines in two, if one does.
pub(super) fn marks_of(sample: &Sample<'_>) -> Option<Marks> {
    let may_have_one = |line: &&str| line.contains(['-', '–', '—', ':', '→', '=', '/', '(', '\t']);
    if 3 * sample.wordy.iter().copied().filter(may_have_one).count() < sample.wordy.len() {
        return None;
    }
    let least = if sample.is_crossword { 1 } else { 2 };
    // One that is followed by a space is likelier than a dash inside a clue.
    let with_space = |marks: Marks| marks.iter().copied().filter(|mark| is_spaced(mark)).collect();
    let splits_most = |marks: Vec<&str>| {
        let count = sample.wordy.iter().filter(|line| is_glossed(line, &marks)).count();
        let headings = sample.wordy.iter().filter(|line| line.ends_with(':')).count();
        count >= least && 2 * count + headings > sample.wordy.len()
    };
    if let Some(marks) = SEPARATORS.into_iter().find(|&marks| splits_most(with_space(marks))) {
        return Some(marks);
    }
    // A bare mark gives way to a delimiter that is in more lines.
    let with = |mark: &dyn Fn(&str) -> bool| sample.wordy.iter().filter(|line| mark(line)).count();
    let delimited = DELIMITERS.map(|delimiter| with(&|line| line.contains(delimiter)));
    let leads = |marks: Marks| {
        let glossed = with(&|line| is_glossed(line, marks));
        delimited.iter().all(|&count| count <= glossed) && splits_most(marks.to_vec())
    };
    let is_mixed = || {
        2 * with(&|line| line.contains('\t')) < sample.wordy.len() && splits_most(MIXED.to_vec())
    };
    SEPARATORS.into_iter().find(|marks| leads(marks)).or_else(|| is_mixed().then_some(MIXED))
}

/// Whether `line` has one of `marks`, and not merely within a cell of a table. A comma before it is
/// part of a clue that comes first, if the clue ends as clues do.
fn is_glossed(line: &str, marks: &[&str]) -> bool {
    split_at_marks(line, marks).is_some_and(|(before, after)| {
        let is_clue = before.ends_with(['.', '?', ')']) && !after.contains(DELIMITERS);
        let is_in_prose = is_clue && !before.contains(['\t', '|']) && !before.starts_with('"');
        is_in_prose || !(before.contains(DELIMITERS) || before.contains('"'))
    })
}
