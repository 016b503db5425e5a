//! The sizes that sheets are set in, and what they had to give up for them.

use std::collections::HashMap;

use crate::message::{Code, Mention, Message};
use crate::render::page::press::Press;
use crate::render::page::typeset::{LARGE_PRINT, LEAST_TYPE};

/// The sizes that a sheet is set in.
#[derive(Clone, Copy)]
pub(crate) struct Fit {
    /// The columns and rows of its board, if it has one, and whether its cells are boxes.
    pub(super) board: Option<(u32, u32, bool)>,
    pub(super) cell: f32,
    /// The least size of the grid's letters, and the least cell that holds them.
    pub(super) least_letter: f32,
    pub(super) least_cell: f32,
    pub(super) list_size: f32,
    /// The least ems that a column of words has room for, and the height that is kept for the blocks.
    pub(super) word_ems: f32,
    pub(super) matter_height: f32,
    pub(super) is_one_page: bool,
    /// Whether the heading and the lists give up their spare room.
    pub(super) is_squeezed: bool,
}

impl Fit {
    /// Whether its list goes on to a page that the solver must see beside the board.
    pub fn needs_facing_page(&self) -> bool {
        !self.is_one_page && self.board.is_some()
    }

    /// Whether it gave up its one page, or the full size of large print.
    pub fn falls_short(&self, is_large_print: bool) -> bool {
        self.needs_facing_page() || (is_large_print && self.list_size < LARGE_PRINT)
    }

    /// `fits`, with the same cells, place and size of list for all boards of the same size. One that
    /// needs much smaller ones than the rest keeps them to itself.
    pub fn evened(fits: &[Self]) -> Vec<Self> {
        const NEAR: f32 = 0.8;
        let mut alike: HashMap<_, Vec<Self>> = HashMap::new();
        for fit in fits.iter().filter(|fit| fit.is_one_page) {
            alike.entry(fit.board).or_default().push(*fit);
        }
        let mut evened = fits.to_vec();
        for fit in evened.iter_mut().filter(|fit| fit.is_one_page) {
            let own = *fit;
            for other in &alike[&own.board] {
                let keeps_large_print =
                    (other.list_size >= LARGE_PRINT) == (own.list_size >= LARGE_PRINT);
                if keeps_large_print && other.cell >= (NEAR * own.cell).max(own.least_cell) {
                    fit.cell = fit.cell.min(other.cell);
                    fit.list_size = fit.list_size.min(other.list_size);
                    fit.matter_height = fit.matter_height.max(other.matter_height);
                }
            }
        }
        evened
    }
}

/// Says which of the document's puzzles, set with `fits`, had to give something up.
pub(crate) fn note_shortfalls(press: Press<'_>, fits: &[Fit]) {
    let titles_where = |holds: &dyn Fn(&Fit) -> bool| {
        let short = press.document.puzzles.iter().zip(fits).filter(|(_, fit)| holds(fit));
        let mut titles: Vec<&str> =
            short.map(|(it, _)| it.shown_title(&press.layout.sheet)).collect();
        titles.dedup();
        titles.into_iter().map(Mention::of).collect::<Vec<_>>()
    };
    let split = titles_where(&|fit| !fit.is_one_page && fit.board.is_some());
    press.note(Message::listing(
        Code::ListOverflows,
        "the list does not fit with its grid, and goes on to another page",
        &split,
    ));
    let small = titles_where(&|fit| {
        press.layout.large_print && fit.list_size.min(fit.least_letter) < LARGE_PRINT
    });
    let notice =
        Message::listing(Code::SmallLargePrint, "large print fits only at 16 pt, not 18", &small);
    press.note(notice.map(|notice| notice.option("size", "to make the grid smaller")));
    let tiny = titles_where(&|fit| fit.least_letter < LEAST_TYPE);
    let notice = Message::listing(
        Code::TinyLetters,
        "a grid's letters are under 7 pt, which printers may refuse",
        &tiny,
    );
    press.note(notice.map(|notice| notice.option("size", "to make the grid smaller")));
}
