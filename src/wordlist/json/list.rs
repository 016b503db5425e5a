//! Finds the words, clues and titles in JSON. Items are parsed one at a time, to spare memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::size;
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Origin, Result, quoted};
use crate::text::tidy;
use crate::wordlist::entry::Entry;
use crate::wordlist::list::WordList;
use crate::wordlist::roles::{Role, role_of, same_name, title_key};

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// A book holds lists, and they hold words. What lies deeper is refused.
const DEEPEST_LIST: usize = 3;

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

/// Whether `text` opens as JSON does. A list that begins with `[Animals]` or `[ ] cat` does not.
fn looks_like_json(text: &str) -> bool {
    let Some(rest) = text.trim_start().strip_prefix(['[', '{']) else { return false };
    rest.trim_start().starts_with(['"', '\'', '{', '['])
        || serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// The lists in `text` and the notices about them. There is just one list unless it is `for_book`.
pub(crate) fn read_lists(
    text: &str,
    column: Option<&str>,
    for_book: bool,
) -> Result<(Vec<WordList>, Vec<Message>)> {
    size::check(text)?;
    let json: &RawValue = serde_json::from_str(text).map_err(size::invalid)?;
    let mut reader = Reader { column, for_book, ..Reader::default() };
    let mut notices = Vec::new();
    let mut is_ours = false;
    if is_array(json) {
        reader.add_items(json, None, 0)?;
    } else {
        let object: Object<'_> = parse(json)?;
        is_ours = object.get("format").is_some_and(|name| name.get().starts_with("\"wordgames."));
        reader.add_object(object, None, 0)?;
    }
    if is_ours {
        notices.push(Message::new(
            Code::ReadPuzzleAsList,
            "this is a saved puzzle: its words were read, and not its grid",
        ));
    } else {
        let unused: Vec<Mention> = reader.unused.iter().map(|name| Mention::of(name)).collect();
        notices.extend(Message::listing(Code::UnusedColumns, "left fields unused", &unused));
    }
    notices.extend(Message::listing(
        Code::SkippedNoWord,
        "skipped empty items",
        &reader.empty_items,
    ));
    Ok((reader.lists, notices))
}

#[derive(Default)]
struct Reader<'a> {
    column: Option<&'a str>,
    for_book: bool,
    lists: Vec<WordList>,
    /// For each title, the place of its list.
    places: HashMap<Option<String>, usize>,
    unused: BTreeSet<String>,
    empty_items: Vec<Mention>,
}

impl Reader<'_> {
    /// Adds an object's array of words, or else each of its arrays as a list with the array's name.
    fn add_object(
        &mut self,
        mut object: Object<'_>,
        title: Option<&str>,
        depth: usize,
    ) -> Result<()> {
        let own_title = self.take_title(&mut object, depth == 0)?;
        let title = own_title.as_deref().or(title);
        let mut arrays: Vec<(String, &RawValue)> = Vec::new();
        let is_words = |name: &str| role_of(name) == Some(Role::Word);
        let names_words = object.iter().any(|(name, value)| is_words(name) && is_array(value));
        for (name, value) in object {
            if is_array(value) && (!names_words || (is_words(&name) && arrays.is_empty())) {
                arrays.push((name, value));
            } else {
                self.unused.insert(name);
            }
        }
        if arrays.is_empty() {
            return Err(Error::new(Code::BadJson, "the JSON object has no \"words\" array"));
        }
        if let [(_, only)] = arrays[..] {
            return self.add_items(only, title, depth);
        }
        // Each value is a slice of the text, so this is the order that they were written in.
        arrays.sort_by_key(|(_, value)| value.get().as_ptr());
        for (name, value) in arrays {
            let title = if self.for_book { Some(name.as_str()) } else { title };
            self.add_items(value, title, depth)?;
        }
        Ok(())
    }

    fn add_items(&mut self, array: &RawValue, title: Option<&str>, depth: usize) -> Result<()> {
        for (item, number) in parse::<Vec<&RawValue>>(array)?.into_iter().zip(1..) {
            self.add_item(item, number, title, depth)
                .map_err(|error| error.about(format_args!("item {number}")).with("item", number))?;
        }
        Ok(())
    }

    fn add_item(
        &mut self,
        item: &RawValue,
        number: u32,
        title: Option<&str>,
        depth: usize,
    ) -> Result<()> {
        if is_array(item)
            && let [word, clue] = parse::<Vec<&RawValue>>(item)?[..]
        {
            return self.add_entry(word, Some(clue), number, title);
        }
        if !item.get().starts_with('{') {
            return self.add_entry(item, None, number, title);
        }
        let mut object: Object<'_> = parse(item)?;
        let Some(word) = self.take_word(&mut object) else {
            if depth < DEEPEST_LIST && object.values().any(|value| is_array(value)) {
                return self.add_object(object, title, depth + 1);
            }
            return Err(Error::new(Code::UnclearColumn, "it has no word")
                .option("column", "to name the field"));
        };
        let clue = take(&mut object, |name, _| role_of(name) == Some(Role::Clue));
        let own_title = self.take_title(&mut object, false)?;
        self.unused.extend(object.into_keys());
        self.add_entry(word, clue, number, own_title.as_deref().or(title))
    }

    fn take_word<'j>(&self, object: &mut Object<'j>) -> Option<&'j RawValue> {
        match self.column {
            Some(column) => take(object, |name, value| same_name(name, column) && !is_array(value)),
            None => {
                take(object, |name, value| role_of(name) == Some(Role::Word) && !is_array(value))
                    .or_else(|| object.remove("text"))
            }
        }
    }

    /// An object's title. Only a book has a use for one below the top.
    fn take_title(&self, object: &mut Object<'_>, is_top: bool) -> Result<Option<String>> {
        if !is_top && !self.for_book {
            return Ok(None);
        }
        let is_title = |name: &str, value: &RawValue| {
            role_of(name) == Some(Role::Title) && value.get().starts_with('"')
        };
        match take(object, is_title) {
            Some(title) => Ok(Some(text_of(title)?)),
            None => Ok(None),
        }
    }

    fn add_entry(
        &mut self,
        word: &RawValue,
        clue: Option<&RawValue>,
        number: u32,
        title: Option<&str>,
    ) -> Result<()> {
        let word = text_of(word)?;
        let clue = clue.map_or(Ok(String::new()), text_of)?;
        if tidy(&word).is_some_and(|word| word.is_empty()) {
            self.empty_items.push(Origin::Item(number).mention().worded(number.to_string()));
            return Ok(());
        }
        let place = *self.places.entry(title.map(title_key)).or_insert(self.lists.len());
        if place == self.lists.len() {
            limits::PUZZLES.check(place + 1)?;
            self.lists.push(WordList { title: title.and_then(tidy), ..WordList::new() });
        }
        self.lists[place].push(Entry::new(&word, Some(&clue), Origin::Item(number))?)
    }
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T> {
    serde_json::from_str(value.get()).map_err(size::invalid)
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

/// Removes the first field that `is_wanted`, and returns its value.
fn take<'j>(
    object: &mut Object<'j>,
    is_wanted: impl Fn(&str, &RawValue) -> bool,
) -> Option<&'j RawValue> {
    let (name, _) = object.iter().find(|(name, value)| is_wanted(name, value))?;
    object.remove(&name.clone())
}

fn text_of(value: &RawValue) -> Result<String> {
    match serde_json::from_str::<Option<String>>(value.get()) {
        Ok(text) => Ok(text.unwrap_or_default()),
        Err(_) => Err(Error::new(Code::BadJson, format!("{} is not text", quoted(value.get())))),
    }
}
