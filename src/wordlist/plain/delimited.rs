//! Cells with a tab, a semicolon, a bar or a comma between them.

use super::fields::split_fields;
use crate::message::Result;
use crate::wordlist::prose::is_sentence;
use crate::wordlist::roles::is_header_name;
use crate::wordlist::table::Table;

/// In order of trust: a comma is the likeliest to be mere punctuation.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Excel's `sep=;` line. The rest begins at that line's end, so that lines keep their numbers.
pub(super) fn declared_delimiter(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    let declared = first.trim_matches([' ', '"']).to_ascii_lowercase();
    let delimiter = declared.strip_prefix("sep=")?.chars().next().filter(char::is_ascii)?;
    Some((delimiter, rest))
}

/// Whether `delimiter` stands in `line` outside quotes. A quote within a word opens nothing.
fn splits(line: &str, delimiter: char) -> bool {
    let has_stray_quote =
        line.split_once('"').is_some_and(|(before, _)| before.ends_with(char::is_alphanumeric));
    line.split('"')
        .step_by(if has_stray_quote { 1 } else { 2 })
        .any(|part| part.contains(delimiter))
}

pub(super) fn delimiter_of(sample: &[&str]) -> Option<char> {
    const HEADER_LINES: usize = 10;
    let evidence = |delimiter: char| {
        let is_header = |line: &&str| {
            let names =
                line.split(delimiter).filter(|cell| is_header_name(cell.trim_matches([' ', '"'])));
            names.count() >= 2
        };
        let lines = sample.iter().filter(|line| splits(line, delimiter)).count();
        (sample.iter().take(HEADER_LINES).any(is_header), lines)
    };
    let best = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| evidence(delimiter))?;
    (evidence(best).1 > 0).then_some(best)
}

/// Whether a few lines read like `Washington, D.C.` in a list of one entry a line.
pub(super) fn commas_are_punctuation(sample: &[&str]) -> bool {
    let with_comma: Vec<_> = sample.iter().filter(|line| line.contains(',')).collect();
    let is_prose = |line: &&&str| {
        let is_short = line.matches(',').count() == 1 && !line.contains('"');
        line.contains(", ") && (is_short || (is_sentence(line) && line.ends_with('.')))
    };
    2 * with_comma.len() <= sample.len() && with_comma.iter().all(is_prose)
}

/// Gives back its outer quotes to a line that was cut from a longer one: `oak","elm","ash`.
fn with_outer_quotes(text: &str) -> String {
    let lacks_opening = |line: &str| {
        line.split_once('"').is_some_and(|(first, rest)| {
            let next = rest.strip_prefix(DELIMITERS).map(str::trim_start);
            let is_word = first.contains(char::is_alphanumeric) && !first.contains(DELIMITERS);
            is_word && next.is_some_and(|next| next.starts_with('"'))
        })
    };
    let mut is_in_quotes = false;
    let mut mended = String::new();
    for line in text.lines() {
        let is_odd = line.matches('"').count() % 2 == 1;
        if !is_in_quotes && lacks_opening(line) {
            mended.extend(["\"", line, if is_odd { "\n" } else { "\"\n" }]);
        } else {
            mended.extend([line, "\n"]);
            is_in_quotes ^= is_odd;
        }
    }
    mended
}

pub(super) fn add_fields(table: &mut Table, text: &str, delimiter: char) -> Result<()> {
    table.delimiter = Some(delimiter);
    split_fields(&with_outer_quotes(text), delimiter, |line, column, field| {
        table.quotes_delimiter |= field.contains(delimiter);
        table.add(line, column, field)
    })
}
