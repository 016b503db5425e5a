//! The fixed phrases on a page, by name.

use std::str::FromStr;

use crate::message::{Error, Result};
use crate::named::by_name;

/// A phrase that users can replace. `{}` in its text stands for a number or a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Title,
    Name,
    Date,
    Instruction,
    Right,
    Left,
    Down,
    Up,
    Diagonally,
    EveryWay,
    Or,
    Secret,
    Message,
    Circled,
    Bank,
    Key,
    Puzzle,
    Easy,
    Medium,
    Hard,
    Expert,
    Book,
    Count,
    Solutions,
    SolutionPage,
    Contents,
    HowToPlay,
    Rules,
    Help,
    Found,
    Complete,
    Restart,
    Length,
}

/// In the order of the enum.
const NAMES: [(&str, Phrase); 33] = [
    ("title", Phrase::Title),
    ("name", Phrase::Name),
    ("date", Phrase::Date),
    ("instruction", Phrase::Instruction),
    ("right", Phrase::Right),
    ("left", Phrase::Left),
    ("down", Phrase::Down),
    ("up", Phrase::Up),
    ("diagonally", Phrase::Diagonally),
    ("every-way", Phrase::EveryWay),
    ("or", Phrase::Or),
    ("secret", Phrase::Secret),
    ("message", Phrase::Message),
    ("circled", Phrase::Circled),
    ("bank", Phrase::Bank),
    ("key", Phrase::Key),
    ("puzzle", Phrase::Puzzle),
    ("easy", Phrase::Easy),
    ("medium", Phrase::Medium),
    ("hard", Phrase::Hard),
    ("expert", Phrase::Expert),
    ("book", Phrase::Book),
    ("count", Phrase::Count),
    ("solutions", Phrase::Solutions),
    ("solution-page", Phrase::SolutionPage),
    ("contents", Phrase::Contents),
    ("how-to-play", Phrase::HowToPlay),
    ("rules", Phrase::Rules),
    ("help", Phrase::Help),
    ("found", Phrase::Found),
    ("complete", Phrase::Complete),
    ("restart", Phrase::Restart),
    ("length", Phrase::Length),
];

impl Phrase {
    pub(super) fn name(self) -> &'static str {
        NAMES[self as usize].0
    }
}

impl FromStr for Phrase {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("phrase", &NAMES, name)
    }
}
