//! The annealer. A move lifts a few words and puts them back, with any that are missing, where
//! they cross most. It is kept if the layout is no worse, and by chance if it is.

use super::board::Board;
use super::extent::SLIDE;
use super::frame::Frame;
use super::layout::{Layout, Spot};
use super::letters::Letters;
use super::lifting::Lifting;
use super::masks::Sought;
use super::pieces::{Walk, layout_of};
use crate::message::Result;
use crate::random::Random;
use crate::watch::Watch;

const CROSSING_POINTS: i32 = 100;

/// For each word that crosses twice or more, since one letter is little help to a solver.
const WELL_CROSSED_POINTS: i32 = 10;

/// Lost for each letter of a missing word. It is low, so that the search can pass through layouts
/// that lack a word, and it goes by length, since short words are the easiest to put back.
const MISSING_LETTER_POINTS: i32 = 5;

/// Temperatures, in points. They are high because words are put back greedily, which cools.
const COMPLETING_TEMPERATURE: f64 = 130.0;
const HOT: f64 = 170.0;
const COLD: f64 = 60.0;

const STEPS_PER_REPORT: u64 = 1_000;

pub(super) struct Search<'a> {
    board: Board<'a>,
    random: Random,
    most_pieces: usize,
    missing: Vec<usize>,
    /// The words that the move has yet to put. After it, those that were missing before.
    waiting: Vec<usize>,
    /// The words that the move has put.
    put: Vec<usize>,
    /// The words that the move lifted, and where from.
    lifted: Vec<(usize, Spot)>,
    lifting: Lifting,
    walk: Walk,
    moves: u64,
    next_report: u64,
}

impl<'a> Search<'a> {
    fn empty(letters: &'a Letters, frame: Frame, most_pieces: usize, seed: u64) -> Self {
        Self {
            board: Board::new(letters, frame),
            random: Random::new(seed),
            most_pieces,
            missing: Vec::new(),
            waiting: Vec::new(),
            put: Vec::new(),
            lifted: Vec::new(),
            lifting: Lifting::default(),
            walk: Walk::default(),
            moves: 0,
            next_report: 0,
        }
    }

    /// Begins with each word where it crosses most when its turn comes, the longest first.
    pub fn fresh(letters: &'a Letters, frame: Frame, most_pieces: usize, seed: u64) -> Self {
        let mut search = Self::empty(letters, frame, most_pieces, seed);
        search.put_first((0..letters.count()).collect());
        search
    }

    /// Begins with what `frame` holds of `layout`, but for its smallest pieces if they are too many.
    pub fn resume(
        letters: &'a Letters,
        layout: &Layout,
        frame: Frame,
        most_pieces: usize,
        seed: u64,
    ) -> Self {
        let mut search = Self::empty(letters, frame, most_pieces, seed);
        let outside = search.put_in_the_middle(layout, frame);
        search.lifting.choose_these(outside, &search.board, &mut search.random);
        let mut lifted = search.lifting.words.clone();
        lifted.iter().for_each(|&word| search.board.lift(word));
        for word in search.walk.pieces(&search.board).into_iter().skip(most_pieces).flatten() {
            search.board.lift(word);
            lifted.push(word);
        }
        search.put_first(lifted);
        search
    }

    /// Copies `layout` to the board, and gives the words that stick out of `frame`. A layout that is
    /// too large by a line sticks out at one edge or the other, by chance.
    fn put_in_the_middle(&mut self, layout: &Layout, frame: Frame) -> Vec<usize> {
        let mut shift = |room: usize, size: usize| {
            let spare = room as isize - size as isize;
            SLIDE as isize + (spare + self.random.below(2) as isize).div_euclid(2)
        };
        let rows = shift(frame.height, layout.size.height);
        let columns = shift(frame.width, layout.size.width);
        let is_inside = |(row, column): (usize, usize)| {
            (SLIDE..SLIDE + frame.height).contains(&row)
                && (SLIDE..SLIDE + frame.width).contains(&column)
        };
        let mut outside = Vec::new();
        for (word, spot) in layout.spots.iter().enumerate() {
            let spot = spot.moved(rows, columns);
            self.board.put(word, spot);
            let last = self.board.letters.of(word).len() - 1;
            if !is_inside(spot.cell(0)) || !is_inside(spot.cell(last)) {
                outside.push(word);
            }
        }
        outside
    }

    fn put_first(&mut self, words: Vec<usize>) {
        self.waiting = words;
        self.order_waiting(None);
        self.put_waiting();
        self.missing = std::mem::take(&mut self.waiting);
    }

