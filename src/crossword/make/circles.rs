//! Chooses the circled cells that spell a message.

use super::lexicon::Lexicon;
use crate::crossword::puzzle::Crossword;
use crate::grid::{Cell, Code};
use crate::message::Result;
use crate::random::Random;
use crate::source::check_message_letters;

pub(super) fn check_letters(lexicon: &Lexicon) -> Result<()> {
    check_message_letters(&lexicon.alphabet, &lexicon.words.concat(), &lexicon.message)
}

/// A cell for each letter of `message`, in its order. The grid must have enough of each.
///
/// A cell that is written in gives its letter away, so it is the last resort. Otherwise a circle
/// goes to the words that have fewest so far, so that the solver needs most of the puzzle.
pub(super) fn circled_cells(
    message: &[Code],
    puzzle: &Crossword,
    random: &mut Random,
) -> Vec<Cell> {
    let grid = &puzzle.grid;
    let offset = |cell: Cell| (cell.row * grid.width + cell.column) as usize;
    let mut words_at = vec![Vec::new(); grid.cells.len()];
    for (word, placement) in puzzle.placements.iter().enumerate() {
        placement.cells().for_each(|cell| words_at[offset(cell)].push(word));
    }
    let mut cells: Vec<Cell> = grid.lettered_cells().collect();
    random.shuffle(&mut cells);
    let mut unused = vec![Vec::new(); grid.alphabet.end()];
    for cell in cells {
        unused[usize::from(grid.code(cell))].push(cell);
    }

    // Rare letters have the least choice, so they go first.
    let mut order: Vec<usize> = (0..message.len()).collect();
    order.sort_by_key(|&nth| unused[usize::from(message[nth])].len());
    let mut circles_in = vec![0_usize; puzzle.placements.len()];
    let mut circled = vec![None; message.len()];
    for nth in order {
        let choices = &mut unused[usize::from(message[nth])];
        let price = |cell: Cell| {
            let words = &words_at[offset(cell)];
            let circles: usize = words.iter().map(|&word| circles_in[word]).sum();
            (puzzle.is_given(cell), circles, words.len())
        };
        let Some(best) = (0..choices.len()).min_by_key(|&at| price(choices[at])) else { continue };
        let cell = choices.swap_remove(best);
        words_at[offset(cell)].iter().for_each(|&word| circles_in[word] += 1);
        circled[nth] = Some(cell);
    }
    circled.into_iter().flatten().collect()
}
