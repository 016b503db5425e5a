//! What the script of a puzzle knows.

use std::collections::BTreeMap;

use serde::Serialize;

use super::finding::Finding;
use super::typing::Typing;
use crate::book::Member;
use crate::drill::{Bingo, Match};
use crate::message::Result;
use crate::random::derive_seed;
use crate::render::Layout;
use crate::saved::PageOptions;
use crate::sheet::Show;

const PHRASES: [&str; 18] = [
    "found",
    "found-word",
    "found-secret",
    "found-before",
    "no-word",
    "complete",
    "secrets-left",
    "solved",
    "not-yet",
    "all-right",
    "wrong-letters",
    "blank",
    "hint",
    "hit",
    "no",
    "win",
    "no-such-puzzle",
    "sure",
];

#[derive(Serialize)]
pub(super) struct Tables<'a> {
    /// These two tell its saved progress from that of other puzzles, and of the same with another list.
    id: u64,
    show: &'static str,
    /// The most that it gives, if there is a limit.
    hints: Option<u32>,
    message: Option<&'a str>,
    phrases: BTreeMap<&'static str, &'a str>,
    #[serde(flatten)]
    game: Game<'a>,
}

/// How it is played.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Game<'a> {
    Finding(Finding<'a>),
    Typing(Typing<'a>),
    /// For each word of a match, its row and that of its clue.
    Pairing {
        pairs: Vec<(usize, usize)>,
    },
    /// The squares of each line that wins at bingo.
    Marking {
        lines: Vec<Vec<usize>>,
    },
}

impl<'a> Tables<'a> {
    pub fn new(member: &'a dyn Member, layout: &'a Layout) -> Result<Self> {
        let phrases = layout.sheet.phrases(&member.locale());
        let is_shown = |(_, show): &(_, Show)| *show == layout.sheet.listing.show;
        Ok(Self {
            id: derive_seed(0, [member.json_for(&PageOptions::new()).as_bytes()]),
            show: Show::NAMES.into_iter().find(is_shown).map_or("", |(name, _)| name),
            hints: layout.hints,
            message: member.facts().message.map(|(text, _)| text),
            phrases: PHRASES.map(|name| (name, phrases.get(name))).into(),
            game: game(member, layout)?,
        })
    }
}

fn game<'a>(member: &'a dyn Member, layout: &Layout) -> Result<Game<'a>> {
    let options = &layout.sheet;
    let phrases = options.phrases(&member.locale());
    Ok(if let Some(search) = member.as_kind() {
        Game::Finding(Finding::of_search(search, options, phrases)?)
    } else if let Some(snake) = member.as_kind() {
        Game::Finding(Finding::of_snake(snake, options, phrases)?)
    } else if let Some(crossword) = member.as_kind() {
        Game::Typing(Typing::of_crossword(crossword, phrases))
    } else if let Some(scramble) = member.as_kind() {
        Game::Typing(Typing::of_scramble(scramble))
    } else if let Some(Match { rows, .. }) = member.as_kind() {
        Game::Pairing { pairs: rows.iter().map(|it| (it.row, it.clue_row)).collect() }
    } else {
        let card: &Bingo = member.as_kind().expect("every other kind has a page");
        Game::Marking { lines: card.winning_lines() }
    })
}
