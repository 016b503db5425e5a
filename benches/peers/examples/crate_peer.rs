//! Prints the median seconds that the `word_search` crate takes. Usage: crate_peer FILE SIDE CALLS
//!
//! The crate can loop for ever, so the median is of the calls made before one did.

use std::error::Error;
use std::hint::black_box;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use word_search::{WordSearch, WordSearchConfig};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, side, calls] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: crate_peer FILE SIDE CALLS".into());
    };
    let words: Vec<String> = std::fs::read_to_string(file)?.lines().map(String::from).collect();
    let (side, calls, (sender, receiver)) = (side.parse()?, calls.parse()?, mpsc::channel());
    // Many times longer than a call that ends ever takes.
    let patience = Duration::from_millis(15 * words.len() as u64);
    std::thread::spawn(move || {
        let config = WordSearchConfig {
            num_rows: side,
            num_columns: side,
            words: &words,
            use_only_given_letters_in_grid: false,
            allow_backward_words: true,
        };
        let time = |_| {
            let start = Instant::now();
            black_box(WordSearch::new(&config)).ok().map(|_| start.elapsed())
        };
        (0..calls).map_while(time).try_for_each(|time| sender.send(time))
    });
    let mut times: Vec<_> = std::iter::from_fn(|| receiver.recv_timeout(patience).ok()).collect();
    times.sort();
    println!("{:.9}", times.get(times.len() / 2).ok_or("no call ended")?.as_secs_f64());
    Ok(())
}
