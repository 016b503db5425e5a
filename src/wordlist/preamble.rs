//! The rows above the words: a title, a size and a header.

use super::entry::Entry;
use super::labels::Label;
use super::list::GivenSize;
use super::roles::{Role, is_header_name, role_of, same_name};
use super::table::{Row, Source, Table};
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Result, some_of};

/// How far down a size or a header may stand, below titles and notes.
const SIZE_ROWS: usize = 4;
const HEADER_ROWS: usize = 10;

/// A first line of one of these is as likely to be a year as a size.
const YEARS: std::ops::RangeFrom<u32> = 1_000..;

#[derive(Debug, Default)]
pub(super) struct Preamble {
    pub title: Option<String>,
    pub size: Option<GivenSize>,
    pub header: Option<Row>,
}

impl Preamble {
    /// Removes the preamble from the top of `table`. `column` may name a header that is not known.
    pub fn take(table: &mut Table, column: Option<&str>) -> Result<Self> {
        let mut preamble = Self::default();
        preamble.take_labels(table)?;
        if preamble.size.is_none() {
            preamble.take_size(table)?;
        }
        if let Some(at) = find_header(table, column, preamble.size.is_some()) {
            preamble.take_titles(table, at);
            let header = table.rows.remove(0);
            if is_doubtful_header(&header, table.source) {
                let notice = Message::new(
                    Code::TookHeader,
                    format!("took {} for a header", table.cite(&header)),
                )
                .naming("text", table.cite(&header));
                table.notices.push(notice.value_for("column", "all", "to make it a word"));
            }
            preamble.header = Some(header);
        }
        Ok(preamble)
    }

    /// Removes the first `count` rows, the first of which is the title.
    pub fn take_titles(&mut self, table: &mut Table, count: usize) {
        let rows: Vec<Row> = table.rows.drain(..count).collect();
        let Some(first) = rows.first() else { return };
        let title = match &first.cells[..] {
            [name, value] if role_of(&name.text) == Some(Role::Title) => &value.text,
            _ => first.first(),
        };
        self.title.get_or_insert_with(|| title.trim_end_matches(':').into());
        let cited: Vec<Mention> = rows.iter().map(|row| table.cite(row)).collect();
        table.notices.push(
            Message::new(Code::TookTitle, format!("took {} for a title", some_of(&cited)))
                .items(&cited),
        );
    }

    /// Removes the rows at the top that say what they are, and a title above them.
    fn take_labels(&mut self, table: &mut Table) -> Result<()> {
        while let Some(at) = (0..table.rows.len().min(2)).find(|&at| label(table, at).is_some()) {
            let row = &table.rows[at];
            match label(table, at) {
                Some(Label::Title(title)) if self.title.is_none() && at == 0 => {
                    self.title = Some(title.into());
                }
                Some(Label::Size(size))
                    if self.size.is_none() && table.rows[0].cells.len() <= 2 =>
                {
                    let Some(numbers) = numbers_in([size.replace("by", "x").as_str()]) else {
                        break;
                    };
                    self.size = Some(given_size(table, row, &numbers)?);
                }
                _ => break,
            }
            table.rows.remove(at);
            self.take_titles(table, at);
        }
        Ok(())
    }

    fn take_size(&mut self, table: &mut Table) -> Result<()> {
        let mut top = table.rows.iter().take(SIZE_ROWS).enumerate();
        let Some((at, numbers)) = top.find_map(|(at, row)| Some((at, numbers_in(row.texts())?)))
        else {
            return Ok(());
        };
        let has_numbers_below =
            table.rows[at + 1..].iter().any(|row| numbers_in(row.texts()).is_some());
        // Below the first line, a number among words or other numbers is an entry like them.
        let is_entry = (numbers.len() == 1 && at > 1)
            || at + 1 == table.rows.len()
            || table.rows[..at].iter().any(|row| row.texts().any(is_header_name))
            || has_numbers_below;
        if at > 0 && is_entry {
            return Ok(());
        }
        let row = &table.rows[at];
        let is_one_of_many = numbers.len() == 1 && has_numbers_below;
        let is_side = |side: usize| (1..=limits::GRID_SIDE.most).contains(&side);
        if is_one_of_many && !numbers[0].parse().is_ok_and(is_side) {
            return Ok(());
        }
        let mut size = given_size(table, row, &numbers)?;
        if is_one_of_many {
            size.as_entry = Some(Entry::new(row.first(), None, size.origin)?);
        } else if numbers.len() == 1 && YEARS.contains(&size.width) {
            let text = format!("took {} for the size of the grid", table.cite(row));
            table.notices.push(Message::new(Code::TookSize, text).naming("word", table.cite(row)));
        }
        self.size = Some(size);
        table.rows.remove(at);
        self.take_titles(table, at);
        Ok(())
    }
}

/// The label in the row at `at`, in one cell or in two.
fn label(table: &Table, at: usize) -> Option<Label<'_>> {
    match &table.rows[at].cells[..] {
        [only] => Label::in_text(&only.text),
        [name, value] if !matches!(table.source, Source::Glossary | Source::Separated) => {
            let label = Label::new(&name.text, &value.text)?;
            let is_above_list = table.rows[at + 1..].iter().take(HEADER_ROWS).all(Row::is_single);
            let is_plainly_one = name.text.ends_with(':') || matches!(label, Label::Size(_));
            let is_header = is_header_name(&value.text);
            (is_plainly_one || (is_above_list && !is_header)).then_some(label)
        }
        _ => None,
    }
}

