//! Finds the words and clues in JSON.

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::size;
use crate::error::{Error, Message, Result, quoted};
use crate::text::tidy;
use crate::wordlist::entry::{Entry, Origin};
use crate::wordlist::list::WordList;
use crate::wordlist::roles::{Role, role_of, same_name};

/// The JSON in `text`, if that is what it holds, less any `//` comment lines and the fence that a
/// chat puts around it. Lines keep their numbers.
pub(crate) fn json_in(text: &str) -> Option<String> {
    let is_wrapping =
        |line: &str| ["```", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    let first = text.lines().find(|line| !line.trim().is_empty() && !is_wrapping(line))?;
    if !first.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let lines = text.lines().map(|line| if is_wrapping(line) { "" } else { line });
    let json: String = lines.flat_map(|line| [line, "\n"]).collect();
    looks_like_json(&json).then_some(json)
}

/// Whether `text` opens as JSON does. A list that begins with `[Animals]` does not.
fn looks_like_json(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix(['[', '{']) else { return false };
    rest.trim_start().starts_with(['"', '\'', '{', '[', ']', '}'])
        || serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub(crate) fn read_list(text: &str, column: Option<&str>) -> Result<WordList> {
    size::check(text)?;
    let json: Value = serde_json::from_str(text).map_err(size::invalid)?;
    let mut list = WordList::new();
    if json["format"] == "wordgames.puzzle" {
        let text = "this is a saved puzzle: its words were read, and not its grid";
        list.notices.push(Message::new(text));
    }
    let items = match json {
        Value::Array(items) => items,
        Value::Object(object) => {
            list.title = field(&object, Role::Title).and_then(Value::as_str).and_then(tidy);
            array_of_words(object)?
        }
        _ => return Err(Error::data("the JSON is no array of words")),
    };
    let mut empty = Vec::new();
    for (item, number) in items.iter().zip(1..) {
        let (word, clue) =
            word_and_clue(item, column).map_err(|error| error.about(&format!("item {number}")))?;
        if tidy(word).is_some_and(|word| word.is_empty()) {
            empty.push(number.to_string());
        } else {
            list.push(Entry::new(word, clue, Origin::Item(number))?)?;
        }
    }
    list.notices.extend(Message::listing("skipped empty items", &empty));
    Ok(list)
}

fn field(object: &Map<String, Value>, role: Role) -> Option<&Value> {
    object.iter().find(|(name, _)| role_of(name) == Some(role)).map(|(_, value)| value)
}

/// An object's only array, or else the one that it calls the words.
fn array_of_words(mut object: Map<String, Value>) -> Result<Vec<Value>> {
    object.retain(|_, value| value.is_array());
    if object.len() > 1 {
        object.retain(|name, _| role_of(name) == Some(Role::Word));
    }
    match object.into_values().next() {
        Some(Value::Array(items)) => Ok(items),
        _ => Err(Error::data("the JSON object has no \"words\" array")),
    }
}

fn word_and_clue<'a>(item: &'a Value, column: Option<&str>) -> Result<(&'a str, Option<&'a str>)> {
    let (word, clue) = match item {
        Value::Object(object) => (word_field(object, column)?, field(object, Role::Clue)),
        Value::Array(pair) if pair.len() == 2 => (&pair[0], Some(&pair[1])),
        word => (word, None),
    };
    Ok((text_of(word)?, clue.map(text_of).transpose()?))
}

fn word_field<'a>(object: &'a Map<String, Value>, column: Option<&str>) -> Result<&'a Value> {
    let word = match column {
        Some(name) => object.iter().find(|(key, _)| same_name(key, name)).map(|(_, word)| word),
        None => field(object, Role::Word).or_else(|| object.get("text")),
    };
    word.ok_or_else(|| Error::data("it has no word").option("column", "to name the field"))
}

fn text_of(value: &Value) -> Result<&str> {
    match value {
        Value::Null => Ok(""),
        Value::String(text) => Ok(text),
        other => Err(Error::data(format!("{} is not text", quoted(&other.to_string())))),
    }
}
