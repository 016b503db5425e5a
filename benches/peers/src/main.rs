//! Prints the median seconds that the `word_search` crate takes. Usage: crate-peer FILE SIDE CALLS

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use word_search::{WordSearch, WordSearchConfig};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, side, calls] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: crate-peer FILE SIDE CALLS".into());
    };
    let words: Vec<String> = std::fs::read_to_string(file)?.lines().map(String::from).collect();
    let config = WordSearchConfig {
        num_rows: side.parse()?,
        num_columns: side.parse()?,
        words: &words,
        use_only_given_letters_in_grid: false,
        allow_backward_words: true,
    };
    let mut times = Vec::new();
    for _ in 0..calls.parse::<usize>()? {
        let start = Instant::now();
        black_box(WordSearch::new(&config).map_err(|error| error.to_string())?);
        times.push(start.elapsed());
    }
    times.sort();
    println!("{:.9}", times[times.len() / 2].as_secs_f64());
    Ok(())
}
