//! A table to a list: chooses the columns of words and clues, and collects the entries.

use std::collections::{BTreeMap, HashSet};

use super::entry::{Entry, column_name};
use super::list::WordList;
use super::preamble::Preamble;
use super::roles::{Role, role_of, same_name};
use super::table::{Row, Source, Table};
use crate::error::{Error, Message, Result, quoted, some_of};

/// How many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 2_000;

const BULLETS: [char; 12] = ['-', '–', '—', '*', '+', '•', '◦', '▪', '●', '‣', '·', '☐'];

/// Which cells hold the words.
#[derive(Clone, Copy, Debug)]
pub(super) enum Columns {
    EveryCell,
    Chosen { word: u32, clue: Option<u32> },
}

pub(super) fn read_list(mut table: Table, column: Option<&str>) -> Result<WordList> {
    let mut preamble = Preamble::take(&mut table, column)?;
    if preamble.header.is_none() && starts_with_title(&table) {
        preamble.take_titles(&mut table, 1);
    }
    let columns = choose(&mut table, preamble.header.as_ref(), column)?;
    let is_header = |row: &&Row| {
        preamble
            .header
            .as_ref()
            .is_some_and(|header| !row.is_single() && header.texts().eq(row.texts()))
    };
    let mut list = collect(&table, table.rows.iter().filter(|row| !is_header(row)), columns)?;
    list.notices.splice(..0, table.notices);
    Ok(WordList { title: preamble.title, size: preamble.size, ..list })
}

/// Whether the first row differs from all the rest as a title does: it alone has no bullet or
/// number, or it alone has one cell.
fn starts_with_title(table: &Table) -> bool {
    let Some((first, rest)) = table.rows.split_first().filter(|(_, rest)| !rest.is_empty()) else {
        return false;
    };
    let is_marked =
        |row: &Row| without_marker(row.first()) != row.first() || is_number(row.first());
    let is_set_apart = first.first().contains(' ') || rest[0].number > first.number + 1;
    let is_above_one_line = rest.len() == 1 && rest[0].cells.len() > 2;
    let is_above_table = rest.iter().all(|row| !row.is_single())
        && first.first().starts_with(char::is_uppercase)
        && is_set_apart;
    let is_above_items = rest.len() > 1 && rest.iter().all(is_marked);
    first.is_single()
        && !is_marked(first)
        && (first.first().ends_with(':') || is_above_one_line || is_above_table || is_above_items)
}

pub(super) fn choose(
    table: &mut Table,
    header: Option<&Row>,
    column: Option<&str>,
) -> Result<Columns> {
    let with_role = |role| {
        let cells = header.into_iter().flat_map(|header| &header.cells);
        cells.filter(move |cell| role_of(&cell.text) == Some(role))
    };
    let clue_beside =
        |word| with_role(Role::Clue).map(|cell| cell.column).find(|&clue| clue != word);
    let word = match (column, header) {
        (Some(name), _) => match find_column(table, header, name)? {
            Some(word) => word,
            None => return Ok(Columns::EveryCell),
        },
        (None, Some(header)) => word_column(header)?,
        (None, None) => return infer(table),
    };
    Ok(Columns::Chosen { word, clue: clue_beside(word) })
}

/// The column that the user named, or `None` for every cell.
fn find_column(table: &Table, header: Option<&Row>, name: &str) -> Result<Option<u32>> {
    let named = header.and_then(|row| row.cells.iter().find(|cell| same_name(&cell.text, name)));
    if named.is_none() && matches!(name, "all" | "line") {
        return Ok(None);
    }
    let mut filled = table.rows.iter().take(SAMPLE_ROWS).flat_map(|row| &row.cells);
    let numbered =
        |column: u32| name.parse() == Ok(column + 1) || same_name(&column_name(column), name);
    let found = named.or_else(|| filled.find(|cell| numbered(cell.column)));
    found.map(|cell| Some(cell.column)).ok_or_else(|| {
        let first = header.or(table.rows.first()).into_iter().flat_map(|row| &row.cells);
        let known: Vec<_> = first.map(|cell| describe(cell.column, &cell.text)).collect();
        Error::argument(format!(
            "there is no column {}; there are {}",
            quoted(name),
            some_of(&known)
        ))
    })
}

fn describe(column: u32, first: &str) -> String {
    format!("{} ({})", column + 1, quoted(first))
}

/// The column that the header calls the words, or else its only column of no known role.
fn word_column(header: &Row) -> Result<u32> {
    let with_role = |role| header.cells.iter().filter(move |cell| role_of(&cell.text) == role);
    let mut candidates: Vec<_> = with_role(Some(Role::Word)).collect();
    if candidates.is_empty() {
        candidates = with_role(None).collect();
    }
    if let [only] = candidates[..] {
        return Ok(only.column);
    }
    Err(ambiguous(header.cells.iter().map(|cell| describe(cell.column, &cell.text)).collect()))
}

