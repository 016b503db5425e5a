//! Shuffles a word's letters, or leaves some out, so that it stands for no other word of its puzzle.

use std::collections::{HashMap, HashSet};

use once_cell::unsync::OnceCell;

use crate::message::Result;
use crate::random::Random;
use crate::scan::{Blocking, reads_as_rude};
use crate::text::{Role, Spelling};

/// So many shuffles are tried for one that shows no word whole and spells nothing rude.
const SHUFFLES: usize = 50;

/// Wide enough to tell two blanks apart, and never the end of a line.
const SPACING: &str = "\u{a0}\u{a0}";

type Mark<'a> = (&'a str, Role);

const SPACE: Mark<'static> = (" ", Role::Gap);

pub(crate) struct Disguises<'a> {
    /// All the puzzle's words, as they were typed.
    words: Vec<&'a str>,
    spelling: &'a Spelling,
    /// What is blocked beside the rude words of the language.
    blocking: Option<&'a Blocking>,
    /// The letters of each word.
    spelled: OnceCell<HashSet<String>>,
    /// The same, cell by cell, by how many cells there are.
    by_length: OnceCell<HashMap<usize, Vec<Vec<String>>>>,
}

impl<'a> Disguises<'a> {
    pub fn new(words: Vec<&'a str>, spelling: &'a Spelling) -> Self {
        Self {
            words,
            spelling,
            blocking: None,
            spelled: OnceCell::new(),
            by_length: OnceCell::new(),
        }
    }

    pub fn avoiding(self, blocking: &'a Blocking) -> Self {
        Self { blocking: Some(blocking), ..self }
    }

    /// `text` with the letters of each word shuffled. If no shuffle disguises it, it gets gaps.
    pub fn scrambled(&self, text: &str, random: &mut Random) -> Result<String> {
        let spelled = self.spelled.get_or_init(|| {
            self.words.iter().map(|word| self.cells(&self.spelling.roles(word)).concat()).collect()
        });
        let mut marks = self.spelling.roles(text);
        marks.retain(|&mark| mark == SPACE || mark.1 != Role::Gap);
        for _ in 0..SHUFFLES {
            let mut shuffled = marks.clone();
            for word in shuffled.split_mut(|&mark| mark == SPACE) {
                shuffle_cells(word, random);
            }
            let letters = self.cells(&shuffled).concat();
            if self.disguises_each_word(&marks, &shuffled)
                && !spelled.contains(&letters)
                && !reads_as_rude(&letters, self.spelling)?
                && !self
                    .blocking
                    .map_or(Ok(false), |it| it.blocks(&letters, &self.spelling.language))?
            {
                return Ok(shuffled.into_iter().map(|(grapheme, _)| grapheme).collect());
            }
        }
        Ok(self.gapped(text, random))
    }

    fn disguises_each_word(&self, marks: &[Mark<'_>], shuffled: &[Mark<'_>]) -> bool {
        let words = |marks: &[Mark<'_>]| -> Vec<Vec<String>> {
            marks.split(|&mark| mark == SPACE).map(|word| self.cells(word)).collect()
        };
        words(marks).iter().zip(&words(shuffled)).all(|(word, new)| word.len() < 2 || word != new)
    }

    /// `text` with up to two in five of each word's letters left out, as far as it then fits no other
    /// word of the puzzle. A word keeps its first letter, unless no other can go.
    pub fn gapped(&self, text: &str, random: &mut Random) -> String {
        let mut marks = self.spelling.roles(text);
        let own = self.cells(&marks);
        let mut pattern = Pattern::new(&own, self.with_length(own.len()));
        let mut first_cell = 0;
        let mut words = Vec::new();
        for word in marks.split_mut(|&mark| mark == SPACE) {
            let places: Vec<usize> = (0..word.len()).filter(|&at| takes_a_cell(word[at])).collect();
            let mut order: Vec<usize> = (1..places.len()).collect();
            random.shuffle(&mut order);
            order.extend(places.first().map(|_| 0));
            let mut blanks = 0;
            for nth in order {
                let is_wanted = blanks == 0 || (nth > 0 && blanks < 2 * places.len() / 5);
                if is_wanted && pattern.leave_out(first_cell + nth) {
                    word[places[nth]].0 = "_";
                    blanks += 1;
                }
            }
            first_cell += places.len();
            words.push(spaced(word));
        }
        words.join(&format!("{SPACING}{SPACING} "))
    }

    /// What each of `marks` that takes a cell is in the grid.
    fn cells(&self, marks: &[Mark<'_>]) -> Vec<String> {
        let cell = |&(grapheme, role): &Mark<'_>| match role {
            Role::Sign => grapheme.into(),
            _ => self.spelling.joined(grapheme),
        };
        marks.iter().filter(|&&mark| takes_a_cell(mark)).map(cell).collect()
    }

    fn with_length(&self, length: usize) -> &[Vec<String>] {
        let by_length = self.by_length.get_or_init(|| {
            let mut by_length: HashMap<_, Vec<_>> = HashMap::new();
            for cells in self.words.iter().map(|word| self.cells(&self.spelling.roles(word))) {
                by_length.entry(cells.len()).or_default().push(cells);
            }
            by_length
        });
        by_length.get(&length).map_or(&[], Vec::as_slice)
    }
}

/// A word with letters left out, and what still tells it from the others of its length.
struct Pattern<'a> {
    own: &'a [String],
    /// Each other word, with the number of cells that show and in which it differs.
    rivals: Vec<(&'a [String], usize)>,
}

impl<'a> Pattern<'a> {
    fn new(own: &'a [String], words: &'a [Vec<String>]) -> Self {
        let differences =
            |word: &[String]| word.iter().zip(own).filter(|(its, ours)| its != ours).count();
        let rivals = words.iter().map(|word| (word.as_slice(), differences(word)));
        Self { own, rivals: rivals.filter(|&(_, count)| count > 0).collect() }
    }

    /// Leaves out the cell at `at`, unless it is the last to tell this word from another.
    fn leave_out(&mut self, at: usize) -> bool {
        let differs = |word: &[String]| word[at] != self.own[at];
        if self.rivals.iter().any(|&(word, count)| count == 1 && differs(word)) {
            return false;
        }
        for (word, count) in &mut self.rivals {
            *count -= usize::from(differs(word));
        }
        true
    }
}

fn takes_a_cell((_, role): Mark<'_>) -> bool {
    matches!(role, Role::Letter | Role::Sign)
}

/// Shuffles the marks that take a cell, and leaves those in brackets where they are.
fn shuffle_cells(word: &mut [Mark<'_>], random: &mut Random) {
    let mut cells: Vec<Mark<'_>> =
        word.iter().copied().filter(|&mark| takes_a_cell(mark)).collect();
    random.shuffle(&mut cells);
    for (place, cell) in word.iter_mut().filter(|mark| takes_a_cell(**mark)).zip(cells) {
        *place = cell;
    }
}

/// The marks of one word, set apart from each other but for those in brackets.
fn spaced(word: &[Mark<'_>]) -> String {
    let groups = word.chunk_by(|one, next| one.1 == Role::Aside && next.1 == Role::Aside);
    let texts: Vec<String> =
        groups.map(|group| group.iter().map(|mark| mark.0).collect()).collect();
    texts.join(SPACING)
}
