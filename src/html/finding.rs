//! The tables of a word search or a snake: the selections that claim a word, and each hint.

use serde::Serialize;

use crate::grid::{Cell, Orientation, Placement};
use crate::message::{Phrases, Result};
use crate::search::{Hint, Puzzle, SearchGame};
use crate::sheet::{SheetOptions, Sought, with_sign};
use crate::snake::Snake;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Finding<'a> {
    words: Vec<Word<'a>>,
    /// The word that each entry of the list asks for, and whether the entries say their words.
    listed: Vec<usize>,
    list_has_words: bool,
    /// The words that complete the puzzle, in the order that they get hints.
    needed: Vec<usize>,
    /// Cells to select, and the words that they claim in turn. A straight word has only its two ends.
    selections: Vec<(Vec<Cell>, Vec<usize>)>,
    /// How a word is selected: `straight`, `bent`, or `diagonal` if it may also bend that way.
    path: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Word<'a> {
    text: &'a str,
    is_secret: bool,
    /// The words that are found with it, since they have its place. It is one of them.
    sharers: Vec<usize>,
    /// What each hint says, and the cells that it marks. The last has the whole word.
    hints: Vec<(String, Vec<Cell>)>,
}

impl<'a> Finding<'a> {
    pub fn of_search(
        puzzle: &'a Puzzle,
        options: &SheetOptions,
        said: Phrases<'_>,
    ) -> Result<Self> {
        let game = SearchGame::new(puzzle.clone());
        let hints = |word: usize, name: &str| {
            let hint = |Hint { start, direction, end, .. }| {
                let second = direction.map(|direction| Placement::from(start, direction, 2).end());
                let [first, last] =
                    [Some(start), end].map(|it| it.and_then(|it| puzzle.letter(it)));
                let arrow = direction.map(|direction| direction.arrow());
                let letters = Vec::from_iter([first, arrow, last].into_iter().flatten());
                (
                    hint_text(name, &letters, said),
                    [start].into_iter().chain(end.or(second)).collect(),
                )
            };
            game.all_hints(word).map(hint).collect()
        };
        let mut tables = Self::new(&puzzle.sought(), options, said, hints)?;
        for (at, word) in tables.words.iter_mut().enumerate() {
            word.sharers = game.sharers(at).into();
        }
        let selections = game.selections()?.into_iter();
        let selections = selections.map(|(start, end, words)| (vec![start, end], words)).collect();
        Ok(Self { needed: game.words_left().collect(), selections, ..tables })
    }

    /// A snake's hints show a word's first letter, then its first half, and then all of it.
    pub fn of_snake(snake: &'a Snake, options: &SheetOptions, said: Phrases<'_>) -> Result<Self> {
        let hints = |word: usize, name: &str| {
            let path = &snake.paths[word];
            let hint = |length: usize| {
                let cells = &path[..length];
                let letters = Vec::from_iter(cells.iter().filter_map(|&it| snake.grid.letter(it)));
                (hint_text(name, &letters, said), cells.to_vec())
            };
            let mut lengths = vec![1, path.len().div_ceil(2), path.len()];
            lengths.dedup();
            lengths.into_iter().map(hint).collect()
        };
        let has_diagonals =
            snake.directions.iter().any(|step| step.orientation() == Orientation::Diagonal);
        Ok(Self {
            selections: snake.selections(),
            path: if has_diagonals { "diagonal" } else { "bent" },
            ..Self::new(&snake.sought(), options, said, hints)?
        })
    }

    /// Tables with no selections yet. `hints` is given a word's number, and a name that gives no more
    /// away than the list does.
    fn new(
        sought: &Sought<'a>,
        options: &SheetOptions,
        said: Phrases<'_>,
        hints: impl Fn(usize, &str) -> Vec<(String, Vec<Cell>)>,
    ) -> Result<Self> {
        let prompts = sought.prompts(options, said)?;
        let mut names = vec![said.get("a-secret").to_owned(); sought.words.len()];
        for (at, name) in names.iter_mut().enumerate() {
            let word = &sought.words[at];
            if sought.is_starred[at] && !word.is_secret && options.listing.show.gives_words() {
                *name = word.entry.text().into();
            }
        }
        for prompt in &prompts {
            names[prompt.word] = with_sign(prompt.picture.as_ref(), &prompt.text);
        }
        let words = sought.words.iter().enumerate().map(|(at, word)| Word {
            text: word.entry.text(),
            is_secret: word.is_secret,
            sharers: vec![at],
            hints: hints(at, &names[at]),
        });
        Ok(Self {
            words: words.collect(),
            listed: prompts.iter().map(|prompt| prompt.word).collect(),
            list_has_words: options.listing.show.gives_words(),
            needed: (0..sought.words.len()).collect(),
            selections: Vec::new(),
            path: "straight",
        })
    }
}

fn hint_text(name: &str, letters: &[&str], said: Phrases<'_>) -> String {
    // Each is set apart, so that neither changes the direction of the other.
    let apart = |text: &str| format!("\u{2068}{text}\u{2069}");
    said.with("starts", &[&apart(name), &apart(&letters.join(" "))])
}
