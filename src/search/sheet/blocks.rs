//! What stands above and below a word search's grid.

use crate::message::{Phrases, Result};
use crate::search::puzzle::Puzzle;
use crate::sheet::{Block, Reveal, SECRET_MARK, SheetOptions, Show, Side, Sought};

impl Puzzle {
    /// Its words, as its list sees them.
    pub(crate) fn sought(&self) -> Sought<'_> {
        Sought {
            words: &self.basis.words,
            is_starred: self.starred_words(),
            spelling: self.spelling(),
            seed: self.seed(),
        }
    }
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
    blocks.extend(puzzle.sought().blocks(side, options, phrases)?);
    let secrets = puzzle.words().filter(|word| word.is_secret).count();
    if secrets > 0 {
        let count = phrases.counting("secret", secrets);
        blocks.push(Block::Aside(if is_puzzle { count } else { format!("{SECRET_MARK} {count}") }));
    }
    blocks.extend(message(puzzle, side, phrases));
    blocks.extend(puzzle.note().filter(|_| is_puzzle).map(Block::Note));
    Ok(blocks)
}

fn message<'a>(puzzle: &'a Puzzle, side: Side, phrases: Phrases<'a>) -> Option<Block<'a>> {
    let reveal = Reveal::of(puzzle.message()?, puzzle.spelling(), side, Reveal::Blanks);
    let hint = phrases.get(if puzzle.marked_cells().is_empty() { "message" } else { "circled" });
    Some(Block::Message { hint, reveal })
}
