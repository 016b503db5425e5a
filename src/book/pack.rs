//! A pack: one list as a worksheet of each of several kinds.

use std::borrow::Cow;

use super::any_puzzle::AnyPuzzle;
use super::batch::Batch;
use super::kind::Kind;
use super::order::{Order, Rooms};
use crate::message::{Code, Error, Message, Result, Status};
use crate::random::derive_seed;
use crate::source::{Request, Run};
use crate::watch::Watch;
use crate::wordlist::WordList;

/// The kinds that suit `list`, from the easiest to the hardest.
fn usual_kinds(list: &WordList) -> Vec<Kind> {
    if list.entries().iter().all(|entry| entry.prompt().is_some()) {
        vec![Kind::Search, Kind::Match, Kind::Scramble, Kind::Snake, Kind::Crossword]
    } else {
        vec![Kind::Search, Kind::Scramble, Kind::Snake, Kind::FillIn]
    }
}

/// A puzzle of each kind that was `asked` for, all of the same words. With none asked for, a usual
/// kind that the words cannot make is left out with a notice.
pub(crate) fn make_pack(
    request: &Request,
    list: &WordList,
    asked: &[Kind],
    rooms: Option<Rooms<'_>>,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Batch> {
    let kinds = if asked.is_empty() { usual_kinds(list) } else { asked.to_vec() };
    let all = Order { kind: kinds[0], request: request.clone(), list };
    let (request, list) = match request.words.pick() {
        // Words that cross well serve every other kind too.
        Some(_) => {
            let crossed = kinds.iter().find(|kind| matches!(kind, Kind::Crossword | Kind::FillIn));
            let draw = |kind| {
                Order { kind, request: request.clone(), list }
                    .among_others()?
                    .make(Run::new(seed, watch.part(&|| 0.0)))
            };
            all.with_words_of(&*draw(*crossed.unwrap_or(&kinds[0])).or_else(|_| draw(kinds[0]))?)
        }
        None => (request.clone(), Cow::Borrowed(list)),
    };
    let mut puzzles = Vec::new();
    let mut notices: Vec<Message> = Vec::new();
    for (nth, &kind) in kinds.iter().enumerate() {
        let done = || nth as f64 / kinds.len() as f64;
        let run = Run::new(derive_seed(seed, [&(nth as u64).to_le_bytes()[..]]), watch.part(&done));
        let order = Order { kind, request: request.clone(), list: &list }.among_others()?;
        match order.make_for_page(rooms, run) {
            Ok((puzzle, _)) => puzzles.push(AnyPuzzle::new(puzzle)),
            Err(error) if matches!(error.status(), Status::Cancelled | Status::TimedOut) => {
                return Err(error);
            }
            Err(error) if asked.is_empty() && nth > 0 => notices.push(left_out(kind, &error)),
            Err(error) => return Err(error.about(format_args!("the {}", kind.noun()))),
        }
    }
    for notice in puzzles.iter().flat_map(AnyPuzzle::notices) {
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }
    Ok(Batch::new(puzzles, None, notices))
}

fn left_out(kind: Kind, cause: &Error) -> Message {
    let text = format!("left out the {}: {}", kind.noun(), cause.messages()[0].summary());
    Message::new(Code::SkippedKind, text).with("kind", kind.name())
}
