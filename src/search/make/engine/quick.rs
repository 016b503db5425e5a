//! The quick pass: places the words longest first, each by a few random tries.

use super::board::Board;
use super::plan::Plan;
use super::problem::{Problem, ones};
use crate::random::Random;
use crate::search::grid::{AXES, Direction, Spot, axis_of};

/// The share of words that first try to cross another. Each crossing involves two words, and more
/// than this would bunch them into one knot.
const CROSSING_PERCENT: usize = 40;
const CROSSING_TRIES: usize = 12;

/// A word crosses one of this many that were placed last, whose cells are still in the cache.
const RECENT_WORDS: usize = 32;

/// A word's first round tries this many single places. Where those fail the grid is filling up, and
/// rounds look at a few stretches of 64 places each, until they have seen about the whole grid.
const SINGLE_TRIES: usize = 8;
const STRETCHES: usize = 4;
const FEWEST_ROUNDS: usize = 24;
const MOST_ROUNDS: usize = 1_000;

/// A word goes to the least crowded of this many places that fit.
const CHOICES: usize = 3;

/// More words than this spread evenly by chance, and go straight to the stretches.
const MOST_WORDS_TO_SPREAD: usize = 100;

/// Crowding is counted in this many regions along each side.
const REGIONS: usize = 4;
const SCALE_BITS: u32 = 24;

const STEPS_PER_ROUND: usize = 300;

pub(super) struct Placer<'a> {
    plan: &'a Plan,
    /// How many words run in each direction.
    used: [u32; 8],
    crowding: [u32; REGIONS * REGIONS],
    /// The regions to a row and to a column, as fractions of [`SCALE_BITS`] bits, to save dividing.
    scales: (u32, u32),
    placed: Vec<usize>,
    /// How many times a word may turn to another direction.
    rounds: usize,
    steps: usize,
}

impl<'a> Placer<'a> {
    pub fn new(problem: Problem<'_>, plan: &'a Plan) -> Self {
        let rounds = (problem.frame.cell_count / (8 * STRETCHES)).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
        let placed = Vec::with_capacity(problem.word_count());
        let scale = |side: usize| ((REGIONS as u32) << SCALE_BITS).div_ceil(side as u32);
        let scales = (scale(problem.frame.height), scale(problem.frame.width));
        Self {
            plan,
            used: [0; 8],
            crowding: [0; REGIONS * REGIONS],
            scales,
            placed,
            rounds,
            steps: 0,
        }
    }

    /// The steps taken since this was last asked.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    /// Puts `word` somewhere on `board`, in the least used direction that has room.
    pub fn place(&mut self, board: &mut Board<'_>, word: usize, random: &mut Random) -> bool {
        let mut untried = 0;
        let wants_crossing = !self.placed.is_empty() && random.chance(CROSSING_PERCENT);
        for round in 0..self.rounds {
            self.steps += STEPS_PER_ROUND;
            if untried == 0 {
                untried = self.plan.directions(word);
            }
            let direction = self.least_used(untried, random);
            untried &= !direction.bit();
            let mut found = None;
            if round == 0 && wants_crossing {
                found = self.crossing(board, word, direction, random);
            }
            if found.is_none() && round == 0 && board.spots.len() <= MOST_WORDS_TO_SPREAD {
                found = self.open_place(board, word, direction, random);
            }
            if let Some(spot) = found.or_else(|| in_a_stretch(board, word, direction, random)) {
                self.used[direction as usize] += 1;
                for region in self.regions(board, word, spot) {
                    self.crowding[region] += 1;
                }
                self.placed.push(word);
                board.place(word, spot);
                return true;
            }
        }
        // The grid is tight, so long tries for the words to come would be wasted.
        self.rounds = (self.rounds / 2).max(FEWEST_ROUNDS);
        false
    }

