//! A snake, as `render` sees it.

use super::puzzle::Snake;
use crate::grid::WALL;
use crate::message::Result;
use crate::sheet::{
    Board, Heading, Ink, Lines, Listable, Locale, Printable, Sheet, SheetOptions, Side, Square,
};

impl Printable for Snake {
    fn locale(&self) -> Locale {
        self.grid.locale()
    }

    fn shown_title<'a>(&'a self, options: &'a SheetOptions) -> &'a str {
        self.grid.title.as_deref().unwrap_or_else(|| options.phrases(&self.locale()).get("title"))
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn has_title(&self) -> bool {
        self.grid.title.is_some()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let heading =
            Heading { title: self.shown_title(options), level: "", instruction: String::new() };
        let board = self.board(side, options);
        Ok(Sheet { locale: self.locale(), heading, board, blocks: Vec::new() })
    }

    fn board(&self, side: Side, _: &SheetOptions) -> Option<Board<'_>> {
        let grid = &self.grid;
        let square = |&code| match side {
            _ if code == WALL => Square::Wall,
            Side::Puzzle => Square::Letter(code, Ink::Plain),
            Side::Key => Square::Letter(code, Ink::Strong),
        };
        Some(Board {
            width: grid.width,
            height: grid.height,
            alphabet: &grid.alphabet,
            squares: grid.cells.iter().map(square).collect(),
            letters: grid.alphabet.letters_in(&grid.cells).collect(),
            is_lowercase: grid.spelling.lowercase,
            lines: Lines::None,
            marks: Vec::new(),
        })
    }

    fn listable(&self) -> Listable<'_> {
        Listable { has_clues: false, unclued: Vec::new(), has_passage: false }
    }

    fn text_key(&self) -> String {
        self.board(Side::Key, &SheetOptions::default()).map(|it| it.to_text()).unwrap_or_default()
    }

    fn table(&self, _: Side) -> Vec<Vec<String>> {
        Vec::new()
    }
}
