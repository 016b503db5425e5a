//! Many titled lists, for a book: from separate files, or from one table.

use std::collections::{BTreeMap, HashMap};
use std::str::FromStr;

use super::columns::{self, Columns};
use super::list::WordList;
use super::preamble::{Preamble, find_header};
use super::read::{Parsed, ReadOptions};
use super::roles::{Role, role_of};
use super::table::{Field, Row, Source, Table};
use crate::error::{Error, Message, Result, quoted};
use crate::limits;
use crate::named::by_name;
use crate::text::tidy;

/// How one file holds its lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListLayout {
    /// One list for each title in a title column; with no such column, the file is one list.
    #[default]
    Auto,
    /// One list a row, whose first cell is its title.
    Rows,
    /// One list a column, whose top cell is its title.
    Columns,
}

impl FromStr for ListLayout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name(
            "layout",
            &[("auto", Self::Auto), ("rows", Self::Rows), ("columns", Self::Columns)],
            name,
        )
    }
}

/// One list of a book.
#[derive(Clone, Debug)]
pub(crate) struct TitledList {
    pub title: String,
    /// A list that could not be read keeps its place and its error, so that a book can report all
    /// its faulty lists together.
    pub words: Result<WordList>,
}

/// The titled lists of a book, in order.
///
/// ```
/// use wordgames::{Collection, ListLayout, ReadOptions, Spec, Task};
///
/// let mut lists = Collection::new();
/// let table = b"Pond,otter,heron,newt\nFarm,cow,hen,goat\n";
/// lists.add_bytes("Untitled", table, ListLayout::Rows, &ReadOptions::default())?;
/// let book = Spec::new().generate_book(&lists, 1, &Task::new())?;
/// assert_eq!(book.puzzles()[1].title(), Some("Farm"));
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub(crate) lists: Vec<TitledList>,
    pub(crate) notices: Vec<Message>,
    pub(crate) pick: Option<usize>,
}

impl Collection {
    /// An empty collection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one list under `title`.
    ///
    /// # Errors
    /// If the title is empty or holds a control character, or past 2,000 lists.
    pub fn add_list(&mut self, title: &str, list: WordList) -> Result<()> {
        self.append(Self::of(checked_title(title)?, Ok(list)))
    }

    /// Makes each puzzle from `count` words of its list, drawn by the seed.
    ///
    /// # Errors
    /// If `count` is 0, or more than any list can have.
    pub fn set_pick(&mut self, count: usize) -> Result<()> {
        limits::LIST_ENTRIES.check_positive(count, "the number of words to pick")?;
        self.pick = Some(count);
        Ok(())
    }

    /// Adds the lists in a file's bytes. A file of one list with no title is called `name`.
    ///
    /// # Errors
    /// As [`WordList::from_bytes`] and [`Collection::add_list`].
    pub fn add_bytes(
        &mut self,
        name: &str,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
    ) -> Result<()> {
        self.append(Self::parse(&checked_title(name)?, bytes, layout, options, false)?)
    }

    /// A collection of one list.
    pub(crate) fn of(title: String, words: Result<WordList>) -> Self {
        Self { lists: vec![TitledList { title, words }], ..Self::default() }
    }

    pub(crate) fn append(&mut self, other: Self) -> Result<()> {
        limits::PUZZLES.check(self.lists.len() + other.lists.len())?;
        self.lists.extend(other.lists);
        self.notices.extend(other.notices);
        Ok(())
    }

    /// `named_table` is set where the file's name says that it is a table, as `.csv` does.
    pub(crate) fn parse(
        name: &str,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_table: bool,
    ) -> Result<Self> {
        let column = options.column.as_deref();
        let is_laid_out = layout != ListLayout::Auto;
        let mut table = match Parsed::new(bytes, options, named_table || is_laid_out)? {
            Parsed::Table(table) if is_laid_out || has_titles(&table, column) => table,
            Parsed::Table(table) if column.is_none() && is_bare_grid(&table) => {
                return Err(Error::data("it is unclear whether each row or each column is a list")
                    .option("lists", "to say rows or columns"));
            }
            parsed => {
                let list = parsed.into_list(options)?;
                return Ok(Self::of(list.title().unwrap_or(name).into(), Ok(list)));
            }
        };
        let mut lists = match layout {
            ListLayout::Auto => by_title(&mut table, column)?,
            ListLayout::Rows => by_row(&mut table)?,
            ListLayout::Columns => by_column(&mut table)?,
        };
        for words in lists.iter_mut().flat_map(|list| &mut list.words) {
            words.language = options.language.clone();
        }
        Ok(Self { lists, notices: table.notices, pick: None })
    }
}