    /// Moves until no word is missing, for at most `steps`.
    pub fn complete(&mut self, steps: u64, watch: Watch<'_>) -> Result<Option<Layout>> {
        while !self.missing.is_empty() {
            if self.steps() >= steps {
                return Ok(None);
            }
            self.report(0.0, watch)?;
            self.try_move(COMPLETING_TEMPERATURE);
        }
        Ok(Some(layout_of(&self.board)))
    }

    /// The best layout that `steps` find. No word may be missing at the start.
    pub fn improve(&mut self, steps: u64, watch: Watch<'_>) -> Result<Layout> {
        let mut best = layout_of(&self.board);
        let mut best_score = self.score();
        while self.steps() < steps {
            let share = self.steps() as f64 / steps as f64;
            self.report(share, watch)?;
            let is_kept = self.try_move(HOT + (COLD - HOT) * share);
            let score = self.score();
            if !is_kept || !self.missing.is_empty() || score < best_score {
                continue;
            }
            if score > best_score || self.board.extent.size().cells() < best.size.cells() {
                best = layout_of(&self.board);
                best_score = score;
            }
        }
        Ok(best)
    }

    /// A step is a move, or a look for the spots of one word.
    fn steps(&self) -> u64 {
        self.moves + self.board.looks
    }

    fn report(&mut self, share: f64, watch: Watch<'_>) -> Result<()> {
        if self.steps() >= self.next_report {
            self.next_report = self.steps() + STEPS_PER_REPORT;
            watch.report(share)?;
        }
        Ok(())
    }

    fn score(&self) -> i32 {
        let missing: usize =
            self.missing.iter().map(|&word| self.board.letters.of(word).len()).sum();
        CROSSING_POINTS * self.board.crossings as i32
            + WELL_CROSSED_POINTS * self.board.well_crossed as i32
            - MISSING_LETTER_POINTS * missing as i32
    }

    /// Returns whether the move was kept.
    fn try_move(&mut self, temperature: f64) -> bool {
        self.moves += 1;
        if !self.lifting.choose(&mut self.board, &self.missing, &mut self.random) {
            return false;
        }
        let score = self.score();
        self.lift_chosen();
        self.order_waiting(self.lifting.leader);
        self.put_waiting();
        std::mem::swap(&mut self.missing, &mut self.waiting);
        let gain = self.score() - score;
        if gain >= 0 || self.is_lucky(libm::exp(f64::from(gain) / temperature)) {
            return true;
        }
        self.undo();
        false
    }

    fn is_lucky(&mut self, chance: f64) -> bool {
        (self.random.bits() as f64) < chance * u64::MAX as f64
    }

    fn lift_chosen(&mut self) {
        self.lifted.clear();
        self.waiting.clone_from(&self.missing);
        for &word in &self.lifting.words {
            self.lifted.extend(self.board.spots[word].map(|spot| (word, spot)));
            self.board.lift(word);
            self.waiting.push(word);
        }
    }

    /// The leader goes first, and then the long words, which have the fewest spots.
    fn order_waiting(&mut self, leader: Option<usize>) {
        self.random.shuffle(&mut self.waiting);
        let length = |word: usize| self.board.letters.of(word).len();
        self.waiting
            .sort_by_key(|&word| if Some(word) == leader { 0 } else { usize::MAX - length(word) });
    }

    /// Puts all the waiting words that it can. One starts a piece only when none can cross.
    fn put_waiting(&mut self) {
        self.put.clear();
        let mut next = 0;
        let mut failures = 0;
        while !self.waiting.is_empty() {
            if failures == self.waiting.len() {
                if !self.start_piece() {
                    return;
                }
                (next, failures) = (0, 0);
                continue;
            }
            next %= self.waiting.len();
            if self.try_put(next, Sought::Crossing) {
                failures = 0;
            } else {
                next += 1;
                failures += 1;
            }
        }
    }

    fn start_piece(&mut self) -> bool {
        let may_start = match self.most_pieces {
            1 => self.waiting.len() == self.board.spots.len(),
            most => self.walk.count_pieces(&self.board) < most,
        };
        may_start && self.try_put(0, Sought::Apart)
    }

    /// Puts the `nth` waiting word, if it has a spot.
    fn try_put(&mut self, nth: usize, sought: Sought) -> bool {
        let word = self.waiting[nth];
        let Some(spot) = self.board.spot_for(word, sought, &mut self.random) else { return false };
        self.waiting.remove(nth);
        self.board.put(word, spot);
        self.put.push(word);
        true
    }

    fn undo(&mut self) {
        for &word in &self.put {
            self.board.lift(word);
        }
        for &(word, spot) in &self.lifted {
            self.board.put(word, spot);
        }
        std::mem::swap(&mut self.missing, &mut self.waiting);
    }
}