fn given_size(table: &Table, row: &Row, numbers: &[String]) -> Result<GivenSize> {
    let origin = table.origin(row.number, row.cells[0].column);
    let side = |number: &String| match number.parse::<u32>() {
        Ok(side) if side >= 1 => Ok(side),
        // Too large to parse, and refused with any other size that is past the limit.
        Err(_) if !number.starts_with('-') => Ok(u32::MAX),
        _ => Err(Error::new(
            Code::ZeroSize,
            format!("the size on {origin} is {number}, and must be at least 1"),
        )
        .with("value", number.as_str())
        .naming("text", origin.mention())),
    };
    let width = side(&numbers[0])?;
    let height = side(&numbers[numbers.len() - 1])?;
    Ok(GivenSize { width, height, origin, as_entry: None })
}

/// The one or two whole numbers in `cells`, if they hold nothing else.
fn numbers_in<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Vec<String>> {
    let is_between = |character| matches!(character, ' ' | 'x' | 'X' | '×' | '*' | ',' | ';');
    let is_whole = |number: &str| {
        let digits = number.strip_prefix(['+', '-']).unwrap_or(number);
        !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
    };
    let mut numbers = Vec::new();
    let mut last = "";
    for cell in cells {
        if numbers.is_empty() && cell.starts_with(is_between) {
            return None;
        }
        for part in cell.split(is_between).filter(|part| !part.is_empty()) {
            let number = part.replace('−', "-");
            if numbers.len() == 2 || !is_whole(&number) {
                return None;
            }
            numbers.push(number);
        }
        last = cell;
    }
    (!numbers.is_empty() && !last.ends_with(['x', 'X'])).then_some(numbers)
}

/// Whether a header might be the list's first entry: one cell, unless a table calls it `word`.
fn is_doubtful_header(header: &Row, source: Source) -> bool {
    let is_usual = ["word", "words"].iter().any(|usual| same_name(header.first(), usual));
    header.is_single() && (source == Source::Plain || !is_usual)
}

/// The place of the header among the rows, if there is one.
pub(super) fn find_header(
    table: &Table,
    column: Option<&str>,
    follows_size: bool,
) -> Option<usize> {
    if table.source == Source::Separated {
        // A line with no clue is a word, however much it looks like a title or a header.
        let first = table.rows.first()?;
        return (!first.is_single() && first.texts().all(is_header_name)).then_some(0);
    }
    let top = &table.rows[..table.rows.len().min(HEADER_ROWS)];
    let names_column = |row: &Row| {
        let is_name = |name: &&str| name.chars().count() > 1 && *name != "all";
        column.filter(is_name).is_some_and(|name| row.texts().any(|cell| same_name(cell, name)))
    };
    if column == Some("spaces") {
        return None;
    }
    let first_wide = top.iter().position(|row| !row.is_single());
    let wide = (0..top.len()).find(|&at| {
        let stands_first = first_wide == Some(at) && at + 1 < table.rows.len();
        names_column(&top[at]) || is_wide_header(&top[at], stands_first)
    });
    if wide.is_some() || first_wide.is_some() || matches!(column, Some("all" | "line")) {
        return wide;
    }
    (0..top.len()).find(|&at| is_narrow_header(table, at, follows_size))
}

/// Two known names make a header. So does one, at the top, beside what could be other names:
/// `answer,"a reply to a question"` is an entry.
fn is_wide_header(row: &Row, stands_first: bool) -> bool {
    const LONGEST_NAME_WORDS: usize = 2;
    let roles: Vec<Role> =
        row.texts().take(1 << 10).filter_map(role_of).filter(|&role| role != Role::Size).collect();
    let has_passages =
        roles.contains(&Role::Title) && row.texts().any(|it| same_name(it, "passage"));
    let names_content = roles.contains(&Role::Word) || roles.contains(&Role::Clue) || has_passages;
    let is_short = |text: &str| text.split(' ').count() <= LONGEST_NAME_WORDS;
    let is_all_names = roles.len() == row.cells.len() && roles.contains(&Role::Word);
    let could_be_names = stands_first && (roles.len() >= 2 || row.texts().all(is_short));
    !row.is_single() && names_content && (is_all_names || could_be_names)
}

/// In a list of one column, `word` may be a header or a word: the rows around it decide.
fn is_narrow_header(table: &Table, at: usize, follows_size: bool) -> bool {
    let row = &table.rows[at];
    let is_plain = table.source == Source::Plain;
    if role_of(row.first()) != Some(Role::Word) || at + 1 == table.rows.len() {
        return false;
    }
    let is_capital = |row: &Row| row.first().starts_with(char::is_uppercase);
    let stands_out = row.first().ends_with(':')
        || (is_capital(row) && !table.rows[at + 1..].iter().take(HEADER_ROWS).any(is_capital));
    if at == 0 {
        return stands_out || !(is_plain && follows_size);
    }
    let follows_gap = table.rows[at - 1].number + 1 < row.number;
    let is_heading = |row: &Row| row.first().contains(' ') || (stands_out && is_capital(row));
    table.rows[..at].iter().all(is_heading) && (stands_out || follows_gap || !is_plain)
}
