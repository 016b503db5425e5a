//! A snake, as `render` sees it.

use super::puzzle::Snake;
use crate::filled::cells_in_words;
use crate::grid::WALL;
use crate::message::{Phrases, Result};
use crate::scan::Listed;
use crate::sheet::{
    Block, Board, BoardMark, Heading, Ink, Lines, Listable, Locale, Printable, Reveal, Sheet,
    SheetOptions, Side, Sought, ways,
};

impl Snake {
    pub(crate) fn sought(&self) -> Sought<'_> {
        let grid = &self.grid;
        Sought {
            words: &grid.words,
            is_starred: vec![false; grid.words.len()],
            spelling: &grid.spelling,
            seed: grid.seed,
        }
    }

    /// How many cells its words take.
    fn path_cells(&self) -> usize {
        self.paths.iter().map(Vec::len).sum()
    }

    fn instruction(&self, options: &SheetOptions, phrases: Phrases<'_>) -> String {
        let ways = ways(self.directions, phrases);
        let steps =
            self.sought().instruction("snake-instruction", &ways, options.listing.show, phrases);
        if self.path_cells() < self.grid.lettered_cells().count() {
            return steps;
        }
        format!("{steps}\n{}", phrases.get("snake-full"))
    }

    fn message<'a>(&'a self, side: Side, phrases: Phrases<'a>) -> Option<Block<'a>> {
        let message = self.grid.message.as_ref()?;
        Some(Block::Message {
            hint: phrases.get(if message.is_circled { "circled" } else { "message" }),
            reveal: Reveal::of(&message.text, &self.grid.spelling, side, Reveal::Blanks),
        })
    }

    /// Draws the paths, and makes them stand out from the message, and that from the filler.
    fn show_answers(&self, board: &mut Board<'_>, hide_filler: bool) {
        let message_cells = self.grid.message.iter().flat_map(|message| &message.cells);
        board.set_ink(message_cells.copied(), Ink::Soft);
        board.set_ink(self.paths.iter().flatten().copied(), Ink::Strong);
        board.fade_the_rest(hide_filler);
        board.marks.extend(self.paths.iter().cloned().map(BoardMark::Path));
    }
}

impl Printable for Snake {
    fn locale(&self) -> Locale {
        self.grid.locale()
    }

    fn kind_phrase(&self) -> &'static str {
        "snake"
    }

    fn own_title(&self) -> Option<&str> {
        self.grid.title.as_deref()
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let locale = self.locale();
        let phrases = options.phrases(&locale);
        let instruction = match side {
            Side::Puzzle => self.instruction(options, phrases),
            Side::Key => phrases.get("key").into(),
        };
        let heading = Heading { title: self.shown_title(options), level: "", instruction };
        let mut blocks = self.sought().blocks(side, options, phrases)?;
        blocks.extend(self.message(side, phrases));
        blocks.extend(self.grid.note.as_deref().filter(|_| side == Side::Puzzle).map(Block::Note));
        Ok(Sheet { locale, heading, board: self.board(side, options), blocks })
    }

    fn board(&self, side: Side, options: &SheetOptions) -> Option<Board<'_>> {
        let mut board = self.grid.board();
        board.marks.extend(self.grid.circled_cells().iter().copied().map(BoardMark::Circle));
        match side {
            Side::Puzzle if options.cell_lines => board.lines = Lines::Guides,
            Side::Puzzle => {}
            Side::Key => self.show_answers(&mut board, options.hide_filler),
        }
        Some(board)
    }

    /// The words may take half of the cells. A message, a shape or a full grid needs its own size.
    fn fits_easily(&self, columns: u32, rows: u32) -> bool {
        self.grid.message.is_none()
            && !self.grid.cells.contains(&WALL)
            && self.paths.iter().all(|path| path.len() as u32 <= columns.min(rows))
            && self.path_cells() as u32 <= columns * rows / 2
    }

    fn listed_words(&self) -> &[Listed] {
        &self.grid.words
    }

    fn listable(&self) -> Listable<'_> {
        self.sought().listable()
    }

    fn text_key(&self) -> String {
        let mut key = self.grid.board().to_text() + "\n";
        for (word, path) in self.grid.words.iter().zip(&self.paths) {
            key += &format!("{} is at {}\n", word.entry.text(), cells_in_words(path));
        }
        key + &self.grid.message_key()
    }

    fn table(&self, side: Side) -> Vec<Vec<String>> {
        let columns = if side == Side::Key { 3 } else { 2 };
        let row = |cells: [&str; 3]| cells[..columns].iter().map(|&cell| cell.into()).collect();
        let mut rows = vec![row(["word", "clue", "cells"])];
        for (word, path) in self.grid.words.iter().zip(&self.paths) {
            let others = word.other_clues.iter().map(String::as_str);
            for clue in [word.entry.clue().unwrap_or_default()].into_iter().chain(others) {
                rows.push(row([word.entry.text(), clue, &cells_in_words(path)]));
            }
        }
        rows
    }
}
