//! A snake being played: which words are found, and what the player may see.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::puzzle::Snake;
use crate::grid::Cell;
use crate::message::{Error, Result};

#[derive(Clone, Debug)]
pub(crate) struct SnakeGame {
    pub puzzle: Snake,
    /// In the order of the words.
    states: Vec<WordState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WordState {
    Hidden,
    Found,
    Revealed,
}

impl SnakeGame {
    pub fn new(puzzle: Snake) -> Self {
        Self { states: vec![WordState::Hidden; puzzle.paths.len()], puzzle }
    }

    /// Finds the hidden word that `path` spells from either end, and returns its index.
    pub fn claim(&mut self, path: &[Cell]) -> Result<Option<usize>> {
        for &cell in path {
            self.puzzle.grid.offset(cell)?;
        }
        let is_hidden = |word: &usize| self.states[*word] == WordState::Hidden;
        let found = self.puzzle.claimed_by(path).into_iter().find(is_hidden);
        if let Some(word) = found {
            self.states[word] = WordState::Found;
        }
        Ok(found)
    }

    /// Shows the path of the word at `index`, which is in range.
    pub fn reveal_word(&mut self, index: usize) {
        if self.states[index] == WordState::Hidden {
            self.states[index] = WordState::Revealed;
        }
    }

    pub fn is_found(&self, index: usize) -> bool {
        self.states.get(index).is_some_and(|&state| state != WordState::Hidden)
    }

    pub fn is_complete(&self) -> bool {
        !self.states.contains(&WordState::Hidden)
    }

    pub fn progress(&self) -> &[WordState] {
        &self.states
    }

    pub fn resume(&mut self, progress: Vec<WordState>) -> Result<()> {
        if progress.len() != self.states.len() {
            return Err(Error::damaged("its progress does not match its number of words"));
        }
        self.states = progress;
        Ok(())
    }

    /// The fields of a view that are its own. With `clues`, a hidden word that has one is left out.
    pub fn view(&self, clues: bool) -> Value {
        let listed = |(index, &state): (usize, &WordState)| {
            let word = &self.puzzle.grid.words[index];
            let path = &self.puzzle.paths[index];
            let is_hidden = state == WordState::Hidden;
            let is_asked = is_hidden && clues && word.entry.prompt().is_some();
            json!({
                "index": index,
                "word": (!is_asked).then_some(word.entry.text()),
                "clues": Vec::from_iter(word.clues()),
                "picture": word.entry.picture(),
                "length": path.len(),
                "state": state,
                "cells": (!is_hidden).then_some(path),
            })
        };
        json!({
            "directions": Vec::from_iter(self.puzzle.directions.iter()),
            "words": self.states.iter().enumerate().map(listed).collect::<Value>(),
        })
    }
}
