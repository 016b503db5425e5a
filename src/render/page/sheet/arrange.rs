//! One sheet's page: shares the room between its board and its blocks.

use super::board::PlacedBoard;
use super::fit::Fit;
use super::setting::Setting;
use crate::message::Result;
use crate::render::page::drawing::{Area, Drawing};
use crate::render::page::press::Press;
use crate::render::page::typeset::{LEAST_TYPE, Style};
use crate::sheet::{Block, List, Printable, Sheet, Side, ornaments};

/// A sheet, and the room that it has.
pub(crate) struct Arrangement<'a> {
    press: Press<'a>,
    puzzle: &'a dyn Printable,
    sheet: Sheet<'a>,
    board: Option<PlacedBoard<'a>>,
    side: Side,
    /// With any border.
    area: Area,
    number: Option<usize>,
    name: &'a str,
    kind: &'a str,
}

impl<'a> Arrangement<'a> {
    pub fn new(
        press: Press<'a>,
        puzzle: &'a dyn Printable,
        side: Side,
        area: Area,
        number: Option<usize>,
    ) -> Result<Self> {
        let sheet = puzzle.sheet(side, &press.layout.sheet)?;
        let board = sheet.board.as_ref().map(|board| PlacedBoard::new(press, puzzle, side, board));
        Ok(Self {
            press,
            puzzle,
            board: board.transpose()?,
            sheet,
            side,
            area,
            number,
            name: "",
            kind: press.kind_of(puzzle),
        })
    }

    /// The same sheet, as the copy of the pupil called `name`.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// The ems that the widest of its words takes, if it has a list of nothing but words.
    pub fn widest_word(&self) -> Result<Option<f32>> {
        let words = self.sheet.blocks.iter().find_map(|block| match block {
            Block::Lists(lists) => lists.first().filter(|list| list.is_of_words),
            _ => None,
        });
        let widest = |list: &List| {
            self.press
                .setter
                .widest(list.items.iter().map(|it| it.text.as_str()), Style::plain(1.0))
        };
        words.map(widest).transpose()
    }

    /// The largest sizes with which all fits one page, or else sizes for several. The columns of a
    /// list of words have room for at least `word_ems`.
    pub fn fit(&self, word_ems: f32) -> Result<Fit> {
        let setting = Setting { word_ems, ..self.setting() };
        match self.board {
            Some(board) if board.is_boxed => setting.fit_with_boxes(board),
            Some(board) => setting.fit_with(board),
            None => setting.fit_blocks(),
        }
    }

    /// The most columns and rows that a board can have and share one page with these blocks. If
    /// its words have no chance in that, the blocks are squeezed, and then left to another page.
    pub fn capacity(&self) -> Result<(u32, u32)> {
        let Some(board) = self.board else { return Ok((u32::MAX, u32::MAX)) };
        let usual = self.setting();
        for setting in [usual, Setting { is_squeezed: true, ..usual }] {
            let (columns, rows) = setting.capacity(board)?;
            if board.puzzle.may_fit(columns, rows) {
                return Ok((columns, rows));
            }
        }
        let least = board.at_least(usual.least_letter().max(LEAST_TYPE)).least_cell();
        Ok(PlacedBoard::capacity(usual.room_for_grid(usual.below_heading()?), least))
    }

    /// One page as a rule, and more where the blocks do not fit with the board.
    pub fn pages(&self, fit: Fit) -> Result<Vec<Drawing<'a>>> {
        let Self { press, puzzle, area, .. } = *self;
        let setting =
            Setting { is_squeezed: fit.is_squeezed, word_ems: fit.word_ems, ..self.setting() };
        let pictures = move || ornaments(puzzle, &press.layout.sheet);
        let pages = setting.pages(fit)?.into_iter();
        Ok(pages.map(|page| press.bordered(page, area, pictures)).collect())
    }

    fn setting(&self) -> Setting<'_, 'a> {
        let Self { press, ref sheet, board, side, area, number, name, kind, .. } = *self;
        Setting {
            press,
            sheet,
            board,
            side,
            area: press.layout.border().inside(area),
            number,
            name,
            kind,
            is_large_print: self.press.layout.large_print && self.side == Side::Puzzle,
            is_squeezed: false,
            word_ems: 0.0,
        }
    }
}
