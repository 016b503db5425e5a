//! A crossword or a fill-in as sheets, as text and as a table.

mod blocks;
mod board;
mod parts;
mod printable;
mod text;