fn ambiguous(columns: Vec<String>) -> Error {
    Error::data(format!("it is unclear which column holds the words: {}", some_of(&columns)))
        .option(
            "column",
            "to choose one by its number (or \"all\" for every cell, \"line\" for whole lines)",
        )
}

/// Works out a table with no header from what its columns hold, and refuses to guess blindly.
fn infer(table: &mut Table) -> Result<Columns> {
    if table.rows.len() == 1 || table.rows.iter().all(Row::is_single) {
        return Ok(Columns::EveryCell);
    }
    let mut columns: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for cell in table.rows.iter().take(SAMPLE_ROWS).flat_map(|row| &row.cells) {
        columns.entry(cell.column).or_default().push(&cell.text);
    }
    columns.retain(|_, cells| !cells.iter().all(|cell| is_number(cell)));
    let columns: Vec<(u32, Vec<&str>)> = columns.into_iter().collect();
    let is_plain = |(_, cells): &(u32, Vec<&str>)| !is_category(cells) && !is_prose(cells);
    let (choice, guess) = match &columns[..] {
        [] => (Columns::EveryCell, "every cell was read as a word".into()),
        [(word, _)] => {
            (Columns::Chosen { word: *word, clue: None }, "numbers were left out".into())
        }
        [(word, words), (clue, clues), ..]
            if !is_category(words)
                && (table.source == Source::Glossary || are_clues(clues, words)) =>
        {
            let guess = format!("column {} was read as words and {} as clues", word + 1, clue + 1);
            (Columns::Chosen { word: *word, clue: Some(*clue) }, guess)
        }
        [_, _, _, ..] if columns.iter().all(is_plain) => {
            (Columns::EveryCell, "every cell was read as a word".into())
        }
        _ => {
            return Err(ambiguous(
                columns.iter().map(|(at, cells)| describe(*at, cells[0])).collect(),
            ));
        }
    };
    let notice = Message::new(format!("there is no header, so {guess}"));
    table.notices.push(notice.option("column", "to choose otherwise"));
    Ok(choice)
}

fn is_number(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic)
}

/// Whether the same few values come again and again, as in `Animals;polar bear`.
fn is_category(cells: &[&str]) -> bool {
    let distinct = cells.iter().collect::<HashSet<_>>().len();
    4 * distinct <= 3 * cells.len()
}

fn is_prose(cells: &[&str]) -> bool {
    2 * cells.iter().filter(|cell| cell.contains(' ')).count() >= cells.len()
}

fn are_clues(cells: &[&str], words: &[&str]) -> bool {
    let mean = |cells: &[&str]| cells.iter().map(|cell| cell.len()).sum::<usize>() / cells.len();
    (is_prose(cells) && mean(cells) > mean(words)) || mean(cells) > 3 * mean(words)
}

/// `text` without a leading bullet or item number.
fn without_marker(text: &str) -> &str {
    let numbered = text.strip_prefix('(').unwrap_or(text);
    let after_digits = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = if after_digits.len() < numbered.len() {
        after_digits.strip_prefix(['.', ')']).filter(|rest| !rest.starts_with(char::is_numeric))
    } else {
        // A typed dash may be part of the word, as in "-ing"; a true bullet never is.
        text.strip_prefix(BULLETS).filter(|rest| rest.starts_with(' ') || !text.is_ascii())
    };
    rest.map(str::trim_start).filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// The entries in `rows`, with a notice of the rows that hold none.
pub(super) fn collect<'a>(
    table: &Table,
    rows: impl Iterator<Item = &'a Row>,
    columns: Columns,
) -> Result<WordList> {
    let mut list = WordList::new();
    let mut skipped = Vec::new();
    for row in rows {
        let (only, clue) = match columns {
            Columns::EveryCell => (None, None),
            Columns::Chosen { word, clue } => (Some(word), clue.and_then(|clue| row.get(clue))),
        };
        if only.is_some_and(|word| row.get(word).is_none()) {
            skipped.push(table.cite(row));
        }
        for cell in row.cells.iter().filter(|cell| only.is_none_or(|word| word == cell.column)) {
            let text = without_marker(&cell.text);
            let origin = table.origin(row.number, cell.column);
            if !text.contains(char::is_alphanumeric) || (row.is_single() && text.ends_with(':')) {
                skipped.push(origin.cite(text));
            } else {
                list.push(Entry::new(text, clue, origin)?)?;
            }
        }
    }
    list.notices.extend(Message::listing("skipped what is no word", &skipped));
    Ok(list)
}
