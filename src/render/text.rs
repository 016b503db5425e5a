//! A puzzle as plain text: what the solver gets, its key, or both.

use super::boxes;
use super::layout::KeyPages;
use crate::message::Result;
use crate::sheet::{Block, Lines, List, Printable, Reveal, SheetOptions, Side, message_label};

pub(super) fn write(puzzle: &dyn Printable, key: KeyPages) -> Result<String> {
    Ok(match key {
        KeyPages::None => unsolved(puzzle)?,
        KeyPages::Only => puzzle.text_key(),
        KeyPages::Page => format!("{}\n{}", unsolved(puzzle)?, puzzle.text_key()),
    })
}

/// A board of letters stands alone. Empty boxes mean nothing without what goes in them.
fn unsolved(puzzle: &dyn Printable) -> Result<String> {
    let options = &SheetOptions::default();
    let Some(board) = puzzle.board(Side::Puzzle, options) else { return Ok(String::new()) };
    if board.lines != Lines::Boxes {
        return Ok(board.to_text());
    }
    let mut paragraphs = vec![boxes::draw(&board)];
    for block in puzzle.sheet(Side::Puzzle, options)?.blocks {
        match block {
            Block::Lists(lists) | Block::Groups(lists) => paragraphs.extend(lists.iter().map(list)),
            Block::Message { hint, reveal: Reveal::Labelled(lengths) } => {
                paragraphs.push(format!("{hint}\n{}\n", labels(&lengths)));
            }
            _ => {}
        }
    }
    Ok(paragraphs.join("\n").replace('\u{a0}', " "))
}

fn list(list: &List) -> String {
    let mut text = format!("{}\n", list.heading);
    for item in &list.items {
        let number = item.number.map(|number| format!("{number}. ")).unwrap_or_default();
        text += &format!("{number}{}\n", item.text);
    }
    text
}

/// The label of each letter of a message, whose words have these `lengths`.
fn labels(lengths: &[usize]) -> String {
    let mut labels = (0..).map(|place| format!("({})", message_label(place)));
    let word = |&length: &usize| labels.by_ref().take(length).collect::<String>();
    lengths.iter().map(word).collect::<Vec<_>>().join("  ")
}
