//! Checks a saved crossword or fill-in by brute force, with no help from the library.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

pub type Cell = (i32, i32);

const DOWN: Cell = (1, 0);

#[derive(Deserialize)]
pub struct Saved {
    pub format: String,
    pub width: usize,
    pub height: usize,
    pub right_to_left: bool,
    pub rows: Vec<Vec<Option<String>>>,
    pub words: Vec<Word>,
    pub given: Vec<Cell>,
    pub message: Option<Circled>,
}

#[derive(Deserialize)]
pub struct Word {
    pub text: String,
    pub row: i32,
    pub column: i32,
    pub direction: String,
    pub length: i32,
    pub number: Option<usize>,
}

#[derive(Deserialize)]
pub struct Circled {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl Word {
    pub fn cells(&self) -> Vec<Cell> {
        let step = match self.direction.as_str() {
            "e" => (0, 1),
            "w" => (0, -1),
            "s" => DOWN,
            other => panic!("{} runs {other}", self.text),
        };
        (0..self.length).map(|nth| (self.row + nth * step.0, self.column + nth * step.1)).collect()
    }
}

/// What the cells of `text` hold, end to end.
pub fn spelled(text: &str) -> String {
    text.to_uppercase().replace([' ', '-', '\''], "")
}

impl Saved {
    /// Opens `json`, and panics if the puzzle has a flaw.
    #[track_caller]
    pub fn checked(json: &str) -> Self {
        let saved: Self = serde_json::from_str(json).unwrap();
        let flaws = saved.flaws();
        assert!(flaws.is_empty(), "{flaws:?} in {json}");
        saved
    }

    pub fn grid(&self) -> BTreeMap<Cell, &str> {
        let mut grid = BTreeMap::new();
        for (letters, row) in self.rows.iter().zip(0..) {
            for (letter, column) in letters.iter().zip(0..) {
                grid.extend(letter.as_deref().map(|letter| ((row, column), letter)));
            }
        }
        grid
    }

    pub fn places(&self) -> Vec<Vec<Cell>> {
        self.words.iter().map(Word::cells).collect()
    }

    pub fn flaws(&self) -> Vec<&'static str> {
        let grid = self.grid();
        let read = |cells: &[Cell]| -> String {
            cells.iter().map(|cell| grid.get(cell).copied().unwrap_or("?")).collect()
        };
        let across = if self.right_to_left { -1 } else { 1 };
        let mut places = self.places();
        places.sort();
        let covered: BTreeSet<Cell> = places.iter().flatten().copied().collect();
        let (last_row, last_column) = (self.height as i32 - 1, self.width as i32 - 1);
        let is_cropped = [0, last_row].iter().all(|&row| grid.keys().any(|it| it.0 == row))
            && [0, last_column].iter().all(|&column| grid.keys().any(|it| it.1 == column));
        let starts: BTreeSet<Cell> =
            self.words.iter().map(|it| (it.row, it.column * across)).collect();
        let is_numbered = |word: &Word| {
            let due = starts.range(..=(word.row, word.column * across)).count();
            word.number == Some(due) || self.is_fill_in()
        };
        let is_message_sound = self.message.as_ref().is_none_or(|message| {
            read(&message.cells) == spelled(&message.text)
                && BTreeSet::from_iter(&message.cells).len() == message.cells.len()
        });
        let given: BTreeSet<Cell> = self.given.iter().copied().collect();
        let checks = [
            (
                self.words.iter().all(|it| read(&it.cells()) == spelled(&it.text)),
                "a word is not there",
            ),
            (runs(&grid, across) == places, "the runs of letters are not the listed words"),
            (grid.keys().eq(&covered), "a letter belongs to no word"),
            (is_cropped, "an edge is empty"),
            (self.words.iter().all(is_numbered), "the numbers do not follow reading order"),
            (is_message_sound, "the circles do not spell the message"),
            (self.given.iter().eq(&given), "the given cells are out of order"),
            (self.cells_of(&self.given_words()) == given, "a given cell is in no given word"),
            (given.len() < grid.len(), "nothing is left to solve"),
        ];
        let mut flaws: Vec<&str> = checks.iter().filter(|it| !it.0).map(|it| it.1).collect();
        if flaws.is_empty() && self.is_fill_in() && !self.has_one_filling(&given) {
            flaws.push("there is more than one filling");
        }
        flaws
    }

    fn is_fill_in(&self) -> bool {
        self.format == "wordgames.fill-in"
    }

    fn cells_of(&self, words: &[usize]) -> BTreeSet<Cell> {
        words.iter().flat_map(|&word| self.words[word].cells()).collect()
    }

    /// The words that are written in from end to end.
    pub fn given_words(&self) -> Vec<usize> {
        let is_given =
            |&word: &usize| self.words[word].cells().iter().all(|it| self.given.contains(it));
        (0..self.words.len()).filter(is_given).collect()
    }

