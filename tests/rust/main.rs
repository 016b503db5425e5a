//! The library and the command, tested from outside. They are one binary so that it links once.

mod accounting;
mod adviser;
mod any_game;
mod any_saved;
mod batch;
mod blocking;
mod codes;
#[cfg(feature = "cli")]
mod command;
mod compatibility;
mod crossword;
mod crossword_oracle;
mod difficulty;
mod guess;
mod keyboard;
mod letters;
mod looks;
mod message;
mod mixed_books;
mod moves;
mod options;
mod oracle;
mod picking;
mod placement;
mod play;
mod reading;
mod render;
mod retyped;
mod shapes;
mod snake;
mod snake_oracle;
mod solver;
mod support;
mod themes;
mod tiles;
mod weaving;
