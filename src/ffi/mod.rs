//! The C ABI. Each export checks its arguments, calls the safe API and converts the result; none
//! holds a game rule. The rules for callers, which are also the safety contract of every `unsafe`
//! function here, stand at the top of the header (see `cbindgen.toml`).

// Most constants are for the header alone; a C test checks each against its meaning.
#![allow(dead_code)]

// The header follows this order, which the empty lines keep rustfmt from sorting.
mod boundary;

mod c_types;

mod common;

mod task;

mod reader;

mod list;

mod collection;

mod guess;

mod guess_view;

mod dictionary;

mod geometry;

mod spec;

mod puzzle;

mod layout;

mod batch;

mod solution;

mod game;

mod moves;

mod shown;

mod any_puzzle;

mod any_view;

mod any_game;
