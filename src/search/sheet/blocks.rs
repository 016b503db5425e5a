//! What stands above and below a word search's grid.

use super::prompts::{answers, prompts, word_bank};
use crate::grid::{Direction, Directions};
use crate::message::{Phrases, Result};
use crate::search::puzzle::Puzzle;
use crate::sheet::{Block, Item, List, Reveal, SheetOptions, Show, Side};

/// The phrase for each way that words may run.
const WAYS: [(&str, &[Direction]); 5] = [
    ("right", &[Direction::E]),
    ("left", &[Direction::W]),
    ("down", &[Direction::S]),
    ("up", &[Direction::N]),
    ("diagonally", &[Direction::SE, Direction::SW, Direction::NE, Direction::NW]),
];

/// Says which ways the words run, in words and in arrows.
pub(super) fn instruction(directions: Directions, phrases: Phrases<'_>) -> String {
    if directions == Directions::ALL {
        return phrases.with("instruction", &[&phrases.get("every-way")]);
    }
    let mut names = Vec::new();
    let mut arrows = Vec::new();
    for (name, ways) in WAYS {
        let allowed: Vec<_> = ways.iter().filter(|&&way| directions.has(way)).collect();
        if !allowed.is_empty() {
            names.push(phrases.get(name));
        }
        arrows.extend(allowed.into_iter().map(|way| way.arrow()));
    }
    let ways = phrases.with("with-arrows", &[&phrases.any_of(&names), &arrows.join("\u{a0}")]);
    phrases.with("instruction", &[&ways])
}

pub(super) fn blocks<'a>(
    puzzle: &'a Puzzle,
    side: Side,
    options: &SheetOptions,
    phrases: Phrases<'a>,
) -> Result<Vec<Block<'a>>> {
    let mut blocks = Vec::new();
    let is_puzzle = side == Side::Puzzle;
    if is_puzzle && options.listing.show != Show::None {
        blocks.extend(puzzle.passage_with_blanks(|_, word| word.is_secret).map(Block::Passage));
    }
    let list = list(puzzle, side, options)?;
    if !list.items.is_empty() {
        blocks.push(Block::Lists(vec![list]));
    }
    if is_puzzle && options.listing.word_bank {
        blocks
            .push(Block::Bank { heading: phrases.get("bank"), words: word_bank(puzzle, options) });
    }
    let secrets = puzzle.words().filter(|word| word.is_secret).count();
    if secrets > 0 {
        blocks.push(Block::Aside(phrases.counting("secret", secrets)));
    }
    blocks.extend(message(puzzle, side, phrases));
    blocks.extend(puzzle.note().filter(|_| is_puzzle).map(Block::Note));
    Ok(blocks)
}

fn list(puzzle: &Puzzle, side: Side, options: &SheetOptions) -> Result<List<'static>> {
    let listing = options.listing;
    let texts = match side {
        Side::Puzzle => prompts(puzzle, options)?.into_iter().map(|prompt| prompt.text).collect(),
        Side::Key => answers(puzzle, options)?,
    };
    let item =
        |(text, number)| Item { number: listing.show.asks_questions().then_some(number), text };
    let longest = puzzle.placements.iter().map(|run| run.length as usize).max();
    Ok(List {
        heading: "",
        items: texts.into_iter().zip(1..).map(item).collect(),
        is_of_words: listing.show == Show::Words,
        has_boxes: listing.tick_boxes && side == Side::Puzzle,
        answer_letters: longest.filter(|_| listing.answer_lines && side == Side::Puzzle),
    })
}

fn message<'a>(puzzle: &'a Puzzle, side: Side, phrases: Phrases<'a>) -> Option<Block<'a>> {
    let text = puzzle.message()?;
    let spelling = puzzle.spelling();
    let reveal = match side {
        Side::Puzzle => {
            Reveal::Blanks(spelling.message_words(text).map(|word| spelling.length(word)).collect())
        }
        Side::Key => Reveal::Text(text),
    };
    let hint = phrases.get(if puzzle.marked_cells().is_empty() { "message" } else { "circled" });
    Some(Block::Message { hint, reveal })
}
