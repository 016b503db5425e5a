//! Shuffles a scramble's words, and chooses the boxes that spell its message.

use super::puzzle::Scramble;
use crate::drill::basis;
use crate::filled::PlacedMessage;
use crate::grid::{Cell, Code};
use crate::message::Result;
use crate::random::Random;
use crate::scan::Purpose;
use crate::sheet::Disguises;
use crate::source::{HiddenMessage, Request, Run, check_message_letters};
use crate::text::tidy;
use crate::wordlist::WordList;

/// So many picks are drawn for one that has the letters of the message.
const PICKS: u64 = 200;

impl Scramble {
    pub fn make(request: &Request, list: &WordList, run: Run<'_>) -> Result<Self> {
        let first = Self::draw(request, list, run.seed);
        if first.is_ok() || request.message.is_none() || request.words.pick().is_none() {
            return first;
        }
        for nth in 1..PICKS {
            run.watch.report(0.0)?;
            if let Ok(mut scramble) = Self::draw(request, list, run.seed.wrapping_add(nth)) {
                scramble.grid.seed = run.seed;
                return Ok(scramble);
            }
        }
        first
    }

    fn draw(request: &Request, list: &WordList, seed: u64) -> Result<Self> {
        let (grid, request) = basis::gather(request, list, Purpose::Making, seed)?;
        let mut scramble = Self::of(grid);
        let random = &mut Random::new(seed);
        if let Some(text) = &request.message {
            let grid = &mut scramble.grid;
            let letters =
                HiddenMessage::new(text, true, &grid.spelling, &mut grid.alphabet)?.letters;
            let cells = scramble.circled(&letters, random)?;
            scramble.grid.message =
                Some(PlacedMessage { text: text.clone(), cells, is_circled: true });
        }
        let (spelling, words) = (&scramble.grid.spelling, &scramble.grid.words);
        let texts = words.iter().map(|word| word.entry.text());
        let disguises =
            Disguises::new(texts.clone().collect(), spelling).avoiding(&request.words.blocking);
        for text in texts {
            let language = &spelling.language;
            let text = if spelling.lowercase { language.lower(text) } else { language.upper(text) };
            scramble.shown.extend(tidy(&disguises.scrambled(&text, random)?));
        }
        Ok(scramble)
    }

    /// A box for each of `letters`. It is not written in if another will do, and is in a word that
    /// has the fewest circles so far, so that the solver needs most of the words.
    fn circled(&self, letters: &[Code], random: &mut Random) -> Result<Vec<Cell>> {
        let grid = &self.grid;
        let mut free: Vec<Cell> = grid.lettered_cells().collect();
        let stock: Vec<Code> = free.iter().map(|&cell| grid.code(cell)).collect();
        check_message_letters(&grid.alphabet, &stock, letters)?;
        random.shuffle(&mut free);
        let mut circles_in = vec![0_usize; grid.words.len()];
        let mut circled = Vec::new();
        for &letter in letters {
            let choices = (0..free.len()).filter(|&at| grid.code(free[at]) == letter);
            let price =
                |&at: &usize| (self.given.contains(&free[at]), circles_in[free[at].row as usize]);
            let cell =
                free.swap_remove(choices.min_by_key(price).expect("the words have the letters"));
            circles_in[cell.row as usize] += 1;
            circled.push(cell);
        }
        Ok(circled)
    }
}
