//! A word search game as JSON: the puzzle, the words found, the hints given, and in which order.
//!
//! Opening it plays the moves again, so no file can hold a state that the rules do not lead to.

use serde::{Deserialize, Serialize};

use super::answers::Find;
use super::bonus::Bonus;
use super::game::{SearchGame, SearchMove};
use super::hints::LAST_HINT;
use crate::grid::Placement;
use crate::limits;
use crate::message::Result;
use crate::saved::{SavedFormat, to_json};
use crate::search::puzzle::SavedPuzzle;
use crate::wordlist::WordList;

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
    /// The same with those that were taken back, if any were.
    #[serde(skip_serializing_if = "Option::is_none")]
    hints_seen: Option<Vec<u8>>,
    /// The bonus words that the grid has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bonus: Vec<String>,
    /// Absent where they came in the order of the words, which is assumed for a file of release 1.0.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<SavedMove>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedMove {
    /// The word with this number was found.
    Find(usize),
    /// A bonus word was found here.
    Bonus(Placement),
    Hint(usize),
    GiveUp,
}

impl From<&SearchMove> for SavedMove {
    fn from(played: &SearchMove) -> Self {
        match played {
            SearchMove::Find(find) => find.index.map_or(Self::Bonus(find.placement), Self::Find),
            SearchMove::Hint(word) => Self::Hint(*word),
            SearchMove::GiveUp => Self::GiveUp,
        }
    }
}

impl SearchGame {
    /// The whole game, puzzle included, as JSON.
    pub fn to_json(&self) -> String {
        let moves: Vec<SavedMove> = self.moves.iter().map(SavedMove::from).collect();
        to_json(&SavedGame {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            puzzle: SavedPuzzle::new(self.puzzle()),
            found: self.found.clone(),
            hints: self.hints.clone(),
            hints_seen: (self.hints_seen != self.hints).then(|| self.hints_seen.clone()),
            bonus: self.bonus.in_grid(self.puzzle()).into(),
            moves: (moves != moves_in_word_order(&self.found, &self.hints)).then_some(moves),
        })
    }

    /// Resumes a game that [`SearchGame::to_json`] saved.
    ///
    /// # Errors
    /// If it is of another format or a newer version, or contradicts itself.
    pub fn from_json(json: &str) -> Result<Self> {
        let SavedGame { puzzle, found, hints, hints_seen, bonus, moves, .. } = FORMAT.open(json)?;
        let mut game = Self::new(puzzle.into_puzzle()?);
        let hints_seen = hints_seen.unwrap_or_else(|| hints.clone());
        if [found.len(), hints.len(), hints_seen.len()] != [game.found.len(); 3] {
            return Err(FORMAT.damaged("its progress does not match its number of words"));
        }
        if hints.iter().chain(&hints_seen).any(|&count| count > LAST_HINT) {
            return Err(FORMAT.damaged("a word has had more hints than there are"));
        }
        game.restore_bonus(&bonus).map_err(|cause| FORMAT.damaged(&cause.to_string()))?;
        for saved in moves.unwrap_or_else(|| moves_in_word_order(&found, &hints)) {
            let played = game.checked(&saved, &found).map_err(|cause| FORMAT.damaged(&cause))?;
            game.play(played);
        }
        let has_unseen_hint = hints.iter().zip(&hints_seen).any(|(had, seen)| had > seen);
        if game.found != found || game.hints != hints || has_unseen_hint {
            return Err(FORMAT.damaged("its progress does not follow from its moves"));
        }
        game.hints_seen = hints_seen;
        game.bonus.allows_blocked = false;
        Ok(game)
    }

    fn restore_bonus(&mut self, words: &[String]) -> Result<()> {
        let mut list = WordList::new();
        for word in words {
            list.add(word, None)?;
        }
        let texts = list.entries().iter().map(|entry| entry.text().into());
        self.bonus = Bonus::restored(texts.collect(), self.puzzle().spelling());
        Ok(())
    }

    /// The move that `saved` stands for, or why the rules do not allow it now.
    fn checked(
        &self,
        saved: &SavedMove,
        found: &[Option<Placement>],
    ) -> std::result::Result<SearchMove, String> {
        let impossible = || format!("move {} is not possible", self.moves.len() + 1);
        match *saved {
            _ if self.has_given_up() => Err(impossible()),
            SavedMove::Find(word) => {
                let run = found.get(word).copied().flatten().ok_or_else(impossible)?;
                let wrong = || format!("word {word} is not at {run}, where it says it was found");
                self.new_find(Some(word), run).map(SearchMove::Find).ok_or_else(wrong)
            }
            SavedMove::Bonus(run) => {
                self.new_find(None, run).map(SearchMove::Find).ok_or_else(impossible)
            }
            SavedMove::Hint(word) if self.hints.get(word).is_some_and(|&had| had < LAST_HINT) => {
                Ok(SearchMove::Hint(word))
            }
            SavedMove::Hint(_) => Err(impossible()),
            SavedMove::GiveUp => Ok(SearchMove::GiveUp),
        }
    }

    fn new_find(&self, index: Option<usize>, run: Placement) -> Option<Find> {
        if !(2..=limits::GRID_SIDE.most).contains(&(run.length as usize)) {
            return None;
        }
        let is_it = |find: &Find| find.index == index && find.placement == run;
        self.readings(run).into_iter().find(is_it).filter(|find| !self.has_found(find))
    }
}

/// The moves of a file that does not say in which order they came.
fn moves_in_word_order(found: &[Option<Placement>], hints: &[u8]) -> Vec<SavedMove> {
    let mut moves = Vec::new();
    for (word, (found, &hints)) in found.iter().zip(hints).enumerate() {
        moves.extend((0..hints).map(|_| SavedMove::Hint(word)));
        moves.extend(found.map(|_| SavedMove::Find(word)));
    }
    moves
}
