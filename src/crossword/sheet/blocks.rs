//! What stands above and below the cells: a crossword's clues, or a fill-in's words.

use super::parts::lengths;
use crate::crossword::puzzle::Crossword;
use crate::grid::Direction;
use crate::message::Phrases;
use crate::sheet::{Block, Item, List, Pictures, Reveal, SheetOptions, Side, word_bank};

pub(super) fn instruction<'a>(puzzle: &Crossword, side: Side, phrases: Phrases<'a>) -> &'a str {
    let has_numbers_only = || puzzle.grid.words.iter().all(|word| is_number(word.entry.text()));
    phrases.get(match side {
        Side::Key => "key",
        Side::Puzzle if !puzzle.is_fill_in => "crossword-instruction",
        Side::Puzzle if has_numbers_only() => "fill-in-numbers",
        Side::Puzzle => "fill-in-instruction",
    })
}

pub(super) fn blocks<'a>(
    puzzle: &'a Crossword,
    side: Side,
    options: &SheetOptions,
    phrases: Phrases<'a>,
) -> Vec<Block<'a>> {
    let grid = &puzzle.grid;
    let mut blocks = Vec::new();
    match side {
        Side::Key => {}
        Side::Puzzle if puzzle.is_fill_in => blocks.push(words(puzzle, options, phrases)),
        Side::Puzzle => {
            blocks.push(clues(puzzle, options, phrases));
            if options.listing.word_bank {
                blocks.push(word_bank(&grid.words, &grid.spelling, options.listing.case, phrases));
            }
        }
    }
    if let Some(message) = &grid.message {
        let reveal = Reveal::of(&message.text, &grid.spelling, side, Reveal::Labelled);
        blocks.push(Block::Message { hint: phrases.get("circled"), reveal });
    }
    blocks.extend(grid.note.as_deref().filter(|_| side == Side::Puzzle).map(Block::Note));
    blocks
}

/// Across and Down.
fn clues(puzzle: &Crossword, options: &SheetOptions, phrases: Phrases<'_>) -> Block<'static> {
    let pictures = Pictures::new(&puzzle.grid.words, options.listing);
    let item = |(word, number): (usize, u32)| {
        let lengths = lengths(puzzle.grid.words[word].entry.text(), &puzzle.grid.spelling);
        let lengths = phrases.with("length", &[&lengths.replace(' ', "\u{a0}")]);
        let Item { picture, text, .. } = pictures.or_clue(word, &puzzle.clue(word));
        Item { number: Some(number), picture, text: format!("{text}\u{a0}{lengths}").trim().into() }
    };
    let list = |(direction, heading)| List {
        heading: phrases.get(heading).into(),
        items: puzzle.numbered(direction).into_iter().map(item).collect(),
        ..List::default()
    };
    let lists = [(puzzle.across(), "across"), (Direction::S, "down-clues")].map(list);
    Block::Lists(lists.into_iter().filter(|list| !list.items.is_empty()).collect())
}

/// The words, with a heading for each length.
fn words(puzzle: &Crossword, options: &SheetOptions, phrases: Phrases<'_>) -> Block<'static> {
    let length = |word: usize| puzzle.placements[word].length as usize;
    let text = |word: usize| puzzle.grid.words[word].entry.text();
    let pictures = Pictures::new(&puzzle.grid.words, options.listing);
    let item = |&word: &usize| {
        pictures
            .naming(word, options.listing.case.apply(text(word), &puzzle.grid.spelling.language))
    };
    let group = |words: &[usize]| {
        let unit = if words.iter().all(|&it| is_number(text(it))) { "digits" } else { "letters" };
        List {
            heading: phrases.counting(unit, length(words[0])),
            items: words.iter().map(item).collect(),
            is_of_words: true,
            has_boxes: options.listing.tick_boxes,
            answer_letters: None,
        }
    };
    let words = puzzle.by_length();
    Block::Groups(words.chunk_by(|&one, &next| length(one) == length(next)).map(group).collect())
}

fn is_number(text: &str) -> bool {
    !text.contains(char::is_alphabetic)
}
