//! Which pictures a sheet shows, and where.

use std::collections::HashMap;

use super::content::Item;
use super::listing::{Listing, Show};
use crate::scan::Listed;
use crate::wordlist::Picture;

/// The pictures of one puzzle's words, as a listing wants them.
pub(crate) struct Pictures<'a> {
    words: &'a [Listed],
    are_asked_for: bool,
    stand_beside: bool,
    /// How many words have each picture.
    owners: HashMap<&'a Picture, usize>,
}

impl<'a> Pictures<'a> {
    pub fn new(words: &'a [Listed], listing: Listing) -> Self {
        let mut owners = HashMap::new();
        for picture in words.iter().filter_map(|word| word.entry.picture.as_ref()) {
            *owners.entry(picture).or_default() += 1;
        }
        // A list with a picture here and there looks ragged.
        let all_have_one = words.iter().all(|word| word.is_secret || word.entry.picture.is_some());
        Self {
            words,
            are_asked_for: listing.show == Show::Pictures,
            stand_beside: all_have_one && !(listing.is_show_given && listing.show == Show::Words),
            owners,
        }
    }

    /// The picture that takes the place of the clues of `word`. One that two words share asks for
    /// neither, so it gives way to a clue.
    pub fn asking(&self, word: usize) -> Option<Picture> {
        let entry = &self.words[word].entry;
        let is_wanted = |picture: &Picture| self.are_asked_for && self.owners[picture] == 1;
        entry.picture.clone().filter(|it| entry.worded_clue().is_none() || is_wanted(it))
    }

    /// The picture that stands beside `word`.
    pub fn beside(&self, word: usize) -> Option<Picture> {
        self.words[word].entry.picture.clone().filter(|_| self.stand_beside)
    }

    /// What asks for `word`: its picture, or else `clue`.
    pub fn or_clue(&self, word: usize, clue: &str) -> Item {
        let picture = self.asking(word);
        let text = if picture.is_some() { "" } else { clue };
        Item { number: None, picture, text: text.into() }
    }

    /// `word`, written as `text`, where a sheet gives it: with its picture, or as that alone.
    pub fn naming(&self, word: usize, text: String) -> Item {
        let picture = self.words[word].entry.picture.as_ref();
        match picture.filter(|&it| self.are_asked_for && self.owners[it] == 1) {
            Some(picture) => Item { picture: Some(picture.clone()), ..Item::default() },
            None => Item { number: None, picture: self.beside(word), text },
        }
    }
}
