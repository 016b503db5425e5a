//! What the solver found, and its report as text and as JSON.

use std::fmt;

use serde::Serialize;

use crate::grid::Placement;
use crate::message::Message;
use crate::saved::to_json;

/// A word, and every place where it can be read.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// A listed word as it was typed, or a blocked word as the grid spells it.
    pub text: String,
    /// From the top left. A palindrome counts once.
    pub occurrences: Vec<Placement>,
}

/// What a grid holds.
///
/// ```
/// let mut spec = wordgames::Spec::new();
/// spec.add_word("cat", None)?;
/// spec.add_word("dog", None)?;
/// let solution = spec.solve(b"CAT\nXOQ")?;
/// assert_eq!(solution.missing().collect::<Vec<_>>(), ["dog"]);
/// assert_eq!(solution.leftover, "XOQ");
/// # Ok::<(), wordgames::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// Each listed word, in order.
    pub words: Vec<Finding>,
    /// The blocked words that can be read outside the listed ones.
    pub blocked: Vec<Finding>,
    /// The letters that no listed word uses, in reading order.
    pub leftover: String,
    /// How many cells those letters take.
    pub leftover_count: usize,
    /// As [`Puzzle::rating`](crate::Puzzle::rating), of the words that were found, if any was.
    pub rating: Option<f64>,
    /// What was merged, skipped or guessed at in the list.
    pub notices: Vec<Message>,
}

#[derive(Serialize)]
struct Report<'a> {
    format: &'static str,
    version: u64,
    words: &'a [Finding],
    missing: Vec<&'a str>,
    blocked: &'a [Finding],
    leftover: &'a str,
    rating: Option<f64>,
}

impl Solution {
    /// The listed words that the grid does not have.
    pub fn missing(&self) -> impl Iterator<Item = &str> {
        self.words.iter().filter(|word| word.occurrences.is_empty()).map(|word| word.text.as_str())
    }

    /// The whole report as JSON.
    pub fn to_json(&self) -> String {
        to_json(&Report {
            format: "wordgames.solution",
            version: 1,
            words: &self.words,
            missing: self.missing().collect(),
            blocked: &self.blocked,
            leftover: &self.leftover,
            rating: self.rating,
        })
    }
}

impl fmt::Display for Solution {
    /// A line for each occurrence, each missing word and each blocked word, then the leftover letters.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Finding { text, occurrences } in &self.words {
            if occurrences.is_empty() {
                writeln!(f, "{text} is missing")?;
            }
            for place in occurrences {
                writeln!(f, "{text} is at {place}")?;
            }
        }
        for word in self.words.iter().filter(|word| word.occurrences.len() > 1) {
            writeln!(f, "repeated: {} occurs {} times", word.text, word.occurrences.len())?;
        }
        for Finding { text, occurrences } in &self.blocked {
            for place in occurrences {
                writeln!(f, "blocked: {text} is at {place}")?;
            }
        }
        let leftover = format!("leftover ({}): {}", self.leftover_count, self.leftover);
        writeln!(f, "{}", leftover.trim_end())
    }
}
