//! A request's text, turned once into what the engine works with: small letter codes and tries.

use std::sync::Arc;

use crate::grid::{Alphabet, Code, Direction, Directions};
use crate::limits;
use crate::message::{self, Message, Result};
use crate::scan::{Blocklist, CodedWords, Listed, Trie, Words, kept_blocked_notice};
use crate::source::{Filler, HiddenMessage, Request};

/// The share of the filler that is drawn from the words' own letters, and not their language's.
const OWN_LETTERS_PERCENT: u64 = 40;

const USUAL_STEPS: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];

pub(crate) struct Lexicon {
    pub alphabet: Alphabet,
    pub right_to_left: bool,
    /// The steps, as they are on the page.
    pub directions: Directions,
    pub listed: Vec<Listed>,
    /// The letters of each listed word. Two may be the same, and still have a path each.
    pub words: CodedWords,
    pub trie: Trie,
    /// Each code as itself, which is how `trie` reads a grid.
    pub codes: Vec<Code>,
    pub blocked: Vec<Blocked>,
    pub filler: Filler,
    pub message: Option<HiddenMessage>,
    pub is_message_scattered: bool,
    /// Whether there is no filler, so that the words and any message must take every cell.
    pub is_exact: bool,
    pub notices: Vec<Message>,
}

/// A blocklist, and its own code for each code of the grid.
pub(crate) struct Blocked {
    pub list: Arc<Blocklist>,
    pub codes: Vec<Code>,
}

impl Lexicon {
    pub fn new(request: &Request) -> Result<Self> {
        let spelling = request.words.spelling();
        let wanted = request.wanted(&[])?;
        limits::SNAKE_WORDS.check(wanted.list.entries().len() + wanted.secrets.len())?;
        let mut alphabet = Alphabet::new();
        let Words { listed, coded, runs, mut notices } =
            Words::new(&wanted, &spelling, &mut alphabet)?;
        notices.retain(|notice| notice.code() != message::Code::SharedPlace.name());
        let mut words = CodedWords::new();
        runs.iter().for_each(|&run| words.push(coded.letters(run, false)));
        let right_to_left = alphabet.is_right_to_left(words.all_letters());
        let filler = match &request.filler {
            Some(letters) => Filler::of_letters(letters, &spelling, &mut alphabet)?,
            None => Filler::blended(&words, OWN_LETTERS_PERCENT, &spelling, &mut alphabet)?,
        };
        let is_padded = !request.has_exact_message();
        let hide = |text| HiddenMessage::new(text, is_padded, &spelling, &mut alphabet);
        let message = request.message.as_deref().map(hide).transpose()?;
        let lists = wanted.blocking.lists(&spelling.language, &alphabet)?;
        notices.extend(kept_blocked_notice(&listed, &lists));
        let blocked = |list: Arc<Blocklist>| Blocked { codes: list.codes_for(&alphabet), list };
        let directions = request.directions.map_or(Directions::of(USUAL_STEPS), Ok)?;
        let lexicon = Self {
            right_to_left,
            directions: directions.on_page(right_to_left),
            trie: Trie::new(&words, (0..words.count()).collect()),
            codes: (0..alphabet.end() as Code).collect(),
            blocked: lists.into_iter().map(blocked).collect(),
            is_message_scattered: request.scatter_message && message.is_some(),
            is_exact: request.is_full || request.has_exact_message(),
            alphabet,
            listed,
            words,
            filler,
            message,
            notices,
        };
        limits::SNAKE_CELLS.check(lexicon.cells_needed())?;
        Ok(lexicon)
    }

    pub fn letter_count(&self) -> usize {
        self.words.all_letters().len()
    }

    pub fn message_length(&self) -> usize {
        self.message.as_ref().map_or(0, |message| message.letters.len())
    }

    /// The cells that the words and the message take.
    pub fn cells_needed(&self) -> usize {
        self.letter_count() + self.message_length()
    }

    /// The number of the first word that has the most letters.
    pub fn longest_word(&self) -> usize {
        (0..self.words.count()).rev().max_by_key(|&word| self.words.length(word)).unwrap_or(0)
    }
}
