//! Cuts a region into paths of given lengths, with no thought of letters.
//!
//! The region is always covered by chains of cells, and a cell by itself is a chain of one. In a
//! move, the end of one chain takes over the rest of a chain beside it, or a chain is cut in two.
//! The moves are annealed until the chains have the words' lengths, with single cells to spare. Since
//! no chain belongs to a word till then, a cell that is lacking here and one too many there need
//! not meet. That is what fills a grid to its last cell.

use super::board::Board;
use super::budget::{Budget, Stop};
use super::steps::{Step, Steps};
use crate::random::Random;

/// The first index of a frame is a wall, so it can stand for no cell.
const NONE: usize = 0;

/// The two ways along a chain, which index a cell's links.
const ONWARDS: usize = 0;
const BACK: usize = 1;

/// So many moves in a hundred are cuts.
const CUT_PERCENT: usize = 15;

/// The odds against keeping a move, for each cell that it puts in a wrong chain. They grow with the
/// region, since a smaller share of the moves can then put it right again, and most of all with the
/// spare cells, any two of which can join.
const SHORTEST_ODDS: usize = 4;
const CELLS_PER_ODDS: usize = 4;
const ODDS_PER_SPARE_CELL: usize = 16;

const WORK_PER_MOVE: usize = 70;

/// What is to be cut up.
pub(super) struct Task<'t> {
    pub region: &'t [usize],
    /// From the shortest up.
    pub lengths: &'t [usize],
    /// Paths in the region to begin with.
    pub paths: &'t [&'t [usize]],
    /// So many moves are kept whatever they do, to get away from those paths.
    pub stirs: usize,
    pub most_moves: usize,
}

pub(super) struct Tiler<'a> {
    steps: &'a Steps,
    /// For each cell of the region, the next in its chain each way.
    links: Vec<[usize; 2]>,
    is_in_region: Vec<bool>,
    /// For each length, how many more chains reach it than should.
    surplus: Vec<i32>,
    /// The sum of the surpluses' sizes: twice the cells that are in the wrong chain.
    misfit: i32,
    stirs_left: usize,
    odds: usize,
}

impl<'a> Tiler<'a> {
    pub fn new(steps: &'a Steps, index_count: usize) -> Self {
        Self {
            steps,
            links: vec![[NONE; 2]; index_count],
            is_in_region: vec![false; index_count],
            surplus: Vec::new(),
            misfit: 0,
            stirs_left: 0,
            odds: 0,
        }
    }

