//! Chooses the columns of words and clues, by the options and the header.

use super::guess_columns::{Contents, guess};
use super::read_options::ReadOptions;
use super::roles::{Role, role_of, same_name};
use super::table::{Field, Row, Table};
use crate::message::{Code, Error, Mention, Result, column_name, quoted, some_of};

/// No page has more columns of words side by side.
const MOST_PAIRS: usize = 100;

/// Which cells hold the words.
#[derive(Clone, Debug)]
pub(super) enum Columns {
    EveryCell,
    Chosen(Chosen),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Chosen {
    /// Each column of words, with that of its clues.
    pub pairs: Vec<(u32, Option<u32>)>,
    pub picture: Option<u32>,
    /// The column of a book's titles.
    pub title: Option<u32>,
    /// How many columns the table has. A row that has more goes on with what its last column holds.
    pub width: u32,
    /// Whether that is words, as in `Pond,frog,toad` under `Topic,Word`.
    pub ends_with_words: bool,
}

impl Chosen {
    /// If `cell` holds words, the column of their clues.
    pub fn pair_of(&self, cell: &Field) -> Option<Option<u32>> {
        let column =
            if self.ends_with_words { cell.column.min(self.width - 1) } else { cell.column };
        self.pairs.iter().find(|(word, _)| *word == column).map(|(_, clue)| *clue)
    }

    /// If `cell` holds a clue, the column of its word.
    pub fn word_of_clue(&self, cell: &Field) -> Option<u32> {
        self.pairs.iter().find(|(_, clue)| *clue == Some(cell.column)).map(|(word, _)| *word)
    }
}

pub(super) fn choose(
    table: &mut Table,
    header: Option<&Row>,
    options: &ReadOptions,
) -> Result<Columns> {
    let contents = Contents::of(table);
    let width = header.map_or_else(|| least_width(table), |header| header.width);
    let chooser = Chooser { header, contents: &contents, width };
    let asked_clues = match options.clue_column.as_deref() {
        Some("none") => Some(Vec::new()),
        name => name.map(|name| chooser.find(name)).transpose()?,
    };
    let mut notice = None;
    let (words, clues) = match options.column.as_deref() {
        Some(name @ ("all" | "line" | "spaces")) if chooser.named(name).is_empty() => {
            if asked_clues.as_ref().is_some_and(|clues| !clues.is_empty()) {
                let text = "every cell is to be a word, so no column is left for the clues";
                return Err(Error::clash(&["column", "clue_column"], text));
            }
            (Vec::new(), Vec::new())
        }
        Some(name) => chooser.with_clues(chooser.find(name)?),
        None => match chooser.words(asked_clues.as_deref().unwrap_or_default())? {
            Some(words) if words.len() > 1 => chooser.with_clues(words),
            Some(words) => (words, chooser.with_role(Some(Role::Clue))),
            None => {
                let guessed = guess(table, &contents).ok_or_else(|| chooser.unclear())?;
                notice = guessed.notice.filter(|_| asked_clues.is_none());
                (Vec::from_iter(guessed.word), Vec::from_iter(guessed.clue))
            }
        },
    };
    let mut clues = asked_clues.unwrap_or(clues);
    clues.truncate(words.len());
    if clues.iter().any(|clue| words.contains(clue)) {
        let text = "one column cannot hold both the words and the clues";
        return Err(Error::clash(&["column", "clue_column"], text));
    }
    let mut pictures =
        chooser.with_role(Some(Role::Picture)).into_iter().chain(contents.with_pictures);
    let picture =
        pictures.find(|it| words.len() == 1 && !words.contains(it) && !clues.contains(it));
    let choices = chooser.choices(&words, &clues, options);
    let ends_with_words = words == [width - 1] && chooser.with_role(Some(Role::Title)).len() == 1;
    for (option, text, other) in choices {
        table.account.choose(option, text, other);
    }
    table.account.note(notice);
    if words.is_empty() {
        return Ok(Columns::EveryCell);
    }
    let pairs = words.iter().enumerate().map(|(nth, &word)| (word, clues.get(nth).copied()));
    Ok(Columns::Chosen(Chosen {
        pairs: pairs.collect(),
        picture,
        title: None,
        width,
        ends_with_words,
    }))
}

/// How many columns a table with no header has.
fn least_width(table: &Table) -> u32 {
    table.rows.iter().filter(|row| !row.is_single()).map(|row| row.width).min().unwrap_or(1)
}

struct Chooser<'a> {
    header: Option<&'a Row>,
    contents: &'a Contents<'a>,
    width: u32,
}

