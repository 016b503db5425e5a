//! Finds the faults that begin at one cell. This is where a fault is defined.

use super::board::{Board, Holder};
use super::problem::Problem;
use super::steps::Step;
use crate::grid::Code;
use crate::scan::{Offence, Prefix, Trie};

/// A few faults from one cell say that it is bad. To count them all could take for ever.
const MOST_FAULTS: usize = 3;

/// A word such as AAAAAAAAAAAA has millions of traces when it is coiled up. Tracing from a cell
/// stops after so many visits, and that is a fault too, so nothing passes unproved.
const MOST_VISITS: usize = 2_000;

const WORK_PER_VISIT: usize = 45;

/// What a fault spells.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    /// The listed word with this number.
    Repeat(usize),
    /// A word of one of the lexicon's blocklists.
    Blocked { list: usize, word: usize },
    /// Too many beginnings of words to follow.
    Tangle,
}

pub(super) struct Fault {
    pub cause: Cause,
    pub cells: Vec<usize>,
}

/// Words to look for, and how.
#[derive(Clone, Copy)]
struct Search<'s> {
    trie: &'s Trie,
    /// For each code of the grid, the trie's own.
    codes: &'s [Code],
    steps: &'s [Step],
    /// The number of the blocklist, unless the words are the listed ones.
    list: Option<usize>,
}

pub(super) struct Tracer<'a> {
    problem: &'a Problem<'a>,
    /// Whether filler that spells a mild word is a fault.
    pub minds_mild_words: bool,
    /// What the last tracing found, and each cell that it stepped on.
    pub faults: Vec<Fault>,
    pub visited: Vec<usize>,
    /// The cells of the letters so far.
    trail: Vec<usize>,
}

impl<'a> Tracer<'a> {
    pub fn new(problem: &'a Problem<'a>, minds_mild_words: bool) -> Self {
        Self { problem, minds_mild_words, faults: vec![], visited: vec![], trail: vec![] }
    }

    /// Looks for faults whose first letter is at `start`, and returns how much work that was.
    pub fn trace(&mut self, board: &Board, start: usize) -> usize {
        let Problem { lexicon, steps, .. } = self.problem;
        self.faults.clear();
        self.visited.clear();
        let bent = &steps.allowed[..];
        let listed = Search { trie: &lexicon.trie, codes: &lexicon.codes, steps: bent, list: None };
        self.begin(&listed, board, start);
        for (number, blocked) in lexicon.blocked.iter().enumerate() {
            let (codes, list) = (&blocked.codes[..], Some(number));
            let tries = blocked.list.tries();
            self.begin(&Search { trie: &tries.bending, codes, steps: bent, list }, board, start);
            self.begin_lines(Search { trie: &tries.all, codes, steps: &[], list }, board, start);
        }
        WORK_PER_VISIT * (1 + self.visited.len())
    }

    fn begin(&mut self, search: &Search<'_>, board: &Board, start: usize) {
        if let Some(first) = search.after(search.trie.root(), board.cells[start]) {
            self.visit(search, board, first, start);
        }
    }

    /// A straight line is a trace that has only one step to take.
    fn begin_lines(&mut self, search: Search<'_>, board: &Board, start: usize) {
        let Some(first) = search.after(search.trie.root(), board.cells[start]) else { return };
        self.visited.push(start);
        self.trail.push(start);
        for step in &self.problem.steps.all {
            self.go_on(
                &Search { steps: std::slice::from_ref(step), ..search },
                board,
                first,
                start,
            );
        }
        self.trail.pop();
    }

    /// Steps on to `cell`, whose letter is the last of `prefix`.
    fn visit(&mut self, search: &Search<'_>, board: &Board, prefix: &Prefix, cell: usize) {
        if self.faults.len() >= MOST_FAULTS {
            return;
        }
        self.visited.push(cell);
        self.trail.push(cell);
        let cause = match self.visited.len() > MOST_VISITS {
            true => Some(Cause::Tangle),
            false => prefix.word.and_then(|word| self.judge(search.list, word as usize, board)),
        };
        if let Some(cause) = cause {
            self.faults.push(Fault { cause, cells: self.trail.clone() });
        }
        self.go_on(search, board, prefix, cell);
        self.trail.pop();
    }

    #[inline]
    fn go_on(&mut self, search: &Search<'_>, board: &Board, prefix: &Prefix, cell: usize) {
        for step in search.steps {
            let next = step.from(cell);
            if let Some(longer) = search.after(prefix, board.cells[next])
                && !self.trail.contains(&next)
            {
                self.visit(search, board, longer, next);
            }
        }
    }

    /// Why the trail, which spells `word`, is a fault, if it is one.
    fn judge(&self, list: Option<usize>, word: usize, board: &Board) -> Option<Cause> {
        let Some(list) = list else {
            return self.host(board).is_none().then_some(Cause::Repeat(word));
        };
        let is_filler = |&cell: &usize| board.holders[cell] == Holder::Filler;
        let is_fault = match self.problem.lexicon.blocked[list].list.offence(word) {
            Offence::Mild => self.minds_mild_words && self.trail.iter().any(is_filler),
            Offence::Blocked | Offence::Foreign => {
                !self.is_part_of_a_word(board) && !self.is_part_of_the_message(board)
            }
        };
        is_fault.then_some(Cause::Blocked { list, word })
    }

    /// The word that takes all the trail's cells, if one does.
    fn host(&self, board: &Board) -> Option<usize> {
        let host = board.holders[self.trail[0]].word()?;
        self.trail.iter().all(|&cell| board.holders[cell].word() == Some(host)).then_some(host)
    }

    /// Whether the trail is inside a word that has its letters in a row, as CLASS has a blocked word.
    /// THIS has not, though its letters may lie so that they spell one.
    fn is_part_of_a_word(&self, board: &Board) -> bool {
        let Some(host) = self.host(board) else { return false };
        let letters = self.trail.iter().map(|&cell| &board.cells[cell]);
        let runs =
            |backwards| self.problem.lexicon.words.letters(host, backwards).windows(letters.len());
        runs(false).chain(runs(true)).any(|run| letters.clone().eq(run))
    }

    /// Whether the trail is letters in a row of one word of the message.
    fn is_part_of_the_message(&self, board: &Board) -> bool {
        let Some(message) = &self.problem.lexicon.message else { return false };
        let word_at = |offset: u32| message.word_numbers[offset as usize];
        self.trail.windows(2).all(|pair| match (board.holders[pair[0]], board.holders[pair[1]]) {
            (Holder::Message { offset }, Holder::Message { offset: next }) => {
                offset.abs_diff(next) == 1 && word_at(offset) == word_at(next)
            }
            _ => false,
        })
    }
}

impl<'s> Search<'s> {
    #[inline]
    fn after(&self, prefix: &Prefix, letter: Code) -> Option<&'s Prefix> {
        self.trie.after(prefix, self.codes[usize::from(letter)])
    }
}
