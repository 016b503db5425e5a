//! A spec's text, turned once into what the engine works with: small letter codes and tables.

mod alphabet;
mod blocklist;
mod filler;
mod message;
mod nesting;
mod words;

use std::sync::Arc;

pub(super) use alphabet::{Alphabet, Code, EMPTY, WALL};
pub(super) use blocklist::Blocklist;
pub(super) use filler::Filler;
pub(super) use message::HiddenMessage;
pub(super) use words::{CodedWords, Words};

use super::puzzle::Content;
use super::scanner::Scanner;
use super::{Directions, Spec};
use crate::error::Result;
use crate::order::sorted_by_key;

#[derive(Debug)]
pub(super) struct Lexicon {
    /// What every puzzle from the spec shares.
    pub content: Arc<Content>,
    pub words: CodedWords,
    /// The words' numbers, longest first.
    pub by_length: Vec<usize>,
    /// Sets of words that are parts of one another, and so are to run parallel.
    pub families: Vec<Vec<usize>>,
    /// The fewest cells that the words' letters can take, however they cross.
    pub fewest_cells: usize,
    pub filler: Filler,
    pub message: Option<HiddenMessage>,
    /// Finds what must not be read: blocked words, and the words themselves unless they may repeat.
    pub scanner: Scanner,
}

impl Lexicon {
    pub fn new(spec: &Spec) -> Result<Self> {
        let (options, spelling) = (&spec.options, spec.spelling());
        let mut alphabet = Alphabet::new();
        let Words { listed, coded: words, notices } = Words::new(spec, &spelling, &mut alphabet)?;
        let right_to_left = alphabet.is_right_to_left(words.all_letters());
        let filler = Filler::new(options.filler.as_deref(), &words, &spelling, &mut alphabet)?;
        let message = options.message.as_ref();
        let message = message
            .map(|text| HiddenMessage::new(text, options.pad_message, &spelling, &mut alphabet));
        let message = message.transpose()?;
        let sought = (!options.allow_repeats).then_some(&words);
        let scanner = Scanner::new(sought, Blocklist::new(spec, &spelling, &alphabet)?)?;
        let directions = options.directions.on_page(right_to_left);
        let is_classic = directions == Directions::CLASSIC.on_page(right_to_left);
        let families = if is_classic { nesting::families(&words) } else { Vec::new() };
        let numbers: Vec<usize> = (0..words.count()).collect();
        let by_length = sorted_by_key(&numbers, |&word| std::cmp::Reverse(words.length(word)));
        let fewest_cells = words.fewest_cells(directions);
        let (title, message_text) = (spec.title(), options.message.clone());
        let content = Content {
            alphabet,
            words: listed,
            title,
            spelling,
            right_to_left,
            directions,
            message: message_text,
            notices,
        };
        Ok(Self {
            content: Arc::new(content),
            words,
            by_length,
            families,
            fewest_cells,
            filler,
            message,
            scanner,
        })
    }
}
