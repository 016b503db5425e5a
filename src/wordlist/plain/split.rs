//! Chooses how the lines of a text are split. What splits most lines is a separator.

use super::{delimited, gaps, glossary, hunspell, separated};
use crate::message::{Code, Message, Result};
use crate::wordlist::labels::Label;
use crate::wordlist::table::{Source, Table};

/// How many lines are looked at to find the separator, and how many characters of each.
const SAMPLE_LINES: usize = 2_000;
const SAMPLE_CHARACTERS: usize = 10_000;

/// What a file's name says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NamedAs {
    Anything,
    /// `.csv` or `.tsv`.
    Table,
    /// `.dic`.
    SpellingDictionary,
}

pub(crate) fn read_table(
    text: &str,
    column: Option<&str>,
    separator: Option<&str>,
    named_as: NamedAs,
) -> Result<Table> {
    let is_named_table = named_as == NamedAs::Table && column != Some("line");
    let mut table = Table::new(if is_named_table { Source::Csv } else { Source::Plain });
    if column.is_none() && hunspell::is_dictionary(text, named_as == NamedAs::SpellingDictionary) {
        hunspell::add_words(&mut table, text)?;
        return Ok(table.finish());
    }
    // Labelled lines are kept whole, and have no say in how the rest is split.
    let (head, body) = text.split_at(labelled_head(text));
    add_whole_lines(&mut table, head)?;
    let body = "\n".repeat(head.lines().count()) + body;
    match (column, separator) {
        (Some("line"), _) => add_whole_lines(&mut table, &body)?,
        (Some("spaces"), _) => gaps::add_words(&mut table, &body)?,
        (_, Some(separator)) if separated::has_clue(&body, separator) => {
            separated::add_lines(&mut table, &body, separator)?;
        }
        _ => add_split_lines(&mut table, &body, column.is_some())?,
    }
    Ok(table.finish())
}

fn add_split_lines(table: &mut Table, text: &str, has_columns: bool) -> Result<()> {
    if let Some((delimiter, rest)) = delimited::declared_delimiter(text) {
        table.source = Source::Csv;
        return delimited::add_fields(table, rest, delimiter);
    }
    // Text from a web page or a word processor has these around its dashes and colons.
    let spaced = text.replace(['\u{a0}', '\u{202f}'], " ");
    let text = &delimited::with_outer_quotes(&spaced);
    let sample = sample(text);
    if let Some(marks) = glossary::marks_of(&sample) {
        return glossary::add_lines(table, text, marks);
    }
    if gaps::are_columns(&sample) {
        return gaps::add_columns(table, text);
    }
    let must_be_table = has_columns || table.source == Source::Csv;
    match delimited::delimiter_of(&sample) {
        Some(',') if !must_be_table && delimited::commas_are_punctuation(&sample) => {
            let notice = Message::new(
                Code::KeptCommas,
                "each line was read as one entry, though some hold a comma",
            );
            table.notices.push(notice.option("column", "if they are columns"));
        }
        Some(delimiter) => return delimited::add_fields(table, text, delimiter),
        None if gaps::may_part_words(&sample) => {
            let notice =
                Message::new(Code::KeptSpaces, "each line was read as one entry, spaces and all");
            table.notices.push(notice.value_for("column", "spaces", "to split it into words"));
        }
        None => {}
    }
    add_whole_lines(table, text)
}

/// The first lines that hold words.
fn sample(text: &str) -> Vec<&str> {
    // The x of a size such as 20x20 makes no word.
    let is_wordy = |character: char| character.is_alphabetic() && !matches!(character, 'x' | 'X');
    let has_words = |line: &&str| line.contains(is_wordy) && !line.starts_with("# ");
    text.lines().map(str::trim).map(shortened).filter(has_words).take(SAMPLE_LINES).collect()
}

fn shortened(line: &str) -> &str {
    line.char_indices().nth(SAMPLE_CHARACTERS).map_or(line, |(end, _)| &line[..end])
}

/// How many bytes at the top are lines such as `Size: 10x10`, with perhaps a title above them.
fn labelled_head(text: &str) -> usize {
    let mut head = 0;
    let mut read = 0;
    let mut is_first = true;
    for line in text.split_inclusive('\n') {
        read += line.len();
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        match Label::in_text(line) {
            Some(Label::Title(_)) if opens_glossary(line, &text[read..]) => break,
            Some(_) => head = read,
            None if is_first => {}
            None => break,
        }
        is_first = false;
    }
    head
}

/// Whether `line` is just like the one below it, as `Theme: the central idea` is among other terms.
fn opens_glossary(line: &str, below: &str) -> bool {
    let next = below.lines().next().unwrap_or_default();
    let is_capital = |line: &str| line.trim_start().starts_with(char::is_uppercase);
    next.contains(": ") && Label::in_text(next).is_none() && is_capital(next) == is_capital(line)
}

fn add_whole_lines(table: &mut Table, text: &str) -> Result<()> {
    for (line, number) in text.lines().zip(1..) {
        let inner = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
            Some(inner) => table.add(number, 0, &inner.replace("\"\"", "\""))?,
            None => table.add(number, 0, line)?,
        }
    }
    Ok(())
}
