//! A class set or a book as JSON, so that it can be printed again as it was.

use serde::{Deserialize, Serialize};

use super::Batch;
use super::puzzle_saved::{SavedPuzzle, one_line};
use crate::error::Result;
use crate::limits;
use crate::saved::{SavedFormat, to_json};

const FORMAT: SavedFormat =
    SavedFormat { name: "wordgames.batch", version: 1, noun: "class set or book" };

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    format: String,
    version: u64,
    book: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(borrow)]
    puzzles: Vec<SavedPuzzle<'a>>,
}

impl Batch {
    /// All the puzzles, and a book's title, as JSON.
    pub fn to_json(&self) -> String {
        to_json(&Saved {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            book: self.book.is_some(),
            title: self.book.clone().flatten(),
            puzzles: self.puzzles.iter().map(SavedPuzzle::new).collect(),
        })
    }

    /// Opens what [`Batch::to_json`] saved, and checks each puzzle's key against its grid.
    pub fn from_json(json: &str) -> Result<Self> {
        let Saved { book, title, puzzles: saved, .. } = FORMAT.open(json)?;
        limits::PUZZLES.check(saved.len())?;
        if saved.is_empty() {
            return Err(FORMAT.damaged("it has no puzzle"));
        }
        let title = title.as_deref().map(one_line).transpose();
        let title = title.map_err(|cause| FORMAT.damaged(&cause.to_string()))?;
        let mut puzzles = Vec::new();
        for (puzzle, number) in saved.into_iter().zip(1..) {
            let numbered = |error: crate::Error| error.about(&format!("puzzle {number}"));
            puzzles.push(puzzle.into_puzzle().map_err(numbered)?);
        }
        Ok(Self { puzzles, notices: Vec::new(), book: book.then_some(title) })
    }
}
