//! What a screen draws of a game of Word Guess: its slots and its keys.

use super::game::WordGuess;
use super::keyboard::{Key, KeyState, Keyboard};
use super::letters::Slot;
use crate::message::Phrases;
use crate::text::{is_right_to_left, script_of};

impl WordGuess {
    /// The phrases that the game speaks in: those that a sheet with its keys would have.
    #[doc(hidden)]
    pub fn phrases(&self) -> Phrases<'static> {
        let scripts = Vec::from_iter(self.keys().iter().map(|key| script_of(key.letter)));
        self.rules().language.phrases(&scripts)
    }

    /// Each character of the word as the player sees it: `None` while it is hidden.
    pub fn slots(&self) -> Vec<Option<&str>> {
        self.seen_slots().map(|slot| slot.map(|slot| slot.text.as_str())).collect()
    }

    /// The language's keyboard, in its order. No two keys are the same letter, and the word can be
    /// won with them. Every word that is spelled in the language's letters has the same keys, and
    /// so has every word of one dictionary.
    ///
    /// A word by itself with a letter that the language lacks has no keys, since they would give
    /// that letter away. The player then types.
    pub fn keys(&self) -> Vec<Key<'_>> {
        let state = |key| match (self.guesses.contains_key(key), self.contains(key)) {
            (false, _) => KeyState::Unused,
            (true, true) => KeyState::Hit,
            (true, false) => KeyState::Miss,
        };
        let caps = self.keyboard().0.iter();
        caps.map(|(key, cap)| Key { letter: &cap.letter, state: state(key) }).collect()
    }

    /// Whether the word is read from the right.
    pub fn is_right_to_left(&self) -> bool {
        is_right_to_left([self.get_the_word()])
    }

    fn keyboard(&self) -> &Keyboard {
        self.keyboard.get_or_init(|| {
            if self.list_letters.is_empty() {
                return self.own_keyboard();
            }
            let slots: Vec<Slot> =
                self.list_letters.iter().map(|letter| self.matching.slot(letter.clone())).collect();
            Keyboard::for_list(&self.matching, slots.iter().chain(&self.slots))
        })
    }

    fn own_keyboard(&self) -> Keyboard {
        Keyboard::for_word(&self.matching, &self.slots)
    }

    /// Whether its list gives it other keys than it would have by itself.
    pub(super) fn has_keys_from_list(&self) -> bool {
        !self.list_letters.is_empty() && !self.keyboard().0.keys().eq(self.own_keyboard().0.keys())
    }
}