    /// How many groups the words form, where words that share a cell are one group.
    pub fn pieces(&self) -> usize {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for mut place in self.places() {
            let touches = |group: &Vec<Cell>| group.iter().any(|cell| place.contains(cell));
            let (touching, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(touches);
            place.extend(touching.concat());
            groups = others;
            groups.push(place);
        }
        groups.len()
    }

    pub fn crossings(&self) -> usize {
        self.places().concat().len() - self.grid().len()
    }

    fn has_one_filling(&self, given: &BTreeSet<Cell>) -> bool {
        let grid = self.grid();
        let places = self.places();
        let words: Vec<Vec<&str>> =
            places.iter().map(|place| place.iter().map(|cell| grid[cell]).collect()).collect();
        let written = given.iter().map(|cell| (*cell, grid[cell])).collect();
        fillings(&Vec::from_iter(&places), &Vec::from_iter(&words), &written) == 1
    }

    /// The fewest words that leave one filling when they are written in, by trying every set.
    pub fn fewest_starters(&self) -> usize {
        let count = self.words.len();
        let words_of = |set: u32| Vec::from_iter((0..count).filter(|word| set >> word & 1 == 1));
        let mut sets: Vec<Vec<usize>> = (0..1 << count).map(words_of).collect();
        sets.sort_by_key(Vec::len);
        sets.iter().find(|words| self.has_one_filling(&self.cells_of(words))).unwrap().len()
    }
}

/// Each unbroken line of two cells or more, in order.
fn runs<T>(grid: &BTreeMap<Cell, T>, across: i32) -> Vec<Vec<Cell>> {
    let mut runs = Vec::new();
    for &(row, column) in grid.keys() {
        for (down, right) in [(0, across), DOWN] {
            let line = (0..).map(|nth| (row + nth * down, column + nth * right));
            let run: Vec<Cell> = line.take_while(|cell| grid.contains_key(cell)).collect();
            if run.len() > 1 && !grid.contains_key(&(row - down, column - right)) {
                runs.push(run);
            }
        }
    }
    runs.sort();
    runs
}

/// In how many ways `words` fit `places`, counting up to two.
fn fillings<'a>(
    places: &[&Vec<Cell>],
    words: &[&Vec<&'a str>],
    written: &BTreeMap<Cell, &'a str>,
) -> usize {
    let fitting = |place: &[Cell]| -> BTreeSet<&Vec<&str>> {
        let letters: Vec<Option<&&str>> = place.iter().map(|cell| written.get(cell)).collect();
        let agrees =
            |word: &[&str]| letters.iter().zip(word).all(|(it, own)| it.is_none_or(|it| it == own));
        words.iter().copied().filter(|word| word.len() == place.len() && agrees(word)).collect()
    };
    let Some(tightest) = (0..places.len()).min_by_key(|&at| fitting(places[at]).len()) else {
        return 1;
    };
    let mut other_places = places.to_vec();
    let place = other_places.remove(tightest);
    let mut total = 0;
    for word in fitting(place) {
        let mut other_words = words.to_vec();
        other_words.remove(words.iter().position(|&other| other == word).unwrap());
        let mut written = written.clone();
        written.extend(place.iter().copied().zip(word.iter().copied()));
        total += fillings(&other_places, &other_words, &written);
        if total >= 2 {
            break;
        }
    }
    total
}

/// Whether a few `words`, of one character a cell, can make one piece in which none lies beside
/// another. It tries every way to lay each across one before it, and judges only the finished grid.
pub fn can_make_one_piece(words: &[String]) -> bool {
    let first: Vec<(Cell, char)> = (0..).map(|column| (0, column)).zip(words[0].chars()).collect();
    can_join(&[first], &words[1..])
}

fn can_join(laid: &[Vec<(Cell, char)>], rest: &[String]) -> bool {
    let grid: BTreeMap<Cell, char> = laid.iter().flatten().copied().collect();
    if laid.iter().flatten().any(|(cell, letter)| grid[cell] != *letter) {
        return false;
    }
    if rest.is_empty() {
        let mut places: Vec<Vec<Cell>> =
            laid.iter().map(|it| it.iter().map(|it| it.0).collect()).collect();
        places.sort();
        let starts_a_block = |&(row, column): &Cell| {
            [(row, column + 1), (row + 1, column), (row + 1, column + 1)]
                .iter()
                .all(|cell| grid.contains_key(cell))
        };
        return runs(&grid, 1) == places && !grid.keys().any(starts_a_block);
    }
    for (nth, word) in rest.iter().enumerate() {
        let others = [&rest[..nth], &rest[nth + 1..]].concat();
        for host in laid {
            let (down, right) = if host[0].0.0 == host[1].0.0 { DOWN } else { (0, 1) };
            for &((row, column), letter) in host {
                for (_, offset) in word.chars().zip(0..).filter(|it| it.0 == letter) {
                    let cells = (-offset..).map(|at| (row + at * down, column + at * right));
                    let laid = [laid, &[cells.zip(word.chars()).collect()]].concat();
                    if can_join(&laid, &others) {
                        return true;
                    }
                }
            }
        }
    }
    false
}
