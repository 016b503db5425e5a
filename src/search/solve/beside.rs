//! A table with the words in a column beside the grid.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::lines::DELIMITERS;
use crate::text::Spelling;
use crate::wordlist::split_fields;

/// The cells of a row, by their columns.
type Cells = BTreeMap<u32, String>;

/// `text` with what stands beside its grid moved below it, if anything does.
pub(super) fn with_words_below(text: &str, spelling: &Spelling) -> Option<String> {
    let delimiter = DELIMITERS.into_iter().find(|&mark| text.contains(mark))?;
    // Most grids have only letters, and the largest would take long to store in this way.
    let is_long = |cell: &str| cell.trim().chars().nth(1).is_some();
    let is_word = |cell: &str| is_long(cell) && spelling.single_letter(cell).is_none();
    let is_mixed = |line: &str| {
        line.split(delimiter).any(is_word)
            && line.split(delimiter).filter(|it| !is_word(it)).count() > 1
    };
    text.lines().find(|line| is_mixed(line))?;

    let mut rows: BTreeMap<u32, Cells> = BTreeMap::new();
    let add = |line, column, cell: &str| {
        if !cell.trim().is_empty() {
            rows.entry(line).or_default().insert(column, cell.trim().replace('\n', " "));
        }
        Ok(())
    };
    split_fields(text, delimiter, add).ok()?;
    let is_of_grid = |cells: &Cells| cells.values().filter(|cell| !is_word(cell)).count() > 1;
    let columns = grid_columns(rows.values().filter(|cells| is_of_grid(cells)), &is_word)?;

    let mut lines: Vec<String> = Vec::new();
    let mut words: Vec<&str> = Vec::new();
    let mut is_above_grid = true;
    for (&line, cells) in &rows {
        lines.resize(line as usize - 1, String::new());
        if is_of_grid(cells) {
            is_above_grid = false;
            let cell = |column| cells.get(&column).map_or("", String::as_str);
            lines.push(columns.clone().map(cell).collect::<Vec<_>>().join("\t"));
            words.extend(cells.iter().filter(|it| !columns.contains(it.0)).map(|it| it.1.as_str()));
        } else if is_above_grid {
            lines.push(cells.values().map(String::as_str).collect::<Vec<_>>().join(" "));
        } else {
            words.extend(cells.values().map(String::as_str));
        }
    }
    Some(format!("{}\n\n{}", lines.join("\n"), words.join("\n")))
}

/// The columns of letters, if there are others beside them.
fn grid_columns<'a>(
    rows: impl Iterator<Item = &'a Cells>,
    is_word: &dyn Fn(&str) -> bool,
) -> Option<RangeInclusive<u32>> {
    // For each column, how many more letters it has than words.
    let mut leads: BTreeMap<u32, i64> = BTreeMap::new();
    for (&column, cell) in rows.flatten() {
        *leads.entry(column).or_default() += if is_word(cell) { -1 } else { 1 };
    }
    let mut of_letters = leads.iter().filter(|(_, lead)| **lead > 0).map(|(&column, _)| column);
    let columns = of_letters.next()?..=of_letters.next_back()?;
    leads.keys().any(|column| !columns.contains(column)).then_some(columns)
}
