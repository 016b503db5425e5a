//! A word on one line, and its clue on the next.

use crate::message::Result;
use crate::wordlist::markers::after_certain_marker;
use crate::wordlist::prose::word_count;
use crate::wordlist::roles::{Role, role_of};
use crate::wordlist::table::Table;

/// Whether the lines say in turn that they are a word and a clue: `Word: cat`, `Clue: It purrs`.
pub(super) fn are_labelled(lines: &[&str]) -> bool {
    let roles: Vec<Role> = lines.iter().filter_map(|line| unlabelled(line).0).collect();
    // One line may be a title.
    roles.len() >= (lines.len().saturating_sub(1)).max(2)
        && roles.chunks_exact(2).all(|pair| pair[0] != pair[1])
}

/// What `line` says that it is, if anything, and the rest of it.
fn unlabelled(line: &str) -> (Option<Role>, &str) {
    let item = after_certain_marker(line).unwrap_or(line);
    let Some((label, text)) = item.split_once(':') else { return (None, line) };
    let role = match label.trim() {
        "A" => Some(Role::Word),
        "Q" => Some(Role::Clue),
        label => role_of(label).filter(|role| matches!(role, Role::Word | Role::Clue)),
    };
    (role, if role.is_some() { text } else { line })
}

/// Adds a row for each two lines. An empty line ends a pair, unless every line has one after it.
pub(super) fn add_pairs(table: &mut Table, text: &str) -> Result<()> {
    let is_filled = |line: &str| !line.trim().is_empty();
    let mut neighbours = text.lines().zip(text.lines().skip(1));
    let has_blocks = neighbours.any(|(line, next)| is_filled(line) && is_filled(next));
    let lines = text.lines().map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| is_filled(line)).peekable();
    // The odd line out is a title if the next two are a word and something longer.
    if let [(title, number), (word, _), (clue, _)] = Vec::from_iter(lines.clone().take(3))[..]
        && lines.clone().count() % 2 == 1
        && word_count(word) < word_count(clue)
        && unlabelled(title).0.is_none()
    {
        table.add(number, 0, title)?;
        lines.next();
    }
    while let Some((line, number)) = lines.next() {
        let (role, first) = unlabelled(line);
        let is_heading = line.starts_with('#') || line.ends_with(':');
        let is_partner = |&(next, at): &(&str, u32)| match (role, unlabelled(next).0) {
            (None, None) => !is_heading && (!has_blocks || at == number + 1),
            (role, next_role) => role.is_some() && role != next_role,
        };
        let second = lines.next_if(is_partner).map_or("", |(next, _)| unlabelled(next).1);
        let (word, clue) = if role == Some(Role::Clue) { (second, first) } else { (first, second) };
        table.add(number, 0, word)?;
        table.add(number, 1, after_certain_marker(clue).unwrap_or(clue))?;
    }
    Ok(())
}
