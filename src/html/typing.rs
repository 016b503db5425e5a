//! The tables of a crossword, a fill-in or a scramble: the places, their answers, and what typing
//! writes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::crossword::Crossword;
use crate::drill::Scramble;
use crate::filled::FilledGrid;
use crate::grid::{Cell, Direction};
use crate::message::Phrases;
use crate::text::{Letter, alphabet};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Typing<'a> {
    /// In the order of the clues.
    places: Vec<Place<'a>>,
    given: &'a [Cell],
    /// The letters of each word in a fill-in's list.
    listed: Vec<Vec<&'a str>>,
    /// For what may be typed, the letters that it writes. Anything else is written as it is.
    typed: BTreeMap<String, Vec<String>>,
    /// Whether a letter may take several keys, so that one key cannot be known to end a word.
    has_long_letters: bool,
    /// Whether a word is confirmed as soon as it is right.
    confirms: bool,
}

#[derive(Serialize)]
struct Place<'a> {
    name: String,
    cells: Vec<Cell>,
    answer: Vec<&'a str>,
    /// Letters to offer on the screen.
    keys: Vec<String>,
}

impl<'a> Typing<'a> {
    pub fn of_crossword(puzzle: &'a Crossword, said: Phrases<'_>) -> Self {
        let grid = &puzzle.grid;
        let keys = accented_letters(grid);
        let mut places = Vec::new();
        for (way, heading) in [(puzzle.across(), "across"), (Direction::S, "down-clues")] {
            for (word, number) in puzzle.numbered(way) {
                let cells = Vec::from_iter(puzzle.placements[word].cells());
                let name = match puzzle.is_fill_in {
                    true => {
                        format!("{} · {}", said.get(heading), said.counting("letters", cells.len()))
                    }
                    false => format!("{number} {}", said.get(heading)),
                };
                places.push(Place::new(grid, name, cells, keys.clone()));
            }
        }
        let words = if puzzle.is_fill_in { puzzle.by_length() } else { Vec::new() };
        let letters = |word: usize| letters_in(grid, puzzle.placements[word].cells());
        let listed = words.into_iter().map(letters).collect();
        Self { listed, ..Self::new(grid, places, &puzzle.given) }
    }

    /// Its keys are the shuffled letters, unless the word has gaps in place of a shuffle.
    pub fn of_scramble(puzzle: &'a Scramble) -> Self {
        let grid = &puzzle.grid;
        let place = |(word, shown): (usize, &String)| {
            let cells = puzzle.cells_of(word);
            let keys = spelled(grid, shown);
            let keys = if keys.len() == cells.len() { keys } else { accented_letters(grid) };
            Place::new(grid, format!("{}.", word + 1), cells, keys)
        };
        let places = puzzle.shown.iter().enumerate().map(place).collect();
        Self { confirms: true, ..Self::new(grid, places, &puzzle.given) }
    }

    fn new(grid: &'a FilledGrid, places: Vec<Place<'a>>, given: &'a [Cell]) -> Self {
        let mut letters = grid.alphabet.letters_in(&grid.cells);
        let has_long_letters = !grid.spelling.language.tiles().is_empty()
            || letters.any(|letter| letter.chars().count() > 1);
        Self {
            places,
            given,
            listed: Vec::new(),
            typed: typed(grid),
            has_long_letters,
            confirms: false,
        }
    }
}

impl<'a> Place<'a> {
    fn new(grid: &'a FilledGrid, name: String, cells: Vec<Cell>, keys: Vec<String>) -> Self {
        Self { name, answer: letters_in(grid, cells.iter().copied()), cells, keys }
    }
}

fn letters_in(grid: &FilledGrid, cells: impl Iterator<Item = Cell>) -> Vec<&str> {
    cells.filter_map(|cell| grid.letter(cell)).collect()
}

fn spelled(grid: &FilledGrid, text: &str) -> Vec<String> {
    grid.spelling.letters(text).iter().map(Letter::to_string).collect()
}

/// The letters of the language and of the words, with the keys of a plain keyboard, in every case.
fn typed(grid: &FilledGrid) -> BTreeMap<String, Vec<String>> {
    let language = &grid.spelling.language;
    let mut texts: BTreeSet<String> = (' '..='~').chain(['\u{3000}']).map(String::from).collect();
    texts.extend(alphabet(language).into_iter().chain(language.tiles().all().iter().cloned()));
    texts.extend(grid.words.iter().flat_map(|word| language.graphemes(word.entry.text())));
    let cases = |text: &String| {
        let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
        let capitalised = language.upper(first) + &language.lower(rest);
        [language.lower(text), language.upper(text), capitalised]
    };
    let one_letter = |text: &String| language.graphemes(text).len() == 1;
    let texts = texts.iter().flat_map(cases).filter(one_letter);
    let mut typed: BTreeMap<_, _> = texts.map(|it| (it.clone(), spelled(grid, &it))).collect();
    // A number's sign is a letter only beside its digits, but here it is typed alone.
    typed.extend(grid.alphabet.letters_in(&grid.cells).map(|it| (it.into(), vec![it.into()])));
    typed
}

/// Where a grid has both plain Latin letters and others, a pupil's keyboard may lack those. All of the
/// language's are offered, so that they give no answer away.
fn accented_letters(grid: &FilledGrid) -> Vec<String> {
    let own = || grid.alphabet.letters_in(&grid.cells);
    if own().all(str::is_ascii)
        || !own().any(|it| it.starts_with(|c: char| c.is_ascii_alphabetic()))
    {
        return Vec::new();
    }
    let language = &grid.spelling.language;
    let letters = alphabet(language).into_iter().flat_map(|letter| spelled(grid, &letter));
    let letters: BTreeSet<String> = letters.chain(own().map(String::from)).collect();
    let mut letters = Vec::from_iter(letters.into_iter().filter(|it| !it.is_ascii()));
    letters.sort_by_cached_key(|letter| language.key(letter));
    letters
}
