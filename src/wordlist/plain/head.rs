//! The lines at the top of a text that say what they are, and so are not cut.

use crate::wordlist::labels::Label;
use crate::wordlist::prose::{is_capital, word_count};

/// How many bytes at the top are lines such as `Size: 10x10`, with perhaps a title above them.
pub(super) fn labelled_head(text: &str) -> usize {
    let mut head = 0;
    let mut read = 0;
    let mut is_first = true;
    for line in text.split_inclusive('\n') {
        read += line.len();
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        match Label::in_text(line) {
            Some(Label::Title(title)) if opens_glossary(line, title, &text[read..]) => break,
            Some(_) => head = read,
            None if is_first => {}
            None => break,
        }
        is_first = false;
    }
    head
}

/// Whether `line` is just like the one below it, as `Theme: the central idea` is among other terms.
fn opens_glossary(line: &str, title: &str, below: &str) -> bool {
    const LONGEST_PLAIN_TITLE: usize = 4;
    let (line, next) = (line.trim_start(), below.lines().next().unwrap_or_default().trim_start());
    let is_plain_title = line.to_lowercase().starts_with("title")
        && is_capital(title)
        && word_count(title) <= LONGEST_PLAIN_TITLE;
    let is_like_next = next.contains(": ") && is_capital(next) == is_capital(line);
    is_like_next && Label::in_text(next).is_none() && !is_plain_title
}
