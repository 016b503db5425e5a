//! The parts of an answer, which its clue counts and its cells show.

use crate::text::{Role, Spelling};

const HYPHENS: [&str; 3] = ["-", "‐", "‑"];

/// A run of cells between spaces or hyphens.
struct Part {
    length: usize,
    follows_hyphen: bool,
}

fn parts(answer: &str, spelling: &Spelling) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    // What has stood since the last cell.
    let mut has_space = false;
    let mut has_hyphen = false;
    for (grapheme, role) in spelling.roles(answer) {
        let length = match role {
            Role::Letter => spelling.length(grapheme),
            Role::Sign => 1,
            Role::Aside => continue,
            Role::Gap => {
                has_space |= grapheme == " ";
                has_hyphen |= HYPHENS.contains(&grapheme);
                continue;
            }
        };
        match parts.last_mut().filter(|_| !has_space && !has_hyphen) {
            Some(part) => part.length += length,
            None => parts.push(Part { length, follows_hyphen: !has_space }),
        }
        (has_space, has_hyphen) = (false, false);
    }
    parts
}

/// The lengths of the parts: "5, 4" for "polar bear", and "4-5" for "well-known".
pub(super) fn lengths(answer: &str, spelling: &Spelling) -> String {
    let mut text = String::new();
    for part in parts(answer, spelling) {
        if !text.is_empty() {
            text += if part.follows_hyphen { "-" } else { ", " };
        }
        text += &part.length.to_string();
    }
    text
}

/// The place among the answer's cells at which each part but the first begins.
pub(super) fn breaks(answer: &str, spelling: &Spelling) -> Vec<usize> {
    let mut ends = Vec::new();
    for part in parts(answer, spelling) {
        ends.push(ends.last().unwrap_or(&0) + part.length);
    }
    ends.pop();
    ends
}
