//! Chooses the words that a move lifts, so that what stays is still a crossword.

use super::board::Board;
use super::masks::Sought;
use super::pieces::Walk;
use crate::random::Random;

/// While words are missing, this share of the moves makes way for one of them.
const FOR_MISSING_PERCENT: usize = 25;

/// This share of the other moves makes way for a word to cross twice. The rest lift words at random,
/// which keeps the edges of the layout changing.
const MAKING_WAY_PERCENT: usize = 75;

/// How often a word that is lifted at random is one that crosses the last.
const CROSSER_PERCENT: usize = 50;

/// A move chooses at most so many words, and lifts at most so many with those that must follow.
/// Larger moves take longer, and are seldom kept.
const MOST_CHOSEN: usize = 4;
const MOST_LIFTED: usize = 12;

/// Each lifted word is likely to get one crossing back. A move that loses more than this many
/// beyond those is not tried.
const MOST_LOOPS_BROKEN: usize = 2;

#[derive(Default)]
pub(super) struct Lifting {
    pub words: Vec<usize>,
    /// The word for which the others make way, and which is to be put first.
    pub leader: Option<usize>,
    /// The words that stay, and cross one that is lifted.
    stumps: Vec<usize>,
    walk: Walk,
}

impl Lifting {
    /// Chooses a few words, and returns whether they are worth a move.
    pub fn choose(
        &mut self,
        board: &mut Board<'_>,
        missing: &[usize],
        random: &mut Random,
    ) -> bool {
        self.words.clear();
        self.leader = None;
        let is_chosen = if !missing.is_empty() && random.chance(FOR_MISSING_PERCENT) {
            self.make_way(random.pick(missing), Sought::NearlyOnce, board, random)
        } else if random.chance(MAKING_WAY_PERCENT) {
            self.make_way(random.below(board.spots.len()), Sought::NearlyTwice, board, random)
        } else {
            self.add_at_random(board, random);
            true
        };
        if !is_chosen {
            return false;
        }
        self.add_touching(board, random);
        if self.crossings_lost(board) > self.words.len() + MOST_LOOPS_BROKEN {
            return false;
        }
        self.add_cut_off(board);
        self.words.len() <= MOST_LIFTED
    }

    /// Chooses `words`, and those that they would leave touching.
    pub fn choose_these(&mut self, words: Vec<usize>, board: &Board<'_>, random: &mut Random) {
        self.words = words;
        self.add_touching(board, random);
    }

    /// Chooses `word`, and the words that keep it from one spot, if there is such a spot.
    fn make_way(
        &mut self,
        word: usize,
        sought: Sought,
        board: &mut Board<'_>,
        random: &mut Random,
    ) -> bool {
        let Some(spot) = board.spot_for(word, sought, random) else { return false };
        self.leader = Some(word);
        self.add(board, word);
        let crossings = board.add_in_the_way(word, spot, &mut self.words);
        let least = if sought == Sought::NearlyTwice { 2 } else { 1 };
        crossings >= least && self.words.len() <= MOST_CHOSEN
    }

    /// Chooses a few words, each of which may cross the one before.
    fn add_at_random(&mut self, board: &Board<'_>, random: &mut Random) {
        let mut word = random.below(board.spots.len());
        self.add(board, word);
        for _ in 0..random.below(MOST_CHOSEN) {
            let crossers = &board.crossers[word];
            word = if !crossers.is_empty() && random.chance(CROSSER_PERCENT) {
                random.pick(crossers)
            } else {
                random.below(board.spots.len())
            };
            self.add(board, word);
        }
    }

    fn add(&mut self, board: &Board<'_>, word: usize) {
        if board.spots[word].is_some() && !self.words.contains(&word) {
            self.words.push(word);
        }
    }

    /// Two words that cross a lifted one side by side would be left touching, so one must go.
    fn add_touching(&mut self, board: &Board<'_>, random: &mut Random) {
        let line = |word: usize| board.spots[word].map_or(0, |spot| spot.line);
        let mut next = 0;
        while let Some(&word) = self.words.get(next) {
            let crossers = &board.crossers[word];
            for (nth, &one) in crossers.iter().enumerate() {
                for &other in &crossers[..nth] {
                    let are_beside = line(one).abs_diff(line(other)) == 1;
                    if are_beside && !self.words.contains(&one) && !self.words.contains(&other) {
                        self.words.push(random.pick(&[one, other]));
                    }
                }
            }
            next += 1;
        }
    }

    /// Notes the stumps, and gives how many crossings go with the chosen words.
    fn crossings_lost(&mut self, board: &Board<'_>) -> usize {
        self.stumps.clear();
        let mut ends = 0;
        for &word in &self.words {
            for &crosser in &board.crossers[word] {
                ends += 1;
                if !self.words.contains(&crosser) {
                    self.stumps.push(crosser);
                }
            }
        }
        // A crossing of two chosen words was counted from both.
        (ends + self.stumps.len()) / 2
    }

    /// Of the parts that the chosen words joined, only the largest stays.
    fn add_cut_off(&mut self, board: &Board<'_>) {
        if self.stumps.len() < 2 {
            return;
        }
        self.walk.restart(board, &self.words);
        let mut largest = 0..0;
        for &stump in &self.stumps {
            let first = self.walk.reached.len();
            let count = self.walk.piece_of(board, stump).len();
            if count > largest.len() {
                largest = first..first + count;
            }
        }
        self.words.extend(&self.walk.reached[..largest.start]);
        self.words.extend(&self.walk.reached[largest.end..]);
    }
}
