//! A word search game as JSON: the puzzle, the words found and the hints given.

use serde::{Deserialize, Serialize};

use super::game::{LAST_HINT, Reading, SearchGame};
use crate::error::Result;
use crate::limits;
use crate::saved::{SavedFormat, to_json};
use crate::search::grid::Placement;
use crate::search::puzzle::SavedPuzzle;

const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.search-game",
    version: 1,
    noun: "saved game",
    limit: &limits::SAVED_BYTES,
};

#[derive(Serialize, Deserialize)]
struct SavedGame<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    puzzle: SavedPuzzle<'a>,
    /// For each word, where it was found.
    found: Vec<Option<Placement>>,
    /// For each word, how many hints it has had.
    hints: Vec<u8>,
}

impl SearchGame {
    /// The whole game, puzzle included, as JSON.
    pub fn to_json(&self) -> String {
        to_json(&SavedGame {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            puzzle: SavedPuzzle::new(self.puzzle()),
            found: self.found.clone(),
            hints: self.hints.clone(),
        })
    }

    /// Resumes a game that [`SearchGame::to_json`] saved.
    ///
    /// # Errors
    /// If it is of another format or a newer version, or contradicts itself.
    pub fn from_json(json: &str) -> Result<Self> {
        let SavedGame { puzzle, found, hints, .. } = FORMAT.open(json)?;
        let mut game = Self::new(puzzle.into_puzzle()?);
        if found.len() != game.found.len() || hints.len() != game.hints.len() {
            return Err(FORMAT.damaged("its progress does not match its number of words"));
        }
        if hints.iter().any(|&count| count > LAST_HINT) {
            return Err(FORMAT.damaged("a word has had more hints than there are"));
        }
        for (word, run) in found.into_iter().enumerate() {
            let Some(run) = run else { continue };
            let is_as_long = run.length == game.puzzle().placements[word].length;
            if !is_as_long || !game.readings(run).contains(&Reading { word, run }) {
                return Err(FORMAT
                    .damaged(&format!("word {word} is not at {run}, where it says it was found")));
            }
            game.mark_found(word, run);
        }
        game.hints = hints;
        Ok(game)
    }
}
