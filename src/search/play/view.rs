//! All that the player of a word search may see, as JSON.

use serde::Serialize;

use super::answers::Find;
use super::game::SearchGame;
use crate::grid::{Cell, Direction, Placement};
use crate::saved::to_json;
use crate::search::puzzle::Word;

/// It has no seed, from which the answers could be made again, and no cell states, which tell
/// where an unfound word crosses a found one.
#[derive(Serialize)]
struct SearchView<'a> {
    title: Option<&'a str>,
    note: Option<&'a str>,
    passage: Option<&'a str>,
    language: Option<String>,
    right_to_left: bool,
    directions: Vec<Direction>,
    width: u32,
    height: u32,
    rows: Vec<Vec<Option<&'a str>>>,
    circled: &'a [Cell],
    words: Vec<ListedWord<'a>>,
    secrets_left: usize,
    finds: Vec<PlacedWord<'a>>,
    hints: Vec<GivenHint<'a>>,
    hint_count: usize,
    is_complete: bool,
    has_given_up: bool,
    missed: Vec<PlacedWord<'a>>,
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct ListedWord<'a> {
    word: Option<&'a str>,
    clues: Vec<&'a str>,
    length: u32,
    found: bool,
}

#[derive(Serialize)]
struct PlacedWord<'a> {
    word: &'a str,
    start: Cell,
    end: Cell,
    secret: bool,
    bonus: bool,
}

#[derive(Serialize)]
struct GivenHint<'a> {
    word: Option<&'a str>,
    start: Cell,
    direction: Option<Direction>,
    end: Option<Cell>,
}

impl SearchGame {
    /// All that the player may see, as JSON for a server to send. Until the player gives up, it
    /// holds no place of an unfound word beyond its hints, no unfound secret word and no hidden
    /// message. With `clues`, nor does it hold an unfound word that has a clue.
    pub fn view(&self, clues: bool) -> String {
        let puzzle = self.puzzle();
        let words = || puzzle.words().enumerate();
        let unfound = || words().filter(|&(at, _)| !self.is_found(at));
        let shown = |at, word| self.shown_text(at, word, clues);
        let listed = |(at, word)| ListedWord {
            word: shown(at, word),
            clues: word.clues().collect(),
            length: word.placement.length,
            found: self.is_found(at),
        };
        let given_hint = |(at, word)| {
            let hint = self.told_of(at);
            let word = shown(at, word);
            GivenHint { word, start: hint.start, direction: hint.direction, end: hint.end }
        };
        let missed = unfound().filter(|_| self.has_given_up());
        let letters = |row| puzzle.row(row).map(|cell| puzzle.letter(cell)).collect();
        to_json(&SearchView {
            title: puzzle.title(),
            note: puzzle.note(),
            passage: puzzle.passage(),
            language: puzzle.spelling().language.tag(),
            right_to_left: puzzle.is_right_to_left(),
            directions: Direction::ALL
                .into_iter()
                .filter(|&it| puzzle.directions().has(it))
                .collect(),
            width: puzzle.width(),
            height: puzzle.height(),
            rows: (0..puzzle.height()).map(letters).collect(),
            circled: puzzle.marked_cells(),
            words: words().filter(|(_, word)| !word.is_secret).map(listed).collect(),
            secrets_left: unfound().filter(|(_, word)| word.is_secret).count(),
            finds: self.finds().iter().map(|find| self.found_word(find)).collect(),
            hints: unfound().filter(|&(at, _)| self.hints[at] > 0).map(given_hint).collect(),
            hint_count: self.hint_count(),
            is_complete: self.is_complete(),
            has_given_up: self.has_given_up(),
            missed: missed
                .map(|(at, word)| self.placed(word.text, Some(at), word.placement))
                .collect(),
            message: self.message(),
        })
    }

    fn shown_text<'a>(&self, at: usize, word: Word<'a>, clues: bool) -> Option<&'a str> {
        let is_an_answer = word.is_secret || (clues && word.clue.is_some());
        (!is_an_answer || self.is_found(at) || self.has_given_up()).then_some(word.text)
    }

    fn found_word<'a>(&self, find: &'a Find) -> PlacedWord<'a> {
        self.placed(&find.word, find.index, find.placement)
    }

    fn placed<'a>(&self, word: &'a str, index: Option<usize>, run: Placement) -> PlacedWord<'a> {
        let secret = index.is_some_and(|at| self.puzzle().basis.words[at].is_secret);
        PlacedWord { word, start: run.start(), end: run.end(), secret, bonus: index.is_none() }
    }
}
