//! Draws a game: the labelled grid, with the words beside it where a terminal has the room.

use anstream::adapter::strip_str;
use clap::builder::styling::Style;
use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use unicode_width::UnicodeWidthStr;
use wordgames::Cell;

use super::moves::column_name;
use super::panel::List;
use crate::console::{BOLD, Console, DIM, Screen, styled};

/// Beside the grid, the list needs at least this width.
const NARROWEST_PANEL: usize = 16;

/// The room between the grid and the list.
const GUTTER: usize = 3;

/// The lines under the board: two for news or help, and the prompt.
const LINES_BELOW: usize = 3;

/// Keeps a terminal from reversing a row of Hebrew or Arabic letters, or joining them.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// What a cell shows, and in which style.
pub type Look<'a> = (&'a str, Option<Style>);

pub fn draw(title: &str, score: &str, grid: &[String], list: List, console: &Console) -> String {
    let grid_width = grid.iter().map(|line| width_of(line)).max().unwrap_or(0) + GUTTER;
    match console.screen() {
        Some(Screen { columns, rows }) if columns >= grid_width + NARROWEST_PANEL => {
            let width = columns - grid_width;
            let mut panel: Vec<String> =
                textwrap::wrap(title, width).iter().map(|line| styled(BOLD, line)).collect();
            panel.extend(textwrap::wrap(score, width).iter().map(|line| styled(DIM, line)));
            panel.push(String::new());
            let height = rows.saturating_sub(LINES_BELOW).max(grid.len());
            panel.extend(list.lines_within(width, height.saturating_sub(panel.len())));
            format!("\n{}", side_by_side(grid, grid_width, &panel))
        }
        _ => {
            let title = styled(BOLD, title);
            format!("\n{title}\n{}\n\n{}\n{score}", grid.join("\n"), list.across(console))
        }
    }
}

fn width_of(styled: &str) -> usize {
    strip_str(styled).map(UnicodeWidthStr::width).sum()
}

fn side_by_side(left: &[String], left_width: usize, right: &[String]) -> String {
    let line = |at: usize| {
        let left = left.get(at).map_or("", String::as_str);
        let right = right.get(at).map_or("", String::as_str);
        format!("{left}{}{right}", " ".repeat(left_width - width_of(left))).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect::<Vec<_>>().join("\n")
}

/// The line of column letters, and then each row.
pub fn labelled<'a>(columns: u32, rows: u32, look: impl Fn(Cell) -> Look<'a>) -> Vec<String> {
    let cells = |row| (0..columns).map(move |column| Cell { row, column });
    let widest = (0..rows).flat_map(cells).map(|cell| look(cell).0.width()).max();
    let width = widest.unwrap_or(1).max(column_name(columns - 1).len());
    let margin = (rows - 1).to_string().len();
    let gap = |text: &str| " ".repeat(1 + width.saturating_sub(text.width()));
    let labels: String = (0..columns).map(column_name).map(|name| gap(&name) + &name).collect();
    let draw_cell = |cell: Cell| {
        let (text, style) = look(cell);
        let mark = String::from_iter(is_right_to_left(text).then_some(LEFT_TO_RIGHT_MARK));
        gap(text) + &style.map_or(text.into(), |style| styled(style, text)) + &mark
    };
    let row = |row| {
        let letters: String = cells(row).map(draw_cell).collect();
        format!("{} {}", styled(DIM, format!("{row:>margin$}")), letters.trim_end())
    };
    let heading = format!("{:margin$} {}", "", styled(DIM, labels));
    [heading].into_iter().chain((0..rows).map(row)).collect()
}

fn is_right_to_left(letter: &str) -> bool {
    let mut classes = letter.chars().map(|part| CodePointMapData::<BidiClass>::new().get(part));
    classes.any(|class| class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter)
}
