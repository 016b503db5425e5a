//! Puts users' text, counts and lists into a sentence.

use std::fmt::Display;

/// A user's text made safe for a message: on one line, and with nothing that a terminal obeys.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        if character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A user's text in quotes, cut short if it would swamp the message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST_QUOTE: usize = 60;
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("\"{}…\"", printable(&text[..cut])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `text` as one argument of a command. Double quotes suit Windows too, so they come first.
pub fn for_shell(text: &str) -> String {
    let is_plain = |mark: char| mark.is_alphanumeric() || ",.-_/:=+@".contains(mark);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.into()
    } else if cfg!(windows) || !text.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{}\"", printable(text))
    } else {
        format!("'{}'", printable(text).replace('\'', "'\\''"))
    }
}

/// A count with its noun: "1 word", "2 words".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of `items`, and how many more there are.
pub(crate) fn some_of(items: &[impl Display]) -> String {
    const NAMED: usize = 8;
    let named: Vec<String> = items.iter().take(NAMED).map(ToString::to_string).collect();
    match items.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
