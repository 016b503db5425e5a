//! Lays out the words of FILE with the `crossword-puzzle` crate, and prints the median seconds, the
//! grid's longer side and the crossings a word. Usage: crate_crossword_peer FILE CALLS
//!
//! It fails if the crate finds no layout, or takes far longer than it does when it finds one.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(5);

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, calls] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: crate_crossword_peer FILE CALLS".into());
    };
    let text = std::fs::read_to_string(file)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
    let board = crossword_puzzle::generate(&words)?.ok_or("no layout")?.board;
    let time = |_| {
        let start = Instant::now();
        let _ = black_box(crossword_puzzle::generate(&words));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..calls.parse::<usize>()?).map(time).collect();
    times.sort();

    let mut cells = Vec::new();
    for (row, letters) in board.iter().enumerate() {
        let columns = (0..letters.len()).filter(|&column| letters[column].is_alphanumeric());
        cells.extend(columns.map(|column| [row, column]));
    }
    let span = |axis: usize| {
        let steps = cells.iter().map(|cell| cell[axis]);
        1 + steps.clone().max().unwrap_or(0) - steps.min().unwrap_or(0)
    };
    let crossings = (words.concat().len() - cells.len()) as f64 / words.len() as f64;
    println!("{:.9} {} {crossings}", times[times.len() / 2].as_secs_f64(), span(0).max(span(1)));
    Ok(())
}
