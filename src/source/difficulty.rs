//! The levels of difficulty that can be asked for.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message::{Error, Result};
use crate::named::by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The level of the `nth` of `count` puzzles that rise through all four.
    pub fn rising(nth: usize, count: usize) -> Self {
        Self::ALL[nth * Self::ALL.len() / count]
    }

    pub fn names() -> Vec<&'static str> {
        Self::ALL.map(Self::name).into()
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        by_name("difficulty", &Self::ALL.map(|level| (level.name(), level)), name)
    }
}
