//! A sheet's board as a table.

use std::collections::HashMap;

use super::document::fill;
use crate::grid::Cell;
use crate::render::escaped;
use crate::sheet::{Board, BoardMark, Lines, Square, message_label};

pub(super) fn board(board: &Board<'_>) -> String {
    fill(include_str!("markup/board.html"), |name| match name {
        "columns" => board.width.to_string(),
        "rows" => board.height.to_string(),
        _ => rows(board),
    })
}

fn rows(board: &Board<'_>) -> String {
    let marks = marks(board);
    let mut html = String::new();
    for (cell, square) in board.cells() {
        if cell.column == 0 {
            html += "<tr>";
        }
        let marks = marks.get(&cell).map_or("", String::as_str);
        let letter = escaped(board.letter(square).unwrap_or_default());
        html += &match square {
            Square::Wall => "<td class=\"outside\"></td>".into(),
            _ if board.lines == Lines::Boxes => {
                format!("<td{}{marks}><span>{letter}</span></td>", box_attribute(cell))
            }
            _ => format!("<td{marks}>{letter}</td>"),
        };
        if cell.column + 1 == board.width {
            html += "</tr>\n";
        }
    }
    html
}

/// What marks an element as the box to write the letter of `cell` in.
pub(super) fn box_attribute(Cell { row, column }: Cell) -> String {
    format!(" data-box=\"{row},{column}\"")
}

/// The attributes from which the style sheet draws each cell's marks.
fn marks(board: &Board<'_>) -> HashMap<Cell, String> {
    let mut marks: HashMap<Cell, String> = HashMap::new();
    for mark in &board.marks {
        let (cell, attribute) = match *mark {
            BoardMark::Circle(cell) => (cell, "data-circled".into()),
            BoardMark::Number(cell, number) => (cell, format!("data-number=\"{number}\"")),
            BoardMark::Label(cell, at) => (cell, format!("data-label=\"{}\"", message_label(at))),
            BoardMark::Break(one, other) if one.row == other.row => {
                (one.min(other), "data-bar-right".into())
            }
            BoardMark::Break(one, other) => (one.min(other), "data-bar-below".into()),
            BoardMark::Ring(_) | BoardMark::Path(_) => continue,
        };
        marks.entry(cell).or_default().extend([" ", &attribute]);
    }
    marks
}
