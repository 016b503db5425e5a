//! All that the player of a crossword or a fill-in may see.

use serde_json::{Value, json};

use super::play::CrosswordGame;
use crate::grid::Direction;
use crate::sheet::part_lengths;

impl CrosswordGame {
    /// The fields of a view that are its own. A fill-in's places say nothing of their words.
    pub fn view(&self) -> Value {
        let puzzle = &self.puzzle;
        let place = |(word, number): (usize, u32)| {
            let run = puzzle.placements[word];
            let mut place = json!({
                "number": number,
                "start": run.start(),
                "direction": run.direction,
                "length": run.length,
            });
            if !puzzle.is_fill_in {
                let text = puzzle.grid.words[word].entry.text();
                place["index"] = word.into();
                place["clue"] = puzzle.clue(word).into();
                place["picture"] = puzzle.grid.words[word].entry.picture().into();
                place["parts"] = part_lengths(text, &puzzle.grid.spelling).into();
            }
            place
        };
        let listed = |word: usize| {
            let text = puzzle.grid.words[word].entry.text();
            json!({"index": word, "word": text, "length": puzzle.placements[word].length})
        };
        let places = [puzzle.across(), Direction::S].into_iter().flat_map(|it| puzzle.numbered(it));
        let words = if puzzle.is_fill_in { puzzle.by_length() } else { Vec::new() };
        json!({
            "places": places.map(place).collect::<Value>(),
            "words": words.into_iter().map(listed).collect::<Value>(),
            "given": puzzle.given,
            "revealed": self.revealed,
            "wrong": self.wrong,
            "check_count": self.check_count,
        })
    }
}
