//! Many titled lists, for a book: from separate files, or from one table.

use std::collections::{BTreeMap, HashMap};
use std::str::FromStr;

use super::collect::{Chosen, Collector, Columns};
use super::columns;
use super::list::WordList;
use super::list_options::{ListOptions, OptionColumns};
use super::plain::NamedAs;
use super::preamble::{Preamble, find_header};
use super::read::{Parsed, ReadOptions};
use super::roles::{Role, role_of, same_name, title_key};
use super::table::{Row, Source, Table};
use crate::error::{Error, Message, Result, quoted};
use crate::limits;
use crate::named::by_name;
use crate::text::{tidy, without_accents};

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

/// The title that a file's name gives.
#[derive(Clone, Debug)]
pub(crate) struct FileTitle {
    pub whole: String,
    /// The title without the number in front, if there is one. It only sets the order, if the other
    /// files have one too.
    pub unnumbered: Option<String>,
}

#[derive(Clone, Debug)]
enum Title {
    Given(String),
    OfFile(FileTitle),
}

/// One list of a book.
#[derive(Clone, Debug)]
pub(crate) struct TitledList {
    title: Title,
    /// A list that could not be read keeps its place and its error, so that a book can report all
    /// its faulty lists together.
    pub words: Result<WordList>,
    pub options: ListOptions,
}

impl TitledList {
    fn new(title: &str, words: Result<WordList>) -> Self {
        Self { title: Title::Given(title.into()), words, options: ListOptions::default() }
    }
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
        let lists = vec![TitledList::new(&checked_title(title)?, Ok(list))];
        self.append(Self { lists, ..Self::new() })
    }

    /// Sets an option for the list with this title, over the spec's: `chapter`, `size`, `shape` (a
    /// built-in one), `difficulty`, `directions`, `message`, `secret`, `note` or `passage`. The value
    /// is checked when the book is made.
    ///
    /// # Errors
    /// If there is no such list or option.
    pub fn set_option(&mut self, title: &str, name: &str, value: &str) -> Result<()> {
        limits::TEXT_BYTES.check(value.len())?;
        let key = title_key(title);
        let is_meant: Vec<bool> =
            self.titles().into_iter().map(|it| title_key(it) == key).collect();
        if !is_meant.contains(&true) {
            return Err(Error::argument(format!("no list has the title {}", quoted(title))));
        }
        for (list, _) in self.lists.iter_mut().zip(is_meant).filter(|(_, is_meant)| *is_meant) {
            list.options.set(name, value)?;
        }
        Ok(())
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
        let untitled = Title::Given(checked_title(name)?);
        self.append(Self::parse(untitled, bytes, layout, options, NamedAs::Anything)?)
    }

    /// The lists in a file. One that has no title of its own has that of the file.
    pub(crate) fn of_file(
        title: FileTitle,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_as: NamedAs,
    ) -> Result<Self> {
        Self::parse(Title::OfFile(title), bytes, layout, options, named_as)
    }

    /// What stands for a file that could not be read.
    pub(crate) fn of_faulty_file(title: FileTitle, error: Error) -> Self {
        Self {
            lists: vec![TitledList {
                title: Title::OfFile(title),
                words: Err(error),
                options: ListOptions::default(),
            }],
            ..Self::new()
        }
    }

    /// The title of each list.
    pub(crate) fn titles(&self) -> Vec<&str> {
        let files = self.lists.iter().filter_map(|list| match &list.title {
            Title::OfFile(title) => Some(title),
            Title::Given(_) => None,
        });
        let are_numbered =
            files.clone().count() > 1 && files.clone().all(|file| file.unnumbered.is_some());
        let titles = self.lists.iter().map(|list| match &list.title {
            Title::OfFile(FileTitle { unnumbered: Some(title), .. }) if are_numbered => title,
            Title::OfFile(FileTitle { whole: title, .. }) | Title::Given(title) => title,
        });
        titles.map(String::as_str).collect()
    }

    pub(crate) fn append(&mut self, other: Self) -> Result<()> {
        limits::PUZZLES.check(self.lists.len() + other.lists.len())?;
        self.lists.extend(other.lists);
        self.notices.extend(other.notices);
        Ok(())
    }

    fn parse(
        untitled: Title,
        bytes: &[u8],
        layout: ListLayout,
        options: &ReadOptions,
        named_as: NamedAs,
    ) -> Result<Self> {
        let column = options.column.as_deref();
        let is_laid_out = layout != ListLayout::Auto;
        let named_as = if is_laid_out { NamedAs::Table } else { named_as };
        let titled = |list: WordList| TitledList {
            title: list.title.clone().map_or_else(|| untitled.clone(), Title::Given),
            words: split_single_cell(list),
            options: ListOptions::default(),
        };
        let (mut lists, notices) = match Parsed::new(bytes, options, named_as, true)? {
            Parsed::Table(mut table) if is_laid_out || has_titles(&table, column) => {
                let lists = match layout {
                    ListLayout::Auto => by_title(&mut table, column)?,
                    ListLayout::Rows => by_row(&mut table)?,
                    ListLayout::Columns => by_column(&mut table)?,
                };
                (lists, table.notices)
            }
            Parsed::Table(table) if column.is_none() && is_bare_grid(&table) => {
                return Err(Error::data("it is unclear whether each row or each column is a list")
                    .option("lists", "to say rows or columns"));
            }
            Parsed::Lists(lists, notices) if lists.len() > 1 => {
                (lists.into_iter().map(titled).collect(), notices)
            }
            parsed => (vec![titled(parsed.into_list(options)?)], Vec::new()),
        };
        for words in lists.iter_mut().flat_map(|list| &mut list.words) {
            words.language = options.language.clone();
        }
        Ok(Self { lists, notices, pick: None })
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
    let is_exact = |name: &str| without_accents(&name.to_lowercase()).starts_with("tit");
    let exact = titles().find(|cell| is_exact(&cell.text));
    exact.or_else(|| titles().next()).map(|cell| cell.column)
}

