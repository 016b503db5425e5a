//! Bingo: a card of words, whose key is the list for the caller.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::basis;
use super::saved::{self, SavedDrill};
use crate::filled::FilledGrid;
use crate::grid::{Cell, Size};
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::random::{Random, derive_seed};
use crate::saved::{PageOptions, SavedFormat};
use crate::scan::{Listed, Purpose};
use crate::sheet::{
    Block, Card, Item, List, ListRole, Listable, Locale, Pictures, Printable, Sheet, SheetOptions,
    Side,
};
use crate::source::{Request, Run};
use crate::wordlist::WordList;

pub(crate) const BINGO_FORMAT: SavedFormat = SavedFormat {
    name: "wordgames.bingo",
    version: 1,
    noun: "bingo card",
    limit: &limits::SAVED_BYTES,
};

/// The sides that a card may have. A larger one has no room for words.
const SIDES: std::ops::RangeInclusive<u32> = 2..=7;

/// An automatic card has the first of these sides that the words fill.
const USUAL_SIDES: [u32; 3] = [5, 4, 3];

#[derive(Clone, Debug)]
pub(crate) struct Bingo {
    /// It has all the words that may be called, and the card's size.
    pub grid: FilledGrid,
    /// For each word, its square if it is on this card.
    pub squares: Vec<Option<Cell>>,
}

#[derive(Serialize, Deserialize)]
struct Square {
    cell: Option<Cell>,
}

fn middle(width: u32, height: u32) -> Option<Cell> {
    (width % 2 == 1 && height % 2 == 1).then_some(Cell { row: height / 2, column: width / 2 })
}

/// A middle square may be free.
fn fewest_words(width: u32, height: u32) -> usize {
    (width * height) as usize - usize::from(middle(width, height).is_some())
}

impl Bingo {
    /// Whether a size is one for a card, and not for a grid of another kind.
    pub fn may_have(size: Size) -> bool {
        !matches!(size, Size::Fixed(width, height) if !(SIDES.contains(&width) && SIDES.contains(&height)))
    }

    pub fn make(request: &Request, list: &WordList, run: Run<'_>) -> Result<Self> {
        let (mut grid, _) = basis::gather(request, list, Purpose::Listing, run.seed)?;
        let count = grid.words.len();
        let (width, height) = card_size(&grid, request.without_list().size()?)?;
        basis::set_size(&mut grid, width, height);
        // A small card has too few squares to give one away, unless it lacks a word for it.
        let free =
            middle(width, height).filter(|_| width.min(height) >= 5 || count < grid.cells.len());
        let cells = (0..height).flat_map(|row| (0..width).map(move |column| Cell { row, column }));
        let mut squares: Vec<Option<Cell>> =
            cells.filter(|&it| Some(it) != free).map(Some).collect();
        squares.resize(count, None);
        Random::new(run.seed).shuffle(&mut squares);
        Ok(Self { grid, squares })
    }

    pub fn to_json_for(&self, page: &PageOptions) -> String {
        saved::save(
            &BINGO_FORMAT,
            &self.grid,
            page,
            self.squares.iter().map(|&cell| Square { cell }),
        )
    }

    pub fn from_json(json: &str) -> Result<Self> {
        saved::open(&BINGO_FORMAT, json, Self::checked)
    }

    fn checked(mut grid: FilledGrid, saved: SavedDrill<Square>) -> Result<Self> {
        let (width, height) = card_size(&grid, Size::Fixed(saved.width, saved.height))?;
        basis::set_size(&mut grid, width, height);
        let squares: Vec<Option<Cell>> = saved.words.iter().map(|word| word.place.cell).collect();
        let mut taken = HashSet::new();
        let are_apart = squares
            .iter()
            .flatten()
            .all(|&it| it.offset(width, height).is_some() && taken.insert(it));
        taken.extend(middle(width, height));
        if !are_apart || taken.len() != grid.cells.len() {
            return Err(Error::damaged("its words do not fill its squares"));
        }
        Ok(Self { grid, squares })
    }

    /// The word in each square, row by row. A free one has none.
    fn card(&self) -> Vec<Option<usize>> {
        let mut card = vec![None; self.grid.cells.len()];
        for (word, square) in self.squares.iter().enumerate() {
            if let Some(at) = square.and_then(|cell| cell.offset(self.grid.width, self.grid.height))
            {
                card[at] = Some(word);
            }
        }
        card
    }

    /// The words of each row and of each column, in an order of their own. Cards for which these are
    /// equal are alike, though one be the other turned or mirrored.
    pub fn lines(&self) -> Vec<u64> {
        let (card, width) = (self.card(), self.grid.width as usize);
        let rows = card.chunks(width).map(<[_]>::to_vec);
        let columns =
            (0..width).map(|column| card.iter().skip(column).step_by(width).copied().collect());
        let number = |word: usize| derive_seed(0, [&(word as u64).to_le_bytes()[..]]);
        let of_line = |line: Vec<Option<usize>>| {
            line.into_iter().flatten().map(number).fold(0, u64::wrapping_add)
        };
        let mut lines: Vec<u64> = rows.chain(columns).map(of_line).collect();
        lines.sort_unstable();
        lines
    }