    fn least_used(&self, bits: u8, random: &mut Random) -> Direction {
        let ties = random.bits().to_le_bytes();
        let rank = |at: usize| {
            (u64::from(bits & 1 << at == 0) << 48)
                | u64::from(self.used[at]) << 16
                | u64::from(ties[at]) << 8
                | at as u64
        };
        Direction::ALL[(0..8).map(rank).min().unwrap_or(0) as usize % 8]
    }

    /// A place on which `word` crosses a word that is already there.
    fn crossing(
        &self,
        board: &Board<'_>,
        word: usize,
        direction: Direction,
        random: &mut Random,
    ) -> Option<Spot> {
        let words = &board.problem.lexicon.words;
        let frame = board.problem.frame;
        let (axis, backwards) = axis_of(direction);
        let letters = words.letters(word, backwards);
        (0..CROSSING_TRIES).find_map(|_| {
            let other = random.pick(&self.placed[self.placed.len().saturating_sub(RECENT_WORDS)..]);
            let along = board.spots[other].filter(|spot| spot.axis != axis)?;
            let index = along.low + random.below(words.length(other)) * frame.steps[along.axis];
            let offset = letters.iter().position(|&letter| letter == board.cells[index])?;
            let spot =
                Spot { low: index.checked_sub(offset * frame.steps[axis])?, axis, backwards };
            board.fits(word, spot).then_some(spot)
        })
    }

    fn open_place(
        &self,
        board: &Board<'_>,
        word: usize,
        direction: Direction,
        random: &mut Random,
    ) -> Option<Spot> {
        let frame = board.problem.frame;
        let reach = board.problem.length(word) - 1;
        let (axis, backwards) = axis_of(direction);
        let (down, right) = AXES[axis].step();
        let rows = frame.height.checked_sub(reach * down as usize).filter(|&rows| rows > 0)?;
        let columns =
            frame.width.checked_sub(reach * right.unsigned_abs() as usize).filter(|&it| it > 0)?;
        let corner = frame.index(0, if right < 0 { reach } else { 0 });
        let mut best = None;
        let mut found = 0;
        for _ in 0..SINGLE_TRIES {
            let spot = Spot {
                low: corner + random.below(rows) * frame.stride + random.below(columns),
                axis,
                backwards,
            };
            if board.fits(word, spot) {
                let crowding: u32 = self
                    .regions(board, word, spot)
                    .iter()
                    .map(|&region| self.crowding[region])
                    .sum();
                if best.is_none_or(|(least, _)| crowding < least) {
                    best = Some((crowding, spot));
                }
                found += 1;
            }
            if found == CHOICES {
                break;
            }
        }
        best.map(|(_, spot)| spot)
    }

    /// The regions of the two ends and the middle of `word` at `spot`.
    #[inline]
    fn regions(&self, board: &Board<'_>, word: usize, spot: Spot) -> [usize; 3] {
        let low = board.problem.frame.cell(spot.low);
        let reach = board.problem.length(word) as i32 - 1;
        let (down, right) = AXES[spot.axis].step();
        let part = |at: u32, by: i32, scale: u32| {
            (at.wrapping_add_signed(by) * scale) as usize >> SCALE_BITS
        };
        [0, reach / 2, reach].map(|offset| {
            part(low.row, offset * down, self.scales.0) * REGIONS
                + part(low.column, offset * right, self.scales.1)
        })
    }
}

/// A place for `word` in one of a few random stretches of the grid.
fn in_a_stretch(
    board: &Board<'_>,
    word: usize,
    direction: Direction,
    random: &mut Random,
) -> Option<Spot> {
    let (axis, backwards) = axis_of(direction);
    let length = board.problem.length(word);
    (0..STRETCHES).find_map(|_| {
        let first =
            Spot { low: random.below(board.cells.len() + 63).saturating_sub(63), axis, backwards };
        let (free, crossing) = board.nearly_open(first, length);
        let turn = random.below(64);
        let places = |bits: u64| {
            ones(bits.rotate_right(turn as u32))
                .map(|at| Spot { low: first.low + (at + turn) % 64, ..first })
        };
        places(free).chain(places(crossing)).find(|&spot| board.fits(word, spot))
    })
}
