//! Sets a sheet's heading, board and blocks in their room, once their sizes are known.

use super::board::PlacedBoard;
use super::fit::Fit;
use super::heading::HeadingStyle;
use super::matter::{Matter, MatterStyle};
use crate::message::{Code, Error, Result};
use crate::render::design::Trim;
use crate::render::page::drawing::{Area, Drawing};
use crate::render::page::press::Press;
use crate::render::page::typeset::LEAST_LARGE_PRINT;
use crate::sheet::{Sheet, Side};

pub(super) const NOTE_SIZE: f32 = 11.0;

/// On a page that is wider than tall, the list stands beside the grid, which has this share.
const GRID_SHARE: f32 = 0.56;

/// Between the parts of a page, and the most that spare room adds to it.
pub(super) const GAP: f32 = 12.0;
const MOST_EXTRA_GAP: f32 = 16.0;

/// A sheet in its room, in large print or in the usual sizes.
#[derive(Clone, Copy)]
pub(super) struct Setting<'s, 'a> {
    pub press: Press<'a>,
    pub sheet: &'s Sheet<'a>,
    pub board: Option<PlacedBoard<'a>>,
    pub side: Side,
    pub area: Area,
    pub number: Option<usize>,
    /// The pupil whose copy it is. It may be empty.
    pub name: &'a str,
    /// What its kind is called, if the page must say.
    pub kind: &'a str,
    pub is_large_print: bool,
    /// Boxes to write in cannot shrink as letters do, so the rest of their page may have to.
    pub is_squeezed: bool,
    /// The least ems that a column of words has room for.
    pub word_ems: f32,
}

impl<'a> Setting<'_, 'a> {
    pub fn pages(self, fit: Fit) -> Result<Vec<Drawing<'a>>> {
        let area = self.area;
        let mut page = self.heading()?;
        let board = self.board.map(|board| board.at_least(fit.least_letter));
        let board_width = board.map_or(area.width, |board| board.area(fit.cell).width);
        let mut matter = self.matter(fit.list_size, board_width)?;
        match board {
            Some(board) => self.put_with_board(&mut page, board, fit, &mut matter)?,
            None => page.stack(GAP, matter.take(area.height - page.height - GAP)),
        }
        let mut pages = vec![page];
        while !matter.is_empty() {
            let page = matter.take(area.height);
            if page.height == 0.0 {
                let text = format!("{} is too long for a page", matter.next_name());
                return Err(Error::new(Code::TooLongForPage, text).with("name", matter.next_name()));
            }
            pages.push(page);
        }
        Ok(pages)
    }

    /// Adds the board to `page`, and as much of `matter` as fits beside or below it.
    fn put_with_board(
        self,
        page: &mut Drawing<'a>,
        board: PlacedBoard<'a>,
        Fit { cell, matter_height, .. }: Fit,
        matter: &mut Matter,
    ) -> Result<()> {
        let area = self.area;
        let below = self.below_heading()?;
        let own = board.area(cell);
        if self.is_wide() && !matter.is_empty() {
            let room = self.room_for_grid(below).width;
            let (grid_left, matter_left) = if self.sheet.locale.is_right_to_left {
                (below.width - room, 0.0)
            } else {
                (0.0, room + GAP)
            };
            let beside = matter.take(below.height);
            let top = page.height + GAP;
            page.put(board.place(cell, room), grid_left, top);
            let drop = (own.height - beside.height).max(0.0) / 2.0;
            page.put(beside, matter_left, top + drop);
        } else {
            let spare = below.height - own.height - GAP - matter_height.max(matter.height());
            let gap = GAP + (spare / 4.0).clamp(0.0, MOST_EXTRA_GAP);
            page.stack(gap, board.place(cell, area.width));
            page.stack(gap, matter.take(area.height - page.height - gap));
        }
        Ok(())
    }

    /// Whether the blocks stand beside the board.
    pub fn is_wide(self) -> bool {
        self.area.width > self.area.height && self.board.is_some()
    }

    fn note_size(self) -> f32 {
        if self.is_large_print { LEAST_LARGE_PRINT } else { NOTE_SIZE }
    }

    fn heading(self) -> Result<Drawing<'a>> {
        let Self { press, sheet, side, area, number, .. } = self;
        let is_compact = self.is_large_print || self.is_squeezed || area.width > area.height;
        let is_key = side == Side::Key;
        HeadingStyle {
            press,
            number,
            name: self.name,
            kind: self.kind,
            is_key,
            width: area.width,
            size: self.note_size(),
            is_compact,
        }
        .draw(sheet)
    }

    pub fn below_heading(self) -> Result<Area> {
        Ok(Area { height: self.area.height - self.heading()?.height - GAP, ..self.area })
    }

    pub fn matter(self, list_size: f32, grid_width: f32) -> Result<Matter> {
        let Self { press, sheet, area, .. } = self;
        let width = if self.is_wide() { (1.0 - GRID_SHARE) * area.width - GAP } else { area.width };
        let style = MatterStyle {
            press,
            is_right_to_left: sheet.locale.is_right_to_left,
            list_size,
            note_size: self.note_size(),
            width,
            grid_width: grid_width.min(width),
            // Only a sheet with no board has a block that asks, and a heading takes time to set.
            height: if self.board.is_some() { area.height } else { self.below_heading()?.height },
            is_squeezed: self.is_squeezed,
            word_ems: self.word_ems,
        };
        let has_room = self.board.is_some() && !self.is_squeezed;
        Matter::new(sheet, style, if has_room { press.layout.design().lists } else { Trim::None })
    }

    /// The most room that the grid can have, of all that is `below` the heading.
    pub fn room_for_grid(self, below: Area) -> Area {
        if self.is_wide() { Area { width: GRID_SHARE * below.width, ..below } } else { below }
    }
}
