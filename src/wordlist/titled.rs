//! One titled list of a book, and the ways in which a table splits into such lists.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::account::Reason;
use super::collect::Collector;
use super::columns::{self, Chosen, Columns};
use super::header::find_header;
use super::list::WordList;
use super::list_options::{ListOptions, OptionColumns, option_called};
use super::preamble::Preamble;
use super::read_options::ReadOptions;
use super::roles::{Role, role_of, title_key};
use super::table::{Row, Table};
use crate::limits;
use crate::message::{Code, Error, Message, Result, quoted};
use crate::text::without_accents;

/// The title that a file's name gives.
#[derive(Clone, Debug)]
pub(crate) struct FileTitle {
    pub whole: String,
    /// The title without the number in front, if there is one. It only sets the order, if the other
    /// files have one too.
    pub unnumbered: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Title {
    Given(String),
    OfFile(FileTitle),
}

impl Title {
    /// The title of one of several lists that have none of their own.
    pub fn numbered(&self, number: usize) -> Self {
        let (Self::Given(title) | Self::OfFile(FileTitle { whole: title, .. })) = self;
        Self::Given(format!("{title} {number}"))
    }
}

/// One list of a book.
#[derive(Clone, Debug)]
pub(crate) struct TitledList {
    pub(super) title: Title,
    /// A list that could not be read keeps its place and its error, so that a book can report all
    /// its faulty lists together.
    pub words: Result<WordList>,
    pub options: ListOptions,
    /// The file that its `shape` option names, if it names one.
    pub shape_file: Option<Arc<[u8]>>,
}

impl TitledList {
    pub(super) fn new(title: &str, words: Result<WordList>) -> Self {
        Self::titled(Title::Given(title.into()), words)
    }

    /// Some of the words of `whole`, with its options.
    pub fn part_of(whole: &Self, title: &str, words: Result<WordList>) -> Self {
        let (options, shape_file) = (whole.options.clone(), whole.shape_file.clone());
        Self { options, shape_file, ..Self::new(title, words) }
    }

