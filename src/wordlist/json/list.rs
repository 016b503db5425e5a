//! Finds the words, clues and titles in JSON. Items are parsed one at a time, to spare memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::find::Json;
use super::{ipuz, size};
use crate::limits;
use crate::message::{Code, Error, Mention, Message, Origin, Result, quoted};
use crate::text::tidy;
use crate::wordlist::account::{Account, Reason};
use crate::wordlist::entry::Entry;
use crate::wordlist::list::WordList;
use crate::wordlist::named_files::Pictures;
use crate::wordlist::read_options::ReadOptions;
use crate::wordlist::roles::{Role, role_of, same_name, title_key};
use crate::wordlist::saved;

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// A book holds lists, and they hold words. What lies deeper is refused.
const DEEPEST_LIST: usize = 3;

/// The lists in `json`. There is just one unless they are `for_book`.
pub(crate) fn read_lists(
    json: &Json,
    options: &ReadOptions,
    for_book: bool,
    account: &mut Account,
) -> Result<Vec<WordList>> {
    size::check(&json.text)?;
    let value: &RawValue = serde_json::from_str(&json.text).map_err(size::invalid)?;
    let mut reader = Reader::new(options, for_book, account);
    if is_array(value) {
        reader.has_pairs = !(json.is_of_lines && for_book);
        reader.add_items(value, &Name::None, 0)?;
    } else {
        let object: Object<'_> = parse(value)?;
        let says =
            |field: &str, text: &str| object.get(field).is_some_and(|it| it.get().contains(text));
        if says("format", &format!("\"{}\"", saved::FORMAT.name)) {
            return Ok(vec![WordList::from_json(&json.text)?]);
        }
        if says("kind", "ipuz.org") || says("version", "ipuz.org") {
            return Ok(vec![ipuz::read(&parse(value)?)?]);
        }
        let is_ours = says("format", "\"wordgames.");
        reader.add_object(object, &Name::None, 0)?;
        if is_ours {
            let text = "this is a saved puzzle: its words were read, and not its grid";
            reader.account.note([Message::new(Code::ReadPuzzleAsList, text)]);
            reader.unused.clear();
        }
    }
    for name in &reader.unused {
        reader.account.leave_out(Reason::UnusedField, Mention::of(name));
    }
    Ok(reader.lists)
}

/// What tells one list from the others.
#[derive(Clone)]
enum Name {
    None,
    Title(String),
    /// The place of an array that has no title.
    Number(u32),
}

struct Reader<'a> {
    options: &'a ReadOptions,
    for_book: bool,
    /// Whether arrays that all have two items are words with their clues.
    has_pairs: bool,
    account: &'a mut Account,
    lists: Vec<WordList>,
    /// For each title or number, the place of its list.
    places: HashMap<(Option<String>, u32), usize>,
    unused: BTreeSet<String>,
    pictures: Pictures,
}

impl<'a> Reader<'a> {
    fn new(options: &'a ReadOptions, for_book: bool, account: &'a mut Account) -> Self {
        let (lists, places, unused, pictures) = Default::default();
        Self { options, for_book, has_pairs: true, account, lists, places, unused, pictures }
    }

    /// Adds an object's array of words, or else each array or object in it as a list with its name.
    fn add_object(&mut self, mut object: Object<'_>, name: &Name, depth: usize) -> Result<()> {
        let name = self.take_title(&mut object, depth == 0)?.unwrap_or_else(|| name.clone());
        let is_main = |field: &str, value: &RawValue| {
            is_array(value) && (role_of(field) == Some(Role::Word) || field == "lists")
        };
        if let Some(words) = take(&mut object, is_main) {
            self.unused.extend(object.into_keys());
            return self.add_items(words, &name, depth);
        }
        let may_hold_lists = |value: &RawValue| {
            is_array(value) || (depth < DEEPEST_LIST && is_object(value) && holds_array(value))
        };
        let (mut parts, others): (Vec<_>, Vec<_>) =
            object.into_iter().partition(|(_, value)| may_hold_lists(value));
        self.unused.extend(others.into_iter().map(|(field, _)| field));
        if parts.is_empty() {
            return Err(Error::new(Code::BadJson, "the JSON object has no \"words\" array"));
        }
        // Each value is a slice of the text, so this is the order that they were written in.
        parts.sort_by_key(|(_, value)| value.get().as_ptr());
        let are_titles = self.for_book && parts.len() > 1;
        for (field, value) in parts {
            let name = if are_titles { Name::Title(field) } else { name.clone() };
            if is_array(value) {
                self.add_items(value, &name, depth)?;
            } else {
                self.add_object(parse(value)?, &name, depth + 1)?;
            }
        }
        Ok(())
    }

