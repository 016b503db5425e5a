//! From a request and a seed to a crossword or a fill-in.

use super::circles::{check_letters, circled_cells};
use super::clues::giveaway_notice;
use super::engine::{Axis, Layout};
use super::given::{cells_of, check_count, more_given_notice, topped_up};
use super::lexicon::Lexicon;
use super::pick::picked;
use super::sizing::laid_out;
use super::starters::fewest_starters;
use crate::crossword::puzzle::Crossword;
use crate::filled::{FilledGrid, PlacedMessage};
use crate::grid::{Direction, Placement, WALL};
use crate::message::{Code, Error, Mention, Message, Result, some_of};
use crate::random::Random;
use crate::source::{Amount, Request, Run};
use crate::wordlist::WordList;

/// The puzzle with the words of `request` and of `list`. A pick is drawn from `list` alone.
pub(crate) fn make(
    request: &Request,
    list: &WordList,
    is_fill_in: bool,
    run: Run<'_>,
) -> Result<Crossword> {
    if request.crossings == Some(Amount::None) {
        let text = "the words of a crossword or a fill-in must cross, so crossings cannot be none";
        return Err(Error::clash(&["crossings", "kind"], text).value("crossings", "some"));
    }
    let request = match request.words.pick().filter(|_| !list.entries().is_empty()) {
        Some(count) => picked(request, list, count, is_fill_in, run)?,
        None => request.with_list(list)?,
    };
    let lexicon = Lexicon::new(&request, is_fill_in)?;
    check_letters(&lexicon)?;
    check_count(request.given, lexicon.listed.len())?;

    let layout = laid_out(&request, &lexicon, run)?;
    let mut puzzle = bare_puzzle(&request, &lexicon, &layout, is_fill_in, run.seed);
    puzzle.grid.notices.extend(apart_notice(&lexicon, &layout));
    if !is_fill_in {
        puzzle.grid.notices.extend(giveaway_notice(&lexicon.listed, &puzzle.grid.spelling));
    }
    write_in_and_circle(&mut puzzle, &request, &lexicon, run)?;
    Ok(puzzle)
}

/// The puzzle with nothing given and nothing circled. One that reads leftwards is mirrored.
fn bare_puzzle(
    request: &Request,
    lexicon: &Lexicon,
    layout: &Layout,
    is_fill_in: bool,
    seed: u64,
) -> Crossword {
    let mut grid = FilledGrid::new(request, lexicon.alphabet.clone(), lexicon.listed.clone(), seed);
    grid.notices.clone_from(&lexicon.notices);
    grid.right_to_left = lexicon.alphabet.is_right_to_left(&lexicon.words.concat());
    grid.width = layout.size.width as u32;
    grid.height = layout.size.height as u32;
    grid.cells = vec![WALL; layout.size.cells()];

    let mut placements = Vec::new();
    for (spot, letters) in layout.spots.iter().zip(&lexicon.words) {
        let (row, column) = spot.cell(0);
        let (column, across) = if grid.right_to_left {
            (layout.size.width - 1 - column, Direction::W)
        } else {
            (column, Direction::E)
        };
        let direction = if spot.axis == Axis::Across { across } else { Direction::S };
        let start = (row as u32, column as u32).into();
        let placement = Placement::from(start, direction, letters.len() as u32);
        for (cell, &letter) in placement.cells().zip(letters) {
            grid.cells[(cell.row * grid.width + cell.column) as usize] = letter;
        }
        placements.push(placement);
    }
    Crossword { grid, is_fill_in, placements, given: Vec::new() }
}

/// What a fill-in must have written in comes first, so that the circles can keep off it. Any more
/// that were asked for come last, and keep off the circles.
fn write_in_and_circle(
    puzzle: &mut Crossword,
    request: &Request,
    lexicon: &Lexicon,
    run: Run<'_>,
) -> Result<()> {
    let mut random = Random::new(run.seed);
    let mut starters = Vec::new();
    if puzzle.is_fill_in {
        starters = fewest_starters(&lexicon.words, &puzzle.placements, run.watch)?;
        puzzle.given = cells_of(&starters, &puzzle.placements);
        puzzle.grid.notices.extend(more_given_notice(request.given, starters.len()));
    }
    if let Some(text) = request.message.clone() {
        let cells = circled_cells(&lexicon.message, puzzle, &mut random);
        puzzle.grid.message = Some(PlacedMessage { text, cells, is_circled: true });
    }
    if let Some(count) = request.given.filter(|&count| count > starters.len()) {
        puzzle.given = topped_up(starters, count, puzzle, &mut random)?;
    }
    Ok(())
}

fn apart_notice(lexicon: &Lexicon, layout: &Layout) -> Option<Message> {
    let apart: Vec<Mention> = layout.apart().iter().map(|&word| lexicon.cite(word)).collect();
    let pieces = layout.pieces.len();
    (pieces > 1).then(|| {
        let words = some_of(&apart);
        let text = format!(
            "the grid is in {pieces} pieces, since no way was found to join these to the rest: {words}"
        );
        Message::new(Code::StandsApart, text).items(&apart).with("pieces", pieces)
    })
}
