//! Draws a game: the labelled grid, with the words beside it where a terminal has the room.

use std::collections::HashSet;

use anstream::adapter::strip_str;
use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use unicode_width::UnicodeWidthStr;
use wordgames::{Cell, CellState, SearchGame};

use super::moves::column_name;
use super::panel::{List, score};
use crate::console::{BOLD, Console, DIM, GOOD, NOTE, Screen, styled};

/// The width of the list where there is no terminal to ask.
const LINE_WIDTH: usize = 76;

/// Beside the grid, the list needs at least this width.
const NARROWEST_PANEL: usize = 16;

/// The room between the grid and the list.
const GUTTER: usize = 3;

/// The lines under the board: two for news or help, and the prompt.
const LINES_BELOW: usize = 3;

/// Keeps a terminal from reversing a row of Hebrew or Arabic letters, or joining them.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

pub fn draw(game: &SearchGame, clues: bool, console: &Console) -> String {
    let phrases = game.puzzle().phrases();
    let title = game.puzzle().title().unwrap_or(phrases.get("title"));
    let grid = grid(game, console.has_colour());
    let grid_width = grid.iter().map(|line| width_of(line)).max().unwrap_or(0) + GUTTER;
    let list = List::new(game, clues);
    let score = score(game, phrases);
    match console.screen() {
        Some(Screen { columns, rows }) if columns >= grid_width + NARROWEST_PANEL => {
            let width = columns - grid_width;
            let mut panel: Vec<String> =
                textwrap::wrap(title, width).iter().map(|line| styled(BOLD, line)).collect();
            panel.extend(textwrap::wrap(&score, width).iter().map(|line| styled(DIM, line)));
            panel.push(String::new());
            let height = rows.saturating_sub(LINES_BELOW).max(grid.len());
            panel.extend(list.lines_within(width, height.saturating_sub(panel.len())));
            format!("\n{}", side_by_side(&grid, grid_width, &panel))
        }
        _ => {
            let title = styled(BOLD, title);
            format!("\n{title}\n{}\n\n{}\n{score}", grid.join("\n"), words(game, clues, console))
        }
    }
}

/// The whole list, across the whole width.
pub fn words(game: &SearchGame, clues: bool, console: &Console) -> String {
    let width = console.screen().map_or(LINE_WIDTH, |screen| screen.columns);
    List::new(game, clues).lines(width).join("\n")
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

/// The line of column letters, and then each row. Once the player gives up, only words show.
fn grid(game: &SearchGame, has_colour: bool) -> Vec<String> {
    let puzzle = game.puzzle();
    let cells = |row| (0..puzzle.width()).map(move |column| Cell { row, column });
    let widest = (0..puzzle.height())
        .flat_map(cells)
        .filter_map(|cell| puzzle.letter(cell))
        .map(UnicodeWidthStr::width)
        .max();
    let width = widest.unwrap_or(1).max(column_name(puzzle.width() - 1).len());
    let margin = (puzzle.height() - 1).to_string().len();
    let gap = |text: &str| " ".repeat(1 + width.saturating_sub(text.width()));
    let labels: String =
        (0..puzzle.width()).map(column_name).map(|name| gap(&name) + &name).collect();
    let missed = missed_cells(game);
    let draw_cell = |cell: Cell| {
        let letter = puzzle.letter(cell).unwrap_or(" ");
        let (text, style) = match game.cell_state(cell) {
            _ if missed.contains(&cell) => (letter, Some(NOTE)),
            Ok(CellState::Found) => (if has_colour { letter } else { "*" }, Some(GOOD.invert())),
            Ok(CellState::Shared) => (letter, Some(NOTE)),
            Ok(CellState::Open) if game.has_given_up() => ("·", Some(DIM)),
            _ => (letter, None),
        };
        let mark = String::from_iter(is_right_to_left(text).then_some(LEFT_TO_RIGHT_MARK));
        gap(text) + &style.map_or(text.into(), |style| styled(style, text)) + &mark
    };
    let row = |row| {
        let letters: String = cells(row).map(draw_cell).collect();
        format!("{} {}", styled(DIM, format!("{row:>margin$}")), letters.trim_end())
    };
    let heading = format!("{:margin$} {}", "", styled(DIM, labels));
    [heading].into_iter().chain((0..puzzle.height()).map(row)).collect()
}

/// The cells of the words that a player who gave up did not find.
fn missed_cells(game: &SearchGame) -> HashSet<Cell> {
    let words = game.puzzle().words().enumerate();
    let missed = words.filter(|&(at, _)| game.has_given_up() && !game.is_found(at));
    missed.flat_map(|(_, word)| word.placement.cells()).collect()
}

fn is_right_to_left(letter: &str) -> bool {
    let mut classes = letter.chars().map(|part| CodePointMapData::<BidiClass>::new().get(part));
    classes.any(|class| class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter)
}