    fn add_items(&mut self, array: &RawValue, name: &Name, depth: usize) -> Result<()> {
        let items: Vec<&RawValue> = parse(array)?;
        let mut arrays = items.iter().filter(|item| is_array(item));
        let are_pairs = (self.has_pairs || depth > 0) && arrays.all(|item| pair(item).is_some());
        for (item, number) in items.into_iter().zip(1..) {
            let added = match is_array(item).then(|| pair(item).filter(|_| are_pairs)) {
                Some(Some([word, clue])) => self.add_entry(word, Some(clue), None, number, name),
                Some(None) if depth == 0 => {
                    let own = if self.for_book { &Name::Number(number) } else { name };
                    self.add_items(item, own, depth + 1)
                }
                _ if is_object(item) => self.add_record(parse(item)?, number, name, depth),
                _ => self.add_entry(item, None, None, number, name),
            };
            added
                .map_err(|error| error.about(format_args!("item {number}")).with("item", number))?;
        }
        Ok(())
    }

    /// Adds an object that is one entry, or else one list.
    fn add_record(
        &mut self,
        mut object: Object<'_>,
        number: u32,
        name: &Name,
        depth: usize,
    ) -> Result<()> {
        let Some(word) = self.take_word(&mut object) else {
            if depth < DEEPEST_LIST && object.values().any(|value| is_array(value)) {
                return self.add_object(object, name, depth + 1);
            }
            return Err(Error::new(Code::UnclearColumn, "it has no word")
                .option("column", "to name the field"));
        };
        let clue = take(&mut object, |field, _| match &self.options.clue_column {
            Some(column) => same_name(field, column),
            None => role_of(field) == Some(Role::Clue),
        });
        let picture = take(&mut object, |field, _| role_of(field) == Some(Role::Picture));
        let own_name = self.take_title(&mut object, false)?;
        self.unused.extend(object.into_keys());
        self.add_entry(word, clue, picture, number, own_name.as_ref().unwrap_or(name))
    }

    fn take_word<'j>(&self, object: &mut Object<'j>) -> Option<&'j RawValue> {
        match &self.options.column {
            Some(column) => take(object, |name, value| same_name(name, column) && !is_array(value)),
            None => {
                take(object, |name, value| role_of(name) == Some(Role::Word) && !is_array(value))
                    .or_else(|| object.remove("text"))
            }
        }
    }

    /// An object's title. Only a book has a use for one below the top.
    fn take_title(&self, object: &mut Object<'_>, is_top: bool) -> Result<Option<Name>> {
        if !is_top && !self.for_book {
            return Ok(None);
        }
        let is_title = |name: &str, value: &RawValue| {
            role_of(name) == Some(Role::Title) && value.get().starts_with('"')
        };
        match take(object, is_title) {
            Some(title) => Ok(Some(Name::Title(text_of(title)?))),
            None => Ok(None),
        }
    }

    fn add_entry(
        &mut self,
        word: &RawValue,
        clue: Option<&RawValue>,
        picture: Option<&RawValue>,
        number: u32,
        name: &Name,
    ) -> Result<()> {
        let word = text_of(word)?;
        let clue = clue.filter(|_| self.options.clue_column.as_deref() != Some("none"));
        let clue = clue.map_or(Ok(String::new()), text_of)?;
        if tidy(&word).is_some_and(|word| word.is_empty()) {
            self.account.leave_out(Reason::NoWord, Origin::Item(number).mention());
            return Ok(());
        }
        let (title, nth) = match name {
            Name::None => (None, 0),
            Name::Title(title) => (Some(title.as_str()), 0),
            Name::Number(nth) => (None, *nth),
        };
        let place = *self.places.entry((title.map(title_key), nth)).or_insert(self.lists.len());
        if place == self.lists.len() {
            limits::PUZZLES.check(place + 1)?;
            self.lists.push(WordList { title: title.and_then(tidy), ..WordList::new() });
        }
        let mut entry = Entry::new(&word, Some(&clue), Origin::Item(number))?;
        if let Some(picture) = picture.map(text_of).transpose()?.filter(|it| !it.is_empty()) {
            entry.picture = Some(self.pictures.get(&picture, self.options.folder.as_ref())?);
        }
        self.lists[place].push(entry)
    }
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T> {
    serde_json::from_str(value.get()).map_err(size::invalid)
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

fn holds_array(object: &RawValue) -> bool {
    let is_part =
        |value: &&RawValue| is_array(value) || (is_object(value) && value.get().contains('['));
    parse::<Object<'_>>(object).is_ok_and(|fields| fields.values().any(is_part))
}

fn pair(array: &RawValue) -> Option<[&RawValue; 2]> {
    let pair: [&RawValue; 2] = parse(array).ok()?;
    pair.iter().all(|it| !is_array(it) && !is_object(it)).then_some(pair)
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
    if value.get().starts_with(|mark: char| mark.is_ascii_digit() || mark == '-') {
        return Ok(value.get().into());
    }
    match serde_json::from_str::<Option<String>>(value.get()) {
        Ok(text) => Ok(text.unwrap_or_default()),
        Err(_) => Err(Error::new(Code::BadJson, format!("{} is not text", quoted(value.get())))),
    }
}
