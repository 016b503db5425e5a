//! A word search as sheets, as text and as a table.

mod blocks;
mod board;
mod printable;
mod text;
