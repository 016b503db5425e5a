//! Word lists in JSON: an array of strings or of objects, bare or as a field of an object.

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::preamble::{Role, role_of, same_name};
use super::{Entry, Origin, WordList};
use crate::error::{Error, Message, Result, printable, quoted, some_of};
use crate::limits;
use crate::text::tidy;

/// The JSON in `text`, if that is what it holds, less any `//` comment lines and the fence that a
/// chat puts around it. Lines keep their numbers.
pub(super) fn json_in(text: &str) -> Option<String> {
    let is_wrapping =
        |line: &str| ["```", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    let first = text.lines().find(|line| !line.trim().is_empty() && !is_wrapping(line))?;
    let lines = text.lines().map(|line| if is_wrapping(line) { "" } else { line });
    let json = first
        .trim_start()
        .starts_with(['[', '{'])
        .then(|| lines.flat_map(|line| [line, "\n"]).collect::<String>());
    json.filter(|json| looks_like_json(json))
}

/// Whether `text` opens as JSON does. A list that begins with `[Animals]` does not.
fn looks_like_json(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    rest.is_some_and(|rest| {
        rest.starts_with(['"', '\'', '{', '[', ']', '}'])
            || serde_json::from_str::<IgnoredAny>(text).is_ok()
    })
}

pub(super) fn read_list(text: &str, column: Option<&str>) -> Result<WordList> {
    let invalid =
        |cause| Error::data(format!("the JSON is not valid: {}", printable(&format!("{cause}"))));
    check_size(text)?;
    let json: Value = serde_json::from_str(text).map_err(invalid)?;
    let is_puzzle = json["format"] == "wordgames.puzzle";
    let (title, items) = match json {
        Value::Object(object) => unwrap(object)?,
        Value::Array(items) => (None, items),
        _ => return Err(Error::data("the JSON is no array of words")),
    };
    let mut list = WordList { title, ..WordList::new() };
    if is_puzzle {
        list.notices
            .push(Message::new("this is a saved puzzle: its words were read, and not its grid"));
    }
    let mut empty = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        match word_and_clue(item, column).map_err(|error| error.about(&format!("item {number}")))? {
            (word, _) if tidy(word).is_some_and(|word| word.is_empty()) => {
                empty.push(number.to_string())
            }
            (word, clue) => list.push(Entry::new(word, clue, Origin::Item(number))?)?,
        }
    }
    if !empty.is_empty() {
        list.notices.push(Message::new(format!("skipped empty items: {}", some_of(&empty))));
    }
    Ok(list)
}

fn field(object: &Map<String, Value>, role: Role) -> Option<&Value> {
    object.iter().find(|(name, _)| role_of(name) == Some(role)).map(|(_, value)| value)
}

/// The title and the words of `{"title": ..., "words": [...]}`.
fn unwrap(mut object: Map<String, Value>) -> Result<(Option<String>, Vec<Value>)> {
    let title = field(&object, Role::Title).and_then(Value::as_str).and_then(tidy);
    object.retain(|_, value| value.is_array());
    if object.len() > 1 {
        object.retain(|name, _| role_of(name) == Some(Role::Word));
    }
    match object.into_values().next() {
        Some(Value::Array(items)) => Ok((title, items)),
        _ => Err(Error::data("the JSON object has no \"words\" array")),
    }
}

fn word_and_clue<'a>(item: &'a Value, column: Option<&str>) -> Result<(&'a str, Option<&'a str>)> {
    let (word, clue) = match item {
        Value::Object(object) => {
            let word = match column {
                Some(name) => {
                    object.iter().find(|(key, _)| same_name(key, name)).map(|(_, word)| word)
                }
                None => field(object, Role::Word).or_else(|| object.get("text")),
            };
            let missing = || Error::data("it has no word").option("column", "to name the field");
            (word.ok_or_else(missing)?, field(object, Role::Clue))
        }
        Value::Array(pair) if pair.len() == 2 => (&pair[0], Some(&pair[1])),
        word => (word, None),
    };
    let text = |value: &'a Value| match value {
        Value::Null => Ok(""),
        Value::String(text) => Ok(text.as_str()),
        other => Err(Error::data(format!("{} is not text", quoted(&other.to_string())))),
    };
    Ok((text(word)?, clue.map(text).transpose()?))
}

/// Refuses a document with too many values, in all or in one array, before any is stored.
fn check_size(text: &str) -> Result<()> {
    // The values so far in all, and in each array or object that is open.
    let (mut total, mut open) = (0, Vec::new());
    let (mut is_quoted, mut bytes) = (false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b']' | b'}', false) => _ = open.pop(),
            (b'[' | b'{' | b',', false) => {
                let count = if byte == b',' { open.pop().unwrap_or(0) } else { 0 };
                open.push(count + 1);
                total += 1;
                limits::LIST_ENTRIES.check(count + 1)?;
                limits::TABLE_CELLS.check(total)?;
            }
            _ => {}
        }
    }
    Ok(())
}
