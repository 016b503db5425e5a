//! Finds the row that names the columns.

use super::prose::{is_capital, word_count};
use super::read_options::ReadOptions;
use super::roles::{Role, is_header_name, role_of, same_name};
use super::table::{Row, Source, Table};

/// How far down a header may stand, below titles and notes.
pub(super) const HEADER_ROWS: usize = 10;

/// A column's name is seldom longer.
const LONGEST_NAME_WORDS: usize = 2;

/// The place of the row that has the usual names of columns, or one that the user named.
pub(super) fn find_header(
    table: &Table,
    options: &ReadOptions,
    follows_size: bool,
) -> Option<usize> {
    let top = &table.rows[..table.rows.len().min(HEADER_ROWS)];
    let column = options.column.as_deref();
    if column == Some("spaces") || options.header == Some(false) {
        return None;
    }
    let is_name = |name: &&str| {
        name.chars().count() > 1 && name.parse::<u32>().is_err() && !["all", "none"].contains(name)
    };
    let names = [column, options.clue_column.as_deref()].into_iter().flatten().filter(is_name);
    let has_name = |row: &Row| names.clone().any(|name| row.texts().any(|it| same_name(it, name)));
    let first_wide = top.iter().position(|row| !row.is_single());
    if table.source == Source::Separated {
        // A line with no clue is a word, however much it looks like a title or a header.
        let at = first_wide.filter(|&at| at == 0 || top[at - 1].number + 1 < top[at].number)?;
        return (at < 2 && (has_name(&top[at]) || top[at].texts().all(is_header_name)))
            .then_some(at);
    }
    let wide = (0..top.len()).find(|&at| {
        let stands_first = first_wide == Some(at) && at + 1 < table.rows.len();
        has_name(&top[at]) || is_wide_header(&top[at], stands_first)
    });
    if wide.is_some() || first_wide.is_some() || matches!(column, Some("all" | "line")) {
        return wide;
    }
    (0..top.len()).find(|&at| is_narrow_header(table, at, follows_size))
}

/// Two known names make a header. So does one, at the top, beside what could be other names:
/// `answer,"a reply to a question"` is an entry.
fn is_wide_header(row: &Row, stands_first: bool) -> bool {
    let roles: Vec<Role> =
        row.texts().take(1 << 10).filter_map(role_of).filter(|&role| role != Role::Size).collect();
    let has_passages =
        roles.contains(&Role::Title) && row.texts().any(|it| same_name(it, "passage"));
    let is_content = |role: &Role| matches!(role, Role::Word | Role::Clue);
    let has_pictures = roles == [Role::Picture] && row.cells.len() == 2;
    let names_content = roles.iter().any(is_content) || has_passages || has_pictures;
    let is_short = |text: &str| word_count(text) <= LONGEST_NAME_WORDS;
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
    let is_capital = |row: &Row| is_capital(row.first());
    let stands_out = row.first().ends_with(':')
        || (is_capital(row) && !table.rows[at + 1..].iter().take(HEADER_ROWS).any(is_capital));
    if at == 0 {
        return stands_out || !(is_plain && follows_size);
    }
    let follows_gap = table.rows[at - 1].number + 1 < row.number;
    let is_heading = |row: &Row| row.first().contains(' ') || (stands_out && is_capital(row));
    table.rows[..at].iter().all(is_heading) && (stands_out || follows_gap || !is_plain)
}

/// Whether the first row, which has no known names, differs from the rest as a header does.
pub(super) fn may_be_header(table: &Table) -> bool {
    /// Fewer rows than this show no pattern for the first to break.
    const FEWEST_ROWS: usize = 2;
    let Some((first, rest)) = table.rows.split_first() else { return false };
    let rest = &rest[..rest.len().min(10 * HEADER_ROWS)];
    let below = |column| rest.iter().filter_map(move |row: &Row| row.get(column));
    let all_below = |column, holds: &dyn Fn(&str) -> bool| {
        below(column).count() >= FEWEST_ROWS && below(column).all(holds)
    };
    let has_the_only_capital = first.cells.iter().any(|cell| {
        is_capital(&cell.text) && all_below(cell.column, &|it| it.starts_with(char::is_lowercase))
    });
    if let [only] = &first.cells[..] {
        // Where the user named the separator, a line without it is a word with no clue.
        if table.source == Source::Separated {
            return false;
        }
        let is_long = word_count(&only.text) > LONGEST_NAME_WORDS;
        let is_above_words = is_long && all_below(only.column, &|text| word_count(text) == 1);
        let is_set_apart = table.is_first_set_apart() || is_above_words;
        return has_the_only_capital || (is_capital(&only.text) && is_set_apart);
    }
    let are_names = first.cells.iter().all(|cell| {
        word_count(&cell.text) <= LONGEST_NAME_WORDS
            && cell.text.starts_with(char::is_alphabetic)
            && below(cell.column).all(|text| text != cell.text)
    });
    let is_unlike_its_column = first.cells.iter().any(|cell| {
        let is_above_prose =
            || all_below(cell.column, &|text| word_count(text) > LONGEST_NAME_WORDS);
        (word_count(&cell.text) == 1 && is_above_prose())
            || all_below(cell.column, &|text| text.starts_with(char::is_numeric))
    });
    let is_table = !matches!(table.source, Source::Glossary | Source::Separated);
    let has_capitals =
        first.texts().flat_map(str::split_whitespace).all(|it| !it.starts_with(char::is_lowercase));
    are_names
        && !rest.is_empty()
        && (has_the_only_capital || is_unlike_its_column || (is_table && has_capitals))
}
