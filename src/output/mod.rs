//! Writing puzzles out. A page has the options that it was made for, under those that the caller
//! gives.

mod calls;
mod write;
