//! Says which ways the words of a grid run.

use crate::grid::{Direction, Directions};
use crate::message::Phrases;

/// The phrase for each way that words may run.
const WAYS: [(&str, &[Direction]); 5] = [
    ("right", &[Direction::E]),
    ("left", &[Direction::W]),
    ("down", &[Direction::S]),
    ("up", &[Direction::N]),
    ("diagonally", &[Direction::SE, Direction::SW, Direction::NE, Direction::NW]),
];

/// `directions` in words and in arrows, as the end of an instruction.
pub(crate) fn ways(directions: Directions, phrases: Phrases<'_>) -> String {
    if directions == Directions::ALL {
        return phrases.get("every-way").into();
    }
    let mut names = Vec::new();
    let mut arrows = Vec::new();
    for (name, ways) in WAYS {
        let allowed: Vec<_> = ways.iter().filter(|&&way| directions.has(way)).collect();
        if !allowed.is_empty() {
            names.push(phrases.get(name));
        }
        arrows.extend(allowed.into_iter().map(|way| way.arrow()));
    }
    phrases.with("with-arrows", &[&phrases.any_of(&names), &arrows.join("\u{a0}")])
}
