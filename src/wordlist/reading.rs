//! A reading as JSON: the entries with their places, what was left out, and what the reader chose.

use std::collections::BTreeMap;

use serde::Serialize;

use super::account::{Account, Choice};
use super::collection::Collection;
use super::entry::Entry;
use super::list::WordList;
use super::saved::SavedList;
use crate::message::{Code, Error, Message, Origin, Result};
use crate::saved::to_json;

#[derive(Serialize)]
struct OfList<'a> {
    #[serde(flatten)]
    list: SavedList,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<&'a str, &'a str>,
    places: Vec<Origin>,
    #[serde(flatten)]
    how: How<'a>,
}

#[derive(Serialize)]
struct OfBook<'a> {
    lists: Vec<OfList<'a>>,
    #[serde(flatten)]
    how: How<'a>,
}

#[derive(Default, Serialize)]
struct How<'a> {
    left_out: Vec<LeftOut<'a>>,
    choices: &'a [Choice],
    other_reading: BTreeMap<&'a str, &'a str>,
    notices: Vec<Message>,
}

#[derive(Serialize)]
struct LeftOut<'a> {
    text: &'a str,
    place: Origin,
    reason: &'a str,
}

impl<'a> How<'a> {
    fn new(account: Option<&'a Account>, notices: Vec<Message>) -> Self {
        let Some(account) = account else { return Self { notices, ..Self::default() } };
        let left_out = account.left_out.iter().flat_map(|(reason, items)| {
            items.iter().map(|it| LeftOut {
                text: it.text(),
                place: it.origin(),
                reason: reason.why(),
            })
        });
        Self {
            left_out: left_out.collect(),
            choices: &account.choices,
            other_reading: account.other_reading(),
            notices,
        }
    }
}

impl<'a> OfList<'a> {
    fn new(list: &'a WordList, title: Option<&str>) -> Self {
        Self {
            list: list.saved(title),
            options: BTreeMap::new(),
            places: list.entries.iter().map(Entry::origin).collect(),
            how: How::new(list.account.as_deref(), list.notices.clone()),
        }
    }
}

impl WordList {
    /// How it was read: [`WordList::to_json`] with each entry's place in the file, what was left out
    /// and why, and each choice of the reader with the option that changes it.
    pub fn reading(&self) -> String {
        to_json(&OfList::new(self, self.title()))
    }
}

impl Collection {
    /// How it was read, as JSON with the [`WordList::reading`] of each list under `lists`.
    ///
    /// # Errors
    /// If any of its lists could not be read. The error names them all.
    pub fn reading(&self) -> Result<String> {
        let mut lists = Vec::new();
        let mut failures = Vec::new();
        for (nth, title) in self.titles().into_iter().enumerate() {
            let options =
                self.options_of(nth).map(|(name, value)| (*name, value.as_str())).collect();
            match &self.lists[nth].words {
                Ok(list) => lists.push(OfList { options, ..OfList::new(list, Some(title)) }),
                Err(error) => failures.push(error.clone().about_list(title)),
            }
        }
        if failures.is_empty() {
            let how = How::new(Some(&self.account), self.shared_notices());
            return Ok(to_json(&OfBook { lists, how }));
        }
        let (failed, all) = (failures.len(), self.lists.len());
        let heading = format!("{failed} of {all} lists could not be read:");
        Err(Error::together(Code::ListsFailed, heading, failures)
            .with("failed", failed)
            .with("count", all))
    }
}
