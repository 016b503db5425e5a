//! The answers and clues of a puzzle in the open format ipuz.

use std::collections::HashMap;

use serde_json::Value;

use crate::limits;
use crate::message::{Code, Error, Origin, Result, quoted};
use crate::text::tidy;
use crate::wordlist::entry::Entry;
use crate::wordlist::list::WordList;

pub(super) fn read(ipuz: &Value) -> Result<WordList> {
    let title = ipuz["title"].as_str().and_then(|title| tidy(&plain(title)));
    let mut list = WordList { title: title.filter(|it| !it.is_empty()), ..WordList::new() };
    let mut add = |word: &str, clue: Option<&str>| {
        let origin = Origin::Item(list.entries.len() as u32 + 1);
        list.push(Entry::new(word, clue, origin)?)
    };
    let Some(directions) = ipuz["clues"].as_object() else {
        // A word search has only its words.
        let solution = &ipuz["solution"];
        let named =
            solution.as_object().into_iter().flat_map(|words| words.keys().map(String::as_str));
        for word in items(solution).iter().filter_map(Value::as_str).chain(named) {
            add(word, None)?;
        }
        return Ok(list);
    };
    let grid = Grid::of(ipuz);
    for (direction, clues) in directions {
        for clue in items(clues) {
            let (number, text) = match clue {
                Value::Array(_) => (&clue[0], &clue[1]),
                Value::Object(_) => (&clue["number"], &clue["clue"]),
                _ => (&Value::Null, clue),
            };
            let text = plain(text.as_str().unwrap_or_default());
            let answer =
                clue["answer"].as_str().map(plain).or_else(|| grid.answer(number, direction));
            let answer = answer.ok_or_else(|| {
                let text = format!("this ipuz file has no answer to the clue {}", quoted(&text));
                Error::new(Code::BadJson, text)
            })?;
            add(&with_breaks(answer, clue["enumeration"].as_str()), Some(&text))?;
        }
    }
    Ok(list)
}

fn items(array: &Value) -> &[Value] {
    array.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a value that may be a number.
fn label(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| Some(value.as_u64()?.to_string()))
}

struct Grid<'a> {
    solution: &'a Value,
    block: &'a str,
    /// The row and the column of each number.
    starts: HashMap<String, (usize, usize)>,
    puzzle: &'a Value,
}

impl<'a> Grid<'a> {
    fn of(ipuz: &'a Value) -> Self {
        let puzzle = &ipuz["puzzle"];
        let mut starts = HashMap::new();
        for (row, cells) in items(puzzle).iter().enumerate() {
            for (column, cell) in items(cells).iter().enumerate() {
                let number = label(cell.get("cell").unwrap_or(cell));
                starts.extend(number.map(|number| (number, (row, column))));
            }
        }
        Self {
            solution: &ipuz["solution"],
            block: ipuz["block"].as_str().unwrap_or("#"),
            starts,
            puzzle,
        }
    }

    /// The letters from the cell with this number up to a block or a bar.
    fn answer(&self, number: &Value, direction: &str) -> Option<String> {
        let (mut row, mut column) = *self.starts.get(&label(number)?)?;
        // A direction may have a name to show after a colon.
        let (down, across, bars) = match direction.split(':').next()? {
            "Across" => (0, 1, ('R', 'L')),
            "Down" => (1, 0, ('B', 'T')),
            _ => return None,
        };
        let has_bar = |row: usize, column: usize, side: char| {
            self.puzzle[row][column]["style"]["barred"].as_str().is_some_and(|it| it.contains(side))
        };
        let mut answer = String::new();
        for _ in 0..=limits::ENTRY_LETTERS.most {
            let cell = &self.solution[row][column];
            let letter = cell.get("value").unwrap_or(cell).as_str();
            let Some(letter) = letter.filter(|&it| it != self.block && !it.is_empty()) else {
                break;
            };
            answer += letter;
            if has_bar(row, column, bars.0) || has_bar(row + down, column + across, bars.1) {
                break;
            }
            (row, column) = (row + down, column + across);
        }
        Some(answer).filter(|answer| !answer.is_empty())
    }
}

/// `answer` with the spaces and hyphens that an enumeration such as `5 4` gives it, if that fits.
fn with_breaks(answer: String, enumeration: Option<&str>) -> String {
    let mut letters = answer.chars();
    let mut phrase = String::new();
    for part in enumeration.unwrap_or_default().split_inclusive([' ', ',', '-']) {
        let Ok(length) = part.trim_end_matches([' ', ',', '-']).parse() else { continue };
        phrase.extend(letters.by_ref().take(length));
        phrase.push(if part.ends_with('-') { '-' } else { ' ' });
    }
    let fits = letters.next().is_none() && !answer.contains([' ', '-']);
    if fits { phrase } else { answer }
}

/// The format's texts are HTML, with tags and a few entities.
fn plain(html: &str) -> String {
    let mut parts = html.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    let text = parts.fold(first, |text, part| match part.split_once('>') {
        Some((tag, rest)) if tag.starts_with("br") => text + " " + rest,
        Some((_, rest)) => text + rest,
        None => text + "<" + part,
    });
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&apos;", "'")];
    let text = entities.iter().fold(text, |text, (entity, mark)| text.replace(entity, mark));
    text.replace("&nbsp;", " ").replace("&amp;", "&")
}
