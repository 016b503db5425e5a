//! A board of boxes to write in, as characters.

use unicode_width::UnicodeWidthStr;

use crate::grid::Cell;
use crate::sheet::{Board, BoardMark, message_label};

/// The fewest columns of text inside a box, which make it about square.
const NARROWEST_BOX: usize = 3;

/// What is printed in a box.
#[derive(Clone, Default)]
pub(super) struct Contents {
    /// A clue's, or nothing.
    pub number: String,
    /// Any letter, and then in brackets any label of a message.
    pub written: String,
}

/// What is in each place of `board`, row by row.
pub(super) fn contents(board: &Board<'_>) -> Vec<Contents> {
    let lettered = |&square| Contents {
        number: String::new(),
        written: board.letter(square).unwrap_or_default().into(),
    };
    let mut boxes: Vec<Contents> = board.squares.iter().map(lettered).collect();
    let offset = |cell: Cell| (cell.row * board.width + cell.column) as usize;
    for mark in &board.marks {
        match *mark {
            BoardMark::Number(cell, number) => boxes[offset(cell)].number = number.to_string(),
            BoardMark::Label(cell, place) => {
                boxes[offset(cell)].written += &format!("({})", message_label(place));
            }
            _ => {}
        }
    }
    boxes
}

/// `board` drawn with lines. A box has its number on one line, and room for its letter on the next.
pub(super) fn draw(board: &Board<'_>) -> String {
    let boxes = contents(board);
    let widths = boxes.iter().map(|it| it.number.width().max(it.written.width()));
    let inner = widths.fold(NARROWEST_BOX, usize::max);
    let holes = board.holes();
    let padded = |text: &str, before: usize| {
        format!("{}{text}{}", " ".repeat(before), " ".repeat(inner - before - text.width()))
    };
    let mut text = String::new();
    for y in 0..=board.height as i32 {
        let mut lines = [String::new(), String::new(), String::new()];
        for x in 0..=board.width as i32 {
            let has = |right, down| board.has_cell(x + right, y + down);
            let offset = (y * board.width as i32 + x) as usize;
            let is_hole = x < board.width as i32 && holes.get(offset) == Some(&true);
            let inside = if has(0, 0) {
                let Contents { number, written } = &boxes[offset];
                [padded(number, 0), padded(written, (inner - written.width()) / 2)]
            } else {
                [(); 2].map(|()| if is_hole { "#" } else { " " }.repeat(inner))
            };
            let open = if is_hole { "#" } else { " " };
            let has_corner = has(0, 0) || has(-1, 0) || has(0, -1) || has(-1, -1);
            lines[0] += if has_corner { "+" } else { open };
            lines[0] += &if has(0, 0) || has(0, -1) { "-" } else { open }.repeat(inner);
            for (line, inside) in lines[1..].iter_mut().zip(inside) {
                line.extend([if has(0, 0) || has(-1, 0) { "|" } else { open }, &inside]);
            }
        }
        let count = if y == board.height as i32 { 1 } else { lines.len() };
        text.extend(lines[..count].iter().flat_map(|line| [line.trim_end(), "\n"]));
    }
    text
}
