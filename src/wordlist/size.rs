//! The line above the words that gives the grid's size.

use super::entry::Entry;
use super::list::GivenSize;
use super::prose::{is_numeric, without_zero_decimals};
use super::roles::is_header_name;
use super::table::{Row, Table};
use crate::limits;
use crate::message::{Code, Error, Message, Result};

/// How far down a size may stand, below titles and notes.
const SIZE_ROWS: usize = 4;

/// A first line of one of these is as likely to be a year as a size.
const YEARS: std::ops::RangeFrom<u32> = 1_000..;

/// The size, and the place of its row, if there is one. One number alone is a size only if the
/// first row `may_be_set_aside`.
pub(super) fn find_size(
    table: &mut Table,
    may_be_set_aside: bool,
) -> Result<Option<(usize, GivenSize)>> {
    let mut top = table.rows.iter().take(SIZE_ROWS).enumerate();
    let Some((at, numbers)) = top.find_map(|(at, row)| Some((at, numbers_in(row.texts())?))) else {
        return Ok(None);
    };
    let (row, below) = (&table.rows[at], &table.rows[at + 1..]);
    let is_lone = numbers.len() == 1;
    let has_numbers_below = below.iter().any(|row| numbers_in(row.texts()).is_some());
    // Below the first line, a number among words or other numbers is an entry like them.
    let is_among_entries = (is_lone && at > 1)
        || below.is_empty()
        || table.rows[..at].iter().any(|row| row.texts().any(is_header_name))
        || has_numbers_below;
    let is_side = |side: usize| (1..=limits::GRID_SIDE.most).contains(&side);
    if (at > 0 && is_among_entries)
        || is_like_the_rest(row, below, is_lone)
        || (is_lone && !may_be_set_aside)
        || (is_lone && has_numbers_below && !numbers[0].parse().is_ok_and(is_side))
    {
        return Ok(None);
    }
    let mut size = given_size(table, row, &numbers)?;
    if is_lone && has_numbers_below {
        size.as_entry = Some(Entry::new(row.first(), None, size.origin)?);
    } else if is_lone && YEARS.contains(&size.width) {
        let text = format!("took {} for the size of the grid", table.cite(row));
        let notice = Message::new(Code::TookSize, text).naming("word", table.cite(row));
        table.account.doubt(notice.value_for("header", "no", "to make it a word"));
    }
    Ok(Some((at, size)))
}

/// Whether `row` is one of a list of numbers or sums, as `12` above `24`, or `7 x 8` above `6 + 7`.
fn is_like_the_rest(row: &Row, below: &[Row], is_lone: bool) -> bool {
    let Some(next) = below.first() else { return false };
    let has_thousands = row.first().split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    let are_all_numbers = || below.iter().all(|row| row.texts().all(is_numeric));
    if is_lone || has_thousands {
        return are_all_numbers();
    }
    next.texts().all(is_numeric) && shape(row) == shape(next)
}

/// A row with 0 for each number and ? for each sign.
fn shape(row: &Row) -> Vec<char> {
    let marks = row.texts().flat_map(|text| text.chars().chain(['\t']));
    let kind = |mark: char| match mark {
        '0'..='9' => '0',
        ' ' | '\t' => mark,
        _ => '?',
    };
    let mut shape: Vec<char> = marks.map(kind).collect();
    shape.dedup();
    shape
}

pub(super) fn given_size(table: &Table, row: &Row, numbers: &[String]) -> Result<GivenSize> {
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
pub(super) fn numbers_in<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Vec<String>> {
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
            let number = without_zero_decimals(part).replace('−', "-");
            if numbers.len() == 2 || !is_whole(&number) {
                return None;
            }
            numbers.push(number);
        }
        last = cell;
    }
    (!numbers.is_empty() && !last.ends_with(['x', 'X'])).then_some(numbers)
}
