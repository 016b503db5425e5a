//! Fills the page's template in.
//!
//! The page is given a table of the selections that claim a word, so its script holds no rule.

use std::collections::HashSet;

use serde::Serialize;

use crate::error::Result;
use crate::random::derive_seed;
use crate::render::layout::Layout;
use crate::render::markup::escaped;
use crate::render::prompts::prompts;
use crate::render::wording::{Phrase, Wording};
use crate::search::{Cell, Puzzle, SearchGame};

const TEMPLATE: &str = include_str!("page.html");

/// What the script knows.
#[derive(Serialize)]
struct Data<'a> {
    /// Tells this puzzle's saved progress from that of others.
    id: u64,
    words: Vec<&'a str>,
    /// The words that complete the puzzle.
    needed: Vec<usize>,
    /// Two end cells, and the words that they claim in turn.
    selections: Vec<(Cell, Cell, Vec<usize>)>,
    message: Option<&'a str>,
    found: &'a str,
    complete: &'a str,
}

pub(crate) fn write(puzzle: &Puzzle, layout: &Layout) -> Result<String> {
    let wording = layout.wording(puzzle);
    let data = data(puzzle, wording)?;
    let words = words(puzzle, layout)?;
    let part = |name: &str| match name {
        "style" => include_str!("page.css").into(),
        "script" => include_str!("page.js").into(),
        "data" => data.clone(),
        "grid" => grid(puzzle),
        "words" => words.clone(),
        "passage" => passage(puzzle),
        "note" => escaped(puzzle.note().unwrap_or_default()),
        "language" => escaped(&puzzle.spelling().language.tag().unwrap_or("en".into())),
        "direction" => if puzzle.is_right_to_left() { "rtl" } else { "ltr" }.into(),
        "list" => if layout.show().asks_questions() { "clues" } else { "words" }.into(),
        "columns" => puzzle.width().to_string(),
        "rows" => puzzle.height().to_string(),
        "title" => escaped(wording.title()),
        "instruction" => escaped(&wording.instruction()),
        "difficulty" => escaped(wording.difficulty()),
        "secrets" => escaped(&wording.secrets()),
        "message" => escaped(puzzle.message().map_or("", |_| wording.message_hint())),
        "help" => escaped(wording.get(Phrase::Help)),
        "restart" => escaped(wording.get(Phrase::Restart)),
        other => unreachable!("the template has no part called {other}"),
    };
    // In one pass, so that a user's text is never taken for a part's name.
    let pieces = TEMPLATE.split('%').enumerate();
    Ok(pieces
        .map(|(at, piece)| if at.is_multiple_of(2) { piece.into() } else { part(piece) })
        .collect())
}

fn data(puzzle: &Puzzle, wording: Wording<'_>) -> Result<String> {
    let game = SearchGame::new(puzzle.clone());
    let data = Data {
        id: derive_seed(0, [puzzle.to_json().as_bytes()]),
        words: puzzle.words().map(|word| word.text).collect(),
        needed: game.words_left().collect(),
        selections: game.selections()?,
        message: puzzle.message(),
        found: wording.get(Phrase::Found),
        complete: wording.get(Phrase::Complete),
    };
    // Only a "<" can end a script element, and JSON has one nowhere but inside a string.
    Ok(crate::saved::to_json(&data).replace('<', "\\u003c"))
}

fn grid(puzzle: &Puzzle) -> String {
    let marked: HashSet<&Cell> = puzzle.marked_cells().iter().collect();
    let cell = |cell: Cell| match puzzle.letter(cell) {
        Some(letter) if marked.contains(&cell) => {
            format!("<td class=\"circled\">{}</td>", escaped(letter))
        }
        Some(letter) => format!("<td>{}</td>", escaped(letter)),
        None => "<td class=\"outside\"></td>".into(),
    };
    (0..puzzle.height())
        .map(|row| format!("<tr>{}</tr>\n", puzzle.row(row).map(cell).collect::<String>()))
        .collect()
}

fn words(puzzle: &Puzzle, layout: &Layout) -> Result<String> {
    let mut items = String::new();
    for prompt in prompts(puzzle, layout)? {
        items += &format!(
            "<li data-word=\"{}\"><bdi>{}</bdi></li>\n",
            prompt.word,
            escaped(&prompt.text)
        );
    }
    Ok(items)
}

/// The passage's paragraphs, with the words to find in bold.
fn passage(puzzle: &Puzzle) -> String {
    let mut html = String::new();
    for paragraph in puzzle.passage().unwrap_or_default().lines() {
        html += "<p dir=\"auto\">";
        for (nth, run) in paragraph.split('*').map(escaped).enumerate() {
            html += &if nth.is_multiple_of(2) { run } else { format!("<b>{run}</b>") };
        }
        html += "</p>\n";
    }
    html
}
