//! What is worth knowing about a layout that was found.

use super::engine::{Board, Problem, unused_orientations};
use crate::grid::{Orientation, Size};
use crate::message::{Code, Message, counted};
use crate::source::{Amount, Request};

/// A shape can still be made out at a side that is this much under its clear one.
const BLURRED_BY: usize = 2;

pub(super) fn layout_notices(
    request: &Request,
    problem: Problem<'_>,
    board: &Board,
) -> Vec<Message> {
    let notices = [
        mixing_notice(problem, board),
        stripe_notice(board),
        shape_notice(request, problem),
        decoy_notice(problem, board),
    ];
    notices.into_iter().flatten().collect()
}

fn stripe_notice(board: &Board) -> Option<Message> {
    let text = "most of the words run the same way, to leave just the message's cells";
    board.is_striped.then(|| Message::new(Code::Striped, text).option("pad_message", "to mix them"))
}

/// Only an exact message makes an automatic size too small for its shape.
fn shape_notice(request: &Request, problem: Problem<'_>) -> Option<Message> {
    let shape = request.shape.as_ref().filter(|_| request.has_exact_message())?;
    let (width, height) = (problem.frame.width, problem.frame.height);
    if width.max(height) + BLURRED_BY >= shape.clear_side() || request.size().ok()? != Size::Auto {
        return None;
    }
    let name = shape.name();
    let text =
        format!("the words and the message fill only {width}x{height}, which blurs the {name}");
    Some(
        Message::new(Code::BlurredShape, text)
            .with("shape", name)
            .with("width", width)
            .with("height", height)
            .option("pad_message", "to make it larger"),
    )
}

fn mixing_notice(problem: Problem<'_>, board: &Board) -> Option<Message> {
    let unused: Vec<&str> =
        unused_orientations(problem, &board.spots).map(Orientation::name).collect();
    if unused.is_empty() {
        return None;
    }
    let names = unused.join(" or ");
    Some(
        Message::new(
            Code::Unmixed,
            format!("no word is {names}: no layout that has one was found at this size"),
        )
        .with("orientations", unused),
    )
}

/// A word here or there goes without its decoy in many a grid, which is worth no notice.
fn decoy_notice(problem: Problem<'_>, board: &Board) -> Option<Message> {
    let (with, all) = (board.words_with_decoys, problem.word_count());
    if problem.lexicon.style.decoys == Amount::None || 2 * with >= all {
        return None;
    }
    let notice = Message::new(
        Code::FewDecoys,
        format!("decoys were planted for only {with} of {}", counted(all, "word")),
    )
    .with("count", with)
    .with("words", all);
    Some(match &problem.lexicon.message {
        Some(message) if !message.is_padded => notice.option("pad_message", "to make room"),
        _ => notice.option("size", "to make room"),
    })
}
