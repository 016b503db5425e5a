//! A class set of any kind but the word search: different puzzles of the same words.

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use super::order::{Order, Rooms};
use crate::limits;
use crate::message::Result;
use crate::source::{Run, different_copies};
use crate::watch::Watch;

/// `count` different puzzles of the same words. The first is that of `seed`.
pub(crate) fn make_copies(
    order: &Order<'_>,
    rooms: Option<Rooms<'_>>,
    count: usize,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    limits::PUZZLES.check_positive(count, "the number of copies")?;
    // The first is made alone, so that words that cannot be placed fail once, not once a copy.
    let (first, Run { room, .. }) =
        order.make_for_page(rooms, Run::new(seed, watch.part(&|| 0.0)))?;
    let first = AnyPuzzle::new(first);

    let (request, list) = order.with_words_of(&*first.0);
    let same_words = Order { request, list: &list, ..*order };

    let copy = |run: Run<'_>| same_words.make(Run { room, ..run }).map(AnyPuzzle::new);
    let area = |puzzle: &AnyPuzzle| puzzle.0.area();
    let layout = |puzzle: &AnyPuzzle| puzzle.0.likeness();
    let puzzles =
        different_copies(first.clone(), count, Run::new(seed, watch), &copy, area, layout)?;

    let shared = first.notices();
    let mut notices = shared.clone();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let own = puzzle.notices().into_iter().filter(|notice| !shared.contains(notice));
        notices.extend(own.map(|notice| notice.about_copy(number)));
    }
    Ok(Batch::new(puzzles, None, notices))
}