fn has_titles(table: &Table, column: Option<&str>) -> bool {
    find_header(table, column, false).is_some_and(|at| title_column(&table.rows[at]).is_some())
}

/// Several rows of several cells with no header: surely many lists, but laid out which way?
fn is_bare_grid(table: &Table) -> bool {
    let wide_rows = table.rows.iter().filter(|row| row.cells.len() > 2).count();
    matches!(table.source, Source::Csv | Source::Sheet)
        && wide_rows > 1
        && find_header(table, None, false).is_none()
}

/// The rows of one title, and the options that they give.
struct Group {
    title: String,
    rows: Vec<Row>,
    options: Result<ListOptions>,
}

/// A list for each title in the table's title column.
fn by_title(table: &mut Table, column: Option<&str>) -> Result<Vec<TitledList>> {
    let Preamble { header, size, .. } = Preamble::take(table, column)?;
    let mut header = header.ok_or_else(|| Error::data("the table has no header"))?;
    table.rows.retain(|row| !is_repeated(&header, row));
    let option_columns = OptionColumns::take(&mut header, column);
    let title_column = title_column(&header);
    let values: Vec<_> = table.rows.iter_mut().map(|row| option_columns.take_values(row)).collect();
    // With passages, there need be no column of words.
    let mut columns = Columns::EveryCell;
    if !header.is_single()
        && let Columns::Chosen(chosen) = columns::choose(table, Some(&header), column)?
    {
        columns = Columns::Chosen(Chosen { title: title_column, ..chosen });
    }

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
            Some(_) => Error::data(format!("{} has no title", table.cite(&row))),
            None => Error::data(format!("row {} has no title", row.number)),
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

    let mut collector = Collector::new(table, Some(&header), columns);
    let mut lists = Vec::new();
    for Group { title, rows, options } in groups {
        let words = collector.list(&rows.iter().collect::<Vec<_>>()).and_then(split_single_cell);
        let words = options.clone().and(words).map(|list| WordList { size: size.clone(), ..list });
        lists.push(TitledList {
            options: options.unwrap_or_default(),
            ..TitledList::new(&title, words)
        });
    }
    let notices = collector.notices();
    table.notices.extend(notices);
    Ok(lists)
}

fn is_repeated(header: &Row, row: &Row) -> bool {
    header.cells.len() == row.cells.len()
        && header.texts().zip(row.texts()).all(|(name, text)| same_name(name, text))
}

/// A list kept in one cell, as `cat, dog, pig`, is those words and not one long phrase.
fn split_single_cell(mut list: WordList) -> Result<WordList> {
    let [only] = &list.entries[..] else { return Ok(list) };
    if !only.text().contains([',', ';']) {
        return Ok(list);
    }
    let only = list.entries.remove(0);
    if let Some(clue) = only.clue() {
        let text = format!("left out the clue {}, which is for several words", quoted(clue));
        list.notices.push(Message::new(text));
    }
    for word in only.text().split([',', ';']).filter(|word| !word.trim().is_empty()) {
        list.add(word, None)?;
    }
    Ok(list)
}

fn by_row(table: &mut Table) -> Result<Vec<TitledList>> {
    if table.rows.first().is_some_and(|row| role_of(row.first()) == Some(Role::Title)) {
        let header = table.rows.remove(0);
        table.notices.push(Message::new(format!("took {} for a header", table.cite(&header))));
    }
    limits::PUZZLES.check(table.rows.len())?;
    let mut groups = Vec::new();
    for mut row in std::mem::take(&mut table.rows) {
        let title = row.cells.remove(0).text;
        groups.push((title, if row.cells.is_empty() { Vec::new() } else { vec![row] }));
    }
    Ok(every_cell_of(table, &groups))
}

fn by_column(table: &mut Table) -> Result<Vec<TitledList>> {
    let above = table.rows.iter().position(|row| !row.is_single()).unwrap_or(0);
    Preamble::default().take_titles(table, above);
    let top = table.rows.first().map(|row| row.number);
    let mut columns: BTreeMap<u32, (String, Vec<Row>)> = BTreeMap::new();
    for Row { number, width, cells } in std::mem::take(&mut table.rows) {
        for cell in cells {
            if Some(number) == top {
                limits::PUZZLES.check(columns.len() + 1)?;
                columns.insert(cell.column, (cell.text, Vec::new()));
            } else if let Some((_, rows)) = columns.get_mut(&cell.column) {
                rows.push(Row { number, width, cells: vec![cell] });
            } else {
                let text = format!("the column that holds {} has no title", quoted(&cell.text));
                return Err(Error::data(text));
            }
        }
    }
    Ok(every_cell_of(table, &columns.into_values().collect::<Vec<_>>()))
}

/// A list of all the cells of each group of rows, under the group's title.
fn every_cell_of(table: &mut Table, groups: &[(String, Vec<Row>)]) -> Vec<TitledList> {
    let mut collector = Collector::new(table, None, Columns::EveryCell);
    let mut lists = Vec::new();
    for (title, rows) in groups {
        let words = collector.list(&rows.iter().collect::<Vec<_>>());
        lists.push(TitledList::new(title, words.and_then(split_single_cell)));
    }
    let notices = collector.notices();
    table.notices.extend(notices);
    lists
}