    /// A path for each of the task's lengths, if they are found. None crosses a word of `board`.
    pub fn tile(
        &mut self,
        task: &Task<'_>,
        board: &Board,
        random: &mut Random,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Vec<usize>>>, Stop> {
        self.begin(task);
        for _ in 0..task.most_moves {
            if self.misfit == 0 && self.stirs_left == 0 {
                break;
            }
            budget.spend(WORK_PER_MOVE)?;
            let cell = random.pick(task.region);
            let way = random.below(2);
            if random.chance(CUT_PERCENT) {
                self.try_cut(cell, random);
            } else {
                self.try_growing(cell, way, board, random);
            }
        }
        let paths = (self.misfit == 0).then(|| self.paths(task.region, random));
        for &cell in task.region {
            self.links[cell] = [NONE; 2];
            self.is_in_region[cell] = false;
        }
        Ok(paths)
    }

    fn begin(&mut self, task: &Task<'_>) {
        task.region.iter().for_each(|&cell| self.is_in_region[cell] = true);
        self.surplus.clear();
        self.surplus.resize(task.region.len() + 1, 0);
        self.misfit = 0;
        // It is as if the words were chains that fell apart, and then the paths were put together.
        for &length in task.lengths {
            (1..length).for_each(|kept| self.move_cells(kept, 0, 1));
        }
        for path in task.paths {
            for (length, pair) in (1..).zip(path.windows(2)) {
                self.link(pair[0], ONWARDS, pair[1]);
                self.move_cells(0, length, 1);
            }
        }
        self.stirs_left = task.stirs;
        let spare = task.region.len() - task.lengths.iter().sum::<usize>();
        self.odds =
            SHORTEST_ODDS + task.region.len() / CELLS_PER_ODDS + ODDS_PER_SPARE_CELL * spare;
    }

    /// The chains of two cells or more, from the shortest up.
    fn paths(&self, region: &[usize], random: &mut Random) -> Vec<Vec<usize>> {
        let is_first =
            |&&cell: &&usize| self.links[cell][BACK] == NONE && self.links[cell][ONWARDS] != NONE;
        let firsts = region.iter().filter(is_first);
        let mut paths: Vec<Vec<usize>> =
            firsts.map(|&first| self.chain(first, ONWARDS).collect()).collect();
        random.shuffle(&mut paths);
        paths.sort_by_key(Vec::len);
        paths
    }

    /// The cells from `cell` to one end of its chain.
    fn chain(&self, cell: usize, way: usize) -> impl Iterator<Item = usize> {
        let next = move |&cell: &usize| Some(self.links[cell][way]).filter(|&next| next != NONE);
        std::iter::successors(Some(cell), next)
    }

    /// The last of those cells, and how many they are.
    fn end(&self, cell: usize, way: usize) -> (usize, usize) {
        self.chain(cell, way).fold((cell, 0), |(_, count), cell| (cell, count + 1))
    }

    fn try_cut(&mut self, cell: usize, random: &mut Random) {
        let (_, moved) = self.end(cell, ONWARDS);
        let kept = self.end(cell, BACK).1 - 1;
        if kept > 0 && self.try_moving_cells(kept, 0, moved, random) {
            self.unlink(cell, BACK);
        }
    }

    /// Leads one end of the chain of `cell` into a neighbour, and on along the neighbour's chain.
    fn try_growing(&mut self, cell: usize, way: usize, board: &Board, random: &mut Random) {
        let other_way = 1 - way;
        let (end, ahead) = self.end(cell, way);
        let step = random.pick(&self.steps.allowed);
        let step = if way == ONWARDS { step } else { step.reversed() };
        let target = step.from(end);
        if !self.is_in_region[target]
            || target == self.links[end][other_way]
            || self.would_cross(end, step, board)
        {
            return;
        }
        let (target_end, target_ahead) = self.end(target, way);
        if target_end == end {
            return self.turn_tail(target, way, end);
        }
        let length = ahead + self.end(cell, other_way).1 - 1;
        let target_behind = self.end(target, other_way).1;
        let turns_round = self.steps.are_reversible && random.chance(50);
        let (moved, kept) = match turns_round {
            true => (target_behind, target_ahead - 1),
            false => (target_ahead, target_behind - 1),
        };
        if self.try_moving_cells(kept, length, moved, random) {
            if turns_round {
                self.reverse(target_end, other_way);
            }
            self.unlink(target, other_way);
            self.link(end, way, target);
        }
    }

    /// Where the `end` of a chain meets its own cell `target`, the part after that can be taken from
    /// its other end.
    fn turn_tail(&mut self, target: usize, way: usize, end: usize) {
        if self.steps.are_reversible {
            self.unlink(target, way);
            self.reverse(end, 1 - way);
            self.link(target, way, end);
            self.stirs_left = self.stirs_left.saturating_sub(1);
        }
    }

    fn would_cross(&self, cell: usize, step: Step, board: &Board) -> bool {
        step.passes_between(cell).is_some_and(|[one, other]| match self.is_in_region[one] {
            true => self.links[one].contains(&other) && other != NONE,
            false => board.holders[one].is_linked_to(board.holders[other]),
        })
    }

    /// As [`Tiler::move_cells`], if the annealing lets it be. Returns whether it does.
    fn try_moving_cells(
        &mut self,
        kept: usize,
        length: usize,
        moved: usize,
        random: &mut Random,
    ) -> bool {
        let before = self.misfit;
        self.move_cells(kept, length, moved);
        let worse_by = (self.misfit - before) / 2;
        if self.stirs_left > 0 || (0..worse_by).all(|_| random.below(self.odds) == 0) {
            self.stirs_left = self.stirs_left.saturating_sub(1);
            return true;
        }
        self.move_cells(length, kept, moved);
        false
    }

    /// Counts `moved` cells as gone from a chain that keeps `kept`, to one that had `length`.
    fn move_cells(&mut self, kept: usize, length: usize, moved: usize) {
        for nth in 1..=moved {
            for (reached, change) in [(kept + nth, -1), (length + nth, 1)] {
                let surplus = &mut self.surplus[reached];
                self.misfit += (*surplus + change).abs() - surplus.abs();
                *surplus += change;
            }
        }
    }

    fn link(&mut self, cell: usize, way: usize, next: usize) {
        self.links[cell][way] = next;
        self.links[next][1 - way] = cell;
    }

    fn unlink(&mut self, cell: usize, way: usize) {
        let next = std::mem::replace(&mut self.links[cell][way], NONE);
        self.links[next][1 - way] = NONE;
    }

    /// Turns round the chain that runs one `way` from its `end`.
    fn reverse(&mut self, end: usize, way: usize) {
        let mut cell = end;
        while cell != NONE {
            let next = self.links[cell][way];
            self.links[cell].swap(ONWARDS, BACK);
            cell = next;
        }
    }
}
