//! Searches that cannot succeed, though counting does not show it. Each spends its whole effort, so
//! each is a test of its own, and they run side by side.

use super::calls::make;
use super::case::{Case, case};
use super::checks::check_all;

#[cfg(all(feature = "pdf", feature = "xlsx"))]
pub fn cases() -> Vec<Case> {
    vec![no_fit_found(), message_not_fitted(), always_blocked(), always_repeated()]
}

/// There are cells enough, but each of the three rows holds only one word.
fn no_fit_found() -> Case {
    case("no-fit-found", |options| make("butterfly\ncrocodile\nporcupine\njellyfish", options))
        .with("size", "16x3")
        .helped_by(&["size"])
}

/// The message needs the words to share a cell, which they cannot in three rows.
fn message_not_fitted() -> Case {
    case("message-not-fitted", |options| make("butterfly\ncrocodile", options))
        .with("size", "10x3")
        .with("message", "well done to all")
        .helped_by(&["pad_message", "size"])
}

/// Three of the filler's only letter in a row are on the blocklist.
fn always_blocked() -> Case {
    case("always-blocked", |options| make("otter", options))
        .with("size", "5x4")
        .with("filler", "k")
        .helped_by(&["blocklist"])
}

fn always_repeated() -> Case {
    case("always-repeated", |options| make("aa", options)).with("size", "3x1").with("filler", "a")
}

#[test]
fn words_that_do_not_fit_raise_their_code() {
    check_all(vec![no_fit_found()]);
}

#[test]
fn a_message_that_does_not_fit_raises_its_code() {
    check_all(vec![message_not_fitted()]);
}

#[test]
fn a_blocked_word_in_every_layout_raises_its_code() {
    check_all(vec![always_blocked()]);
}

#[test]
fn a_repeat_in_every_layout_raises_its_code() {
    check_all(vec![always_repeated()]);
}
