//! A crossword in the open format ipuz, version 2, for other programs.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::puzzle::Crossword;
use crate::grid::{Cell, Direction};
use crate::saved::to_json;
use crate::sheet::part_lengths;

const BLOCK: &str = "#";
/// The mark of a cell with no number. As the number 0, some readers take it for a clue's number.
const EMPTY: &str = "0";

impl Crossword {
    /// The format has no way to say that words run leftwards, so such a grid is written mirrored:
    /// its words and numbers are then those that any reader expects.
    pub fn to_ipuz(&self) -> String {
        let starts = self.placements.iter().map(|place| place.start());
        let numbers: HashMap<Cell, u32> = starts.zip(self.numbers()).collect();
        let circled: HashSet<Cell> = self.grid.circled_cells().iter().copied().collect();
        let shown = |cell: Cell, letter: &str| {
            let number = numbers.get(&cell).map_or(json!(EMPTY), |number| json!(number));
            let mut shown = json!({"cell": number});
            if circled.contains(&cell) {
                shown["style"] = json!({"shapebg": "circle"});
            }
            if self.is_given(cell) {
                shown["value"] = letter.into();
            }
            if shown.as_object().is_some_and(|fields| fields.len() > 1) { shown } else { number }
        };
        let mut ipuz = json!({
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/crossword#1"],
            "origin": "wordgames",
            "dimensions": {"width": self.grid.width, "height": self.grid.height},
            "block": BLOCK,
            "empty": EMPTY,
            "showenumerations": true,
            "puzzle": self.ipuz_rows(&shown),
            "solution": self.ipuz_rows(&|_, letter| letter.into()),
            "clues": {"Across": self.ipuz_clues(self.across()), "Down": self.ipuz_clues(Direction::S)},
        });
        let message = self.grid.message.as_ref().map(|message| &message.text);
        let texts = [
            ("title", self.grid.title.as_ref()),
            ("notes", self.grid.note.as_ref()),
            ("answer", message),
        ];
        for (field, text) in texts {
            if let Some(text) = text {
                ipuz[field] = as_html(text).into();
            }
        }
        to_json(&ipuz)
    }

    fn ipuz_rows(&self, value: &dyn Fn(Cell, &str) -> Value) -> Value {
        let width = self.grid.width;
        let at = |row, nth| {
            let cell =
                Cell { row, column: if self.grid.right_to_left { width - 1 - nth } else { nth } };
            self.grid.letter(cell).map_or(BLOCK.into(), |letter| value(cell, letter))
        };
        (0..self.grid.height)
            .map(|row| (0..width).map(|nth| at(row, nth)).collect::<Value>())
            .collect()
    }

    fn ipuz_clues(&self, direction: Direction) -> Value {
        let clue = |(word, number): (usize, u32)| {
            let lengths = part_lengths(self.grid.words[word].entry.text(), &self.grid.spelling);
            let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
            json!({"number": number, "clue": as_html(&self.clue(word)), "enumeration": lengths.join(" ")})
        };
        self.numbered(direction).into_iter().map(clue).collect()
    }
}

/// The format's texts are HTML, so a user's must be escaped to stay text.
fn as_html(text: &str) -> String {
    html_escape::encode_text(text).into()
}
