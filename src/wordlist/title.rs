//! Tells a title from a first entry, where nothing labels it.

use super::markers::Markers;
use super::prose::{is_capital, is_numeric, most, word_count};
use super::table::{Row, Table};

/// Whether the first row differs from the rest as a title does.
pub(super) fn starts_with_title(table: &Table) -> bool {
    let Some((row, rest)) = table.rows.split_first().filter(|(_, rest)| !rest.is_empty()) else {
        return false;
    };
    let first = row.first();
    if !row.is_single() || is_numeric(first) {
        return false;
    }
    let markers = Markers::of(rest.iter().map(Row::first));
    let is_numbered = |row: &Row| !row.is_single() && !row.first().contains(char::is_alphabetic);
    let is_marked = |row: &Row| markers.strip(row.first()).is_some() || is_numbered(row);
    if is_marked(row) {
        return false;
    }
    let is_set_apart = first.contains(' ') || rest[0].number > row.number + 1;
    let is_above_one_line = rest.len() == 1 && rest[0].cells.len() > 2;
    let is_above_items =
        || (rest.len() > 1 && rest.iter().all(is_marked)) || (markers.mark_most && is_set_apart);
    let is_above_numbers =
        || is_set_apart && rest.len() > 1 && rest.iter().all(|row| row.texts().all(is_numeric));
    first.ends_with(':')
        || is_above_one_line
        || is_above_items()
        || is_above_numbers()
        || ((is_capital(first) || table.is_crossword || table.is_first_set_apart())
            && is_above_table(rest, is_set_apart))
        || (table.is_first_set_apart() && is_above_words(first, rest))
}

/// Where other rows lack a clue too, only its capital tells the first from them.
fn is_above_table(rest: &[Row], is_set_apart: bool) -> bool {
    let is_unlike_a_title = |row: &Row| {
        !row.is_single()
            || word_count(row.first()) > 3
            || row.first().starts_with(char::is_lowercase)
    };
    (is_set_apart || rest.len() > 1)
        && most(rest, |row| !row.is_single())
        && rest.iter().all(is_unlike_a_title)
}

/// `New York` above `Paris` is a name like the rest, though an empty line follows it.
fn is_above_words(first: &str, rest: &[Row]) -> bool {
    let is_like_the_rest = word_count(first) < 3
        && !first.contains(char::is_numeric)
        && rest.iter().any(|row| is_capital(row.first()));
    first.contains(' ') && is_capital(first) && !is_like_the_rest
}
