//! A crossword, a fill-in or a snake being played. Each move goes to the kind that has it.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::any_puzzle::AnyPuzzle;
use super::kind::Kind;
use crate::crossword::{Crossword, CrosswordGame};
use crate::filled::FilledGrid;
use crate::grid::{Cell, Direction};
use crate::limits;
use crate::message::{Error, Phrases, Result, printable};
use crate::saved::{SavedFormat, to_json};
use crate::snake::{Snake, SnakeGame};

const FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.game",
    version: 1,
    noun: "saved game",
    limit: &limits::SAVED_BYTES,
};

/// A crossword, a fill-in or a snake being played.
///
/// ```
/// use wordgames::{AnyGame, Kind, Spec};
///
/// let mut spec = Spec::new();
/// spec.add_word("otter", Some("It floats on its back"))?;
/// spec.set_kind(Kind::Crossword);
/// let puzzle = spec.make(7)?;
/// let place = &puzzle.words()[0];
/// let mut game = AnyGame::new(&puzzle)?;
/// game.enter_word(place.cells[0], place.direction.unwrap(), "utter")?;
/// assert_eq!(game.check()?, [place.cells[0]]);
/// game.enter(place.cells[0], "o")?;
/// assert!(game.is_complete());
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AnyGame {
    puzzle: AnyPuzzle,
    play: Play,
}

#[derive(Clone, Debug)]
enum Play {
    Crossword(CrosswordGame),
    Snake(SnakeGame),
}

#[derive(Serialize, Deserialize)]
struct SavedGame<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    puzzle: &'a RawValue,
    progress: Value,
}

impl AnyGame {
    /// A game with no move made yet.
    ///
    /// # Errors
    /// For a word search, which is played as a [`SearchGame`](crate::SearchGame), and for a
    /// scramble, a match or a bingo card.
    pub fn new(puzzle: &AnyPuzzle) -> Result<Self> {
        let play = if let Some(crossword) = puzzle.0.as_kind::<Crossword>() {
            Play::Crossword(CrosswordGame::new(crossword.clone()))
        } else if let Some(snake) = puzzle.0.as_kind::<Snake>() {
            Play::Snake(SnakeGame::new(snake.clone()))
        } else {
            let is_search = puzzle.kind() == Kind::Search;
            let why =
                if is_search { "which has a game of its own" } else { "which is only printed" };
            return Err(puzzle.kind().cannot(why));
        };
        Ok(Self { puzzle: puzzle.clone(), play })
    }

