//! The board of a crossword, a fill-in or a snake. It is drawn from the game's view alone, so it can
//! show no answer.

use serde::Deserialize;
use wordgames::for_the_command::Phrases;
use wordgames::{AnyGame, Cell, Direction};

use super::board::{self, Look};
use super::moves::cell_name;
use super::panel::{List, Mark};
use crate::console::{BAD, BOLD, Console, DIM, GOOD, NOTE};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
    kind: String,
    title: Option<String>,
    rows: Vec<Vec<Option<String>>>,
    pub places: Vec<Place>,
    words: Vec<Word>,
    directions: Vec<Direction>,
    circled: Vec<Cell>,
    given: Vec<Cell>,
    revealed: Vec<Cell>,
    wrong: Vec<Cell>,
}

#[derive(Deserialize)]
pub struct Place {
    pub number: u32,
    pub start: Cell,
    pub direction: Direction,
    length: u32,
    clue: Option<String>,
    parts: Option<Vec<u32>>,
}

#[derive(Deserialize)]
struct Word {
    index: usize,
    word: Option<String>,
    length: u32,
    #[serde(default)]
    clues: Vec<String>,
    state: Option<String>,
    cells: Option<Vec<Cell>>,
}

impl Place {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let Self { start: Cell { row, column }, direction, length, .. } = *self;
        wordgames::Placement { row, column, direction, length }.cells()
    }

    /// Such as "1a B2 It floats on its back (5)".
    fn prompt(&self) -> String {
        let way = if self.direction == Direction::S { 'd' } else { 'a' };
        let parts = self.parts.clone().unwrap_or(vec![self.length]);
        let parts: Vec<String> = parts.iter().map(u32::to_string).collect();
        let clue = self.clue.as_ref().map(|clue| format!("{clue} ")).unwrap_or_default();
        format!("{}{way} {} {clue}({})", self.number, cell_name(self.start), parts.join(", "))
    }
}

impl View {
    pub fn of(game: &AnyGame, clues: bool) -> Self {
        serde_json::from_str(&game.view(clues)).expect("a view is JSON")
    }

    pub fn draw(&self, phrases: Phrases<'_>, console: &Console) -> String {
        let title = self.title.as_deref().unwrap_or(phrases.get(&self.kind));
        let steps: Vec<&str> = self.directions.iter().map(|step| step.arrow()).collect();
        let (columns, rows) = (self.rows[0].len() as u32, self.rows.len() as u32);
        let grid = board::labelled(columns, rows, |cell| self.look(cell, console.has_colour()));
        board::draw(title, &steps.join(" "), &grid, self.list(), console)
    }

    /// The words that are listed, and then the places. A place that is full gives way to the others.
    pub fn list(&self) -> List {
        let word = |word: &Word| {
            let text = word.word.clone();
            let text =
                text.unwrap_or_else(|| format!("{} ({})", word.clues.join("; "), word.length));
            match word.state.as_deref() {
                None => (Mark::Open, format!("· {text}")),
                Some("hidden") => (Mark::Open, format!("{}. {text}", word.index + 1)),
                Some(_) => (Mark::Found, format!("✓ {text}")),
            }
        };
        let place = |place: &Place| {
            let is_full = place.cells().all(|cell| self.letter(cell) != Some(""));
            let is_doubted = place.cells().any(|cell| self.wrong.contains(&cell));
            (if is_full && !is_doubted { Mark::Filled } else { Mark::Open }, place.prompt())
        };
        List(self.words.iter().map(word).chain(self.places.iter().map(place)).collect())
    }

    fn letter(&self, cell: Cell) -> Option<&str> {
        self.rows[cell.row as usize][cell.column as usize].as_deref()
    }

    fn look(&self, cell: Cell, has_colour: bool) -> Look<'_> {
        let is_found =
            self.words.iter().flat_map(|word| &word.cells).flatten().any(|&it| it == cell);
        let is_circled = self.circled.contains(&cell);
        match self.letter(cell) {
            None => (" ", None),
            Some("") if is_circled => ("○", Some(NOTE)),
            Some("") => ("_", Some(DIM)),
            Some(letter) if is_found => {
                (if has_colour { letter } else { "*" }, Some(GOOD.invert()))
            }
            Some(letter) if self.wrong.contains(&cell) => (letter, Some(BAD)),
            Some(letter) if is_circled => (letter, Some(NOTE)),
            Some(letter) if self.given.contains(&cell) => (letter, Some(BOLD)),
            Some(letter) if self.revealed.contains(&cell) => (letter, Some(BOLD)),
            Some(letter) => (letter, None),
        }
    }
}
