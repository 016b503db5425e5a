//! Makes a puzzle of only some of a list's words: a draw of words that suit the grid.

use std::sync::Arc;

use super::generate::{Trial, make_puzzle, try_briefly};
use super::job::Laid;
use super::lexicon::Lexicon;
use super::sizing::frame_of;
use super::style::Style;
use crate::grid::Size;
use crate::message::Result;
use crate::random::Random;
use crate::search::puzzle::Puzzle;
use crate::source::{Pool, Request, Run};
use crate::wordlist::WordList;

/// Most draws that fail are ruled out by counting, at no cost. Only a few are searched.
const MOST_DRAWS: usize = 800;
const MOST_SEARCHES: usize = 250;

/// A draw whose words come out striped is kept only if so many give no better.
const MOST_SEARCHES_FOR_LOOKS: usize = 30;

/// For a message, the longest words are left out after each so many draws.
const DRAWS_PER_SHORTENING: usize = 16;

/// Drawing again is for the words of a page. With more, one draw is much like another.
const MOST_WORDS_TO_REDRAW: usize = 200;

/// A puzzle, and the lexicon from which more of the same words can be made.
pub(crate) struct Made {
    pub puzzle: Puzzle,
    pub(super) lexicon: Arc<Lexicon>,
}

/// The puzzle for `seed`, with the words of `request` and `count` of those in `list`.
///
/// If a draw does not fit a given size, the next has shorter words, and the last resort is the
/// shortest. If it does not suit an exact message, the next is another, and in time of shorter words.
pub(super) fn make_picked(
    request: &Request,
    list: &WordList,
    count: usize,
    run: Run<'_>,
) -> Result<Made> {
    let list = request.as_used(list);
    let mut pool = Pool::new(request, &list, count, run.seed)?;
    let mut longest = usize::MAX;
    let mut may_redraw = request.has_exact_message();
    let size = pool.request_with(&[])?.size()?;
    match size {
        Size::Fixed(width, height) => {
            let frame = frame_of(request.shape.as_ref(), width as usize, height as usize);
            longest = frame.longest_in(Style::of(request).directions.bits());
            may_redraw = true;
        }
        Size::Smallest => may_redraw = false,
        Size::Auto => {}
    }

    let draws = if may_redraw && count <= MOST_WORDS_TO_REDRAW { MOST_DRAWS } else { 0 };
    let mut random = Random::new(run.seed);
    let mut searches = 0;
    let mut striped = None;
    for nth in 0..draws {
        let Some(words) = pool.draw(longest) else { break };
        let request = pool.request_with(&words)?;
        let lexicon = Arc::new(Lexicon::new(&request)?);
        match try_briefly(&request, &lexicon, run)? {
            Trial::Made(Laid { puzzle, is_striped: false, .. }) => {
                return Ok(Made { puzzle, lexicon });
            }
            Trial::Made(Laid { puzzle, .. }) => {
                striped.get_or_insert(Made { puzzle, lexicon });
                searches += 1;
            }
            Trial::GaveUp => searches += 1,
            Trial::RuledOut => run.watch.report(0.0)?,
        }
        let shorter = words.iter().map(|word| word.length).max().unwrap_or(1) - 1;
        if !request.has_exact_message() {
            longest = shorter;
            continue;
        }
        if searches >= if striped.is_some() { MOST_SEARCHES_FOR_LOOKS } else { MOST_SEARCHES } {
            break;
        }
        pool.stir(&mut random);
        // Short words tile more easily, where the grid can shrink with them.
        let is_due = size == Size::Auto && (nth + 1) % DRAWS_PER_SHORTENING == 0;
        if is_due {
            longest = if pool.draw(shorter).is_some() { shorter } else { usize::MAX };
        }
    }
    if let Some(made) = striped {
        return Ok(made);
    }

    let words = match pool.draw(longest) {
        Some(words) => words,
        None => pool.shortest()?,
    };
    let request = pool.request_with(&words)?;
    let lexicon = Arc::new(Lexicon::new(&request)?);
    Ok(Made { puzzle: make_puzzle(&request, &lexicon, run)?, lexicon })
}
