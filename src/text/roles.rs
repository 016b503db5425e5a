//! Which parts of a typed entry go into a grid: its letters and a number's signs, but not what
//! stands in brackets.

use super::letter::{fills_a_cell, is_letter};
use super::signs::{CLOSING, LINKS, OPENING, POINTS, is_always_sign};
use super::tiles::Tiles;

/// What becomes of one grapheme of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A letter or a digit, which is hidden.
    Letter,
    /// A sign or point of a number, which is hidden too.
    Sign,
    /// A bracket or what it holds, as in "(el) perro".
    Aside,
    /// A space or punctuation.
    Gap,
}

/// Whether `text` can have anything but letters and gaps. Most entries cannot.
pub(super) fn may_have_signs_or_asides(text: &str) -> bool {
    text.contains(|character: char| character.is_numeric() || OPENING.contains(&character))
}

/// Each grapheme or tile of `entry`, with its role.
pub(super) fn roles<'a>(entry: &'a str, tiles: &Tiles) -> Vec<(&'a str, Role)> {
    let graphemes: Vec<&str> = tiles.split(entry).collect();
    let is_aside = asides(&graphemes);
    let has_digit = graphemes.iter().zip(&is_aside).any(|(it, aside)| is_digit(it) && !aside);
    let role = |at: usize| {
        if is_aside[at] {
            Role::Aside
        } else if fills_a_cell(graphemes[at]) {
            Role::Letter
        } else if has_digit && is_sign(&graphemes[..at], graphemes[at], &graphemes[at + 1..]) {
            Role::Sign
        } else {
            Role::Gap
        }
    };
    (0..graphemes.len()).map(|at| (graphemes[at], role(at))).collect()
}

fn is_digit(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_numeric)
}

/// For each grapheme, whether it is in brackets that only add to the entry. Those of a sum or a
/// formula do more, as in (2+3)×4 and Ca(OH)2, and so do those around the whole.
fn asides(graphemes: &[&str]) -> Vec<bool> {
    let mut is_aside = vec![false; graphemes.len()];
    let mut opened = Vec::new();
    for (at, grapheme) in graphemes.iter().enumerate() {
        if grapheme.starts_with(OPENING) {
            opened.push(at);
        } else if grapheme.starts_with(CLOSING)
            && let Some(first) = opened.pop()
            && !graphemes.get(at + 1).is_some_and(|next| is_digit(next))
        {
            is_aside[first..=at].fill(true);
        }
    }
    let is_sum = graphemes.iter().any(|it| is_digit(it)) && !graphemes.windows(2).any(is_word);
    let leaves_a_cell =
        graphemes.iter().zip(&is_aside).any(|(it, aside)| fills_a_cell(it) && !aside);
    if is_sum || !leaves_a_cell {
        is_aside.fill(false);
    }
    is_aside
}

/// One letter may be a variable or a unit, but two make a word.
fn is_word(pair: &[&str]) -> bool {
    pair.iter().all(|grapheme| is_letter(grapheme))
}

/// Whether `mark` is part of a number, in an entry that has a digit.
fn is_sign(before: &[&str], mark: &str, after: &[&str]) -> bool {
    let follows_word = before.last_chunk::<2>().is_some_and(|pair| is_word(pair));
    if POINTS.contains(&mark) {
        let digits_after = after.iter().take_while(|it| is_digit(it)).count();
        let follows_digit = before.last().is_some_and(|it| is_digit(it));
        let groups_thousands = mark == "," && digits_after == 3 && before != ["0"];
        let may_open = mark == "." && !follows_word;
        return digits_after > 0 && (follows_digit || may_open) && !groups_thousands;
    }
    if LINKS.contains(&mark) {
        let next = after.strip_prefix(&[" "]).unwrap_or(after);
        let leads_to_word = next.first_chunk::<2>().is_some_and(|pair| is_word(pair));
        return !follows_word && !leads_to_word && !next.is_empty();
    }
    is_always_sign(mark)
}
