//! Tells the words from the clues by what the columns hold, and refuses to guess blindly.

use std::collections::{BTreeMap, HashSet};

use super::markers::{Markers, is_numbering};
use super::named_files::names_image;
use super::picture::Picture;
use super::prose::{is_numeric, is_question, is_sum, most, word_count};
use super::table::{Row, Source, Table};
use crate::message::{Code, Message};

/// How many rows and cells are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 2_000;
const SAMPLE_CELLS: usize = 50_000;

/// The first cells of each column.
pub(super) struct Contents<'a> {
    cells: BTreeMap<u32, Vec<&'a str>>,
    /// The columns that could be words or clues.
    pub with_text: Vec<u32>,
    /// The first column that holds pictures, or names their files.
    pub with_pictures: Option<u32>,
}

impl<'a> Contents<'a> {
    pub fn of(table: &'a Table) -> Self {
        let mut columns: BTreeMap<u32, Vec<&str>> = BTreeMap::new();
        let cells = table.rows.iter().take(SAMPLE_ROWS).flat_map(|row| &row.cells);
        for cell in cells.take(SAMPLE_CELLS) {
            columns.entry(cell.column).or_default().push(&cell.text);
        }
        let has_pictures = |column: &u32| are_pictures(&columns[column]);
        let with_pictures =
            columns.keys().copied().find(has_pictures).filter(|_| columns.len() > 1);
        let mut with_text = with_text(&columns);
        with_text.retain(|&column| Some(column) != with_pictures);
        Self { with_text, with_pictures, cells: columns }
    }

    pub fn columns(&self) -> impl Iterator<Item = u32> {
        self.cells.keys().copied()
    }

    pub fn first(&self, column: u32) -> Option<&'a str> {
        Some(self.cells.get(&column)?[0])
    }
}

/// An emoji that comes again and again is a bullet.
fn are_pictures(cells: &[&str]) -> bool {
    let are_emoji = most(cells, |cell| Picture::of_emoji(cell).is_some()) && !is_category(cells);
    are_emoji || most(cells, |cell| names_image(cell))
}

/// Beside words, plain numbers are counts or marks;
/// beside sums, they are the answers.
fn with_text(all: &BTreeMap<u32, Vec<&str>>) -> Vec<u32> {
    let is_plain_number =
        |cell: &&str| !cell.contains(|mark: char| !mark.is_ascii_digit() && mark != '.');
    let has_sums = all.values().any(|cells| most(cells, |cell| is_sum(cell)));
    let has_letters = all.values().any(|cells| !cells.iter().all(|cell| is_numeric(cell)));
    let columns = all.iter().enumerate().filter(|(nth, (_, cells))| {
        let only_numbers_rows = is_numbering(cells) && (!has_sums || *nth + 2 < all.len());
        let only_counts = has_letters && !has_sums && cells.iter().all(is_plain_number);
        !only_numbers_rows && !only_counts
    });
    columns.map(|(_, (&column, _))| column).collect()
}

/// With no column of words, every cell is one.
pub(super) struct Guess {
    pub word: Option<u32>,
    pub clue: Option<u32>,
    pub notice: Option<Message>,
}

impl Guess {
    fn sure(word: Option<u32>, clue: Option<u32>) -> Self {
        Self { word, clue, notice: None }
    }

    fn unsure(pair: Option<(u32, u32)>) -> Self {
        let text = match pair {
            Some((word, clue)) => {
                format!("column {} was read as words and {} as clues", word + 1, clue + 1)
            }
            None => "every cell was read as a word".into(),
        };
        let notice =
            Message::new(Code::GuessedColumns, format!("no header says otherwise, so {text}"));
        let (word, clue) = pair.unzip();
        Self { word, clue, notice: Some(notice.option("column", "to choose the words")) }
    }
}

