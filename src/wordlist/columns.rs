//! A table to a list: chooses the columns of words and clues.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::collect::{Chosen, Collector, Columns};
use super::list::WordList;
use super::markers::Markers;
use super::preamble::Preamble;
use super::roles::{Role, role_of, same_name};
use super::table::{Field, Row, Source, Table};
use crate::message::{Code, Error, Mention, Message, Result, column_name, quoted, some_of};

/// How many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 2_000;

pub(super) fn read_list(mut table: Table, column: Option<&str>) -> Result<WordList> {
    let mut preamble = Preamble::take(&mut table, column)?;
    let may_have_title = column != Some("spaces") && table.source != Source::Separated;
    if preamble.header.is_none() && may_have_title && starts_with_title(&table) {
        preamble.take_titles(&mut table, 1);
    }
    let header = preamble.header.as_ref();
    let columns = choose(&mut table, header, column)?;
    // Tables that were pasted together repeat their header.
    let is_header =
        |row: &Row| header.is_some_and(|header| !row.is_single() && header.texts().eq(row.texts()));
    let rows: Vec<&Row> = table.rows.iter().filter(|row| !is_header(row)).collect();
    let mut collector = Collector::new(&table, header, columns).literal(column == Some("line"));
    let mut list = collector.list(&rows)?;
    list.notices = [table.notices.clone(), collector.notices()].concat();
    list.title = preamble.title;
    list.set_size(preamble.size);
    Ok(list)
}

/// Whether the first row differs from all the rest as a title does: it alone has no bullet or
/// number, or it alone has one cell.
fn starts_with_title(table: &Table) -> bool {
    let Some((first, rest)) = table.rows.split_first().filter(|(_, rest)| !rest.is_empty()) else {
        return false;
    };
    let markers = Markers::of(rest.iter().map(Row::first));
    let is_marked = |row: &Row| markers.strip(row.first()).is_some() || is_number(row.first());
    let is_set_apart = first.first().contains(' ') || rest[0].number > first.number + 1;
    let is_above_one_line = rest.len() == 1 && rest[0].cells.len() > 2;
    let is_above_table = rest.iter().all(|row| !row.is_single())
        && first.first().starts_with(char::is_uppercase)
        && is_set_apart;
    let is_above_items =
        (rest.len() > 1 && rest.iter().all(is_marked)) || (markers.mark_most && is_set_apart);
    first.is_single()
        && !is_marked(first)
        && (first.first().ends_with(':') || is_above_one_line || is_above_table || is_above_items)
}

pub(super) fn choose(
    table: &mut Table,
    header: Option<&Row>,
    column: Option<&str>,
) -> Result<Columns> {
    let word = match (column, header) {
        (Some(name), _) => match find_column(table, header, name)? {
            Some(word) => word,
            None => return Ok(Columns::EveryCell),
        },
        (None, Some(header)) => word_column(header)?,
        (None, None) if table.source == Source::Separated => {
            let width = least_width(table);
            return Ok(Columns::Chosen(Chosen { word: 0, clue: Some(1), title: None, width }));
        }
        (None, None) => return infer(table),
    };
    let mut named_clues = with_role(header, Some(Role::Clue)).map(|cell| cell.column);
    let mut clue = named_clues.find(|&clue| clue != word);
    if clue.is_none() && column.is_some() {
        clue = only_other_column(table, header, word);
    }
    let width = header.map_or_else(|| least_width(table), |header| header.width);
    Ok(Columns::Chosen(Chosen { word, clue, title: None, width }))
}

fn with_role(header: Option<&Row>, role: Option<Role>) -> impl Iterator<Item = &Field> {
    let cells = header.into_iter().flat_map(|header| &header.cells);
    cells.filter(move |cell| role_of(&cell.text) == role)
}

fn sample(table: &Table) -> impl Iterator<Item = &Field> {
    table.rows.iter().take(SAMPLE_ROWS).flat_map(|row| &row.cells)
}

/// How many columns a table with no header has.
fn least_width(table: &Table) -> u32 {
    table.rows.iter().filter(|row| !row.is_single()).map(|row| row.width).min().unwrap_or(1)
}

