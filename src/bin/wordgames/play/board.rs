//! Draws a game: the labelled grid, the words and the score.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use unicode_width::UnicodeWidthStr;
use wordgames::{Cell, CellState, SearchGame, Word};

use super::moves::column_name;
use crate::console::{BOLD, DIM, GOOD, NOTE, styled};

const LINE_WIDTH: usize = 78;

/// Keeps a terminal from reversing a row of Hebrew or Arabic letters, or joining them.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// What the list shows for `word`.
pub fn prompt(word: Word<'_>, clues: bool) -> String {
    let Some(first) = word.clue.filter(|_| clues) else { return word.text.into() };
    let all: Vec<&str> =
        [first].into_iter().chain(word.other_clues.iter().map(String::as_str)).collect();
    format!("{} ({})", all.join("; "), word.placement.length)
}

pub fn draw(game: &SearchGame, clues: bool, has_colour: bool) -> String {
    let puzzle = game.puzzle();
    let found = game.words_found().count();
    let left = game.words_left().count();
    let score = format!("Found {found}, {left} to go, hints used: {}", game.hint_count());
    let secrets = (0..puzzle.word_count())
        .filter(|&word| !game.is_found(word) && !game.is_left(word))
        .count();
    let secrets = if secrets > 0 { format!(". Secret words: {secrets}") } else { String::new() };
    let title = styled(BOLD, puzzle.title().unwrap_or("Word Search"));
    format!("\n{title}\n{}\n{}{score}{secrets}", grid(game, has_colour), words(game, clues))
}

fn grid(game: &SearchGame, has_colour: bool) -> String {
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
    let draw_cell = |cell: Cell| {
        let letter = puzzle.letter(cell).unwrap_or(" ");
        let (text, style) = match game.cell_state(cell) {
            Ok(CellState::Found) => (if has_colour { letter } else { "*" }, Some(GOOD.invert())),
            Ok(CellState::Shared) => (letter, Some(NOTE)),
            _ => (letter, None),
        };
        let mark = String::from_iter(is_right_to_left(text).then_some(LEFT_TO_RIGHT_MARK));
        gap(text) + &style.map_or(text.into(), |style| styled(style, text)) + &mark
    };
    let row = |row| {
        format!(
            "{} {}\n",
            styled(DIM, format!("{row:>margin$}")),
            cells(row).map(draw_cell).collect::<String>().trim_end()
        )
    };
    format!(
        "{:margin$} {}\n{}",
        "",
        styled(DIM, labels),
        (0..puzzle.height()).map(row).collect::<String>()
    )
}

fn is_right_to_left(letter: &str) -> bool {
    let mut classes = letter.chars().map(|part| CodePointMapData::<BidiClass>::new().get(part));
    classes.any(|class| class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter)
}

/// The listed words and the secret ones that were found, in columns.
fn words(game: &SearchGame, clues: bool) -> String {
    let shown = game
        .puzzle()
        .words()
        .enumerate()
        .filter(|(at, word)| !word.is_secret || game.is_found(*at));
    let entries: Vec<(bool, String)> = shown
        .map(|(at, word)| (game.is_found(at), prompt(word, clues && !game.is_found(at))))
        .collect();
    let width = entries.iter().map(|(_, text)| text.width()).max().unwrap_or(0) + 2;
    let entry = |(is_found, text): &(bool, String)| {
        let marked =
            if *is_found { styled(GOOD, format!("✓ {text}")) } else { format!("· {text}") };
        marked + &" ".repeat(width - text.width())
    };
    let line = |entries: &[(bool, String)]| {
        format!("{}\n", entries.iter().map(entry).collect::<String>().trim_end())
    };
    entries.chunks((LINE_WIDTH / (width + 2)).max(1)).map(line).collect()
}