    /// The squares of each row and column, and of both diagonals if the card has them. They are counted
    /// row by row.
    pub fn winning_lines(&self) -> Vec<Vec<usize>> {
        let (width, height) = (self.grid.width as usize, self.grid.height as usize);
        let line = |first, step, length| Vec::from_iter((0..length).map(|nth| first + nth * step));
        let mut lines = Vec::from_iter((0..height).map(|row| line(row * width, 1, width)));
        lines.extend((0..width).map(|column| line(column, width, height)));
        if width == height {
            lines.extend([line(0, width + 1, width), line(width - 1, width - 1, width)]);
        }
        lines
    }

    /// Each word with its clue, in an order to call them in that owes nothing to the card.
    fn calls(&self, options: &SheetOptions) -> Vec<Item> {
        let pictures = Pictures::new(&self.grid.words, options.listing);
        let call = |word: usize| {
            let name = basis::listed(&self.grid, word, options);
            let clue = self.grid.words[word].entry.worded_clue();
            let text = clue.map_or(name.clone(), |clue| format!("{name} – {clue}"));
            Item { text, ..pictures.naming(word, name) }
        };
        let mut calls: Vec<Item> = (0..self.grid.words.len()).map(call).collect();
        Random::new(derive_seed(self.grid.seed, [&b"calls"[..]])).shuffle(&mut calls);
        calls
    }
}

fn card_size(grid: &FilledGrid, asked: Size) -> Result<(u32, u32)> {
    let is_filled = |&side: &u32| fewest_words(side, side) <= grid.words.len();
    let largest = USUAL_SIDES.into_iter().chain([*SIDES.start()]).find(is_filled);
    let (width, height) = match asked {
        Size::Fixed(width, height) => (width, height),
        _ => largest.filter(|side| USUAL_SIDES.contains(side)).map_or((3, 3), |side| (side, side)),
    };
    let error = if !Bingo::may_have(asked) {
        let text = format!("a bingo card has 2 to 7 squares along a side, not {width}x{height}");
        Error::new(Code::BadSize, text).with("value", format!("{width}x{height}"))
    } else if grid.words.len() < fewest_words(width, height) {
        basis::too_few(grid, &format!("a card of {width}x{height}"), fewest_words(width, height))
    } else {
        return Ok((width, height));
    };
    Err(match largest {
        Some(side) => error.value("size", format_args!("{side}x{side}")),
        None => error,
    })
}

impl Printable for Bingo {
    fn locale(&self) -> Locale {
        basis::locale(&self.grid)
    }

    fn kind_phrase(&self) -> &'static str {
        "bingo"
    }

    fn own_title(&self) -> Option<&str> {
        self.grid.title.as_deref()
    }

    fn chapter(&self) -> Option<&str> {
        self.grid.chapter.as_deref()
    }

    fn sheet<'a>(&'a self, side: Side, options: &'a SheetOptions) -> Result<Sheet<'a>> {
        let phrases = options.phrases(&self.locale());
        let (instruction, block) = if side == Side::Puzzle {
            let pictures = Pictures::new(&self.grid.words, options.listing);
            let square = |word| pictures.naming(word, basis::listed(&self.grid, word, options));
            let squares = self.card().into_iter().map(|word| word.map(square)).collect();
            let card =
                Card { columns: self.grid.width as usize, squares, free: phrases.get("free") };
            ("bingo-instruction", Block::Card(card))
        } else {
            let items = self.calls(options).into_iter().zip(1..);
            let items = items.map(|(call, number)| Item { number: Some(number), ..call }).collect();
            ("caller", Block::Lists(vec![List { items, has_boxes: true, ..List::default() }]))
        };
        Ok(basis::sheet(
            &self.grid,
            side,
            (self.shown_title(options), instruction),
            phrases,
            vec![block],
        ))
    }

    fn shared_key(&self) -> Option<u64> {
        let texts = self.grid.words.iter().flat_map(|word| word.clues().chain([word.entry.text()]));
        Some(derive_seed(0, texts.map(str::as_bytes)))
    }

    fn listed_words(&self) -> &[Listed] {
        &self.grid.words
    }

    fn listable(&self) -> Listable<'_> {
        basis::listable(&self.grid, ListRole::AlwaysWords)
    }

    fn text_key(&self) -> String {
        let calls = self.calls(&SheetOptions::default()).into_iter().zip(1..);
        calls.map(|(call, number)| format!("{number}. {}\n", call.to_text())).collect()
    }

    /// The card, and in the key all the words below it.
    fn table(&self, side: Side) -> Vec<Vec<String>> {
        let words = &self.grid.words;
        let square =
            |word: &Option<usize>| word.map_or("*", |word| words[word].entry.text()).to_owned();
        let card = self.card();
        let mut rows: Vec<Vec<String>> = card
            .chunks(self.grid.width as usize)
            .map(|row| row.iter().map(square).collect())
            .collect();
        if side == Side::Key {
            let calls =
                words.iter().map(|it| [it.entry.text(), it.entry.clue().unwrap_or_default()]);
            rows.extend(
                [["word", "clue"]].into_iter().chain(calls).map(|row| row.map(String::from).into()),
            );
        }
        rows
    }
}