pub(super) fn guess(table: &Table, contents: &Contents<'_>) -> Option<Guess> {
    if table.source == Source::Separated {
        return Some(after_separator(contents));
    }
    if let (Some(_), &[word]) = (contents.with_pictures, &contents.with_text[..]) {
        return Some(Guess::sure(Some(word), None));
    }
    let is_one_line = table.rows.len() == 1 && table.source != Source::Glossary;
    if is_one_line || table.rows.iter().all(Row::is_single) || are_all_items(table) {
        return Some(Guess::sure(None, None));
    }
    let with_text = contents.with_text.iter().copied();
    let columns: Vec<(u32, &[&str])> = with_text.map(|it| (it, &contents.cells[&it][..])).collect();
    let is_plain = |(_, cells): &(u32, &[&str])| !is_category(cells) && !is_prose(cells);
    // A stray note makes no third column.
    let is_wide =
        matches!(columns[..], [_, (_, second), (_, third), ..] if 2 * third.len() >= second.len());
    let is_spaced = table.source == Source::Spaced;
    let is_glossary = table.source == Source::Glossary;
    Some(match columns[..] {
        [] => Guess::unsure(None),
        [(word, _)] => Guess::sure(Some(word), None),
        [(clue, clues), (word, words)] if are_questions(clues) && !are_questions(words) => {
            Guess::unsure(Some((word, clue)))
        }
        [_, _, _, ..] if is_spaced || (is_wide && are_all_short(&columns)) => Guess::unsure(None),
        [(word, words), (clue, clues), ..] if !is_category(words) && are_clues(clues, words) => {
            if is_glossary && !most(clues, |clue| clue.matches(',').count() > 1) {
                Guess::sure(Some(word), Some(clue))
            } else {
                Guess::unsure(Some((word, clue)))
            }
        }
        [(word, words), (clue, _), ..] if is_glossary && !is_category(words) => {
            Guess::unsure(Some((word, clue)))
        }
        [_, _] if is_spaced => Guess::unsure(None),
        [_, _, _, ..] if is_wide && columns.iter().all(is_plain) => Guess::unsure(None),
        _ => return None,
    })
}

/// The user said what stands between a word and its clue, so only numbering can come first.
fn after_separator(contents: &Contents<'_>) -> Guess {
    let mut columns = contents.cells.iter();
    let is_numbered = contents.cells.first_key_value().is_some_and(|(_, cells)| {
        is_numbering(cells)
            && (contents.cells.len() > 2 || (contents.cells.len() == 2 && cells[0] == "1"))
    });
    if is_numbered {
        columns.next();
    }
    let mut columns = columns.map(|(&column, _)| column);
    Guess::sure(columns.next(), columns.next())
}

/// Whether each cell is a list of its own, or an item with a marker.
fn are_all_items(table: &Table) -> bool {
    let rows = table.rows.iter().take(SAMPLE_ROWS).filter(|row| !row.is_single());
    let cells = rows.flat_map(|row| row.cells.iter().map(move |cell| table.typed(row, cell)));
    let cells: Vec<&str> = cells.take(SAMPLE_CELLS).collect();
    let markers = Markers::of(cells.iter().flat_map(|cell| cell.lines()));
    let is_marked = |cell: &&str| markers.strip(cell).is_some();
    let is_list = |cell: &&str| cell.contains('\n') && !cell.lines().any(is_question);
    (markers.mark_most && cells.iter().all(is_marked))
        || (cells.iter().any(is_list)
            && !is_prose(&Vec::from_iter(cells.iter().flat_map(|cell| cell.lines())))
            && cells.iter().all(|cell| is_list(cell) || !cell.contains(' ')))
}

/// Whether the cells are mostly single words, with nothing as long as a clue and no category.
fn are_all_short(columns: &[(u32, &[&str])]) -> bool {
    let cells: Vec<&str> = columns.iter().flat_map(|(_, cells)| cells.iter().copied()).collect();
    !is_prose(&cells)
        && columns[1].1.iter().all(|cell| word_count(cell) < 3)
        && !columns.iter().any(|(_, cells)| is_category(cells))
        && !columns[1].1.iter().all(|cell| cell.contains(' '))
}

/// Whether the same few values come again and again, as in `Animals;polar bear`.
fn is_category(cells: &[&str]) -> bool {
    let distinct = cells.iter().collect::<HashSet<_>>().len();
    4 * distinct <= 3 * cells.len() && !cells.iter().all(|cell| is_numeric(cell))
}

fn is_prose(cells: &[&str]) -> bool {
    2 * cells.iter().filter(|cell| cell.contains(' ')).count() >= cells.len()
}

fn are_questions(cells: &[&str]) -> bool {
    most(cells, |cell| is_question(cell))
}

fn are_clues(cells: &[&str], words: &[&str]) -> bool {
    let mean = |cells: &[&str]| cells.iter().map(|cell| cell.len()).sum::<usize>() / cells.len();
    (is_prose(cells) && mean(cells) > mean(words))
        || mean(cells) > 3 * mean(words)
        || most(cells, |cell| is_sum(cell))
}