/// The one column beside the words that holds text and is not known to be something else.
fn only_other_column(table: &Table, header: Option<&Row>, word: u32) -> Option<u32> {
    let width = header.map_or_else(|| least_width(table), |header| header.width);
    let role = |column| header.and_then(|header| header.get(column)).and_then(role_of);
    let with_text = sample(table).filter(|cell| !is_number(&cell.text)).map(|cell| cell.column);
    let mut others: BTreeSet<u32> = with_text.collect();
    others.retain(|&other| {
        other != word && other < width && matches!(role(other), None | Some(Role::Word))
    });
    if others.len() == 1 { others.pop_first() } else { None }
}

/// The column that the user named, or `None` for every cell.
fn find_column(table: &Table, header: Option<&Row>, name: &str) -> Result<Option<u32>> {
    let named = header.and_then(|row| row.cells.iter().find(|cell| same_name(&cell.text, name)));
    if named.is_none() && matches!(name, "all" | "line" | "spaces") {
        return Ok(None);
    }
    let is_meant =
        |column: u32| name.parse() == Ok(column + 1) || same_name(&column_name(column), name);
    if let Some(cell) = named.or_else(|| sample(table).find(|cell| is_meant(cell.column))) {
        return Ok(Some(cell.column));
    }
    let first = header.or(table.rows.first()).into_iter().flat_map(|row| &row.cells);
    let known: Vec<_> = first.map(|cell| describe(cell.column, &cell.text)).collect();
    let text = format!("there is no column {}; there are {}", quoted(name), some_of(&known));
    Err(Error::new(Code::NoSuchColumn, text).with("column", name).items(&known))
}

fn describe(column: u32, first: &str) -> Mention {
    Mention::of(first).worded(format!("{} ({})", column + 1, quoted(first)))
}

/// The column that the header calls the words, or else its only column of no known role.
fn word_column(header: &Row) -> Result<u32> {
    let mut candidates: Vec<_> = with_role(Some(header), Some(Role::Word)).collect();
    if candidates.is_empty() {
        candidates = with_role(Some(header), None).collect();
    }
    if let [only] = candidates[..] {
        return Ok(only.column);
    }
    Err(ambiguous(header.cells.iter().map(|cell| describe(cell.column, &cell.text)).collect()))
}

fn ambiguous(columns: Vec<Mention>) -> Error {
    let remedy =
        "to choose one by its number (or \"all\" for every cell, \"line\" for whole lines)";
    Error::new(
        Code::UnclearColumn,
        format!("it is unclear which column holds the words: {}", some_of(&columns)),
    )
    .items(&columns)
    .option("column", remedy)
}

/// Works out a table with no header from what its columns hold, and refuses to guess blindly.
fn infer(table: &mut Table) -> Result<Columns> {
    let all_cells = || sample(table).map(|cell| cell.text.as_str());
    let markers = Markers::of(all_cells());
    let are_all_items = markers.mark_most && all_cells().all(|cell| markers.strip(cell).is_some());
    if table.rows.len() == 1 || table.rows.iter().all(Row::is_single) || are_all_items {
        return Ok(Columns::EveryCell);
    }
    let mut columns: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
    for cell in sample(table) {
        columns.entry(cell.column).or_default().push(&cell.text);
    }
    columns.retain(|_, cells| !cells.iter().all(|cell| is_number(cell)));
    let columns: Vec<(u32, Vec<&str>)> = columns.into_iter().collect();
    let chosen = |word, clue| Chosen { word, clue, title: None, width: least_width(table) };
    let is_plain = |(_, cells): &(u32, Vec<&str>)| !is_category(cells) && !is_prose(cells);
    let is_spaced = table.source == Source::Spaced;
    let every_cell = (Columns::EveryCell, "every cell was read as a word".to_owned());
    let (choice, guess) = match &columns[..] {
        [] => every_cell,
        [(word, _)] => return Ok(Columns::Chosen(chosen(*word, None))),
        [_, _, _, ..] if is_spaced => every_cell,
        [(word, words), (clue, clues), ..]
            if !is_category(words)
                && (table.source == Source::Glossary || are_clues(clues, words)) =>
        {
            let guess = format!("column {} was read as words and {} as clues", word + 1, clue + 1);
            (Columns::Chosen(chosen(*word, Some(*clue))), guess)
        }
        [_, _] if is_spaced => every_cell,
        [_, _, _, ..] if columns.iter().all(is_plain) => every_cell,
        _ => {
            let described = columns.iter().map(|(column, cells)| describe(*column, cells[0]));
            return Err(ambiguous(described.collect()));
        }
    };
    let notice = Message::new(Code::GuessedColumns, format!("there is no header, so {guess}"));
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
