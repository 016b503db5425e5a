//! Draws a round: a flower, with the word, the guesses and the clue beside it.

use wordgames::for_the_command::Phrases;
use wordgames::{Key, KeyState, WordGuess};

use crate::console::{BAD, BOLD, DIM, GOOD, NOTE, Screen, styled};

/// A flower that loses a petal with each sixth of the strikes. The digits mark the petals.
const FLOWER: [&str; 5] = [" 1 2 ", "6 o 3", " 5 4 ", " \\|/ ", "~~~~~"];
const PETALS: u32 = 6;

/// Where the text beside the flower begins.
const INDENT: &str = "           ";

/// A keyboard with more keys than this, as Chinese has, is no help on a screen.
const MOST_KEYS: usize = 70;

pub fn draw(game: &WordGuess, phrases: Phrases<'_>, screen: Option<Screen>) -> String {
    let strikes = game.get_strikes();
    let most = game.rules().max_strikes;
    let fallen = strikes.saturating_mul(PETALS) / most;
    let part = |mark: char| match mark.to_digit(10) {
        Some(petal) if petal <= fallen => styled(DIM, '.'),
        Some(_) => styled(BAD, '@'),
        None => styled(if mark == 'o' { NOTE } else { GOOD }, mark),
    };
    let clue = game.rules().clue.as_ref().map(|clue| phrases.with("clue", &[clue]));
    let left = styled(DIM, phrases.with("strikes-left", &[&most.saturating_sub(strikes)]));
    let beside = [
        styled(BOLD, game.get_user_word()),
        screen.as_ref().map_or(String::new(), |_| keyboard(game)),
        guesses(game, phrases),
        left,
        clue.unwrap_or_default(),
    ];
    let mut lines = Vec::new();
    for (row, text) in FLOWER.into_iter().zip(beside) {
        let flower = format!("  {}    ", row.chars().map(part).collect::<String>());
        let width = screen.as_ref().map_or(usize::MAX, |screen| screen.columns);
        let options =
            textwrap::Options::new(width).initial_indent(&flower).subsequent_indent(INDENT);
        lines.push(if text.is_empty() {
            flower.trim_end().into()
        } else {
            textwrap::fill(&text, options)
        });
    }
    format!("\n{}\n", lines.join("\n"))
}

/// The specification's line, in the player's language.
fn guesses(game: &WordGuess, phrases: Phrases<'_>) -> String {
    let letters = game.guessed_letters().join(" ");
    let strikes = phrases.with("strikes", &[&game.get_strikes()]);
    format!("{strikes}\t{}", phrases.with("guesses", &[&letters]))
}

/// The keys that are still to try.
fn keyboard(game: &WordGuess) -> String {
    let keys = game.keys();
    if keys.len() > MOST_KEYS {
        return String::new();
    }
    let face =
        |key: &Key<'_>| if key.state == KeyState::Unused { key.letter } else { "·" }.to_owned();
    styled(DIM, keys.iter().map(face).collect::<Vec<_>>().join(" "))
}
