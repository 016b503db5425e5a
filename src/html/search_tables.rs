//! What the script of a word search knows: the selections that claim a word, and each hint.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::grid::{Cell, Placement};
use crate::message::{Phrases, Result};
use crate::random::derive_seed;
use crate::saved::PageOptions;
use crate::search::{Hint, Puzzle, SearchGame};
use crate::sheet::{Prompt, with_sign};

const PHRASES: [&str; 7] =
    ["found", "found-word", "found-secret", "found-before", "no-word", "complete", "sure"];

#[derive(Serialize)]
pub(super) struct Tables<'a> {
    /// Tells this puzzle's saved progress from that of others.
    id: u64,
    words: Vec<TableWord<'a>>,
    /// The words that complete the puzzle, in the order that they get hints.
    needed: Vec<usize>,
    /// Two end cells, and the words that they claim in turn.
    selections: Vec<(Cell, Cell, Vec<usize>)>,
    message: Option<&'a str>,
    phrases: BTreeMap<&'static str, &'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TableWord<'a> {
    text: &'a str,
    is_secret: bool,
    /// The words that are found with it, since they have its place. It is one of them.
    sharers: Vec<usize>,
    hints: Vec<TableHint>,
}

/// What a hint says, and the cells that it lights.
#[derive(Serialize)]
struct TableHint {
    text: String,
    start: Cell,
    end: Cell,
}

impl<'a> Tables<'a> {
    pub fn new(puzzle: &'a Puzzle, prompts: &[Prompt], said: Phrases<'a>) -> Result<Self> {
        let game = SearchGame::new(puzzle.clone());
        let phrases = PHRASES.map(|name| (name, said.get(name))).into();
        // A hint names a word as the list does, so that it gives no answer away.
        let mut names = vec![said.get("hint").to_owned(); puzzle.word_count()];
        for prompt in prompts {
            names[prompt.word] = with_sign(prompt.picture.as_ref(), &prompt.text);
        }
        let words = puzzle.words().enumerate().map(|(at, word)| TableWord {
            text: word.text,
            is_secret: word.is_secret,
            sharers: game.sharers(at).into(),
            hints: game.all_hints(at).map(|hint| table_hint(hint, &names[at])).collect(),
        });
        Ok(Self {
            id: derive_seed(0, [puzzle.to_json_for(&PageOptions::new()).as_bytes()]),
            words: words.collect(),
            needed: game.words_left().collect(),
            selections: game.selections()?,
            message: puzzle.message(),
            phrases,
        })
    }
}

fn table_hint(hint: Hint, name: &str) -> TableHint {
    let Hint { start, direction, end, .. } = hint;
    let second = direction.map(|direction| Placement::from(start, direction, 2).end());
    let arrow = direction.map_or("", |direction| direction.arrow());
    let place = |cell: Cell| format!("({}, {})", cell.row + 1, cell.column + 1);
    let places = format!("{} {arrow} {}", place(start), end.map(place).unwrap_or_default());
    // The places read from the left in any script.
    let text = format!("{name}: \u{2066}{}\u{2069}", places.trim_end());
    TableHint { text, start, end: end.or(second).unwrap_or(start) }
}
