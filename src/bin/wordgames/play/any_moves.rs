//! What the player of a crossword, a fill-in or a snake can type.

use wordgames::Cell;

use super::moves::named;

#[derive(Debug, PartialEq)]
pub enum AnyMove {
    /// A word for a place, or a letter for a cell. No letter rubs a cell out.
    Enter(Target, String),
    Claim(Vec<Cell>),
    Check,
    Reveal(Target),
}

#[derive(Debug, PartialEq)]
pub enum Target {
    /// Such as `1a` or `2d`.
    Place { number: u32, is_down: bool },
    /// Such as `b2`. Here its letter comes first, or `2d` could be a cell too.
    Cell(Cell),
    /// A word's number in the list of a snake, from 1.
    Word(usize),
}

impl AnyMove {
    pub fn parse(line: &str, is_snake: bool) -> Option<Self> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match first.trim_start_matches('/').to_lowercase().as_str() {
            "check" => Some(Self::Check),
            "reveal" => Target::parse(rest.trim()).map(Self::Reveal),
            _ if is_snake => {
                let names = line.split([' ', '\t', ',', '-']).filter(|name| !name.is_empty());
                names.map(named).collect::<Option<_>>().map(Self::Claim)
            }
            _ => Some(Self::Enter(Target::parse(first)?, rest.trim().into())),
        }
    }
}

impl Target {
    fn parse(name: &str) -> Option<Self> {
        let way = name.trim_start_matches(|it: char| it.is_ascii_digit());
        let Ok(number) = name[..name.len() - way.len()].parse::<u32>() else {
            return named(name).map(Self::Cell);
        };
        match way.trim().to_lowercase().as_str() {
            "" => Some(Self::Word(number as usize)),
            "a" | "across" => Some(Self::Place { number, is_down: false }),
            "d" | "down" => Some(Self::Place { number, is_down: true }),
            _ => None,
        }
    }
}
