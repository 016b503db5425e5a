//! A puzzle as plain text: what the solver gets, its key, or both.

use unicode_width::UnicodeWidthStr;

use super::boxes;
use super::layout::KeyPages;
use crate::message::Result;
use crate::sheet::{
    Block, BoxRow, Card, Item, LetterBox, Lines, List, Pairs, Printable, Reveal, SheetOptions,
    Side, message_label,
};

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
    let mut paragraphs = match puzzle.board(Side::Puzzle, options) {
        Some(board) if board.lines != Lines::Boxes => return Ok(board.to_text()),
        board => Vec::from_iter(board.as_ref().map(boxes::draw)),
    };
    for block in puzzle.sheet(Side::Puzzle, options)?.blocks {
        match block {
            Block::Lists(lists) | Block::Groups(lists) => paragraphs.extend(lists.iter().map(list)),
            Block::Message { hint, reveal: Reveal::Labelled(lengths) } => {
                paragraphs.push(format!("{hint}\n{}\n", labels(&lengths)));
            }
            Block::Boxes(rows) => paragraphs.push(rows.iter().map(box_row).collect()),
            Block::Pairs(Pairs { first, rows, .. }) => {
                let labelled = rows.iter().zip(first..).flat_map(|([word, clue], nth)| {
                    let [word, clue] = [word, clue].map(Item::to_text);
                    [format!("{}. {word}", nth + 1), format!("{}. {clue}", message_label(nth))]
                });
                paragraphs.push(in_columns(&Vec::from_iter(labelled), 2));
            }
            Block::Card(Card { columns, squares, free }) => {
                let square =
                    |it: Option<Item>| it.map_or(format!("({free})"), |item| item.to_text());
                paragraphs
                    .push(in_columns(&Vec::from_iter(squares.into_iter().map(square)), columns));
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
        text += &format!("{number}{}\n", item.to_text());
    }
    text
}

fn box_row(BoxRow { number, prompt, help, parts }: &BoxRow) -> String {
    let letter_box = |it: &LetterBox| match (&it.letter, it.place_in_message) {
        (Some(letter), None) => letter.clone(),
        (letter, Some(place)) => {
            format!("{}({})", letter.as_deref().unwrap_or("_"), message_label(place))
        }
        (None, None) => "_".into(),
    };
    let word = |part: &Vec<LetterBox>| Vec::from_iter(part.iter().map(letter_box)).join(" ");
    let boxes = Vec::from_iter(parts.iter().map(word)).join("   ");
    format!("{number}. {prompt}   {boxes}   {}", help.to_text()).trim_end().to_owned() + "\n"
}

/// `cells` in rows of `count`, with the columns lined up.
fn in_columns(cells: &[String], count: usize) -> String {
    let widest = |column| cells.iter().skip(column).step_by(count).map(|it| it.width()).max();
    let widths: Vec<usize> = (0..count).filter_map(widest).collect();
    let line = |row: &[String]| {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 4 - cell.width()));
        String::from_iter(padded).trim_end().to_owned() + "\n"
    };
    cells.chunks(count).map(line).collect()
}

/// The label of each letter of a message, whose words have these `lengths`.
fn labels(lengths: &[usize]) -> String {
    let mut labels = (0..).map(|place| format!("({})", message_label(place)));
    let word = |&length: &usize| labels.by_ref().take(length).collect::<String>();
    lengths.iter().map(word).collect::<Vec<_>>().join("  ")
}
