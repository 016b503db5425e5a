//! Letters that are written with two characters or three, as the Dutch ij and the Hungarian dzs are.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::letter::{is_letter, visible};
use crate::limits;
use crate::message::{Code, Error, Result, quoted};

const LONGEST_TILE: usize = 3;

/// In lower case, and in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tiles(Arc<[String]>);

impl Tiles {
    pub fn new(typed: &[impl AsRef<str>]) -> Result<Self> {
        limits::TILES.check(typed.len())?;
        let mut tiles = typed.iter().map(|it| tile(it.as_ref())).collect::<Result<Vec<_>>>()?;
        tiles.sort_unstable();
        tiles.dedup();
        Ok(Self(tiles.into()))
    }

    /// From an option's value, such as `ch,ll`. An empty one gives none.
    pub fn parse(text: &str) -> Result<Self> {
        Self::new(&Vec::from_iter(text.split([',', ' ']).filter(|tile| !tile.is_empty())))
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `text` is one of these, in any case.
    pub fn has(&self, text: &str) -> bool {
        !self.is_empty() && self.0.contains(&text.to_lowercase())
    }

    /// The graphemes of `text`, with those of a tile as one. The longest tile wins.
    pub fn split<'a>(&self, mut text: &'a str) -> impl Iterator<Item = &'a str> {
        let longest = if self.is_empty() { 1 } else { LONGEST_TILE };
        std::iter::from_fn(move || {
            let mut ends = text.grapheme_indices(true).take(longest).map(|(at, it)| at + it.len());
            let first = ends.next()?;
            let end = ends.filter(|&end| self.has(&text[..end])).last().unwrap_or(first);
            let (letter, rest) = text.split_at(end);
            text = rest;
            Some(letter)
        })
    }
}

fn tile(typed: &str) -> Result<String> {
    limits::TEXT_BYTES.check(typed.len())?;
    let tile = visible(typed).to_lowercase();
    let length = tile.graphemes(true).count();
    if (2..=LONGEST_TILE).contains(&length) && tile.graphemes(true).all(is_letter) {
        return Ok(tile);
    }
    let text = format!("the tile {} is not two or three letters, as ij and dzs are", quoted(typed));
    Err(Error::new(Code::BadText, text).with("name", "the tile").with("text", typed).malformed())
}
