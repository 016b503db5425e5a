//! Lays words out so that they cross. It sees letter codes only, and runs across to the right.
//!
//! A *spot* is where a word lies. A *frame* is the size that the words must stay within. A *piece*
//! is a group of words that crossings join. A word is *missing* while it has no spot.

mod arrange;
mod board;
mod extent;
mod frame;
mod layout;
mod letters;
mod lifting;
mod masks;
mod packing;
mod pieces;
mod search;

pub(super) use arrange::Arranger;
pub(super) use frame::{Axis, Frame};
pub(super) use layout::Layout;
pub(super) use letters::{Letters, UNSHARED};
