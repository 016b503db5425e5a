//! A reading as a person sees it.

use wordgames::for_the_command::{for_shell, printable};

use super::columns;
use super::reading::{Choice, Reading, flag};
use crate::console::{BOLD, DIM, styled};

/// The report, for a terminal with so much `room` across.
pub fn whole(reading: &Reading, room: Option<usize>) -> String {
    let mut parts: Vec<String> = Vec::new();
    for list in &reading.lists {
        parts.push(whole(list, room));
    }
    if reading.lists.is_empty() {
        parts.push(entries(reading, room));
    } else {
        parts.push(format!("{}\n", styled(BOLD, counted(reading.lists.len(), "list"))));
    }
    parts.extend(section("Left out", &left_out(reading), room));
    parts.extend(section("How it was read", &choices(reading), room));
    parts.join("\n")
}

pub fn ending(command: &str) -> String {
    format!("\nTo read it the other likely way:\n  {}\n", styled(BOLD, command))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn section(heading: &str, rows: &[[String; 3]], room: Option<usize>) -> Option<String> {
    (!rows.is_empty()).then(|| format!("{}\n{}", styled(BOLD, heading), columns::set(rows, room)))
}

fn entries(reading: &Reading, room: Option<usize>) -> String {
    let clues = reading.words.iter().filter(|(_, clue)| clue.is_some()).count();
    let mut facts = vec![counted(reading.words.len(), "word")];
    facts.extend((clues > 0).then(|| counted(clues, "clue")));
    let pictures = reading.pictures.iter().flatten().count();
    facts.extend((pictures > 0).then(|| counted(pictures, "picture")));
    facts.extend(reading.size.as_ref().map(|size| format!("size {}x{}", size.width, size.height)));
    let mut text = match &reading.title {
        Some(title) => format!("{}: {}\n", styled(BOLD, title), facts.join(", ")),
        None => format!("{}\n", styled(BOLD, facts.join(", "))),
    };
    text.extend(
        reading.options.iter().map(|(name, value)| format!("  {name}: {}\n", printable(value))),
    );
    let names = ["", "word", if clues > 0 { "clue" } else { "" }].map(String::from);
    let rows = reading.words.iter().zip(&reading.places).enumerate().map(
        |(nth, ((word, clue), place))| {
            let word = match reading.pictures.get(nth).and_then(Option::as_deref) {
                Some(picture) if picture.starts_with("data:") => format!("{word} (image)"),
                Some(emoji) if clue.as_deref() != Some(emoji) => format!("{word} {emoji}"),
                _ => word.clone(),
            };
            [place.to_string(), word, clue.clone().unwrap_or_default()]
        },
    );
    let table = columns::set(&[names].into_iter().chain(rows).collect::<Vec<_>>(), room);
    match table.split_once('\n').filter(|_| !reading.words.is_empty()) {
        Some((names, rows)) => format!("{text}{}\n{rows}", styled(DIM, names)),
        None => text,
    }
}

fn left_out(reading: &Reading) -> Vec<[String; 3]> {
    let items = reading.left_out.iter();
    items.map(|it| [it.place.to_string(), printable(&it.text), it.reason.clone()]).collect()
}

fn choices(reading: &Reading) -> Vec<[String; 3]> {
    let row = |choice: &Choice| {
        let other = choice.other.as_deref().map(for_shell);
        let flag = flag(&choice.option);
        let other = other.map(|value| format!("or {flag} {value}")).unwrap_or_default();
        [flag, choice.text.clone(), other]
    };
    reading.choices.iter().map(row).collect()
}