    /// The puzzle being played, with its answers.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// What the player sees in `cell`, which is "" while it is empty. `None` where there is no cell.
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        match &self.play {
            Play::Crossword(game) => game.letter(cell),
            Play::Snake(game) => game.puzzle.grid.letter(cell),
        }
    }

    /// Writes one letter in a cell of a crossword or a fill-in. Blank text rubs it out.
    ///
    /// # Errors
    /// If there is no such cell, `letter` is not one letter, or it would change one that was given
    /// or revealed; and for a snake.
    pub fn enter(&mut self, cell: Cell, letter: &str) -> Result<()> {
        self.crossword()?.enter(cell, letter)
    }

    /// Writes `word` in the place that begins at `start` and runs in `direction`, all or nothing.
    ///
    /// # Errors
    /// If there is no such place or the word is of another length, and as [`AnyGame::enter`].
    pub fn enter_word(&mut self, start: Cell, direction: Direction, word: &str) -> Result<()> {
        self.crossword()?.enter_word(start, direction, word)
    }

    /// The cells whose letters are wrong, row by row. The view marks each until it changes.
    ///
    /// # Errors
    /// For a snake.
    pub fn check(&mut self) -> Result<Vec<Cell>> {
        Ok(self.crossword()?.check())
    }

    /// Whether a check found `cell` wrong, and it has not changed since.
    pub fn is_wrong(&self, cell: Cell) -> bool {
        matches!(&self.play, Play::Crossword(game) if game.wrong.contains(&cell))
    }

    /// Writes the right letter in `cell`, for good.
    ///
    /// # Errors
    /// If there is no such cell, and for a snake.
    pub fn reveal(&mut self, cell: Cell) -> Result<()> {
        self.crossword()?.reveal(cell)
    }

    /// Reveals all of the word at `index`: its letters, or in a snake its path.
    ///
    /// # Errors
    /// If `index` is out of range.
    pub fn reveal_word(&mut self, index: usize) -> Result<()> {
        let count = self.grid().words.len();
        if index >= count {
            return Err(Error::out_of_range(index, count));
        }
        match &mut self.play {
            Play::Crossword(game) => {
                game.puzzle.placements[index].cells().try_for_each(|cell| game.reveal(cell))?;
            }
            Play::Snake(game) => game.reveal_word(index),
        }
        Ok(())
    }

    /// Finds the word of a snake that `path` spells from either end, and returns its index. `None`
    /// if it spells no word that is still hidden.
    ///
    /// # Errors
    /// If a cell is outside the grid or its shape, and for any other kind.
    pub fn claim(&mut self, path: &[Cell]) -> Result<Option<usize>> {
        match &mut self.play {
            Play::Snake(game) => game.claim(path),
            Play::Crossword(_) => Err(self.puzzle.kind().cannot("which has no path to claim")),
        }
    }

    /// Whether this is a snake whose word at `index` is found or revealed.
    pub fn is_found(&self, index: usize) -> bool {
        matches!(&self.play, Play::Snake(game) if game.is_found(index))
    }

    /// Whether every cell is right, or every word of a snake is found or revealed.
    pub fn is_complete(&self) -> bool {
        match &self.play {
            Play::Crossword(game) => game.is_complete(),
            Play::Snake(game) => game.is_complete(),
        }
    }

    /// The hidden message, once the game is complete.
    pub fn message(&self) -> Option<&str> {
        self.puzzle.message().filter(|_| self.is_complete())
    }

    /// All that the player may see, as JSON for a server to send. It holds no answer, and no seed
    /// from which to make them again. With `clues`, a snake's hidden words that have one are left out.
    pub fn view(&self, clues: bool) -> String {
        let grid = self.grid();
        let row =
            |row| Vec::from_iter((0..grid.width).map(|column| self.letter(Cell { row, column })));
        let mut view = match &self.play {
            Play::Crossword(game) => game.view(),
            Play::Snake(game) => game.view(clues),
        };
        let shared = [
            ("kind", json!(self.puzzle.kind().name())),
            ("title", json!(grid.title)),
            ("note", json!(grid.note)),
            ("language", json!(grid.spelling.language.tag())),
            ("right_to_left", json!(grid.right_to_left)),
            ("width", json!(grid.width)),
            ("height", json!(grid.height)),
            ("rows", json!(Vec::from_iter((0..grid.height).map(row)))),
            ("circled", json!(grid.circled_cells())),
            ("is_complete", json!(self.is_complete())),
            ("message", json!(self.message())),
        ];
        for (name, value) in shared {
            view[name] = value;
        }
        to_json(&view)
    }

    /// The whole game, puzzle and answers included, as JSON.
    pub fn to_json(&self) -> String {
        let puzzle = self.puzzle.to_json();
        to_json(&SavedGame {
            format: FORMAT.name.into(),
            version: FORMAT.version,
            puzzle: serde_json::from_str(&puzzle).expect("a saved puzzle is JSON"),
            progress: match &self.play {
                Play::Crossword(game) => json!(game.progress()),
                Play::Snake(game) => json!(game.progress()),
            },
        })
    }

    /// Resumes a game that [`AnyGame::to_json`] saved.
    ///
    /// # Errors
    /// If it is of another format or a newer version, or contradicts itself.
    pub fn from_json(json: &str) -> Result<Self> {
        let SavedGame { puzzle, progress, .. } = FORMAT.open(json)?;
        Self::new(&AnyPuzzle::from_json(puzzle.get())?)
            .and_then(|game| game.resumed(progress))
            .map_err(|cause| FORMAT.damaged_by(cause))
    }

    /// The phrases that it speaks in.
    #[doc(hidden)]
    pub fn phrases(&self) -> Phrases<'static> {
        self.grid().locale().phrases()
    }

    fn resumed(mut self, progress: Value) -> Result<Self> {
        let damaged = |cause: serde_json::Error| Error::damaged(printable(&cause.to_string()));
        match &mut self.play {
            Play::Crossword(game) => {
                game.resume(serde_json::from_value(progress).map_err(damaged)?)
            }
            Play::Snake(game) => game.resume(serde_json::from_value(progress).map_err(damaged)?),
        }?;
        Ok(self)
    }

    fn grid(&self) -> &FilledGrid {
        match &self.play {
            Play::Crossword(game) => &game.puzzle.grid,
            Play::Snake(game) => &game.puzzle.grid,
        }
    }

    fn crossword(&mut self) -> Result<&mut CrosswordGame> {
        match &mut self.play {
            Play::Crossword(game) => Ok(game),
            Play::Snake(_) => Err(self.puzzle.kind().cannot("which has no cells to write in")),
        }
    }
}
