//! Text to a table: finds what separates the cells, if anything does.

use super::roles::is_header_name;
use super::table::{Source, Table};
use crate::error::{Error, Message, Result, printable};

/// In order of trust: a comma is the likeliest to be mere punctuation.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// What stands between a word and its meaning in a typed glossary.
const GLOSSARY_MARKS: [&str; 5] = [" - ", " – ", " — ", ": ", " = "];

/// How many lines are looked at to find the delimiter, and how many characters of each.
const SAMPLE_LINES: usize = 2_000;
const SAMPLE_CHARACTERS: usize = 10_000;

pub(super) fn read_table(text: &str, column: Option<&str>, named_table: bool) -> Result<Table> {
    if column == Some("line") {
        return whole_lines(text, Source::Plain);
    }
    if let Some((delimiter, rest)) = declared_delimiter(text) {
        return split_table(rest, delimiter, Source::Csv);
    }
    let source = if named_table { Source::Csv } else { Source::Plain };
    // The x of a size such as 20x20 makes no word.
    let is_wordy = |character: char| character.is_alphabetic() && !matches!(character, 'x' | 'X');
    let has_words = |line: &&str| line.contains(is_wordy) && !line.starts_with("# ");
    let sample: Vec<&str> =
        text.lines().map(str::trim).map(sampled).filter(has_words).take(SAMPLE_LINES).collect();
    if let Some(mark) = glossary_mark(&sample) {
        return split_glossary(text, mark);
    }
    match delimiter_of(&sample) {
        None => whole_lines(text, source),
        Some(',') if !named_table && column.is_none() && commas_are_punctuation(&sample) => {
            let mut table = whole_lines(text, source)?;
            let notice = Message::new("each line was read as one entry, though some hold a comma");
            table.notices.push(notice.option("column", "if they are columns"));
            Ok(table)
        }
        Some(delimiter) => split_table(text, delimiter, source),
    }
}

fn sampled(line: &str) -> &str {
    line.char_indices().nth(SAMPLE_CHARACTERS).map_or(line, |(end, _)| &line[..end])
}

/// Excel's `sep=;` line. The rest begins at that line's end, so that lines keep their numbers.
fn declared_delimiter(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    let declared = first.trim_matches([' ', '"']).to_ascii_lowercase();
    let delimiter = declared.strip_prefix("sep=")?.chars().next().filter(char::is_ascii)?;
    Some((delimiter, rest))
}

/// The parts of `line` that are outside quotes.
fn unquoted(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').step_by(2)
}

fn delimiter_of(sample: &[&str]) -> Option<char> {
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
fn commas_are_punctuation(sample: &[&str]) -> bool {
    let with_comma: Vec<_> = sample.iter().filter(|line| line.contains(',')).collect();
    let is_prose =
        |line: &&&str| line.matches(',').count() == 1 && line.contains(", ") && !line.contains('"');
    2 * with_comma.len() <= sample.len() && with_comma.iter().all(is_prose)
}

fn glossary_mark(sample: &[&str]) -> Option<&'static str> {
    GLOSSARY_MARKS.into_iter().find(|mark| {
        let is_glossed = |line: &&&str| {
            line.split_once(mark)
                .is_some_and(|(word, _)| !word.contains(DELIMITERS) && !word.contains('"'))
        };
        let glossed = sample.iter().filter(is_glossed).count();
        glossed >= 2 && 2 * glossed > sample.len()
    })
}

fn split_glossary(text: &str, mark: &str) -> Result<Table> {
    let mut table = Table::new(Source::Glossary);
    for (line, number) in text.lines().zip(1..) {
        for (cell, column) in line.trim().splitn(2, mark).zip(0..) {
            table.add(number, column, cell)?;
        }
    }
    Ok(table.finish())
}

fn whole_lines(text: &str, source: Source) -> Result<Table> {
    let mut table = Table::new(source);
    for (line, number) in text.lines().zip(1..) {
        let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            Some(inner) => table.add(number, 0, &inner.replace("\"\"", "\""))?,
            None => table.add(number, 0, line)?,
        }
    }
    Ok(table.finish())
}

fn split_table(text: &str, delimiter: char, source: Source) -> Result<Table> {
    let mut table = Table::new(source);
    split_fields(text, delimiter, |line, column, field| table.add(line, column, field))?;
    Ok(table.finish())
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
    let unreadable = |cause: csv::Error| Error::data(printable(&cause.to_string()));
    while reader.read_record(&mut record).map_err(unreadable)? {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        line += (end - start - raw.len()) as u32;
        // The csv crate takes all that follows an open quote for one field, without a word.
        if raw.trim_end().contains('\n') && !raw.matches('"').count().is_multiple_of(2) {
            return Err(Error::data(format!("line {line} opens a quote that is never closed")));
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