impl Chooser<'_> {
    fn headed(&self, is_wanted: impl Fn(&Field) -> bool) -> Vec<u32> {
        let cells = self.header.into_iter().flat_map(|header| &header.cells);
        cells.filter(|cell| is_wanted(cell)).map(|cell| cell.column).take(MOST_PAIRS).collect()
    }

    fn with_role(&self, role: Option<Role>) -> Vec<u32> {
        self.headed(|cell| role_of(&cell.text) == role)
    }

    fn named(&self, name: &str) -> Vec<u32> {
        self.headed(|cell| same_name(&cell.text, name))
    }

    fn name(&self, column: u32) -> Option<&str> {
        self.header?.get(column)
    }

    /// Every column that has a name or a cell.
    fn all(&self) -> Vec<u32> {
        let mut all = [self.headed(|_| true), self.contents.columns().collect()].concat();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The columns that the user named: by their header, or by letters or numbers with commas between.
    fn find(&self, name: &str) -> Result<Vec<u32>> {
        let named = self.named(name);
        if !named.is_empty() {
            return Ok(named);
        }
        let all = self.all();
        let find_one = |name: &str| {
            let is_meant = |column: &u32| {
                name.parse() == Ok(column + 1) || column_name(*column).eq_ignore_ascii_case(name)
            };
            self.named(name).first().copied().or_else(|| all.iter().copied().find(is_meant))
        };
        let found: Option<Vec<u32>> = name.split(',').map(str::trim).map(find_one).collect();
        found.filter(|found| found.len() <= MOST_PAIRS).ok_or_else(|| {
            let known = self.described();
            let text =
                format!("there is no column {}; there are {}", quoted(name), some_of(&known));
            Error::new(Code::NoSuchColumn, text).with("column", name).items(&known)
        })
    }

    /// The columns of words, where the header or the user's `clues` leave no doubt. `None` leaves
    /// them to be guessed from what the columns hold.
    fn words(&self, clues: &[u32]) -> Result<Option<Vec<u32>>> {
        let without_clues = |mut columns: Vec<u32>| {
            columns.retain(|column| !clues.contains(column));
            Some(columns).filter(|columns| !columns.is_empty())
        };
        let has_known_names = !self.headed(|cell| role_of(&cell.text).is_some()).is_empty();
        if !has_known_names {
            let texts = without_clues(self.contents.with_text.clone()).unwrap_or_default();
            return match clues.len() {
                0 => Ok(None),
                count if count == texts.len() => Ok(Some(texts)),
                _ => Err(self.unclear()),
            };
        }
        let words = without_clues(self.with_role(Some(Role::Word)))
            .or_else(|| without_clues(self.with_role(None)))
            .or_else(|| {
                without_clues(self.with_role(Some(Role::Clue))).filter(|_| !clues.is_empty())
            })
            .ok_or_else(|| self.unclear())?;
        // `Word` twice is two columns of words, but `Word` and `Answer` is a doubt.
        let stem = |column: &u32| {
            self.name(*column)
                .unwrap_or_default()
                .trim_end_matches(|mark: char| !mark.is_alphabetic())
        };
        let are_alike = words.iter().all(|word| same_name(stem(word), stem(&words[0])));
        if are_alike { Ok(Some(words)) } else { Err(self.unclear()) }
    }

    /// `words`, and the columns that the header calls clues, or else the only others that hold text.
    fn with_clues(&self, words: Vec<u32>) -> (Vec<u32>, Vec<u32>) {
        let mut clues = self.with_role(Some(Role::Clue));
        clues.retain(|clue| !words.contains(clue));
        if clues.len() < words.len() {
            clues = self.could_be_clues(&words);
            if clues.len() != words.len() {
                clues.clear();
            }
        }
        (words, clues)
    }

    /// The columns beside `words` that are not known to be something else.
    fn could_be_clues(&self, words: &[u32]) -> Vec<u32> {
        let may_be_clues = |column: &u32| {
            let role = self.name(*column).and_then(role_of);
            !words.contains(column)
                && *column < self.width
                && matches!(role, None | Some(Role::Word | Role::Clue))
        };
        self.contents.with_text.iter().copied().filter(may_be_clues).collect()
    }

    fn describe(&self, column: u32) -> Mention {
        let first = self.name(column).or_else(|| self.contents.first(column)).unwrap_or_default();
        Mention::of(first).worded(format!("{} ({})", column + 1, quoted(first)))
    }

    fn described(&self) -> Vec<Mention> {
        self.all().into_iter().map(|column| self.describe(column)).collect()
    }

    fn unclear(&self) -> Error {
        let columns = self.described();
        let text = format!("it is unclear which column holds the words: {}", some_of(&columns));
        let remedy = "to choose one by its header or its number (or \"all\" for every cell, \"line\" \
                      for whole lines)";
        Error::new(Code::UnclearColumn, text).items(&columns).option("column", remedy)
    }

    /// For the words and the clues: the option, what was chosen, and the next likeliest value.
    fn choices(
        &self,
        words: &[u32],
        clues: &[u32],
        options: &ReadOptions,
    ) -> Vec<(&'static str, String, Option<String>)> {
        let where_are = |what: &str, columns: &[u32]| {
            let described: Vec<Mention> = columns.iter().map(|&it| self.describe(it)).collect();
            let noun = if columns.len() == 1 { "column" } else { "columns" };
            format!("the {what} are in {noun} {}", some_of(&described))
        };
        let number = |column: u32| (column + 1).to_string();
        let (text, other) = match words {
            [] if self.all().len() < 2 => return Vec::new(),
            [] => ("every cell is a word".into(), Some(number(self.all()[0]))),
            [_] => (where_are("words", words), clues.first().copied().map(number)),
            _ => (where_are("words", words), None),
        };
        let mut choices = vec![("column", text, other.filter(|_| options.column.is_none()))];
        if !words.is_empty() && self.all().len() > 1 {
            let text = match clues {
                [] => "there are no clues".into(),
                _ => where_are("clues", clues),
            };
            let spare = self.could_be_clues(words).into_iter().find(|it| !clues.contains(it));
            let other = spare.filter(|_| options.clue_column.is_none()).map(number);
            choices.push(("clue_column", text, other));
        }
        choices
    }
}
