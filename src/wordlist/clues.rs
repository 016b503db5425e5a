//! Puts a clue together from its cells, and takes off what is no part of it.

use super::columns::Chosen;
use super::markers::after_certain_marker;
use super::prose::before_lengths;
use super::table::{Field, Row, Table};

/// A clue in the last column that goes on past commas or semicolons which were typed as part of
/// it, and the column at which it ends.
pub(super) fn clue_at_end(table: &Table, row: &Row, chosen: &Chosen) -> Option<(String, u32)> {
    let mark = table.delimiter.filter(|mark| matches!(mark, ',' | ';'))?;
    let first = row.field(chosen.width - 1).filter(|_| row.width > chosen.width)?;
    row.field(chosen.word_of_clue(first)?)?;
    let mut clue = table.typed(row, first).to_owned();
    let mut end = chosen.width;
    let is_prose = |cell: &&Field| cell.follows_space || !table.quotes_delimiter;
    for cell in row.cells.iter().filter(|cell| cell.column >= chosen.width).take_while(is_prose) {
        clue.push(mark);
        clue.extend([if cell.follows_space { " " } else { "" }, table.typed(row, cell)]);
        end = cell.column + 1;
    }
    Some((clue, end))
}

/// A clue that stood before its answer, without its number and the answer's length.
pub(super) fn bare_clue<'t>(table: &Table, clue: &'t str, word: &str) -> &'t str {
    let letters = word.chars().filter(|mark| mark.is_alphanumeric()).count();
    let clue = before_lengths(clue).filter(|it| it.1 == letters).map_or(clue, |it| it.0);
    let numbered = clue.split_once(' ').filter(|(first, _)| first.parse::<u8>().is_ok());
    let after_number = numbered.filter(|_| table.is_crossword).map(|(_, rest)| rest);
    after_certain_marker(clue).or(after_number).unwrap_or(clue)
}
