//! All that the player of a word search may see, as JSON.

use serde::Serialize;

use super::answers::{Find, Hint};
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
    passage: Option<String>,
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
    hints_seen: usize,
    is_complete: bool,
    has_given_up: bool,
    missed: Vec<PlacedWord<'a>>,
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct ListedWord<'a> {
    index: usize,
    word: Option<&'a str>,
    clues: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<&'a str>,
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
    index: usize,
    word: Option<&'a str>,
    start: Cell,
    direction: Option<Direction>,
    end: Option<Cell>,
}

impl SearchGame {
    /// All that the player may see, as JSON for a server to send. Until the player gives up, it
    /// holds no place of an unfound word beyond its hints, no unfound secret word and no hidden
    /// message. With `clues`, nor does it hold an unfound word that has a clue or that the passage
    /// stars.
    pub fn view<'a>(&'a self, clues: bool) -> String {
        let puzzle = self.puzzle();
        let words = || puzzle.words().enumerate();
        let unfound = || words().filter(|&(at, _)| !self.is_found(at));
        let is_starred = puzzle.starred_words();
        let is_hidden = |at: usize, word: Word<'_>| {
            let is_asked = clues && (word.clues().next().is_some() || is_starred[at]);
            (word.is_secret || is_asked) && !self.is_found(at) && !self.has_given_up()
        };
        let shown = |at, word: Word<'a>| (!is_hidden(at, word)).then_some(word.text);
        let listed = |(at, word)| ListedWord {
            index: at,
            word: shown(at, word),
            clues: word.clues().collect(),
            picture: word.picture,
            length: word.placement.length,
            found: self.is_found(at),
        };
        let given_hint = |(at, word)| {
            let Hint { start, direction, end, .. } = self.hint_shown(at)?;
            Some(GivenHint { index: at, word: shown(at, word), start, direction, end })
        };
        let missed = unfound().filter(|_| self.has_given_up());
        let letters = |row| puzzle.row(row).map(|cell| puzzle.letter(cell)).collect();
        to_json(&SearchView {
            title: puzzle.title(),
            note: puzzle.note(),
            passage: puzzle.passage_with_blanks(is_hidden),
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
            hints: unfound().filter_map(given_hint).collect(),
            hint_count: self.hint_count(),
            hints_seen: self.hints_seen(),
            is_complete: self.is_complete(),
            has_given_up: self.has_given_up(),
            missed: missed
                .map(|(at, word)| self.placed(word.text, Some(at), word.placement))
                .collect(),
            message: self.message(),
        })
    }

    fn found_word<'a>(&self, find: &'a Find) -> PlacedWord<'a> {
        self.placed(&find.word, find.index, find.placement)
    }

    fn placed<'a>(&self, word: &'a str, index: Option<usize>, run: Placement) -> PlacedWord<'a> {
        let secret = index.is_some_and(|at| self.puzzle().basis.words[at].is_secret);
        PlacedWord { word, start: run.start(), end: run.end(), secret, bonus: index.is_none() }
    }
}