fn checked_title(title: &str) -> Result<String> {
    let unusable = || {
        Error::argument(format!(
            "the title {} is empty or holds a control character",
            quoted(title)
        ))
    };
    tidy(title).filter(|title| !title.is_empty()).ok_or_else(unusable)
}

fn title_column(header: &Row) -> Option<u32> {
    let titles = || header.cells.iter().filter(|cell| role_of(&cell.text) == Some(Role::Title));
    let exact = titles().find(|cell| cell.text.to_lowercase().starts_with("tit"));
    exact.or_else(|| titles().next()).map(|cell| cell.column)
}

fn has_titles(table: &Table, column: Option<&str>) -> bool {
    find_header(table, column, false).is_some_and(|at| title_column(&table.rows[at]).is_some())
}

/// Several rows of several cells with no header: surely many lists, but laid out which way?
fn is_bare_grid(table: &Table) -> bool {
    let wide_rows = table.rows.iter().filter(|row| row.cells.len() > 2).count();
    table.source != Source::Plain && wide_rows > 1 && find_header(table, None, false).is_none()
}

/// Groups rows by their title. A row with none belongs to the title above it.
fn by_title(table: &mut Table, column: Option<&str>) -> Result<Vec<TitledList>> {
    let Preamble { header, size, .. } = Preamble::take(table, column)?;
    let columns = columns::choose(table, header.as_ref(), column)?;
    let titles = header.as_ref().and_then(title_column);
    let mut groups: Vec<(&str, Vec<&Row>)> = Vec::new();
    let mut places = HashMap::new();
    let mut current = None;
    for row in &table.rows {
        current = titles.and_then(|column| row.get(column)).or(current);
        let title =
            current.ok_or_else(|| Error::data(format!("{} has no title", table.cite(row))))?;
        let place = *places.entry(title).or_insert(groups.len());
        if place == groups.len() {
            limits::PUZZLES.check(place + 1)?;
            groups.push((title, Vec::new()));
        }
        groups[place].1.push(row);
    }
    let titled = |(title, rows): (&str, Vec<&Row>)| {
        let list = columns::collect(table, rows.into_iter(), columns).and_then(split_single_cell);
        TitledList { title: title.into(), words: list.map(|list| WordList { size, ..list }) }
    };
    Ok(groups.into_iter().map(titled).collect())
}

/// A list kept in one cell, as `cat, dog, pig`, is those words and not one long phrase.
fn split_single_cell(list: WordList) -> Result<WordList> {
    let [only] = &list.entries[..] else { return Ok(list) };
    if !only.text().contains([',', ';']) {
        return Ok(list);
    }
    let mut words = WordList { notices: list.notices.clone(), ..WordList::new() };
    for word in only.text().split([',', ';']).filter(|word| !word.trim().is_empty()) {
        words.add(word, None)?;
    }
    Ok(words)
}

fn by_row(table: &mut Table) -> Result<Vec<TitledList>> {
    if table.rows.first().is_some_and(|row| role_of(row.first()) == Some(Role::Title)) {
        let header = table.rows.remove(0);
        table.notices.push(Message::new(format!("took {} for a header", table.cite(&header))));
    }
    limits::PUZZLES.check(table.rows.len())?;
    let titles: Vec<Field> = table.rows.iter_mut().map(|row| row.cells.remove(0)).collect();
    let titled = |(title, row): (Field, &Row)| {
        let list = columns::collect(table, [row].into_iter(), Columns::EveryCell);
        TitledList { title: title.text, words: list.and_then(split_single_cell) }
    };
    Ok(titles.into_iter().zip(&table.rows).map(titled).collect())
}

fn by_column(table: &mut Table) -> Result<Vec<TitledList>> {
    let above = table.rows.iter().position(|row| !row.is_single()).unwrap_or(0);
    Preamble::default().take_titles(table, above);
    let top = table.rows.first().map(|row| row.number);
    let mut lists: BTreeMap<u32, Vec<Row>> = BTreeMap::new();
    for Row { number, cells } in std::mem::take(&mut table.rows) {
        for cell in cells {
            lists.entry(cell.column).or_default().push(Row { number, cells: vec![cell] });
            limits::PUZZLES.check(lists.len())?;
        }
    }
    let titled = |rows: &Vec<Row>| {
        if Some(rows[0].number) != top {
            let text = format!("the column that holds {} has no title", quoted(rows[0].first()));
            return Err(Error::data(text));
        }
        let words = columns::collect(table, rows[1..].iter(), Columns::EveryCell);
        Ok(TitledList { title: rows[0].first().into(), words })
    };
    lists.values().map(titled).collect()
}
