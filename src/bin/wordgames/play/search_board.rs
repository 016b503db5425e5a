//! What the board of a word search shows: its cells, its list and its score.

use std::collections::HashSet;

use wordgames::for_the_command::Phrases;
use wordgames::{Cell, CellState, SearchGame, Word};

use super::board;
use super::moves::cell_name;
use super::panel::{List, Mark};
use crate::console::{Console, DIM, GOOD, NOTE};

pub fn draw(game: &SearchGame, clues: bool, console: &Console) -> String {
    let phrases = game.puzzle().phrases();
    let title = game.puzzle().title().unwrap_or(phrases.get("title"));
    let grid = grid(game, console.has_colour());
    board::draw(title, &score(game, phrases), &grid, list(game, clues), console)
}

/// Once the player gives up, only words show.
fn grid(game: &SearchGame, has_colour: bool) -> Vec<String> {
    let puzzle = game.puzzle();
    let missed = missed_cells(game);
    board::labelled(puzzle.width(), puzzle.height(), |cell| {
        let letter = puzzle.letter(cell).unwrap_or(" ");
        match game.cell_state(cell) {
            _ if missed.contains(&cell) => (letter, Some(NOTE)),
            Ok(CellState::Found) => (if has_colour { letter } else { "*" }, Some(GOOD.invert())),
            Ok(CellState::Shared) => (letter, Some(NOTE)),
            Ok(CellState::Open) if game.has_given_up() => ("·", Some(DIM)),
            _ => (letter, None),
        }
    })
}

/// The cells of the words that a player who gave up did not find.
fn missed_cells(game: &SearchGame) -> HashSet<Cell> {
    let words = game.puzzle().words().enumerate();
    let missed = words.filter(|&(at, _)| game.has_given_up() && !game.is_found(at));
    missed.flat_map(|(_, word)| word.placement.cells()).collect()
}

/// The listed words, and the secret and bonus ones that were found.
pub fn list(game: &SearchGame, clues: bool) -> List {
    let mut entries = Vec::new();
    for (at, word) in game.puzzle().words().enumerate() {
        if game.is_found(at) {
            entries.push((Mark::Found, format!("✓ {}", word.text)));
        } else if game.has_given_up() {
            let start = cell_name(word.placement.start());
            let end = cell_name(word.placement.end());
            entries.push((Mark::Missed, format!("✗ {} {start}-{end}", word.text)));
        } else if !word.is_secret {
            let bullet = if clues { format!("{}.", at + 1) } else { "·".into() };
            entries.push((Mark::Open, format!("{bullet} {}", prompt(word, clues))));
        }
    }
    let bonuses = game.finds().iter().filter(|find| find.index.is_none());
    entries.extend(bonuses.map(|find| (Mark::Bonus, format!("+ {}", find.word))));
    List(entries)
}

/// What the list shows for `word`.
pub fn prompt(word: Word<'_>, clues: bool) -> String {
    if !clues {
        return word.text.into();
    }
    format!("{} ({})", word.clues().collect::<Vec<_>>().join("; "), word.placement.length)
}

fn score(game: &SearchGame, phrases: Phrases<'_>) -> String {
    let found = game.words_found().count();
    let score = phrases.with("tally", &[&found, &game.words_left().count(), &game.hint_count()]);
    let is_secret_left = |&word: &usize| !game.is_found(word) && !game.is_left(word);
    match (0..game.puzzle().word_count()).filter(is_secret_left).count() {
        0 => score,
        secrets => format!("{score}. {}", phrases.counting("secret", secrets)),
    }
}