    pub(super) fn titled(title: Title, words: Result<WordList>) -> Self {
        Self { title, words, options: ListOptions::default(), shape_file: None }
    }
}

fn title_column(header: &Row) -> Option<u32> {
    let titles = || header.cells.iter().filter(|cell| role_of(&cell.text) == Some(Role::Title));
    let is_exact = |name: &str| without_accents(&name.to_lowercase()).starts_with("tit");
    let exact = titles().find(|cell| is_exact(&cell.text));
    exact.or_else(|| titles().next()).map(|cell| cell.column)
}

pub(super) fn has_titles(table: &Table, options: &ReadOptions) -> bool {
    let header = match &table.rows[..] {
        // A book has no use for a list of the words "title" and "passage".
        [only] if only.texts().any(names_content) && options.header != Some(false) => Some(only),
        rows => find_header(table, options, false).map(|at| &rows[at]),
    };
    header.is_some_and(|header| title_column(header).is_some())
}

fn names_content(name: &str) -> bool {
    matches!(role_of(name), Some(Role::Word | Role::Clue)) || option_called(name) == Some("passage")
}

/// The rows of one title, and the options that they give.
struct Group {
    title: String,
    rows: Vec<Row>,
    options: Result<ListOptions>,
}

/// A list for each title in the table's title column.
pub(super) fn by_title(table: &mut Table, options: &ReadOptions) -> Result<Vec<TitledList>> {
    let Preamble { header, size, .. } = Preamble::take(table, options)?;
    let Some(mut header) = header.filter(|_| !table.rows.is_empty()) else { return Ok(Vec::new()) };
    let has_passages = header.texts().any(|name| option_called(name) == Some("passage"));
    let option_columns = OptionColumns::take(&mut header, options);
    option_columns.keep_paragraphs(table);
    let title_column = title_column(&header);
    let values: Vec<_> = table.rows.iter_mut().map(|row| option_columns.take_values(row)).collect();
    // With passages there need be no column of words, so only one that is named as such is taken.
    let names_words = options.column.is_some() || header.texts().any(names_content);
    let columns = if !names_words && (has_passages || header.is_single()) {
        Columns::Chosen(Chosen { title: title_column, width: header.width, ..Chosen::default() })
    } else {
        match columns::choose(table, Some(&header), options)? {
            Columns::Chosen(chosen) => Columns::Chosen(Chosen { title: title_column, ..chosen }),
            every_cell => every_cell,
        }
    };

    let mut groups: Vec<Group> = Vec::new();
    let mut places = HashMap::new();
    let mut place = None;
    for (row, values) in std::mem::take(&mut table.rows).into_iter().zip(values) {
        // Titles match in any case, and a row with none belongs to the title above it.
        let own_title = title_column.and_then(|column| row.get(column));
        if let Some(title) = own_title {
            place = Some(*places.entry(title_key(title)).or_insert(groups.len()));
            if place == Some(groups.len()) {
                limits::PUZZLES.check(groups.len() + 1)?;
                groups.push(Group {
                    title: title.into(),
                    rows: Vec::new(),
                    options: Ok(ListOptions::default()),
                });
            }
        }
        let untitled = || match row.cells.first() {
            Some(_) => Error::new(Code::NoTitle, format!("{} has no title", table.cite(&row)))
                .naming("text", table.cite(&row)),
            None => Error::new(Code::NoTitle, format!("row {} has no title", row.number))
                .with("row", row.number),
        };
        let group = &mut groups[place.ok_or_else(untitled)?];
        if let Ok(options) = &mut group.options
            && let Err(error) = options.add(values)
        {
            group.options = Err(error);
        }
        if row.cells.len() > usize::from(own_title.is_some()) {
            group.rows.push(row);
        }
    }

    let mut collector = Collector::new(table, Some(&header), &columns, options);
    let mut lists = Vec::new();
    let mut shape_bytes = 0;
    for Group { title, rows, options: own } in groups {
        let words = collector.list(&rows).and_then(split_single_cell);
        let shape_file = own.clone().and_then(|own| own.shape_file(options));
        shape_bytes += shape_file.iter().flatten().map(|file| file.len()).sum::<usize>();
        limits::TABLE_BYTES.check(shape_bytes)?;
        let words =
            shape_file.clone().and(words).map(|list| WordList { size: size.clone(), ..list });
        lists.push(TitledList {
            options: own.unwrap_or_default(),
            shape_file: shape_file.unwrap_or_default(),
            ..TitledList::new(&title, words)
        });
    }
    let collected = collector.finish();
    table.account.append(collected);
    Ok(lists)
}

/// A list kept in one cell, as `cat, dog, pig`, is those words and not one long phrase.
pub(super) fn split_single_cell(mut list: WordList) -> Result<WordList> {
    let [only] = &list.entries[..] else { return Ok(list) };
    if !only.text().contains([',', ';']) {
        return Ok(list);
    }
    let only = list.entries.remove(0);
    if let Some(clue) = only.clue() {
        let text = format!("left out the clue {}, which is for several words", quoted(clue));
        list.notices.push(Message::new(Code::SharedClue, text).with("clue", clue));
    }
    for word in only.text().split([',', ';']).filter(|word| !word.trim().is_empty()) {
        list.add(word, None)?;
    }
    Ok(list)
}

pub(super) fn by_row(table: &mut Table, options: &ReadOptions) -> Result<Vec<TitledList>> {
    Preamble::default().take_headings(table);
    let is_header = |row: &Row| options.header.unwrap_or(role_of(row.first()) == Some(Role::Title));
    if table.rows.first().is_some_and(is_header) {
        let header = table.rows.remove(0);
        let cited = table.cite(&header);
        table.account.choose("header", format!("{cited} names the columns"), None);
        let notice = Message::new(Code::TookHeader, format!("took {cited} for a header"));
        table.account.note(options.header.is_none().then(|| notice.naming("text", cited)));
    }
    limits::PUZZLES.check(table.rows.len())?;
    let mut groups = Vec::new();
    for mut row in std::mem::take(&mut table.rows) {
        let title = row.cells.remove(0).text;
        groups.push((title, if row.cells.is_empty() { Vec::new() } else { vec![row] }));
    }
    Ok(every_cell_of(table, &groups, options))
}

pub(super) fn by_column(table: &mut Table, options: &ReadOptions) -> Result<Vec<TitledList>> {
    Preamble::default().take_headings(table);
    let above = table.rows.iter().position(|row| !row.is_single()).unwrap_or(0);
    Preamble::default().take_titles(table, above);
    let top = table.rows.first().map(|row| row.number);
    let mut columns: BTreeMap<u32, (String, Vec<Row>)> = BTreeMap::new();
    let mut untitled = BTreeMap::new();
    for Row { number, width, cells } in std::mem::take(&mut table.rows) {
        for cell in cells {
            if Some(number) == top {
                limits::PUZZLES.check(columns.len() + 1)?;
                columns.insert(cell.column, (cell.text, Vec::new()));
            } else if let Some((_, rows)) = columns.get_mut(&cell.column) {
                rows.push(Row { number, width, cells: vec![cell] });
            } else {
                untitled.entry(cell.column).or_insert((number, cell.text));
            }
        }
    }
    for (column, (number, text)) in untitled {
        table.account.leave_out(Reason::UntitledColumn, table.origin(number, column).cite(&text));
    }
    Ok(every_cell_of(table, &columns.into_values().collect::<Vec<_>>(), options))
}

/// A list of all the cells of each group of rows, under the group's title.
fn every_cell_of(
    table: &mut Table,
    groups: &[(String, Vec<Row>)],
    options: &ReadOptions,
) -> Vec<TitledList> {
    let mut collector = Collector::new(table, None, &Columns::EveryCell, options);
    let mut lists = Vec::new();
    for (title, rows) in groups {
        let words = collector.list(rows);
        lists.push(TitledList::new(title, words.and_then(split_single_cell)));
    }
    let collected = collector.finish();
    table.account.append(collected);
    lists
}
