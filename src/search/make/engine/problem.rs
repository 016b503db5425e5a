//! What the engine is asked to do.

use crate::grid::{AXES, Code, Direction, Frame, Spot};
use crate::search::make::lexicon::{FEWEST_WORDS_TO_MIX, Lexicon};

/// Where each word lies, if it has a spot yet.
pub(super) type Spots = [Option<Spot>];

/// The words and the grid that they are to go in.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub lexicon: &'a Lexicon,
    pub frame: &'a Frame,
    /// Whether any layout will do, however it looks.
    pub ignores_looks: bool,
}

impl<'a> Problem<'a> {
    pub fn word_count(self) -> usize {
        self.lexicon.words.count()
    }

    #[inline]
    pub fn length(self, word: usize) -> usize {
        self.lexicon.words.length(word)
    }

    /// The letters of `word` at `spot`, from its lowest index on.
    #[inline]
    pub fn letters(self, word: usize, spot: Spot) -> &'a [Code] {
        self.lexicon.words.letters(word, spot.backwards)
    }

    /// The indices of the cells of `word` at `spot`, lowest first.
    #[inline]
    pub fn run(self, word: usize, spot: Spot) -> impl Iterator<Item = usize> + Clone + use<> {
        self.frame.run(spot, self.length(word))
    }

    pub(super) fn has_exact_message(self) -> bool {
        self.cell_goal().is_some_and(|goal| goal.is_exact)
    }

    /// The most words that may lie along one axis before the grid looks striped: under two-thirds,
    /// where the directions and the number of words allow that.
    pub(super) fn most_along_an_axis(self) -> usize {
        let count = self.lexicon.mixed_count;
        let directions = self.lexicon.basis.directions;
        let is_allowed =
            |along: &&Direction| directions.has(**along) || directions.has(along.reversed());
        let even_share = count.div_ceil(AXES.iter().filter(is_allowed).count());
        ((2 * count - 1) / 3).max(even_share).max(FEWEST_WORDS_TO_MIX - 1)
    }

    /// How many cells the words may take if there is a message to leave room for.
    pub(super) fn cell_goal(self) -> Option<CellGoal> {
        let message = self.lexicon.message.as_ref()?;
        let cells = self.frame.cell_count.saturating_sub(message.letters.len());
        Some(CellGoal { cells, is_exact: !message.is_padded })
    }
}

/// How many cells the words are to take: exactly so many, or at most.
#[derive(Clone, Copy)]
pub(super) struct CellGoal {
    pub cells: usize,
    pub is_exact: bool,
}

impl CellGoal {
    pub fn is_met(self, taken: usize) -> bool {
        taken == self.cells || (!self.is_exact && taken < self.cells)
    }
}
