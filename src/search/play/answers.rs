//! What a game answers its player.

use crate::grid::{Cell, Direction, Placement};

/// What a claim came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClaimOutcome {
    /// No word is there.
    NoWord,
    /// A listed word, found just now.
    Found,
    /// A word that was found before.
    AlreadyFound,
    /// A secret word, found just now.
    SecretFound,
    /// A bonus word, found just now.
    BonusFound,
}

/// What a claim came to, and the word that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the claim came to.
    pub outcome: ClaimOutcome,
    /// The word as it was typed, unless there is none.
    pub word: Option<String>,
    /// Its number, if it is a word of the puzzle.
    pub index: Option<usize>,
}

/// A word that the player found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// The word as it was typed.
    pub word: String,
    /// Its number in the puzzle; `None` for a bonus word.
    pub index: Option<usize>,
    /// Where the player found it, which for a word inside another may not be where it was placed.
    pub placement: Placement,
}

/// What has become of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    /// It is outside the shape.
    Outside,
    /// No found word uses it.
    Open,
    /// A found word uses it, and an unfound word still needs it.
    Shared,
    /// A found word uses it, and no other needs it.
    Found,
}

/// Help towards one word. Each hint for the same word tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The number of the word.
    pub word: usize,
    /// Its first cell.
    pub start: Cell,
    /// Its direction, from the second hint on.
    pub direction: Option<Direction>,
    /// Its last cell, from the third hint on.
    pub end: Option<Cell>,
}
