//! What a player can type. Rows are numbered from 0, as in the key, and columns are lettered.

use wordgames::{Cell, Orientation};

#[derive(Debug, PartialEq)]
pub enum Move {
    Select(Cell, Cell),
    Claim(String, Cell, Orientation),
    /// For a chosen word, or for the next.
    Hint(Option<String>),
    Undo,
    Restart,
    GiveUp,
    Show,
}

impl Move {
    pub fn parse(line: &str) -> Option<Self> {
        let parts: Vec<&str> =
            line.split([' ', '\t', ',']).filter(|part| !part.is_empty()).collect();
        let claim = |word: &[&str], start: Option<Cell>, way: &str| {
            Some(Self::Claim(word.join(" "), start?, way.parse().ok()?))
                .filter(|_| !word.is_empty())
        };
        let found = match parts[..] {
            [] => Some(Self::Show),
            [only] => match only.trim_start_matches('/').to_lowercase().as_str() {
                "hint" | "?" => Some(Self::Hint(None)),
                "undo" => Some(Self::Undo),
                "restart" | "reset" => Some(Self::Restart),
                "giveup" | "give-up" => Some(Self::GiveUp),
                run => run
                    .split_once(['-', ':'])
                    .and_then(|(start, end)| Self::select(named(start), named(end))),
            },
            [start, end] => Self::select(named(start), named(end)),
            [row, column, end_row, end_column] => {
                Self::select(cell(row, column), cell(end_row, end_column))
            }
            _ => None,
        };
        let found = found.or_else(|| match &parts[..] {
            [word @ .., row, column, way] if cell(row, column).is_some() && !word.is_empty() => {
                claim(word, cell(row, column), way)
            }
            [word @ .., start, way] => claim(word, named(start), way),
            _ => None,
        });
        found.or_else(|| Self::command(&parts))
    }

    /// A command of several words.
    fn command(parts: &[&str]) -> Option<Self> {
        let (first, rest) = parts.split_first()?;
        match first.trim_start_matches('/').to_lowercase().as_str() {
            "hint" | "?" => Some(Self::Hint(Some(rest.join(" ")))),
            "give" if rest.concat().eq_ignore_ascii_case("up") => Some(Self::GiveUp),
            _ => None,
        }
    }

    fn select(start: Option<Cell>, end: Option<Cell>) -> Option<Self> {
        Some(Self::Select(start?, end?))
    }
}

/// A to Z, then AA, as in a spreadsheet.
pub fn column_name(column: u32) -> String {
    let before = (column / 26).checked_sub(1).map(column_name).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", column_name(cell.column), cell.row)
}

/// A row's number, and a column's number or letters.
fn cell(row: &str, column: &str) -> Option<Cell> {
    let add_letter = |sum: u32, letter: char| {
        sum.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(9).filter(|&it| it > 0)?)
    };
    let column =
        column.parse().ok().or_else(|| column.chars().try_fold(0, add_letter)?.checked_sub(1))?;
    Some(Cell { row: row.parse().ok()?, column })
}

/// A cell as `b2`, or as `2b`.
pub fn named(name: &str) -> Option<Cell> {
    let (row, column) =
        (name.trim_matches(char::is_alphabetic), name.trim_matches(char::is_numeric));
    cell(row, column).filter(|_| row.len() + column.len() == name.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_name_is_read_back() {
        assert_eq!([0, 25, 26, 701, 702].map(column_name), ["A", "Z", "AA", "ZZ", "AAA"]);
        for column in 0..2_000 {
            assert_eq!(named(&cell_name(Cell { row: 7, column })), Some(Cell { row: 7, column }));
        }
    }

    #[test]
    fn a_move_can_be_typed_in_several_ways() {
        let (start, end) = (Cell { row: 2, column: 1 }, Cell { row: 2, column: 5 });
        for line in ["b2 f2", "B2-F2", "2b, 2f", "2 1 2 5", "2 b 2 f"] {
            assert_eq!(Move::parse(line), Some(Move::Select(start, end)), "{line}");
        }
        for line in ["polar bear 2 1 horizontal", "polar bear 2 b h", "polar bear b2 H"] {
            assert_eq!(
                Move::parse(line),
                Some(Move::Claim("polar bear".into(), start, Orientation::Horizontal)),
                "{line}"
            );
        }
        for line in ["b2", "b2 f", "cat 2 b sideways", "b99999999999 a1", "é1 a2"] {
            assert_eq!(Move::parse(line), None, "{line}");
        }
    }
}
