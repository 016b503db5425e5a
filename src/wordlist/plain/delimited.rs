//! Cells with a tab, a semicolon, a bar or a comma between them.

use crate::message::{Code, Error, Result, printable};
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

/// The parts of `line` that are outside quotes.
fn unquoted(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').step_by(2)
}

pub(super) fn delimiter_of(sample: &[&str]) -> Option<char> {
    const HEADER_LINES: usize = 10;
    let splits = |line: &str, delimiter: char| unquoted(line).any(|part| part.contains(delimiter));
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
    let is_prose =
        |line: &&&str| line.matches(',').count() == 1 && line.contains(", ") && !line.contains('"');
    2 * with_comma.len() <= sample.len() && with_comma.iter().all(is_prose)
}

/// Gives back its outer quotes to a line that was cut from a longer one: `oak","elm","ash`.
pub(super) fn with_outer_quotes(text: &str) -> String {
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
    split_fields(text, delimiter, |line, column, field| {
        table.quotes_delimiter |= field.contains(delimiter);
        table.add(line, column, field)
    })
}

/// Calls `each` with the line, the column and the text of every field of CSV `text`.
pub(crate) fn split_fields(
    text: &str,
    delimiter: char,
    mut each: impl FnMut(u32, u32, &str) -> Result<()>,
) -> Result<()> {
    let text = without_space_before_quotes(text, delimiter);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    let unreadable = |cause: csv::Error| Error::new(Code::Damaged, printable(&cause.to_string()));
    while reader.read_record(&mut record).map_err(unreadable)? {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        line += (end - start - raw.len()) as u32;
        // The csv crate takes all that follows an open quote for one field, without a word.
        if raw.trim_end().contains('\n') && !raw.matches('"').count().is_multiple_of(2) {
            return Err(Error::new(
                Code::OpenQuote,
                format!("line {line} opens a quote that is never closed"),
            )
            .with("line", line));
        }
        for (field, column) in record.iter().zip(0..) {
            each(line, column, field)?;
        }
        line += raw.matches('\n').count() as u32;
        start = end;
    }
    Ok(())
}

/// People type `cat, "a pet, furry"`, but in CSV a quote counts only at the very start of a field.
fn without_space_before_quotes(text: &str, delimiter: char) -> String {
    let closed = text.split('"').enumerate().map(|(index, part)| {
        let trimmed = part.trim_end_matches([' ', '\u{a0}']);
        let opens_field =
            trimmed.ends_with([delimiter, '\n']) || (index == 0 && trimmed.is_empty());
        if index.is_multiple_of(2) && opens_field { trimmed } else { part }
    });
    closed.collect::<Vec<_>>().join("\"")
}
