//! A spelling checker's `.dic` file: a count, and then words that may have flags, as `frog/SM`.

use crate::message::{Code, Message, Result};
use crate::wordlist::table::Table;

/// Whether `text` is such a file. Unless its name says so, its count must be about right, and it
/// must have flags.
pub(super) fn is_dictionary(text: &str, is_named_so: bool) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let Some(Ok(count)) = lines.next().map(str::parse::<usize>) else { return false };
    let has_flags = |line: &str| {
        line.split_once('/').is_some_and(|(word, flags)| {
            word.contains(char::is_lowercase) && flags.contains(char::is_uppercase)
        })
    };
    is_named_so || (lines.clone().count().abs_diff(count) <= count / 10 && lines.any(has_flags))
}

pub(super) fn add_words(table: &mut Table, text: &str) -> Result<()> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    for (line, number) in lines.skip(1) {
        // A tab sets off notes on the word, and a line that begins with one is a comment.
        let word = line.split(['/', '\t']).next().unwrap_or_default();
        table.add(number, 0, word.split(" po:").next().unwrap_or_default())?;
    }
    let text = "read a spelling dictionary, and left out its count and the flags after each word";
    let notice = Message::new(Code::SpellingDictionary, text);
    table.account.note([notice.value_for("column", "line", "to keep them")]);
    Ok(())
}
